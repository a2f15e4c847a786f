/* The widgets of the Balance panel. */

#pragma once

#include "studio/art/lathe-art-widgets.h"
#include "studio/balance/lathe-study.h"
#include "studio/board/lathe-board.h"
#include "studio/editor/lathe-follow.h"
#include "studio/lathe-widgets.h"

G_BEGIN_DECLS

/* What to simulate: the games, the bots and the sweep. */
#define LATHE_TYPE_BALANCE_FORM (lathe_balance_form_get_type ())
G_DECLARE_FINAL_TYPE (LatheBalanceForm, lathe_balance_form, LATHE, BALANCE_FORM, GtkBox)

/* The rules of @level have a simulator. */
void lathe_balance_form_set_level (LatheBalanceForm *self, const LatheLevel *level);
/* Fails if the values to sweep cannot be read. */
gboolean lathe_balance_form_fill (LatheBalanceForm *self, LatheStudy *study, GError **error);

/* What a study found. While it is mapped, its heat map lies on the canvas. */
#define LATHE_TYPE_BALANCE_REPORT (lathe_balance_report_get_type ())
G_DECLARE_FINAL_TYPE (LatheBalanceReport, lathe_balance_report, LATHE, BALANCE_REPORT, GtkBox)

/* Takes over @study. @canvas may be NULL. */
LatheBalanceReport *lathe_balance_report_new (LatheStudy *study, LatheBoard *canvas);
/* Compares the study's world with @world, the one in hand, and marks or hides the report. */
void lathe_balance_report_compare (LatheBalanceReport *self, const LatheWorld *world);

/* The value at which a chart's bars are as wide as they can be. */
double lathe_chart_find_scale (const LatheChart *chart);
/* Bars with their figures, intervals and band, under @title. */
GtkWidget *lathe_chart_view_new (const LatheChart *chart, const char *title, double scale);

G_END_DECLS
