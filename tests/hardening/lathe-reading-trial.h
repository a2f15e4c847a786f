/* Hands any bytes to one reader, and uses what it accepts. It aborts on a broken promise. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @reader is a format's id, "library" for liblathe's pack opener, or "flat" for a flat level. */
void lathe_try_reading (const char *reader, GBytes *bytes);

G_END_DECLS
