/* Gives an auto-tile set its shapes, from a template or mark by mark, and shows what it lacks. */

#include "formats/lathe-save.h"
#include "render/lathe-image.h"
#include "studio/art/lathe-art-dialogs.h"
#include "studio/lathe-dialogs.h"

#define MISSING_COLUMNS 12
#define MISSING_PITCH 28
#define TEMPLATE_TILE_SIZE 24

#define LATHE_TYPE_SHAPE_PAGE (lathe_shape_page_get_type ())
G_DECLARE_FINAL_TYPE (LatheShapePage, lathe_shape_page, LATHE, SHAPE_PAGE, GtkBox)

struct _LatheShapePage
{
  GtkBox parent_instance;

  LatheSetEditor editor;
  GtkDropDown *layout;
  GtkWidget *zones[9];
  GtkSpinButton *weight;
  GtkWidget *summary;
  GtkWidget *missing;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (LatheShapePage, lathe_shape_page, GTK_TYPE_BOX)

static guint
get_markable_bits (LatheTiling tiling)
{
  return tiling == LATHE_TILING_EDGE     ? LATHE_JOIN_EDGES
         : tiling == LATHE_TILING_CORNER ? LATHE_JOIN_CORNERS
                                         : 0xff;
}

static void
update (LatheShapePage *self)
{
  const LatheValue *set = lathe_set_editor_get (&self->editor);
  LatheTile tile = lathe_sheet_view_get_tile (self->editor.sheet);
  int mask = lathe_auto_set_get_mark (set, tile);
  guint8 shapes[LATHE_MAX_SHAPES];
  int count = lathe_auto_set_list_missing (set, shapes);
  g_autofree char *summary = g_strdup_printf (
    ngettext ("%d shape has no tile yet, and borrows the most similar one:",
              "%d shapes have no tile yet, and borrow the most similar ones:", count),
    count);

  self->is_updating = TRUE;
  for (int zone = 0; zone < 9; zone++)
    {
      guint bit = lathe_art_get_zone_bit (zone);

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->zones[zone]),
                                    mask >= 0 && (bit == 0 || (mask & bit)));
      gtk_widget_set_sensitive (
        self->zones[zone],
        tile != 0 && (bit == 0 || (bit & get_markable_bits (lathe_auto_set_get_tiling (set)))));
    }
  gtk_widget_set_sensitive (GTK_WIDGET (self->weight), mask >= 0);
  gtk_spin_button_set_value (self->weight, lathe_auto_set_get_weight (set, tile));
  self->is_updating = FALSE;

  gtk_label_set_text (GTK_LABEL (self->summary),
                      count > 0 ? summary : _ ("Every shape has a tile."));
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->missing),
                                       (count + MISSING_COLUMNS - 1) / MISSING_COLUMNS
                                         * MISSING_PITCH);
  gtk_widget_queue_draw (self->missing);
}

static void
draw_missing (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LatheValue *set = lathe_set_editor_get (&LATHE_SHAPE_PAGE (data)->editor);
  guint8 shapes[LATHE_MAX_SHAPES];
  int count = lathe_auto_set_list_missing (set, shapes);

  for (int i = 0; i < count; i++)
    {
      LatheCell place = { i % MISSING_COLUMNS, i / MISSING_COLUMNS };

      cairo_save (cr);
      cairo_translate (cr, place.x * MISSING_PITCH, place.y * MISSING_PITCH);
      cairo_scale (cr, MISSING_PITCH - 4, MISSING_PITCH - 4);
      cairo_rectangle (cr, 0, 0, 1, 1);
      lathe_pen_fill (cr, 0x38808080);
      lathe_art_trace_mask (cr, lathe_auto_set_get_tiling (set), shapes[i]);
      lathe_pen_fill (cr, 0xffe8428f);
      cairo_restore (cr);
    }
}

/* In a blob a corner needs the edges beside it, so it brings them along and goes with either. */
static int
toggle_bit (LatheTiling tiling, int mask, guint bit)
{
  guint toggled = MAX (mask, 0) ^ bit;

  if (bit == 0)
    return mask < 0 ? 0 : -1;
  if (tiling != LATHE_TILING_BLOB)
    return (int) (toggled & get_markable_bits (tiling));
  if (toggled & bit & LATHE_JOIN_CORNERS)
    toggled |= bit >> 1 | bit << 1 | bit >> 7;

  return (int) lathe_tiling_reduce (tiling, toggled);
}

static void
toggle_zone (LatheShapePage *self, int zone)
{
  LatheTile tile = lathe_sheet_view_get_tile (self->editor.sheet);
  LatheValue *set = lathe_set_editor_begin (&self->editor);

  lathe_auto_set_mark (&set, tile,
                       toggle_bit (lathe_auto_set_get_tiling (set),
                                   lathe_auto_set_get_mark (set, tile),
                                   lathe_art_get_zone_bit (zone)));
  lathe_set_editor_commit (&self->editor, set, NULL);
}

static void
on_zone_toggled (LatheShapePage *self, GtkWidget *button)
{
  for (int zone = 0; zone < 9 && !self->is_updating; zone++)
    if (self->zones[zone] == button)
      toggle_zone (self, zone);
}

static void
on_weight_changed (LatheShapePage *self)
{
  LatheValue *set;

  if (self->is_updating)
    return;

  set = lathe_set_editor_begin (&self->editor);
  lathe_auto_set_weigh (&set, lathe_sheet_view_get_tile (self->editor.sheet),
                        gtk_spin_button_get_value (self->weight));
  lathe_set_editor_commit (&self->editor, set, "weight");
}

static const LatheAutoTemplate *
get_layout (LatheShapePage *self)
{
  return &lathe_auto_templates[gtk_drop_down_get_selected (self->layout)];
}

static void
on_apply (LatheShapePage *self)
{
  const LatheTileset *tileset = lathe_sheet_view_get_tileset (self->editor.sheet);
  LatheValue *set;

  if (tileset == NULL)
    return;

  set = lathe_set_editor_begin (&self->editor);
  lathe_auto_set_apply_template (&set, get_layout (self), tileset,
                                 lathe_sheet_view_get_tile (self->editor.sheet));
  lathe_set_editor_commit (&self->editor, set, NULL);
}

static GBytes *
draw_template (const LatheAutoTemplate *layout, LatheCell tile)
{
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, layout->columns * tile.x, layout->rows * tile.y);
  cairo_t *cr = cairo_create (surface);
  GBytes *png;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_scale (cr, tile.x, tile.y);
  for (int i = 0; i < layout->columns * layout->rows; i++)
    if (layout->masks[i] >= 0)
      {
        LatheCell place = { i % layout->columns, i / layout->columns };

        cairo_save (cr);
        cairo_translate (cr, place.x, place.y);
        cairo_rectangle (cr, 0, 0, 1, 1);
        lathe_pen_fill (cr, (place.x + place.y) % 2 == 0 ? 0xffffffff : 0xffe6e6e6);
        lathe_art_trace_mask (cr, layout->tiling, layout->masks[i]);
        lathe_pen_fill (cr, 0xff66728f);
        cairo_restore (cr);
      }
  cairo_destroy (cr);
  png = lathe_surface_to_png (surface);
  cairo_surface_destroy (surface);

  return png;
}

static void
on_file_chosen (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = lathe_choose_file_finish (result);
  g_autoptr (GBytes) png = data;
  g_autoptr (GError) error = NULL;

  if (file != NULL && !lathe_save_bytes (file, png, NULL, &error))
    lathe_show_message (GTK_WIDGET (parent), _ ("Could Not Save the Template"), error->message);
}

static void
on_save (LatheShapePage *self)
{
  const LatheTileset *tileset = lathe_sheet_view_get_tileset (self->editor.sheet);
  LatheCell tile = tileset != NULL
                     ? LATHE_CELL (MIN (tileset->tile_width, 256), MIN (tileset->tile_height, 256))
                     : LATHE_CELL (TEMPLATE_TILE_SIZE, TEMPLATE_TILE_SIZE);
  g_autofree char *name = g_strconcat (get_layout (self)->id, ".png", NULL);

  lathe_choose_file_async (GTK_WIDGET (self),
                           &(LatheFileChoice){ LATHE_CHOOSE_SAVE, _ ("Save the Template"), name },
                           on_file_chosen, draw_template (get_layout (self), tile));
}

GtkWidget *
lathe_shape_page_new (const LatheSetEditor *editor)
{
  LatheShapePage *self = g_object_new (LATHE_TYPE_SHAPE_PAGE, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

  self->editor = *editor;
  g_signal_connect_object (editor->workspace, "project-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor->sheet, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor->sheet, "zone-clicked", G_CALLBACK (toggle_zone), self,
                           G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}

static void
lathe_shape_page_class_init (LatheShapePageClass *klass)
{
}

static void
build_templates (LatheShapePage *self)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->layout = GTK_DROP_DOWN (lathe_art_drop_down_new (_ ("Template")));
  LATHE_EACH (layout, lathe_auto_templates)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->layout)),
                            _ (layout->name));
  gtk_box_append (row, GTK_WIDGET (self->layout));
  lathe_art_add_button (row, NULL, _ ("Apply"), G_CALLBACK (on_apply), self);
  lathe_art_add_button (row, "document-save-symbolic", _ ("Save the Template to Draw On"),
                        G_CALLBACK (on_save), self);

  lathe_art_add_heading (GTK_BOX (self), _ ("From a Template"));
  gtk_box_append (
    GTK_BOX (self),
    lathe_text_new (_ ("Select the top left tile of the layout, then apply it."), "dim-label"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));
}

static GtkWidget *
build_zones (LatheShapePage *self)
{
  static const char *const signs[] = { "↖", "↑", "↗", "←", "●", "→", "↙", "↓", "↘" };
  const char *names[] = { _ ("Joins at the Top Left"),    _ ("Joins at the Top"),
                          _ ("Joins at the Top Right"),   _ ("Joins at the Left"),
                          _ ("Belongs to the Set"),       _ ("Joins at the Right"),
                          _ ("Joins at the Bottom Left"), _ ("Joins at the Bottom"),
                          _ ("Joins at the Bottom Right") };
  GtkWidget *grid = lathe_art_cells_new ();

  for (int zone = 0; zone < 9; zone++)
    {
      self->zones[zone] = gtk_toggle_button_new ();
      lathe_art_cell_set (self->zones[zone], signs[zone], names[zone]);
      g_signal_connect_swapped (self->zones[zone], "toggled", G_CALLBACK (on_zone_toggled), self);
      gtk_grid_attach (GTK_GRID (grid), self->zones[zone], zone % 3, zone / 3, 1, 1);
    }

  return grid;
}

static void
lathe_shape_page_init (LatheShapePage *self)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *weighing = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  build_templates (self);

  self->weight = GTK_SPIN_BUTTON (lathe_art_weight_new ());
  g_signal_connect_swapped (self->weight, "value-changed", G_CALLBACK (on_weight_changed), self);
  gtk_box_append (
    weighing, lathe_text_new (
                _ ("Among tiles of one shape, a greater weight is chosen more often."), "caption"));
  gtk_box_append (weighing, GTK_WIDGET (self->weight));
  gtk_widget_set_hexpand (GTK_WIDGET (weighing), TRUE);
  gtk_box_append (row, build_zones (self));
  gtk_box_append (row, GTK_WIDGET (weighing));

  lathe_art_add_heading (GTK_BOX (self), _ ("By Hand"));
  gtk_box_append (
    GTK_BOX (self),
    lathe_text_new (
      _ (
        "Select a tile, then click the edges and corners at which it joins, on the sheet or here."),
      "dim-label"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));

  self->summary = lathe_text_new ("", NULL);
  self->missing =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MISSING_COLUMNS * MISSING_PITCH,
                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  lathe_set_accessible_name (self->missing, _ ("Missing Shapes"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->missing), draw_missing, self, NULL);
  gtk_box_append (GTK_BOX (self), self->summary);
  gtk_box_append (GTK_BOX (self), self->missing);
}
