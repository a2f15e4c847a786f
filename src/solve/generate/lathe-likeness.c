/* The checksum of a level up to its symmetries: the least of those of all its images. */

#include "solve/generate/lathe-likeness.h"

#include "document/editing/lathe-reshape.h"
#include "document/lathe-world.h"

#include <stdlib.h>
#include <string.h>

static void
describe_properties (GString *text, const LatheProperty *list, const LatheValue *values)
{
  LATHE_EACH (property, list)
    {
      g_autoptr (LatheValue) fallback = lathe_property_new_default (property);
      const LatheValue *given = lathe_value_get (values, property->id);
      const LatheValue *value = given != NULL ? given : fallback;

      for (gsize i = 0; i <= lathe_value_count (value); i++)
        {
          const LatheValue *part = i > 0 ? lathe_value_at (value, i - 1) : value;

          g_string_append_printf (
            text, "\x1f%s\x1f%" G_GINT64_FORMAT, lathe_value_as_text (part, ""),
            (gint64) lathe_value_as_int (part, lathe_value_as_bool (part, FALSE)));
        }
    }
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
describe_objects (GString *text, const LatheSchema *schema, const LatheValue *objects)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheValue *object = lathe_value_at (objects, i);
      const LatheObjectType *type =
        lathe_schema_find_object_type (schema, lathe_object_get_type_id (object));
      const LatheCell cell = lathe_object_get_cell (object);
      GString *line;

      if (type == NULL)
        continue;

      line = g_string_new (NULL);
      g_string_printf (line, "\n%s %d %d", type->id, cell.x, cell.y);
      describe_properties (line, type->properties, object);
      g_ptr_array_add (lines, g_string_free (line, FALSE));
    }

  g_ptr_array_sort (lines, compare_texts);
  for (guint i = 0; i < lines->len; i++)
    g_string_append (text, lines->pdata[i]);
}

static char *
dup_checksum (const LatheLevel *level, const LatheProject *project)
{
  g_autoptr (LatheFlatWorld) world = lathe_flat_world_new (lathe_level_get_rules_id (level), 1);
  g_autoptr (GString) text = g_string_new (world->rules);
  const LatheSchema *schema = lathe_level_get_schema (level);
  const LatheFlatLevel *flat = world->rooms;

  lathe_level_flatten (level, project, world->rooms);
  g_string_append_printf (text, " %d ", flat->width);
  g_string_append_len (text, flat->terrain, (gssize) flat->width * flat->height);
  if (flat->heights != NULL)
    g_string_append_len (text, (const char *) flat->heights, (gssize) flat->width * flat->height);
  describe_properties (text, schema->settings, flat->settings);
  describe_objects (text, schema, flat->objects);

  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) text->str, text->len);
}

char *
lathe_level_dup_likeness (const LatheLevel *level, const LatheProject *project)
{
  const LatheGrid grid = lathe_level_get_schema (level)->grid;
  char *least = NULL;

  for (int transform = 0; transform < LATHE_N_TRANSFORMS; transform++)
    if (lathe_grid_allows (grid, transform))
      {
        const LatheMapping mapping = lathe_mapping_make (
          grid, transform, lathe_level_get_width (level), lathe_level_get_height (level));
        g_autoptr (LatheLevel) image = lathe_level_new_mapped (level, project, &mapping);
        g_autofree char *checksum = dup_checksum (image, project);

        if (least == NULL || strcmp (checksum, least) < 0)
          {
            g_free (least);
            least = g_steal_pointer (&checksum);
          }
      }

  return least;
}
