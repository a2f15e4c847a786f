/* What a position looks like, and the events that lead from one picture to the next. Drawing and
 * animation read nothing else. */

#pragma once

#include "core/lathe-flat.h"
#include "core/lathe-schema.h"

/* An authored object's id is its position in its room. Things that a game makes up (fruit, a
 * pipe that was built) take ids from here on. */
#define LATHE_FIRST_SPAWNED_ID 0x40000000
/* Sprites that move freely are placed in these fractions of a cell. */
#define LATHE_SUBCELLS 256

typedef struct
{
  int id;
  const LatheObjectType *type;  /* one that a game makes up need not be in its schema */
  const LatheValue *properties; /* the authored object, lent by the game; or NULL */
  LatheCell cell;
  LatheCell offset; /* from the middle of the cell, in LATHE_SUBCELLS */
  int facing;       /* a direction, or an angle if its rule set's header says so */
  int state;        /* as its rule set's header says: open, lit, height now, owner… */
} LatheSprite;

/* Start it zeroed. It may be drawn into again and again, and must not outlive its game. */
typedef struct
{
  int room;
  const LatheFlatLevel *level; /* that room as authored */
  char *terrain;               /* NULL unless the game changes or hides the level's own */
  LatheSprite *sprites;
  size_t n_sprites;
  size_t capacity;
} LathePicture;

typedef enum
{
  LATHE_EVENT_MOVED,    /* the sprite went from `from` to `to` in a straight line */
  LATHE_EVENT_JUMPED,   /* the same without crossing the cells between */
  LATHE_EVENT_TURNED,   /* its facing is now `value` */
  LATHE_EVENT_CHANGED,  /* its state is now `value` */
  LATHE_EVENT_FELL,     /* it is gone, for want of ground */
  LATHE_EVENT_CAUGHT,   /* it is gone: caught, trapped or struck */
  LATHE_EVENT_TAKEN,    /* it is gone: picked up or spent */
  LATHE_EVENT_APPEARED, /* a sprite of `type` is at `to`, in the state `value` */
  LATHE_EVENT_TERRAIN,  /* the cell `to` now shows the symbol `value` */
  LATHE_EVENT_SIGNAL,   /* a beam, signal or barrel passed from `from` to `to` */
  LATHE_EVENT_SCORED,   /* the seat `sprite` gained `value` points at `to` */
  LATHE_EVENT_ENTERED,  /* the room `value` was entered: draw the picture afresh */
  LATHE_EVENT_NOTED,    /* anything else: `value` and the rest are as its rule set's header says */
} LatheEventKind;

/* Events of one phase may be animated together; phases follow one another. */
typedef struct
{
  LatheEventKind kind;
  int phase;
  int sprite; /* an id, or -1 */
  LatheCell from;
  LatheCell to;
  int value;
  const LatheObjectType *type;
} LatheEvent;

/* The sink that `step` reports to. Start it zeroed; it grows as needed, so that a step without
 * one is the only kind that never allocates. */
typedef struct
{
  LatheEvent *items;
  size_t count;
  size_t capacity;
} LatheEvents;

void lathe_events_append (LatheEvents *self, LatheEvent event);
void lathe_events_clear (LatheEvents *self);

/* LATHE_EMIT (events, .kind = LATHE_EVENT_FELL, .sprite = id): free when @events is NULL. */
#define LATHE_EMIT(events, ...)                                                                    \
  ((events) != NULL ? lathe_events_append ((events), (LatheEvent){ __VA_ARGS__ }) : (void) 0)

/* Empties the picture, to show @room of @world. */
void lathe_picture_begin (LathePicture *self, const LatheFlatWorld *world, int room);
void lathe_picture_add (LathePicture *self, LatheSprite sprite);
/* A sprite for each authored object whose type the schema knows, where it was placed. */
void lathe_picture_add_objects (LathePicture *self, const LatheSchema *schema);
void lathe_picture_copy (LathePicture *self, const LathePicture *source);
void lathe_picture_clear (LathePicture *self);

/* The terrain as shown, row by row. */
const char *lathe_picture_get_terrain (const LathePicture *self);
void lathe_picture_set_terrain (LathePicture *self, LatheCell cell, char symbol);
LatheSprite *lathe_picture_find (const LathePicture *self, int id);

/* Returns false for an event that it cannot follow, such as ENTERED. */
bool lathe_picture_apply (LathePicture *self, const LatheEvent *event);
/* The order of sprites does not count. */
bool lathe_picture_equal (const LathePicture *a, const LathePicture *b);
