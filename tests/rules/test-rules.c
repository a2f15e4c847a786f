/* The conformance levels, and what must hold on every random walk through them. */

#include "core/lathe-random.h"
#include "formats/lathe-format.h"
#include "rules/maze/lathe-maze-game.h"
#include "solve/lathe-random-maze.h"
#include "solve/lathe-solve.h"
#include "support/lathe-test.h"

#include <string.h>

#define N_RANDOM_MAZES 1000
#define N_WALKS 4
#define WALK_LENGTH 40

static LatheRandom dice = { 3 };

typedef void (*Check) (const LatheGame *game, const LatheValue *answer);

static void
check_each_level (gconstpointer check)
{
  for (const char *const *name = lathe_test_conformance_names; *name != NULL; name++)
    {
      g_autofree char *relative = g_strdup_printf ("tests/conformance/%s.lathe", *name);
      g_autofree char *path = lathe_test_source_path (relative);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (LatheProject) project = lathe_project_load (file, NULL, NULL);
      g_autoptr (LatheValue) answers = lathe_test_conformance_answers (*name);

      g_assert_cmpuint (lathe_value_count (answers), >, 0);
      for (gsize i = 0; i < lathe_value_count (answers); i++)
        {
          const LatheValue *answer = lathe_value_at (answers, i);
          const char *id = lathe_value_get_text (answer, "level", "");
          g_autoptr (LatheWorld) world =
            lathe_world_new (project, (guint) lathe_project_find_level (project, id));
          const LatheGame *game = lathe_world_get_game (world);

          g_test_message ("%s", id);
          g_assert_nonnull (game);
          g_assert_cmpstr (game->world->rooms[game->start_room].id, ==, id);
          ((Check) check) (game, answer);
        }
    }
}

static void
check_walks (const LatheGame *game, const LatheValue *answer)
{
  const LatheValue *walks = lathe_value_get (answer, "walks");
  g_autofree void *scratch = lathe_game_new_scratch (game);

  for (gsize i = 0; i < lathe_value_count (walks); i++)
    {
      const LatheValue *walk = lathe_value_at (walks, i);
      g_autofree void *state = lathe_game_new_state (game, scratch, 0);
      g_auto (LatheMoves) moves = { 0 };
      LatheOutcome outcome;
      LatheCell player;

      g_assert_null (lathe_moves_parse (&moves, game, lathe_value_get_text (walk, "moves", "?")));
      outcome = lathe_moves_replay (moves.items, moves.count, game, state, scratch, NULL);
      g_assert_cmpstr (lathe_outcome_get_id (outcome), ==,
                       lathe_value_get_text (walk, "outcome", NULL));
      if (lathe_cell_from_value (lathe_value_get (walk, "player"), &player))
        g_assert_true (lathe_cell_equal (game->rules->locate (game, state, NULL), player));
    }
}

static void
check_verdict (const LatheGame *game, const LatheValue *answer)
{
  const char *solution = lathe_value_get_text (answer, "solution", NULL);
  g_autoptr (LatheVerdict) verdict =
    lathe_solve_game (game, &(LatheSolveOptions){ .plain = TRUE }, NULL, NULL);
  g_auto (LatheMoves) moves = { 0 };
  g_autofree char *printed = NULL;

  g_assert_cmpstr (lathe_verdict_kind_get_id (verdict->kind), ==,
                   lathe_value_get_text (answer, "verdict", NULL));
  if (solution == NULL)
    return;

  g_assert_cmpint (verdict->moves.count, ==, lathe_value_get_int (answer, "moves", -1));
  g_assert_true (lathe_moves_win (verdict->moves.items, verdict->moves.count, game));

  g_assert_null (lathe_moves_parse (&moves, game, solution));
  g_assert_true (lathe_moves_win (moves.items, moves.count, game));
  printed = lathe_moves_print (moves.items, moves.count, game);
  g_assert_cmpstr (printed, ==, solution);
}

/* One of the listed moves, which may be illegal, or now and then any number at all. */
static LatheMove
pick_move (const LatheGame *game, const void *state, void *scratch)
{
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
  const gsize count = game->rules->list_moves (game, state, scratch, moves);

  g_assert_cmpuint (count, <=, game->max_moves);
  if (count == 0 || lathe_random_chance (&dice, 10))
    return (LatheMove) lathe_random_next (&dice) >> count % 2 * 29;
  return moves[lathe_random_below (&dice, (guint32) count)];
}

typedef void (*StepCheck) (const LatheGame *game,
                           const void *before,
                           void *scratch,
                           LatheMove move);

static void
walk_at_random (const LatheGame *game, StepCheck check)
{
  g_autofree void *scratch = lathe_game_new_scratch (game);

  for (int walk = 0; walk < N_WALKS; walk++)
    {
      g_autofree void *state = lathe_game_new_state (game, scratch, 0);

      for (int i = 0; i < WALK_LENGTH; i++)
        {
          const LatheMove move = pick_move (game, state, scratch);

          check (game, state, scratch, move);
          game->rules->step (game, state, scratch, move, NULL);
        }
    }
}

static void
check_step_events (const LatheGame *game, const void *before, void *scratch, LatheMove move)
{
  g_autofree void *after = g_memdup2 (before, game->state_size);
  g_autofree void *unwatched = g_memdup2 (before, game->state_size);
  g_auto (LatheEvents) events = { 0 };
  g_auto (LathePicture) followed = { 0 };
  g_auto (LathePicture) drawn = { 0 };

  if (game->rules->step (game, after, scratch, move, &events) == LATHE_OUTCOME_ILLEGAL)
    {
      g_assert_cmpuint (events.count, ==, 0);
      g_assert_cmpmem (after, game->state_size, before, game->state_size);
    }

  game->rules->step (game, unwatched, scratch, move, NULL);
  g_assert_cmpmem (after, game->state_size, unwatched, game->state_size);

  game->rules->draw (game, before, scratch, 0, &followed);
  game->rules->draw (game, after, scratch, 0, &drawn);
  for (gsize i = 0; i < events.count; i++)
    {
      const LatheEvent *event = &events.items[i];

      g_assert_cmpint (event->phase, >=, i > 0 ? event[-1].phase : 0);
      if (event->kind == LATHE_EVENT_ENTERED)
        {
          g_assert_cmpuint (i + 1, ==, events.count);
          g_assert_cmpint (event->value, ==, drawn.room);
          return;
        }
      if (event->kind == LATHE_EVENT_MOVED)
        g_assert_true (
          lathe_cell_equal (lathe_picture_find (&followed, event->sprite)->cell, event->from));
      g_assert_true (lathe_picture_apply (&followed, event));
    }
  g_assert_true (lathe_picture_equal (&followed, &drawn));
}

static void
check_events (const LatheGame *game, const LatheValue *answer)
{
  walk_at_random (game, check_step_events);
}

static void
check_step_keys (const LatheGame *game, const void *before, void *scratch, LatheMove move)
{
  g_autofree void *original = g_memdup2 (before, game->state_size);
  g_autofree void *unpacked = g_malloc (game->state_size);
  g_autofree guint8 *key = g_malloc (game->key_size);
  g_autofree guint8 *other_key = g_malloc (game->key_size);

  lathe_game_pack (game, original, key);
  lathe_game_unpack (game, key, unpacked);
  g_assert_cmpint (game->rules->step (game, original, scratch, move, NULL), ==,
                   game->rules->step (game, unpacked, scratch, move, NULL));

  lathe_game_pack (game, original, key);
  lathe_game_pack (game, unpacked, other_key);
  g_assert_cmpmem (key, game->key_size, other_key, game->key_size);
}

static void
check_keys (const LatheGame *game, const LatheValue *answer)
{
  walk_at_random (game, check_step_keys);
}

static void
check_undo (const LatheGame *game, const LatheValue *answer)
{
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new (game, 0);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < WALK_LENGTH; i++)
    {
      void *before = g_memdup2 (lathe_playthrough_get_state (play), game->state_size);
      const LatheMove move = pick_move (game, before, lathe_playthrough_get_scratch (play));

      if (lathe_playthrough_move (play, move, NULL) != LATHE_OUTCOME_ILLEGAL)
        g_ptr_array_add (states, before);
      else
        g_free (before);
    }

  for (guint turn = states->len; turn > 0; turn--)
    {
      g_assert_true (lathe_playthrough_undo (play));
      g_assert_cmpmem (lathe_playthrough_get_state (play), game->state_size,
                       states->pdata[turn - 1], game->state_size);
    }
  g_assert_false (lathe_playthrough_undo (play));
}

/* The same world with void to the right of and below each room. */
static LatheFlatWorld *
new_padded (const LatheFlatWorld *world, int width, int height)
{
  LatheFlatWorld *padded = lathe_flat_world_copy (world);

  for (LatheFlatLevel *room = padded->rooms; room < padded->rooms + padded->n_rooms; room++)
    {
      g_autofree char *terrain = room->terrain;
      g_autofree guint8 *heights = room->heights;

      room->terrain = g_strnfill ((gsize) width * (gsize) height, ' ');
      room->heights = (guint8 *) g_strnfill ((gsize) width * (gsize) height, 1);
      for (int y = 0; y < room->height; y++)
        {
          memcpy (room->terrain + y * width, terrain + y * room->width, (gsize) room->width);
          if (heights != NULL)
            memcpy (room->heights + y * width, heights + y * room->width, (gsize) room->width);
        }
      room->width = width;
      room->height = height;
    }

  return padded;
}

/* Events hold each chaser's whole path. The beam's ends differ with the size of the room. */
static void
assert_same_events (const LatheEvents *a, const LatheEvents *b)
{
  g_assert_cmpuint (a->count, ==, b->count);
  for (gsize i = 0; i < a->count; i++)
    {
      g_assert_cmpint (a->items[i].kind, ==, b->items[i].kind);
      g_assert_cmpint (a->items[i].sprite, ==, b->items[i].sprite);
      g_assert_true (a->items[i].kind == LATHE_EVENT_SIGNAL
                     || lathe_cell_equal (a->items[i].to, b->items[i].to));
    }
}

static void
compare_with_padded (const LatheGame *game, int width, int height)
{
  g_autoptr (LatheFlatWorld) world = new_padded (game->world, width, height);
  g_auto (LatheProblems) problems = { 0 };
  g_autoptr (LatheGame) padded = lathe_game_new (game->rules, world, &problems);
  g_autoptr (LathePlaythrough) a = lathe_playthrough_new (game, 0);
  g_autoptr (LathePlaythrough) b = lathe_playthrough_new (padded, 0);
  g_auto (LatheEvents) events_a = { 0 };
  g_auto (LatheEvents) events_b = { 0 };

  for (int i = 0; i < 2 * WALK_LENGTH; i++)
    {
      const LatheMove move = lathe_random_below (&dice, LATHE_MAZE_WAIT + 1);
      const LatheOutcome outcome = lathe_playthrough_move (a, move, &events_a);

      g_assert_cmpint (lathe_playthrough_move (b, move, &events_b), ==, outcome);
      assert_same_events (&events_a, &events_b);
      if (outcome == LATHE_OUTCOME_WON || outcome == LATHE_OUTCOME_LOST)
        g_assert_true (lathe_playthrough_undo (a) && lathe_playthrough_undo (b));
    }
}

/* A small room's chasers plan over sets of one word or many, a wide room's by A* over distance
 * fields, and a very large room's by A* alone. */
static void
compare_planners (const LatheGame *game, const LatheValue *answer)
{
  const LatheMazeGame *maze = lathe_maze_from_game (game);

  if (maze == NULL || lathe_maze_count (maze->rooms, LATHE_MAZE_CHASER) == 0)
    return;

  compare_with_padded (game, 30, 16);
  compare_with_padded (game, 64, 16);
  compare_with_padded (game, 129, 128);
}

static void
check_random_mazes (void)
{
  int n_valid = 0;

  for (guint64 seed = 0; seed < N_RANDOM_MAZES; seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_maze (seed);
      const LatheGame *game = lathe_world_get_game (world);

      if (game == NULL)
        continue;

      n_valid++;
      compare_planners (game, NULL);
      check_events (game, NULL);
      check_keys (game, NULL);
    }

  g_assert_cmpint (n_valid, >, N_RANDOM_MAZES / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/rules/walks", check_walks, check_each_level);
  g_test_add_data_func ("/rules/verdicts", check_verdict, check_each_level);
  g_test_add_data_func ("/rules/events-lead-to-the-next-picture", check_events, check_each_level);
  g_test_add_data_func ("/rules/keys-keep-the-future", check_keys, check_each_level);
  g_test_add_data_func ("/rules/undo-restores-the-bytes", check_undo, check_each_level);
  g_test_add_data_func ("/rules/planners-agree", compare_planners, check_each_level);
  g_test_add_func ("/rules/random-mazes", check_random_mazes);
  return g_test_run ();
}
