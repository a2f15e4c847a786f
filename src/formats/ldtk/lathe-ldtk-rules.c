/* Turns the rules of LDtk's auto-layers into auto-tile sets. */

#include "document/editing/lathe-region.h"
#include "formats/ldtk/lathe-ldtk.h"

#define READ_KEYS                                                                                  \
  "uid size active pattern flipX flipY chance breakOnMatch alpha tileXOffset tileYOffset tileIds tileRectsIds outOfBoundsValue xModulo yModulo xOffset yOffset invalidated"

const char *const lathe_ldtk_rule_keys[][2] = {
  { "flip_x", "flipX" },      { "flip_y", "flipY" },  { "chance", "chance" },
  { "stop", "breakOnMatch" }, { "opacity", "alpha" }, { NULL },
};

typedef struct
{
  const LatheValue *layer; /* its definition */
  guint number;            /* of the tileset */
  int columns;
} Sheet;

static LatheValue *
read_pair (const LatheValue *rule, const char *x, const char *y, int usual)
{
  return lathe_cell_to_value (
    LATHE_CELL (lathe_map_get_int (rule, x, usual), lathe_map_get_int (rule, y, usual)));
}

static LatheCell
find_place (const Sheet *sheet, const LatheValue *id)
{
  int place = (int) CLAMP (lathe_value_as_int (id, 0), 0, LATHE_MAX_SLOT);

  return LATHE_CELL (place % sheet->columns, place / sheet->columns);
}

static LatheValue *
new_piece (const Sheet *sheet, LatheCell place)
{
  LatheValue *piece = NULL;

  lathe_value_set (&piece, "tile",
                   lathe_tile_to_value (
                     LATHE_TILE (sheet->number, LATHE_SLOT (place.x, place.y) & LATHE_MAX_SLOT)));
  return piece;
}

/* Its tiles lie as they do on the sheet, with the rule's pivot on the cell. */
static LatheValue *
read_stamp (const Sheet *sheet, const LatheValue *rule, const LatheValue *ids)
{
  int grid = CLAMP (lathe_map_get_int (sheet->layer, "gridSize", 16), 1, LATHE_MAX_SIDE);
  LatheRect box = { 0 };
  LatheValue *stamp = NULL;
  LathePoint origin;

  LATHE_EACH_VALUE (id, ids)
    box =
      lathe_rect_union (box, lathe_rect_between (find_place (sheet, id), find_place (sheet, id)));

  origin.x = box.x + CLAMP (lathe_value_get_real (rule, "pivotX", 0), 0, 1) * (box.width - 1)
             - CLAMP (lathe_value_get_real (sheet->layer, "tilePivotX", 0), 0, 1);
  origin.y = box.y + CLAMP (lathe_value_get_real (rule, "pivotY", 0), 0, 1) * (box.height - 1)
             - CLAMP (lathe_value_get_real (sheet->layer, "tilePivotY", 0), 0, 1);
  LATHE_EACH_VALUE (id, ids)
    {
      LatheCell place = find_place (sheet, id);
      LatheValue *piece = new_piece (sheet, place);

      lathe_value_set_int (&piece, "offset_x", (int) ((place.x - origin.x) * grid));
      lathe_value_set_int (&piece, "offset_y", (int) ((place.y - origin.y) * grid));
      if (stamp == NULL)
        stamp = piece;
      else
        lathe_value_append (lathe_value_edit (&stamp, "with"), piece);
    }

  return stamp;
}

static void
read_tiles (const Sheet *sheet, const LatheValue *rule, LatheValue **result)
{
  gboolean stamps = g_str_equal (lathe_value_get_text (rule, "tileMode", ""), "Stamp");
  const LatheValue *older = lathe_value_get (rule, "tileIds");

  if (lathe_value_get (rule, "tileRectsIds") != NULL)
    older = NULL;

  LATHE_EACH_VALUE (ids, lathe_value_get (rule, "tileRectsIds"))
    if (lathe_value_count (ids) > 0)
      lathe_value_append (lathe_value_edit (result, "tiles"),
                          stamps || lathe_value_count (ids) > 1
                            ? read_stamp (sheet, rule, ids)
                            : new_piece (sheet, find_place (sheet, lathe_value_at (ids, 0))));

  if (stamps && lathe_value_count (older) > 0)
    lathe_value_append (lathe_value_edit (result, "tiles"), read_stamp (sheet, rule, older));

  LATHE_EACH_VALUE (id, stamps ? NULL : older)
    lathe_value_append (lathe_value_edit (result, "tiles"),
                        new_piece (sheet, find_place (sheet, id)));
}

static void
read_shift (const LatheValue *rule, char axis, LatheValue **result)
{
  char upper = g_ascii_toupper (axis);
  g_autofree char *fixed = g_strdup_printf ("tile%cOffset", upper);
  g_autofree char *least = g_strdup_printf ("tileRandom%cMin", upper);
  g_autofree char *most = g_strdup_printf ("tileRandom%cMax", upper);
  int low = lathe_map_get_int (rule, least, 0);
  int high = lathe_map_get_int (rule, most, 0);

  lathe_value_set_int (result, axis == 'x' ? "offset_x" : "offset_y",
                       lathe_map_get_int (rule, fixed, 0) + low);
  if (high > low)
    lathe_value_set_int (result, axis == 'x' ? "scatter_x" : "scatter_y", high - low);
}

static LatheValue *
read_rule (const Sheet *sheet, const LatheValue *rule, gboolean group_is_on)
{
  const char *checker = lathe_value_get_text (rule, "checker", "None");
  LatheValue *result = NULL;

  lathe_map_copy_member (&result, "salt", rule, "uid");
  lathe_map_copy_member (&result, "pattern", rule, "pattern");
  for (gsize i = 0; lathe_ldtk_rule_keys[i][0] != NULL; i++)
    lathe_map_copy_member (&result, lathe_ldtk_rule_keys[i][0], rule, lathe_ldtk_rule_keys[i][1]);

  read_shift (rule, 'x', &result);
  read_shift (rule, 'y', &result);
  lathe_value_set_bool (&result, "each_flip", TRUE);
  lathe_value_set_int (&result, "outside",
                       lathe_map_get_int (rule, "outOfBoundsValue", LATHE_OUTSIDE));
  lathe_value_set (&result, "period", read_pair (rule, "xModulo", "yModulo", 1));
  lathe_value_set (&result, "phase", read_pair (rule, "xOffset", "yOffset", 0));
  if (!g_str_equal (checker, "None"))
    lathe_value_set_text (&result, "stagger", g_str_equal (checker, "Vertical") ? "y" : "x");
  if (lathe_value_get_bool (rule, "perlinActive", FALSE))
    lathe_value_set_real (&result, "noise", lathe_value_get_real (rule, "perlinScale", 0.2));

  lathe_value_set_bool (&result, "off",
                        !group_is_on || !lathe_value_get_bool (rule, "active", TRUE));
  read_tiles (sheet, rule, &result);
  lathe_value_set (&result, LATHE_KEPT, lathe_map_without (rule, READ_KEYS));
  return result;
}

static gboolean
holds (const LatheValue *list, const LatheValue *wanted)
{
  LATHE_EACH_VALUE (item, list)
    if (lathe_value_equal (item, wanted))
      return TRUE;

  return lathe_value_equal (list, wanted);
}

/* A level turns a group on by hand, or by the biomes in one of its fields. */
static gboolean
is_group_on (const LatheLdtkReader *self,
             const LatheValue *definition,
             const LatheValue *instance,
             const LatheValue *group)
{
  const LatheValue *required = lathe_value_get (group, "requiredBiomeValues");
  gint64 field = lathe_value_get_int (definition, "biomeFieldUid", -1);
  const LatheValue *biomes = NULL;
  size_t met = 0;

  if (lathe_value_get_bool (group, "isOptional", FALSE)
        ? !holds (lathe_value_get (instance, "optionalRules"), lathe_value_get (group, "uid"))
        : !lathe_value_get_bool (group, "active", TRUE))
    return FALSE;

  if (field < 0 || lathe_value_count (required) == 0)
    return TRUE;

  LATHE_EACH_VALUE (one, lathe_value_get (self->level, "fieldInstances"))
    if (lathe_value_get_int (one, "defUid", -2) == field)
      biomes = lathe_value_get (one, "__value");

  LATHE_EACH_VALUE (biome, required)
    met += holds (biomes, biome);

  return lathe_value_get_int (group, "biomeRequirementMode", 0) == 0
           ? met > 0
           : met == lathe_value_count (required);
}

static void
read_value_groups (const LatheLdtkReader *self, const LatheValue *definition, LatheValue **set)
{
  const LatheValue *source =
    lathe_ldtk_find (lathe_value_get (self->defs, "layers"),
                     lathe_value_get_int (definition, "autoSourceLayerDefUid", -1));

  LATHE_EACH_VALUE (value, lathe_value_get (source != NULL ? source : definition, "intGridValues"))
    if (value_index < LATHE_FIRST_GROUP)
      {
        g_autofree char *digits = g_strdup_printf ("%d", lathe_map_get_int (value, "value", 0));

        lathe_value_set_int (lathe_value_edit (set, "groups"), digits,
                             (lathe_map_get_int (value, "groupUid", 0) + 1L) * LATHE_FIRST_GROUP);
      }
}

/* SWITCHES has a digit for each group. */
static LatheValue *
read_set (const LatheLdtkReader *self, const Sheet *sheet, const char *switches)
{
  g_autoptr (LatheAutoSet) parsed = NULL;
  LatheValue *set = NULL;

  lathe_value_set_text (&set, "name", lathe_value_get_text (sheet->layer, "identifier", ""));
  lathe_value_set_text (&set, "kind", lathe_tiling_get_id (LATHE_TILING_RULES));
  read_value_groups (self, sheet->layer, &set);
  LATHE_EACH_VALUE (group, lathe_value_get (sheet->layer, "autoRuleGroups"))
    LATHE_EACH_VALUE (rule, lathe_value_get (group, "rules"))
      lathe_value_append (lathe_value_edit (&set, "rules"),
                          read_rule (sheet, rule, switches[group_index] == '1'));

  parsed = lathe_auto_set_new (set);
  lathe_value_set_int (lathe_value_edit (&set, LATHE_KEPT), "digest",
                       lathe_auto_set_get_digest (parsed));
  lathe_value_set_text (lathe_value_edit (&set, LATHE_KEPT), "switches", switches);
  return set;
}

/* An export of ours has brought the set already, and LDtk's version takes its place. */
static guint
store_set (LatheProject *project, LatheValue *set, const char *key, GError **error)
{
  lathe_value_set_text (lathe_value_edit (&set, LATHE_KEPT), "ldtk", key);
  LATHE_EACH_VALUE (known, lathe_project_list_art (project, LATHE_ART_AUTO_SETS))
    if (g_strcmp0 (lathe_value_get_text (lathe_value_get (known, LATHE_KEPT), "ldtk", NULL), key)
        == 0)
      {
        guint number = lathe_map_get_int (known, "number", 0);
        LatheValue **slot = lathe_project_edit_art (project, LATHE_ART_AUTO_SETS, number);

        if (slot == NULL)
          break;

        lathe_value_set_int (&set, "number", number);
        lathe_value_unref (*slot);
        *slot = set;
        return number;
      }

  return lathe_project_add_art (project, LATHE_ART_AUTO_SETS, set, error);
}

gboolean
lathe_ldtk_find_auto_set (LatheLdtkReader *self,
                          const LatheValue *definition,
                          const LatheValue *instance,
                          guint *number,
                          GError **error)
{
  const LatheValue *groups = lathe_value_get (definition, "autoRuleGroups");
  gint64 uid = lathe_value_get_int (
    instance, "overrideTilesetUid",
    lathe_value_get_int (definition, "tilesetDefUid",
                         lathe_value_get_int (definition, "autoTilesetDefUid", -1)));
  const LatheValue *tileset = lathe_ldtk_find (lathe_value_get (self->defs, "tilesets"), uid);
  Sheet sheet = { definition, lathe_ldtk_find_tileset (self, uid),
                  MAX (1, lathe_map_get_int (tileset, "__cWid", 1)) };
  g_autoptr (GString) switches = g_string_new (NULL);
  g_autofree char *key = NULL;

  *number = 0;
  if (sheet.number == 0 || lathe_value_count (groups) == 0)
    return TRUE;

  if (!lathe_allowance_spend (&self->import->allowance, LATHE_COST_VALUES,
                              lathe_value_count (groups), error))
    return FALSE;

  LATHE_EACH_VALUE (group, groups)
    g_string_append_c (switches, is_group_on (self, definition, instance, group) ? '1' : '0');

  key = g_strdup_printf ("%s %u %s", lathe_value_get_text (definition, "identifier", ""),
                         sheet.number, switches->str);
  *number = lathe_value_get_int (self->auto_sets, key, 0);
  if (*number != 0)
    return TRUE;

  if (!lathe_allowance_spend_tree (&self->import->allowance, groups, error)
      || !lathe_allowance_spend (&self->import->allowance, LATHE_COST_VALUES, LATHE_FIRST_GROUP,
                                 error))
    return FALSE;

  *number = store_set (self->import->project, read_set (self, &sheet, switches->str), key, error);
  lathe_value_set_int (&self->auto_sets, key, *number);
  return *number != 0;
}
