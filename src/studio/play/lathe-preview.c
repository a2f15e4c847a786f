/* Plays moves on a copy of a position, and follows one sprite through their events. */

#include "studio/play/lathe-preview.h"

#define NOBODY (-1)

static LatheCell
get_head (const LathePreview *self)
{
  return g_array_index (self->trail, LatheCell, self->trail->len - 1);
}

static int
begin_at_avatar (LathePreview *self, const LatheGame *game)
{
  int room;
  LatheCell cell = game->rules->locate (game, self->position, &room);

  for (size_t i = 0; i < self->picture.n_sprites; i++)
    if (self->picture.sprites[i].type->unique
        && lathe_cell_equal (self->picture.sprites[i].cell, cell))
      {
        g_array_append_val (self->trail, cell);
        return self->picture.sprites[i].id;
      }
  return NOBODY;
}

static int
begin_at_first_actor (LathePreview *self, const LatheEvents *events)
{
  for (size_t i = 0; i < events->count; i++)
    {
      const LatheSprite *actor = lathe_picture_find (&self->picture, events->items[i].sprite);

      if (actor != NULL)
        {
          g_array_append_val (self->trail, actor->cell);
          return actor->id;
        }
    }
  return NOBODY;
}

/* Returns FALSE once the sprite has left the room. */
static gboolean
follow (LathePreview *self, int sprite, const LatheEvents *events)
{
  const LatheCell gap = LATHE_NO_CELL;
  LatheCell head = get_head (self);
  guint length = self->trail->len;

  for (size_t i = 0; i < events->count; i++)
    {
      const LatheEvent *event = &events->items[i];

      if (event->kind == LATHE_EVENT_ENTERED)
        return FALSE;
      if (event->sprite != sprite)
        continue;
      if (event->kind == LATHE_EVENT_JUMPED)
        g_array_append_val (self->trail, gap);
      if (event->kind == LATHE_EVENT_JUMPED || event->kind == LATHE_EVENT_MOVED)
        g_array_append_val (self->trail, event->to);
    }
  if (self->trail->len == length)
    g_array_append_val (self->pauses, head);
  return TRUE;
}

LathePreview *
lathe_preview_new (const LatheGame *game,
                   const void *position,
                   const LatheMove *moves,
                   size_t count)
{
  LathePreview *self = g_new0 (LathePreview, 1);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_auto (LatheEvents) events = { 0 };
  int sprite = NOBODY;

  self->position = g_memdup2 (position, game->state_size);
  self->trail = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  self->pauses = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  game->rules->draw (game, position, scratch, 0, &self->picture);
  if (game->rules->locate != NULL)
    sprite = begin_at_avatar (self, game);

  for (; self->n_legal < count; self->n_legal++)
    {
      events.count = 0;
      if (game->rules->step (game, self->position, scratch, moves[self->n_legal], &events)
          == LATHE_OUTCOME_ILLEGAL)
        break;
      if (self->trail->len == 0)
        sprite = begin_at_first_actor (self, &events);
      if (sprite != NOBODY && !follow (self, sprite, &events))
        sprite = NOBODY;
    }

  self->outcome = game->rules->outcome (game, self->position);
  game->rules->draw (game, self->position, scratch, 0, &self->picture);
  return self;
}

void
lathe_preview_free (LathePreview *self)
{
  lathe_picture_clear (&self->picture);
  g_array_unref (self->trail);
  g_array_unref (self->pauses);
  g_free (self->position);
  g_free (self);
}
