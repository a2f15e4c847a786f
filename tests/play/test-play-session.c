/* The play pane's state machine, its animation and its timeline, without a window. */

#include "rules/maze/lathe-maze.h"
#include "rules/pipes/lathe-pipes.h"
#include "studio/play/lathe-capture.h"
#include "studio/play/lathe-maze-staging.h"
#include "support/lathe-test.h"

#define FRAME (1.0 / 60)

static LatheSession *
start (LatheLevel *taken)
{
  g_autoptr (LatheLevel) level = taken;
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  LatheSession *session = lathe_session_new ();

  g_assert_nonnull (lathe_world_get_game (world));
  lathe_session_set_overlap_func (
    session, lathe_level_get_rules (level) == &lathe_rule_set_maze ? lathe_maze_overlaps : NULL);
  lathe_session_load (session, world);
  return session;
}

static void
edit (LatheSession *session, const char *rows)
{
  g_autoptr (LatheLevel) level = lathe_test_maze (rows);
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);

  lathe_session_follow_edit (session, world);
}

static void
press (LatheSession *session, const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    if (*key == '<')
      lathe_session_undo (session);
    else if (*key == '>')
      lathe_session_redo (session);
    else
      lathe_session_move (session,
                          *key == 'W' ? LATHE_MAZE_WAIT : lathe_direction_from_letter (*key));
}

static void
wait_for_rest (LatheSession *session)
{
  for (int frames = 0; lathe_session_advance (session, FRAME); frames++)
    g_assert_cmpint (frames, <, 10000);
}

static void
assert_moves (LatheSession *session, const char *expected)
{
  g_autofree char *moves = lathe_session_dup_moves (session);

  g_assert_cmpstr (moves, ==, expected);
}

static const LatheCue *
find_cue (LatheSession *session, LatheEventKind kind, int sprite)
{
  const LatheAnimation *animation = lathe_session_get_animation (session);
  const LatheCue *last = NULL;

  for (guint i = 0; i < lathe_animation_count_cues (animation); i++)
    {
      const LatheCue *cue = lathe_animation_get_cue (animation, i);

      if (cue->event.kind == kind && cue->event.sprite == sprite)
        last = cue;
    }
  g_assert_nonnull (last);
  return last;
}

static const LatheEvent *
find_moved (const LatheEvents *events)
{
  for (size_t i = 0; i < events->count; i++)
    if (events->items[i].kind == LATHE_EVENT_MOVED)
      return &events->items[i];
  g_assert_not_reached ();
}

static void
test_queued_keys (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_maze ("#######|#@   E#|#######"));

  press (session, "RRU<>RL");
  assert_moves (session, "R");
  g_assert_cmpint (lathe_session_get_state (session), ==, LATHE_SESSION_PLAYER);
  wait_for_rest (session);
  assert_moves (session, "RRRL");
  g_assert_cmpint (lathe_session_get_state (session), ==, LATHE_SESSION_WAITING);

  press (session, "RR");
  wait_for_rest (session);
  g_assert_cmpint (lathe_session_get_state (session), ==, LATHE_SESSION_OVER);
  press (session, "<");
  g_assert_cmpint (lathe_session_get_state (session), ==, LATHE_SESSION_WAITING);
}

static void
test_reduced_animation (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_maze ("#######|#@   E#|#######"));

  lathe_session_set_animated (session, FALSE);
  press (session, "RRR");
  assert_moves (session, "RRR");
  g_assert_false (lathe_session_is_busy (session));
  g_assert_cmpint (lathe_picture_find (&lathe_session_get_animation (session)->picture, 0)->cell.x,
                   ==, 4);
}

static void
test_player_first_on_tempo (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_level (
    "maze", ".....|#####|.....",
    "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'mover', 'x': 0, 'y': 2, 'route': 'RRRR'},"
    " {'type': 'tempo', 'x': 2, 'y': 0, 'pattern': '11110'}, {'type': 'exit', 'x': 4, 'y': 0}]"));
  static const gboolean player_first[] = { FALSE, TRUE, TRUE };

  for (guint turn = 0; turn < G_N_ELEMENTS (player_first); turn++)
    {
      gboolean saw_world = FALSE;

      press (session, "R");
      g_assert_cmpfloat (find_cue (session, LATHE_EVENT_MOVED, 1)->start, ==,
                         player_first[turn] ? find_cue (session, LATHE_EVENT_MOVED, 0)->end : 0);
      while (lathe_session_advance (session, FRAME))
        saw_world |= lathe_session_get_state (session) == LATHE_SESSION_WORLD;
      g_assert_cmpint (saw_world, ==, player_first[turn]);
    }
}

static void
test_platform_waits_for_its_rider (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_level (
    "maze", ".   .",
    "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'platform', 'x': 1, 'y': 0, 'route': 'RR'},"
    " {'type': 'exit', 'x': 4, 'y': 0}]"));

  press (session, "R");
  g_assert_cmpfloat (find_cue (session, LATHE_EVENT_MOVED, 1)->start, >, 0);
  g_assert_cmpfloat (find_cue (session, LATHE_EVENT_MOVED, 1)->start, ==,
                     find_cue (session, LATHE_EVENT_MOVED, 0)->start);
}

static void
test_signal_travels (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_level (
    "pipes", "....|....",
    "[{'type': 'source', 'x': 0, 'y': 0, 'opening': 'R'}, {'type': 'pipe', 'x': 1, 'y': 1, 'shape': 'LR'},"
    " {'type': 'pipe', 'x': 2, 'y': 0, 'shape': 'LR'}, {'type': 'sink', 'x': 3, 'y': 0, 'opening': 'L'}]"));

  lathe_session_move (session, lathe_pipes_move (LATHE_CELL (1, 1), LATHE_UP));
  g_assert_cmpfloat (find_cue (session, LATHE_EVENT_MOVED, 1)->end, <,
                     find_cue (session, LATHE_EVENT_CHANGED, 1)->start);
  for (int piece = 1; piece < 3; piece++)
    g_assert_cmpfloat (find_cue (session, LATHE_EVENT_CHANGED, piece)->start, <,
                       find_cue (session, LATHE_EVENT_CHANGED, piece + 1)->start);
}

/* Overlapping phases must not put the events of one sprite out of order. */
static void
test_animation_ends_at_the_position (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (LatheSession) session = start (lathe_test_level (
    "maze", "......|.~~...|..  ..|......",
    "[{'type': 'player', 'x': 0, 'y': 1}, {'type': 'crate', 'x': 1, 'y': 1}, {'type': 'key', 'x': 0, 'y': 0},"
    " {'type': 'platform', 'x': 2, 'y': 2, 'route': 'R'}, {'type': 'tempo', 'x': 1, 'y': 2, 'pattern': '110'},"
    " {'type': 'plate', 'x': 2, 'y': 0, 'hold': true}, {'type': 'lock', 'x': 4, 'y': 3},"
    " {'type': 'mover', 'x': 1, 'y': 0, 'route': 'RR'}, {'type': 'chaser', 'x': 5, 'y': 0, 'period': 2},"
    " {'type': 'exit', 'x': 5, 'y': 3}]"));
  g_auto (LatheAnimation) animation = { 0 };
  const LathePicture *shown = &lathe_session_get_animation (session)->picture;

  lathe_session_set_animated (session, FALSE);
  for (int i = 0; i < 2000; i++)
    {
      size_t turn = lathe_session_get_turn (session);

      lathe_picture_copy (&animation.picture, shown);
      lathe_session_move (session, g_rand_int_range (random, 0, 4));
      if (lathe_session_get_turn (session) > turn)
        {
          lathe_animation_begin (&animation, lathe_session_get_events (session),
                                 lathe_maze_overlaps);
          while (lathe_animation_advance (&animation, g_rand_double_range (random, 0, 0.2)) < 0)
            continue;
          g_assert_true (lathe_picture_equal (&animation.picture, shown));
        }
      if (lathe_session_get_state (session) == LATHE_SESSION_OVER)
        lathe_session_seek (session, 0);
    }
}

static void
test_timeline (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_maze ("#######|#@   E#|#######"));
  static const LatheMove moves[] = { LATHE_RIGHT, LATHE_RIGHT, LATHE_RIGHT, LATHE_UP, LATHE_RIGHT };

  lathe_session_extend (session, moves, G_N_ELEMENTS (moves));
  g_assert_cmpuint (lathe_session_get_length (session), ==, 3);
  lathe_session_run_timeline (session);
  wait_for_rest (session);
  assert_moves (session, "RRR");

  lathe_session_seek (session, 1);
  g_assert_cmpint (find_moved (lathe_session_get_events (session))->to.x, ==, 2);

  /* A key takes over from a run. */
  lathe_session_run_timeline (session);
  lathe_session_advance (session, FRAME);
  press (session, "L");
  wait_for_rest (session);
  assert_moves (session, "RRL");
  g_assert_cmpuint (lathe_session_get_length (session), ==, 3);
}

static void
test_edits (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_maze ("#######|#@   E#|#######"));

  press (session, "RRR");
  edit (session, "#######|#@ # E#|#######");
  assert_moves (session, "R");
  g_assert_cmpuint (lathe_session_count_unfit (session), ==, 2);

  /* Neither that edit nor one that leaves no player loses the moves. */
  edit (session, "#######|#    E#|#######");
  g_assert_null (lathe_session_get_game (session));
  press (session, "R");
  edit (session, "########|#@    E#|########");
  assert_moves (session, "RRR");

  edit (session, "#######|#@ # E#|#######");
  press (session, "L");
  edit (session, "#######|#@   E#|#######");
  assert_moves (session, "RL");
  g_assert_cmpuint (lathe_session_count_unfit (session), ==, 0);
}

static void
test_play_from_here (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_maze ("#######|#@   E#|#######"));

  g_assert_false (lathe_session_place (session, 0, LATHE_CELL (0, 0)));
  g_assert_true (lathe_session_is_from_start (session));
  g_assert_true (lathe_session_place (session, 0, LATHE_CELL (4, 1)));
  g_assert_false (lathe_session_is_from_start (session));
  edit (session, "#######|#@ # E#|#######");
  press (session, "R");
  g_assert_cmpint (lathe_session_get_outcome (session), ==, LATHE_OUTCOME_WON);
}

static gboolean
tick_right (LatheMove *move, gpointer data)
{
  *move = LATHE_RIGHT;
  return TRUE;
}

static void
test_clock (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_maze ("#######|#@   E#|#######"));

  lathe_session_start_clock (session, 10, tick_right, NULL);
  lathe_session_advance (session, 0.25);
  assert_moves (session, "RR");
  wait_for_rest (session);
  g_assert_cmpint (lathe_session_get_outcome (session), ==, LATHE_OUTCOME_WON);
  g_assert_false (lathe_session_is_ticking (session));
}

static void
answer_as_bot (LatheSession *session)
{
  if (lathe_session_get_state (session) == LATHE_SESSION_WAITING
      && !lathe_session_is_busy (session))
    lathe_session_move (session, LATHE_RIGHT);
}

static void
test_bot_moves_once_a_frame (void)
{
  g_autoptr (LatheSession) session = start (lathe_test_maze ("#######|#@   E#|#######"));

  lathe_session_set_animated (session, FALSE);
  g_signal_connect (session, "state-changed", G_CALLBACK (answer_as_bot), NULL);
  press (session, "R");
  assert_moves (session, "R");
  lathe_session_advance (session, FRAME);
  assert_moves (session, "RR");
}

static void
test_capture (void)
{
  LatheLevel *original = lathe_test_maze ("#######|#@$  .#|#######");
  g_autoptr (LatheSession) session = NULL;
  g_autoptr (LatheSession) captured = NULL;
  LatheLevel *level;

  lathe_level_set_field (original, "solution", lathe_value_new_text ("RRR"));
  session = start (original);
  press (session, "RR");
  level = lathe_capture_position (session);
  g_assert_null (lathe_level_get_field (level, "solution"));
  g_assert_cmpstr (lathe_level_get_title (level), ==, "test, after move 2");

  captured = start (level);
  press (captured, "R");
  g_assert_cmpint (lathe_session_get_outcome (captured), ==, LATHE_OUTCOME_WON);
}

/* With its passage, the new level would give the world a second player. */
static void
test_capture_leaves_the_world_alone (void)
{
  g_autoptr (LatheLevel) hall = lathe_test_level (
    "maze", "..",
    "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'passage', 'x': 1, 'y': 0, 'to': 'vault', 'at': [1, 0]}]");
  g_autoptr (LatheLevel) vault = lathe_test_level (
    "maze", "....",
    "[{'type': 'passage', 'x': 0, 'y': 0, 'to': 'test', 'at': [0, 0]}, {'type': 'exit', 'x': 3, 'y': 0}]");
  g_autoptr (LatheProject) project = lathe_test_project (hall);
  g_autoptr (LatheSession) session = lathe_session_new ();
  g_autoptr (LatheWorld) world = NULL;
  g_autoptr (LatheLevel) level = NULL;
  g_autoptr (LatheWorld) captured = NULL;

  lathe_level_set_id (vault, "vault");
  lathe_project_append_level (project, vault);
  world = lathe_world_new (project, 0);
  lathe_session_load (session, world);
  press (session, "RR");

  level = lathe_capture_position (session);
  lathe_level_set_id (level, "captured");
  lathe_project_append_level (project, level);
  captured = lathe_world_new (project, 2);
  g_assert_cmpuint (lathe_world_count_rooms (captured), ==, 1);
  lathe_session_load (session, captured);
  press (session, "R");
  g_assert_cmpint (lathe_session_get_outcome (session), ==, LATHE_OUTCOME_WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/session/queued-keys", test_queued_keys);
  g_test_add_func ("/play/session/reduced-animation", test_reduced_animation);
  g_test_add_func ("/play/session/timeline", test_timeline);
  g_test_add_func ("/play/session/edits", test_edits);
  g_test_add_func ("/play/session/play-from-here", test_play_from_here);
  g_test_add_func ("/play/session/clock", test_clock);
  g_test_add_func ("/play/session/bot-moves-once-a-frame", test_bot_moves_once_a_frame);
  g_test_add_func ("/play/session/capture", test_capture);
  g_test_add_func ("/play/session/capture-leaves-the-world-alone",
                   test_capture_leaves_the_world_alone);
  g_test_add_func ("/play/animation/player-first-on-tempo", test_player_first_on_tempo);
  g_test_add_func ("/play/animation/platform-waits-for-its-rider",
                   test_platform_waits_for_its_rider);
  g_test_add_func ("/play/animation/signal-travels", test_signal_travels);
  g_test_add_func ("/play/animation/ends-at-the-position", test_animation_ends_at_the_position);
  return g_test_run ();
}
