/* The registry of file formats, and the calls that read and write any of them. They block, so the
 * studio runs them on a worker thread.
 *
 * To add a format, define `const LatheFormat lathe_format_ID` and add ID to `formats` in its
 * folder's meson.build. */
#pragma once

#include "document/lathe-project.h"
#include "formats/lathe-transfer.h"

G_BEGIN_DECLS

typedef enum
{
  /* Holds all of a project, so that "Save" may write to it. Others are imported and exported. */
  LATHE_FORMAT_NATIVE = 1 << 0,
  /* Is for players: pass the project through lathe_prove_for_players () before writing it. */
  LATHE_FORMAT_FOR_PLAYERS = 1 << 1,
  /* May write neighbours, so that a sandboxed studio must ask for a folder. */
  LATHE_FORMAT_SEVERAL_FILES = 1 << 2,
  /* Only shows its levels, so a room goes into it without the rest of its world. */
  LATHE_FORMAT_PICTURE = 1 << 3,
} LatheFormatFlags;

/* How well the start of a file fits a format. The best fit wins; the extension settles a tie, and
 * decides if nothing fits. */
typedef enum
{
  LATHE_FIT_NONE,
  LATHE_FIT_POSSIBLE,
  LATHE_FIT_CERTAIN,
} LatheFit;

struct _LatheFormat
{
  const char *id;
  const char *name; /* marked with N_() */
  const char
    *extensions[4]; /* lower case, without the dot, ending with NULL; the usual one first */
  LatheFormatFlags flags;

  /* HEAD is the first 64 KiB as a UTF-8 string, empty if the file is not text. May be NULL. */
  LatheFit (*sniff) (GBytes *bytes, const char *head);

  /* BYTES is the file as it is on disk. An error gives the place and the cause; the file's name
   * is added later. NULL for a format that is only written. */
  LatheProject *(*read) (LatheTransfer *transfer, GBytes *bytes, GError **error);

  /* STREAM is buffered, and must be left open. NULL for a format that is only read. */
  gboolean (*write) (LatheTransfer *transfer,
                     const LatheProject *project,
                     GOutputStream *stream,
                     GError **error);

  /* Refuses a project that the format cannot hold, before time is spent on it. May be NULL. */
  gboolean (*accepts) (const LatheProject *project, GError **error);
};

/* Ends with NULL. */
extern const LatheFormat *const lathe_format_registry[];

/* The levels of PROJECT at the CHOSEN positions, and those that they need in this format. */
LatheProject *lathe_format_select_levels (const LatheFormat *self,
                                          const LatheProject *project,
                                          const GArray *chosen);

const LatheFormat *lathe_format_find (const char *id);

/* The format that writes a file of this name, whatever the case of its extension. */
const LatheFormat *lathe_format_find_writer (GFile *file, GError **error);

/* Whether HEAD is JSON that has KEY at any depth, with the string VALUE unless that is NULL. */
gboolean lathe_format_head_has_member (const char *head, const char *key, const char *value);

/* The stated limits, each with its error. Ask before taking the memory. */
gboolean lathe_format_check_side (gsize side, GError **error);
gboolean lathe_format_check_level_count (gsize n_levels, GError **error);
gboolean lathe_format_check_unpacked_size (guint64 size, GError **error);

/* Finds the format and asks whether it accepts PROJECT, for a caller with slow work to do first. */
gboolean
lathe_transfer_prepare_write (LatheTransfer *self, const LatheProject *project, GError **error);

/* These four name the file in their errors. Writing is atomic. */
LatheProject *lathe_transfer_read (LatheTransfer *self, GError **error);
gboolean lathe_transfer_write (LatheTransfer *self, const LatheProject *project, GError **error);
LatheProject *lathe_project_load (GFile *file, GCancellable *cancellable, GError **error);
gboolean lathe_project_save (const LatheProject *project,
                             GFile *file,
                             GCancellable *cancellable,
                             GError **error);

/* The same in memory. The transfer's file only lends its name, and may be NULL if its format is
 * set. */
LatheProject *lathe_transfer_read_bytes (LatheTransfer *self, GBytes *bytes, GError **error);
GBytes *
lathe_transfer_write_bytes (LatheTransfer *self, const LatheProject *project, GError **error);

G_END_DECLS
