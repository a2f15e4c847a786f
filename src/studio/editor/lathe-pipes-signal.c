/* The pipes game's companion: after each edit the signal is seen to run from the source, and each
 * pipe lights up as it is reached. */

#include "document/lathe-world.h"
#include "rules/pipes/lathe-pipes.h"
#include "studio/board/lathe-overlay.h"
#include "studio/editor/lathe-editor-companion.h"

#define SECONDS_A_PIPE 0.07
#define LONGEST_RUN 1.5 /* seconds */

#define LATHE_TYPE_PIPES_SIGNAL (lathe_pipes_signal_get_type ())
G_DECLARE_FINAL_TYPE (LathePipesSignal, lathe_pipes_signal, LATHE, PIPES_SIGNAL, GObject)

struct _LathePipesSignal
{
  GObject parent_instance;

  LatheWorkspace *workspace;
  LatheBoard *board;
  AdwAnimation *animation;
  LatheValue *pieces; /* the objects that the signal was last sent through */
  LatheEvents steps;
  double reached; /* in steps */
};

G_DEFINE_FINAL_TYPE (LathePipesSignal, lathe_pipes_signal, G_TYPE_OBJECT)

static gboolean
darken_ahead (LatheSprite *sprite, LathePose *pose, gpointer data)
{
  LathePipesSignal *self = data;

  for (size_t i = (size_t) self->reached; i < self->steps.count; i++)
    if (self->steps.items[i].value && lathe_cell_equal (self->steps.items[i].to, sprite->cell))
      sprite->state &= ~LATHE_PIECE_LIT;
  return TRUE;
}

static void
draw_spark (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LathePipesSignal *self = data;
  size_t step = (size_t) self->reached;
  double share = self->reached - step;
  LathePoint from, to;

  if (step >= self->steps.count)
    return;

  from = lathe_grid_get_centre (view->grid, self->steps.items[step].from);
  to = lathe_grid_get_centre (view->grid, self->steps.items[step].to);
  share *= self->steps.items[step].value ? 1 : 0.5;
  lathe_scene_draw_signal (
    view->scene, cr, from,
    (LathePoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share }, 1);
}

static void
on_advanced (double reached, gpointer data)
{
  LathePipesSignal *self = data;

  self->reached = reached;
  lathe_board_set_pose_func (self->board, reached < self->steps.count ? darken_ahead : NULL, self);
}

static void
trace_signal (LathePipesSignal *self, const LatheLevel *level)
{
  g_autoptr (LatheFlatWorld) world = lathe_flat_world_new (lathe_level_get_rules_id (level), 1);
  LatheFlatLevel *room = &world->rooms[0];
  gsize n_cells = (gsize) lathe_level_get_width (level) * lathe_level_get_height (level);
  g_autofree LathePiece *pieces = g_new0 (LathePiece, n_cells);

  lathe_level_flatten (level, lathe_workspace_get_project (self->workspace), room);
  lathe_pipes_read_level (room, pieces);
  self->steps.count = 0;
  for (gsize i = 0; i < n_cells && self->steps.count == 0; i++)
    if ((pieces[i] & LATHE_PIECE_KIND) == LATHE_PIECE_SOURCE)
      lathe_pipes_send ((LathePipesBoard){ room->width, room->height, pieces }, i, &self->steps);
}

static void
on_level_changed (LathePipesSignal *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);

  if (lathe_workspace_get_rule_set (self->workspace) != &lathe_rule_set_pipes
      || lathe_level_get_objects (level) == self->pieces)
    return;

  lathe_value_unref (self->pieces);
  self->pieces = lathe_value_ref (lathe_level_get_objects (level));
  trace_signal (self, level);
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (self->animation), self->steps.count);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    1000 * MIN (self->steps.count * SECONDS_A_PIPE, LONGEST_RUN));
  adw_animation_play (self->animation);
}

static void
lathe_pipes_signal_finalize (GObject *object)
{
  LathePipesSignal *self = LATHE_PIPES_SIGNAL (object);

  adw_animation_skip (self->animation);
  g_object_unref (self->animation);
  lathe_board_set_pose_func (self->board, NULL, NULL);
  lathe_value_unref (self->pieces);
  lathe_events_clear (&self->steps);

  G_OBJECT_CLASS (lathe_pipes_signal_parent_class)->finalize (object);
}

static void
lathe_pipes_signal_class_init (LathePipesSignalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_pipes_signal_finalize;
}

static void
lathe_pipes_signal_init (LathePipesSignal *self)
{
}

static GObject *
attach (LatheWorkspace *workspace)
{
  LathePipesSignal *self = g_object_new (LATHE_TYPE_PIPES_SIGNAL, NULL);

  self->workspace = workspace;
  self->board = lathe_editor_state_get_board (lathe_editor_state_get (workspace));
  /* It obeys the system's wish for less animation by itself. */
  self->animation = adw_timed_animation_new (
    GTK_WIDGET (self->board), 0, 0, 0, adw_callback_animation_target_new (on_advanced, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  lathe_board_add_overlay (self->board, LATHE_OVERLAY_LINES, draw_spark, self);
  LATHE_FOLLOW (workspace, "level-changed", on_level_changed, self);
  on_level_changed (self);
  return G_OBJECT (self);
}

const LatheEditorCompanion lathe_editor_companion_pipes = { "pipes", attach };
