/* Chooses the tile or auto-tile set that each terrain and object type wears. */

#include "studio/art/lathe-art-dialogs.h"
#include "studio/editor/lathe-editor-state.h"

#define LATHE_TYPE_SKIN_EDITOR (lathe_skin_editor_get_type ())
G_DECLARE_FINAL_TYPE (LatheSkinEditor, lathe_skin_editor, LATHE, SKIN_EDITOR, GtkBox)

typedef struct
{
  LatheSkinKind kind;
  const char *id;
  const char *name;
  char symbol;
} Wearer;

struct _LatheSkinEditor
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  const LatheRuleSet *rules;
  LatheValue *custom_types; /* lends the wearers their names */
  GArray *wearers;
  LatheArt *art;
  GtkListBox *list;
  GtkListBox *sets;
  LatheSheetView *sheet;
  GtkWidget *reset;
};

G_DEFINE_FINAL_TYPE (LatheSkinEditor, lathe_skin_editor, GTK_TYPE_BOX)

static const Wearer *
get_selected (LatheSkinEditor *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return &g_array_index (self->wearers, Wearer, row != NULL ? gtk_list_box_row_get_index (row) : 0);
}

static LatheTile
find_skin (LatheSkinEditor *self, const Wearer *wearer)
{
  return lathe_skin_find (lathe_workspace_get_project (self->workspace), NULL, self->rules->id,
                          wearer->kind, wearer->id);
}

static void
draw_wearer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LatheSkinEditor *self = data;
  const Wearer *wearer =
    &g_array_index (self->wearers, Wearer, lathe_art_row_find (GTK_WIDGET (area)));
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  LatheSceneFlags flags =
    LATHE_SCENE_EDITING
    | (adw_style_manager_get_dark (adw_style_manager_get_default ()) ? LATHE_SCENE_DARK : 0);
  g_autoptr (LatheValue) object = lathe_object_new (wearer->id, LATHE_CELL (0, 0));

  cairo_scale (cr, width, height);
  if (wearer->kind == LATHE_SKIN_TERRAIN)
    lathe_render_terrain_icon (cr, project, self->rules, wearer->symbol, flags);
  else
    lathe_render_object_icon (cr, project, self->rules, object, flags);
}

static void
fill_wearer_row (gpointer self, GtkBox *box)
{
  lathe_art_fill_set_row (self, box);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (gtk_widget_get_first_child (GTK_WIDGET (box))),
                                  draw_wearer, self, NULL);
}

static const char *
describe_skin (const LatheProject *project, LatheTile skin)
{
  guint tileset = LATHE_TILE_TILESET (skin);

  if (skin == 0)
    return NULL;

  return lathe_value_get_text (tileset != 0
                                 ? lathe_project_find_art (project, LATHE_ART_TILESETS, tileset)
                                 : lathe_project_find_art (project, LATHE_ART_AUTO_SETS, skin),
                               "name", _ ("Its art was removed"));
}

static void
update (LatheSkinEditor *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);

  lathe_art_follow (&self->art, project);
  lathe_sheet_view_set_project (self->sheet, project);
  lathe_art_show_sets (self->sets, project, self->art, lathe_art_fill_set_row, self);
  lathe_art_list_resize (self->list, self->wearers->len, fill_wearer_row, self);

  for (guint i = 0; i < self->wearers->len; i++)
    {
      const Wearer *wearer = &g_array_index (self->wearers, Wearer, i);

      gtk_widget_queue_draw (lathe_art_row_get (self->list, i, 0));
      lathe_art_caption_set (lathe_art_row_get (self->list, i, 1), wearer->name,
                             describe_skin (project, find_skin (self, wearer)));
    }
  gtk_widget_set_sensitive (self->reset, find_skin (self, get_selected (self)) != 0);
}

static void
wear (LatheSkinEditor *self, LatheTile tile)
{
  g_autoptr (LatheProject) project =
    lathe_project_copy (lathe_workspace_get_project (self->workspace));
  const Wearer *wearer = get_selected (self);

  if (tile == find_skin (self, wearer))
    return;

  lathe_project_set_skin (project, self->rules->id, wearer->kind, wearer->id, tile);
  lathe_art_commit (self->workspace, project, _ ("Change Skin"));
}

static void
on_tile_picked (LatheSkinEditor *self)
{
  wear (self, lathe_sheet_view_get_tile (self->sheet));
}

static void
on_set_picked (LatheSkinEditor *self, GtkListBoxRow *row)
{
  wear (self, lathe_art_get_number_at (lathe_workspace_get_project (self->workspace),
                                       LATHE_ART_AUTO_SETS, gtk_list_box_row_get_index (row)));
}

static void
on_reset (LatheSkinEditor *self)
{
  wear (self, 0);
}

static void
on_wearer_selected (LatheSkinEditor *self, GtkListBoxRow *row)
{
  LatheTile skin = row != NULL && self->wearers != NULL ? find_skin (self, get_selected (self)) : 0;

  if (row == NULL || self->wearers == NULL)
    return;

  gtk_widget_set_sensitive (self->reset, skin != 0);
  if (LATHE_TILE_TILESET (skin) != 0)
    lathe_sheet_view_show (self->sheet, skin);
}

static void
list_wearers (LatheSkinEditor *self)
{
  const LatheValue *types =
    lathe_project_get_field (lathe_workspace_get_project (self->workspace), "object_types");

  LATHE_EACH (terrain, self->rules->schema->terrains)
    g_array_append_vals (
      self->wearers,
      &(Wearer){ LATHE_SKIN_TERRAIN, terrain->id, _ (terrain->name), terrain->symbol }, 1);
  LATHE_EACH (type, self->rules->schema->object_types)
    g_array_append_vals (self->wearers, &(Wearer){ LATHE_SKIN_OBJECT, type->id, _ (type->name) },
                         1);

  self->custom_types = types != NULL ? lathe_value_ref (types) : NULL;
  for (size_t i = 0; i < lathe_value_count (types); i++)
    {
      const char *id = lathe_value_get_text (lathe_value_at (types, i), "id", "");

      g_array_append_vals (
        self->wearers,
        &(Wearer){ LATHE_SKIN_OBJECT, id,
                   lathe_value_get_text (lathe_value_at (types, i), "name", id) },
        1);
    }
}

static const char *
get_brush_id (LatheSkinEditor *self)
{
  const LatheClip *brush = lathe_editor_state_get_brush (lathe_editor_state_get (self->workspace));
  const LatheTerrain *terrain = NULL;

  if (brush != NULL && lathe_clip_get_object (brush) != NULL)
    return lathe_object_get_type_id (lathe_clip_get_object (brush));
  if (brush != NULL && brush->parts == LATHE_PART_TERRAIN)
    terrain = lathe_schema_find_terrain (
      self->rules->schema, lathe_level_get_terrain (brush->content, lathe_clip_get_handle (brush)));
  return terrain != NULL ? terrain->id : NULL;
}

static GtkListBoxRow *
find_row (LatheSkinEditor *self, const char *id)
{
  int row = (int) self->wearers->len - 1;

  while (row > 0 && g_strcmp0 (g_array_index (self->wearers, Wearer, row).id, id) != 0)
    row--;
  return gtk_list_box_get_row_at_index (self->list, row);
}

/* Only a row that has its place can be scrolled to. */
static gboolean
reveal_selected (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (
    GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW)));
  graphene_rect_t box;

  if (gtk_widget_get_height (row) == 0
      || !gtk_widget_compute_bounds (row, gtk_widget_get_parent (row), &box))
    return G_SOURCE_CONTINUE;

  gtk_adjustment_clamp_page (scroll, box.origin.y, box.origin.y + 2 * box.size.height);
  return G_SOURCE_REMOVE;
}

static void
show_dialog (LatheWorkspace *workspace, const char *id)
{
  LatheSkinEditor *self = g_object_new (LATHE_TYPE_SKIN_EDITOR, "spacing", 12, NULL);
  GtkWindow *dialog = lathe_art_dialog_new (workspace, _ ("Skins"), GTK_WIDGET (self), NULL);
  GtkListBoxRow *row;

  self->workspace = workspace;
  self->rules = lathe_workspace_get_rule_set (workspace);
  list_wearers (self);
  update (self);
  row = find_row (self, id != NULL ? id : get_brush_id (self));
  gtk_list_box_select_row (self->list, row);
  gtk_window_set_focus (dialog, GTK_WIDGET (row));
  gtk_widget_add_tick_callback (GTK_WIDGET (row), reveal_selected, NULL, NULL);
  g_signal_connect_object (workspace, "project-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  gtk_window_set_default_size (dialog, 760, 520);
  gtk_window_present (dialog);
}

void
lathe_skins_edit (LatheWorkspace *workspace, const char *id)
{
  if (lathe_value_count (
        lathe_project_list_art (lathe_workspace_get_project (workspace), LATHE_ART_TILESETS))
      > 0)
    show_dialog (workspace, id);
  else
    {
      lathe_workspace_show_panel (workspace, "art");
      lathe_workspace_toast (workspace, "%s", _ ("Import a tileset first, to choose the art from"));
    }
}

static void
lathe_skin_editor_dispose (GObject *object)
{
  LatheSkinEditor *self = LATHE_SKIN_EDITOR (object);

  g_clear_pointer (&self->wearers, g_array_unref);
  g_clear_pointer (&self->custom_types, lathe_value_unref);
  g_clear_pointer (&self->art, lathe_art_unref);

  G_OBJECT_CLASS (lathe_skin_editor_parent_class)->dispose (object);
}

static void
lathe_skin_editor_class_init (LatheSkinEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_skin_editor_dispose;
}

static void
lathe_skin_editor_init (LatheSkinEditor *self)
{
  GtkBox *side = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *scroller;

  self->wearers = g_array_new (FALSE, FALSE, sizeof (Wearer));
  self->list = lathe_art_list_new (_ ("Terrains and Objects"), GTK_SELECTION_BROWSE);
  self->sets = lathe_art_list_new (_ ("Auto-Tile Sets"), GTK_SELECTION_NONE);
  self->sheet = lathe_sheet_view_new (24);
  lathe_set_margins (GTK_WIDGET (self->list), 2);
  lathe_set_margins (GTK_WIDGET (self->sets), 2);

  scroller = lathe_scroller_new (GTK_WIDGET (self->list));
  g_object_set (scroller, "width-request", 230, "hexpand", FALSE, NULL);
  gtk_box_append (GTK_BOX (self), scroller);

  gtk_box_append (
    side,
    lathe_text_new (
      _ (
        "Choose a terrain or an object, then the tile or the auto-tile set that it wears in every level."),
      "dim-label"));
  gtk_box_append (side, GTK_WIDGET (self->sheet));
  gtk_box_append (side,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->sets, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                "max-content-height", 140, NULL));
  self->reset =
    lathe_art_add_button (side, NULL, _ ("Use the Built-In Art"), G_CALLBACK (on_reset), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (side));
  lathe_set_margins (GTK_WIDGET (self), 12);

  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_wearer_selected), self);
  g_signal_connect_swapped (self->sets, "row-activated", G_CALLBACK (on_set_picked), self);
  g_signal_connect_swapped (self->sheet, "picked", G_CALLBACK (on_tile_picked), self);
}
