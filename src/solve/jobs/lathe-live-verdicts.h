/* The verdicts of a document's levels, kept current off the main loop. Main thread only.
 *
 * A level is solved only once it is asked about or taken in hand. An edit drops at once every
 * verdict that it may have changed, so none is ever stale. The rooms of a world share one.
 *
 * Signal "changed" (guint position, guint n_levels): the verdicts in this run may have changed;
 * ask again. After an edit it comes after the ordinary handlers of the document's "changed". */
#pragma once

#include "document/lathe-document.h"
#include "solve/lathe-verdict.h"

G_BEGIN_DECLS

#define LATHE_TYPE_LIVE_VERDICTS (lathe_live_verdicts_get_type ())
G_DECLARE_FINAL_TYPE (LatheLiveVerdicts, lathe_live_verdicts, LATHE, LIVE_VERDICTS, GObject)

/* Disposing of it cancels its work. */
LatheLiveVerdicts *lathe_live_verdicts_new (LatheDocument *document);

/* The level that goes first and gets the whole budget, or -1. Other levels get a tenth of it, so
 * a badge's `unknown` may still be settled when its level is taken in hand. Call it again when that
 * level's position changes. */
void lathe_live_verdicts_set_in_hand (LatheLiveVerdicts *self, int position);

/* Lent until the main loop next runs or the document changes. NULL until something is known, which
 * it sets about; then perhaps a `provisional` one ("at most 61 moves") before the last. */
const LatheVerdict *lathe_live_verdicts_get (LatheLiveVerdicts *self, guint position);
/* The same, but it starts no work. */
const LatheVerdict *lathe_live_verdicts_peek (LatheLiveVerdicts *self, guint position);
/* Whether a search for this level is running or waiting. */
gboolean lathe_live_verdicts_is_busy (LatheLiveVerdicts *self, guint position);

/* Sets about every level that has no verdict, after all else: for a filter or a chart. */
void lathe_live_verdicts_request_all (LatheLiveVerdicts *self);

/* The time budget of the level in hand; LATHE_DEFAULT_SECONDS at first. Raising it takes up an
 * unfinished search again. */
void lathe_live_verdicts_set_seconds (LatheLiveVerdicts *self, double seconds);
/* "Keep trying": searches the level in hand again, for six times as long as the last time. */
void lathe_live_verdicts_try_harder (LatheLiveVerdicts *self);

G_END_DECLS
