/* The oil game's art tells apart all that the rules do. */

#include "render/oil/lathe-oil-art.h"
#include "support/lathe-test.h"

#define SIDE 40

typedef void (*Draw) (cairo_t *cr, int number);

static void
assert_all_differ (Draw draw, int count)
{
  g_autoptr (GHashTable) seen =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (int number = 0; number < count; number++)
    {
      cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
      cairo_t *cr = cairo_create (image);

      cairo_scale (cr, SIDE, SIDE);
      cairo_translate (cr, 0.5, 0.5);
      draw (cr, number);
      cairo_destroy (cr);
      cairo_surface_flush (image);
      g_assert_true (g_hash_table_add (
        seen, g_bytes_new (cairo_image_surface_get_data (image), (gsize) SIDE * SIDE * 4)));
      cairo_surface_destroy (image);
    }
}

/* Each output, with each set of inputs on the other sides, dry and flowing. */
static void
draw_pipe (cairo_t *cr, int number)
{
  int output = number & 3;
  int inputs = (number >> 2 & 7) << (output + 1);

  lathe_oil_draw_pipe (
    cr, ((inputs | inputs >> 4) & 15) | (number >> 5 ? LATHE_OIL_LOOK_FLOWING : 0), output);
}

static void
draw_mesa (cairo_t *cr, int sides)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("oil", "...|.^.|...", NULL);
  g_autoptr (LatheScene) scene = NULL;

  for (int side = 0; side < 4; side++)
    if (sides >> side & 1)
      lathe_level_set_terrain (
        level, lathe_grid_neighbour (LATHE_GRID_SQUARE, LATHE_CELL (1, 1), side), '^');
  scene = LATHE_SCENE_NEW (.level = level);
  lathe_oil_draw_ground (scene, cr, LATHE_CELL (1, 1));
}

static void
draw_blue_driller (cairo_t *cr, int number)
{
  lathe_oil_draw_driller (cr, LATHE_OIL_LIVERY (number & 3, 1), number >> 2);
}

static void
draw_rig (cairo_t *cr, int quarter)
{
  lathe_oil_draw_pipe (cr, LATHE_OIL_LOOK_RIG | LATHE_OIL_FRAME (quarter / 4.0), LATHE_UP);
}

static void
test_pipes (void)
{
  assert_all_differ (draw_pipe, 64);
  assert_all_differ (draw_rig, 4);
}

static void
test_mesas (void)
{
  assert_all_differ (draw_mesa, 16);
}

static void
test_seats_need_no_color (void)
{
  assert_all_differ (draw_blue_driller, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/oil/art/pipes", test_pipes);
  g_test_add_func ("/oil/art/mesas", test_mesas);
  g_test_add_func ("/oil/art/seats-need-no-color", test_seats_need_no_color);
  return g_test_run ();
}
