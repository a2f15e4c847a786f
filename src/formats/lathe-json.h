/* Reads and writes JSON text as LatheValue. Never hand a user's bytes to json-glib directly: it
 * crashes on deep nesting, misreads large numbers and takes forty times the text in memory. */
#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

/* Of one level, or of any one thing that is built at once: more would not fit in memory. */
#define LATHE_MAX_VALUES 8000000

/* The text of one value that lathe_json_scan () has passed. */
typedef struct
{
  const char *start;
  const char *end;
} LatheJsonSpan;

/* A value that the scan has just finished, so children come before their parent. */
typedef struct
{
  guint depth; /* 0 for the root */
  /* keys[d] is the name, with its quotes, of the ancestor at depth d, up to this value's own at
   * keys[depth]; its start is NULL for the root and for an element of an array. */
  const LatheJsonSpan *keys;
  LatheJsonSpan value;
  gsize n_values; /* this one and all within it */
} LatheJsonVisit;

/* To stop the scan it sets ERROR, which is then given the value's line and column. */
typedef gboolean (*LatheJsonVisitor) (const LatheJsonVisit *visit, gpointer data, GError **error);

/* Checks the syntax and nesting of UTF-8 text (see lathe_text_decode ()) in one pass that
 * allocates nothing. */
gboolean lathe_json_scan (GBytes *text, LatheJsonSpan *root, GError **error);

/* The same, showing VISITOR every value down to MAX_DEPTH. */
gboolean lathe_json_scan_full (GBytes *text,
                               guint max_depth,
                               LatheJsonVisitor visitor,
                               gpointer data,
                               LatheJsonSpan *root,
                               GError **error);

/* A LatheJsonVisitor that refuses a value with more than LATHE_MAX_VALUES in it. */
gboolean lathe_json_check_size (const LatheJsonVisit *visit, gpointer unused, GError **error);

/* Whether SPAN is a string that says TEXT. */
gboolean lathe_json_span_is (LatheJsonSpan span, const char *text);

typedef struct
{
  LatheJsonSpan key; /* with its quotes; its start is NULL in an array */
  LatheJsonSpan value;

  /*< private >*/
  const char *next;
  gboolean in_object;
} LatheJsonIter;

/* Walks an object's members or an array's elements without building them, which is how a huge
 * tile array is streamed. A scalar has none. */
void lathe_json_iter_init (LatheJsonIter *iter, LatheJsonSpan container);
gboolean lathe_json_iter_next (LatheJsonIter *iter);

gboolean lathe_json_find (LatheJsonSpan object, const char *key, LatheJsonSpan *value);

/* Builds a scanned value; fails only if it holds more than LATHE_MAX_VALUES values. */
LatheValue *lathe_json_parse_span (LatheJsonSpan span, GError **error);

typedef struct
{
  LatheJsonSpan key;
  LatheJsonSpan value;
} LatheJsonMember;

/* Builds an object from some LatheJsonMember, whose size the caller has checked. */
LatheValue *lathe_json_parse_members (const GArray *members);

/* The text of a scanned string; NULL for another kind of value. */
char *lathe_json_dup_string (LatheJsonSpan span);

/* Decodes, scans and builds a whole file. */
LatheValue *lathe_json_parse (GBytes *bytes, GError **error);
LatheValue *lathe_json_parse_string (const char *text, GError **error);

/* These write the same text in every locale. The first puts all on one line: {"a": [1, 2]}. */
void lathe_json_append (GString *out, const LatheValue *value);
void lathe_json_append_string (GString *out, const char *text, gssize length);
void lathe_json_append_number (GString *out, double number);

/* Spreads a value over lines for good diffs: a line for each member, and for each element of an
 * array of strings or containers. Anything short stays on one line. The value begins where OUT
 * ends, on a line that is INDENT levels of two spaces deep. */
void lathe_json_append_lines (GString *out, const LatheValue *value, guint indent);

/* Starts a new line, INDENT levels deep. */
void lathe_json_append_break (GString *out, guint indent);

char *lathe_json_to_string (const LatheValue *value);

G_END_DECLS
