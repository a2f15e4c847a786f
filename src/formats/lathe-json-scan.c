/* One pass over JSON text that checks its syntax and nesting, and the walk over checked text. */
#include "formats/lathe-json.h"

#include <string.h>

#include "document/lathe-runtime.h"
#include "formats/lathe-text.h"

/* The functions that scan return the place after what they took, or NULL with an error. */
typedef struct
{
  const char *text;
  const char *end;
  guint max_depth;
  LatheJsonVisitor visitor;
  gpointer data;
  gsize n_values;
  LatheJsonSpan keys[LATHE_MAX_DEPTH + 1];
  GError **error;
} Scan;

static inline gboolean
is_space (char c)
{
  return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t');
}

static inline gboolean
is_digit (char c)
{
  return c >= '0' && c <= '9';
}

static inline const char *
skip_space (const Scan *scan, const char *p)
{
  while (p < scan->end && is_space (*p))
    p++;
  return p;
}

static inline gboolean
is_at (const Scan *scan, const char *p, char c)
{
  return p < scan->end && *p == c;
}

static const char *
fail (const Scan *scan, const char *place, const char *cause)
{
  g_set_error_literal (scan->error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                       place == scan->end ? _ ("The file ends too soon: it may have been cut off")
                                          : cause);
  lathe_text_prefix_place (scan->error, scan->text, place);
  return NULL;
}

/* The code unit of the \uXXXX at P, or -1. */
static int
read_code_unit (const Scan *scan, const char *p)
{
  int unit = 0;

  if (scan->end - p < 6 || p[0] != '\\' || p[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return -1;
      unit = unit * 16 + (is_digit (p[i]) ? p[i] - '0' : (p[i] | 0x20) - 'a' + 10);
    }
  return unit;
}

static const char *
scan_escape (const Scan *scan, const char *p)
{
  int unit;

  if (p + 1 == scan->end)
    return fail (scan, p + 1, NULL);

  switch (p[1])
    {
    case '"':
    case '\\':
    case '/':
    case 'b':
    case 'f':
    case 'n':
    case 'r':
    case 't':
      return p + 2;
    default:
      break;
    }

  unit = read_code_unit (scan, p);
  if (unit == 0)
    return fail (scan, p, _ ("A string cannot hold the character U+0000"));
  if (unit > 0 && (unit & 0xf800) != 0xd800)
    return p + 6;
  if ((unit & 0xfc00) == 0xd800 && (read_code_unit (scan, p + 6) & 0xfc00) == 0xdc00)
    return p + 12;
  return fail (scan, p, _ ("This is not a valid escape sequence"));
}

static inline const char *
scan_string (const Scan *scan, const char *p)
{
  for (p++; p < scan->end && *p != '"';)
    {
      if (G_UNLIKELY ((guchar) *p < ' '))
        return fail (scan, p, _ ("A string is not closed, or holds a control character"));
      if (G_LIKELY (*p != '\\'))
        p++;
      else if ((p = scan_escape (scan, p)) == NULL)
        return NULL;
    }
  return p < scan->end ? p + 1 : fail (scan, p, NULL);
}

static inline const char *
scan_digits (const Scan *scan, const char *p)
{
  const char *start = p;

  while (p < scan->end && is_digit (*p))
    p++;
  return p > start ? p : fail (scan, p, _ ("A digit was expected"));
}

static inline const char *
scan_number (const Scan *scan, const char *p)
{
  p += *p == '-';
  p = is_at (scan, p, '0') ? p + 1 : scan_digits (scan, p);
  if (p != NULL && is_at (scan, p, '.'))
    p = scan_digits (scan, p + 1);
  if (p != NULL && p < scan->end && (*p | 0x20) == 'e')
    p = scan_digits (scan, p + 1 + (is_at (scan, p + 1, '+') || is_at (scan, p + 1, '-')));
  return p;
}

static const char *
scan_word (const Scan *scan, const char *p)
{
  const char *word = *p == 't' ? "true" : *p == 'f' ? "false" : "null";
  gsize length = MIN (strlen (word), (gsize) (scan->end - p));

  if (memcmp (p, word, length) != 0)
    return fail (scan, p, _ ("A value was expected"));
  return word[length] == '\0' ? p + length : fail (scan, scan->end, NULL);
}

static const char *
scan_key (Scan *scan, const char *p, guint depth)
{
  const char *start = p;

  if (!is_at (scan, p, '"'))
    return fail (scan, p, _ ("A name in double quotes was expected"));
  if ((p = scan_string (scan, p)) == NULL)
    return NULL;
  scan->keys[depth] = (LatheJsonSpan){ start, p };

  p = skip_space (scan, p);
  if (!is_at (scan, p, ':'))
    return fail (scan, p, _ ("A colon was expected"));
  return skip_space (scan, p + 1);
}

static const char *scan_container (Scan *scan, const char *p, guint depth);

static inline const char *
scan_value (Scan *scan, const char *start, guint depth)
{
  gsize n_before = scan->n_values++;
  const char *p;

  if (start == scan->end)
    return fail (scan, start, NULL);

  if (*start == '"')
    p = scan_string (scan, start);
  else if (is_digit (*start) || *start == '-')
    p = scan_number (scan, start);
  else if (*start == '{' || *start == '[')
    p = scan_container (scan, start, depth);
  else
    p = scan_word (scan, start);

  if (p != NULL && depth <= scan->max_depth && scan->visitor != NULL)
    {
      LatheJsonVisit visit = { depth, scan->keys, { start, p }, scan->n_values - n_before };

      if (!scan->visitor (&visit, scan->data, scan->error))
        {
          lathe_text_prefix_place (scan->error, scan->text, start);
          return NULL;
        }
    }
  return p;
}

static const char *
scan_container (Scan *scan, const char *p, guint depth)
{
  gboolean is_object = *p == '{';
  char closer = is_object ? '}' : ']';

  if (depth == LATHE_MAX_DEPTH)
    {
      g_set_error (scan->error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("The nesting is deeper than the limit of %d"), LATHE_MAX_DEPTH);
      lathe_text_prefix_place (scan->error, scan->text, p);
      return NULL;
    }

  scan->keys[depth + 1] = (LatheJsonSpan){ NULL, NULL };
  p = skip_space (scan, p + 1);
  if (is_at (scan, p, closer))
    return p + 1;

  for (;;)
    {
      if (is_object && (p = scan_key (scan, p, depth + 1)) == NULL)
        return NULL;
      if ((p = scan_value (scan, p, depth + 1)) == NULL)
        return NULL;

      p = skip_space (scan, p);
      if (is_at (scan, p, closer))
        return p + 1;
      if (!is_at (scan, p, ','))
        return fail (scan, p,
                     is_object ? _ ("A comma or “}” was expected")
                               : _ ("A comma or “]” was expected"));
      p = skip_space (scan, p + 1);
    }
}

gboolean
lathe_json_scan_full (GBytes *text,
                      guint max_depth,
                      LatheJsonVisitor visitor,
                      gpointer data,
                      LatheJsonSpan *root,
                      GError **error)
{
  gsize length = g_bytes_get_size (text);
  const char *start = length > 0 ? g_bytes_get_data (text, NULL) : "";
  Scan scan = { start, start + length, max_depth, visitor, data, .error = error };
  const char *rest;

  root->start = skip_space (&scan, start);
  if (root->start == scan.end)
    {
      g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED, _ ("The file is empty"));
      return FALSE;
    }

  if ((root->end = scan_value (&scan, root->start, 0)) == NULL)
    return FALSE;

  rest = skip_space (&scan, root->end);
  if (rest < scan.end)
    fail (&scan, rest, _ ("There is more text after the end of the document"));
  return rest == scan.end;
}

gboolean
lathe_json_scan (GBytes *text, LatheJsonSpan *root, GError **error)
{
  return lathe_json_scan_full (text, 0, NULL, NULL, root, error);
}

/* From here on the text has been checked and lies within a container, so nothing can overrun. */

static const char *
skip_string (const char *p)
{
  for (p++; *p != '"'; p++)
    p += *p == '\\';
  return p + 1;
}

static const char *
skip_value (const char *p)
{
  guint depth = 0;

  if (*p != '"' && *p != '{' && *p != '[')
    {
      while (*p != ',' && *p != ']' && *p != '}' && !is_space (*p))
        p++;
      return p;
    }

  do
    {
      if (*p == '"')
        p = skip_string (p);
      else
        {
          depth += (*p == '{' || *p == '[') - (*p == '}' || *p == ']');
          p++;
        }
    }
  while (depth > 0);
  return p;
}

static const char *
skip_separators (const char *p)
{
  while (*p == ',' || *p == ':' || is_space (*p))
    p++;
  return p;
}

void
lathe_json_iter_init (LatheJsonIter *iter, LatheJsonSpan container)
{
  *iter = (LatheJsonIter){ .in_object = container.start != NULL && *container.start == '{' };
  if (iter->in_object || (container.start != NULL && *container.start == '['))
    iter->next = container.start + 1;
}

gboolean
lathe_json_iter_next (LatheJsonIter *iter)
{
  const char *p = iter->next != NULL ? skip_separators (iter->next) : NULL;

  if (p == NULL || *p == '}' || *p == ']')
    return FALSE;

  if (iter->in_object)
    {
      iter->key = (LatheJsonSpan){ p, skip_string (p) };
      p = skip_separators (iter->key.end);
    }
  iter->value = (LatheJsonSpan){ p, skip_value (p) };
  iter->next = iter->value.end;
  return TRUE;
}

gboolean
lathe_json_find (LatheJsonSpan object, const char *key, LatheJsonSpan *value)
{
  LatheJsonIter iter;

  lathe_json_iter_init (&iter, object);
  while (iter.in_object && lathe_json_iter_next (&iter))
    if (lathe_json_span_is (iter.key, key))
      {
        *value = iter.value;
        return TRUE;
      }
  return FALSE;
}
