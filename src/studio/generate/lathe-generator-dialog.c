/* The dialog that runs a generator, and puts the chosen results in the project. */

#include "studio/generate/lathe-generator-dialog.h"

#include "solve/jobs/lathe-scheduler.h"
#include "studio/generate/lathe-candidate-grid.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-form.h"

#define N_SHUFFLES 6
#define SETTINGS_WIDTH 330

#define LATHE_TYPE_GENERATOR_DIALOG (lathe_generator_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LatheGeneratorDialog, lathe_generator_dialog, LATHE, GENERATOR_DIALOG, AdwBin)

struct _LatheGeneratorDialog
{
  AdwBin parent_instance;
  LatheWorkspace *workspace;
  gboolean replaces;
  GPtrArray *generators;
  GCancellable *cancellable; /* of the run that is going on */
  guint n_wanted;
  guint n_found;
  gboolean would_repeat; /* nothing has changed since the last run ended */

  GtkDropDown *chooser;
  AdwBin *settings_bin;
  LatheForm *settings;
  LatheForm *batch;
  LatheCandidateGrid *grid;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkButton *run_button;
  GtkButton *accept;
};

G_DEFINE_FINAL_TYPE (LatheGeneratorDialog, lathe_generator_dialog, ADW_TYPE_BIN)

static const LatheProperty batch_settings[] = {
  { "count", N_ ("Levels"), N_ ("How many to make."), LATHE_PROPERTY_INT, .default_number = 12,
    .minimum = 1, .maximum = 1000 },
  { "rising", N_ ("Easy to Hard"), N_ ("Order puzzles by the length of their solutions."),
    LATHE_PROPERTY_BOOL, .default_number = TRUE },
  { "seed", N_ ("Seed"), N_ ("The same seed and settings give the same levels."),
    LATHE_PROPERTY_SEED, .default_text = "1" },
  { NULL },
};

static const LatheProperty *const shuffle_settings = &batch_settings[2];

/* The run, on its worker thread. */

static void
free_request (gpointer data)
{
  LatheGenerateRequest *request = data;

  lathe_value_unref ((LatheValue *) request->settings);
  lathe_project_unref ((LatheProject *) request->project);
  g_free (request);
}

static void show_candidate (gpointer candidate, gpointer data);

static void
post_candidate (const LatheCandidate *candidate, guint number, gpointer job)
{
  lathe_job_post (job, show_candidate, lathe_candidate_ref (candidate),
                  (GDestroyNotify) lathe_candidate_unref);
}

/* The result is the shortfall, which is empty if there is none. */
static gpointer
generate_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  LatheGenerateRequest *request = data;
  g_autoptr (GPtrArray) candidates = NULL;
  char *shortfall;

  request->found = post_candidate;
  request->data = job;
  candidates = lathe_generate (request, &shortfall, cancellable, error);
  return candidates != NULL && shortfall == NULL ? g_strdup ("") : shortfall;
}

/* The dialog. */

static void
show_status (LatheGeneratorDialog *self, const char *trouble)
{
  g_autofree char *count =
    g_strdup_printf (ngettext ("Found %u of %u level", "Found %u of %u levels", self->n_wanted),
                     self->n_found, self->n_wanted);

  gtk_label_set_text (self->status, trouble != NULL ? trouble : count);
  lathe_set_css_class (GTK_WIDGET (self->status), "warning", trouble != NULL);
  gtk_progress_bar_set_fraction (self->progress, (double) self->n_found / MAX (self->n_wanted, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->cancellable != NULL);
  gtk_button_set_label (self->run_button,
                        self->cancellable != NULL ? _ ("_Stop") : _ ("_Generate"));
}

static void
show_candidate (gpointer candidate, gpointer data)
{
  LatheGeneratorDialog *self = data;

  self->n_found++;
  lathe_candidate_grid_add (self->grid, candidate);
  show_status (self, NULL);
}

static void
stop (LatheGeneratorDialog *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
on_run_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *shortfall = lathe_scheduler_finish (result, &error);

  /* The dialog may be gone by now. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop (data);
  LATHE_GENERATOR_DIALOG (data)->would_repeat = error == NULL;
  show_status (data, error != NULL ? error->message : *shortfall != '\0' ? shortfall : NULL);
}

static const LatheGenerator *
get_generator (LatheGeneratorDialog *self)
{
  return self->generators->pdata[gtk_drop_down_get_selected (self->chooser)];
}

static void
start (LatheGeneratorDialog *self)
{
  const LatheValue *batch = lathe_form_get_values (self->batch);
  const LatheValue *settings = lathe_form_get_values (self->settings);
  LatheGenerateRequest *request = g_new (LatheGenerateRequest, 1);

  self->n_found = 0;
  self->would_repeat = FALSE;
  self->n_wanted = self->replaces
                     ? N_SHUFFLES
                     : (guint) lathe_properties_get_number (batch_settings, batch, "count");
  *request = (LatheGenerateRequest){
    .generator = get_generator (self),
    .settings = settings != NULL ? lathe_value_ref (settings) : NULL,
    .project = lathe_project_ref (lathe_workspace_get_project (self->workspace)),
    .position = (guint) MAX (lathe_workspace_get_level_index (self->workspace), 0),
    .seed = lathe_random_parse_seed (lathe_properties_get_text (batch_settings, batch, "seed")),
    .count = self->n_wanted,
    .n_threads = MAX (g_get_num_processors () - 1, 1),
  };

  self->cancellable = g_cancellable_new ();
  lathe_candidate_grid_clear (self->grid);
  show_status (self, NULL);
  lathe_scheduler_run (LATHE_PRIORITY_ASKED, generate_in_thread, request, free_request, g_free,
                       self->cancellable, on_run_ended, self);
}

static void
pick_seed (LatheGeneratorDialog *self)
{
  const LatheValue *values = lathe_form_get_values (self->batch);
  g_autoptr (LatheValue) batch = values != NULL ? lathe_value_ref (values) : NULL;
  g_autofree char *seed = g_strdup_printf ("%d", g_random_int_range (1, 100000));

  lathe_value_set_text (&batch, "seed", seed);
  lathe_form_set_values (self->batch, batch);
}

static void
on_settings_changed (LatheGeneratorDialog *self)
{
  self->would_repeat = FALSE;
  lathe_candidate_grid_set_rising (
    self->grid,
    lathe_properties_get_number (batch_settings, lathe_form_get_values (self->batch), "rising"));
}

static void
on_run_clicked (LatheGeneratorDialog *self)
{
  if (self->cancellable == NULL)
    {
      if (self->would_repeat)
        pick_seed (self);
      start (self);
      return;
    }

  stop (self);
  show_status (self, NULL);
}

static void
on_generator_chosen (LatheGeneratorDialog *self)
{
  self->settings = lathe_form_new (get_generator (self)->settings);
  lathe_form_set_project (self->settings, lathe_workspace_get_project (self->workspace));
  lathe_form_set_values (self->settings, NULL);
  adw_bin_set_child (self->settings_bin, GTK_WIDGET (self->settings));
  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (on_settings_changed), self);
  on_settings_changed (self);
}

static void
on_chosen_changed (LatheGeneratorDialog *self)
{
  g_autoptr (GPtrArray) chosen = lathe_candidate_grid_dup_chosen (self->grid);
  g_autofree char *add =
    g_strdup_printf (ngettext ("_Add %u Level", "_Add %u Levels", chosen->len), chosen->len);

  gtk_button_set_label (self->accept, self->replaces    ? _ ("S_huffle")
                                      : chosen->len > 0 ? add
                                                        : _ ("_Add Levels"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), chosen->len > 0);
}

static void
add_levels (LatheWorkspace *workspace, const GPtrArray *chosen)
{
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (workspace));
  const int position = lathe_workspace_get_level_index (workspace) + 1;

  lathe_candidates_insert (chosen, project, (guint) position);
  lathe_document_commit (lathe_workspace_get_document (workspace), project, _ ("Generate Levels"));
  lathe_workspace_select_level (workspace, position);
}

static void
on_accepted (LatheGeneratorDialog *self)
{
  g_autoptr (GPtrArray) chosen = lathe_candidate_grid_dup_chosen (self->grid);
  const LatheCandidate *first = chosen->pdata[0];

  if (self->replaces)
    lathe_workspace_commit_level (self->workspace, lathe_project_get_level (first->project, 0),
                                  _ ("Shuffle"));
  else
    add_levels (self->workspace, chosen);

  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

/* Those that make new levels, and those that can start from the level in hand. */
static void
list_generators (LatheGeneratorDialog *self, LatheGenerateMode mode)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->workspace);
  GtkStringList *names = gtk_string_list_new (NULL);
  guint selected = 0;

  for (const LatheGenerator *const *each = lathe_generator_registry; *each != NULL; each++)
    {
      const gboolean fits = rules != NULL && g_str_equal ((*each)->rules, rules->id);

      if (!fits && (*each)->mode != LATHE_GENERATE_NEW)
        continue;
      if (fits && (*each)->mode == mode)
        selected = self->generators->len;
      g_ptr_array_add (self->generators, (gpointer) *each);
      gtk_string_list_append (names, _ ((*each)->name));
    }

  self->chooser = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (names), NULL));
  lathe_name_control (self->chooser, _ ("Generator"));
  gtk_drop_down_set_selected (self->chooser, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), !self->replaces);
  g_signal_connect_swapped (self->chooser, "notify::selected", G_CALLBACK (on_generator_chosen),
                            self);
}

static GtkWidget *
build_settings (LatheGeneratorDialog *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *scroller = lathe_scroller_new (box);

  self->settings_bin = ADW_BIN (adw_bin_new ());
  self->batch = lathe_form_new (self->replaces ? shuffle_settings : batch_settings);
  pick_seed (self);
  g_signal_connect_swapped (self->batch, "changed", G_CALLBACK (on_settings_changed), self);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->chooser));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->batch));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->settings_bin));
  lathe_set_margins (box, 12);
  gtk_widget_set_size_request (scroller, SETTINGS_WIDTH, -1);
  gtk_widget_set_hexpand (scroller, FALSE);
  return scroller;
}

static GtkWidget *
build_results (LatheGeneratorDialog *self)
{
  GtkWidget *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  self->grid = lathe_candidate_grid_new (self->replaces);
  g_signal_connect_swapped (self->grid, "chosen-changed", G_CALLBACK (on_chosen_changed), self);

  self->run_button = GTK_BUTTON (gtk_button_new_with_mnemonic (_ ("_Generate")));
  gtk_widget_set_valign (GTK_WIDGET (self->run_button), GTK_ALIGN_CENTER);
  g_signal_connect_swapped (self->run_button, "clicked", G_CALLBACK (on_run_clicked), self);

  self->status = GTK_LABEL (lathe_text_new ("", NULL));
  gtk_widget_set_hexpand (GTK_WIDGET (self->status), TRUE);
  self->progress =
    g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
  lathe_set_accessible_name (self->progress, _ ("Progress"));

  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (self->run_button));
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (self->status));
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (self->progress));
  lathe_set_margins (bar, 12);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->grid));
  gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (box), bar);
  return box;
}

static void
lathe_generator_dialog_dispose (GObject *object)
{
  LatheGeneratorDialog *self = LATHE_GENERATOR_DIALOG (object);

  stop (self);
  g_clear_pointer (&self->generators, g_ptr_array_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (lathe_generator_dialog_parent_class)->dispose (object);
}

static void
lathe_generator_dialog_class_init (LatheGeneratorDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_generator_dialog_dispose;
}

static void
lathe_generator_dialog_init (LatheGeneratorDialog *self)
{
  self->generators = g_ptr_array_new ();
  g_signal_connect (self, "unmap", G_CALLBACK (stop), NULL);
}

void
lathe_generator_dialog_show (LatheWorkspace *workspace, LatheGenerateMode mode)
{
  LatheGeneratorDialog *self = g_object_new (LATHE_TYPE_GENERATOR_DIALOG, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWindow *window;

  self->workspace = g_object_ref (workspace);
  self->replaces = mode == LATHE_GENERATE_SHUFFLE;
  self->accept = GTK_BUTTON (gtk_button_new_with_mnemonic (""));
  g_signal_connect_swapped (self->accept, "clicked", G_CALLBACK (on_accepted), self);

  list_generators (self, mode);
  gtk_box_append (GTK_BOX (box), build_settings (self));
  gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  gtk_box_append (GTK_BOX (box), build_results (self));
  adw_bin_set_child (ADW_BIN (self), box);
  on_generator_chosen (self);
  on_chosen_changed (self);

  window = lathe_dialog_new (lathe_workspace_get_window (workspace),
                             self->replaces ? _ ("Shuffle Board") : _ ("Generate Levels"),
                             GTK_WIDGET (self), GTK_WIDGET (self->accept));
  gtk_window_set_default_size (window, self->replaces ? 820 : 960, self->replaces ? 440 : 560);
  g_signal_connect_object (workspace, "closing", G_CALLBACK (gtk_window_close), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (window);

  if (mode != LATHE_GENERATE_NEW)
    start (self);
}
