/* The widget that shows a level, or a position of a game, in the editor and in play.
 *
 * It pans (scroll, middle drag, two fingers), zooms (Ctrl+scroll, pinch) and moves a cell cursor.
 * It is a GtkScrollable. For any other input, add controllers to it and ask lathe_board_pick ().
 *
 * Signals:
 *
 *   view-changed ()                  it was panned, zoomed, turned or resized
 *   cursor-moved ()                  by the keyboard
 *   cell-activated (int x, int y)    Enter or Space on the cursor
 *
 * Its one accessible child lies over the cell under the cursor and is named "X, Y: what is there",
 * for screen readers and magnifiers. */

#pragma once

#include <gtk/gtk.h>

#include "render/lathe-render.h"

G_BEGIN_DECLS

#define LATHE_TYPE_BOARD (lathe_board_get_type ())
G_DECLARE_FINAL_TYPE (LatheBoard, lathe_board, LATHE, BOARD, GtkWidget)

LatheBoard *lathe_board_new (const char *accessible_name);

/* Shows @level (NULL for nothing) as authored, or as @picture has it. Call it as often as you like,
 * each frame too: only what differs from the last call is drawn again. The picture is copied,
 * but its game must live until the next call has returned. */
void lathe_board_show (LatheBoard *self,
                       const LatheProject *project,
                       const LatheLevel *level,
                       const LathePicture *picture);
/* Shows what an edit would make of that level, or with NULL the level again. The cursor still tells
 * what is really there, and get_level () still gives it. */
void lathe_board_show_preview (LatheBoard *self, const LatheLevel *preview);
const LatheLevel *lathe_board_get_level (LatheBoard *self);
/* NULL while nothing is shown. */
const LatheScene *lathe_board_get_scene (LatheBoard *self);
/* These hold from the next lathe_board_show () on; see LatheSceneSource. */
void lathe_board_set_editing (LatheBoard *self, gboolean editing);
void lathe_board_set_beat (LatheBoard *self, int beat);

/* For animation: while there is a function, it poses the sprites afresh whenever the board is
 * drawn. Call gtk_widget_queue_draw () each frame, and set NULL at the end. */
void lathe_board_set_pose_func (LatheBoard *self, LathePoseFunc func, gpointer data);

/* The view. A board keeps the whole level in sight until it is zoomed or panned, and again after
 * fit (). The zoom is the width of a cell in pixels. */
void lathe_board_fit (LatheBoard *self);
gboolean lathe_board_is_fitted (LatheBoard *self);
double lathe_board_get_zoom (LatheBoard *self);
void lathe_board_set_zoom (LatheBoard *self, double zoom);
void lathe_board_zoom_by (LatheBoard *self, int steps);
void lathe_board_pan_by (LatheBoard *self, double dx, double dy);
/* Pans as little as will bring the cell into sight. */
void lathe_board_reveal (LatheBoard *self, LatheCell cell);
/* Fitting stops at this zoom, so that a huge level stays playable with reveal (). */
void lathe_board_set_least_fit (LatheBoard *self, double zoom);
/* Quarter turns clockwise, of the view alone. */
void lathe_board_set_turns (LatheBoard *self, int turns);
int lathe_board_get_turns (LatheBoard *self);
/* Whether a plain drag pans too. A click that does not move still reaches other gestures. */
void lathe_board_set_drag_pans (LatheBoard *self, gboolean pans);

/* Board units are the renderer's: a cell is 1 wide, and the level begins at 0, 0. */
LathePoint lathe_board_to_units (LatheBoard *self, double x, double y);
LathePoint lathe_board_from_units (LatheBoard *self, double x, double y);
/* The cell under a point of the widget, and whether it is in the level. */
gboolean lathe_board_pick (LatheBoard *self, double x, double y, LatheCell *cell);
/* In the widget's coordinates, such as for a popover to point at. */
GdkRectangle lathe_board_get_cell_area (LatheBoard *self, LatheCell cell);

/* The cell cursor. Once enabled it takes the arrow keys, Enter and Space, and shows while the
 * keyboard is in use. */
void lathe_board_set_cursor_enabled (LatheBoard *self, gboolean enabled);
void lathe_board_set_cursor (LatheBoard *self, LatheCell cell);
LatheCell lathe_board_get_cursor (LatheBoard *self);
/* -1 for any other key. */
int lathe_direction_from_arrow_key (guint key);
/* "3, 2: Floor, Crate", as it is shown now. */
char *lathe_board_describe_cell (LatheBoard *self, LatheCell cell);

/* What an overlay is told. Its cairo context is in board units, and is restored afterwards. */
typedef struct
{
  LatheBoard *board;
  const LatheScene *scene;
  const LatheLevel *level;
  LatheGrid grid;
  LatheRect visible; /* the cells in sight: draw no others */
  double pixel;      /* the size of a pixel, in units */
  int turns;
  gboolean dark;
} LatheBoardView;

typedef void (*LatheOverlayFunc) (cairo_t *cr, const LatheBoardView *view, gpointer data);

enum
{
  LATHE_OVERLAY_TINTS = 100, /* heat maps */
  LATHE_OVERLAY_LINES = 200, /* paths and links */
  LATHE_OVERLAY_MARKS = 300, /* problems and labels */
  LATHE_OVERLAY_TOOLS = 400, /* the selection and what follows the pointer */
};

/* Overlays are drawn over the level from the lowest @order up, whenever the board is: call
 * gtk_widget_queue_draw () when yours changes. @owner is the function's data, and the overlay goes
 * when its owner does. lathe-overlay.h has shapes to draw with. */
void lathe_board_add_overlay (LatheBoard *self, int order, LatheOverlayFunc draw, gpointer owner);
void lathe_board_remove_overlay (LatheBoard *self, LatheOverlayFunc draw, gpointer owner);

G_END_DECLS
