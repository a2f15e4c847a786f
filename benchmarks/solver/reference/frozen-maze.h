/* The maze rule set and its kinds of object. */

#pragma once

#include "core/lathe-rule-set.h"

extern const LatheRuleSet frozen_rule_set_maze;
extern const LatheSchema lathe_maze_schema;

/* A move is a direction, or this. */
#define LATHE_MAZE_WAIT 4

/* In the order of the schema's object types. */
typedef enum
{
  LATHE_MAZE_PLAYER,
  LATHE_MAZE_CRATE,
  LATHE_MAZE_CHASER,
  LATHE_MAZE_MOVER,
  LATHE_MAZE_PLATFORM,
  LATHE_MAZE_EXIT,
  LATHE_MAZE_TARGET,
  LATHE_MAZE_PASSAGE,
  LATHE_MAZE_TEMPO,
  LATHE_MAZE_CRUMBLE,
  LATHE_MAZE_PORTAL,
  LATHE_MAZE_KEY,
  LATHE_MAZE_DOOR,
  LATHE_MAZE_PLATE,
  LATHE_MAZE_LOCK,
  LATHE_MAZE_TRAP,
  LATHE_MAZE_AMP,
  LATHE_MAZE_RESONATOR,
  LATHE_MAZE_N_KINDS,
} LatheMazeKind;

/* @type is one of the schema's, as a sprite's always is. */
static inline LatheMazeKind
frozen_maze_get_kind (const LatheObjectType *type)
{
  return (LatheMazeKind) (type - lathe_maze_schema.object_types);
}

/* Appends a route's whole round, as bytes that are directions. */
void frozen_maze_expand_route (const char *route, LatheBuffer *directions);
