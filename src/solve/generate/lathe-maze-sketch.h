/* A maze that a generator is changing at random, and the mechanics that it may draw on. */

#pragma once

#include "core/lathe-random.h"
#include "document/editing/lathe-region.h"
#include "document/lathe-project.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_MECHANIC_CRATES,
  LATHE_MECHANIC_TEMPO,
  LATHE_MECHANIC_LIFTS,
  LATHE_MECHANIC_ICE,
  LATHE_MECHANIC_ONE_WAYS,
  LATHE_MECHANIC_CRUMBLE,
  LATHE_MECHANIC_KEYS,
  LATHE_MECHANIC_LOCKS,
  LATHE_MECHANIC_PORTALS,
  LATHE_MECHANIC_PLATFORMS,
  LATHE_MECHANIC_MOVERS,
  LATHE_MECHANIC_CHASERS,
  LATHE_MECHANIC_TRAPS,
  LATHE_MECHANIC_BEAM,
  LATHE_N_MECHANICS,
} LatheMechanic;

#define LATHE_EACH_MECHANIC(mechanic, set)                                                         \
  for (LatheMechanic mechanic = 0; mechanic < LATHE_N_MECHANICS; mechanic++)                       \
    if ((set) >> mechanic & 1)

/* Everything is lent. */
typedef struct
{
  LatheLevel *level;
  const GArray *canvas; /* the LatheCells that may change; never empty */
  guint mechanics;      /* a bit for each */
  LatheRandom *dice;
} LatheSketch;

/* lathe-maze-sketch.c */

/* The cells that are neither pinned nor part of the outer wall. */
GArray *lathe_sketch_list_canvas (const LatheLevel *level);
gboolean lathe_sketch_may_change (const LatheSketch *self, LatheCell cell);
/* The position of the first object on @cell, or -1. */
int lathe_sketch_find_object (const LatheSketch *self, LatheCell cell);
/* Whether it may change and has no object. */
gboolean lathe_sketch_is_bare (const LatheSketch *self, LatheCell cell);
/* Bare floor, if a few tries find any; else LATHE_NO_CELL. */
LatheCell lathe_sketch_pick_floor (const LatheSketch *self);
/* These do nothing to a cell that is not bare. @key, if given, gets @text. */
void lathe_sketch_paint (LatheSketch *self, LatheCell cell, char symbol);
gboolean lathe_sketch_put (LatheSketch *self,
                           const char *type,
                           LatheCell cell,
                           const char *key,
                           const char *text);
/* The object that was put last, to give it further properties. */
LatheValue **lathe_sketch_edit_last (LatheSketch *self);
/* With whatever makes no sense without it. */
void lathe_sketch_remove (LatheSketch *self, guint object);

/* Draws walls, the player, an exit and something of each mechanic in an empty room. */
void lathe_sketch_furnish (LatheSketch *self);
/* One small change. The level may then be invalid. */
void lathe_sketch_mutate (LatheSketch *self);
/* Removes the cell's object, or fills it in if it is a dead end, or makes it plain floor. */
void lathe_sketch_simplify (LatheSketch *self, LatheCell cell);
/* Walls up whatever walls cut off from every object. */
void lathe_sketch_fill_pockets (LatheSketch *self);

/* lathe-maze-mechanics.c */

void lathe_sketch_add_mechanic (LatheSketch *self, LatheMechanic mechanic);
/* The set, with those that its members need. */
guint lathe_mechanics_complete (guint mechanics);
/* The level's settings for them. */
LatheValue *lathe_mechanics_new_settings (guint mechanics);
/* The mechanic that an object belongs to, or LATHE_N_MECHANICS. */
LatheMechanic lathe_mechanic_of_object (const LatheValue *object);

/* The level with the mechanic's objects deleted and its terrain turned into @symbol, and NULL if it
 * has none. As floor, this asks whether the mechanic hinders; as wall, whether it is ever used. */
LatheLevel *lathe_level_new_without (const LatheLevel *level, LatheMechanic mechanic, char symbol);
/* Whether it is ground or stands in the way, so that it might merely pass for a wall. */
gboolean lathe_mechanic_may_pass_for_wall (LatheMechanic mechanic);

G_END_DECLS
