/* Small widgets of the art panel and its dialogs. */

#include "studio/art/lathe-art-widgets.h"

#include "studio/lathe-dialogs.h"

typedef struct
{
  LatheArt *art;
  LatheTile tile;
} TileImage;

static void
free_tile_image (gpointer data)
{
  TileImage *image = data;

  lathe_art_unref (image->art);
  g_free (image);
}

static void
draw_tile_image (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TileImage *image = data;

  lathe_pen_box (cr, 0, 0, width, height, 3);
  lathe_pen_fill (cr, 0x24808080);
  cairo_scale (cr, width, height);
  lathe_render_tile_icon (cr, image->art, image->tile);
}

GtkWidget *
lathe_tile_image_new (int size)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size,
                       "valign", GTK_ALIGN_CENTER, "halign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
lathe_tile_image_set (GtkWidget *image, const LatheArt *art, LatheTile tile)
{
  gtk_drawing_area_set_draw_func (
    GTK_DRAWING_AREA (image), draw_tile_image,
    g_memdup2 (&(TileImage){ lathe_art_ref (art), tile }, sizeof (TileImage)), free_tile_image);
}

gboolean
lathe_art_follow (LatheArt **art, const LatheProject *project)
{
  if (*art != NULL && lathe_art_is_current (*art, project))
    return FALSE;

  g_clear_pointer (art, lathe_art_unref);
  *art = lathe_art_new (project);

  return TRUE;
}

GtkBox *
lathe_art_add_heading (GtkBox *parent, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label = lathe_text_new (title, "heading");

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (parent, box);

  return GTK_BOX (box);
}

GtkWidget *
lathe_art_add_button (GtkBox *parent,
                      const char *icon_name,
                      const char *name,
                      GCallback clicked,
                      gpointer object)
{
  GtkWidget *button = icon_name != NULL ? lathe_icon_button_new (icon_name, name, NULL)
                                        : gtk_button_new_with_label (name);

  if (icon_name == NULL)
    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect_object (button, "clicked", clicked, object, G_CONNECT_SWAPPED);
  gtk_box_append (parent, button);

  return button;
}

static void
bind_string (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
    item, g_object_new (GTK_TYPE_LABEL, "label",
                        gtk_string_object_get_string (gtk_list_item_get_item (item)), "xalign", 0.0,
                        "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

GtkWidget *
lathe_art_drop_down_new (const char *name)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkStringList) strings = gtk_string_list_new (NULL);
  GtkWidget *drop_down = g_object_new (GTK_TYPE_DROP_DOWN, "model", strings, "hexpand", TRUE,
                                       "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect (factory, "bind", G_CALLBACK (bind_string), NULL);
  gtk_drop_down_set_list_factory (GTK_DROP_DOWN (drop_down),
                                  gtk_drop_down_get_factory (GTK_DROP_DOWN (drop_down)));
  gtk_drop_down_set_factory (GTK_DROP_DOWN (drop_down), factory);
  lathe_name_control (drop_down, name);
  lathe_set_accessible_name (gtk_widget_get_first_child (drop_down), name);

  return drop_down;
}

GtkListBox *
lathe_art_list_new (const char *name, GtkSelectionMode mode)
{
  GtkWidget *list =
    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", mode, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_widget_add_css_class (list, "art-list");
  lathe_set_accessible_name (list, name);

  return GTK_LIST_BOX (list);
}

GtkWidget *
lathe_art_weight_new (void)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, 1000, 1);

  g_object_set (spin, "digits", 1, "width-chars", 4, "halign", GTK_ALIGN_START, "valign",
                GTK_ALIGN_CENTER, NULL);
  lathe_name_control (spin, _ ("Weight"));

  return spin;
}

GtkWidget *
lathe_art_cells_new (void)
{
  GtkWidget *grid =
    g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "row-homogeneous", TRUE,
                  "column-homogeneous", TRUE, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (grid, "art-cells");
  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);

  return grid;
}

void
lathe_art_cell_set (GtkWidget *button, const char *sign, const char *name)
{
  /* As the button's own label, the sign would be its name too. */
  gtk_button_set_child (GTK_BUTTON (button),
                        g_object_new (GTK_TYPE_LABEL, "label", sign, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  lathe_name_control (button, name);
}

void
lathe_art_list_resize (GtkListBox *list, guint count, LatheRowFill fill, gpointer object)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) count)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));

  while (count > 0 && gtk_list_box_get_row_at_index (list, (int) count - 1) == NULL)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

      fill (object, GTK_BOX (box));
      gtk_list_box_append (list, box);
    }
  gtk_widget_set_visible (GTK_WIDGET (list), count > 0);
}

gpointer
lathe_art_row_get (GtkListBox *list, guint row, guint position)
{
  GtkWidget *child = gtk_widget_get_first_child (
    gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (list, (int) row)));

  for (; position > 0; position--)
    child = gtk_widget_get_next_sibling (child);

  return child;
}

int
lathe_art_row_find (GtkWidget *widget)
{
  return gtk_list_box_row_get_index (
    GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)));
}

GtkWidget *
lathe_art_caption_new (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                 TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  for (int line = 0; line < 2; line++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                 PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (gtk_widget_get_last_child (box), "caption");
  gtk_widget_add_css_class (gtk_widget_get_last_child (box), "dim-label");

  return box;
}

void
lathe_art_caption_set (GtkWidget *caption, const char *title, const char *subtitle)
{
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (caption)), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (caption)),
                      subtitle != NULL ? subtitle : "");
  gtk_widget_set_visible (gtk_widget_get_last_child (caption), subtitle != NULL);
  lathe_set_accessible_name (gtk_widget_get_ancestor (caption, GTK_TYPE_LIST_BOX_ROW), title);
}

void
lathe_art_fill_set_row (gpointer object, GtkBox *box)
{
  GtkWidget *image = lathe_tile_image_new (32);

  gtk_widget_set_margin_end (image, 8);
  gtk_box_append (box, image);
  gtk_box_append (box, lathe_art_caption_new ());
}

static char *
describe_set (const LatheValue *set)
{
  guint8 shapes[LATHE_MAX_SHAPES];
  int missing = lathe_auto_set_list_missing (set, shapes);
  int count = (int) lathe_value_count (lathe_value_get (set, "rules"));

  if (missing > 0)
    return g_strdup_printf (ngettext ("%d shape is missing", "%d shapes are missing", missing),
                            missing);
  if (lathe_auto_set_get_tiling (set) == LATHE_TILING_RULES)
    return g_strdup_printf (ngettext ("%d rule", "%d rules", count), count);

  return g_strdup (_ ("Every shape has a tile"));
}

guint
lathe_art_get_number_at (const LatheProject *project, LatheArtList list, int position)
{
  return lathe_art_get_int (lathe_value_at (lathe_project_list_art (project, list), position),
                            "number", 0, 0, LATHE_MAX_SLOT);
}

void
lathe_art_show_sets (GtkListBox *list,
                     const LatheProject *project,
                     const LatheArt *art,
                     LatheRowFill fill,
                     gpointer object)
{
  const LatheValue *sets = lathe_project_list_art (project, LATHE_ART_AUTO_SETS);

  lathe_art_list_resize (list, lathe_value_count (sets), fill, object);
  for (guint i = 0; i < lathe_value_count (sets); i++)
    {
      g_autofree char *state = describe_set (lathe_value_at (sets, i));

      lathe_tile_image_set (lathe_art_row_get (list, i, 0), art,
                            lathe_art_get_number_at (project, LATHE_ART_AUTO_SETS, (int) i));
      lathe_art_caption_set (lathe_art_row_get (list, i, 1),
                             lathe_value_get_text (lathe_value_at (sets, i), "name", ""), state);
    }
}

GtkWindow *
lathe_art_dialog_new (LatheWorkspace *workspace,
                      const char *title,
                      GtkWidget *content,
                      GtkWidget *accept)
{
  GtkWindow *dialog =
    lathe_dialog_new (lathe_workspace_get_window (workspace), title, content, accept);

  g_object_set_data_full (G_OBJECT (dialog), "workspace", g_object_ref (workspace), g_object_unref);
  g_signal_connect_object (workspace, "closing", G_CALLBACK (gtk_window_destroy), dialog,
                           G_CONNECT_SWAPPED);

  return dialog;
}

void
lathe_art_commit (LatheWorkspace *workspace, const LatheProject *project, const char *label)
{
  lathe_document_commit (lathe_workspace_get_document (workspace), project, label);
}

guint
lathe_art_get_zone_bit (int zone)
{
  static const guint bits[] = { LATHE_JOIN_NW, LATHE_JOIN_N,  LATHE_JOIN_NE, LATHE_JOIN_W, 0,
                                LATHE_JOIN_E,  LATHE_JOIN_SW, LATHE_JOIN_S,  LATHE_JOIN_SE };

  return bits[zone];
}

void
lathe_art_trace_mask (cairo_t *cr, LatheTiling tiling, guint mask)
{
  for (int zone = 0; zone < 9; zone++)
    {
      LatheCell place = { zone % 3, zone / 3 };

      if (tiling == LATHE_TILING_CORNER
          && (mask & lathe_art_get_zone_bit (zone) & LATHE_JOIN_CORNERS))
        cairo_rectangle (cr, place.x / 4.0, place.y / 4.0, 0.5, 0.5);
      else if (tiling != LATHE_TILING_CORNER
               && (zone == 4 || (mask & lathe_art_get_zone_bit (zone))))
        cairo_rectangle (cr, place.x / 3.0, place.y / 3.0, 1 / 3.0, 1 / 3.0);
    }
}
