/* The dialog that says what an imported map's tiles and objects are in the game. It previews each
 * choice on a worker thread, and applies them all as one undo step. */

#include "studio/import/lathe-import-dialog.h"

#include "document/lathe-catalog.h"
#include "formats/lathe-format.h"
#include "studio/import/lathe-mapping-list.h"
#include "studio/import/lathe-mapping-memory.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-thumbnail.h"

#define PREVIEW_WIDTH 280
#define PREVIEW_HEIGHT 190

/* Counted, since the work may outlive the window. */
typedef struct
{
  LatheWorkspace *workspace;
  LatheProject *project;
  guint level;
  char *notes;
  GPtrArray *sources;

  GtkWindow *window; /* NULL once it is closed */
  LatheMappingList *list;
  LatheThumbnail *game;
  GtkLabel *summary;
  GtkWidget *apply;

  LatheValue *tried; /* the mapping being worked on, or that of `result` */
  LatheProject *result;
  gboolean working;
  gboolean accepted;
} Dialog;

static void
clear_dialog (gpointer data)
{
  Dialog *self = data;

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->project, lathe_project_unref);
  g_clear_pointer (&self->result, lathe_project_unref);
  g_clear_pointer (&self->sources, g_ptr_array_unref);
  g_clear_pointer (&self->tried, lathe_value_unref);
  g_free (self->notes);
}

static void
release (Dialog *self)
{
  g_rc_box_release_full (self, clear_dialog);
}

static void
run_in_thread (Dialog *self, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, g_rc_box_acquire (self));

  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work);
}

static void
show_result (Dialog *self)
{
  g_autoptr (LatheLevel) bare =
    lathe_level_copy (lathe_project_get_level (self->result, self->level));
  gulong count = lathe_value_count (lathe_level_get_objects (bare));
  g_autofree char *summary = g_strdup_printf (
    ngettext ("The game, with %lu object", "The game, with %lu objects", count), count);

  g_ptr_array_set_size (lathe_level_edit_art_layers (bare), 0);
  lathe_level_set_field (bare, "art_settings", NULL);
  lathe_thumbnail_show (self->game, self->result, bare);
  gtk_label_set_text (self->summary, summary);
}

static void
finish (Dialog *self)
{
  if (self->result == NULL)
    return;

  lathe_mapping_remember (self->tried, self->sources);
  lathe_document_commit (lathe_workspace_get_document (self->workspace), self->result,
                         _ ("Change Mapping"));
  gtk_window_destroy (self->window);
}

static void
remap (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Dialog *self = data;
  GError *error = NULL;
  LatheProject *result = lathe_project_remap (self->project, self->tried, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, (GDestroyNotify) lathe_project_unref);
  else
    g_task_return_error (task, error);
}

static void try_mapping (Dialog *self);

static void
on_remapped (GObject *source, GAsyncResult *outcome, gpointer data)
{
  Dialog *self = data;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->result, lathe_project_unref);
  self->result = g_task_propagate_pointer (G_TASK (outcome), &error);
  self->working = FALSE;

  if (self->window != NULL && self->tried != lathe_mapping_list_get_mapping (self->list))
    try_mapping (self);
  else if (self->window != NULL)
    {
      gtk_widget_set_sensitive (self->apply, error == NULL);
      self->accepted &= error == NULL;
      if (error != NULL)
        gtk_label_set_text (self->summary, error->message);
      else if (self->accepted)
        finish (self);
      else
        show_result (self);
    }

  release (self);
}

static void
try_mapping (Dialog *self)
{
  if (self->working)
    return;

  g_clear_pointer (&self->tried, lathe_value_unref);
  self->tried = lathe_value_ref (lathe_mapping_list_get_mapping (self->list));
  self->working = TRUE;
  run_in_thread (self, remap, on_remapped);
}

static void
on_apply (Dialog *self)
{
  self->accepted = TRUE;
  if (!self->working)
    finish (self);
}

/* The project's own mapping if it is to these rules, else what was chosen in earlier imports. */
static void
use_rules (Dialog *self, const LatheRuleSet *rules)
{
  const LatheValue *own = lathe_project_get_mapping (self->project);
  const char *present =
    lathe_level_get_rules_id (lathe_project_get_level (self->project, self->level));
  g_autoptr (LatheValue) mapping = own != NULL && g_str_equal (present, rules->id)
                                     ? lathe_map_without (own, "")
                                     : lathe_mapping_recall (rules, self->sources);

  lathe_value_set_text (&mapping, "rules", rules->id);
  lathe_mapping_list_set_mapping (self->list, mapping);
  try_mapping (self);
}

static void
on_rules_chosen (AdwComboRow *row, GParamSpec *pspec, Dialog *self)
{
  if (self->window != NULL && adw_combo_row_get_selected (row) < lathe_catalog_count ())
    use_rules (self, lathe_catalog_get (adw_combo_row_get_selected (row)));
}

static GtkWidget *
new_rules_group (Dialog *self, const LatheRuleSet *rules)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GtkWidget *group = g_object_new (
    ADW_TYPE_PREFERENCES_GROUP, "description",
    _ ("Say which parts of the map are wall, floor, player and so on. The rest stays as art."),
    NULL);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Rules"), "model", names, NULL);

  for (guint i = 0; i < lathe_catalog_count (); i++)
    {
      gtk_string_list_append (names, _ (lathe_catalog_get (i)->name));
      if (lathe_catalog_get (i) == rules)
        adw_combo_row_set_selected (row, i);
    }

  lathe_set_accessible_name (row, _ ("Rules"));
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_rules_chosen), self);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (row));
  return group;
}

static GtkWidget *
new_notes (const char *notes)
{
  g_auto (GStrv) lines = g_strsplit (notes, "\n", -1);
  GtkWidget *group = adw_preferences_group_new ();
  AdwExpanderRow *expander =
    g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("What Cannot Be Shown"), "icon-name",
                  "dialog-warning-symbolic", "expanded", g_strv_length (lines) <= 2, NULL);

  for (char **line = lines; *line != NULL; line++)
    {
      GtkWidget *text = lathe_text_new (*line, NULL);

      lathe_set_margins (text, 12);
      adw_expander_row_add_row (
        expander, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", text, "activatable", FALSE, NULL));
    }

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (expander));
  return group;
}

static GtkWidget *
new_previews (Dialog *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  LatheThumbnail *map = lathe_thumbnail_new (PREVIEW_WIDTH, PREVIEW_HEIGHT);

  self->game = lathe_thumbnail_new (PREVIEW_WIDTH, PREVIEW_HEIGHT);
  self->summary = GTK_LABEL (lathe_text_new ("", "heading"));
  gtk_label_set_max_width_chars (self->summary, 20);
  gtk_widget_set_margin_top (GTK_WIDGET (self->summary), 12);
  lathe_thumbnail_show (map, self->project, lathe_project_get_level (self->project, self->level));

  gtk_box_append (box, lathe_text_new (_ ("The map"), "heading"));
  gtk_box_append (box, GTK_WIDGET (map));
  gtk_box_append (box, GTK_WIDGET (self->summary));
  gtk_box_append (box, GTK_WIDGET (self->game));
  lathe_set_margins (GTK_WIDGET (box), 18);
  gtk_widget_set_hexpand (GTK_WIDGET (box), FALSE);
  return GTK_WIDGET (box);
}

static void
on_closed (Dialog *self)
{
  self->window = NULL;
}

static void
present (Dialog *self, GtkWidget *parent)
{
  g_autofree char *recalled = lathe_project_get_mapping (self->project) == NULL
                                ? lathe_mapping_recall_rules (self->sources)
                                : NULL;
  const LatheRuleSet *rules = recalled != NULL ? lathe_catalog_find (recalled) : NULL;
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *choices = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  GtkWidget *scroller = lathe_scroller_new (GTK_WIDGET (choices));

  if (rules == NULL)
    rules = lathe_level_get_rules (lathe_project_get_level (self->project, self->level));

  self->list = lathe_mapping_list_new (self->project, self->sources);
  gtk_box_append (choices, new_rules_group (self, rules));
  if (self->notes != NULL)
    gtk_box_append (choices, new_notes (self->notes));
  gtk_box_append (choices, GTK_WIDGET (self->list));
  lathe_set_margins (GTK_WIDGET (choices), 18);
  gtk_widget_set_hexpand (scroller, TRUE);

  gtk_box_append (content, new_previews (self));
  gtk_box_append (content, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  gtk_box_append (content, scroller);

  self->apply = gtk_button_new_with_mnemonic (_ ("_Apply"));
  self->window = lathe_dialog_new (parent, _ ("Map to Game"), GTK_WIDGET (content), self->apply);
  gtk_window_set_default_size (self->window, 840, 550);
  g_object_set_data_full (G_OBJECT (self->window), "dialog", g_rc_box_acquire (self),
                          (GDestroyNotify) release);
  g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (on_closed), self);
  g_signal_connect_swapped (self->apply, "clicked", G_CALLBACK (on_apply), self);
  g_signal_connect_swapped (self->list, "changed", G_CALLBACK (try_mapping), self);
  g_signal_connect_object (self->workspace, "closing", G_CALLBACK (gtk_window_destroy),
                           self->window, G_CONNECT_SWAPPED);

  use_rules (self, rules);
  gtk_window_present (self->window);
}

static void
survey (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Dialog *self = data;

  g_task_return_pointer (task, lathe_project_list_map_sources (self->project),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_surveyed (GObject *source, GAsyncResult *outcome, gpointer data)
{
  Dialog *self = data;
  GtkWidget *parent = lathe_workspace_get_window (self->workspace);

  self->sources = g_task_propagate_pointer (G_TASK (outcome), NULL);
  if (parent != NULL && lathe_workspace_get_project (self->workspace) == self->project)
    present (self, parent);

  release (self);
}

static gboolean
is_mapped (const LatheLevel *level)
{
  return level != NULL && lathe_level_is_mapped (level) && lathe_level_get_rules (level) != NULL;
}

static void
open_dialog (LatheWorkspace *workspace, guint level, const GPtrArray *warnings)
{
  Dialog *self = g_rc_box_new0 (Dialog);
  GString *notes = g_string_new (NULL);

  for (guint i = 0; warnings != NULL && i < warnings->len; i++)
    g_string_append_printf (notes, "%s%s", i > 0 ? "\n" : "", (const char *) warnings->pdata[i]);

  self->workspace = g_object_ref (workspace);
  self->project = lathe_project_ref (lathe_workspace_get_project (workspace));
  self->level = level;
  self->notes = g_string_free (notes, notes->len == 0);
  run_in_thread (self, survey, on_surveyed);
  release (self);
}

gboolean
lathe_import_dialog_offer (LatheWorkspace *workspace, const LatheTransfer *transfer)
{
  const LatheProject *project = lathe_workspace_get_project (workspace);

  /* An export of ours has brought its mapping back. */
  if (transfer->format == NULL || (transfer->format->flags & LATHE_FORMAT_NATIVE)
      || lathe_project_get_mapping (project) != NULL)
    return FALSE;

  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    if (is_mapped (lathe_project_get_level (project, i)))
      {
        open_dialog (workspace, i, transfer->warnings);
        return TRUE;
      }

  return FALSE;
}

static void
edit_mapping (LatheWorkspace *workspace, int data)
{
  open_dialog (workspace, lathe_workspace_get_level_index (workspace), NULL);
}

static gboolean
can_edit_mapping (LatheWorkspace *workspace, int data)
{
  return is_mapped (lathe_workspace_get_level (workspace));
}

const LatheActionSet lathe_action_set_import = {
  .title = N_ ("Import"),
  .actions =
    (const LatheAction[]){
      { "edit-mapping", N_ ("Map to Game…"), NULL, LATHE_MENU_PROJECT, edit_mapping,
        can_edit_mapping },
      { NULL },
    },
};
