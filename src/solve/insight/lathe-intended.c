/* Replays the intended solution, and looks for ways round it. */
#include "solve/insight/lathe-intended.h"

#include "document/editing/lathe-objects.h"
#include "solve/insight/lathe-detour.h"

const char *
lathe_world_get_intended (const LatheWorld *world)
{
  const LatheLevel *start = lathe_world_get_room (world, lathe_world_get_start_room (world));

  return lathe_value_get_text (lathe_level_get_fields (start), "intended", NULL);
}

static gboolean
skip_an_object (LatheIntended *self,
                const LatheWorld *world,
                const LatheMoves *moves,
                LatheMeter *meter)
{
  const LatheGame *game = lathe_world_get_game (world);

  for (guint room = 0; room < lathe_world_count_rooms (world); room++)
    {
      const LatheValue *objects = lathe_level_get_objects (lathe_world_get_room (world, room));

      for (size_t i = 0; i < lathe_value_count (objects) && lathe_meter_poll (meter); i++)
        {
          const LatheLandmark mark = { (int) room, (int) i };
          const LatheValue *object = lathe_value_at (objects, i);
          const LatheObjectType *type =
            lathe_object_find_type (object, lathe_world_get_project (world), game->rules->schema);

          /* No solution does without the player, or the source. */
          if (type == NULL || type->unique || !lathe_landmark_is_met (&mark, game, moves)
              || (self->way_round = lathe_landmark_find_detour (&mark, world, meter)) == NULL)
            continue;

          /* Translators: an object's name, and its column and row. */
          self->remark = g_strdup_printf (
            _ ("Another way does without “%s” at %d, %d"),
            lathe_object_get_name (object, lathe_world_get_project (world), game->rules->schema),
            lathe_object_get_cell (object).x, lathe_object_get_cell (object).y);
          return TRUE;
        }
    }
  return FALSE;
}

static void
find_way_round (LatheIntended *self,
                const LatheFigures *figures,
                const LatheVerdict *verdict,
                const LatheMoves *moves,
                LatheMeter *meter)
{
  const guint shortest = verdict->moves.count;
  const char *other =
    g_strcmp0 (verdict->solution, self->moves) != 0 ? verdict->solution : figures->other_solution;

  if (verdict->solution != NULL && shortest < self->length)
    {
      self->way_round = g_strdup (verdict->solution);
      self->remark = g_strdup_printf (
        ngettext ("A shortcut wins in %u move", "A shortcut wins in %u moves", shortest), shortest);
    }
  else if (skip_an_object (self, figures->world, moves, meter))
    return;
  else if (other != NULL && shortest == self->length)
    {
      self->way_round = g_strdup (other);
      self->remark = g_strdup (_ ("Another solution is just as short"));
    }
  else if (verdict->optimal && figures->optimal_solutions == 1 && meter->stop == LATHE_STOP_NONE)
    self->remark = g_strdup (_ ("There is no way round it"));
  else
    {
      self->settled = FALSE;
      self->remark =
        g_strdup (verdict->optimal ? _ ("There is no shortcut; other ways are unsettled")
                                   : _ ("Whether there is a way round it is unsettled"));
    }
}

LatheIntended *
lathe_intended_new (const LatheFigures *figures, const LatheVerdict *verdict, LatheMeter *meter)
{
  const LatheGame *game = lathe_world_get_game (figures->world);
  const char *text = lathe_world_get_intended (figures->world);
  g_auto (LatheMoves) moves = { 0 };
  g_autofree void *scratch = NULL;
  g_autofree void *state = NULL;
  LatheIntended *self;
  size_t n_played;

  if (text == NULL || !lathe_world_has_insight (figures->world))
    return NULL;

  scratch = lathe_game_new_scratch (game);
  state = lathe_game_new_state (game, scratch, game->seed);
  lathe_moves_parse (&moves, game, text);
  lathe_moves_replay (moves.items, moves.count, game, state, scratch, &n_played);

  self = g_new0 (LatheIntended, 1);
  self->moves = lathe_moves_print (moves.items, moves.count, game);
  self->n_played = n_played;
  self->settled = TRUE;
  self->works = lathe_text_wins (text, game, &self->length);
  if (self->works)
    find_way_round (self, figures, verdict, &moves, meter);
  if (self->way_round != NULL)
    lathe_text_wins (self->way_round, game, &self->way_round_length);
  return self;
}

void
lathe_intended_free (LatheIntended *self)
{
  g_free (self->moves);
  g_free (self->way_round);
  g_free (self->remark);
  g_free (self);
}

char *
lathe_intended_describe (const LatheIntended *self)
{
  if (self->works)
    return g_strdup_printf (ngettext ("The intended solution works, in %u move",
                                      "The intended solution works, in %u moves", self->length),
                            self->length);
  if (self->n_played < self->length)
    return g_strdup_printf (_ ("The intended solution breaks at move %u"), self->n_played + 1);
  return g_strdup (_ ("The intended solution no longer wins"));
}
