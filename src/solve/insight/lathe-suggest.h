/* Small edits that bring a level nearer to what the designer wishes. */
#pragma once

#include "solve/insight/lathe-trials.h"

G_BEGIN_DECLS

#define LATHE_MAX_SUGGESTIONS 4

typedef enum
{
  LATHE_WISH_HARDER,
  LATHE_WISH_EASIER,
  LATHE_WISH_SOLVABLE,
  LATHE_WISH_NO_SHORTCUT,
} LatheWish;

typedef struct
{
  LatheLevel *level;
  char *description;  /* translated; a line for each edit */
  LatheCell cells[4]; /* where each edit is made, then where each leads; or LATHE_NO_CELL */
  LatheTrial trial;   /* proved */
  int merit;
} LatheSuggestion;

/* Of LatheSuggestion, the best first. It tries single edits outside pinned cells, and pairs if none
 * will do, or each leaves another shortcut. @shortcut, for LATHE_WISH_NO_SHORTCUT, are moves that
 * must stop winning while the world's intended solution still does. */
GArray *
lathe_suggest (LatheTrials *trials, LatheWish wish, const char *shortcut, LatheMeter *meter);

/* What @suggestion does to the intended solution, and how many design checks it is proved to fail:
 * translated lines, or NULL if there is nothing to say. */
char *
lathe_suggestion_review (const LatheSuggestion *suggestion, LatheTrials *trials, LatheMeter *meter);

G_END_DECLS
