/* A project's art, read for drawing, and its skins. */

#include "document/art/lathe-art.h"

struct _LatheArt
{
  LatheValue *tileset_values;
  LatheValue *auto_set_values;
  GHashTable *tilesets; /* both by number */
  GHashTable *auto_sets;
  int reach;
  int largest_tile;
};

static const char *const skin_keys[] = { "terrain", "objects" };

static int
measure_largest_tile (const LatheTileset *tileset)
{
  int side = MAX (tileset->tile_width, tileset->tile_height);

  for (size_t i = 0; i < lathe_value_count (tileset->tiles); i++)
    {
      const LatheValue *image = lathe_value_get (lathe_value_at (tileset->tiles, i), "image");

      side = MAX (side, lathe_art_get_int (image, "width", 0, 0, G_MAXINT16));
      side = MAX (side, lathe_art_get_int (image, "height", 0, 0, G_MAXINT16));
    }

  return side + MAX (ABS (tileset->offset.x), ABS (tileset->offset.y));
}

static LatheValue *
ref_list (const LatheProject *project, LatheArtList list)
{
  const LatheValue *value = lathe_project_list_art (project, list);

  return value != NULL ? lathe_value_ref (value) : NULL;
}

LatheArt *
lathe_art_new (const LatheProject *project)
{
  LatheArt *self = g_atomic_rc_box_new0 (LatheArt);
  int shift = 0;

  self->tileset_values = ref_list (project, LATHE_ART_TILESETS);
  self->auto_set_values = ref_list (project, LATHE_ART_AUTO_SETS);
  self->tilesets = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->auto_sets = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) lathe_auto_set_free);

  /* Backwards, so that of two with one number the first counts, as in lathe_project_find_art (). */
  for (size_t i = lathe_value_count (self->tileset_values); i > 0; i--)
    {
      LatheTileset *tileset = g_new (LatheTileset, 1);

      lathe_tileset_read (tileset, lathe_value_at (self->tileset_values, i - 1));
      self->largest_tile = MAX (self->largest_tile, measure_largest_tile (tileset));
      g_hash_table_insert (self->tilesets, GUINT_TO_POINTER (tileset->number), tileset);
    }

  for (size_t i = lathe_value_count (self->auto_set_values); i > 0; i--)
    {
      const LatheValue *value = lathe_value_at (self->auto_set_values, i - 1);
      LatheAutoSet *set = lathe_auto_set_new (value);
      int number = lathe_art_get_int (value, "number", 0, 0, G_MAXINT);

      self->reach = MAX (self->reach, lathe_auto_set_get_reach (set));
      shift = MAX (shift, lathe_auto_set_get_shift (set));
      g_hash_table_insert (self->auto_sets, GUINT_TO_POINTER (number), set);
    }
  self->largest_tile += shift;

  return self;
}

LatheArt *
lathe_art_ref (const LatheArt *self)
{
  return g_atomic_rc_box_acquire ((LatheArt *) self);
}

static void
clear_art (gpointer data)
{
  LatheArt *self = data;

  g_hash_table_unref (self->tilesets);
  g_hash_table_unref (self->auto_sets);
  g_clear_pointer (&self->tileset_values, lathe_value_unref);
  g_clear_pointer (&self->auto_set_values, lathe_value_unref);
}

void
lathe_art_unref (LatheArt *self)
{
  g_atomic_rc_box_release_full (self, clear_art);
}

gboolean
lathe_art_is_current (const LatheArt *self, const LatheProject *project)
{
  return self->tileset_values == lathe_project_list_art (project, LATHE_ART_TILESETS)
         && self->auto_set_values == lathe_project_list_art (project, LATHE_ART_AUTO_SETS);
}

const LatheTileset *
lathe_art_get_tileset (const LatheArt *self, guint number)
{
  return g_hash_table_lookup (self->tilesets, GUINT_TO_POINTER (number));
}

const LatheAutoSet *
lathe_art_get_auto_set (const LatheArt *self, guint number)
{
  return g_hash_table_lookup (self->auto_sets, GUINT_TO_POINTER (number));
}

int
lathe_art_get_reach (const LatheArt *self)
{
  return self->reach;
}

int
lathe_art_get_largest_tile (const LatheArt *self)
{
  return self->largest_tile;
}

void
lathe_art_resolve (const LatheArt *self,
                   LatheTile tile,
                   LatheCellReader read,
                   const void *source,
                   LatheCell cell,
                   LatheTileStack *stack)
{
  const LatheAutoSet *set;

  if (tile == 0 || stack->count == LATHE_MAX_PLACED)
    return;

  set =
    LATHE_TILE_TILESET (tile) == 0 ? lathe_art_get_auto_set (self, LATHE_TILE_SLOT (tile)) : NULL;
  if (set != NULL)
    lathe_auto_set_resolve (set, read, source, cell, stack);
  else
    stack->items[stack->count++] = (LathePlacedTile){ tile, .opacity = 1 };
}

LatheTile
lathe_skin_find (const LatheProject *project,
                 const LatheLevel *level,
                 const char *rules_id,
                 LatheSkinKind kind,
                 const char *id)
{
  const LatheValue *skins[] = {
    level != NULL ? lathe_level_get_field (level, "skin") : NULL,
    project != NULL ? lathe_value_get (lathe_project_get_field (project, "skins"), rules_id) : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (skins); i++)
    {
      const LatheValue *worn = lathe_value_get (lathe_value_get (skins[i], skin_keys[kind]), id);

      if (worn != NULL)
        return lathe_tile_from_value (worn);
    }

  return 0;
}

/* Sets the value at the end of a path of keys, and leaves no empty object along it. */
static void
set_at_path (LatheValue **object, const char *const *path, LatheValue *value)
{
  if (path[1] == NULL)
    {
      lathe_value_set (object, path[0], value);
      return;
    }

  set_at_path (lathe_value_edit (object, path[0]), path + 1, value);
  if (lathe_value_count (lathe_value_get (*object, path[0])) == 0)
    lathe_value_set (object, path[0], NULL);
}

void
lathe_project_set_skin (LatheProject *self,
                        const char *rules_id,
                        LatheSkinKind kind,
                        const char *id,
                        LatheTile tile)
{
  const char *const path[] = { "skins", rules_id, skin_keys[kind], id, NULL };

  set_at_path (lathe_project_edit_fields (self), path,
               tile != 0 ? lathe_tile_to_value (tile) : NULL);
}
