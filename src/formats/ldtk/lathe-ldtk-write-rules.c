/* Writes pattern rules as those of an LDtk auto-layer. */

#include <math.h>

#include "formats/ldtk/lathe-ldtk.h"

/* LDtk chooses evenly, so a heavier tile is listed more often, up to this many times. */
#define MAX_REPEATS 8

typedef struct
{
  LatheLdtkWriter *writer;
  const char *name;
  const LatheValue *sheet; /* the definition of the layer's tileset */
} Layer;

static void
append_id (const Layer *layer, LatheValue **ids, const LatheValue *entry)
{
  LatheTile tile = lathe_tile_from_value (lathe_value_get (entry, "tile"));
  g_autofree char *tag = g_strdup_printf (LATHE_LDTK_NUMBER_TAG "%u", LATHE_TILE_TILESET (tile));

  if (lathe_ldtk_has_tag (layer->sheet, tag) && (tile & LATHE_TILE_FLIPS) == 0)
    lathe_value_append (ids, lathe_value_new_int ((gint64) LATHE_TILE_ROW (tile)
                                                    * lathe_map_get_int (layer->sheet, "__cWid", 1)
                                                  + LATHE_TILE_COLUMN (tile)));
  else
    lathe_transfer_warn (
      layer->writer->export->transfer,
      _ ("LDtk’s rules place unflipped tiles of one tileset, so some tiles of “%s” were left out."),
      layer->name);
}

static LatheValue *
list_choices (const Layer *layer, const LatheValue *entries)
{
  LatheValue *choices = lathe_value_new_array ();
  double least = G_MAXDOUBLE;

  LATHE_EACH_VALUE (entry, entries)
    if (lathe_value_get_real (entry, "weight", 1) > 0)
      least = MIN (least, lathe_value_get_real (entry, "weight", 1));

  LATHE_EACH_VALUE (entry, entries)
    {
      double repeats = round (lathe_value_get_real (entry, "weight", 1) / least);
      g_autoptr (LatheValue) ids = NULL;

      append_id (layer, &ids, entry);
      LATHE_EACH_VALUE (piece, lathe_value_get (entry, "with"))
        append_id (layer, &ids, piece);

      for (int i = 0; ids != NULL && i < MIN (repeats, MAX_REPEATS); i++)
        lathe_value_append (&choices, lathe_value_ref (ids));
    }

  return choices;
}

static void
write_pair (LatheValue **result, const char *x, const char *y, const LatheValue *pair, int usual)
{
  LatheCell cell;

  if (!lathe_cell_from_value (pair, &cell))
    cell = LATHE_CELL (usual, usual);

  lathe_value_set_int (result, x, MAX (cell.x, usual));
  lathe_value_set_int (result, y, MAX (cell.y, usual));
}

/* FALSE if LDtk has nothing like it. */
static gboolean
write_pattern (const LatheValue *rule, LatheValue **result)
{
  const LatheValue *pattern = lathe_value_get (rule, "pattern");
  size_t side = lround (sqrt ((double) lathe_value_count (pattern)));
  gint64 middle = lathe_value_as_int (lathe_value_at (pattern, side * side / 2), 0);

  lathe_value_set_int (result, "size", (gint64) side);
  LATHE_EACH_VALUE (entry, pattern)
    {
      gint64 test = lathe_value_as_int (entry, 0);

      if (test == LATHE_MATCH_SAME || test == -LATHE_MATCH_SAME)
        {
          if (middle <= 0 || middle >= LATHE_FIRST_GROUP)
            return FALSE;

          test = test > 0 ? middle : -middle;
        }

      lathe_value_append (lathe_value_edit (result, "pattern"), lathe_value_new_int (test));
    }

  return side % 2 == 1 && side * side == lathe_value_count (pattern);
}

static LatheValue *
write_rule (const Layer *layer, const LatheValue *rule)
{
  g_autoptr (LatheValue) result = lathe_ldtk_new (LATHE_LDTK_RULE);
  int outside = lathe_map_get_int (rule, "outside", 0);

  lathe_map_overlay (&result, lathe_value_get (rule, LATHE_KEPT));
  lathe_value_set (&result, "pattern", NULL);
  if (!write_pattern (rule, &result))
    {
      lathe_transfer_warn (layer->writer->export->transfer,
                           _ ("LDtk cannot run some rules of “%s”, so they were left out."),
                           layer->name);
      return NULL;
    }

  for (gsize i = 0; lathe_ldtk_rule_keys[i][0] != NULL; i++)
    lathe_map_copy_member (&result, lathe_ldtk_rule_keys[i][1], rule, lathe_ldtk_rule_keys[i][0]);

  lathe_value_set_int (&result, "tileXOffset",
                       lathe_map_get_int (rule, "offset_x", 0)
                         - lathe_map_get_int (result, "tileRandomXMin", 0));
  lathe_value_set_int (&result, "tileYOffset",
                       lathe_map_get_int (rule, "offset_y", 0)
                         - lathe_map_get_int (result, "tileRandomYMin", 0));
  write_pair (&result, "xModulo", "yModulo", lathe_value_get (rule, "period"), 1);
  write_pair (&result, "xOffset", "yOffset", lathe_value_get (rule, "phase"), 0);
  if (outside >= 0)
    lathe_value_set_int (&result, "outOfBoundsValue", outside);

  lathe_value_set (&result, "tileRectsIds", list_choices (layer, lathe_value_get (rule, "tiles")));
  lathe_value_set_bool (&result, "active", !lathe_value_get_bool (rule, "off", FALSE));
  lathe_value_set_bool (&result, "invalidated", TRUE);
  return g_steal_pointer (&result);
}

/* The rule of GROUPS with this uid, and in *PLACE its group, unless that lies before it. */
static const LatheValue *
find_original (const LatheValue *groups, gint64 uid, size_t *place)
{
  LATHE_EACH_VALUE (group, groups)
    {
      const LatheValue *rule = lathe_ldtk_find (lathe_value_get (group, "rules"), uid);

      if (rule != NULL)
        {
          *place = MAX (*place, group_index);
          return rule;
        }
    }

  return NULL;
}

void
lathe_ldtk_define_rules (LatheLdtkWriter *self, const LatheValue *layer, LatheValue **definition)
{
  g_autoptr (LatheValue) before = lathe_value_ref (lathe_value_get (*definition, "autoRuleGroups"));
  const char *switches = lathe_value_get_text (layer, "switches", "");
  Layer target = { self, lathe_value_get_text (layer, "name", ""),
                   lathe_ldtk_find (lathe_ldtk_defs_get (&self->defs, "tilesets"),
                                    lathe_value_get_int (*definition, "tilesetDefUid", -1)) };
  LatheValue *groups = NULL;
  size_t place = 0;

  LATHE_EACH_VALUE (group, before)
    lathe_value_append (&groups, lathe_value_ref (group));

  if (groups == NULL)
    {
      LatheValue *group = lathe_ldtk_new (LATHE_LDTK_RULE_GROUP);

      lathe_value_set_int (&group, "uid", self->defs.next_uid++);
      lathe_value_set_text (&group, "name", target.name);
      lathe_value_append (&groups, group);
    }

  for (size_t i = 0; i < lathe_value_count (groups); i++)
    lathe_value_set (lathe_value_edit_at (&groups, i), "rules", lathe_value_new_array ());

  LATHE_EACH_VALUE (rule, lathe_value_get (layer, "rules"))
    {
      const LatheValue *original =
        lathe_value_get (rule, LATHE_KEPT) != NULL
          ? find_original (before, lathe_value_get_int (rule, "salt", -1), &place)
          : NULL;
      LatheValue *written = write_rule (&target, rule);

      if (written == NULL)
        continue;

      lathe_value_set_int (&written, "uid",
                           original != NULL ? lathe_value_get_int (original, "uid", 0)
                                            : self->defs.next_uid++);
      /* There it is the group that is off. */
      if (original != NULL && place < strlen (switches) && switches[place] == '0')
        lathe_value_set_bool (&written, "active", lathe_value_get_bool (original, "active", TRUE));

      lathe_value_append (lathe_value_edit (lathe_value_edit_at (&groups, place), "rules"),
                          written);
    }

  lathe_value_set (definition, "autoRuleGroups", groups);
}
