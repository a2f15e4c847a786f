/* What is special to playing one game: its input, its overlays and its own widgets. In the
 * meson.build of its folder:
 *
 *   play_companions += 'oil'   # and in C: const LathePlayCompanion lathe_play_companion_oil = { …
 * };
 *
 * A game without a companion is played from a menu of its legal moves.
 *
 * Bots answer the session's `state-changed` with lathe_session_move (). Real time is
 * lathe_session_start_clock (), whose function reads the keys that are held. */

#pragma once

#include "studio/play/lathe-play-pane.h"

G_BEGIN_DECLS

/* Where the pointer is: a cell, or LATHE_NO_CELL outside the level, and a place in the board. */
typedef struct
{
  LatheCell cell;
  double x;
  double y;
} LathePlayPoint;

typedef struct _LathePlayCompanion
{
  const char *rules_id;
  const char *instructions; /* marked with N_ (); one line on how to play */

  /* It is attached once a valid level of its rules is in the session, and stays while levels of
   * the same rules follow: there is always a game. `attach` returns the others' @data. `detach`
   * comes before its widgets are removed; it frees @data and disconnects what it connected. */
  gpointer (*attach) (LathePlayPane *pane);
  void (*detach) (gpointer data);

  /* All that follow may be NULL. */

  /* The game, the position, the programmed list or an option changed. */
  void (*changed) (gpointer data);

  /* Keys come while the board has the focus, before the pane's own (Z, Y, R, H, P, Escape).
   * `focus_lost` stands for the release of every key. */
  gboolean (*key_pressed) (gpointer data, guint keyval, GdkModifierType modifiers);
  void (*key_released) (gpointer data, guint keyval);
  void (*focus_lost) (gpointer data);

  /* A press of the main button or a finger ends in a tap, a long press or a swipe, and then in
   * `released`. A swipe comes as soon as it is long enough; its direction is LATHE_UP… on the
   * screen. The secondary button counts as a long press. Without `swiped`, dragging pans. */
  void (*hovered) (gpointer data, LathePlayPoint point);
  void (*pressed) (gpointer data, LathePlayPoint point);
  void (*tapped) (gpointer data, LathePlayPoint point);
  void (*long_pressed) (gpointer data, LathePlayPoint point);
  void (*swiped) (gpointer data, LathePlayPoint from, int direction);
  void (*released) (gpointer data);

  /* Draws over the game, as an overlay of the board. */
  LatheOverlayFunc draw;
  /* Without it, the phases of a move are shown one after the other. */
  LatheOverlapFunc overlaps;

  /* A move in words, for a hint or a menu. Without it, the move's notation is shown. */
  char *(*describe_move) (const LatheGame *game, LatheMove move);
} LathePlayCompanion;

extern const LathePlayCompanion *const lathe_play_companion_registry[];

/* The direction of an arrow key, of the keypad or of W, A, S and D; or -1. */
int lathe_play_direction_from_key (guint keyval);

G_END_DECLS
