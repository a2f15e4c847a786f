/* From characters, items and enemies to the numbers that a battle works with. */

#include "rules/expedition/lathe-battle.h"

#define PERCENT_PER_MEMBER_LEVEL 8
#define PERCENT_PER_ENEMY_LEVEL 50

static const int rarity_percents[] = { 100, 125, 150 };

/* The rows of an item, its prefix and its suffix; NULL for those that it lacks. */
static void
get_parts (const LatheTables *tables, LatheItem item, const LatheRow *parts[3])
{
  parts[0] = item.kind > 0 ? &tables->rows[LATHE_TABLE_ITEMS][item.kind - 1] : NULL;
  parts[1] = item.prefix > 0 ? &tables->rows[LATHE_TABLE_AFFIXES][item.prefix - 1] : NULL;
  parts[2] = item.suffix > 0 ? &tables->rows[LATHE_TABLE_AFFIXES][item.suffix - 1] : NULL;
}

int
lathe_item_get_stat (const LatheTables *tables, LatheItem item, LatheStat stat)
{
  const LatheRow *parts[3];
  int sum = 0;

  get_parts (tables, item, parts);
  for (int i = 0; i < 3; i++)
    sum += parts[i] != NULL ? parts[i]->stats[stat] : 0;
  if (parts[0] != NULL && parts[0]->stats[stat] > 0)
    sum += (parts[0]->stats[stat] * (rarity_percents[item.rarity] - 100) + 50) / 100;
  return sum;
}

bool
lathe_item_has_synergy (const LatheTables *tables, LatheItem item, int synergy)
{
  const LatheRow *parts[3];

  get_parts (tables, item, parts);
  for (int i = 0; i < 3; i++)
    if (parts[i] != NULL && parts[i]->synergy == synergy)
      return true;
  return false;
}

bool
lathe_item_fits (const LatheTables *tables, LatheItem item, LatheSlot slot)
{
  return item.kind == 0
         || tables->rows[LATHE_TABLE_ITEMS][item.kind - 1].slot
              == LATHE_MIN (slot, LATHE_SLOT_SKILL);
}

int
lathe_item_get_price (const LatheTables *tables, LatheItem item)
{
  return item.kind > 0 ? tables->rows[LATHE_TABLE_ITEMS][item.kind - 1].gold << item.rarity : 0;
}

int
lathe_member_count_synergy (const LatheTables *tables, const LatheMember *member, int synergy)
{
  int count = 0;

  for (int slot = 0; slot < LATHE_N_SLOTS; slot++)
    count += lathe_item_has_synergy (tables, member->worn[slot], synergy);
  return count;
}

/* MP and dexterity do not grow, so that battles keep their pace. */
static LatheFighter
new_fighter (const LatheRow *rows, int index, int percent)
{
  LatheFighter fighter = { .row = index };

  for (LatheStat stat = 0; stat < LATHE_N_STATS; stat++)
    {
      bool grows = stat != LATHE_STAT_MP && stat != LATHE_STAT_DEXTERITY;

      fighter.stats[stat] = rows[index].stats[stat] * (grows ? percent : 100) / 100;
    }
  for (int i = 0; i < LATHE_MAX_SKILLS; i++)
    fighter.skills[i] = rows[index].skills[i];
  fighter.hp = fighter.stats[LATHE_STAT_HP];
  fighter.mp = fighter.stats[LATHE_STAT_MP];
  return fighter;
}

LatheFighter
lathe_fighter_from_member (const LatheTables *tables, const LatheMember *member)
{
  LatheFighter fighter = new_fighter (tables->rows[LATHE_TABLE_CHARACTERS], member->character,
                                      100 + PERCENT_PER_MEMBER_LEVEL * (member->level - 1));

  for (LatheStat stat = 0; stat < LATHE_N_STATS; stat++)
    {
      int least = stat == LATHE_STAT_MP || stat == LATHE_STAT_DEFENCE ? 0 : 1;

      for (int slot = 0; slot < LATHE_N_SLOTS; slot++)
        fighter.stats[stat] += lathe_item_get_stat (tables, member->worn[slot], stat);
      fighter.stats[stat] = LATHE_MAX (fighter.stats[stat], least);
    }

  for (int slot = LATHE_SLOT_SKILL; slot < LATHE_N_SLOTS; slot++)
    if (member->worn[slot].kind > 0)
      fighter.skills[1 + slot - LATHE_SLOT_SKILL] =
        tables->rows[LATHE_TABLE_ITEMS][member->worn[slot].kind - 1].skills[0];

  for (int i = 0; i < tables->counts[LATHE_TABLE_SYNERGIES]; i++)
    {
      const LatheRow *synergy = &tables->rows[LATHE_TABLE_SYNERGIES][i];

      if (lathe_member_count_synergy (tables, member, i) >= synergy->needs)
        fighter.abilities[synergy->ability] =
          LATHE_MAX (fighter.abilities[synergy->ability], synergy->power);
    }

  fighter.hp = LATHE_MAX (fighter.stats[LATHE_STAT_HP] - member->wounds, 1);
  fighter.mp = fighter.stats[LATHE_STAT_MP];
  return fighter;
}

LatheFighter
lathe_fighter_from_enemy (const LatheTables *tables, int enemy, int level)
{
  return new_fighter (tables->rows[LATHE_TABLE_ENEMIES], enemy,
                      100 + PERCENT_PER_ENEMY_LEVEL * (level - 1));
}
