/* Shows a move over time, from its events alone.
 *
 * Phases follow one another. Within one, sprites act together, each doing its own events in order;
 * what happens at a cell waits for the sprite or the signal that is on its way there. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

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
  LathePicture picture; /* with the events that have ended applied to it */
  GArray *cues;         /* of LatheCue; NULL or empty at rest */
  double time;
  double first_phase_end;
  double end;
} LatheAnimation;

/* `picture` must show the position before @events. Those after a change of room are left out. */
void lathe_animation_begin (LatheAnimation *self, const LatheEvents *events);
/* Returns the seconds that were left over after the end, or a negative number before it. */
double lathe_animation_advance (LatheAnimation *self, double seconds);
/* Forgets the cues. The caller draws the picture afresh. */
void lathe_animation_rest (LatheAnimation *self);
void lathe_animation_clear (LatheAnimation *self);

guint lathe_animation_count_cues (const LatheAnimation *self);
const LatheCue *lathe_animation_get_cue (const LatheAnimation *self, guint index);
/* From 0 until the cue begins, to 1 once it has ended. */
double lathe_animation_get_progress (const LatheAnimation *self, const LatheCue *cue);

G_END_DECLS
