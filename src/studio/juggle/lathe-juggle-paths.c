/* The juggling game's companion in the editor: where each spawner's fruit goes while no paddle
 * turns, and how far chance can take it to either side. */

#include "document/lathe-world.h"
#include "studio/board/lathe-overlay.h"
#include "studio/editor/lathe-editor-companion.h"
#include "studio/editor/lathe-follow.h"
#include "studio/juggle/lathe-juggle-effects.h"

#define MOST_TICKS (16 * LATHE_JUGGLE_TICKS_PER_SECOND)
/* More would hide the board, and slow each stroke of the brush. */
#define MOST_SPAWNERS 16
#define TICKS_A_DOT 5

typedef struct
{
  LatheVector points[MOST_TICKS];
  size_t count;
  LatheFruitFate fate;
  int luck;
} Path;

#define LATHE_TYPE_JUGGLE_PATHS (lathe_juggle_paths_get_type ())
G_DECLARE_FINAL_TYPE (LatheJugglePaths, lathe_juggle_paths, LATHE, JUGGLE_PATHS, GObject)

struct _LatheJugglePaths
{
  GObject parent_instance;

  LatheWorkspace *workspace;
  GArray *paths;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (LatheJugglePaths, lathe_juggle_paths, G_TYPE_OBJECT)

static void
trace_paths (LatheJugglePaths *self)
{
  g_autoptr (LatheWorld) world =
    lathe_world_new (lathe_workspace_get_project (self->workspace),
                     lathe_workspace_get_level_index (self->workspace));
  const LatheJuggle *juggle = LATHE_JUGGLE (lathe_world_get_game (world));

  self->is_stale = FALSE;
  g_array_set_size (self->paths, 0);
  for (int i = 0; juggle != NULL && i < MIN (juggle->n_spawners, MOST_SPAWNERS); i++)
    for (int luck = -1; luck <= 1; luck++)
      if (luck == 0 || juggle->spawners[i].spread > 0)
        {
          Path path = { .count = MOST_TICKS, .luck = luck };

          path.fate = lathe_juggle_trace (juggle, i, luck, path.points, &path.count);
          g_array_append_val (self->paths, path);
        }
}

static LathePoint
get_point (const Path *path, size_t tick)
{
  return (LathePoint){ (double) path->points[tick].x / LATHE_JUGGLE_UNIT,
                       (double) path->points[tick].y / LATHE_JUGGLE_UNIT };
}

/* The dots are evenly spaced in time, so that they show the speed too. */
static void
draw_path (cairo_t *cr, const LatheBoardView *view, const Path *path)
{
  guint32 color = view->dark ? LATHE_RGB (0xffd27a) : LATHE_RGB (0xa8430a);

  for (size_t i = 0; i < path->count; i++)
    cairo_line_to (cr, get_point (path, i).x, get_point (path, i).y);
  lathe_pen_stroke (cr, lathe_color_fade (color, path->luck == 0 ? 0.55 : 0.25), 1.3 * view->pixel);
  if (path->luck != 0)
    return;

  for (size_t i = 0; i < path->count; i += TICKS_A_DOT)
    lathe_pen_circle (cr, get_point (path, i).x, get_point (path, i).y, 2.2 * view->pixel);
  lathe_pen_fill (cr, color);
  lathe_juggle_draw_fate (cr, view, get_point (path, path->count - 1),
                          path->fate != LATHE_FRUIT_CAUGHT);
}

static void
draw_paths (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheJugglePaths *self = data;

  if (lathe_workspace_get_rule_set (self->workspace) != &lathe_rule_set_juggle
      || !lathe_editor_state_get_option (lathe_editor_state_get (self->workspace),
                                         LATHE_OPTION_LINKS))
    return;

  if (self->is_stale)
    trace_paths (self);
  for (guint i = 0; i < self->paths->len; i++)
    draw_path (cr, view, &g_array_index (self->paths, Path, i));
}

static void
on_project_changed (LatheJugglePaths *self)
{
  self->is_stale = TRUE;
}

static void
lathe_juggle_paths_finalize (GObject *object)
{
  g_array_unref (LATHE_JUGGLE_PATHS (object)->paths);

  G_OBJECT_CLASS (lathe_juggle_paths_parent_class)->finalize (object);
}

static void
lathe_juggle_paths_class_init (LatheJugglePathsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_juggle_paths_finalize;
}

static void
lathe_juggle_paths_init (LatheJugglePaths *self)
{
  self->paths = g_array_new (FALSE, FALSE, sizeof (Path));
  self->is_stale = TRUE;
}

static GObject *
attach (LatheWorkspace *workspace)
{
  LatheJugglePaths *self = g_object_new (LATHE_TYPE_JUGGLE_PATHS, NULL);

  self->workspace = workspace;
  lathe_board_add_overlay (lathe_editor_state_get_board (lathe_editor_state_get (workspace)),
                           LATHE_OVERLAY_LINES, draw_paths, self);
  LATHE_FOLLOW (workspace, "level-selected", on_project_changed, self);
  LATHE_FOLLOW (workspace, "project-changed", on_project_changed, self);
  return G_OBJECT (self);
}

const LatheEditorCompanion lathe_editor_companion_juggle = { "juggle", attach };
