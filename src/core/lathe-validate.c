/* The checks that follow from a schema. */

#include "core/lathe-validate.h"

#include <stdlib.h>
#include <string.h>

static bool
consists_of (const char *text, const char *letters)
{
  return text != NULL && text[0] != '\0' && text[strspn (text, letters)] == '\0';
}

static bool
is_list_of_texts (const LatheValue *value)
{
  for (size_t i = 0; i < lathe_value_count (value); i++)
    if (lathe_value_as_text (lathe_value_at (value, i), NULL) == NULL)
      return false;
  return lathe_value_get_kind (value) == LATHE_VALUE_ARRAY;
}

static void
check_number (const LatheProperty *property,
              const LatheValue *value,
              LathePlace place,
              LatheProblems *problems)
{
  int64_t number = lathe_value_as_int (value, INT64_MIN);

  if (number < property->minimum || number > property->maximum)
    lathe_problems_add (problems, place, N_ ("“%s” must be a whole number from %d to %d"),
                        property->id, property->minimum, property->maximum);
}

static void
check_choice (const LatheProperty *property,
              const char *text,
              LathePlace place,
              LatheProblems *problems)
{
  LatheBuffer choices = { 0 };

  if (text != NULL && lathe_property_find_choice (property, text) >= 0)
    return;
  LATHE_EACH (choice, property->choices)
    {
      lathe_buffer_append_text (&choices, choices.length > 0 ? ", " : "");
      lathe_buffer_append_text (&choices, choice->id);
    }
  lathe_problems_add (problems, place, N_ ("“%s” must be one of: %s"), property->id, choices.data);
  free (choices.data);
}

static void
check_value (const LatheProperty *property,
             const LatheValue *value,
             LathePlace place,
             LatheProblems *problems)
{
  const char *text = lathe_value_as_text (value, NULL);
  const char *id = property->id;
  LatheCell cell;

  switch (property->kind)
    {
    case LATHE_PROPERTY_BOOL:
      if (lathe_value_get_kind (value) != LATHE_VALUE_BOOL)
        lathe_problems_add (problems, place, N_ ("“%s” must be true or false"), id);
      break;
    case LATHE_PROPERTY_INT:
      check_number (property, value, place, problems);
      break;
    case LATHE_PROPERTY_CHOICE:
      check_choice (property, text, place, problems);
      break;
    case LATHE_PROPERTY_DIRECTION:
      if (!consists_of (text, "URDLurdl") || text[1] != '\0')
        lathe_problems_add (problems, place, N_ ("“%s” must be one of: %s"), id, "U, R, D, L");
      break;
    case LATHE_PROPERTY_ROUTE:
      if (!consists_of (text, "URDLurdl"))
        lathe_problems_add (problems, place,
                            N_ ("“%s” must be one or more of the letters U, R, D and L"), id);
      break;
    case LATHE_PROPERTY_PATTERN:
      if (!consists_of (text, "0123456789") || strlen (text) < (size_t) property->minimum
          || strlen (text) > (size_t) property->maximum)
        lathe_problems_add (problems, place, N_ ("“%s” must be a text of %d to %d digits"), id,
                            property->minimum, property->maximum);
      break;
    case LATHE_PROPERTY_CELL:
      if (!lathe_cell_from_value (value, &cell))
        lathe_problems_add (problems, place, N_ ("“%s” must be a cell, such as [2, 1]"), id);
      break;
    case LATHE_PROPERTY_ENTRIES:
      if (!is_list_of_texts (value))
        lathe_problems_add (problems, place, N_ ("“%s” must be a list of ids"), id);
      else if (property->maximum > 0 && lathe_value_count (value) > (size_t) property->maximum)
        lathe_problems_add (problems, place, N_ ("“%s” has too many entries: the most is %d"), id,
                            property->maximum);
      break;
    default:
      if (text == NULL)
        lathe_problems_add (problems, place, N_ ("“%s” must be a text, in quotes"), id);
      break;
    }
}

void
lathe_validate_properties (const LatheProperty *list,
                           const LatheValue *values,
                           LathePlace place,
                           LatheProblems *problems)
{
  LATHE_EACH (property, list)
    {
      const LatheValue *value = lathe_value_get (values, property->id);
      bool unset = lathe_value_get_kind (value) == LATHE_VALUE_NULL;

      if (unset && (property->flags & LATHE_PROPERTY_REQUIRED))
        lathe_problems_add (problems, place, N_ ("“%s” is missing"), property->id);
      else if (!unset)
        check_value (property, value, place, problems);
    }
}

static void
check_entry (const LatheFlatWorld *world,
             const LatheProperty *property,
             const char *id,
             LathePlace place,
             LatheProblems *problems)
{
  if (id[0] != '\0'
      && lathe_table_find_row (lathe_value_get (world->tables, property->links), id) < 0)
    lathe_problems_add (problems, place, N_ ("“%s” names “%s”, which is not in the table “%s”"),
                        property->id, id, property->links);
}

/* Kinds and ranges, and that whatever the values name exists. */
static void
check_values (const LatheFlatWorld *world,
              const LatheProperty *list,
              const LatheValue *values,
              LathePlace place,
              LatheProblems *problems)
{
  lathe_validate_properties (list, values, place, problems);

  LATHE_EACH (property, list)
    {
      const LatheValue *value = lathe_value_get (values, property->id);
      const char *text = lathe_value_as_text (value, NULL);

      if (property->kind == LATHE_PROPERTY_LEVEL && text != NULL
          && lathe_flat_world_find_room (world, text) < 0)
        {
          if (text[0] == '\0')
            lathe_problems_add (problems, place, N_ ("It leads to no level yet"));
          else
            lathe_problems_add (problems, place,
                                N_ ("There is no level “%s” of this game to lead to"), text);
        }
      else if (property->kind == LATHE_PROPERTY_ENTRY && text != NULL)
        check_entry (world, property, text, place, problems);
      else if (property->kind == LATHE_PROPERTY_ENTRIES)
        for (size_t i = 0; i < lathe_value_count (value); i++)
          check_entry (world, property, lathe_value_as_text (lathe_value_at (value, i), ""), place,
                       problems);
    }
}

static void
check_cells (const LatheSchema *schema,
             const LatheFlatLevel *level,
             int room,
             LatheProblems *problems)
{
  bool known[256] = { false };
  size_t index = 0;

  LATHE_EACH (terrain, schema->terrains)
    known[(uint8_t) terrain->symbol] = true;

  for (int y = 0; y < level->height && problems->count < LATHE_MAX_PROBLEMS; y++)
    for (int x = 0; x < level->width; x++, index++)
      {
        char symbol = level->terrain[index];
        const char shown[] = { symbol, '\0' };

        if (!known[(uint8_t) symbol])
          lathe_problems_add (problems, LATHE_AT_CELL (room, LATHE_CELL (x, y)),
                              N_ ("“%s” is no terrain of this game"),
                              symbol >= ' ' && symbol <= '~' ? shown : "\uFFFD");
        if (level->heights != NULL && (level->heights[index] < 1 || level->heights[index] > 9))
          lathe_problems_add (problems, LATHE_AT_CELL (room, LATHE_CELL (x, y)),
                              N_ ("A height must be a digit from 1 to 9"));
      }
}

static void
check_object (const LatheSchema *schema,
              const LatheFlatWorld *world,
              int room,
              size_t index,
              LatheProblems *problems)
{
  const LatheFlatLevel *level = &world->rooms[room];
  const LatheValue *object = lathe_value_at (level->objects, index);
  const char *id = lathe_object_get_type_id (object);
  const LatheObjectType *type = lathe_schema_find_object_type (schema, id);
  LatheCell cell = LATHE_NO_CELL;
  bool placed = lathe_cell_from_coordinates (lathe_value_get (object, "x"),
                                             lathe_value_get (object, "y"), &cell);
  bool inside = lathe_flat_level_contains (level, cell);
  LathePlace place = LATHE_AT_OBJECT (room, index, inside ? cell : LATHE_NO_CELL);

  if (id[0] == '\0')
    lathe_problems_add (problems, place, N_ ("Object %d has no “type”"), (int) index + 1);
  else if (type == NULL && !lathe_object_type_is_custom (id))
    lathe_problems_add (problems, place, N_ ("“%s” is no object type of this game"), id);
  else if (!placed)
    lathe_problems_add (problems, place, N_ ("Object %d (“%s”) needs whole numbers as “x” and “y”"),
                        (int) index + 1, id);
  else if (!inside)
    lathe_problems_add (problems, place, N_ ("The “%s” at %d, %d is outside the level"), id, cell.x,
                        cell.y);
  else if (type != NULL)
    check_values (world, type->properties, object, place, problems);
}

static void
check_room (const LatheSchema *schema,
            const LatheFlatWorld *world,
            int room,
            LatheProblems *problems)
{
  const LatheFlatLevel *level = &world->rooms[room];
  int max_side = schema->max_side > 0 ? schema->max_side : LATHE_MAX_SIDE;
  LatheValueKind settings = lathe_value_get_kind (level->settings);

  if (level->width < 1 || level->height < 1)
    lathe_problems_add (problems, LATHE_IN_ROOM (room), N_ ("The level has no cells"));
  else if (level->width > max_side || level->height > max_side)
    lathe_problems_add (problems, LATHE_IN_ROOM (room),
                        N_ ("A level of this game is at most %d×%d cells"), max_side, max_side);
  else
    check_cells (schema, level, room, problems);

  if (settings != LATHE_VALUE_NULL && settings != LATHE_VALUE_OBJECT)
    lathe_problems_add (problems, LATHE_IN_ROOM (room), N_ ("“settings” must be a JSON object"));
  check_values (world, schema->settings, level->settings, LATHE_IN_ROOM (room), problems);

  for (size_t i = 0; i < lathe_value_count (level->objects); i++)
    check_object (schema, world, room, i, problems);
}

static void
check_table (const LatheFlatWorld *world, const LatheTable *table, LatheProblems *problems)
{
  const LatheValue *rows = lathe_value_get (world->tables, table->id);

  if (rows != NULL && lathe_value_get_kind (rows) != LATHE_VALUE_ARRAY)
    {
      lathe_problems_add (problems, LATHE_IN_WORLD, N_ ("The table “%s” must be a list of rows"),
                          table->id);
      return;
    }

  for (size_t i = 0; i < lathe_value_count (rows) && problems->count < LATHE_MAX_PROBLEMS; i++)
    {
      const LatheValue *row = lathe_value_at (rows, i);
      const char *id = lathe_value_get_text (row, "id", "");
      size_t first = problems->count;

      if (id[0] == '\0' || lathe_table_find_row (rows, id) != (int) i)
        {
          lathe_problems_add (problems, LATHE_IN_WORLD,
                              N_ ("Row %d of the table “%s” needs an id of its own"), (int) i + 1,
                              table->id);
          continue;
        }
      check_values (world, table->properties, row, LATHE_IN_WORLD, problems);
      for (; first < problems->count; first++)
        {
          problems->items[first].place.table = table->id;
          problems->items[first].place.object = (int) i;
        }
    }
}

void
lathe_validate_world (const LatheSchema *schema,
                      const LatheFlatWorld *world,
                      LatheProblems *problems)
{
  if (world->n_rooms == 0)
    lathe_problems_add (problems, LATHE_IN_WORLD, N_ ("The level has no cells"));
  for (size_t room = 0; room < world->n_rooms; room++)
    check_room (schema, world, (int) room, problems);
  LATHE_EACH (table, schema->tables)
    check_table (world, table, problems);
}
