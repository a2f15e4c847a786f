/* The words of a project or of a level, in as many languages as the designer likes. */

#include "studio/levels/lathe-details.h"

#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"

#define TRANSLATIONS "translations"
#define KEY_KEY "lathe-key"
#define LANGUAGE_KEY "lathe-language"

typedef struct
{
  const char *key;
  const char *name;
  gboolean translated;
} Text;

static const Text project_texts[] = {
  { "title", N_ ("Title"), TRUE },
  { "description", N_ ("Description"), TRUE },
  { "author", N_ ("Author") },
  { NULL },
};

static const Text level_texts[] = {
  { "title", N_ ("Title"), TRUE },
  { "hint", N_ ("Hint"), TRUE },
  { "author", N_ ("Author") },
  { NULL },
};

typedef struct
{
  LatheWorkspace *workspace;
  const Text *texts;
  LatheValue *fields; /* as edited so far */
  GHashTable *languages;

  GtkWindow *window;
  GtkWidget *apply;
  GtkBox *translations;
  GtkWidget *id_row; /* these two only for a level */
  GtkSpinButton *position;
} Dialog;

void
lathe_set_text_in (LatheValue **fields, const char *language, const char *key, const char *text)
{
  LatheValue **translations;

  if (language == NULL)
    {
      lathe_value_set_text (fields, key, text);
      return;
    }

  translations = lathe_value_edit (fields, TRANSLATIONS);
  lathe_value_set_text (lathe_value_edit (translations, language), key, text);
  if (lathe_value_count (lathe_value_get (*translations, language)) == 0)
    lathe_value_set (translations, language, NULL);
  if (lathe_value_count (*translations) == 0)
    lathe_value_set (fields, TRANSLATIONS, NULL);
}

void
lathe_set_shown_text (LatheValue **fields, const char *key, const char *text)
{
  const LatheValue *translations = lathe_value_get (*fields, TRANSLATIONS);
  const char *shown = lathe_value_get_localized (*fields, key, NULL);
  g_autofree char *language = NULL;

  for (size_t i = 0; shown != NULL && language == NULL && i < lathe_value_count (translations); i++)
    if (lathe_value_get_text (lathe_value_at (translations, i), key, NULL) == shown)
      language = g_strdup (lathe_value_key_at (translations, i));
  lathe_set_text_in (fields, language, key, text);
}

static void
dialog_free (Dialog *dialog)
{
  g_object_unref (dialog->workspace);
  lathe_value_unref (dialog->fields);
  g_hash_table_unref (dialog->languages);
  g_free (dialog);
}

static void
on_text_changed (GtkEditable *row, Dialog *dialog)
{
  const char *text = gtk_editable_get_text (row);

  lathe_set_text_in (&dialog->fields, g_object_get_data (G_OBJECT (row), LANGUAGE_KEY),
                     g_object_get_data (G_OBJECT (row), KEY_KEY), *text != '\0' ? text : NULL);
}

static GtkWidget *
new_entry_row (const char *title, const char *text)
{
  return g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "text", text, "activates-default", TRUE,
                       NULL);
}

static AdwPreferencesGroup *
new_text_group (Dialog *dialog, const char *language)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  const LatheValue *values = dialog->fields;

  if (language != NULL)
    values = lathe_value_get (lathe_value_get (values, TRANSLATIONS), language);

  for (const Text *text = dialog->texts; text->key != NULL; text++)
    if (language == NULL || text->translated)
      {
        g_autofree char *title = language != NULL
                                   ? g_markup_printf_escaped ("%s (%s)", _ (text->name), language)
                                   : g_markup_escape_text (_ (text->name), -1);
        GtkWidget *row = new_entry_row (title, lathe_value_get_text (values, text->key, ""));

        g_object_set_data (G_OBJECT (row), KEY_KEY, (gpointer) text->key);
        g_object_set_data_full (G_OBJECT (row), LANGUAGE_KEY, g_strdup (language), g_free);
        g_signal_connect (row, "changed", G_CALLBACK (on_text_changed), dialog);
        adw_preferences_group_add (group, row);
      }
  return group;
}

static GtkWidget *
add_language (Dialog *dialog, const char *language)
{
  GtkWidget *group = g_hash_table_lookup (dialog->languages, language);

  if (group == NULL)
    {
      group = GTK_WIDGET (new_text_group (dialog, language));
      g_hash_table_insert (dialog->languages, g_strdup (language), group);
      gtk_box_append (dialog->translations, group);
    }
  return group;
}

static void
add_languages_of (Dialog *dialog, const LatheValue *fields)
{
  const LatheValue *translations = lathe_value_get (fields, TRANSLATIONS);

  if (lathe_value_get_kind (translations) != LATHE_VALUE_OBJECT)
    return;
  for (size_t i = 0; i < lathe_value_count (translations); i++)
    add_language (dialog, lathe_value_key_at (translations, i));
}

static void
on_language_entered (GtkEditable *row, gpointer data)
{
  LatheLanguageFunc chosen = (LatheLanguageFunc) g_object_get_data (G_OBJECT (row), "lathe-chosen");
  g_autofree char *code =
    g_strdelimit (g_strstrip (g_strdup (gtk_editable_get_text (row))), "-", '_');
  gboolean valid = g_regex_match_simple ("^[a-z]{2,3}(_[A-Za-z0-9]{2,8})*$", code, 0, 0);

  lathe_set_css_class (GTK_WIDGET (row), "error", !valid);
  if (!valid)
    {
      gtk_widget_error_bell (GTK_WIDGET (row));
      return;
    }

  /* Emptying the row would otherwise bring its button back. */
  adw_entry_row_set_show_apply_button (ADW_ENTRY_ROW (row), FALSE);
  gtk_editable_set_text (row, "");
  adw_entry_row_set_show_apply_button (ADW_ENTRY_ROW (row), TRUE);
  chosen (data, code);
}

GtkWidget *
lathe_language_row_new (LatheLanguageFunc chosen, gpointer data)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title",
                                 _ ("Add a language by its code, such as fr or pt_BR"),
                                 "show-apply-button", TRUE, NULL);

  g_object_set_data (G_OBJECT (row), "lathe-chosen", (gpointer) chosen);
  g_signal_connect (row, "apply", G_CALLBACK (on_language_entered), data);
  return row;
}

static void
focus_language (gpointer dialog, const char *code)
{
  gtk_widget_child_focus (add_language (dialog, code), GTK_DIR_TAB_FORWARD);
}

static void
on_id_changed (GtkEditable *row, Dialog *dialog)
{
  const char *id = gtk_editable_get_text (row);
  int holder = lathe_project_find_level (lathe_workspace_get_project (dialog->workspace), id);
  gboolean taken =
    holder >= 0
    && !g_str_equal (id, lathe_level_get_id (lathe_workspace_get_level (dialog->workspace)));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 taken ? _ ("Another level has this ID") : _ ("ID"));
  lathe_set_css_class (GTK_WIDGET (row), "error", taken || *id == '\0');
  gtk_widget_set_sensitive (dialog->apply, !taken && *id != '\0');
}

static void
apply_to_level (Dialog *dialog)
{
  LatheWorkspace *workspace = dialog->workspace;
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (workspace));
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));
  const char *id = gtk_editable_get_text (GTK_EDITABLE (dialog->id_row));
  gboolean renamed = !g_str_equal (id, lathe_level_get_id (level));
  int index = lathe_workspace_get_level_index (workspace);
  LatheValue **fields = lathe_level_edit_fields (level);
  int position;

  gtk_spin_button_update (dialog->position);
  position = gtk_spin_button_get_value_as_int (dialog->position) - 1;
  if (!renamed && position == index && lathe_value_equal (*fields, dialog->fields))
    return;

  lathe_value_unref (*fields);
  *fields = lathe_value_ref (dialog->fields);
  lathe_project_replace_level (project, index, level);
  if (renamed)
    lathe_project_rename_level (project, index, id);
  if (position != index)
    lathe_project_move_level (project, index, position);
  lathe_workspace_commit_and_select (workspace, project, position, _ ("Change Level Details"));
}

static void
apply_to_project (Dialog *dialog)
{
  g_autoptr (LatheProject) project =
    lathe_project_copy (lathe_workspace_get_project (dialog->workspace));
  LatheValue **fields = lathe_project_edit_fields (project);

  if (lathe_value_equal (*fields, dialog->fields))
    return;
  lathe_value_unref (*fields);
  *fields = lathe_value_ref (dialog->fields);
  lathe_document_commit (lathe_workspace_get_document (dialog->workspace), project,
                         _ ("Change Project Details"));
}

static void
on_apply (Dialog *dialog)
{
  if (dialog->id_row != NULL)
    apply_to_level (dialog);
  else
    apply_to_project (dialog);
  gtk_window_destroy (dialog->window);
}

static GtkWidget *
new_place_group (Dialog *dialog)
{
  LatheWorkspace *workspace = dialog->workspace;
  AdwPreferencesGroup *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("In the Pack"), "description",
                  _ ("Scripts and passages find a level by its ID."), NULL);
  int count = (int) lathe_project_count_levels (lathe_workspace_get_project (workspace));

  dialog->id_row =
    new_entry_row (_ ("ID"), lathe_level_get_id (lathe_workspace_get_level (workspace)));
  g_signal_connect (dialog->id_row, "changed", G_CALLBACK (on_id_changed), dialog);
  adw_preferences_group_add (group, dialog->id_row);
  adw_preferences_group_add (group,
                             lathe_spin_row_new (_ ("Position"), 1, count, &dialog->position));
  gtk_spin_button_set_value (dialog->position, lathe_workspace_get_level_index (workspace) + 1);
  return GTK_WIDGET (group);
}

static GtkWidget *
new_languages_group (Dialog *dialog)
{
  AdwPreferencesGroup *group = g_object_new (
    ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Other Languages"), "description",
    _ ("Players get the language that they choose. What you leave empty is shown as above."), NULL);

  adw_preferences_group_add (group, lathe_language_row_new (focus_language, dialog));
  return GTK_WIDGET (group);
}

static void
show_dialog (LatheWorkspace *workspace,
             const char *title,
             const Text *texts,
             const LatheValue *fields)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  Dialog *dialog = g_new (Dialog, 1);
  GtkWidget *originals;

  *dialog = (Dialog){
    .workspace = g_object_ref (workspace),
    .texts = texts,
    .fields = fields != NULL ? lathe_value_ref (fields) : lathe_value_new_object (),
    .languages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .apply = gtk_button_new_with_mnemonic (_ ("_Apply")),
    .translations = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12)),
  };

  originals = GTK_WIDGET (new_text_group (dialog, NULL));
  gtk_box_append (content, originals);
  gtk_box_append (content, GTK_WIDGET (dialog->translations));
  gtk_box_append (dialog->translations, new_languages_group (dialog));
  if (texts == level_texts)
    gtk_box_append (content, new_place_group (dialog));
  add_languages_of (dialog, lathe_project_get_fields (lathe_workspace_get_project (workspace)));
  add_languages_of (dialog, fields);
  lathe_set_margins (GTK_WIDGET (content), 18);

  g_signal_connect_swapped (dialog->apply, "clicked", G_CALLBACK (on_apply), dialog);
  dialog->window = lathe_dialog_new (lathe_workspace_get_window (workspace), title,
                                     lathe_scroller_new (GTK_WIDGET (content)), dialog->apply);
  g_object_set_data_full (G_OBJECT (dialog->window), "lathe-dialog", dialog,
                          (GDestroyNotify) dialog_free);
  gtk_window_set_default_size (dialog->window, 520, 540);
  gtk_window_present (dialog->window);
  gtk_widget_child_focus (originals, GTK_DIR_TAB_FORWARD);
}

void
lathe_show_project_details (LatheWorkspace *workspace)
{
  show_dialog (workspace, _ ("Project Details"), project_texts,
               lathe_project_get_fields (lathe_workspace_get_project (workspace)));
}

void
lathe_show_level_details (LatheWorkspace *workspace)
{
  show_dialog (workspace, _ ("Level Details"), level_texts,
               lathe_level_get_fields (lathe_workspace_get_level (workspace)));
}
