/* The colour and the shape that stand for a channel or a key's colour. */

#include "render/lathe-pen.h"

typedef enum
{
  SHAPE_CIRCLE,
  SHAPE_TRIANGLE,
  SHAPE_SQUARE,
  SHAPE_DIAMOND,
  SHAPE_STAR,
  SHAPE_CROSS,
  SHAPE_HEART,
  SHAPE_MOON,
  SHAPE_BOW,
  SHAPE_DROP,
  SHAPE_BOLT,
  N_SHAPES,
} Shape;

static const struct
{
  const char *name;
  guint32 color;
  Shape shape;
} named[] = {
  { "gold", 0xf6c022, SHAPE_CIRCLE },  { "silver", 0xc3cbd6, SHAPE_SQUARE },
  { "red", 0xee4b45, SHAPE_HEART },    { "green", 0x3cc06a, SHAPE_TRIANGLE },
  { "blue", 0x3f8ff0, SHAPE_DIAMOND }, { "purple", 0xb065e0, SHAPE_STAR },
  { "orange", 0xff8a2a, SHAPE_CROSS }, { "yellow", 0xf7e84a, SHAPE_BOLT },
  { "pink", 0xf77fbe, SHAPE_BOW },     { "cyan", 0x2fd0dc, SHAPE_DROP },
  { "white", 0xf6f5f4, SHAPE_MOON },
};

/* There are fewer of these than shapes, so 88 channels pass before a pair comes again. */
static const guint32 channel_colors[] = { 0xb065e0, 0xff8a2a, 0x22c3cf, 0xf26aae,
                                          0x8fce35, 0x4f8df7, 0xf2cf2e, 0xee4b45 };

static int
find_named (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (g_str_equal (name, named[i].name))
      return (int) i;

  return -1;
}

/* Names that differ by a little in their last letter, as "a" and "b" or "gate1" and "gate2" do,
 * get different shapes and colours. */
static guint
count_name (const char *name)
{
  guint number = 0;

  for (; *name != '\0'; name++)
    number = (number * 31 + (guchar) *name) % 88000;

  return number + 88 * 2 - 'a';
}

guint32
lathe_mark_get_color (const char *name)
{
  int known = find_named (name);
  guint32 color = known >= 0 ? named[known].color
                             : channel_colors[count_name (name) % G_N_ELEMENTS (channel_colors)];

  return LATHE_RGB (*name == '#' ? lathe_color_parse (name, color) : color);
}

static void
trace_shape (cairo_t *cr, Shape shape)
{
  switch (shape)
    {
    case SHAPE_TRIANGLE:
      lathe_pen_star (cr, 0, 0.2, 3, 1.2, 0);
      break;
    case SHAPE_SQUARE:
      lathe_pen_box (cr, -0.82, -0.82, 1.64, 1.64, 0.12);
      break;
    case SHAPE_DIAMOND:
      LATHE_PEN_POLYGON (cr, { 0, -1.15 }, { 0.95, 0 }, { 0, 1.15 }, { -0.95, 0 });
      break;
    case SHAPE_STAR:
      lathe_pen_star (cr, 0, 0.08, 5, 1.2, 0.56);
      break;
    case SHAPE_CROSS:
      LATHE_PEN_POLYGON (cr, { -0.36, -1 }, { 0.36, -1 }, { 0.36, -0.36 }, { 1, -0.36 },
                         { 1, 0.36 }, { 0.36, 0.36 }, { 0.36, 1 }, { -0.36, 1 }, { -0.36, 0.36 },
                         { -1, 0.36 }, { -1, -0.36 }, { -0.36, -0.36 });
      break;
    case SHAPE_HEART:
      cairo_move_to (cr, 0, 1);
      cairo_curve_to (cr, -1.9, -0.3, -0.6, -1.5, 0, -0.45);
      cairo_curve_to (cr, 0.6, -1.5, 1.9, -0.3, 0, 1);
      break;
    case SHAPE_MOON:
      cairo_arc (cr, 0.1, 0, 1, 0.3 * G_PI, 1.7 * G_PI);
      cairo_curve_to (cr, -0.3, -0.55, -0.3, 0.55, 0.69, 0.81);
      break;
    case SHAPE_BOW:
      LATHE_PEN_POLYGON (cr, { -1, -0.85 }, { 0, -0.2 }, { 1, -0.85 }, { 1, 0.85 }, { 0, 0.2 },
                         { -1, 0.85 });
      break;
    case SHAPE_DROP:
      cairo_move_to (cr, 0, -1.15);
      cairo_arc (cr, 0, 0.3, 0.75, -0.55, G_PI + 0.55);
      break;
    case SHAPE_BOLT:
      LATHE_PEN_POLYGON (cr, { 0.4, -1.15 }, { 0.25, -0.25 }, { 0.85, -0.25 }, { -0.4, 1.15 },
                         { -0.25, 0.25 }, { -0.85, 0.25 });
      break;
    default:
      lathe_pen_circle (cr, 0, 0, 0.92);
      break;
    }
}

void
lathe_mark_trace (cairo_t *cr, const char *name, double x, double y, double radius)
{
  int known = find_named (name);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);
  cairo_new_sub_path (cr);
  trace_shape (cr, known >= 0 ? named[known].shape : (Shape) (count_name (name) % N_SHAPES));
  cairo_close_path (cr);
  cairo_restore (cr);
}
