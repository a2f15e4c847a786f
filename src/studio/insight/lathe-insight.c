/* Surveys the level in hand whenever it has a new verdict. */
#include "studio/insight/lathe-insight.h"

#include "studio/editor/lathe-follow.h"
#include "studio/insight/lathe-question.h"

#define KEY "lathe-insight"
#define SECONDS 8
/* More would keep the designer waiting for figures that are rarely settled even then. */
#define MAX_POSITIONS 1500000
/* A glance comes first, so that what is quick to settle does not wait for what is not. */
#define GLANCE_SECONDS 0.4
#define GLANCE_POSITIONS 60000

struct _LatheInsight
{
  GObject parent_instance;

  LatheWorkspace *workspace; /* which owns this */
  LatheSurvey *survey;
  GCancellable *pending;
  gboolean watched;
  gboolean edited;
  char *trouble; /* what the last survey of this level found wrong */
};

G_DEFINE_FINAL_TYPE (LatheInsight, lathe_insight, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_survey (gpointer data)
{
  LatheSurvey *survey = data;

  g_clear_pointer (&survey->intended, lathe_intended_free);
  lathe_figures_free (survey->figures);
  g_array_unref (survey->checks);
  g_free (survey->heat);
  g_free (survey);
}

static gboolean
is_settled (const LatheSurvey *survey)
{
  const LatheFigures *figures = survey->figures;

  for (guint i = 0; i < survey->checks->len; i++)
    if (g_array_index (survey->checks, LatheCheckReport, i).result == LATHE_CHECK_UNSETTLED)
      return FALSE;
  return figures->positions != LATHE_UNSETTLED && figures->softlock_moves != LATHE_UNSETTLED
         && (survey->intended == NULL || survey->intended->settled);
}

static gpointer
survey_in_thread (LatheQuestion *question)
{
  const gboolean glance = GPOINTER_TO_INT (question->data);
  const guint64 max_positions = glance ? GLANCE_POSITIONS : MAX_POSITIONS;
  LatheSurvey *survey = g_new0 (LatheSurvey, 1);
  LatheMeter part;

  lathe_meter_split (&question->meter, 0.5, max_positions, &part);
  survey->figures = lathe_figures_new (question->world, question->verdict, &part);
  lathe_meter_split (&question->meter, 0.5, max_positions, &part);
  survey->intended = lathe_intended_new (survey->figures, question->verdict, &part);
  survey->checks =
    lathe_checks_run (question->world, question->verdict, survey->figures, &question->meter);
  lathe_meter_split (&question->meter, 0.5, max_positions, &part);
  lathe_figures_probe (survey->figures, &part);
  survey->heat = lathe_figures_dup_heat (survey->figures, (int) question->room);
  g_clear_pointer (&survey->figures->space, lathe_space_free);
  survey->provisional = glance && lathe_world_has_insight (question->world) && !is_settled (survey);
  return survey;
}

static char *
find_trouble (const LatheSurvey *survey)
{
  const LatheIntended *intended = survey->intended;

  if (intended != NULL && !intended->works)
    return lathe_intended_describe (intended);
  if (intended != NULL && intended->way_round != NULL
      && intended->way_round_length < intended->length)
    return g_strdup (intended->remark);
  for (guint i = 0; i < survey->checks->len; i++)
    if (g_array_index (survey->checks, LatheCheckReport, i).result == LATHE_CHECK_FAILED)
      return g_strdup (_ ("A design check fails"));
  return NULL;
}

static void ask (LatheInsight *self, gboolean glance);

static void
take_survey (gpointer owner, gpointer survey)
{
  LatheInsight *self = owner;
  g_autofree char *before = self->trouble;

  g_clear_pointer (&self->survey, free_survey);
  self->survey = survey;
  if (self->survey->provisional)
    ask (self, FALSE);
  self->trouble = find_trouble (survey);
  if (!self->watched && self->trouble != NULL && g_strcmp0 (before, self->trouble) != 0)
    {
      AdwToast *toast = adw_toast_new (self->trouble);

      adw_toast_set_button_label (toast, _ ("_Show"));
      adw_toast_set_action_name (toast, "win.show-insight");
      lathe_workspace_add_toast (self->workspace, toast);
    }
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
has_stakes (LatheInsight *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  g_autoptr (GArray) rooms =
    lathe_project_list_rooms (project, lathe_workspace_get_level_index (self->workspace));

  for (guint i = 0; i < rooms->len; i++)
    {
      const LatheLevel *room = lathe_project_get_level (project, g_array_index (rooms, guint, i));

      if (lathe_level_get_field (room, "intended") != NULL
          || lathe_level_get_field (room, "checks") != NULL)
        return TRUE;
    }
  return FALSE;
}

static void
ask (LatheInsight *self, gboolean glance)
{
  static const LatheQuestionKind kinds[] = {
    { LATHE_PRIORITY_VISIBLE, SECONDS, survey_in_thread, NULL, free_survey, take_survey },
    { LATHE_PRIORITY_VISIBLE, GLANCE_SECONDS, survey_in_thread, NULL, free_survey, take_survey },
  };

  lathe_question_ask (self->workspace, &kinds[glance], GINT_TO_POINTER (glance), &self->pending,
                      self);
}

static void
start (LatheInsight *self)
{
  if (self->pending == NULL && (self->watched || self->edited)
      && lathe_question_is_ripe (self->workspace) && (self->watched || has_stakes (self)))
    ask (self, TRUE);
}

static void
stop (LatheInsight *self)
{
  lathe_question_cancel (&self->pending);
  g_clear_pointer (&self->survey, free_survey);
}

static void
restart (LatheInsight *self)
{
  stop (self);
  start (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edit (LatheInsight *self)
{
  self->edited = TRUE;
  restart (self);
}

static void
on_level_selected (LatheInsight *self)
{
  self->edited = FALSE;
  g_clear_pointer (&self->trouble, g_free);
  restart (self);
}

static void
lathe_insight_finalize (GObject *object)
{
  stop (LATHE_INSIGHT (object));
  g_free (LATHE_INSIGHT (object)->trouble);
  G_OBJECT_CLASS (lathe_insight_parent_class)->finalize (object);
}

static void
lathe_insight_class_init (LatheInsightClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_insight_finalize;
  changed_signal = g_signal_new ("changed", LATHE_TYPE_INSIGHT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lathe_insight_init (LatheInsight *self)
{
}

LatheInsight *
lathe_insight_get (LatheWorkspace *workspace)
{
  LatheInsight *self = g_object_get_data (G_OBJECT (workspace), KEY);

  if (self != NULL)
    return self;

  self = g_object_new (LATHE_TYPE_INSIGHT, NULL);
  self->workspace = workspace;
  g_object_set_data_full (G_OBJECT (workspace), KEY, self, g_object_unref);
  LATHE_FOLLOW (workspace, "project-changed", on_edit, self);
  LATHE_FOLLOW (workspace, "level-selected", on_level_selected, self);
  LATHE_FOLLOW (workspace, "verdict-changed", restart, self);
  LATHE_FOLLOW (workspace, "closing", stop, self);
  return self;
}

const LatheSurvey *
lathe_insight_get_survey (LatheInsight *self)
{
  return self->survey;
}

void
lathe_insight_set_watched (LatheInsight *self, gboolean watched)
{
  self->watched = watched;
  if (watched)
    start (self);
}

void
lathe_insight_set_intended (LatheWorkspace *workspace, const LatheWorld *world, const char *moves)
{
  const guint position = lathe_world_get_room_position (world, lathe_world_get_start_room (world));
  g_autoptr (LatheLevel) level =
    lathe_level_copy (lathe_project_get_level (lathe_workspace_get_project (workspace), position));

  lathe_value_set_text (lathe_level_edit_fields (level), "intended", moves);
  lathe_document_commit_level (lathe_workspace_get_document (workspace), position, level,
                               moves != NULL ? _ ("Record Intended Solution")
                                             : _ ("Forget Intended Solution"));
}
