/* What the files of the expedition rule set share. */

#pragma once

#include "rules/expedition/lathe-expedition.h"

/* What every part of a step works on. */
typedef struct
{
  const LatheExpedition *self;
  LatheExpeditionState *state;
  LatheEvents *events;
  LatheRandom random;
} LatheJourney;

void lathe_expedition_map_compile (LatheExpeditionMap *map,
                                   LatheGame *game,
                                   int room,
                                   LatheProblems *problems);

/* Puts the room's own party at its start. */
void lathe_journey_set_out (LatheJourney *journey, int room);
void lathe_journey_arrive (LatheJourney *journey);
void lathe_journey_meet_fate (LatheJourney *journey, const LatheRow *row);
void lathe_journey_end_battle (LatheJourney *journey);
void lathe_journey_add_gold (LatheJourney *journey, int gold);
/* The first free place in the bag, or -1. */
int lathe_expedition_find_room_in_bag (const LatheExpeditionState *state);

size_t lathe_expedition_list_moves (const LatheGame *game,
                                    const void *data,
                                    void *scratch,
                                    LatheMove *moves);
LatheOutcome lathe_expedition_outcome (const LatheGame *game, const void *data);
LatheOutcome lathe_expedition_step (const LatheGame *game,
                                    void *data,
                                    void *scratch,
                                    LatheMove move,
                                    LatheEvents *events);
size_t lathe_expedition_parse_move (const LatheGame *game, const char *text, LatheMove *move);
void lathe_expedition_print_move (const LatheGame *game,
                                  LatheMove move,
                                  char text[LATHE_MOVE_TEXT_SIZE]);

/* How many values each operand of a verb has; 0 after the last. */
extern const int lathe_order_ranges[LATHE_N_ORDERS][3];

/* lathe-expedition-fields.c */
void lathe_expedition_describe (const LatheGame *game, const void *data, LatheValue **fields);
