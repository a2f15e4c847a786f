/* The few functions of the C library that the runtime calls, for WebAssembly. The GNOME SDK has a
 * clang for that target but no C library, and this spares the build a second toolchain. */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define PAGE_SIZE 65536
#define LARGEST_ORDER 30

/* Stands before each block. A block takes a power of two, and is only ever reused at that size. */
typedef struct Header
{
  _Alignas(16) struct Header *next_free;
  int order;
} Header;

static Header *free_blocks[LARGEST_ORDER + 1];

/* Fresh memory, from the end of what the module has. */
static Header *
take_fresh (size_t size)
{
  static uintptr_t next;
  static uintptr_t end;

  if (size > end - next)
    {
      size_t n_pages = (size + PAGE_SIZE - 1) / PAGE_SIZE;
      size_t first_page = __builtin_wasm_memory_grow (0, n_pages);

      if (first_page == SIZE_MAX)
        return NULL;
      next = first_page * PAGE_SIZE;
      end = next + n_pages * PAGE_SIZE;
    }
  next += size;
  return (Header *) (next - size);
}

static size_t
room_in (int order)
{
  return ((size_t) 1 << order) - sizeof (Header);
}

void *
malloc (size_t size)
{
  int order = 5;
  Header *header;

  if (size > room_in (LARGEST_ORDER))
    return NULL;
  while (size > room_in (order))
    order++;

  header = free_blocks[order] != NULL ? free_blocks[order] : take_fresh ((size_t) 1 << order);
  if (header == NULL)
    return NULL;
  free_blocks[order] = header->next_free;
  header->order = order;
  return header + 1;
}

void
free (void *block)
{
  Header *header;

  if (block == NULL)
    return;
  header = (Header *) block - 1;
  header->next_free = free_blocks[header->order];
  free_blocks[header->order] = header;
}

void *
calloc (size_t count, size_t size)
{
  size_t bytes;
  void *block = __builtin_mul_overflow (count, size, &bytes) ? NULL : malloc (bytes);

  return block != NULL ? memset (block, 0, bytes) : NULL;
}

void *
realloc (void *block, size_t size)
{
  size_t room = block != NULL ? room_in (((Header *) block - 1)->order) : 0;
  void *moved;

  if (block != NULL && size <= room)
    return block;
  moved = malloc (size);
  if (moved != NULL && block != NULL)
    {
      memcpy (moved, block, room);
      free (block);
    }
  return moved;
}

static void
swap_bytes (char *a, char *b, size_t size)
{
  for (size_t i = 0; i < size; i++)
    {
      char byte = a[i];

      a[i] = b[i];
      b[i] = byte;
    }
}

/* Shellsort. */
void
qsort (void *items, size_t count, size_t size, int (*compare) (const void *, const void *))
{
  char *base = items;
  size_t gap = 1;

  while (gap < count / 3)
    gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3)
    for (size_t i = gap; i < count; i++)
      for (size_t j = i; j >= gap && compare (base + (j - gap) * size, base + j * size) > 0;
           j -= gap)
        swap_bytes (base + (j - gap) * size, base + j * size, size);
}

void *
bsearch (const void *key,
         const void *items,
         size_t count,
         size_t size,
         int (*compare) (const void *, const void *))
{
  for (size_t low = 0, high = count; low < high;)
    {
      size_t middle = low + (high - low) / 2;
      char *item = (char *) items + middle * size;
      int order = compare (key, item);

      if (order == 0)
        return item;
      if (order < 0)
        high = middle;
      else
        low = middle + 1;
    }
  return NULL;
}

int
memcmp (const void *a, const void *b, size_t length)
{
  for (size_t i = 0; i < length; i++)
    if (((const uint8_t *) a)[i] != ((const uint8_t *) b)[i])
      return ((const uint8_t *) a)[i] - ((const uint8_t *) b)[i];
  return 0;
}

size_t
strlen (const char *text)
{
  return (size_t) (strchr (text, '\0') - text);
}

int
strncmp (const char *a, const char *b, size_t length)
{
  for (size_t i = 0; i < length; i++)
    if (a[i] != b[i] || a[i] == '\0')
      return (uint8_t) a[i] - (uint8_t) b[i];
  return 0;
}

int
strcmp (const char *a, const char *b)
{
  return strncmp (a, b, SIZE_MAX);
}

char *
strchr (const char *text, int character)
{
  for (; *text != (char) character; text++)
    if (*text == '\0')
      return NULL;
  return (char *) text;
}

size_t
strspn (const char *text, const char *accepted)
{
  size_t length = 0;

  while (text[length] != '\0' && strchr (accepted, text[length]) != NULL)
    length++;
  return length;
}
