/* What the two files of LatheSession share. */

#pragma once

#include "studio/play/lathe-session.h"

G_BEGIN_DECLS

struct _LatheSession
{
  GObject parent_instance;

  LatheWorld *world;
  const LatheGame *game;
  LathePlaythrough *playthrough;
  LatheEvents events;
  size_t events_turn; /* the turn that they led to, or 0 if they are of no use */

  /* How the game began. */
  void *first_position;
  gboolean reseeded;
  uint64_t seed;
  char *placed_room; /* the id of the room where the avatar was put, or NULL */
  LatheCell placed_cell;

  /* The timeline as text, from the first of a series of edits until the player goes on. */
  char *kept_moves;
  size_t kept_turn;

  LatheSessionState state;
  GArray *queue; /* of Input */
  LatheMoves run;
  size_t run_next;
  LathePace pace;
  double pause;

  LatheClockFunc clock;
  gpointer clock_data;
  double tick_seconds;
  double clock_debt;

  LatheAnimation animation;
  LatheOverlapFunc overlaps;
  gboolean animated;
  int viewer;
};

/* Forgets the queue and the run, and stops the clock. */
void lathe_session_drop_input (LatheSession *self);
/* Shows a position that no move led to, and tells the views. */
void lathe_session_show_jump (LatheSession *self, gboolean other_game);

G_END_DECLS
