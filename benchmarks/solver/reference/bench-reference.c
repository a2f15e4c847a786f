/* The reference of the mixed benchmark: plain search through the first, plain `step`, both frozen
 * in this folder. Its lines are those of bench-solver. Never tune or update anything here. */
#include "formats/lathe-format.h"
#include "frozen-maze.h"
#include "document/lathe-world.h"

#include <stdio.h>
#include <time.h>

typedef struct
{
  gsize key_size;
  guint8 *keys;
  guint32 n_keys;
  guint32 *slots;
  guint32 mask;
} Table;

static guint32 *
find_slot (const Table *table, const guint8 *key)
{
  guint64 hash = 0;
  guint32 i;

  for (gsize done = 0; done < table->key_size; done += sizeof hash)
    {
      guint64 word;

      memcpy (&word, key + done, sizeof word);
      hash = (hash ^ word) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
      hash ^= hash >> 32;
    }
  for (i = hash & table->mask; table->slots[i] != 0; i = (i + 1) & table->mask)
    if (memcmp (table->keys + (table->slots[i] - 1) * table->key_size, key, table->key_size) == 0)
      break;
  return &table->slots[i];
}

static void
add_key (Table *table, const guint8 *key)
{
  guint32 *slot;

  if (table->n_keys >= table->mask / 2)
    {
      table->mask = MAX (table->mask * 2 + 1, 1023);
      table->keys = g_realloc_n (table->keys, table->mask / 2, table->key_size);
      g_free (table->slots);
      table->slots = g_new0 (guint32, table->mask + 1);
      for (guint32 i = 0; i < table->n_keys; i++)
        *find_slot (table, table->keys + i * table->key_size) = i + 1;
    }

  slot = find_slot (table, key);
  if (*slot != 0)
    return;
  memcpy (table->keys + table->n_keys * table->key_size, key, table->key_size);
  *slot = ++table->n_keys;
}

/* The fewest moves; -1 if there is no solution, -2 past @most_states. */
static int
search (const LatheGame *game, Table *table, guint32 most_states)
{
  const LatheRuleSet *rules = game->rules;
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *from = lathe_game_new_state (game, scratch, 0);
  g_autofree void *to = g_malloc (game->state_size);
  g_autofree guint8 *key = g_malloc0 (table->key_size);
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
  guint32 layer_end = 0;
  int depth = 0;

  rules->pack (game, from, key);
  add_key (table, key);
  for (guint32 state = 0; state < table->n_keys; state++)
    {
      size_t n_moves;

      if (table->n_keys > most_states)
        return -2;
      if (state == layer_end)
        {
          layer_end = table->n_keys;
          depth++;
        }
      rules->unpack (game, table->keys + state * table->key_size, from);
      n_moves = rules->list_moves (game, from, scratch, moves);
      for (size_t i = 0; i < n_moves; i++)
        {
          LatheOutcome outcome;

          memcpy (to, from, game->state_size);
          outcome = rules->step (game, to, scratch, moves[i], NULL);
          if (outcome == LATHE_OUTCOME_WON)
            return depth;
          if (outcome != LATHE_OUTCOME_PLAYING)
            continue;
          rules->pack (game, to, key);
          add_key (table, key);
        }
    }
  return -1;
}

static void
solve (const LatheProject *project, guint position, guint32 most_states)
{
  static const char *const verdicts[] = { "unknown", "unsolvable", "solvable" };
  g_autoptr (LatheWorld) world = lathe_world_new (project, position);
  g_auto (LatheProblems) problems = { 0 };
  g_autoptr (LatheGame) game =
    lathe_game_new (&frozen_rule_set_maze, lathe_world_get_flat (world), &problems);
  clock_t started = clock ();
  Table table = { 0 };
  int n_moves;

  if (game == NULL || lathe_world_get_room_position (world, game->start_room) != position)
    return;
  table.key_size = (game->key_size + 7) / 8 * 8;
  n_moves = search (game, &table, most_states);
  printf ("%u\t%s\t%d\t%d\t%u\t%.6f\n", position + 1, verdicts[MIN (n_moves, 0) + 2],
          MAX (n_moves, 0), n_moves >= 0, table.n_keys,
          (double) (clock () - started) / CLOCKS_PER_SEC);
  g_free (table.keys);
  g_free (table.slots);
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argc > 1 ? argv[1] : "");
  g_autoptr (LatheProject) project = lathe_project_load (file, NULL, NULL);

  if (project == NULL)
    {
      g_printerr ("Usage: bench-reference FILE.lathe [MOST-STATES]\n");
      return 2;
    }
  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    solve (project, i, argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : G_MAXUINT32);
  return 0;
}
