/* One use of a tool that changes a level, from the press to the release. A stroke only works out
 * the result: one that has just begun is the preview under the pointer, and the caller commits. */

#pragma once

#include "document/editing/lathe-selection.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_TOOL_BRUSH,
  LATHE_TOOL_ERASER,
  LATHE_TOOL_LINE,
  LATHE_TOOL_RECTANGLE,
  LATHE_TOOL_ELLIPSE,
  LATHE_TOOL_FILL,
  LATHE_TOOL_PICKER,
  LATHE_TOOL_SELECT,
  LATHE_TOOL_WAND,
  LATHE_TOOL_SAME,
  LATHE_TOOL_ROUTE,
  LATHE_N_TOOLS,
} LatheTool;

typedef struct _LatheStroke LatheStroke;

typedef struct
{
  LatheTool tool; /* SELECT drags the selection; PICKER, WAND and SAME make no strokes */
  LathePaint paint;
  const LatheClip *brush;          /* with none, shapes and fills erase */
  LatheParts erased;               /* what is erased, if not the layer's usual parts */
  gboolean outline;                /* of rectangles and ellipses */
  const LatheSelection *selection; /* holds in a fill, and is whose route is drawn; may be NULL */
} LatheStrokeSettings;

/* NULL if the tool can do nothing at @cell. It keeps what it needs of @settings. */
LatheStroke *
lathe_stroke_new (const LatheLevel *level, const LatheStrokeSettings *settings, LatheCell cell);
void lathe_stroke_free (LatheStroke *self);

void lathe_stroke_move_to (LatheStroke *self, LatheCell cell);

const LatheLevel *lathe_stroke_get_level (const LatheStroke *self);
/* The cells that it covered last; may be NULL. */
const LatheRegion *lathe_stroke_get_cover (const LatheStroke *self);
/* What should be selected afterwards, or NULL for no change. */
const LatheSelection *lathe_stroke_get_selection (const LatheStroke *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheStroke, lathe_stroke_free)

G_END_DECLS
