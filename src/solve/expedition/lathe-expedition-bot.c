/* A greedy player: each choice is scored on its own, and the best is taken. All scores are
 * integers, so one seed gives one run on every machine. */

#include "solve/expedition/lathe-expedition-bot.h"

#define NO_MOVE G_MAXUINT32
#define WHIM_PERCENT 12

/* What a per cent of each ability adds to a fighter's worth, in hundredths of a per cent. */
static const int ability_weights[LATHE_N_ABILITIES] = { 100, 130, 100, 70,  90,
                                                        600, 50,  150, 110, 110 };

gpointer
lathe_expedition_bot_start (const LatheGame *game, guint64 seed)
{
  return g_memdup2 (&(LatheRandom){ seed }, sizeof (LatheRandom));
}

static gint64
score_on_target (const LatheBattle *battle,
                 const LatheTables *tables,
                 const LatheRow *skill,
                 LatheBattleAction action)
{
  const LatheFighter *target = &battle->fighters[action.target];
  gint64 amount = lathe_battle_expect (battle, tables, action);
  gint64 most = target->stats[LATHE_STAT_HP];

  if (skill->effect == LATHE_SKILL_HEAL)
    return MIN (amount, most - target->hp) * 220 * (most - target->hp) / most;
  if (skill->effect == LATHE_SKILL_SHIELD)
    return MAX (amount - target->shield, 0) * 150 * (most - target->hp) / most;

  /* Damage counts for more the nearer it brings its target to falling. */
  amount = MIN (amount, target->hp + target->shield);
  return amount
         * ((skill->effect == LATHE_SKILL_STRIKE ? 100 : 130)
            + 80 * amount / (target->hp + target->shield));
}

static LatheBattleAction
choose_action (const LatheBattle *battle,
               const LatheTables *tables,
               int fighter,
               LatheRandom *random)
{
  LatheBattleAction best = { fighter };
  gint64 best_score = -1;

  for (int index = 0; index < LATHE_MAX_SKILLS; index++)
    for (int target = 0; target < LATHE_N_FIGHTERS; target++)
      {
        LatheBattleAction action = { fighter, index, target };
        const LatheRow *skill;
        gint64 score = 0;

        if (!lathe_battle_allows (battle, tables, action))
          continue;
        skill = &tables->rows[LATHE_TABLE_SKILLS][battle->fighters[fighter].skills[index]];
        for (LatheBattleAction hit = { fighter, index }; hit.target < LATHE_N_FIGHTERS;
             hit.target++)
          if (hit.target == target
              || (skill->hits_all && lathe_battle_allows (battle, tables, hit)))
            score += score_on_target (battle, tables, skill, hit);

        score = score * lathe_random_between (random, 100, 100 + WHIM_PERCENT);
        if (score > best_score)
          {
            best_score = score;
            best = action;
          }
      }
  return best;
}

gboolean
lathe_expedition_duel (LatheBattle *battle, const LatheTables *tables)
{
  while (lathe_battle_get_outcome (battle) == LATHE_OUTCOME_PLAYING)
    {
      int first;

      lathe_battle_fill_gauges (battle);
      /* Neither side always has the first blow of a tick. */
      first = lathe_random_chance (&battle->random, 50) ? 0 : LATHE_SIDE_SIZE;
      for (int i = 0; i < LATHE_N_FIGHTERS; i++)
        {
          int fighter = (first + i) % LATHE_N_FIGHTERS;

          if (lathe_fighter_is_ready (&battle->fighters[fighter])
              && lathe_battle_get_outcome (battle) == LATHE_OUTCOME_PLAYING)
            lathe_battle_act (battle, tables,
                              choose_action (battle, tables, fighter, &battle->random), NULL);
        }
    }
  return lathe_battle_get_outcome (battle) == LATHE_OUTCOME_WON;
}

/* How long a fighter lasts, times how hard it hits. */
static gint64
worth_of (const LatheTables *tables, const LatheMember *member)
{
  LatheFighter fighter = lathe_fighter_from_member (tables, member);
  const gint32 *stats = fighter.stats;
  gint64 worth = (gint64) stats[LATHE_STAT_HP] * (25 + stats[LATHE_STAT_DEFENCE]) / 25
                 * stats[LATHE_STAT_ATTACK] * stats[LATHE_STAT_DEXTERITY];
  int percent = 100;

  for (int i = 1; i < LATHE_MAX_SKILLS; i++)
    if (fighter.skills[i] != LATHE_NO_ROW && fighter.skills[i] != fighter.skills[i - 1])
      percent += MIN (stats[LATHE_STAT_MP], 30) * 3 / (percent > 100 ? 5 : 2) + 1;
  for (int ability = 0; ability < LATHE_N_ABILITIES; ability++)
    percent += fighter.abilities[ability] * ability_weights[ability] / 100;
  return worth * percent / 100;
}

/* The most that wearing @item would add; @order gets the member and the slot. */
static gint64
find_best_use (const LatheTables *tables,
               const LatheExpeditionState *state,
               LatheItem item,
               LatheOrder *order)
{
  gint64 best = 0;

  for (int i = 0; item.kind > 0 && i < state->n_members; i++)
    for (LatheSlot slot = 0; slot < LATHE_N_SLOTS; slot++)
      if (lathe_item_fits (tables, item, slot))
        {
          LatheMember tried = state->party[i];
          gint64 gain;

          tried.worn[slot] = item;
          gain = worth_of (tables, &tried) - worth_of (tables, &state->party[i]);
          if (gain > best)
            {
              best = gain;
              *order = (LatheOrder){ LATHE_ORDER_EQUIP, { 0, i, (int) slot } };
            }
        }
  return best;
}

/* Wears what helps, and gets rid of the rest in a village or when the bag is nearly full. */
static LatheMove
sort_bag (const LatheExpedition *self, const LatheExpeditionState *state)
{
  LatheMove drop = NO_MOVE;

  for (int place = 0; place < LATHE_BAG_SIZE; place++)
    {
      LatheOrder order;

      if (find_best_use (&self->tables, state, state->bag[place], &order) > 0)
        {
          order.operands[0] = place;
          return lathe_order_encode (order);
        }
      if (state->bag[place].kind > 0
          && (state->phase == LATHE_PHASE_VILLAGE || place >= LATHE_BAG_SIZE / 2))
        drop = LATHE_ORDER (DROP, place);
    }
  return drop;
}

static LatheMove
shop (const LatheExpedition *self, const LatheExpeditionState *state)
{
  LatheMove best = NO_MOVE;
  gint64 best_gain = 0;

  for (int ware = 0; ware < LATHE_N_OFFERS; ware++)
    {
      LatheOrder use;
      gint64 gain = find_best_use (&self->tables, state, state->wares[ware], &use);

      if (gain > best_gain && lathe_expedition_allows (self, state, LATHE_ORDER (BUY, ware)))
        {
          best_gain = gain;
          best = LATHE_ORDER (BUY, ware);
        }
    }
  return best;
}

static int
percent_wounded (const LatheExpedition *self, const LatheExpeditionState *state)
{
  int sum = 0;

  for (int i = 0; i < state->n_members; i++)
    sum += 100 * state->party[i].wounds
           / lathe_fighter_from_member (&self->tables, &state->party[i]).stats[LATHE_STAT_HP];
  return sum / state->n_members;
}

/* In gold. */
static int
score_fate (LatheFate fate, int wounded)
{
  switch (fate.kind)
    {
    case LATHE_FATE_HEALTH:
      return MIN (fate.amount, wounded) * (100 + 4 * wounded) / 100;
    case LATHE_FATE_GOLD:
      return fate.amount / 2;
    case LATHE_FATE_ITEM:
      return 22 * fate.amount;
    case LATHE_FATE_LEVEL:
      return 90 * fate.amount;
    default:
      return 0;
    }
}

static LatheMove
choose_card (const LatheExpedition *self, const LatheExpeditionState *state, LatheRandom *random)
{
  int wounded = percent_wounded (self, state);
  int best_score = G_MININT;
  int best = 0;

  for (int i = 0; i < LATHE_N_OFFERS && state->cards[i] != LATHE_NO_ROW; i++)
    {
      const LatheFate *fates = self->tables.rows[LATHE_TABLE_CARDS][state->cards[i]].fates;
      int score = score_fate (fates[0], wounded) + score_fate (fates[1], wounded)
                  + lathe_random_between (random, 0, WHIM_PERCENT);

      if (score > best_score)
        {
          best_score = score;
          best = i;
        }
    }
  return LATHE_ORDER (CARD, best);
}

static LatheMove
choose_road (const LatheWaypoint *stop, LatheRandom *random)
{
  int directions[LATHE_MAX_DIRECTIONS] = { 0 };
  guint32 count = 0;

  for (int direction = 0; direction < LATHE_MAX_DIRECTIONS; direction++)
    if (stop->children[direction] >= 0)
      directions[count++] = direction;
  return LATHE_ORDER (GO, directions[lathe_random_below (random, count)]);
}

LatheMove
lathe_expedition_bot_choose (gpointer mind, const LatheGame *game, const void *view, void *scratch)
{
  const LatheExpedition *self = LATHE_EXPEDITION (game);
  const LatheExpeditionState *state = view;
  int ready = lathe_battle_find_ready (&state->battle);
  LatheMove move;

  if (state->phase == LATHE_PHASE_BATTLE && ready < 0)
    return LATHE_ORDER (WAIT, 0);
  if (state->phase == LATHE_PHASE_BATTLE)
    {
      LatheBattleAction action = choose_action (&state->battle, &self->tables, ready, mind);

      return LATHE_ORDER (ACT, action.fighter, action.skill, action.target);
    }
  if (state->phase == LATHE_PHASE_CARDS)
    return choose_card (self, state, mind);

  if (lathe_expedition_allows (self, state, LATHE_ORDER (RECRUIT, 0)))
    return LATHE_ORDER (RECRUIT, 0);
  move = sort_bag (self, state);
  if (move == NO_MOVE && lathe_expedition_allows (self, state, LATHE_ORDER (HEAL, 0))
      && percent_wounded (self, state) > 10)
    move = LATHE_ORDER (HEAL, 0);
  if (move == NO_MOVE)
    move = shop (self, state);
  return move != NO_MOVE ? move : choose_road (lathe_expedition_get_stop (self, state), mind);
}
