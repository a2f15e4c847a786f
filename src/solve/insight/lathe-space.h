/* The graph of a level's positions, as far as a budget lets it be explored. Positions are numbered
 * nearest first, from the start, which is 0. Won ones are among them; lost ones are not. */
#pragma once

#include "document/lathe-world.h"
#include "solve/lathe-state-table.h"

G_BEGIN_DECLS

#define LATHE_MAX_SOLUTIONS (G_GUINT64_CONSTANT (1) << 53)

/* In rising order: a position has the best fate among those that it leads to. */
typedef enum
{
  LATHE_FATE_DEAD, /* proved: it can no longer be won */
  LATHE_FATE_UNSETTLED,
  LATHE_FATE_ALIVE,
} LatheFate;

typedef struct
{
  guint32 to;
  LatheMove move;
} LatheEdge;

typedef struct
{
  guint64 ways; /* the shortest lists of moves that lead here */
  guint32 depth;
  guint32 parent;
  LatheMove move; /* from the parent */
  guint32 first_edge;
  guint32 end_edge;
  guint8 won;

  /* After lathe_space_settle (). Positions that can reach each other share a group, and a move
   * never leads to a higher one. */
  guint8 fate;
  guint32 group;

  /*< private >*/
  guint32 order;
  guint32 low;
  guint32 caller;
  guint32 below;
  guint32 cursor;
} LathePosition;

typedef struct
{
  const LatheGame *game;
  guint32 n_expanded; /* the moves of the positions below this are known */
  guint32 first_win;  /* or LATHE_NO_STATE */
  guint32 n_groups;
  LatheStateTable table;
  LatheBlock edges;
  guint32 n_edges;
} LatheSpace;

/* @game is lent. */
LatheSpace *lathe_space_new (const LatheGame *game);
void lathe_space_free (LatheSpace *self);

/* Goes on until all is explored or the meter stops; with @until_won, only until every shortest
 * solution is known. Call it once. */
void lathe_space_explore (LatheSpace *self, gboolean until_won, LatheMeter *meter);

/* Whether the position @depth moves from the start may lie on a shortest solution. */
typedef LatheFate (*LatheSieve) (const void *state,
                                 guint depth,
                                 gconstpointer data,
                                 LatheMeter *meter);

/* The same until won, but no moves are made from a position that @sieve calls dead, and it ends at
 * one that is unsettled. Such a space tells of shortest solutions, and of nothing else. */
void lathe_space_explore_sifted (LatheSpace *self,
                                 LatheSieve sieve,
                                 gconstpointer data,
                                 LatheMeter *meter);

/* Works out groups and fates. FALSE if it was cancelled. */
gboolean lathe_space_settle (LatheSpace *self, GCancellable *cancellable);

static inline guint32
lathe_space_count (const LatheSpace *self)
{
  return self->table.n_states;
}

static inline gboolean
lathe_space_is_complete (const LatheSpace *self)
{
  return self->n_expanded > 0 && self->n_expanded == lathe_space_count (self);
}

static inline LathePosition *
lathe_space_get (const LatheSpace *self, guint32 position)
{
  return lathe_state_table_get_payload (&self->table, position);
}

/* A position's moves run from the first of these up to the second. */
static inline const LatheEdge *
lathe_space_get_edges (const LatheSpace *self, guint32 position)
{
  return (const LatheEdge *) self->edges.data + lathe_space_get (self, position)->first_edge;
}

static inline const LatheEdge *
lathe_space_get_end (const LatheSpace *self, guint32 position)
{
  return (const LatheEdge *) self->edges.data + lathe_space_get (self, position)->end_edge;
}

void lathe_space_unpack (const LatheSpace *self, guint32 position, void *state);
/* Appends a shortest way to @position. */
void lathe_space_trace (const LatheSpace *self, guint32 position, LatheMoves *moves);
char *lathe_space_dup_moves (const LatheSpace *self, guint32 position);

/* How many shortest solutions there are; FALSE if that is not settled. */
gboolean lathe_space_count_shortest (const LatheSpace *self, guint64 *count);
/* A shortest solution other than @known, or NULL if none was seen. */
char *lathe_space_dup_other_shortest (const LatheSpace *self, const char *known);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheSpace, lathe_space_free)

G_END_DECLS
