/* Playing pipes with one hand: a tap, a drag or the keyboard slides and turns pieces. */

#include "rules/pipes/lathe-pipes.h"
#include "studio/board/lathe-overlay.h"
#include "studio/play/lathe-play-companion.h"

typedef struct
{
  LathePlayPane *pane;
  LatheSession *session;
  LatheBoard *board;
  LatheCell chosen; /* a piece that was tapped and can go several ways, or LATHE_NO_CELL */
} PipesPlay;

static LathePiece
get_piece (PipesPlay *self, LatheCell cell)
{
  LathePipesBoard board = lathe_pipes_get_board (lathe_session_get_game (self->session),
                                                 lathe_session_get_position (self->session));

  if (!lathe_rect_contains (LATHE_RECT (0, 0, board.width, board.height), cell))
    return LATHE_PIECE_BLOCKED;
  return board.pieces[cell.y * board.width + cell.x];
}

static LatheCell
get_neighbour (LatheCell cell, int direction)
{
  return lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction);
}

static gboolean
can_slide (PipesPlay *self, LatheCell cell, int direction)
{
  return (get_piece (self, cell) & LATHE_PIECE_MOVABLE) != 0
         && get_piece (self, get_neighbour (cell, direction)) == LATHE_PIECE_GAP;
}

static void
act (PipesPlay *self, LatheCell cell, int action)
{
  lathe_board_set_cursor (self->board,
                          action == LATHE_PIPES_TURN ? cell : get_neighbour (cell, action));
  lathe_play_pane_input (self->pane, lathe_pipes_move (cell, action));
}

static void
choose (PipesPlay *self, LatheCell cell)
{
  self->chosen = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

static void
turn (gpointer data, LathePlayPoint point)
{
  PipesPlay *self = data;

  lathe_session_settle (self->session);
  if ((get_piece (self, point.cell) & LATHE_PIECE_ROTATABLE) != 0)
    act (self, point.cell, LATHE_PIPES_TURN);
}

static void
tapped (gpointer data, LathePlayPoint point)
{
  PipesPlay *self = data;
  LatheCell chosen = self->chosen;
  int towards =
    chosen.x >= 0 ? lathe_grid_direction_to (LATHE_GRID_SQUARE, chosen, point.cell) : -1;
  int n_actions = 0;
  int action = LATHE_PIPES_TURN;
  gboolean turns;

  lathe_session_settle (self->session);
  choose (self, LATHE_NO_CELL);
  if (point.cell.x < 0 || lathe_session_get_outcome (self->session) != LATHE_OUTCOME_PLAYING)
    return;
  if (towards >= 0 && can_slide (self, chosen, towards))
    {
      act (self, chosen, towards);
      return;
    }

  turns = (get_piece (self, point.cell) & LATHE_PIECE_ROTATABLE) != 0;
  for (int direction = 0; direction < 4; direction++)
    if (can_slide (self, point.cell, direction))
      {
        action = direction;
        n_actions++;
      }

  if (n_actions + turns == 1)
    act (self, point.cell, action);
  else if (turns && lathe_cell_equal (chosen, point.cell))
    act (self, point.cell, LATHE_PIPES_TURN);
  else if (n_actions > 0)
    {
      choose (self, point.cell);
      lathe_play_pane_say (
        self->pane, turns ? _ ("Choose a gap to slide it into, or the piece again to turn it.")
                          : _ ("Choose a gap to slide it into."));
    }
}

static void
swiped (gpointer data, LathePlayPoint from, int direction)
{
  PipesPlay *self = data;

  lathe_session_settle (self->session);
  if (can_slide (self, from.cell, direction))
    act (self, from.cell, direction);
}

/* The piece under the cursor, or else the first that can go that way: with one gap, the only one.
 */
static void
slide_by_key (PipesPlay *self, int direction)
{
  const LatheFlatLevel *level = lathe_session_get_animation (self->session)->picture.level;
  LatheCell cell = lathe_board_get_cursor (self->board);

  lathe_session_settle (self->session);
  for (int i = 0; !can_slide (self, cell, direction); i++)
    {
      if (i == level->width * level->height)
        return;
      cell = LATHE_CELL (i % level->width, i / level->width);
    }
  act (self, cell, direction);
}

static gboolean
key_pressed (gpointer data, guint keyval, GdkModifierType modifiers)
{
  PipesPlay *self = data;
  int direction = lathe_play_direction_from_key (keyval);
  gboolean is_letter = gdk_keyval_to_unicode (keyval) != 0;

  if ((modifiers & ~GDK_SHIFT_MASK) != 0)
    return FALSE;

  /* Plain arrows are left to the board's cursor. */
  if (direction >= 0 && (is_letter || modifiers == GDK_SHIFT_MASK))
    slide_by_key (self, direction);
  else if (gdk_keyval_to_lower (keyval) == GDK_KEY_c)
    turn (self, (LathePlayPoint){ lathe_board_get_cursor (self->board) });
  else
    return FALSE;
  return TRUE;
}

static void
draw (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  PipesPlay *self = data;

  if (self->chosen.x < 0)
    return;

  lathe_grid_trace_cell (view->grid, cr, self->chosen, 0.04);
  lathe_overlay_stroke (cr, view, LATHE_OVERLAY_ACCENT, 3);
  for (int direction = 0; direction < 4; direction++)
    if (can_slide (self, self->chosen, direction))
      lathe_overlay_draw_path (
        cr, view, (LatheCell[]){ self->chosen, get_neighbour (self->chosen, direction) }, 2,
        LATHE_OVERLAY_ACCENT);
}

static void
changed (gpointer data)
{
  choose (data, LATHE_NO_CELL);
}

static char *
describe_move (const LatheGame *game, LatheMove move)
{
  static const char *const sentences[] = {
    N_ ("Slide the piece at %d, %d up"),   N_ ("Slide the piece at %d, %d right"),
    N_ ("Slide the piece at %d, %d down"), N_ ("Slide the piece at %d, %d left"),
    N_ ("Turn the piece at %d, %d"),
  };
  LatheCell cell = lathe_pipes_move_get_cell (move);

  return g_strdup_printf (_ (sentences[MIN (lathe_pipes_move_get_action (move), LATHE_PIPES_TURN)]),
                          cell.x, cell.y);
}

static gpointer
attach (LathePlayPane *pane)
{
  PipesPlay *self = g_new0 (PipesPlay, 1);

  *self = (PipesPlay){ pane, lathe_play_pane_get_session (pane), lathe_play_pane_get_board (pane),
                       LATHE_NO_CELL };
  lathe_board_set_cursor_enabled (self->board, TRUE);
  lathe_play_pane_hide_controls (pane, LATHE_PLAY_PROGRAM);
  return self;
}

const LathePlayCompanion lathe_play_companion_pipes = {
  .rules_id = "pipes",
  .instructions =
    N_ ("Tap or drag a piece. Or slide with WASD, and turn the piece under the cursor with C."),
  .attach = attach,
  .detach = g_free,
  .changed = changed,
  .key_pressed = key_pressed,
  .tapped = tapped,
  .long_pressed = turn,
  .swiped = swiped,
  .draw = draw,
  .describe_move = describe_move,
};
