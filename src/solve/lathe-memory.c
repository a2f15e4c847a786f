/* Counts the searches' memory against one cap. */
#define _GNU_SOURCE

#include "solve/lathe-memory.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

/* Large blocks are mapped, so that they grow without a copy and go back to the system at once:
 * what malloc () kept of them would be memory above the cap. Sanitizers see only malloc (). */
#if defined(MREMAP_MAYMOVE) && !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define MAPPED_SIZE (LATHE_MIB / 2)
#endif

#define BACKGROUND_SHARE 4
#define SMALLEST_SIZE 4096
#define HUGE_PAGE (2 * LATHE_MIB)

static atomic_size_t memory_limit = LATHE_DEFAULT_MEMORY;
static atomic_size_t memory_used;
static atomic_size_t background_used;

void
lathe_memory_set_limit (gsize limit)
{
  memory_limit = limit;
}

gsize
lathe_memory_get_limit (void)
{
  return memory_limit;
}

gsize
lathe_memory_get_used (void)
{
  return memory_used;
}

static gboolean
add_within (atomic_size_t *counter, gsize size, gsize limit)
{
  gsize used = *counter;

  do
    if (size > limit || used > limit - size)
      return FALSE;
  while (!atomic_compare_exchange_weak (counter, &used, used + size));
  return TRUE;
}

static gboolean
claim (LatheBlock *block, gsize size, const LatheMeter *meter)
{
  if (block->size == 0)
    block->background = meter->budget.background;

  if (block->background && !add_within (&background_used, size, memory_limit / BACKGROUND_SHARE))
    return FALSE;
  if (add_within (&memory_used, size, memory_limit))
    return TRUE;
  if (block->background)
    background_used -= size;
  return FALSE;
}

static void
give_back (const LatheBlock *block, gsize size)
{
  memory_used -= size;
  if (block->background)
    background_used -= size;
}

static void
release (LatheBlock *block)
{
#ifdef MAPPED_SIZE
  if (block->size >= MAPPED_SIZE)
    munmap (block->data, block->size);
  else
#endif
    g_free (block->data);
  block->data = NULL;
  block->size = 0;
}

/* A block that was empty comes back zeroed. */
static gboolean
resize (LatheBlock *block, gsize size)
{
  gpointer data;

#ifdef MAPPED_SIZE
  if (size >= MAPPED_SIZE)
    {
      gboolean was_mapped = block->size >= MAPPED_SIZE;

      data = was_mapped
               ? mremap (block->data, block->size, size, MREMAP_MAYMOVE)
               : mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      if (data == MAP_FAILED)
        return FALSE;
      if (size >= HUGE_PAGE)
        madvise (data, size, MADV_HUGEPAGE);
      if (!was_mapped && block->size > 0)
        {
          memcpy (data, block->data, block->size);
          g_free (block->data);
        }
      *block = (LatheBlock){ data, size, block->background };
      return TRUE;
    }
#endif

  data = block->size == 0 ? g_try_malloc0 (size) : g_try_realloc (block->data, size);
  if (data == NULL)
    return FALSE;
  *block = (LatheBlock){ data, size, block->background };
  return TRUE;
}

gboolean
lathe_block_try_replace (LatheBlock *block, gsize size, const LatheMeter *meter)
{
  g_return_val_if_fail (size >= block->size, FALSE);

  if (!claim (block, size - block->size, meter))
    return FALSE;
  release (block);
  if (resize (block, size))
    return TRUE;
  give_back (block, size);
  return FALSE;
}

/* Large blocks grow by little, so that what is claimed is also used, and by whole huge pages, since
 * a search spends much of its time on misses of the TLB. */
static gsize
choose_step (gsize size)
{
  if (size >= HUGE_PAGE)
    return (size / 8 / HUGE_PAGE + 1) * HUGE_PAGE;
  if (size >= HUGE_PAGE / 8 && memory_limit >= 64 * HUGE_PAGE)
    return MAX (HUGE_PAGE - size, SMALLEST_SIZE);
  return MAX (size, SMALLEST_SIZE);
}

gboolean
lathe_block_grow (LatheBlock *block, gsize size, LatheMeter *meter)
{
  for (gsize step = choose_step (block->size); step >= SMALLEST_SIZE; step /= 4)
    {
      gsize wanted = MAX (size, block->size + step);
      gsize extra = wanted - block->size;

      if (!claim (block, extra, meter))
        continue;
      if (resize (block, wanted))
        return TRUE;
      give_back (block, extra);
    }

  if (meter->stop == LATHE_STOP_NONE)
    meter->stop = LATHE_STOP_MEMORY;
  return FALSE;
}

void
lathe_block_clear (LatheBlock *block)
{
  gsize size = block->size;

  release (block);
  give_back (block, size);
}
