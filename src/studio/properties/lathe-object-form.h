/* The declared properties of the selected objects or, with none selected, of the object on the
 * brush. Objects of several types show the properties that they share. It hides when there is no
 * such object. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_TYPE_OBJECT_FORM (lathe_object_form_get_type ())
G_DECLARE_FINAL_TYPE (LatheObjectForm, lathe_object_form, LATHE, OBJECT_FORM, GtkBox)

GtkWidget *lathe_object_form_new (LatheWorkspace *workspace);

G_END_DECLS
