/* Reads the files of a pack into memory, within the size limit. */
#include "library/lathe-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <string.h>

/* A level and a thumbnail for each level, and a few more. */
#define MAX_ENTRIES (2 * LATHE_MAX_LEVELS + 64)
#define THUMBNAILS "thumbnails/"

static bool
is_wanted (struct archive_entry *header)
{
  const char *name = archive_entry_pathname (header);

  return name != NULL && archive_entry_filetype (header) == AE_IFREG
         && strncmp (name, THUMBNAILS, strlen (THUMBNAILS)) != 0;
}

/* An entry that holds more than it declared is broken, so a bomb never goes off. */
static bool
read_entry (LatheZip *self, struct archive *archive, struct archive_entry *header)
{
  size_t size = (size_t) archive_entry_size (header);
  char *data = lathe_resize (NULL, size + 1, 1);
  char *name = lathe_copy_text (archive_entry_pathname (header));

  LATHE_PUSH (self->entries, self->count, self->capacity) = (LatheZipEntry){ name, data, size };
  if (archive_read_data (archive, data, size + 1) == (la_ssize_t) size)
    return true;

  self->broken_name = lathe_copy_text (name);
  return false;
}

/* Without SELF it only adds up what the entries declare. */
static LatheZipResult
walk (LatheZip *self, struct archive *archive)
{
  struct archive_entry *header;
  uint64_t total = 0;
  size_t count = 0;
  int status;

  while ((status = archive_read_next_header (archive, &header)) == ARCHIVE_OK
         || status == ARCHIVE_WARN)
    {
      uint64_t size = (uint64_t) archive_entry_size (header);

      if (++count > MAX_ENTRIES)
        return LATHE_ZIP_TOO_MANY;
      if (size > LATHE_MAX_FILE_SIZE || (total += size) > LATHE_MAX_FILE_SIZE)
        return LATHE_ZIP_TOO_BIG;
      if (self != NULL && is_wanted (header) && !read_entry (self, archive, header))
        return LATHE_ZIP_BROKEN;
    }
  return status == ARCHIVE_EOF ? LATHE_ZIP_OK : LATHE_ZIP_BROKEN;
}

static LatheZipResult
open_and_walk (LatheZip *self, const void *bytes, size_t size)
{
  struct archive *archive = archive_read_new ();
  LatheZipResult result = LATHE_ZIP_BROKEN;

  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, bytes, size) == ARCHIVE_OK)
    result = walk (self, archive);
  archive_read_free (archive);
  return result;
}

static int
compare_entries (const void *a, const void *b)
{
  return strcmp (((const LatheZipEntry *) a)->name, ((const LatheZipEntry *) b)->name);
}

LatheZipResult
lathe_zip_read (LatheZip *self, const void *bytes, size_t size)
{
  LatheZipResult result = open_and_walk (NULL, bytes, size);

  if (result == LATHE_ZIP_OK)
    result = open_and_walk (self, bytes, size);
  if (self->count > 0)
    qsort (self->entries, self->count, sizeof *self->entries, compare_entries);
  return result;
}

const LatheZipEntry *
lathe_zip_find (const LatheZip *self, const char *name)
{
  LatheZipEntry key = { (char *) name };

  if (self->count == 0)
    return NULL;
  return bsearch (&key, self->entries, self->count, sizeof key, compare_entries);
}

void
lathe_zip_clear (LatheZip *self)
{
  for (size_t i = 0; i < self->count; i++)
    {
      free (self->entries[i].name);
      free (self->entries[i].data);
    }
  free (self->entries);
  free (self->broken_name);
  *self = (LatheZip){ 0 };
}
