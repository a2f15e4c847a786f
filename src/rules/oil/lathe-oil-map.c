/* The map rules: making a map, and dealing one afresh. A stored game replays through the deal, so
 * what a seed gives may never change. */

#include <stdlib.h>
#include <string.h>

#include "rules/oil/lathe-oil-private.h"

#define GEYSER_MIN_STEPS_FROM_HOME 3
#define MOUNTAINS_IN_81_CELLS 26
#define PERCENT_THAT_JOIN_A_RANGE 55
#define MAX_ATTEMPTS 40

typedef struct
{
  LatheOilCell *board;
  const LatheOilMapSpec *spec;
  const uint32_t *homes;
  uint32_t order[LATHE_OIL_MAX_CELLS]; /* the cells, shuffled */
  uint32_t n_cells;
} Scatter;

static LatheCell
locate (const Scatter *self, uint32_t index)
{
  return LATHE_CELL ((int) index % self->spec->width, (int) index / self->spec->width);
}

static bool
touches (LatheCell a, LatheCell b)
{
  return abs (a.x - b.x) <= 1 && abs (a.y - b.y) <= 1;
}

static bool
is_beside (const Scatter *self, uint32_t index, LatheOilGround ground, bool corners_count)
{
  LatheCell cell = locate (self, index);

  for (int y = LATHE_MAX (cell.y - 1, 0); y <= LATHE_MIN (cell.y + 1, self->spec->height - 1); y++)
    for (int x = LATHE_MAX (cell.x - 1, 0); x <= LATHE_MIN (cell.x + 1, self->spec->width - 1); x++)
      if ((corners_count || x == cell.x || y == cell.y)
          && self->board[y * self->spec->width + x].ground == ground)
        return true;
  return false;
}

static bool
may_hold (const Scatter *self, uint32_t index, LatheOilGround ground)
{
  LatheCell cell = locate (self, index);

  if (self->board[index].ground != LATHE_OIL_DESERT)
    return false;
  for (int seat = 0; seat < self->spec->n_seats; seat++)
    {
      LatheCell home = locate (self, self->homes[seat]);

      if (touches (cell, home)
          || (ground == LATHE_OIL_GEYSER
              && lathe_grid_distance (LATHE_GRID_SQUARE, cell, home) < GEYSER_MIN_STEPS_FROM_HOME))
        return false;
    }
  return ground != LATHE_OIL_GEYSER || !is_beside (self, index, LATHE_OIL_GEYSER, true);
}

static bool
place (Scatter *self, LatheOilGround ground, bool beside_its_like)
{
  for (uint32_t i = 0; i < self->n_cells; i++)
    if (may_hold (self, self->order[i], ground)
        && (!beside_its_like || is_beside (self, self->order[i], ground, false)))
      {
        self->board[self->order[i]].ground = ground;
        return true;
      }
  return false;
}

static bool
scatter (LatheOilCell *board,
         const uint32_t *homes,
         const LatheOilMapSpec *spec,
         int n_mountains,
         LatheRandom *random)
{
  Scatter self = { board, spec, homes, .n_cells = (uint32_t) (spec->width * spec->height) };

  for (uint32_t cell = 0; cell < self.n_cells; cell++)
    {
      self.order[cell] = cell;
      if (board[cell].ground != LATHE_OIL_VOID)
        board[cell].ground = LATHE_OIL_DESERT;
    }
  lathe_random_shuffle (random, self.order, self.n_cells, sizeof (uint32_t));

  for (int i = 0; i < spec->n_geysers; i++)
    if (!place (&self, LATHE_OIL_GEYSER, false))
      return false;
  for (int i = 0; i < n_mountains; i++)
    if (!(lathe_random_chance (random, PERCENT_THAT_JOIN_A_RANGE)
          && place (&self, LATHE_OIL_MOUNTAIN, true))
        && !place (&self, LATHE_OIL_MOUNTAIN, false))
      return false;
  return true;
}

static bool
serves_every_seat (const LatheOil *oil, const LatheOilCell *board, void *scratch)
{
  for (int seat = 0; seat < oil->game.n_seats; seat++)
    if (lathe_oil_survey (oil, board, scratch, seat, NULL, NULL) == 0)
      return false;
  return true;
}

/* A deal is used only if it shares the painted map's verdict, so that verdict holds for all games.
 */
void
lathe_oil_deal (const LatheOil *oil, LatheOilCell *board, void *scratch, uint64_t seed)
{
  LatheOilMapSpec spec = { oil->width, oil->height, oil->game.n_seats, oil->n_geysers };
  LatheRandom random = { seed };

  if (!serves_every_seat (oil, oil->painted, scratch))
    return;
  for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
    if (scatter (board, oil->homes, &spec, oil->n_mountains, &random)
        && serves_every_seat (oil, board, scratch))
      return;
  memcpy (board, oil->painted, oil->n_cells * sizeof (LatheOilCell));
}

bool
lathe_oil_make_map (const LatheOilMapSpec *spec, uint64_t seed, LatheFlatLevel *room)
{
  const int right = spec->width - 1;
  const int bottom = spec->height - 1;
  /* Clockwise from the bottom, where the first player sits. */
  const LatheCell sides[] = {
    { right / 2, bottom }, { 0, bottom / 2 }, { spec->width / 2, 0 }, { right, spec->height / 2 }
  };
  const int n_cells = spec->width * spec->height;
  LatheOilCell board[LATHE_OIL_MAX_CELLS] = { 0 };
  uint32_t homes[LATHE_MAX_SEATS];
  LatheRandom random = { seed };
  bool fits = false;

  lathe_flat_level_init (room, "dunes", spec->width, spec->height, '.');
  for (int seat = 0; seat < spec->n_seats; seat++)
    {
      LatheCell home = sides[spec->n_seats == 2 ? 2 * seat : seat];

      homes[seat] = (uint32_t) lathe_flat_level_index (room, home);
      lathe_value_append (&room->objects, lathe_object_new ("home", home));
    }

  for (int attempt = 0; attempt < MAX_ATTEMPTS && !fits; attempt++)
    fits = scatter (board, homes, spec, (n_cells * MOUNTAINS_IN_81_CELLS + 40) / 81, &random);
  for (int cell = 0; cell < n_cells; cell++)
    room->terrain[cell] = lathe_oil_schema.terrains[board[cell].ground].symbol;
  return fits;
}
