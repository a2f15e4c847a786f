/* Turns the rules of LDtk's auto-layers into auto-tile sets. */

#include "formats/ldtk/lathe-ldtk.h"

/* In a pattern, multiples of this stand for groups of IntGrid values. */
#define FIRST_GROUP 1000

static LatheValue *
read_pair (const LatheValue *rule, const char *x, const char *y, int usual)
{
  return lathe_cell_to_value (
    LATHE_CELL (lathe_map_get_int (rule, x, usual), lathe_map_get_int (rule, y, usual)));
}

/* Whether our patterns can say all that decides where it applies, and what it puts there. */
static gboolean
can_run (const LatheValue *rule)
{
  LATHE_EACH_VALUE (entry, lathe_value_get (rule, "pattern"))
    {
      double value = ABS (lathe_value_as_real (entry, 0));

      if (value >= FIRST_GROUP && value != LATHE_MATCH_FILLED)
        return FALSE;
    }

  LATHE_EACH_VALUE (tiles, lathe_value_get (rule, "tileRectsIds"))
    if (lathe_value_count (tiles) > 1)
      return FALSE;

  return !lathe_value_get_bool (rule, "perlinActive", FALSE)
         && g_str_equal (lathe_value_get_text (rule, "checker", "None"), "None");
}

static LatheValue *
read_rule (const LatheValue *rule, guint number, int columns, gboolean active)
{
  const LatheValue *choices = lathe_value_get (
    rule, lathe_value_get (rule, "tileRectsIds") != NULL ? "tileRectsIds" : "tileIds");
  LatheValue *result = NULL;

  lathe_map_copy_member (&result, "pattern", rule, "pattern");
  lathe_map_copy_member (&result, "flip_x", rule, "flipX");
  lathe_map_copy_member (&result, "flip_y", rule, "flipY");
  lathe_map_copy_member (&result, "chance", rule, "chance");
  lathe_map_copy_member (&result, "stop", rule, "breakOnMatch");
  lathe_map_copy_member (&result, "offset_x", rule, "tileXOffset");
  lathe_map_copy_member (&result, "offset_y", rule, "tileYOffset");
  lathe_map_copy_member (&result, "opacity", rule, "alpha");
  lathe_value_set_int (&result, "outside",
                       lathe_map_get_int (rule, "outOfBoundsValue", LATHE_OUTSIDE));
  lathe_value_set (&result, "period", read_pair (rule, "xModulo", "yModulo", 1));
  lathe_value_set (&result, "phase", read_pair (rule, "xOffset", "yOffset", 0));
  lathe_value_set_bool (&result, "off",
                        !active || !lathe_value_get_bool (rule, "active", TRUE) || !can_run (rule));

  LATHE_EACH_VALUE (choice, choices)
    {
      guint id = lathe_value_as_int (choice, lathe_value_as_int (lathe_value_at (choice, 0), 0));
      LatheValue *tile = NULL;

      lathe_value_set (&tile, "tile",
                       lathe_tile_to_value (LATHE_TILE (
                         number, LATHE_SLOT (id % columns, id / columns) & LATHE_MAX_SLOT)));
      lathe_value_append (lathe_value_edit (&result, "tiles"), tile);
    }

  return result;
}

static gboolean
read_layer (LatheLdtkReader *self, const LatheValue *layer, GError **error)
{
  const char *name = lathe_value_get_text (layer, "identifier", "");
  gint64 uid = lathe_value_get_int (layer, "tilesetDefUid",
                                    lathe_value_get_int (layer, "autoTilesetDefUid", -1));
  int columns =
    MAX (1, lathe_map_get_int (lathe_ldtk_find (lathe_value_get (self->defs, "tilesets"), uid),
                               "__cWid", 1));
  g_autoptr (LatheValue) set = NULL;
  guint number = 0;

  LATHE_EACH_VALUE (tileset, self->tilesets)
    if (lathe_value_get_int (tileset, "ldtk", -2) == uid)
      number = lathe_import_add_tileset (self->import, tileset, NULL);

  if (number == 0 || lathe_value_count (lathe_value_get (layer, "autoRuleGroups")) == 0)
    return TRUE;

  /* An export of ours has brought the set already. */
  LATHE_EACH_VALUE (known, lathe_project_list_art (self->import->project, LATHE_ART_AUTO_SETS))
    if (g_strcmp0 (lathe_value_get_text (lathe_value_get (known, LATHE_KEPT), "ldtk", NULL), name)
        == 0)
      lathe_map_copy_member (&set, "number", known, "number");

  lathe_value_set_text (&set, "name", name);
  lathe_value_set_text (&set, "kind", lathe_tiling_get_id (LATHE_TILING_RULES));
  lathe_value_set_text (lathe_value_edit (&set, LATHE_KEPT), "ldtk", name);
  LATHE_EACH_VALUE (group, lathe_value_get (layer, "autoRuleGroups"))
    LATHE_EACH_VALUE (rule, lathe_value_get (group, "rules"))
      {
        if (!can_run (rule))
          lathe_transfer_warn (
            self->import->transfer,
            _ (
              "Rules of “%s” that use stamps, noise, checkers or groups are switched off here. Their tiles are shown, and the rules are kept for export."),
            name);

        lathe_value_append (lathe_value_edit (&set, "rules"),
                            read_rule (rule, number, columns,
                                       lathe_value_get_bool (group, "active", TRUE)
                                         && !lathe_value_get_bool (group, "isOptional", FALSE)));
      }

  number = lathe_map_get_int (set, "number", 0);
  if (number != 0)
    lathe_map_overlay (lathe_project_edit_art (self->import->project, LATHE_ART_AUTO_SETS, number),
                       set);
  else if ((number = lathe_project_add_art (self->import->project, LATHE_ART_AUTO_SETS,
                                            g_steal_pointer (&set), error))
           == 0)
    return FALSE;

  lathe_value_set_int (&self->auto_sets, name, number);
  return TRUE;
}

gboolean
lathe_ldtk_read_rules (LatheLdtkReader *self, GError **error)
{
  LATHE_EACH_VALUE (layer, lathe_value_get (self->defs, "layers"))
    if (!read_layer (self, layer, error))
      return FALSE;

  return TRUE;
}
