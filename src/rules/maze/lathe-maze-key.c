/* A position's canonical key: as few bits as tell it from every position with another future. */

#include "rules/lathe-bits.h"
#include "rules/maze/lathe-maze-private.h"

#include <stdlib.h>
#include <string.h>

#define OUTCOME_BITS 2
/* More crates than this are sorted in place, as whole words at the end of the key. */
#define MAX_PACKED_CRATES 64

static uint32_t
count_unpacked_crates (const LatheMazeRoom *room)
{
  const uint32_t count = lathe_maze_count (room, LATHE_MAZE_CRATE);

  return count > MAX_PACKED_CRATES ? count : 0;
}

/* The rank 0 is for a body that is gone. */
static void
rank_cells (LathePool *pool, LatheMazeRoom *room)
{
  if (room->n_cells >= UINT16_MAX)
    {
      room->n_ranks = room->n_cells + 1;
      return;
    }

  room->ranks = LATHE_POOL_NEW (pool, uint16_t, room->n_cells);
  room->ranked_cells = LATHE_POOL_NEW (pool, uint16_t, room->n_cells + 1);
  room->n_ranks = 1;
  for (uint32_t cell = 0; cell < room->n_cells; cell++)
    if (room->kinds[cell] != LATHE_MAZE_WALL && room->kinds[cell] != LATHE_MAZE_VOID)
      {
        room->ranks[cell] = (uint16_t) room->n_ranks;
        room->ranked_cells[room->n_ranks++] = (uint16_t) cell;
      }
}

static inline uint32_t
to_rank (const LatheMazeRoom *room, uint32_t cell)
{
  return room->ranks == NULL || cell == LATHE_MAZE_GONE ? cell + 1 : room->ranks[cell];
}

static inline uint32_t
from_rank (const LatheMazeRoom *room, uint32_t rank)
{
  return room->ranks == NULL || rank == 0 ? rank - 1 : room->ranked_cells[rank];
}

static size_t
measure_key (const LatheMazeGame *game, const LatheMazeRoom *room)
{
  const size_t n_small = room->spans[LATHE_MAZE_MOVER].first - count_unpacked_crates (room);
  size_t bits = OUTCOME_BITS + lathe_bits_for (game->n_rooms) + room->n_marks + game->n_latches;

  bits += n_small * lathe_bits_for (room->n_ranks);
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_MOVER)
    bits += lathe_bits_for (room->bodies[i].route.length);
  for (uint32_t i = 0; i < room->n_clocks; i++)
    if (room->clocks[i].master == i)
      bits += lathe_bits_for (room->clocks[i].period);

  return (bits + 7) / 8 + count_unpacked_crates (room) * sizeof (uint32_t);
}

void
lathe_maze_compile_key (LatheMazeGame *game)
{
  size_t size = 0;

  for (LatheMazeRoom *room = game->rooms; room < game->rooms + game->n_rooms; room++)
    {
      rank_cells (&game->base.pool, room);
      size = LATHE_MAX (size, measure_key (game, room));
    }

  game->base.key_size = size;
}

static inline void
write_crates (LatheBitWriter *writer,
              const LatheMazeRoom *room,
              const uint32_t *cells,
              unsigned bits)
{
  uint32_t sorted[MAX_PACKED_CRATES];
  uint32_t count = 0;

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CRATE)
    {
      uint32_t place = count++;

      for (; place > 0 && sorted[place - 1] > cells[i]; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = cells[i];
    }

  for (uint32_t i = 0; i < count; i++)
    lathe_bits_write (writer, to_rank (room, sorted[i]), bits);
}

/* Their order counts, but among chasers of one period it does not matter which ones are gone. */
static inline void
write_chasers (LatheBitWriter *writer,
               const LatheMazeRoom *room,
               const uint32_t *cells,
               unsigned bits)
{
  uint32_t n_gone = 0;

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CHASER)
    {
      if (cells[i] == LATHE_MAZE_GONE && room->chasers_alike)
        n_gone++;
      else
        lathe_bits_write (writer, to_rank (room, cells[i]), bits);
    }

  for (; n_gone > 0; n_gone--)
    lathe_bits_write (writer, 0, bits);
}

static inline void
write_flags (LatheBitWriter *writer, const uint32_t *words, uint32_t count)
{
  for (uint32_t done = 0; done < count; done += 32)
    lathe_bits_write (writer, *words++, LATHE_MIN (count - done, 32));
}

static inline void
read_flags (LatheBitReader *reader, uint32_t *words, uint32_t count)
{
  for (uint32_t done = 0; done < count; done += 32)
    *words++ = lathe_bits_read (reader, LATHE_MIN (count - done, 32));
}

static int
compare_words (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (uint32_t));
}

void
lathe_maze_pack (const LatheGame *game, const void *state, uint8_t *key)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  const LatheMazeState *now = state;
  const LatheMazeRoom *room = &maze->rooms[now->room];
  const unsigned cell_bits = lathe_bits_for (room->n_ranks);
  const uint32_t n_unpacked = count_unpacked_crates (room);
  const uint32_t *stride = now->words + maze->layout.strides;
  uint8_t *end = key + game->key_size;
  LatheBitWriter writer = { key };

  lathe_bits_write (&writer, now->outcome, OUTCOME_BITS);
  if (now->outcome == LATHE_OUTCOME_LOST)
    {
      lathe_bits_finish (&writer, end);
      return;
    }

  lathe_bits_write (&writer, now->room, lathe_bits_for (maze->n_rooms));
  lathe_bits_write (&writer, to_rank (room, now->words[0]), cell_bits);
  if (n_unpacked == 0)
    write_crates (&writer, room, now->words, cell_bits);
  write_chasers (&writer, room, now->words, cell_bits);
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_MOVER)
    lathe_bits_write (&writer, *stride++, lathe_bits_for (room->bodies[i].route.length));
  for (uint32_t i = 0; i < room->n_clocks; i++)
    if (room->clocks[i].master == i)
      lathe_bits_write (&writer, now->words[maze->layout.phases + i],
                        lathe_bits_for (room->clocks[i].period));
  write_flags (&writer, now->words + maze->layout.marks, room->n_marks);
  write_flags (&writer, now->words + maze->layout.latches, maze->n_latches);
  lathe_bits_finish (&writer, end);

  if (n_unpacked > 0)
    {
      uint8_t *crates = end - n_unpacked * sizeof (uint32_t);

      memcpy (crates, now->words + 1, n_unpacked * sizeof (uint32_t));
      qsort (crates, n_unpacked, sizeof (uint32_t), compare_words);
    }
}

static inline void
read_clocks (LatheBitReader *reader, const LatheMazeRoom *room, uint32_t *phases)
{
  for (uint32_t i = 0; i < room->n_clocks; i++)
    if (room->clocks[i].master == i)
      phases[i] = lathe_bits_read (reader, lathe_bits_for (room->clocks[i].period));

  for (uint32_t i = 0; i < room->n_clocks; i++)
    if (room->clocks[i].master != i && room->clocks[i].period > 1)
      phases[i] = phases[room->clocks[i].master] % room->clocks[i].period;
}

void
lathe_maze_unpack (const LatheGame *game, const uint8_t *key, void *state)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  LatheMazeState *now = state;
  LatheBitReader reader = { key };
  uint32_t *stride = now->words + maze->layout.strides;
  const LatheMazeRoom *room;
  uint32_t n_unpacked;
  unsigned cell_bits;

  memset (now, 0, game->state_size);
  now->facing = LATHE_DOWN;
  now->outcome = (uint8_t) lathe_bits_read (&reader, OUTCOME_BITS);
  if (now->outcome == LATHE_OUTCOME_LOST)
    {
      lathe_maze_enter (maze, now, game->start_room, maze->start_cell);
      return;
    }

  now->room = lathe_bits_read (&reader, lathe_bits_for (maze->n_rooms));
  room = &maze->rooms[now->room];
  cell_bits = lathe_bits_for (room->n_ranks);
  n_unpacked = count_unpacked_crates (room);

  now->words[0] = from_rank (room, lathe_bits_read (&reader, cell_bits));
  if (n_unpacked > 0)
    memcpy (now->words + 1, key + game->key_size - n_unpacked * sizeof (uint32_t),
            n_unpacked * sizeof (uint32_t));
  for (uint32_t i = 1 + n_unpacked; i < room->spans[LATHE_MAZE_MOVER].first; i++)
    now->words[i] = from_rank (room, lathe_bits_read (&reader, cell_bits));

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_MOVER)
    {
      *stride = lathe_bits_read (&reader, lathe_bits_for (room->bodies[i].route.length));
      now->words[i] = room->bodies[i].route.cells[*stride++];
    }

  read_clocks (&reader, room, now->words + maze->layout.phases);
  read_flags (&reader, now->words + maze->layout.marks, room->n_marks);
  read_flags (&reader, now->words + maze->layout.latches, maze->n_latches);
  if (maze->n_channels + room->n_colours > 0)
    lathe_maze_recount (maze, now);
}
