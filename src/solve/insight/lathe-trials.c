/* Settles an edit by the cheapest proof there is: a known solution that survives it, a walk over
 * positions that were explored once for all edits, or a search. */
#include "solve/insight/lathe-trials.h"

#include "solve/insight/lathe-space.h"

#define MAX_SOLUTIONS 8
/* Setting up a search costs about as much as exploring this many positions. */
#define SETUP_STATES 100
#define MAX_SHARED_POSITIONS 500000
#define MAX_SHARED_CELLS 16384

struct _LatheTrials
{
  LatheWorld *world;
  guint room;
  LatheVerdict *verdict;
  const LatheInsightHints *hints;
  GPtrArray *solved; /* the verdicts of the level and of recent trials, for their solutions */

  /* Made when first needed. */
  LatheSpace *space;
  GPtrArray *occupied; /* for each cell of the room, a GArray of the positions that use it */
};

static void
free_list (gpointer list)
{
  if (list != NULL)
    g_array_unref (list);
}

LatheTrials *
lathe_trials_new (const LatheWorld *world, guint room, const LatheVerdict *verdict)
{
  LatheTrials *self = g_new (LatheTrials, 1);

  *self = (LatheTrials){ lathe_world_ref (world), room, lathe_verdict_ref (verdict) };
  self->solved = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_verdict_unref);
  if (verdict->solution != NULL)
    g_ptr_array_add (self->solved, lathe_verdict_ref (verdict));
  if (lathe_world_has_insight (world))
    self->hints = lathe_insight_hints_find (lathe_world_get_game (world)->rules);
  return self;
}

void
lathe_trials_free (LatheTrials *self)
{
  g_clear_pointer (&self->occupied, g_ptr_array_unref);
  g_clear_pointer (&self->space, lathe_space_free);
  g_ptr_array_unref (self->solved);
  lathe_verdict_unref (self->verdict);
  lathe_world_unref (self->world);
  g_free (self);
}

const LatheWorld *
lathe_trials_get_world (const LatheTrials *self)
{
  return self->world;
}

const LatheLevel *
lathe_trials_get_level (const LatheTrials *self)
{
  return lathe_world_get_room (self->world, self->room);
}

const LatheVerdict *
lathe_trials_get_verdict (const LatheTrials *self)
{
  return self->verdict;
}

LatheWorld *
lathe_trials_new_world (const LatheTrials *self, const LatheLevel *edited)
{
  return lathe_world_new_with (lathe_world_get_project (self->world),
                               lathe_world_get_room_position (self->world, self->room), edited);
}

/* @moves is the proved shortest length, or -1 for no solution. */
static LatheTrial
compare (const LatheTrials *self, int moves)
{
  const LatheVerdict *base = self->verdict;
  const int before = (int) base->moves.count;

  if (moves < 0)
    return (LatheTrial){ base->kind == LATHE_VERDICT_UNSOLVABLE ? LATHE_EFFECT_NONE
                                                                : LATHE_EFFECT_UNSOLVABLE,
                         -1 };
  if (base->kind != LATHE_VERDICT_SOLVABLE)
    return (LatheTrial){ LATHE_EFFECT_SOLVABLE, moves };
  if (moves > before)
    return (LatheTrial){ LATHE_EFFECT_LONGER, moves };
  if ((guint) moves < base->min_moves)
    return (LatheTrial){ LATHE_EFFECT_SHORTER, moves };
  return (LatheTrial){ base->optimal ? LATHE_EFFECT_NONE : LATHE_EFFECT_UNSETTLED, moves };
}

static LatheTrial
leave_alone (const LatheTrials *self)
{
  if (self->verdict->kind == LATHE_VERDICT_INVALID)
    return (LatheTrial){ LATHE_EFFECT_INVALID, -1 };
  return (LatheTrial){ LATHE_EFFECT_NONE,
                       self->verdict->optimal ? (int) self->verdict->moves.count : -1 };
}

static void
note_occupied (LatheTrials *self, guint32 position, const LathePicture *picture)
{
  const LatheFlatLevel *room = picture->level;

  for (const LatheSprite *sprite = picture->sprites; sprite < picture->sprites + picture->n_sprites;
       sprite++)
    {
      GArray **list =
        (GArray **) &self->occupied->pdata[lathe_flat_level_index (room, sprite->cell)];

      /* Where an object was put, only its own removal blocks: no body starts on such a cell. */
      if (sprite->properties != NULL
          && lathe_cell_equal (lathe_object_get_cell (sprite->properties), sprite->cell))
        continue;
      if (*list == NULL)
        *list = g_array_new (FALSE, FALSE, sizeof (guint32));
      g_array_append_val (*list, position);
    }
}

/* It may cost a part of what a search for each cell of the solution would. */
static void
explore (LatheTrials *self, LatheMeter *meter)
{
  const LatheGame *game = lathe_world_get_game (self->world);
  const LatheFlatLevel *room = &game->world->rooms[self->room];
  const guint n_cells = room->width * room->height;
  const guint64 worth =
    (self->verdict->states + SETUP_STATES) * MIN (self->verdict->moves.count, n_cells) / 4;
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *state = g_malloc0 (game->state_size);
  g_auto (LathePicture) picture = { 0 };
  LatheMeter part;

  self->space = lathe_space_new (game);
  if (n_cells > MAX_SHARED_CELLS)
    return;

  lathe_meter_split (meter, 0.25, CLAMP (worth, 1, MAX_SHARED_POSITIONS), &part);
  lathe_space_explore (self->space, FALSE, &part);
  lathe_meter_join (meter, &part);
  if (self->space->first_win == LATHE_NO_STATE)
    return;

  self->occupied = g_ptr_array_new_full (n_cells, free_list);
  g_ptr_array_set_size (self->occupied, (int) n_cells);
  for (guint32 i = 0; i < lathe_space_count (self->space); i++)
    {
      int in_room = (int) self->room;

      lathe_space_unpack (self->space, i, state);
      if (game->rules->locate != NULL)
        game->rules->locate (game, state, &in_room);
      if (in_room != (int) self->room)
        continue;
      game->rules->draw (game, state, scratch, LATHE_DESIGNER, &picture);
      note_occupied (self, i, &picture);
    }
}

static gboolean
solution_avoids (const LatheSpace *space, const guint8 *closed)
{
  guint32 position = space->first_win;

  while (position != LATHE_NO_STATE && !closed[position])
    position = lathe_space_get (space, position)->parent;
  return position == LATHE_NO_STATE;
}

/* Breadth first over the shared positions, less those that use @cell. FALSE if it runs off them. */
static gboolean
walk_around (LatheTrials *self, LatheCell cell, int *moves)
{
  const LatheSpace *space = self->space;
  const GArray *blocked =
    self->occupied->pdata[lathe_flat_level_index (&space->game->world->rooms[self->room], cell)];
  g_autofree guint8 *closed = g_malloc0 (lathe_space_count (space));
  g_autofree guint32 *queue = NULL;
  guint32 head = 0, tail = 0;

  for (guint i = 0; blocked != NULL && i < blocked->len; i++)
    closed[g_array_index (blocked, guint32, i)] = TRUE;
  *moves = (int) lathe_space_get (space, space->first_win)->depth;
  if (solution_avoids (space, closed))
    return TRUE;

  queue = g_new (guint32, lathe_space_count (space));
  queue[tail++] = 0;
  closed[0] = TRUE;
  for (*moves = 1; head < tail; ++*moves)
    for (guint32 layer_end = tail; head < layer_end; head++)
      {
        if (queue[head] >= space->n_expanded)
          return FALSE;
        for (const LatheEdge *edge = lathe_space_get_edges (space, queue[head]);
             edge < lathe_space_get_end (space, queue[head]); edge++)
          {
            if (closed[edge->to])
              continue;
            if (lathe_space_get (space, edge->to)->won)
              return TRUE;
            closed[edge->to] = TRUE;
            queue[tail++] = edge->to;
          }
      }
  *moves = -1;
  return TRUE;
}

static const LatheVerdict *
find_survivor (const LatheTrials *self, const LatheGame *game)
{
  const LatheVerdict *best = NULL;

  for (guint i = 0; i < self->solved->len; i++)
    {
      const LatheVerdict *known = self->solved->pdata[i];

      if ((best == NULL || known->moves.count < best->moves.count)
          && lathe_moves_win (known->moves.items, known->moves.count, game))
        best = known;
    }
  return best;
}

static void
remember (LatheTrials *self, const LatheVerdict *verdict)
{
  for (guint i = 0; i < self->solved->len; i++)
    if (g_str_equal (((LatheVerdict *) self->solved->pdata[i])->solution, verdict->solution))
      return;
  if (self->solved->len == MAX_SOLUTIONS)
    g_ptr_array_remove_index (self->solved, 1);
  g_ptr_array_add (self->solved, lathe_verdict_ref (verdict));
}

static LatheTrial
search (LatheTrials *self,
        const LatheLevel *edited,
        LatheEditKind kind,
        guint64 max_states,
        LatheMeter *meter)
{
  g_autoptr (LatheWorld) world = lathe_trials_new_world (self, edited);
  g_autoptr (LatheVerdict) verdict = NULL;
  const LatheVerdict *survivor;

  /* A room that is cut off has no player. */
  if (lathe_world_get_game (world) == NULL
      || lathe_world_count_rooms (world) < lathe_world_count_rooms (self->world))
    return (LatheTrial){ LATHE_EFFECT_INVALID, -1 };
  if (kind != LATHE_EDIT_UNFORESEEN && self->verdict->kind == LATHE_VERDICT_UNSOLVABLE)
    return compare (self, -1);

  survivor = find_survivor (self, lathe_world_get_game (world));
  if (kind != LATHE_EDIT_UNFORESEEN && survivor != NULL
      && survivor->moves.count == self->verdict->min_moves)
    return compare (self, (int) survivor->moves.count);

  verdict = lathe_solve_metered (
    world, (LatheSolveOptions){ .known_solution = survivor != NULL ? survivor->solution : NULL },
    max_states, meter);
  if (verdict->solution != NULL)
    remember (self, verdict);
  if (verdict->optimal || verdict->kind == LATHE_VERDICT_UNSOLVABLE)
    return compare (self, verdict->optimal ? (int) verdict->moves.count : -1);
  return (LatheTrial){ LATHE_EFFECT_UNSETTLED, -1 };
}

static gboolean
plays_alike (const LatheLevel *a, const LatheLevel *b)
{
  return lathe_cells_equal (lathe_level_get_terrain_cells (a), lathe_level_get_terrain_cells (b))
         && lathe_cells_equal (lathe_level_get_height_cells (a), lathe_level_get_height_cells (b))
         && lathe_value_equal (lathe_level_get_objects (a), lathe_level_get_objects (b));
}

LatheTrial
lathe_trials_try (LatheTrials *self,
                  const LatheLevel *edited,
                  LatheCell cell,
                  guint64 max_states,
                  LatheMeter *meter)
{
  LatheEditKind kind = LATHE_EDIT_UNFORESEEN;
  int moves;

  if (plays_alike (edited, lathe_trials_get_level (self)))
    return leave_alone (self);

  if (cell.x >= 0 && self->hints != NULL && self->hints->classify != NULL)
    kind =
      self->hints->classify (lathe_world_get_game (self->world), (int) self->room, edited, cell);

  if (kind == LATHE_EDIT_IDLE)
    return leave_alone (self);
  if (kind == LATHE_EDIT_BLOCKS && self->verdict->kind == LATHE_VERDICT_SOLVABLE)
    {
      if (self->space == NULL)
        explore (self, meter);
      if (self->occupied != NULL && walk_around (self, cell, &moves))
        return compare (self, moves);
    }
  return search (self, edited, kind, max_states, meter);
}
