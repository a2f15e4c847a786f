/* Makes pipes levels from a solved board: it plays random moves, proves the shortest way back, and
 * keeps those moves whenever that way has grown no shorter. */

#include "core/lathe-declare.h"
#include "document/editing/lathe-pins.h"
#include "solve/generate/lathe-generator.h"
#include "solve/pipes/lathe-pipes-dealer.h"

#define MAX_ROUNDS 60
#define MAX_ROUNDS_WITHOUT_GAIN 20
#define STATES_PER_ROUND 1000000
/* After so much work, any length in the range will do. */
#define STATES_FOR_THE_AIM 500000
#define RESHAPED_PERCENT 30

static LatheVerdict *
solve (LatheAttempt *attempt, const LatheDeal *deal, guint max_moves)
{
  g_autoptr (LatheFlatWorld) world = lathe_deal_new_world (deal);
  g_auto (LatheProblems) problems = { 0 };
  g_autoptr (LatheGame) game = lathe_game_new (&lathe_rule_set_pipes, world, &problems);

  return lathe_attempt_solve (attempt, game, max_moves, STATES_PER_ROUND);
}

/* Shuffles @deal into the range, and returns its verdict; or NULL, with the attempt's failure. */
static LatheVerdict *
scramble (LatheAttempt *attempt, LatheDeal *deal)
{
  const LatheMoveRange range = lathe_attempt_get_range (attempt);
  g_autoptr (LatheVerdict) best = NULL;
  gboolean out_of_reach = FALSE;
  guint moves = 0;

  for (int round = 0, idle = 0;
       round < MAX_ROUNDS && idle < MAX_ROUNDS_WITHOUT_GAIN && moves < range.aim; round++)
    {
      g_autoptr (LatheVerdict) verdict = NULL;
      LatheDeal trial = *deal;

      if (!lathe_deal_shuffle (&trial, (int) (range.aim - moves) + idle % 8, &attempt->dice))
        {
          attempt->failure = N_ ("No piece can move.");
          return NULL;
        }

      verdict = solve (attempt, &trial, range.most);
      out_of_reach |= verdict->stop != LATHE_STOP_NONE;
      idle = verdict->optimal && verdict->moves.count > moves ? 0 : idle + 1;
      if (verdict->optimal && verdict->moves.count >= moves)
        {
          moves = (guint) verdict->moves.count;
          *deal = trial;
          g_clear_pointer (&best, lathe_verdict_unref);
          best = g_steal_pointer (&verdict);
        }
      if (moves >= range.least && attempt->meter.states > STATES_FOR_THE_AIM)
        break;
    }

  if (moves >= range.least)
    return g_steal_pointer (&best);

  if (out_of_reach)
    attempt->failure = N_ ("Boards that need so many moves take too long to prove.");
  else if (best == NULL)
    attempt->failure = N_ ("The boards have no solution within the most moves.");
  else
    attempt->failure = N_ ("However they are shuffled, the boards are solved in fewer moves.");
  return NULL;
}

static LatheDealRecipe
read_recipe (const LatheAttempt *attempt)
{
  LatheDealRecipe recipe = {
    .width = lathe_attempt_get_number (attempt, "width"),
    .height = lathe_attempt_get_number (attempt, "height"),
    .gaps = lathe_attempt_get_number (attempt, "gaps"),
    .fixed = lathe_attempt_get_number (attempt, "fixed"),
    .rotatable = lathe_attempt_get_number (attempt, "rotatable"),
  };
  const int n_pipes = recipe.width * recipe.height - 2 - recipe.gaps;

  recipe.blanks = (int) lathe_value_get_int (attempt->settings, "blanks",
                                             MAX (n_pipes - recipe.rotatable, 0) / 4);
  return recipe;
}

static gboolean
check_new (const LatheAttempt *attempt, GError **error)
{
  const LatheDealRecipe recipe = read_recipe (attempt);
  const int n_pipes = recipe.width * recipe.height - 2 - recipe.gaps;

  if (n_pipes - recipe.blanks < MAX (recipe.rotatable, 1) || n_pipes < recipe.fixed)
    return lathe_attempt_refuse (error, _ ("The board is too small for so many gaps and pieces"));
  if (recipe.rotatable == 0 && (recipe.gaps == 0 || recipe.fixed == n_pipes))
    return lathe_attempt_refuse (
      error, _ ("Nothing could move: allow a gap and a loose piece, or a rotatable piece"));

  return lathe_attempt_check_range (attempt, error);
}

static void
attempt_new (LatheAttempt *attempt)
{
  const LatheDealRecipe recipe = read_recipe (attempt);
  g_autoptr (LatheVerdict) verdict = NULL;
  g_autoptr (LatheFlatWorld) world = NULL;
  g_autoptr (LatheLevel) level = NULL;
  LatheDeal deal;

  attempt->failure = N_ ("No route fits among so many gaps and blanks.");
  if (!lathe_deal_lay_out (&deal, &recipe, &attempt->dice)
      || (verdict = scramble (attempt, &deal)) == NULL)
    return;

  world = lathe_deal_new_world (&deal);
  level = lathe_level_new_from_flat (world->rooms, world->rules);
  lathe_attempt_keep (attempt, level, verdict);
}

static gboolean
check_source (const LatheAttempt *attempt, GError **error)
{
  LatheDeal deal;

  if (!lathe_deal_read (&deal, lathe_world_get_flat (attempt->source)->rooms))
    return lathe_attempt_refuse (error, _ ("A board of more than 64 slots cannot be shuffled"));

  return lathe_attempt_check_range (attempt, error);
}

/* The source's own objects go where the deal has them, so they keep all else that they carry. */
static void
keep_rearranged (LatheAttempt *attempt, const LatheDeal *deal, const LatheVerdict *verdict)
{
  const LatheFlatLevel *flat = lathe_world_get_flat (attempt->source)->rooms;
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_world_get_room (attempt->source, 0));

  for (gsize i = 0; i < lathe_value_count (flat->objects); i++)
    {
      const LatheValue *object = lathe_value_at (flat->objects, i);
      const gsize home = lathe_flat_level_index (flat, lathe_object_get_cell (object));
      const LathePiece before = lathe_piece_from_object (object);

      for (int cell = 0; cell < deal->width * deal->height && before != LATHE_PIECE_GAP; cell++)
        if ((deal->pieces[cell] & LATHE_PIECE_KIND) && deal->homes[cell] == home)
          lathe_piece_update_object (deal->pieces[cell],
                                     LATHE_CELL (cell % deal->width, cell / deal->width),
                                     lathe_value_edit_at (lathe_level_edit_objects (level), i));
    }

  lathe_attempt_keep (attempt, level, verdict);
}

static void
attempt_from_source (LatheAttempt *attempt)
{
  const LatheLevel *source = lathe_world_get_room (attempt->source, 0);
  const gboolean varies = attempt->generator->mode == LATHE_GENERATE_VARY;
  g_autoptr (LatheVerdict) verdict = NULL;
  LatheDeal deal;

  lathe_deal_read (&deal, lathe_world_get_flat (attempt->source)->rooms);
  for (int cell = 0; cell < deal.width * deal.height; cell++)
    if (lathe_level_is_pinned (source, LATHE_CELL (cell % deal.width, cell / deal.width)))
      deal.pinned |= (guint64) 1 << cell;

  if (varies)
    lathe_deal_reshape (&deal, RESHAPED_PERCENT, &attempt->dice);

  verdict = scramble (attempt, &deal);
  if (verdict != NULL)
    keep_rearranged (attempt, &deal, verdict);
}

static const LatheProperty new_settings[] = {
  LATHE_NUMBER ("width", N_ ("Width"), N_ ("Slots from left to right."), 4, 2, LATHE_DEAL_MAX_SIDE),
  LATHE_NUMBER ("height",
                N_ ("Height"),
                N_ ("Slots from top to bottom."),
                4,
                2,
                LATHE_DEAL_MAX_SIDE),
  LATHE_MOVES_SETTINGS (6, 14),
  LATHE_NUMBER ("gaps", N_ ("Gaps"), N_ ("Slots without a piece."), 1, 0, LATHE_DEAL_MAX_CELLS),
  LATHE_NUMBER ("fixed",
                N_ ("Fixed Pieces"),
                N_ ("Pipes that cannot slide."),
                0,
                0,
                LATHE_DEAL_MAX_CELLS),
  LATHE_NUMBER ("rotatable",
                N_ ("Rotatable Pieces"),
                N_ ("Pipes that can be turned."),
                0,
                0,
                LATHE_DEAL_MAX_CELLS),
  { "blanks", N_ ("Blanks"), N_ ("Pieces without a pipe."), LATHE_PROPERTY_INT,
    LATHE_PROPERTY_OPTIONAL, .default_text = N_ ("A quarter"), .maximum = LATHE_DEAL_MAX_CELLS },
  { NULL },
};

static const LatheProperty source_settings[] = { LATHE_MOVES_SETTINGS (6, 14), { NULL } };

const LatheGenerator lathe_generator_pipes = {
  "pipes", LATHE_GENERATE_NEW, N_ ("New Pipes Boards"), new_settings, check_new, attempt_new,
};

const LatheGenerator lathe_generator_pipes_shuffle = {
  "pipes",         LATHE_GENERATE_SHUFFLE, N_ ("Shuffles of This Board"),
  source_settings, check_source,           attempt_from_source,
};

const LatheGenerator lathe_generator_pipes_vary = {
  "pipes",         LATHE_GENERATE_VARY, N_ ("Variations of This Board"),
  source_settings, check_source,        attempt_from_source,
};
