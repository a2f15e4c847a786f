/* Small widgets that the whole studio builds alike. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void lathe_set_accessible_name (gpointer widget, const char *name);

/* Makes `name` both the tooltip and the accessible name. For a GtkMenuButton, it also names the
 * inner button, which is what takes the focus. */
void lathe_name_control (gpointer widget, const char *name);

/* A flat button with an icon, named as above. `action` is optional, such as "win.undo". */
GtkWidget *lathe_icon_button_new (const char *icon_name, const char *name, const char *action);

/* A label that starts at the left and wraps. `css_class` is optional. */
GtkWidget *lathe_text_new (const char *text, const char *css_class);

/* A compact empty state that says what to do. */
GtkWidget *
lathe_empty_state_new (const char *icon_name, const char *title, const char *description);

/* Scrolls `child` up and down only. */
GtkWidget *lathe_scroller_new (GtkWidget *child);

/* The same, but only as high as `child` up to a few lines, as in a question. */
GtkWidget *lathe_short_scroller_new (GtkWidget *child);

/* A row in plain text, which can be activated. `subtitle` and `icon_name` are optional. */
AdwActionRow *lathe_link_row_new (const char *title, const char *subtitle, const char *icon_name);

/* A row with a radio button, which joins `*group` or starts it. The button is its activatable
 * widget. */
AdwActionRow *lathe_radio_row_new (const char *title, const char *subtitle, GtkCheckButton **group);

/* A row with a spin button for whole numbers, which `*spin` gets. */
GtkWidget *lathe_spin_row_new (const char *title, int minimum, int maximum, GtkSpinButton **spin);

/* Names each control in a template after its tooltip. */
void lathe_name_controls_by_tooltip (GtkWidget *widget);

void lathe_set_margins (GtkWidget *widget, int margin);
void lathe_set_css_class (GtkWidget *widget, const char *css_class, gboolean present);
void lathe_box_clear (GtkBox *box);

/* Registers the studio's icons and style sheets. The application does it; a widget test calls it
 * after gtk_test_init (). */
void lathe_widgets_init (void);

G_END_DECLS
