/* The words of a project or of a level, in as many languages as the designer likes. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

void lathe_show_project_details (LatheWorkspace *workspace);
/* Of the level in hand. */
void lathe_show_level_details (LatheWorkspace *workspace);

/* Sets the text under `key` that the user sees: its translation, if it has one in their language.
 */
void lathe_set_shown_text (LatheValue **fields, const char *key, const char *text);

/* Leaves no empty object behind. A NULL `language` is the original. */
void
lathe_set_text_in (LatheValue **fields, const char *language, const char *key, const char *text);

/* A row that asks for a language's code, and passes on one that is well formed. */
typedef void (*LatheLanguageFunc) (gpointer data, const char *code);
GtkWidget *lathe_language_row_new (LatheLanguageFunc chosen, gpointer data);

G_END_DECLS
