/* Flattening and compiling a level with its rooms. */

#include "document/lathe-world.h"

#include "core/flat/lathe-cbor.h"
#include "document/lathe-custom-types.h"

struct _LatheWorld
{
  LatheProject *project;
  GArray *positions;
  GPtrArray *rooms;
  LatheFlatWorld *flat;
  LatheGame *game;
  LatheProblems problems;
  guint n_scenery;
};

G_DEFINE_BOXED_TYPE (LatheWorld, lathe_world, lathe_world_ref, lathe_world_unref)

static void
copy_rows (const LatheCells *cells, gpointer flat)
{
  gsize width = (gsize) lathe_cells_get_width (cells);

  for (int y = 0; y < lathe_cells_get_height (cells); y++)
    memcpy ((char *) flat + (gsize) y * width, lathe_cells_get_row (cells, y), width);
}

void
lathe_level_flatten (const LatheLevel *level, const LatheProject *project, LatheFlatLevel *flat)
{
  const LatheValue *objects = lathe_level_get_objects (level);
  const LatheCells *heights = lathe_level_get_height_cells (level);

  lathe_flat_level_init (flat, lathe_level_get_id (level), lathe_level_get_width (level),
                         lathe_level_get_height (level), ' ');
  copy_rows (lathe_level_get_terrain_cells (level), flat->terrain);
  if (!lathe_cells_is_blank (heights))
    {
      flat->heights = LATHE_NEW (uint8_t, (gsize) flat->width * (gsize) flat->height);
      copy_rows (heights, flat->heights);
    }
  for (gsize i = 0; i < lathe_value_count (objects); i++)
    lathe_value_append (&flat->objects,
                        lathe_project_resolve_object (project, lathe_value_at (objects, i)));
  flat->settings = lathe_value_ref (lathe_level_get_field (level, "settings"));
}

/* What is left with an "x-" type after flattening is scenery, if it is declared as such. */
static void
check_custom_objects (LatheWorld *self, int room)
{
  const LatheValue *objects = self->flat->rooms[room].objects;

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheValue *object = lathe_value_at (objects, i);
      const char *type = lathe_object_get_type_id (object);

      if (!lathe_object_type_is_custom (type))
        continue;
      if (lathe_project_find_custom_type (self->project, type) == NULL)
        lathe_problems_add (&self->problems,
                            LATHE_AT_OBJECT (room, i, lathe_object_get_cell (object)),
                            N_ ("The project declares no object type “%s”"), type);
      else
        self->n_scenery++;
    }
}

/* The faults that the runtime cannot see. */
static void
check_room (LatheWorld *self, int room)
{
  const LatheLevel *level = lathe_world_get_room (self, (guint) room);
  const char *id = lathe_level_get_id (level);
  const char *damage = lathe_level_get_damage (level, NULL);

  if (damage != NULL)
    lathe_problems_add_text (&self->problems, LATHE_IN_ROOM (room), damage);
  else if (lathe_level_get_rules (level) == NULL)
    lathe_problems_add (&self->problems, LATHE_IN_ROOM (room), N_ ("There is no rule set “%s”"),
                        lathe_level_get_rules_id (level));
  else
    check_custom_objects (self, room);

  if (lathe_project_is_id_repeated (self->project, id))
    lathe_problems_add (&self->problems, LATHE_IN_ROOM (room),
                        N_ ("Another level has the id “%s” too"), id);
}

/* A world holds only its own game's tables, so that editing another's changes nothing in it. */
static LatheValue *
select_tables (const LatheProject *project, const LatheSchema *schema)
{
  const LatheValue *all = lathe_project_get_field (project, "tables");
  LatheValue *tables = NULL;

  LATHE_EACH (table, schema->tables)
    lathe_value_set (&tables, table->id, lathe_value_ref (lathe_value_get (all, table->id)));
  return tables;
}

LatheWorld *
lathe_world_new (const LatheProject *project, guint index)
{
  const LatheRuleSet *rules;
  LatheWorld *self;

  g_return_val_if_fail (index < lathe_project_count_levels (project), NULL);

  self = g_atomic_rc_box_new0 (LatheWorld);
  self->project = lathe_project_ref (project);
  self->positions = lathe_project_list_rooms (project, index);
  self->rooms = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_level_unref);
  for (guint room = 0; room < self->positions->len; room++)
    g_ptr_array_add (self->rooms, lathe_level_peek (lathe_project_get_level (
                                    project, lathe_world_get_room_position (self, room))));

  rules = lathe_level_get_rules (lathe_world_get_room (self, 0));
  self->flat = lathe_flat_world_new (lathe_level_get_rules_id (lathe_world_get_room (self, 0)),
                                     self->rooms->len);
  for (guint room = 0; room < self->rooms->len; room++)
    {
      lathe_level_flatten (lathe_world_get_room (self, room), project, &self->flat->rooms[room]);
      check_room (self, (int) room);
    }

  if (rules != NULL)
    self->flat->tables = select_tables (project, rules->schema);
  if (self->problems.count == 0)
    self->game = lathe_game_new (rules, self->flat, &self->problems);
  return self;
}

LatheWorld *
lathe_world_new_with (const LatheProject *project, guint index, const LatheLevel *level)
{
  g_autoptr (LatheProject) changed = lathe_project_copy (project);

  lathe_project_replace_level (changed, index, level);
  return lathe_world_new (changed, index);
}

LatheWorld *
lathe_world_new_alone (const LatheLevel *level)
{
  g_autoptr (LatheProject) project = lathe_project_new ();

  lathe_project_append_level (project, level);
  return lathe_world_new (project, 0);
}

LatheWorld *
lathe_world_ref (const LatheWorld *self)
{
  return g_atomic_rc_box_acquire ((LatheWorld *) self);
}

static void
clear_world (gpointer data)
{
  LatheWorld *self = data;

  lathe_problems_clear (&self->problems);
  lathe_game_free (self->game);
  lathe_flat_world_free (self->flat);
  g_ptr_array_unref (self->rooms);
  g_array_unref (self->positions);
  lathe_project_unref (self->project);
}

void
lathe_world_unref (LatheWorld *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, clear_world);
}

const LatheProject *
lathe_world_get_project (const LatheWorld *self)
{
  return self->project;
}

const LatheFlatWorld *
lathe_world_get_flat (const LatheWorld *self)
{
  return self->flat;
}

const LatheGame *
lathe_world_get_game (const LatheWorld *self)
{
  return self->game;
}

guint
lathe_world_count_rooms (const LatheWorld *self)
{
  return self->rooms->len;
}

const LatheLevel *
lathe_world_get_room (const LatheWorld *self, guint room)
{
  g_return_val_if_fail (room < self->rooms->len, NULL);

  return g_ptr_array_index (self->rooms, room);
}

guint
lathe_world_get_room_position (const LatheWorld *self, guint room)
{
  g_return_val_if_fail (room < self->positions->len, 0);

  return g_array_index (self->positions, guint, room);
}

int
lathe_world_find_room (const LatheWorld *self, guint position)
{
  for (guint room = 0; room < self->positions->len; room++)
    if (lathe_world_get_room_position (self, room) == position)
      return (int) room;
  return -1;
}

static gboolean
has_unique_object (const LatheFlatLevel *room, const LatheSchema *schema)
{
  for (gsize i = 0; i < lathe_value_count (room->objects); i++)
    {
      const char *id = lathe_object_get_type_id (lathe_value_at (room->objects, i));
      const LatheObjectType *type = lathe_schema_find_object_type (schema, id);

      if (type != NULL && type->unique)
        return TRUE;
    }
  return FALSE;
}

guint
lathe_world_get_start_room (const LatheWorld *self)
{
  const LatheRuleSet *rules = lathe_level_get_rules (lathe_world_get_room (self, 0));

  if (self->game != NULL)
    return (guint) self->game->start_room;
  for (guint room = 0; rules != NULL && room < self->rooms->len; room++)
    if (has_unique_object (&self->flat->rooms[room], rules->schema))
      return room;
  return 0;
}

const LatheProblems *
lathe_world_get_problems (const LatheWorld *self)
{
  return &self->problems;
}

char *
lathe_world_describe_problem (const LatheWorld *self, const LatheProblem *problem)
{
  g_autofree char *message = lathe_problem_translate (problem);
  LathePlace place = problem->place;
  gboolean in_room = place.room >= 0 && self->rooms->len > 1;
  gboolean at_cell = !lathe_cell_equal (place.cell, LATHE_NO_CELL);
  const char *room = in_room ? self->flat->rooms[place.room].id : NULL;

  if (place.table != NULL)
    {
      const LatheValue *row =
        lathe_value_at (lathe_value_get (self->flat->tables, place.table), (size_t) place.object);

      return g_strdup_printf (_ ("%s (in the row “%s” of the table “%s”)"), message,
                              lathe_value_get_text (row, "id", ""), place.table);
    }
  if (in_room && at_cell)
    return g_strdup_printf (_ ("%s (at %d, %d in “%s”)"), message, place.cell.x, place.cell.y,
                            room);
  if (in_room)
    return g_strdup_printf (_ ("%s (in “%s”)"), message, room);
  if (at_cell)
    return g_strdup_printf (_ ("%s (at %d, %d)"), message, place.cell.x, place.cell.y);
  return g_steal_pointer (&message);
}

guint
lathe_world_count_scenery (const LatheWorld *self)
{
  return self->n_scenery;
}

char *
lathe_world_dup_digest (const LatheWorld *self)
{
  g_autoptr (LatheValue) value = lathe_flat_world_to_value (self->flat);
  LatheBuffer bytes = { 0 };
  char *digest;

  /* A repeated id, say, makes a world invalid without showing in its rooms. */
  lathe_value_set_int (&value, "problems", (gint64) self->problems.count);
  lathe_cbor_write (&bytes, value);
  digest =
    g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) bytes.data, bytes.length);
  free (bytes.data);
  return digest;
}
