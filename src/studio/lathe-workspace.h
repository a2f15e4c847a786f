/* What all parts of one window share: the document, the level in hand, verdicts and requests.
 *
 * A workspace keeps one document for life. Opening another file makes another workspace and other
 * panels, so a panel connects once, with g_signal_connect_object ().
 *
 * Signals, each after the workspace is up to date:
 *
 *   level-selected ()        another level (or none) is in hand; level-changed follows
 *   level-changed ()         the level in hand is another one, or was edited
 *   project-changed ()       anything in the project changed
 *   verdict-changed ()       the verdict of the level in hand changed, or went stale
 *   reveal-cell (int x, int y)                     the editor scrolls there and marks the cell
 *   play-requested (const char *moves, gboolean watch)   see lathe_workspace_watch ()
 *   show-panel (const char *id), update-actions ()       for the window
 *   closing ()               the window lets go of the workspace: cancel your jobs
 *
 * Property `playing` (boolean): whether the play pane is open. */

#pragma once

#include <adwaita.h>

#include "solve/jobs/lathe-live-verdicts.h"

G_BEGIN_DECLS

#define LATHE_RESOURCE_PATH "/io/github/puzzlelathe/PuzzleLathe"

#define LATHE_TYPE_WORKSPACE (lathe_workspace_get_type ())
G_DECLARE_FINAL_TYPE (LatheWorkspace, lathe_workspace, LATHE, WORKSPACE, GObject)

/* The first level, if there is one, is in hand. Works without a window, as in widget tests. */
LatheWorkspace *lathe_workspace_new (LatheDocument *document);

/* Emits `closing` and stops the workspace's own jobs. */
void lathe_workspace_close (LatheWorkspace *self);

LatheDocument *lathe_workspace_get_document (LatheWorkspace *self);
const LatheProject *lathe_workspace_get_project (LatheWorkspace *self);
/* For the verdicts of other levels. NULL once the workspace is closed. */
LatheLiveVerdicts *lathe_workspace_get_verdicts (LatheWorkspace *self);

/* The level in hand: NULL, or -1, in a project without levels. It stays in hand when levels are
 * reordered. The pointer is good until the next edit. */
const LatheLevel *lathe_workspace_get_level (LatheWorkspace *self);
int lathe_workspace_get_level_index (LatheWorkspace *self);
void lathe_workspace_select_level (LatheWorkspace *self, int index);

/* Puts `level` in the place of the one in hand, as one undo step called `label`. */
void
lathe_workspace_commit_level (LatheWorkspace *self, const LatheLevel *level, const char *label);

/* The rules of the level in hand; NULL without one, or if they are unknown. */
const LatheRuleSet *lathe_workspace_get_rule_set (LatheWorkspace *self);

/* The verdict of the level in hand as it is now; NULL while there is none yet. */
const LatheVerdict *lathe_workspace_get_verdict (LatheWorkspace *self);

/* Inserts levels after the one in hand as one undo step called `label`, and selects the first.
 * Ids that are taken are replaced. The levels are borrowed. */
void lathe_workspace_add_levels (LatheWorkspace *self,
                                 LatheLevel *const *levels,
                                 guint n_levels,
                                 const char *label);

/* Whether this many more levels are within the limit; if not, it says so. */
gboolean lathe_workspace_check_room (LatheWorkspace *self, guint n_levels);

/* Commits `project`, and takes its level at `index` in hand. */
void lathe_workspace_commit_and_select (LatheWorkspace *self,
                                        const LatheProject *project,
                                        int index,
                                        const char *label);

/* Takes the level at `level_index` in hand and shows one of its cells in the editor. */
void lathe_workspace_reveal_cell (LatheWorkspace *self, int level_index, int x, int y);

/* Open the play pane on the level in hand. `moves` are in the rule set's notation, from the start:
 * watch () plays them back, play_from () hands over the position after them. */
void lathe_workspace_watch (LatheWorkspace *self, const char *moves);
void lathe_workspace_play_from (LatheWorkspace *self, const char *moves);
gboolean lathe_workspace_get_playing (LatheWorkspace *self);
void lathe_workspace_set_playing (LatheWorkspace *self, gboolean playing);

/* Opens the sidebar on the panel with this id. */
void lathe_workspace_show_panel (LatheWorkspace *self, const char *id);

/* A passing message, in plain text. add_toast () takes over a toast with a button. */
void lathe_workspace_toast (LatheWorkspace *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same, with a button that undoes the last step for as long as that is the last. */
void lathe_workspace_toast_undo (LatheWorkspace *self, const char *message);
void lathe_workspace_add_toast (LatheWorkspace *self, AdwToast *toast);

/* Asks every LatheAction again whether it is enabled and checked. This happens by itself after
 * each of the signals above. */
void lathe_workspace_update_actions (LatheWorkspace *self);

/* Parts find each other by type. Every panel's widget is a part once it is made; the editor adds
 * its board. A part is held weakly; find_part () gives the first that is a `type`, or NULL. */
void lathe_workspace_add_part (LatheWorkspace *self, gpointer object);
gpointer lathe_workspace_find_part (LatheWorkspace *self, GType type);

/* The parent for dialogs; NULL without a window. */
GtkWidget *lathe_workspace_get_window (LatheWorkspace *self);

G_END_DECLS
