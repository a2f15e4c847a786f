/* How long a pack takes to open to a usable window, at 100 levels and at more. Run it under
 * tests/window/on-desktop. It fails if the bound in docs/performance/window.md is not kept. */

#include <time.h>

#include "formats/lathe-json.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/shell/lathe-application.h"
#include "studio/shell/lathe-opening.h"

#define ROUNDS 5
#define BASE_LEVELS 100
#define BOUND_LEVELS 10000

static double
cpu_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

/* Rooms of 12×10 with scattered walls. A seed for each round keeps the verdict cache out of it. */
static GBytes *
make_pack (guint n_levels, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GString *text = g_string_new ("{\"format\": \"puzzle-lathe\", \"version\": 1, \"levels\": [\n");

  for (guint i = 0; i < n_levels; i++)
    {
      g_string_append_printf (
        text, "%s{\"id\": \"l%u\", \"title\": \"Level %u\", \"rules\": \"maze\", \"terrain\": [",
        i > 0 ? ",\n" : "", i, i + 1);
      for (int y = 0; y < 10; y++)
        {
          g_string_append (text, y > 0 ? ",\n\"." : "\n\".");
          for (int x = 1; x < 12; x++)
            g_string_append_c (text, g_rand_int_range (random, 0, 4) == 0 ? '#' : '.');
          g_string_append_c (text, '"');
        }
      g_string_append (
        text,
        "], \"objects\": [{\"type\": \"player\", \"x\": 0, \"y\": 0}, {\"type\": \"exit\", \"x\": 0, \"y\": 9}]}");
    }
  g_string_append (text, "]}\n");
  return g_string_free_to_bytes (text);
}

static void
settle (void)
{
  lathe_scheduler_drain ();
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
wait_for_frame (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (window);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
}

/* Until the window is drawn with the verdicts of all the levels in sight. */
static double
time_opening (GFile *file)
{
  double start = cpu_seconds ();
  LatheWindow *window = lathe_window_new ();
  double elapsed;

  lathe_window_open_file (window, file);
  gtk_window_present (GTK_WINDOW (window));
  while (lathe_window_get_project (window) == NULL)
    g_main_context_iteration (NULL, TRUE);
  wait_for_frame (GTK_WIDGET (window));
  settle ();
  wait_for_frame (GTK_WIDGET (window));
  elapsed = cpu_seconds () - start;

  gtk_window_close (GTK_WINDOW (window));
  settle ();
  return elapsed;
}

static void
measure (guint n_levels, double *opening, double *scan)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "benchmark.lathe", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  *opening = *scan = G_MAXDOUBLE;
  for (guint round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GBytes) bytes = make_pack (n_levels, n_levels + round);
      double start = cpu_seconds ();
      LatheJsonSpan root;
      double elapsed;

      if (!lathe_json_scan (bytes, &root, NULL))
        g_error ("the pack is not JSON");
      elapsed = cpu_seconds () - start;
      *scan = MIN (*scan, elapsed);

      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
      elapsed = time_opening (file);
      *opening = MIN (*opening, elapsed);
    }
  g_file_delete (file, NULL, NULL);
}

int
main (void)
{
  static const guint sizes[] = { BASE_LEVELS, BOUND_LEVELS, LATHE_MAX_LEVELS };
  g_autoptr (LatheApplication) application = lathe_application_new ();
  gboolean kept = TRUE;
  double base = 0;

  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_print ("levels  open ms  scan ms  bound ms\n");

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      double opening, scan;

      measure (sizes[i], &opening, &scan);
      if (sizes[i] == BASE_LEVELS)
        base = opening;
      if (sizes[i] == BOUND_LEVELS)
        kept = opening <= 3 * base + scan;
      g_print ("%6u %8.0f %8.1f %9.0f\n", sizes[i], 1e3 * opening, 1e3 * scan,
               1e3 * (3 * base + scan));
    }
  return kept ? EXIT_SUCCESS : EXIT_FAILURE;
}
