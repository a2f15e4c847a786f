/* What the tool in hand does with a press, a drag and a release, from any device. All that happens
 * between the press and the release is one undo step. */

#pragma once

#include "studio/editor/lathe-editor-state.h"

G_BEGIN_DECLS

typedef struct _LatheHand LatheHand;

typedef enum
{
  LATHE_PRESS_SHIFT = 1 << 0,
  LATHE_PRESS_CONTROL = 1 << 1,
  LATHE_PRESS_CAPTURE = 1 << 2,  /* picks a brush whatever the tool, as the right button does */
  LATHE_PRESS_IN_PLACE = 1 << 3, /* selecting never drags what is selected */
} LathePress;

LatheHand *lathe_hand_new (LatheWorkspace *workspace);
void lathe_hand_free (LatheHand *self);

/* Cells are the layer's, and may be outside it. */
void lathe_hand_press (LatheHand *self, LatheCell cell, LathePress press);
void lathe_hand_drag (LatheHand *self, LatheCell cell);
void lathe_hand_release (LatheHand *self);
/* Takes back all since the press. */
void lathe_hand_cancel (LatheHand *self);
gboolean lathe_hand_is_pressed (LatheHand *self);

/* Shows on the board what a press at @cell would do. LATHE_NO_CELL shows the level as it is. */
void lathe_hand_hover (LatheHand *self, LatheCell cell);
/* To be called when the level, the tool or the brush has changed. */
void lathe_hand_forget_preview (LatheHand *self);
/* The cells to mark as being worked on, or NULL. */
const LatheRegion *lathe_hand_get_cover (LatheHand *self);

G_END_DECLS
