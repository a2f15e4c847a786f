/* Reads a project file. One scan enforces the limits and finds the levels, each of which is parsed
 * only when it is first needed. */
#define _GNU_SOURCE
#include <string.h>

#include "document/lathe-catalog.h"
#include "formats/art/lathe-art-file.h"
#include "formats/lathe-json.h"
#include "formats/lathe-text.h"
#include "formats/project/lathe-project-file-private.h"

/* How deep in the file each thing lies. */
enum
{
  DEPTH_FIELD = 1,
  DEPTH_LEVEL,
  DEPTH_LEVEL_MEMBER,
  DEPTH_ROW,
};

typedef struct
{
  LatheJsonSpan text;
  LatheJsonSpan id;
} LevelPlace;

typedef enum
{
  MEMBER_OTHER,
  MEMBER_ID,
  MEMBER_ROWS,
  MEMBER_ART,
} Member;

typedef struct
{
  LatheTransfer *transfer;
  GBytes *text;
  GArray *levels;
  GArray *fields;
  gsize n_field_values;
  guint64 art_size;
  gboolean has_format;
  gboolean has_version;
  const char *levels_start;

  /* Where the scan is. A name is looked at once, however many values lie under it. */
  const char *field_key;
  gboolean in_levels;
  const char *member_key;
  Member member;
  gsize n_rows;
  gsize n_visited; /* in this level */
  LatheJsonSpan level_id;
} Outline;

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED, message);
  return FALSE;
}

static gboolean
check_version (LatheJsonSpan span, GError **error)
{
  g_autoptr (LatheValue) value =
    g_ascii_isdigit (*span.start) ? lathe_json_parse_span (span, NULL) : NULL;

  if (lathe_value_get_kind (value) == LATHE_VALUE_NUMERAL
      || lathe_value_as_real (value, 0) > LATHE_PROJECT_FILE_VERSION)
    {
      g_set_error (
        error, LATHE_ERROR, LATHE_ERROR_TOO_NEW,
        _ (
          "The file is from a newer version of Puzzle Lathe; this one reads files up to version %d"),
        LATHE_PROJECT_FILE_VERSION);
      return FALSE;
    }
  return lathe_value_as_int (value, 0) >= 1
         || fail (error, _ ("“version” must be a whole number from 1"));
}

static gboolean
visit_field (Outline *self, const LatheJsonVisit *visit, GError **error)
{
  LatheJsonMember field = { visit->keys[DEPTH_FIELD], visit->value };
  LatheJsonVisit all_fields = { 0 };

  if (self->in_levels)
    {
      if (self->levels_start != NULL)
        return fail (error, _ ("The project has “levels” twice"));
      self->levels_start = field.value.start;
      return TRUE;
    }
  if (lathe_json_span_is (field.key, "format"))
    {
      self->has_format = lathe_json_span_is (field.value, LATHE_PROJECT_FILE_FORMAT);
      return self->has_format || fail (error, _ ("“format” must be “puzzle-lathe”"));
    }
  if (lathe_json_span_is (field.key, "version"))
    {
      self->has_version = TRUE;
      return check_version (field.value, error);
    }

  g_array_append_val (self->fields, field);
  all_fields.n_values = self->n_field_values += visit->n_values + 1;
  return lathe_json_check_size (&all_fields, NULL, error);
}

static gboolean
visit_level (Outline *self, const LatheJsonVisit *visit, GError **error)
{
  LevelPlace level = { visit->value, self->level_id };
  const char *start = g_bytes_get_data (self->text, NULL);

  self->level_id = (LatheJsonSpan){ NULL, NULL };
  self->n_visited = 0;
  g_array_append_val (self->levels, level);
  return lathe_format_check_level_count (self->levels->len, error)
         && lathe_json_check_size (visit, NULL, error)
         && lathe_transfer_advance (self->transfer, level.text.end - start,
                                    g_bytes_get_size (self->text), error);
}

/* Only a row with more bytes than the limit has to be counted in characters. */
static gboolean
check_row (LatheJsonSpan row, GError **error)
{
  gsize width = 0;

  if (*row.start != '"' || row.end - row.start - 2 <= LATHE_MAX_SIDE)
    return TRUE;

  for (const char *p = row.start + 1; p < row.end - 1 && width <= LATHE_MAX_SIDE; width++)
    p = *p != '\\' ? g_utf8_next_char (p) : p + (p[1] == 'u' ? 6 : 2);
  return lathe_format_check_side (width, error);
}

static Member
identify_member (LatheJsonSpan key)
{
  if (lathe_json_span_is (key, "id"))
    return MEMBER_ID;
  if (lathe_json_span_is (key, "terrain") || lathe_json_span_is (key, "heights"))
    return MEMBER_ROWS;
  return lathe_json_span_is (key, "art") ? MEMBER_ART : MEMBER_OTHER;
}

static gboolean
visit_in_level (Outline *self, const LatheJsonVisit *visit, GError **error)
{
  LatheJsonSpan key = visit->keys[DEPTH_LEVEL_MEMBER];

  if (++self->n_visited > LATHE_MAX_VALUES)
    return lathe_json_check_size (&(LatheJsonVisit){ .n_values = self->n_visited }, NULL, error);

  if (key.start != self->member_key)
    {
      self->member_key = key.start;
      self->member = identify_member (key);
      self->n_rows = 0;
    }

  if (visit->depth == DEPTH_LEVEL_MEMBER && self->member == MEMBER_ID)
    self->level_id = visit->value;
  else if (visit->depth == DEPTH_ROW && self->member == MEMBER_ROWS)
    return lathe_format_check_side (++self->n_rows, error) && check_row (visit->value, error);
  else if (visit->depth == DEPTH_ROW && self->member == MEMBER_ART)
    return lathe_art_measure_layer (visit->value, &self->art_size, error);
  return TRUE;
}

static gboolean
visit_value (const LatheJsonVisit *visit, gpointer data, GError **error)
{
  Outline *self = data;

  if (visit->depth == 0 || visit->keys[DEPTH_FIELD].start == NULL)
    return TRUE;

  if (visit->keys[DEPTH_FIELD].start != self->field_key)
    {
      self->field_key = visit->keys[DEPTH_FIELD].start;
      self->in_levels = lathe_json_span_is (visit->keys[DEPTH_FIELD], "levels");
    }

  if (visit->depth == DEPTH_FIELD)
    return visit_field (self, visit, error);
  if (!self->in_levels)
    return TRUE;
  return visit->depth == DEPTH_LEVEL ? visit_level (self, visit, error)
                                     : visit_in_level (self, visit, error);
}

static gboolean
scan_outline (Outline *self, GError **error)
{
  LatheJsonSpan root;

  if (!lathe_json_scan_full (self->text, DEPTH_ROW, visit_value, self, &root, error))
    return FALSE;

  /* The shape is judged last, since a newer version may have another. */
  if (!self->has_format)
    fail (error,
          _ ("This is not a project: it must be an object whose “format” is “puzzle-lathe”"));
  else if (!self->has_version)
    fail (error, _ ("The project has no “version”"));
  else if (self->levels_start == NULL)
    fail (error, _ ("The project has no “levels”"));
  else if (*self->levels_start != '[')
    {
      fail (error, _ ("“levels” must be a list"));
      root.start = self->levels_start;
    }
  else
    return TRUE;

  lathe_text_prefix_place (error, g_bytes_get_data (self->text, NULL), root.start);
  return FALSE;
}

static void
add_link_names (GPtrArray *signs, const LatheProperty *properties)
{
  LATHE_EACH (property, properties)
    if (property->kind == LATHE_PROPERTY_LEVEL)
      g_ptr_array_add (signs, g_strconcat ("\"", property->id, "\"", NULL));
}

/* Pieces of text without which a level cannot name another. */
static GPtrArray *
list_signs_of_links (const LatheProject *project)
{
  GPtrArray *signs = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < lathe_catalog_count (); i++)
    {
      const LatheSchema *schema = lathe_catalog_get (i)->schema;

      add_link_names (signs, schema->settings);
      LATHE_EACH (type, schema->object_types)
        add_link_names (signs, type->properties);
    }

  /* The name could be escaped, or come from the defaults of a designer's own type. */
  g_ptr_array_add (signs, g_strdup ("\\u00"));
  if (lathe_project_get_field (project, "object_types") != NULL)
    g_ptr_array_add (signs, g_strdup ("\"x-"));
  return signs;
}

static gboolean
contains_any (LatheJsonSpan span, const GPtrArray *signs)
{
  for (guint i = 0; i < signs->len; i++)
    if (memmem (span.start, span.end - span.start, signs->pdata[i], strlen (signs->pdata[i])))
      return TRUE;
  return FALSE;
}

static LatheProject *
build_project (const Outline *self)
{
  LatheProject *project = lathe_project_new ();
  const char *start = g_bytes_get_data (self->text, NULL);
  LatheValue **fields = lathe_project_edit_fields (project);
  g_autoptr (GPtrArray) signs = NULL;

  lathe_value_unref (*fields);
  *fields = lathe_json_parse_members (self->fields);

  signs = list_signs_of_links (project);
  for (guint i = 0; i < self->levels->len; i++)
    {
      const LevelPlace *place = &g_array_index (self->levels, LevelPlace, i);
      g_autofree char *id = lathe_json_dup_string (place->id);
      g_autoptr (GBytes) source = g_bytes_new_from_bytes (self->text, place->text.start - start,
                                                          place->text.end - place->text.start);
      g_autoptr (LatheLevel) level = NULL;

      if (id == NULL)
        id = g_strdup_printf ("level-%u", i + 1);
      level = lathe_level_new_lazy (id, contains_any (place->text, signs), source,
                                    lathe_level_parse_json);
      lathe_project_append_level (project, level);
    }
  return project;
}

static LatheProject *
read_project (LatheTransfer *transfer, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = lathe_text_decode (bytes, LATHE_TEXT_UNICODE, error);
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (LevelPlace));
  g_autoptr (GArray) fields = g_array_new (FALSE, FALSE, sizeof (LatheJsonMember));
  Outline outline = { transfer, text, levels, fields };

  return text != NULL && scan_outline (&outline, error) ? build_project (&outline) : NULL;
}

LatheProject *
lathe_project_new_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);

  return read_project (transfer, bytes, error);
}

static LatheFit
sniff_project (GBytes *bytes, const char *head)
{
  if (lathe_format_head_has_member (head, "format", LATHE_PROJECT_FILE_FORMAT))
    return LATHE_FIT_CERTAIN;
  return lathe_format_head_has_member (head, "levels", NULL)
             && lathe_format_head_has_member (head, "terrain", NULL)
           ? LATHE_FIT_POSSIBLE
           : LATHE_FIT_NONE;
}

const LatheFormat lathe_format_project = {
  .id = "project",
  .name = N_ ("Puzzle Lathe Project"),
  .extensions = { "lathe" },
  .flags = LATHE_FORMAT_NATIVE,
  .sniff = sniff_project,
  .read = read_project,
  .write = lathe_project_file_write,
};
