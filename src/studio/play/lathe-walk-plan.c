/* Plans walks in a maze: by the distance map where the room is still, else through time. */

#include "studio/play/lathe-walk-plan.h"

#include "core/path/lathe-path.h"
#include "rules/maze/lathe-maze.h"
#include "solve/lathe-state-table.h"

#define PLANNING_SECONDS 1.0
/* Chasers and crumbling floor multiply the positions without end, so each cell is left from only
 * its earliest few. They share this number, within the bounds below. */
#define POSITIONS_A_ROOM 60000
#define FEWEST_VISITS 16
#define MOST_VISITS 512

#define NO_STEP G_MAXUINT32

/* The walks form a tree, whose root is step 0. */
typedef struct
{
  guint32 before;
  guint32 distance : 28;
  guint32 move : 4;
} Step;

struct _LatheWalkPlan
{
  int width;
  int height;
  GArray *steps;
  guint32 *arrivals; /* for each cell, the last step of the way there, or NO_STEP */
  int greatest_distance;
};

typedef struct
{
  LatheWalkPlan *plan;
  const LatheGame *game;
  int room;
  void *scratch;
  void *trial;
  LatheEvents events;
} Planner;

static gboolean
contains (const LatheWalkPlan *self, LatheCell cell)
{
  return lathe_rect_contains (LATHE_RECT (0, 0, self->width, self->height), cell);
}

static guint32
get_index (const LatheWalkPlan *self, LatheCell cell)
{
  return (guint32) (cell.y * self->width + cell.x);
}

static guint32
add_step (LatheWalkPlan *self, guint32 before, LatheMove move)
{
  Step step = { before, g_array_index (self->steps, Step, before).distance + 1, move };

  g_array_append_val (self->steps, step);
  return self->steps->len - 1;
}

static void
arrive (LatheWalkPlan *self, guint32 cell, guint32 step)
{
  self->arrivals[cell] = step;
  self->greatest_distance = g_array_index (self->steps, Step, step).distance;
}

/* Whether a walk is all that happens in this room. */
static gboolean
is_still (const LathePicture *picture)
{
  const LatheFlatLevel *level = picture->level;

  for (size_t i = 0; i < picture->n_sprites; i++)
    switch (lathe_maze_get_kind (picture->sprites[i].type))
      {
      case LATHE_MAZE_PLAYER:
      case LATHE_MAZE_CRATE:
      case LATHE_MAZE_TARGET:
      case LATHE_MAZE_EXIT:
      case LATHE_MAZE_PASSAGE:
      case LATHE_MAZE_TRAP:
      case LATHE_MAZE_AMP:
      case LATHE_MAZE_RESONATOR:
        break;
      default:
        return FALSE;
      }
  return memchr (level->terrain, '~', (size_t) level->width * level->height) == NULL;
}

static void
flood (Planner *planner, const void *position, const LathePicture *picture, guint32 origin)
{
  LatheWalkPlan *self = planner->plan;
  size_t n_cells = (size_t) self->width * self->height;
  g_autofree uint8_t *exits = g_malloc (n_cells);
  g_autofree uint32_t *distances = g_new (uint32_t, n_cells);
  g_autofree uint32_t *reached = g_new (uint32_t, n_cells);
  LathePathGraph graph = { LATHE_GRID_SQUARE, self->width, self->height, exits };
  size_t n_reached;

  lathe_maze_find_exits (planner->game, position, planner->scratch, exits);
  for (size_t i = 0; i < picture->n_sprites; i++)
    {
      const LatheSprite *sprite = &picture->sprites[i];
      LatheMazeKind kind = lathe_maze_get_kind (sprite->type);
      gboolean ends_walk =
        kind == LATHE_MAZE_PASSAGE || (kind == LATHE_MAZE_EXIT && sprite->state == 0);

      if (ends_walk && get_index (self, sprite->cell) != origin)
        exits[get_index (self, sprite->cell)] = 0;
    }

  n_reached = lathe_path_flood (&graph, LATHE_FLOOD_FROM, origin, distances, reached);
  for (size_t i = 0; i < n_reached; i++)
    for (int direction = 0; direction < 4; direction++)
      if (exits[reached[i]] & (1 << direction))
        {
          guint32 next = lathe_path_step (&graph, reached[i], direction);

          if (self->arrivals[next] == NO_STEP && distances[next] == distances[reached[i]] + 1)
            arrive (self, next, add_step (self, self->arrivals[reached[i]], direction));
        }
}

static gboolean
is_doomed (Planner *planner, const void *position)
{
  const LatheGame *game = planner->game;
  gboolean can_move = FALSE;

  for (LatheMove move = 0; move <= LATHE_MAZE_WAIT; move++)
    {
      LatheOutcome outcome;

      memcpy (planner->trial, position, game->state_size);
      outcome = game->rules->step (game, planner->trial, planner->scratch, move, NULL);
      if (outcome == LATHE_OUTCOME_PLAYING || outcome == LATHE_OUTCOME_WON)
        return FALSE;
      can_move |= outcome == LATHE_OUTCOME_LOST;
    }
  return can_move;
}

typedef struct
{
  LatheCell trodden; /* where the player's own step ended, before any portal or platform */
  gboolean pushed;
  gboolean left_room;
} Stride;

static Stride
read_stride (const LatheEvents *events)
{
  Stride stride = { LATHE_NO_CELL };

  for (size_t i = 0; i < events->count; i++)
    {
      const LatheEvent *event = &events->items[i];

      if (event->kind == LATHE_EVENT_MOVED && event->phase == LATHE_MAZE_PHASE_PLAYER)
        {
          stride.pushed = stride.trodden.x >= 0;
          stride.trodden = event->to;
        }
      stride.left_room |= event->kind == LATHE_EVENT_ENTERED;
    }
  return stride;
}

static void
offer_arrival (Planner *planner,
               const void *position,
               LatheCell cell,
               guint32 before,
               LatheMove move)
{
  LatheWalkPlan *self = planner->plan;

  if (contains (self, cell) && self->arrivals[get_index (self, cell)] == NO_STEP
      && !is_doomed (planner, position))
    arrive (self, get_index (self, cell), add_step (self, before, move));
}

/* A breadth-first search. The payload of each position is the step that led to it. */
static void
search_through_time (Planner *planner, const void *start, GCancellable *cancellable)
{
  LatheWalkPlan *self = planner->plan;
  const LatheGame *game = planner->game;
  size_t n_cells = (size_t) self->width * self->height;
  guint most_visits = CLAMP (POSITIONS_A_ROOM / n_cells, FEWEST_VISITS, MOST_VISITS);
  g_autofree guint16 *visits = g_new0 (guint16, n_cells);
  g_autofree void *position = g_malloc0 (game->state_size);
  g_autofree void *next = g_malloc0 (game->state_size);
  g_autofree uint8_t *key = g_malloc0 (game->key_size + 1);
  g_auto (LatheStateTable) seen = { 0 };
  LatheMeter meter;
  gboolean is_new;

  lathe_meter_init (&meter, &(LatheBudget){ .seconds = PLANNING_SECONDS, .cpu_time = TRUE },
                    cancellable);
  lathe_state_table_init (&seen, game->key_size, sizeof (guint32));
  lathe_game_pack (game, start, key);
  if (lathe_state_table_add (&seen, key, &is_new, &meter) == LATHE_NO_STATE)
    return;
  *(guint32 *) lathe_state_table_get_payload (&seen, 0) = 0;

  for (guint32 i = 0; i < seen.n_states && lathe_meter_count (&meter, 1); i++)
    {
      guint32 before = *(guint32 *) lathe_state_table_get_payload (&seen, i);

      lathe_game_unpack (game, lathe_state_table_get_key (&seen, i), position);
      for (LatheMove move = 0; move <= LATHE_MAZE_WAIT; move++)
        {
          LatheOutcome outcome;
          LatheCell cell;
          Stride stride;
          guint32 number;

          memcpy (next, position, game->state_size);
          planner->events.count = 0;
          outcome = game->rules->step (game, next, planner->scratch, move, &planner->events);
          stride = read_stride (&planner->events);
          if (outcome == LATHE_OUTCOME_ILLEGAL || outcome == LATHE_OUTCOME_LOST || stride.pushed)
            continue;

          offer_arrival (planner, next, stride.trodden, before, move);
          if (stride.left_room)
            continue;

          cell = game->rules->locate (game, next, &planner->room);
          offer_arrival (planner, next, cell, before, move);
          if (outcome == LATHE_OUTCOME_WON || visits[get_index (self, cell)] >= most_visits)
            continue;

          lathe_game_pack (game, next, key);
          number = lathe_state_table_add (&seen, key, &is_new, &meter);
          if (number == LATHE_NO_STATE)
            return;
          if (is_new)
            {
              visits[get_index (self, cell)]++;
              *(guint32 *) lathe_state_table_get_payload (&seen, number) =
                add_step (self, before, move);
            }
        }
    }
}

LatheWalkPlan *
lathe_walk_plan_new (const LatheGame *game, const void *position, GCancellable *cancellable)
{
  LatheWalkPlan *self = g_new0 (LatheWalkPlan, 1);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *trial = g_malloc (game->state_size);
  g_auto (LathePicture) picture = { 0 };
  Planner planner = { self, game, 0, scratch, trial };
  guint32 origin;

  game->rules->draw (game, position, scratch, 0, &picture);
  self->width = picture.level->width;
  self->height = picture.level->height;
  self->steps = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Step)), 1);
  self->arrivals = g_new (guint32, (size_t) self->width * self->height);
  memset (self->arrivals, 0xff, sizeof (guint32) * self->width * self->height);
  if (game->rules->outcome (game, position) != LATHE_OUTCOME_PLAYING)
    return self;

  origin = get_index (self, game->rules->locate (game, position, &planner.room));
  arrive (self, origin, 0);
  if (is_still (&picture))
    flood (&planner, position, &picture, origin);
  else
    search_through_time (&planner, position, cancellable);

  lathe_events_clear (&planner.events);
  return self;
}

void
lathe_walk_plan_free (LatheWalkPlan *self)
{
  g_array_unref (self->steps);
  g_free (self->arrivals);
  g_free (self);
}

int
lathe_walk_plan_get_distance (const LatheWalkPlan *self, LatheCell cell)
{
  guint32 step = contains (self, cell) ? self->arrivals[get_index (self, cell)] : NO_STEP;

  return step != NO_STEP ? (int) g_array_index (self->steps, Step, step).distance : -1;
}

int
lathe_walk_plan_get_greatest_distance (const LatheWalkPlan *self)
{
  return self->greatest_distance;
}

gboolean
lathe_walk_plan_trace (const LatheWalkPlan *self, LatheCell cell, LatheMoves *moves)
{
  size_t first = moves->count;

  if (lathe_walk_plan_get_distance (self, cell) < 0)
    return FALSE;

  for (guint32 step = self->arrivals[get_index (self, cell)]; step != 0;
       step = g_array_index (self->steps, Step, step).before)
    lathe_moves_append (moves, g_array_index (self->steps, Step, step).move);
  lathe_moves_reverse (moves, first);
  return TRUE;
}
