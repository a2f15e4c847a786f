/* The scores in the corners of the board, and the bar under it with the die and its button. */

#include "studio/lathe-dialogs.h"
#include "studio/oil/lathe-oil-play.h"

#define NUMBER_KEY "lathe-oil-number"
#define BOARD_CLASS "oil-board"

static int
get_number (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (widget, NUMBER_KEY));
}

static void
set_number (GtkWidget *widget, int number)
{
  g_object_set_data (G_OBJECT (widget), NUMBER_KEY, GINT_TO_POINTER (number));
  gtk_widget_queue_draw (widget);
}

static GtkWidget *
new_picture (int size, GtkDrawingAreaDrawFunc draw)
{
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                  GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, NULL, NULL);
  return area;
}

static void
draw_emblem (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_translate (cr, width / 2.0, height / 2.0);
  lathe_oil_draw_emblem (cr, get_number (area), height * 0.4);
}

GtkWidget *
lathe_oil_emblem_new (void)
{
  return new_picture (24, draw_emblem);
}

void
lathe_oil_emblem_set (GtkWidget *emblem, int livery)
{
  set_number (emblem, livery);
}

static void
draw_die (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  /* A bit for each of nine places, row by row. */
  static const int pips[] = { 0, 0020, 0104, 0124, 0505, 0525, 0555 };
  int roll = get_number (area);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, height, height);
  lathe_pen_box (cr, -0.45, -0.45, 0.9, 0.9, 0.18);
  lathe_pen_fill_outlined (cr, LATHE_RGB (0xfffdf6), LATHE_OIL_INK, 0.05);
  if (roll >= (int) G_N_ELEMENTS (pips))
    {
      lathe_pen_number (cr, 0, 0, 0.38, LATHE_OIL_INK, roll);
      return;
    }

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (pips[roll] >> (3 * row + column) & 1)
        lathe_pen_circle (cr, 0.23 * (column - 1), 0.23 * (row - 1), 0.08);
  lathe_pen_fill (cr, LATHE_OIL_INK);
}

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

/* Clockwise from the bottom, as the homes of a generated map lie. */
static void
add_corner (LatheOilPlay *self, int index)
{
  LatheOilSeat *seat = &self->seats[index];

  seat->corner =
    g_object_new (GTK_TYPE_BOX, "spacing", 6, "can-target", FALSE, "accessible-role",
                  GTK_ACCESSIBLE_ROLE_STATUS, "halign", index < 2 ? GTK_ALIGN_START : GTK_ALIGN_END,
                  "valign", index == 1 || index == 2 ? GTK_ALIGN_START : GTK_ALIGN_END, NULL);
  gtk_widget_set_direction (seat->corner, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (seat->corner, "play-pill");
  gtk_widget_add_css_class (seat->corner, "oil-score");
  seat->emblem = lathe_oil_emblem_new ();
  gtk_box_append (GTK_BOX (seat->corner), seat->emblem);
  seat->score = add_label (seat->corner, "heading");
  seat->caption = add_label (seat->corner, "dim-label");
  lathe_play_pane_add_widget (self->pane, LATHE_PLAY_OVER_BOARD, seat->corner);
}

void
lathe_oil_scores_add (LatheOilPlay *self)
{
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    add_corner (self, seat);
  gtk_widget_add_css_class (GTK_WIDGET (self->board), BOARD_CLASS);

  self->die = new_picture (36, draw_die);
  self->turn_title = add_label (lines, "heading");
  self->turn_points = add_label (lines, "caption");
  self->turn_button =
    g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  LATHE_FOLLOW (self->turn_button, "clicked", lathe_oil_play_go_on, self);

  self->turn_bar = g_object_new (GTK_TYPE_BOX, "spacing", 10, "margin-start", 12, "margin-end", 12,
                                 "margin-top", 6, NULL);
  gtk_box_append (GTK_BOX (self->turn_bar), self->die);
  gtk_box_append (GTK_BOX (self->turn_bar), lines);
  gtk_box_append (GTK_BOX (self->turn_bar), GTK_WIDGET (self->turn_button));
  lathe_play_pane_add_widget (self->pane, LATHE_PLAY_UNDER_BOARD, self->turn_bar);
}

void
lathe_oil_scores_remove (LatheOilPlay *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->board), BOARD_CLASS);
}

static void
update_corner (LatheOilPlay *self, int index)
{
  const LatheOil *oil = lathe_oil_play_get_game (self);
  const LatheOilState *state = lathe_oil_play_get_state (self);
  LatheOilSeat *seat = &self->seats[index];
  g_autofree char *score = g_strdup_printf ("%d", state->scores[index]);
  /* Translators: after a score, with the score that wins. */
  g_autofree char *caption =
    g_strdup_printf (seat->kind != NULL ? _ ("of %d, bot") : _ ("of %d"), oil->points_to_win);
  g_autofree char *name = g_strdup_printf (_ ("Player %d has %d of %d"), index + 1,
                                           state->scores[index], oil->points_to_win);

  gtk_widget_set_visible (seat->corner,
                          index < oil->game.n_seats && !lathe_oil_pages_are_open (self));
  lathe_oil_emblem_set (seat->emblem, oil->liveries[index]);
  gtk_label_set_text (seat->score, score);
  gtk_label_set_text (seat->caption, caption);
  lathe_set_accessible_name (seat->corner, name);
  lathe_set_css_class (seat->corner, "in-turn",
                       index == (state->winner >= 0 ? state->winner : state->seat));
}

static void
show_turn (LatheOilPlay *self, const char *title, const char *detail, const char *button)
{
  if (!g_str_equal (title, gtk_label_get_text (self->turn_title)))
    {
      g_autofree char *news = g_strconcat (title, "\n", detail, NULL);

      lathe_announce (self->turn_bar, news);
    }
  gtk_label_set_text (self->turn_title, title);
  gtk_label_set_text (self->turn_points, detail);
  if (g_strcmp0 (button, gtk_button_get_label (self->turn_button)) != 0)
    gtk_button_set_label (self->turn_button, button);
}

static void
show_ending (LatheOilPlay *self)
{
  const LatheOilState *state = lathe_oil_play_get_state (self);
  int n_seats = lathe_oil_play_get_game (self)->game.n_seats;
  int rounds = ((int) state->turns + n_seats - 1) / n_seats;
  g_autofree char *victory = g_strdup_printf (_ ("Player %d wins"), state->winner + 1);
  g_autofree char *length =
    g_strdup_printf (ngettext ("After %d round", "After %d rounds", rounds), rounds);

  show_turn (self, state->winner >= 0 ? victory : _ ("The game is a draw"), length, _ ("New Game"));
}

void
lathe_oil_scores_update (LatheOilPlay *self)
{
  const LatheOilState *state = lathe_oil_play_get_state (self);
  gboolean is_over = lathe_session_get_outcome (self->session) != LATHE_OUTCOME_PLAYING;
  gboolean is_person = self->seats[state->seat].kind == NULL;
  gboolean is_held =
    !is_person && lathe_oil_bots_are_held (self) && !lathe_session_is_running (self->session);
  g_autofree char *title = g_strdup_printf (_ ("Player %d’s turn"), state->seat + 1);
  g_autofree char *points = g_strdup_printf (
    ngettext ("%d action point left", "%d action points left", state->points), state->points);

  gtk_widget_set_visible (self->turn_bar, !lathe_oil_pages_are_open (self));
  /* A point counts once its barrel has arrived. */
  if (lathe_session_get_state (self->session) == LATHE_SESSION_PLAYER
      || lathe_session_get_state (self->session) == LATHE_SESSION_WORLD)
    return;

  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    update_corner (self, seat);

  if (is_over)
    show_ending (self);
  else
    show_turn (self, title, points, is_held ? _ ("Let the Bot Play") : _ ("End Turn"));
  set_number (self->die, state->roll);
  gtk_widget_set_visible (self->die, !is_over);
  gtk_widget_set_sensitive (GTK_WIDGET (self->turn_button), is_over || is_person || is_held);
  lathe_set_css_class (GTK_WIDGET (self->turn_button), "suggested-action",
                       is_over || is_held || (is_person && state->points == 0));
}
