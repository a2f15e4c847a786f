/* A subcommand of `lathe`, and what all of them share.
 *
 * To add one, define `const LatheCommand lathe_command_NAME` and add NAME to `commands` in its
 * folder's meson.build. Its --help, man page and completion are made from that table. */
#pragma once

#include "formats/lathe-format.h"
#include "solve/lathe-meter.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_EXIT_OK = 0,
  LATHE_EXIT_LEVEL = 1,   /* a level is not solvable or fails a check, or a move is illegal */
  LATHE_EXIT_TROUBLE = 2, /* a wrong call, or a file that cannot be read or written */
} LatheExit;

/* Options that mean the same in every command that takes them. */
typedef enum
{
  LATHE_TAKES_LEVEL = 1 << 0, /* --level */
  LATHE_TAKES_JSON = 1 << 1,  /* --json */
  LATHE_TAKES_BUDGET =
    1 << 2, /* --time (10 s unless --states is given), --states, --memory, --threads */
  LATHE_TAKES_BATCH_BUDGET = 1 << 3, /* the same, but with no time limit and 5,000,000 states */
  LATHE_TAKES_SEED = 1 << 4,         /* --seed */
  LATHE_TAKES_MAPPING = 1 << 5,      /* --mapping, for lathe_call_read () */
  LATHE_TAKES_SET = 1 << 6,          /* --set NAME=VALUE, any number of times */
} LatheSharedOptions;

/* One run of a command, with its shared options parsed and checked. */
typedef struct
{
  char **arguments;
  const char *level; /* or NULL */
  gboolean json;
  LatheBudget budget; /* --memory has been given to lathe_memory_set_limit () */
  guint n_threads;    /* at least 1 */
  gboolean has_seed;
  guint64 seed;
  LatheValue *mapping;  /* or NULL */
  LatheValue *settings; /* of --set: an object, or NULL. A VALUE that is not JSON is text. */
} LatheCall;

typedef struct _LatheCommand LatheCommand;

struct _LatheCommand
{
  const char *name;
  const char *arguments;   /* a word for each that it needs: N_("FILE MOVES") */
  const char *summary;     /* one line, marked with N_() */
  const char *description; /* paragraphs, marked with N_(); they are wrapped when shown */
  LatheSharedOptions takes;
  const GOptionEntry *options; /* its own, with N_() texts, or NULL */

  /* If it sets ERROR, that is printed and the status is LATHE_EXIT_TROUBLE. */
  LatheExit (*run) (const LatheCall *call, GError **error);
};

/* Ends with NULL. */
extern const LatheCommand *const lathe_command_registry[];

/* Reads a file of any format, and prints its warnings. */
LatheProject *lathe_call_read (const LatheCall *call, const char *path, GError **error);

/* A transfer for PATH with the call's options, whose progress shows on a terminal. */
LatheTransfer *lathe_call_new_transfer (const LatheCall *call, const char *path);

/* Writes atomically, and prints the warnings. For a format that is for players, see
 * lathe_call_export (). */
gboolean lathe_call_write (LatheTransfer *transfer, const LatheProject *project, GError **error);

/* Writes PATH in the format of its extension. For players it first solves every level within the
 * call's budget, and unless FORCE is set it lists those that are not solvable and refuses. */
LatheExit lathe_call_export (const LatheCall *call,
                             const LatheProject *project,
                             const char *path,
                             gboolean force,
                             GError **error);

/* The guint positions that --level names; all if it was not given. */
GArray *
lathe_call_select_levels (const LatheCall *call, const LatheProject *project, GError **error);

/* The position of the one level that --level names; -1 on error. A project of one level needs no
 * --level. */
int lathe_call_select_level (const LatheCall *call, const LatheProject *project, GError **error);

G_END_DECLS
