/* Sokoban boards as text, for the clipboard. */
#pragma once

#include "formats/lathe-format.h"

G_BEGIN_DECLS

/* The first board in TEXT, whatever prose is round it; NULL, with an error, if there is none. */
LatheLevel *lathe_sokoban_parse_level (const char *text, const char *id, GError **error);

/* The board's rows. NULL, with an error that says why, if Sokoban cannot express the level. */
char *lathe_sokoban_print_level (const LatheLevel *level, GError **error);

G_END_DECLS
