/* Looks things up in a mapping, and guesses from their names what it leaves out. */

#include "formats/exchange/lathe-mapping.h"

#include "document/lathe-custom-types.h"

struct _LatheMapper
{
  const LatheProject *project;
  const LatheRuleSet *rules;
  const LatheValue *mapping;
  GHashTable *indexed; /* the tilesets whose tiles are in the next two */
  GHashTable *tiles;
  GHashTable *names;
};

/* Other words for things. Those that a rule set lacks are passed over. */
static const struct
{
  const char *id;
  const char *words;
} synonyms[] = {
  { "wall", "solid collision collider collides blocked obstacle brick" },
  { "blocked", "wall solid collision collider collides obstacle" },
  { "floor", "ground walkable" },
  { "slot", "floor ground" },
  { "void", "pit hole abyss chasm" },
  { "player", "hero avatar start spawn playerstart playerspawn spawnpoint startpoint" },
  { "crate", "box boulder pushable" },
  { "chaser", "enemy enemies monster" },
  { "exit", "goal finish" },
  { "plate", "button switch switches" },
  { "portal", "teleport teleporter" },
  { "trap", "spike" },
};

const LatheValue *
lathe_project_get_mapping (const LatheProject *self)
{
  return lathe_value_get (lathe_project_get_field (self, LATHE_KEPT), "mapping");
}

void
lathe_project_set_mapping (LatheProject *self, const LatheValue *mapping)
{
  if (lathe_value_count (mapping) > 0 || lathe_project_get_mapping (self) != NULL)
    lathe_value_set (lathe_value_edit (lathe_project_edit_fields (self), LATHE_KEPT), "mapping",
                     lathe_value_count (mapping) > 0 ? lathe_value_ref (mapping) : NULL);
}

gboolean
lathe_level_is_mapped (const LatheLevel *self)
{
  return lathe_value_get_bool (lathe_level_get_field (self, LATHE_KEPT), "mapped", FALSE);
}

static LatheMeaning
find_meaning (const LatheProject *project, const LatheSchema *schema, const char *id)
{
  const LatheObjectType *type = lathe_schema_find_object_type (schema, id);

  LATHE_EACH (terrain, schema->terrains)
    if (g_str_equal (terrain->id, id))
      return (LatheMeaning){ .terrain = terrain };

  if (type == NULL && lathe_object_type_is_custom (id) && project != NULL)
    return (LatheMeaning){ .type = lathe_value_get_text (
                             lathe_project_find_custom_type (project, id), "id", NULL) };

  return (LatheMeaning){ .type = type != NULL ? type->id : NULL };
}

static gboolean
means_something (LatheMeaning meaning)
{
  return meaning.terrain != NULL || meaning.type != NULL;
}

static const char *
get_entry_id (const LatheValue *entry)
{
  return lathe_value_as_text (entry, lathe_value_get_text (entry, "type", ""));
}

static gboolean
check_entry (const char *key,
             const LatheValue *entry,
             const LatheRuleSet *rules,
             gboolean terrain_only,
             GError **error)
{
  const char *id = get_entry_id (entry);
  LatheMeaning meaning = find_meaning (NULL, rules->schema, id);
  g_autoptr (GString) known = g_string_new (NULL);

  if (meaning.terrain != NULL
      || (!terrain_only && (meaning.type != NULL || g_str_equal (id, LATHE_MEANS_ART))))
    return TRUE;

  LATHE_EACH (terrain, rules->schema->terrains)
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", terrain->id);

  if (!terrain_only)
    {
      LATHE_EACH (type, rules->schema->object_types)
        g_string_append_printf (known, ", %s", type->id);
      g_string_append (known, ", " LATHE_MEANS_ART);
    }

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
               _ ("The mapping makes “%s” a “%s”, but %s has only these: %s"), key, id, rules->id,
               known->str);
  return FALSE;
}

gboolean
lathe_mapping_check (const LatheValue *mapping, const LatheRuleSet *rules, GError **error)
{
  if (mapping != NULL && lathe_value_get_kind (mapping) != LATHE_VALUE_OBJECT)
    return lathe_malformed (error, _ ("The mapping must be a JSON object"));

  LATHE_EACH_VALUE (part, mapping)
    {
      const char *key = lathe_value_key_at (mapping, part_index);

      if (lathe_map_word_in (key, "tiles layers objects")
          && lathe_value_get_kind (part) == LATHE_VALUE_OBJECT)
        {
          LATHE_EACH_VALUE (entry, part)
            if (!check_entry (lathe_value_key_at (part, entry_index), entry, rules, FALSE, error))
              return FALSE;
        }
      else if (lathe_map_word_in (key, "empty other"))
        {
          if (!check_entry (key, part, rules, TRUE, error))
            return FALSE;
        }
      else if (!g_str_equal (key, "rules"))
        return lathe_malformed (
          error,
          _ (
            "The mapping cannot use “%s”. It takes the objects “tiles”, “layers” and “objects”, and the names “rules”, “empty” and “other”"),
          key);
    }

  return TRUE;
}

LatheMapper *
lathe_mapper_new (const LatheProject *project, const LatheRuleSet *rules, const LatheValue *mapping)
{
  LatheMapper *self = g_new (LatheMapper, 1);

  *self = (LatheMapper){ project,
                         rules,
                         mapping,
                         g_hash_table_new (NULL, NULL),
                         g_hash_table_new (NULL, NULL),
                         g_hash_table_new (NULL, NULL) };
  return self;
}

void
lathe_mapper_free (LatheMapper *self)
{
  g_hash_table_unref (self->indexed);
  g_hash_table_unref (self->tiles);
  g_hash_table_unref (self->names);
  g_free (self);
}

const LatheProject *
lathe_mapper_get_project (LatheMapper *self)
{
  return self->project;
}

static LatheMeaning
guess_word (LatheMapper *self, const char *word)
{
  g_autofree char *single = g_strndup (
    word, strlen (word) - (g_str_has_suffix (word, "xes") ? 2 : g_str_has_suffix (word, "s")));
  LatheMeaning meaning = find_meaning (NULL, self->rules->schema, word);

  if (!means_something (meaning))
    meaning = find_meaning (NULL, self->rules->schema, single);

  for (gsize i = 0; i < G_N_ELEMENTS (synonyms) && !means_something (meaning); i++)
    if (lathe_map_word_in (word, synonyms[i].words)
        || lathe_map_word_in (single, synonyms[i].words))
      meaning = find_meaning (NULL, self->rules->schema, synonyms[i].id);

  return meaning;
}

/* "StoneWall_2.png" is a wall by its last word. A layer must say no more than "Walls", since
 * "Wall tops" or "Under walls" are pictures. */
static LatheMeaning
guess (LatheMapper *self, const char *name, gboolean whole_only)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  LatheMeaning meaning = find_meaning (self->project, self->rules->schema, name);
  gsize last = 0;

  if (means_something (meaning))
    return meaning;

  for (const char *at = name; *at != '\0' && *at != '.' && letters->len < 64; at++)
    {
      if (!g_ascii_isalpha (*at))
        continue;

      if (at > name
          && (!g_ascii_isalpha (at[-1]) || (g_ascii_isupper (*at) && g_ascii_islower (at[-1]))))
        last = letters->len;

      g_string_append_c (letters, g_ascii_tolower (*at));
    }

  if (lathe_map_word_in (letters->str + last, "layer tile tiles"))
    g_string_truncate (letters, last);

  meaning = guess_word (self, letters->str);
  if (means_something (meaning) || whole_only || last == 0)
    return meaning;

  /* An "EnemySpawn" is an enemy, not the player. */
  if (lathe_map_word_in (letters->str + last, "spawn start"))
    return guess_word (self, g_string_truncate (letters, last)->str);

  meaning = guess_word (self, letters->str + last);
  return meaning.terrain != NULL && (meaning.terrain->flags & LATHE_TERRAIN_ARROW)
           ? (LatheMeaning){ 0 }
           : meaning;
}

static gboolean
look_up (LatheMapper *self, const char *section, const char *key, LatheMeaning *meaning)
{
  const LatheValue *table =
    section != NULL ? lathe_value_get (self->mapping, section) : self->mapping;
  const LatheValue *entry = key != NULL ? lathe_value_get (table, key) : NULL;

  if (entry == NULL)
    return FALSE;

  *meaning = find_meaning (self->project, self->rules->schema, get_entry_id (entry));
  meaning->presets = entry;
  return TRUE;
}

LatheMeaning
lathe_mapper_judge_name (LatheMapper *self, const char *section, const char *key)
{
  LatheMeaning meaning = { 0 };

  if (look_up (self, section, key, &meaning) || key == NULL || section == NULL
      || strchr (key, ':') != NULL)
    return meaning;

  if (!g_str_equal (section, "layers"))
    return guess (self, key, FALSE);

  /* A layer called "Doors" may well hold their frames and shadows too. */
  meaning = guess (self, key, TRUE);
  meaning.type = NULL;
  return meaning;
}

static const char *
name_described_tile (LatheMapper *self, const LatheValue *tile)
{
  const LatheValue *properties = lathe_value_get (tile, "properties");

  if (*lathe_value_get_text (tile, "type", "") != '\0')
    return lathe_value_get_text (tile, "type", "");

  LATHE_EACH_VALUE (property, properties)
    {
      const char *name = lathe_value_get_text (property, "name", "");

      if (lathe_map_word_in (name, "name type class"))
        return lathe_value_get_text (property, "value", NULL);

      if (lathe_value_get_bool (property, "value", FALSE)
          && means_something (guess (self, name, FALSE)))
        return name;
    }

  return NULL;
}

/* The name of the one colour that covers a tile, or NULL. */
static const char *
name_wang_tile (const LatheValue *set, const LatheValue *tile)
{
  const LatheValue *colors = lathe_value_get (tile, "wangid");
  gint64 only = 0;
  int marked = 0;

  LATHE_EACH_VALUE (item, colors)
    {
      gint64 color = lathe_value_as_int (item, 0);

      if (color > 0 && only > 0 && color != only)
        return NULL;

      marked += color > 0;
      only = MAX (only, color);
    }

  return marked >= 4 ? lathe_value_get_text (
           lathe_value_at (lathe_value_get (set, "colors"), only - 1), "name", NULL)
                     : NULL;
}

static gpointer
key_of (const LatheValue *tileset, const LatheValue *owner, const char *member)
{
  guint columns = lathe_value_get_int (lathe_value_get (tileset, LATHE_KEPT), "columns", 0);
  guint id = lathe_value_get_int (owner, member, 0);

  return GUINT_TO_POINTER (
    LATHE_TILE (lathe_value_get_int (tileset, "number", 0),
                (columns > 0 ? LATHE_SLOT (id % columns, id / columns) : id) & LATHE_MAX_SLOT));
}

static void
name_tile (LatheMapper *self, gpointer key, const char *name)
{
  if (name != NULL && *name != '\0')
    g_hash_table_insert (self->names, key, (gpointer) name);
}

static void
index_tileset (LatheMapper *self, guint number)
{
  const LatheValue *tileset;
  const LatheValue *kept;

  if (!g_hash_table_add (self->indexed, GUINT_TO_POINTER (number)))
    return;

  tileset = lathe_project_find_art (self->project, LATHE_ART_TILESETS, number);
  kept = lathe_value_get (tileset, LATHE_KEPT);

  LATHE_EACH_VALUE (tile, lathe_value_get (tileset, "tiles"))
    name_tile (self, key_of (tileset, tile, "id"),
               lathe_value_get_text (lathe_value_get (tile, "image"), "name", NULL));

  LATHE_EACH_VALUE (set, lathe_value_get (kept, "wangsets"))
    LATHE_EACH_VALUE (tile, lathe_value_get (set, "wangtiles"))
      name_tile (self, key_of (tileset, tile, "tileid"), name_wang_tile (set, tile));

  LATHE_EACH_VALUE (tile, lathe_value_get (kept, "tiles"))
    {
      g_hash_table_insert (self->tiles, key_of (tileset, tile, "id"), (gpointer) tile);
      name_tile (self, key_of (tileset, tile, "id"), name_described_tile (self, tile));
    }
}

const LatheValue *
lathe_mapper_describe_tile (LatheMapper *self, LatheTile tile)
{
  index_tileset (self, LATHE_TILE_TILESET (tile));
  return g_hash_table_lookup (self->tiles, GUINT_TO_POINTER (tile & ~LATHE_TILE_FLIPS));
}

const char *
lathe_mapper_get_tile_name (LatheMapper *self, const LatheValue *layer, LatheTile tile)
{
  char digits[LATHE_TILE_TEXT_SIZE];

  if (LATHE_TILE_TILESET (tile) != 0)
    {
      index_tileset (self, LATHE_TILE_TILESET (tile));
      return g_hash_table_lookup (self->names, GUINT_TO_POINTER (tile & ~LATHE_TILE_FLIPS));
    }

  lathe_tile_print (tile, digits);
  return lathe_value_get_text (lathe_value_get (lathe_value_get (layer, LATHE_KEPT), "values"),
                               digits, NULL);
}

char *
lathe_mapper_dup_tile_key (LatheMapper *self, const LatheValue *layer, LatheTile tile)
{
  const LatheValue *value =
    lathe_project_find_art (self->project, LATHE_ART_TILESETS, LATHE_TILE_TILESET (tile));
  LatheTileset tileset;

  if (value == NULL)
    return g_strdup_printf ("%s:%u", lathe_value_get_text (layer, "name", ""),
                            LATHE_TILE_SLOT (tile));

  lathe_tileset_read (&tileset, value);
  return g_strdup_printf ("%s:%d", lathe_value_get_text (value, "name", ""),
                          LATHE_TILE_ROW (tile)
                              * (tileset.columns > 0 ? tileset.columns : LATHE_MAX_SHEET_SIDE)
                            + LATHE_TILE_COLUMN (tile));
}

LatheMeaning
lathe_mapper_judge_tile (LatheMapper *self, const LatheValue *layer, LatheTile tile)
{
  const char *name = lathe_mapper_get_tile_name (self, layer, tile);
  const char *layer_name = lathe_value_get_text (layer, "name", NULL);
  g_autofree char *key = lathe_value_get (self->mapping, "tiles") != NULL
                           ? lathe_mapper_dup_tile_key (self, layer, tile)
                           : NULL;
  LatheMeaning meaning = { 0 };

  if (look_up (self, "tiles", key, &meaning) || look_up (self, "tiles", name, &meaning))
    return meaning;

  if (!look_up (self, "layers", layer_name, &meaning))
    {
      meaning = lathe_mapper_judge_name (self, "tiles", name);
      if (means_something (meaning))
        return meaning;

      meaning = lathe_mapper_judge_name (self, "layers", layer_name);
    }

  meaning.by_layer = TRUE;
  return meaning;
}

const char *
lathe_mapper_get_item_name (LatheMapper *self, const LatheValue *item)
{
  const LatheValue *kept = lathe_value_get (item, LATHE_KEPT);
  LatheTile tile = lathe_tile_from_value (lathe_value_get (item, "tile"));
  const char *name = lathe_value_get_text (kept, "type", "");

  if (*name == '\0' && tile != 0 && lathe_mapper_get_tile_name (self, NULL, tile) != NULL)
    name = lathe_mapper_get_tile_name (self, NULL, tile);

  if (*name == '\0')
    name = lathe_value_get_text (kept, "name", "");

  return *name != '\0' ? name : NULL;
}

LatheMeaning
lathe_mapper_judge_item (LatheMapper *self, const LatheValue *item)
{
  const char *name = lathe_mapper_get_item_name (self, item);
  const char *own_name = lathe_value_get_text (lathe_value_get (item, LATHE_KEPT), "name", NULL);
  LatheTile tile = lathe_tile_from_value (lathe_value_get (item, "tile"));
  g_autofree char *key = tile != 0 && lathe_value_get (self->mapping, "tiles") != NULL
                           ? lathe_mapper_dup_tile_key (self, NULL, tile)
                           : NULL;
  LatheMeaning meaning = { 0 };

  /* A caption that says "Exit" is none. */
  if (lathe_value_get (item, "text") != NULL)
    return meaning;

  if (look_up (self, "objects", own_name, &meaning) || look_up (self, "objects", name, &meaning)
      || look_up (self, "tiles", key, &meaning)
      || (tile != 0 && look_up (self, "tiles", name, &meaning)))
    return meaning;

  meaning = lathe_mapper_judge_name (self, "objects", name);
  return means_something (meaning) ? meaning : lathe_mapper_judge_name (self, "objects", own_name);
}
