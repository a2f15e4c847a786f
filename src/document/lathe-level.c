/* Levels, loaded or lazy. */

#include "document/lathe-level.h"

#include <stdatomic.h>

#include "document/lathe-catalog.h"

enum
{
  LINKS_UNKNOWN,
  LINKS_NONE,
  LINKS_MAYBE,
};

struct _LatheLevel
{
  atomic_int references;
  atomic_int links;
  char *id;
  GBytes *source; /* of a lazy or a damaged level */

  /* A lazy level has these alone, and hands every question on to `loaded`. */
  LatheLevelLoader load;
  LatheLevel *_Atomic loaded;

  const char *rules_id; /* interned */
  const LatheRuleSet *rules;
  char *damage;
  LatheValue *fields;
  LatheCells *terrain;
  LatheCells *heights;
  LatheValue *objects;
  GPtrArray *art_layers;
};

G_DEFINE_BOXED_TYPE (LatheLevel, lathe_level, lathe_level_ref, lathe_level_unref)

static LatheLevel *
allocate (const char *id)
{
  LatheLevel *self = g_new0 (LatheLevel, 1);

  atomic_init (&self->references, 1);
  self->id = g_strdup (id);
  return self;
}

static LatheLevel *
load (const LatheLevel *self)
{
  LatheLevel *loaded = self->load (self->source);

  lathe_level_set_id (loaded, self->id);
  return loaded;
}

static const LatheLevel *
content (const LatheLevel *self)
{
  LatheLevel *lazy = (LatheLevel *) self;
  LatheLevel *first = NULL;
  LatheLevel *loaded;

  if (self->load == NULL)
    return self;
  loaded = atomic_load (&lazy->loaded);
  if (loaded != NULL)
    return loaded;

  /* Two threads may both load it; the first to finish is kept. */
  loaded = load (self);
  if (atomic_compare_exchange_strong (&lazy->loaded, &first, loaded))
    return loaded;
  lathe_level_unref (loaded);
  return first;
}

LatheLevel *
lathe_level_new (const char *id, const char *rules_id, int width, int height)
{
  LatheLevel *self = allocate (id);

  self->rules_id = g_intern_string (rules_id);
  self->rules = lathe_catalog_find (rules_id);
  self->fields = lathe_value_new_object ();
  self->terrain = lathe_cells_new (width, height, 1,
                                   self->rules != NULL ? (guint8) self->rules->schema->blank : ' ');
  self->heights = lathe_cells_new (width, height, 1, 1);
  self->objects = lathe_value_new_array ();
  self->art_layers = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_art_layer_free);
  return self;
}

LatheLevel *
lathe_level_new_from_flat (const LatheFlatLevel *flat, const char *rules_id)
{
  LatheLevel *self = lathe_level_new (flat->id, rules_id, flat->width, flat->height);

  for (int y = 0; y < flat->height; y++)
    {
      gsize start = lathe_flat_level_index (flat, LATHE_CELL (0, y));

      memcpy (lathe_cells_edit_row (self->terrain, y), flat->terrain + start, (gsize) flat->width);
      if (flat->heights != NULL)
        memcpy (lathe_cells_edit_row (self->heights, y), flat->heights + start,
                (gsize) flat->width);
    }

  for (gsize i = 0; i < lathe_value_count (flat->objects); i++)
    {
      LatheValue *object = lathe_value_ref (lathe_value_at (flat->objects, i));
      const LatheValue *own_type = lathe_value_get (object, "x-type");

      if (own_type != NULL)
        {
          lathe_value_set (&object, "type", lathe_value_ref (own_type));
          lathe_value_set (&object, "x-type", NULL);
        }
      lathe_value_append (&self->objects, object);
    }
  lathe_level_set_field (self, "settings", lathe_value_ref (flat->settings));
  return self;
}

LatheLevel *
lathe_level_new_starter (const char *id, const LatheRuleSet *rules, LatheValue **tables)
{
  g_autoptr (LatheValue) needed = NULL;
  LatheFlatLevel flat = { 0 };
  LatheLevel *self;

  if (rules->new_level != NULL)
    rules->new_level (&flat, &needed);
  else
    lathe_flat_level_init (&flat, id, 8, 8, rules->schema->floor);

  self = lathe_level_new_from_flat (&flat, rules->id);
  lathe_level_set_id (self, id);
  lathe_flat_level_clear (&flat);
  if (tables != NULL)
    *tables = g_steal_pointer (&needed);
  return self;
}

LatheLevel *
lathe_level_new_lazy (const char *id, gboolean may_link, GBytes *source, LatheLevelLoader loader)
{
  LatheLevel *self = allocate (id);

  self->source = g_bytes_ref (source);
  self->load = loader;
  atomic_init (&self->links, may_link ? LINKS_MAYBE : LINKS_NONE);
  return self;
}

LatheLevel *
lathe_level_copy (const LatheLevel *self)
{
  const LatheLevel *original = content (self);
  LatheLevel *copy = allocate (self->id);

  copy->rules_id = original->rules_id;
  copy->rules = original->rules;
  lathe_level_set_damage (copy, original->damage, original->source);
  copy->fields = lathe_value_ref (original->fields);
  copy->terrain = lathe_cells_copy (original->terrain);
  copy->heights = lathe_cells_copy (original->heights);
  copy->objects = lathe_value_ref (original->objects);
  copy->art_layers = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_art_layer_free);
  for (guint i = 0; i < original->art_layers->len; i++)
    g_ptr_array_add (copy->art_layers,
                     lathe_art_layer_copy (g_ptr_array_index (original->art_layers, i)));
  return copy;
}

LatheLevel *
lathe_level_ref (const LatheLevel *self)
{
  LatheLevel *shared = (LatheLevel *) self;

  atomic_fetch_add_explicit (&shared->references, 1, memory_order_relaxed);
  return shared;
}

void
lathe_level_unref (LatheLevel *self)
{
  if (self == NULL || atomic_fetch_sub (&self->references, 1) > 1)
    return;
  g_free (self->id);
  g_clear_pointer (&self->source, g_bytes_unref);
  lathe_level_unref (atomic_load (&self->loaded));
  g_free (self->damage);
  lathe_value_unref (self->fields);
  lathe_cells_free (self->terrain);
  lathe_cells_free (self->heights);
  lathe_value_unref (self->objects);
  g_clear_pointer (&self->art_layers, g_ptr_array_unref);
  g_free (self);
}

LatheLevel *
lathe_level_peek (const LatheLevel *self)
{
  if (self->load != NULL && atomic_load (&((LatheLevel *) self)->loaded) == NULL)
    return load (self);
  return lathe_level_ref (self);
}

gboolean
lathe_level_equal (const LatheLevel *a, const LatheLevel *b)
{
  if (a == b)
    return TRUE;
  a = content (a);
  b = content (b);
  if (g_strcmp0 (a->id, b->id) != 0 || a->rules_id != b->rules_id
      || g_strcmp0 (a->damage, b->damage) != 0 || a->art_layers->len != b->art_layers->len
      || !lathe_cells_equal (a->terrain, b->terrain) || !lathe_cells_equal (a->heights, b->heights)
      || !lathe_value_equal (a->objects, b->objects) || !lathe_value_equal (a->fields, b->fields))
    return FALSE;

  for (guint i = 0; i < a->art_layers->len; i++)
    if (!lathe_art_layer_equal (g_ptr_array_index (a->art_layers, i),
                                g_ptr_array_index (b->art_layers, i)))
      return FALSE;
  return TRUE;
}

const char *
lathe_level_get_id (const LatheLevel *self)
{
  return self->id;
}

void
lathe_level_set_id (LatheLevel *self, const char *id)
{
  char *copy = g_strdup (id);

  g_free (self->id);
  self->id = copy;
}

const char *
lathe_level_get_rules_id (const LatheLevel *self)
{
  return content (self)->rules_id;
}

const LatheRuleSet *
lathe_level_get_rules (const LatheLevel *self)
{
  return content (self)->rules;
}

const LatheValue *
lathe_level_get_fields (const LatheLevel *self)
{
  return content (self)->fields;
}

LatheValue **
lathe_level_edit_fields (LatheLevel *self)
{
  return &self->fields;
}

const LatheValue *
lathe_level_get_field (const LatheLevel *self, const char *key)
{
  return lathe_value_get (content (self)->fields, key);
}

void
lathe_level_set_field (LatheLevel *self, const char *key, LatheValue *value)
{
  lathe_value_set (&self->fields, key, value);
}

const char *
lathe_level_get_title (const LatheLevel *self)
{
  const char *title = lathe_value_get_localized (content (self)->fields, "title", "");

  return title[0] != '\0' ? title : self->id;
}

void
lathe_level_set_damage (LatheLevel *self, const char *reason, GBytes *source)
{
  g_free (self->damage);
  g_clear_pointer (&self->source, g_bytes_unref);
  self->damage = g_strdup (reason);
  self->source = source != NULL ? g_bytes_ref (source) : NULL;
}

const char *
lathe_level_get_damage (const LatheLevel *self, GBytes **source)
{
  if (source != NULL)
    *source = content (self)->source;
  return content (self)->damage;
}

int
lathe_level_get_width (const LatheLevel *self)
{
  return lathe_cells_get_width (content (self)->terrain);
}

int
lathe_level_get_height (const LatheLevel *self)
{
  return lathe_cells_get_height (content (self)->terrain);
}

LatheRect
lathe_level_get_bounds (const LatheLevel *self)
{
  return LATHE_RECT (0, 0, lathe_level_get_width (self), lathe_level_get_height (self));
}

static void
crop_cells (LatheCells **cells, LatheRect area)
{
  LatheCells *cropped = lathe_cells_new_cropped (*cells, area);

  lathe_cells_free (*cells);
  *cells = cropped;
}

void
lathe_level_crop (LatheLevel *self, LatheRect area)
{
  g_autoptr (LatheValue) objects = self->objects;

  crop_cells (&self->terrain, area);
  crop_cells (&self->heights, area);

  self->objects = lathe_value_new_array ();
  for (gsize i = 0; i < lathe_value_count (objects); i++)
    {
      LatheCell cell = lathe_object_get_cell (lathe_value_at (objects, i));
      LatheValue *object;

      if (!lathe_rect_contains (area, cell))
        continue;
      object = lathe_value_ref (lathe_value_at (objects, i));
      lathe_object_set_cell (&object, LATHE_CELL (cell.x - area.x, cell.y - area.y));
      lathe_value_append (&self->objects, object);
    }

  for (guint i = 0; i < self->art_layers->len; i++)
    {
      LatheArtLayer *layer = g_ptr_array_index (self->art_layers, i);

      if (lathe_value_get (layer->fields, "grid") == NULL)
        for (guint plane = 0; plane < layer->planes->len; plane++)
          crop_cells ((LatheCells **) &layer->planes->pdata[plane], area);
    }
}

const LatheCells *
lathe_level_get_terrain_cells (const LatheLevel *self)
{
  return content (self)->terrain;
}

LatheCells *
lathe_level_edit_terrain_cells (LatheLevel *self)
{
  return self->terrain;
}

const LatheCells *
lathe_level_get_height_cells (const LatheLevel *self)
{
  return content (self)->heights;
}

LatheCells *
lathe_level_edit_height_cells (LatheLevel *self)
{
  return self->heights;
}

char
lathe_level_get_terrain (const LatheLevel *self, LatheCell cell)
{
  return (char) lathe_cells_get (content (self)->terrain, cell);
}

void
lathe_level_set_terrain (LatheLevel *self, LatheCell cell, char symbol)
{
  lathe_cells_set (self->terrain, cell, (guint8) symbol);
}

const LatheValue *
lathe_level_get_objects (const LatheLevel *self)
{
  return content (self)->objects;
}

LatheValue **
lathe_level_edit_objects (LatheLevel *self)
{
  atomic_store (&self->links, LINKS_UNKNOWN);
  return &self->objects;
}

const GPtrArray *
lathe_level_get_art_layers (const LatheLevel *self)
{
  return content (self)->art_layers;
}

GPtrArray *
lathe_level_edit_art_layers (LatheLevel *self)
{
  return self->art_layers;
}

static gboolean
has_linking_object (const LatheLevel *self)
{
  for (gsize i = 0; self->rules != NULL && i < lathe_value_count (self->objects); i++)
    {
      const char *id = lathe_object_get_type_id (lathe_value_at (self->objects, i));
      const LatheObjectType *type = lathe_schema_find_object_type (self->rules->schema, id);

      if (type != NULL ? lathe_properties_find_kind (type->properties, LATHE_PROPERTY_LEVEL) != NULL
                       : lathe_object_type_is_custom (id))
        return TRUE;
    }
  return FALSE;
}

gboolean
lathe_level_may_link (const LatheLevel *self)
{
  atomic_int *links = &((LatheLevel *) self)->links;

  if (atomic_load (links) == LINKS_UNKNOWN)
    atomic_store (links, has_linking_object (self) ? LINKS_MAYBE : LINKS_NONE);
  return atomic_load (links) == LINKS_MAYBE;
}
