/* The pages that cover the board: their frame, the pause menu, and the rules as they are set. */

#include "studio/oil/lathe-oil-play.h"

#define BUTTON_KEY "lathe-oil-main-button"

gboolean
lathe_oil_pages_are_open (LatheOilPlay *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->pages));
}

GtkWidget *
lathe_oil_pages_get_main_button (LatheOilPlay *self)
{
  return g_object_get_data (G_OBJECT (gtk_stack_get_visible_child (self->pages)), BUTTON_KEY);
}

static void
add_paragraph (LatheOilPlay *self, const char *heading, const char *text)
{
  GtkWidget *label = lathe_text_new (heading, "heading");

  gtk_widget_set_margin_top (label, 6);
  gtk_box_append (self->rules, label);
  gtk_box_append (self->rules, lathe_text_new (text, NULL));
}

static void
add_costs (LatheOilPlay *self)
{
  const LatheValue *settings = lathe_session_get_game (self->session)->world->rooms[0].settings;

  LATHE_EACH (setting, lathe_oil_schema.settings)
    if (g_str_has_suffix (setting->id, "_cost"))
      {
        g_autofree char *cost = g_strdup_printf (
          "%d", lathe_properties_get_number (lathe_oil_schema.settings, settings, setting->id));
        GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
        GtkWidget *name = lathe_text_new (_ (setting->name), NULL);

        gtk_widget_set_hexpand (name, TRUE);
        gtk_box_append (GTK_BOX (row), name);
        gtk_box_append (GTK_BOX (row), lathe_text_new (cost, "heading"));
        gtk_box_append (self->rules, row);
      }
}

static void
write_rules (LatheOilPlay *self)
{
  const LatheOil *oil = lathe_oil_play_get_game (self);
  g_autofree char *goal = g_strdup_printf (
    _ (
      "Find a geyser under the fog, and lay pipes from it to your home. The first to a score of %d wins. If no one has by round %d, it is a draw."),
    oil->points_to_win, oil->max_rounds);
  g_autofree char *turn = g_strdup_printf (
    _ (
      "A roll from 1 to %d gives your action points. What you do not spend is lost. These are the costs:"),
    oil->die);

  lathe_box_clear (self->rules);
  add_paragraph (self, _ ("The goal"), goal);
  add_paragraph (self, _ ("A turn"), turn);
  add_costs (self);
  add_paragraph (
    self, _ ("Pipes"),
    _ (
      "A pipe takes oil in on three sides, and sends it out where its arrow points. Pipes belong to no one: you may turn a rival’s oil your way."));
  add_paragraph (
    self, _ ("Building"),
    oil->reaches_neighbours
      ? _ ("You build and turn pipes on your driller’s cell, or on a revealed cell next to it.")
      : _ ("You build and turn pipes on your driller’s own cell only."));
  add_paragraph (self, _ ("Scoring"),
                 oil->scores_at_end
                   ? _ ("If oil reaches your home at the end of your turn, you score 1.")
                   : _ ("If oil reaches your home at the start of your turn, you score 1."));
}

void
lathe_oil_pages_show (LatheOilPlay *self, const char *name)
{
  GtkWidget *focus = GTK_WIDGET (self->board);
  GtkRoot *root = gtk_widget_get_root (focus);
  GtkWidget *focused = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (name != NULL)
    {
      if (lathe_session_is_running (self->session))
        lathe_session_stop (self->session);
      if (g_str_equal (name, "rules"))
        write_rules (self);
      if (g_str_equal (name, "setup") && !lathe_oil_pages_are_open (self))
        gtk_spin_button_set_value (self->seed, g_random_int_range (1, 10000));
      gtk_stack_set_visible_child_name (self->pages, name);
      focus = lathe_oil_pages_get_main_button (self);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->pages), name != NULL);

  /* A page that comes up because another level was picked leaves the focus in the list. */
  if (focused == NULL || gtk_widget_is_ancestor (focused, GTK_WIDGET (self->pane)))
    gtk_widget_grab_focus (focus);
  lathe_oil_play_update (self);
}

static void
resume (LatheOilPlay *self)
{
  lathe_oil_pages_show (self, NULL);
}

static void
pause_game (LatheOilPlay *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  lathe_oil_pages_show (self, "pause");
}

static void
show_rules (LatheOilPlay *self)
{
  lathe_oil_pages_show (self, "rules");
}

static void
show_setup (LatheOilPlay *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->pages), FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  lathe_oil_pages_show (self, "setup");
}

static GtkWidget *
add_button (LatheOilPlay *self,
            GtkWidget *box,
            const char *label,
            void (*clicked) (LatheOilPlay *self))
{
  GtkWidget *button = gtk_button_new_with_label (label);

  LATHE_FOLLOW (button, "clicked", clicked, self);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

GtkWidget *
lathe_oil_page_new (LatheOilPlay *self,
                    const char *title,
                    GtkWidget *content,
                    const char *button_label,
                    void (*clicked) (LatheOilPlay *self))
{
  GtkWidget *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  6, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *heading = gtk_label_new (title);
  GtkWidget *scroller = lathe_scroller_new (content);
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", page, "maximum-size", 420, NULL);
  GtkWidget *button;

  gtk_widget_add_css_class (heading, "title-3");
  lathe_set_margins (content, 10);
  gtk_scrolled_window_set_propagate_natural_height (GTK_SCROLLED_WINDOW (scroller), TRUE);
  gtk_box_append (GTK_BOX (page), heading);
  gtk_box_append (GTK_BOX (page), scroller);

  button = add_button (self, page, button_label, clicked);
  gtk_widget_add_css_class (button, "suggested-action");
  g_object_set (button, "margin-start", 10, "margin-end", 10, "margin-bottom", 4, NULL);
  g_object_set_data (G_OBJECT (clamp), BUTTON_KEY, button);
  return clamp;
}

static gboolean
on_key_pressed (LatheOilPlay *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape && gdk_keyval_to_lower (keyval) != GDK_KEY_p)
    return FALSE;
  resume (self);
  return TRUE;
}

void
lathe_oil_pages_add (LatheOilPlay *self)
{
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *pause_button =
    lathe_icon_button_new ("media-playback-pause-symbolic", _ ("Pause"), NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->rules = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  add_button (self, choices, _ ("Rules"), show_rules);
  add_button (self, choices, _ ("New Game"), show_setup);

  self->pages = g_object_new (GTK_TYPE_STACK, "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->pages), "background");
  gtk_stack_add_named (self->pages, lathe_oil_setup_new (self), "setup");
  gtk_stack_add_named (
    self->pages, lathe_oil_page_new (self, _ ("Paused"), choices, _ ("Resume"), resume), "pause");
  gtk_stack_add_named (self->pages,
                       lathe_oil_page_new (self, _ ("The Rules of Oil"), GTK_WIDGET (self->rules),
                                           _ ("Resume"), resume),
                       "rules");
  LATHE_FOLLOW (keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self->pages), keys);
  lathe_play_pane_add_widget (self->pane, LATHE_PLAY_OVER_BOARD, GTK_WIDGET (self->pages));

  LATHE_FOLLOW (pause_button, "clicked", pause_game, self);
  lathe_play_pane_add_widget (self->pane, LATHE_PLAY_TOOLBAR, pause_button);
}
