/* Oil maps by size and seed. */

#include "rules/oil/lathe-oil.h"
#include "solve/generate/lathe-generator.h"

#define MIN_SIDE 7

static const LatheProperty settings[] = {
  { "width", N_ ("Width"), N_ ("Cells from left to right."), LATHE_PROPERTY_INT,
    .default_number = 9, .minimum = MIN_SIDE, .maximum = LATHE_OIL_MAX_SIDE },
  { "height", N_ ("Height"), N_ ("Cells from top to bottom."), LATHE_PROPERTY_INT,
    .default_number = 9, .minimum = MIN_SIDE, .maximum = LATHE_OIL_MAX_SIDE },
  { "players", N_ ("Players"), N_ ("Each has a home in the middle of one side."),
    LATHE_PROPERTY_INT, .default_number = 4, .minimum = 2, .maximum = LATHE_MAX_SEATS },
  { "geysers", N_ ("Geysers"), N_ ("None is next to another, or near a home."), LATHE_PROPERTY_INT,
    .default_number = 3, .minimum = 1, .maximum = 99 },
  { "deal", N_ ("Deal afresh"), N_ ("Mountains and geysers are scattered anew for each game."),
    LATHE_PROPERTY_BOOL },
  { NULL },
};

static void
attempt_map (LatheAttempt *attempt)
{
  LatheOilMapSpec spec = {
    lathe_attempt_get_number (attempt, "width"),
    lathe_attempt_get_number (attempt, "height"),
    lathe_attempt_get_number (attempt, "players"),
    lathe_attempt_get_number (attempt, "geysers"),
  };
  LatheFlatLevel flat = { 0 };
  gboolean fits = lathe_oil_make_map (&spec, lathe_random_next (&attempt->dice), &flat);
  g_autoptr (LatheLevel) level = lathe_level_new_from_flat (&flat, "oil");
  g_autoptr (LatheWorld) world = NULL;
  g_autoptr (LatheVerdict) verdict = NULL;

  lathe_flat_level_clear (&flat);
  lathe_meter_count (&attempt->meter, (guint) (spec.width * spec.height) * 100);
  attempt->failure = N_ ("So many geysers do not fit on a board of this size.");
  if (!fits)
    return;

  if (lathe_attempt_get_number (attempt, "deal"))
    lathe_value_set_bool (lathe_value_edit (lathe_level_edit_fields (level), "settings"), "deal",
                          TRUE);
  world = lathe_world_new_alone (level);
  verdict = lathe_attempt_solve (attempt, lathe_world_get_game (world), 0, G_MAXUINT64);
  attempt->failure = N_ ("Some seat could not lay a pipeline.");
  if (verdict->kind == LATHE_VERDICT_SOLVABLE)
    lathe_attempt_keep (attempt, level, verdict);
}

const LatheGenerator lathe_generator_oil = {
  "oil", LATHE_GENERATE_NEW, N_ ("New Oil Maps"), settings, NULL, attempt_map
};
