/* Turns a position into a room that starts from it. A file cannot say that keys are in hand, nor
 * where in its period a chaser or mover is: those keys go back, and those periods start afresh. */

#include "rules/maze/lathe-maze-private.h"

#include <stdlib.h>

typedef struct
{
  LatheMazeTurn turn;
  LatheFlatLevel *level;
  bool *gone;        /* for each object */
  uint32_t *held;    /* for each colour, the keys in hand that are still to be put back */
  uint32_t *latched; /* for each channel, the plates that are lit for good */
} Capture;

static LatheValue **
edit (const Capture *self, int id)
{
  return lathe_value_edit_at (&self->level->objects, (size_t) id);
}

static void
capture_route (const Capture *self, const LatheMazeBody *body, uint32_t stride)
{
  const LatheMazeRoute *route = &body->route;
  char *letters;

  if (stride == 0)
    return;

  letters = LATHE_NEW (char, route->length + 1);
  for (uint32_t i = 0; i < route->length; i++)
    letters[i] = lathe_direction_to_letter (route->directions[(stride + i) % route->length]);
  lathe_value_set_text (edit (self, body->id), "route", letters);
  lathe_object_set_cell (edit (self, body->id),
                         lathe_maze_to_cell (self->turn.room, route->cells[stride]));
  free (letters);
}

static void
capture_bodies (const Capture *self)
{
  const LatheMazeTurn *turn = &self->turn;
  const LatheMazeRoom *room = turn->room;
  const uint32_t *stride = turn->state->words + turn->game->layout.strides;

  for (uint32_t i = 0; i < room->n_bodies; i++)
    {
      const LatheMazeBody *body = &room->bodies[i];
      const LatheCell cell = lathe_maze_to_cell (room, turn->cells[i]);

      if (body->kind == LATHE_MAZE_MOVER)
        capture_route (self, body, *stride++);
      else if (turn->cells[i] == LATHE_MAZE_GONE)
        self->gone[body->id] = true;
      else if (body->id == LATHE_FIRST_SPAWNED_ID)
        lathe_value_append (&self->level->objects, lathe_object_new ("player", cell));
      else
        lathe_object_set_cell (edit (self, body->id), cell);
    }

  for (const LatheMazeBody *p = room->platforms; p < room->platforms + room->n_platforms; p++)
    capture_route (self, p, turn->phases[p->clock]);
}

static void
capture_tempo (const Capture *self, const LatheMazeFixture *tempo)
{
  const uint32_t period = self->turn.room->clocks[tempo->clock].period;
  const uint32_t phase = self->turn.phases[tempo->clock];
  char digits[sizeof tempo->pattern + 1] = { 0 };

  for (uint32_t i = 0; i < period; i++)
    digits[i] = (char) ('0' + tempo->pattern[(phase + i) % period]);
  if (phase > 0)
    lathe_value_set_text (edit (self, tempo->id), "pattern", digits);
}

/* Returns whether the fixture has played its part. */
static bool
capture_fixture (const Capture *self, const LatheMazeFixture *fixture)
{
  const LatheMazeTurn *turn = &self->turn;
  const uint32_t *latches = turn->state->words + turn->game->layout.latches;
  const LatheValue *object = lathe_value_at (self->level->objects, (size_t) fixture->id);

  switch (fixture->kind)
    {
    case LATHE_MAZE_TEMPO:
      capture_tempo (self, fixture);
      return false;

    case LATHE_MAZE_CRUMBLE:
      if (lathe_maze_is_marked (turn, fixture->cell))
        self->level->terrain[fixture->cell] = ' ';
      return lathe_maze_is_marked (turn, fixture->cell);

    case LATHE_MAZE_KEY:
      if (!lathe_maze_is_marked (turn, fixture->cell))
        return false;
      if (self->held[fixture->group] == 0)
        return true;
      self->held[fixture->group]--;
      return false;

    case LATHE_MAZE_DOOR:
      return lathe_maze_is_marked (turn, fixture->cell);

    case LATHE_MAZE_PLATE:
      return !fixture->hold && lathe_maze_test_bit (latches, fixture->bit);

    case LATHE_MAZE_LOCK:
      if (lathe_value_get (object, "needs") != NULL)
        lathe_value_set_int (edit (self, fixture->id), "needs",
                             fixture->needs
                               - LATHE_MIN (self->latched[fixture->group], fixture->needs));
      return false;

    default:
      return false;
    }
}

void
lathe_maze_capture (const LatheGame *game, const void *state, void *scratch, LatheFlatLevel *room)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  const size_t n_objects = lathe_value_count (room->objects);
  LatheValue *kept = lathe_value_new_array ();
  LathePool pool = { 0 };
  Capture self = { .level = room };

  lathe_maze_open (&self.turn, game, state, scratch);
  self.gone = LATHE_POOL_NEW (&pool, bool, n_objects + 1);
  self.held = LATHE_POOL_NEW (&pool, uint32_t, self.turn.room->n_colours);
  self.latched = LATHE_POOL_NEW (&pool, uint32_t, maze->n_channels);
  for (uint32_t i = 0; i < self.turn.room->n_colours; i++)
    self.held[i] = self.turn.state->words[maze->layout.keys + i];
  for (uint32_t i = 0; i < maze->n_latches; i++)
    self.latched[maze->latch_channels[i]] +=
      lathe_maze_test_bit (self.turn.state->words + maze->layout.latches, i);

  capture_bodies (&self);
  for (uint32_t i = 0; i < self.turn.room->n_fixtures; i++)
    self.gone[self.turn.room->fixtures[i].id] =
      capture_fixture (&self, &self.turn.room->fixtures[i]);
  lathe_maze_close (&self.turn);

  for (size_t i = 0; i < lathe_value_count (room->objects); i++)
    if (!self.gone[i])
      lathe_value_append (&kept, lathe_value_ref (lathe_value_at (room->objects, i)));
  lathe_value_unref (room->objects);
  room->objects = kept;
  lathe_pool_clear (&pool);
}
