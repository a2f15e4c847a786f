/* The rows of the level list: the levels that pass the search and the filter. */

#include "studio/levels/lathe-level-model.h"

#include "solve/jobs/lathe-scheduler.h"

/* Verdicts arrive by the thousand; the filter takes them in at this pace. */
#define REFILTER_MS 250

struct _LatheLevelModel
{
  GObject parent_instance;

  LatheWorkspace *workspace;
  LatheProject *project; /* the snapshot that the rest is about */
  guint n_rows;
  GtkBitset *rows; /* positions in the project; NULL for all */
  int selected_row;

  char *text;         /* NULL without a search */
  GtkBitset *matches; /* of the text */
  GCancellable *searching;

  int kind;
  guint n_unjudged;
  guint refilter_timer;
};

typedef struct
{
  LatheProject *project;
  char *text;
} Search;

static void list_model_init (GListModelInterface *interface);
static void selection_model_init (GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LatheLevelModel,
                               lathe_level_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static guint shuffled_signal;

int
lathe_level_model_get_index (LatheLevelModel *self, guint row)
{
  guint index;

  if (row >= self->n_rows)
    return -1;
  index = self->rows != NULL ? gtk_bitset_get_nth (self->rows, row) : row;
  return index < lathe_project_count_levels (lathe_workspace_get_project (self->workspace))
           ? (int) index
           : -1;
}

int
lathe_level_model_find_row (LatheLevelModel *self, int index)
{
  if (index < 0)
    return -1;
  if (self->rows == NULL)
    return (guint) index < self->n_rows ? index : -1;
  return gtk_bitset_contains (self->rows, index)
           ? (int) gtk_bitset_get_size_in_range (self->rows, 0, index) - 1
           : -1;
}

static void
update_selection (LatheLevelModel *self)
{
  int old = self->selected_row;

  self->selected_row =
    lathe_level_model_find_row (self, lathe_workspace_get_level_index (self->workspace));
  if (old == self->selected_row)
    return;
  if (old >= 0 && (guint) old < self->n_rows)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), old, 1);
  if (self->selected_row >= 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), self->selected_row, 1);
}

static GtkBitset *
list_rows (LatheLevelModel *self)
{
  LatheLiveVerdicts *verdicts = lathe_workspace_get_verdicts (self->workspace);
  guint count = lathe_project_count_levels (self->project);
  GtkBitset *rows = gtk_bitset_new_range (0, count);

  if (self->text != NULL)
    gtk_bitset_intersect (rows, self->matches);
  for (guint i = 0; self->kind != LATHE_ANY_VERDICT && verdicts != NULL && i < count; i++)
    {
      const LatheVerdict *verdict = lathe_live_verdicts_peek (verdicts, i);
      gboolean unjudged =
        verdict == NULL || (verdict->provisional && verdict->kind == LATHE_VERDICT_UNKNOWN);

      self->n_unjudged += unjudged;
      /* A level that is being edited keeps its row until its new verdict is in. */
      if (unjudged ? self->rows == NULL || !gtk_bitset_contains (self->rows, i)
                   : (int) verdict->kind != self->kind)
        gtk_bitset_remove (rows, i);
    }
  return rows;
}

static void
resize (LatheLevelModel *self, guint n_rows)
{
  guint before = self->n_rows;
  guint kept = MIN (before, n_rows);

  if (n_rows == before)
    return;

  /* GTK 4.8 drops the wrong rows when a long run goes from the middle of the list. */
  if (before - kept > 1)
    {
      self->n_rows = 0;
      g_list_model_items_changed (G_LIST_MODEL (self), 0, before, 0);
      before = kept = 0;
    }
  self->n_rows = n_rows;
  g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, n_rows - kept);
}

static void
refilter (LatheLevelModel *self)
{
  GtkBitset *rows;

  g_clear_handle_id (&self->refilter_timer, g_source_remove);
  self->n_unjudged = 0;
  rows = lathe_level_model_is_narrowed (self) ? list_rows (self) : NULL;
  g_clear_pointer (&self->rows, gtk_bitset_unref);
  self->rows = rows;
  resize (self,
          rows != NULL ? gtk_bitset_get_size (rows) : lathe_project_count_levels (self->project));
  update_selection (self);
  g_signal_emit (self, shuffled_signal, 0);
}

static void
on_refilter_due (gpointer data)
{
  LatheLevelModel *self = data;
  LatheLiveVerdicts *verdicts = lathe_workspace_get_verdicts (self->workspace);

  self->refilter_timer = 0;
  refilter (self);
  if (self->n_unjudged > 0 && verdicts != NULL)
    lathe_live_verdicts_request_all (verdicts);
}

static void
on_verdicts_changed (LatheLevelModel *self)
{
  if (self->kind != LATHE_ANY_VERDICT && self->refilter_timer == 0)
    self->refilter_timer = g_timeout_add_once (REFILTER_MS, on_refilter_due, self);
}

static gboolean
level_matches (const LatheProject *project, guint index, const char *text)
{
  g_autoptr (LatheLevel) level = lathe_level_peek (lathe_project_get_level (project, index));
  g_autofree char *words = g_strdup_printf (
    "%u %s %s %s", index + 1, lathe_level_get_title (level), lathe_level_get_id (level),
    lathe_value_get_text (lathe_level_get_fields (level), "author", ""));

  /* Korean and Japanese titles need more than the starts of words. */
  return g_str_match_string (text, words, TRUE)
         || (!g_str_is_ascii (text) && strstr (words, text) != NULL);
}

static void
search_free (Search *search)
{
  lathe_project_unref (search->project);
  g_free (search->text);
  g_free (search);
}

static gpointer
search_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  const Search *search = data;
  g_autoptr (GtkBitset) matches = gtk_bitset_new_empty ();

  for (guint i = 0; i < lathe_project_count_levels (search->project); i++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (level_matches (search->project, i, search->text))
        gtk_bitset_add (matches, i);
    }
  return g_steal_pointer (&matches);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkBitset *matches = lathe_scheduler_finish (result, NULL);
  LatheLevelModel *self = data;

  if (matches == NULL)
    return;
  g_clear_object (&self->searching);
  gtk_bitset_unref (self->matches);
  self->matches = matches;
  refilter (self);
}

static void
restart_search (LatheLevelModel *self)
{
  Search *search;

  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  if (self->text == NULL)
    return;

  search = g_new (Search, 1);
  *search = (Search){ lathe_project_ref (self->project), g_strdup (self->text) };
  self->searching = g_cancellable_new ();
  lathe_scheduler_run (LATHE_PRIORITY_ASKED, search_in_thread, search, (GDestroyNotify) search_free,
                       (GDestroyNotify) gtk_bitset_unref, self->searching, on_searched, self);
}

static void
on_project_changed (LatheLevelModel *self)
{
  g_autoptr (LatheProject) before = self->project;
  guint position, removed, added;

  self->project = lathe_project_ref (lathe_workspace_get_project (self->workspace));
  lathe_project_diff (before, self->project, &position, &removed, &added);

  if (removed == added && added <= 1 && self->searching == NULL
      && (self->text == NULL || added == 0
          || level_matches (self->project, position, self->text)
               == gtk_bitset_contains (self->matches, position)))
    {
      g_signal_emit (self, shuffled_signal, 0);
      return;
    }

  gtk_bitset_splice (self->matches, position, removed, added);
  if (self->rows != NULL)
    gtk_bitset_splice (self->rows, position, removed, added);
  restart_search (self);
  refilter (self);
}

void
lathe_level_model_set_search (LatheLevelModel *self, const char *text)
{
  g_autofree char *words = g_strstrip (g_strdup (text));

  if (g_strcmp0 (self->text != NULL ? self->text : "", words) == 0)
    return;
  if (self->text == NULL)
    gtk_bitset_add_range (self->matches, 0, lathe_project_count_levels (self->project));
  g_free (self->text);
  self->text = *words != '\0' ? g_steal_pointer (&words) : NULL;
  restart_search (self);
  refilter (self);
}

void
lathe_level_model_set_filter (LatheLevelModel *self, int kind)
{
  self->kind = kind;
  g_clear_pointer (&self->rows, gtk_bitset_unref);
  g_clear_handle_id (&self->refilter_timer, g_source_remove);
  on_refilter_due (self);
}

gboolean
lathe_level_model_is_narrowed (LatheLevelModel *self)
{
  return self->text != NULL || self->kind != LATHE_ANY_VERDICT;
}

gboolean
lathe_level_model_is_busy (LatheLevelModel *self)
{
  return self->searching != NULL || self->n_unjudged > 0;
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return LATHE_LEVEL_MODEL (model)->n_rows;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  return (int) position == LATHE_LEVEL_MODEL (model)->selected_row;
}

static gboolean
select_item (GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  LatheLevelModel *self = LATHE_LEVEL_MODEL (model);

  lathe_workspace_select_level (self->workspace, lathe_level_model_get_index (self, position));
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->select_item = select_item;
}

static void
lathe_level_model_finalize (GObject *object)
{
  LatheLevelModel *self = LATHE_LEVEL_MODEL (object);

  g_clear_pointer (&self->text, g_free);
  restart_search (self);
  g_clear_handle_id (&self->refilter_timer, g_source_remove);
  g_clear_pointer (&self->rows, gtk_bitset_unref);
  gtk_bitset_unref (self->matches);
  lathe_project_unref (self->project);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (lathe_level_model_parent_class)->finalize (object);
}

static void
lathe_level_model_class_init (LatheLevelModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_level_model_finalize;
  shuffled_signal = g_signal_new ("shuffled", LATHE_TYPE_LEVEL_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
lathe_level_model_init (LatheLevelModel *self)
{
  self->matches = gtk_bitset_new_empty ();
  self->kind = LATHE_ANY_VERDICT;
  self->selected_row = -1;
}

LatheLevelModel *
lathe_level_model_new (LatheWorkspace *workspace)
{
  LatheLevelModel *self = g_object_new (LATHE_TYPE_LEVEL_MODEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->project = lathe_project_ref (lathe_workspace_get_project (workspace));
  g_signal_connect_object (workspace, "project-changed", G_CALLBACK (on_project_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "level-selected", G_CALLBACK (update_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lathe_workspace_get_verdicts (workspace), "changed",
                           G_CALLBACK (on_verdicts_changed), self, G_CONNECT_SWAPPED);
  refilter (self);
  return self;
}
