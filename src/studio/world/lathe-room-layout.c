/* Places rooms breadth first along their links. A room whose slot is taken gets one nearby. */

#include "studio/world/lathe-room-layout.h"

#include "document/editing/lathe-objects.h"

#include <math.h>

#include "document/lathe-custom-types.h"

static int
compare_position (gconstpointer position, gconstpointer room)
{
  return *(const int *) position - (int) ((const LatheRoom *) room)->position;
}

int
lathe_room_layout_find (const LatheRoomLayout *self, int position)
{
  const LatheRoom *room =
    bsearch (&position, self->rooms->data, self->rooms->len, sizeof (LatheRoom), compare_position);

  return room != NULL ? (int) (room - lathe_room_layout_get (self, 0)) : -1;
}

/* The nearest edge. */
static int
find_side (const LatheLevel *level, LatheCell cell)
{
  double across = (cell.x + 0.5) / lathe_level_get_width (level) - 0.5;
  double along = (cell.y + 0.5) / lathe_level_get_height (level) - 0.5;

  if (fabs (across) >= fabs (along))
    return across < 0 ? LATHE_LEFT : LATHE_RIGHT;
  return along < 0 ? LATHE_UP : LATHE_DOWN;
}

static void
add_links (LatheRoomLayout *self, const LatheProject *project, guint room)
{
  const LatheLevel *level =
    lathe_project_get_level (project, lathe_room_layout_get (self, room)->position);
  const LatheRuleSet *rules = lathe_level_get_rules (level);
  const LatheValue *objects = lathe_level_get_objects (level);

  for (size_t i = 0; rules != NULL && i < lathe_value_count (objects); i++)
    {
      g_autoptr (LatheValue) object =
        lathe_project_resolve_object (project, lathe_value_at (objects, i));
      const LatheObjectType *type =
        lathe_schema_find_object_type (rules->schema, lathe_object_get_type_id (object));
      /* A link with no cell to arrive at, such as a campaign's gate, tells of order, not place. */
      gboolean is_spatial = lathe_object_find_property (lathe_value_at (objects, i), project,
                                                        rules->schema, LATHE_PROPERTY_CELL)
                            != NULL;

      LATHE_EACH (property, type != NULL ? type->properties : NULL)
        {
          const char *id = property->kind == LATHE_PROPERTY_LEVEL
                             ? lathe_value_get_text (object, property->id, NULL)
                             : NULL;
          int to =
            id != NULL ? lathe_room_layout_find (self, lathe_project_find_level (project, id)) : -1;
          LatheRoomLink link = { room, to,
                                 is_spatial ? find_side (level, lathe_object_get_cell (object))
                                            : LATHE_DOWN };

          if (to >= 0 && link.to != room)
            g_array_append_val (self->links, link);
        }
    }
}

static gboolean
claim (GHashTable *taken, LatheCell slot)
{
  gint64 key = (gint64) slot.y * (4 * LATHE_MAX_LEVELS) + slot.x;

  return !g_hash_table_contains (taken, &key)
         && g_hash_table_add (taken, g_memdup2 (&key, sizeof key));
}

/* Fans out ahead of @from, so that the room still lies on that side. *@reach is how far earlier
 * rooms had to go from there, which spares a hub with many passages from searching again. */
static LatheCell
claim_slot (GHashTable *taken, LatheCell from, int side, int *reach)
{
  LatheCell ahead = lathe_grid_neighbour (LATHE_GRID_SQUARE, LATHE_CELL (0, 0), side);

  for (;; (*reach)++)
    for (int i = 0; i <= 2 * (*reach + 1); i++)
      {
        int aside = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
        LatheCell slot = { from.x + ahead.x * (*reach + 1) + abs (ahead.y) * aside,
                           from.y + ahead.y * (*reach + 1) + abs (ahead.x) * aside };

        if (claim (taken, slot))
          return slot;
      }
}

/* For each room, its links in both directions, as seen from it. */
static GPtrArray *
list_neighbours (const LatheRoomLayout *self)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint room = 0; room < self->rooms->len; room++)
    g_ptr_array_add (lists, g_array_new (FALSE, FALSE, sizeof (LatheRoomLink)));
  for (guint i = 0; i < self->links->len; i++)
    {
      LatheRoomLink link = g_array_index (self->links, LatheRoomLink, i);
      LatheRoomLink back = { link.to, link.from,
                             lathe_grid_opposite (LATHE_GRID_SQUARE, link.side) };

      g_array_append_val (g_ptr_array_index (lists, link.from), link);
      g_array_append_val (g_ptr_array_index (lists, link.to), back);
    }
  return lists;
}

static void
place_rooms (LatheRoomLayout *self)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GPtrArray) neighbours = list_neighbours (self);
  g_autofree gboolean *placed = g_new0 (gboolean, self->rooms->len);
  g_autofree guint *queue = g_new (guint, self->rooms->len);
  guint n_placed = 0;
  int stray_reach = 0;

  for (guint next = 0, first = 0; next < self->rooms->len; next++)
    {
      int reaches[4] = { 0 };
      const GArray *links;

      if (next == n_placed)
        {
          while (placed[first])
            first++;
          lathe_room_layout_get (self, first)->slot =
            claim_slot (taken, LATHE_CELL (-1, 0), LATHE_RIGHT, &stray_reach);
          placed[first] = TRUE;
          queue[n_placed++] = first;
        }

      links = g_ptr_array_index (neighbours, queue[next]);
      for (guint i = 0; i < links->len; i++)
        {
          const LatheRoomLink *link = &g_array_index (links, LatheRoomLink, i);

          if (placed[link->to])
            continue;
          lathe_room_layout_get (self, link->to)->slot =
            claim_slot (taken, lathe_room_layout_get (self, link->from)->slot, link->side,
                        &reaches[link->side]);
          placed[link->to] = TRUE;
          queue[n_placed++] = link->to;
        }
    }
}

LatheRoomLayout *
lathe_room_layout_new (const LatheProject *project, guint index)
{
  g_autoptr (GArray) positions = lathe_project_list_rooms (project, index);
  LatheRoomLayout *self = g_new (LatheRoomLayout, 1);

  self->rooms = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (LatheRoom)), positions->len);
  self->links = g_array_new (FALSE, FALSE, sizeof (LatheRoomLink));
  for (guint room = 0; room < positions->len; room++)
    lathe_room_layout_get (self, room)->position = g_array_index (positions, guint, room);
  for (guint room = 0; room < positions->len; room++)
    add_links (self, project, room);
  place_rooms (self);
  return self;
}

void
lathe_room_layout_free (LatheRoomLayout *self)
{
  g_array_unref (self->rooms);
  g_array_unref (self->links);
  g_free (self);
}

int
lathe_room_layout_find_beside (const LatheRoomLayout *self, guint room, int direction)
{
  LatheCell ahead = lathe_grid_neighbour (LATHE_GRID_SQUARE, LATHE_CELL (0, 0), direction);
  LatheCell from = lathe_room_layout_get (self, room)->slot;
  int best = -1;
  int least = G_MAXINT;

  for (guint other = 0; other < self->rooms->len; other++)
    {
      LatheCell slot = lathe_room_layout_get (self, other)->slot;
      int forward = (slot.x - from.x) * ahead.x + (slot.y - from.y) * ahead.y;
      int aside = abs ((slot.x - from.x) * ahead.y + (slot.y - from.y) * ahead.x);

      if (forward > 0 && forward + 2 * aside < least)
        {
          least = forward + 2 * aside;
          best = (int) other;
        }
    }
  return best;
}
