/* Mirror matches for items and synergies. */

#include "solve/expedition/lathe-expedition-duels.h"

#define DUELS_PER_GAME 8
#define DUELLISTS 3
/* Between equal sides a small edge wins most fights, so the band is wide. */
#define WEAKEST_FAIR_SHARE 0.25
#define STRONGEST_FAIR_SHARE 0.75

static int
draw (const LatheTables *tables, LatheTableId table, LatheRandom *random)
{
  return (int) lathe_random_below (random, (guint32) tables->counts[table]);
}

/* Any item for this slot, or none if the table has few such. */
static LatheItem
draw_item (const LatheTables *tables, LatheSlot slot, LatheRandom *random)
{
  for (int attempt = 0; attempt < 64 && tables->counts[LATHE_TABLE_ITEMS] > 0; attempt++)
    {
      LatheItem item = { (guint8) (draw (tables, LATHE_TABLE_ITEMS, random) + 1) };

      if (lathe_item_fits (tables, item, slot))
        return item;
    }
  return (LatheItem){ 0 };
}

static LatheFighter
with_synergy (const LatheTables *tables, const LatheMember *member, int synergy)
{
  const LatheRow *row = &tables->rows[LATHE_TABLE_SYNERGIES][synergy];
  LatheFighter fighter = lathe_fighter_from_member (tables, member);

  memset (fighter.abilities, 0, sizeof fighter.abilities);
  fighter.abilities[row->ability] = row->power;
  return fighter;
}

static gboolean
fight (const LatheTables *tables, LatheTableId table, int row, LatheRandom *random)
{
  LatheBattle battle = { { lathe_random_next (random) } };

  for (int i = 0; i < DUELLISTS; i++)
    {
      LatheMember member = { draw (tables, LATHE_TABLE_CHARACTERS, random), 1 };

      for (LatheSlot slot = 0; slot <= LATHE_SLOT_SKILL; slot++)
        member.worn[slot] = draw_item (tables, slot, random);

      if (table == LATHE_TABLE_SYNERGIES)
        {
          battle.fighters[i] = with_synergy (tables, &member, row);
          battle.fighters[LATHE_SIDE_SIZE + i] =
            with_synergy (tables, &member, draw (tables, table, random));
          continue;
        }
      battle.fighters[LATHE_SIDE_SIZE + i] = lathe_fighter_from_member (tables, &member);
      member.worn[tables->rows[table][row].slot] = (LatheItem){ (guint8) (row + 1) };
      battle.fighters[i] = lathe_fighter_from_member (tables, &member);
    }
  return lathe_expedition_duel (&battle, tables);
}

void
lathe_expedition_fight_duels (const LatheTables *tables,
                              LatheTableId table,
                              guint64 seed,
                              LatheTally *tallies)
{
  LatheRandom random = { lathe_random_derive (seed, table) };

  for (int i = 0; i < DUELS_PER_GAME && tables->counts[table] > 0; i++)
    {
      int row = draw (tables, table, &random);

      tallies[row].tried++;
      tallies[row].won += fight (tables, table, row, &random);
    }
}

void
lathe_expedition_report_duels (const LatheTables *tables,
                               LatheTableId table,
                               const LatheTally *tallies,
                               LatheBalance *balance)
{
  LatheChart *chart = lathe_balance_add_chart (
    balance,
    table == LATHE_TABLE_ITEMS ? _ ("Duels won with each item") : _ ("Duels won with each synergy"),
    TRUE);
  LatheValue *list = lathe_value_new_array ();

  chart->band_low = WEAKEST_FAIR_SHARE;
  chart->band_high = STRONGEST_FAIR_SHARE;
  for (int row = 0; row < tables->counts[table]; row++)
    {
      const LatheValue *source = tables->rows[table][row].source;
      const char *id = lathe_value_get_text (source, "id", "");
      LatheBar *bar = lathe_chart_add_share (chart, lathe_value_get_localized (source, "name", id),
                                             tallies[row].won, tallies[row].tried);
      int side = lathe_chart_judge_bar (chart, bar);
      LatheValue *entry = NULL;

      lathe_value_set_text (&entry, "id", id);
      lathe_value_set_int (&entry, "duels", tallies[row].tried);
      lathe_value_set_int (&entry, "wins", tallies[row].won);
      if (side != 0)
        lathe_value_set_text (&entry, "rating", side > 0 ? "too strong" : "too weak");
      lathe_value_append (&list, entry);
    }
  lathe_value_set (&balance->fields, lathe_expedition_schema.tables[table].id, list);
}
