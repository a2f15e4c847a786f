/* A position in the fields of `lathe play --json` and liblathe: what a player needs to choose. */

#include "rules/expedition/lathe-expedition-private.h"

/* An empty place is "", so that the others keep the numbers that moves know them by. */
static LatheValue *
new_id (const LatheTables *tables, LatheTableId table, int row)
{
  return lathe_value_new_text (
    row != LATHE_NO_ROW ? lathe_value_get_text (tables->rows[table][row].source, "id", "") : "");
}

static void
append (LatheValue **fields, const char *key, LatheValue *item)
{
  lathe_value_append (lathe_value_edit (fields, key), item);
}

static void
append_items (LatheValue **fields,
              const char *key,
              const LatheTables *tables,
              const LatheItem *items,
              int count)
{
  for (int i = 0; i < count; i++)
    append (fields, key, new_id (tables, LATHE_TABLE_ITEMS, items[i].kind - 1));
}

static bool
is_fighting (const LatheExpeditionState *state)
{
  return state->phase == LATHE_PHASE_BATTLE || state->phase == LATHE_PHASE_LOST;
}

static void
describe_party (const LatheTables *tables, const LatheExpeditionState *state, LatheValue **fields)
{
  int n_places = LATHE_BAG_SIZE;

  for (int i = 0; i < state->n_members; i++)
    {
      const LatheMember *member = &state->party[i];
      LatheFighter fighter = is_fighting (state) ? state->battle.fighters[i]
                                                 : lathe_fighter_from_member (tables, member);

      append (fields, "party", new_id (tables, LATHE_TABLE_CHARACTERS, member->character));
      append (fields, "hp", lathe_value_new_int (fighter.hp));
      append (fields, "mp", lathe_value_new_int (fighter.mp));
      append_items (fields, "worn", tables, member->worn, LATHE_N_SLOTS);
    }

  while (n_places > 0 && state->bag[n_places - 1].kind == 0)
    n_places--;
  append_items (fields, "bag", tables, state->bag, n_places);
}

static void
describe_stop (const LatheTables *tables, const LatheExpeditionState *state, LatheValue **fields)
{
  const LatheFighter *enemies = &state->battle.fighters[LATHE_SIDE_SIZE];

  if (state->recruit != LATHE_NO_ROW)
    lathe_value_set (fields, "recruit", new_id (tables, LATHE_TABLE_CHARACTERS, state->recruit));
  if (state->phase == LATHE_PHASE_VILLAGE)
    append_items (fields, "wares", tables, state->wares, LATHE_N_OFFERS);
  for (int i = 0; state->phase == LATHE_PHASE_CARDS && i < LATHE_N_OFFERS; i++)
    append (fields, "cards", new_id (tables, LATHE_TABLE_CARDS, state->cards[i]));
  for (int i = 0; is_fighting (state) && i < LATHE_SIDE_SIZE && enemies[i].stats[LATHE_STAT_HP] > 0;
       i++)
    {
      append (fields, "enemies", new_id (tables, LATHE_TABLE_ENEMIES, enemies[i].row));
      append (fields, "enemy_hp", lathe_value_new_int (enemies[i].hp));
    }
}

void
lathe_expedition_describe (const LatheGame *game, const void *data, LatheValue **fields)
{
  static const char *const phases[] = { "road", "village", "cards", "battle", "won", "lost" };
  const LatheExpedition *self = LATHE_EXPEDITION (game);
  const LatheExpeditionState *state = data;

  lathe_value_set (fields, "player",
                   lathe_cell_to_value (lathe_expedition_get_stop (self, state)->cell));
  lathe_value_set_text (fields, "room", game->world->rooms[state->room].id);
  lathe_value_set_text (fields, "phase", phases[state->phase]);
  lathe_value_set_int (fields, "gold", state->gold);
  describe_party (&self->tables, state, fields);
  describe_stop (&self->tables, state, fields);
}
