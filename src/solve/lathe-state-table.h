/* The states that a search has seen: packed keys in one arena, found by open addressing.
 *
 * States are numbered from 0 in the order of their arrival, so the table is also the queue of a
 * breadth-first search. Each has a payload of the caller's. Pointers last until the next add. */
#pragma once

#include "solve/lathe-memory.h"

G_BEGIN_DECLS

#define LATHE_NO_STATE G_MAXUINT32

typedef struct
{
  guint32 n_states;

  /*< private >*/
  gsize key_size;
  guint key_words;
  guint record_words;
  guint32 mask;
  guint32 capacity;
  LatheBlock records;
  LatheBlock slots; /* 0, or the state's number + 1 with bits of its hash above `mask` */
} LatheStateTable;

void lathe_state_table_init (LatheStateTable *table, gsize key_size, gsize payload_size);

void lathe_state_table_clear (LatheStateTable *table);

/* Returns the key's number, and sets `is_new`; a new payload is undefined. Returns LATHE_NO_STATE,
 * with the meter stopped, when memory ran out. It is for the caller to count states on the meter.
 * `key` must not point into the table. */
guint32 lathe_state_table_add (LatheStateTable *table,
                               gconstpointer key,
                               gboolean *is_new,
                               LatheMeter *meter);

/* The key's number, or LATHE_NO_STATE. */
guint32 lathe_state_table_find (const LatheStateTable *table, gconstpointer key);

/* Keys and payloads are aligned to 8 bytes. */
static inline gconstpointer
lathe_state_table_get_key (const LatheStateTable *table, guint32 state)
{
  return (guint64 *) table->records.data + (gsize) state * table->record_words;
}

static inline gpointer
lathe_state_table_get_payload (const LatheStateTable *table, guint32 state)
{
  return (guint64 *) table->records.data + (gsize) state * table->record_words + table->key_words;
}

/* For inner loops: the same table, with keys of `n_words` whole words and the hash taken apart, so
 * that a caller can prefetch the slots of several keys before it adds them. */

static inline guint64
lathe_state_hash_step (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  return hash ^ (hash >> 32);
}

static inline guint32
lathe_state_hash (const guint64 *key, guint n_words)
{
  guint64 hash = 0;

  for (guint i = 0; i < n_words; i++)
    hash = lathe_state_hash_step (hash, key[i]);
  return lathe_state_hash_step (hash, 0);
}

static inline void
lathe_state_table_prefetch (const LatheStateTable *table, guint32 hash)
{
  if (table->slots.data != NULL)
    __builtin_prefetch (&lathe_block_index (&table->slots, guint32, hash & table->mask));
}

/* Once the slot has come: fetches the state that it most likely names. */
static inline void
lathe_state_table_prefetch_state (const LatheStateTable *table, guint32 hash)
{
  guint32 slot = lathe_block_index (&table->slots, guint32, hash & table->mask) & table->mask;

  __builtin_prefetch (lathe_state_table_get_key (table, slot - (slot != 0)));
}

gboolean lathe_state_table_grow (LatheStateTable *table, LatheMeter *meter);

static inline guint32
lathe_state_table_add_hashed (LatheStateTable *table,
                              const guint64 *key,
                              guint n_words,
                              guint32 hash,
                              gboolean *is_new,
                              LatheMeter *meter)
{
  guint32 *slots, tag, i;
  guint64 *record;

  *is_new = FALSE;
  if (G_UNLIKELY (table->n_states >= table->capacity) && !lathe_state_table_grow (table, meter))
    return LATHE_NO_STATE;

  slots = table->slots.data;
  tag = hash & ~table->mask;
  for (i = hash & table->mask; slots[i] != 0; i = (i + 1) & table->mask)
    if ((slots[i] & ~table->mask) == tag)
      {
        guint32 state = (slots[i] & table->mask) - 1;
        const guint64 *other = lathe_state_table_get_key (table, state);
        guint64 difference = 0;

        for (guint w = 0; w < n_words; w++)
          difference |= other[w] ^ key[w];
        if (difference == 0)
          return state;
      }

  record = (guint64 *) table->records.data + (gsize) table->n_states * table->record_words;
  for (guint w = 0; w < n_words; w++)
    record[w] = key[w];
  slots[i] = tag | (table->n_states + 1);
  *is_new = TRUE;
  return table->n_states++;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheStateTable, lathe_state_table_clear)

G_END_DECLS
