/* A list of rows that edits typed values, built from their declarations: an object's properties, a
 * level's or a generator's settings, a row of a table.
 *
 * Signals:
 *
 *   changed (const char *id, const LatheValue *value)
 *     The designer set a property; NULL means that it is back at its default and left out.
 *   pick-requested (const char *id)
 *     A route or a cell is wanted from the canvas; see lathe_form_set_can_pick (). */

#pragma once

#include <adwaita.h>

#include "document/lathe-project.h"

G_BEGIN_DECLS

#define LATHE_TYPE_FORM (lathe_form_get_type ())
G_DECLARE_FINAL_TYPE (LatheForm, lathe_form, LATHE, FORM, AdwBin)

/* @properties must outlive the form; their names and help are translated by it. */
LatheForm *lathe_form_new (const LatheProperty *properties);

/* Gives the levels and the tables that rows may name. Call it before setting the values. */
void lathe_form_set_project (LatheForm *self, const LatheProject *project);
/* Offers buttons that ask for routes and cells to be drawn and picked. */
void lathe_form_set_can_pick (LatheForm *self, gboolean can_pick);
/* Values that stand in for the declared defaults, or NULL. */
void lathe_form_set_defaults (LatheForm *self, const LatheValue *defaults);

/* These emit nothing, and leave alone a row that already shows its value. @values is an object, or
 * NULL for all defaults. Where several differ, the row says so. */
void lathe_form_set_values (LatheForm *self, const LatheValue *values);
void lathe_form_set_many (LatheForm *self, const LatheValue *const *values, guint n_values);
/* The first of the values that were set, with the designer's changes since; may be NULL. */
const LatheValue *lathe_form_get_values (LatheForm *self);

G_END_DECLS
