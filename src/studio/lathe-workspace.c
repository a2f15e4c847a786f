/* What all parts of one window share: the document, the level in hand, verdicts and requests. */

#include "studio/lathe-workspace.h"

#include "solve/lathe-memory.h"
#include "studio/lathe-settings.h"

struct _LatheWorkspace
{
  GObject parent_instance;

  LatheDocument *document;
  LatheLiveVerdicts *verdicts;
  int index;
  gboolean playing;
  GPtrArray *parts; /* weak */
  AdwToast *undo_toast;
};

enum
{
  LEVEL_SELECTED,
  LEVEL_CHANGED,
  PROJECT_CHANGED,
  VERDICT_CHANGED,
  UPDATE_ACTIONS,
  CLOSING,
  REVEAL_CELL,
  PLAY_REQUESTED,
  SHOW_PANEL,
  N_SIGNALS,
};

G_DEFINE_FINAL_TYPE (LatheWorkspace, lathe_workspace, G_TYPE_OBJECT)

static guint signals[N_SIGNALS];
static GParamSpec *playing_property;

LatheDocument *
lathe_workspace_get_document (LatheWorkspace *self)
{
  return self->document;
}

const LatheProject *
lathe_workspace_get_project (LatheWorkspace *self)
{
  return lathe_document_get_project (self->document);
}

LatheLiveVerdicts *
lathe_workspace_get_verdicts (LatheWorkspace *self)
{
  return self->verdicts;
}

static const LatheLevel *
level_at (const LatheProject *project, int index)
{
  if (index < 0 || (guint) index >= lathe_project_count_levels (project))
    return NULL;
  return lathe_project_get_level (project, index);
}

const LatheLevel *
lathe_workspace_get_level (LatheWorkspace *self)
{
  return level_at (lathe_workspace_get_project (self), self->index);
}

int
lathe_workspace_get_level_index (LatheWorkspace *self)
{
  return self->index;
}

const LatheRuleSet *
lathe_workspace_get_rule_set (LatheWorkspace *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self);

  return level != NULL ? lathe_level_get_rules (level) : NULL;
}

const LatheVerdict *
lathe_workspace_get_verdict (LatheWorkspace *self)
{
  if (self->verdicts == NULL || lathe_workspace_get_level (self) == NULL)
    return NULL;
  return lathe_live_verdicts_get (self->verdicts, self->index);
}

void
lathe_workspace_update_actions (LatheWorkspace *self)
{
  g_signal_emit (self, signals[UPDATE_ACTIONS], 0);
}

static void
set_index (LatheWorkspace *self, int index)
{
  self->index = index;
  if (self->verdicts != NULL)
    lathe_live_verdicts_set_in_hand (self->verdicts, index);
}

static void
announce_selection (LatheWorkspace *self)
{
  g_signal_emit (self, signals[LEVEL_SELECTED], 0);
  g_signal_emit (self, signals[LEVEL_CHANGED], 0);
  g_signal_emit (self, signals[VERDICT_CHANGED], 0);
}

void
lathe_workspace_select_level (LatheWorkspace *self, int index)
{
  if (index == self->index || level_at (lathe_workspace_get_project (self), index) == NULL)
    return;
  set_index (self, index);
  announce_selection (self);
  lathe_workspace_update_actions (self);
}

/* Where the level at `index` of `before` is in `after`, or -1 if it is gone. */
static int
follow_level (const LatheProject *before, const LatheProject *after, int index)
{
  const LatheLevel *level = level_at (before, index);
  guint position, removed, added;
  int same_id;

  if (level == NULL)
    return -1;
  lathe_project_diff (before, after, &position, &removed, &added);
  if ((guint) index < position || (removed == 1 && added == 1))
    return index;
  if ((guint) index >= position + removed)
    return index - (int) removed + (int) added;

  for (guint i = position; i < position + added; i++)
    if (lathe_project_get_level (after, i) == level)
      return i;
  same_id = lathe_project_find_level (after, lathe_level_get_id (level));
  return same_id < 0 && removed == added ? index : same_id;
}

static void
dismiss_undo_toast (LatheWorkspace *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->undo_toast);

  if (toast != NULL)
    {
      g_signal_handlers_disconnect_by_data (toast, self);
      adw_toast_dismiss (toast);
    }
}

static void
on_document_changed (LatheWorkspace *self, const LatheProject *before)
{
  const LatheProject *after = lathe_workspace_get_project (self);
  const LatheLevel *old_level = level_at (before, self->index);
  int followed = follow_level (before, after, self->index);
  int last = (int) lathe_project_count_levels (after) - 1;
  int index = followed >= 0 ? followed : MIN (MAX (self->index, 0), last);

  if (index != self->index || followed < 0)
    set_index (self, index);
  dismiss_undo_toast (self);

  if (followed < 0 && (old_level != NULL || index >= 0))
    announce_selection (self);
  else if (level_at (after, index) != old_level)
    g_signal_emit (self, signals[LEVEL_CHANGED], 0);
  g_signal_emit (self, signals[PROJECT_CHANGED], 0);
  lathe_workspace_update_actions (self);
}

static void
on_verdicts_changed (LatheWorkspace *self, guint position, guint n_levels)
{
  if (self->index < 0 || (guint) self->index < position || self->index - position >= n_levels)
    return;
  g_signal_emit (self, signals[VERDICT_CHANGED], 0);
  lathe_workspace_update_actions (self);
}

void
lathe_workspace_commit_level (LatheWorkspace *self, const LatheLevel *level, const char *label)
{
  g_return_if_fail (self->index >= 0);

  lathe_document_commit_level (self->document, self->index, level, label);
}

void
lathe_workspace_commit_and_select (LatheWorkspace *self,
                                   const LatheProject *project,
                                   int index,
                                   const char *label)
{
  lathe_document_commit (self->document, project, label);
  lathe_workspace_select_level (self, index);
}

void
lathe_workspace_add_levels (LatheWorkspace *self,
                            LatheLevel *const *levels,
                            guint n_levels,
                            const char *label)
{
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (self));
  guint first = self->index + 1;

  if (n_levels == 0 || !lathe_workspace_check_room (self, n_levels))
    return;

  for (guint i = 0; i < n_levels; i++)
    {
      g_autoptr (LatheLevel) level = lathe_level_copy (levels[i]);
      g_autofree char *id = lathe_project_make_id (project, lathe_level_get_id (level));

      lathe_level_set_id (level, id);
      lathe_project_insert_level (project, first + i, level);
    }
  lathe_workspace_commit_and_select (self, project, first, label);
}

gboolean
lathe_workspace_check_room (LatheWorkspace *self, guint n_levels)
{
  if (lathe_project_count_levels (lathe_workspace_get_project (self)) + n_levels
      <= LATHE_MAX_LEVELS)
    return TRUE;
  lathe_workspace_toast (self, _ ("A project cannot hold more than %d levels"), LATHE_MAX_LEVELS);
  return FALSE;
}

void
lathe_workspace_reveal_cell (LatheWorkspace *self, int level_index, int x, int y)
{
  lathe_workspace_select_level (self, level_index);
  g_signal_emit (self, signals[REVEAL_CELL], 0, x, y);
}

gboolean
lathe_workspace_get_playing (LatheWorkspace *self)
{
  return self->playing;
}

void
lathe_workspace_set_playing (LatheWorkspace *self, gboolean playing)
{
  if (self->playing == !!playing)
    return;
  self->playing = !!playing;
  g_object_notify_by_pspec (G_OBJECT (self), playing_property);
  lathe_workspace_update_actions (self);
}

static void
request_play (LatheWorkspace *self, const char *moves, gboolean watch)
{
  /* Opening the pane may drop the verdict that lent these. */
  g_autofree char *copy = g_strdup (moves);

  lathe_workspace_set_playing (self, TRUE);
  g_signal_emit (self, signals[PLAY_REQUESTED], 0, copy, watch);
}

void
lathe_workspace_watch (LatheWorkspace *self, const char *moves)
{
  request_play (self, moves, TRUE);
}

void
lathe_workspace_play_from (LatheWorkspace *self, const char *moves)
{
  request_play (self, moves, FALSE);
}

void
lathe_workspace_show_panel (LatheWorkspace *self, const char *id)
{
  g_signal_emit (self, signals[SHOW_PANEL], 0, id);
}

void
lathe_workspace_add_toast (LatheWorkspace *self, AdwToast *toast)
{
  AdwToastOverlay *overlay = lathe_workspace_find_part (self, ADW_TYPE_TOAST_OVERLAY);

  if (overlay != NULL)
    adw_toast_overlay_add_toast (overlay, toast);
  else
    g_object_unref (toast);
}

/* The newest message goes first. */
static AdwToast *
make_toast (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return g_object_new (ADW_TYPE_TOAST, "title", markup, "priority", ADW_TOAST_PRIORITY_HIGH,
                       "timeout", 4, NULL);
}

void
lathe_workspace_toast (LatheWorkspace *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  lathe_workspace_add_toast (self, make_toast (text));
}

static void
forget_undo_toast (LatheWorkspace *self)
{
  g_signal_handlers_disconnect_by_data (self->undo_toast, self);
  g_clear_object (&self->undo_toast);
}

static void
on_toast_undo (LatheWorkspace *self)
{
  GtkWidget *window = lathe_workspace_get_window (self);

  forget_undo_toast (self);
  gtk_widget_activate_action (window, "win.undo", NULL);
}

void
lathe_workspace_toast_undo (LatheWorkspace *self, const char *message)
{
  if (lathe_workspace_get_window (self) == NULL)
    return;

  dismiss_undo_toast (self);
  self->undo_toast = make_toast (message);
  adw_toast_set_timeout (self->undo_toast, 8);
  adw_toast_set_button_label (self->undo_toast, _ ("_Undo"));
  g_signal_connect_swapped (self->undo_toast, "button-clicked", G_CALLBACK (on_toast_undo), self);
  g_signal_connect_swapped (self->undo_toast, "dismissed", G_CALLBACK (forget_undo_toast), self);
  lathe_workspace_add_toast (self, g_object_ref (self->undo_toast));
}

static void
on_part_gone (gpointer data, GObject *part)
{
  g_ptr_array_remove (LATHE_WORKSPACE (data)->parts, part);
}

void
lathe_workspace_add_part (LatheWorkspace *self, gpointer object)
{
  g_ptr_array_add (self->parts, object);
  g_object_weak_ref (object, on_part_gone, self);
}

gpointer
lathe_workspace_find_part (LatheWorkspace *self, GType type)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (self->parts->pdata[i], type))
      return self->parts->pdata[i];
  return NULL;
}

GtkWidget *
lathe_workspace_get_window (LatheWorkspace *self)
{
  return lathe_workspace_find_part (self, GTK_TYPE_WINDOW);
}

static void
stop_work (LatheWorkspace *self)
{
  dismiss_undo_toast (self);
  if (self->verdicts != NULL)
    g_object_run_dispose (G_OBJECT (self->verdicts));
  g_clear_object (&self->verdicts);
}

void
lathe_workspace_close (LatheWorkspace *self)
{
  g_signal_emit (self, signals[CLOSING], 0);
  stop_work (self);
}

static void
apply_budgets (LatheWorkspace *self)
{
  GSettings *settings = lathe_settings_get ();

  lathe_memory_set_limit ((gsize) g_settings_get_int (settings, "solve-memory-mib") << 20);
  if (self->verdicts != NULL)
    lathe_live_verdicts_set_seconds (self->verdicts,
                                     g_settings_get_int (settings, "solve-seconds"));
}

static void
lathe_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, LATHE_WORKSPACE (object)->playing);
}

static void
lathe_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  lathe_workspace_set_playing (LATHE_WORKSPACE (object), g_value_get_boolean (value));
}

static void
lathe_workspace_finalize (GObject *object)
{
  LatheWorkspace *self = LATHE_WORKSPACE (object);

  stop_work (self);
  for (guint i = 0; i < self->parts->len; i++)
    g_object_weak_unref (self->parts->pdata[i], on_part_gone, self);
  g_ptr_array_unref (self->parts);
  g_object_unref (self->document);
  G_OBJECT_CLASS (lathe_workspace_parent_class)->finalize (object);
}

#define NEW_SIGNAL(name, ...)                                                                      \
  g_signal_new (name, LATHE_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,   \
                __VA_ARGS__)

static void
lathe_workspace_class_init (LatheWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lathe_workspace_get_property;
  object_class->set_property = lathe_workspace_set_property;
  object_class->finalize = lathe_workspace_finalize;

  playing_property =
    g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, playing_property);

  signals[LEVEL_SELECTED] = NEW_SIGNAL ("level-selected", 0);
  signals[LEVEL_CHANGED] = NEW_SIGNAL ("level-changed", 0);
  signals[PROJECT_CHANGED] = NEW_SIGNAL ("project-changed", 0);
  signals[VERDICT_CHANGED] = NEW_SIGNAL ("verdict-changed", 0);
  signals[UPDATE_ACTIONS] = NEW_SIGNAL ("update-actions", 0);
  signals[CLOSING] = NEW_SIGNAL ("closing", 0);
  signals[REVEAL_CELL] = NEW_SIGNAL ("reveal-cell", 2, G_TYPE_INT, G_TYPE_INT);
  signals[PLAY_REQUESTED] = NEW_SIGNAL ("play-requested", 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[SHOW_PANEL] = NEW_SIGNAL ("show-panel", 1, G_TYPE_STRING);
}

static void
lathe_workspace_init (LatheWorkspace *self)
{
  self->parts = g_ptr_array_new ();
}

LatheWorkspace *
lathe_workspace_new (LatheDocument *document)
{
  LatheWorkspace *self = g_object_new (LATHE_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (document);
  self->verdicts = lathe_live_verdicts_new (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->verdicts, "changed", G_CALLBACK (on_verdicts_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lathe_settings_get (), "changed::solve-seconds",
                           G_CALLBACK (apply_budgets), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lathe_settings_get (), "changed::solve-memory-mib",
                           G_CALLBACK (apply_budgets), self, G_CONNECT_SWAPPED);
  apply_budgets (self);
  set_index (self, lathe_project_count_levels (lathe_workspace_get_project (self)) > 0 ? 0 : -1);
  return self;
}
