/* The CPU time of one view of a level, on a large level as a ratio to a small one. */

#include <time.h>

#include "core/lathe-random.h"
#include "render/lathe-render.h"

#define VIEW 512
#define ROUNDS 15

static double
get_cpu_milliseconds (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* A third of it is wall, and one cell in 256 holds a crate as far as the view at 8 pixels reaches.
 */
static LatheLevel *
new_level (int side)
{
  LatheLevel *level = lathe_level_new ("bench", "maze", side, side);

  for (int y = 0; y < side; y++)
    {
      char *row = lathe_cells_edit_row (lathe_level_edit_terrain_cells (level), y);

      for (int x = 0; x < side; x++)
        row[x] = lathe_random_at (1, x, y) % 3 == 0 ? '#' : '.';
    }
  for (int i = 0; i < 16; i++)
    lathe_value_append (lathe_level_edit_objects (level),
                        lathe_object_new ("crate", LATHE_CELL (i % 4 * 16, i / 4 * 16)));

  return level;
}

static double
time_view (const LatheLevel *level, double scale)
{
  double least = G_MAXDOUBLE;

  for (int round = 0; round < ROUNDS; round++)
    {
      double start = get_cpu_milliseconds ();
      g_autoptr (LatheScene) scene = LATHE_SCENE_NEW (.level = level);
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW, VIEW);
      cairo_t *cr = cairo_create (surface);
      double spent;

      cairo_scale (cr, scale, scale);
      lathe_scene_draw (scene, cr, LATHE_PASS_ALL);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
      spent = get_cpu_milliseconds () - start;
      least = MIN (least, spent);
    }

  return least;
}

int
main (void)
{
  static const double scales[] = { 48, 8, 2, 0.5 };
  g_autoptr (LatheLevel) large = new_level (LATHE_MAX_SIDE);

  g_print ("pixels a cell   small level   4096x4096   ratio\n");
  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (LatheLevel) small = new_level ((int) (VIEW / scales[i]) + 1);
      double baseline = time_view (small, scales[i]), measured = time_view (large, scales[i]);

      g_print ("%13g %10.2f ms %8.2f ms %7.2f\n", scales[i], baseline, measured,
               measured / baseline);
    }
  g_print ("all of it in one view: %.2f ms\n", time_view (large, (double) VIEW / LATHE_MAX_SIDE));

  return 0;
}
