/* The history of snapshots. */

#include "document/lathe-document.h"

typedef struct
{
  LatheProject *project;
  char *label; /* of the step that led here */
  char *merge_key;
} Step;

struct _LatheDocument
{
  GObject parent_instance;

  GPtrArray *steps; /* the first is where the history begins */
  guint current;
  LatheProject *saved;

  guint gesture_depth;
  gboolean gesture_has_step;
  char *merge_key;
};

enum
{
  PROP_MODIFIED = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (LatheDocument, lathe_document, G_TYPE_OBJECT)

static void
step_free (gpointer data)
{
  Step *step = data;

  lathe_project_unref (step->project);
  g_free (step->label);
  g_free (step->merge_key);
  g_free (step);
}

static Step *
get_step (LatheDocument *self, guint index)
{
  return index < self->steps->len ? g_ptr_array_index (self->steps, index) : NULL;
}

static void
push_step (LatheDocument *self, const LatheProject *project, const char *label)
{
  Step *step = g_new0 (Step, 1);

  step->project = lathe_project_ref (project);
  step->label = g_strdup (label != NULL ? label : "");
  step->merge_key = g_strdup (self->merge_key);
  g_ptr_array_add (self->steps, step);
  self->current = self->steps->len - 1;
}

static LatheProject *
ref_current (LatheDocument *self)
{
  return lathe_project_ref (lathe_document_get_project (self));
}

static void
announce (LatheDocument *self, LatheProject *before)
{
  g_signal_emit (self, changed_signal, 0, before);
  for (guint i = PROP_MODIFIED; i < N_PROPS; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
}

static void
forget_gesture (LatheDocument *self)
{
  self->gesture_depth = 0;
  self->gesture_has_step = FALSE;
}

static void
lathe_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LatheDocument *self = LATHE_DOCUMENT (object);

  if (id == PROP_MODIFIED)
    g_value_set_boolean (value, lathe_document_is_modified (self));
  else if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, lathe_document_get_undo_label (self) != NULL);
  else if (id == PROP_CAN_REDO)
    g_value_set_boolean (value, lathe_document_get_redo_label (self) != NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
lathe_document_finalize (GObject *object)
{
  LatheDocument *self = LATHE_DOCUMENT (object);

  g_ptr_array_unref (self->steps);
  lathe_project_unref (self->saved);
  g_free (self->merge_key);

  G_OBJECT_CLASS (lathe_document_parent_class)->finalize (object);
}

static void
lathe_document_class_init (LatheDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = lathe_document_get_property;
  object_class->finalize = lathe_document_finalize;

  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", LATHE_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, LATHE_TYPE_PROJECT);
}

static void
lathe_document_init (LatheDocument *self)
{
  self->steps = g_ptr_array_new_with_free_func (step_free);
}

LatheDocument *
lathe_document_new (const LatheProject *project)
{
  LatheDocument *self = g_object_new (LATHE_TYPE_DOCUMENT, NULL);

  push_step (self, project, NULL);
  self->saved = lathe_project_ref (project);
  return self;
}

void
lathe_document_reset (LatheDocument *self, const LatheProject *project)
{
  g_autoptr (LatheProject) before = ref_current (self);
  LatheProject *kept = lathe_project_ref (project);

  forget_gesture (self);
  g_ptr_array_set_size (self->steps, 0);
  push_step (self, kept, NULL);
  lathe_project_unref (self->saved);
  self->saved = kept;
  announce (self, before);
}

const LatheProject *
lathe_document_get_project (LatheDocument *self)
{
  return get_step (self, self->current)->project;
}

static gboolean
joins_last_step (LatheDocument *self)
{
  if (self->gesture_has_step)
    return TRUE;
  /* The saved snapshot stays a step of its own, so that undo can come back to it. */
  return self->merge_key != NULL && self->current > 0 && self->current == self->steps->len - 1
         && self->gesture_depth == 0 && lathe_document_is_modified (self)
         && g_strcmp0 (self->merge_key, get_step (self, self->current)->merge_key) == 0;
}

void
lathe_document_commit (LatheDocument *self, const LatheProject *project, const char *label)
{
  g_autoptr (LatheProject) before = ref_current (self);
  g_autoptr (LatheProject) after = lathe_project_ref (project);

  if (joins_last_step (self))
    {
      Step *step = get_step (self, self->current);

      lathe_project_unref (step->project);
      step->project = lathe_project_ref (after);
    }
  else
    {
      g_ptr_array_set_size (self->steps, (int) self->current + 1);
      push_step (self, after, label);
    }
  self->gesture_has_step = self->gesture_depth > 0;
  g_clear_pointer (&self->merge_key, g_free);
  announce (self, before);
}

void
lathe_document_commit_level (LatheDocument *self,
                             guint index,
                             const LatheLevel *level,
                             const char *label)
{
  const LatheProject *project = lathe_document_get_project (self);
  g_autoptr (LatheProject) changed = NULL;

  g_return_if_fail (index < lathe_project_count_levels (project));

  if (lathe_level_equal (lathe_project_get_level (project, index), level))
    {
      g_clear_pointer (&self->merge_key, g_free);
      return;
    }
  changed = lathe_project_copy (project);
  lathe_project_replace_level (changed, index, level);
  lathe_document_commit (self, changed, label);
}

void
lathe_document_begin_gesture (LatheDocument *self)
{
  self->gesture_depth++;
}

void
lathe_document_end_gesture (LatheDocument *self)
{
  if (self->gesture_depth > 1)
    self->gesture_depth--;
  else
    forget_gesture (self);
}

void
lathe_document_cancel_gesture (LatheDocument *self)
{
  g_autoptr (LatheProject) before = ref_current (self);
  gboolean had_step = self->gesture_has_step;

  forget_gesture (self);
  if (!had_step)
    return;
  g_ptr_array_set_size (self->steps, (int) self->current--);
  announce (self, before);
}

void
lathe_document_merge_next (LatheDocument *self, const char *key)
{
  g_free (self->merge_key);
  self->merge_key = g_strdup (key);
}

static gboolean
go_to_step (LatheDocument *self, guint index)
{
  g_autoptr (LatheProject) before = ref_current (self);

  forget_gesture (self);
  if (get_step (self, index) == NULL)
    return FALSE;
  self->current = index;
  announce (self, before);
  return TRUE;
}

gboolean
lathe_document_undo (LatheDocument *self)
{
  return self->current > 0 && go_to_step (self, self->current - 1);
}

gboolean
lathe_document_redo (LatheDocument *self)
{
  return go_to_step (self, self->current + 1);
}

const char *
lathe_document_get_undo_label (LatheDocument *self)
{
  return self->current > 0 ? get_step (self, self->current)->label : NULL;
}

const char *
lathe_document_get_redo_label (LatheDocument *self)
{
  const Step *next = get_step (self, self->current + 1);

  return next != NULL ? next->label : NULL;
}

gboolean
lathe_document_is_modified (LatheDocument *self)
{
  return lathe_document_get_project (self) != self->saved;
}

void
lathe_document_set_saved (LatheDocument *self, const LatheProject *project)
{
  LatheProject *old = self->saved;

  self->saved = project != NULL ? lathe_project_ref (project) : NULL;
  lathe_project_unref (old);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}
