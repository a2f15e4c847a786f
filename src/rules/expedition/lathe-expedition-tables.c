/* Compiles the project's tables into rows, and checks what their schema cannot. */

#include "rules/expedition/lathe-expedition-tables.h"

static const LatheValue *
get_rows (const LatheGame *game, LatheTableId table)
{
  return lathe_value_get (game->world->tables, lathe_expedition_schema.tables[table].id);
}

int
lathe_tables_find (const LatheGame *game, LatheTableId table, const LatheValue *id)
{
  return lathe_table_find_row (get_rows (game, table), lathe_value_as_text (id, ""));
}

static void
compile_row (LatheRow *row,
             const LatheGame *game,
             const LatheProperty *list,
             const LatheValue *source)
{
  static const char *const stats[LATHE_N_STATS] = { "hp", "mp", "attack", "defence", "dexterity" };
  const LatheValue *skills = lathe_value_get (source, "skills");
  bool has_one_skill = lathe_properties_find (list, "skill") != NULL;

#define NUMBER(id) lathe_properties_get_number (list, source, id)
  *row = (LatheRow){
    .source = source,
    .synergy = lathe_tables_find (game, LATHE_TABLE_SYNERGIES, lathe_value_get (source, "synergy")),
    .gold = NUMBER ("gold"),
    .look = NUMBER ("look"),
    .biome = lathe_properties_find (list, "biome") != NULL ? NUMBER ("biome") : LATHE_BIOME_ANY,
    .is_boss = NUMBER ("boss"),
    .is_suffix = NUMBER ("position"),
    .slot = NUMBER ("slot"),
    .effect = NUMBER ("effect"),
    .hits_all = NUMBER ("all"),
    .power = NUMBER ("power"),
    .cost = NUMBER ("cost"),
    .ability = NUMBER ("ability"),
    .needs = NUMBER ("needs"),
    .fates = { { NUMBER ("effect"), NUMBER ("amount") },
               { NUMBER ("second_effect"), NUMBER ("second_amount") } },
  };
  for (int stat = 0; stat < LATHE_N_STATS; stat++)
    row->stats[stat] = NUMBER (stats[stat]);
#undef NUMBER

  for (size_t i = 0; i < LATHE_MAX_SKILLS; i++)
    row->skills[i] = has_one_skill
                       ? LATHE_NO_ROW
                       : lathe_tables_find (game, LATHE_TABLE_SKILLS, lathe_value_at (skills, i));
  if (has_one_skill)
    row->skills[0] =
      lathe_tables_find (game, LATHE_TABLE_SKILLS, lathe_value_get (source, "skill"));
}

/* With a free skill, a fighter always has something to do. */
static void
check_first_skills (const LatheTables *self, LatheTableId table, LatheProblems *problems)
{
  for (int i = 0; i < self->counts[table]; i++)
    {
      int first = self->rows[table][i].skills[0];
      const LatheRow *skill = first != LATHE_NO_ROW ? &self->rows[LATHE_TABLE_SKILLS][first] : NULL;
      LathePlace place = { -1, i, LATHE_NO_CELL, lathe_expedition_schema.tables[table].id };

      if (skill == NULL || skill->cost > 0)
        lathe_problems_add (problems, place, N_ ("A fighter needs a first skill that costs no MP"));
    }
}

void
lathe_tables_compile (LatheTables *self, LatheGame *game, LatheProblems *problems)
{
  for (LatheTableId id = 0; id < LATHE_N_TABLES; id++)
    {
      const LatheTable *table = &lathe_expedition_schema.tables[id];
      const LatheValue *rows = get_rows (game, id);

      if (lathe_value_count (rows) > LATHE_EXPEDITION_MAX_ROWS)
        {
          lathe_problems_add (problems, LATHE_IN_WORLD, N_ ("The table “%s” has more than %d rows"),
                              table->id, LATHE_EXPEDITION_MAX_ROWS);
          return;
        }
      self->counts[id] = (int) lathe_value_count (rows);
      self->rows[id] = LATHE_POOL_NEW (&game->pool, LatheRow, lathe_value_count (rows));
      for (int i = 0; i < self->counts[id]; i++)
        compile_row (&self->rows[id][i], game, table->properties,
                     lathe_value_at (rows, (size_t) i));
    }

  check_first_skills (self, LATHE_TABLE_CHARACTERS, problems);
  check_first_skills (self, LATHE_TABLE_ENEMIES, problems);
  if (self->counts[LATHE_TABLE_ENEMIES] == 0)
    lathe_problems_add (problems, LATHE_IN_WORLD, N_ ("The table “%s” is empty"), "enemies");
}
