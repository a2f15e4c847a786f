/* What a simulation found, in a form that the Balance panel and `lathe simulate` show without
 * knowing the game. It never changes once it is handed over. Texts are translated. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_RATING_UNDECIDED,
  LATHE_RATING_GOOD,
  LATHE_RATING_BAD,
} LatheRating;

typedef struct
{
  char *label;
  double value;
  double low; /* its 99% interval; both equal `value` if it has none */
  double high;
  char *remark; /* such as "too strong", or NULL */
} LatheBar;

typedef struct
{
  char *title;
  gboolean shares; /* the values are from 0 to 1, and shown as percentages */
  double band_low; /* where the values ought to be; empty if the two are equal */
  double band_high;
  GArray *bars;
} LatheChart;

typedef struct
{
  char *title;
  int room;
  GArray *counts; /* a gint64 for each cell, row by row */
} LatheHeatMap;

typedef struct
{
  LatheValue *fields; /* of `lathe simulate --json` */
  guint n_games;
  LatheRating rating;
  char *headline;
  char *summary;
  GPtrArray *charts; /* the first is the one that a sweep compares */
  GPtrArray *heat_maps;
} LatheBalance;

LatheBalance *lathe_balance_new (void);
LatheBalance *lathe_balance_ref (const LatheBalance *self);
void lathe_balance_unref (LatheBalance *self);

LatheChart *lathe_balance_add_chart (LatheBalance *self, const char *title, gboolean shares);
void lathe_balance_add_heat_map (LatheBalance *self,
                                 const char *title,
                                 int room,
                                 const gint64 *counts,
                                 gsize n_cells);

/* The bars that they return last until the next is added. */
LatheBar *lathe_chart_add_number (LatheChart *self, const char *label, double value);
/* @hits out of @trials, with Wilson's 99% interval. */
LatheBar *lathe_chart_add_share (LatheChart *self, const char *label, gint64 hits, gint64 trials);

/* 1 if the bar's whole interval is above the chart's band, -1 if it is below, or else 0. Gives the
 * bar a remark to match. */
int lathe_chart_judge_bar (const LatheChart *self, LatheBar *bar);

/* "24.9% (23.2–26.7)", or the plain number. */
char *lathe_chart_format_bar (const LatheChart *self, const LatheBar *bar);
/* The sentence that every report carries: its figures come from bots. */
const char *lathe_balance_get_caveat (void);

/* For `fields`. Ratios are rounded, so that they print alike everywhere. */
LatheValue *lathe_balance_list_counts (const gint64 *counts, gsize n_counts);
LatheValue *lathe_balance_round (double number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheBalance, lathe_balance_unref)

G_END_DECLS
