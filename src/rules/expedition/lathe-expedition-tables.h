/* The expedition's tables, compiled. A row is named by its position; `source` is the row as the
 * project has it, with its "name" and "text" for lathe_value_get_translated (). */

#pragma once

#include "core/lathe-rule-set.h"

/* A state names a row in one byte. */
#define LATHE_EXPEDITION_MAX_ROWS 250
#define LATHE_NO_ROW (-1)
#define LATHE_MAX_SKILLS 3

typedef enum
{
  LATHE_TABLE_CHARACTERS,
  LATHE_TABLE_ENEMIES,
  LATHE_TABLE_SKILLS,
  LATHE_TABLE_ITEMS,
  LATHE_TABLE_AFFIXES,
  LATHE_TABLE_SYNERGIES,
  LATHE_TABLE_INCIDENTS,
  LATHE_TABLE_CARDS,
  LATHE_N_TABLES,
} LatheTableId;

/* The enumerations below are in the order of the schema's choices. */

typedef enum
{
  LATHE_STAT_HP,
  LATHE_STAT_MP,
  LATHE_STAT_ATTACK,
  LATHE_STAT_DEFENCE,
  LATHE_STAT_DEXTERITY,
  LATHE_N_STATS,
} LatheStat;

typedef enum
{
  LATHE_BIOME_FOREST,
  LATHE_BIOME_DESERT,
  LATHE_BIOME_SNOW,
  LATHE_BIOME_ANY, /* of a row, never of a map */
} LatheBiome;

typedef enum
{
  LATHE_SKILL_STRIKE,
  LATHE_SKILL_POISON,
  LATHE_SKILL_DRAIN,
  LATHE_SKILL_STUN,
  LATHE_SKILL_HEAL, /* this and the next are for allies */
  LATHE_SKILL_SHIELD,
} LatheSkillEffect;

typedef enum
{
  LATHE_SLOT_WEAPON,
  LATHE_SLOT_ARMOUR,
  LATHE_SLOT_ACCESSORY,
  LATHE_SLOT_SKILL,
  LATHE_SLOT_SECOND_SKILL, /* of a character, never of an item */
  LATHE_N_SLOTS,
} LatheSlot;

typedef enum
{
  LATHE_RARITY_COMMON,
  LATHE_RARITY_RARE,
  LATHE_RARITY_LEGENDARY,
  LATHE_RARITY_ANY, /* of a treasure, never of an item */
} LatheRarity;

typedef enum
{
  LATHE_ABILITY_FURY,
  LATHE_ABILITY_BULWARK,
  LATHE_ABILITY_HASTE,
  LATHE_ABILITY_LEECH,
  LATHE_ABILITY_THORNS,
  LATHE_ABILITY_REGROWTH,
  LATHE_ABILITY_FOCUS,
  LATHE_ABILITY_VENOM,
  LATHE_ABILITY_CLEAVE,
  LATHE_ABILITY_SECOND_WIND,
  LATHE_N_ABILITIES,
} LatheAbility;

typedef enum
{
  LATHE_FATE_NOTHING,
  LATHE_FATE_HEALTH, /* by `amount` percent of each member's most, never to below 1 */
  LATHE_FATE_GOLD,
  LATHE_FATE_ITEM,  /* one of the rarity `amount`, from 1 to 3 */
  LATHE_FATE_LEVEL, /* for each member */
} LatheFateKind;

typedef struct
{
  LatheFateKind kind;
  int amount;
} LatheFate;

/* One struct serves all tables; each uses the members that its properties name. */
typedef struct
{
  const LatheValue *source;
  int stats[LATHE_N_STATS];
  int skills[LATHE_MAX_SKILLS]; /* LATHE_NO_ROW after the last */
  int synergy;
  int gold; /* a price, or what an enemy leaves */
  int look; /* a choice of "look", for the painter */
  LatheBiome biome;
  bool is_boss;
  bool is_suffix;
  LatheSlot slot;

  LatheSkillEffect effect;
  bool hits_all;
  int power;
  int cost;

  LatheAbility ability;
  int needs;

  LatheFate fates[2];
} LatheRow;

typedef struct
{
  LatheRow *rows[LATHE_N_TABLES];
  int counts[LATHE_N_TABLES];
} LatheTables;

extern const LatheSchema lathe_expedition_schema;

void lathe_tables_compile (LatheTables *self, LatheGame *game, LatheProblems *problems);
/* The row with this id, or LATHE_NO_ROW. */
int lathe_tables_find (const LatheGame *game, LatheTableId table, const LatheValue *id);

/* The set that ships with the studio, as a project's "tables". */
LatheValue *lathe_expedition_new_tables (void);
