/* The juggling game's companion in the editor, which draws the paths of the fruit. */

#include "studio/board/lathe-overlay.h"
#include "studio/editor/lathe-editor-companion.h"
#include "studio/editor/lathe-follow.h"
#include "studio/juggle/lathe-juggle-effects.h"
#include "studio/juggle/lathe-juggle-tracing.h"

#define TICKS_A_DOT 5

#define LATHE_TYPE_JUGGLE_PATHS (lathe_juggle_paths_get_type ())
G_DECLARE_FINAL_TYPE (LatheJugglePaths, lathe_juggle_paths, LATHE, JUGGLE_PATHS, GObject)

struct _LatheJugglePaths
{
  GObject parent_instance;

  LatheWorkspace *workspace;
  GArray *paths; /* NULL until they are next drawn */
};

G_DEFINE_FINAL_TYPE (LatheJugglePaths, lathe_juggle_paths, G_TYPE_OBJECT)

static LathePoint
get_point (const LatheFruitPath *path, size_t tick)
{
  return (LathePoint){ (double) path->points[tick].x / LATHE_JUGGLE_UNIT,
                       (double) path->points[tick].y / LATHE_JUGGLE_UNIT };
}

/* The dots are evenly spaced in time, so that they show the speed too. */
static void
draw_path (cairo_t *cr, const LatheBoardView *view, const LatheFruitPath *path)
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

  if (self->paths == NULL)
    self->paths = lathe_juggle_list_paths (lathe_workspace_get_project (self->workspace),
                                           lathe_workspace_get_level_index (self->workspace));
  for (guint i = 0; i < self->paths->len; i++)
    draw_path (cr, view, &g_array_index (self->paths, LatheFruitPath, i));
}

static void
on_project_changed (LatheJugglePaths *self)
{
  g_clear_pointer (&self->paths, g_array_unref);
}

static void
lathe_juggle_paths_finalize (GObject *object)
{
  g_clear_pointer (&LATHE_JUGGLE_PATHS (object)->paths, g_array_unref);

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
