/* Makes a level from a position, through the rule set's `capture`. */

#include "studio/play/lathe-capture.h"

/* These would be wrong for a level that starts elsewhere. */
static const char *const fields_about_the_start[] = {
  "solution", "intended", "checks", "hint", "translations", "variants",
};

static gboolean
leads_to_a_level (const LatheSchema *schema, const LatheValue *object)
{
  const LatheObjectType *type =
    lathe_schema_find_object_type (schema, lathe_object_get_type_id (object));

  LATHE_EACH (property, type != NULL ? type->properties : NULL)
    {
      if (property->kind == LATHE_PROPERTY_LEVEL)
        return TRUE;
    }
  return FALSE;
}

/* Links are dropped: they would make the new level a second start of the same world. */
static LatheValue *
restore_objects (const LatheSchema *schema, const LatheValue *flat_objects)
{
  LatheValue *objects = lathe_value_new_array ();

  for (size_t i = 0; i < lathe_value_count (flat_objects); i++)
    {
      const LatheValue *flat = lathe_value_at (flat_objects, i);
      const char *own_type = lathe_value_get_text (flat, "x-type", NULL);
      LatheValue *object;

      if (leads_to_a_level (schema, flat))
        continue;

      object = lathe_value_ref (flat);
      if (own_type != NULL)
        {
          lathe_value_set_text (&object, "type", own_type);
          lathe_value_set (&object, "x-type", NULL);
        }
      lathe_value_append (&objects, object);
    }
  return objects;
}

static void
copy_ground (LatheLevel *level, const LatheFlatLevel *flat)
{
  for (int y = 0; y < flat->height; y++)
    {
      size_t first = lathe_flat_level_index (flat, LATHE_CELL (0, y));

      memcpy (lathe_cells_edit_row (lathe_level_edit_terrain_cells (level), y),
              flat->terrain + first, flat->width);
      if (flat->heights != NULL)
        memcpy (lathe_cells_edit_row (lathe_level_edit_height_cells (level), y),
                flat->heights + first, flat->width);
    }
}

LatheLevel *
lathe_capture_position (LatheSession *session)
{
  const LatheGame *game = lathe_session_get_game (session);
  g_autoptr (LatheFlatWorld) flat = NULL;
  g_autofree void *scratch = NULL;
  g_autofree char *title = NULL;
  const LatheLevel *original;
  LatheLevel *level;
  int room;

  if (lathe_session_get_outcome (session) != LATHE_OUTCOME_PLAYING || game->rules->capture == NULL)
    return NULL;

  lathe_session_settle (session);
  room = lathe_session_get_animation (session)->picture.room;
  original = lathe_world_get_room (lathe_session_get_world (session), room);
  flat = lathe_flat_world_copy (game->world);
  scratch = lathe_game_new_scratch (game);
  game->rules->capture (game, lathe_session_get_position (session), scratch, &flat->rooms[room]);

  level = lathe_level_copy (original);
  copy_ground (level, &flat->rooms[room]);
  lathe_value_unref (*lathe_level_edit_objects (level));
  *lathe_level_edit_objects (level) =
    restore_objects (game->rules->schema, flat->rooms[room].objects);

  /* Translators: the title of a level that was made from a position of another. */
  title = g_strdup_printf (_ ("%s, after move %u"), lathe_level_get_title (original),
                           (guint) lathe_session_get_turn (session));
  lathe_level_set_field (level, "title", lathe_value_new_text (title));
  for (guint i = 0; i < G_N_ELEMENTS (fields_about_the_start); i++)
    lathe_level_set_field (level, fields_about_the_start[i], NULL);
  return level;
}
