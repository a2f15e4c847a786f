/* Building a balance report, and its statistics. */

#include "solve/simulate/lathe-balance.h"

#include <math.h>

#define Z_FOR_99_PERCENT 2.5758293

static void
clear_bar (gpointer data)
{
  LatheBar *bar = data;

  g_free (bar->label);
  g_free (bar->remark);
}

static void
free_chart (gpointer data)
{
  LatheChart *chart = data;

  g_free (chart->title);
  g_array_unref (chart->bars);
  g_free (chart);
}

static void
free_heat_map (gpointer data)
{
  LatheHeatMap *map = data;

  g_free (map->title);
  g_array_unref (map->counts);
  g_free (map);
}

LatheBalance *
lathe_balance_new (void)
{
  LatheBalance *self = g_atomic_rc_box_new0 (LatheBalance);

  self->charts = g_ptr_array_new_with_free_func (free_chart);
  self->heat_maps = g_ptr_array_new_with_free_func (free_heat_map);
  return self;
}

LatheBalance *
lathe_balance_ref (const LatheBalance *self)
{
  return g_atomic_rc_box_acquire ((LatheBalance *) self);
}

static void
clear_balance (gpointer data)
{
  LatheBalance *self = data;

  lathe_value_unref (self->fields);
  g_free (self->headline);
  g_free (self->summary);
  g_ptr_array_unref (self->charts);
  g_ptr_array_unref (self->heat_maps);
}

void
lathe_balance_unref (LatheBalance *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, clear_balance);
}

LatheChart *
lathe_balance_add_chart (LatheBalance *self, const char *title, gboolean shares)
{
  LatheChart *chart = g_new0 (LatheChart, 1);

  chart->title = g_strdup (title);
  chart->shares = shares;
  chart->bars = g_array_new (FALSE, TRUE, sizeof (LatheBar));
  g_array_set_clear_func (chart->bars, clear_bar);
  g_ptr_array_add (self->charts, chart);
  return chart;
}

void
lathe_balance_add_heat_map (LatheBalance *self,
                            const char *title,
                            int room,
                            const gint64 *counts,
                            gsize n_cells)
{
  LatheHeatMap *map = g_new0 (LatheHeatMap, 1);

  map->title = g_strdup (title);
  map->room = room;
  map->counts =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (gint64)), counts, (guint) n_cells);
  g_ptr_array_add (self->heat_maps, map);
}

LatheBar *
lathe_chart_add_number (LatheChart *self, const char *label, double value)
{
  LatheBar bar = { g_strdup (label), value, value, value };

  g_array_append_val (self->bars, bar);
  return &g_array_index (self->bars, LatheBar, self->bars->len - 1);
}

LatheBar *
lathe_chart_add_share (LatheChart *self, const char *label, gint64 hits, gint64 trials)
{
  const double z = Z_FOR_99_PERCENT;
  double n = (double) trials;
  LatheBar *bar = lathe_chart_add_number (self, label, trials > 0 ? (double) hits / n : 0);
  double centre = ((double) hits + z * z / 2) / (n + z * z);
  double radius = z * sqrt (n * bar->value * (1 - bar->value) + z * z / 4) / (n + z * z);

  bar->low = MAX (centre - radius, 0);
  bar->high = MIN (centre + radius, 1);
  return bar;
}

int
lathe_chart_judge_bar (const LatheChart *self, LatheBar *bar)
{
  int side = (bar->low > self->band_high) - (bar->high < self->band_low);

  if (side != 0)
    bar->remark = g_strdup (side > 0 ? _ ("too strong") : _ ("too weak"));
  return side;
}

char *
lathe_chart_format_bar (const LatheChart *self, const LatheBar *bar)
{
  if (!self->shares)
    return g_strdup_printf (bar->value == floor (bar->value) ? "%.0f" : "%.1f", bar->value);
  if (bar->low == bar->high)
    return g_strdup_printf (_ ("%.1f%%"), 100 * bar->value);
  /* Translators: a percentage, then the two ends of its confidence interval. */
  return g_strdup_printf (_ ("%.1f%% (%.1f–%.1f)"), 100 * bar->value, 100 * bar->low,
                          100 * bar->high);
}

const char *
lathe_balance_get_caveat (void)
{
  return _ (
    "These figures come from games played by bots, not by people. Ranges are 99 per cent confidence intervals.");
}

LatheValue *
lathe_balance_list_counts (const gint64 *counts, gsize n_counts)
{
  LatheValue *list = lathe_value_new_array ();

  for (gsize i = 0; i < n_counts; i++)
    lathe_value_append (&list, lathe_value_new_int (counts[i]));
  return list;
}

LatheValue *
lathe_balance_round (double number)
{
  return lathe_value_new_real (round (number * 10000) / 10000);
}
