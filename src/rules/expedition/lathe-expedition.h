/* The expedition, as docs/rules/expedition.md defines it: what its painter, input and bots need.
 *
 * A picture has a sprite for each tile and gate, whose `state` is 1 once the party has been there,
 * and one for the party, whose `facing` is the way that it came and whose `state` is the `look`
 * of its leader, the first member. */

#pragma once

#include "rules/expedition/lathe-battle.h"
#include "rules/expedition/lathe-expedition-notes.h"

#define LATHE_EXPEDITION_MAX_SIDE 128
#define LATHE_PARTY_ID LATHE_FIRST_SPAWNED_ID
#define LATHE_BAG_SIZE 16
#define LATHE_N_OFFERS 3
#define LATHE_MAX_MEMBER_LEVEL 99

extern const LatheRuleSet lathe_rule_set_expedition;
extern const LatheObjectType lathe_expedition_party_type;

/* In the order of the schema's object types. */
typedef enum
{
  LATHE_TILE_START,
  LATHE_TILE_TREASURE,
  LATHE_TILE_BATTLE,
  LATHE_TILE_VILLAGE,
  LATHE_TILE_COMPANION,
  LATHE_TILE_TERRAIN,
  LATHE_TILE_EVENT,
  LATHE_TILE_BOSS,
  LATHE_TILE_GATE, /* shares a boss's cell, so no stop is of this kind */
  LATHE_TILE_ROAD, /* no object */
} LatheTileKind;

/* A cell that the party can reach. A stop comes after its parent. */
typedef struct
{
  LatheCell cell;
  LatheTileKind kind;
  const LatheValue *tile;             /* or NULL */
  int object;                         /* the tile's position in its room, or -1 */
  int parent;                         /* a stop, or -1 */
  int children[LATHE_MAX_DIRECTIONS]; /* by direction: a stop, or -1 */
  int next_map;                       /* behind a boss, the room that its gate leads to; or -1 */
} LatheWaypoint;

typedef struct
{
  LatheWaypoint *stops; /* the first is the start */
  int n_stops;
  LatheBiome biome;
  int difficulty;
} LatheExpeditionMap;

typedef struct
{
  LatheGame game;
  LatheTables tables;
  LatheExpeditionMap *maps; /* one a room */
} LatheExpedition;

#define LATHE_EXPEDITION(game) ((const LatheExpedition *) (game))

typedef enum
{
  LATHE_PHASE_ROAD,
  LATHE_PHASE_VILLAGE,
  LATHE_PHASE_CARDS,
  LATHE_PHASE_BATTLE,
  LATHE_PHASE_WON,
  LATHE_PHASE_LOST,
} LatheExpeditionPhase;

typedef struct
{
  uint64_t seed; /* all chance at a stop follows from this and the place */
  int32_t phase;
  int32_t room;
  int32_t stop;
  int32_t gold;
  int32_t n_members;
  int32_t recruit;               /* the character on offer here, or LATHE_NO_ROW */
  int32_t cards[LATHE_N_OFFERS]; /* rows, or LATHE_NO_ROW */
  LatheItem wares[LATHE_N_OFFERS];
  LatheMember party[LATHE_SIDE_SIZE];
  LatheItem bag[LATHE_BAG_SIZE];
  LatheBattle battle; /* the present one, or the last at this stop */
} LatheExpeditionState;

/* With their operands, all counted from 0. */
typedef enum
{
  LATHE_ORDER_GO,    /* direction */
  LATHE_ORDER_EQUIP, /* place in the bag, member, slot: the two items swap */
  LATHE_ORDER_DROP,  /* place in the bag; a village pays for it */
  LATHE_ORDER_BUY,   /* ware */
  LATHE_ORDER_HEAL,
  LATHE_ORDER_RECRUIT,
  LATHE_ORDER_CARD, /* card */
  LATHE_ORDER_ACT,  /* member, skill, target */
  LATHE_ORDER_TICK, /* one tick passes, whoever is ready */
  LATHE_ORDER_WAIT, /* ticks pass until a member is ready */
  LATHE_N_ORDERS,
} LatheOrderVerb;

typedef struct
{
  LatheOrderVerb verb;
  int operands[3];
} LatheOrder;

#define LATHE_ORDER(verb, ...)                                                                     \
  lathe_order_encode ((LatheOrder){ LATHE_ORDER_##verb, { __VA_ARGS__ } })

LatheMove lathe_order_encode (LatheOrder order);
LatheOrder lathe_order_decode (LatheMove move);

bool lathe_expedition_allows (const LatheExpedition *self,
                              const LatheExpeditionState *state,
                              LatheMove move);
/* The gold that a move costs, whether or not there is enough; below 0 if it pays. */
int lathe_expedition_get_price (const LatheExpedition *self,
                                const LatheExpeditionState *state,
                                LatheMove move);

static inline const LatheWaypoint *
lathe_expedition_get_stop (const LatheExpedition *self, const LatheExpeditionState *state)
{
  return &self->maps[state->room].stops[state->stop];
}

/* The direction in which @goal lies ahead of @stop, or -1 if the road does not lead there. */
int lathe_expedition_map_steer (const LatheExpeditionMap *map, int stop, int goal);
/* The stop on a cell, or -1. */
int lathe_expedition_map_find_stop (const LatheExpeditionMap *map, LatheCell cell);
