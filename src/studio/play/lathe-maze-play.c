/* Playing a maze: steps by key and swipe, walks by click, the keys in hand and the world's map. */

#include "rules/maze/lathe-maze.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/board/lathe-overlay.h"
#include "studio/lathe-widgets.h"
#include "studio/play/lathe-maze-overlays.h"
#include "studio/play/lathe-maze-staging.h"
#include "studio/play/lathe-play-companion.h"
#include "studio/world/lathe-world-map.h"

#define MAP_HEIGHT 100

typedef struct
{
  LathePlayPane *pane;
  LatheSession *session;
  GtkWidget *keys;
  GtkWidget *wait;
  LatheWorldMap *map;

  /* From the position that input applies to. It is made only when something needs it. */
  LatheWalkPlan *plan;
  GCancellable *planning;
  LatheCell hovered;
  LatheCell clicked; /* to walk to as soon as there is a plan */
  LatheCell held;    /* whose menu is open */
  LathePreview *route;
} MazePlay;

typedef struct
{
  LatheWorld *world;
  void *position;
} PlanRequest;

static void
free_request (gpointer data)
{
  PlanRequest *request = data;

  lathe_world_unref (request->world);
  g_free (request->position);
  g_free (request);
}

static gpointer
plan_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  const PlanRequest *request = data;

  return lathe_walk_plan_new (lathe_world_get_game (request->world), request->position,
                              cancellable);
}

static void
drop_plan (MazePlay *self)
{
  g_cancellable_cancel (self->planning);
  g_clear_object (&self->planning);
  g_clear_pointer (&self->plan, lathe_walk_plan_free);
  g_clear_pointer (&self->route, lathe_preview_free);
  self->clicked = LATHE_NO_CELL;
}

static LathePreview *
preview (MazePlay *self, const LatheMove *moves, size_t count)
{
  return lathe_preview_new (lathe_session_get_game (self->session),
                            lathe_play_pane_get_input_position (self->pane), moves, count);
}

/* A walk never pushes, but a click on the crate beside the player does, if that is safe. */
static gboolean
find_push (MazePlay *self, LatheCell cell, LatheMoves *moves)
{
  const LatheGame *game = lathe_session_get_game (self->session);
  int room;
  LatheCell player =
    game->rules->locate (game, lathe_play_pane_get_input_position (self->pane), &room);
  int direction = lathe_grid_direction_to (LATHE_GRID_SQUARE, player, cell);
  LatheMove move = (LatheMove) direction;
  g_autoptr (LathePreview) trial = direction >= 0 ? preview (self, &move, 1) : NULL;

  if (trial == NULL || trial->n_legal == 0 || trial->outcome == LATHE_OUTCOME_LOST)
    return FALSE;

  lathe_moves_append (moves, move);
  return TRUE;
}

static gboolean
find_way (MazePlay *self, LatheCell cell, LatheMoves *moves)
{
  return self->plan != NULL && cell.x >= 0
         && (lathe_walk_plan_trace (self->plan, cell, moves) || find_push (self, cell, moves));
}

static void
show_route (MazePlay *self)
{
  g_auto (LatheMoves) moves = { 0 };

  g_clear_pointer (&self->route, lathe_preview_free);
  if (find_way (self, self->hovered, &moves) && moves.count > 0)
    self->route = preview (self, moves.items, moves.count);
  gtk_widget_queue_draw (GTK_WIDGET (lathe_play_pane_get_board (self->pane)));
}

static void
walk_to (MazePlay *self, LatheCell cell)
{
  g_auto (LatheMoves) moves = { 0 };

  if (!find_way (self, cell, &moves))
    lathe_play_pane_say (self->pane, _ ("No safe walk to that cell was found."));
  else if (!lathe_play_pane_is_programming (self->pane))
    lathe_session_run (self->session, moves.items, moves.count, LATHE_PACE_BRISK);
  else
    for (size_t i = 0; i < moves.count; i++)
      lathe_play_pane_input (self->pane, moves.items[i]);
}

static void
planned (GObject *object, GAsyncResult *result, gpointer data)
{
  LatheWalkPlan *plan = lathe_scheduler_finish (result, NULL);
  MazePlay *self = data;
  LatheCell clicked;

  if (plan == NULL)
    return;

  clicked = self->clicked;
  self->clicked = LATHE_NO_CELL;
  self->plan = plan;
  show_route (self);
  if (clicked.x >= 0)
    walk_to (self, clicked);
}

static gboolean
shows (MazePlay *self, const char *overlay)
{
  return lathe_play_pane_get_option (self->pane, overlay);
}

static void
plan_if_needed (MazePlay *self)
{
  PlanRequest *request;

  if (self->planning != NULL || lathe_session_is_busy (self->session)
      || (self->hovered.x < 0 && self->clicked.x < 0 && !shows (self, "distances")))
    return;

  request = g_new (PlanRequest, 1);
  request->world = lathe_world_ref (lathe_session_get_world (self->session));
  request->position = g_memdup2 (lathe_play_pane_get_input_position (self->pane),
                                 lathe_session_get_game (self->session)->state_size);
  self->planning = g_cancellable_new ();
  lathe_scheduler_run (LATHE_PRIORITY_ASKED, plan_in_thread, request, free_request,
                       (GDestroyNotify) lathe_walk_plan_free, self->planning, planned, self);
}

static const char *
name_colour (const char *id)
{
  const LatheProperty *colour =
    lathe_properties_find (lathe_maze_schema.object_types[LATHE_MAZE_KEY].properties, "color");
  int choice = lathe_property_find_choice (colour, id);

  return choice >= 0 ? _ (colour->choices[choice].name) : id;
}

static void
show_keys (MazePlay *self)
{
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *text = NULL;
  const char *colour;
  int held;

  for (size_t i = 0;
       (colour = lathe_maze_get_keys (lathe_session_get_game (self->session),
                                      lathe_session_get_position (self->session), i, &held))
       != NULL;
       i++)
    if (held > 0)
      g_string_append_printf (list, "%s%s ×%d", list->len > 0 ? ", " : "", name_colour (colour),
                              held);

  text = g_strdup_printf (_ ("Keys: %s"), list->str);
  gtk_label_set_text (GTK_LABEL (self->keys), text);
  gtk_widget_set_visible (self->keys, list->len > 0);
}

static LatheRoomMarks
mark_room (guint room, gpointer data)
{
  MazePlay *self = data;
  const LatheGame *game = lathe_session_get_game (self->session);
  const void *position = lathe_session_get_position (self->session);

  if (!lathe_maze_room_is_visited (game, position, (int) room))
    return shows (self, "unexplored") ? LATHE_ROOM_UNEXPLORED : LATHE_ROOM_HIDDEN;
  return lathe_maze_room_is_solved (game, position, (int) room) ? LATHE_ROOM_SOLVED
                                                                : LATHE_ROOM_VISITED;
}

static void
show_room (MazePlay *self)
{
  const LatheWorld *world = lathe_session_get_world (self->session);
  const LatheGame *game = lathe_world_get_game (world);
  gboolean has_map = lathe_world_count_rooms (world) > 1 && shows (self, "map");
  int room;

  game->rules->locate (game, lathe_session_get_position (self->session), &room);
  gtk_widget_set_visible (
    self->wait, lathe_value_get_bool (game->world->rooms[room].settings, "allow_wait", FALSE));
  gtk_widget_set_visible (GTK_WIDGET (self->map), has_map);
  if (has_map)
    lathe_world_map_show (self->map, lathe_world_get_project (world),
                          lathe_world_get_room_position (world, room));
}

/* A screen reader speaks the new description of the board, which has the focus. */
static void
tell_whereabouts (MazePlay *self)
{
  LatheBoard *board = lathe_play_pane_get_board (self->pane);
  int room;
  LatheCell cell = lathe_rule_set_maze.locate (lathe_session_get_game (self->session),
                                               lathe_session_get_position (self->session), &room);
  g_autofree char *words = lathe_board_describe_cell (board, cell);

  gtk_accessible_update_property (GTK_ACCESSIBLE (board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words, -1);
}

static void
state_changed (MazePlay *self)
{
  plan_if_needed (self);
  if (lathe_session_get_state (self->session) == LATHE_SESSION_WAITING
      && lathe_session_get_turn (self->session) > 0)
    tell_whereabouts (self);
}

static void
changed (gpointer data)
{
  MazePlay *self = data;

  drop_plan (self);
  plan_if_needed (self);
  show_keys (self);
  show_room (self);
}

static void
hovered (gpointer data, LathePlayPoint point)
{
  MazePlay *self = data;

  if (lathe_cell_equal (point.cell, self->hovered))
    return;

  self->hovered = point.cell;
  plan_if_needed (self);
  show_route (self);
}

/* A pointer that rests on the board does not keep drawing paths while the keys are in use. */
static void
step (MazePlay *self, LatheMove move)
{
  hovered (self, (LathePlayPoint){ .cell = LATHE_NO_CELL });
  lathe_play_pane_input (self->pane, move);
}

static void
wait_a_turn (MazePlay *self)
{
  step (self, LATHE_MAZE_WAIT);
}

static gboolean
key_pressed (gpointer data, guint keyval, GdkModifierType modifiers)
{
  int direction = lathe_play_direction_from_key (keyval);

  if ((modifiers & ~GDK_SHIFT_MASK) != 0)
    return FALSE;

  if (direction >= 0)
    step (data, direction);
  else if (keyval == GDK_KEY_space || keyval == GDK_KEY_period)
    wait_a_turn (data);
  else
    return FALSE;
  return TRUE;
}

static void
swiped (gpointer data, LathePlayPoint from, int direction)
{
  step (data, direction);
}

static void
tapped (gpointer data, LathePlayPoint point)
{
  MazePlay *self = data;

  lathe_session_settle (self->session);
  if (point.cell.x < 0 || lathe_session_get_outcome (self->session) != LATHE_OUTCOME_PLAYING)
    return;

  if (self->plan != NULL)
    {
      walk_to (self, point.cell);
      return;
    }
  self->clicked = point.cell;
  plan_if_needed (self);
}

static void
play_from_held_cell (GtkWidget *button, gpointer data)
{
  MazePlay *self = data;

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  if (!lathe_session_place (self->session,
                            lathe_session_get_animation (self->session)->picture.room, self->held))
    lathe_play_pane_say (self->pane, _ ("The game cannot start from that cell."));
}

static void
long_pressed (gpointer data, LathePlayPoint point)
{
  MazePlay *self = data;
  GtkWidget *button;

  if (point.cell.x < 0 || lathe_play_pane_is_for_player (self->pane))
    return;

  self->held = point.cell;
  button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Play From Here"), "has-frame", FALSE, NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (play_from_held_cell), self);
  lathe_play_pane_pop_up (self->pane, point.cell,
                          g_object_new (GTK_TYPE_POPOVER, "child", button, NULL));
}

static void
draw_route (cairo_t *cr, const LatheBoardView *view, MazePlay *self)
{
  g_autofree char *length = g_strdup_printf ("%u", (guint) self->route->n_legal);
  LathePoint corner = lathe_grid_get_centre (view->grid, self->hovered);

  lathe_play_view_draw_trail (cr, view, self->route, LATHE_OVERLAY_ACCENT);
  lathe_overlay_draw_label (cr, view, (LathePoint){ corner.x + 0.34, corner.y + 0.34 },
                            MAX (0.36, 15 * view->pixel), length, LATHE_OVERLAY_ACCENT);
}

static void
draw (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  MazePlay *self = data;
  const LatheAnimation *animation = lathe_session_get_animation (self->session);
  int input_room;

  if (lathe_animation_count_cues (animation) > 0)
    return;

  if (shows (self, "chasers"))
    lathe_maze_draw_chaser_plans (cr, view, self->session);
  if (shows (self, "movers"))
    lathe_maze_draw_mover_checks (cr, view, self->session);
  if (shows (self, "beam"))
    lathe_maze_draw_beam (cr, view, self->session);

  /* A programmed list may end in a room that is not in view. */
  lathe_rule_set_maze.locate (lathe_session_get_game (self->session),
                              lathe_play_pane_get_input_position (self->pane), &input_room);
  if (self->plan == NULL || input_room != animation->picture.room)
    return;

  if (shows (self, "distances"))
    lathe_maze_draw_distances (cr, view, self->plan);
  if (self->route != NULL)
    draw_route (cr, view, self);
}

static char *
describe_move (const LatheGame *game, LatheMove move)
{
  static const char *const names[] = {
    N_ ("Go up"), N_ ("Go right"), N_ ("Go down"), N_ ("Go left"), N_ ("Wait a turn"),
  };

  return g_strdup (_ (names[MIN (move, LATHE_MAZE_WAIT)]));
}

static void
add_options (LathePlayPane *pane)
{
  gboolean designer = !lathe_play_pane_is_for_player (pane);

  if (designer)
    {
      lathe_play_pane_add_option (pane, "distances", _ ("Distance Map"), FALSE);
      lathe_play_pane_add_option (pane, "chasers", _ ("Chasers’ Aims and Paths"), FALSE);
      lathe_play_pane_add_option (pane, "movers", _ ("Cells That Movers Check"), FALSE);
    }
  lathe_play_pane_add_option (pane, "beam", _ ("Path of the Beam"), TRUE);
  lathe_play_pane_add_option (pane, "map", _ ("World Map"), TRUE);
  lathe_play_pane_add_option (pane, "unexplored", _ ("Unexplored Rooms"), designer);
}

static gpointer
attach (LathePlayPane *pane)
{
  MazePlay *self = g_new0 (MazePlay, 1);

  self->pane = pane;
  self->session = lathe_play_pane_get_session (pane);
  self->hovered = self->clicked = LATHE_NO_CELL;
  add_options (pane);

  self->keys = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START,
                             "ellipsize", PANGO_ELLIPSIZE_END, "can-target", FALSE, NULL);
  gtk_widget_add_css_class (self->keys, "play-pill");
  lathe_play_pane_add_widget (pane, LATHE_PLAY_OVER_BOARD, self->keys);

  self->wait = lathe_icon_button_new ("lathe-wait-symbolic", _ ("Wait a Turn"), NULL);
  gtk_widget_set_focus_on_click (self->wait, FALSE);
  g_signal_connect_swapped (self->wait, "clicked", G_CALLBACK (wait_a_turn), self);
  lathe_play_pane_add_widget (pane, LATHE_PLAY_TOOLBAR, self->wait);

  self->map = lathe_world_map_new_for_play (mark_room, self);
  gtk_widget_set_size_request (GTK_WIDGET (self->map), -1, MAP_HEIGHT);
  lathe_play_pane_add_widget (pane, LATHE_PLAY_UNDER_BOARD, GTK_WIDGET (self->map));

  g_signal_connect_swapped (self->session, "state-changed", G_CALLBACK (state_changed), self);
  return self;
}

static void
detach (gpointer data)
{
  MazePlay *self = data;

  g_signal_handlers_disconnect_by_data (self->session, self);
  drop_plan (self);
  g_free (self);
}

const LathePlayCompanion lathe_play_companion_maze = {
  .rules_id = "maze",
  .instructions = N_ ("Move with the arrow keys, WASD or a swipe, or click a cell to walk there."),
  .attach = attach,
  .detach = detach,
  .changed = changed,
  .key_pressed = key_pressed,
  .hovered = hovered,
  .tapped = tapped,
  .long_pressed = long_pressed,
  .swiped = swiped,
  .draw = draw,
  .overlaps = lathe_maze_overlaps,
  .describe_move = describe_move,
};
