/* Gives the events of a move their places in time, and the sprites their poses meanwhile. */

#include "studio/play/lathe-animation.h"

#include <math.h>

#define STEP_SECONDS 0.12
#define SIGNAL_SECONDS 0.07
#define JUMP_SECONDS 0.26
#define VANISH_SECONDS 0.28
#define PICK_UP_SECONDS 0.14

static double
get_duration (const LatheAnimation *self, const LatheEvent *event)
{
  /* The root keeps a long slide brisk. */
  double stretch = sqrt (hypot (event->to.x - event->from.x, event->to.y - event->from.y));

  switch (event->kind)
    {
    case LATHE_EVENT_MOVED:
      return STEP_SECONDS * CLAMP (stretch, 1, 6);
    case LATHE_EVENT_SIGNAL:
      return (self->signal_seconds > 0 ? self->signal_seconds : SIGNAL_SECONDS)
             * CLAMP (stretch, 1, 3);
    case LATHE_EVENT_JUMPED:
      return JUMP_SECONDS;
    case LATHE_EVENT_FELL:
    case LATHE_EVENT_CAUGHT:
      return VANISH_SECONDS;
    case LATHE_EVENT_TAKEN:
      return PICK_UP_SECONDS;
    default:
      return 0;
    }
}

static gboolean
travels (const LatheEvent *event)
{
  return event->kind == LATHE_EVENT_MOVED || event->kind == LATHE_EVENT_JUMPED
         || event->kind == LATHE_EVENT_SIGNAL;
}

static gpointer
get_cell_key (LatheCell cell)
{
  return GUINT_TO_POINTER (((guint) cell.y << 16) ^ ((guint) cell.x & 0xffff));
}

/* When the traveller that is on its way to where @event sets out gets there. Bodies of one phase
 * move as one, as a crate does with whoever pushes it, so they do not wait for each other. */
static double
find_arrival (GHashTable *arrivals, const LatheEvent *event)
{
  const LatheCue *arrival = g_hash_table_lookup (arrivals, get_cell_key (event->from));

  if (arrival == NULL || !travels (event))
    return 0;
  if (arrival->event.phase == event->phase && event->kind != LATHE_EVENT_SIGNAL)
    return 0;
  return arrival->end;
}

void
lathe_animation_begin (LatheAnimation *self, const LatheEvents *events, LatheOverlapFunc overlaps)
{
  g_autoptr (GHashTable) last_of_sprite = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) arrivals = g_hash_table_new (NULL, NULL);
  double phase_start = 0;

  lathe_animation_rest (self);
  if (self->cues == NULL)
    {
      self->cues = g_array_new (FALSE, TRUE, sizeof (LatheCue));
      self->under_way = g_hash_table_new (NULL, NULL);
    }
  g_array_set_size (self->cues, events->count);

  for (size_t i = 0; i < events->count; i++)
    {
      const LatheEvent *event = &events->items[i];
      LatheCue *cue = &g_array_index (self->cues, LatheCue, i);
      gboolean same_phase = i > 0 && cue[-1].event.phase == event->phase;
      gboolean of_sprite = event->sprite >= 0 && event->kind != LATHE_EVENT_SIGNAL;
      const LatheCue *last = g_hash_table_lookup (last_of_sprite, GINT_TO_POINTER (event->sprite));

      if (!same_phase)
        phase_start = self->end;

      cue->event = *event;
      cue->start = overlaps != NULL && overlaps (events, event) ? 0 : phase_start;
      cue->start = MAX (cue->start, find_arrival (arrivals, event));
      if (of_sprite && last != NULL)
        cue->start = MAX (cue->start, last->end);
      if (same_phase && cue[-1].event.kind == LATHE_EVENT_SIGNAL && !travels (event))
        cue->start = MAX (cue->start, cue[-1].end);
      cue->end = cue->start + get_duration (self, event);

      if (of_sprite)
        g_hash_table_insert (last_of_sprite, GINT_TO_POINTER (event->sprite), cue);
      if (travels (event))
        g_hash_table_insert (arrivals, get_cell_key (event->to), cue);
      if (event->phase == 0)
        self->first_phase_end = MAX (self->first_phase_end, cue->end);
      self->end = MAX (self->end, cue->end);
    }
}

double
lathe_animation_advance (LatheAnimation *self, double seconds)
{
  self->time += seconds;
  if (self->under_way != NULL)
    g_hash_table_remove_all (self->under_way);

  for (guint i = 0; i < lathe_animation_count_cues (self); i++)
    {
      LatheCue *cue = &g_array_index (self->cues, LatheCue, i);

      if (cue->applied || cue->start > self->time)
        continue;
      if (cue->end <= self->time)
        {
          lathe_picture_apply (&self->picture, &cue->event);
          cue->applied = TRUE;
        }
      else if (cue->event.kind != LATHE_EVENT_SIGNAL)
        {
          g_hash_table_insert (self->under_way, GINT_TO_POINTER (cue->event.sprite), cue);
        }
    }
  return self->time - self->end;
}

void
lathe_animation_rest (LatheAnimation *self)
{
  if (self->cues != NULL)
    {
      g_array_set_size (self->cues, 0);
      g_hash_table_remove_all (self->under_way);
    }
  self->time = self->first_phase_end = self->end = 0;
}

void
lathe_animation_clear (LatheAnimation *self)
{
  lathe_picture_clear (&self->picture);
  g_clear_pointer (&self->cues, g_array_unref);
  g_clear_pointer (&self->under_way, g_hash_table_unref);
  *self = (LatheAnimation){ 0 };
}

guint
lathe_animation_count_cues (const LatheAnimation *self)
{
  return self->cues != NULL ? self->cues->len : 0;
}

const LatheCue *
lathe_animation_get_cue (const LatheAnimation *self, guint index)
{
  return &g_array_index (self->cues, LatheCue, index);
}

double
lathe_animation_get_progress (const LatheAnimation *self, const LatheCue *cue)
{
  if (self->time >= cue->end)
    return 1;
  if (self->time <= cue->start)
    return 0;
  return (self->time - cue->start) / (cue->end - cue->start);
}

void
lathe_animation_pose (const LatheAnimation *self,
                      const LatheScene *scene,
                      const LatheSprite *sprite,
                      LathePose *pose)
{
  const LatheCue *cue = NULL;
  LatheSprite arrived = *sprite;
  LathePoint goal;
  double t;

  if (self->under_way != NULL)
    cue = g_hash_table_lookup (self->under_way, GINT_TO_POINTER (sprite->id));
  if (cue == NULL)
    return;

  t = lathe_animation_get_progress (self, cue);
  arrived.cell = cue->event.to;
  goal = travels (&cue->event) ? lathe_scene_get_pose (scene, &arrived).centre : pose->centre;

  switch (cue->event.kind)
    {
    case LATHE_EVENT_MOVED:
      t = (t + t * t * (3 - 2 * t)) / 2; /* eased by half, so that a walk does not stutter */
      pose->centre.x += (goal.x - pose->centre.x) * t;
      pose->centre.y += (goal.y - pose->centre.y) * t;
      break;
    case LATHE_EVENT_JUMPED:
      if (t > 0.5)
        pose->centre = goal;
      pose->scale *= MAX (fabs (2 * t - 1), 0.05);
      break;
    case LATHE_EVENT_FELL:
      pose->scale *= 1 - 0.9 * t;
      pose->angle += t * G_PI / 2;
      pose->opacity *= 1 - t * t;
      break;
    default:
      pose->scale *= 1 + 0.4 * t;
      pose->opacity *= 1 - t;
      break;
    }
}
