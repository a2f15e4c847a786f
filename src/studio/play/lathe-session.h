/* One game in the play pane, without widgets: its position, the input that waits its turn, and
 * the state machine that orders input, the player's motion and the world's.
 *
 *              a move            its first phase is shown
 *   WAITING ───────────▶ PLAYER ─────────────────────────▶ WORLD
 *      ▲                    │ no further phase                │
 *      ├────────────────────┴─────────────────────────────────┘
 *      ▼ won or lost, until that is undone
 *     OVER
 *
 * What a game lets overlap is shown with the player's motion. The position changes as a move
 * begins, and the picture follows by the move's events. Time passes only in lathe_session_advance
 * ().
 *
 * Signals:
 *   loaded ()                 there is another game (or none); `changed` follows
 *   stepped (guint move)      a move was made, see lathe_session_get_events (); `changed` follows
 *   refused (guint move)      a move was illegal
 *   changed ()                the position or the timeline changed
 *   state-changed ()          the state changed, or a run or the clock began or ended
 *   redraw ()                 the animation shows something else */

#pragma once

#include "document/lathe-world.h"
#include "studio/play/lathe-animation.h"

G_BEGIN_DECLS

#define LATHE_TYPE_SESSION (lathe_session_get_type ())
G_DECLARE_FINAL_TYPE (LatheSession, lathe_session, LATHE, SESSION, GObject)

typedef enum
{
  LATHE_SESSION_WAITING,
  LATHE_SESSION_PLAYER,
  LATHE_SESSION_WORLD,
  LATHE_SESSION_OVER,
} LatheSessionState;

typedef enum
{
  LATHE_PACE_BRISK, /* one move upon the other, as in a walk */
  LATHE_PACE_WATCH, /* with a pause after each; a game in ticks goes at its own rate */
} LathePace;

LatheSession *lathe_session_new (void);

/* Starts afresh, under the level's own seed. @world may be invalid, or NULL. */
void lathe_session_load (LatheSession *self, const LatheWorld *world);
/* Replays the moves so far on an edited world, and stops where they no longer fit. Until the
 * player goes on, the next edit tries those that were left out again. */
void lathe_session_follow_edit (LatheSession *self, const LatheWorld *world);
/* How many moves the last edit left out. */
size_t lathe_session_count_unfit (LatheSession *self);

/* These start afresh too. place () puts the avatar elsewhere, if it can stand there. */
void lathe_session_reseed (LatheSession *self, uint64_t seed);
gboolean lathe_session_place (LatheSession *self, int room, LatheCell cell);
/* Whether the moves begin at the level's own start and seed, as a solution does. */
gboolean lathe_session_is_from_start (LatheSession *self);

const LatheWorld *lathe_session_get_world (LatheSession *self);
/* These are NULL without a valid world; input is then ignored. */
const LatheGame *lathe_session_get_game (LatheSession *self);
const LathePlaythrough *lathe_session_get_playthrough (LatheSession *self);
const void *lathe_session_get_position (LatheSession *self);
const void *lathe_session_get_first_position (LatheSession *self);

LatheOutcome lathe_session_get_outcome (LatheSession *self);
/* The moves that are made, and those of the whole timeline. */
size_t lathe_session_get_turn (LatheSession *self);
size_t lathe_session_get_length (LatheSession *self);
/* The moves that are made, in the rule set's notation. */
char *lathe_session_dup_moves (LatheSession *self);
/* Those of the move that led to this position, however it was reached. */
const LatheEvents *lathe_session_get_events (LatheSession *self);

/* Input. Each ends a run, and waits in a queue while a move is being shown. */
void lathe_session_move (LatheSession *self, LatheMove move);
void lathe_session_undo (LatheSession *self);
void lathe_session_redo (LatheSession *self);
/* At once; the later moves stay on the timeline. Turn 0 restarts. */
void lathe_session_seek (LatheSession *self, size_t turn);

/* Plays moves one after the other, until one is illegal or input comes. */
void lathe_session_run (LatheSession *self, const LatheMove *moves, size_t count, LathePace pace);
/* Puts moves on the timeline in place of the undone ones, as far as they are legal. */
void lathe_session_extend (LatheSession *self, const LatheMove *moves, size_t count);
/* Runs the rest of the timeline. */
void lathe_session_run_timeline (LatheSession *self);
gboolean lathe_session_is_running (LatheSession *self);
/* Ends a run, and stops the clock. */
void lathe_session_stop (LatheSession *self);
/* Ends a run, plays the queue and skips the animation, so that what is shown is the position.
 * Call it before working out what a click means. */
void lathe_session_settle (LatheSession *self);

/* A clock asks for a move @rate times a second, and shows it without animation. It stops when
 * @func returns FALSE, when the game ends, and on undo, redo, seek, load and stop. Input does not
 * stop it. */
typedef gboolean (*LatheClockFunc) (LatheMove *move, gpointer data);
void
lathe_session_start_clock (LatheSession *self, double rate, LatheClockFunc func, gpointer data);
gboolean lathe_session_is_ticking (LatheSession *self);

/* Lets time pass. Returns whether there is more to do. */
gboolean lathe_session_advance (LatheSession *self, double seconds);
LatheSessionState lathe_session_get_state (LatheSession *self);
/* Whether a move is being shown, or more are to come without further input. */
gboolean lathe_session_is_busy (LatheSession *self);

/* What to draw; NULL without a valid world. */
const LatheAnimation *lathe_session_get_animation (LatheSession *self);
/* Without animation each move is shown at once. A run keeps its pace. */
void lathe_session_set_animated (LatheSession *self, gboolean animated);
gboolean lathe_session_is_animated (LatheSession *self);
/* How long a signal takes to cross a cell; 0 for the pace of a beam. */
void lathe_session_set_signal_seconds (LatheSession *self, double seconds);
void lathe_session_set_overlap_func (LatheSession *self, LatheOverlapFunc overlaps);
/* Whose view is drawn: a seat, or LATHE_DESIGNER. It is seat 0 at first. */
void lathe_session_set_viewer (LatheSession *self, int viewer);

G_END_DECLS
