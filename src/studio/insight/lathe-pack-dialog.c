/* The pack's report: its chart and table, sorting by difficulty, and export as CSV. */
#include "formats/lathe-save.h"
#include "solve/insight/lathe-pack-report.h"
#include "studio/insight/lathe-insight-parts.h"
#include "studio/insight/lathe-question.h"
#include "studio/lathe-dialogs.h"

#define SECONDS_A_LEVEL 3

typedef enum
{
  COLUMN_NUMBER,
  COLUMN_TITLE,
  COLUMN_MOVES,
  COLUMN_DIFFICULTY,
  COLUMN_NOTES,
} Column;

static GArray *
get_rows (LatheAnswerDialog *self)
{
  return g_object_get_data (G_OBJECT (self->content), "rows");
}

static char *
word_notes (const LathePackRow *row)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  if (row->spike)
    g_string_append_printf (notes, "▲ %s  ", _ ("Spike"));
  if (row->twin >= 0)
    {
      g_autofree char *twin = g_strdup_printf (_ ("Nearly repeats level %d"), row->twin + 1);

      g_string_append_printf (notes, "≈ %s  ", twin);
    }
  for (guint i = 0; i < row->news->len; i++)
    g_string_append_printf (notes, "★ %s  ", _ (row->news->pdata[i]));
  return g_strdup (g_strchomp (notes->str));
}

static char *
word_cell (const LathePackRow *row, Column column)
{
  static const char *const lacks[] = {
    [LATHE_VERDICT_UNKNOWN] = N_ ("Unsettled"),
    [LATHE_VERDICT_SOLVABLE] = N_ ("Solvable"),
    [LATHE_VERDICT_UNSOLVABLE] = N_ ("No solution"),
    [LATHE_VERDICT_INVALID] = N_ ("Against the rules"),
  };

  switch (column)
    {
    case COLUMN_NUMBER:
      return g_strdup_printf ("%u", row->position + 1);
    case COLUMN_TITLE:
      return g_strdup (row->title);
    case COLUMN_MOVES:
      return row->moves >= 0
               ? g_strdup_printf ("%d", row->moves)
               : g_strdup (_ (lacks[row->unsettled ? LATHE_VERDICT_UNKNOWN : row->verdict]));
    case COLUMN_DIFFICULTY:
      return row->moves >= 0 ? g_strdup_printf ("%.1f", row->difficulty) : g_strdup ("");
    default:
      return word_notes (row);
    }
}

static const LathePackRow *
get_row (gconstpointer item)
{
  return g_object_get_data ((GObject *) item, "row");
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
  const Column column = GPOINTER_TO_INT (data);
  const gboolean is_text = column == COLUMN_TITLE || column == COLUMN_NOTES;
  g_autofree char *text = word_cell (get_row (gtk_list_item_get_item (item)), column);

  gtk_list_item_set_child (
    item, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", is_text ? 0.0 : 1.0,
                        "tooltip-text", is_text ? text : NULL, "ellipsize",
                        is_text ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL));
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer column)
{
  const LathePackRow *first = get_row (a), *second = get_row (b);

  switch (GPOINTER_TO_INT (column))
    {
    case COLUMN_TITLE:
      return g_utf8_collate (first->title, second->title);
    case COLUMN_MOVES:
      return first->moves - second->moves;
    case COLUMN_DIFFICULTY:
      return (first->difficulty > second->difficulty) - (first->difficulty < second->difficulty);
    default:
      return (int) first->position - (int) second->position;
    }
}

static void
open_level (GtkColumnView *table, guint index, LatheAnswerDialog *self)
{
  g_autoptr (GObject) item =
    g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (table)), index);
  const int position = (int) get_row (item)->position;
  LatheWorkspace *workspace = self->workspace;

  gtk_window_destroy (self->window);
  lathe_workspace_select_level (workspace, position);
}

static GtkWidget *
new_table (LatheAnswerDialog *self)
{
  const char *const titles[] = { _ ("No."), _ ("Level"), _ ("Moves"), _ ("Difficulty"),
                                 _ ("Remark") };
  GtkColumnView *table = GTK_COLUMN_VIEW (gtk_column_view_new (NULL));
  GListStore *store = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (GtkSingleSelection) selection = NULL;

  for (guint i = 0; i < get_rows (self)->len; i++)
    {
      g_autoptr (GObject) item = g_object_new (G_TYPE_OBJECT, NULL);

      g_object_set_data (item, "row", &g_array_index (get_rows (self), LathePackRow, i));
      g_list_store_append (store, item);
    }

  for (Column id = 0; id <= COLUMN_NOTES; id++)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (titles[id], factory);
      g_autoptr (GtkCustomSorter) sorter =
        gtk_custom_sorter_new (compare_rows, GINT_TO_POINTER (id), NULL);

      g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), GINT_TO_POINTER (id));
      gtk_column_view_column_set_expand (column, id == COLUMN_TITLE || id == COLUMN_NOTES);
      if (id != COLUMN_NOTES)
        gtk_column_view_column_set_sorter (column, GTK_SORTER (sorter));
      gtk_column_view_append_column (table, column);
    }

  selection = gtk_single_selection_new (G_LIST_MODEL (gtk_sort_list_model_new (
    G_LIST_MODEL (store), g_object_ref (gtk_column_view_get_sorter (table)))));
  gtk_column_view_set_model (table, GTK_SELECTION_MODEL (selection));
  gtk_widget_add_css_class (GTK_WIDGET (table), "data-table");
  lathe_set_accessible_name (table, _ ("Pack Report"));
  g_signal_connect (table, "activate", G_CALLBACK (open_level), self);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", table, "vexpand", TRUE, "has-frame", TRUE,
                       NULL);
}

static void
sort_pack (LatheAnswerDialog *self)
{
  LatheWorkspace *workspace = self->workspace;
  g_autoptr (LatheProject) sorted =
    lathe_pack_report_sort (get_rows (self), lathe_workspace_get_project (workspace));
  const int in_hand =
    lathe_project_find_level (sorted, lathe_level_get_id (lathe_workspace_get_level (workspace)));

  gtk_window_destroy (self->window);
  lathe_workspace_commit_and_select (workspace, sorted, in_hand, _ ("Sort Levels by Difficulty"));
  lathe_workspace_toast_undo (workspace, _ ("The levels are sorted by difficulty"));
}

static void
write_csv (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GBytes) bytes = data;
  g_autoptr (GFile) file = lathe_choose_file_finish (result);
  g_autoptr (GError) error = NULL;

  if (file != NULL && !lathe_save_bytes (file, bytes, NULL, &error))
    lathe_show_message (GTK_WIDGET (window), _ ("Could Not Export the Table"), error->message);
}

static void
export_csv (LatheAnswerDialog *self)
{
  char *csv = lathe_pack_report_dup_csv (get_rows (self));

  lathe_choose_file_async (
    GTK_WIDGET (self->window),
    &(LatheFileChoice){ LATHE_CHOOSE_SAVE, _ ("Export as CSV"), "levels.csv" }, write_csv,
    g_bytes_new_take (csv, strlen (csv)));
}

static void
add_button (LatheAnswerDialog *self, GtkBox *box, const char *label, GCallback clicked)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  gtk_box_append (box, button);
}

static void
show_report (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *rows = lathe_scheduler_finish (result, NULL);
  LatheAnswerDialog *self = data;
  GtkBox *box, *buttons;

  if (rows == NULL)
    return;

  g_object_set_data_full (G_OBJECT (self->content), "rows", rows, (GDestroyNotify) g_array_unref);
  buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);
  add_button (self, buttons, _ ("Sort Levels by Difficulty"), G_CALLBACK (sort_pack));
  add_button (self, buttons, _ ("Export as CSV…"), G_CALLBACK (export_csv));

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  lathe_set_margins (GTK_WIDGET (box), 12);
  gtk_box_append (box, lathe_pack_chart_new (rows));
  gtk_box_append (
    box,
    lathe_text_new (
      _ (
        "Bars are moves. The line is difficulty, estimated from the shortest solution and not measured on players. ▲ spike, ≈ near-duplicate, ★ first use of a mechanic, ? unsettled, × no solution."),
      "caption"));
  gtk_box_append (box, new_table (self));
  gtk_box_append (box, GTK_WIDGET (buttons));
  adw_bin_set_child (self->content, GTK_WIDGET (box));
}

static void
show_progress (gpointer position, gpointer data)
{
  LatheAnswerDialog *self = data;

  gtk_progress_bar_set_fraction (
    GTK_PROGRESS_BAR (adw_bin_get_child (self->content)),
    (GPOINTER_TO_UINT (position) + 1.0)
      / lathe_project_count_levels (lathe_workspace_get_project (self->workspace)));
}

static void
post_progress (guint position, gpointer job)
{
  lathe_job_post (job, show_progress, GUINT_TO_POINTER (position), NULL);
}

static gpointer
report_in_thread (LatheJob *job, gpointer project, GCancellable *cancellable, GError **error)
{
  return lathe_pack_report_new (project, &(LatheBudget){ SECONDS_A_LEVEL, .cpu_time = TRUE },
                                post_progress, job, cancellable, error);
}

void
lathe_show_pack_report (LatheWorkspace *workspace)
{
  GtkWidget *progress =
    g_object_new (GTK_TYPE_PROGRESS_BAR, "text", _ ("Solving every level…"), "show-text", TRUE,
                  "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  LatheAnswerDialog *self =
    lathe_answer_dialog_present (workspace, _ ("Pack Report"), progress, 860);

  lathe_set_accessible_name (progress, _ ("Solving every level…"));
  self->pending = g_cancellable_new ();
  lathe_scheduler_run (LATHE_PRIORITY_ASKED, report_in_thread,
                       lathe_project_ref (lathe_workspace_get_project (workspace)),
                       (GDestroyNotify) lathe_project_unref, (GDestroyNotify) g_array_unref,
                       self->pending, show_report, self);
}
