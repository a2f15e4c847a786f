/* Where some moves would lead, without making them: for a programmed list, a walk or a hint. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

/* It must not outlive its game. */
typedef struct
{
  size_t n_legal;       /* the moves before the first that cannot be made */
  LatheOutcome outcome; /* after those */
  void *position;
  LathePicture picture;

  /* The cells that the avatar passes until it leaves the room, with LATHE_NO_CELL at each jump.
   * In a game without an avatar they are those of the first sprite that acts. */
  GArray *trail;
  GArray *pauses; /* a cell for each move that leaves it where it is */
} LathePreview;

LathePreview *lathe_preview_new (const LatheGame *game,
                                 const void *position,
                                 const LatheMove *moves,
                                 size_t count);
void lathe_preview_free (LathePreview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LathePreview, lathe_preview_free)

G_END_DECLS
