/* A bar chart. Every figure is also a label, so that it can be read aloud. */

#include "render/lathe-pen.h"
#include "studio/balance/lathe-balance-parts.h"

#define BAR_HEIGHT 14

/* All from 0 to 1 of the width. */
typedef struct
{
  double value;
  double low;
  double high;
  double band_low;
  double band_high;
  gboolean stands_out;
} Bar;

double
lathe_chart_find_scale (const LatheChart *chart)
{
  double most = chart->band_high;

  for (guint i = 0; i < chart->bars->len; i++)
    most = MAX (most, g_array_index (chart->bars, LatheBar, i).high);
  if (!chart->shares)
    return MAX (most, 1);
  /* Without a band to measure it by, a bar is read as a part of the whole. */
  return chart->band_high > 0 && most <= 0.5 ? 0.5 : 1;
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Bar *bar = data;
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  guint32 ink = LATHE_RGB (dark ? 0xffffff : 0x241f31);
  guint32 band = LATHE_RGB (dark ? 0x57e389 : 0x26a269);
  double low = MAX (bar->low * width, 1), high = MIN (bar->high * width, width - 1);

  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ -1, 0, 0, 1, width, 0 });

  lathe_pen_box (cr, 0, 3, width, height - 6, 2);
  lathe_pen_fill (cr, lathe_color_fade (ink, 0.1));
  cairo_rectangle (cr, bar->band_low * width, 0, (bar->band_high - bar->band_low) * width, height);
  lathe_pen_fill (cr, lathe_color_fade (band, 0.35));
  lathe_pen_box (cr, 0, 3, bar->value * width, height - 6, 2);
  lathe_pen_fill (cr, LATHE_RGB (bar->stands_out ? 0xff7800 : dark ? 0x3584e4 : 0x62a0ea));

  if (bar->low < bar->high)
    {
      lathe_pen_line (cr, low, height / 2.0, high, height / 2.0);
      lathe_pen_line (cr, low, 2, low, height - 2);
      lathe_pen_line (cr, high, 2, high, height - 2);
      lathe_pen_stroke (cr, ink, 1.5);
    }
}

static GtkWidget *
new_row (const LatheChart *chart, const LatheBar *bar, double scale)
{
  Bar shape = { bar->value / scale,      bar->low / scale,         bar->high / scale,
                chart->band_low / scale, chart->band_high / scale, bar->remark != NULL };
  g_autofree char *figure = lathe_chart_format_bar (chart, bar);
  g_autofree char *name = bar->remark != NULL ? g_strdup_printf ("%s (%s)", bar->label, bar->remark)
                                              : g_strdup (bar->label);
  GtkWidget *name_label =
    lathe_text_new (name, bar->remark != NULL ? "caption-heading" : "caption");
  GtkWidget *figure_label =
    g_object_new (GTK_TYPE_LABEL, "label", figure, "valign", GTK_ALIGN_END, NULL);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_bar,
                                  g_memdup2 (&shape, sizeof shape), g_free);
  LATHE_FOLLOW (adw_style_manager_get_default (), "notify::dark", gtk_widget_queue_draw, area);
  gtk_widget_set_hexpand (name_label, TRUE);
  gtk_widget_set_css_classes (figure_label, (const char *[]){ "caption", "numeric", NULL });
  gtk_grid_attach (grid, name_label, 0, 0, 1, 1);
  gtk_grid_attach (grid, figure_label, 1, 0, 1, 1);
  gtk_grid_attach (grid, area, 0, 1, 2, 1);
  return GTK_WIDGET (grid);
}

GtkWidget *
lathe_chart_view_new (const LatheChart *chart, const char *title, double scale)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                              "margin-top", 6, NULL);

  gtk_box_append (box, lathe_text_new (title, "heading"));
  for (guint i = 0; i < chart->bars->len; i++)
    gtk_box_append (box, new_row (chart, &g_array_index (chart->bars, LatheBar, i), scale));

  if (chart->band_low < chart->band_high && chart->shares)
    {
      g_autofree char *band = g_strdup_printf (_ ("The band from %.0f%% to %.0f%% is balanced."),
                                               100 * chart->band_low, 100 * chart->band_high);
      GtkWidget *label = lathe_text_new (band, "caption");

      gtk_widget_add_css_class (label, "dim-label");
      gtk_box_append (box, label);
    }
  return GTK_WIDGET (box);
}
