/* Pictures, and how events change them. */

#include "core/lathe-picture.h"

#include <stdlib.h>
#include <string.h>

void
lathe_events_append (LatheEvents *self, LatheEvent event)
{
  LATHE_PUSH (self->items, self->count, self->capacity) = event;
}

void
lathe_events_clear (LatheEvents *self)
{
  free (self->items);
  *self = (LatheEvents){ 0 };
}

static size_t
count_cells (const LathePicture *self)
{
  return self->level != NULL ? (size_t) self->level->width * (size_t) self->level->height : 0;
}

void
lathe_picture_begin (LathePicture *self, const LatheFlatWorld *world, int room)
{
  free (self->terrain);
  self->terrain = NULL;
  self->room = room;
  self->level = &world->rooms[room];
  self->n_sprites = 0;
}

void
lathe_picture_add (LathePicture *self, LatheSprite sprite)
{
  LATHE_PUSH (self->sprites, self->n_sprites, self->capacity) = sprite;
}

void
lathe_picture_add_objects (LathePicture *self, const LatheSchema *schema)
{
  for (size_t i = 0; i < lathe_value_count (self->level->objects); i++)
    {
      const LatheValue *object = lathe_value_at (self->level->objects, i);
      const LatheObjectType *type =
        lathe_schema_find_object_type (schema, lathe_object_get_type_id (object));

      if (type != NULL)
        lathe_picture_add (self,
                           (LatheSprite){ (int) i, type, object, lathe_object_get_cell (object) });
    }
}

void
lathe_picture_copy (LathePicture *self, const LathePicture *source)
{
  lathe_picture_clear (self);
  *self = *source;
  self->terrain = lathe_copy_bytes (source->terrain, count_cells (source));
  self->sprites = lathe_copy_bytes (source->sprites, source->n_sprites * sizeof (LatheSprite));
  self->capacity = source->n_sprites;
}

void
lathe_picture_clear (LathePicture *self)
{
  free (self->terrain);
  free (self->sprites);
  *self = (LathePicture){ 0 };
}

const char *
lathe_picture_get_terrain (const LathePicture *self)
{
  return self->terrain != NULL ? self->terrain : self->level->terrain;
}

void
lathe_picture_set_terrain (LathePicture *self, LatheCell cell, char symbol)
{
  if (!lathe_flat_level_contains (self->level, cell))
    return;
  if (self->terrain == NULL)
    self->terrain = lathe_copy_bytes (self->level->terrain, count_cells (self));
  self->terrain[lathe_flat_level_index (self->level, cell)] = symbol;
}

LatheSprite *
lathe_picture_find (const LathePicture *self, int id)
{
  for (size_t i = 0; i < self->n_sprites; i++)
    if (self->sprites[i].id == id)
      return &self->sprites[i];
  return NULL;
}

static bool
apply_to_sprite (LathePicture *self, LatheSprite *sprite, const LatheEvent *event)
{
  if (sprite == NULL)
    return false;

  switch (event->kind)
    {
    case LATHE_EVENT_MOVED:
    case LATHE_EVENT_JUMPED:
      sprite->cell = event->to;
      break;
    case LATHE_EVENT_TURNED:
      sprite->facing = event->value;
      break;
    case LATHE_EVENT_CHANGED:
      sprite->state = event->value;
      break;
    default:
      self->n_sprites--;
      memmove (sprite, sprite + 1,
               (size_t) (self->sprites + self->n_sprites - sprite) * sizeof *sprite);
      break;
    }
  return true;
}

bool
lathe_picture_apply (LathePicture *self, const LatheEvent *event)
{
  switch (event->kind)
    {
    case LATHE_EVENT_APPEARED:
      lathe_picture_add (
        self, (LatheSprite){
                .id = event->sprite,
                .type = event->type,
                .properties = lathe_value_at (self->level->objects, (size_t) event->sprite),
                .cell = event->to,
                .state = event->value,
              });
      return true;
    case LATHE_EVENT_TERRAIN:
      lathe_picture_set_terrain (self, event->to, (char) event->value);
      return true;
    case LATHE_EVENT_SIGNAL:
    case LATHE_EVENT_SCORED:
    case LATHE_EVENT_NOTED:
      return true;
    case LATHE_EVENT_ENTERED:
      return false;
    default:
      return apply_to_sprite (self, lathe_picture_find (self, event->sprite), event);
    }
}

static bool
sprites_equal (const LatheSprite *a, const LatheSprite *b)
{
  return b != NULL && a->type == b->type && lathe_cell_equal (a->cell, b->cell)
         && lathe_cell_equal (a->offset, b->offset) && a->facing == b->facing
         && a->state == b->state;
}

bool
lathe_picture_equal (const LathePicture *a, const LathePicture *b)
{
  if (a->room != b->room || a->n_sprites != b->n_sprites || count_cells (a) != count_cells (b))
    return false;
  for (size_t i = 0; i < a->n_sprites; i++)
    if (!sprites_equal (&a->sprites[i], lathe_picture_find (b, a->sprites[i].id)))
      return false;
  return count_cells (a) == 0
         || memcmp (lathe_picture_get_terrain (a), lathe_picture_get_terrain (b), count_cells (a))
              == 0;
}
