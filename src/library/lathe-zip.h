/* Reads the files of a pack into memory, within the size limit. Nothing is written to disk, so no
 * entry's name can lead anywhere. */
#pragma once

#include "core/lathe-base.h"

#define LATHE_PACK_FORMAT "puzzle-lathe-pack"
#define LATHE_PACK_VERSION 1

typedef struct
{
  char *name;
  void *data;
  size_t size;
} LatheZipEntry;

/* Start it zeroed. */
typedef struct
{
  LatheZipEntry *entries;
  size_t count;
  size_t capacity;
  char *broken_name; /* the entry that could not be read, if that is the trouble */
} LatheZip;

typedef enum
{
  LATHE_ZIP_OK,
  LATHE_ZIP_BROKEN,
  LATHE_ZIP_TOO_BIG,
  LATHE_ZIP_TOO_MANY,
} LatheZipResult;

/* Thumbnails count against the limit, but are not read. */
LatheZipResult lathe_zip_read (LatheZip *self, const void *bytes, size_t size);
const LatheZipEntry *lathe_zip_find (const LatheZip *self, const char *name);
void lathe_zip_clear (LatheZip *self);
