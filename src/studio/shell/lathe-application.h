/* The studio as a whole: its windows, its command line and its colour scheme. */

#pragma once

#include <adwaita.h>

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

#define LATHE_TYPE_APPLICATION (lathe_application_get_type ())
G_DECLARE_FINAL_TYPE (LatheApplication, lathe_application, LATHE, APPLICATION, AdwApplication)

LatheApplication *lathe_application_new (void);

G_END_DECLS
