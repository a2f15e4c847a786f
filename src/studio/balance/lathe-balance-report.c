/* Shows what a study found: headline, charts, a sweep's comparison, and heat maps on the canvas. */

#include <math.h>

#include "studio/balance/lathe-balance-parts.h"
#include "studio/board/lathe-overlay.h"

#define STALE_OPACITY 0.5
/* Cooler cells have no disc, or no number. */
#define LEAST_HEAT 0.01
#define LEAST_LABELLED_HEAT 0.15

struct _LatheBalanceReport
{
  GtkBox parent_instance;

  LatheStudy *study;
  char *digest;
  LatheBoard *canvas; /* weak */
  gboolean is_stale;

  GtkWidget *warning;
  GtkBox *body;
  GtkWidget *value_chooser; /* NULL without a sweep */
  GtkWidget *heat_chooser;
  GtkBox *charts;
};

G_DEFINE_FINAL_TYPE (LatheBalanceReport, lathe_balance_report, GTK_TYPE_BOX)

static const LatheBalance *
get_chosen_balance (LatheBalanceReport *self)
{
  guint index = self->value_chooser != NULL
                  ? gtk_drop_down_get_selected (GTK_DROP_DOWN (self->value_chooser))
                  : 0;

  return g_ptr_array_index (self->study->balances, index);
}

static const LatheHeatMap *
find_heat_map (LatheBalanceReport *self, const LatheLevel *level)
{
  const GPtrArray *maps = get_chosen_balance (self)->heat_maps;
  const char *title = gtk_string_object_get_string (
    gtk_drop_down_get_selected_item (GTK_DROP_DOWN (self->heat_chooser)));

  for (guint i = 0; i < maps->len; i++)
    {
      const LatheHeatMap *map = g_ptr_array_index (maps, i);
      const LatheLevel *room = lathe_world_get_room (self->study->world, map->room);

      if (g_str_equal (map->title, title)
          && g_str_equal (lathe_level_get_id (room), lathe_level_get_id (level))
          && lathe_level_get_width (room) == lathe_level_get_width (level)
          && lathe_level_get_height (room) == lathe_level_get_height (level))
        return map;
    }
  return NULL;
}

/* A hotter cell has a darker and larger disc, and the hottest have their count for 100 games. */
static void
draw_heat (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheBalanceReport *self = data;
  gboolean is_shown = !self->is_stale && gtk_widget_get_mapped (GTK_WIDGET (self));
  const LatheHeatMap *map = is_shown ? find_heat_map (self, view->level) : NULL;
  gint64 most = 0;

  if (map == NULL)
    return;

  for (guint i = 0; i < map->counts->len; i++)
    most = MAX (most, g_array_index (map->counts, gint64, i));
  if (most == 0)
    return;

  LATHE_EACH_CELL (cell, view->visible)
    {
      gint64 count =
        g_array_index (map->counts, gint64, cell.y * lathe_level_get_width (view->level) + cell.x);
      LathePoint centre = lathe_grid_get_centre (view->grid, cell);
      double heat = (double) count / (double) most;
      double radius = 0.05 + 0.42 * sqrt (heat);
      guint32 color = lathe_color_mix (LATHE_RGB (0xcf2f6b), LATHE_RGB (0x4a0d67), heat);
      g_autofree char *text = NULL;

      lathe_overlay_tint_cell (
        cr, view, cell, lathe_color_fade (LATHE_RGB (view->dark ? 0x000000 : 0xffffff), 0.4));
      if (heat < LEAST_HEAT)
        continue;
      lathe_pen_circle (cr, centre.x, centre.y, radius);
      lathe_pen_fill_outlined (cr, color, LATHE_RGB (0xffffff), view->pixel);
      text = g_strdup_printf ("%.0f",
                              ceil (100.0 * (double) count / get_chosen_balance (self)->n_games));
      if (heat >= LEAST_LABELLED_HEAT)
        lathe_overlay_draw_label (cr, view, centre, MIN (0.4, 3.2 * radius / strlen (text)), text,
                                  0);
    }
}

static void
redraw_canvas (LatheBalanceReport *self)
{
  if (self->canvas != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
add_note (GtkBox *box, const char *text)
{
  GtkWidget *label = lathe_text_new (text, "caption");

  gtk_widget_add_css_class (label, "dim-label");
  gtk_box_append (box, label);
}

static void
add_headline (GtkBox *box, const LatheBalance *balance, const char *css_class)
{
  static const char *const colors[] = {
    [LATHE_RATING_GOOD] = "success", [LATHE_RATING_BAD] = "error"
  };
  GtkWidget *label = lathe_text_new (balance->headline, css_class);

  if (balance->rating != LATHE_RATING_UNDECIDED)
    gtk_widget_add_css_class (label, colors[balance->rating]);
  gtk_box_append (box, label);
  gtk_box_append (box, lathe_text_new (balance->summary, NULL));
}

static void
show_charts (LatheBalanceReport *self)
{
  const GPtrArray *charts = get_chosen_balance (self)->charts;

  lathe_box_clear (self->charts);
  for (guint i = 1; i < charts->len; i++)
    {
      const LatheChart *chart = g_ptr_array_index (charts, i);

      if (chart->bars->len > 0)
        gtk_box_append (self->charts,
                        lathe_chart_view_new (chart, chart->title, lathe_chart_find_scale (chart)));
    }
  redraw_canvas (self);
}

static const LatheChart *
get_main_chart (const LatheBalance *balance)
{
  return g_ptr_array_index (balance->charts, 0);
}

static GtkWidget *
add_chooser (LatheBalanceReport *self, const char *title, GtkStringList *choices)
{
  GtkWidget *heading = lathe_text_new (title, "heading");
  GtkWidget *chooser = lathe_art_drop_down_new (title);

  gtk_drop_down_set_model (GTK_DROP_DOWN (chooser), G_LIST_MODEL (choices));
  gtk_widget_set_margin_top (heading, 6);
  gtk_box_append (self->body, heading);
  gtk_box_append (self->body, chooser);
  return chooser;
}

/* The main chart for each value, all to one scale. */
static void
add_comparison (LatheBalanceReport *self)
{
  const GPtrArray *balances = self->study->balances;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  double scale = 0;

  for (guint i = 0; i < balances->len; i++)
    scale = MAX (scale, lathe_chart_find_scale (get_main_chart (balances->pdata[i])));

  for (guint i = 0; i < balances->len; i++)
    {
      g_autofree char *name = lathe_study_name_value (self->study, i);
      const LatheChart *chart = get_main_chart (balances->pdata[i]);

      gtk_string_list_append (names, name);
      gtk_box_append (self->body, lathe_text_new (name, "title-4"));
      add_headline (self->body, balances->pdata[i], "heading");
      gtk_box_append (self->body, lathe_chart_view_new (chart, chart->title, scale));
      gtk_box_append (self->body, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
    }
  self->value_chooser = add_chooser (self, _ ("More figures for"), names);
  LATHE_FOLLOW (self->value_chooser, "notify::selected", show_charts, self);
}

/* A world of several rooms has a map of one title for each. */
static void
add_heat_chooser (LatheBalanceReport *self)
{
  const GPtrArray *maps = get_chosen_balance (self)->heat_maps;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < maps->len; i++)
    {
      char *title = ((LatheHeatMap *) maps->pdata[i])->title;

      if (g_hash_table_add (seen, title))
        gtk_string_list_append (titles, title);
    }
  gtk_string_list_append (titles, _ ("No heat map"));
  self->heat_chooser = add_chooser (self, _ ("Heat map on the canvas"), titles);
  add_note (self->body, _ ("Its numbers are for 100 games."));
  LATHE_FOLLOW (self->heat_chooser, "notify::selected", redraw_canvas, self);
}

void
lathe_balance_report_compare (LatheBalanceReport *self, const LatheWorld *world)
{
  const char *id = lathe_level_get_id (lathe_world_get_room (world, 0));
  g_autofree char *digest = lathe_world_dup_digest (world);

  self->is_stale = !g_str_equal (digest, self->digest);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          lathe_flat_world_find_room (lathe_world_get_flat (self->study->world), id)
                            >= 0);
  gtk_widget_set_visible (self->warning, self->is_stale);
  gtk_widget_set_opacity (GTK_WIDGET (self->body), self->is_stale ? STALE_OPACITY : 1);
  redraw_canvas (self);
}

static void
lathe_balance_report_finalize (GObject *object)
{
  LatheBalanceReport *self = LATHE_BALANCE_REPORT (object);

  g_clear_weak_pointer (&self->canvas);
  lathe_study_unref (self->study);
  g_free (self->digest);
  G_OBJECT_CLASS (lathe_balance_report_parent_class)->finalize (object);
}

static void
lathe_balance_report_class_init (LatheBalanceReportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_balance_report_finalize;
}

static void
lathe_balance_report_init (LatheBalanceReport *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  self->warning = lathe_text_new (
    _ ("Out of date: the level has changed since these games were played."), "heading");
  gtk_widget_add_css_class (self->warning, "warning");
  self->body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  self->charts = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  gtk_box_append (GTK_BOX (self), self->warning);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->body));
  g_signal_connect (self, "map", G_CALLBACK (redraw_canvas), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (redraw_canvas), NULL);
}

LatheBalanceReport *
lathe_balance_report_new (LatheStudy *study, LatheBoard *canvas)
{
  LatheBalanceReport *self = g_object_new (LATHE_TYPE_BALANCE_REPORT, NULL);
  const LatheBalance *first = g_ptr_array_index (study->balances, 0);
  const LatheChart *chart = get_main_chart (first);
  g_autofree char *games =
    g_strdup_printf (ngettext ("From %u game.", "From %u games.", first->n_games), first->n_games);
  g_autofree char *caveat = g_strconcat (games, " ", lathe_balance_get_caveat (), NULL);

  self->study = study;
  self->digest = lathe_world_dup_digest (study->world);
  g_set_weak_pointer (&self->canvas, canvas);

  if (study->setting == NULL)
    add_headline (self->body, first, "title-4");
  add_note (self->body, caveat);
  if (study->setting == NULL)
    gtk_box_append (self->body,
                    lathe_chart_view_new (chart, chart->title, lathe_chart_find_scale (chart)));
  else
    add_comparison (self);
  add_heat_chooser (self);
  gtk_box_append (self->body, GTK_WIDGET (self->charts));
  show_charts (self);

  if (canvas != NULL)
    lathe_board_add_overlay (canvas, LATHE_OVERLAY_LINES + 1, draw_heat, self);
  return self;
}
