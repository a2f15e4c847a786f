/* The push parser, with its guards. */
#include "formats/lathe-xml.h"

#define PIECE ((gsize) 64 * 1024)
#define MAX_EQUALS_SIGNS 2000

/* libxml2 compares each attribute of a tag with every other before we hear of any. */
static gboolean
check_attribute_counts (const char *text, gsize size, GError **error)
{
  const char *end = text + size;
  const char *from = text;
  guint count = 0;

  for (const char *at = text; at < end && (at = memchr (at, '=', end - at)) != NULL; from = ++at)
    {
      count = memchr (from, '<', at - from) != NULL ? 1 : count + 1;
      if (count > MAX_EQUALS_SIGNS)
        {
          g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                       _ ("An element exceeds the limit of %d attributes"), MAX_EQUALS_SIGNS);
          return FALSE;
        }
    }

  return TRUE;
}

void
lathe_xml_parse (LatheTransfer *transfer,
                 GBytes *text,
                 xmlSAXHandler *handler,
                 gpointer data,
                 xmlParserCtxt **parser,
                 GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (text, &size);

  if (!check_attribute_counts (bytes, size, error))
    return;

  xmlInitParser ();
  *parser = xmlCreatePushParserCtxt (handler, data, NULL, 0, NULL);
  xmlCtxtUseOptions (*parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_IGNORE_ENC);
  for (gsize at = 0; at < size && *error == NULL; at += PIECE)
    if (lathe_transfer_advance (transfer, at, size, error))
      xmlParseChunk (*parser, bytes + at, (int) MIN (PIECE, size - at), at + PIECE >= size);

  g_clear_pointer (&(*parser)->myDoc, xmlFreeDoc);
  g_clear_pointer (parser, xmlFreeParserCtxt);
}

void
lathe_xml_note_fault (const xmlError *fault, GError **error)
{
  g_autofree char *cause = NULL;

  if (fault->level != XML_ERR_FATAL || *error != NULL)
    return;
  cause = g_strstrip (g_utf8_make_valid (fault->message != NULL ? fault->message : "", -1));
  lathe_malformed (error, _ ("The XML is broken: %s"), cause);
  g_prefix_error (error, _ ("line %d: "), fault->line);
}
