/* What a stroke, a pan and a zoom cost the main thread in the whole window, on a small level and on
 * a large one, each with two art layers. Run it under tests/window/on-desktop. It fails if the
 * bound in docs/performance/editor.md is not kept. */

#include <time.h>

#include "core/lathe-random.h"
#include "editor/lathe-test-editing.h"
#include "formats/project/lathe-project-file.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/editor/lathe-hand.h"
#include "studio/shell/lathe-application.h"
#include "studio/shell/lathe-opening.h"

#define ROUNDS 3
#define STEPS 16
/* At which the smallest level fills the canvas, as the others do. */
#define ZOOM 40

typedef enum
{
  STROKE,
  ART_STROKE,
  PAN,
  ZOOM_IN,
  FAR_ZOOM,
  FAR_STROKE,
  N_GESTURES,
} Gesture;

static double
main_thread_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static GBytes *
make_pack (int side)
{
  g_autoptr (LatheLevel) small = lathe_test_maze ("@E");
  g_autoptr (LatheLevel) level = lathe_level_copy (small);
  g_autoptr (LatheProject) project = lathe_project_new ();
  LatheRect bounds = { 0, 0, side, side };
  guint set;
  guint sheet = lathe_test_add_sheet (project, 0, &set);

  lathe_level_crop (level, bounds);
  lathe_level_set_cell_pixels (level, LATHE_CELL (8, 8));
  lathe_value_set_bool (lathe_value_edit (lathe_level_edit_fields (level), "art"), "terrain_shown",
                        TRUE);
  lathe_level_add_art_layer (level, "Ground", LATHE_PLACE_GROUND);
  lathe_level_add_art_layer (level, "Roof", LATHE_PLACE_OVER);
  LATHE_EACH_CELL (cell, bounds)
    {
      /* Every level repeats the smallest, so that the same things are in sight. */
      guint64 luck = lathe_random_at (1, cell.x % 32, cell.y % 32);

      lathe_level_set_terrain (level, cell, cell.y > 0 && luck % 4 == 0 ? '#' : '.');
      lathe_level_paint_tile (level, 0, cell, luck % 3 != 0 ? set : 0, FALSE);
      lathe_level_paint_tile (level, 1, cell, luck % 7 == 0 ? LATHE_TILE (sheet, 2) : 0, FALSE);
    }
  lathe_project_append_level (project, level);
  return lathe_project_to_bytes (project);
}

static void
draw_frame (GtkWidget *board)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (board);
  gint64 next = gdk_frame_clock_get_frame_counter (clock) + 1;

  gtk_widget_queue_draw (board);
  while (gdk_frame_clock_get_frame_counter (clock) < next)
    g_main_context_iteration (NULL, TRUE);
}

static void
take_step (Gesture gesture, int step, LatheBoard *board, LatheHand *hand)
{
  if (gesture == PAN)
    lathe_board_pan_by (board, step < STEPS / 2 ? 40 : -40, 0);
  else if (gesture == ZOOM_IN)
    lathe_board_set_zoom (board, ZOOM + 1 + step);
  else if (gesture == FAR_ZOOM)
    lathe_board_zoom_by (board, step % 2 == 0 ? 1 : -1);
  else if (step == 0)
    lathe_hand_press (hand, LATHE_CELL (8, 16), 0);
  else
    lathe_hand_drag (hand, LATHE_CELL (8 + step, 16));
}

/* Milliseconds a step, each with its frame. */
static double
time_gesture (Gesture gesture, LatheWorkspace *workspace)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  LatheBoard *board = lathe_editor_state_get_board (state);
  LatheHand *hand = lathe_hand_new (workspace);
  g_autoptr (LatheClip) brush =
    gesture == ART_STROKE ? lathe_clip_new_tiles ((guint32[]){ LATHE_TILE (1, 5) }, 1, 1)
                          : lathe_clip_new_terrain (lathe_workspace_get_rule_set (workspace), '~');
  LathePoint middle;
  double seconds;

  lathe_editor_state_set_layer (state, 0);
  lathe_editor_state_set_brush (state, brush);
  lathe_board_set_zoom (board, ZOOM);
  middle = lathe_board_from_units (board, 16, 16);
  lathe_board_pan_by (board, middle.x - gtk_widget_get_width (GTK_WIDGET (board)) / 2.0,
                      middle.y - gtk_widget_get_height (GTK_WIDGET (board)) / 2.0);
  if (gesture >= FAR_ZOOM)
    lathe_board_fit (board);
  draw_frame (GTK_WIDGET (board));

  seconds = main_thread_seconds ();
  for (int step = 0; step < STEPS; step++)
    {
      take_step (gesture, step, board, hand);
      draw_frame (GTK_WIDGET (board));
    }
  lathe_hand_release (hand);
  draw_frame (GTK_WIDGET (board));
  seconds = main_thread_seconds () - seconds;

  lathe_document_undo (lathe_workspace_get_document (workspace));
  lathe_hand_free (hand);
  return 1e3 * seconds / STEPS;
}

static void
measure (int side, double costs[N_GESTURES])
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "canvas.lathe", NULL);
  g_autoptr (GBytes) bytes = make_pack (side);
  LatheWindow *window = lathe_window_new ();

  g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (bytes, NULL),
                       g_bytes_get_size (bytes), NULL);
  lathe_window_open_file (window, file);
  gtk_window_present (GTK_WINDOW (window));
  while (lathe_window_get_project (window) == NULL)
    g_main_context_iteration (NULL, TRUE);

  for (Gesture gesture = 0; gesture < N_GESTURES; gesture++)
    for (int round = 0; round < ROUNDS; round++)
      {
        double cost = time_gesture (
          gesture, lathe_open_project_get_workspace (lathe_window_get_project (window)));

        costs[gesture] = round == 0 ? cost : MIN (cost, costs[gesture]);
      }
  gtk_window_close (GTK_WINDOW (window));
}

int
main (void)
{
  static const char *const names[N_GESTURES] = {
    "stroke, terrain", "stroke, art", "pan", "zoom", "zoom, all in sight", "stroke, all in sight"
  };
  g_autoptr (LatheApplication) application = lathe_application_new ();
  double small[N_GESTURES];
  double large[N_GESTURES];
  gboolean kept = TRUE;

  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, NULL);
  measure (32, small);
  measure (1024, large);

  g_print ("ms a step             32x32  1024x1024  ratio\n");
  for (Gesture gesture = 0; gesture < N_GESTURES; gesture++)
    {
      g_print ("%-20s %6.1f %10.1f %6.2f\n", names[gesture], small[gesture], large[gesture],
               large[gesture] / small[gesture]);
      kept &= large[gesture] <= 2 * small[gesture];
    }
  lathe_scheduler_drain ();
  return kept ? EXIT_SUCCESS : EXIT_FAILURE;
}
