/* The links between a project's levels: finding worlds, and keeping links whole on a rename. */

#include "document/lathe-custom-types.h"
#include "document/lathe-project-private.h"

/* The rooms of a world form a ring through `next`; a level with no link is not in the table. */
struct _LatheLinks
{
  GHashTable *rooms; /* position → Room */
};

typedef struct _Room Room;
struct _Room
{
  guint position;
  Room *leader;
  Room *next;
};

/* The property of @object that names a level, or NULL. */
static const LatheProperty *
find_link (const LatheProject *project, const LatheLevel *level, const LatheValue *object)
{
  const LatheRuleSet *rules = lathe_level_get_rules (level);
  const LatheObjectType *type = NULL;

  if (rules != NULL)
    type = lathe_project_resolve_type (project, rules->schema, lathe_object_get_type_id (object));
  return type != NULL ? lathe_properties_find_kind (type->properties, LATHE_PROPERTY_LEVEL) : NULL;
}

static Room *
find_leader (LatheLinks *self, guint position)
{
  Room *room = g_hash_table_lookup (self->rooms, GUINT_TO_POINTER (position));

  if (room == NULL)
    {
      room = g_new (Room, 1);
      *room = (Room){ position, room, room };
      g_hash_table_insert (self->rooms, GUINT_TO_POINTER (position), room);
    }
  for (; room->leader != room; room = room->leader)
    room->leader = room->leader->leader;
  return room;
}

static void
join (LatheLinks *self, guint a, guint b)
{
  Room *first = find_leader (self, a);
  Room *second = find_leader (self, b);
  Room *after_first = first->next;

  if (first == second)
    return;
  second->leader = first;
  first->next = second->next;
  second->next = after_first;
}

static void
join_targets (LatheLinks *self, const LatheProject *project, guint index)
{
  const LatheLevel *level = lathe_project_get_level (project, index);
  const LatheValue *objects = lathe_level_get_objects (level);

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheProperty *link = find_link (project, level, lathe_value_at (objects, i));
      g_autoptr (LatheValue) object = NULL;
      const LatheLevel *other;
      int target;

      if (link == NULL)
        continue;
      object = lathe_project_resolve_object (project, lathe_value_at (objects, i));
      target = lathe_project_find_level (project, lathe_value_get_text (object, link->id, NULL));
      if (target < 0)
        continue;
      other = lathe_project_get_level (project, (guint) target);
      if (lathe_level_get_rules (other) == lathe_level_get_rules (level))
        join (self, index, (guint) target);
    }
}

LatheLinks *
lathe_links_new (const LatheProject *project)
{
  LatheLinks *self = g_atomic_rc_box_new (LatheLinks);

  self->rooms = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    if (lathe_level_may_link (lathe_project_get_level (project, i)))
      join_targets (self, project, i);
  return self;
}

LatheLinks *
lathe_links_ref (LatheLinks *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_links (gpointer self)
{
  g_hash_table_unref (((LatheLinks *) self)->rooms);
}

void
lathe_links_unref (LatheLinks *self)
{
  g_atomic_rc_box_release_full (self, clear_links);
}

/* An array, or NULL. */
static LatheValue *
list_linking_objects (const LatheProject *project, const LatheLevel *level)
{
  const LatheValue *objects = lathe_level_may_link (level) ? lathe_level_get_objects (level) : NULL;
  LatheValue *linking = NULL;

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    if (find_link (project, level, lathe_value_at (objects, i)) != NULL)
      lathe_value_append (&linking, lathe_value_ref (lathe_value_at (objects, i)));
  return linking;
}

gboolean
lathe_links_survive (const LatheProject *project, const LatheLevel *before, const LatheLevel *after)
{
  g_autoptr (LatheValue) old_links = NULL;
  g_autoptr (LatheValue) new_links = NULL;

  if (g_strcmp0 (lathe_level_get_id (before), lathe_level_get_id (after)) != 0
      || lathe_level_get_rules (before) != lathe_level_get_rules (after))
    return FALSE;

  old_links = list_linking_objects (project, before);
  new_links = list_linking_objects (project, after);
  return lathe_value_equal (old_links, new_links);
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

GArray *
lathe_links_list_rooms (const LatheLinks *self, guint index)
{
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (guint));
  const Room *first = g_hash_table_lookup (self->rooms, GUINT_TO_POINTER (index));

  g_array_append_val (positions, index);
  if (first != NULL)
    for (const Room *room = first->next; room != first; room = room->next)
      g_array_append_val (positions, room->position);
  g_array_sort (positions, compare_positions);
  return positions;
}

/* @objects are those of @level, or of one of its variants. */
static void
redirect_objects (const LatheProject *project,
                  const LatheLevel *level,
                  LatheValue **objects,
                  const char *old_id,
                  const char *new_id)
{
  for (gsize i = 0;
       lathe_value_get_kind (*objects) == LATHE_VALUE_ARRAY && i < lathe_value_count (*objects);
       i++)
    {
      const LatheProperty *link = find_link (project, level, lathe_value_at (*objects, i));
      g_autoptr (LatheValue) object =
        lathe_project_resolve_object (project, lathe_value_at (*objects, i));

      if (link != NULL && g_strcmp0 (lathe_value_get_text (object, link->id, NULL), old_id) == 0)
        lathe_value_set_text (lathe_value_edit_at (objects, i), link->id, new_id);
    }
}

static void
redirect_links (LatheProject *project, guint index, const char *old_id, const char *new_id)
{
  const LatheLevel *level = lathe_project_get_level (project, index);
  const LatheValue *variants = lathe_level_get_field (level, "variants");
  g_autoptr (LatheLevel) mended = lathe_level_copy (level);

  redirect_objects (project, level, lathe_level_edit_objects (mended), old_id, new_id);
  for (gsize i = 0;
       lathe_value_get_kind (variants) == LATHE_VALUE_ARRAY && i < lathe_value_count (variants);
       i++)
    if (lathe_value_get (lathe_value_get (lathe_value_at (variants, i), "level"), "objects")
        != NULL)
      {
        LatheValue **variant =
          lathe_value_edit_at (lathe_value_edit (lathe_level_edit_fields (mended), "variants"), i);

        redirect_objects (project, level,
                          lathe_value_edit (lathe_value_edit (variant, "level"), "objects"), old_id,
                          new_id);
      }
  if (!lathe_level_equal (mended, level))
    lathe_project_replace_level (project, index, mended);
}

void
lathe_project_rename_level (LatheProject *self, guint index, const char *id)
{
  g_autoptr (LatheLevel) renamed = lathe_level_copy (lathe_project_get_level (self, index));
  g_autofree char *old_id = g_strdup (lathe_level_get_id (renamed));
  /* Among levels that share an id, links lead to the first. */
  gboolean is_target = lathe_project_find_level (self, old_id) == (int) index;

  lathe_level_set_id (renamed, id);
  lathe_project_replace_level (self, index, renamed);
  for (guint i = 0; is_target && i < lathe_project_count_levels (self); i++)
    if (lathe_level_may_link (lathe_project_get_level (self, i)))
      redirect_links (self, i, old_id, lathe_level_get_id (renamed));
}
