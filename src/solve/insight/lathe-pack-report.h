/* A pack at a glance: the length and estimated difficulty of its levels, and what stands out. */
#pragma once

#include "solve/lathe-solve.h"

G_BEGIN_DECLS

typedef struct
{
  guint position; /* of the level, or of its world's start room */
  char *id;
  char *title;
  LatheVerdictKind verdict;
  int moves;          /* -1 unless it is proved shortest */
  double difficulty;  /* likewise */
  gboolean unsettled; /* a larger budget might give it a length */
  gboolean spike;
  int twin;        /* the position of an earlier level that it nearly repeats, or -1 */
  GPtrArray *news; /* the untranslated names of the mechanics that it is the first to use */
} LathePackRow;

/* Called with the position of each level that is done, on the caller's thread. */
typedef void (*LathePackProgress) (guint position, gpointer data);

/* Of LathePackRow, in file order. @budget is for each level. NULL only if it was cancelled. */
GArray *lathe_pack_report_new (const LatheProject *project,
                               const LatheBudget *budget,
                               LathePackProgress progress,
                               gpointer data,
                               GCancellable *cancellable,
                               GError **error);

/* The same in every locale. */
char *lathe_pack_report_dup_csv (const GArray *rows);

/* The project with its levels from the easiest up. Those with no estimate come last, and a world's
 * other rooms follow its start room. @rows are @project's. */
LatheProject *lathe_pack_report_sort (const GArray *rows, const LatheProject *project);

G_END_DECLS
