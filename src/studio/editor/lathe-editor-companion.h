/* What one game adds to the canvas. To add one, define `const LatheEditorCompanion
 * lathe_editor_companion_ID` and add ID to `editor_companions` in its folder's meson.build. */

#pragma once

#include "studio/editor/lathe-editor-state.h"

G_BEGIN_DECLS

typedef struct _LatheEditorCompanion
{
  const char *id; /* the rule set's */

  /* Called when a level of this game is first in hand. The result, which may add overlays to the
   * editor's board, is released when another game's is. */
  GObject *(*attach) (LatheWorkspace *workspace);
} LatheEditorCompanion;

extern const LatheEditorCompanion *const lathe_editor_companion_registry[];

G_END_DECLS
