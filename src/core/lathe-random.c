/* SplitMix64 and what is drawn from it. */

#include "core/lathe-random.h"

#define GOLDEN_GAMMA 0x9e3779b97f4a7c15u

static uint64_t
mix (uint64_t bits)
{
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
  return bits ^ (bits >> 31);
}

uint64_t
lathe_random_next (LatheRandom *self)
{
  self->state += GOLDEN_GAMMA;
  return mix (self->state);
}

uint32_t
lathe_random_below (LatheRandom *self, uint32_t bound)
{
  uint64_t product;

  if (bound == 0)
    return 0;
  /* Lemire's method: the few products that would favour some results are drawn again. */
  do
    product = (lathe_random_next (self) >> 32) * bound;
  while ((uint32_t) product < bound && (uint32_t) product < -bound % bound);
  return (uint32_t) (product >> 32);
}

int
lathe_random_between (LatheRandom *self, int low, int high)
{
  if (high <= low)
    return low;
  return (int) ((uint32_t) low + lathe_random_below (self, (uint32_t) high - (uint32_t) low + 1));
}

bool
lathe_random_chance (LatheRandom *self, int percent)
{
  return (int) lathe_random_below (self, 100) < percent;
}

void
lathe_random_shuffle (LatheRandom *self, void *items, size_t count, size_t size)
{
  for (; count > 1; count--)
    {
      char *last = (char *) items + (count - 1) * size;
      char *other = (char *) items + lathe_random_below (self, (uint32_t) count) * size;

      for (size_t i = 0; i < size; i++)
        {
          char byte = last[i];

          last[i] = other[i];
          other[i] = byte;
        }
    }
}

uint64_t
lathe_random_derive (uint64_t seed, uint64_t stream)
{
  return mix (mix (seed + GOLDEN_GAMMA) ^ ((stream + 1) * GOLDEN_GAMMA));
}

uint64_t
lathe_random_at (uint64_t seed, int x, int y)
{
  return lathe_random_derive (seed, (uint64_t) (uint32_t) x << 32 | (uint32_t) y);
}

uint64_t
lathe_random_parse_seed (const char *text)
{
  uint64_t number = 0;
  uint64_t hash = 0;
  bool numeric = true;

  for (; text != NULL && *text != '\0'; text++)
    {
      numeric = numeric && *text >= '0' && *text <= '9';
      number = number * 10 + (uint64_t) (*text - '0');
      hash = lathe_random_derive (hash, (uint8_t) *text);
    }
  return numeric ? number : hash;
}
