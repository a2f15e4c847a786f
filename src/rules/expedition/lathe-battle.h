/* A battle between two sides, in fixed ticks. It is plain data, and knows nothing of maps. */

#pragma once

#include "core/lathe-random.h"
#include "rules/expedition/lathe-expedition-tables.h"

#define LATHE_SIDE_SIZE 4
/* Fighters below LATHE_SIDE_SIZE are the party, and the rest its enemies. */
#define LATHE_N_FIGHTERS (2 * LATHE_SIDE_SIZE)
#define LATHE_FULL_GAUGE 1000
#define LATHE_BATTLE_TICKS_PER_SECOND 20
#define LATHE_MAX_BATTLE_TICKS 12000

/* Rows are stored plus one, so that all zero is no item. */
typedef struct
{
  uint8_t kind;
  uint8_t rarity;
  uint8_t prefix;
  uint8_t suffix;
} LatheItem;

typedef struct
{
  int32_t character;
  int32_t level;
  int32_t wounds; /* HP lost */
  LatheItem worn[LATHE_N_SLOTS];
} LatheMember;

typedef struct
{
  int32_t row;                  /* of characters or of enemies */
  int32_t stats[LATHE_N_STATS]; /* all zero in an empty place */
  int32_t skills[LATHE_MAX_SKILLS];
  int32_t abilities[LATHE_N_ABILITIES]; /* the power of each, or 0 */
  int32_t hp;
  int32_t mp;
  int32_t gauge;
  int32_t shield;
  int32_t poison;
} LatheFighter;

typedef struct
{
  LatheRandom random;
  LatheFighter fighters[LATHE_N_FIGHTERS];
  int32_t tick;
  int32_t unused; /* so that a state has no padding */
} LatheBattle;

typedef struct
{
  int fighter;
  int skill;  /* from 0 to LATHE_MAX_SKILLS - 1 */
  int target; /* a fighter; for a skill that hits all, any living one of that side */
} LatheBattleAction;

/* What an item adds, with its rarity and affixes. */
int lathe_item_get_stat (const LatheTables *tables, LatheItem item, LatheStat stat);
bool lathe_item_has_synergy (const LatheTables *tables, LatheItem item, int synergy);
bool lathe_item_fits (const LatheTables *tables, LatheItem item, LatheSlot slot);
int lathe_item_get_price (const LatheTables *tables, LatheItem item);
/* How many of the member's items share a synergy. */
int lathe_member_count_synergy (const LatheTables *tables, const LatheMember *member, int synergy);

LatheFighter lathe_fighter_from_member (const LatheTables *tables, const LatheMember *member);
LatheFighter lathe_fighter_from_enemy (const LatheTables *tables, int enemy, int level);

static inline bool
lathe_fighter_is_ready (const LatheFighter *self)
{
  return self->hp > 0 && self->gauge >= LATHE_FULL_GAUGE;
}

/* For the party: a battle that lasts LATHE_MAX_BATTLE_TICKS is lost. */
LatheOutcome lathe_battle_get_outcome (const LatheBattle *self);
/* The first member of the party who may act, or -1. */
int lathe_battle_find_ready (const LatheBattle *self);

bool
lathe_battle_allows (const LatheBattle *self, const LatheTables *tables, LatheBattleAction action);
/* Of a skill on a target, before chance: HP lost, or healed or shielded. */
int
lathe_battle_expect (const LatheBattle *self, const LatheTables *tables, LatheBattleAction action);
/* The action must be allowed. */
void lathe_battle_act (LatheBattle *self,
                       const LatheTables *tables,
                       LatheBattleAction action,
                       LatheEvents *events);
void lathe_battle_fill_gauges (LatheBattle *self);
/* Fills the gauges, and lets each enemy that is ready act. */
void lathe_battle_tick (LatheBattle *self, const LatheTables *tables, LatheEvents *events);
