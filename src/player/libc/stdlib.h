/* The part of <stdlib.h> that the runtime uses; see lathe-libc.c. */

#pragma once

#include <stddef.h>

#define abort() __builtin_trap ()
#define abs(number) __builtin_abs (number)

void *malloc (size_t size);
void *calloc (size_t count, size_t size);
void *realloc (void *block, size_t size);
void free (void *block);

void qsort (void *items, size_t count, size_t size, int (*compare) (const void *, const void *));
void *bsearch (const void *key,
               const void *items,
               size_t count,
               size_t size,
               int (*compare) (const void *, const void *));
