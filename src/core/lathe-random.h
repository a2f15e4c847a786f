/* Seeded random numbers (SplitMix64), the same on every machine. Stored games replay through
 * them, so their output may never change. */

#pragma once

#include "core/lathe-base.h"

/* Plain data, so a game's state may hold one. Any value is a good seed. */
typedef struct
{
  uint64_t state;
} LatheRandom;

uint64_t lathe_random_next (LatheRandom *self);
/* From 0 to @bound - 1, without bias. */
uint32_t lathe_random_below (LatheRandom *self, uint32_t bound);
/* From @low to @high, both included. */
int lathe_random_between (LatheRandom *self, int low, int high);
bool lathe_random_chance (LatheRandom *self, int percent);
void lathe_random_shuffle (LatheRandom *self, void *items, size_t count, size_t size);

/* The seed of an independent stream, such as one game of many. */
uint64_t lathe_random_derive (uint64_t seed, uint64_t stream);
/* A number that depends on the seed and the cell alone. */
uint64_t lathe_random_at (uint64_t seed, int x, int y);
/* Files store seeds as text: digits give that number, and any other text is hashed. */
uint64_t lathe_random_parse_seed (const char *text);
