/* The expedition's rules, with results worked out from docs/rules/expedition.md. */

#include "solve/expedition/lathe-expedition-bot.h"
#include "solve/lathe-solve.h"
#include "solve/simulate/lathe-simulate.h"
#include "support/lathe-test.h"

#define START "{'type': 'start', 'x': 0, 'y': 0}"
#define TILE(type, x, y) ", {'type': '" type "', 'x': " #x ", 'y': " #y "}"

static LatheProject *
make_project (const char *rows, const char *objects)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("expedition", rows, objects);
  LatheProject *project;

  lathe_level_set_field (level, "settings",
                         lathe_test_value ("{'party': ['knight', 'mage'], 'gold': 200}"));
  project = lathe_test_project (level);
  lathe_project_set_field (project, "tables", lathe_expedition_new_tables ());
  return project;
}

static LatheWorld *
make_world (const char *rows, const char *objects)
{
  g_autoptr (LatheProject) project = make_project (rows, objects);

  return lathe_world_new (project, 0);
}

static char *
first_problem (const LatheWorld *world)
{
  const LatheProblems *problems = lathe_world_get_problems (world);

  return problems->count > 0 ? lathe_world_describe_problem (world, &problems->items[0]) : NULL;
}

static void
test_map_rules (void)
{
  static const char *const cases[][3] = {
    { "...", "[" START TILE ("boss", 2, 0) "]", NULL },
    { "...|.", "[" START TILE ("boss", 2, 0) "]", "Three tiles all touch each other (at 0, 0)" },
    { " ..|. .| ..", "[{'type': 'start', 'x': 1, 'y': 0}" TILE ("boss", 2, 2) "]",
      "The road closes a loop (at 2, 2)" },
    { "...", "[" START TILE ("boss", 1, 0) "]", "The road goes on behind a boss (at 1, 0)" },
    { "...", "[{'type': 'start', 'x': 1, 'y': 0}" TILE ("boss", 2, 0) "]",
      "The road ends without a boss (at 0, 0)" },
    { ".. .", "[" START TILE ("boss", 1, 0) "]", "This road is not joined to the start (at 3, 0)" },
    { "..", "[" START "]", "The map has no boss" },
    { ".. ", "[" START TILE ("boss", 2, 0) "]", "A tile must lie on a road (at 2, 0)" },
    { "..", "[" START ", {'type': 'boss', 'x': 1, 'y': 0, 'enemies': ['yak']}]",
      "“enemies” names “yak”, which is not in the table “enemies” (at 1, 0)" },
    { "..", "[" START TILE ("boss", 1, 0) ", {'type': 'gate', 'x': 1, 'y': 0, 'to': 'test'}]",
      "The gates of the campaign lead round in a circle" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheWorld) world = make_world (cases[i][0], cases[i][1]);
      g_autofree char *problem = first_problem (world);

      g_assert_cmpstr (problem, ==, cases[i][2]);
    }
}

static void
test_missing_table_entry (void)
{
  g_autoptr (LatheProject) project = make_project ("..", "[" START TILE ("boss", 1, 0) "]");
  LatheValue **items =
    lathe_value_edit (lathe_value_edit (lathe_project_edit_fields (project), "tables"), "items");
  g_autoptr (LatheWorld) world = NULL;
  g_autofree char *problem = NULL;

  lathe_value_set_text (lathe_value_edit_at (items, 0), "synergy", "frost");
  world = lathe_world_new (project, 0);
  problem = first_problem (world);
  g_assert_cmpstr (
    problem, ==,
    "“synergy” names “frost”, which is not in the table “synergies” (in the row “sword” of the table “items”)");
}

static void
test_verdicts (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheValue) tables = NULL;
  g_autoptr (LatheLevel) starter =
    lathe_level_new_starter ("a", &lathe_rule_set_expedition, &tables);
  g_autoptr (LatheWorld) cut_off = make_world (".. .", "[" START TILE ("boss", 3, 0) "]");
  g_autoptr (LatheWorld) deadly = make_world (
    "..", "[" START ", {'type': 'boss', 'x': 1, 'y': 0, 'enemies': ['troll', 'wyrm', 'queen']}]");
  g_autoptr (LatheWorld) fair = NULL;

  lathe_project_append_level (project, starter);
  lathe_project_adopt_tables (project, tables);
  fair = lathe_world_new (project, 0);

  for (LatheVerdictKind kind = LATHE_VERDICT_UNKNOWN; kind <= LATHE_VERDICT_UNSOLVABLE; kind++)
    {
      const LatheWorld *worlds[] = { [LATHE_VERDICT_UNKNOWN] = deadly,
                                     [LATHE_VERDICT_SOLVABLE] = fair,
                                     [LATHE_VERDICT_UNSOLVABLE] = cut_off };
      g_autoptr (LatheVerdict) verdict =
        lathe_solve (worlds[kind], &(LatheSolveOptions){ 0 }, NULL, NULL);

      g_assert_cmpint (verdict->kind, ==, kind);
      g_assert_cmpint (lathe_moves_win (verdict->moves.items, verdict->moves.count,
                                        lathe_world_get_game (worlds[kind])),
                       ==, kind == LATHE_VERDICT_SOLVABLE);
    }
}

static LatheOutcome
give (LathePlaythrough *play, const char *text)
{
  g_auto (LatheMoves) moves = { 0 };
  LatheOutcome outcome = LATHE_OUTCOME_PLAYING;

  g_assert_null (lathe_moves_parse (&moves, lathe_playthrough_get_game (play), text));
  for (gsize i = 0; i < moves.count && outcome != LATHE_OUTCOME_ILLEGAL; i++)
    outcome = lathe_playthrough_move (play, moves.items[i], NULL);
  return outcome;
}

static void
test_tiles (void)
{
  g_autoptr (LatheWorld) world = make_world (
    "......",
    "[" START ", {'type': 'treasure', 'x': 1, 'y': 0, 'item': 'sword', 'rarity': 'common'}"
    ", {'type': 'companion', 'x': 2, 'y': 0, 'character': 'thief', 'chance': 100}" TILE (
      "village", 3, 0) TILE ("event", 4, 0) TILE ("boss", 5, 0) "]");
  const LatheExpedition *self = LATHE_EXPEDITION (lathe_world_get_game (world));
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new (&self->game, 0);
  const LatheExpeditionState *state = lathe_playthrough_get_state (play);
  int price;

  g_assert_cmpint (give (play, "G2 E1,1,2"), ==, LATHE_OUTCOME_ILLEGAL);
  g_assert_cmpint (give (play, "E1,1,1 G5"), ==, LATHE_OUTCOME_ILLEGAL);
  g_assert_cmpint (
    lathe_fighter_from_member (&self->tables, &state->party[0]).stats[LATHE_STAT_ATTACK], ==,
    15 + 5);

  g_assert_cmpint (give (play, "G2 R R"), ==, LATHE_OUTCOME_ILLEGAL);
  g_assert_cmpint (state->n_members, ==, 3);
  g_assert_cmpint (state->gold, ==, 200);

  give (play, "G2 E1,1,1 D1");
  g_assert_cmpint (state->gold, ==, 200 + 24 / 4);
  price = lathe_item_get_price (&self->tables, state->wares[1]);
  g_assert_cmpint (give (play, "B2 B2"), ==, LATHE_OUTCOME_ILLEGAL);
  g_assert_cmpint (state->gold, ==, 206 - price);

  g_assert_cmpint (give (play, "G2 G2"), ==, LATHE_OUTCOME_ILLEGAL);
  g_assert_cmpint (give (play, "C1 G2 W"), ==, LATHE_OUTCOME_PLAYING);
  /* The thief's dexterity of 28 fills the gauge in 36 ticks. */
  g_assert_cmpint (state->battle.tick, ==, 36);
  g_assert_cmpint (lathe_battle_find_ready (&state->battle), ==, 2);
}

static int
find (const LatheWorld *world, LatheTableId table, const char *id)
{
  g_autoptr (LatheValue) name = lathe_value_new_text (id);

  return lathe_tables_find (lathe_world_get_game (world), table, name);
}

static void
test_token_shows_the_leader (void)
{
  g_autoptr (LatheProject) project = make_project ("..", "[" START TILE ("boss", 1, 0) "]");
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_project_get_level (project, 0));
  g_autoptr (LatheWorld) world = NULL;
  g_autoptr (LathePlaythrough) play = NULL;
  g_auto (LathePicture) picture = { 0 };
  const LatheProperty *look = lathe_properties_find (
    lathe_expedition_schema.tables[LATHE_TABLE_CHARACTERS].properties, "look");

  lathe_level_set_field (level, "settings", lathe_test_value ("{'party': ['mage', 'knight']}"));
  world = lathe_world_new_with (project, 0, level);
  play = lathe_playthrough_new (lathe_world_get_game (world), 0);
  lathe_playthrough_draw (play, 0, &picture);
  g_assert_cmpstr (look->choices[lathe_picture_find (&picture, LATHE_PARTY_ID)->state].id, ==,
                   "mage");
}

/* A blow of attack 100 on defence 25 is 50, before luck. */
static void
test_blows (void)
{
  static const struct
  {
    const char *skill;
    LatheAbility ability;                                    /* of both sides, at a power of 40 */
    int target_lost, other_lost, user_gained, poison, gauge; /* in per cent of a plain blow */
  } cases[] = {
    { "slash", LATHE_ABILITY_HASTE, 100, 0, 0, 0, 900 },
    { "smite", LATHE_ABILITY_HASTE, 190, 0, 0, 0, 900 },
    { "sweep", LATHE_ABILITY_HASTE, 90, 90, 0, 0, 900 },
    { "bash", LATHE_ABILITY_HASTE, 135, 0, 0, 0, 500 },
    { "sting", LATHE_ABILITY_HASTE, 130, 0, 0, 52, 900 },
    { "siphon", LATHE_ABILITY_HASTE, 150, 0, 75, 0, 900 },
    { "slash", LATHE_ABILITY_FURY, 140, 0, 0, 0, 900 },
    { "slash", LATHE_ABILITY_BULWARK, 60, 0, 0, 0, 900 },
    { "slash", LATHE_ABILITY_LEECH, 100, 0, 40, 0, 900 },
    { "slash", LATHE_ABILITY_THORNS, 100, 0, -40, 0, 900 },
    { "slash", LATHE_ABILITY_VENOM, 100, 0, 0, 40, 900 },
    { "slash", LATHE_ABILITY_CLEAVE, 100, 40, 0, 0, 900 },
  };
  g_autoptr (LatheWorld) world = make_world ("..", "[" START TILE ("boss", 1, 0) "]");
  const LatheTables *tables = &LATHE_EXPEDITION (lathe_world_get_game (world))->tables;
  LatheRandom luck = { 0 };
  double blow = 50 * lathe_random_between (&luck, 85, 115) / 100.0;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      int skill = find (world, LATHE_TABLE_SKILLS, cases[i].skill);
      LatheFighter fighter = { 0,         { 1000, 10, 100, 25, 20 },
                               { skill }, .hp = 500,
                               .mp = 10,  .gauge = 900 };
      LatheBattle battle = { 0 };

      fighter.abilities[cases[i].ability] = 40;
      battle.fighters[0] = battle.fighters[4] = battle.fighters[5] = fighter;
      g_assert_false (lathe_battle_allows (&battle, tables, (LatheBattleAction){ 0, 0, 4 }));
      battle.fighters[0].gauge = LATHE_FULL_GAUGE;
      g_assert_false (lathe_battle_allows (&battle, tables, (LatheBattleAction){ 0, 0, 0 }));
      lathe_battle_act (&battle, tables, (LatheBattleAction){ 0, 0, 4 }, NULL);

      g_assert_cmpfloat_with_epsilon (500 - battle.fighters[4].hp,
                                      blow * cases[i].target_lost / 100, 2);
      g_assert_cmpfloat_with_epsilon (500 - battle.fighters[5].hp, blow * cases[i].other_lost / 100,
                                      2);
      g_assert_cmpfloat_with_epsilon (battle.fighters[0].hp - 500,
                                      blow * cases[i].user_gained / 100, 2);
      g_assert_cmpfloat_with_epsilon (battle.fighters[4].poison, blow * cases[i].poison / 100, 2);
      g_assert_cmpint (battle.fighters[4].gauge, ==, cases[i].gauge);
      g_assert_cmpint (battle.fighters[0].mp, ==,
                       10 - tables->rows[LATHE_TABLE_SKILLS][skill].cost);
    }
}

static void
test_upkeep (void)
{
  g_autoptr (LatheWorld) world = make_world ("..", "[" START TILE ("boss", 1, 0) "]");
  const LatheTables *tables = &LATHE_EXPEDITION (lathe_world_get_game (world))->tables;
  LatheBattle battle = { 0 };
  LatheFighter *user = &battle.fighters[0];
  LatheFighter *foe = &battle.fighters[4];

  *user = (LatheFighter){ 0,
                          { 200, 20, 900, 0, 20 },
                          { find (world, LATHE_TABLE_SKILLS, "smite") },
                          .hp = 100,
                          .mp = 3,
                          .gauge = 980,
                          .shield = 4,
                          .poison = 10 };
  *foe = (LatheFighter){ 0, { 80, 0, 1, 0, 20 }, .hp = 80 };
  user->abilities[LATHE_ABILITY_REGROWTH] = 5;
  user->abilities[LATHE_ABILITY_FOCUS] = 30;
  foe->abilities[LATHE_ABILITY_HASTE] = 50;
  foe->abilities[LATHE_ABILITY_SECOND_WIND] = 25;

  lathe_battle_fill_gauges (&battle);
  g_assert_cmpint (foe->gauge, ==, 30);
  g_assert_false (lathe_battle_allows (&battle, tables, (LatheBattleAction){ 0, 0, 4 }));

  user->mp = 4;
  lathe_battle_act (&battle, tables, (LatheBattleAction){ 0, 0, 4 }, NULL);
  g_assert_cmpint (user->hp, ==, 100 - (10 - 4) + 10);
  g_assert_cmpint (user->poison, ==, 5);
  g_assert_cmpint (user->mp, ==, 6);
  g_assert_cmpint (foe->hp, ==, 20);

  lathe_battle_act (&battle, tables, (LatheBattleAction){ 0, 0, 4 }, NULL);
  g_assert_cmpint (lathe_battle_get_outcome (&battle), ==, LATHE_OUTCOME_WON);
}

/* Each item is "kind", or "kind prefix-or-suffix…". */
static LatheFighter
dress (const LatheWorld *world, const char *character, LatheRarity rarity, const char *const *items)
{
  const LatheTables *tables = &LATHE_EXPEDITION (lathe_world_get_game (world))->tables;
  LatheMember member = { find (world, LATHE_TABLE_CHARACTERS, character), 1 };

  for (LatheSlot slot = 0; slot < LATHE_N_SLOTS; slot++)
    {
      g_auto (GStrv) words = g_strsplit (items[slot], " ", -1);

      member.worn[slot] =
        (LatheItem){ (guint8) (find (world, LATHE_TABLE_ITEMS, words[0]) + 1), (guint8) rarity };
      g_assert_true (lathe_item_fits (tables, member.worn[slot], slot));
      for (char **word = words + 1; *word != NULL; word++)
        {
          int affix = find (world, LATHE_TABLE_AFFIXES, *word);

          *(tables->rows[LATHE_TABLE_AFFIXES][affix].is_suffix ? &member.worn[slot].suffix
                                                               : &member.worn[slot].prefix) =
            (guint8) (affix + 1);
        }
    }
  return lathe_fighter_from_member (tables, &member);
}

static void
test_synergies_beat_rarity (void)
{
  static const char *const matched[] = { "sword mountain", "plate gale", "ring bat", "smite gale",
                                         "sweep bat" };
  static const char *const unmatched[] = { "sword keen owl", "plate sturdy ox", "fang nimble owl",
                                           "smite keen owl", "sweep sturdy owl" };
  static const char *const characters[] = { "knight", "ranger", "mage" };
  g_autoptr (LatheWorld) world = make_world ("..", "[" START TILE ("boss", 1, 0) "]");
  LatheBattle start = { 0 };
  int wins = 0;

  for (int i = 0; i < 3; i++)
    {
      start.fighters[i] = dress (world, characters[i], LATHE_RARITY_RARE, matched);
      start.fighters[4 + i] = dress (world, characters[i], LATHE_RARITY_LEGENDARY, unmatched);
      for (int ability = 0; ability < LATHE_N_ABILITIES; ability++)
        g_assert_cmpint (start.fighters[4 + i].abilities[ability], ==, 0);
    }
  for (guint64 seed = 0; seed < 1000; seed++)
    {
      LatheBattle battle = start;

      battle.random.state = seed;
      wins +=
        lathe_expedition_duel (&battle, &LATHE_EXPEDITION (lathe_world_get_game (world))->tables);
    }
  g_test_message ("rare items with synergies won %d of 1000", wins);
  g_assert_cmpint (wins, >, 500);
}

static void
test_threads_change_nothing (void)
{
  g_autoptr (LatheWorld) world = make_world (
    "....", "[" START TILE ("battle", 1, 0) TILE ("village", 2, 0) TILE ("boss", 3, 0) "]");
  g_autoptr (LatheBalance) one = lathe_simulate (world, &(LatheSimulation){ 60, 4, 1 }, NULL, NULL);
  g_autoptr (LatheBalance) three =
    lathe_simulate (world, &(LatheSimulation){ 60, 4, 3 }, NULL, NULL);

  lathe_value_set (&one->fields, "seconds", NULL);
  lathe_value_set (&three->fields, "seconds", NULL);
  g_assert_true (lathe_value_equal (one->fields, three->fields));
  g_assert_cmpint (lathe_value_get_int (one->fields, "draws", -1), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/expedition/map-rules", test_map_rules);
  g_test_add_func ("/expedition/missing-entry", test_missing_table_entry);
  g_test_add_func ("/expedition/verdicts", test_verdicts);
  g_test_add_func ("/expedition/tiles", test_tiles);
  g_test_add_func ("/expedition/token", test_token_shows_the_leader);
  g_test_add_func ("/expedition/battle/blows", test_blows);
  g_test_add_func ("/expedition/battle/upkeep", test_upkeep);
  g_test_add_func ("/expedition/battle/synergies", test_synergies_beat_rarity);
  g_test_add_func ("/expedition/simulate/threads", test_threads_change_nothing);
  return g_test_run ();
}
