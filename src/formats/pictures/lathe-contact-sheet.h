/* All levels of a pack on one page, numbered and titled. */

#pragma once

#include "formats/lathe-transfer.h"
#include "render/lathe-render.h"

G_BEGIN_DECLS

typedef struct
{
  const LatheProject *project;
  int card; /* the width that each level gets */
  int columns;
  int top;
  LatheCell size; /* all in pixels */
} LatheContactSheet;

/* Fails if there are too many levels to be made out. */
gboolean
lathe_contact_sheet_plan (LatheContactSheet *self, const LatheProject *project, GError **error);
/* Fails only when it is cancelled. */
gboolean lathe_contact_sheet_draw (const LatheContactSheet *self,
                                   cairo_t *cr,
                                   LatheTransfer *transfer,
                                   GError **error);

G_END_DECLS
