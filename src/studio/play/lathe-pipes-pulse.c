/* Sends a pulse along the way that the signal takes through the level in hand. */

#include "studio/play/lathe-pipes-pulse.h"

#include "render/lathe-pen.h"
#include "rules/pipes/lathe-pipes.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/play/lathe-play-view.h"

#define PULSE_KEY "lathe-pipes-pulse"
#define CELLS_A_SECOND 9.0
#define TAIL_CELLS 1.0
#define TAIL_SPARKS 8
/* Larger boards are too slow to trace again at every stroke. */
#define MOST_CELLS (64 * 64)

typedef struct
{
  LatheEvents signals;
  gint64 started;
  double head; /* how far it has come, in cells */
  guint tick;
} Pulse;

static void
free_pulse (gpointer data)
{
  Pulse *self = data;

  lathe_events_clear (&self->signals);
  g_free (self);
}

static void
trace_signal (const LatheProject *project, const LatheLevel *level, LatheEvents *signals)
{
  g_autoptr (LatheFlatWorld) flat = lathe_flat_world_new (lathe_rule_set_pipes.id, 1);
  LathePipesBoard board = { lathe_level_get_width (level), lathe_level_get_height (level) };
  size_t n_cells = (size_t) board.width * board.height;
  g_autofree LathePiece *pieces = NULL;

  if (n_cells > MOST_CELLS)
    return;

  board.pieces = pieces = g_new (LathePiece, n_cells);
  lathe_level_flatten (level, project, &flat->rooms[0]);
  lathe_pipes_read_level (&flat->rooms[0], pieces);
  for (size_t i = 0; i < n_cells && signals->count == 0; i++)
    if ((pieces[i] & LATHE_PIECE_KIND) == LATHE_PIECE_SOURCE)
      lathe_pipes_send (board, i, signals);
}

static gboolean
advance_frame (GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
  Pulse *self = data;

  self->head = (double) (gdk_frame_clock_get_frame_time (clock) - self->started) * CELLS_A_SECOND
               / G_USEC_PER_SEC;
  gtk_widget_queue_draw (board);
  if (self->head < self->signals.count + TAIL_CELLS)
    return G_SOURCE_CONTINUE;

  self->signals.count = 0;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
level_changed (LatheWorkspace *workspace, GtkWidget *board)
{
  Pulse *self = g_object_get_data (G_OBJECT (board), PULSE_KEY);

  self->signals.count = 0;
  if (lathe_workspace_get_rule_set (workspace) != &lathe_rule_set_pipes
      || !lathe_play_view_may_animate (board))
    return;

  trace_signal (lathe_workspace_get_project (workspace), lathe_workspace_get_level (workspace),
                &self->signals);
  self->started = g_get_monotonic_time ();
  self->head = 0;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (board, advance_frame, self, NULL);
}

static void
draw_pulse (cairo_t *cr, const LatheBoardView *view, gpointer board)
{
  const Pulse *self = g_object_get_data (board, PULSE_KEY);

  /* The pipes that it passes are lit already, so it is a spark with a tail. */
  for (int i = TAIL_SPARKS; i >= 0; i--)
    {
      double fade = 1 - (double) i / (TAIL_SPARKS + 1);
      double way = self->head - TAIL_CELLS * i / TAIL_SPARKS;
      const LatheEvent *stretch;
      LathePoint from;
      double part;

      if (way < 0 || way >= self->signals.count)
        continue;

      stretch = &self->signals.items[(size_t) way];
      part = way - (size_t) way;
      if (part > 0.5 && stretch->value == 0)
        continue;

      from = lathe_grid_get_centre (view->grid, stretch->from);
      lathe_pen_circle (cr, from.x + (stretch->to.x - stretch->from.x) * part,
                        from.y + (stretch->to.y - stretch->from.y) * part, 0.22 * fade);
      lathe_pen_fill (cr, lathe_color_fade (LATHE_RGB (0xffffff), fade));
    }
}

void
lathe_pipes_pulse_attach (LatheWorkspace *workspace)
{
  LatheBoard *board = lathe_editor_state_get_board (lathe_editor_state_get (workspace));

  g_object_set_data_full (G_OBJECT (board), PULSE_KEY, g_new0 (Pulse, 1), free_pulse);
  lathe_board_add_overlay (board, LATHE_OVERLAY_LINES, draw_pulse, board);
  g_signal_connect_object (workspace, "level-changed", G_CALLBACK (level_changed), board, 0);
}
