/* The layers of the level in hand, from the top down, with the game among them. */

#include "document/editing/lathe-layers.h"
#include "studio/art/lathe-art-dialogs.h"
#include "studio/art/lathe-image-source.h"
#include "studio/editor/lathe-editor-state.h"

#define LATHE_TYPE_LAYER_LIST (lathe_layer_list_get_type ())
G_DECLARE_FINAL_TYPE (LatheLayerList, lathe_layer_list, LATHE, LAYER_LIST, GtkBox)

struct _LatheLayerList
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  GtkListBox *list;
  GArray *order;     /* the layer of each row */
  LatheValue *shown; /* the fields of the layers as the rows show them */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (LatheLayerList, lathe_layer_list, GTK_TYPE_BOX)

enum
{
  PART_CAPTION,
  PART_HIDE,
  PART_LOCK,
};

static LatheEditorState *
get_state (LatheLayerList *self)
{
  return lathe_editor_state_get (self->workspace);
}

static int
find_row (LatheLayerList *self, int layer)
{
  for (guint i = 0; i < self->order->len; i++)
    if (g_array_index (self->order, int, i) == layer)
      return (int) i;

  return -1;
}

static void
show_selection (LatheLayerList *self)
{
  int row = find_row (self, lathe_editor_state_get_layer (get_state (self)));

  self->is_updating = TRUE;
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, row));
  self->is_updating = FALSE;
}

static void
toggle (LatheLayerList *self, GtkWidget *button, const char *key, const char *label)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (self->workspace));
  int layer = g_array_index (self->order, int, lathe_art_row_find (button));

  lathe_level_set_layer_flag (level, layer, key, !lathe_level_get_layer_flag (level, layer, key));
  lathe_workspace_commit_level (self->workspace, level, label);
}

static void
on_hide (LatheLayerList *self, GtkWidget *button)
{
  toggle (self, button, "hidden", _ ("Hide or Show Layer"));
}

static void
on_lock (LatheLayerList *self, GtkWidget *button)
{
  toggle (self, button, "locked", _ ("Lock or Unlock Layer"));
}

static void
on_settings (LatheLayerList *self, GtkWidget *button)
{
  lathe_layer_edit (self->workspace, g_array_index (self->order, int, lathe_art_row_find (button)));
}

static void
fill_row (gpointer self, GtkBox *box)
{
  gtk_box_append (box, lathe_art_caption_new ());
  lathe_art_add_button (box, "view-reveal-symbolic", _ ("Hide Layer"), G_CALLBACK (on_hide), self);
  lathe_art_add_button (box, "changes-allow-symbolic", _ ("Lock Layer"), G_CALLBACK (on_lock),
                        self);
  lathe_art_add_button (box, "emblem-system-symbolic", _ ("Layer Settings"),
                        G_CALLBACK (on_settings), self);
}

static void
show_row (LatheLayerList *self, const LatheLevel *level, guint row)
{
  static const char *const places[] = { N_ ("Under the terrain"), N_ ("On the terrain"),
                                        N_ ("Over the objects") };
  int layer = g_array_index (self->order, int, row);
  GtkWidget *caption = lathe_art_row_get (self->list, row, PART_CAPTION);
  GtkWidget *hide = lathe_art_row_get (self->list, row, PART_HIDE),
            *lock = lathe_art_row_get (self->list, row, PART_LOCK);
  LatheLayerView view;

  gtk_widget_set_visible (hide, layer != LATHE_GAME_LAYER);
  gtk_widget_set_visible (lock, layer != LATHE_GAME_LAYER);
  if (layer == LATHE_GAME_LAYER)
    {
      lathe_art_caption_set (caption, _ ("Game"), _ ("Terrain and objects"));
      return;
    }

  lathe_layer_view_init (&view, level, layer);
  lathe_art_caption_set (caption, *view.name != '\0' ? view.name : _ ("Unnamed Layer"),
                         _ (places[view.place]));
  gtk_button_set_icon_name (GTK_BUTTON (hide),
                            view.hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
  gtk_button_set_icon_name (GTK_BUTTON (lock),
                            view.locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  lathe_name_control (hide, view.hidden ? _ ("Show Layer") : _ ("Hide Layer"));
  lathe_name_control (lock, view.locked ? _ ("Unlock Layer") : _ ("Lock Layer"));
  lathe_set_css_class (lock, "dim-label", !view.locked);
}

/* A stroke changes the level, but not what the rows show. */
static gboolean
take_fields (LatheLayerList *self, const GPtrArray *layers)
{
  gboolean is_same = self->shown != NULL && lathe_value_count (self->shown) == layers->len;

  for (guint i = 0; is_same && i < layers->len; i++)
    is_same = lathe_value_at (self->shown, i) == ((LatheArtLayer *) layers->pdata[i])->fields;
  if (is_same)
    return FALSE;

  g_clear_pointer (&self->shown, lathe_value_unref);
  self->shown = lathe_value_new_array ();
  for (guint i = 0; i < layers->len; i++)
    {
      const LatheValue *fields = ((LatheArtLayer *) layers->pdata[i])->fields;

      lathe_value_append (&self->shown,
                          fields != NULL ? lathe_value_ref (fields) : lathe_value_new_null ());
    }

  return TRUE;
}

static void
update (LatheLayerList *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);

  gtk_widget_set_sensitive (GTK_WIDGET (self), level != NULL);
  if (level == NULL || !take_fields (self, lathe_level_get_art_layers (level)))
    return;

  g_array_unref (self->order);
  self->order = lathe_level_list_layers (level);
  self->is_updating = TRUE;
  lathe_art_list_resize (self->list, self->order->len, fill_row, self);
  for (guint row = 0; row < self->order->len; row++)
    show_row (self, level, row);
  show_selection (self);
}

static void
on_row_selected (LatheLayerList *self, GtkListBoxRow *row)
{
  if (!self->is_updating && row != NULL)
    lathe_editor_state_set_layer (
      get_state (self), g_array_index (self->order, int, gtk_list_box_row_get_index (row)));
}

guint
lathe_layer_add (LatheWorkspace *workspace, LatheValue *fields)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));
  const LatheTileset *tileset = lathe_art_panel_get_tileset (workspace);
  GPtrArray *layers = lathe_level_edit_art_layers (level);
  g_autofree char *name = g_strdup_printf (_ ("Layer %u"), layers->len + 1);
  guint index;

  /* The first layer settles how large the art is. */
  if (tileset != NULL && layers->len == 0)
    lathe_level_set_cell_pixels (level, LATHE_CELL (tileset->tile_width, tileset->tile_width));

  index = lathe_level_add_art_layer (level, name, LATHE_PLACE_GROUND);
  if (fields != NULL)
    {
      LatheArtLayer *layer = layers->pdata[index];

      lathe_value_unref (layer->fields);
      layer->fields = fields;
      g_ptr_array_set_size (layer->planes, 0);
    }
  lathe_workspace_commit_level (workspace, level, _ ("Add Layer"));

  return index;
}

static void
on_add (LatheLayerList *self)
{
  lathe_editor_state_set_layer (get_state (self), (int) lathe_layer_add (self->workspace, NULL));
}

static void
add_image_layer (LatheWorkspace *workspace, const LatheValue *image, guint subject)
{
  LatheValue *fields = NULL;

  if (lathe_workspace_get_level (workspace) == NULL)
    return;

  lathe_value_set_text (&fields, "name", lathe_value_get_text (image, "name", ""));
  lathe_value_set_text (&fields, "place", lathe_layer_place_get_id (LATHE_PLACE_UNDER));
  lathe_value_set (&fields, "image", lathe_value_ref (image));
  lathe_layer_add (workspace, fields);
}

static void
on_add_image (GtkWidget *widget, const char *action, GVariant *parameter)
{
  lathe_image_source_load (LATHE_LAYER_LIST (widget)->workspace, NULL, add_image_layer, 0);
}

GtkWidget *
lathe_layer_list_new (LatheWorkspace *workspace)
{
  LatheLayerList *self = g_object_new (LATHE_TYPE_LAYER_LIST, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->workspace = workspace;
  g_signal_connect_object (workspace, "level-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_state (self), "tool-changed", G_CALLBACK (show_selection), self,
                           G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}

static void
lathe_layer_list_dispose (GObject *object)
{
  LatheLayerList *self = LATHE_LAYER_LIST (object);

  self->is_updating = TRUE;
  g_clear_pointer (&self->shown, lathe_value_unref);
  g_clear_pointer (&self->order, g_array_unref);

  G_OBJECT_CLASS (lathe_layer_list_parent_class)->dispose (object);
}

static void
lathe_layer_list_class_init (LatheLayerListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_layer_list_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "layers.add-image", NULL,
                                   on_add_image);
}

static void
lathe_layer_list_init (LatheLayerList *self)
{
  GtkBox *bar = lathe_art_add_heading (GTK_BOX (self), _ ("Layers"));
  GtkEventController *keys = gtk_shortcut_controller_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *more = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                  "has-frame", FALSE, "menu-model", menu, NULL);

  g_menu_append (menu, _ ("Add Image Layer…"), "layers.add-image");
  g_menu_append (menu, _ ("Duplicate Layer"), "win.duplicate-layer");
  g_menu_append (menu, _ ("Hide or Show Other Layers"), "win.toggle-other-layers");
  g_menu_append (menu, _ ("Remove Layer"), "win.remove-layer");
  lathe_name_control (more, _ ("Layer Menu"));

  gtk_box_append (bar,
                  lathe_icon_button_new ("go-up-symbolic", _ ("Raise Layer"), "win.raise-layer"));
  gtk_box_append (bar,
                  lathe_icon_button_new ("go-down-symbolic", _ ("Lower Layer"), "win.lower-layer"));
  gtk_box_append (bar, more);
  lathe_art_add_button (bar, "list-add-symbolic", _ ("Add Tile Layer"), G_CALLBACK (on_add), self);

  /* The list would take the key, though only one of its rows can be selected. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_a, GDK_CONTROL_MASK),
                      gtk_named_action_new ("win.select-all")));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  self->order = g_array_new (FALSE, FALSE, sizeof (int));
  self->list = lathe_art_list_new (_ ("Layers"), GTK_SELECTION_SINGLE);
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_row_selected), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
}
