/* The runtime as GLib code sees it: automatic cleanup, errors and translated problems. */

#pragma once

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/lathe-playthrough.h"

G_BEGIN_DECLS

/* GLib allocates with malloc (), so g_autofree and g_free () also release the runtime's blocks. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheValue, lathe_value_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheFlatWorld, lathe_flat_world_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheGame, lathe_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LathePlaythrough, lathe_playthrough_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheMoves, lathe_moves_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheEvents, lathe_events_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LathePicture, lathe_picture_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheProblems, lathe_problems_clear)

#define LATHE_ERROR (lathe_error_quark ())

typedef enum
{
  LATHE_ERROR_MALFORMED,
  LATHE_ERROR_TOO_BIG,
  LATHE_ERROR_TOO_NEW,
  LATHE_ERROR_UNSUPPORTED,
  LATHE_ERROR_NOT_SOLVABLE,
  LATHE_ERROR_OUT_OF_REACH, /* a file beside the one that was given cannot be read */
  LATHE_ERROR_USAGE,
} LatheError;

GQuark lathe_error_quark (void);

/* The problem's message in the user's language, without its place. */
char *lathe_problem_translate (const LatheProblem *problem);

/* lathe_value_get_translated () for the user's languages. */
const char *
lathe_value_get_localized (const LatheValue *self, const char *key, const char *fallback);

G_END_DECLS
