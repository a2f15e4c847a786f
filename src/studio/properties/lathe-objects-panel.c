/* The sidebar's list of a level's objects, in the order in which they act. */

#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/editor/lathe-swatch.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"

#define LATHE_TYPE_OBJECTS_PANEL (lathe_objects_panel_get_type ())
G_DECLARE_FINAL_TYPE (LatheObjectsPanel, lathe_objects_panel, LATHE, OBJECTS_PANEL, GtkBox)

/* The model only counts the rows. They are filled by position, and filled again after an edit, so
 * that the focus and the scrolling stay as they are. */
struct _LatheObjectsPanel
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  LatheEditorState *state;
  LatheProject *project; /* whose art the rows show */
  LatheValue *objects;
  GtkStringList *rows;
  GtkSelectionModel *selection;
  GHashTable *bound; /* of GtkListItem */
  GtkStack *stack;
  GtkWidget *list;
  GtkWidget *buttons;
  gboolean is_syncing;
};

G_DEFINE_FINAL_TYPE (LatheObjectsPanel, lathe_objects_panel, GTK_TYPE_BOX)

static void
fill_row (GtkListItem *item, gpointer unused, LatheObjectsPanel *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  const LatheValue *object = lathe_value_at (self->objects, gtk_list_item_get_position (item));
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *number = gtk_widget_get_first_child (row);
  GtkWidget *swatch = gtk_widget_get_next_sibling (number);
  g_autofree char *position = g_strdup_printf ("%u", gtk_list_item_get_position (item) + 1);
  g_autofree char *place =
    g_strdup_printf ("%d, %d", lathe_object_get_cell (object).x, lathe_object_get_cell (object).y);
  g_autofree char *spoken = NULL;
  const char *name;

  if (level == NULL || object == NULL)
    return;

  name = lathe_object_get_name (object, self->project, lathe_level_get_schema (level));
  gtk_label_set_text (GTK_LABEL (number), position);
  lathe_swatch_show_object (swatch, self->project, lathe_level_get_rules (level), object);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (swatch)), name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), place);

  /* Translators: an object's number in the order of acting, its type and its cell. */
  spoken = g_strdup_printf (_ ("%s: %s at %s"), position, name, place);
  if (gtk_widget_get_parent (row) != NULL)
    lathe_set_accessible_name (gtk_widget_get_parent (row), spoken);
}

static GtkWidget *
new_figures (int width)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", width, "css-classes",
                       (const char *[]){ "dim-label", "numeric", "caption", NULL }, NULL);
}

static void
on_row_set_up (LatheObjectsPanel *self, GtkListItem *item)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  gtk_box_append (row, new_figures (2));
  gtk_box_append (row, lathe_swatch_new (24));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (row, new_figures (0));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
on_row_bound (LatheObjectsPanel *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, g_object_ref (item));
  fill_row (item, NULL, self);
}

static void
on_row_unbound (LatheObjectsPanel *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static void
show_objects (LatheObjectsPanel *self, const LatheValue *objects, const LatheProject *project)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  guint count = lathe_value_count (objects);
  g_autoptr (GPtrArray) added = g_ptr_array_new ();

  lathe_value_unref (self->objects);
  self->objects = lathe_value_ref (objects);
  g_clear_pointer (&self->project, lathe_project_unref);
  self->project = lathe_project_ref (project);

  while (n_rows + added->len < count)
    g_ptr_array_add (added, "");
  g_ptr_array_add (added, NULL);
  gtk_string_list_splice (self->rows, MIN (count, n_rows), n_rows - MIN (count, n_rows),
                          (const char *const *) added->pdata);
  g_hash_table_foreach (self->bound, (GHFunc) fill_row, self);
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "list" : "empty");
}

static void
refresh (LatheObjectsPanel *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  const LatheValue *objects = level != NULL ? lathe_level_get_objects (level) : NULL;
  const GArray *selected = lathe_editor_state_get_selection (self->state)->objects;
  g_autoptr (GtkBitset) wanted = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, lathe_value_count (objects));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_syncing = TRUE;
  if (self->project == NULL || objects != self->objects
      || lathe_project_get_fields (project) != lathe_project_get_fields (self->project))
    show_objects (self, objects, project);
  for (guint i = 0; i < selected->len; i++)
    gtk_bitset_add (wanted, g_array_index (selected, guint, i));
  gtk_selection_model_set_selection (self->selection, wanted, all);
  gtk_widget_set_sensitive (self->buttons, selected->len > 0);
  self->is_syncing = FALSE;
}

static void
on_selection_changed (LatheObjectsPanel *self)
{
  const GArray *selected = lathe_editor_state_get_selection (self->state)->objects;

  refresh (self);
  if (gtk_widget_get_mapped (self->list) && selected->len == 1)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                g_array_index (selected, guint, 0));
}

static void
on_rows_selected (LatheObjectsPanel *self)
{
  g_autoptr (GtkBitset) rows = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iter;
  guint row;

  if (self->is_syncing)
    return;

  for (gboolean found = gtk_bitset_iter_init_first (&iter, rows, &row); found;
       found = gtk_bitset_iter_next (&iter, &row))
    g_array_append_val (objects, row);
  lathe_editor_state_select_objects (self->state, (guint *) objects->data, objects->len);
  if (objects->len == 1)
    lathe_board_reveal (
      lathe_editor_state_get_board (self->state),
      lathe_object_get_cell (lathe_value_at (self->objects, g_array_index (objects, guint, 0))));
}

static void
on_row_activated (LatheObjectsPanel *self, guint position)
{
  lathe_editor_state_select_objects (self->state, &position, 1);
  lathe_workspace_show_panel (self->workspace, "properties");
}

static void
reorder (GtkWidget *widget, const char *action, GVariant *steps)
{
  LatheObjectsPanel *self = LATHE_OBJECTS_PANEL (widget);
  g_autoptr (GArray) objects =
    g_array_copy (lathe_editor_state_get_selection (self->state)->objects);
  g_autoptr (LatheLevel) level = NULL;

  if (objects->len == 0)
    return;

  level = lathe_level_copy (lathe_workspace_get_level (self->workspace));
  lathe_level_reorder_objects (level, objects, g_variant_get_int32 (steps));
  lathe_workspace_commit_level (self->workspace, level, _ ("Reorder Objects"));
  lathe_editor_state_select_objects (self->state, (guint *) objects->data, objects->len);
}

static void
lathe_objects_panel_finalize (GObject *object)
{
  LatheObjectsPanel *self = LATHE_OBJECTS_PANEL (object);

  g_hash_table_unref (self->bound);
  lathe_value_unref (self->objects);
  g_clear_pointer (&self->project, lathe_project_unref);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (lathe_objects_panel_parent_class)->finalize (object);
}

static void
lathe_objects_panel_class_init (LatheObjectsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lathe_objects_panel_finalize;
  gtk_widget_class_install_action (widget_class, "objects.move", "i", reorder);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "objects.move", "i",
                                       -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "objects.move",
                                       "i", 1);
}

static GtkWidget *
new_buttons (void)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *remove =
    lathe_icon_button_new ("user-trash-symbolic", _ ("Delete"), "win.delete-selection");

  gtk_box_append (
    box, lathe_icon_button_new ("go-top-symbolic", _ ("Act First"), "objects.move(-1000000000)"));
  gtk_box_append (box,
                  lathe_icon_button_new ("go-up-symbolic", _ ("Act Earlier"), "objects.move(-1)"));
  gtk_box_append (box,
                  lathe_icon_button_new ("go-down-symbolic", _ ("Act Later"), "objects.move(1)"));
  gtk_box_append (
    box, lathe_icon_button_new ("go-bottom-symbolic", _ ("Act Last"), "objects.move(1000000000)"));
  g_object_set (remove, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  gtk_box_append (box, remove);
  gtk_widget_add_css_class (GTK_WIDGET (box), "toolbar");
  return GTK_WIDGET (box);
}

static void
lathe_objects_panel_init (LatheObjectsPanel *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *note = lathe_text_new (_ ("Objects act in this order."), "dim-label");

  self->bound = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->rows = gtk_string_list_new (NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->rows)));
  LATHE_FOLLOW (factory, "setup", on_row_set_up, self);
  LATHE_FOLLOW (factory, "bind", on_row_bound, self);
  LATHE_FOLLOW (factory, "unbind", on_row_unbound, self);
  LATHE_FOLLOW (self->selection, "selection-changed", on_rows_selected, self);

  self->list = gtk_list_view_new (self->selection, factory);
  gtk_widget_set_css_classes (self->list,
                              (const char *[]){ "navigation-sidebar", "object-list", NULL });
  lathe_set_accessible_name (self->list, _ ("Objects in the Order of Acting"));
  LATHE_FOLLOW (self->list, "activate", on_row_activated, self);

  self->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_named (
    self->stack,
    lathe_empty_state_new ("view-list-symbolic", _ ("No Objects"),
                           _ ("Choose one in the palette, and click on the canvas.")),
    "empty");
  gtk_stack_add_named (self->stack, lathe_scroller_new (self->list), "list");
  self->buttons = new_buttons ();

  g_object_set (note, "margin-start", 12, "margin-end", 12, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
  gtk_box_append (GTK_BOX (self), note);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->stack));
  gtk_box_append (GTK_BOX (self), self->buttons);
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  LatheObjectsPanel *self = g_object_new (LATHE_TYPE_OBJECTS_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->state = lathe_editor_state_get (workspace);
  LATHE_FOLLOW (self->state, "selection-changed", on_selection_changed, self);
  LATHE_FOLLOW (workspace, "level-changed", refresh, self);
  LATHE_FOLLOW (workspace, "project-changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

const LathePanel lathe_panel_objects = { "objects",      LATHE_PLACE_SIDEBAR,
                                         N_ ("Objects"), "view-list-symbolic",
                                         .order = 1,     .create = create };
