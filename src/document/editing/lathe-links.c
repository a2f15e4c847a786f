/* What ties a level's objects together. */

#include "document/editing/lathe-links.h"

#include "document/editing/lathe-route.h"

/* A larger channel is shown as a chain, and not by every pair. */
#define MOST_PAIRED 12

typedef struct
{
  LatheCell cell;
  const LatheObjectType *type;
} Member;

static void
clear_link (gpointer data)
{
  LatheLink *link = data;

  g_free (link->name);
  g_array_unref (link->cells);
}

static GArray *
new_links (void)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (LatheLink));

  g_array_set_clear_func (links, clear_link);
  return links;
}

static void
add_link (GArray *links,
          LatheLinkKind kind,
          const char *name,
          const LatheCell *cells,
          guint n_cells)
{
  LatheLink link = { kind, g_strdup (name), g_array_new (FALSE, FALSE, sizeof (LatheCell)) };

  g_array_append_vals (link.cells, cells, n_cells);
  for (guint i = 0; i < n_cells; i++)
    link.bounds = lathe_rect_union (link.bounds, LATHE_RECT (cells[i].x, cells[i].y, 1, 1));
  g_array_append_val (links, link);
}

/* Where types differ, as plates and locks do, only those that differ are joined. */
static void
link_channel (gpointer key, gpointer value, gpointer links)
{
  const GArray *channel = value;
  const Member *members = (const Member *) channel->data;
  const char *name = strchr (key, ' ') + 1;
  guint n_before = ((GArray *) links)->len;

  for (guint a = 0; channel->len <= MOST_PAIRED && a < channel->len; a++)
    for (guint b = a + 1; b < channel->len; b++)
      if (members[a].type != members[b].type)
        add_link (links, LATHE_LINK_CHANNEL, name,
                  (LatheCell[]){ members[a].cell, members[b].cell }, 2);

  if (((GArray *) links)->len == n_before)
    for (guint i = 1; i < channel->len; i++)
      add_link (links, LATHE_LINK_CHANNEL, name,
                (LatheCell[]){ members[i - 1].cell, members[i].cell }, 2);
}

static void
join_channel (GHashTable *channels,
              const LatheValue *object,
              const LatheProject *project,
              const LatheSchema *schema)
{
  const LatheProperty *property =
    lathe_object_find_property (object, project, schema, LATHE_PROPERTY_CHANNEL);
  g_autoptr (LatheValue) name = NULL;
  g_autofree char *key = NULL;
  Member member;

  if (property == NULL)
    return;

  name = lathe_object_dup_property (object, project, property);
  key = g_strdup_printf ("%s %s", property->links != NULL ? property->links : "",
                         lathe_value_as_text (name, ""));
  member =
    (Member){ lathe_object_get_cell (object), lathe_object_find_type (object, project, schema) };
  if (!g_hash_table_contains (channels, key))
    g_hash_table_insert (channels, g_strdup (key), g_array_new (FALSE, FALSE, sizeof (Member)));
  g_array_append_val (g_hash_table_lookup (channels, key), member);
}

/* The id of the level whose cell an object names, or NULL. */
static char *
dup_target (const LatheLevel *level,
            const LatheValue *object,
            const LatheProject *project,
            LatheCell *cell)
{
  const LatheProperty *room = lathe_object_find_property (
    object, project, lathe_level_get_schema (level), LATHE_PROPERTY_LEVEL);
  const LatheProperty *place = lathe_object_find_property (
    object, project, lathe_level_get_schema (level), LATHE_PROPERTY_CELL);
  g_autoptr (LatheValue) id =
    room != NULL ? lathe_object_dup_property (object, project, room) : NULL;
  g_autoptr (LatheValue) value =
    place != NULL ? lathe_object_dup_property (object, project, place) : NULL;

  return lathe_cell_from_value (value, cell)
           ? g_strdup (lathe_value_as_text (id, lathe_level_get_id (level)))
           : NULL;
}

GArray *
lathe_level_list_links (const LatheLevel *self, const LatheProject *project)
{
  const LatheSchema *schema = lathe_level_get_schema (self);
  const LatheValue *objects = lathe_level_get_objects (self);
  g_autoptr (GHashTable) channels =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  GArray *links = new_links ();

  for (guint i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheValue *object = lathe_value_at (objects, i);
      LatheCell ends[2] = { lathe_object_get_cell (object) };
      g_autoptr (GArray) route = lathe_object_list_route (object, project, schema);
      g_autofree char *target = dup_target (self, object, project, &ends[1]);
      int room = target != NULL ? lathe_project_find_level (project, target) : -1;

      join_channel (channels, object, project, schema);
      if (route != NULL)
        add_link (links, LATHE_LINK_ROUTE, NULL, (LatheCell *) route->data, route->len);
      if (g_strcmp0 (target, lathe_level_get_id (self)) == 0)
        add_link (links, LATHE_LINK_CELL, NULL, ends, 2);
      else if (room >= 0)
        add_link (links, LATHE_LINK_ROOM,
                  lathe_level_get_title (lathe_project_get_level (project, room)), ends, 1);
    }

  g_hash_table_foreach (channels, link_channel, links);
  return links;
}

GArray *
lathe_project_list_arrivals (const LatheProject *self, guint index)
{
  const LatheLevel *level = lathe_project_get_level (self, index);
  g_autoptr (GArray) rooms = lathe_project_list_rooms (self, index);
  GArray *links = new_links ();

  for (guint i = 0; i < rooms->len; i++)
    {
      const LatheLevel *room = lathe_project_get_level (self, g_array_index (rooms, guint, i));
      const LatheValue *objects = lathe_level_get_objects (room);

      for (guint object = 0; room != level && object < lathe_value_count (objects); object++)
        {
          LatheCell cell;
          g_autofree char *target =
            dup_target (room, lathe_value_at (objects, object), self, &cell);

          if (g_strcmp0 (target, lathe_level_get_id (level)) == 0)
            add_link (links, LATHE_LINK_ARRIVAL, lathe_level_get_title (room), &cell, 1);
        }
    }
  return links;
}
