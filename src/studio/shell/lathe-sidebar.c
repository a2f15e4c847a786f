/* The pages on the right of the window, and the rail of buttons that chooses among them. */

#include "studio/shell/lathe-sidebar.h"

#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"

typedef struct
{
  const LathePanel *panel;
  GtkToggleButton *button;
  GtkWidget *widget; /* NULL until it is first shown */
} Page;

struct _LatheSidebar
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  GtkLabel *heading;
  GArray *pages;
  guint chosen; /* it comes back when a level that it applies to does */
};

G_DEFINE_FINAL_TYPE (LatheSidebar, lathe_sidebar, GTK_TYPE_BOX)

static guint toggled_signal;

static Page *
get_page (LatheSidebar *self, guint index)
{
  return &g_array_index (self->pages, Page, index);
}

static gboolean
applies (LatheSidebar *self, const Page *page)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->workspace);

  return page->panel->applies == NULL || (rules != NULL && page->panel->applies (rules));
}

static void
update (LatheSidebar *self)
{
  gboolean open = gtk_widget_get_visible (GTK_WIDGET (self));
  Page *shown = self->chosen < self->pages->len ? get_page (self, self->chosen) : NULL;

  for (guint i = 0; i < self->pages->len && !applies (self, shown); i++)
    shown = get_page (self, i);

  for (guint i = 0; i < self->pages->len; i++)
    {
      Page *page = get_page (self, i);

      if (page == shown && open && page->widget == NULL)
        {
          page->widget = page->panel->create (self->workspace);
          gtk_widget_set_vexpand (page->widget, TRUE);
          lathe_workspace_add_part (self->workspace, page->widget);
          gtk_box_append (GTK_BOX (self), page->widget);
        }
      if (page->widget != NULL)
        gtk_widget_set_visible (page->widget, page == shown);
      gtk_widget_set_visible (GTK_WIDGET (page->button), applies (self, page));
      gtk_toggle_button_set_active (page->button, page == shown && open);
    }
  if (shown != NULL)
    gtk_label_set_label (self->heading, _ (shown->panel->title));
}

static void
choose (LatheSidebar *self, guint index, gboolean wanted)
{
  self->chosen = index;
  g_signal_emit (self, toggled_signal, 0, wanted);
  update (self);
}

static void
on_button_clicked (LatheSidebar *self, GtkToggleButton *button)
{
  for (guint i = 0; i < self->pages->len; i++)
    if (get_page (self, i)->button == button)
      choose (self, i, gtk_toggle_button_get_active (button));
}

static void
on_show_panel (LatheSidebar *self, const char *id)
{
  for (guint i = 0; i < self->pages->len; i++)
    if (g_str_equal (get_page (self, i)->panel->id, id))
      choose (self, i, TRUE);
}

static int
compare_pages (gconstpointer a, gconstpointer b)
{
  return ((const Page *) a)->panel->order - ((const Page *) b)->panel->order;
}

static void
lathe_sidebar_finalize (GObject *object)
{
  LatheSidebar *self = LATHE_SIDEBAR (object);

  g_array_unref (self->pages);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (lathe_sidebar_parent_class)->finalize (object);
}

static void
lathe_sidebar_class_init (LatheSidebarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_sidebar_finalize;
  toggled_signal = g_signal_new ("toggled", LATHE_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
lathe_sidebar_init (LatheSidebar *self)
{
  self->heading =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), "pane-heading");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->heading));

  self->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  for (const LathePanel *const *panel = lathe_panel_registry; *panel != NULL; panel++)
    if ((*panel)->place == LATHE_PLACE_SIDEBAR)
      g_array_append_vals (self->pages, &(Page){ *panel }, 1);
  g_array_sort (self->pages, compare_pages);
}

LatheSidebar *
lathe_sidebar_new (LatheWorkspace *workspace, GtkBox *rail)
{
  LatheSidebar *self = g_object_new (LATHE_TYPE_SIDEBAR, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "width-request", 270, "hexpand", FALSE, NULL);

  self->workspace = g_object_ref (workspace);
  for (guint i = 0; i < self->pages->len; i++)
    {
      Page *page = get_page (self, i);

      page->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", page->panel->icon_name,
                                   "has-frame", FALSE, NULL);
      lathe_name_control (page->button, _ (page->panel->title));
      g_signal_connect_object (page->button, "clicked", G_CALLBACK (on_button_clicked), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (rail, GTK_WIDGET (page->button));
    }

  g_signal_connect (self, "notify::visible", G_CALLBACK (update), NULL);
  g_signal_connect_object (workspace, "level-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "show-panel", G_CALLBACK (on_show_panel), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}
