/* Pieces as bytes, boards of them, and the signal that runs through a board. */

#include "rules/pipes/lathe-pipes.h"

#include <stdlib.h>
#include <string.h>

static LathePiece
read_openings (const char *letters)
{
  LathePiece openings = 0;

  if (letters == NULL || strcmp (letters, "blank") == 0)
    return 0;

  for (; lathe_direction_from_letter (*letters) >= 0; letters++)
    openings |= (LathePiece) (1 << lathe_direction_from_letter (*letters));
  return openings;
}

LathePiece
lathe_piece_from_object (const LatheValue *object)
{
  const LatheObjectType *type =
    lathe_schema_find_object_type (&lathe_pipes_schema, lathe_object_get_type_id (object));
  LathePiece piece;

  if (type == NULL)
    return LATHE_PIECE_GAP;

  piece = (LathePiece) ((type - lathe_pipes_schema.object_types + 1) * LATHE_PIECE_PIPE);
  piece |= read_openings (lathe_properties_get_text (
    type->properties, object, piece == LATHE_PIECE_PIPE ? "shape" : "opening"));
  if (lathe_properties_get_number (type->properties, object, "movable"))
    piece |= LATHE_PIECE_MOVABLE;
  if (lathe_properties_get_number (type->properties, object, "rotatable"))
    piece |= LATHE_PIECE_ROTATABLE;
  return piece;
}

static void
write_openings (LatheValue **object, LathePiece piece)
{
  const LathePiece openings = piece & LATHE_PIECE_OPENINGS;
  const LatheChoice *shapes;

  if ((piece & LATHE_PIECE_KIND) != LATHE_PIECE_PIPE)
    {
      const char letter[] = { lathe_direction_to_letter (__builtin_ctz (openings)), '\0' };

      lathe_value_set_text (object, "opening", letter);
      return;
    }

  shapes = lathe_properties_find (lathe_piece_get_type (piece)->properties, "shape")->choices;
  LATHE_EACH (shape, shapes)
    {
      if (read_openings (shape->id) == openings)
        lathe_value_set_text (object, "shape", shape->id);
    }
}

void
lathe_piece_update_object (LathePiece piece, LatheCell cell, LatheValue **object)
{
  lathe_object_set_cell (object, cell);
  write_openings (object, piece);
}

LatheValue *
lathe_piece_to_object (LathePiece piece, LatheCell cell)
{
  const bool movable = piece & LATHE_PIECE_MOVABLE;
  LatheValue *object = lathe_object_new (lathe_piece_get_type (piece)->id, cell);

  write_openings (&object, piece);
  if (movable
      != lathe_properties_get_number (lathe_piece_get_type (piece)->properties, NULL, "movable"))
    lathe_value_set_bool (&object, "movable", movable);
  if (piece & LATHE_PIECE_ROTATABLE)
    lathe_value_set_bool (&object, "rotatable", true);
  return object;
}

void
lathe_pipes_read_level (const LatheFlatLevel *level, LathePiece *pieces)
{
  for (size_t i = 0; i < (size_t) level->width * (size_t) level->height; i++)
    pieces[i] = level->terrain[i] == '.' ? LATHE_PIECE_GAP : LATHE_PIECE_BLOCKED;

  for (size_t i = 0; i < lathe_value_count (level->objects); i++)
    {
      const LatheValue *object = lathe_value_at (level->objects, i);
      const LatheCell cell = lathe_object_get_cell (object);

      if (lathe_flat_level_contains (level, cell)
          && pieces[lathe_flat_level_index (level, cell)] == LATHE_PIECE_GAP)
        pieces[lathe_flat_level_index (level, cell)] = lathe_piece_from_object (object);
    }
}

void
lathe_pipes_write_level (LatheFlatLevel *level, const LathePiece *pieces)
{
  lathe_value_unref (level->objects);
  level->objects = lathe_value_new_array ();

  for (int y = 0, i = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++, i++)
      {
        level->terrain[i] = pieces[i] == LATHE_PIECE_BLOCKED ? '#' : '.';
        if (pieces[i] & LATHE_PIECE_KIND)
          lathe_value_append (&level->objects,
                              lathe_piece_to_object (pieces[i], LATHE_CELL (x, y)));
      }
}

void
lathe_pipes_init_template (LatheFlatLevel *level, int side)
{
  enum
  {
    U = 1 << LATHE_UP,
    R = 1 << LATHE_RIGHT,
    D = 1 << LATHE_DOWN,
    L = 1 << LATHE_LEFT,
    PIPE = LATHE_PIECE_PIPE | LATHE_PIECE_MOVABLE,
  };
  static const LathePiece spares[] = { 0, U | D, L | U, 0, R | D, L | R };
  const int last = side * side - 1;
  LathePiece *pieces = LATHE_NEW (LathePiece, (size_t) last + 1);

  for (int i = 0; i < last; i++)
    pieces[i] = PIPE | spares[i % (int) LATHE_COUNT (spares)];

  /* A staircase from corner to corner. */
  for (int i = 0; i < last; i += side + 1)
    {
      pieces[i] = PIPE | U | R;
      pieces[i + 1] = PIPE | L | D;
    }
  pieces[0] = LATHE_PIECE_SOURCE | R;
  pieces[last] = LATHE_PIECE_SINK | U;
  pieces[last - side + 1] = LATHE_PIECE_GAP;

  lathe_flat_level_init (level, "", side, side, '.');
  lathe_pipes_write_level (level, pieces);
  free (pieces);
}

/* Every pipe has two openings, so the signal can come round only to the source, and ends. */
bool
lathe_pipes_send (LathePipesBoard board, size_t source, LatheEvents *events)
{
  static const LatheCell units[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  const LatheRect bounds = LATHE_RECT (0, 0, board.width, board.height);
  LatheCell from = LATHE_CELL ((int) source % board.width, (int) source / board.width);
  unsigned onward = board.pieces[source] & LATHE_PIECE_OPENINGS;

  while (onward != 0)
    {
      const int direction = __builtin_ctz (onward);
      const unsigned facing_back = 1u << (direction ^ 2);
      const LatheCell to = LATHE_CELL (from.x + units[direction].x, from.y + units[direction].y);
      const LathePiece piece =
        lathe_rect_contains (bounds, to) ? board.pieces[to.y * board.width + to.x] : 0;
      const int kind = piece & LATHE_PIECE_KIND;
      const bool accepts =
        (kind == LATHE_PIECE_PIPE || kind == LATHE_PIECE_SINK) && (piece & facing_back);

      LATHE_EMIT (events, .kind = LATHE_EVENT_SIGNAL, .phase = LATHE_PIPES_PHASE_SIGNAL,
                  .sprite = -1, .from = from, .to = to, .value = accepts);
      if (!accepts || kind == LATHE_PIECE_SINK)
        return accepts;

      onward = piece & LATHE_PIECE_OPENINGS & ~facing_back;
      from = to;
    }

  return false;
}

void
lathe_pipes_light (LathePicture *picture, LatheEvents *events)
{
  const LatheFlatLevel *level = picture->level;
  const size_t n_cells = (size_t) level->width * (size_t) level->height;
  LathePiece *pieces = LATHE_NEW (LathePiece, n_cells);
  LatheSprite **sprites = LATHE_NEW (LatheSprite *, n_cells);
  LatheSprite *source = NULL;
  LatheEvents signal = { 0 };

  for (size_t i = 0; i < picture->n_sprites; i++)
    {
      LatheSprite *sprite = &picture->sprites[i];

      if (!(sprite->state & LATHE_PIECE_KIND) || !lathe_flat_level_contains (level, sprite->cell))
        continue;
      pieces[lathe_flat_level_index (level, sprite->cell)] = (LathePiece) sprite->state;
      sprites[lathe_flat_level_index (level, sprite->cell)] = sprite;
      if ((sprite->state & LATHE_PIECE_KIND) == LATHE_PIECE_SOURCE)
        source = sprite;
    }

  if (source != NULL)
    {
      pieces[lathe_flat_level_index (level, source->cell)] = (LathePiece) source->state;
      source->state |= LATHE_PIECE_LIT;
      lathe_pipes_send ((LathePipesBoard){ level->width, level->height, pieces },
                        lathe_flat_level_index (level, source->cell), &signal);
    }

  for (size_t i = 0; i < signal.count; i++)
    {
      if (signal.items[i].value)
        sprites[lathe_flat_level_index (level, signal.items[i].to)]->state |= LATHE_PIECE_LIT;
      if (events != NULL)
        lathe_events_append (events, signal.items[i]);
    }

  lathe_events_clear (&signal);
  free (sprites);
  free (pieces);
}

void
lathe_pipes_pose (LathePicture *picture, LatheEvents *events)
{
  for (size_t i = 0; i < picture->n_sprites; i++)
    picture->sprites[i].state = lathe_piece_from_object (picture->sprites[i].properties);

  lathe_pipes_light (picture, events);
}
