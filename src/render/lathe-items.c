/* Draws the things placed freely on an art layer: tiles, text, and the designer's shapes. */

#include <math.h>
#include <pango/pangocairo.h>

#include "render/lathe-scene-private.h"

static guint32
get_color (const LatheValue *item, guint32 fallback, double opacity)
{
  return lathe_color_fade (lathe_color_parse (lathe_value_get_text (item, "color", NULL), fallback),
                           opacity);
}

static void
set_font (PangoLayout *layout, const LatheValue *item)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_family (font, lathe_value_get_text (item, "font", "Sans"));
  pango_font_description_set_absolute_size (font, lathe_art_get_int (item, "size", 16, 1, 1024)
                                                    * PANGO_SCALE);
  if (lathe_value_get_bool (item, "bold", FALSE))
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  if (lathe_value_get_bool (item, "italic", FALSE))
    pango_font_description_set_style (font, PANGO_STYLE_ITALIC);
  if (lathe_value_get_bool (item, "underline", FALSE))
    pango_attr_list_insert (attributes, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE));
  if (lathe_value_get_bool (item, "strikeout", FALSE))
    pango_attr_list_insert (attributes, pango_attr_strikethrough_new (TRUE));
  if (!lathe_value_get_bool (item, "kerning", TRUE))
    pango_attr_list_insert (attributes, pango_attr_font_features_new ("kern=0"));

  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
}

/* How much of the spare room goes before the text. */
static double
get_alignment (const LatheValue *item, const char *key, const char *far_side)
{
  const char *align = lathe_value_get_text (item, key, "");

  return g_str_equal (align, "center") ? 0.5 : g_str_equal (align, far_side);
}

static void
draw_text (cairo_t *cr, const LatheValue *item, LathePoint size, double opacity)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autofree char *text = g_utf8_make_valid (lathe_value_get_text (item, "text", ""), -1);
  double across = get_alignment (item, "align", "right");
  gboolean wraps = lathe_value_get_bool (item, "wrap", FALSE) && size.x >= 1;
  int width, height;

  set_font (layout, item);
  pango_layout_set_alignment (layout, across == 0   ? PANGO_ALIGN_LEFT
                                      : across == 1 ? PANGO_ALIGN_RIGHT
                                                    : PANGO_ALIGN_CENTER);
  pango_layout_set_justify (layout,
                            g_str_equal (lathe_value_get_text (item, "align", ""), "justify"));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, wraps ? (int) MIN (size.x, G_MAXINT16) * PANGO_SCALE : -1);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  if (size.x > 0 && size.y > 0)
    {
      cairo_rectangle (cr, 0, 0, size.x, size.y);
      cairo_clip (cr);
    }

  cairo_move_to (cr, wraps ? 0 : (size.x - width) * across,
                 (size.y - height) * get_alignment (item, "valign", "bottom"));
  pango_cairo_layout_path (cr, layout);
  lathe_pen_fill (cr, get_color (item, 0xff000000, opacity));
}

static void
draw_shape (cairo_t *cr, const LatheValue *item, LathePoint size, double opacity, double line_width)
{
  const char *shape = lathe_value_get_text (item, "shape", "rectangle");
  const LatheValue *points = lathe_value_get (item, "points");
  guint32 color = get_color (item, 0xffa0a0a4, opacity);

  for (size_t i = 0; i < lathe_value_count (points); i++)
    {
      double x = lathe_value_as_real (lathe_value_at (lathe_value_at (points, i), 0), 0);
      double y = lathe_value_as_real (lathe_value_at (lathe_value_at (points, i), 1), 0);

      cairo_line_to (cr, CLAMP (x, -G_MAXUINT16, G_MAXUINT16),
                     CLAMP (y, -G_MAXUINT16, G_MAXUINT16));
    }

  if (g_str_equal (shape, "polyline"))
    {
      lathe_pen_stroke (cr, color, line_width);
      return;
    }

  if (points != NULL)
    cairo_close_path (cr);
  else if (size.x < 0.01 || size.y < 0.01)
    lathe_pen_circle (cr, 0, 0, 2 * line_width);
  else if (g_str_equal (shape, "ellipse"))
    lathe_pen_ellipse (cr, size.x / 2, size.y / 2, size.x / 2, size.y / 2);
  else
    cairo_rectangle (cr, 0, 0, size.x, size.y);
  lathe_pen_fill_outlined (cr, lathe_color_fade (color, 0.2), color, line_width);
}

typedef struct
{
  double depth;
  const LatheValue *item;
} Entry;

static int
compare_depths (gconstpointer first, gconstpointer second)
{
  double a = ((const Entry *) first)->depth, b = ((const Entry *) second)->depth;

  return (a > b) - (a < b);
}

/* Of Entry, from the back to the front. */
static GArray *
list_items (const LatheValue *fields)
{
  const LatheValue *items = lathe_value_get (fields, "items");
  GArray *entries = g_array_sized_new (FALSE, FALSE, sizeof (Entry), lathe_value_count (items));

  for (size_t i = 0; i < lathe_value_count (items); i++)
    {
      const LatheValue *item = lathe_value_at (items, i);
      Entry entry = { lathe_value_get_real (item, "depth", lathe_value_get_real (item, "y", 0)),
                      item };

      g_array_append_val (entries, entry);
    }

  if (lathe_value_get_bool (fields, "by_depth", FALSE))
    g_array_sort (entries, compare_depths);

  return entries;
}

void
lathe_layer_draw_items (const LatheLayerView *view,
                        cairo_t *cr,
                        LatheTileBrush *brush,
                        gboolean with_notes)
{
  g_autoptr (GArray) entries = list_items (view->layer->fields);

  for (guint i = 0; i < entries->len; i++)
    {
      const LatheValue *item = g_array_index (entries, Entry, i).item;
      LathePoint origin = { view->offset.x + lathe_art_get_distance (item, "x"),
                            view->offset.y + lathe_art_get_distance (item, "y") };
      LathePoint size = { lathe_art_get_distance (item, "width"),
                          lathe_art_get_distance (item, "height") };
      LathePlacedTile placed = { lathe_tile_from_value (lathe_value_get (item, "tile")),
                                 .opacity = view->opacity * lathe_art_get_share (item, "opacity") };
      double degrees = fmod (lathe_art_get_distance (item, "rotation"), 360);

      if (lathe_value_get_bool (item, "hidden", FALSE))
        continue;

      cairo_save (cr);
      cairo_new_path (cr);
      cairo_translate (cr, origin.x, origin.y);
      if (fmod (degrees, 90) == 0)
        lathe_pen_face (cr, (int) (degrees / 90));
      else
        cairo_rotate (cr, degrees * G_PI / 180);

      if (placed.tile != 0)
        lathe_tile_brush_draw (brush, cr, &placed, (LathePoint){ 0, 0 }, size, FALSE);
      else if (lathe_value_get (item, "text") != NULL)
        draw_text (cr, item, size, placed.opacity);
      else if (with_notes)
        draw_shape (cr, item, size, placed.opacity, view->box.x / 16);
      cairo_restore (cr);
    }
}
