/* The set-up page of a game of oil: who plays in which colour, on what map, and to what score. */

#include "studio/oil/lathe-oil-play.h"

#include "studio/art/lathe-art-widgets.h"

#define MAX_SEED 999999

/* Of the maps that are offered after the level's own. */
static const int sides[] = { 7, 9, 11, 13, 17, 25 };

static const LatheBotKind *
get_bots (void)
{
  return lathe_simulator_find (lathe_rule_set_oil.id)->bots;
}

static const LatheChoice *
get_colors (void)
{
  return lathe_properties_find (lathe_oil_schema.object_types[0].properties, "color")->choices;
}

static const LatheOil *
get_painted_game (LatheOilPlay *self)
{
  return LATHE_OIL (lathe_world_get_game (self->painted));
}

static gboolean
makes_map (LatheOilPlay *self)
{
  return gtk_drop_down_get_selected (self->size) > 0;
}

static int
count_seats (LatheOilPlay *self)
{
  return makes_map (self) ? gtk_spin_button_get_value_as_int (self->players)
                          : get_painted_game (self)->game.n_seats;
}

/* With as many geysers as the level has, or as fit. */
static LatheLevel *
make_map (LatheOilPlay *self, const LatheLevel *painted, guint64 seed)
{
  int side = sides[gtk_drop_down_get_selected (self->size) - 1];
  LatheOilMapSpec spec = { side, side, count_seats (self),
                           CLAMP (get_painted_game (self)->n_geysers, 1, side) };
  LatheFlatLevel flat = { 0 };
  LatheLevel *level;

  for (; !lathe_oil_make_map (&spec, seed, &flat) && spec.n_geysers > 1; spec.n_geysers--)
    {
      lathe_flat_level_clear (&flat);
      flat = (LatheFlatLevel){ 0 };
    }
  level = lathe_level_new_from_flat (&flat, lathe_rule_set_oil.id);
  lathe_flat_level_clear (&flat);
  lathe_level_set_id (level, lathe_level_get_id (painted));
  lathe_level_set_field (level, "settings",
                         lathe_value_ref (lathe_level_get_field (painted, "settings")));
  return level;
}

static LatheWorld *
make_world (LatheOilPlay *self, guint64 seed)
{
  const LatheLevel *painted = lathe_world_get_room (self->painted, 0);
  g_autoptr (LatheLevel) level =
    makes_map (self) ? make_map (self, painted, seed) : lathe_level_copy (painted);

  lathe_value_set_int (lathe_value_edit (lathe_level_edit_fields (level), "settings"),
                       "points_to_win", gtk_spin_button_get_value_as_int (self->points));
  for (int seat = 0; seat < count_seats (self); seat++)
    {
      int home = makes_map (self) ? seat : get_painted_game (self)->home_objects[seat];

      lathe_value_set_text (
        lathe_value_edit_at (lathe_level_edit_objects (level), home), "color",
        get_colors ()[lathe_oil_livery_get_choice (self->seats[seat].livery)].id);
    }
  return lathe_world_new_with (lathe_world_get_project (self->painted),
                               lathe_world_get_room_position (self->painted, 0), level);
}

static void
start (LatheOilPlay *self)
{
  g_autoptr (LatheWorld) world = NULL;
  guint64 seed;

  gtk_spin_button_update (self->points);
  gtk_spin_button_update (self->seed);
  seed = gtk_spin_button_get_value_as_int (self->seed);
  world = make_world (self, seed);

  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    {
      guint who = gtk_drop_down_get_selected (self->seats[seat].who);

      self->seats[seat].kind = who > 0 ? &get_bots ()[who - 1] : NULL;
    }

  self->is_dealing = TRUE;
  lathe_play_pane_load (self->pane, world);
  lathe_session_reseed (self->session, seed);
  self->is_dealing = FALSE;
  lathe_board_fit (self->board);
  lathe_oil_pages_show (self, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
show_seats (LatheOilPlay *self)
{
  gtk_widget_set_visible (self->players_row, makes_map (self));
  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    gtk_widget_set_visible (self->seats[seat].row, seat < count_seats (self));
}

static void
set_color (LatheOilPlay *self, int index, int choice)
{
  LatheOilSeat *seat = &self->seats[index];

  seat->livery = LATHE_OIL_LIVERY (index, choice);
  lathe_oil_emblem_set (seat->row_emblem, seat->livery);
  gtk_drop_down_set_selected (seat->color, choice - 1);
}

/* Whoever had the colour gets the one that was given up. */
static void
on_color_chosen (LatheOilPlay *self)
{
  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    {
      int before = lathe_oil_livery_get_choice (self->seats[seat].livery);
      int chosen = (int) gtk_drop_down_get_selected (self->seats[seat].color) + 1;

      if (chosen == before)
        continue;
      set_color (self, seat, chosen);
      for (int other = 0; other < LATHE_MAX_SEATS; other++)
        if (other != seat && lathe_oil_livery_get_choice (self->seats[other].livery) == chosen)
          set_color (self, other, before);
    }
}

void
lathe_oil_setup_reset (LatheOilPlay *self)
{
  const LatheOil *oil = get_painted_game (self);

  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    set_color (self, seat,
               lathe_oil_livery_get_choice (seat < oil->game.n_seats ? oil->liveries[seat] : seat));
  gtk_spin_button_set_value (self->points, oil->points_to_win);
  gtk_spin_button_set_value (self->players, oil->game.n_seats);
  show_seats (self);
}

static GtkDropDown *
new_drop_down (GtkStringList *choices, const char *name, guint selected)
{
  GtkWidget *drop_down = lathe_art_drop_down_new (name);

  gtk_drop_down_set_model (GTK_DROP_DOWN (drop_down), G_LIST_MODEL (choices));
  g_object_unref (choices);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), selected);
  gtk_widget_set_hexpand (drop_down, FALSE);
  return GTK_DROP_DOWN (drop_down);
}

static GtkWidget *
new_seat_row (LatheOilPlay *self, int index, GtkSizeGroup *color_widths)
{
  LatheOilSeat *seat = &self->seats[index];
  GtkStringList *players = gtk_string_list_new ((const char *[]){ _ ("Person"), NULL });
  GtkStringList *colors = gtk_string_list_new (NULL);
  g_autofree char *name = g_strdup_printf (_ ("Player %d"), index + 1);
  g_autofree char *color_name = g_strdup_printf (_ ("Colour of player %d"), index + 1);

  LATHE_EACH (bot, get_bots ())
    gtk_string_list_append (players, _ (bot->name));
  LATHE_EACH (color, get_colors () + 1)
    gtk_string_list_append (colors, _ (color->name));

  seat->livery = index;
  seat->row_emblem = lathe_oil_emblem_new ();
  seat->who = new_drop_down (players, name, index > 0);
  seat->color = new_drop_down (colors, color_name, index);
  gtk_widget_set_hexpand (GTK_WIDGET (seat->who), TRUE);
  gtk_size_group_add_widget (color_widths, GTK_WIDGET (seat->color));
  LATHE_FOLLOW (seat->color, "notify::selected", on_color_chosen, self);

  seat->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (seat->row), seat->row_emblem);
  gtk_box_append (GTK_BOX (seat->row), GTK_WIDGET (seat->who));
  gtk_box_append (GTK_BOX (seat->row), GTK_WIDGET (seat->color));
  return seat->row;
}

static GtkWidget *
new_size_row (LatheOilPlay *self)
{
  GtkStringList *sizes = gtk_string_list_new ((const char *[]){ _ ("This level"), NULL });
  AdwActionRow *row = lathe_link_row_new (_ ("Map"), NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    gtk_string_list_take (sizes, g_strdup_printf (_ ("New, %d×%d"), sides[i], sides[i]));
  self->size = new_drop_down (sizes, _ ("Map"), 0);
  adw_action_row_add_suffix (row, GTK_WIDGET (self->size));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  return GTK_WIDGET (row);
}

GtkWidget *
lathe_oil_setup_new (LatheOilPlay *self)
{
  const LatheProperty *points = lathe_properties_find (lathe_oil_schema.settings, "points_to_win");
  g_autoptr (GtkSizeGroup) color_widths = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkListBox *list =
    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "margin-top", 6, NULL);

  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    gtk_box_append (GTK_BOX (content), new_seat_row (self, seat, color_widths));

  self->players_row = lathe_spin_row_new (_ ("Players"), 2, LATHE_MAX_SEATS, &self->players);
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_list_box_append (list, new_size_row (self));
  gtk_list_box_append (list, self->players_row);
  gtk_list_box_append (
    list, lathe_spin_row_new (_ (points->name), points->minimum, points->maximum, &self->points));
  gtk_list_box_append (list, lathe_spin_row_new (_ ("Seed"), 0, MAX_SEED, &self->seed));
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (list));

  LATHE_FOLLOW (self->size, "notify::selected", show_seats, self);
  LATHE_FOLLOW (self->players, "value-changed", show_seats, self);
  return lathe_oil_page_new (self, _ ("New Game"), content, _ ("Start the Game"), start);
}
