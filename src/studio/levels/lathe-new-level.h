/* New levels from a template, and the dialog that chooses one. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_LAYOUT_STARTER, /* the rule set's own, which can be played at once */
  LATHE_LAYOUT_ROOM,    /* floor within walls */
  LATHE_LAYOUT_BLANK,
} LatheLayout;

typedef struct
{
  const LatheRuleSet *rules;
  LatheLayout layout;
  int width; /* a starter has a size of its own */
  int height;
} LatheTemplate;

void
lathe_project_insert_template (LatheProject *project, guint index, const LatheTemplate *template);

/* After the level in hand, as one undo step. */
void lathe_workspace_add_template (LatheWorkspace *self, const LatheTemplate *template);

typedef void (*LatheTemplateChosen) (const LatheTemplate *template, gpointer owner);

/* `chosen` is called unless the dialog is dismissed. `owner` is a GObject, which it holds. */
void lathe_choose_template (GtkWidget *parent,
                            const char *title,
                            const LatheRuleSet *initial,
                            LatheTemplateChosen chosen,
                            gpointer owner);

G_END_DECLS
