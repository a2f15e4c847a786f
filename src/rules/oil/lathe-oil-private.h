/* What the files of the oil rule set share. */

#pragma once

#include "rules/oil/lathe-oil.h"

typedef struct
{
  uint32_t costs[LATHE_OIL_MAX_CELLS];
  uint32_t before[LATHE_OIL_MAX_CELLS];
  uint32_t queue[LATHE_OIL_MAX_CELLS];
  uint8_t queued[LATHE_OIL_MAX_CELLS];
  LatheCostMap map;
} LatheOilMapStore;

typedef struct
{
  LatheOilMapStore walks;
  LatheOilMapStore lines;
  uint32_t cells[LATHE_OIL_MAX_CELLS];
  uint8_t looks_before[LATHE_OIL_MAX_CELLS];
  uint8_t looks[LATHE_OIL_MAX_CELLS];
  max_align_t search[]; /* a LathePathSearch */
} LatheOilScratch;

void lathe_oil_deal (const LatheOil *oil, LatheOilCell *board, void *scratch, uint64_t seed);

/* A LatheOilPipeLook for each cell with a pipe. */
void lathe_oil_find_looks (const LatheOil *oil,
                           const LatheOilState *state,
                           LatheOilScratch *scratch,
                           uint8_t *looks);

void lathe_oil_start (const LatheGame *game, void *data, void *scratch, uint64_t seed);
LatheOutcome lathe_oil_outcome (const LatheGame *game, const void *data);
size_t
lathe_oil_list_moves (const LatheGame *game, const void *data, void *scratch, LatheMove *moves);
LatheOutcome lathe_oil_step (const LatheGame *game,
                             void *data,
                             void *scratch,
                             LatheMove move,
                             LatheEvents *events);
size_t lathe_oil_parse_move (const LatheGame *game, const char *text, LatheMove *move);
void lathe_oil_print_move (const LatheGame *game, LatheMove move, char text[LATHE_MOVE_TEXT_SIZE]);
void lathe_oil_draw (const LatheGame *game,
                     const void *data,
                     void *scratch,
                     int viewer,
                     LathePicture *picture);
