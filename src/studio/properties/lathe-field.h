/* A row that edits one typed value: its name, a control for its kind, and its help.
 *
 * Signals:
 *
 *   changed (const LatheValue *value)    by the designer; NULL for an optional value left out
 *   pick-requested ()                    a route or a cell is wanted from the canvas */

#pragma once

#include <adwaita.h>

#include "document/lathe-runtime.h"
#include "studio/editor/lathe-follow.h"

G_BEGIN_DECLS

#define LATHE_TYPE_FIELD (lathe_field_get_type ())
G_DECLARE_FINAL_TYPE (LatheField, lathe_field, LATHE, FIELD, GtkListBoxRow)

typedef struct
{
  /* Makes the control, which calls lathe_field_set_by_designer (). */
  GtkWidget *(*create) (LatheField *field);
  void (*show) (LatheField *field, const LatheValue *value);
  gboolean is_wide; /* it goes under the name, not beside it */
} LatheFieldKind;

struct _LatheField
{
  GtkListBoxRow parent_instance;

  const LatheFieldKind *kind;
  const LatheProperty *property;
  char *name;
  GtkWidget *parts[3]; /* the kind's own */
  LatheValue *options; /* an object of names by id, for a kind that offers a choice */
  LatheValue *value;
  gboolean is_mixed;

  /*< private >*/
  GtkBox *line;
  GtkWidget *mixed_button;
  GtkWidget *pick_button;
  gboolean is_showing;
  gboolean is_shown;
};

const LatheFieldKind *lathe_field_kind_for (const LatheProperty *property);
extern const LatheFieldKind lathe_field_real;
extern const LatheFieldKind lathe_field_color;
extern const LatheFieldKind lathe_field_beats;
extern const LatheFieldKind lathe_field_choice;
extern const LatheFieldKind lathe_field_entries;

/* @name is translated already. @property must outlive the field. */
LatheField *
lathe_field_new (const LatheFieldKind *kind, const LatheProperty *property, const char *name);

void lathe_field_set_options (LatheField *self, const LatheValue *options);
/* With @is_mixed, @value is that of the first of several that differ. */
void lathe_field_set_value (LatheField *self, const LatheValue *value, gboolean is_mixed);
void lathe_field_set_can_pick (LatheField *self, gboolean can_pick);
/* Adds a button at the end of its first line. */
void lathe_field_add_button (LatheField *self, GtkWidget *button);

/* For kinds. The first takes over @value, and does nothing while the kind is showing one. */
void lathe_field_set_by_designer (LatheField *self, LatheValue *value);
/* The same for a value that the control does not show yet. */
void lathe_field_offer (LatheField *self, LatheValue *value);
/* Gives a control its accessible name, which is the field's unless @name is given, and keeps the
 * wheel from changing it while a list is being scrolled. */
GtkWidget *lathe_field_adopt (LatheField *self, GtkWidget *control, const char *name);

/* Two widgets side by side: apart, or joined if there is a @css_class. */
GtkWidget *lathe_field_line_new (GtkWidget *first, GtkWidget *second, const char *css_class);
/* An empty boxed list for fields. */
GtkListBox *lathe_field_list_new (void);
void lathe_field_list_clear (GtkListBox *list);

G_END_DECLS
