/* The one memory cap of the process's searches, and the growing blocks that count against it. */
#pragma once

#include "solve/lathe-meter.h"

G_BEGIN_DECLS

#define LATHE_MIB ((gsize) 1024 * 1024)
#define LATHE_DEFAULT_MEMORY (1024 * LATHE_MIB)

/* In bytes. Any thread may call these. */
void lathe_memory_set_limit (gsize limit);
gsize lathe_memory_get_limit (void);
gsize lathe_memory_get_used (void);

/* Start from { 0 }. Keep in one whatever grows with the number of states. */
typedef struct
{
  gpointer data;
  gsize size;
  gboolean background;
} LatheBlock;

#define lathe_block_index(block, Type, index) (((Type *) (block)->data)[index])

/* Like lathe_block_reserve (), but takes exactly `size` zero bytes in place of the old content, and
 * does not stop the meter if that fails. The block is then as it was, or empty if it was the
 * system that refused. */
gboolean lathe_block_try_replace (LatheBlock *block, gsize size, const LatheMeter *meter);

gboolean lathe_block_grow (LatheBlock *block, gsize size, LatheMeter *meter);

/* Makes room for `size` bytes. The content is kept but may move; new bytes are undefined.
 * If the cap or the system refuses, it stops the meter with LATHE_STOP_MEMORY and returns FALSE. */
static inline gboolean
lathe_block_reserve (LatheBlock *block, gsize size, LatheMeter *meter)
{
  return G_LIKELY (size <= block->size) || lathe_block_grow (block, size, meter);
}

void lathe_block_clear (LatheBlock *block);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheBlock, lathe_block_clear)

G_END_DECLS
