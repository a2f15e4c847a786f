/* Keeps a designer's play pane on the level in hand, as it is edited. */

#include "studio/play/lathe-play-pane-private.h"

#include "solve/jobs/lathe-scheduler.h"

/* Larger levels are compiled off the main loop. */
#define MOST_CELLS_AT_ONCE (128 * 128)

typedef struct
{
  LatheProject *project;
  guint index;
} Source;

static void
free_source (gpointer data)
{
  Source *source = data;

  lathe_project_unref (source->project);
  g_free (source);
}

static gboolean
has_same_rooms (const LatheWorld *a, const LatheWorld *b)
{
  if (lathe_world_count_rooms (a) != lathe_world_count_rooms (b)
      || lathe_project_get_fields (lathe_world_get_project (a))
           != lathe_project_get_fields (lathe_world_get_project (b)))
    return FALSE;

  for (guint i = 0; i < lathe_world_count_rooms (a); i++)
    if (lathe_world_get_room (a, i) != lathe_world_get_room (b, i))
      return FALSE;
  return TRUE;
}

/* Taking another room of the same world in hand does not end the game. */
static gboolean
goes_on (LathePlayPane *self, const LatheWorld *before, const LatheWorld *after)
{
  const char *id;

  if (before == NULL || after == NULL)
    return FALSE;

  id = lathe_level_get_id (lathe_workspace_get_level (self->workspace));
  return !self->level_was_switched
         || (lathe_world_count_rooms (after) > 1
             && lathe_flat_world_find_room (lathe_world_get_flat (before), id) >= 0);
}

static void
do_what_was_asked (LathePlayPane *self)
{
  g_autofree char *moves = g_steal_pointer (&self->asked_moves);
  g_autofree char *room = g_steal_pointer (&self->asked_room);
  const LatheGame *game = lathe_session_get_game (self->session);

  if (game == NULL)
    return;

  if (moves != NULL)
    lathe_play_pane_replay (self, moves, self->asked_to_watch);
  if (room != NULL
      && !lathe_session_place (self->session, lathe_flat_world_find_room (game->world, room),
                               self->asked_cell))
    lathe_play_pane_say (self, _ ("The game cannot start from that cell."));
  if (moves != NULL || room != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
take_world (LathePlayPane *self, const LatheWorld *world)
{
  const LatheWorld *before = lathe_session_get_world (self->session);

  self->is_behind = FALSE;
  if (!goes_on (self, before, world))
    lathe_play_pane_load (self, world);
  else if (!has_same_rooms (before, world))
    lathe_session_follow_edit (self->session, world);

  self->level_was_switched = FALSE;
  lathe_play_pane_update (self);
  do_what_was_asked (self);
}

static gpointer
compile_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  const Source *source = data;

  return lathe_world_new (source->project, source->index);
}

static void
compiled (GObject *object, GAsyncResult *result, gpointer pane)
{
  g_autoptr (LatheWorld) world = lathe_scheduler_finish (result, NULL);

  if (world != NULL)
    take_world (pane, world);
}

static void
stop_catching_up (LathePlayPane *self)
{
  g_clear_handle_id (&self->catch_up_source, g_source_remove);
  g_cancellable_cancel (self->compiling);
  g_clear_object (&self->compiling);
}

static void
catch_up (LathePlayPane *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  int index = lathe_workspace_get_level_index (self->workspace);
  g_autoptr (LatheWorld) world = NULL;

  stop_catching_up (self);
  if (!self->is_behind)
    {
      do_what_was_asked (self);
    }
  else if (level != NULL
           && lathe_level_get_width (level) * lathe_level_get_height (level) > MOST_CELLS_AT_ONCE)
    {
      Source *source = g_new (Source, 1);

      *source = (Source){ lathe_project_ref (project), index };
      self->compiling = g_cancellable_new ();
      lathe_scheduler_run (LATHE_PRIORITY_ASKED, compile_in_thread, source, free_source,
                           (GDestroyNotify) lathe_world_unref, self->compiling, compiled, self);
    }
  else
    {
      world = level != NULL ? lathe_world_new (project, index) : NULL;
      take_world (self, world);
    }
}

static gboolean
catch_up_when_idle (gpointer data)
{
  LathePlayPane *self = data;

  self->catch_up_source = 0;
  catch_up (self);
  return G_SOURCE_REMOVE;
}

static void
fall_behind (LathePlayPane *self)
{
  stop_catching_up (self);
  self->is_behind = TRUE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->catch_up_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, catch_up_when_idle, self, NULL);
}

static void
level_selected (LathePlayPane *self)
{
  self->level_was_switched = TRUE;
  g_clear_pointer (&self->asked_moves, g_free);
  g_clear_pointer (&self->asked_room, g_free);
  fall_behind (self);
}

static void
play_requested (LathePlayPane *self, const char *moves, gboolean watch)
{
  g_free (self->asked_moves);
  self->asked_moves = g_strdup (moves != NULL ? moves : "");
  self->asked_to_watch = watch;
  /* The moves are the level's own, and a set-up page may have dealt another world. */
  self->is_behind = TRUE;
  catch_up (self);
}

/* The pane is given the focus as it opens, so its board must be there by then. */
static void
playing_changed (LathePlayPane *self)
{
  if (!lathe_workspace_get_playing (self->workspace))
    return;

  catch_up (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
select_next_level (LathePlayPane *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheFlatWorld *rooms = lathe_world_get_flat (lathe_session_get_world (self->session));

  for (guint i = lathe_workspace_get_level_index (self->workspace) + 1;
       i < lathe_project_count_levels (project); i++)
    if (lathe_flat_world_find_room (rooms,
                                    lathe_level_get_id (lathe_project_get_level (project, i)))
        < 0)
      {
        lathe_workspace_select_level (self->workspace, (int) i);
        gtk_widget_grab_focus (GTK_WIDGET (self));
        return;
      }
  lathe_play_pane_say (self, _ ("That was the last level of the pack."));
}

void
lathe_play_pane_start_at (LathePlayPane *self, LatheCell cell)
{
  g_free (self->asked_room);
  self->asked_room = g_strdup (lathe_level_get_id (lathe_workspace_get_level (self->workspace)));
  self->asked_cell = cell;
  catch_up (self);
}

void
lathe_play_pane_follow_workspace (LathePlayPane *self)
{
  LatheWorkspace *workspace = self->workspace;

  self->is_behind = TRUE;
  g_signal_connect_swapped (workspace, "level-selected", G_CALLBACK (level_selected), self);
  g_signal_connect_swapped (workspace, "project-changed", G_CALLBACK (fall_behind), self);
  g_signal_connect_swapped (workspace, "verdict-changed", G_CALLBACK (lathe_play_pane_update),
                            self);
  g_signal_connect_swapped (workspace, "play-requested", G_CALLBACK (play_requested), self);
  g_signal_connect_swapped (workspace, "notify::playing", G_CALLBACK (playing_changed), self);
  g_signal_connect_swapped (workspace, "closing", G_CALLBACK (lathe_play_pane_stop_following),
                            self);
  g_signal_connect (self, "map", G_CALLBACK (catch_up), NULL);
  g_signal_connect (self, "next-level", G_CALLBACK (select_next_level), NULL);
}

void
lathe_play_pane_stop_following (LathePlayPane *self)
{
  stop_catching_up (self);
  g_clear_pointer (&self->asked_moves, g_free);
  g_clear_pointer (&self->asked_room, g_free);
}
