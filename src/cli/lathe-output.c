/* What `lathe` prints: rows on standard output, messages and progress on standard error. */
#include "cli/lathe-output.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "formats/lathe-json.h"

#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 5)

static gboolean is_progress_shown;
static int output_errno;
G_LOCK_DEFINE_STATIC (terminal);

static void
wipe_progress (void)
{
  if (is_progress_shown)
    fputs ("\r\033[K", stderr);
  is_progress_shown = FALSE;
}

/* Each line is flushed, so that a pipe sees a verdict as soon as it is known. */
static void
put_line (FILE *stream, const char *line)
{
  G_LOCK (terminal);
  wipe_progress ();
  if ((fputs (line, stream) < 0 || fputc ('\n', stream) < 0 || fflush (stream) != 0)
      && stream == stdout)
    output_errno = errno;
  G_UNLOCK (terminal);
}

/* Text from a file must not be able to drive the terminal. */
static char *
dup_printable (const char *text, gboolean keeps_lines)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean is_layout = keeps_lines && (c == '\n' || c == '\t');

      g_string_append_unichar (printable, g_unichar_iscntrl (c) && !is_layout ? ' ' : c);
    }
  return g_string_free (printable, FALSE);
}

static void put_formatted (FILE *stream, const char *prefix, const char *format, va_list arguments)
  G_GNUC_PRINTF (3, 0);

static void
put_formatted (FILE *stream, const char *prefix, const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  g_autofree char *printable = dup_printable (text, TRUE);
  g_autofree char *line = g_strconcat (prefix, printable, NULL);

  put_line (stream, line);
}

void
lathe_output_line (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  put_formatted (stdout, "", format, arguments);
  va_end (arguments);
}

void
lathe_output_message (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  put_formatted (stderr, "lathe: ", format, arguments);
  va_end (arguments);
}

void
lathe_output_json (const LatheValue *row)
{
  g_autofree char *line = lathe_json_to_string (row);

  put_line (stdout, line);
}

int
lathe_output_measure (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_iszerowidth (g_utf8_get_char (p)))
      width += g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;
  return width;
}

static void
append_cell (GString *line, const LatheColumn *column, const char *text)
{
  g_autofree char *printable = dup_printable (text != NULL ? text : "", FALSE);
  int width = MAX (column->width, lathe_output_measure (_ (column->heading)));
  int padding = MAX (width - lathe_output_measure (printable), 0);

  g_string_append_printf (line, "%*s%s%*s  ", column->is_number ? padding : 0, "", printable,
                          column->is_number ? 0 : padding, "");
}

void
lathe_output_row (const LatheColumn *columns, const char *const *cells)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; columns[i].heading != NULL; i++)
    append_cell (line, &columns[i], cells != NULL ? cells[i] : _ (columns[i].heading));
  put_line (stdout, g_strchomp (line->str));
}

void
lathe_output_headings (const LatheColumn *columns)
{
  lathe_output_row (columns, NULL);
}

void
lathe_output_progress (gsize done, gsize total, gpointer unused)
{
  static gint64 last_shown;
  gint64 now = g_get_monotonic_time ();

  G_LOCK (terminal);
  if (last_shown == 0)
    last_shown = now;
  if (now - last_shown >= PROGRESS_INTERVAL && total > 0)
    {
      last_shown = now;
      if (isatty (STDERR_FILENO))
        {
          fprintf (stderr, "\r\033[K%3d%%", (int) (100.0 * done / total));
          is_progress_shown = TRUE;
        }
    }
  G_UNLOCK (terminal);
}

gboolean
lathe_output_finish (GError **error)
{
  wipe_progress ();
  if (fflush (stdout) != 0 || (ferror (stdout) && output_errno == 0))
    output_errno = errno != 0 ? errno : EIO;
  if (output_errno == 0)
    return TRUE;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (output_errno),
               _ ("The output could not be written: %s"), g_strerror (output_errno));
  return FALSE;
}
