/* Deadlocks that take more than a glance: cut-off targets, and corrals. */
#include "solve/crates/lathe-crate-deadlocks.h"

/* Positions that the search of one corral may see before it gives up. */
#define CORRAL_POSITIONS 160
#define SEEN_SLOTS 512

struct _LatheCorrals
{
  const LatheCrateBoard *board;
  LatheMeter *meter;
  LatheStateTable known; /* a fence and the player's first cell, to whether that is dead */
  guint64 *positions;    /* of the search in progress, in the same form */
  guint8 seen[SEEN_SLOTS];
  int n_positions;
};

/* Spreads @cells to wherever one of them could be pushed, or pulled, over the @open floor. */
static void
spread (const LatheCrateBoard *board, guint64 *cells, const guint64 *open, gboolean pulling)
{
  int words = board->words, stride = board->stride;
  LatheBits movable[2], sources[2];
  guint64 grew;

  /* A push leaves, and a pull enters, a cell that is open on both sides. */
  LATHE_EACH_WORD (w, words)
    for (int axis = 0; axis < 2; axis++)
      movable[axis][w] = open[w] & lathe_bits_moved (open, w, axis, stride, words)
                         & lathe_bits_moved (open, w, axis + 2, stride, words);
  do
    {
      grew = 0;
      LATHE_EACH_WORD (w, words)
        for (int axis = 0; axis < 2; axis++)
          sources[axis][w] = pulling ? cells[w] : cells[w] & movable[axis][w];
      LATHE_EACH_WORD (w, words)
        {
          guint64 vertical = lathe_bits_moved (sources[0], w, LATHE_UP, stride, words)
                             | lathe_bits_moved (sources[0], w, LATHE_DOWN, stride, words);
          guint64 horizontal = lathe_bits_moved (sources[1], w, LATHE_LEFT, stride, words)
                               | lathe_bits_moved (sources[1], w, LATHE_RIGHT, stride, words);
          guint64 more = pulling ? (vertical & movable[0][w]) | (horizontal & movable[1][w])
                                 : vertical | horizontal;

          grew |= more & ~cells[w];
          cells[w] |= more;
        }
    }
  while (grew != 0);
}

gboolean
lathe_crates_are_walled_off (const LatheCrateBoard *board,
                             const guint64 *crates,
                             const guint64 *frozen)
{
  int words = board->words;
  LatheBits open, loose, wanted, cells;

  lathe_bits_subtract (open, board->floor, frozen, words);
  lathe_bits_subtract (loose, crates, frozen, words);
  lathe_bits_subtract (wanted, board->targets, frozen, words);

  lathe_bits_copy (cells, loose, words);
  spread (board, cells, open, FALSE);
  if (!lathe_bits_within (wanted, cells, words))
    return TRUE;

  lathe_bits_copy (cells, wanted, words);
  spread (board, cells, open, TRUE);
  LATHE_EACH_WORD (w, words)
    cells[w] &= loose[w];
  return lathe_bits_count (cells, words) < lathe_bits_count (wanted, words);
}

LatheCorrals *
lathe_corrals_new (const LatheCrateBoard *board, LatheMeter *meter)
{
  LatheCorrals *self = g_new0 (LatheCorrals, 1);

  self->board = board;
  self->meter = meter;
  self->positions = g_new (guint64, (gsize) (CORRAL_POSITIONS + 1) * (board->words + 1));
  lathe_state_table_init (&self->known, (board->words + 1) * sizeof (guint64), sizeof (gboolean));
  return self;
}

void
lathe_corrals_free (LatheCorrals *self)
{
  lathe_state_table_clear (&self->known);
  g_free (self->positions);
  g_free (self);
}

/* Keeps the position that was written after the last one, unless it was seen before. */
static void
keep_position (LatheCorrals *self)
{
  gsize size = self->board->words + 1;
  const guint64 *position = self->positions + self->n_positions * size;
  guint slot = lathe_state_hash (position, size) % SEEN_SLOTS;

  for (; self->seen[slot] != 0; slot = (slot + 1) % SEEN_SLOTS)
    if (memcmp (self->positions + (self->seen[slot] - 1) * size, position, size * sizeof (guint64))
        == 0)
      return;
  self->seen[slot] = ++self->n_positions;
}

/* Returns TRUE if this push opens the corral, solves the fence, or makes the search too long. */
static gboolean
try_push (LatheCorrals *self, const guint64 *crates, int from, int to, const guint64 *corral)
{
  const LatheCrateBoard *board = self->board;
  int words = board->words;
  guint64 *next = self->positions + (gsize) self->n_positions * (words + 1);
  LatheBits open, reach;

  lathe_bits_copy (next, crates, words);
  lathe_bits_flip (next, from);
  lathe_bits_flip (next, to);
  if (lathe_bits_within (next, board->targets, words))
    return TRUE;
  if (lathe_crates_find_frozen (board, next, open, words)
      && !lathe_bits_within (open, board->targets, words))
    return FALSE;

  lathe_bits_subtract (open, board->floor, next, words);
  lathe_crate_board_flood (board, from, open, reach);
  if (lathe_bits_meet (reach, corral, words))
    return TRUE;

  next[words] = lathe_bits_first (reach, words);
  keep_position (self);
  return self->n_positions == CORRAL_POSITIONS;
}

/* Tries every way to push the fence alone, which is the first of `positions`. */
static gboolean
search_fence (LatheCorrals *self, const guint64 *corral)
{
  const LatheCrateBoard *board = self->board;
  int words = board->words;

  memset (self->seen, 0, sizeof self->seen);
  self->n_positions = 0;
  keep_position (self);

  for (int i = 0; i < self->n_positions; i++)
    {
      const guint64 *crates = self->positions + (gsize) i * (words + 1);
      LatheBits open, reach;

      lathe_bits_subtract (open, board->floor, crates, words);
      lathe_crate_board_flood (board, (int) crates[words], open, reach);
      LATHE_EACH_BIT (from, crates, words)
        for (int direction = 0; direction < 4; direction++)
          {
            int to = from + board->offsets[direction];

            if (lathe_crate_board_has (board, reach, from - board->offsets[direction])
                && lathe_crate_board_has (board, board->live, to) && !lathe_bits_has (crates, to)
                && try_push (self, crates, from, to, corral))
              return FALSE;
          }
    }
  return TRUE;
}

static gboolean
is_corral_dead (LatheCorrals *self,
                const guint64 *crates,
                const guint64 *reach,
                const guint64 *corral)
{
  const LatheCrateBoard *board = self->board;
  int words = board->words;
  guint64 *fence = self->positions;
  LatheBits open, outside;
  gboolean is_new, *dead;
  guint32 entry;

  LATHE_EACH_WORD (w, words)
    open[w] = crates[w] & lathe_bits_around (corral, w, board->stride, words);
  /* Crates that lean on the fence often are what keeps it shut. */
  LATHE_EACH_WORD (w, words)
    fence[w] = open[w] | (crates[w] & lathe_bits_around (open, w, board->stride, words));
  if (lathe_bits_within (fence, board->targets, words))
    return FALSE;

  lathe_bits_subtract (open, board->floor, fence, words);
  lathe_crate_board_flood (board, lathe_bits_first (reach, words), open, outside);
  fence[words] = lathe_bits_first (outside, words);

  entry = lathe_state_table_add (&self->known, fence, &is_new, self->meter);
  if (entry == LATHE_NO_STATE)
    return FALSE;
  dead = lathe_state_table_get_payload (&self->known, entry);
  if (is_new)
    *dead = search_fence (self, corral);
  return *dead;
}

gboolean
lathe_corrals_are_dead (LatheCorrals *self, const guint64 *crates, const guint64 *reach, int moved)
{
  const LatheCrateBoard *board = self->board;
  int words = board->words;
  LatheBits fenced, unseen, corral, joined;
  int n_corrals = 0;

  LATHE_EACH_WORD (w, words)
    {
      fenced[w] = board->floor[w] & ~reach[w];
      unseen[w] = fenced[w] & ~crates[w];
    }
  if (lathe_bits_first (unseen, words) < 0)
    return FALSE;

  for (int direction = 0; direction < 4; direction++)
    {
      int cell = moved + board->offsets[direction];

      if (!lathe_crate_board_has (board, unseen, cell))
        continue;
      lathe_crate_board_flood (board, cell, unseen, corral);
      if (is_corral_dead (self, crates, reach, corral))
        return TRUE;
      lathe_bits_subtract (unseen, unseen, corral, words);
      n_corrals++;
    }

  /* Corrals that share crates may be dead only together. */
  lathe_crate_board_flood (board, moved, fenced, joined);
  if (n_corrals < 2 && !lathe_bits_meet (joined, unseen, words))
    return FALSE;
  lathe_bits_subtract (joined, joined, crates, words);
  return is_corral_dead (self, crates, reach, joined);
}

/* How many pushes open @area (a corral with its crates), or -1 if it does not qualify. */
static int
count_inward_pushes (const LatheCrateBoard *board,
                     const guint64 *crates,
                     const guint64 *reach,
                     const guint64 *area)
{
  gboolean must_open = FALSE;
  int n_pushes = 0;

  LATHE_EACH_WORD (w, board->words)
    must_open |= ((crates[w] ^ board->targets[w]) & area[w]) != 0;
  if (!must_open)
    return -1;

  LATHE_EACH_BIT (from, crates, board->words)
    for (int direction = 0; direction < 4 && lathe_bits_has (area, from); direction++)
      {
        int stand = from - board->offsets[direction], to = from + board->offsets[direction];

        /* These pushes cannot come before some other push of the area's crates. */
        if (!lathe_crate_board_has (board, board->floor, stand) || lathe_bits_has (area, stand)
            || !lathe_crate_board_has (board, board->live, to)
            || (lathe_bits_has (area, to) && lathe_bits_has (crates, to)))
          continue;
        if (!lathe_bits_has (area, to) || !lathe_bits_has (reach, stand))
          return -1;
        n_pushes++;
      }
  return n_pushes;
}

void
lathe_crates_find_urgent (const LatheCrateBoard *board,
                          const guint64 *crates,
                          const guint64 *reach,
                          guint64 *urgent)
{
  int words = board->words, fewest = G_MAXINT, cell;
  LatheBits fenced, unseen, corral, areas[2];

  lathe_bits_copy (urgent, crates, words);
  lathe_bits_subtract (fenced, board->floor, reach, words);
  lathe_bits_subtract (unseen, fenced, crates, words);

  while ((cell = lathe_bits_first (unseen, words)) >= 0)
    {
      lathe_crate_board_flood (board, cell, unseen, corral);
      lathe_bits_subtract (unseen, unseen, corral, words);

      /* The corral with its own fence, and with all that touches it out of the player's reach. */
      LATHE_EACH_WORD (w, words)
        areas[0][w] = corral[w] | (crates[w] & lathe_bits_around (corral, w, board->stride, words));
      lathe_crate_board_flood (board, cell, fenced, areas[1]);

      for (int i = 0; i < 2; i++)
        {
          int n_pushes = count_inward_pushes (board, crates, reach, areas[i]);

          if (n_pushes < 0 || n_pushes >= fewest)
            continue;
          fewest = n_pushes;
          LATHE_EACH_WORD (w, words)
            urgent[w] = crates[w] & areas[i][w];
        }
    }
}
