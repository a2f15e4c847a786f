/* Parses a command's arguments, with the options that commands share. */
#pragma once

#include "cli/lathe-command.h"

G_BEGIN_DECLS

/* Of GOptionEntry: the shared options that COMMAND takes, then its own. */
GArray *lathe_command_list_options (const LatheCommand *command);

/* *ARGV starts with the command's name, and is left with its arguments, which CALL borrows. With
 * --help it prints that and exits. */
gboolean
lathe_call_parse (LatheCall *call, const LatheCommand *command, char ***argv, GError **error);
void lathe_call_clear (LatheCall *call);

/* --memory is for the whole process, so what is held besides the searches comes off their cap. */
void lathe_call_spend_memory (gsize size);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheCall, lathe_call_clear)

G_END_DECLS
