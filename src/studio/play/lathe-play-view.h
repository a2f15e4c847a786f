/* Shows a session on a board, and gives it the frames of the board's clock. */

#pragma once

#include "studio/board/lathe-board.h"
#include "studio/play/lathe-preview.h"
#include "studio/play/lathe-session.h"

G_BEGIN_DECLS

/* A larger level is followed rather than fitted. */
#define LATHE_PLAY_LEAST_CELL_PIXELS 16

#define LATHE_PLAY_GREEN 0xff26a269U
#define LATHE_PLAY_ORANGE 0xffe66100U
#define LATHE_PLAY_PURPLE 0xff9141acU
#define LATHE_PLAY_INK 0xd8241f31U

/* They stay joined for as long as the board lasts. */
void lathe_play_view_join (LatheBoard *board, LatheSession *session);

/* For overlays: a preview's trail, with its pauses counted. */
void lathe_play_view_draw_trail (cairo_t *cr,
                                 const LatheBoardView *view,
                                 const LathePreview *preview,
                                 guint32 color);
/* The signal that @event reports, up to @progress of its length. */
void lathe_play_view_draw_signal (cairo_t *cr,
                                  const LatheBoardView *view,
                                  const LatheEvent *event,
                                  double progress,
                                  double opacity);

G_END_DECLS
