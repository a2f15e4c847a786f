/* The user's best score on each board, kept between runs. A board is known by the digest of its
 * world, so a change to what the rules see starts afresh, and a new title does not. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* 0 if there is none. */
int lathe_best_score_load (const char *digest);
/* Keeps a higher one that another window has saved meanwhile. */
gboolean lathe_best_score_save (const char *digest, int score, GError **error);

G_END_DECLS
