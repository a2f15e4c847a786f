/* Restart, undo and redo, a slider through the moves of a session, and a button that plays them. */

#pragma once

#include <gtk/gtk.h>

#include "studio/play/lathe-session.h"

G_BEGIN_DECLS

#define LATHE_TYPE_TIMELINE (lathe_timeline_get_type ())
G_DECLARE_FINAL_TYPE (LatheTimeline, lathe_timeline, LATHE, TIMELINE, GtkBox)

void lathe_timeline_join (LatheTimeline *self, LatheSession *session);
void lathe_timeline_set_parts (LatheTimeline *self, gboolean undo, gboolean slider);
/* NULL @text removes the mark. */
void lathe_timeline_set_mark (LatheTimeline *self, size_t turn, const char *text);

G_END_DECLS
