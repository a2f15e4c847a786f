/* A row of the level list: thumbnail, number, title and verdict. It can be dragged onto another.
 *
 * A list view keeps hundreds of rows, so a row stays empty until it is told to show a level. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_TYPE_LEVEL_ROW (lathe_level_row_get_type ())
G_DECLARE_FINAL_TYPE (LatheLevelRow, lathe_level_row, LATHE, LEVEL_ROW, GtkBox)

/* The workspace must outlive the row. */
LatheLevelRow *lathe_level_row_new (LatheWorkspace *workspace);

/* How high a row is in a list with the font of `list`. */
int lathe_level_row_measure_height (GtkWidget *list, gboolean compact);

/* Shows the level at `index` as it is now, or nothing for -1. */
void lathe_level_row_show (LatheLevelRow *self, int index, gboolean compact);
/* For a row out of sight: it reads no level, and has only its number for a name. */
void lathe_level_row_rest (LatheLevelRow *self, int index);
int lathe_level_row_get_index (LatheLevelRow *self);

G_END_DECLS
