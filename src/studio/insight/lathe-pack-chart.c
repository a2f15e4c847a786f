/* A pack's chart: a bar for each level's length, a line for its difficulty, and marks above. */
#include "render/lathe-pen.h"
#include "solve/insight/lathe-pack-report.h"
#include "studio/insight/lathe-insight-parts.h"

#define BAR LATHE_RGB (0x62a0ea)
#define LINE LATHE_RGB (0xe66100)
#define LEFT 34
#define TOP 40
#define BOTTOM 18
#define FONT 11

static void
draw_number (cairo_t *cr, double x, double y, guint32 ink, guint number)
{
  char text[16];

  g_snprintf (text, sizeof text, "%u", number);
  lathe_pen_label (cr, x, y, FONT, ink, text);
}

static void
draw_marks (cairo_t *cr, const LathePackRow *row, double x, guint32 ink)
{
  if (row->spike)
    lathe_pen_label (cr, x, 7, FONT, LINE, "▲");
  if (row->twin >= 0)
    lathe_pen_label (cr, x, 19, FONT + 3, ink, "≈");
  if (row->news->len > 0)
    lathe_pen_label (cr, x, 31, FONT, ink, "★");
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *all = data;
  const LathePackRow *rows = (const LathePackRow *) all->data;
  const guint32 ink = adw_style_manager_get_dark (adw_style_manager_get_default ())
                        ? LATHE_RGB (0xdeddda)
                        : LATHE_RGB (0x3d3846);
  const double step = (double) (width - LEFT) / MAX (all->len, 1), base = height - BOTTOM;
  const guint stride = MAX (1, (guint) (1 / step)), label_stride = 1 + (guint) (36 / step);
  guint top = 10;
  double scale;

  for (guint i = 0; i < all->len; i++)
    top = MAX (top, (guint) (MAX (rows[i].moves, rows[i].difficulty) + 10) / 10 * 10);
  scale = (base - TOP) / top;

  for (guint value = 0; value <= top; value += top / 2)
    {
      lathe_pen_line (cr, LEFT, base - value * scale, width, base - value * scale);
      lathe_pen_stroke (cr, lathe_color_fade (ink, 0.2), 1);
      draw_number (cr, LEFT / 2.0, base - value * scale, ink, value);
    }

  for (guint i = 0; i < all->len; i += stride)
    {
      const double x = LEFT + (i + 0.5) * step, bar = CLAMP (step * 0.7, 1, 40);

      cairo_rectangle (cr, x - bar / 2, base, bar, -MAX (rows[i].moves, 0) * scale);
      lathe_pen_fill (cr, BAR);
      draw_marks (cr, &rows[i], x, ink);
      if (rows[i].unsettled || rows[i].verdict == LATHE_VERDICT_UNSOLVABLE)
        lathe_pen_label (cr, x, base - FONT, FONT, ink, rows[i].unsettled ? "?" : "×");
      if (i % label_stride < stride)
        draw_number (cr, x, base + BOTTOM / 2.0, ink, rows[i].position + 1);
      if (rows[i].moves >= 0 && step > 6)
        {
          lathe_pen_circle (cr, x, base - rows[i].difficulty * scale, 3.5);
          lathe_pen_fill (cr, LINE);
        }
    }

  for (guint i = 0; i < all->len; i += stride)
    if (rows[i].moves >= 0)
      cairo_line_to (cr, LEFT + (i + 0.5) * step, base - rows[i].difficulty * scale);
    else
      cairo_new_sub_path (cr);
  lathe_pen_stroke (cr, LINE, 2);
}

GtkWidget *
lathe_pack_chart_new (GArray *rows)
{
  GtkWidget *chart = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 180, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_IMG, NULL);

  lathe_set_accessible_name (chart, _ ("Chart of length and estimated difficulty by level"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chart), draw, g_array_ref (rows),
                                  (GDestroyNotify) g_array_unref);
  return chart;
}
