/* The sidebar's World page: the map of the level in hand's world, which opens a room. */

#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"
#include "studio/world/lathe-world-map.h"

#define PANEL_KEY "lathe-world-panel"

typedef struct
{
  LatheWorkspace *workspace;
  LatheWorldMap *map;
  GtkWidget *title;
  GtkWidget *caption;
} Panel;

static void
update (GtkStack *pages)
{
  Panel *self = g_object_get_data (G_OBJECT (pages), PANEL_KEY);
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  g_autofree char *caption = NULL;
  guint n_rooms;

  if (level == NULL || !gtk_widget_get_mapped (GTK_WIDGET (pages)))
    return;

  lathe_world_map_show (self->map, lathe_workspace_get_project (self->workspace),
                        lathe_workspace_get_level_index (self->workspace));
  n_rooms = lathe_world_map_count_rooms (self->map);
  caption = g_strdup_printf (
    ngettext ("This world has %u room. Click one, or use the arrow keys, to open it.",
              "This world has %u rooms. Click one, or use the arrow keys, to open it.", n_rooms),
    n_rooms);
  gtk_label_set_text (GTK_LABEL (self->title), lathe_level_get_title (level));
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  gtk_stack_set_visible_child_name (pages, n_rooms > 1 ? "map" : "alone");
}

static void
open_room (LatheWorkspace *workspace, guint position)
{
  lathe_workspace_select_level (workspace, (int) position);
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  GtkStack *pages = GTK_STACK (gtk_stack_new ());
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  Panel *self = g_new (Panel, 1);

  *self = (Panel){ workspace, lathe_world_map_new (), lathe_text_new ("", "heading"),
                   lathe_text_new ("", "dim-label") };
  g_object_set_data_full (G_OBJECT (pages), PANEL_KEY, self, g_free);

  lathe_set_margins (box, 12);
  gtk_widget_set_vexpand (GTK_WIDGET (self->map), TRUE);
  gtk_box_append (GTK_BOX (box), self->title);
  gtk_box_append (GTK_BOX (box), self->caption);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->map));
  gtk_stack_add_named (pages, box, "map");
  gtk_stack_add_named (
    pages,
    lathe_empty_state_new (
      "lathe-world-symbolic", _ ("A Level on Its Own"),
      _ ("Paint a passage that leads to another level, and the two become rooms of one world.")),
    "alone");

  g_signal_connect_object (self->map, "room-activated", G_CALLBACK (open_room), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "project-changed", G_CALLBACK (update), pages,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "level-selected", G_CALLBACK (update), pages,
                           G_CONNECT_SWAPPED);
  g_signal_connect (pages, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (pages);
}

static gboolean
has_links (const LatheRuleSet *rules)
{
  LATHE_EACH (type, rules->schema->object_types)
    {
      LATHE_EACH (property, type->properties)
        {
          if (property->kind == LATHE_PROPERTY_LEVEL)
            return TRUE;
        }
    }
  return FALSE;
}

const LathePanel lathe_panel_world = {
  .id = "world",
  .place = LATHE_PLACE_SIDEBAR,
  .title = N_ ("World"),
  .icon_name = "lathe-world-symbolic",
  .order = 30,
  .applies = has_links,
  .create = create,
};
