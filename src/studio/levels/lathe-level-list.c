/* The list of a project's levels, with its search and its filter. */

#include "studio/levels/lathe-level-list.h"

#include "studio/lathe-actions.h"
#include "studio/lathe-settings.h"
#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-level-model.h"
#include "studio/levels/lathe-level-row.h"

/* Rows beyond each edge that are filled too, for the arrow keys and for scrolling. */
#define SPARE_ROWS 2
#define DRAG_SCROLL_MARGIN 32
/* Searching more than this takes long enough to be worth a notice. */
#define MANY_LEVELS 5000

struct _LatheLevelList
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkToggleButton *search_button;
  GtkMenuButton *add_button;
  GtkMenuButton *level_button;
  GtkWidget *search_entry;
  GtkWidget *filter_button;
  GtkLabel *notice;
  GtkScrolledWindow *scroller;
  GtkWidget *view;

  LatheWorkspace *workspace;
  LatheLevelModel *model;
  GPtrArray *items; /* the GtkListItems that have a row */
  GtkWidget *context_menu;
  char *filter;
  int last_index;
  guint last_listed;
  gboolean must_scroll;
  guint fill_source;
};

G_DEFINE_FINAL_TYPE (LatheLevelList, lathe_level_list, GTK_TYPE_BOX)

static gboolean
is_compact (void)
{
  return g_settings_get_boolean (lathe_settings_get (), "compact-level-list");
}

static int
get_selected_row (LatheLevelList *self)
{
  return lathe_level_model_find_row (self->model,
                                     lathe_workspace_get_level_index (self->workspace));
}

static gboolean
focus_selected_row (LatheLevelList *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (gtk_list_item_get_selected (self->items->pdata[i]))
      return gtk_widget_grab_focus (
        gtk_widget_get_parent (gtk_list_item_get_child (self->items->pdata[i])));
  return FALSE;
}

/* Fills the rows in sight and empties the others, so only those are read, drawn and solved. */
static gboolean
fill_rows (gpointer data)
{
  LatheLevelList *self = data;
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  double pitch = gtk_adjustment_get_upper (scroll)
                 / MAX (1, g_list_model_get_n_items (G_LIST_MODEL (self->model)));
  gboolean compact = is_compact ();
  int height = lathe_level_row_measure_height (self->view, compact);
  double first, last;

  if (self->must_scroll && get_selected_row (self) >= 0
      && gtk_adjustment_get_page_size (scroll) > 0)
    {
      gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", get_selected_row (self));
      if (gtk_widget_get_focus_child (self->view) != NULL)
        focus_selected_row (self);
      self->must_scroll = FALSE;
    }

  pitch = MAX (pitch, height);
  first = gtk_adjustment_get_value (scroll) / pitch - SPARE_ROWS - 1;
  last = (gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll)) / pitch
         + SPARE_ROWS;
  if (gtk_adjustment_get_upper (scroll) <= gtk_adjustment_get_page_size (scroll))
    last = gtk_adjustment_get_page_size (scroll) / height + SPARE_ROWS;

  for (guint i = 0; i < self->items->len; i++)
    {
      GtkWidget *row = gtk_list_item_get_child (self->items->pdata[i]);
      guint position = gtk_list_item_get_position (self->items->pdata[i]);
      int index = lathe_level_model_get_index (self->model, position);

      gtk_widget_set_size_request (row, -1, height);
      if (position >= first && position <= last)
        lathe_level_row_show (LATHE_LEVEL_ROW (row), index, compact);
      else
        lathe_level_row_rest (LATHE_LEVEL_ROW (row), index);
    }
  self->fill_source = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_fill (LatheLevelList *self)
{
  /* Once for any number of changes, and before the next frame. */
  if (self->fill_source == 0 && self->model != NULL)
    self->fill_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, fill_rows, self, NULL);
}

static void
on_level_in_hand_moved (LatheLevelList *self)
{
  int index = lathe_workspace_get_level_index (self->workspace);

  self->must_scroll |= index != self->last_index;
  self->last_index = index;
  queue_fill (self);
}

static void
on_shuffled (LatheLevelList *self)
{
  guint total = lathe_project_count_levels (lathe_workspace_get_project (self->workspace));
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->model));
  g_autofree char *heading = NULL;
  const char *notice = "";

  if (lathe_level_model_is_narrowed (self->model))
    /* Translators: how many levels the search found, and how many there are. */
    heading = g_strdup_printf (_ ("%u of %u"), listed, total);
  else
    heading = g_strdup_printf (ngettext ("%u Level", "%u Levels", total), total);

  if (lathe_level_model_is_busy (self->model)
      && (listed == 0 || total > MANY_LEVELS || !g_str_equal (self->filter, "all")))
    notice = _ ("Still looking…");
  else if (listed == 0 && total > 0)
    notice = _ ("No level matches. Try other words, or another verdict.");

  /* The model starts afresh when it loses several rows. */
  self->must_scroll |= listed + 1 < self->last_listed;
  self->last_listed = listed;

  gtk_label_set_label (self->heading, heading);
  gtk_label_set_label (self->notice, notice);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), *notice != '\0');
  gtk_widget_set_sensitive (GTK_WIDGET (self->level_button), total > 0);
  on_level_in_hand_moved (self);
}

static void
on_item_setup (LatheLevelList *self, GtkListItem *item)
{
  GtkWidget *row = GTK_WIDGET (lathe_level_row_new (self->workspace));
  int height = -1;

  if (self->items->len > 0)
    gtk_widget_get_size_request (gtk_list_item_get_child (self->items->pdata[0]), NULL, &height);
  else
    height = lathe_level_row_measure_height (self->view, is_compact ());
  gtk_widget_set_size_request (row, -1, height);
  gtk_list_item_set_child (item, row);
}

static void
on_item_bound (LatheLevelList *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  queue_fill (self);
}

static void
on_item_unbound (LatheLevelList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
  lathe_level_row_show (LATHE_LEVEL_ROW (gtk_list_item_get_child (item)), -1, FALSE);
}

static void
on_search_changed (LatheLevelList *self)
{
  self->must_scroll = TRUE;
  lathe_level_model_set_search (self->model,
                                gtk_editable_get_text (GTK_EDITABLE (self->search_entry)));
}

static void
on_stop_search (LatheLevelList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_toggle_button_set_active (self->search_button, FALSE);
}

static void
on_search_activated (LatheLevelList *self)
{
  lathe_workspace_select_level (self->workspace, lathe_level_model_get_index (self->model, 0));
}

static void
on_search_toggled (LatheLevelList *self)
{
  if (gtk_toggle_button_get_active (self->search_button))
    gtk_widget_grab_focus (self->search_entry);
  else
    {
      gtk_editable_set_text (GTK_EDITABLE (self->search_entry), "");
      g_object_set (self, "filter", "all", NULL);
      on_search_changed (self);
    }
}

void
lathe_level_list_start_search (LatheLevelList *self)
{
  gtk_toggle_button_set_active (self->search_button, TRUE);
  gtk_widget_grab_focus (self->search_entry);
}

void
lathe_level_list_step (LatheLevelList *self, int step)
{
  int count = (int) lathe_project_count_levels (lathe_workspace_get_project (self->workspace));
  int index = lathe_workspace_get_level_index (self->workspace) + step;

  while (index >= 0 && index < count && lathe_level_model_find_row (self->model, index) < 0)
    index += step;
  lathe_workspace_select_level (self->workspace, index);
}

static void
on_secondary_press (LatheLevelList *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (self->view, x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor (picked, LATHE_TYPE_LEVEL_ROW) : NULL;
  graphene_point_t point;

  if (row == NULL
      || !gtk_widget_compute_point (self->view, GTK_WIDGET (self), &GRAPHENE_POINT_INIT (x, y),
                                    &point))
    return;
  lathe_workspace_select_level (self->workspace, lathe_level_row_get_index (LATHE_LEVEL_ROW (row)));

  if (self->context_menu == NULL)
    {
      g_autoptr (GMenuModel) menu = lathe_actions_new_menu (LATHE_MENU_LEVEL);

      self->context_menu = gtk_popover_menu_new_from_model (menu);
      g_object_set (self->context_menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
      gtk_widget_set_parent (self->context_menu, GTK_WIDGET (self));
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->context_menu),
                               &(GdkRectangle){ point.x, point.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

static void
on_drag_motion (LatheLevelList *self, double x, double y)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  double past_top = MIN (y - DRAG_SCROLL_MARGIN, 0);
  double past_bottom = MAX (y + DRAG_SCROLL_MARGIN - gtk_widget_get_height (self->view), 0);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + past_top + past_bottom);
}

static void
show_level_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (LATHE_LEVEL_LIST (widget)->level_button);
}

static void
create_menu (GtkMenuButton *button, gpointer which)
{
  g_autoptr (GMenuModel) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  menu = lathe_actions_new_menu (GPOINTER_TO_INT (which));
  gtk_menu_button_set_menu_model (button, menu);
}

static gboolean
lathe_level_list_grab_focus (GtkWidget *widget)
{
  LatheLevelList *self = LATHE_LEVEL_LIST (widget);

  return focus_selected_row (self) || gtk_widget_grab_focus (GTK_WIDGET (self->search_button));
}

static void
lathe_level_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, LATHE_LEVEL_LIST (object)->filter);
}

static void
lathe_level_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  LatheLevelList *self = LATHE_LEVEL_LIST (object);
  int kind = LATHE_VERDICT_INVALID;

  g_free (self->filter);
  self->filter = g_value_dup_string (value);
  while (kind != LATHE_ANY_VERDICT && !g_str_equal (lathe_verdict_kind_get_id (kind), self->filter))
    kind--;
  lathe_set_css_class (self->filter_button, "accent", kind != LATHE_ANY_VERDICT);
  lathe_level_model_set_filter (self->model, kind);
}

static void
lathe_level_list_dispose (GObject *object)
{
  LatheLevelList *self = LATHE_LEVEL_LIST (object);

  if (self->model != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->model, self);
      g_clear_object (&self->model);
      gtk_list_view_set_model (GTK_LIST_VIEW (self->view), NULL);
    }
  g_clear_handle_id (&self->fill_source, g_source_remove);
  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  G_OBJECT_CLASS (lathe_level_list_parent_class)->dispose (object);
}

static void
lathe_level_list_finalize (GObject *object)
{
  LatheLevelList *self = LATHE_LEVEL_LIST (object);

  g_ptr_array_unref (self->items);
  g_object_unref (self->workspace);
  g_free (self->filter);
  G_OBJECT_CLASS (lathe_level_list_parent_class)->finalize (object);
}

static void
lathe_level_list_class_init (LatheLevelListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = lathe_level_list_get_property;
  object_class->set_property = lathe_level_list_set_property;
  object_class->dispose = lathe_level_list_dispose;
  object_class->finalize = lathe_level_list_finalize;
  widget_class->grab_focus = lathe_level_list_grab_focus;

  g_object_class_install_property (
    object_class, 1,
    g_param_spec_string ("filter", NULL, NULL, "all", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "levels.filter", "filter");
  gtk_widget_class_install_action (widget_class, "levels.menu", NULL, show_level_menu);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LATHE_RESOURCE_PATH "/levels/lathe-level-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, heading);
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, search_button);
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, add_button);
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, level_button);
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, search_entry);
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, filter_button);
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, notice);
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, scroller);
  gtk_widget_class_bind_template_child (widget_class, LatheLevelList, view);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_press);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_motion);
}

static void
lathe_level_list_init (LatheLevelList *self)
{
  self->items = g_ptr_array_new ();
  self->filter = g_strdup ("all");
  gtk_widget_init_template (GTK_WIDGET (self));
  lathe_name_controls_by_tooltip (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add_button, create_menu,
                                         GINT_TO_POINTER (LATHE_MENU_ADD), NULL);
  gtk_menu_button_set_create_popup_func (self->level_button, create_menu,
                                         GINT_TO_POINTER (LATHE_MENU_LEVEL), NULL);
}

static void
follow (LatheLevelList *self,
        gpointer object,
        const char *signal,
        void (*handler) (LatheLevelList *self))
{
  g_signal_connect_object (object, signal, G_CALLBACK (handler), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
lathe_level_list_new (LatheWorkspace *workspace)
{
  LatheLevelList *self = g_object_new (LATHE_TYPE_LEVEL_LIST, NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);

  self->workspace = g_object_ref (workspace);
  self->model = lathe_level_model_new (workspace);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_item_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_item_bound), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_item_unbound), self);
  g_object_set (self->view, "factory", factory, "model", self->model, NULL);

  follow (self, self->model, "shuffled", on_shuffled);
  follow (self, self->search_button, "notify::active", on_search_toggled);
  follow (self, workspace, "level-selected", on_level_in_hand_moved);
  follow (self, lathe_workspace_get_verdicts (workspace), "changed", queue_fill);
  follow (self, lathe_settings_get (), "changed::compact-level-list", queue_fill);
  follow (self, scroll, "changed", queue_fill);
  follow (self, scroll, "value-changed", queue_fill);
  lathe_workspace_add_part (workspace, self);
  on_shuffled (self);
  return GTK_WIDGET (self);
}
