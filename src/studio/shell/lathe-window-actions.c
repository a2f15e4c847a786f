/* The window's own actions: files, undo, panes and help. */

#include "studio/files/lathe-export.h"
#include "studio/files/lathe-file-job.h"
#include "studio/files/lathe-saving.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-dialogs.h"
#include "studio/levels/lathe-details.h"
#include "studio/shell/lathe-opening.h"
#include "studio/shell/lathe-preferences.h"
#include "studio/shell/lathe-project-view.h"
#include "studio/shell/lathe-shortcuts.h"

static LatheWindow *
get_window (LatheWorkspace *workspace)
{
  return workspace != NULL ? LATHE_WINDOW (lathe_workspace_get_window (workspace))
                           : lathe_window_get_active ();
}

static LatheOpenProject *
get_open_project (LatheWorkspace *workspace)
{
  return lathe_workspace_find_part (workspace, LATHE_TYPE_OPEN_PROJECT);
}

static LatheProjectView *
get_view (LatheWorkspace *workspace)
{
  return lathe_workspace_find_part (workspace, LATHE_TYPE_PROJECT_VIEW);
}

static gboolean
has_levels (LatheWorkspace *workspace, int data)
{
  return lathe_workspace_get_level (workspace) != NULL;
}

static void
new_project (LatheWorkspace *workspace, int data)
{
  lathe_window_open_new (get_window (workspace));
}

static void
open_project (LatheWorkspace *workspace, int data)
{
  lathe_window_choose_file (get_window (workspace));
}

static void
new_window (LatheWorkspace *workspace, int data)
{
  gtk_window_present (GTK_WINDOW (lathe_window_new ()));
}

static void
save (LatheWorkspace *workspace, int elsewhere)
{
  if (!lathe_file_job_is_running (lathe_workspace_get_window (workspace)))
    lathe_open_project_save_async (get_open_project (workspace), elsewhere, NULL, NULL);
}

static void export(LatheWorkspace *workspace, int data)
{
  lathe_show_export_dialog (get_open_project (workspace));
}

static void
show_project_details (LatheWorkspace *workspace, int data)
{
  lathe_show_project_details (workspace);
}

static void
close_project (LatheWorkspace *workspace, int data)
{
  LatheWindow *window = get_window (workspace);

  if (workspace == NULL)
    gtk_window_close (GTK_WINDOW (window));
  else if (!lathe_file_job_is_running (GTK_WIDGET (window)))
    lathe_window_replace_project (window, NULL);
}

static void
quit (LatheWorkspace *workspace, int data)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
  g_autolist (GtkWindow) held =
    g_list_copy_deep (windows, (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = held; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static gboolean
can_travel (LatheWorkspace *workspace, int forward)
{
  gboolean possible;

  g_object_get (lathe_workspace_get_document (workspace), forward ? "can-redo" : "can-undo",
                &possible, NULL);
  return possible;
}

/* Undoes or redoes, and shows the level that this changed. */
static void
travel (LatheWorkspace *workspace, int forward)
{
  LatheDocument *document = lathe_workspace_get_document (workspace);
  g_autoptr (LatheProject) before = lathe_project_ref (lathe_document_get_project (document));
  guint position, removed, added;
  int index;

  if (!(forward ? lathe_document_redo (document) : lathe_document_undo (document)))
    return;
  lathe_project_diff (before, lathe_document_get_project (document), &position, &removed, &added);
  index = lathe_workspace_get_level_index (workspace);
  if (added > 0 && (index < (int) position || index >= (int) (position + added)))
    lathe_workspace_select_level (workspace, position);
}

static gboolean
is_playing (LatheWorkspace *workspace, int data)
{
  return lathe_workspace_get_playing (workspace);
}

static void
toggle_play (LatheWorkspace *workspace, int data)
{
  lathe_workspace_set_playing (workspace, !lathe_workspace_get_playing (workspace));
}

static gboolean
shows_side (LatheWorkspace *workspace, int side)
{
  return get_view (workspace) != NULL && lathe_project_view_shows_side (get_view (workspace), side);
}

static void
toggle_side (LatheWorkspace *workspace, int side)
{
  lathe_project_view_show_side (get_view (workspace), side, !shows_side (workspace, side));
}

static void
cycle_focus (LatheWorkspace *workspace, int step)
{
  lathe_project_view_cycle_focus (get_view (workspace), step);
}

static void
show_preferences (LatheWorkspace *workspace, int data)
{
  lathe_show_preferences (GTK_WIDGET (get_window (workspace)));
}

static void
show_shortcuts (LatheWorkspace *workspace, int data)
{
  lathe_show_shortcuts (GTK_WIDGET (get_window (workspace)));
}

static void
show_about (LatheWorkspace *workspace, int data)
{
  lathe_show_about (GTK_WIDGET (get_window (workspace)));
}

static const LatheAction file_actions[] = {
  { "new", N_ ("New Project…"), "<Control>n", LATHE_MENU_OPEN, new_project,
    .needs_no_project = TRUE },
  { "open", N_ ("Open…"), "<Control>o", LATHE_MENU_OPEN, open_project, .needs_no_project = TRUE },
  { "new-window", N_ ("New Window"), NULL, LATHE_MENU_OPEN, new_window, .needs_no_project = TRUE },
  { "save", N_ ("Save"), "<Control>s", LATHE_MENU_FILE, save },
  { "save-as", N_ ("Save As…"), "<Control><Shift>s", LATHE_MENU_FILE, save, .data = TRUE },
  { "export", N_ ("Export…"), "<Control>e", LATHE_MENU_FILE, export, has_levels },
  { "project-details", N_ ("Title, Author and Languages…"), NULL, LATHE_MENU_PROJECT,
    show_project_details },
  { "close-project", N_ ("Close Project"), "<Control>w", LATHE_MENU_PROJECT, close_project,
    .needs_no_project = TRUE },
  { "quit", N_ ("Quit"), "<Control>q", LATHE_MENU_NONE, quit, .needs_no_project = TRUE },
  { NULL },
};

static const LatheAction window_actions[] = {
  { "undo", N_ ("Undo"), "<Control>z", LATHE_MENU_EDIT, travel, can_travel },
  { "redo", N_ ("Redo"), "<Control><Shift>z <Control>y", LATHE_MENU_EDIT, travel, can_travel,
    .data = TRUE },
  { "play", N_ ("Play-Test"), "F5", LATHE_MENU_VIEW, toggle_play, has_levels, is_playing },
  { "show-levels", N_ ("Levels and Palette"), "F9", LATHE_MENU_VIEW, toggle_side, NULL, shows_side,
    LATHE_SIDE_LEVELS },
  { "show-sidebar", N_ ("Sidebar"), "<Shift>F9", LATHE_MENU_VIEW, toggle_side, NULL, shows_side,
    LATHE_SIDE_PANELS },
  /* A GtkPaned would take F6, and go round its own children only. */
  { "next-pane", N_ ("Next Pane"), "F6", LATHE_MENU_NONE, cycle_focus, .data = 1,
    .takes_keys_first = TRUE },
  { "previous-pane", N_ ("Previous Pane"), "<Shift>F6", LATHE_MENU_NONE, cycle_focus, .data = -1,
    .takes_keys_first = TRUE },
  { NULL, N_ ("Main Menu"), "F10" },
  { "preferences", N_ ("Preferences"), "<Control>comma", LATHE_MENU_HELP, show_preferences },
  { "shortcuts", N_ ("Keyboard Shortcuts"), "<Control>question", LATHE_MENU_HELP, show_shortcuts },
  { "about", N_ ("About Puzzle Lathe"), NULL, LATHE_MENU_HELP, show_about },
  { NULL },
};

const LatheActionSet lathe_action_set_files = { N_ ("Files"), file_actions };
const LatheActionSet lathe_action_set_window = { N_ ("General"), window_actions };
