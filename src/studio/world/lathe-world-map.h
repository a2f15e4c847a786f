/* A map of the rooms of a world. It shows them all if they fit, and else those around the current
 * one; dragging pans it.
 *
 * Signal "room-activated" (guint position): in the editor, a room was chosen by click or by key. */

#pragma once

#include <gtk/gtk.h>

#include "document/lathe-project.h"

G_BEGIN_DECLS

#define LATHE_TYPE_WORLD_MAP (lathe_world_map_get_type ())
G_DECLARE_FINAL_TYPE (LatheWorldMap, lathe_world_map, LATHE, WORLD_MAP, GtkDrawingArea)

typedef enum
{
  LATHE_ROOM_HIDDEN,
  LATHE_ROOM_UNEXPLORED,
  LATHE_ROOM_VISITED,
  LATHE_ROOM_SOLVED,
} LatheRoomMarks;

/* @room is numbered as in the world. */
typedef LatheRoomMarks (*LatheRoomMarksFunc) (guint room, gpointer data);

LatheWorldMap *lathe_world_map_new (void);
LatheWorldMap *lathe_world_map_new_for_play (LatheRoomMarksFunc mark, gpointer data);

/* Shows the world of the level at @position, with that room as the current one. */
void lathe_world_map_show (LatheWorldMap *self, const LatheProject *project, guint position);
guint lathe_world_map_count_rooms (LatheWorldMap *self);

G_END_DECLS
