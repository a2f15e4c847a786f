/* The dialog that gives a level another size, and shows beforehand what would be cut off. */

#include "document/editing/lathe-reshape.h"
#include "studio/board/lathe-overlay.h"
#include "studio/editor/lathe-edit-actions.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"

typedef struct
{
  LatheWorkspace *workspace;
  LatheLevel *level;
  GtkWindow *window;
  GtkSpinButton *sides[2];
  GtkToggleButton *anchors[9];
  LatheBoard *preview;
  GtkLabel *warning;
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *self = data;

  g_object_unref (self->workspace);
  lathe_level_unref (self->level);
  g_free (self);
}

static LatheRect
get_area (Dialog *self)
{
  int width = gtk_spin_button_get_value_as_int (self->sides[0]);
  int height = gtk_spin_button_get_value_as_int (self->sides[1]);
  int anchor = 0;
  int y;

  while (anchor < 8 && !gtk_toggle_button_get_active (self->anchors[anchor]))
    anchor++;

  /* Hexes shift by whole pairs of rows. */
  y = (lathe_level_get_height (self->level) - height) * (anchor / 3) / 2;
  y -= lathe_level_get_schema (self->level)->grid == LATHE_GRID_HEX ? y % 2 : 0;
  return LATHE_RECT ((lathe_level_get_width (self->level) - width) * (anchor % 3) / 2, y, width,
                     height);
}

static void
show_outcome (Dialog *self)
{
  g_autoptr (LatheLevel) resized = lathe_level_copy (self->level);
  g_autofree char *warning = NULL;
  guint n_lost;

  lathe_level_crop (resized, get_area (self));
  lathe_board_show (self->preview, lathe_workspace_get_project (self->workspace), resized, NULL);

  n_lost = lathe_value_count (lathe_level_get_objects (self->level))
           - lathe_value_count (lathe_level_get_objects (resized));
  warning = g_strdup_printf (
    ngettext ("%u object will be cut off", "%u objects will be cut off", n_lost), n_lost);
  gtk_label_set_text (self->warning, n_lost > 0 ? warning : "");
}

static void
on_accepted (Dialog *self)
{
  g_autoptr (LatheProject) project =
    lathe_project_copy (lathe_workspace_get_project (self->workspace));
  LatheEditorState *state = lathe_editor_state_get (self->workspace);
  int index = lathe_workspace_get_level_index (self->workspace);

  gtk_spin_button_update (self->sides[0]);
  gtk_spin_button_update (self->sides[1]);
  if (lathe_workspace_get_level (self->workspace) == self->level)
    {
      lathe_project_resize_level (project, index, get_area (self));
      lathe_editor_state_set_selection (state, NULL);
      if (lathe_project_get_level (project, index) != self->level)
        lathe_document_commit (lathe_workspace_get_document (self->workspace), project,
                               _ ("Resize Level"));
      lathe_board_fit (lathe_editor_state_get_board (state));
    }
  gtk_window_destroy (self->window);
}

static GtkWidget *
new_anchors (Dialog *self)
{
  static const char *const arrows[9] = { "↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘" };
  const char *names[9] = { _ ("Top Left"),    _ ("Top"),    _ ("Top Right"),
                           _ ("Left"),        _ ("Middle"), _ ("Right"),
                           _ ("Bottom Left"), _ ("Bottom"), _ ("Bottom Right") };
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2,
                                  "column-homogeneous", TRUE, NULL);

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  for (int i = 0; i < 9; i++)
    {
      self->anchors[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (arrows[i]),
                                       "active", i == 0, "group", self->anchors[0], NULL);
      lathe_name_control (self->anchors[i], names[i]);
      g_signal_connect_swapped (self->anchors[i], "clicked", G_CALLBACK (show_outcome), self);
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->anchors[i]), i % 3, i / 3, 1, 1);
    }
  return grid;
}

static GtkWidget *
new_caption (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
}

static void
add_side (Dialog *self, GtkGrid *grid, int row, const char *name, int value)
{
  int limit = lathe_level_get_schema (self->level)->max_side;
  GtkWidget *spin =
    gtk_spin_button_new_with_range (1, MAX (limit > 0 ? limit : LATHE_MAX_SIDE, value), 1);

  self->sides[row] = GTK_SPIN_BUTTON (spin);
  gtk_spin_button_set_value (self->sides[row], value);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  lathe_set_accessible_name (spin, name);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (show_outcome), self);
  gtk_grid_attach (grid, new_caption (name), 0, row, 1, 1);
  gtk_grid_attach (grid, spin, 1, row, 1, 1);
}

void
lathe_ask_for_size (LatheWorkspace *workspace, int data)
{
  Dialog *self = g_new0 (Dialog, 1);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 18, NULL);
  GtkWidget *accept = gtk_button_new_with_mnemonic (_ ("_Resize"));

  self->workspace = g_object_ref (workspace);
  self->level = lathe_level_ref (lathe_workspace_get_level (workspace));
  self->warning = GTK_LABEL (lathe_text_new ("", "warning"));
  self->preview = lathe_board_new (_ ("Preview"));
  lathe_board_set_editing (self->preview, TRUE);
  g_object_set (self->preview, "width-request", 260, "focusable", FALSE, "can-target", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->preview), "preview");

  add_side (self, grid, 0, _ ("Width"), lathe_level_get_width (self->level));
  add_side (self, grid, 1, _ ("Height"), lathe_level_get_height (self->level));
  gtk_grid_attach (grid, new_caption (_ ("Anchor")), 0, 2, 1, 1);
  gtk_grid_attach (grid, new_anchors (self), 1, 2, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->warning), 0, 3, 2, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->preview), 2, 0, 1, 5);
  lathe_set_margins (GTK_WIDGET (grid), 18);
  show_outcome (self);

  self->window = lathe_dialog_new (lathe_workspace_get_window (workspace), _ ("Resize Level"),
                                   GTK_WIDGET (grid), accept);
  g_object_set_data_full (G_OBJECT (self->window), "dialog", self, free_dialog);
  g_signal_connect_swapped (accept, "clicked", G_CALLBACK (on_accepted), self);
  gtk_window_set_focus (self->window, GTK_WIDGET (self->sides[0]));
  gtk_window_present (self->window);
}
