/* The sprites of a position, and the events that report how they change. */

#include "rules/maze/lathe-maze-private.h"

#include <stdlib.h>
#include <string.h>

static int
make_tempo_state (int height, int next_height)
{
  return height | next_height << 4;
}

static int
make_lock_state (uint32_t lit, uint32_t needs)
{
  const uint32_t indicators = LATHE_MIN (needs, LATHE_MAZE_MAX_INDICATORS);

  return (int) (LATHE_MIN (lit, indicators) << 16 | indicators << 1 | (lit >= needs));
}

static int
get_fixture_state (const LatheMazeTurn *turn, const LatheMazeFixture *fixture, bool errands_done)
{
  uint32_t phase;

  switch (fixture->kind)
    {
    case LATHE_MAZE_EXIT:
      return !errands_done;

    case LATHE_MAZE_TARGET:
      return lathe_maze_holds (turn, fixture->cell, LATHE_MAZE_CRATE);

    case LATHE_MAZE_TEMPO:
      phase = turn->phases[fixture->clock];
      return make_tempo_state (
        fixture->pattern[phase],
        fixture->pattern[(phase + 1) % turn->room->clocks[fixture->clock].period]);

    case LATHE_MAZE_CRUMBLE:
    case LATHE_MAZE_DOOR:
      return lathe_maze_test_bit (turn->marks, fixture->bit);

    case LATHE_MAZE_PLATE:
      if (fixture->hold)
        return turn->occupants[fixture->cell] != 0;
      return lathe_maze_test_bit (turn->state->words + turn->game->layout.latches, fixture->bit);

    case LATHE_MAZE_LOCK:
      return make_lock_state (turn->lit[fixture->group], fixture->needs);

    default:
      return 0;
    }
}

static int
get_body_state (const LatheMazeTurn *turn, uint32_t body)
{
  return turn->room->bodies[body].kind == LATHE_MAZE_CRATE
         && turn->room->kinds[turn->cells[body]] == LATHE_MAZE_TARGET;
}

static void
add_sprite (const LatheMazeTurn *turn,
            LathePicture *picture,
            LatheMazeKind kind,
            int id,
            uint32_t cell,
            int facing,
            int state)
{
  lathe_picture_add (
    picture, (LatheSprite){
               .id = id,
               .type = &lathe_maze_schema.object_types[kind],
               .properties = lathe_maze_get_object (turn->game, (int) turn->state->room, id),
               .cell = lathe_maze_to_cell (turn->room, cell),
               .facing = facing,
               .state = state,
             });
}

void
lathe_maze_draw (const LatheGame *game,
                 const void *state,
                 void *scratch,
                 int viewer,
                 LathePicture *picture)
{
  LatheMazeTurn turn;
  const LatheMazeRoom *room;
  bool errands_done;

  lathe_maze_open (&turn, game, state, scratch);
  room = turn.room;
  errands_done = lathe_maze_errands_are_done (&turn);
  lathe_picture_begin (picture, game->world, (int) turn.state->room);

  for (const LatheMazeFixture *f = room->fixtures; f < room->fixtures + room->n_fixtures; f++)
    if (f->kind != LATHE_MAZE_KEY || !lathe_maze_test_bit (turn.marks, f->bit))
      add_sprite (&turn, picture, f->kind, f->id, f->cell, f->facing,
                  get_fixture_state (&turn, f, errands_done));

  for (const LatheMazeBody *p = room->platforms; p < room->platforms + room->n_platforms; p++)
    add_sprite (&turn, picture, p->kind, p->id, p->route.cells[turn.phases[p->clock]], 0, 0);

  for (uint32_t i = turn.state->outcome == LATHE_OUTCOME_LOST; i < room->n_bodies; i++)
    if (turn.cells[i] != LATHE_MAZE_GONE)
      add_sprite (&turn, picture, room->bodies[i].kind, room->bodies[i].id, turn.cells[i],
                  i == 0 ? turn.state->facing : 0, get_body_state (&turn, i));

  lathe_maze_close (&turn);
}

void
lathe_maze_report (const LatheMazeTurn *turn,
                   LatheEventKind kind,
                   LatheMazePhase phase,
                   int id,
                   uint32_t from,
                   uint32_t to,
                   int value)
{
  LATHE_EMIT (turn->events, .kind = kind, .phase = (int) phase, .sprite = id,
              .from = lathe_maze_to_cell (turn->room, from),
              .to = lathe_maze_to_cell (turn->room, to), .value = value);
}

static void
show (const LatheMazeTurn *turn, LatheMazePhase phase, int *shown, int id, uint32_t cell, int state)
{
  if (*shown != state)
    lathe_maze_report (turn, LATHE_EVENT_CHANGED, phase, id, cell, cell, state);
  *shown = state;
}

void
lathe_maze_report_changes (const LatheMazeTurn *turn, LatheMazePhase phase)
{
  const LatheMazeRoom *room = turn->room;
  const bool errands_done = lathe_maze_errands_are_done (turn);
  int *shown = (int *) (turn->scratch + turn->game->scratch.shown);

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CRATE)
    {
      if (turn->cells[i] != LATHE_MAZE_GONE)
        show (turn, phase, &shown[i], room->bodies[i].id, turn->cells[i], get_body_state (turn, i));
    }

  shown += room->n_bodies;
  for (const LatheMazeFixture *f = room->fixtures; f < room->fixtures + room->n_fixtures; f++)
    show (turn, phase, shown++, f->id, f->cell, get_fixture_state (turn, f, errands_done));
}

void
lathe_maze_watch_sprites (const LatheMazeTurn *turn)
{
  LatheMazeTurn silent = *turn;

  silent.events = NULL;
  lathe_maze_report_changes (&silent, LATHE_MAZE_PHASE_PLAYER);
}

static void
pose_on_route (LatheSprite *sprite, uint64_t steps)
{
  LatheBuffer directions = { 0 };

  lathe_maze_expand_route (lathe_value_get_text (sprite->properties, "route", ""), &directions);
  for (size_t i = 0; directions.length > 0 && i < steps % directions.length; i++)
    sprite->cell = lathe_grid_neighbour (LATHE_GRID_SQUARE, sprite->cell, directions.data[i]);
  free (directions.data);
}

static void
pose_tempo (LatheSprite *sprite, uint64_t turn)
{
  const char *digits =
    lathe_properties_get_text (sprite->type->properties, sprite->properties, "pattern");
  const size_t length = digits != NULL ? strspn (digits, "0123456789") : 0;

  if (length > 0)
    sprite->state =
      make_tempo_state (digits[turn % length] - '0', digits[(turn + 1) % length] - '0');
}

void
lathe_maze_pose (LatheSprite *sprite, uint64_t turn)
{
  const LatheProperty *list = sprite->type->properties;
  int64_t number;

  sprite->facing = 0;
  sprite->state = 0;

  switch (lathe_maze_get_kind (sprite->type))
    {
    case LATHE_MAZE_PLAYER:
      sprite->facing = LATHE_DOWN;
      break;

    case LATHE_MAZE_MOVER:
      number = lathe_value_get_int (sprite->properties, "period", 1);
      pose_on_route (sprite, turn / (uint64_t) LATHE_MAX (number, 1));
      break;

    case LATHE_MAZE_PLATFORM:
      pose_on_route (sprite, turn);
      break;

    case LATHE_MAZE_TEMPO:
      pose_tempo (sprite, turn);
      break;

    case LATHE_MAZE_LOCK:
      number = lathe_value_get_int (sprite->properties, "needs", 0);
      sprite->state =
        number > 0 ? make_lock_state (0, (uint32_t) LATHE_MIN (number, INT32_MAX)) : 0;
      break;

    case LATHE_MAZE_AMP:
      number = lathe_properties_get_number (list, sprite->properties, "facing");
      sprite->facing = number >= 0 ? (int) number : LATHE_RIGHT;
      break;

    default:
      break;
    }
}
