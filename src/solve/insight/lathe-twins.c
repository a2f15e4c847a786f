/* Compares levels of one size cell by cell, under each symmetry. */
#include "solve/insight/lathe-twins.h"

#include "document/editing/lathe-reshape.h"
#include "solve/generate/lathe-likeness.h"

/* Moving one object changes two cells. A larger level may differ in one cell of this many. */
#define LEAST_ALLOWANCE 2
#define CELLS_A_DIFFERENCE 25
/* Exact repeats are found at any distance and size; near ones within these. */
#define MAX_COMPARED 500
#define MAX_CELLS 4096

typedef struct
{
  guint position;
  guint32 cells[];
} Print;

struct _LatheTwins
{
  GHashTable *likenesses; /* to a position */
  GHashTable *sizes;      /* from rules and size to an array of Print */
};

LatheTwins *
lathe_twins_new (void)
{
  LatheTwins *self = g_new (LatheTwins, 1);

  self->likenesses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->sizes =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  return self;
}

void
lathe_twins_free (LatheTwins *self)
{
  g_hash_table_unref (self->likenesses);
  g_hash_table_unref (self->sizes);
  g_free (self);
}

static guint32
hash_object (const LatheValue *object, const LatheObjectType *type)
{
  guint32 hash = g_str_hash (type->id);

  LATHE_EACH (property, type->properties)
    {
      const char *text = lathe_properties_get_text (type->properties, object, property->id);

      hash = hash * 31 + g_str_hash (text != NULL ? text : "");
      hash = hash * 31 + lathe_properties_get_number (type->properties, object, property->id);
    }
  return hash;
}

static Print *
new_print (const LatheLevel *level, const LatheProject *project, guint position)
{
  g_autoptr (LatheFlatWorld) world = lathe_flat_world_new ("", 1);
  const LatheFlatLevel *flat = world->rooms;
  Print *print;

  lathe_level_flatten (level, project, world->rooms);
  print = g_malloc (sizeof (Print) + sizeof (guint32) * flat->width * flat->height);
  print->position = position;
  for (int i = 0; i < flat->width * flat->height; i++)
    print->cells[i] =
      (guchar) flat->terrain[i] << 4 | (flat->heights != NULL ? flat->heights[i] : 1);

  for (size_t i = 0; i < lathe_value_count (flat->objects); i++)
    {
      const LatheValue *object = lathe_value_at (flat->objects, i);
      const LatheObjectType *type =
        lathe_object_find_type (object, NULL, lathe_level_get_schema (level));

      if (type != NULL && lathe_flat_level_contains (flat, lathe_object_get_cell (object)))
        print->cells[lathe_flat_level_index (flat, lathe_object_get_cell (object))] +=
          hash_object (object, type);
    }
  return print;
}

static GPtrArray *
get_same_size (LatheTwins *self, const LatheLevel *level)
{
  g_autofree char *key =
    g_strdup_printf ("%s %d %d", lathe_level_get_rules_id (level), lathe_level_get_width (level),
                     lathe_level_get_height (level));
  GPtrArray *prints = g_hash_table_lookup (self->sizes, key);

  if (prints == NULL)
    g_hash_table_insert (self->sizes, g_steal_pointer (&key),
                         prints = g_ptr_array_new_with_free_func (g_free));
  return prints;
}

static int
find_near (LatheTwins *self, const LatheLevel *image, const LatheProject *project)
{
  const GPtrArray *earlier = get_same_size (self, image);
  const int n_cells = lathe_level_get_width (image) * lathe_level_get_height (image);
  const int allowance = MAX (LEAST_ALLOWANCE, n_cells / CELLS_A_DIFFERENCE);
  g_autofree Print *print = new_print (image, project, 0);

  for (guint i = 0; i < earlier->len; i++)
    {
      const Print *other = earlier->pdata[i];
      int n_different = 0;

      for (int cell = 0; cell < n_cells && n_different <= allowance; cell++)
        n_different += other->cells[cell] != print->cells[cell];
      if (n_different <= allowance)
        return (int) other->position;
    }
  return -1;
}

int
lathe_twins_add (LatheTwins *self,
                 const LatheLevel *level,
                 const LatheProject *project,
                 guint position)
{
  const LatheGrid grid = lathe_level_get_schema (level)->grid;
  const int width = lathe_level_get_width (level), height = lathe_level_get_height (level);
  g_autofree char *likeness = lathe_level_dup_likeness (level, project);
  GPtrArray *prints;
  gpointer same;
  int twin = -1;

  if (g_hash_table_lookup_extended (self->likenesses, likeness, NULL, &same))
    return GPOINTER_TO_INT (same);
  g_hash_table_insert (self->likenesses, g_steal_pointer (&likeness), GUINT_TO_POINTER (position));
  if (width * height > MAX_CELLS)
    return -1;

  for (int transform = 0; transform < LATHE_N_TRANSFORMS && twin < 0; transform++)
    if (lathe_grid_allows (grid, transform))
      {
        const LatheMapping mapping = lathe_mapping_make (grid, transform, width, height);
        g_autoptr (LatheLevel) image = lathe_level_new_mapped (level, project, &mapping);

        twin = find_near (self, image, project);
      }

  prints = get_same_size (self, level);
  if (prints->len == MAX_COMPARED)
    g_ptr_array_remove_index (prints, 0);
  g_ptr_array_add (prints, new_print (level, project, position));
  return twin;
}
