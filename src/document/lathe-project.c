/* Projects. Levels are kept in shared blocks, so that a snapshot after one edit copies one block,
 * and the index by id and the links are built when first needed and passed on while they hold. */

#include "document/lathe-project-private.h"

#include <pthread.h>
#include <stdatomic.h>

#define BLOCK_SIZE 128

typedef struct
{
  atomic_int references;
  LatheLevel *levels[BLOCK_SIZE];
} Block;

#define REPEATED_ID (1u << 31)

struct _LatheProject
{
  atomic_int references;
  LatheValue *fields;
  GPtrArray *blocks;
  guint n_levels;

  pthread_mutex_t ids_lock; /* not a GMutex, which ThreadSanitizer cannot see */
  GHashTable *ids;          /* id → first position + 1, with REPEATED_ID; NULL until needed */
  gboolean ids_shared;

  pthread_mutex_t links_lock;
  LatheLinks *links; /* NULL until needed */
};

G_DEFINE_BOXED_TYPE (LatheProject, lathe_project, lathe_project_ref, lathe_project_unref)

static void
block_unref (gpointer data)
{
  Block *block = data;

  if (atomic_fetch_sub (&block->references, 1) > 1)
    return;
  for (guint i = 0; i < BLOCK_SIZE; i++)
    lathe_level_unref (block->levels[i]);
  g_free (block);
}

static Block *
block_new (const Block *original)
{
  Block *block = g_new0 (Block, 1);

  atomic_init (&block->references, 1);
  for (guint i = 0; original != NULL && i < BLOCK_SIZE && original->levels[i] != NULL; i++)
    block->levels[i] = lathe_level_ref (original->levels[i]);
  return block;
}

static LatheLevel **
edit_slot (LatheProject *self, guint index)
{
  Block **block;

  if (index / BLOCK_SIZE == self->blocks->len)
    g_ptr_array_add (self->blocks, block_new (NULL));

  block = (Block **) &self->blocks->pdata[index / BLOCK_SIZE];
  if (atomic_load (&(*block)->references) > 1)
    {
      Block *own = block_new (*block);

      block_unref (*block);
      *block = own;
    }
  g_clear_pointer (&self->links, lathe_links_unref);
  return &(*block)->levels[index % BLOCK_SIZE];
}

LatheProject *
lathe_project_new (void)
{
  LatheProject *self = g_new0 (LatheProject, 1);

  atomic_init (&self->references, 1);
  self->fields = lathe_value_new_object ();
  self->blocks = g_ptr_array_new_with_free_func (block_unref);
  pthread_mutex_init (&self->ids_lock, NULL);
  pthread_mutex_init (&self->links_lock, NULL);
  return self;
}

LatheProject *
lathe_project_copy (const LatheProject *self)
{
  LatheProject *original = (LatheProject *) self;
  LatheProject *copy = lathe_project_new ();

  lathe_value_unref (copy->fields);
  copy->fields = lathe_value_ref (self->fields);
  copy->n_levels = self->n_levels;
  for (guint i = 0; i < self->blocks->len; i++)
    {
      Block *block = g_ptr_array_index (self->blocks, i);

      atomic_fetch_add_explicit (&block->references, 1, memory_order_relaxed);
      g_ptr_array_add (copy->blocks, block);
    }

  pthread_mutex_lock (&original->ids_lock);
  if (self->ids != NULL)
    {
      copy->ids = g_hash_table_ref (self->ids);
      copy->ids_shared = original->ids_shared = TRUE;
    }
  pthread_mutex_unlock (&original->ids_lock);

  /* Links that another thread is still finding are not worth waiting for. */
  if (pthread_mutex_trylock (&original->links_lock) == 0)
    {
      copy->links = self->links != NULL ? lathe_links_ref (self->links) : NULL;
      pthread_mutex_unlock (&original->links_lock);
    }
  return copy;
}

LatheProject *
lathe_project_ref (const LatheProject *self)
{
  LatheProject *shared = (LatheProject *) self;

  atomic_fetch_add_explicit (&shared->references, 1, memory_order_relaxed);
  return shared;
}

static void
forget_ids (LatheProject *self)
{
  g_clear_pointer (&self->ids, g_hash_table_unref);
  self->ids_shared = FALSE;
}

void
lathe_project_unref (LatheProject *self)
{
  if (self == NULL || atomic_fetch_sub (&self->references, 1) > 1)
    return;
  forget_ids (self);
  g_clear_pointer (&self->links, lathe_links_unref);
  pthread_mutex_destroy (&self->ids_lock);
  pthread_mutex_destroy (&self->links_lock);
  g_ptr_array_unref (self->blocks);
  lathe_value_unref (self->fields);
  g_free (self);
}

const LatheValue *
lathe_project_get_fields (const LatheProject *self)
{
  return self->fields;
}

LatheValue **
lathe_project_edit_fields (LatheProject *self)
{
  /* Custom types decide which objects are links. */
  g_clear_pointer (&self->links, lathe_links_unref);
  return &self->fields;
}

const LatheValue *
lathe_project_get_field (const LatheProject *self, const char *key)
{
  return lathe_value_get (self->fields, key);
}

void
lathe_project_set_field (LatheProject *self, const char *key, LatheValue *value)
{
  lathe_value_set (lathe_project_edit_fields (self), key, value);
}

void
lathe_project_adopt_tables (LatheProject *self, const LatheValue *tables)
{
  for (gsize i = 0; i < lathe_value_count (tables); i++)
    {
      const char *id = lathe_value_key_at (tables, i);

      if (id != NULL && lathe_value_get (lathe_project_get_field (self, "tables"), id) == NULL)
        lathe_value_set (lathe_value_edit (&self->fields, "tables"), id,
                         lathe_value_ref (lathe_value_at (tables, i)));
    }
}

guint
lathe_project_count_levels (const LatheProject *self)
{
  return self->n_levels;
}

const LatheLevel *
lathe_project_get_level (const LatheProject *self, guint index)
{
  const Block *block;

  g_return_val_if_fail (index < self->n_levels, NULL);

  block = g_ptr_array_index (self->blocks, index / BLOCK_SIZE);
  return block->levels[index % BLOCK_SIZE];
}

static void
index_id (LatheProject *self, guint index)
{
  const char *id = lathe_level_get_id (lathe_project_get_level (self, index));
  guint known = GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, id));

  g_hash_table_insert (self->ids, g_strdup (id),
                       GUINT_TO_POINTER (known != 0 ? known | REPEATED_ID : index + 1));
}

static guint
look_up_id (const LatheProject *project, const char *id)
{
  LatheProject *self = (LatheProject *) project;
  guint entry;

  pthread_mutex_lock (&self->ids_lock);
  if (self->ids == NULL)
    {
      self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (guint i = 0; i < self->n_levels; i++)
        index_id (self, i);
    }
  entry = id != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, id)) : 0;
  pthread_mutex_unlock (&self->ids_lock);
  return entry;
}

int
lathe_project_find_level (const LatheProject *self, const char *id)
{
  return (int) (look_up_id (self, id) & ~REPEATED_ID) - 1;
}

gboolean
lathe_project_is_id_repeated (const LatheProject *self, const char *id)
{
  return (look_up_id (self, id) & REPEATED_ID) != 0;
}

char *
lathe_project_make_id (const LatheProject *self, const char *wish)
{
  char *id = g_strdup (wish);

  /* After a few tries, skip ahead: thousands of levels may all wish for one id. */
  for (guint number = 2; lathe_project_find_level (self, id) >= 0; number++)
    {
      if (number == 100)
        number = MAX (number, self->n_levels + 1);
      g_free (id);
      id = g_strdup_printf ("%s-%u", wish, number);
    }
  return id;
}

void
lathe_project_append_level (LatheProject *self, const LatheLevel *level)
{
  *edit_slot (self, self->n_levels) = lathe_level_ref (level);
  self->n_levels++;

  if (self->ids_shared)
    forget_ids (self);
  else if (self->ids != NULL)
    index_id (self, self->n_levels - 1);
}

void
lathe_project_move_level (LatheProject *self, guint from, guint to)
{
  LatheLevel *moved;

  g_return_if_fail (from < self->n_levels && to < self->n_levels);

  if (from == to)
    return;
  moved = *edit_slot (self, from);
  while (from != to)
    {
      guint next = from < to ? from + 1 : from - 1;
      LatheLevel *shifted = *edit_slot (self, next);

      *edit_slot (self, from) = shifted;
      from = next;
    }
  *edit_slot (self, to) = moved;
  forget_ids (self);
}

void
lathe_project_insert_level (LatheProject *self, guint index, const LatheLevel *level)
{
  g_return_if_fail (index <= self->n_levels);

  lathe_project_append_level (self, level);
  lathe_project_move_level (self, self->n_levels - 1, index);
}

void
lathe_project_replace_level (LatheProject *self, guint index, const LatheLevel *level)
{
  LatheLinks *links = NULL;
  LatheLevel **slot;
  LatheLevel *old;

  g_return_if_fail (index < self->n_levels);

  if (self->links != NULL
      && lathe_links_survive (self, lathe_project_get_level (self, index), level))
    links = g_steal_pointer (&self->links);
  slot = edit_slot (self, index);
  self->links = links;
  old = *slot;
  *slot = lathe_level_ref (level);
  if (g_strcmp0 (lathe_level_get_id (old), lathe_level_get_id (level)) != 0)
    forget_ids (self);
  lathe_level_unref (old);
}

void
lathe_project_remove_level (LatheProject *self, guint index)
{
  g_return_if_fail (index < self->n_levels);

  lathe_project_move_level (self, index, self->n_levels - 1);
  self->n_levels--;
  lathe_level_unref (g_steal_pointer (edit_slot (self, self->n_levels)));
  forget_ids (self);
}

GArray *
lathe_project_list_rooms (const LatheProject *self, guint index)
{
  LatheProject *shared = (LatheProject *) self;

  g_return_val_if_fail (index < self->n_levels, NULL);

  pthread_mutex_lock (&shared->links_lock);
  if (self->links == NULL)
    shared->links = lathe_links_new (self);
  pthread_mutex_unlock (&shared->links_lock);
  return lathe_links_list_rooms (self->links, index);
}

void
lathe_project_diff (const LatheProject *before,
                    const LatheProject *after,
                    guint *position,
                    guint *removed,
                    guint *added)
{
  guint old_end = before->n_levels;
  guint new_end = after->n_levels;
  guint start = 0;

  while (start < MIN (old_end, new_end)
         && lathe_project_get_level (before, start) == lathe_project_get_level (after, start))
    start++;
  while (start < MIN (old_end, new_end)
         && lathe_project_get_level (before, old_end - 1)
              == lathe_project_get_level (after, new_end - 1))
    {
      old_end--;
      new_end--;
    }

  *position = start;
  *removed = old_end - start;
  *added = new_end - start;
}
