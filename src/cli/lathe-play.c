/* `lathe play`: replays moves. */
#include "cli/lathe-command.h"
#include "cli/lathe-output.h"
#include "document/lathe-world.h"
#include "formats/lathe-json.h"

static char *
describe_outcome (LatheOutcome outcome, guint n_turns)
{
  switch (outcome)
    {
    case LATHE_OUTCOME_WON:
      return g_strdup_printf (ngettext ("Won in %u turn", "Won in %u turns", n_turns), n_turns);
    case LATHE_OUTCOME_LOST:
      return g_strdup_printf (ngettext ("Lost in %u turn", "Lost in %u turns", n_turns), n_turns);
    case LATHE_OUTCOME_ILLEGAL:
      return g_strdup_printf (_ ("Move %u is illegal"), n_turns + 1);
    default:
      return g_strdup_printf (
        ngettext ("Still playing after %u turn", "Still playing after %u turns", n_turns), n_turns);
    }
}

static void
print_readably (const LatheValue *row, gsize first_detail, LatheOutcome outcome, guint n_turns)
{
  g_autofree char *sentence = describe_outcome (outcome, n_turns);

  lathe_output_line ("%s", sentence);
  for (gsize i = first_detail; i < lathe_value_count (row); i++)
    {
      g_autofree char *json = lathe_json_to_string (lathe_value_at (row, i));

      lathe_output_line ("  %s: %s", lathe_value_key_at (row, i),
                         lathe_value_as_text (lathe_value_at (row, i), json));
    }
}

static LatheExit
replay (const LatheCall *call, const LatheGame *game, const LatheMoves *moves)
{
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *state =
    lathe_game_new_state (game, scratch, call->has_seed ? call->seed : game->seed);
  g_autoptr (LatheValue) row = NULL;
  size_t n_turns = 0;
  LatheOutcome outcome =
    lathe_moves_replay (moves->items, moves->count, game, state, scratch, &n_turns);
  gsize first_detail;

  lathe_value_set_text (&row, "outcome", lathe_outcome_get_id (outcome));
  lathe_value_set_int (&row, "turns", n_turns);
  first_detail = lathe_value_count (row);
  if (game->rules->describe != NULL)
    game->rules->describe (game, state, &row);

  if (call->json)
    lathe_output_json (row);
  else
    print_readably (row, first_detail, outcome, n_turns);
  return outcome == LATHE_OUTCOME_ILLEGAL ? LATHE_EXIT_LEVEL : LATHE_EXIT_OK;
}

static LatheExit
run_play (const LatheCall *call, GError **error)
{
  g_autoptr (LatheProject) project = lathe_call_read (call, call->arguments[0], error);
  int index = project != NULL ? lathe_call_select_level (call, project, error) : -1;
  g_autoptr (LatheWorld) world = NULL;
  g_auto (LatheMoves) moves = { 0 };
  const LatheGame *game;
  const char *wrong;

  if (index < 0)
    return LATHE_EXIT_TROUBLE;

  world = lathe_world_new (project, index);
  game = lathe_world_get_game (world);
  if (game == NULL)
    {
      g_autofree char *problem =
        lathe_world_describe_problem (world, lathe_world_get_problems (world)->items);

      lathe_output_message (_ ("The level “%s” is invalid: %s"),
                            lathe_level_get_id (lathe_project_get_level (project, index)), problem);
      return LATHE_EXIT_LEVEL;
    }

  wrong = lathe_moves_parse (&moves, game, call->arguments[1]);
  if (wrong != NULL)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                   _ ("Move %zu, at “%.12s”, is not a move of the rule set “%s”"), moves.count + 1,
                   wrong, game->rules->id);
      return LATHE_EXIT_TROUBLE;
    }
  return replay (call, game, &moves);
}

const LatheCommand lathe_command_play = {
  .name = "play",
  .arguments = N_ ("FILE MOVES"),
  .summary = N_ ("Replay moves in a level"),
  .description = N_ (
    "MOVES is written as solutions are: RRDWL in a maze, or \"2,1L 0,0C\" for pipes. A game of chance is played under its level’s own seed unless --seed is given.\n\n"
    "The exit status is 1 if a move is illegal or the level is invalid."),
  .takes = LATHE_TAKES_LEVEL | LATHE_TAKES_JSON | LATHE_TAKES_SEED | LATHE_TAKES_MAPPING,
  .run = run_play,
};
