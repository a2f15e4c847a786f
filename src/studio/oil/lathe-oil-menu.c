/* The menu of a cell: just the actions that the player in turn can pay for, with their costs. */

#include "studio/board/lathe-overlay.h"
#include "studio/oil/lathe-oil-play.h"

#define MOVES_KEY "lathe-oil-moves"

/* What @move costs, or -1 unless it can be paid for. */
static int
get_price (LatheOilPlay *self, LatheMove move)
{
  const LatheOilState *state = lathe_oil_play_get_state (self);
  int cost = lathe_oil_get_cost (lathe_oil_play_get_game (self), state, move);

  return cost <= state->points ? cost : -1;
}

/* The cost of the cheapest walk to another cell, paid for or not; or -1. */
static int
plan_walk (LatheOilPlay *self, LatheCell goal, LatheMoves *moves)
{
  const LatheOil *oil = lathe_oil_play_get_game (self);
  g_autofree void *scratch = lathe_game_new_scratch (&oil->game);
  int cost = lathe_oil_plan_walk (oil, lathe_oil_play_get_state (self), scratch, goal, moves);

  return moves->count > 0 ? cost : -1;
}

static void
on_chosen (LatheOilPlay *self, GtkWidget *button)
{
  g_autoptr (GBytes) bytes = g_bytes_ref (g_object_get_data (G_OBJECT (button), MOVES_KEY));
  gsize size;
  const LatheMove *moves = g_bytes_get_data (bytes, &size);

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  if (size == sizeof (LatheMove))
    lathe_session_move (self->session, moves[0]);
  else
    lathe_session_run (self->session, moves, size / sizeof (LatheMove), LATHE_PACE_BRISK);
}

static void
add_item (LatheOilPlay *self,
          GtkBox *menu,
          const char *icon_name,
          const char *label,
          int cost,
          GBytes *moves)
{
  g_autofree char *price = g_strdup_printf (ngettext ("%d point", "%d points", cost), cost);
  g_autofree char *name = g_strdup_printf ("%s, %s", label, price);
  GtkWidget *button = gtk_button_new ();
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *icon = gtk_image_new_from_icon_name (icon_name);
  GtkWidget *price_label = gtk_label_new (price);

  /* An arrow points across the board, which is never mirrored. */
  gtk_widget_set_direction (icon, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (price_label, "dim-label");
  gtk_box_append (GTK_BOX (row), icon);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0,
                                               "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (row), price_label);
  gtk_button_set_child (GTK_BUTTON (button), row);
  gtk_widget_add_css_class (button, "flat");
  lathe_set_accessible_name (button, name);
  g_object_set_data_full (G_OBJECT (button), MOVES_KEY, moves, (GDestroyNotify) g_bytes_unref);
  LATHE_FOLLOW (button, "clicked", on_chosen, self);
  gtk_box_append (menu, button);
}

static void
offer (LatheOilPlay *self,
       GtkBox *menu,
       const char *icon_name,
       const char *label,
       LatheOilAction action)
{
  LatheMove move = lathe_oil_encode (action);
  int cost = get_price (self, move);

  if (cost >= 0)
    add_item (self, menu, icon_name, label, cost, g_bytes_new (&move, sizeof move));
}

/* Outputs are named as they lie on the screen, however the board is turned. */
static void
offer_pipes (LatheOilPlay *self, GtkBox *menu, LatheCell cell)
{
  static const struct
  {
    const char *icon_name;
    const char *build;
    const char *turn;
  } outputs[] = {
    { "go-up-symbolic", N_ ("Build a Pipe Up"), N_ ("Turn the Pipe Up") },
    { "go-next-symbolic", N_ ("Build a Pipe Right"), N_ ("Turn the Pipe Right") },
    { "go-down-symbolic", N_ ("Build a Pipe Down"), N_ ("Turn the Pipe Down") },
    { "go-previous-symbolic", N_ ("Build a Pipe Left"), N_ ("Turn the Pipe Left") },
  };

  for (int shown = 0; shown < 4; shown++)
    {
      int output = (shown - lathe_board_get_turns (self->board)) & 3;

      offer (self, menu, outputs[shown].icon_name, _ (outputs[shown].build),
             (LatheOilAction){ LATHE_OIL_BUILD, cell, output });
      offer (self, menu, outputs[shown].icon_name, _ (outputs[shown].turn),
             (LatheOilAction){ LATHE_OIL_TURN, cell, output });
    }
}

static const char *
explain_refusal (LatheOilPlay *self, LatheCell cell, int walk_cost)
{
  gboolean is_too_dear = walk_cost >= 0;

  for (LatheOilVerb verb = LATHE_OIL_REVEAL; verb <= LATHE_OIL_TURN; verb++)
    for (int output = 0; output < 2; output++)
      is_too_dear |=
        lathe_oil_get_cost (lathe_oil_play_get_game (self), lathe_oil_play_get_state (self),
                            lathe_oil_encode ((LatheOilAction){ verb, cell, output }))
        >= 0;
  return is_too_dear ? _ ("Too few action points are left to do anything there.")
                     : _ ("Nothing can be done there. Reveal the cells next to your driller.");
}

/* Away from the driller, whose surroundings the choice depends on. */
static GtkPositionType
find_side (LatheOilPlay *self, LatheCell cell)
{
  const LatheOilState *state = lathe_oil_play_get_state (self);
  LatheCell driller =
    lathe_oil_get_cell (lathe_oil_play_get_game (self), state->drillers[state->seat]);

  return lathe_board_get_cell_area (self->board, cell).y
             < lathe_board_get_cell_area (self->board, driller).y
           ? GTK_POS_TOP
           : GTK_POS_BOTTOM;
}

void
lathe_oil_menu_open (LatheOilPlay *self, LatheCell cell)
{
  g_autoptr (GtkWidget) menu = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  g_auto (LatheMoves) walk = { 0 };
  int walk_cost = plan_walk (self, cell, &walk);
  GtkWidget *popover;

  offer (self, GTK_BOX (menu), "view-reveal-symbolic", _ ("Reveal"),
         (LatheOilAction){ LATHE_OIL_REVEAL, cell });
  if (walk_cost >= 0 && walk_cost <= lathe_oil_play_get_state (self)->points)
    add_item (self, GTK_BOX (menu), "find-location-symbolic", _ ("Move Here"), walk_cost,
              g_bytes_new (walk.items, walk.count * sizeof (LatheMove)));
  offer_pipes (self, GTK_BOX (menu), cell);

  if (gtk_widget_get_first_child (menu) == NULL)
    {
      lathe_play_pane_say (self->pane, explain_refusal (self, cell, walk_cost));
      return;
    }

  popover =
    g_object_new (GTK_TYPE_POPOVER, "child", menu, "position", find_side (self, cell), NULL);
  gtk_widget_add_css_class (popover, "oil-menu");
  lathe_set_accessible_name (popover, _ ("Actions for the Cell"));
  lathe_play_pane_pop_up (self->pane, cell, GTK_POPOVER (popover));
  gtk_widget_grab_focus (gtk_widget_get_first_child (menu));
}

static void
draw_walk (LatheOilPlay *self, cairo_t *cr, const LatheBoardView *view, LatheCell from)
{
  g_auto (LatheMoves) walk = { 0 };
  int cost = plan_walk (self, self->hovered, &walk);
  g_autofree LatheCell *cells = g_new (LatheCell, walk.count + 1);
  g_autofree char *price = g_strdup_printf ("%d", cost);
  guint32 color =
    cost <= lathe_oil_play_get_state (self)->points ? LATHE_OVERLAY_ACCENT : LATHE_RGB (0x77767b);
  LathePoint end = lathe_grid_get_centre (view->grid, self->hovered);

  if (cost < 0)
    return;

  cells[0] = from;
  for (gsize i = 0; i < walk.count; i++)
    cells[i + 1] = lathe_oil_decode (walk.items[i]).cell;
  lathe_overlay_draw_path (cr, view, cells, walk.count + 1, color);
  lathe_overlay_draw_label (cr, view, (LathePoint){ end.x + 0.3, end.y - 0.3 },
                            MAX (0.36, 14 * view->pixel), price, color);
}

void
lathe_oil_menu_draw_reach (LatheOilPlay *self, cairo_t *cr, const LatheBoardView *view)
{
  const LatheOil *oil = lathe_oil_play_get_game (self);
  const LatheOilState *state = lathe_oil_play_get_state (self);
  g_autofree LatheMove *moves = g_new (LatheMove, oil->game.max_moves);
  gsize count = oil->game.rules->list_moves (&oil->game, state, NULL, moves);

  for (gsize i = 0; i < count; i++)
    if (moves[i] != LATHE_OIL_END_TURN)
      {
        LathePoint centre = lathe_grid_get_centre (view->grid, lathe_oil_decode (moves[i]).cell);

        lathe_pen_box (cr, centre.x - 0.44, centre.y - 0.44, 0.88, 0.88, 0.14);
      }
  lathe_overlay_stroke (cr, view, lathe_oil_livery_get_color (oil->liveries[state->seat]), 2);
  draw_walk (self, cr, view, lathe_oil_get_cell (oil, state->drillers[state->seat]));
}
