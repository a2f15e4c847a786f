/* Streams XML through libxml2, for the readers that need it. */
#pragma once

#include <libxml/parser.h>

#include "formats/lathe-transfer.h"

G_BEGIN_DECLS

/* Feeds UTF-8 TEXT to HANDLER, whose callbacks get DATA and find the parser in *PARSER. They stop
 * it by setting *ERROR, so ERROR may not be NULL. With no `getEntity` in HANDLER, no entity is ever
 * loaded. */
void lathe_xml_parse (LatheTransfer *transfer,
                      GBytes *text,
                      xmlSAXHandler *handler,
                      gpointer data,
                      xmlParserCtxt **parser,
                      GError **error);

/* For HANDLER's `serror`: sets *ERROR to the first fatal fault, with its line. */
void lathe_xml_note_fault (const xmlError *fault, GError **error);

G_END_DECLS
