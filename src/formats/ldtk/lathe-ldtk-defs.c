/* LDtk's definitions: finding them, and making those of an export. */

#include "formats/ldtk/lathe-ldtk.h"

#define NOTE_PREFIX "Puzzle Lathe: "

/* JSON with ' for its quotes. */
static const char root_model[] =
  "{'__header__': {'fileType': 'LDtk Project JSON', 'app': 'LDtk', 'appVersion': '1.5.3'}, "
  "'jsonVersion': '1.5.3', 'appBuildId': 473702, 'nextUid': 1, 'identifierStyle': 'Free', "
  "'toc': [], 'worldLayout': 'LinearHorizontal', 'worldGridWidth': 256, 'worldGridHeight': "
  "256, 'defaultLevelWidth': 256, 'defaultLevelHeight': 256, 'defaultPivotX': 0, "
  "'defaultPivotY': 0, 'bgColor': '#3D3846', 'defaultLevelBgColor': '#5E5C64', "
  "'minifyJson': false, 'externalLevels': false, 'exportTiled': false, 'simplifiedExport': "
  "false, 'imageExportMode': 'None', 'exportLevelBg': true, 'pngFilePattern': null, "
  "'backupOnSave': false, 'backupLimit': 10, 'backupRelPath': null, 'levelNamePattern': "
  "'Level_%idx', 'tutorialDesc': null, 'customCommands': [], 'flags': "
  "['UseMultilinesType'], 'defs': {'layers': [], 'entities': [], 'tilesets': [], 'enums': "
  "[], 'externalEnums': [], 'levelFields': []}} ";
static const char *const models[] = {
  [LATHE_LDTK_LAYER] =
    "{'uiColor': null, 'guideGridWid': 0, 'guideGridHei': 0, 'displayOpacity': 1, "
    "'inactiveOpacity': 1, 'hideInList': false, 'hideFieldsWhenInactive': true, "
    "'canSelectWhenInactive': true, 'renderInWorldView': true, 'pxOffsetX': 0, 'pxOffsetY': "
    "0, 'parallaxFactorX': 0, 'parallaxFactorY': 0, 'parallaxScaling': true, 'requiredTags': "
    "[], 'excludedTags': [], 'autoTilesKilledByOtherLayerUid': null, 'uiFilterTags': [], "
    "'useAsyncRender': false, 'intGridValues': [], 'intGridValuesGroups': [], "
    "'autoRuleGroups': [], 'autoSourceLayerDefUid': null, 'tilesetDefUid': null, "
    "'tilePivotX': 0, 'tilePivotY': 0, 'biomeFieldUid': null} ",
  [LATHE_LDTK_ENTITY] =
    "{'tags': [], 'exportToToc': false, 'allowOutOfBounds': true, 'resizableX': true, "
    "'resizableY': true, 'keepAspectRatio': false, 'tileOpacity': 1, 'fillOpacity': 0.08, "
    "'lineOpacity': 1, 'hollow': false, 'color': '#62A0EA', 'renderMode': 'Rectangle', "
    "'showName': false, 'tilesetId': null, 'tileRenderMode': 'Stretch', 'tileRect': null, "
    "'nineSliceBorders': [], 'maxCount': 0, 'limitScope': 'PerLevel', 'limitBehavior': "
    "'MoveLastOne', 'pivotX': 0, 'pivotY': 0, 'fieldDefs': []} ",
  [LATHE_LDTK_FIELD] =
    "{'isArray': false, 'canBeNull': true, 'editorDisplayMode': 'Hidden', "
    "'editorDisplayScale': 1, 'editorDisplayPos': 'Above', 'editorLinkStyle': "
    "'StraightArrow', 'editorAlwaysShow': false, 'editorShowInWorld': true, "
    "'editorCutLongValues': true, 'useForSmartColor': false, 'exportToToc': false, "
    "'searchable': false, 'defaultOverride': null, 'symmetricalRef': false, 'autoChainRef': "
    "true, 'allowOutOfLevelRef': true, 'allowedRefs': 'OnlySame', 'allowedRefTags': []} ",
  [LATHE_LDTK_TILESET] =
    "{'embedAtlas': null, 'tags': [], 'tagsSourceEnumUid': null, 'enumTags': [], "
    "'customData': [], 'savedSelections': [], 'cachedPixelData': null} ",
  [LATHE_LDTK_LEVEL] =
    "{'worldX': -1, 'worldY': -1, 'worldDepth': 0, '__bgColor': '#5E5C64', 'bgColor': null, "
    "'useAutoIdentifier': false, 'bgRelPath': null, 'bgPos': null, 'bgPivotX': 0, 'bgPivotY': "
    "0, '__smartColor': '#A6A5AA', '__bgPos': null, 'externalRelPath': null, '__neighbours': "
    "[]} ",
  [LATHE_LDTK_LAYER_INSTANCE] =
    "{'pxOffsetX': 0, 'pxOffsetY': 0, 'visible': true, 'optionalRules': [], 'seed': 0, "
    "'overrideTilesetUid': null} ",
  [LATHE_LDTK_RULE_GROUP] =
    "{'color': null, 'icon': null, 'active': true, 'isOptional': false, 'rules': [], "
    "'usesWizard': false, 'requiredBiomeValues': [], 'biomeRequirementMode': 0} ",
  [LATHE_LDTK_RULE] =
    "{'active': true, 'alpha': 1, 'chance': 1, 'breakOnMatch': true, 'flipX': false, 'flipY': "
    "false, 'tileXOffset': 0, 'tileYOffset': 0, 'tileRandomXMin': 0, 'tileRandomXMax': 0, "
    "'tileRandomYMin': 0, 'tileRandomYMax': 0, 'checker': 'None', 'tileMode': 'Single', "
    "'pivotX': 0, 'pivotY': 0, 'outOfBoundsValue': null, 'perlinActive': false, 'perlinSeed': "
    "0, 'perlinScale': 0.2, 'perlinOctaves': 2} ",
};

static LatheValue *
parse_model (const char *model)
{
  g_autofree char *text = g_strdelimit (g_strdup (model), "'", '"');

  return lathe_json_parse_string (text, NULL);
}

LatheValue *
lathe_ldtk_new (LatheLdtkKind kind)
{
  return parse_model (models[kind]);
}

const LatheValue *
lathe_ldtk_find (const LatheValue *list, gint64 uid)
{
  LATHE_EACH_VALUE (definition, list)
    if (lathe_value_get_int (definition, "uid", G_MININT64) == uid)
      return definition;

  return NULL;
}

gboolean
lathe_ldtk_has_tag (const LatheValue *definition, const char *tag)
{
  LATHE_EACH_VALUE (item, lathe_value_get (definition, "tags"))
    if (g_str_equal (lathe_value_as_text (item, ""), tag))
      return TRUE;

  return FALSE;
}

LatheCell
lathe_ldtk_get_pair (const LatheValue *owner, const char *key)
{
  const LatheValue *pair = lathe_value_get (owner, key);

  return LATHE_CELL ((int) CLAMP (lathe_value_as_real (lathe_value_at (pair, 0), 0), -1e7, 1e7),
                     (int) CLAMP (lathe_value_as_real (lathe_value_at (pair, 1), 0), -1e7, 1e7));
}

LatheValue *
lathe_ldtk_dup_note (const LatheValue *definition)
{
  const char *doc = lathe_value_get_text (definition, "doc", "");

  return g_str_has_prefix (doc, NOTE_PREFIX)
           ? lathe_json_parse_string (doc + strlen (NOTE_PREFIX), NULL)
           : NULL;
}

void
lathe_ldtk_claim_iid (LatheLdtkDefs *self, LatheValue **node, const char *key, const char *seed)
{
  const char *kept = lathe_value_get_text (*node, key, NULL);
  g_autofree char *text = NULL;
  g_autofree char *sum = NULL;
  g_autofree char *iid = NULL;

  if (kept != NULL && g_hash_table_add (self->names, g_strdup (kept)))
    return;

  text = g_strdup_printf ("%s/%u", seed, g_hash_table_size (self->names));
  sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);
  iid = g_strdup_printf ("%.8s-%.4s-5%.3s-8%.3s-%.12s", sum, sum + 8, sum + 12, sum + 15, sum + 18);
  lathe_value_set_text (node, key, iid);
  g_hash_table_add (self->names, g_steal_pointer (&iid));
}

void
lathe_ldtk_defs_init (LatheLdtkDefs *self, const LatheValue *kept, int grid_size)
{
  g_autoptr (LatheValue) model = parse_model (root_model);

  self->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->root = lathe_map_without (kept, "toc");
  lathe_value_set_int (&model, "defaultGridSize", grid_size);
  lathe_value_set_int (&model, "defaultEntityWidth", grid_size);
  lathe_value_set_int (&model, "defaultEntityHeight", grid_size);
  lathe_map_underlay (&self->root, model);
  lathe_map_underlay (lathe_value_edit (&self->root, "defs"), lathe_value_get (model, "defs"));
  lathe_map_copy_member (&self->root, "jsonVersion", model, "jsonVersion");
  lathe_ldtk_claim_iid (self, &self->root, "iid", "project");
  lathe_ldtk_claim_iid (self, &self->root, "dummyWorldIid", "world");
  self->next_uid = lathe_map_get_int (self->root, "nextUid", 1);
}

void
lathe_ldtk_defs_clear (LatheLdtkDefs *self)
{
  g_clear_pointer (&self->root, lathe_value_unref);
  g_clear_pointer (&self->names, g_hash_table_unref);
}

LatheValue **
lathe_ldtk_defs_edit (LatheLdtkDefs *self, const char *list)
{
  return lathe_value_edit (lathe_value_edit (&self->root, "defs"), list);
}

const LatheValue *
lathe_ldtk_defs_get (const LatheLdtkDefs *self, const char *list)
{
  return lathe_value_get (lathe_value_get (self->root, "defs"), list);
}

static gboolean
has_identifier (const LatheValue *list, const char *identifier)
{
  LATHE_EACH_VALUE (definition, list)
    if (g_ascii_strcasecmp (lathe_value_get_text (definition, "identifier", ""), identifier) == 0)
      return TRUE;

  return FALSE;
}

char *
lathe_ldtk_make_identifier (const char *name, const LatheValue *list)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autofree char *base = g_strconcat (g_ascii_isalpha (*ascii) ? "" : "_", ascii, NULL);
  char *identifier = g_strdup (g_strcanon (base, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_'));

  for (int n = 2; has_identifier (list, identifier); n++)
    {
      g_free (identifier);
      identifier = g_strdup_printf ("%s_%d", base, n);
    }

  return identifier;
}

size_t
lathe_ldtk_defs_ensure (LatheLdtkDefs *self,
                        LatheValue **list,
                        LatheLdtkKind kind,
                        const LatheValue *note,
                        size_t place,
                        gboolean *made)
{
  g_autofree char *text = lathe_json_to_string (note);
  g_autofree char *doc = g_strconcat (NOTE_PREFIX, text, NULL);
  g_autofree char *identifier = NULL;
  g_autoptr (LatheValue) model = NULL;
  LatheValue *definition = NULL;

  *made = FALSE;
  LATHE_EACH_VALUE (known, *list)
    if (g_str_equal (lathe_value_get_text (known, "doc", ""), doc))
      return known_index;

  *made = TRUE;
  identifier = lathe_ldtk_make_identifier (lathe_value_get_text (note, "name", ""), *list);
  model = lathe_ldtk_new (kind);
  lathe_value_set_text (&definition, "identifier", identifier);
  lathe_value_set_int (&definition, "uid", self->next_uid++);
  lathe_value_set_text (&definition, "doc", doc);
  lathe_map_underlay (&definition, model);
  place = MIN (place, lathe_value_count (*list));
  lathe_value_insert (list, place, definition);
  return place;
}
