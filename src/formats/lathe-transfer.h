/* What a format is given besides the bytes, for one reading or one writing of a file. */
#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

typedef struct _LatheFormat LatheFormat;

/* Called on the thread that does the work. */
typedef void (*LatheProgressFunc) (gsize done, gsize total, gpointer data);

typedef struct
{
  /* Set by the caller. The transfer releases what it is given, progress_data aside. */
  GFile *file;
  GFile *folder;             /* where the file's neighbours are, if not in its own folder */
  GCancellable *cancellable; /* or NULL */
  const LatheFormat *format; /* or NULL, to have it found and set */
  LatheValue *options;       /* an object that only formats understand ("mapping"), or NULL */
  LatheProgressFunc progress;
  gpointer progress_data;

  /* The file's entity tag once it is read or written. If set before writing, a file that has
   * changed since is not replaced: the error is G_IO_ERROR_WRONG_ETAG. */
  char *etag;

  /* Sentences for the user about what was left out or guessed. */
  GPtrArray *warnings;

  /* Set when a neighbour could not be read. The portal hands over a file without its folder, so
   * the studio then asks for that and reads again. */
  gboolean lacks_neighbour;

  /*< private >*/
  GPtrArray *neighbour_saves;
  GPtrArray *made_folders;
  GHashTable *listings;  /* from a folder to its files' names, by their folded names */
  GHashTable *stand_ins; /* from a neighbour to the file that is read in its place, or NULL */
} LatheTransfer;

LatheTransfer *lathe_transfer_new (GFile *file, GCancellable *cancellable);
void lathe_transfer_free (LatheTransfer *self);

/* Reads all of a file or a pipe, unless it is over the size limit. */
GBytes *lathe_file_load (GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* Puts a common failure of the system, such as a full disk, in plain words. */
void lathe_file_reword_error (GError **error);

/* Puts a file's name, as the user would give it, before an error's message. */
void lathe_file_prefix_name (GError **error, GFile *file);

/* The rest is for formats. */

/* Sets a LATHE_ERROR_MALFORMED and returns FALSE. */
gboolean lathe_malformed (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* NULL if it was not given. */
const LatheValue *lathe_transfer_get_option (LatheTransfer *self, const char *name);

/* A repeated warning is kept once, and a flood is cut short. */
void lathe_transfer_warn (LatheTransfer *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reports progress. FALSE, with G_IO_ERROR_CANCELLED, when the work must stop. */
gboolean lathe_transfer_advance (LatheTransfer *self, gsize done, gsize total, GError **error);

/* The file's name without folder or extension. */
char *lathe_transfer_dup_stem (LatheTransfer *self);

/* Finds PATH as written in the file REFERRER (NULL for the transfer's own). It may hold ".." and
 * backslashes. If nothing is there, it is looked for as Windows would: in any case and, if it
 * begins with a drive, beside REFERRER. */
GFile *lathe_transfer_resolve (LatheTransfer *self, GFile *referrer, const char *path);

/* Reads a regular file within the size limit. The error, LATHE_ERROR_OUT_OF_REACH if it is not
 * there, names the file. */
GBytes *lathe_transfer_load_neighbour (LatheTransfer *self, GFile *file, GError **error);

/* Starts another file of an export, to be written to the end before the next is started. NAME is
 * relative, and is refused if it leaves the folder. No file is put in place until the whole
 * export has been written. The stream is lent: do not close it. */
GOutputStream *
lathe_transfer_create_neighbour (LatheTransfer *self, const char *name, GError **error);

/* Writes TEXT to STREAM and empties it. */
gboolean
lathe_transfer_drain (LatheTransfer *self, GString *text, GOutputStream *stream, GError **error);

/* A transfer for reading what SELF has written, before any of it is in place. */
LatheTransfer *lathe_transfer_new_trial (LatheTransfer *self, GError **error);

/* Puts the neighbours that were written in place, or drops them. */
gboolean lathe_transfer_commit_neighbours (LatheTransfer *self, GError **error);
void lathe_transfer_drop_neighbours (LatheTransfer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheTransfer, lathe_transfer_free)

G_END_DECLS
