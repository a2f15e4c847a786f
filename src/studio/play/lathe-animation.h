/* Shows a move over time, from its events alone.
 *
 * Phases follow one another, unless a game lets them overlap. Within one, sprites act together,
 * each doing its own events in order; what happens at a cell waits for the sprite or the signal
 * that is on its way there. */

#pragma once

#include "render/lathe-render.h"

G_BEGIN_DECLS

/* Whether @event, one of @events, may start with the move rather than after the earlier phases. */
typedef gboolean (*LatheOverlapFunc) (const LatheEvents *events, const LatheEvent *event);

/* An event with its place in time, in seconds. */
typedef struct
{
  LatheEvent event;
  double start;
  double end;
  gboolean applied;
} LatheCue;

/* Start it zeroed, and draw a position into `picture`. */
typedef struct
{
  LathePicture picture;  /* with the events that have ended applied to it */
  GArray *cues;          /* of LatheCue; NULL or empty at rest */
  GHashTable *under_way; /* a sprite's id to the cue that it is in the middle of */
  double signal_seconds; /* for one cell; 0 for the pace of a beam */
  double time;
  double first_phase_end;
  double end;
} LatheAnimation;

/* `picture` must show the position before @events. @overlaps may be NULL. */
void
lathe_animation_begin (LatheAnimation *self, const LatheEvents *events, LatheOverlapFunc overlaps);
/* Returns the seconds that were left over after the end, or a negative number before it. */
double lathe_animation_advance (LatheAnimation *self, double seconds);
/* Forgets the cues. The caller draws the picture afresh. */
void lathe_animation_rest (LatheAnimation *self);
void lathe_animation_clear (LatheAnimation *self);

guint lathe_animation_count_cues (const LatheAnimation *self);
const LatheCue *lathe_animation_get_cue (const LatheAnimation *self, guint index);
/* From 0 until the cue begins, to 1 once it has ended. */
double lathe_animation_get_progress (const LatheAnimation *self, const LatheCue *cue);

/* Moves, shrinks and fades a sprite of `picture` from its resting @pose in @scene to how it is just
 * now. */
void lathe_animation_pose (const LatheAnimation *self,
                           const LatheScene *scene,
                           const LatheSprite *sprite,
                           LathePose *pose);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheAnimation, lathe_animation_clear)

G_END_DECLS
