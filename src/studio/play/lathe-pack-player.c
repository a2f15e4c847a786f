/* Takes a player's pane through a snapshot of the project, a level or a world at a time. */

#include "studio/play/lathe-pack-player.h"

#include "studio/play/lathe-play-pane.h"

#define PLAYER_KEY "lathe-pack-player"

typedef struct
{
  LatheProject *project;
  gboolean *passed; /* for each level: it, or its world, has had its turn */
  guint next;
  guint n_played;
  guint n_solved;
  guint n_invalid;

  LathePlayPane *pane;
  AdwWindowTitle *title;
  GtkStack *pages;
  AdwStatusPage *summary;
  GtkWidget *skip;
} Player;

static void
free_player (gpointer data)
{
  Player *self = data;

  lathe_project_unref (self->project);
  g_free (self->passed);
  g_free (self);
}

static LatheWorld *
take_next_world (Player *self)
{
  for (; self->next < lathe_project_count_levels (self->project); self->next++)
    if (!self->passed[self->next])
      {
        g_autoptr (LatheWorld) world = lathe_world_new (self->project, self->next);

        for (guint room = 0; room < lathe_world_count_rooms (world); room++)
          self->passed[lathe_world_get_room_position (world, room)] = TRUE;
        if (lathe_world_get_game (world) != NULL)
          return g_steal_pointer (&world);
        self->n_invalid++;
      }
  return NULL;
}

static void
show_summary (Player *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (
    text, ngettext ("You solved %u of %u level.", "You solved %u of %u levels.", self->n_played),
    self->n_solved, self->n_played);
  if (self->n_invalid > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u invalid level was left out.",
                                      "%u invalid levels were left out.", self->n_invalid),
                            self->n_invalid);

  adw_status_page_set_description (self->summary, text->str);
  adw_window_title_set_title (self->title, _ ("Play the Pack"));
  adw_window_title_set_subtitle (self->title, "");
  gtk_widget_set_visible (self->skip, FALSE);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->summary));
}

static void
show_room_title (Player *self)
{
  const LatheLevel *room = lathe_board_get_level (lathe_play_pane_get_board (self->pane));

  if (room != NULL && gtk_widget_get_visible (self->skip))
    adw_window_title_set_title (self->title, lathe_level_get_title (room));
}

static void
go_on (Player *self)
{
  g_autoptr (LatheWorld) world = take_next_world (self);
  g_autofree char *subtitle = NULL;

  if (lathe_session_get_outcome (lathe_play_pane_get_session (self->pane)) == LATHE_OUTCOME_WON)
    self->n_solved++;
  if (world == NULL)
    {
      show_summary (self);
      return;
    }

  subtitle = g_strdup_printf (_ ("Level %u"), ++self->n_played);
  adw_window_title_set_subtitle (self->title, subtitle);
  lathe_play_pane_load (self->pane, world);
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
}

static void
session_state_changed (GObject *window)
{
  show_room_title (g_object_get_data (window, PLAYER_KEY));
}

GtkWindow *
lathe_pack_player_new (LatheWorkspace *workspace)
{
  Player *self = g_new0 (Player, 1);
  GtkWidget *bar = adw_header_bar_new ();
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWindow *window =
    g_object_new (ADW_TYPE_WINDOW, "title", _ ("Play the Pack"), "content", content,
                  "transient-for", lathe_workspace_get_window (workspace), "modal", TRUE,
                  "destroy-with-parent", TRUE, "default-width", 760, "default-height", 580, NULL);

  self->project = lathe_project_ref (lathe_workspace_get_project (workspace));
  self->passed = g_new0 (gboolean, lathe_project_count_levels (self->project));
  self->pane = LATHE_PLAY_PANE (lathe_play_pane_new_for_player (workspace));
  self->title = ADW_WINDOW_TITLE (adw_window_title_new ("", ""));
  self->pages = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  self->summary = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "starred-symbolic", "title",
                                _ ("End of the Pack"), NULL);
  self->skip = gtk_button_new_with_mnemonic (_ ("S_kip Level"));
  g_object_set_data_full (G_OBJECT (window), PLAYER_KEY, self, free_player);

  adw_header_bar_set_title_widget (ADW_HEADER_BAR (bar), GTK_WIDGET (self->title));
  adw_header_bar_pack_start (ADW_HEADER_BAR (bar), self->skip);
  gtk_stack_add_child (self->pages, GTK_WIDGET (self->pane));
  gtk_stack_add_child (self->pages, GTK_WIDGET (self->summary));
  gtk_box_append (GTK_BOX (content), bar);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->pages));

  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);

  g_signal_connect_swapped (self->skip, "clicked", G_CALLBACK (go_on), self);
  g_signal_connect_swapped (self->pane, "next-level", G_CALLBACK (go_on), self);
  g_signal_connect_object (lathe_play_pane_get_session (self->pane), "state-changed",
                           G_CALLBACK (session_state_changed), window, G_CONNECT_SWAPPED);
  go_on (self);
  return window;
}
