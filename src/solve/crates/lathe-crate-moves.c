/* Lists, rates and plays whole trips of one crate. */
#include "solve/crates/lathe-crate-moves.h"

/* How many lost moves an advisor may propose before it gives up. */
#define ADVISOR_TRIES 4

typedef enum
{
  ADVISOR_PACKER,
  ADVISOR_JOINER,
  ADVISOR_DOORKEEPER,
  ADVISOR_UNBLOCKER,
  ADVISOR_EXPLORER,
  ADVISOR_RESCUER,
} Advisor;

LatheCrateMover *
lathe_crate_mover_new (const LatheCrateGuide *guide, LatheMeter *meter)
{
  LatheCrateMover *self = g_new0 (LatheCrateMover, 1);

  self->guide = guide;
  self->trips = lathe_crate_trips_new (guide->board);
  self->corrals = guide->board->pulling ? NULL : lathe_corrals_new (guide->board, meter);
  self->moves = g_array_new (FALSE, FALSE, sizeof (LatheCrateMove));
  for (int i = 0; i < LATHE_N_ADVISORS; i++)
    self->advice[i] = g_array_new (FALSE, FALSE, sizeof (LatheCrateMove));
  return self;
}

void
lathe_crate_mover_free (LatheCrateMover *self)
{
  lathe_crate_trips_free (self->trips);
  g_clear_pointer (&self->corrals, lathe_corrals_free);
  g_array_unref (self->moves);
  for (int i = 0; i < LATHE_N_ADVISORS; i++)
    g_array_unref (self->advice[i]);
  g_free (self);
}

static guint64
append_bits (guint64 number, int value, int n_bits)
{
  return number << n_bits | CLAMP (value, 0, (1 << n_bits) - 1);
}

static LatheCrateMove
make_move (const LatheCrateFeatures *now,
           const LatheCrateFeatures *then,
           int from,
           const LatheCrateStop *stop)
{
  guint64 move = append_bits (0, then->stranded, 5);

  move = append_bits (move, then->unpacked, 6);
  move = append_bits (move, then->regions, 5);
  move = append_bits (move, then->doorways, 4);
  move = append_bits (move, then->hotspots, 4);
  move = append_bits (move, then->confinement - now->confinement + 32, 6);
  move = append_bits (move, then->distance - now->distance + 128, 8);
  return move << LATHE_CRATE_MOVE_FEATURES_SHIFT | from << 14 | stop->cell << 2 | stop->side;
}

static gboolean
recommends (Advisor advisor, const LatheCrateFeatures *now, const LatheCrateFeatures *then)
{
  gboolean harmless = then->unpacked <= now->unpacked && then->regions <= now->regions;

  switch (advisor)
    {
    case ADVISOR_PACKER:
      return then->unpacked < now->unpacked;
    case ADVISOR_JOINER:
      return then->regions < now->regions;
    case ADVISOR_DOORKEEPER:
      return harmless && then->doorways < now->doorways;
    case ADVISOR_UNBLOCKER:
      return harmless && then->hotspots < now->hotspots;
    case ADVISOR_EXPLORER:
      return then->unpacked <= now->unpacked && then->confinement < now->confinement;
    default:
      return harmless && then->stranded < now->stranded;
    }
}

static void
list_trips (LatheCrateMover *self,
            const LatheCratePosition *position,
            const guint64 *reach,
            int from)
{
  const LatheCrateBoard *board = self->guide->board;
  LatheLiftedCrate lifted;

  lathe_crate_guide_lift (self->guide, position->crates, &self->features, from, self->trips,
                          &lifted);
  lathe_crate_trips_explore (self->trips, from, reach, board->live, board->pulling);

  for (int i = 0; i < self->trips->n_stops; i++)
    {
      const LatheCrateStop *stop = &self->trips->stops[i];
      LatheCrateFeatures then;
      LatheCrateMove move;

      if (stop->n_pushes == 0)
        continue;
      lathe_crate_guide_put_down (self->guide, &lifted, self->trips, stop, &then);
      move = make_move (&self->features, &then, from, stop);
      g_array_append_val (self->moves, move);
      for (int advisor = 0; advisor < LATHE_N_ADVISORS; advisor++)
        if (recommends (advisor, &self->features, &then))
          g_array_append_val (self->advice[advisor], move);
    }
}

static gboolean
can_move (const LatheCrateBoard *board, const guint64 *crates, const guint64 *reach, int cell)
{
  for (int side = 0; side < 4; side++)
    {
      int offset = board->offsets[side];

      if (lathe_crate_board_has (board, reach, cell + offset)
          && (board->pulling ? lathe_crate_board_has (board, reach, cell + 2 * offset)
                             : lathe_crate_board_has (board, board->live, cell - offset)
                                 && !lathe_bits_has (crates, cell - offset)))
        return TRUE;
    }
  return FALSE;
}

void
lathe_crate_mover_list (LatheCrateMover *self, const LatheCratePosition *position)
{
  const LatheCrateBoard *board = self->guide->board;
  LatheBits reach, urgent;

  g_array_set_size (self->moves, 0);
  for (int i = 0; i < LATHE_N_ADVISORS; i++)
    g_array_set_size (self->advice[i], 0);

  lathe_crate_board_reach (board, position, reach);
  lathe_crate_guide_measure (self->guide, position->crates, reach, &self->features);
  if (board->pulling)
    lathe_bits_copy (urgent, position->crates, board->words);
  else
    lathe_crates_find_urgent (board, position->crates, reach, urgent);

  LATHE_EACH_BIT (from, urgent, board->words)
    if (can_move (board, position->crates, reach, from))
      list_trips (self, position, reach, from);
}

static LatheCrateMove
take_best (GArray *moves)
{
  LatheCrateMove *items = (LatheCrateMove *) moves->data, best;
  guint place = 0;

  for (guint i = 1; i < moves->len; i++)
    if (items[i] < items[place])
      place = i;
  best = items[place];
  g_array_remove_index_fast (moves, place);
  return best;
}

int
lathe_crate_mover_advise (LatheCrateMover *self,
                          const LatheCratePosition *position,
                          LatheCrateMove advised[LATHE_N_ADVISORS])
{
  int n_advised = 0;

  for (int advisor = 0; advisor < LATHE_N_ADVISORS; advisor++)
    for (int tries = 0; tries < ADVISOR_TRIES && self->advice[advisor]->len > 0; tries++)
      {
        LatheCrateMove move = take_best (self->advice[advisor]);
        LatheCratePosition next = *position;
        gboolean repeated = FALSE;

        for (int i = 0; i < n_advised; i++)
          repeated |= advised[i] == move;
        if (repeated)
          break;
        if (lathe_crate_mover_play (self, &next, move))
          {
            advised[n_advised++] = move;
            break;
          }
      }
  return n_advised;
}

static gboolean
loses_a_target (const LatheCrateBoard *board, int from, int to)
{
  const guint16 *before = lathe_crate_board_get_distances (board, from);
  const guint16 *after = lathe_crate_board_get_distances (board, to);

  for (int target = 0; target < board->n_crates; target++)
    if (after[target] == LATHE_TOO_FAR && before[target] != LATHE_TOO_FAR)
      return TRUE;
  return FALSE;
}

gboolean
lathe_crate_mover_play (LatheCrateMover *self, LatheCratePosition *position, LatheCrateMove move)
{
  const LatheCrateBoard *board = self->guide->board;
  int to = lathe_crate_move_get_to (move);
  LatheBits reach;

  lathe_bits_flip (position->crates, lathe_crate_move_get_from (move));
  lathe_bits_flip (position->crates, to);
  position->player = to + board->offsets[lathe_crate_move_get_side (move)];
  if (!board->pulling && lathe_crates_are_jammed (board, position->crates, to, board->words))
    return FALSE;

  lathe_crate_board_reach (board, position, reach);
  position->player = lathe_bits_first (reach, board->words);
  if (!board->pulling && lathe_corrals_are_dead (self->corrals, position->crates, reach, to))
    return FALSE;
  return !loses_a_target (board, lathe_crate_move_get_from (move), to)
         || lathe_crate_matching_solve (&self->matching, board, position->crates) != LATHE_NEVER;
}

void
lathe_crate_mover_trace (LatheCrateMover *self,
                         const LatheCratePosition *position,
                         LatheCrateMove move,
                         GArray *cells)
{
  const LatheCrateBoard *board = self->guide->board;
  const LatheCrateStop *stops = self->trips->stops, *stop = stops;
  int from = lathe_crate_move_get_from (move);
  LatheBits open, reach;

  lathe_crate_board_reach (board, position, reach);
  lathe_bits_subtract (open, board->floor, position->crates, board->words);
  lathe_bits_add (open, from);
  lathe_crate_trips_survey (self->trips, open, from);
  lathe_crate_trips_explore (self->trips, from, reach, board->live, board->pulling);

  while (stop->cell != lathe_crate_move_get_to (move)
         || stop->side != lathe_crate_move_get_side (move))
    stop++;
  for (; stop->n_pushes > 0; stop = &stops[stop->previous])
    g_array_append_val (cells, stop->cell);
  g_array_append_val (cells, stop->cell);
}
