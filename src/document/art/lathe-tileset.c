/* Tiles as text, tilesets' geometry, and the project's numbered lists of art. */

#include "document/art/lathe-tileset.h"

static const char flip_letters[] = "hvdt"; /* from the highest bit down */

static char *
print_number (char *text, guint number)
{
  if (number >= 10)
    text = print_number (text, number / 10);
  *text = (char) ('0' + number % 10);

  return text + 1;
}

gsize
lathe_tile_print (LatheTile tile, char text[LATHE_TILE_TEXT_SIZE])
{
  char *end = text;

  if ((tile & ~LATHE_TILE_FLIPS) == 0)
    *end++ = '.';
  else if (LATHE_TILE_TILESET (tile) == 0)
    end = print_number (end, LATHE_TILE_SLOT (tile));
  else
    {
      end = print_number (end, LATHE_TILE_TILESET (tile));
      *end++ = ':';
      end = print_number (end, LATHE_TILE_COLUMN (tile));
      *end++ = ',';
      end = print_number (end, LATHE_TILE_ROW (tile));
      for (int i = 0; i < 4; i++)
        if (tile & LATHE_TILE_FLIP_X >> i)
          *end++ = flip_letters[i];
    }
  *end = '\0';

  return end - text;
}

static const char *
parse_number (const char *text, guint limit, guint *number)
{
  if (!g_ascii_isdigit (*text))
    return NULL;

  for (*number = 0; g_ascii_isdigit (*text); text++)
    {
      *number = *number * 10 + (*text - '0');
      if (*number > limit)
        return NULL;
    }

  return text;
}

const char *
lathe_tile_parse (const char *text, LatheTile *tile)
{
  guint first, column, row;

  *tile = 0;
  if (*text == '.')
    return text + 1;

  text = parse_number (text, LATHE_MAX_SLOT, &first);
  if (text == NULL)
    return NULL;
  if (*text != ':')
    {
      *tile = first;
      return text;
    }

  text = parse_number (text + 1, LATHE_MAX_SHEET_SIDE - 1, &column);
  if (text == NULL || *text != ',' || first == 0 || first > LATHE_MAX_TILESET_NUMBER)
    return NULL;
  text = parse_number (text + 1, LATHE_MAX_SHEET_SIDE - 1, &row);
  if (text == NULL)
    return NULL;

  *tile = LATHE_TILE (first, LATHE_SLOT (column, row));
  for (const char *letter; *text > ' ' && (letter = strchr (flip_letters, *text)) != NULL; text++)
    *tile |= LATHE_TILE_FLIP_X >> (letter - flip_letters);

  return text;
}

LatheValue *
lathe_tile_to_value (LatheTile tile)
{
  char text[LATHE_TILE_TEXT_SIZE];

  lathe_tile_print (tile, text);

  return lathe_value_new_text (text);
}

LatheTile
lathe_tile_from_value (const LatheValue *value)
{
  LatheTile tile;
  const char *end = lathe_tile_parse (lathe_value_as_text (value, "."), &tile);

  return end != NULL && *end == '\0' ? tile : 0;
}

LatheTile
lathe_tile_transform (LatheTile tile, LatheTransform transform)
{
  if (LATHE_TILE_TILESET (tile) == 0)
    return tile;

  if (transform & LATHE_TRANSFORM_FLIP_X)
    tile ^= LATHE_TILE_FLIP_X;

  /* A quarter turn is the diagonal flip, which swaps the other two, and then a flip in x. */
  for (guint turns = transform & 3; turns > 0; turns--)
    tile = ((tile & ~(LATHE_TILE_FLIP_X | LATHE_TILE_FLIP_Y)) ^ LATHE_TILE_FLIP_DIAGONAL)
           | (tile & LATHE_TILE_FLIP_Y ? 0 : LATHE_TILE_FLIP_X)
           | (tile & LATHE_TILE_FLIP_X ? LATHE_TILE_FLIP_Y : 0);

  return tile;
}

int
lathe_art_get_int (const LatheValue *object, const char *key, int fallback, int low, int high)
{
  gint64 number = lathe_value_get_int (object, key, fallback);

  return (int) CLAMP (number, low, high);
}

double
lathe_art_get_distance (const LatheValue *object, const char *key)
{
  double number = lathe_value_get_real (object, key, 0);

  return CLAMP (number, -LATHE_MAX_PIXEL_DISTANCE, LATHE_MAX_PIXEL_DISTANCE);
}

double
lathe_art_get_share (const LatheValue *object, const char *key)
{
  double number = lathe_value_get_real (object, key, 1);

  return CLAMP (number, 0, 1);
}

static int
get_length (const LatheValue *object, const char *key, int least)
{
  return lathe_art_get_int (object, key, least, least, G_MAXINT16);
}

/* As in Tiled, the far edge needs no margin. */
static int
count_tiles (const LatheTileset *self, const char *side, int tile)
{
  int count =
    (get_length (self->image, side, 0) - self->margin + self->spacing) / (tile + self->spacing);

  return CLAMP (count, 0, LATHE_MAX_SHEET_SIDE);
}

void
lathe_tileset_read (LatheTileset *self, const LatheValue *value)
{
  *self = (LatheTileset){
    .value = value,
    .number = lathe_art_get_int (value, "number", 0, 0, G_MAXINT),
    .name = lathe_value_get_text (value, "name", ""),
    .tile_width = get_length (value, "tile_width", 1),
    .tile_height = get_length (value, "tile_height", 1),
    .margin = get_length (value, "margin", 0),
    .spacing = get_length (value, "spacing", 0),
    .offset = { lathe_art_get_int (value, "offset_x", 0, G_MININT16, G_MAXINT16),
                lathe_art_get_int (value, "offset_y", 0, G_MININT16, G_MAXINT16) },
    .image = lathe_value_get (value, "image"),
    .tiles = lathe_value_get (value, "tiles"),
  };

  if (self->image != NULL)
    {
      self->columns = count_tiles (self, "width", self->tile_width);
      self->rows = count_tiles (self, "height", self->tile_height);
    }
}

const LatheValue *
lathe_tileset_locate (const LatheTileset *self, LatheTile tile, LatheRect *area)
{
  if (self->image != NULL)
    {
      if (LATHE_TILE_COLUMN (tile) >= self->columns || LATHE_TILE_ROW (tile) >= self->rows)
        return NULL;

      *area =
        LATHE_RECT (self->margin + LATHE_TILE_COLUMN (tile) * (self->tile_width + self->spacing),
                    self->margin + LATHE_TILE_ROW (tile) * (self->tile_height + self->spacing),
                    self->tile_width, self->tile_height);
      return self->image;
    }

  for (size_t i = 0; i < lathe_value_count (self->tiles); i++)
    {
      const LatheValue *entry = lathe_value_at (self->tiles, i);

      if (lathe_value_get_int (entry, "id", -1) == LATHE_TILE_SLOT (tile))
        {
          const LatheValue *image = lathe_value_get (entry, "image");

          *area =
            LATHE_RECT (0, 0, get_length (image, "width", 1), get_length (image, "height", 1));
          return image;
        }
    }

  return NULL;
}

static const struct
{
  const char *key;
  const char *counter;
  int limit;
} lists[] = {
  [LATHE_ART_TILESETS] = { "tilesets", "next_tileset", LATHE_MAX_TILESET_NUMBER },
  [LATHE_ART_AUTO_SETS] = { "auto_sets", "next_auto_set", LATHE_MAX_SLOT },
};

const LatheValue *
lathe_project_list_art (const LatheProject *self, LatheArtList list)
{
  const LatheValue *items = self != NULL ? lathe_project_get_field (self, lists[list].key) : NULL;

  return lathe_value_get_kind (items) == LATHE_VALUE_ARRAY ? items : NULL;
}

static gssize
find_position (const LatheProject *self, LatheArtList list, guint number)
{
  const LatheValue *items = lathe_project_list_art (self, list);

  for (size_t i = 0; i < lathe_value_count (items); i++)
    if (lathe_value_get_int (lathe_value_at (items, i), "number", -1) == number)
      return (gssize) i;

  return -1;
}

const LatheValue *
lathe_project_find_art (const LatheProject *self, LatheArtList list, guint number)
{
  gssize position = find_position (self, list, number);

  return position < 0 ? NULL : lathe_value_at (lathe_project_list_art (self, list), position);
}

/* A file written by hand may have no counter. */
static int
get_next_number (const LatheProject *self, LatheArtList list)
{
  const LatheValue *items = lathe_project_list_art (self, list);
  int limit = lists[list].limit;
  int next =
    lathe_art_get_int (lathe_project_get_fields (self), lists[list].counter, 1, 1, limit + 1);

  for (size_t i = 0; i < lathe_value_count (items); i++)
    next = MAX (next, lathe_art_get_int (lathe_value_at (items, i), "number", 0, 0, limit) + 1);

  return next;
}

static LatheValue **
edit_list (LatheProject *self, LatheArtList list)
{
  return lathe_value_edit (lathe_project_edit_fields (self), lists[list].key);
}

guint
lathe_project_add_art (LatheProject *self, LatheArtList list, LatheValue *value, GError **error)
{
  g_autoptr (LatheValue) given = value;
  LatheValue *numbered = NULL;
  int number = get_next_number (self, list);

  if (number > lists[list].limit)
    {
      g_set_error (
        error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
        list == LATHE_ART_TILESETS
          ? _ ("A project can have at most %d tilesets, counting those that were removed")
          : _ ("A project can have at most %d auto-tile sets, counting those that were removed"),
        lists[list].limit);
      return 0;
    }

  /* The number comes first in the file. */
  lathe_value_set_int (&numbered, "number", number);
  for (size_t i = 0; i < lathe_value_count (given); i++)
    if (!g_str_equal (lathe_value_key_at (given, i), "number"))
      lathe_value_set (&numbered, lathe_value_key_at (given, i),
                       lathe_value_ref (lathe_value_at (given, i)));

  lathe_value_append (edit_list (self, list), numbered);
  lathe_project_set_field (self, lists[list].counter, lathe_value_new_int (number + 1));

  return number;
}

LatheValue **
lathe_project_edit_art (LatheProject *self, LatheArtList list, guint number)
{
  gssize position = find_position (self, list, number);

  return position < 0 ? NULL : lathe_value_edit_at (edit_list (self, list), position);
}

void
lathe_project_remove_art (LatheProject *self, LatheArtList list, guint number)
{
  gssize position = find_position (self, list, number);

  if (position < 0)
    return;

  lathe_project_set_field (self, lists[list].counter,
                           lathe_value_new_int (get_next_number (self, list)));
  lathe_value_remove (edit_list (self, list), position);
}
