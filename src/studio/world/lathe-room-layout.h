/* Lays the rooms of a world out on a grid of slots, each on the side that its passage leaves by. */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

typedef struct
{
  guint position; /* in the project */
  LatheCell slot;
} LatheRoom;

typedef struct
{
  guint from;
  guint to;
  int side; /* the direction in which it leaves */
} LatheRoomLink;

typedef struct
{
  GArray *rooms; /* of LatheRoom, numbered as in the world */
  GArray *links; /* of LatheRoomLink */
} LatheRoomLayout;

/* Of the world that the level at @index is a room of, valid or not. It reads no cells. */
LatheRoomLayout *lathe_room_layout_new (const LatheProject *project, guint index);
void lathe_room_layout_free (LatheRoomLayout *self);

static inline LatheRoom *
lathe_room_layout_get (const LatheRoomLayout *self, guint room)
{
  return &g_array_index (self->rooms, LatheRoom, room);
}

/* The room at this position in the project, or -1. */
int lathe_room_layout_find (const LatheRoomLayout *self, int position);
/* The nearest room that lies in a direction from @room, or -1. */
int lathe_room_layout_find_beside (const LatheRoomLayout *self, guint room, int direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheRoomLayout, lathe_room_layout_free)

G_END_DECLS
