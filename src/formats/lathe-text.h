/* Turns the bytes of a text file, however it was saved, into UTF-8. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  LATHE_TEXT_UNICODE, /* UTF-8, UTF-16 or UTF-32; anything else is an error with its place */
  LATHE_TEXT_LEGACY,  /* the same, but what is not UTF-8 is as XML declares, or Windows-1252 */
} LatheTextKind;

/* UTF-8 without a byte order mark or a NUL, and not NUL-terminated. Line ends are left alone.
 * Plain UTF-8 is not copied. */
GBytes *lathe_text_decode (GBytes *bytes, LatheTextKind kind, GError **error);

/* The start of a file as a UTF-8 string, for telling its format; empty if it is not text. */
char *lathe_text_dup_head (GBytes *bytes);

typedef struct
{
  const char *start; /* the current line, without its end */
  gsize length;
  gsize number; /* from 1 */

  /*< private >*/
  const char *next;
  const char *end;
} LatheLines;

/* Walks lines that end with LF, CRLF or CR. */
void lathe_lines_init (LatheLines *lines, const char *text, gsize length);
gboolean lathe_lines_next (LatheLines *lines);

/* Puts "line 3, column 14: " before an error's message. PLACE points into TEXT. */
void lathe_text_prefix_place (GError **error, const char *text, const char *place);

G_END_DECLS
