/* Insight's actions, and its part in the play pane: recording, and the mark on the timeline. */
#include "studio/insight/lathe-insight-parts.h"
#include "studio/insight/lathe-question.h"
#include "studio/lathe-actions.h"
#include "studio/play/lathe-play-pane.h"

#define KEY "lathe-fatal-turn"
#define SECONDS 3

typedef struct
{
  LatheWorld *world;
  void *first;
  LatheMoves moves;
} Timeline;

/* The pane owns it. */
typedef struct
{
  LathePlayPane *pane;
  GCancellable *pending;
  Timeline *fatal; /* up to the move that is marked, or NULL */
} Marker;

static void
free_timeline (gpointer data)
{
  Timeline *timeline = data;

  lathe_moves_clear (&timeline->moves);
  lathe_world_unref (timeline->world);
  g_free (timeline->first);
  g_free (timeline);
}

static Timeline *
new_timeline (const LatheWorld *world, const void *first, const LatheMove *moves, size_t count)
{
  Timeline *timeline = g_new0 (Timeline, 1);

  timeline->world = lathe_world_ref (world);
  timeline->first = g_memdup2 (first, lathe_world_get_game (world)->state_size);
  lathe_moves_extend (&timeline->moves, moves, count);
  return timeline;
}

static gboolean
begins_with (const Timeline *self, const Timeline *start)
{
  return start != NULL && start->world == self->world && start->moves.count <= self->moves.count
         && memcmp (start->first, self->first, lathe_world_get_game (self->world)->state_size) == 0
         && memcmp (start->moves.items, self->moves.items, start->moves.count * sizeof (LatheMove))
              == 0;
}

/* Gives the timeline up to its fatal move, or NULL. */
static gpointer
find_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  const Timeline *timeline = data;
  LatheMeter meter;
  gint64 turn;

  lathe_meter_init (&meter, &(LatheBudget){ SECONDS, .cpu_time = TRUE, .background = TRUE },
                    cancellable);
  turn = lathe_find_fatal_turn (timeline->world, timeline->first, &timeline->moves, &meter);
  return turn > 0 ? new_timeline (timeline->world, timeline->first, timeline->moves.items, turn)
                  : NULL;
}

static void
show_mark (Marker *self)
{
  const guint turn = self->fatal->moves.count;
  g_autofree char *text =
    g_strdup_printf (_ ("After move %u the level can no longer be won"), turn);

  lathe_play_pane_set_mark (self->pane, turn, text);
}

static void
take_fatal (GObject *source, GAsyncResult *result, gpointer data)
{
  Timeline *fatal = lathe_scheduler_finish (result, NULL);
  Marker *self = data;

  if (fatal == NULL)
    return;
  self->fatal = fatal;
  show_mark (self);
}

static void
stop_marking (LathePlayPane *pane)
{
  Marker *self = g_object_get_data (G_OBJECT (pane), KEY);

  lathe_question_cancel (&self->pending);
  g_clear_pointer (&self->fatal, free_timeline);
}

static void
renew_mark (LathePlayPane *pane)
{
  Marker *self = g_object_get_data (G_OBJECT (pane), KEY);
  LatheSession *session = lathe_play_pane_get_session (pane);
  const LatheWorld *world = lathe_session_get_world (session);
  Timeline *timeline = NULL;

  if (world != NULL && lathe_world_has_insight (world) && lathe_session_get_length (session) > 0)
    timeline =
      new_timeline (world, lathe_session_get_first_position (session),
                    lathe_playthrough_get_moves (lathe_session_get_playthrough (session))->items,
                    lathe_session_get_length (session));

  if (timeline != NULL && begins_with (timeline, self->fatal))
    {
      show_mark (self);
      free_timeline (timeline);
      return;
    }

  if (self->fatal != NULL)
    lathe_play_pane_set_mark (pane, 0, NULL);
  stop_marking (pane);
  if (timeline == NULL)
    return;

  self->pending = g_cancellable_new ();
  lathe_scheduler_run (LATHE_PRIORITY_VISIBLE, find_in_thread, timeline, free_timeline,
                       free_timeline, self->pending, take_fatal, self);
}

static void
attach (LatheWorkspace *workspace)
{
  LathePlayPane *pane = lathe_workspace_find_part (workspace, LATHE_TYPE_PLAY_PANE);

  lathe_insight_get (workspace);
  if (pane == NULL)
    return;

  g_object_set_data_full (G_OBJECT (pane), KEY, g_memdup2 (&(Marker){ pane }, sizeof (Marker)),
                          g_free);
  lathe_play_pane_add_menu_item (pane, _ ("Record Intended Solution"), "win.record-intended");
  LATHE_FOLLOW (lathe_play_pane_get_session (pane), "changed", renew_mark, pane);
  LATHE_FOLLOW (workspace, "closing", stop_marking, pane);
  g_signal_connect (pane, "destroy", G_CALLBACK (stop_marking), NULL);
}

static gboolean
can_be_searched (LatheWorkspace *workspace, int data)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (workspace);

  return rules != NULL && (rules->abilities & LATHE_CAN_SOLVE);
}

static void
record (LatheWorkspace *workspace, int data)
{
  LathePlayPane *pane = lathe_workspace_find_part (workspace, LATHE_TYPE_PLAY_PANE);
  LatheSession *session = lathe_play_pane_get_session (pane);
  g_autoptr (LatheWorld) world = NULL;
  g_autofree char *moves = NULL;

  if (lathe_workspace_get_playing (workspace) && lathe_session_get_game (session) != NULL
      && lathe_session_is_from_start (session)
      && lathe_session_get_outcome (session) == LATHE_OUTCOME_WON)
    {
      world = lathe_world_new (lathe_workspace_get_project (workspace),
                               lathe_workspace_get_level_index (workspace));
      moves = lathe_session_dup_moves (session);
    }

  if (moves != NULL && lathe_world_has_insight (world)
      && lathe_text_wins (moves, lathe_world_get_game (world), NULL))
    {
      lathe_insight_set_intended (workspace, world, moves);
      lathe_workspace_toast (workspace, "%s", _ ("Recorded as the intended solution"));
    }
  else
    {
      lathe_workspace_set_playing (workspace, TRUE);
      lathe_workspace_toast (workspace, "%s", _ ("Win the level from its start, then record"));
    }
}

static void
show_insight (LatheWorkspace *workspace, int data)
{
  lathe_workspace_show_panel (workspace, "insight");
}

static void
show_pack_report (LatheWorkspace *workspace, int data)
{
  lathe_show_pack_report (workspace);
}

static const LatheAction actions[] = {
  { "show-insight", N_ ("Insight"), NULL, LATHE_MENU_VIEW, show_insight, can_be_searched },
  { "record-intended", N_ ("Record Intended Solution"), NULL, LATHE_MENU_NONE, record,
    can_be_searched },
  { "pack-report", N_ ("Pack Report"), NULL, LATHE_MENU_PROJECT, show_pack_report,
    lathe_action_needs_level },
  { NULL },
};

const LatheActionSet lathe_action_set_insight = { N_ ("Insight"), actions, attach };
