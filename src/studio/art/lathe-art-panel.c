/* The sidebar's page for the designer's own art: layers, tiles to paint with, and auto-tile sets.
 */

#include "render/lathe-image.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/art/lathe-art-dialogs.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-panel.h"

#define MAX_SHOWN_FAULTS 5

#define LATHE_TYPE_ART_PANEL (lathe_art_panel_get_type ())
G_DECLARE_FINAL_TYPE (LatheArtPanel, lathe_art_panel, LATHE, ART_PANEL, AdwBin)

struct _LatheArtPanel
{
  AdwBin parent_instance;

  LatheWorkspace *workspace;
  LatheArt *art;
  GtkWidget *faults;
  GtkWidget *invitation;
  GtkWidget *tools; /* all that needs a tileset */
  GtkWidget *reload;
  LatheSheetView *sheet;
  GtkListBox *sets;
};

G_DEFINE_FINAL_TYPE (LatheArtPanel, lathe_art_panel, ADW_TYPE_BIN)

const LatheTileset *
lathe_art_panel_get_tileset (LatheWorkspace *workspace)
{
  LatheArtPanel *self = lathe_workspace_find_part (workspace, LATHE_TYPE_ART_PANEL);

  return self != NULL ? lathe_sheet_view_get_tileset (self->sheet) : NULL;
}

void
lathe_art_panel_show_tileset (LatheWorkspace *workspace, guint number)
{
  LatheArtPanel *self = lathe_workspace_find_part (workspace, LATHE_TYPE_ART_PANEL);

  if (self == NULL)
    return;

  lathe_sheet_view_set_project (self->sheet, lathe_workspace_get_project (workspace));
  lathe_sheet_view_show (self->sheet, LATHE_TILE (number, 0));
}

static guint
get_tileset_number (LatheArtPanel *self)
{
  const LatheTileset *tileset = lathe_sheet_view_get_tileset (self->sheet);

  return tileset != NULL ? tileset->number : 0;
}

static gboolean
takes_paint (const LatheLevel *level, int layer)
{
  LatheLayerView view;

  lathe_layer_view_init (&view, level, layer);

  return view.layer->planes->len > 0 && view.auto_set == 0 && !view.locked && !view.hidden;
}

/* Tiles go on the layer in hand, or else on the highest that takes them, or on a new one. */
static void
take_brush (LatheArtPanel *self, const LatheTile *tiles, LatheCell size)
{
  LatheEditorState *state = lathe_editor_state_get (self->workspace);
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  g_autoptr (LatheClip) brush = lathe_clip_new_tiles (tiles, size.x, size.y);
  int layer = lathe_editor_state_get_layer (state);

  if (level == NULL)
    return;

  lathe_editor_state_set_brush (state, brush);
  if (layer == LATHE_GAME_LAYER)
    {
      for (layer = (int) lathe_level_get_art_layers (level)->len - 1;
           layer >= 0 && !takes_paint (level, layer); layer--)
        ;
      lathe_editor_state_set_layer (
        state, layer >= 0 ? layer : (int) lathe_layer_add (self->workspace, NULL));
    }
}

static void
on_tiles_picked (LatheArtPanel *self)
{
  LatheCell size;
  g_autofree LatheTile *tiles = lathe_sheet_view_dup_tiles (self->sheet, &size);

  gtk_list_box_unselect_all (self->sets);
  take_brush (self, tiles, size);
}

/* What the sheet shows as selected is what a layer is painted with at first. */
static void
offer_brush (LatheArtPanel *self)
{
  LatheEditorState *state = lathe_editor_state_get (self->workspace);
  LatheTool tool = lathe_editor_state_get_tool (state);

  if (lathe_editor_state_get_layer (state) != LATHE_GAME_LAYER
      && lathe_editor_state_get_brush (state) == NULL && tool <= LATHE_TOOL_FILL
      && tool != LATHE_TOOL_ERASER && lathe_sheet_view_get_tile (self->sheet) != 0)
    on_tiles_picked (self);
}

static guint
get_set_number (LatheArtPanel *self, GtkWidget *in_row)
{
  return lathe_art_get_number_at (lathe_workspace_get_project (self->workspace),
                                  LATHE_ART_AUTO_SETS, lathe_art_row_find (in_row));
}

static void
on_set_picked (LatheArtPanel *self, GtkWidget *row)
{
  take_brush (self, &(LatheTile){ get_set_number (self, row) }, LATHE_CELL (1, 1));
}

static void
on_edit_set (LatheArtPanel *self, GtkWidget *button)
{
  lathe_auto_set_edit (self->workspace, get_set_number (self, button),
                       lathe_sheet_view_get_tile (self->sheet));
}

static void
on_add_set (LatheArtPanel *self)
{
  g_autoptr (LatheProject) project =
    lathe_project_copy (lathe_workspace_get_project (self->workspace));
  g_autofree char *name = g_strdup_printf (
    _ ("Set %u"),
    (guint) lathe_value_count (lathe_project_list_art (project, LATHE_ART_AUTO_SETS)) + 1);
  g_autoptr (GError) error = NULL;
  LatheValue *set = NULL;
  guint number;

  lathe_value_set_text (&set, "name", name);
  lathe_value_set_text (&set, "kind", lathe_tiling_get_id (LATHE_TILING_BLOB));
  number = lathe_project_add_art (project, LATHE_ART_AUTO_SETS, set, &error);
  if (number == 0)
    {
      lathe_workspace_toast (self->workspace, "%s", error->message);
      return;
    }

  lathe_art_commit (self->workspace, project, _ ("Add Auto-Tile Set"));
  lathe_auto_set_edit (self->workspace, number, lathe_sheet_view_get_tile (self->sheet));
}

static void
on_reload (LatheArtPanel *self)
{
  lathe_tileset_reload (self->workspace, get_tileset_number (self));
}

static void
on_edit_tileset (LatheArtPanel *self)
{
  lathe_tileset_edit (self->workspace, get_tileset_number (self));
}

static void
on_remove_tileset (LatheArtPanel *self)
{
  g_autoptr (LatheProject) project =
    lathe_project_copy (lathe_workspace_get_project (self->workspace));
  AdwToast *toast = adw_toast_new (_ ("Removed the tileset; cells keep their tiles, unseen"));

  lathe_project_remove_art (project, LATHE_ART_TILESETS, get_tileset_number (self));
  lathe_art_commit (self->workspace, project, _ ("Remove Tileset"));
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.undo");
  lathe_workspace_add_toast (self->workspace, toast);
}

static void
fill_set_row (gpointer self, GtkBox *box)
{
  lathe_art_fill_set_row (self, box);
  lathe_art_add_button (box, "document-edit-symbolic", _ ("Edit Auto-Tile Set"),
                        G_CALLBACK (on_edit_set), self);
}

static void
show_faults (LatheArtPanel *self)
{
  g_autoptr (GPtrArray) faults = lathe_image_list_faults (
    lathe_workspace_get_project (self->workspace), lathe_workspace_get_level (self->workspace));
  g_autofree char *text = NULL;

  gtk_widget_set_visible (self->faults, faults->len > 0);
  g_ptr_array_set_size (faults, (int) MIN (faults->len, MAX_SHOWN_FAULTS));
  g_ptr_array_add (faults, NULL);
  text = g_strjoinv ("\n", (char **) faults->pdata);
  gtk_label_set_text (GTK_LABEL (self->faults), text);
}

static void
on_sheet_moved (LatheArtPanel *self)
{
  const LatheTileset *tileset = lathe_sheet_view_get_tileset (self->sheet);

  gtk_widget_set_sensitive (self->reload, tileset != NULL && tileset->image != NULL);
}

static void
update (LatheArtPanel *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  gboolean has_tilesets =
    lathe_value_count (lathe_project_list_art (project, LATHE_ART_TILESETS)) > 0;

  if (!lathe_art_follow (&self->art, project))
    return;

  gtk_widget_set_visible (self->invitation, !has_tilesets);
  gtk_widget_set_visible (self->tools, has_tilesets);
  lathe_sheet_view_set_project (self->sheet, project);
  lathe_art_show_sets (self->sets, project, self->art, fill_set_row, self);
  show_faults (self);
}

static GtkWidget *
create_panel (LatheWorkspace *workspace)
{
  LatheArtPanel *self = g_object_new (LATHE_TYPE_ART_PANEL, NULL);

  self->workspace = workspace;
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->faults)),
                              lathe_layer_list_new (workspace), self->faults);
  g_signal_connect_object (workspace, "project-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "level-selected", G_CALLBACK (show_faults), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lathe_editor_state_get (workspace), "tool-changed",
                           G_CALLBACK (offer_brush), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}

static void
lathe_art_panel_dispose (GObject *object)
{
  g_clear_pointer (&LATHE_ART_PANEL (object)->art, lathe_art_unref);

  G_OBJECT_CLASS (lathe_art_panel_parent_class)->dispose (object);
}

static void
lathe_art_panel_class_init (LatheArtPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_art_panel_dispose;
}

static GtkWidget *
build_action_button (const char *label, const char *action)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "margin-top", 4, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);

  return button;
}

static GtkWidget *
build_tools (LatheArtPanel *self)
{
  GtkBox *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkBox *bar;

  self->sheet = lathe_sheet_view_new (18);
  bar = lathe_sheet_view_get_bar (self->sheet);
  self->reload = lathe_art_add_button (bar, "view-refresh-symbolic", _ ("Reload from File"),
                                       G_CALLBACK (on_reload), self);
  lathe_art_add_button (bar, "emblem-system-symbolic", _ ("Tileset Settings"),
                        G_CALLBACK (on_edit_tileset), self);
  lathe_art_add_button (bar, "user-trash-symbolic", _ ("Remove Tileset"),
                        G_CALLBACK (on_remove_tileset), self);
  g_signal_connect_swapped (self->sheet, "picked", G_CALLBACK (on_tiles_picked), self);
  g_signal_connect_swapped (self->sheet, "moved", G_CALLBACK (on_sheet_moved), self);
  gtk_box_append (box, GTK_WIDGET (self->sheet));

  self->sets = lathe_art_list_new (_ ("Auto-Tile Sets"), GTK_SELECTION_SINGLE);
  g_signal_connect_swapped (self->sets, "row-activated", G_CALLBACK (on_set_picked), self);
  lathe_art_add_button (lathe_art_add_heading (box, _ ("Auto-Tile Sets")), "list-add-symbolic",
                        _ ("Add Auto-Tile Set"), G_CALLBACK (on_add_set), self);
  gtk_box_append (box, GTK_WIDGET (self->sets));
  gtk_box_append (box, build_action_button (_ ("Skins for Terrain and Objects…"), "win.skins"));

  return GTK_WIDGET (box);
}

static void
lathe_art_panel_init (LatheArtPanel *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  self->faults = lathe_text_new ("", "error");
  gtk_box_append (box, self->faults);
  gtk_box_append (
    lathe_art_add_heading (box, _ ("Tiles")),
    lathe_icon_button_new ("list-add-symbolic", _ ("Import Tileset"), "win.import-tileset"));

  self->invitation = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_append (
    GTK_BOX (self->invitation),
    lathe_text_new (
      _ (
        "Import a sheet of tiles to paint with it, or to put it on walls, floor and objects. It is stored in the project."),
      "dim-label"));
  gtk_box_append (GTK_BOX (self->invitation),
                  build_action_button (_ ("Import Tileset…"), "win.import-tileset"));
  gtk_box_append (box, self->invitation);

  self->tools = build_tools (self);
  gtk_box_append (box, self->tools);
  lathe_set_margins (GTK_WIDGET (box), 10);
  adw_bin_set_child (ADW_BIN (self), lathe_scroller_new (GTK_WIDGET (box)));
}

const LathePanel lathe_panel_art = {
  .id = "art",
  .place = LATHE_PLACE_SIDEBAR,
  .title = N_ ("Art"),
  .icon_name = "applications-graphics-symbolic",
  .order = 20,
  .create = create_panel,
};

static gpointer
check_images (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  const LatheProject *project = data;

  return lathe_image_list_faults (project, lathe_project_count_levels (project) > 0
                                             ? lathe_project_get_level (project, 0)
                                             : NULL);
}

static void
on_images_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheWorkspace) workspace = data;
  g_autoptr (GPtrArray) faults = lathe_scheduler_finish (result, NULL);

  if (faults != NULL && faults->len > 0)
    lathe_workspace_toast (workspace, "%s", (const char *) faults->pdata[0]);
}

/* Names a missing image as the project opens, and has the sound ones decoded off the main loop. */
static void
attach (LatheWorkspace *workspace)
{
  lathe_scheduler_run (LATHE_PRIORITY_ASKED, check_images,
                       lathe_project_ref (lathe_workspace_get_project (workspace)),
                       (GDestroyNotify) lathe_project_unref, (GDestroyNotify) g_ptr_array_unref,
                       NULL, on_images_checked, g_object_ref (workspace));
}

static void
import_tileset (LatheWorkspace *workspace, int data)
{
  lathe_tileset_import (workspace);
}

static void
edit_skins (LatheWorkspace *workspace, int data)
{
  lathe_skins_edit (workspace, NULL);
}

static const LatheAction actions[] = {
  { "import-tileset", N_ ("Import Tileset…"), NULL, LATHE_MENU_PROJECT, import_tileset },
  { "skins", N_ ("Skins…"), NULL, LATHE_MENU_PROJECT, edit_skins, lathe_action_needs_level },
  { NULL },
};

const LatheActionSet lathe_action_set_art = { N_ ("Art"), actions, attach };
