/* What is wrong with a level, and where. */

#pragma once

#include "core/lathe-grid.h"

typedef struct
{
  int room;          /* in the flat world, or -1 */
  int object;        /* in that room, or -1 */
  LatheCell cell;    /* or LATHE_NO_CELL */
  const char *table; /* or NULL; with one, `object` is the row */
} LathePlace;

#define LATHE_IN_WORLD ((LathePlace){ -1, -1, { -1, -1 } })
#define LATHE_IN_ROOM(room) ((LathePlace){ (room), -1, { -1, -1 } })
#define LATHE_AT_CELL(room, cell) ((LathePlace){ (room), -1, (cell) })
#define LATHE_AT_OBJECT(room, object, cell) ((LathePlace){ (room), (int) (object), (cell) })

typedef struct
{
  LathePlace place;
  const char *message;   /* static and untranslated; the place is not part of it */
  LatheValue *arguments; /* an array of texts */
} LatheProblem;

/* Start it zeroed. Only the first LATHE_MAX_PROBLEMS are kept. */
typedef struct
{
  LatheProblem *items;
  size_t count;
  size_t capacity;
} LatheProblems;

#define LATHE_MAX_PROBLEMS 200

/* @message is marked with N_(), and may hold %s and %d. */
void lathe_problems_add (LatheProblems *self, LathePlace place, const char *message, ...)
  __attribute__ ((format (printf, 3, 4)));
/* For a message that is already written out and translated. */
void lathe_problems_add_text (LatheProblems *self, LathePlace place, const char *text);
void lathe_problems_clear (LatheProblems *self);

/* Fills in the problem's arguments. @translation, or NULL for the message itself, may reorder
 * them with %2$s. Release the result with free (). */
char *lathe_problem_format (const LatheProblem *self, const char *translation);
