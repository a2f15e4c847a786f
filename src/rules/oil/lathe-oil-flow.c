/* Where the oil goes, and the picture of a position. */

#include <string.h>

#include "rules/oil/lathe-oil-private.h"

/* The pipe that takes in what the pipe on @cell sends out, or LATHE_PATH_BLOCKED. */
static uint32_t
find_receiver (const LatheOil *oil, const LatheOilState *state, uint32_t cell)
{
  int output = state->cells[cell].output;
  uint32_t next = lathe_oil_next (oil, cell, output);

  if (!lathe_oil_has_exit (oil, cell, output) || !state->cells[next].has_pipe
      || state->cells[next].output == (output ^ 2))
    return LATHE_PATH_BLOCKED;
  return next;
}

size_t
lathe_oil_follow (const LatheOil *oil,
                  const LatheOilState *state,
                  uint32_t geyser,
                  uint32_t *pipes,
                  int *seat)
{
  uint32_t cell = state->cells[geyser].has_pipe ? geyser : LATHE_PATH_BLOCKED;
  size_t count = 0;

  /* A loop is left once it has been round more pipes than the board can hold. */
  for (*seat = -1; cell != LATHE_PATH_BLOCKED && count + 1 < oil->n_cells; count++)
    {
      int output = state->cells[cell].output;

      if (pipes != NULL)
        pipes[count] = cell;
      if (lathe_oil_has_exit (oil, cell, output))
        *seat = oil->home_of[lathe_oil_next (oil, cell, output)];
      cell = find_receiver (oil, state, cell);
    }
  return count;
}

uint32_t
lathe_oil_find_supply (const LatheOil *oil, const LatheOilState *state, int seat)
{
  for (uint32_t cell = 0; cell < oil->n_cells; cell++)
    if (state->cells[cell].ground == LATHE_OIL_GEYSER)
      {
        int supplied;

        lathe_oil_follow (oil, state, cell, NULL, &supplied);
        if (supplied == seat)
          return cell;
      }
  return LATHE_PATH_BLOCKED;
}

void
lathe_oil_find_looks (const LatheOil *oil,
                      const LatheOilState *state,
                      LatheOilScratch *scratch,
                      uint8_t *looks)
{
  memset (looks, 0, oil->n_cells);
  for (uint32_t cell = 0; cell < oil->n_cells; cell++)
    {
      LatheOilCell here = state->cells[cell];
      uint32_t receiver = here.has_pipe ? find_receiver (oil, state, cell) : LATHE_PATH_BLOCKED;
      size_t n_flowing = 0;
      int seat;

      looks[cell] |= here.builder << LATHE_OIL_LOOK_BUILDER_SHIFT;
      if (receiver != LATHE_PATH_BLOCKED)
        looks[receiver] |= 1 << (here.output ^ 2);
      if (here.ground == LATHE_OIL_GEYSER && here.has_pipe)
        {
          looks[cell] |= LATHE_OIL_LOOK_RIG;
          n_flowing = lathe_oil_follow (oil, state, cell, scratch->cells, &seat);
        }
      for (size_t i = 0; i < n_flowing; i++)
        looks[scratch->cells[i]] |= LATHE_OIL_LOOK_FLOWING;
    }
}

void
lathe_oil_draw (const LatheGame *game,
                const void *data,
                void *scratch,
                int viewer,
                LathePicture *picture)
{
  const LatheOil *oil = LATHE_OIL (game);
  const LatheOilState *state = data;
  uint8_t *looks = ((LatheOilScratch *) scratch)->looks;

  lathe_picture_begin (picture, game->world, 0);
  lathe_oil_find_looks (oil, state, scratch, looks);

  for (uint32_t index = 0; index < oil->n_cells; index++)
    {
      LatheOilCell here = state->cells[index];
      LatheCell cell = lathe_oil_get_cell (oil, index);
      char symbol = lathe_oil_schema.terrains[here.ground].symbol;

      if (!here.revealed && viewer != LATHE_DESIGNER)
        symbol = LATHE_OIL_FOG;
      lathe_picture_set_terrain (picture, cell, symbol);
      if (here.has_pipe)
        lathe_picture_add (picture, (LatheSprite){ LATHE_OIL_PIPE_ID (index), &lathe_oil_pipe_type,
                                                   .cell = cell, .facing = here.output,
                                                   .state = looks[index] });
    }

  for (int seat = 0; seat < game->n_seats; seat++)
    {
      int id = oil->home_objects[seat];

      lathe_picture_add (picture,
                         (LatheSprite){ id, &lathe_oil_schema.object_types[0],
                                        lathe_value_at (picture->level->objects, (size_t) id),
                                        lathe_oil_get_cell (oil, oil->homes[seat]),
                                        .state = oil->liveries[seat] });
      lathe_picture_add (
        picture, (LatheSprite){ LATHE_OIL_DRILLER_ID (seat), &lathe_oil_driller_type,
                                .cell = lathe_oil_get_cell (oil, state->drillers[seat]),
                                .facing = state->facings[seat], .state = oil->liveries[seat] });
    }
}
