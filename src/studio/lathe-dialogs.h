/* Dialogs, and every call that differs between the oldest and the newest toolkit.
 * A `parent` is any widget in the window that the dialog belongs to. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum
{
  LATHE_CHOOSE_OPEN,
  LATHE_CHOOSE_SAVE,
  LATHE_CHOOSE_FOLDER,
} LatheChooseMode;

typedef struct
{
  LatheChooseMode mode;
  const char *title;
  const char *name;      /* optional: the name to suggest for saving */
  GFile *folder;         /* optional: where to start */
  GtkFileFilter *filter; /* optional, borrowed; "All Files" is offered beside it */
} LatheFileChoice;

/* The callback always comes, with `parent` as its source. finish () gives NULL if the dialog was
 * dismissed, or if the parent has left its window. */
void lathe_choose_file_async (GtkWidget *parent,
                              const LatheFileChoice *choice,
                              GAsyncReadyCallback callback,
                              gpointer data);
GFile *lathe_choose_file_finish (GAsyncResult *result);

typedef struct
{
  const char *label; /* with a mnemonic */
  AdwResponseAppearance appearance;
} LatheAnswer;

/* Asks a question in plain text. `answers` end with a NULL label; the first is also that of Escape,
 * and a suggested one that of Enter. `extra` is an optional widget under the text. The callback
 * always comes, with `parent` as its source; finish () gives the answer's index. */
void lathe_ask_async (GtkWidget *parent,
                      const char *heading,
                      const char *body,
                      GtkWidget *extra,
                      const LatheAnswer *answers,
                      GAsyncReadyCallback callback,
                      gpointer data);
int lathe_ask_finish (GAsyncResult *result);

/* Asks for one line of text. finish () gives it trimmed, or NULL if the user cancelled. */
void lathe_ask_text_async (GtkWidget *parent,
                           const char *heading,
                           const char *initial,
                           const char *accept,
                           GAsyncReadyCallback callback,
                           gpointer data);
char *lathe_ask_text_finish (GAsyncResult *result);

void lathe_show_message (GtkWidget *parent, const char *heading, const char *body);
void lathe_show_about (GtkWidget *parent);

/* A modal window with a header bar over `content`, which Escape closes. With an `accept` button
 * (optional; made the default) the bar has Cancel and that, otherwise a close button.
 * Show it with gtk_window_present (). */
GtkWindow *
lathe_dialog_new (GtkWidget *parent, const char *title, GtkWidget *content, GtkWidget *accept);

/* A button whose `rgba` property is the colour. */
GtkWidget *lathe_color_button_new (const char *accessible_name);

/* Key caps for accelerators apart by spaces. */
GtkWidget *lathe_keys_label_new (const char *keys);

/* Has a screen reader say this, where the toolkit can. */
void lathe_announce (GtkWidget *widget, const char *message);

void lathe_widget_get_color (GtkWidget *widget, GdkRGBA *color);
void lathe_add_style_sheet (const char *resource_path);
void lathe_open_uri (GtkWidget *parent, const char *uri);

G_END_DECLS
