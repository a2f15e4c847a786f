/* What the conformance levels leave out of the maze: invalid levels, extremes, and overlays. */

#include "rules/maze/lathe-maze.h"
#include "support/lathe-test.h"

#include <string.h>

#define AT(type, x, y, more) "{'type': '" #type "', 'x': " #x ", 'y': " #y more "}"
#define AND(type, x, y, more) ", " AT (type, x, y, more)
#define PLAYER AT (player, 0, 0, "")
#define PLAYABLE PLAYER AND (exit, 1, 0, "")

typedef struct
{
  LatheWorld *world;
  const LatheGame *game;
  void *scratch;
  void *state;
  LatheEvents events;
} Play;

static void
play_clear (Play *self)
{
  lathe_events_clear (&self->events);
  g_free (self->state);
  g_free (self->scratch);
  lathe_world_unref (self->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Play, play_clear)

static LatheLevel *
new_level (const char *rows, const char *objects, const char *settings)
{
  g_autofree char *list = g_strdup_printf ("[%s]", objects);
  LatheLevel *level = lathe_test_level ("maze", rows, list);

  if (settings != NULL)
    lathe_level_set_field (level, "settings", lathe_test_value (settings));
  return level;
}

/* Takes over @world. */
static Play
play_world (LatheWorld *world)
{
  Play self = { world, lathe_world_get_game (world) };

  g_assert_nonnull (self.game);
  self.scratch = lathe_game_new_scratch (self.game);
  self.state = lathe_game_new_state (self.game, self.scratch, 0);
  return self;
}

static Play
play_level (const char *rows, const char *objects, const char *settings)
{
  g_autoptr (LatheLevel) level = new_level (rows, objects, settings);

  return play_world (lathe_world_new_alone (level));
}

/* Keeps the events of the last move. */
static LatheOutcome
play (Play *self, const char *letters)
{
  LatheOutcome outcome = LATHE_OUTCOME_PLAYING;
  LatheMove move;

  for (; lathe_rule_set_maze.parse_move (self->game, letters, &move) > 0; letters++)
    {
      g_assert_cmpint (outcome, ==, LATHE_OUTCOME_PLAYING);
      self->events.count = 0;
      outcome =
        lathe_rule_set_maze.step (self->game, self->state, self->scratch, move, &self->events);
    }
  return outcome;
}

static LatheSprite
get_sprite (const Play *self, int id)
{
  g_auto (LathePicture) picture = { 0 };

  lathe_rule_set_maze.draw (self->game, self->state, self->scratch, 0, &picture);
  g_assert_nonnull (lathe_picture_find (&picture, id));
  return *lathe_picture_find (&picture, id);
}

static GBytes *
get_key (const Play *self)
{
  guint8 *key = g_malloc (self->game->key_size);

  lathe_game_pack (self->game, self->state, key);
  return g_bytes_new_take (key, self->game->key_size);
}

/* The cells of the last move's events of this kind and value; any value if that is -1. */
static char *
list_events (const Play *self, LatheEventKind kind, int value)
{
  GString *text = g_string_new (NULL);

  for (const LatheEvent *e = self->events.items; e < self->events.items + self->events.count; e++)
    if (e->kind == kind && (value < 0 || e->value == value))
      g_string_append_printf (text, "%s%d,%d", text->len > 0 ? " " : "", e->to.x, e->to.y);
  return g_string_free (text, FALSE);
}

static void
assert_events (const Play *self, LatheEventKind kind, int value, const char *expected)
{
  g_autofree char *cells = list_events (self, kind, value);

  g_assert_cmpstr (cells, ==, expected);
}

static void
test_invalid (void)
{
  /* clang-format off */
  static const char *const cases[][4] = {
    { "no player", "....", AT (exit, 1, 0, "") },
    { "only one player", "....", PLAYABLE AND (player, 2, 0, "") },
    { "no way to win", "....", PLAYER },
    { "plain floor", "..~.", PLAYABLE AND (key, 2, 0, "") },
    { "may lie", "....", PLAYABLE AND (trap, 1, 0, "") },
    { "may stand", "....", PLAYABLE AND (crate, 0, 0, "") },
    { "no ground", "..#.", PLAYABLE AND (crate, 2, 0, "") },
    { "no ground", "....", PLAYABLE AND (tempo, 0, 0, ", 'pattern': '01'") },
    { "no ground", "..  .", PLAYABLE AND (platform, 2, 0, ", 'route': 'R'") AND (crate, 3, 0, "") },
    { "start on a door", "....", PLAYABLE AND (door, 0, 0, "") },
    { "leaves the level", "....", PLAYABLE AND (mover, 2, 0, ", 'route': 'R', 'width': 2") },
    { "A mover must", "...>", PLAYABLE AND (mover, 2, 0, ", 'route': 'R'") },
    { "A mover must", "....", PLAYABLE AND (mover, 2, 0, ", 'route': 'R'") AND (crumble, 3, 0, "") },
    { "only void", ".. .", PLAYABLE AND (platform, 2, 0, ", 'route': 'R'") },
    { "share a cell", "..   .",
      PLAYABLE AND (platform, 2, 0, ", 'route': 'R'") AND (platform, 4, 0, ", 'route': 'L'") },
    { "exactly two portals", "....", PLAYABLE AND (portal, 2, 0, "") },
    { "more plates", "....", PLAYABLE AND (plate, 2, 0, "") AND (lock, 3, 0, ", 'needs': 2") },
    { "must lead to", "....", PLAYABLE AND (passage, 2, 0, ", 'to': 'test', 'at': [1, 0]") },
    { "must lead to", "....",
      PLAYABLE AND (passage, 2, 0, ", 'to': 'test', 'at': [3, 0]") AND (crate, 3, 0, "") },
    { "twice the priority", "....", PLAYABLE, "{'step_cost': 4}" },
    { "period", "....", PLAYABLE AND (chaser, 3, 0, ", 'period': 0") },
    { "route", "....", PLAYABLE AND (mover, 3, 0, ", 'route': ''") },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheLevel) level = new_level (cases[i][1], cases[i][2], cases[i][3]);
      g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
      g_autofree char *reason = NULL;

      g_assert_null (lathe_world_get_game (world));
      reason = lathe_world_describe_problem (world, lathe_world_get_problems (world)->items);
      if (strstr (reason, cases[i][0]) == NULL)
        g_test_fail_printf ("“%s” does not say “%s”", reason, cases[i][0]);
    }
}

/* The common period of these is near 2^124. */
static void
test_huge_common_period (void)
{
  g_auto (Play) self = play_level (
    "...|###|...|...|...|...",
    PLAYER AND (exit, 2, 0, "") AND (mover, 0, 2, ", 'route': 'RR', 'period': 7")
      AND (chaser, 0, 3, ", 'period': 2147483647") AND (chaser, 1, 3, ", 'period': 2147483629")
        AND (chaser, 2, 3, ", 'period': 2147483587") AND (chaser, 0, 4, ", 'period': 2147483579"),
    "{'allow_wait': true}");
  g_autoptr (GHashTable) keys =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (int turn = 0; turn < 100; turn++)
    {
      GBytes *key = get_key (&self);

      g_assert_true (g_hash_table_add (keys, key));
      lathe_game_unpack (self.game, g_bytes_get_data (key, NULL), self.state);
      g_assert_cmpint (get_sprite (&self, 2).cell.x, ==, "0121"[turn / 7 % 4] - '0');
      play (&self, "W");
    }
}

static void
test_keys_are_canonical (void)
{
  const char *fixtures = PLAYABLE AND (tempo, 3, 0, ", 'pattern': '1010'");
  g_autofree char *first =
    g_strconcat (fixtures, AND (crate, 1, 1, "") AND (crate, 2, 1, ""), NULL);
  g_autofree char *second =
    g_strconcat (fixtures, AND (crate, 2, 1, "") AND (crate, 1, 1, ""), NULL);
  g_auto (Play) a = play_level ("....|....", first, NULL);
  g_auto (Play) b = play_level ("....|....", second, NULL);
  g_autoptr (GBytes) key_a = get_key (&a);
  g_autoptr (GBytes) key_b = NULL;

  play (&b, "DU");
  key_b = get_key (&b);
  g_assert_true (g_bytes_equal (key_a, key_b));
  g_assert_cmpuint (a.game->key_size, ==, 2);
}

/* Cells past 16 bits, and more crates than a key packs. */
static void
test_huge_level (void)
{
  const int side = 1200;
  g_autoptr (LatheFlatWorld) flat = lathe_flat_world_new ("maze", 1);
  g_autoptr (LatheLevel) level = NULL;
  g_auto (Play) self = { 0 };
  g_autoptr (GBytes) key = NULL;
  LatheValue **objects = &flat->rooms->objects;

  lathe_flat_level_init (flat->rooms, "huge", side, side, '.');
  memset (flat->rooms->terrain + side * (side - 1) + 1, '~', side - 2);
  lathe_value_append (objects, lathe_object_new ("player", LATHE_CELL (0, side - 2)));
  lathe_value_append (objects, lathe_object_new ("chaser", LATHE_CELL (0, side - 40)));
  lathe_value_append (objects, lathe_object_new ("exit", LATHE_CELL (side - 1, side - 1)));
  for (int x = 0; x < 100; x++)
    lathe_value_append (objects, lathe_object_new ("crate", LATHE_CELL (side - 1 - x, 600)));
  level = lathe_level_new_from_flat (flat->rooms, "maze");
  self = play_world (lathe_world_new_alone (level));

  play (&self, "D");
  key = get_key (&self);
  lathe_game_unpack (self.game, g_bytes_get_data (key, NULL), self.state);
  g_assert_cmpint (get_sprite (&self, 1).cell.x, ==, 1);
  g_assert_cmpint (get_sprite (&self, 102).cell.y, ==, 600);
  g_assert_cmpint (play (&self, "R"), ==, LATHE_OUTCOME_WON);
}

static void
test_overlays (void)
{
  g_auto (Play) self = play_level (
    ".....|.###.|.....|.....|.....",
    PLAYER AND (exit, 4, 4, "") AND (chaser, 2, 2, "") AND (amp, 4, 0, ", 'facing': 'D'")
      AND (mover, 0, 3, ", 'route': 'R', 'height': 2") AND (crate, 1, 4, ""),
    "{'beam': true}");
  const LatheRect checks = lathe_maze_get_mover_checks (self.game, self.state, 4);

  g_assert_cmpmem (&checks, sizeof checks, &LATHE_RECT (1, 3, 1, 2), sizeof checks);
  play (&self, "R");
  assert_events (&self, LATHE_EVENT_SIGNAL, -1, "4,0 4,5");
  assert_events (&self, LATHE_EVENT_NOTED, LATHE_MAZE_NOTE_CHECKED_OPEN, "1,3");
  assert_events (&self, LATHE_EVENT_NOTED, LATHE_MAZE_NOTE_CHECKED_BLOCKED, "1,4");
  assert_events (&self, LATHE_EVENT_NOTED, LATHE_MAZE_NOTE_AIM_PREDICTED, "2,0");
  assert_events (&self, LATHE_EVENT_NOTED, LATHE_MAZE_NOTE_AIM_CURRENT, "1,0");
  assert_events (&self, LATHE_EVENT_NOTED, LATHE_MAZE_NOTE_AIM_PREVIOUS, "0,0");
  assert_events (&self, LATHE_EVENT_NOTED, LATHE_MAZE_NOTE_PATH, "1,2 0,2 0,1 0,0 1,0 2,0");
}

static void
test_lock_indicators (void)
{
  g_auto (Play) self = play_level (".....",
                                   PLAYER AND (lock, 3, 0, "") AND (plate, 1, 0, "")
                                     AND (plate, 2, 0, ", 'hold': true") AND (exit, 4, 0, ""),
                                   NULL);

  for (int step = 1; step <= 3; step++)
    {
      int state;

      play (&self, "R");
      state = get_sprite (&self, 1).state;
      g_assert_cmpint (lathe_maze_lock_count_indicators (state), ==, 2);
      g_assert_cmpint (lathe_maze_lock_count_lit (state), ==, step == 2 ? 2 : 1);
      g_assert_cmpint (lathe_maze_lock_is_open (state), ==, step == 2);
    }
}

static void
test_pose_matches_play (void)
{
  g_auto (Play) self = play_level ("....|....|   .",
                                   PLAYABLE AND (tempo, 2, 0, ", 'pattern': '130'")
                                     AND (mover, 0, 1, ", 'route': 'RR', 'period': 2")
                                       AND (platform, 0, 2, ", 'route': 'RR'"),
                                   "{'allow_wait': true}");
  const LatheSprite authored[] = { get_sprite (&self, 2), get_sprite (&self, 3),
                                   get_sprite (&self, 4) };

  for (guint64 turn = 0; turn < 14; turn++, play (&self, "W"))
    for (gsize i = 0; i < G_N_ELEMENTS (authored); i++)
      {
        LatheSprite posed = authored[i];

        lathe_maze_pose (&posed, turn);
        g_assert_true (lathe_cell_equal (posed.cell, get_sprite (&self, posed.id).cell));
        g_assert_cmpint (posed.state, ==, get_sprite (&self, posed.id).state);
      }
}

static Play
play_three_rooms (void)
{
  static const char *const rooms[][2] = {
    { "hall", PLAYER AND (passage, 1, 0, ", 'to': 'middle', 'at': [1, 0]") AND (exit, 3, 0, "") },
    { "middle", AT (passage, 0, 0, ", 'to': 'hall', 'at': [0, 0]")
                  AND (passage, 3, 0, ", 'to': 'far', 'at': [0, 0]") },
    { "far", AT (plate, 1, 0, "") AND (plate, 2, 0, ", 'teleport': true") AND (crate, 3, 0, "") },
  };
  g_autoptr (LatheProject) project = lathe_project_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      g_autoptr (LatheLevel) level = new_level ("....", rooms[i][1], NULL);

      lathe_level_set_id (level, rooms[i][0]);
      lathe_project_append_level (project, level);
    }

  return play_world (lathe_world_new (project, 0));
}

/* For each room: s if solved, v if only visited, else a dash. */
static void
assert_rooms (const Play *self, const char *expected)
{
  char marks[] = "---";

  for (int room = 0; room < 3; room++)
    if (lathe_maze_room_is_visited (self->game, self->state, room))
      marks[room] = lathe_maze_room_is_solved (self->game, self->state, room) ? 's' : 'v';
  g_assert_cmpstr (marks, ==, expected);
}

static void
test_solved_rooms (void)
{
  g_auto (Play) self = play_three_rooms ();

  assert_rooms (&self, "v--");
  play (&self, "RL");
  assert_rooms (&self, "sv-");
  play (&self, "RRRR");
  assert_rooms (&self, "ssv");
  play (&self, "R");
  assert_rooms (&self, "sss");
  assert_events (&self, LATHE_EVENT_ENTERED, 0, "0,0");
}

static void
test_play_from_here (void)
{
  g_auto (Play) self = play_three_rooms ();
  g_autofree void *start = g_memdup2 (self.state, self.game->state_size);
  const LatheRuleSet *rules = self.game->rules;
  int room;

  g_assert_false (rules->place (self.game, self.state, self.scratch, 2, LATHE_CELL (3, 0)));
  g_assert_false (rules->place (self.game, self.state, self.scratch, 0, LATHE_CELL (4, 0)));
  g_assert_false (rules->place (self.game, self.state, self.scratch, 3, LATHE_CELL (0, 0)));
  g_assert_cmpmem (self.state, self.game->state_size, start, self.game->state_size);

  g_assert_true (rules->place (self.game, self.state, self.scratch, 2, LATHE_CELL (1, 0)));
  g_assert_cmpint (rules->locate (self.game, self.state, &room).x, ==, 1);
  g_assert_cmpint (room, ==, 2);
  g_assert_cmpint (get_sprite (&self, 0).state, ==, 0);

  g_assert_true (rules->place (self.game, self.state, self.scratch, 0, LATHE_CELL (2, 0)));
  g_assert_cmpint (play (&self, "R"), ==, LATHE_OUTCOME_WON);
}

static void
test_capture (void)
{
  g_auto (Play) self =
    play_level (".........|...#   ..",
                PLAYER AND (crumble, 0, 0, "") AND (key, 1, 0, "") AND (door, 2, 0, "")
                  AND (plate, 3, 0, "") AND (tempo, 5, 0, ", 'pattern': '10011'")
                    AND (lock, 6, 0, ", 'needs': 1") AND (exit, 7, 0, "")
                      AND (mover, 0, 1, ", 'route': 'RR'") AND (platform, 4, 1, ", 'route': 'RR'"),
                NULL);
  g_autoptr (LatheFlatWorld) flat = lathe_flat_world_copy (self.game->world);
  g_autoptr (LatheValue) expected = lathe_test_value (
    "[" AT (player, 3, 0, "") AND (tempo, 5, 0, ", 'pattern': '11100'")
      AND (lock, 6, 0, ", 'needs': 0") AND (exit, 7, 0, "") AND (mover, 1, 1, ", 'route': 'LRRL'")
        AND (platform, 5, 1, ", 'route': 'LRRL'") "]");
  g_autoptr (LatheLevel) level = NULL;
  g_auto (Play) resumed = { 0 };

  play (&self, "RRR");
  lathe_rule_set_maze.capture (self.game, self.state, self.scratch, flat->rooms);
  g_assert_true (lathe_value_equal (flat->rooms->objects, expected));
  g_assert_true (flat->rooms->terrain[0] == ' ');

  level = lathe_level_new_from_flat (flat->rooms, "maze");
  resumed = play_world (lathe_world_new_alone (level));
  g_assert_cmpint (play (&self, "RRRR"), ==, LATHE_OUTCOME_WON);
  g_assert_cmpint (play (&resumed, "RRRR"), ==, LATHE_OUTCOME_WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/maze/invalid", test_invalid);
  g_test_add_func ("/maze/huge-common-period", test_huge_common_period);
  g_test_add_func ("/maze/huge-level", test_huge_level);
  g_test_add_func ("/maze/keys-are-canonical", test_keys_are_canonical);
  g_test_add_func ("/maze/overlays", test_overlays);
  g_test_add_func ("/maze/lock-indicators", test_lock_indicators);
  g_test_add_func ("/maze/pose-matches-play", test_pose_matches_play);
  g_test_add_func ("/maze/solved-rooms", test_solved_rooms);
  g_test_add_func ("/maze/play-from-here", test_play_from_here);
  g_test_add_func ("/maze/capture", test_capture);
  return g_test_run ();
}
