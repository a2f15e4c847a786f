/* The play pane: a board with its controls, over a LatheSession. What is special to one game is in
 * its LathePlayCompanion. Other parts of the window find the pane with
 * lathe_workspace_find_part (workspace, LATHE_TYPE_PLAY_PANE), and follow its session's signals.
 *
 * Signal "next-level" (): the player has won, and asks for the next. */

#pragma once

#include "studio/board/lathe-board.h"
#include "studio/lathe-workspace.h"
#include "studio/play/lathe-session.h"

G_BEGIN_DECLS

#define LATHE_TYPE_PLAY_PANE (lathe_play_pane_get_type ())
G_DECLARE_FINAL_TYPE (LathePlayPane, lathe_play_pane, LATHE, PLAY_PANE, GtkWidget)

typedef enum
{
  LATHE_PLAY_COUNTER = 1 << 0, /* the moves made, beside the shortest length */
  LATHE_PLAY_UNDO = 1 << 1,    /* and redo */
  LATHE_PLAY_TIMELINE = 1 << 2,
  LATHE_PLAY_HINT = 1 << 3,
  LATHE_PLAY_WATCH = 1 << 4,
  LATHE_PLAY_PROGRAM = 1 << 5,
  LATHE_PLAY_ENDING = 1 << 6, /* the card that says "Solved" or "Lost" */
} LathePlayControls;

typedef enum
{
  LATHE_PLAY_OVER_BOARD,  /* placed by its own halign and valign: corner scores, a set-up page */
  LATHE_PLAY_UNDER_BOARD, /* a row as wide as the pane */
  LATHE_PLAY_BESIDE_BOARD,
  LATHE_PLAY_TOOLBAR, /* beside the pane's own buttons; there is room for one or two */
} LathePlaySlot;

/* A designer's pane follows the level in hand and its edits. A player's plays what it is told to,
 * and has no solutions, overlays or editing. */
GtkWidget *lathe_play_pane_new (LatheWorkspace *workspace);
GtkWidget *lathe_play_pane_new_for_player (LatheWorkspace *workspace);
gboolean lathe_play_pane_is_for_player (LathePlayPane *self);

/* These stay the same for the life of the pane. */
LatheWorkspace *lathe_play_pane_get_workspace (LathePlayPane *self);
LatheSession *lathe_play_pane_get_session (LathePlayPane *self);
LatheBoard *lathe_play_pane_get_board (LathePlayPane *self);

/* Plays @world afresh: a level for a player, or one that a set-up page has dealt. A designer's
 * pane goes back to the level in hand at its next edit. */
void lathe_play_pane_load (LathePlayPane *self, const LatheWorld *world);

/* A move by the player. It is made, or joins the list while that is being programmed. */
void lathe_play_pane_input (LathePlayPane *self, LatheMove move);
/* The position that the next input applies to: the end of the list while programming. */
const void *lathe_play_pane_get_input_position (LathePlayPane *self);
gboolean lathe_play_pane_is_programming (LathePlayPane *self);
/* A move in the companion's words, or else in the rule set's notation. */
char *lathe_play_pane_describe_move (LathePlayPane *self, LatheMove move);

/* A line under the board, which a screen reader also gets. It lasts until the position changes. */
void lathe_play_pane_say (LathePlayPane *self, const char *text);

/* Marks the timeline after @turn moves, with a tooltip. There is one mark; NULL @text removes it.
 */
void lathe_play_pane_set_mark (LathePlayPane *self, size_t turn, const char *text);
/* Adds an item to the pane's menu, for an action such as "win.record-solution". */
void lathe_play_pane_add_menu_item (LathePlayPane *self, const char *label, const char *action);

/* For companions. All of this is taken back when the companion is detached. */

/* Adding it again moves it from one of the slots around the board to another. */
void lathe_play_pane_add_widget (LathePlayPane *self, LathePlaySlot slot, GtkWidget *widget);
/* Shows all controls but these. */
void lathe_play_pane_hide_controls (LathePlayPane *self, LathePlayControls controls);
/* A check item in the pane's menu, for an overlay or a setting. A change redraws the board, and
 * calls the companion's `changed`. */
void lathe_play_pane_add_option (LathePlayPane *self,
                                 const char *id,
                                 const char *label,
                                 gboolean initial);
gboolean lathe_play_pane_get_option (LathePlayPane *self, const char *id);
/* Opens @popover on a cell, and takes it over. */
void lathe_play_pane_pop_up (LathePlayPane *self, LatheCell cell, GtkPopover *popover);
/* Gives the keys back to the board whenever @popover closes. */
void lathe_play_pane_focus_after (LathePlayPane *self, GtkPopover *popover);

G_END_DECLS
