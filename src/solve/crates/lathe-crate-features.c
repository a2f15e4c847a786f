/* Works out the packing order and the rooms of a board, and measures positions by them. */
#include "solve/crates/lathe-crate-features.h"

static const guint64 *
get_shadow (const LatheCrateGuide *self, int cell)
{
  return self->shadows + (gsize) cell * self->board->words;
}

/* The largest region of @open. */
static void
find_main_region (const LatheCrateBoard *board, const guint64 *open, guint64 *largest)
{
  LatheBits unseen, region;
  int cell, most = 0;

  lathe_bits_copy (unseen, open, board->words);
  lathe_bits_copy (largest, open, board->words);
  while ((cell = lathe_bits_first (unseen, board->words)) >= 0)
    {
      lathe_crate_board_flood (board, cell, unseen, region);
      lathe_bits_subtract (unseen, unseen, region, board->words);
      if (lathe_bits_count (region, board->words) > most)
        {
          most = lathe_bits_count (region, board->words);
          lathe_bits_copy (largest, region, board->words);
        }
    }
}

/* Takes the crate on @target back out from among the @packed, into @trips, and rates it as the last
 * to be packed: best if most crates could still get there, then if it is in the way, then near. */
static int
rate_unpacking (const LatheCrateBoard *board,
                LatheCrateTrips *trips,
                const guint64 *packed,
                const guint64 *reach,
                int target)
{
  LatheBits open, sources;
  int n_sources = 0, nearest = 255;

  lathe_bits_subtract (open, board->floor, packed, board->words);
  lathe_bits_add (open, target);
  lathe_bits_subtract (sources, board->start.crates, board->targets, board->words);
  lathe_crate_trips_survey (trips, open, target);
  lathe_crate_trips_explore (trips, target, reach, open, !board->pulling);

  for (int i = 0; i < trips->n_stops; i++)
    if (lathe_bits_has (sources, trips->stops[i].cell))
      {
        lathe_bits_flip (sources, trips->stops[i].cell);
        nearest = MIN (nearest, trips->stops[i].n_pushes);
        n_sources++;
      }
  if (n_sources == 0)
    return MIN (trips->n_stops, 255);
  return n_sources << 16 | lathe_crate_trips_count_pieces (trips, target) << 8 | (255 - nearest);
}

/* Plays the end of the level backward: whichever crate comes off most easily went on last. */
static void
find_packing_order (LatheCrateGuide *self, LatheCrateTrips *trips, LatheMeter *meter)
{
  const LatheCrateBoard *board = self->board;
  LatheBits packed, open, reach;

  lathe_bits_copy (packed, board->targets, board->words);
  for (int rank = board->n_crates; rank > 0; rank--)
    {
      int best = -1, best_rating = -1;

      lathe_bits_subtract (open, board->floor, packed, board->words);
      find_main_region (board, open, reach);
      LATHE_EACH_BIT (target, packed, board->words)
        {
          int rating = rate_unpacking (board, trips, packed, reach, target);

          if (!lathe_meter_count (meter, 0))
            return;
          if (rating > best_rating)
            {
              best_rating = rating;
              best = target;
            }
        }

      rate_unpacking (board, trips, packed, reach, best);
      for (int i = 0; i < trips->n_stops; i++)
        self->last_use[trips->stops[i].cell] = MAX (self->last_use[trips->stops[i].cell], rank);
      self->last_use[best] = MAX (self->last_use[best], rank);
      self->order[rank - 1] = best;
      self->rank[best] = rank;
      lathe_bits_flip (packed, best);
    }
}

/* A cell is a doorway if the floor beside it is not joined within the ring of eight around it. */
static void
find_doorways (LatheCrateGuide *self)
{
  const LatheCrateBoard *board = self->board;

  LATHE_EACH_BIT (cell, board->floor, board->words)
    {
      int n_groups = 0;

      for (int side = 0; side < 4; side++)
        {
          int a = cell + board->offsets[side], b = cell + board->offsets[(side + 1) % 4];

          n_groups += lathe_crate_board_has (board, board->floor, a)
                      && !(lathe_crate_board_has (board, board->floor, b)
                           && lathe_crate_board_has (board, board->floor, a + b - cell));
        }
      if (n_groups > 1 && !lathe_bits_has (board->targets, cell))
        lathe_bits_add (self->doorways, cell);
    }
}

static void
find_sources (const LatheCrateBoard *board,
              LatheCrateTrips *trips,
              const guint64 *open,
              int target,
              guint64 *sources)
{
  lathe_bits_subtract (sources, open, open, board->words);
  lathe_crate_trips_survey (trips, open, target);
  lathe_crate_trips_explore (trips, target, open, open, !board->pulling);
  for (int i = 0; i < trips->n_stops; i++)
    lathe_bits_add (sources, trips->stops[i].cell);
}

static void
find_shadows (LatheCrateGuide *self, LatheCrateTrips *trips, LatheMeter *meter)
{
  const LatheCrateBoard *board = self->board;
  int words = board->words, target = self->order[board->n_crates - 1];
  LatheBits open, always, blocked;

  find_sources (board, trips, board->floor, target, always);
  lathe_bits_subtract (always, always, board->targets, words);
  lathe_bits_copy (open, board->floor, words);
  LATHE_EACH_BIT (cell, board->live, words)
    {
      guint64 *shadow = self->shadows + (gsize) cell * words;

      if (lathe_bits_has (board->targets, cell) || !lathe_meter_count (meter, 0))
        continue;
      lathe_bits_flip (open, cell);
      find_sources (board, trips, open, target, blocked);
      lathe_bits_add (blocked, cell);
      lathe_bits_subtract (shadow, always, blocked, words);
      lathe_bits_flip (open, cell);
    }
}

LatheCrateGuide *
lathe_crate_guide_new (const LatheCrateBoard *board, gboolean ordered, LatheMeter *meter)
{
  LatheCrateGuide *self = g_new0 (LatheCrateGuide, 1);
  g_autoptr (LatheCrateTrips) trips = lathe_crate_trips_new (board);

  self->board = board;
  self->ordered = ordered;
  self->shadows = g_new0 (guint64, (gsize) board->n_cells * board->words);
  find_doorways (self);
  find_packing_order (self, trips, meter);
  if (meter->stop == LATHE_STOP_NONE)
    find_shadows (self, trips, meter);

  LATHE_EACH_BIT (cell, board->live, board->words)
    {
      const guint16 *distances = lathe_crate_board_get_distances (board, cell);

      self->distance[cell] = LATHE_TOO_FAR;
      for (int target = 0; target < board->n_crates; target++)
        self->distance[cell] = MIN (self->distance[cell], distances[target]);
    }
  return self;
}

void
lathe_crate_guide_free (LatheCrateGuide *self)
{
  g_free (self->shadows);
  g_free (self);
}

static int
count_packed (const LatheCrateGuide *self, const guint64 *crates)
{
  int n_packed = 0;

  if (!self->ordered)
    for (int w = 0; w < self->board->words; w++)
      n_packed += __builtin_popcountll (crates[w] & self->board->targets[w]);
  else
    while (n_packed < self->board->n_crates && lathe_bits_has (crates, self->order[n_packed]))
      n_packed++;
  return n_packed;
}

static gboolean
is_stranded (const LatheCrateGuide *self, int cell, int n_packed)
{
  if (!self->ordered || (self->rank[cell] != 0 && self->rank[cell] <= n_packed))
    return FALSE;
  return self->last_use[cell] <= n_packed;
}

static int
count_stranded (const LatheCrateGuide *self, const guint64 *crates, int n_packed)
{
  int n_stranded = 0;

  LATHE_EACH_BIT (cell, crates, self->board->words)
    n_stranded += is_stranded (self, cell, n_packed);
  return n_stranded;
}

/* All but those of the open floor. */
static void
measure_crates (const LatheCrateGuide *self, const guint64 *crates, LatheCrateFeatures *features)
{
  int n_packed = count_packed (self, crates);

  *features = (LatheCrateFeatures){
    .stranded = count_stranded (self, crates, n_packed),
    .unpacked = self->board->n_crates - n_packed,
  };
  LATHE_EACH_BIT (cell, crates, self->board->words)
    {
      features->doorways += lathe_bits_has (self->doorways, cell);
      features->hotspots += lathe_bits_meet (get_shadow (self, cell), crates, self->board->words);
      features->distance += self->distance[cell];
    }
}

void
lathe_crate_guide_measure (const LatheCrateGuide *self,
                           const guint64 *crates,
                           const guint64 *reach,
                           LatheCrateFeatures *features)
{
  const LatheCrateBoard *board = self->board;
  LatheBits unseen, region;
  int cell;

  measure_crates (self, crates, features);
  features->confinement = board->n_cells - lathe_bits_count (reach, board->words);

  lathe_bits_subtract (unseen, board->floor, crates, board->words);
  lathe_bits_subtract (unseen, unseen, reach, board->words);
  for (features->regions = 1; (cell = lathe_bits_first (unseen, board->words)) >= 0;
       features->regions++)
    {
      lathe_crate_board_flood (board, cell, unseen, region);
      lathe_bits_subtract (unseen, unseen, region, board->words);
    }
}

void
lathe_crate_guide_lift (const LatheCrateGuide *self,
                        const guint64 *crates,
                        const LatheCrateFeatures *features,
                        int cell,
                        LatheCrateTrips *trips,
                        LatheLiftedCrate *lifted)
{
  const LatheCrateBoard *board = self->board;
  LatheBits open;

  lathe_bits_copy (lifted->others, crates, board->words);
  lathe_bits_flip (lifted->others, cell);
  lathe_bits_subtract (open, board->floor, lifted->others, board->words);
  lathe_crate_trips_survey (trips, open, cell);

  measure_crates (self, lifted->others, &lifted->features);
  lifted->features.regions = features->regions - lathe_crate_trips_count_pieces (trips, cell) + 1;

  lifted->gap = -1;
  if (self->ordered)
    {
      int n_packed;

      lifted->gap = self->order[board->n_crates - lifted->features.unpacked];
      lathe_bits_flip (lifted->others, lifted->gap);
      n_packed = count_packed (self, lifted->others);
      lifted->unpacked_if_filled = board->n_crates - n_packed;
      lifted->stranded_if_filled = count_stranded (self, lifted->others, n_packed);
      lathe_bits_flip (lifted->others, lifted->gap);
    }
}

void
lathe_crate_guide_put_down (const LatheCrateGuide *self,
                            const LatheLiftedCrate *lifted,
                            const LatheCrateTrips *trips,
                            const LatheCrateStop *stop,
                            LatheCrateFeatures *features)
{
  const LatheCrateBoard *board = self->board;
  int cell = stop->cell;

  *features = lifted->features;
  if (cell == lifted->gap)
    {
      features->unpacked = lifted->unpacked_if_filled;
      features->stranded = lifted->stranded_if_filled;
    }
  else if (self->ordered)
    features->stranded += is_stranded (self, cell, board->n_crates - features->unpacked);
  else
    features->unpacked -= lathe_bits_has (board->targets, cell);

  features->regions += lathe_crate_trips_count_pieces (trips, cell) - 1;
  features->doorways += lathe_bits_has (self->doorways, cell);
  features->hotspots += lathe_bits_meet (get_shadow (self, cell), lifted->others, board->words);
  features->confinement = board->n_cells - lathe_crate_trips_count_reach (trips, stop);
  features->distance += self->distance[cell];
}
