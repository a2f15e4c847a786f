/* A priority queue for small whole priorities, such as numbers of moves. Among equals the newest
 * comes first, which takes a best-first search deep before it goes wide. Start from { 0 }. */
#pragma once

#include "solve/lathe-memory.h"

#include <string.h>

G_BEGIN_DECLS

typedef struct
{
  guint32 item;
  guint32 next;
} LatheBucketLink;

typedef struct
{
  gsize length;

  /*< private >*/
  LatheBlock heads; /* by priority, a link; link 0 is the end of a list */
  LatheBlock links;
  guint32 n_links;
  guint32 spare;
  guint32 lowest;
} LatheBucketQueue;

static inline gboolean
lathe_bucket_queue_push (LatheBucketQueue *queue, guint32 priority, guint32 item, LatheMeter *meter)
{
  gsize old_size = queue->heads.size;
  gsize heads_size = ((gsize) priority + 1) * sizeof (guint32);
  guint32 link = queue->spare;
  guint32 *head;

  if (G_UNLIKELY (heads_size > old_size))
    {
      if (!lathe_block_grow (&queue->heads, heads_size, meter))
        return FALSE;
      memset ((char *) queue->heads.data + old_size, 0, queue->heads.size - old_size);
    }

  if (link != 0)
    queue->spare = lathe_block_index (&queue->links, LatheBucketLink, link).next;
  else if (lathe_block_reserve (&queue->links,
                                ((gsize) queue->n_links + 2) * sizeof (LatheBucketLink), meter))
    link = ++queue->n_links;
  else
    return FALSE;

  head = &lathe_block_index (&queue->heads, guint32, priority);
  lathe_block_index (&queue->links, LatheBucketLink, link) = (LatheBucketLink){ item, *head };
  *head = link;
  if (queue->length++ == 0 || priority < queue->lowest)
    queue->lowest = priority;
  return TRUE;
}

/* Takes out an item of the lowest priority. FALSE if there is none. */
static inline gboolean
lathe_bucket_queue_pop (LatheBucketQueue *queue, guint32 *priority, guint32 *item)
{
  guint32 *heads = queue->heads.data;
  LatheBucketLink *links = queue->links.data;
  guint32 link;

  if (queue->length == 0)
    return FALSE;

  while (heads[queue->lowest] == 0)
    queue->lowest++;
  link = heads[queue->lowest];
  heads[queue->lowest] = links[link].next;
  links[link].next = queue->spare;
  queue->spare = link;
  queue->length--;

  *priority = queue->lowest;
  *item = links[link].item;
  return TRUE;
}

/* Just after a pop, for prefetching: the item that is likely to come after @n_skipped others. */
static inline guint32
lathe_bucket_queue_guess (const LatheBucketQueue *queue, int n_skipped, guint32 fallback)
{
  const LatheBucketLink *links = queue->links.data;
  guint32 link = lathe_block_index (&queue->heads, guint32, queue->lowest);

  for (; n_skipped > 0 && link != 0; n_skipped--)
    link = links[link].next;
  if (link == 0)
    return fallback;
  __builtin_prefetch (&links[links[link].next]);
  return links[link].item;
}

static inline void
lathe_bucket_queue_clear (LatheBucketQueue *queue)
{
  lathe_block_clear (&queue->heads);
  lathe_block_clear (&queue->links);
  *queue = (LatheBucketQueue){ 0 };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheBucketQueue, lathe_bucket_queue_clear)

G_END_DECLS
