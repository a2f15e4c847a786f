/* The parts that the Insight panel is made of, and the dialogs that it opens. */
#pragma once

#include "solve/insight/lathe-suggest.h"
#include "studio/editor/lathe-follow.h"
#include "studio/insight/lathe-insight.h"
#include "studio/lathe-widgets.h"

G_BEGIN_DECLS

/* Appends to @box a heading, with an optional @button, and the list that it returns. */
GtkListBox *lathe_insight_add_list (GtkBox *box, const char *title, GtkWidget *button);
/* While @waiting, the list keeps its height, so that an edit does not make the panel jump. */
void lathe_insight_clear_list (GtkListBox *list, gboolean waiting);
/* A row of plain text. @subtitle is optional. */
AdwActionRow *lathe_insight_add_row (GtkListBox *list, const char *title, const char *subtitle);
void lathe_insight_mark_row (AdwActionRow *row, LatheCheckResult result);
/* In place of that mark, while there is no result yet. */
void lathe_insight_mark_waiting (AdwActionRow *row);
/* A button that plays @moves in the play pane; nothing if they are NULL. */
void lathe_insight_add_watch (AdwActionRow *row,
                              LatheWorkspace *workspace,
                              const char *name,
                              const char *moves);
GtkWidget *lathe_insight_add_button (AdwActionRow *row, const char *icon_name, const char *name);
/* A spinner with a line of text, for a dialog that waits for its answer. */
GtkWidget *lathe_insight_waiting_new (const char *text);

/* A dialog that shows the answer of a job. The window owns it. Closing the window cancels the job,
 * and any edit closes the window. */
typedef struct
{
  LatheWorkspace *workspace;
  GtkWindow *window;
  AdwBin *content; /* holds @waiting at first */
  GCancellable *pending;
} LatheAnswerDialog;

LatheAnswerDialog *lathe_answer_dialog_present (LatheWorkspace *workspace,
                                                const char *title,
                                                GtkWidget *waiting,
                                                int width);

void lathe_insight_add_checks (GtkBox *box, LatheWorkspace *workspace);
/* Chooses and draws what is shown over the canvas. */
GtkWidget *lathe_insight_maps_new (LatheWorkspace *workspace);
/* @rows are LathePackRow. */
GtkWidget *lathe_pack_chart_new (GArray *rows);

/* The level in hand must be ripe for these two. */
void lathe_show_suggestions (LatheWorkspace *workspace,
                             LatheWish wish,
                             const char *title,
                             const char *shortcut);
void lathe_show_shape (LatheWorkspace *workspace);
void lathe_show_pack_report (LatheWorkspace *workspace);

G_END_DECLS
