/* Putting objects into a level. */

#include "document/editing/lathe-placing.h"

/* Scenery shares a cell with anything but scenery. */
#define SCENERY_LAYER G_MININT

/* Links are never removed, so one counts only while its slot's object is still in its cell. */
typedef struct
{
  guint slot;
  guint next; /* a link's position plus one, or 0 */
} Link;

struct _LathePlacing
{
  LatheLevel *level;
  const LatheProject *project;
  const LatheSchema *schema;
  GPtrArray *slots; /* of LatheValue, or NULL */
  GArray *links;
  GHashTable *cells;   /* to a link's position plus one */
  GHashTable *ids;     /* to a slot plus one */
  GHashTable *uniques; /* from a type, likewise */
};

static gpointer
get_key (LatheCell cell)
{
  return GUINT_TO_POINTER ((guint) cell.y * LATHE_MAX_SIDE + (guint) cell.x);
}

static const LatheObjectType *
get_type (LathePlacing *self, const LatheValue *object)
{
  return lathe_object_find_type (object, self->project, self->schema);
}

static int
get_layer (const LatheObjectType *type)
{
  return type != NULL ? type->layer : SCENERY_LAYER;
}

static void
register_slot (LathePlacing *self, guint slot)
{
  const LatheValue *object = g_ptr_array_index (self->slots, slot);
  const LatheObjectType *type = get_type (self, object);
  const char *id = lathe_value_get_text (object, "id", NULL);
  gpointer key = get_key (lathe_object_get_cell (object));
  Link link = { slot, GPOINTER_TO_UINT (g_hash_table_lookup (self->cells, key)) };

  g_array_append_val (self->links, link);
  g_hash_table_insert (self->cells, key, GUINT_TO_POINTER (self->links->len));
  if (id != NULL)
    g_hash_table_insert (self->ids, g_strdup (id), GUINT_TO_POINTER (slot + 1));
  if (type != NULL && type->unique)
    g_hash_table_insert (self->uniques, (gpointer) type, GUINT_TO_POINTER (slot + 1));
}

LathePlacing *
lathe_placing_begin (LatheLevel *level, const LatheProject *project)
{
  const LatheValue *objects = lathe_level_get_objects (level);
  LathePlacing *self = g_new (LathePlacing, 1);

  *self = (LathePlacing){
    .level = level,
    .project = project,
    .schema = lathe_level_get_schema (level),
    .slots = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_value_unref),
    .links = g_array_new (FALSE, FALSE, sizeof (Link)),
    .cells = g_hash_table_new (NULL, NULL),
    .ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .uniques = g_hash_table_new (NULL, NULL),
  };

  for (guint slot = 0; slot < lathe_value_count (objects); slot++)
    {
      g_ptr_array_add (self->slots, lathe_value_ref (lathe_value_at (objects, slot)));
      register_slot (self, slot);
    }
  return self;
}

void
lathe_placing_end (LathePlacing *self, GArray *slots)
{
  g_autoptr (LatheValue) objects = lathe_value_new_array ();
  guint next = 0;
  guint n_kept = 0;

  for (guint slot = 0; slot < self->slots->len; slot++)
    {
      const LatheValue *object = g_ptr_array_index (self->slots, slot);
      gboolean wanted =
        slots != NULL && next < slots->len && g_array_index (slots, guint, next) == slot;

      next += wanted;
      if (object == NULL)
        continue;
      if (wanted)
        g_array_index (slots, guint, n_kept++) = lathe_value_count (objects);
      lathe_value_append (&objects, lathe_value_ref (object));
    }
  if (slots != NULL)
    g_array_set_size (slots, n_kept);

  /* An array that stays the very same tells the views that they have nothing to do. */
  if (!lathe_value_equal (objects, lathe_level_get_objects (self->level)))
    {
      lathe_value_unref (*lathe_level_edit_objects (self->level));
      *lathe_level_edit_objects (self->level) = g_steal_pointer (&objects);
    }

  g_ptr_array_unref (self->slots);
  g_array_unref (self->links);
  g_hash_table_unref (self->cells);
  g_hash_table_unref (self->ids);
  g_hash_table_unref (self->uniques);
  g_free (self);
}

void
lathe_placing_take (LathePlacing *self, guint slot)
{
  g_clear_pointer ((LatheValue **) &self->slots->pdata[slot], lathe_value_unref);
}

/* Walks the objects of a cell. Start *@link at 0. */
static const LatheValue *
next_at (LathePlacing *self, LatheCell cell, guint *link, guint *slot)
{
  *link = *link == 0 ? GPOINTER_TO_UINT (g_hash_table_lookup (self->cells, get_key (cell)))
                     : g_array_index (self->links, Link, *link - 1).next;

  for (; *link != 0; *link = g_array_index (self->links, Link, *link - 1).next)
    {
      const LatheValue *object;

      *slot = g_array_index (self->links, Link, *link - 1).slot;
      object = g_ptr_array_index (self->slots, *slot);
      if (object != NULL && lathe_cell_equal (lathe_object_get_cell (object), cell))
        return object;
    }
  return NULL;
}

void
lathe_placing_clear_cell (LathePlacing *self, LatheCell cell)
{
  for (guint link = 0, slot; next_at (self, cell, &link, &slot) != NULL;)
    lathe_placing_take (self, slot);
}

static gboolean
is_ground (LathePlacing *self, char symbol)
{
  const LatheTerrain *terrain = lathe_schema_find_terrain (self->schema, symbol);

  return terrain != NULL && (terrain->flags & LATHE_TERRAIN_GROUND);
}

static gboolean
can_stand (LathePlacing *self, const LatheObjectType *type, LatheCell cell)
{
  char symbol = lathe_level_get_terrain (self->level, cell);
  const LatheValue *other;

  if (type == NULL || type->stands_on == NULL)
    return TRUE;
  if (strchr (type->stands_on, symbol) == NULL)
    return FALSE;
  if (is_ground (self, symbol) || !is_ground (self, type->stands_on[0]))
    return TRUE;

  /* What needs ground may do without on something that is at home there, such as a platform. */
  for (guint link = 0, slot; (other = next_at (self, cell, &link, &slot)) != NULL;)
    {
      const LatheObjectType *carrier = get_type (self, other);

      if (carrier != NULL && carrier->stands_on != NULL && carrier->stands_on[0] == symbol)
        return TRUE;
    }
  return FALSE;
}

void
lathe_placing_set_terrain (LathePlacing *self, LatheCell cell, char symbol)
{
  const LatheValue *object;

  if (lathe_level_get_terrain (self->level, cell) == symbol)
    return;

  lathe_level_set_terrain (self->level, cell, symbol);
  for (guint link = 0, slot; (object = next_at (self, cell, &link, &slot)) != NULL;)
    if (!can_stand (self, get_type (self, object), cell))
      lathe_placing_take (self, slot);
}

/* Removes what @type cannot be with, and returns a slot that this left free, if any. */
static guint
displace (LathePlacing *self, const LatheObjectType *type, LatheCell cell)
{
  guint twin = GPOINTER_TO_UINT (g_hash_table_lookup (self->uniques, type));
  guint freed = LATHE_ANY_SLOT;
  const LatheValue *other;

  for (guint link = 0, slot; (other = next_at (self, cell, &link, &slot)) != NULL;)
    if (get_layer (get_type (self, other)) == get_layer (type))
      lathe_placing_take (self, freed = slot);

  other = twin != 0 ? g_ptr_array_index (self->slots, twin - 1) : NULL;
  if (other != NULL && get_type (self, other) == type)
    lathe_placing_take (self, freed = twin - 1);
  return freed;
}

static gboolean
is_id_taken (LathePlacing *self, const char *id)
{
  guint holder = id != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, id)) : 0;

  return holder != 0
         && g_strcmp0 (
              lathe_value_get_text (g_ptr_array_index (self->slots, holder - 1), "id", NULL), id)
              == 0;
}

void
lathe_placing_put (LathePlacing *self, LatheValue *object, guint slot, gboolean lay_terrain)
{
  const LatheObjectType *type = get_type (self, object);
  LatheRect footprint =
    lathe_rect_intersect (lathe_object_get_footprint (object, self->project, self->schema),
                          lathe_level_get_bounds (self->level));
  guint freed = displace (self, type, lathe_object_get_cell (object));

  if (is_id_taken (self, lathe_value_get_text (object, "id", NULL)))
    lathe_value_set (&object, "id", NULL);

  slot = slot != LATHE_ANY_SLOT ? slot : freed;
  if (slot == LATHE_ANY_SLOT)
    {
      slot = self->slots->len;
      g_ptr_array_add (self->slots, NULL);
    }
  self->slots->pdata[slot] = object;
  register_slot (self, slot);

  if (lay_terrain)
    LATHE_EACH_CELL (cell, footprint)
      if (!can_stand (self, type, cell))
        lathe_placing_set_terrain (self, cell, type->stands_on[0]);
}
