/* What every question about a level needs: searches that share one budget, and what a game can tell
 * about itself to spare them. */
#pragma once

#include "solve/lathe-solve.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_EDIT_UNFORESEEN,
  /* Every solution afterwards was one before, so the level cannot have got shorter. */
  LATHE_EDIT_RESTRICTS,
  /* More than that: the level is still valid, and plays as before, less the positions in which
   * something is on the edited cell. */
  LATHE_EDIT_BLOCKS,
  LATHE_EDIT_IDLE, /* it plays just as before */
} LatheEditKind;

/* A game's companion, which is optional: define `const LatheInsightHints lathe_insight_hints_ID`
 * and add ID to `insight_hints`. What it says is taken as proof. */
typedef struct _LatheInsightHints
{
  const char *rules;
  gboolean reversible; /* further moves can take back any move that does not win */
  /* @after differs from the game's @room in @cell, and perhaps where a unique object was. */
  LatheEditKind (*classify) (const LatheGame *game,
                             int room,
                             const LatheLevel *after,
                             LatheCell cell);
  /* Changes @object so that it is as much in the way as before, but no solution can use it. FALSE
   * if it cannot. */
  gboolean (*disable) (LatheValue **object);
  /* Whether the object is in use in this position, though the player may never have touched it. */
  gboolean (*is_at_work) (const LatheSprite *sprite);
  /* The untranslated name of a mechanic that @object has and its schema does not name, or NULL. */
  const char *(*name_mechanic) (const LatheValue *object);
} LatheInsightHints;

extern const LatheInsightHints *const lathe_insight_hints_registry[];

/* Never NULL. */
const LatheInsightHints *lathe_insight_hints_find (const LatheRuleSet *rules);

/* Whether the world is valid, and trying every move proves things about it. */
gboolean lathe_world_has_insight (const LatheWorld *world);

/* Solves within what is left on @meter, and within @max_states, and charges the meter. Never NULL:
 * on a meter that has stopped, or is cancelled, it is `unknown`. */
LatheVerdict *lathe_solve_metered (const LatheWorld *world,
                                   LatheSolveOptions options,
                                   guint64 max_states,
                                   LatheMeter *meter);

/* Starts @part on a @share of what is left on @meter, but no more than @max_states. */
void
lathe_meter_split (const LatheMeter *meter, double share, guint64 max_states, LatheMeter *part);
/* Charges @meter with what @part has used. */
gboolean lathe_meter_join (LatheMeter *meter, const LatheMeter *part);

/* Searches go in rounds of ever more states each, so that a hard one holds up no easy ones. */
#define LATHE_FIRST_ROUND 20000

/* 0 after the last. */
static inline guint64
lathe_round_get_next (guint64 max_states)
{
  return max_states < G_MAXINT32 ? max_states * 32 : 0;
}

/* Whether @text is a list of moves that wins, with none to spare. @length may be NULL. */
gboolean lathe_text_wins (const char *text, const LatheGame *game, guint *length);

G_END_DECLS
