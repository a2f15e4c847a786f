/* The rules of a battle. */

#include "rules/expedition/lathe-battle.h"

#include "rules/expedition/lathe-expedition-notes.h"

#define DEFENCE_THAT_HALVES 25
#define LUCK_PERCENT 15
#define MOST_BULWARK 90
#define STUN_GAUGE 400
#define POISON_PERCENT 40
#define DRAIN_PERCENT 50

static int
percent_of (int amount, int percent)
{
  return (int) ((int64_t) amount * percent / 100);
}

static int
first_of_side (int fighter)
{
  return fighter - fighter % LATHE_SIDE_SIZE;
}

static bool
side_stands (const LatheBattle *self, int first)
{
  for (int i = first; i < first + LATHE_SIDE_SIZE; i++)
    if (self->fighters[i].hp > 0)
      return true;
  return false;
}

LatheOutcome
lathe_battle_get_outcome (const LatheBattle *self)
{
  if (!side_stands (self, 0))
    return LATHE_OUTCOME_LOST;
  if (!side_stands (self, LATHE_SIDE_SIZE))
    return LATHE_OUTCOME_WON;
  return self->tick < LATHE_MAX_BATTLE_TICKS ? LATHE_OUTCOME_PLAYING : LATHE_OUTCOME_LOST;
}

int
lathe_battle_find_ready (const LatheBattle *self)
{
  for (int i = 0; i < LATHE_SIDE_SIZE; i++)
    if (lathe_fighter_is_ready (&self->fighters[i]))
      return i;
  return -1;
}

static const LatheRow *
get_skill (const LatheBattle *self, const LatheTables *tables, LatheBattleAction action)
{
  int row = self->fighters[action.fighter].skills[action.skill];

  return row != LATHE_NO_ROW ? &tables->rows[LATHE_TABLE_SKILLS][row] : NULL;
}

bool
lathe_battle_allows (const LatheBattle *self, const LatheTables *tables, LatheBattleAction action)
{
  const LatheFighter *user = &self->fighters[action.fighter];
  const LatheRow *skill = lathe_fighter_is_ready (user) ? get_skill (self, tables, action) : NULL;
  bool on_ally = first_of_side (action.target) == first_of_side (action.fighter);

  return skill != NULL && skill->cost <= user->mp && self->fighters[action.target].hp > 0
         && on_ally == (skill->effect >= LATHE_SKILL_HEAL);
}

int
lathe_battle_expect (const LatheBattle *self, const LatheTables *tables, LatheBattleAction action)
{
  const LatheFighter *user = &self->fighters[action.fighter];
  const LatheFighter *target = &self->fighters[action.target];
  const LatheRow *skill = get_skill (self, tables, action);
  int amount = percent_of (user->stats[LATHE_STAT_ATTACK], skill->power);

  if (skill->effect < LATHE_SKILL_HEAL)
    {
      amount = percent_of (amount, 100 + user->abilities[LATHE_ABILITY_FURY]);
      amount = (int) ((int64_t) amount * DEFENCE_THAT_HALVES
                      / (DEFENCE_THAT_HALVES + target->stats[LATHE_STAT_DEFENCE]));
      amount = percent_of (
        amount, 100 - LATHE_MIN (target->abilities[LATHE_ABILITY_BULWARK], MOST_BULWARK));
    }
  return LATHE_MAX (amount, 1);
}

static void
heal (LatheBattle *self, int index, int amount, LatheEvents *events)
{
  LatheFighter *fighter = &self->fighters[index];

  amount = LATHE_MIN (amount, fighter->stats[LATHE_STAT_HP] - fighter->hp);
  if (amount <= 0 || fighter->hp == 0)
    return;
  fighter->hp += amount;
  lathe_note (events, LATHE_NOTE_HEALED, index, amount);
}

static void
hurt (LatheBattle *self, int index, int amount, LatheEvents *events)
{
  LatheFighter *fighter = &self->fighters[index];
  int absorbed = LATHE_MIN (amount, fighter->shield);
  int lost = LATHE_MIN (amount - absorbed, fighter->hp);

  if (amount <= 0 || fighter->hp == 0)
    return;
  fighter->shield -= absorbed;
  fighter->hp -= lost;
  lathe_note (events, LATHE_NOTE_HURT, index, lost);

  if (fighter->hp == 0 && fighter->abilities[LATHE_ABILITY_SECOND_WIND] > 0)
    {
      int percent = LATHE_MIN (fighter->abilities[LATHE_ABILITY_SECOND_WIND], 100);

      fighter->hp = LATHE_MAX (percent_of (fighter->stats[LATHE_STAT_HP], percent), 1);
      fighter->abilities[LATHE_ABILITY_SECOND_WIND] = 0;
      lathe_note (events, LATHE_NOTE_HEALED, index, fighter->hp);
    }
  if (fighter->hp == 0)
    lathe_note (events, LATHE_NOTE_DOWNED, index, 0);
}

static void
strike (LatheBattle *self,
        const LatheRow *skill,
        LatheBattleAction action,
        int damage,
        LatheEvents *events)
{
  const LatheFighter *user = &self->fighters[action.fighter];
  LatheFighter *target = &self->fighters[action.target];
  int poison = user->abilities[LATHE_ABILITY_VENOM]
               + (skill->effect == LATHE_SKILL_POISON ? POISON_PERCENT : 0);
  int drain =
    user->abilities[LATHE_ABILITY_LEECH] + (skill->effect == LATHE_SKILL_DRAIN ? DRAIN_PERCENT : 0);

  hurt (self, action.target, damage, events);
  target->poison =
    LATHE_MIN (target->poison + percent_of (damage, poison), target->stats[LATHE_STAT_HP]);
  if (skill->effect == LATHE_SKILL_STUN)
    target->gauge = LATHE_MAX (target->gauge - STUN_GAUGE, 0);
  heal (self, action.fighter, percent_of (damage, drain), events);
  hurt (self, action.fighter, percent_of (damage, target->abilities[LATHE_ABILITY_THORNS]), events);
}

static void
reach (LatheBattle *self,
       const LatheTables *tables,
       LatheBattleAction action,
       int percent,
       LatheEvents *events)
{
  const LatheRow *skill = get_skill (self, tables, action);
  LatheFighter *target = &self->fighters[action.target];
  int amount = LATHE_MAX (percent_of (lathe_battle_expect (self, tables, action), percent), 1);

  if (skill->effect == LATHE_SKILL_HEAL)
    {
      target->poison = 0;
      heal (self, action.target, amount, events);
    }
  else if (skill->effect == LATHE_SKILL_SHIELD)
    {
      target->shield = LATHE_MAX (target->shield, amount);
      lathe_note (events, LATHE_NOTE_SHIELDED, action.target, amount);
    }
  else
    strike (self, skill, action, amount, events);
}

void
lathe_battle_act (LatheBattle *self,
                  const LatheTables *tables,
                  LatheBattleAction action,
                  LatheEvents *events)
{
  LatheFighter *user = &self->fighters[action.fighter];
  const LatheRow *skill = get_skill (self, tables, action);
  int luck = lathe_random_between (&self->random, 100 - LUCK_PERCENT, 100 + LUCK_PERCENT);
  int splash = skill->effect < LATHE_SKILL_HEAL ? user->abilities[LATHE_ABILITY_CLEAVE] : 0;
  int first = first_of_side (action.target);
  int most_mp = user->stats[LATHE_STAT_MP];

  user->gauge = 0;
  user->mp -= skill->cost;
  lathe_note (events, LATHE_NOTE_SKILL, action.fighter, user->skills[action.skill]);

  for (int target = first; target < first + LATHE_SIDE_SIZE; target++)
    {
      int share = skill->hits_all || target == action.target ? 100 : splash;

      if (share > 0 && self->fighters[target].hp > 0)
        reach (self, tables, (LatheBattleAction){ action.fighter, action.skill, target },
               percent_of (luck, share), events);
    }

  hurt (self, action.fighter, user->poison, events);
  user->poison /= 2;
  heal (self, action.fighter,
        percent_of (user->stats[LATHE_STAT_HP], user->abilities[LATHE_ABILITY_REGROWTH]), events);
  user->mp =
    LATHE_MIN (user->mp + percent_of (most_mp, user->abilities[LATHE_ABILITY_FOCUS]), most_mp);
}

void
lathe_battle_fill_gauges (LatheBattle *self)
{
  self->tick++;
  for (int i = 0; i < LATHE_N_FIGHTERS; i++)
    {
      LatheFighter *fighter = &self->fighters[i];
      int speed = percent_of (fighter->stats[LATHE_STAT_DEXTERITY],
                              100 + fighter->abilities[LATHE_ABILITY_HASTE]);

      if (fighter->hp > 0)
        fighter->gauge = LATHE_MIN (fighter->gauge + speed, LATHE_FULL_GAUGE);
    }
}

/* An enemy picks evenly among its skills and their targets, but never heals the unhurt. */
static LatheBattleAction
choose_for_enemy (LatheBattle *self, const LatheTables *tables, int fighter)
{
  LatheBattleAction options[LATHE_MAX_SKILLS * LATHE_SIDE_SIZE];
  uint32_t count = 0;

  for (int skill = 0; skill < LATHE_MAX_SKILLS; skill++)
    for (int target = 0; target < LATHE_N_FIGHTERS; target++)
      {
        LatheBattleAction action = { fighter, skill, target };
        const LatheFighter *other = &self->fighters[target];

        if (lathe_battle_allows (self, tables, action)
            && (skill == 0 || get_skill (self, tables, action)->effect != LATHE_SKILL_HEAL
                || other->hp < other->stats[LATHE_STAT_HP]))
          options[count++] = action;
      }
  return options[lathe_random_below (&self->random, count)];
}

void
lathe_battle_tick (LatheBattle *self, const LatheTables *tables, LatheEvents *events)
{
  lathe_battle_fill_gauges (self);
  for (int i = LATHE_SIDE_SIZE; i < LATHE_N_FIGHTERS; i++)
    if (lathe_fighter_is_ready (&self->fighters[i]) && side_stands (self, 0))
      lathe_battle_act (self, tables, choose_for_enemy (self, tables, i), events);
}
