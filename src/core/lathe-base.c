/* Allocation, buffers and pools. */

#include "core/lathe-base.h"

#include <stdlib.h>
#include <string.h>

void *
lathe_alloc (size_t count, size_t size)
{
  void *block = calloc (LATHE_MAX (count, 1), LATHE_MAX (size, 1));

  if (block == NULL)
    abort ();
  return block;
}

void *
lathe_resize (void *block, size_t count, size_t size)
{
  size_t bytes;
  void *resized;

  if (__builtin_mul_overflow (count, size, &bytes))
    abort ();
  resized = realloc (block, LATHE_MAX (bytes, 1));
  if (resized == NULL)
    abort ();
  return resized;
}

void *
lathe_copy_bytes (const void *bytes, size_t length)
{
  return bytes != NULL ? memcpy (lathe_resize (NULL, length, 1), bytes, length) : NULL;
}

char *
lathe_copy_text (const char *text)
{
  return text != NULL ? lathe_copy_bytes (text, strlen (text) + 1) : NULL;
}

void *
lathe_reserve (void *items, size_t *capacity, size_t needed, size_t size)
{
  if (needed <= *capacity)
    return items;
  *capacity = LATHE_MAX (LATHE_MAX (needed, 4), *capacity * 2);
  return lathe_resize (items, *capacity, size);
}

void
lathe_buffer_append (LatheBuffer *self, const void *bytes, size_t length)
{
  self->data = lathe_reserve (self->data, &self->capacity, self->length + length + 1, 1);
  if (length > 0)
    memcpy (self->data + self->length, bytes, length);
  self->length += length;
  self->data[self->length] = '\0';
}

void
lathe_buffer_append_text (LatheBuffer *self, const char *text)
{
  lathe_buffer_append (self, text, strlen (text));
}

/* Not snprintf (), which would be the largest function in the web player. */
void
lathe_buffer_append_int (LatheBuffer *self, int64_t number)
{
  char digits[21];
  size_t start = sizeof digits;
  uint64_t rest = number < 0 ? -(uint64_t) number : (uint64_t) number;

  do
    {
      digits[--start] = (char) ('0' + rest % 10);
      rest /= 10;
    }
  while (rest > 0);
  if (number < 0)
    digits[--start] = '-';
  lathe_buffer_append (self, digits + start, sizeof digits - start);
}

char *
lathe_buffer_steal (LatheBuffer *self)
{
  char *text = self->data != NULL ? self->data : lathe_copy_text ("");

  *self = (LatheBuffer){ 0 };
  return text;
}

void *
lathe_pool_alloc (LathePool *self, size_t count, size_t size)
{
  void *block = lathe_alloc (count, size);

  LATHE_PUSH (self->blocks, self->count, self->capacity) = block;
  return block;
}

void
lathe_pool_clear (LathePool *self)
{
  for (size_t i = 0; i < self->count; i++)
    free (self->blocks[i]);
  free (self->blocks);
  *self = (LathePool){ 0 };
}
