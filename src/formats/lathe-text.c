/* Turns the bytes of a text file, however it was saved, into UTF-8. */
#define _GNU_SOURCE
#include "formats/lathe-text.h"

#include <stdio.h>
#include <string.h>

#include "document/lathe-runtime.h"

#define COUNT_BLOCK 128
#define HEAD_SIZE (64 * 1024)

typedef struct
{
  const char *charset; /* NULL for UTF-8 */
  gsize mark_size;
} Encoding;

static Encoding
guess_encoding (const guint8 *data, gsize size)
{
  static const struct
  {
    const char *mark;
    Encoding encoding;
  } marks[] = {
    { "\xff\xfe\0\0", { "UTF-32LE", 4 } }, { "\0\0\xfe\xff", { "UTF-32BE", 4 } },
    { "\xff\xfe", { "UTF-16LE", 2 } },     { "\xfe\xff", { "UTF-16BE", 2 } },
    { "\xef\xbb\xbf", { NULL, 3 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].encoding.mark_size
        && memcmp (data, marks[i].mark, marks[i].encoding.mark_size) == 0)
      return marks[i].encoding;

  /* Without a mark, UTF-16 shows by the zeros of its first two ASCII characters. */
  if (size >= 4 && data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0)
    return (Encoding){ "UTF-16LE", 0 };
  if (size >= 4 && data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0)
    return (Encoding){ "UTF-16BE", 0 };
  return (Encoding){ NULL, 0 };
}

/* Stops at the size limit, since UTF-8 can take three times the bytes of its source. */
static GBytes *
convert (const char *data, gsize size, const char *charset, GError **error)
{
  gsize room = MIN (size * 3, LATHE_MAX_FILE_SIZE);
  g_autofree char *text = g_malloc (room + 1);
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", charset, error);
  gsize n_read = 0;
  gsize n_written = 0;

  if (converter == NULL)
    return NULL;

  while (n_read < size)
    {
      g_autoptr (GError) cause = NULL;
      gsize more_read = 0;
      gsize more_written = 0;

      if (n_written < room
          && g_converter_convert (G_CONVERTER (converter), data + n_read, size - n_read,
                                  text + n_written, room - n_written, G_CONVERTER_INPUT_AT_END,
                                  &more_read, &more_written, &cause)
               != G_CONVERTER_ERROR)
        {
          n_read += more_read;
          n_written += more_written;
          continue;
        }

      if (cause == NULL || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
        g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                     _ ("As UTF-8, the text is larger than the limit of %d MiB"),
                     (int) (LATHE_MAX_FILE_SIZE >> 20));
      else
        g_set_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                     _ ("The text is cut off or is not valid %s"), charset);
      lathe_text_prefix_place (error, text, text + n_written);
      return NULL;
    }

  return g_bytes_new_take (g_realloc (g_steal_pointer (&text), n_written + 1), n_written);
}

static gboolean
refuse_nul (const char *text, gsize length, GError **error)
{
  const char *nul = length > 0 ? memchr (text, '\0', length) : NULL;

  if (nul == NULL)
    return TRUE;

  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                       _ ("There is a zero byte: the file is damaged or is not text"));
  lathe_text_prefix_place (error, text, nul);
  return FALSE;
}

/* Windows-1252 leaves five bytes undefined, where ISO 8859-1 has control characters. */
static const char *
choose_legacy_charset (const char *data, gsize size)
{
  for (const char *undefined = "\x81\x8d\x8f\x90\x9d"; *undefined != '\0'; undefined++)
    if (memchr (data, *undefined, size) != NULL)
      return "ISO-8859-1";
  return "WINDOWS-1252";
}

/* What the first line of an XML file names, unless it is Unicode, which this text is not, or
 * Latin-1, which stands for Windows-1252. */
static char *
dup_declared_charset (const char *data, gsize size)
{
  g_autofree char *line = g_strndup (data, MIN (size, 128));
  char name[41];
  const char *place = g_str_has_prefix (line, "<?xml") ? strstr (line, "encoding") : NULL;

  if (place == NULL || sscanf (place, "encoding = %*1[\"']%40[A-Za-z0-9_-]", name) != 1
      || g_ascii_strncasecmp (name, "UTF", 3) == 0 || g_ascii_strcasecmp (name, "ISO-8859-1") == 0)
    return NULL;

  return g_strdup (name);
}

GBytes *
lathe_text_decode (GBytes *bytes, LatheTextKind kind, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  Encoding encoding = guess_encoding ((const guint8 *) data, size);
  const char *invalid;

  if (size == encoding.mark_size)
    return g_bytes_new_static ("", 0);

  data += encoding.mark_size;
  size -= encoding.mark_size;

  if (encoding.charset != NULL)
    {
      g_autoptr (GBytes) text = convert (data, size, encoding.charset, error);

      if (text == NULL
          || !refuse_nul (g_bytes_get_data (text, NULL), g_bytes_get_size (text), error))
        return NULL;
      return g_steal_pointer (&text);
    }

  if (g_utf8_validate_len (data, size, &invalid))
    return g_bytes_new_from_bytes (bytes, encoding.mark_size, size);
  if (!refuse_nul (data, size, error))
    return NULL;
  if (kind == LATHE_TEXT_LEGACY)
    {
      g_autofree char *declared = dup_declared_charset (data, size);

      return convert (data, size, declared != NULL ? declared : choose_legacy_charset (data, size),
                      error);
    }

  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                       _ ("The text is cut off or is not valid UTF-8"));
  lathe_text_prefix_place (error, data, invalid);
  return NULL;
}

char *
lathe_text_dup_head (GBytes *bytes)
{
  gsize size = MIN (g_bytes_get_size (bytes), HEAD_SIZE);

  /* The cut may fall inside a pair of UTF-16 surrogates, or inside a broken file's last unit. */
  for (gsize dropped = 0; dropped < 4 && dropped < size; dropped++)
    {
      g_autoptr (GBytes) head = g_bytes_new_from_bytes (bytes, 0, size - dropped);
      g_autoptr (GBytes) text = lathe_text_decode (head, LATHE_TEXT_LEGACY, NULL);

      if (text != NULL && g_bytes_get_size (text) > 0)
        return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
    }
  return g_strdup ("");
}

void
lathe_lines_init (LatheLines *lines, const char *text, gsize length)
{
  *lines = (LatheLines){ .start = text, .next = text, .end = length > 0 ? text + length : text };
}

gboolean
lathe_lines_next (LatheLines *lines)
{
  const char *p = lines->next;

  if (p == lines->end)
    return FALSE;

  lines->start = p;
  while (p < lines->end && *p != '\n' && *p != '\r')
    p++;
  lines->length = p - lines->start;
  lines->number++;

  if (p < lines->end && *p++ == '\r' && p < lines->end && *p == '\n')
    p++;
  lines->next = p;
  return TRUE;
}

/* The bytes that have VALUE under MASK. Blocks of a fixed size let the compiler use vectors. */
static gsize
count_bytes (const char *start, const char *end, guint8 mask, guint8 value)
{
  gsize count = 0;

  for (; end - start >= COUNT_BLOCK; start += COUNT_BLOCK)
    {
      guint8 in_block = 0;

      for (int i = 0; i < COUNT_BLOCK; i++)
        in_block += (start[i] & mask) == value;
      count += in_block;
    }
  for (; start < end; start++)
    count += (*start & mask) == value;
  return count;
}

void
lathe_text_prefix_place (GError **error, const char *text, const char *place)
{
  char line_end;
  const char *last_end;
  const char *line;

  if (error == NULL)
    return;

  line_end = memchr (text, '\n', place - text) != NULL ? '\n' : '\r';
  last_end = memrchr (text, line_end, place - text);
  line = last_end != NULL ? last_end + 1 : text;
  g_prefix_error (error, _ ("line %lu, column %lu: "),
                  (gulong) (1 + count_bytes (text, line, 0xff, line_end)),
                  (gulong) (1 + (place - line) - count_bytes (line, place, 0xc0, 0x80)));
}
