/* Writes and reads numbers of a few bits each, for the keys of positions. */

#pragma once

#include "core/lathe-base.h"

/* Start either with its first byte, and the rest zeroed. */
typedef struct
{
  uint8_t *next;
  uint64_t pending;
  unsigned n_pending;
} LatheBitWriter;

typedef struct
{
  const uint8_t *next;
  uint64_t pending;
  unsigned n_pending;
} LatheBitReader;

/* The bits that tell @n_values apart. */
static inline unsigned
lathe_bits_for (uint32_t n_values)
{
  return n_values > 1 ? 32 - (unsigned) __builtin_clz (n_values - 1) : 0;
}

/* @value fits in @n_bits, which are at most 32. */
static inline void
lathe_bits_write (LatheBitWriter *self, uint32_t value, unsigned n_bits)
{
  self->pending |= (uint64_t) value << self->n_pending;
  self->n_pending += n_bits;
  if (self->n_pending < 32)
    return;

  self->next[0] = (uint8_t) self->pending;
  self->next[1] = (uint8_t) (self->pending >> 8);
  self->next[2] = (uint8_t) (self->pending >> 16);
  self->next[3] = (uint8_t) (self->pending >> 24);
  self->next += 4;
  self->pending >>= 32;
  self->n_pending -= 32;
}

/* Writes what is pending, and zeros up to @end. */
static inline void
lathe_bits_finish (LatheBitWriter *self, const uint8_t *end)
{
  for (; self->next < end; self->pending >>= 8)
    *self->next++ = (uint8_t) self->pending;
}

static inline uint32_t
lathe_bits_read (LatheBitReader *self, unsigned n_bits)
{
  uint32_t value;

  for (; self->n_pending < n_bits; self->n_pending += 8)
    self->pending |= (uint64_t) *self->next++ << self->n_pending;

  value = (uint32_t) (self->pending & (((uint64_t) 1 << n_bits) - 1));
  self->pending >>= n_bits;
  self->n_pending -= n_bits;
  return value;
}
