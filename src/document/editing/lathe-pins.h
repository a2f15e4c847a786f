/* The cells that generators and suggestions must leave alone. A level stores them as rows of text,
 * with an x for each pin:  "pins": ["", "..xx"]. */

#pragma once

#include "document/lathe-level.h"

G_BEGIN_DECLS

gboolean lathe_level_has_pins (const LatheLevel *self);
gboolean lathe_level_is_pinned (const LatheLevel *self, LatheCell cell);
void lathe_level_set_pinned (LatheLevel *self, LatheCell cell, gboolean pinned);

G_END_DECLS
