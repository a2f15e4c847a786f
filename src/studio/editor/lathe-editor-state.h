/* What the designer has in hand in one workspace: tool, brush, layer and selection. The canvas, the
 * palette and the panels all follow it.
 *
 * Signals:
 *
 *   tool-changed ()        the tool, an option, the layer or the request
 *   brush-changed ()
 *   beat-changed ()
 *   selection-changed ()   the cells or the objects
 *   hover-changed ()       the cell under the pointer or the keyboard's cursor */

#pragma once

#include "document/editing/lathe-stroke.h"
#include "studio/board/lathe-board.h"
#include "studio/editor/lathe-follow.h"
#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_TYPE_EDITOR_STATE (lathe_editor_state_get_type ())
G_DECLARE_FINAL_TYPE (LatheEditorState, lathe_editor_state, LATHE, EDITOR_STATE, GObject)

#define LATHE_MAX_BEAT 9999

typedef enum
{
  LATHE_OPTION_MIRROR_X,
  LATHE_OPTION_MIRROR_Y,
  LATHE_OPTION_RANDOM,
  LATHE_OPTION_STACK,
  LATHE_OPTION_OUTLINE, /* rectangles and ellipses are hollow */
  LATHE_OPTION_GRID,
  LATHE_OPTION_LINKS,
  LATHE_N_OPTIONS,
} LatheOption;

/* The workspace's own, made when it is first asked for. */
LatheEditorState *lathe_editor_state_get (LatheWorkspace *workspace);

/* The editor's board, to add overlays to. It is there as soon as the state is. */
LatheBoard *lathe_editor_state_get_board (LatheEditorState *self);

LatheTool lathe_editor_state_get_tool (LatheEditorState *self);
void lathe_editor_state_set_tool (LatheEditorState *self, LatheTool tool);
gboolean lathe_editor_state_get_option (LatheEditorState *self, LatheOption option);
void lathe_editor_state_set_option (LatheEditorState *self, LatheOption option, gboolean on);

/* What the tools work on: LATHE_GAME_LAYER, or an art layer of the level in hand. To paint art,
 * choose its layer and then a brush from lathe_clip_new_tiles (). */
int lathe_editor_state_get_layer (LatheEditorState *self);
void lathe_editor_state_set_layer (LatheEditorState *self, int layer);

/* The game and the art each keep a brush; this is the layer's, or NULL. Setting one takes up a
 * painting tool, and a brush that has no tiles goes back to the game's layer. To have cells pinned,
 * set lathe_clip_new_pin (). */
const LatheClip *lathe_editor_state_get_brush (LatheEditorState *self);
void lathe_editor_state_set_brush (LatheEditorState *self, const LatheClip *brush);

/* Of the layer; never NULL. Setting NULL selects nothing. */
const LatheSelection *lathe_editor_state_get_selection (LatheEditorState *self);
void lathe_editor_state_set_selection (LatheEditorState *self, const LatheSelection *selection);
/* By their positions in the level in hand. This goes back to the game's layer. */
void
lathe_editor_state_select_objects (LatheEditorState *self, const guint *objects, guint n_objects);

/* The layer and the options, as painting takes them. */
LathePaint lathe_editor_state_get_paint (LatheEditorState *self);
/* Gives the random brush other luck. */
void lathe_editor_state_reseed (LatheEditorState *self);
/* Whether the layer may be changed. If not, it tells the designer why, unless @quiet. */
gboolean lathe_editor_state_check_layer (LatheEditorState *self, gboolean quiet);

/* The turn at which the canvas shows what moves on the beat. */
int lathe_editor_state_get_beat (LatheEditorState *self);
void lathe_editor_state_set_beat (LatheEditorState *self, int beat);

/* LATHE_NO_CELL when the pointer is off the level. */
LatheCell lathe_editor_state_get_hover (LatheEditorState *self);
void lathe_editor_state_set_hover (LatheEditorState *self, LatheCell cell);

/* Shows @prompt over the canvas until the designer picks a cell, or gives up with Escape, when
 * @picked is not called. With @any_level they may take another level in hand first. */
typedef void (*LathePickFunc) (LatheWorkspace *workspace, LatheCell cell, gpointer data);
void lathe_editor_state_pick_cell (LatheEditorState *self,
                                   const char *prompt,
                                   gboolean any_level,
                                   LathePickFunc picked,
                                   gpointer data,
                                   GDestroyNotify destroy);
/* NULL unless a cell is being picked. */
const char *lathe_editor_state_get_prompt (LatheEditorState *self);
/* Ends the request with a cell, or with LATHE_NO_CELL to give it up. */
void lathe_editor_state_answer (LatheEditorState *self, LatheCell cell);

G_END_DECLS
