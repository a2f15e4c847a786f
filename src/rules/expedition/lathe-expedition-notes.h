/* What an expedition reports in its NOTED events, for a log and for the battle's animation. */

#pragma once

#include "core/lathe-picture.h"

typedef enum
{
  LATHE_NOTE_BATTLE,    /* one begins */
  LATHE_NOTE_SKILL,     /* the fighter `who` uses the row `what` of skills */
  LATHE_NOTE_HURT,      /* `who` loses `what` HP; 0 if a shield took it all */
  LATHE_NOTE_HEALED,    /* `who` gains `what` HP */
  LATHE_NOTE_SHIELDED,  /* `who` gains a shield of `what` */
  LATHE_NOTE_DOWNED,    /* `who` has no HP left */
  LATHE_NOTE_VICTORY,   /* the battle is won */
  LATHE_NOTE_GOLD,      /* the purse changes by `what` */
  LATHE_NOTE_ITEM,      /* an item is found, and is at `what` in the bag */
  LATHE_NOTE_INCIDENT,  /* the row `what` of incidents befalls the party */
  LATHE_NOTE_CARD,      /* the row `what` of cards is played */
  LATHE_NOTE_DECLINED,  /* the character `what` will not come along */
  LATHE_NOTE_RECRUITED, /* the member `who` joins */
  LATHE_NOTE_LEVEL,     /* every member's level changes by `what` */
} LatheNoteKind;

typedef struct
{
  LatheNoteKind kind;
  int who;
  int what;
} LatheNote;

static inline void
lathe_note (LatheEvents *events, LatheNoteKind kind, int who, int what)
{
  LATHE_EMIT (events, .kind = LATHE_EVENT_NOTED, .phase = 1, .sprite = -1, .value = (int) kind,
              .to = { who, what });
}

static inline LatheNote
lathe_note_from_event (const LatheEvent *event)
{
  return (LatheNote){ (LatheNoteKind) event->value, event->to.x, event->to.y };
}
