/* Shows one of a project's tilesets, to pick tiles from with the pointer or the keyboard.
 *
 * Signals:
 *
 *   picked ()                 the designer chose tiles
 *   moved ()                  the selection changed, for any reason
 *   zone-clicked (int zone)   with marks: a ninth of the selected tile, from 0 to 8 row by row */

#pragma once

#include "studio/art/lathe-art-widgets.h"

G_BEGIN_DECLS

#define LATHE_TYPE_SHEET_VIEW (lathe_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (LatheSheetView, lathe_sheet_view, LATHE, SHEET_VIEW, GtkBox)

/* Tiles are shown at least @least_side pixels wide. */
LatheSheetView *lathe_sheet_view_new (int least_side);
/* The row with the choice of tileset, to add buttons to or to hide. */
GtkBox *lathe_sheet_view_get_bar (LatheSheetView *self);

void lathe_sheet_view_set_project (LatheSheetView *self, const LatheProject *project);
/* NULL if the project has none. */
const LatheTileset *lathe_sheet_view_get_tileset (LatheSheetView *self);
/* Turns to the tile's tileset, and selects it. */
void lathe_sheet_view_show (LatheSheetView *self, LatheTile tile);
/* Shows the marks of an auto-tile set, or with NULL none. */
void lathe_sheet_view_set_marks (LatheSheetView *self, const LatheValue *set);

/* The top left of the selection, or 0. */
LatheTile lathe_sheet_view_get_tile (LatheSheetView *self);
/* All of it, row by row. */
LatheTile *lathe_sheet_view_dup_tiles (LatheSheetView *self, LatheCell *size);

G_END_DECLS
