/* What the board's files share. */

#pragma once

#include <adwaita.h>

#include "studio/board/lathe-board.h"
#include "studio/board/lathe-chunks.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_BOARD_GROUND,
  LATHE_BOARD_SPRITES,
  LATHE_BOARD_OVER,
  LATHE_BOARD_N_SHEETS,
} LatheBoardSheet;

struct _LatheBoard
{
  GtkWidget parent_instance;

  LatheLevel *level;
  LatheScene *scene; /* of the level, or of a preview */
  LathePicture picture;
  gboolean has_picture;
  gboolean editing;
  int beat;
  LatheChunks *sheets[LATHE_BOARD_N_SHEETS];
  LathePoseFunc pose;
  gpointer pose_data;
  GArray *overlays;

  /* lathe-board-view.c */
  LathePoint centre; /* the point in the middle of the widget, in units */
  double zoom;
  double least_fit;
  int turns;
  gboolean fitted;
  gboolean drag_pans;
  LathePoint pointer;
  LathePoint dragged;
  double pinch_zoom; /* the zoom at which a pinch began, or 0 */
  double scrolled;   /* towards the next step of the zoom */
  GtkAdjustment *adjustments[2];
  gboolean adjusting;

  /* lathe-board-swing.c */
  struct
  {
    AdwAnimation *animation;
    double left;     /* from 1 down to 0 */
    double quarters; /* that the whole swing turns by */
    double scale;    /* of the picture as it began */
  } swing;

  /* lathe-board-cursor.c */
  GtkWidget *cursor_widget;
  LatheCell cursor;
  gboolean cursor_enabled;
  gboolean cursor_in_use;
  char *cursor_name;
};

void lathe_board_init_view (LatheBoard *self);
/* After a change of the widget's or the level's size. */
void lathe_board_settle_view (LatheBoard *self);
void lathe_board_set_adjustment (LatheBoard *self,
                                 GtkOrientation orientation,
                                 GtkAdjustment *adjustment);
/* From board units to the widget's pixels. */
cairo_matrix_t lathe_board_get_matrix (LatheBoard *self);
/* From an area of the widget to board units. */
cairo_rectangle_t lathe_board_area_to_units (LatheBoard *self, const graphene_rect_t *area);

/* Returns the area that must be drawn to fill the widget. */
graphene_rect_t lathe_board_apply_swing (LatheBoard *self, GtkSnapshot *snapshot);
void lathe_board_end_swing (LatheBoard *self);

void lathe_board_init_cursor (LatheBoard *self);
/* After a change of the scene. */
void lathe_board_update_cursor (LatheBoard *self);
void lathe_board_draw_cursor (cairo_t *cr, const LatheBoardView *view);

G_END_DECLS
