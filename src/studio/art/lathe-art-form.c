/* A dialog of forms that edits the level in hand as the designer types. */

#include "studio/art/lathe-art-dialogs.h"

typedef struct
{
  LatheWorkspace *workspace;
  LatheLevel *original;
  LatheValue *initial;
  LatheValue *values;
  LatheValue *changes;
  LatheLevelApply apply;
  int subject;
  char *title;
  char *key;
} Edit;

static void
clear_edit (gpointer data)
{
  Edit *edit = data;

  lathe_level_unref (edit->original);
  lathe_value_unref (edit->initial);
  lathe_value_unref (edit->values);
  g_clear_pointer (&edit->changes, lathe_value_unref);
  g_free (edit->title);
  g_free (edit->key);
}

static void
release_edit (gpointer edit, GClosure *closure)
{
  g_rc_box_release_full (edit, clear_edit);
}

LatheValue *
lathe_art_form_resolve (const LatheProperty *properties, const char *id, const LatheValue *value)
{
  return value != NULL ? lathe_value_ref (value)
                       : lathe_property_new_default (lathe_properties_find (properties, id));
}

static void
on_changed (LatheForm *form, const char *id, const LatheValue *given, Edit *edit)
{
  LatheValue *value =
    lathe_art_form_resolve (g_object_get_data (G_OBJECT (form), "properties"), id, given);
  g_autoptr (LatheLevel) level = lathe_level_copy (edit->original);

  lathe_value_set (&edit->changes, id,
                   lathe_value_equal (value, lathe_value_get (edit->initial, id))
                     ? NULL
                     : lathe_value_ref (value));
  lathe_value_set (&edit->values, id, value);
  edit->apply (level, edit->subject, edit->values, edit->changes);
  lathe_document_merge_next (lathe_workspace_get_document (edit->workspace), edit->key);
  lathe_workspace_commit_level (edit->workspace, level, edit->title);
}

void
lathe_art_form_show (LatheWorkspace *workspace,
                     const char *title,
                     const LatheFormSection *sections,
                     LatheValue *values,
                     LatheLevelApply apply,
                     int subject)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  Edit *edit = g_rc_box_new0 (Edit);
  GtkWindow *dialog;

  *edit = (Edit){ workspace,
                  lathe_level_ref (lathe_workspace_get_level (workspace)),
                  values,
                  lathe_value_ref (values),
                  .apply = apply,
                  .subject = subject,
                  .title = g_strdup (title),
                  .key = g_uuid_string_random () };

  for (; sections->properties != NULL; sections++)
    {
      LatheForm *form = lathe_form_new (sections->properties);

      if (sections->title != NULL)
        lathe_art_add_heading (GTK_BOX (box), _ (sections->title));
      lathe_form_set_values (form, values);
      g_object_set_data (G_OBJECT (form), "properties", (gpointer) sections->properties);
      g_signal_connect_data (form, "changed", G_CALLBACK (on_changed), g_rc_box_acquire (edit),
                             release_edit, 0);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (form));
    }
  release_edit (edit, NULL);

  lathe_set_margins (box, 12);
  box = lathe_scroller_new (box);
  g_object_set (box, "propagate-natural-height", TRUE, "max-content-height", 480, NULL);
  dialog = lathe_art_dialog_new (workspace, title, box, NULL);
  gtk_window_set_default_size (dialog, 400, -1);
  gtk_window_present (dialog);
}
