/* Starts a play without a pack, which is how the web player does it. */
#pragma once

#include "library/lathe.h"

/* From a level's file in a pack. SOLUTION, SEED and ERROR may be NULL. */
LathePlay *lathe_play_new (const void *cbor,
                           size_t size,
                           const char *solution,
                           const uint64_t *seed,
                           const char **error);

/* Sets *ERROR, if there is one, and gives NULL. */
void *lathe_library_fail (const char **error, const char *sentence);
