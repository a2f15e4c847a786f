/* Opens a pack for lathe.h. It reads the manifest's CBOR twin, and so needs no JSON parser. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/flat/lathe-cbor.h"
#include "library/lathe-play-private.h"
#include "library/lathe-zip.h"

#define TOO_BIG "The pack is larger than the limit of 256 MiB"

struct LathePack
{
  LatheZip zip;
  LatheValue *manifest;
};

static const char *
read_pack (LathePack *pack, const void *bytes, size_t size)
{
  LatheZipResult result =
    size > LATHE_MAX_FILE_SIZE ? LATHE_ZIP_TOO_BIG : lathe_zip_read (&pack->zip, bytes, size);
  const LatheZipEntry *manifest = lathe_zip_find (&pack->zip, "manifest.cbor");

  if (result == LATHE_ZIP_TOO_BIG)
    return TOO_BIG;
  if (result == LATHE_ZIP_TOO_MANY)
    return "The pack has more levels than the limit of 100,000";
  if (result != LATHE_ZIP_OK)
    return "The pack is damaged, or is no zip file";

  pack->manifest = manifest != NULL ? lathe_cbor_read (manifest->data, manifest->size) : NULL;
  if (strcmp (lathe_value_get_text (pack->manifest, "format", ""), LATHE_PACK_FORMAT) != 0)
    return "The file has no manifest of a pack";
  if (lathe_value_get_int (pack->manifest, "version", INT64_MAX) > LATHE_PACK_VERSION)
    return "The pack is from a newer version of Puzzle Lathe";
  return NULL;
}

LathePack *
lathe_pack_open_memory (const void *bytes, size_t size, const char **error)
{
  LathePack *pack = LATHE_NEW (LathePack, 1);
  const char *trouble = read_pack (pack, bytes, size);

  if (trouble == NULL)
    return pack;

  lathe_pack_close (pack);
  return lathe_library_fail (error, trouble);
}

LathePack *
lathe_pack_open (const char *path, const char **error)
{
  FILE *file = fopen (path, "rb");
  LatheBuffer bytes = { 0 };
  LathePack *pack = NULL;
  char chunk[BUFSIZ];
  size_t n_read;

  if (file == NULL)
    return lathe_library_fail (error, "The file cannot be opened");

  while ((n_read = fread (chunk, 1, sizeof chunk, file)) > 0
         && bytes.length + n_read <= LATHE_MAX_FILE_SIZE)
    lathe_buffer_append (&bytes, chunk, n_read);

  if (n_read > 0 || ferror (file))
    lathe_library_fail (error, n_read > 0 ? TOO_BIG : "The file cannot be read");
  else
    pack = lathe_pack_open_memory (bytes.length > 0 ? bytes.data : "", bytes.length, error);

  fclose (file);
  free (bytes.data);
  return pack;
}

void
lathe_pack_close (LathePack *pack)
{
  if (pack == NULL)
    return;

  lathe_value_unref (pack->manifest);
  lathe_zip_clear (&pack->zip);
  free (pack);
}

size_t
lathe_pack_count_levels (const LathePack *pack)
{
  return lathe_value_count (lathe_value_get (pack->manifest, "levels"));
}

static const LatheValue *
get_level (const LathePack *pack, size_t level)
{
  return lathe_value_at (lathe_value_get (pack->manifest, "levels"), level);
}

/* "pt_BR.UTF-8" is tried as "pt_BR" and then as "pt". */
static const char *
get_text (const LatheValue *entry, const char *key, const char *language)
{
  char regional[16] = "";
  char plain[16] = "";

  if (language != NULL)
    {
      snprintf (regional, sizeof regional, "%.*s", (int) strcspn (language, ".@"), language);
      snprintf (plain, sizeof plain, "%.*s", (int) strcspn (language, "_-.@"), language);
    }
  return lathe_value_get_translated (entry, key, (const char *[]){ regional, plain, NULL }, NULL);
}

const char *
lathe_pack_get_text (const LathePack *pack, const char *key, const char *language)
{
  return get_text (pack->manifest, key, language);
}

const char *
lathe_pack_get_level_text (const LathePack *pack,
                           size_t level,
                           const char *key,
                           const char *language)
{
  return get_text (get_level (pack, level), key, language);
}

int
lathe_pack_get_par (const LathePack *pack, size_t level)
{
  return (int) lathe_value_get_int (get_level (pack, level), "par", -1);
}

LathePlay *
lathe_play_start (const LathePack *pack, size_t level, const uint64_t *seed, const char **error)
{
  const LatheValue *entry = get_level (pack, level);
  const LatheZipEntry *file = lathe_zip_find (&pack->zip, lathe_value_get_text (entry, "file", ""));

  if (entry == NULL || file == NULL)
    return lathe_library_fail (error, "The pack has no such level");
  return lathe_play_new (file->data, file->size, lathe_value_get_text (entry, "solution", NULL),
                         seed, error);
}
