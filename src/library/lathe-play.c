/* One level being played through lathe.h: its moves, and what can be seen of it. */
#include <stdlib.h>
#include <string.h>

#include "core/flat/lathe-cbor.h"
#include "core/lathe-hint.h"
#include "core/lathe-playthrough.h"
#include "core/tiling/lathe-tiling.h"
#include "library/lathe-play-private.h"
#include "rules/lathe-rules.h"

#define HINT_STATES 200000

_Static_assert((int) LATHE_PLAY_PLAYING == (int) LATHE_OUTCOME_PLAYING
                 && (int) LATHE_PLAY_WON == (int) LATHE_OUTCOME_WON
                 && (int) LATHE_PLAY_LOST == (int) LATHE_OUTCOME_LOST
                 && (int) LATHE_PLAY_ILLEGAL == (int) LATHE_OUTCOME_ILLEGAL,
               "an outcome is handed on as a status");

typedef char MoveText[LATHE_MOVE_TEXT_SIZE];

struct LathePlay
{
  LatheFlatWorld *world;
  LatheGame *game;
  LathePlaythrough *playthrough;
  LatheMoves solution;

  /* Of the present position. */
  LathePicture picture;
  LatheValue *fields;
  LatheThing *things;
  LathePlayEvent *events;
  size_t n_events;
  MoveText *legal_moves; /* NULL until they are asked for */
  size_t n_legal_moves;
  MoveText hint;
};

void *
lathe_library_fail (const char **error, const char *sentence)
{
  if (error != NULL)
    *error = sentence;
  return NULL;
}

static int
compare_sprites (const void *first, const void *second)
{
  const LatheSprite *a = first;
  const LatheSprite *b = second;

  if (a->type->layer != b->type->layer)
    return a->type->layer - b->type->layer;
  return (a->id > b->id) - (a->id < b->id);
}

static void
look_again (LathePlay *play)
{
  LathePicture *picture = &play->picture;

  lathe_playthrough_draw (play->playthrough, lathe_play_get_seat (play), picture);
  if (picture->n_sprites > 0)
    qsort (picture->sprites, picture->n_sprites, sizeof (LatheSprite), compare_sprites);

  play->things = lathe_resize (play->things, picture->n_sprites + 1, sizeof (LatheThing));
  for (size_t i = 0; i < picture->n_sprites; i++)
    {
      const LatheSprite *sprite = &picture->sprites[i];

      play->things[i] =
        (LatheThing){ sprite->id,     sprite->type->id, sprite->cell.x,   sprite->cell.y,
                      sprite->facing, sprite->state,    sprite->offset.x, sprite->offset.y };
    }

  lathe_value_unref (play->fields);
  play->fields = NULL;
  if (play->game->rules->describe != NULL)
    play->game->rules->describe (play->game, lathe_playthrough_get_state (play->playthrough),
                                 &play->fields);

  free (play->legal_moves);
  play->legal_moves = NULL;
  play->n_legal_moves = 0;
  play->n_events = 0;
}

static const char *
compile (LathePlay *play)
{
  const LatheRuleSet *rules = play->world != NULL ? lathe_rules_find (play->world->rules) : NULL;
  LatheProblems problems = { 0 };

  if (play->world == NULL)
    return "The level is damaged";
  if (rules == NULL)
    return "The level needs a rule set that this version does not have";

  play->game = lathe_game_new (rules, play->world, &problems);
  lathe_problems_clear (&problems);
  return play->game == NULL ? "The level is invalid" : NULL;
}

LathePlay *
lathe_play_new (const void *cbor,
                size_t size,
                const char *solution,
                const uint64_t *seed,
                const char **error)
{
  LathePlay *play = LATHE_NEW (LathePlay, 1);
  LatheValue *value = lathe_cbor_read (cbor, size);
  const char *trouble;

  play->world = lathe_flat_world_from_value (value);
  lathe_value_unref (value);
  if ((trouble = compile (play)) != NULL)
    {
      lathe_play_free (play);
      return lathe_library_fail (error, trouble);
    }

  if (solution != NULL)
    lathe_moves_parse (&play->solution, play->game, solution);
  play->playthrough = lathe_playthrough_new (play->game, seed != NULL ? *seed : play->game->seed);
  look_again (play);
  return play;
}

void
lathe_play_free (LathePlay *play)
{
  if (play == NULL)
    return;

  free (play->legal_moves);
  free (play->events);
  free (play->things);
  lathe_value_unref (play->fields);
  lathe_picture_clear (&play->picture);
  lathe_moves_clear (&play->solution);
  if (play->game != NULL)
    {
      lathe_playthrough_free (play->playthrough);
      lathe_game_free (play->game);
    }
  if (play->world != NULL)
    lathe_flat_world_free (play->world);
  free (play);
}

static void
keep_events (LathePlay *play, const LatheEvents *events)
{
  static const char *const kinds[] = {
    [LATHE_EVENT_MOVED] = "moved",     [LATHE_EVENT_JUMPED] = "jumped",
    [LATHE_EVENT_TURNED] = "turned",   [LATHE_EVENT_CHANGED] = "changed",
    [LATHE_EVENT_FELL] = "fell",       [LATHE_EVENT_CAUGHT] = "caught",
    [LATHE_EVENT_TAKEN] = "taken",     [LATHE_EVENT_APPEARED] = "appeared",
    [LATHE_EVENT_TERRAIN] = "terrain", [LATHE_EVENT_SIGNAL] = "signal",
    [LATHE_EVENT_SCORED] = "scored",   [LATHE_EVENT_ENTERED] = "entered",
    [LATHE_EVENT_NOTED] = "noted",
  };

  play->events = lathe_resize (play->events, events->count + 1, sizeof (LathePlayEvent));
  play->n_events = events->count;
  for (size_t i = 0; i < events->count; i++)
    {
      const LatheEvent *event = &events->items[i];

      play->events[i] =
        (LathePlayEvent){ kinds[event->kind], event->phase, event->sprite, event->from.x,
                          event->from.y,      event->to.x,  event->to.y,   event->value };
    }
}

LathePlayStatus
lathe_play_move (LathePlay *play, const char *move)
{
  LatheOutcome outcome = LATHE_OUTCOME_ILLEGAL;
  LatheMoves moves = { 0 };
  LatheEvents events = { 0 };

  if (move != NULL && lathe_moves_parse (&moves, play->game, move) == NULL && moves.count == 1)
    outcome = lathe_playthrough_move (play->playthrough, moves.items[0], &events);
  if (outcome != LATHE_OUTCOME_ILLEGAL)
    look_again (play);
  keep_events (play, &events);

  lathe_events_clear (&events);
  lathe_moves_clear (&moves);
  return (LathePlayStatus) outcome;
}

int
lathe_play_undo (LathePlay *play)
{
  bool is_undone = lathe_playthrough_undo (play->playthrough);

  look_again (play);
  return is_undone;
}

void
lathe_play_restart (LathePlay *play)
{
  lathe_playthrough_seek (play->playthrough, 0);
  look_again (play);
}

LathePlayStatus
lathe_play_get_status (const LathePlay *play)
{
  return (LathePlayStatus) lathe_playthrough_get_outcome (play->playthrough);
}

size_t
lathe_play_count_turns (const LathePlay *play)
{
  return lathe_playthrough_get_turn (play->playthrough);
}

static const void *
get_state (const LathePlay *play)
{
  return lathe_playthrough_get_state (play->playthrough);
}

/* A rule set may list illegal moves too, so each is tried on a copy. */
static void
list_legal_moves (LathePlay *play)
{
  const LatheGame *game = play->game;
  void *scratch = lathe_playthrough_get_scratch (play->playthrough);
  void *trial = lathe_alloc (1, game->state_size);
  LatheMove *moves = LATHE_NEW (LatheMove, game->max_moves);
  size_t n_moves = game->rules->list_moves (game, get_state (play), scratch, moves);

  play->legal_moves = LATHE_NEW (MoveText, n_moves + 1);
  for (size_t i = 0; i < n_moves; i++)
    {
      memcpy (trial, get_state (play), game->state_size);
      if (game->rules->step (game, trial, scratch, moves[i], NULL) != LATHE_OUTCOME_ILLEGAL)
        game->rules->print_move (game, moves[i], play->legal_moves[play->n_legal_moves++]);
    }
  free (moves);
  free (trial);
}

const char *
lathe_play_get_legal_move (LathePlay *play, size_t index)
{
  if (play->legal_moves == NULL)
    list_legal_moves (play);
  return index < play->n_legal_moves ? play->legal_moves[index] : NULL;
}

LathePlayHint
lathe_play_find_hint (LathePlay *play, const char **move)
{
  LatheMoves way = { 0 };
  LatheHintResult result =
    lathe_hint_find (play->game, get_state (play), &play->solution, HINT_STATES, &way);

  if (way.count > 0)
    play->game->rules->print_move (play->game, way.items[0], play->hint);
  if (move != NULL)
    *move = way.count > 0 ? play->hint : NULL;
  lathe_moves_clear (&way);

  if (result == LATHE_HINT_FOUND)
    return LATHE_PLAY_HINT_FOUND;
  return result == LATHE_HINT_HOPELESS ? LATHE_PLAY_HINT_HOPELESS : LATHE_PLAY_HINT_UNKNOWN;
}

int
lathe_play_count_seats (const LathePlay *play)
{
  return play->game->n_seats;
}

int
lathe_play_get_seat (const LathePlay *play)
{
  const LatheRuleSet *rules = play->game->rules;

  return rules->seat_to_move != NULL ? rules->seat_to_move (play->game, get_state (play)) : 0;
}

int
lathe_play_get_score (const LathePlay *play, int seat)
{
  const LatheRuleSet *rules = play->game->rules;

  if (rules->score == NULL || seat < 0 || seat >= play->game->n_seats)
    return 0;
  return rules->score (play->game, get_state (play), seat);
}

int
lathe_play_get_winner (const LathePlay *play)
{
  const LatheRuleSet *rules = play->game->rules;

  if (lathe_play_get_status (play) != LATHE_PLAY_WON)
    return -1;
  return rules->winner != NULL ? rules->winner (play->game, get_state (play)) : 0;
}

static const LatheValue *
get_field (const LathePlay *play, const char *name, size_t index)
{
  const LatheValue *field = lathe_value_get (play->fields, name);

  if (lathe_value_get_kind (field) == LATHE_VALUE_ARRAY)
    return lathe_value_at (field, index);
  return index == 0 ? field : NULL;
}

int
lathe_play_get_number (const LathePlay *play, const char *name, size_t index)
{
  return (int) lathe_value_as_int (get_field (play, name, index), -1);
}

const char *
lathe_play_get_text (const LathePlay *play, const char *name, size_t index)
{
  return lathe_value_as_text (get_field (play, name, index), NULL);
}

const char *
lathe_play_get_room (const LathePlay *play)
{
  return play->picture.level->id;
}

int
lathe_play_get_width (const LathePlay *play)
{
  return play->picture.level->width;
}

int
lathe_play_get_height (const LathePlay *play)
{
  return play->picture.level->height;
}

static int
read_terrain (const void *picture, LatheCell cell)
{
  const LatheFlatLevel *level = ((const LathePicture *) picture)->level;

  if (!lathe_flat_level_contains (level, cell))
    return LATHE_OUTSIDE;
  return lathe_picture_get_terrain (picture)[lathe_flat_level_index (level, cell)];
}

char
lathe_play_get_terrain (const LathePlay *play, int x, int y)
{
  int symbol = read_terrain (&play->picture, LATHE_CELL (x, y));

  return symbol != LATHE_OUTSIDE ? (char) symbol : '\0';
}

int
lathe_play_get_elevation (const LathePlay *play, int x, int y)
{
  const LatheFlatLevel *level = play->picture.level;

  if (!lathe_flat_level_contains (level, LATHE_CELL (x, y)))
    return 0;
  return level->heights != NULL ? level->heights[lathe_flat_level_index (level, LATHE_CELL (x, y))]
                                : 1;
}

int
lathe_play_get_tile (const LathePlay *play, int x, int y)
{
  if (!lathe_flat_level_contains (play->picture.level, LATHE_CELL (x, y)))
    return 0;
  return (int) lathe_tiling_reduce (
    LATHE_TILING_BLOB, lathe_tiling_read_mask (read_terrain, &play->picture, LATHE_CELL (x, y)));
}

const LatheThing *
lathe_play_get_thing (const LathePlay *play, size_t index)
{
  return index < play->picture.n_sprites ? &play->things[index] : NULL;
}

const char *
lathe_play_get_thing_text (const LathePlay *play, int id, const char *name)
{
  const LatheSprite *sprite = lathe_picture_find (&play->picture, id);
  const LatheProperty *property =
    sprite != NULL ? lathe_properties_find (sprite->type->properties, name) : NULL;

  if (sprite == NULL)
    return NULL;
  return lathe_value_get_text (sprite->properties, name,
                               property != NULL ? property->default_text : NULL);
}

int
lathe_play_get_thing_number (const LathePlay *play, int id, const char *name)
{
  const LatheSprite *sprite = lathe_picture_find (&play->picture, id);

  if (sprite == NULL)
    return 0;
  if (lathe_properties_find (sprite->type->properties, name) == NULL)
    return (int) lathe_value_get_int (sprite->properties, name, 0);
  return lathe_properties_get_number (sprite->type->properties, sprite->properties, name);
}

const LathePlayEvent *
lathe_play_get_event (const LathePlay *play, size_t index)
{
  return index < play->n_events ? &play->events[index] : NULL;
}
