/* Lays out the panes of an open project, and folds the side ones away when they do not all fit. */

#include "studio/shell/lathe-project-view.h"

#include "studio/files/lathe-disk-banner.h"
#include "studio/lathe-panel.h"
#include "studio/levels/lathe-level-list.h"
#include "studio/shell/lathe-sidebar.h"
#include "studio/shell/lathe-verdict-bar.h"

/* Room that the centre must have to spare before the second side is let in beside the play pane. */
#define PLAY_COMFORT 120

struct _LatheProjectView
{
  GtkWidget parent_instance;

  GtkWidget *content;
  GtkPaned *levels_side;
  GtkPaned *panels_paned;
  GtkPaned *play_paned;
  GtkWidget *centre;
  GtkWidget *empty_page;
  GtkWidget *palette_slot;
  GtkWidget *banner_slot;
  GtkWidget *canvas_slot;
  GtkWidget *play_slot;
  GtkWidget *rail;

  LatheWorkspace *workspace;
  GtkWidget *level_list;
  GtkWidget *verdict_bar;
  GtkWidget *sides[2];
  gboolean wanted[2];
  LatheSide favoured; /* the one that stays when there is room for only one */
  gboolean placed;
  int width;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (LatheProjectView, lathe_project_view, GTK_TYPE_WIDGET)

static int
least_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static int
least_width_without_sides (LatheProjectView *self)
{
  return least_width (self->centre) + least_width (self->rail) + 1;
}

/* A hidden widget measures nothing, so this goes by what it asks for. */
static int
least_side_width (LatheProjectView *self, LatheSide side)
{
  int requested;

  gtk_widget_get_size_request (self->sides[side], &requested, NULL);
  return MAX (requested, least_width (self->sides[side])) + 1;
}

static gboolean
holds_focus (GtkWidget *pane)
{
  GtkRoot *root = gtk_widget_get_root (pane);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, pane);
}

static gboolean
focus_pane (GtkWidget *pane)
{
  GtkWidget *child = GTK_IS_BOX (pane) ? gtk_widget_get_last_child (pane) : pane;

  if (child == NULL || !gtk_widget_is_visible (pane))
    return FALSE;
  /* A scrolled window would keep the focus for itself, where it does nothing. */
  if (GTK_IS_SCROLLED_WINDOW (child))
    return gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (child) || gtk_widget_child_focus (pane, GTK_DIR_TAB_FORWARD);
}

/* On GTK 4.8 a hidden handle still takes the presses at its old place. */
static void
set_handle_active (GtkWidget *paned, gboolean active)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (paned);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_DRAG (controller))
        gtk_event_controller_set_propagation_phase (controller,
                                                    active ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}

static void
set_pane_visible (LatheProjectView *self, GtkWidget *pane, gboolean visible)
{
  if (!visible && holds_focus (pane))
    focus_pane (self->canvas_slot);
  gtk_widget_set_visible (pane, visible);
  set_handle_active (gtk_widget_get_parent (pane), visible);
}

static void
fit_sides (LatheProjectView *self)
{
  const LatheSide order[] = { self->favoured, !self->favoured };
  int room = self->width > 0 ? self->width - least_width_without_sides (self) : G_MAXINT;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      LatheSide side = order[i];
      gboolean shown = self->wanted[side] && least_side_width (self, side) <= room;

      if (shown)
        room -= least_side_width (self, side)
                + (gtk_widget_get_visible (self->play_slot) ? PLAY_COMFORT : 0);
      set_pane_visible (self, self->sides[side], shown);
    }
  lathe_workspace_update_actions (self->workspace);
}

static void
fit_sides_later (gpointer data)
{
  LatheProjectView *self = data;

  self->fit_source = 0;
  fit_sides (self);
}

gboolean
lathe_project_view_shows_side (LatheProjectView *self, LatheSide side)
{
  return gtk_widget_get_visible (self->sides[side]);
}

void
lathe_project_view_show_side (LatheProjectView *self, LatheSide side, gboolean shown)
{
  self->wanted[side] = shown;
  self->favoured = shown ? side : !side;
  fit_sides (self);
}

void
lathe_project_view_cycle_focus (LatheProjectView *self, int step)
{
  GtkWidget *panes[] = {
    self->level_list,
    self->palette_slot,
    self->canvas_slot,
    self->play_slot,
    self->sides[LATHE_SIDE_PANELS],
    self->rail,
  };
  int count = G_N_ELEMENTS (panes);
  int current = 0;

  while (current < count - 1 && !holds_focus (panes[current]))
    current++;
  for (int i = 1; i <= count; i++)
    if (focus_pane (panes[(current + count + i * step) % count]))
      return;
}

static void
on_sidebar_toggled (LatheProjectView *self, gboolean wanted)
{
  lathe_project_view_show_side (self, LATHE_SIDE_PANELS, wanted);
}

static void
on_playing_changed (LatheProjectView *self)
{
  gboolean playing = lathe_workspace_get_playing (self->workspace);

  self->favoured = LATHE_SIDE_LEVELS;
  set_pane_visible (self, self->play_slot, playing);
  fit_sides (self);
  if (playing)
    focus_pane (self->play_slot);
}

static void
on_level_selected (LatheProjectView *self)
{
  gboolean has_level = lathe_workspace_get_level (self->workspace) != NULL;

  gtk_widget_set_visible (self->empty_page, !has_level);
  gtk_widget_set_visible (GTK_WIDGET (self->play_paned), has_level);
  set_pane_visible (self, self->palette_slot, has_level);
  gtk_widget_set_visible (self->verdict_bar, has_level);
}

static void
lathe_project_view_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  LatheProjectView *self = LATHE_PROJECT_VIEW (widget);

  gtk_widget_measure (self->content, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = least_width_without_sides (self);
}

static void
lathe_project_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LatheProjectView *self = LATHE_PROJECT_VIEW (widget);
  int least = least_width (self->content);

  if (!self->placed)
    gtk_paned_set_position (self->levels_side, height / 2);
  self->placed = TRUE;

  /* Panes cannot come and go during a layout, so for one frame they may be cut off. */
  gtk_widget_allocate (self->content, MAX (width, least), height, baseline, NULL);
  if ((width != self->width || least > width) && self->fit_source == 0)
    self->fit_source = g_idle_add_once (fit_sides_later, self);
  self->width = width;
}

static gboolean
lathe_project_view_grab_focus (GtkWidget *widget)
{
  return focus_pane (LATHE_PROJECT_VIEW (widget)->canvas_slot);
}

static void
lathe_project_view_dispose (GObject *object)
{
  LatheProjectView *self = LATHE_PROJECT_VIEW (object);

  g_clear_handle_id (&self->fit_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), LATHE_TYPE_PROJECT_VIEW);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (lathe_project_view_parent_class)->dispose (object);
}

static void
lathe_project_view_class_init (LatheProjectViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lathe_project_view_dispose;
  widget_class->measure = lathe_project_view_measure;
  widget_class->size_allocate = lathe_project_view_size_allocate;
  widget_class->grab_focus = lathe_project_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LATHE_RESOURCE_PATH "/shell/lathe-project-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, content);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, levels_side);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, panels_paned);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, play_paned);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, centre);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, empty_page);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, palette_slot);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, banner_slot);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, canvas_slot);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, play_slot);
  gtk_widget_class_bind_template_child (widget_class, LatheProjectView, rail);
}

static void
lathe_project_view_init (LatheProjectView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->wanted[LATHE_SIDE_LEVELS] = self->wanted[LATHE_SIDE_PANELS] = TRUE;
}

static void
fill_slot (LatheProjectView *self, GtkWidget *slot, LathePanelPlace place)
{
  for (const LathePanel *const *panel = lathe_panel_registry; *panel != NULL; panel++)
    if ((*panel)->place == place)
      {
        GtkWidget *widget = (*panel)->create (self->workspace);

        gtk_widget_set_vexpand (widget, place != LATHE_PLACE_BANNER);
        lathe_workspace_add_part (self->workspace, widget);
        gtk_box_append (GTK_BOX (slot), widget);
      }
}

GtkWidget *
lathe_project_view_new (LatheOpenProject *project)
{
  LatheProjectView *self = g_object_new (LATHE_TYPE_PROJECT_VIEW, NULL);
  LatheWorkspace *workspace = lathe_open_project_get_workspace (project);
  LatheSidebar *sidebar;

  self->workspace = g_object_ref (workspace);
  gtk_box_append (GTK_BOX (self->banner_slot), lathe_disk_banner_new (project));
  fill_slot (self, self->canvas_slot, LATHE_PLACE_CANVAS);
  fill_slot (self, self->palette_slot, LATHE_PLACE_PALETTE);
  fill_slot (self, self->play_slot, LATHE_PLACE_PLAY);
  fill_slot (self, self->banner_slot, LATHE_PLACE_BANNER);

  self->level_list = lathe_level_list_new (workspace);
  gtk_paned_set_start_child (self->levels_side, self->level_list);
  self->verdict_bar = lathe_verdict_bar_new (workspace);
  gtk_box_append (GTK_BOX (self->centre), self->verdict_bar);
  sidebar = lathe_sidebar_new (workspace, GTK_BOX (self->rail));
  gtk_paned_set_end_child (self->panels_paned, GTK_WIDGET (sidebar));
  self->sides[LATHE_SIDE_LEVELS] = GTK_WIDGET (self->levels_side);
  self->sides[LATHE_SIDE_PANELS] = GTK_WIDGET (sidebar);

  lathe_workspace_add_part (workspace, self);
  g_signal_connect_object (sidebar, "toggled", G_CALLBACK (on_sidebar_toggled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::playing", G_CALLBACK (on_playing_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "level-selected", G_CALLBACK (on_level_selected), self,
                           G_CONNECT_SWAPPED);
  on_level_selected (self);
  set_handle_active (GTK_WIDGET (self->play_paned), FALSE);
  return GTK_WIDGET (self);
}
