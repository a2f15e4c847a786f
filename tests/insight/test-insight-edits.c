/* "What if", "what matters", trimming and suggestions, against solving each variant plainly. */
#include "document/editing/lathe-objects.h"
#include "document/editing/lathe-pins.h"
#include "solve/insight/lathe-design-checks.h"
#include "solve/insight/lathe-intended.h"
#include "solve/insight/lathe-matters.h"
#include "solve/insight/lathe-suggest.h"
#include "solve/insight/lathe-what-if.h"
#include "solve/lathe-random-maze.h"
#include "support/lathe-test.h"

#define UNSOLVABLE (-1)
#define INVALID (-2)
#define TOO_LARGE (-3)

static const LatheSolveOptions plain = { .plain = TRUE, .budget.states = 1500 };

typedef struct
{
  LatheTrials *trials;
  LatheMeter meter;
  const LatheClip *brush;
  int before;
  guint n_reported;
  int distance;
  guint *tally; /* by effect */
} Case;

static int
solve_plainly (const Case *self, const LatheLevel *edited)
{
  g_autoptr (LatheWorld) world = lathe_trials_new_world (self->trials, edited);
  g_autoptr (LatheVerdict) verdict = lathe_solve (world, &plain, NULL, NULL);

  if (verdict->kind == LATHE_VERDICT_INVALID
      || lathe_world_count_rooms (world)
           < lathe_world_count_rooms (lathe_trials_get_world (self->trials)))
    return INVALID;
  if (verdict->kind == LATHE_VERDICT_UNKNOWN)
    return TOO_LARGE;
  return verdict->optimal ? (int) verdict->moves.count : UNSOLVABLE;
}

/* FALSE for a world that is no use. */
static gboolean
case_init (Case *self, const LatheWorld *world, guint room)
{
  g_autoptr (LatheVerdict) verdict = lathe_solve (world, &plain, NULL, NULL);

  self->trials = lathe_trials_new (world, room, verdict);
  lathe_meter_init (&self->meter, NULL, NULL);
  self->before = solve_plainly (self, lathe_trials_get_level (self->trials));
  return self->before >= UNSOLVABLE;
}

static void
case_clear (Case *self)
{
  lathe_trials_free (self->trials);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Case, case_clear)

static void
assert_effect (const Case *self, const LatheLevel *edited, LatheEffect effect, const int *moves)
{
  const int after = solve_plainly (self, edited);
  LatheEffect truth = after > self->before ? LATHE_EFFECT_LONGER : LATHE_EFFECT_SHORTER;

  if (after == TOO_LARGE)
    return;
  if (after == self->before)
    truth = LATHE_EFFECT_NONE;
  else if (after < 0)
    truth = after == INVALID ? LATHE_EFFECT_INVALID : LATHE_EFFECT_UNSOLVABLE;
  else if (self->before < 0)
    truth = LATHE_EFFECT_SOLVABLE;

  g_assert_cmpint (effect, ==, truth);
  if (moves != NULL)
    g_assert_cmpint (*moves, ==, MAX (after, -1));
  if (self->tally != NULL)
    self->tally[effect]++;
}

static void
check_cell (LatheCell cell, LatheTrial trial, gpointer data)
{
  Case *self = data;
  g_autoptr (LatheLevel) edited = lathe_what_if_new_level (self->trials, self->brush, cell);

  assert_effect (self, edited, trial.effect, &trial.moves);
  self->n_reported++;
}

/* Half of the time the wall, which has the most to spare; else any other item of the palette. */
static LatheClip *
pick_brush (const LatheRuleSet *rules, guint seed)
{
  g_autoptr (GPtrArray) palette =
    g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_clip_unref);

  LATHE_EACH (terrain, rules->schema->terrains)
    g_ptr_array_add (palette, lathe_clip_new_terrain (rules, terrain->symbol));
  LATHE_EACH (type, rules->schema->object_types)
    {
      g_autoptr (LatheValue) object = lathe_object_new_default (type->id, NULL, rules->schema);

      g_ptr_array_add (palette, lathe_clip_new_object (rules, object));
    }
  g_ptr_array_add (palette, lathe_clip_new_height (rules, 2));
  return seed % 2 == 0 ? lathe_clip_new_terrain (rules, '#')
                       : lathe_clip_ref (palette->pdata[seed / 2 % palette->len]);
}

static void
test_what_if (void)
{
  guint tally[LATHE_EFFECT_INVALID + 1] = { 0 };

  for (guint seed = 0; seed < (g_test_thorough () ? 20000 : 400); seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_world (seed);
      g_autoptr (LatheClip) brush =
        pick_brush (lathe_level_get_rules (lathe_world_get_room (world, 0)), seed);
      g_auto (Case) self = { .brush = brush, .tally = tally };
      LatheRect bounds;

      if (!case_init (&self, world, seed / 4 % lathe_world_count_rooms (world)))
        continue;
      lathe_what_if (self.trials, brush, &(LatheWhatIfWatcher){ NULL, check_cell, &self },
                     &self.meter);
      bounds = lathe_level_get_bounds (lathe_trials_get_level (self.trials));
      g_assert_cmpint (self.n_reported, ==, bounds.width * bounds.height);
    }
  for (int effect = LATHE_EFFECT_NONE; effect <= LATHE_EFFECT_INVALID; effect++)
    g_assert_cmpuint (tally[effect], >, 5);
}

/* Levels in which an edit looks as if it could only forbid moves, or do nothing, but does more. */
static void
test_edits_that_only_look_harmless (void)
{
  static const char *const levels[][3] = {
    /* The beam crosses void, and no wall. */
    { "... .", "{'beam': true, 'clear_chasers': true}",
      "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'chaser', 'x': 4, 'y': 0}]" },
    /* The crate is got rid of through a tile on which it is never seen. */
    { "....|#.##", "{}",
      "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'crate', 'x': 1, 'y': 0},"
      "{'type': 'tempo', 'x': 2, 'y': 0, 'pattern': '10'}, {'type': 'exit', 'x': 1, 'y': 1}]" },
    /* Nor is it seen where it lands as the player is sent back to the start. */
    { "....|.###|.###", "{}",
      "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'crate', 'x': 2, 'y': 0},"
      "{'type': 'plate', 'x': 2, 'y': 0, 'teleport': true}, {'type': 'lock', 'x': 0, 'y': 1},"
      "{'type': 'exit', 'x': 0, 'y': 2}]" },
    /* A wall beside ice ends the slide at the turning. */
    { ".~~..|##.##", "{}",
      "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'crumble', 'x': 3, 'y': 0},"
      "{'type': 'exit', 'x': 2, 'y': 1}]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (LatheLevel) level = lathe_test_level ("maze", levels[i][0], levels[i][2]);
      g_autoptr (LatheClip) brush = lathe_clip_new_terrain (lathe_level_get_rules (level), '#');
      g_autoptr (LatheWorld) world = NULL;
      g_auto (Case) self = { .brush = brush };

      lathe_level_set_field (level, "settings", lathe_test_value (levels[i][1]));
      g_assert_true (case_init (&self, world = lathe_world_new_alone (level), 0));
      lathe_what_if (self.trials, brush, &(LatheWhatIfWatcher){ NULL, check_cell, &self },
                     &self.meter);
    }
}

static LatheCell
get_focus (gpointer data)
{
  return LATHE_CELL (3, 1);
}

static void
check_order (LatheCell cell, LatheTrial trial, gpointer data)
{
  Case *self = data;
  const int distance = lathe_grid_distance (LATHE_GRID_SQUARE, cell, get_focus (data));

  g_assert_cmpint (distance, >=, self->distance);
  self->distance = distance;
}

static void
test_nearest_first (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("@    |     |    E");
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  g_autoptr (LatheClip) brush = lathe_clip_new_terrain (lathe_level_get_rules (level), '#');
  g_auto (Case) self = { 0 };

  case_init (&self, world, 0);
  lathe_what_if (self.trials, brush, &(LatheWhatIfWatcher){ get_focus, check_order, &self },
                 &self.meter);
  g_assert_cmpint (self.distance, ==, 4);
}

static void
test_what_matters (void)
{
  guint n_trimmed = 0;

  for (guint seed = 1000; seed < 1150; seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_world (seed);
      g_autoptr (LatheLevel) trimmed = NULL;
      g_autoptr (GArray) matters = NULL;
      g_auto (Case) self = { 0 };
      guint n_removed;

      if (!case_init (&self, world, 0))
        continue;

      matters = lathe_matters_find (self.trials, &self.meter);
      for (guint i = 0; i < matters->len; i++)
        {
          const LatheMatter *matter = &g_array_index (matters, LatheMatter, i);
          g_autoptr (LatheLevel) edited = lathe_level_copy (lathe_world_get_room (world, 0));

          if (matter->removal.kind == LATHE_TWEAK_REMOVE)
            lathe_value_remove (lathe_level_edit_objects (edited), matter->removal.object);
          else
            lathe_level_set_terrain (edited, matter->removal.cell, '#');
          assert_effect (&self, edited, matter->effect, NULL);
        }

      trimmed = lathe_matters_trim (self.trials, matters, &n_removed, &self.meter);
      assert_effect (&self, trimmed, LATHE_EFFECT_NONE, NULL);
      n_trimmed += n_removed;
    }
  g_assert_cmpuint (n_trimmed, >, 100);
}

static void
test_trim_keeps_one_of_two_ways (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("@   | E  ");
  g_autoptr (LatheLevel) expected = lathe_test_maze ("@## | E##");
  g_autoptr (LatheLevel) trimmed = NULL;
  g_autoptr (LatheWorld) world = NULL;
  g_autoptr (GArray) matters = NULL;
  g_auto (Case) self = { 0 };
  guint n_removed;

  lathe_level_set_pinned (level, LATHE_CELL (3, 0), TRUE);
  lathe_level_set_field (level, "intended", lathe_value_new_text ("DR"));
  case_init (&self, world = lathe_world_new_alone (level), 0);
  matters = lathe_matters_find (self.trials, &self.meter);
  trimmed = lathe_matters_trim (self.trials, matters, &n_removed, &self.meter);
  g_assert_cmpuint (n_removed, ==, 4);
  g_assert_true (lathe_cells_equal (lathe_level_get_terrain_cells (trimmed),
                                    lathe_level_get_terrain_cells (expected)));
}

static LatheSuggestion
suggest_best (const LatheLevel *level, LatheWish wish, const char *shortcut)
{
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  g_autoptr (GArray) suggestions = NULL;
  g_auto (Case) self = { 0 };

  case_init (&self, world, 0);
  suggestions = lathe_suggest (self.trials, wish, shortcut, &self.meter);
  g_assert_cmpuint (suggestions->len, >, 0);
  for (guint i = 0; i < suggestions->len; i++)
    {
      const LatheSuggestion *suggestion = &g_array_index (suggestions, LatheSuggestion, i);

      assert_effect (&self, suggestion->level, suggestion->trial.effect, &suggestion->trial.moves);
      g_assert_false (lathe_level_is_pinned (level, suggestion->cells[0]));
      for (guint earlier = 0; earlier < i; earlier++)
        g_assert_false (lathe_level_equal (
          suggestion->level, g_array_index (suggestions, LatheSuggestion, earlier).level));
      if (shortcut != NULL)
        {
          g_autoptr (LatheWorld) mended = lathe_world_new_alone (suggestion->level);

          g_assert_true (lathe_text_wins (lathe_world_get_intended (world),
                                          lathe_world_get_game (mended), NULL));
          g_assert_false (lathe_text_wins (shortcut, lathe_world_get_game (mended), NULL));
        }
    }
  return g_array_index (suggestions, LatheSuggestion, 0);
}

static void
test_suggestions (void)
{
  g_autoptr (LatheLevel) ring = lathe_test_maze ("@   E| ### |     ");
  g_autoptr (LatheLevel) thick = lathe_test_maze ("@ ## E");

  g_assert_cmpint (suggest_best (ring, LATHE_WISH_HARDER, NULL).trial.moves, ==, 8);
  g_assert_cmpint (suggest_best (ring, LATHE_WISH_EASIER, NULL).trial.moves, ==, 3);
  g_assert_cmpint (suggest_best (thick, LATHE_WISH_SOLVABLE, NULL).cells[1].x, >=, 2);

  lathe_level_set_field (ring, "intended", lathe_value_new_text ("DDRRRRUU"));
  lathe_level_set_pinned (ring, LATHE_CELL (1, 0), TRUE);
  g_assert_cmpint (suggest_best (ring, LATHE_WISH_NO_SHORTCUT, "RRRR").trial.moves, ==, 8);
}

/* The wide way can only be closed by two walls. */
static void
test_shortcut_two_cells_wide (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("     |@   E| ### | ### |     ");
  g_autoptr (LatheWorld) world = NULL;
  g_autoptr (GArray) suggestions = NULL;
  g_autofree char *review = NULL;
  g_auto (Case) self = { 0 };

  lathe_level_set_field (level, "intended", lathe_value_new_text ("DDDRRRRUUU"));
  lathe_level_add_check (level, lathe_check_new_length (4, 4));
  g_assert_cmpint (suggest_best (level, LATHE_WISH_NO_SHORTCUT, "RRRR").trial.moves, ==, 10);

  case_init (&self, world = lathe_world_new_alone (level), 0);
  suggestions = lathe_suggest (self.trials, LATHE_WISH_NO_SHORTCUT, "RRRR", &self.meter);
  review = lathe_suggestion_review (&g_array_index (suggestions, LatheSuggestion, 0), self.trials,
                                    &self.meter);
  g_assert_cmpstr (review, ==,
                   "The intended solution works, with no shortcut\n1 design check fails");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/insight/what-if", test_what_if);
  g_test_add_func ("/insight/edits-that-only-look-harmless", test_edits_that_only_look_harmless);
  g_test_add_func ("/insight/nearest-first", test_nearest_first);
  g_test_add_func ("/insight/what-matters", test_what_matters);
  g_test_add_func ("/insight/trim-keeps-one-of-two-ways", test_trim_keeps_one_of_two_ways);
  g_test_add_func ("/insight/suggestions", test_suggestions);
  g_test_add_func ("/insight/shortcut-two-cells-wide", test_shortcut_two_cells_wide);
  return g_test_run ();
}
