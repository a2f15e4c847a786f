/* Flat levels: plain data with nothing of the editor in it, from which games are compiled. */

#pragma once

#include "core/lathe-grid.h"

typedef struct
{
  char *id;
  int width;
  int height;
  char *terrain;    /* width * height symbols, row by row */
  uint8_t *heights; /* as many numbers from 1 to 9, or NULL if all are 1 */
  /* An array, in the order of acting; each has "type", "x", "y" and its properties. A designer's
   * own type is replaced by the one it behaves as, with its name kept as "x-type"; scenery keeps
   * its "x-" type, which no schema knows, and is skipped. */
  LatheValue *objects;
  LatheValue *settings; /* an object, or NULL */
} LatheFlatLevel;

/* A level with the rooms linked to it, in file order, and the project's tables. */
typedef struct
{
  char *rules;
  LatheFlatLevel *rooms;
  size_t n_rooms;
  LatheValue *tables; /* or NULL */
} LatheFlatWorld;

/* Its rooms start zeroed. It owns their members, which come from lathe_alloc (). */
LatheFlatWorld *lathe_flat_world_new (const char *rules, size_t n_rooms);
LatheFlatWorld *lathe_flat_world_copy (const LatheFlatWorld *self);
void lathe_flat_world_free (LatheFlatWorld *self);
/* The room with this id, or -1. */
int lathe_flat_world_find_room (const LatheFlatWorld *self, const char *id);

/* Gives a zeroed room its id and terrain, and no objects. */
void lathe_flat_level_init (LatheFlatLevel *self, const char *id, int width, int height, char fill);
void lathe_flat_level_copy (LatheFlatLevel *self, const LatheFlatLevel *source);
void lathe_flat_level_clear (LatheFlatLevel *self);

static inline bool
lathe_flat_level_contains (const LatheFlatLevel *self, LatheCell cell)
{
  return lathe_rect_contains (LATHE_RECT (0, 0, self->width, self->height), cell);
}

static inline size_t
lathe_flat_level_index (const LatheFlatLevel *self, LatheCell cell)
{
  return (size_t) cell.y * (size_t) self->width + (size_t) cell.x;
}

/* Objects, here and in the document. */
LatheValue *lathe_object_new (const char *type, LatheCell cell);
/* "" if it has none. */
const char *lathe_object_get_type_id (const LatheValue *object);
/* LATHE_NO_CELL if it has none. */
LatheCell lathe_object_get_cell (const LatheValue *object);
void lathe_object_set_cell (LatheValue **object, LatheCell cell);
/* Whether a type is a designer's own: it begins with "x-". */
bool lathe_object_type_is_custom (const char *type);
