/* What every file of the runtime needs: basic types, allocation and a few macros. */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a string for translation. The runtime never translates; its callers do. */
#ifndef N_
#define N_(String) (String)
#endif

#define LATHE_COUNT(array) (sizeof (array) / sizeof ((array)[0]))
#define LATHE_MIN(a, b) ((a) < (b) ? (a) : (b))
#define LATHE_MAX(a, b) ((a) > (b) ? (a) : (b))

/* The stated limits of a project. */
#define LATHE_MAX_SIDE 4096
#define LATHE_MAX_LEVELS 100000
#define LATHE_MAX_FILE_SIZE ((size_t) 256 << 20)
#define LATHE_MAX_DEPTH 64

/* These abort when memory runs out, as GLib's do, and are released with free (). Whatever may
 * exhaust memory, such as a search's table, uses malloc () and checks. */
void *lathe_alloc (size_t count, size_t size); /* zeroed */
void *lathe_resize (void *block, size_t count, size_t size);
void *lathe_copy_bytes (const void *bytes, size_t length); /* NULL gives NULL */
char *lathe_copy_text (const char *text);

#define LATHE_NEW(Type, count) ((Type *) lathe_alloc ((count), sizeof (Type)))

/* Makes room for @needed items in an array that has room for *@capacity. */
void *lathe_reserve (void *items, size_t *capacity, size_t needed, size_t size);

/* Appends to a growing array: LATHE_PUSH (self->items, self->count, self->capacity) = item. */
#define LATHE_PUSH(items, count, capacity)                                                         \
  (*((items) = lathe_reserve ((items), &(capacity), (count) + 1, sizeof *(items)),                 \
     &(items)[(count)++]))

/* A growing run of bytes, always followed by a NUL. Start it zeroed, and free () its data. */
typedef struct
{
  char *data;
  size_t length;
  size_t capacity;
} LatheBuffer;

void lathe_buffer_append (LatheBuffer *self, const void *bytes, size_t length);
void lathe_buffer_append_text (LatheBuffer *self, const char *text);
void lathe_buffer_append_int (LatheBuffer *self, int64_t number);
/* Hands over the text, which is "" if nothing was appended. */
char *lathe_buffer_steal (LatheBuffer *self);

/* Many zeroed blocks that are freed together, such as a compiled game's. Start it zeroed. */
typedef struct
{
  void **blocks;
  size_t count;
  size_t capacity;
} LathePool;

void *lathe_pool_alloc (LathePool *self, size_t count, size_t size);
void lathe_pool_clear (LathePool *self);

#define LATHE_POOL_NEW(pool, Type, count)                                                          \
  ((Type *) lathe_pool_alloc ((pool), (count), sizeof (Type)))
