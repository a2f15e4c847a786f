/* The dialog of an auto-tile set: its name and kind, the sheet, a sample, and the two pages. */

#include "studio/art/lathe-art-dialogs.h"

#define LATHE_TYPE_SET_DIALOG (lathe_set_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LatheSetDialog, lathe_set_dialog, LATHE, SET_DIALOG, GtkBox)

struct _LatheSetDialog
{
  GtkBox parent_instance;

  LatheSetEditor editor;
  GtkEditable *name;
  GtkDropDown *kind;
  GtkWidget *sample;
  GtkStack *pages;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (LatheSetDialog, lathe_set_dialog, GTK_TYPE_BOX)

static const char *const sample_rows[] = {
  "####.#..###.#####", "####....#.#.#####", "######..###.##.##",
  ".###.#...#..#####", ".###.###.#...###.",
};

const LatheValue *
lathe_set_editor_get (const LatheSetEditor *self)
{
  return lathe_project_find_art (lathe_workspace_get_project (self->workspace), LATHE_ART_AUTO_SETS,
                                 self->number);
}

LatheValue *
lathe_set_editor_begin (const LatheSetEditor *self)
{
  const LatheValue *set = lathe_set_editor_get (self);

  return set != NULL ? lathe_value_ref (set) : lathe_value_new_object ();
}

void
lathe_set_editor_commit (const LatheSetEditor *self, LatheValue *set, const char *key)
{
  g_autoptr (LatheProject) project =
    lathe_project_copy (lathe_workspace_get_project (self->workspace));
  g_autoptr (LatheValue) changed = set;
  LatheValue **slot = lathe_project_edit_art (project, LATHE_ART_AUTO_SETS, self->number);

  if (slot == NULL || lathe_value_equal (*slot, changed))
    return;

  lathe_value_unref (*slot);
  *slot = g_steal_pointer (&changed);
  if (key != NULL)
    lathe_document_merge_next (lathe_workspace_get_document (self->workspace), key);
  lathe_art_commit (self->workspace, project, _ ("Change Auto-Tile Set"));
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LatheSetDialog *self = data;
  const LatheTileset *tileset = lathe_sheet_view_get_tileset (self->editor.sheet);
  int columns = (int) strlen (sample_rows[0]), rows = G_N_ELEMENTS (sample_rows);
  g_autoptr (LatheLevel) level = lathe_level_new ("sample", "", columns, rows);
  g_autoptr (LatheScene) scene = NULL;

  if (tileset != NULL)
    lathe_level_set_cell_pixels (level, LATHE_CELL (tileset->tile_width, tileset->tile_width));
  lathe_level_add_art_layer (level, "", LATHE_PLACE_GROUND);
  for (int i = 0; i < columns * rows; i++)
    if (sample_rows[i / columns][i % columns] == '#')
      lathe_level_paint_tile (level, 0, LATHE_CELL (i % columns, i / columns), self->editor.number,
                              FALSE);

  lathe_pen_box (cr, 0, 0, width, height, 6);
  lathe_pen_fill (cr, 0x24808080);
  cairo_translate (cr, 6, 6);
  scene = LATHE_SCENE_NEW (.project = lathe_workspace_get_project (self->editor.workspace),
                           .level = level);
  lathe_scene_draw_fitted (scene, cr, width - 12, height - 12);
}

static void
update (LatheSetDialog *self)
{
  const LatheValue *set = lathe_set_editor_get (&self->editor);
  const char *name = lathe_value_get_text (set, "name", "");
  gboolean has_shapes = lathe_auto_set_get_tiling (set) != LATHE_TILING_RULES;

  if (self->is_updating)
    return;

  self->is_updating = TRUE;
  if (!g_str_equal (gtk_editable_get_text (self->name), name))
    gtk_editable_set_text (self->name, name);
  gtk_drop_down_set_selected (self->kind, lathe_auto_set_get_tiling (set));
  gtk_stack_page_set_visible (
    gtk_stack_get_page (self->pages, gtk_stack_get_child_by_name (self->pages, "shapes")),
    has_shapes);
  lathe_sheet_view_set_project (self->editor.sheet,
                                lathe_workspace_get_project (self->editor.workspace));
  lathe_sheet_view_set_marks (
    self->editor.sheet,
    g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), "shapes") == 0 ? set : NULL);
  gtk_widget_queue_draw (self->sample);
  self->is_updating = FALSE;
}

static void
set_text (LatheSetDialog *self, const char *key, const char *text)
{
  LatheValue *set;

  if (self->is_updating)
    return;

  set = lathe_set_editor_begin (&self->editor);
  lathe_value_set_text (&set, key, text);
  lathe_set_editor_commit (&self->editor, set, key);
}

static void
on_name_changed (LatheSetDialog *self)
{
  set_text (self, "name", gtk_editable_get_text (self->name));
}

static void
on_kind_changed (LatheSetDialog *self)
{
  set_text (
    self, "kind",
    lathe_tiling_get_id (MIN (gtk_drop_down_get_selected (self->kind), LATHE_TILING_RULES)));
}

static void
on_reseed (LatheSetDialog *self)
{
  g_autofree char *seed = g_strdup_printf ("%u", g_random_int ());

  set_text (self, "seed", seed);
}

static void
on_remove (LatheSetDialog *self)
{
  g_autoptr (LatheWorkspace) workspace = g_object_ref (self->editor.workspace);
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (workspace));

  lathe_project_remove_art (project, LATHE_ART_AUTO_SETS, self->editor.number);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  lathe_art_commit (workspace, project, _ ("Remove Auto-Tile Set"));
}

/* The dialog is modal, so the window's own shortcuts do not reach it. */
static gboolean
step_history (GtkWidget *widget, GVariant *forwards, gpointer data)
{
  LatheSetDialog *self = LATHE_SET_DIALOG (widget);
  LatheDocument *document = lathe_workspace_get_document (self->editor.workspace);
  gboolean is_redo = g_variant_get_boolean (forwards);

  if (g_strcmp0 (is_redo ? lathe_document_get_redo_label (document)
                         : lathe_document_get_undo_label (document),
                 _ ("Change Auto-Tile Set"))
      != 0)
    return FALSE;

  return is_redo ? lathe_document_redo (document) : lathe_document_undo (document);
}

static void
add_page (LatheSetDialog *self, GtkWidget *page, const char *name, const char *title)
{
  lathe_set_margins (page, 2);
  gtk_stack_add_titled (self->pages, lathe_scroller_new (page), name, title);
}

void
lathe_auto_set_edit (LatheWorkspace *workspace, guint number, LatheTile tile)
{
  LatheSetDialog *self = g_object_new (LATHE_TYPE_SET_DIALOG, "spacing", 12, NULL);
  GtkWindow *dialog =
    lathe_art_dialog_new (workspace, _ ("Auto-Tile Set"), GTK_WIDGET (self), NULL);
  const LatheValue *set, *first;

  self->editor.workspace = workspace;
  self->editor.number = number;
  set = lathe_set_editor_get (&self->editor);
  first = lathe_value_at (lathe_value_get (set, "shapes"), 0);
  if (first == NULL)
    first = lathe_value_at (
      lathe_value_get (lathe_value_at (lathe_value_get (set, "rules"), 0), "tiles"), 0);

  lathe_sheet_view_set_project (self->editor.sheet, lathe_workspace_get_project (workspace));
  lathe_sheet_view_show (self->editor.sheet,
                         first != NULL ? lathe_tile_from_value (lathe_value_get (first, "tile"))
                                       : tile);
  add_page (self, lathe_shape_page_new (&self->editor), "shapes", _ ("Shapes"));
  add_page (self, lathe_rule_page_new (&self->editor), "rules", _ ("Pattern Rules"));
  update (self);

  g_signal_connect_object (workspace, "project-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (update), self);
  gtk_window_set_default_size (dialog, 960, 560);
  gtk_window_present (dialog);
}

static void
lathe_set_dialog_dispose (GObject *object)
{
  LATHE_SET_DIALOG (object)->is_updating = TRUE;

  G_OBJECT_CLASS (lathe_set_dialog_parent_class)->dispose (object);
}

static void
lathe_set_dialog_class_init (LatheSetDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_set_dialog_dispose;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_z, GDK_CONTROL_MASK, step_history,
                                "b", FALSE);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_z,
                                GDK_CONTROL_MASK | GDK_SHIFT_MASK, step_history, "b", TRUE);
}

static GtkWidget *
build_bar (LatheSetDialog *self)
{
  const char *kinds[] = { _ ("16 Tiles, by Edges"), _ ("16 Tiles, by Corners"),
                          _ ("47 Tiles, Blob"), _ ("Pattern Rules Only") };
  GtkBox *bar = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->name = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, NULL);
  lathe_name_control (self->name, _ ("Name"));
  self->kind = GTK_DROP_DOWN (lathe_art_drop_down_new (_ ("Kind of Set")));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->kind)), kinds[i]);

  gtk_box_append (bar, GTK_WIDGET (self->name));
  gtk_box_append (bar, GTK_WIDGET (self->kind));
  lathe_art_add_button (bar, "media-playlist-shuffle-symbolic", _ ("Shuffle the Random Choices"),
                        G_CALLBACK (on_reseed), self);
  lathe_art_add_button (bar, "user-trash-symbolic", _ ("Remove Auto-Tile Set"),
                        G_CALLBACK (on_remove), self);
  g_signal_connect_swapped (self->name, "changed", G_CALLBACK (on_name_changed), self);
  g_signal_connect_swapped (self->kind, "notify::selected", G_CALLBACK (on_kind_changed), self);

  return GTK_WIDGET (bar);
}

static void
lathe_set_dialog_init (LatheSetDialog *self)
{
  GtkBox *main = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkBox *side = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                               "width-request", 360, "hexpand", FALSE, NULL);

  self->editor.sheet = lathe_sheet_view_new (38);
  self->sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 132, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_IMG, NULL);
  lathe_name_control (self->sample, _ ("Sample of the Set"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->sample), draw_sample, self, NULL);
  gtk_box_append (main, build_bar (self));
  gtk_box_append (main, GTK_WIDGET (self->editor.sheet));
  gtk_box_append (main, self->sample);

  self->pages = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  gtk_box_append (side, g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->pages, NULL));
  gtk_box_append (side, GTK_WIDGET (self->pages));

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (main));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (side));
  lathe_set_margins (GTK_WIDGET (self), 12);
}
