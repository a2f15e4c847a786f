/* Grows and searches the table of states. */
#include "solve/lathe-state-table.h"

#include <string.h>

#define FIRST_SLOTS 1024
#define FEW_SLOTS 65536
#define MOST_SLOTS ((gsize) 1 << 31)
#define REHASH_BATCH 32
#define REHASH_POLL 65536

void
lathe_state_table_init (LatheStateTable *table, gsize key_size, gsize payload_size)
{
  guint key_words = MAX ((key_size + 7) / 8, 1);

  *table = (LatheStateTable){
    .key_size = key_size,
    .key_words = key_words,
    .record_words = key_words + (payload_size + 7) / 8,
  };
}

void
lathe_state_table_clear (LatheStateTable *table)
{
  lathe_block_clear (&table->records);
  lathe_block_clear (&table->slots);
  table->n_states = table->capacity = table->mask = 0;
}

/* The slots are rebuilt from the records, so old and new slots never take memory together. */
static gboolean
fill_slots (LatheStateTable *table, LatheMeter *meter)
{
  guint32 *slots = table->slots.data;

  for (guint32 first = 0; first < table->n_states; first += REHASH_BATCH)
    {
      guint n = MIN (REHASH_BATCH, table->n_states - first);
      guint32 hashes[REHASH_BATCH];

      if (first > 0 && first % REHASH_POLL == 0 && !lathe_meter_poll (meter))
        return FALSE;
      for (guint k = 0; k < n; k++)
        {
          hashes[k] =
            lathe_state_hash (lathe_state_table_get_key (table, first + k), table->key_words);
          lathe_state_table_prefetch (table, hashes[k]);
        }
      for (guint k = 0; k < n; k++)
        {
          guint32 i = hashes[k] & table->mask;

          while (slots[i] != 0)
            i = (i + 1) & table->mask;
          slots[i] = (hashes[k] & ~table->mask) | (first + k + 1);
        }
    }
  return TRUE;
}

/* Returns how many states the slots can take. */
static gsize
grow_slots (LatheStateTable *table, LatheMeter *meter)
{
  gsize n_slots = table->slots.size / sizeof (guint32);
  gsize wanted = MAX (FIRST_SLOTS, n_slots * (n_slots < FEW_SLOTS ? 4 : 2));

  if (table->n_states < n_slots / 2)
    return n_slots / 2;

  /* Near the cap, crowded slots are better than no room for records. */
  if (wanted > MOST_SLOTS || wanted / 2 <= table->n_states
      || !lathe_block_try_replace (&table->slots, wanted * sizeof (guint32), meter))
    return table->slots.size / sizeof (guint32) / 8 * 7;

  table->mask = wanted - 1;
  if (fill_slots (table, meter))
    return wanted / 2;
  lathe_block_clear (&table->slots);
  return 0;
}

gboolean
lathe_state_table_grow (LatheStateTable *table, LatheMeter *meter)
{
  gsize record_size = table->record_words * sizeof (guint64);
  gsize capacity;

  /* One record more than the table holds is where lathe_state_table_add () pads a key. */
  if (!lathe_block_reserve (&table->records, ((gsize) table->n_states + 2) * record_size, meter))
    return FALSE;

  capacity = grow_slots (table, meter);
  table->capacity = MIN (capacity, table->records.size / record_size - 1);
  if (table->n_states < table->capacity)
    return TRUE;

  if (meter->stop == LATHE_STOP_NONE)
    meter->stop = LATHE_STOP_MEMORY;
  return FALSE;
}

guint32
lathe_state_table_add (LatheStateTable *table,
                       gconstpointer key,
                       gboolean *is_new,
                       LatheMeter *meter)
{
  guint64 *padded;

  *is_new = FALSE;
  if (table->n_states >= table->capacity && !lathe_state_table_grow (table, meter))
    return LATHE_NO_STATE;

  padded = (guint64 *) table->records.data + (gsize) table->n_states * table->record_words;
  padded[table->key_words - 1] = 0;
  memcpy (padded, key, table->key_size);
  return lathe_state_table_add_hashed (table, padded, table->key_words,
                                       lathe_state_hash (padded, table->key_words), is_new, meter);
}

guint32
lathe_state_table_find (const LatheStateTable *table, gconstpointer key)
{
  const guint32 *slots = table->slots.data;
  guint64 hash = 0;

  if (slots == NULL)
    return LATHE_NO_STATE;

  for (gsize offset = 0; offset < table->key_words * sizeof (guint64); offset += sizeof (guint64))
    {
      guint64 word = 0;

      if (offset + sizeof word <= table->key_size)
        memcpy (&word, (const char *) key + offset, sizeof word);
      else
        memcpy (&word, (const char *) key + offset, table->key_size - offset);
      hash = lathe_state_hash_step (hash, word);
    }
  hash = (guint32) lathe_state_hash_step (hash, 0);

  for (guint32 i = hash & table->mask; slots[i] != 0; i = (i + 1) & table->mask)
    {
      guint32 state = (slots[i] & table->mask) - 1;

      if ((slots[i] & ~table->mask) == (hash & ~table->mask)
          && memcmp (lathe_state_table_get_key (table, state), key, table->key_size) == 0)
        return state;
    }
  return LATHE_NO_STATE;
}
