/* Watches each move for a landmark, and searches among the moves that do not meet it. */
#include "solve/insight/lathe-detour.h"

#include "solve/lathe-state-table.h"

/* The phase of what the player does, before the world answers. */
#define OWN_PHASE 0

typedef struct
{
  LatheLandmark mark;
  const LatheGame *game;
  void *scratch;
  const LatheInsightHints *hints;
  LatheEvents events;
  LathePicture picture;
} Watch;

/* Where things stand before a move. */
typedef struct
{
  int room;
  LatheCell avatar;
  LatheCell mark; /* LATHE_NO_CELL in another room, or once the object is gone */
  gboolean at_work;
} Scene;

/* The whole state follows it, as a key forgets which twin is the landmark. */
typedef struct
{
  guint32 parent;
  LatheMove move;
} Arrival;

static Watch
watch_make (const LatheLandmark *mark, const LatheGame *game)
{
  return (Watch){ *mark, game, lathe_game_new_scratch (game),
                  lathe_insight_hints_find (game->rules) };
}

static void
watch_clear (Watch *self)
{
  g_free (self->scratch);
  lathe_events_clear (&self->events);
  lathe_picture_clear (&self->picture);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Watch, watch_clear)

static Scene
look (Watch *self, const void *state)
{
  const LatheRuleSet *rules = self->game->rules;
  Scene scene = { 0, LATHE_NO_CELL, LATHE_NO_CELL };
  const LatheSprite *sprite;

  if (rules->locate != NULL)
    scene.avatar = rules->locate (self->game, state, &scene.room);
  if (scene.room != self->mark.room)
    return scene;

  if (self->mark.object < 0)
    scene.mark = self->mark.cell;
  else
    {
      rules->draw (self->game, state, self->scratch, LATHE_DESIGNER, &self->picture);
      if ((sprite = lathe_picture_find (&self->picture, self->mark.object)) != NULL)
        {
          scene.mark = sprite->cell;
          scene.at_work = self->hints->is_at_work != NULL && self->hints->is_at_work (sprite);
        }
    }
  return scene;
}

static gboolean
shows_it_met (Scene scene)
{
  return scene.at_work || (scene.mark.x >= 0 && lathe_cell_equal (scene.avatar, scene.mark));
}

static gboolean
crosses (const LatheEvent *event, LatheCell cell)
{
  return lathe_cell_equal (event->to, cell)
         || (event->kind == LATHE_EVENT_MOVED && cell.x >= MIN (event->from.x, event->to.x)
             && cell.x <= MAX (event->from.x, event->to.x)
             && cell.y >= MIN (event->from.y, event->to.y)
             && cell.y <= MAX (event->from.y, event->to.y));
}

static gboolean
uses_object (const LatheEvent *event, int object, LatheCell cell)
{
  switch (event->kind)
    {
    case LATHE_EVENT_MOVED:
      return event->phase == OWN_PHASE && crosses (event, cell);
    case LATHE_EVENT_NOTED:
      return event->phase == OWN_PHASE && event->sprite == object;
    case LATHE_EVENT_FELL:
    case LATHE_EVENT_CAUGHT:
    case LATHE_EVENT_TAKEN:
      return event->sprite == object || lathe_cell_equal (event->to, cell);
    default:
      return FALSE;
    }
}

/* Makes the move. One that meets the landmark comes out as illegal. */
static LatheOutcome
step_around (Watch *self, void *state, Scene before, LatheMove move, Scene *after)
{
  const LatheRuleSet *rules = self->game->rules;
  const gboolean is_object = self->mark.object >= 0;
  LatheOutcome outcome;
  gboolean signals_count;

  self->events.count = 0;
  outcome =
    rules->step (self->game, state, self->scratch, move, before.mark.x >= 0 ? &self->events : NULL);
  if (outcome == LATHE_OUTCOME_ILLEGAL || outcome == LATHE_OUTCOME_LOST)
    return outcome;

  /* Without an avatar, it is the winning signal that takes a way through the level. */
  signals_count = rules->locate != NULL ? is_object : outcome == LATHE_OUTCOME_WON;
  for (const LatheEvent *event = self->events.items;
       self->events.count > 0 && event < self->events.items + self->events.count; event++)
    {
      gboolean met = is_object && uses_object (event, self->mark.object, before.mark);

      if (event->kind == LATHE_EVENT_SIGNAL && signals_count)
        met = lathe_cell_equal (event->from, before.mark)
              || (rules->locate == NULL && lathe_cell_equal (event->to, before.mark));
      else if ((event->kind == LATHE_EVENT_MOVED || event->kind == LATHE_EVENT_JUMPED)
               && lathe_cell_equal (event->from, before.avatar))
        {
          met |= crosses (event, before.mark);
          before.avatar = event->to;
        }
      if (met)
        return LATHE_OUTCOME_ILLEGAL;
    }

  *after = look (self, state);
  return shows_it_met (*after) ? LATHE_OUTCOME_ILLEGAL : outcome;
}

gboolean
lathe_landmark_is_met (const LatheLandmark *self, const LatheGame *game, const LatheMoves *moves)
{
  g_auto (Watch) watch = watch_make (self, game);
  g_autofree void *state = lathe_game_new_state (game, watch.scratch, game->seed);
  Scene scene = look (&watch, state);

  for (size_t i = 0; i < moves->count && !shows_it_met (scene); i++)
    if (step_around (&watch, state, scene, moves->items[i], &scene) == LATHE_OUTCOME_ILLEGAL)
      return TRUE;
  return shows_it_met (scene);
}

static gboolean
visit (LatheStateTable *table,
       const LatheGame *game,
       guint8 *key,
       const void *state,
       Scene scene,
       Arrival arrival,
       LatheMeter *meter)
{
  gboolean is_new;
  guint32 index;

  lathe_game_pack (game, state, key);
  memcpy (key + game->key_size, &scene.mark, sizeof scene.mark);
  index = lathe_state_table_add (table, key, &is_new, meter);
  if (is_new)
    {
      Arrival *stored = lathe_state_table_get_payload (table, index);

      *stored = arrival;
      memcpy (stored + 1, state, game->state_size);
    }
  return lathe_meter_count (meter, is_new);
}

static char *
dup_path (const LatheStateTable *table, const LatheGame *game, Arrival last)
{
  g_auto (LatheMoves) path = { 0 };

  for (; last.parent != LATHE_NO_STATE;
       last = *(Arrival *) lathe_state_table_get_payload (table, last.parent))
    lathe_moves_append (&path, last.move);
  lathe_moves_reverse (&path, 0);
  return lathe_moves_print (path.items, path.count, game);
}

static char *
search (const LatheLandmark *self, const LatheGame *game, LatheMeter *meter)
{
  g_auto (Watch) watch = watch_make (self, game);
  g_auto (LatheStateTable) table = { 0 };
  g_autofree void *from = lathe_game_new_state (game, watch.scratch, game->seed);
  g_autofree void *to = g_malloc0 (game->state_size);
  g_autofree guint8 *key = g_malloc0 (game->key_size + sizeof (LatheCell));
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
  Scene before = look (&watch, from);

  if (shows_it_met (before))
    return NULL;
  if (game->rules->outcome (game, from) == LATHE_OUTCOME_WON)
    return g_strdup ("");

  lathe_state_table_init (&table, game->key_size + sizeof (LatheCell),
                          sizeof (Arrival) + game->state_size);
  visit (&table, game, key, from, before, (Arrival){ LATHE_NO_STATE }, meter);
  for (guint32 index = 0; index < table.n_states && lathe_meter_count (meter, 0); index++)
    {
      size_t n_moves;

      memcpy (from, (Arrival *) lathe_state_table_get_payload (&table, index) + 1,
              game->state_size);
      before = look (&watch, from);
      n_moves = game->rules->list_moves (game, from, watch.scratch, moves);
      for (size_t i = 0; i < n_moves; i++)
        {
          Arrival arrival = { index, moves[i] };
          LatheOutcome outcome;
          Scene after;

          memcpy (to, from, game->state_size);
          outcome = step_around (&watch, to, before, moves[i], &after);
          if (outcome == LATHE_OUTCOME_WON)
            return dup_path (&table, game, arrival);
          if (outcome == LATHE_OUTCOME_PLAYING
              && !visit (&table, game, key, to, after, arrival, meter))
            return NULL;
        }
    }
  return NULL;
}

/* The solver's verdict on the world with the object out of play; NULL if its game has no such edit.
 */
static LatheVerdict *
solve_disabled (const LatheLandmark *self, const LatheWorld *world, LatheMeter *meter)
{
  const LatheInsightHints *hints = lathe_insight_hints_find (lathe_world_get_game (world)->rules);
  g_autoptr (LatheLevel) level = NULL;
  g_autoptr (LatheWorld) disabled = NULL;
  LatheVerdict *verdict;
  LatheMeter part;

  if (self->object < 0 || hints->disable == NULL)
    return NULL;
  level = lathe_level_copy (lathe_world_get_room (world, self->room));
  if (!hints->disable (lathe_value_edit_at (lathe_level_edit_objects (level), self->object)))
    return NULL;

  disabled = lathe_world_new_with (lathe_world_get_project (world),
                                   lathe_world_get_room_position (world, self->room), level);
  lathe_meter_split (meter, 0.5, G_MAXUINT64, &part);
  verdict = lathe_solve_metered (disabled, (LatheSolveOptions){ .any = TRUE }, G_MAXUINT64, &part);
  lathe_meter_join (meter, &part);
  return verdict;
}

char *
lathe_landmark_find_detour (const LatheLandmark *self, const LatheWorld *world, LatheMeter *meter)
{
  const LatheGame *game = lathe_world_get_game (world);
  g_autoptr (LatheVerdict) verdict = solve_disabled (self, world, meter);

  if (verdict != NULL && verdict->kind == LATHE_VERDICT_UNSOLVABLE)
    return NULL;
  /* With the object back in play, these moves may win early, and through it. */
  if (verdict != NULL && verdict->solution != NULL
      && lathe_text_wins (verdict->solution, game, NULL)
      && !lathe_landmark_is_met (self, game, &verdict->moves))
    return g_strdup (verdict->solution);
  return search (self, game, meter);
}
