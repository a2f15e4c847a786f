/* What of a project goes to players, in a pack or a page. */
#include "formats/pack/lathe-pack-content.h"

#include "core/flat/lathe-cbor.h"
#include "formats/art/lathe-art-file.h"

const char *const lathe_pack_text_keys[] = { "title",        "author",     "comment", "hint",
                                             "translations", "properties", NULL };
const char *const lathe_pack_project_art_keys[] = {
  "object_types", "tilesets", "auto_sets", "skins", "next_tileset", "next_auto_set", NULL
};
static const char *const level_art_keys[] = { "art_settings", "skin", NULL };

static LatheValue *
filter_translations (const LatheValue *translations)
{
  static const char *const translated_keys[] = { "title", "comment", "hint", NULL };
  LatheValue *kept = NULL;

  for (gsize i = 0; i < lathe_value_count (translations); i++)
    {
      const char *language = lathe_value_key_at (translations, i);
      LatheValue *texts = NULL;

      if (language != NULL)
        lathe_pack_copy_keys (&texts, lathe_value_at (translations, i), translated_keys);
      if (texts != NULL)
        lathe_value_add_member (&kept, language, texts);
    }
  return kept;
}

void
lathe_pack_copy_keys (LatheValue **target, const LatheValue *source, const char *const *keys)
{
  for (guint i = 0; keys[i] != NULL; i++)
    {
      const LatheValue *value = lathe_value_get (source, keys[i]);

      if (value != NULL)
        lathe_value_set (target, keys[i],
                         g_str_equal (keys[i], "translations") ? filter_translations (value)
                                                               : lathe_value_ref (value));
    }
}

/* Whatever the project says, a solution goes out only if it wins. */
static void
add_solution (LatheValue **entry, const LatheGame *game, const LatheValue *fields)
{
  const char *stored = lathe_value_get_text (fields, "solution", NULL);
  g_auto (LatheMoves) moves = { 0 };
  g_autofree char *solution = NULL;

  if (game == NULL || stored == NULL || lathe_moves_parse (&moves, game, stored) != NULL
      || !lathe_moves_win (moves.items, moves.count, game))
    return;

  solution = lathe_moves_print (moves.items, moves.count, game);
  lathe_value_set_text (entry, "solution", solution);
  lathe_value_set_int (entry, "par", moves.count);
  lathe_value_set_bool (entry, "optimal", lathe_value_get_bool (fields, "optimal", FALSE));
}

LatheValue *
lathe_pack_describe_world (const LatheWorld *world)
{
  const LatheLevel *start = lathe_world_get_room (world, lathe_world_get_start_room (world));
  LatheValue *entry = NULL;

  lathe_value_set_text (&entry, "id", lathe_level_get_id (start));
  lathe_value_set_text (&entry, "rules", lathe_level_get_rules_id (start));
  lathe_pack_copy_keys (&entry, lathe_level_get_fields (start), lathe_pack_text_keys);
  add_solution (&entry, lathe_world_get_game (world), lathe_level_get_fields (start));
  return entry;
}

GBytes *
lathe_pack_encode (const LatheValue *value)
{
  LatheBuffer cbor = { 0 };

  lathe_cbor_write (&cbor, value);
  return g_bytes_new_take (cbor.data, cbor.length);
}

/* Among a layer's items, shapes are notes that only the editor shows. */
static LatheValue *
describe_art (const LatheLevel *level)
{
  LatheValue *layers = lathe_art_layers_to_value (level);

  for (gsize i = 0; i < lathe_value_count (layers); i++)
    {
      const LatheValue *items = lathe_value_get (lathe_value_at (layers, i), "items");
      LatheValue *shown = NULL;

      for (gsize k = 0; k < lathe_value_count (items); k++)
        if (lathe_value_get (lathe_value_at (items, k), "shape") == NULL)
          lathe_value_append (&shown, lathe_value_ref (lathe_value_at (items, k)));
      lathe_value_set (lathe_value_edit_at (&layers, i), "items", shown);
    }
  return layers;
}

GBytes *
lathe_pack_encode_world (const LatheWorld *world, gboolean extras)
{
  g_autoptr (LatheValue) flat = lathe_flat_world_to_value (lathe_world_get_flat (world));

  for (guint i = 0; extras && i < lathe_world_count_rooms (world); i++)
    {
      const LatheLevel *level = lathe_world_get_room (world, i);
      LatheValue **room = lathe_value_edit_at (lathe_value_edit (&flat, "rooms"), i);

      lathe_pack_copy_keys (room, lathe_level_get_fields (level), lathe_pack_text_keys);
      lathe_pack_copy_keys (room, lathe_level_get_fields (level), level_art_keys);
      lathe_value_set (room, "art", describe_art (level));
    }
  return lathe_pack_encode (flat);
}

gboolean
lathe_pack_foreach_world (LatheTransfer *transfer,
                          const LatheProject *project,
                          LathePackWorldFunc func,
                          gpointer data,
                          GError **error)
{
  guint n_levels = lathe_project_count_levels (project);
  g_autofree gboolean *is_done = g_new0 (gboolean, n_levels);

  for (guint i = 0; i < n_levels; i++)
    {
      g_autoptr (LatheWorld) world = is_done[i] ? NULL : lathe_world_new (project, i);

      if (world == NULL)
        continue;
      if (!lathe_transfer_advance (transfer, i, n_levels, error) || !func (world, data, error))
        return FALSE;
      for (guint room = 0; room < lathe_world_count_rooms (world); room++)
        is_done[lathe_world_get_room_position (world, room)] = TRUE;
    }
  return TRUE;
}
