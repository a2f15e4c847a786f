/* Reads a Sokoban collection in XML form, by streaming each level into the text form. */
#define _GNU_SOURCE
#include <libxml/SAX2.h>
#include <string.h>

#include "formats/lathe-xml.h"
#include "formats/sokoban/lathe-sokoban-private.h"

#define ROOT "SokobanLevels"

typedef struct
{
  xmlParserCtxt *xml;
  LatheProject *project;
  GString *content; /* of the element that is being read */
  GString *rows;
  GString *notes;
  GString *comment;
  guint64 total_size;
  int depth;
  gboolean in_level;
  GError *error;
} Collection;

static void
place_error (Collection *self)
{
  g_prefix_error (&self->error, _ ("line %d: "), xmlSAX2GetLineNumber (self->xml));
}

static void
on_fault (void *data, const xmlError *fault)
{
  lathe_xml_note_fault (fault, &((Collection *) data)->error);
}

/* On one line; NULL if it is absent. An attribute is its name, two parts of its namespace, and the
 * start and end of its value. */
static char *
dup_attribute (const xmlChar **attributes, int count, const char *name)
{
  for (int i = 0; i < count; i++, attributes += 5)
    if (xmlStrEqual (attributes[0], BAD_CAST name))
      {
        GString *value =
          g_string_new_len ((const char *) attributes[3], attributes[4] - attributes[3]);

        return g_strdelimit (g_string_free (value, FALSE), "\r\n", ' ');
      }
  return NULL;
}

static void
open_element (Collection *self, const char *name, const char *id, const char *author)
{
  g_string_truncate (self->content, 0);
  if (g_str_equal (name, "LevelCollection") && author != NULL)
    lathe_project_set_field (self->project, "author", lathe_value_new_text (author));
  else if (g_str_equal (name, "Level"))
    {
      self->in_level = TRUE;
      g_string_truncate (self->rows, 0);
      g_string_truncate (self->notes, 0);
      if (id != NULL)
        g_string_append_printf (self->notes, "Title: %s\n", id);
      if (author != NULL)
        g_string_append_printf (self->notes, "Author: %s\n", author);
    }
}

static gboolean
close_level (Collection *self)
{
  LatheStretch rows = { self->rows->str, self->rows->str + self->rows->len };
  g_autoptr (GBytes) source = NULL;

  self->in_level = FALSE;
  if (!lathe_format_check_level_count (lathe_project_count_levels (self->project) + 1, &self->error)
      || !lathe_sokoban_measure_board (rows, &self->total_size, &self->error))
    return FALSE;

  g_string_append_len (self->rows, self->notes->str, self->notes->len);
  source = g_bytes_new (self->rows->str, self->rows->len);
  lathe_sokoban_append_level (self->project, source);
  return TRUE;
}

static gboolean
close_element (Collection *self, const char *name)
{
  char *content = self->content->str;

  if (g_str_equal (name, "Level"))
    return close_level (self);

  /* A row of nothing but spaces must not end the board. */
  if (self->in_level && g_str_equal (name, "L"))
    g_string_append_c (g_string_append (self->rows, *g_strchomp (content) != '\0' ? content : "-"),
                       '\n');
  else if (*g_strstrip (content) == '\0')
    return TRUE;
  else if (self->in_level)
    g_string_append_printf (self->notes, "%s: %s\n", name, content);
  else if (g_str_equal (name, "Title"))
    lathe_project_set_field (self->project, "title", lathe_value_new_text (content));
  else
    g_string_append_printf (self->comment, "%s%s", self->comment->len > 0 ? "\n" : "", content);

  g_string_truncate (self->content, 0);
  return TRUE;
}

static void
on_element_start (void *data,
                  const xmlChar *name,
                  const xmlChar *prefix,
                  const xmlChar *uri,
                  int n_namespaces,
                  const xmlChar **namespaces,
                  int n_attributes,
                  int n_defaulted,
                  const xmlChar **attributes)
{
  Collection *self = data;
  g_autofree char *id = dup_attribute (attributes, n_attributes, "Id");
  g_autofree char *author = dup_attribute (attributes, n_attributes, "Copyright");

  if (self->error == NULL && ++self->depth > LATHE_MAX_DEPTH)
    {
      g_set_error (&self->error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("The nesting is deeper than the limit of %d"), LATHE_MAX_DEPTH);
      place_error (self);
    }
  open_element (self, (const char *) name, id, author);
}

static void
on_element_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Collection *self = data;

  self->depth--;
  if (self->error == NULL && !close_element (self, (const char *) name))
    place_error (self);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  g_string_append_len (((Collection *) data)->content, (const char *) text, length);
}

static gboolean
refuse_at (const char *text, const char *place, const char *cause, GError **error)
{
  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED, cause);
  lathe_text_prefix_place (error, text, place);
  return FALSE;
}

/* Parsing a huge file takes seconds, so what a search of its bytes can tell is told first. */
static gboolean
check_quickly (const char *text, gsize size, GError **error)
{
  const char *end = text + size;
  const char *entity = memmem (text, size, "<!ENTITY", strlen ("<!ENTITY"));
  gsize n_levels = 0;

  if (entity != NULL)
    return refuse_at (text, entity, _ ("XML entities are not supported"), error);
  if (memmem (text, size, "<" ROOT, strlen ("<" ROOT)) == NULL)
    return refuse_at (text, text, _ ("This is not a Sokoban collection in XML"), error);
  if (memmem (text, size, "</" ROOT, strlen ("</" ROOT)) == NULL)
    return refuse_at (text, end, _ ("The file ends too soon: it may have been cut off"), error);

  for (const char *p = text; (p = memmem (p, end - p, "</Level>", strlen ("</Level>"))); p++)
    n_levels++;
  return lathe_format_check_level_count (n_levels, error);
}

static void
parse (Collection *self, LatheTransfer *transfer, GBytes *text)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_element_start,
    .endElementNs = on_element_end,
    .characters = on_text,
    .cdataBlock = on_text,
    .serror = (xmlStructuredErrorFunc) on_fault,
  };

  lathe_xml_parse (transfer, text, &handler, self, &self->xml, &self->error);

  if (self->error == NULL && lathe_project_count_levels (self->project) == 0)
    g_set_error_literal (&self->error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                         _ ("There is no Sokoban board in the text"));
}

static LatheProject *
read_collection (LatheTransfer *transfer, GBytes *bytes, GError **error)
{
  /* These files often declare an encoding that they are not in. */
  g_autoptr (GBytes) text = lathe_text_decode (bytes, LATHE_TEXT_LEGACY, error);
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (GString) content = g_string_new (NULL);
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GString) comment = g_string_new (NULL);
  Collection collection = { NULL, project, content, rows, notes, comment };
  const char *data;
  gsize size;

  if (text == NULL)
    return NULL;
  data = g_bytes_get_data (text, &size);
  if (!check_quickly (data, size, error))
    return NULL;

  parse (&collection, transfer, text);
  if (collection.error != NULL)
    {
      g_propagate_error (error, collection.error);
      return NULL;
    }

  if (comment->len > 0)
    lathe_project_set_field (project, "comment", lathe_value_new_text (comment->str));
  return g_steal_pointer (&project);
}

static LatheFit
sniff_collection (GBytes *bytes, const char *head)
{
  return head[strspn (head, " \t\r\n")] == '<' && strstr (head, "<" ROOT) != NULL
           ? LATHE_FIT_CERTAIN
           : LATHE_FIT_NONE;
}

const LatheFormat lathe_format_slc = {
  .id = "slc",
  .name = N_ ("Sokoban Collection in XML"),
  .extensions = { "slc" },
  .sniff = sniff_collection,
  .read = read_collection,
};
