/* The dialog that asks for the name and the type of a new custom property. */

#pragma once

#include <gtk/gtk.h>

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

typedef void (*LatheCustomPropertyFunc) (GtkWidget *parent,
                                         const char *name,
                                         const LatheValue *property);

/* @taken is an object whose keys may not be used. @made is not called if the dialog is dismissed.
 */
void lathe_ask_for_custom_property (GtkWidget *parent,
                                    const LatheValue *taken,
                                    LatheCustomPropertyFunc made);

G_END_DECLS
