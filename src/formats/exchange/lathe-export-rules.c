/* Spells auto-tile sets out as rules on the values of an export's Terrain layer, which is all that
 * LDtk can run: it has no shapes, and no test for "like the middle". */

#include "formats/exchange/lathe-export.h"

#define ANY_TERRAIN (-1)

typedef struct
{
  LatheLevelExport *level;
  const LatheSchema *schema;
  const LathePalette *palette;
  const LatheValue *follows; /* the symbols of the rules' numbers; NULL if they are symbols */
  LatheValue *rules;
  guint tileset;
  gboolean is_lost; /* something could not be said */
} Speller;

static Speller
start (LatheLevelExport *level, const LatheValue *follows)
{
  const LatheRuleSet *rules = lathe_level_get_rules (level->level);
  guint32 first_gid;

  return (Speller){ level, rules->schema,
                    lathe_export_use_palette (level->export, level->map, rules, &first_gid),
                    follows };
}

/* The symbol that a rule's value stands for, or 0 for an empty cell. */
static int
find_symbol (Speller *self, gint64 value)
{
  char digits[24];

  if (self->follows != NULL && value != 0)
    {
      g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value);
      value = (guchar) *lathe_value_get_text (self->follows, digits, "\x7f");
    }

  self->is_lost |=
    value != 0 && (value >= 0x7f || !lathe_schema_find_terrain (self->schema, (char) value));
  return self->is_lost || value == self->schema->blank ? 0 : (int) value;
}

/* Void is left empty, but other blank terrain has a value. */
static int
find_value (const Speller *self, int symbol)
{
  symbol = symbol != 0 ? symbol : self->schema->blank;
  return symbol == ' ' ? 0 : self->palette->ids[symbol] + 1;
}

/* OWN is the symbol in the middle cell. */
static int
spell_entry (Speller *self, gint64 entry, int own)
{
  gint64 wanted = ABS (entry);
  int value = find_value (self, wanted == LATHE_MATCH_FILLED ? 0
                                : wanted == LATHE_MATCH_SAME ? own
                                                             : find_symbol (self, wanted));
  int test = value != 0 ? value : -LATHE_MATCH_FILLED;

  return entry == 0 ? 0 : (entry > 0) == (wanted != LATHE_MATCH_FILLED) ? test : -test;
}

static gboolean
lets_through (int test, int value)
{
  return test == 0
         || (test > 0) == (ABS (test) == LATHE_MATCH_FILLED ? value != 0 : value == ABS (test));
}

static void
check_tiles (Speller *self, const LatheValue *entries)
{
  LATHE_EACH_VALUE (entry, entries)
    {
      LatheTile tile = lathe_tile_from_value (lathe_value_get (entry, "tile"));

      self->tileset = self->tileset != 0 ? self->tileset : LATHE_TILE_TILESET (tile);
      self->is_lost |= LATHE_TILE_TILESET (tile) != self->tileset || (tile & LATHE_TILE_FLIPS) != 0;
    }
}

/* With OWN, the rule applies to that terrain alone. */
static void
add_rule (Speller *self, const LatheValue *rule, int own)
{
  const LatheValue *entries = lathe_value_get (rule, "pattern");
  g_autoptr (LatheValue) spelt = lathe_map_without (rule, "pattern salt");
  int outside = lathe_map_get_int (rule, "outside", 0);

  if (lathe_value_count (lathe_value_get (rule, "tiles")) == 0)
    return;

  LATHE_EACH_VALUE (entry, entries)
    {
      gint64 given = lathe_value_as_int (entry, 0);
      int test = spell_entry (self, CLAMP (given, -G_MAXINT, G_MAXINT), own);

      if (own != ANY_TERRAIN && entry_index == lathe_value_count (entries) / 2)
        {
          if (!lets_through (test, find_value (self, own)))
            return;

          test = spell_entry (self, LATHE_MATCH_SAME, own);
        }

      lathe_value_append (lathe_value_edit (&spelt, "pattern"), lathe_value_new_int (test));
    }

  lathe_value_set_int (&spelt, "outside",
                       outside < 0 ? LATHE_OUTSIDE
                                   : find_value (self, find_symbol (self, outside)));
  check_tiles (self, lathe_value_get (rule, "tiles"));
  lathe_value_append (&self->rules, g_steal_pointer (&spelt));
}

static void
add_shape (Speller *self, const LatheValue *set, guint shape, int own)
{
  static const int places[8] = { 1, 2, 5, 8, 7, 6, 3, 0 };
  const LatheAutoSet *parsed =
    lathe_art_get_auto_set (self->level->export->art, lathe_map_get_int (set, "number", 0));
  guint joined = shape | (shape & LATHE_JOIN_CORNERS) >> 1 | (shape & LATHE_JOIN_CORNERS) << 1;
  g_autoptr (LatheValue) rule = NULL;
  int pattern[9] = { 0 };

  joined |= joined >> 8;
  for (int i = 0; i < 8; i++)
    pattern[places[i]] = joined >> i & 1 ? LATHE_MATCH_SAME : 0;
  for (int i = 0; i < 9; i++)
    lathe_value_append (lathe_value_edit (&rule, "pattern"), lathe_value_new_int (pattern[i]));

  LATHE_EACH_VALUE (entry, parsed != NULL ? lathe_value_get (set, "shapes") : NULL)
    if (lathe_auto_set_get_shape (lathe_auto_set_get_tiling (set), entry)
        == lathe_auto_set_find_nearest (parsed, shape))
      lathe_value_append (lathe_value_edit (&rule, "tiles"), lathe_value_ref (entry));

  lathe_value_set_int (&rule, "outside", LATHE_OUTSIDE);
  add_rule (self, rule, own);
}

/* A shape's rule asks only for the neighbours that join, so the fuller shapes go first. */
static void
add_shapes (Speller *self, const LatheValue *set, int own)
{
  guint8 shapes[LATHE_MAX_SHAPES];

  for (int i = lathe_tiling_list_shapes (lathe_auto_set_get_tiling (set), shapes); i-- > 0;)
    add_shape (self, set, shapes[i], own);
}

static int
get_own (const Speller *self, const LatheTerrain *terrain)
{
  return terrain->symbol == self->schema->blank ? 0 : terrain->symbol;
}

static gboolean
finish (Speller *self, LatheValue **layer)
{
  const LatheTileset *tileset = lathe_art_get_tileset (self->level->export->art, self->tileset);
  g_autoptr (LatheValue) rules = self->rules;
  int side = self->level->grid.tile_width;

  if (self->is_lost || rules == NULL || tileset == NULL || tileset->image == NULL
      || tileset->tile_width != side || tileset->tile_height != side)
    return FALSE;

  lathe_value_set (layer, "rules", g_steal_pointer (&rules));
  lathe_value_set_int (layer, "tileset", self->level->export->first_gids[self->tileset]);
  return TRUE;
}

static gboolean
asks_for_its_like (const LatheValue *rule)
{
  LATHE_EACH_VALUE (entry, lathe_value_get (rule, "pattern"))
    if (ABS (lathe_value_as_real (entry, 0)) == LATHE_MATCH_SAME)
      return TRUE;

  return FALSE;
}

/* Otherwise its rules take some terrain for an empty cell, which the Terrain layer does not. */
static gboolean
follows_all_terrain (const LatheLayerView *view)
{
  const LatheSchema *schema = lathe_level_get_rules (view->level)->schema;
  gboolean is_followed[256] = { FALSE };

  LATHE_EACH_VALUE (symbol, view->follows)
    is_followed[(guchar) *lathe_value_as_text (symbol, "")] = TRUE;

  LATHE_EACH (terrain, schema->terrains)
    if (terrain->symbol != schema->blank && !is_followed[(guchar) terrain->symbol])
      return FALSE;

  return TRUE;
}

gboolean
lathe_export_layer_rules (LatheLevelExport *self, const LatheLayerView *view, LatheValue **layer)
{
  const LatheValue *set =
    lathe_project_find_art (self->export->project, LATHE_ART_AUTO_SETS, view->auto_set);
  Speller speller;

  if (set == NULL || self->mapped || lathe_value_get (view->layer->fields, "grid") != NULL
      || (view->follows != NULL ? !follows_all_terrain (view) : view->layer->planes->len > 0))
    return FALSE;

  speller = start (self, view->follows);
  LATHE_EACH_VALUE (rule, lathe_value_get (set, "rules"))
    {
      if (!asks_for_its_like (rule))
        add_rule (&speller, rule, ANY_TERRAIN);
      else
        LATHE_EACH (terrain, speller.schema->terrains)
          add_rule (&speller, rule, get_own (&speller, terrain));
    }

  LATHE_EACH (terrain, speller.schema->terrains)
    add_shapes (&speller, set, get_own (&speller, terrain));

  return finish (&speller, layer);
}

gboolean
lathe_export_skin_rules (LatheLevelExport *self, const LatheTile skins[256], LatheValue **layer)
{
  Speller speller;

  if (self->mapped)
    return FALSE;

  speller = start (self, NULL);
  LATHE_EACH (terrain, speller.schema->terrains)
    {
      LatheTile skin = skins[(guchar) terrain->symbol];
      const LatheValue *set = LATHE_TILE_TILESET (skin) == 0 ? lathe_project_find_art (
                                self->export->project, LATHE_ART_AUTO_SETS, LATHE_TILE_SLOT (skin))
                                                             : NULL;
      g_autoptr (LatheValue) plain = NULL;
      LatheValue *entry = NULL;

      LATHE_EACH_VALUE (rule, lathe_value_get (set, "rules"))
        add_rule (&speller, rule, get_own (&speller, terrain));

      if (set != NULL)
        add_shapes (&speller, set, get_own (&speller, terrain));
      if (LATHE_TILE_TILESET (skin) == 0)
        continue;

      lathe_value_set (&entry, "tile", lathe_tile_to_value (skin));
      lathe_value_append (lathe_value_edit (&plain, "tiles"), entry);
      lathe_value_append (lathe_value_edit (&plain, "pattern"), lathe_value_new_int (0));
      add_rule (&speller, plain, get_own (&speller, terrain));
    }

  return finish (&speller, layer);
}
