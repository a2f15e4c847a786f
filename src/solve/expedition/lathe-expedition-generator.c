/* Expedition maps and campaigns. Every map is won alone, and a campaign as a whole, before it is
 * kept. */

#include "core/lathe-declare.h"
#include "rules/expedition/lathe-expedition.h"
#include "solve/expedition/lathe-trail.h"
#include "solve/generate/lathe-generator.h"

#define LEAST_MAPS 10
#define MOST_MAPS 15
/* With a campaign on top of it, this is as far as the strongest starting party keeps up. */
#define MOST_DIFFICULTY 10
#define PARTY_LEVELS_PER_DIFFICULTY 3
#define TRIES_PER_MAP 8
#define STATES_PER_MAP 20000
#define STATES_PER_CAMPAIGN 600000

#define TILES(id, name, value)                                                                     \
  LATHE_NUMBER (id, name, N_ ("How many tiles of this kind each map has."), value, 0, 999)

static const LatheChoice biomes[] = {
  { "forest", N_ ("Forest") },
  { "desert", N_ ("Desert") },
  { "snow", N_ ("Snow") },
  { "any", N_ ("By chance") },
  { NULL },
};

/* The counts come first, in the order of the schema's tiles. */
static const LatheProperty settings[] = {
  TILES ("treasures", N_ ("Treasures"), 3),
  TILES ("battles", N_ ("Battles"), 5),
  TILES ("villages", N_ ("Villages"), 2),
  TILES ("companions", N_ ("Companions"), 1),
  TILES ("terrains", N_ ("Rough Terrain"), 3),
  TILES ("events", N_ ("Events"), 2),
  LATHE_NUMBER ("fork_chance",
                N_ ("Chance of Forking"),
                N_ ("Per cent of tiles at which the road forks."),
                22,
                0,
                100),
  LATHE_NUMBER ("size",
                N_ ("Size"),
                N_ ("The most cells along either side."),
                32,
                4,
                LATHE_EXPEDITION_MAX_SIDE),
  { "biome", N_ ("Biome"), N_ ("Decides the incidents and the enemies."), LATHE_PROPERTY_CHOICE,
    .default_text = "any", .choices = biomes },
  LATHE_NUMBER ("difficulty",
                N_ ("Difficulty"),
                N_ ("The enemies’ level; in a campaign, on its first map."),
                1,
                1,
                MOST_DIFFICULTY),
  { "campaign", N_ ("Campaign"),
    N_ ("Link maps of rising difficulty, with the party carried over."), LATHE_PROPERTY_BOOL },
  { "maps", N_ ("Maps"), N_ ("In a campaign."), LATHE_PROPERTY_INT, LATHE_PROPERTY_OPTIONAL,
    .default_text = N_ ("By chance"), .minimum = LEAST_MAPS, .maximum = MOST_MAPS },
  { NULL },
};

static GPtrArray *
list_tiles (const LatheAttempt *attempt)
{
  GPtrArray *tiles = g_ptr_array_new ();

  for (LatheTileKind kind = LATHE_TILE_TREASURE; kind < LATHE_TILE_BOSS; kind++)
    for (int n = lathe_attempt_get_number (attempt, settings[kind - LATHE_TILE_TREASURE].id); n > 0;
         n--)
      g_ptr_array_add (tiles, (gpointer) lathe_expedition_schema.object_types[kind].id);
  return tiles;
}

/* Of three cells that all touch, one is empty, so a third of the inside stays wild. */
static gboolean
check (const LatheAttempt *attempt, GError **error)
{
  g_autoptr (GPtrArray) tiles = list_tiles (attempt);
  int side = lathe_attempt_get_number (attempt, "size") - 1;

  if (lathe_value_get (attempt->settings, "maps") != NULL
      && !lathe_attempt_get_number (attempt, "campaign"))
    return lathe_attempt_refuse (error, N_ ("Only a campaign has a number of maps."));
  if ((int) tiles->len + 2 > 2 * side * side / 3)
    return lathe_attempt_refuse (error, N_ ("So many tiles cannot fit on a map of this size."));
  return TRUE;
}

/* @count ids from a table, all different while it has enough. */
static LatheValue *
draw_ids (LatheAttempt *attempt, const char *table, int count)
{
  const LatheValue *rows =
    lathe_value_get (lathe_project_get_field (attempt->project, "tables"), table);
  gsize n_rows = lathe_value_count (rows);
  g_autofree gsize *order = g_new (gsize, n_rows);
  LatheValue *ids = lathe_value_new_array ();

  for (gsize i = 0; i < n_rows; i++)
    order[i] = i;
  lathe_random_shuffle (&attempt->dice, order, n_rows, sizeof (gsize));
  for (gsize i = 0; n_rows > 0 && i < (gsize) count; i++)
    lathe_value_append (
      &ids, lathe_value_ref (lathe_value_get (lathe_value_at (rows, order[i % n_rows]), "id")));
  return ids;
}

/* About as strong as a party that came this far in a campaign: levels make up for its plain gear.
 */
static LatheValue *
draw_settings (LatheAttempt *attempt, int difficulty, int biome)
{
  g_autofree char *seed = g_strdup_printf ("%u", lathe_random_below (&attempt->dice, 1000000));
  LatheValue *values = NULL;

  lathe_value_set_text (&values, "biome", biomes[biome].id);
  lathe_value_set_int (&values, "difficulty", difficulty);
  lathe_value_set (&values, "party",
                   draw_ids (attempt, "characters", MIN (2 + difficulty / 2, LATHE_SIDE_SIZE)));
  lathe_value_set_int (
    &values, "party_level",
    MIN (PARTY_LEVELS_PER_DIFFICULTY * (difficulty - 1) + 1, LATHE_MAX_MEMBER_LEVEL));
  lathe_value_set (&values, "gear",
                   draw_ids (attempt, "items", MIN (2 + 2 * difficulty, LATHE_BAG_SIZE)));
  lathe_value_set_text (&values, "seed", seed);
  return values;
}

/* The winning run of the world that begins with the project's first level, or NULL. */
static LatheVerdict *
win (LatheAttempt *attempt, const LatheProject *project, guint64 max_states)
{
  g_autoptr (LatheWorld) world = lathe_world_new (project, 0);
  g_autoptr (LatheVerdict) verdict = NULL;

  attempt->failure = N_ ("The project’s tables are invalid.");
  if (lathe_world_get_game (world) == NULL)
    return NULL;
  attempt->failure = N_ ("The bot could not win the maps that were tried.");
  verdict = lathe_attempt_solve (attempt, lathe_world_get_game (world), 0, max_states);
  return verdict->kind == LATHE_VERDICT_SOLVABLE ? g_steal_pointer (&verdict) : NULL;
}

static LatheLevel *
make_map (LatheAttempt *attempt, int difficulty, int biome, LatheVerdict **verdict)
{
  g_autoptr (GPtrArray) tiles = list_tiles (attempt);
  LatheTrailSpec spec = { tiles, lathe_attempt_get_number (attempt, "fork_chance"),
                          lathe_attempt_get_number (attempt, "size") };

  for (int i = 0; i < TRIES_PER_MAP && attempt->meter.stop == LATHE_STOP_NONE; i++)
    {
      g_autoptr (LatheLevel) level = lathe_trail_make (&spec, &attempt->dice, &attempt->meter);
      g_autoptr (LatheProject) alone = lathe_project_copy (attempt->project);

      if (level == NULL)
        {
          attempt->failure =
            N_ ("The roads found no room: ask for fewer tiles or forks, or a larger size.");
          continue;
        }
      lathe_level_set_field (level, "settings", draw_settings (attempt, difficulty, biome));
      lathe_project_append_level (alone, level);
      *verdict = win (attempt, alone, STATES_PER_MAP);
      if (*verdict != NULL)
        return lathe_level_copy (level);
    }
  return NULL;
}

static void
add_gates (LatheLevel *level, const char *to)
{
  for (gsize i = 0; i < lathe_value_count (lathe_level_get_objects (level)); i++)
    {
      const LatheValue *tile = lathe_value_at (lathe_level_get_objects (level), i);
      LatheValue *gate;

      if (!g_str_equal (lathe_object_get_type_id (tile), "boss"))
        continue;
      gate = lathe_object_new ("gate", lathe_object_get_cell (tile));
      lathe_value_set_text (&gate, "to", to);
      lathe_value_append (lathe_level_edit_objects (level), gate);
    }
}

static void
attempt_campaign (LatheAttempt *attempt, int difficulty, int biome)
{
  int n_maps = (int) lathe_value_get_int (
    attempt->settings, "maps", lathe_random_between (&attempt->dice, LEAST_MAPS, MOST_MAPS));
  g_autoptr (LatheProject) campaign = lathe_project_copy (attempt->project);
  g_autoptr (LatheVerdict) run = NULL;

  for (int i = 0; i < n_maps; i++)
    {
      g_autoptr (LatheVerdict) verdict = NULL;
      g_autoptr (LatheLevel) level =
        make_map (attempt, difficulty + i,
                  biome == LATHE_BIOME_ANY ? i * LATHE_BIOME_ANY / n_maps : biome, &verdict);
      g_autofree char *id = g_strdup_printf ("map-%d", i + 1);
      g_autofree char *next = g_strdup_printf ("map-%d", i + 2);

      if (level == NULL)
        return;
      lathe_level_set_id (level, id);
      if (i + 1 < n_maps)
        add_gates (level, next);
      lathe_project_append_level (campaign, level);
    }

  run = win (attempt, campaign, STATES_PER_CAMPAIGN);
  if (run == NULL)
    return;
  lathe_attempt_keep (attempt, lathe_project_get_level (campaign, 0), run);
  for (guint i = 1; i < (guint) n_maps; i++)
    lathe_project_append_level (attempt->project, lathe_project_get_level (campaign, i));
}

static void
attempt_maps (LatheAttempt *attempt)
{
  g_autoptr (LatheValue) tables = lathe_expedition_new_tables ();
  int difficulty = lathe_attempt_get_number (attempt, "difficulty");
  int biome = lathe_attempt_get_number (attempt, "biome");
  g_autoptr (LatheVerdict) verdict = NULL;
  g_autoptr (LatheLevel) level = NULL;

  lathe_project_adopt_tables (attempt->project, tables);
  if (lathe_attempt_get_number (attempt, "campaign"))
    {
      attempt_campaign (attempt, difficulty, biome);
      return;
    }

  if (biome == LATHE_BIOME_ANY)
    biome = (int) lathe_random_below (&attempt->dice, LATHE_BIOME_ANY);
  level = make_map (attempt, difficulty, biome, &verdict);
  if (level != NULL)
    lathe_attempt_keep (attempt, level, verdict);
}

const LatheGenerator lathe_generator_expedition = {
  "expedition", LATHE_GENERATE_NEW, N_ ("New Expedition Maps"), settings, check, attempt_maps
};
