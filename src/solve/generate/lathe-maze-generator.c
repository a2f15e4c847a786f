/* Makes mazes by climbing: it changes a level a little, solves it, solves it again without each of
 * its mechanics, and keeps the change if the level has become no worse a puzzle. */

#include "solve/generate/lathe-generator.h"
#include "solve/generate/lathe-maze-appeal.h"
#include "solve/generate/lathe-maze-sketch.h"

#define MAX_SIDE 32
#define MAX_VARIED_CELLS (64 * 64)
#define STATES_PER_TRIAL 40000
#define FIRST_SKETCHES 60
#define MIN_CHANGES 700
#define MAX_CHANGES 1500

/* What makes a puzzle better or worse, in points, besides its solution's appeal. */
#define FOR_MATTERING 14  /* a mechanic that changes the shortest length, or is no mere wall */
#define FOR_DETOUR 3      /* each move that a mechanic adds, up to a third of the aim */
#define AGAINST_MISSING 5 /* each move short of the aim, or past it */
#define AGAINST_CLUTTER 1 /* each object */
#define SETBACK 2         /* what a change may lose, to get off a plateau */

typedef struct
{
  LatheLevel *level;
  LatheVerdict *verdict;
  int score;
  gboolean all_matter;
} Draft;

typedef struct
{
  LatheAttempt *attempt;
  LatheMoveRange range;
  GArray *canvas;
  guint mechanics; /* that may be drawn on */
  guint required;  /* that must matter */
  Draft current;
  Draft best; /* among those that meet the request */
} Climb;

#define MECHANIC(id, name)                                                                         \
  {                                                                                                \
    id, name, NULL, LATHE_PROPERTY_BOOL                                                            \
  }
#define SIDE(id, name, number)                                                                     \
  {                                                                                                \
    id, name, N_ ("In cells, the outer walls included."), LATHE_PROPERTY_INT,                      \
      .default_number = (number), .minimum = 5, .maximum = MAX_SIDE                                \
  }
#define FIRST_MECHANIC 4

static const LatheProperty new_settings[] = {
  SIDE ("width", N_ ("Width"), 11),
  SIDE ("height", N_ ("Height"), 9),
  LATHE_MOVES_SETTINGS (15, 40),
  /* In the order of LatheMechanic. */
  { "crates", N_ ("Crates"),
    N_ (
      "Each mechanic that you choose, from here down, will matter. With none, each level gets two."),
    LATHE_PROPERTY_BOOL },
  MECHANIC ("tempo", N_ ("Tempo Tiles")),
  MECHANIC ("lifts", N_ ("Heights and Lifts")),
  MECHANIC ("ice", N_ ("Ice")),
  MECHANIC ("one_ways", N_ ("One-Ways")),
  MECHANIC ("crumble", N_ ("Crumbling Floor")),
  MECHANIC ("keys", N_ ("Keys and Doors")),
  MECHANIC ("locks", N_ ("Plates and Locks")),
  MECHANIC ("portals", N_ ("Portals")),
  MECHANIC ("platforms", N_ ("Platforms")),
  MECHANIC ("movers", N_ ("Movers")),
  MECHANIC ("chasers", N_ ("Chasers")),
  MECHANIC ("traps", N_ ("Traps")),
  MECHANIC ("beam", N_ ("Beam, Amps and Resonators")),
  { NULL },
};

G_STATIC_ASSERT (G_N_ELEMENTS (new_settings) == FIRST_MECHANIC + LATHE_N_MECHANICS + 1);

static void
draft_clear (Draft *self)
{
  g_clear_pointer (&self->level, lathe_level_unref);
  g_clear_pointer (&self->verdict, lathe_verdict_unref);
}

static void
draft_set (Draft *self, const Draft *other)
{
  Draft old = *self;

  *self = *other;
  lathe_level_ref (self->level);
  lathe_verdict_ref (self->verdict);
  draft_clear (&old);
}

static void
climb_clear (Climb *self)
{
  draft_clear (&self->current);
  draft_clear (&self->best);
  g_clear_pointer (&self->canvas, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Draft, draft_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Climb, climb_clear)

static LatheWorld *
compile (const Climb *self, const LatheLevel *level)
{
  const LatheWorld *source = self->attempt->source;

  return source != NULL ? lathe_world_new_with (lathe_world_get_project (source), 0, level)
                        : lathe_world_new_alone (level);
}

/* By how many moves, up to @cap, taking the mechanic away is proved to change the solution. */
static guint
measure_effect (Climb *self, const Draft *draft, LatheMechanic mechanic, char symbol, guint cap)
{
  const guint moves = (guint) draft->verdict->moves.count;
  g_autoptr (LatheLevel) level = lathe_level_new_without (draft->level, mechanic, symbol);
  g_autoptr (LatheWorld) world = level != NULL ? compile (self, level) : NULL;
  g_autoptr (LatheVerdict) verdict = NULL;

  if (world == NULL)
    return 0;
  if (lathe_world_get_game (world) == NULL)
    return 1;

  verdict =
    lathe_attempt_solve (self->attempt, lathe_world_get_game (world), moves, STATES_PER_TRIAL);
  if (verdict->kind == LATHE_VERDICT_SOLVABLE && verdict->moves.count <= moves)
    return MIN (moves - (guint) verdict->moves.count, cap);
  return verdict->min_moves > moves ? (cap + 1) / 2 : 0;
}

/* Fills in a draft that has its level. FALSE if it has no solution in range, or scores below @bar.
 */
static gboolean
appraise (Climb *self, Draft *draft, int bar)
{
  g_autoptr (LatheWorld) world = compile (self, draft->level);
  const LatheGame *game = lathe_world_get_game (world);
  const guint cap = MAX (self->range.aim / 3, 1);
  const int best_of_each = 2 * FOR_MATTERING + FOR_DETOUR * (int) cap;

  if (game == NULL)
    return FALSE;

  draft->verdict = lathe_attempt_solve (self->attempt, game, self->range.most, STATES_PER_TRIAL);
  if (!draft->verdict->optimal || draft->verdict->moves.count == 0)
    return FALSE;

  /* It starts with full marks for each mechanic, so that a poor draft is dropped early. */
  draft->all_matter = TRUE;
  draft->score =
    lathe_maze_rate_solution (game, &draft->verdict->moves)
    - AGAINST_MISSING * ABS ((int) draft->verdict->moves.count - (int) self->range.aim)
    - AGAINST_CLUTTER * (int) lathe_value_count (lathe_level_get_objects (draft->level));

  LATHE_EACH_MECHANIC (mechanic, self->required)
  {
    const guint effect = draft->score >= bar ? measure_effect (self, draft, mechanic, '.', cap) : 0;
    gboolean is_used = effect > 0;

    draft->score += FOR_DETOUR * (int) effect + (effect > 0 ? 2 * FOR_MATTERING : 0) - best_of_each;
    if (is_used && draft->score >= bar && lathe_mechanic_may_pass_for_wall (mechanic))
      is_used = measure_effect (self, draft, mechanic, '#', 1) > 0;
    if (effect > 0 && !is_used)
      draft->score -= FOR_MATTERING;
    draft->all_matter &= is_used;
  }

  return draft->score >= bar;
}

static gboolean
meets_request (const Climb *self, const Draft *draft)
{
  return draft->all_matter && draft->verdict->moves.count >= self->range.least;
}

/* Takes over @level, and goes on from it if it scores at least @bar. */
static gboolean
consider (Climb *self, LatheLevel *level, int bar)
{
  g_auto (Draft) draft = { level };

  if ((self->current.level != NULL && lathe_level_equal (level, self->current.level))
      || !appraise (self, &draft, bar))
    return FALSE;

  draft_set (&self->current, &draft);
  if (meets_request (self, &draft) && (self->best.level == NULL || draft.score >= self->best.score))
    draft_set (&self->best, &draft);
  return TRUE;
}

static LatheSketch
sketch_on (const Climb *self, const LatheLevel *level)
{
  return (LatheSketch){ lathe_level_copy (level), self->canvas, self->mechanics,
                        &self->attempt->dice };
}

/* Takes over @level, which replaces the best if it is the same puzzle. */
static void
consider_tidier (Climb *self, LatheLevel *level)
{
  g_auto (Draft) draft = { level };

  if (!lathe_level_equal (level, self->best.level) && appraise (self, &draft, self->best.score)
      && draft.all_matter && draft.verdict->moves.count == self->best.verdict->moves.count)
    draft_set (&self->best, &draft);
}

/* Takes away the objects, arrows, holes and dead ends that do nothing: down the level, then up. */
static void
tidy (Climb *self)
{
  const guint count = self->canvas->len;

  for (guint i = 0; i <= 2 * count; i++)
    {
      LatheSketch sketch = sketch_on (self, self->best.level);

      if (i < 2 * count)
        lathe_sketch_simplify (
          &sketch, g_array_index (self->canvas, LatheCell, i < count ? i : 2 * count - 1 - i));
      else
        lathe_sketch_fill_pockets (&sketch);
      consider_tidier (self, sketch.level);
    }
}

static void
climb (Climb *self)
{
  LatheAttempt *attempt = self->attempt;

  for (int i = 0; i < (self->best.level != NULL ? MIN_CHANGES : MAX_CHANGES)
                  && self->current.level != NULL && lathe_meter_count (&attempt->meter, 1);
       i++)
    {
      LatheSketch sketch = sketch_on (self, self->current.level);

      do
        lathe_sketch_mutate (&sketch);
      while (lathe_random_chance (&attempt->dice, 30));
      consider (self, sketch.level, self->current.score - SETBACK);
    }

  if (self->best.level != NULL)
    {
      tidy (self);
      lathe_attempt_keep (attempt, self->best.level, self->best.verdict);
    }
  else if (self->current.level == NULL)
    attempt->failure = N_ ("No level was found that can be solved within the most moves.");
  else if (self->current.verdict->moves.count < self->range.least)
    attempt->failure = N_ ("The levels are solved in fewer moves: give them more room.");
  else
    attempt->failure = N_ ("Not every mechanic could be made to matter: choose fewer.");
}

static guint
choose_mechanics (LatheAttempt *attempt)
{
  guint mechanics = 0;

  for (int i = 0; i < LATHE_N_MECHANICS; i++)
    mechanics |= (guint) lathe_attempt_get_number (attempt, new_settings[FIRST_MECHANIC + i].id)
                 << i;

  if (mechanics == 0)
    while (__builtin_popcount (mechanics) < 2)
      mechanics |= 1u << lathe_random_below (&attempt->dice, LATHE_N_MECHANICS);

  return lathe_mechanics_complete (mechanics);
}

static void
attempt_new (LatheAttempt *attempt)
{
  g_autoptr (LatheLevel) room =
    lathe_level_new ("maze", "maze", lathe_attempt_get_number (attempt, "width"),
                     lathe_attempt_get_number (attempt, "height"));
  const LatheRect bounds = lathe_level_get_bounds (room);
  g_auto (Climb) self = { attempt, lathe_attempt_get_range (attempt) };

  self.mechanics = self.required = choose_mechanics (attempt);
  lathe_level_set_field (room, "settings", lathe_mechanics_new_settings (self.mechanics));
  LATHE_EACH_CELL (cell, bounds)
    lathe_level_set_terrain (room, cell,
                             lathe_rect_contains (lathe_rect_grow (bounds, -1), cell) ? '.' : '#');
  self.canvas = lathe_sketch_list_canvas (room);

  for (int i = 0; i < FIRST_SKETCHES; i++)
    {
      LatheSketch sketch = sketch_on (&self, room);

      lathe_sketch_furnish (&sketch);
      consider (&self, sketch.level, self.current.level != NULL ? self.current.score : G_MININT);
    }

  climb (&self);
}

static gboolean
check_source (const LatheAttempt *attempt, GError **error)
{
  const LatheLevel *level = lathe_world_get_room (attempt->source, 0);
  g_autoptr (GArray) canvas = NULL;

  if (lathe_level_get_width (level) * lathe_level_get_height (level) > MAX_VARIED_CELLS)
    return lathe_attempt_refuse (error, _ ("A level of more than 4096 cells cannot be varied"));

  canvas = lathe_sketch_list_canvas (level);
  if (canvas->len == 0)
    return lathe_attempt_refuse (error, _ ("Every cell is pinned, so there is nothing to vary"));

  return lathe_attempt_check_range (attempt, error);
}

/* The mechanics that the source has, and among them those that matter in it. */
static void
study_source (Climb *self, const LatheLevel *source)
{
  g_auto (Draft) draft = {
    lathe_level_ref (source),
    lathe_attempt_solve (self->attempt, lathe_world_get_game (self->attempt->source), 0,
                         STATES_PER_TRIAL),
  };

  LATHE_EACH_MECHANIC (mechanic, G_MAXUINT)
  {
    g_autoptr (LatheLevel) without = lathe_level_new_without (source, mechanic, '.');

    if (without == NULL)
      continue;
    self->mechanics |= 1u << mechanic;
    if (draft.verdict->optimal && measure_effect (self, &draft, mechanic, '.', 1) > 0)
      self->required |= 1u << mechanic;
  }
}

static void
attempt_variation (LatheAttempt *attempt)
{
  const LatheLevel *source = lathe_world_get_room (attempt->source, 0);
  g_autoptr (LatheLevel) start = lathe_level_copy (source);
  g_auto (Climb)
    self = { attempt, lathe_attempt_get_range (attempt), lathe_sketch_list_canvas (source) };

  /* What else the source says of itself, such as its hint and its checks, may no longer be true. */
  g_clear_pointer (lathe_level_edit_fields (start), lathe_value_unref);
  *lathe_level_edit_fields (start) = lathe_value_new_object ();
  for (const char *const *key = (const char *const[]){ "settings", "pins", "properties", NULL };
       *key != NULL; key++)
    if (lathe_level_get_field (source, *key) != NULL)
      lathe_level_set_field (start, *key, lathe_value_ref (lathe_level_get_field (source, *key)));

  study_source (&self, start);

  /* First it wanders off, whatever the score, so that the variations differ from one another. */
  for (int i = 0; i < FIRST_SKETCHES || (self.current.level == NULL && i < MIN_CHANGES); i++)
    {
      LatheSketch sketch =
        sketch_on (&self, self.current.level != NULL ? self.current.level : start);

      for (int n = self.current.level != NULL ? 0 : i % 4; n >= 0; n--)
        lathe_sketch_mutate (&sketch);
      consider (&self, sketch.level, G_MININT);
    }

  climb (&self);
}

static const LatheProperty vary_settings[] = { LATHE_MOVES_SETTINGS (10, 40), { NULL } };

const LatheGenerator lathe_generator_maze = {
  "maze",       LATHE_GENERATE_NEW,        N_ ("New Mazes"),
  new_settings, lathe_attempt_check_range, attempt_new,
};

const LatheGenerator lathe_generator_maze_vary = {
  "maze",        LATHE_GENERATE_VARY, N_ ("Variations of This Maze"),
  vary_settings, check_source,        attempt_variation,
};
