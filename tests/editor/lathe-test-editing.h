/* What the editor's tests and its benchmark share. */

#pragma once

#include "document/editing/lathe-stroke.h"
#include "support/lathe-test.h"

G_BEGIN_DECLS

/* The rows, apart by |. */
char *lathe_test_dup_rows (const LatheLevel *level);
void lathe_test_assert_rows (const LatheLevel *level, const char *rows);
/* @json is as for lathe_test_value (). */
void lathe_test_assert_objects (const LatheLevel *level, const char *json);

/* Adds a sheet of 8×8 tiles of 8 pixels, each in a colour of its own that also depends on @hue, and
 * a blob set of its tiles. Returns the tileset's number; *@auto_set gets the set's. */
guint lathe_test_add_sheet (LatheProject *project, int hue, guint *auto_set);

G_END_DECLS
