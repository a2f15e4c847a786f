/* Colours, shapes and lettering. */

#include "render/lathe-pen.h"

#include <math.h>
#include <pango/pangocairo.h>

guint32
lathe_color_mix (guint32 from, guint32 to, double share)
{
  guint32 mixed = 0;

  share = CLAMP (share, 0, 1);
  for (int shift = 0; shift < 32; shift += 8)
    mixed |= (guint32) lround ((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share)
             << shift;

  return mixed;
}

guint32
lathe_color_fade (guint32 color, double opacity)
{
  return lathe_color_mix (color & 0xffffff, color, opacity);
}

guint32
lathe_color_shade (guint32 color, double amount)
{
  return lathe_color_mix (color, amount > 0 ? color | 0xffffff : color & 0xff000000, fabs (amount));
}

void
lathe_pen_set_color (cairo_t *cr, guint32 color)
{
  cairo_set_source_rgba (cr, (color >> 16 & 255) / 255.0, (color >> 8 & 255) / 255.0,
                         (color & 255) / 255.0, (color >> 24) / 255.0);
}

void
lathe_pen_fill (cairo_t *cr, guint32 color)
{
  lathe_pen_set_color (cr, color);
  cairo_fill (cr);
}

void
lathe_pen_stroke (cairo_t *cr, guint32 color, double width)
{
  lathe_pen_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
lathe_pen_fill_outlined (cairo_t *cr, guint32 fill, guint32 outline, double width)
{
  lathe_pen_set_color (cr, fill);
  cairo_fill_preserve (cr);
  lathe_pen_stroke (cr, outline, width);
}

void
lathe_pen_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
lathe_pen_ellipse (cairo_t *cr, double x, double y, double radius_x, double radius_y)
{
  if (radius_x <= 0 || radius_y <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius_x, radius_y);
  lathe_pen_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

void
lathe_pen_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
lathe_pen_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

void
lathe_pen_polyline (cairo_t *cr, const LathePoint *points, size_t count)
{
  cairo_new_sub_path (cr);
  for (size_t i = 0; i < count; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
}

void
lathe_pen_star (cairo_t *cr, double x, double y, int points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i<2 * points; i += inner> 0 ? 1 : 2)
    {
      double radius = i % 2 == 0 ? outer : inner;

      cairo_line_to (cr, x + radius * sin (i * G_PI / points),
                     y - radius * cos (i * G_PI / points));
    }
  cairo_close_path (cr);
}

/* Comes to @corner heading @in, and leaves it heading @out. */
static void
round_corner (cairo_t *cr, LathePoint corner, LathePoint in, LathePoint out, double radius)
{
  const double handle = 0.4477; /* makes a quarter circle */

  cairo_line_to (cr, corner.x - in.x * radius, corner.y - in.y * radius);
  cairo_curve_to (cr, corner.x - in.x * radius * handle, corner.y - in.y * radius * handle,
                  corner.x + out.x * radius * handle, corner.y + out.y * radius * handle,
                  corner.x + out.x * radius, corner.y + out.y * radius);
}

void
lathe_pen_blob (cairo_t *cr, const LathePoint insets[8], double radius)
{
  static const LathePoint headings[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  const double beyond = 0.9;

  cairo_new_sub_path (cr);
  for (int quarter = 0; quarter < 4; quarter++)
    {
      LathePoint in = headings[quarter], out = headings[(quarter + 1) % 4];
      LathePoint sign = { quarter < 2 ? 1 : -1, quarter == 1 || quarter == 2 ? 1 : -1 };
      double side = insets[quarter < 2 ? 2 : 6].x, end = insets[sign.y > 0 ? 4 : 0].y;
      LathePoint diagonal = insets[2 * quarter + 1];
      LathePoint corner = { sign.x * (side < 0 ? beyond : 0.5 - side),
                            sign.y * (end < 0 ? beyond : 0.5 - end) };

      if (side < 0 && end < 0 && diagonal.x >= 0)
        {
          LathePoint notch = { sign.x * (0.5 - diagonal.x), sign.y * (0.5 - diagonal.y) };

          cairo_line_to (cr, in.x != 0 ? notch.x : corner.x, in.x != 0 ? corner.y : notch.y);
          round_corner (cr, notch, out, in, MIN (diagonal.x, diagonal.y));
          cairo_line_to (cr, in.x != 0 ? corner.x : notch.x, in.x != 0 ? notch.y : corner.y);
        }
      else
        round_corner (cr, corner, in, out, side >= 0 && end >= 0 ? radius : 0);
    }
  cairo_close_path (cr);
}

void
lathe_pen_face (cairo_t *cr, int direction)
{
  /* Exact, unlike cairo_rotate (), so that edges stay on pixels. */
  static const double sines[] = { 0, 1, 0, -1 };
  double sine = sines[direction & 3], cosine = sines[(direction + 1) & 3];

  cairo_transform (cr, &(cairo_matrix_t){ cosine, sine, -sine, cosine, 0, 0 });
}

void
lathe_pen_label (cairo_t *cr, double x, double y, double size, guint32 color, const char *text)
{
  const int em = 64; /* laid out large, since Pango rounds its metrics */
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  g_autoptr (PangoLayout) layout = NULL;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  PangoRectangle ink;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / em, size / em);
  layout = pango_cairo_create_layout (cr);
  pango_font_description_set_absolute_size (font, em * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, valid, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  lathe_pen_fill (cr, color);
  cairo_restore (cr);
}

/* In a box from -0.3 to 0.3 across, and from -0.5 to 0.5 down. */
static void
trace_digit (cairo_t *cr, int digit)
{
  cairo_new_sub_path (cr);
  switch (digit)
    {
    case 0:
      lathe_pen_box (cr, -0.28, -0.5, 0.56, 1, 0.28);
      break;
    case 1:
      LATHE_PEN_LINES (cr, { -0.2, -0.3 }, { 0.06, -0.5 }, { 0.06, 0.5 });
      break;
    case 2:
      cairo_arc (cr, 0, -0.23, 0.27, -2.9, 0.65);
      cairo_line_to (cr, -0.28, 0.5);
      cairo_line_to (cr, 0.3, 0.5);
      break;
    case 3:
      cairo_arc (cr, 0, -0.27, 0.23, -2.7, G_PI_2);
      cairo_arc (cr, 0, 0.23, 0.27, -G_PI_2, 2.7);
      break;
    case 4:
      LATHE_PEN_LINES (cr, { 0.16, 0.5 }, { 0.16, -0.5 }, { -0.34, 0.22 }, { 0.34, 0.22 });
      break;
    case 5:
      LATHE_PEN_LINES (cr, { 0.25, -0.5 }, { -0.2, -0.5 });
      cairo_arc (cr, -0.02, 0.19, 0.31, -2.35, 2.5);
      break;
    case 6:
    case 9:
      cairo_save (cr);
      lathe_pen_face (cr, digit == 9 ? LATHE_DOWN : LATHE_UP);
      lathe_pen_line (cr, 0.1, -0.5, -0.24, 0.06);
      lathe_pen_circle (cr, 0, 0.21, 0.29);
      cairo_restore (cr);
      break;
    case 7:
      LATHE_PEN_LINES (cr, { -0.3, -0.5 }, { 0.3, -0.5 }, { -0.1, 0.5 });
      break;
    default:
      lathe_pen_circle (cr, 0, -0.27, 0.23);
      lathe_pen_circle (cr, 0, 0.23, 0.27);
      break;
    }
}

void
lathe_pen_number (cairo_t *cr, double x, double y, double height, guint32 color, int number)
{
  const double advance = 0.88;
  char digits[16];
  int count = g_snprintf (digits, sizeof digits, "%d", number);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, height, height);
  cairo_translate (cr, -advance * (count - 1) / 2, 0);
  for (int i = 0; i < count; i++)
    {
      if (digits[i] == '-')
        lathe_pen_line (cr, -0.2, 0, 0.2, 0);
      else
        trace_digit (cr, digits[i] - '0');
      cairo_translate (cr, advance, 0);
    }
  lathe_pen_stroke (cr, color, 0.22);
  cairo_restore (cr);
}
