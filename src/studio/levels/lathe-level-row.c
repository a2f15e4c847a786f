/* A row of the level list: thumbnail, number, title and verdict. It can be dragged onto another. */

#include "studio/levels/lathe-level-row.h"

#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-badge.h"
#include "studio/levels/lathe-level-actions.h"
#include "studio/levels/lathe-thumbnail.h"

#define THUMBNAIL_WIDTH 64
#define THUMBNAIL_HEIGHT 46
#define THUMBNAIL_PADDING 4 /* both sides together, as in style.css */

struct _LatheLevelRow
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  int index;
  char *spoken;

  /* NULL until a level is first shown. */
  GtkWidget *content;
  LatheThumbnail *thumbnail;
  GtkWidget *texts;
  GtkLabel *title;
  GtkLabel *number;
  GtkWidget *badge;
};

G_DEFINE_FINAL_TYPE (LatheLevelRow, lathe_level_row, GTK_TYPE_BOX)

int
lathe_level_row_measure_height (GtkWidget *list, gboolean compact)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (list, "X");
  int line;

  pango_layout_get_pixel_size (layout, NULL, &line);
  return compact ? line + 2 : MAX (2 * line + 4, THUMBNAIL_HEIGHT + THUMBNAIL_PADDING);
}

static GdkContentProvider *
on_drag_prepare (LatheLevelRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (self));
  g_autoptr (GdkPaintable) still = gdk_paintable_get_current_image (live);

  if (self->index < 0)
    return NULL;

  /* The row may scroll away and be reused, so the level to move is the one in hand. */
  lathe_workspace_select_level (self->workspace, self->index);
  gtk_drag_source_set_icon (source, still, (int) x, (int) y);
  return gdk_content_provider_new_typed (LATHE_TYPE_WORKSPACE, self->workspace);
}

/* The release goes to the drag, so GTK would leave the row looking pressed for good. */
static void
on_drag_begin (GtkWidget *row)
{
  gtk_widget_unset_state_flags (gtk_widget_get_parent (row), GTK_STATE_FLAG_ACTIVE);
}

static gboolean
on_drop (LatheLevelRow *self, const GValue *value)
{
  LatheWorkspace *source = g_value_get_object (value);
  LatheLevel *level = (LatheLevel *) lathe_workspace_get_level (source);

  if (self->index < 0 || level == NULL)
    return FALSE;
  if (source == self->workspace)
    lathe_workspace_move_level (source, self->index);
  else
    {
      lathe_workspace_select_level (self->workspace, self->index);
      lathe_workspace_add_levels (self->workspace, &level, 1, _ ("Copy Level"));
    }
  return TRUE;
}

static void
build_content (LatheLevelRow *self)
{
  GtkDragSource *drag = gtk_drag_source_new ();
  GtkDropTarget *drop = gtk_drop_target_new (LATHE_TYPE_WORKSPACE, GDK_ACTION_MOVE);

  self->content = g_object_new (GTK_TYPE_BOX, "spacing", 9, "hexpand", TRUE, NULL);
  self->thumbnail = lathe_thumbnail_new (THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  self->texts =
    g_object_new (GTK_TYPE_BOX, "spacing", 2, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  self->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
  self->number = g_object_new (GTK_TYPE_LABEL, "css-classes",
                               (const char *[]){ "caption", "dim-label", "numeric", NULL }, NULL);
  self->badge = lathe_badge_new ();

  gtk_box_append (GTK_BOX (self->texts), GTK_WIDGET (self->title));
  gtk_box_append (GTK_BOX (self->texts), self->badge);
  gtk_box_append (GTK_BOX (self->content), GTK_WIDGET (self->thumbnail));
  gtk_box_append (GTK_BOX (self->content), self->texts);
  gtk_box_append (GTK_BOX (self->content), GTK_WIDGET (self->number));
  gtk_box_append (GTK_BOX (self), self->content);

  gtk_drag_source_set_actions (drag, GDK_ACTION_MOVE);
  g_signal_connect_swapped (drag, "prepare", G_CALLBACK (on_drag_prepare), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

/* The focus goes to the list's own item, so that is what a screen reader names. */
static void
set_spoken_name (LatheLevelRow *self, const char *name)
{
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));

  if (item == NULL || g_strcmp0 (name, self->spoken) == 0)
    return;
  lathe_set_accessible_name (item, name != NULL ? name : "");
  g_free (self->spoken);
  self->spoken = g_strdup (name);
}

void
lathe_level_row_show (LatheLevelRow *self, int index, gboolean compact)
{
  LatheLiveVerdicts *verdicts = lathe_workspace_get_verdicts (self->workspace);
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheLevel *level;
  g_autofree char *spoken = NULL;
  char number[16];

  self->index = verdicts != NULL ? index : -1;
  if (self->index < 0)
    {
      lathe_level_row_rest (self, index);
      return;
    }
  if (self->content == NULL)
    build_content (self);
  gtk_widget_set_visible (self->content, TRUE);

  level = lathe_project_get_level (project, index);
  g_snprintf (number, sizeof number, "%d", index + 1);
  gtk_label_set_label (self->number, number);
  gtk_label_set_label (self->title, lathe_level_get_title (level));
  gtk_widget_set_visible (GTK_WIDGET (self->number),
                          !g_str_equal (number, lathe_level_get_title (level)));
  lathe_badge_set (self->badge, lathe_live_verdicts_get (verdicts, index));
  spoken = g_strdup_printf ("%s. %s: %s", number, lathe_level_get_title (level),
                            lathe_badge_get_text (self->badge));
  set_spoken_name (self, spoken);

  lathe_badge_show_text (self->badge, !compact);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->texts),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), !compact);
  if (!compact)
    lathe_thumbnail_show (self->thumbnail, project, level);
}

void
lathe_level_row_rest (LatheLevelRow *self, int index)
{
  char number[16];

  self->index = -1;
  if (self->content != NULL)
    gtk_widget_set_visible (self->content, FALSE);
  g_snprintf (number, sizeof number, "%d", index + 1);
  set_spoken_name (self, index >= 0 ? number : NULL);
}

int
lathe_level_row_get_index (LatheLevelRow *self)
{
  return self->index;
}

static void
lathe_level_row_finalize (GObject *object)
{
  g_free (LATHE_LEVEL_ROW (object)->spoken);
  G_OBJECT_CLASS (lathe_level_row_parent_class)->finalize (object);
}

static void
lathe_level_row_class_init (LatheLevelRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_level_row_finalize;
}

static void
lathe_level_row_init (LatheLevelRow *self)
{
  self->index = -1;
}

LatheLevelRow *
lathe_level_row_new (LatheWorkspace *workspace)
{
  LatheLevelRow *self = g_object_new (LATHE_TYPE_LEVEL_ROW, NULL);

  self->workspace = workspace;
  return self;
}
