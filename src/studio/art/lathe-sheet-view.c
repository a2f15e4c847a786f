/* A tileset as a grid that scrolls. Only the tiles in sight are drawn, so a sheet may be any size.
 */

#include "studio/art/lathe-sheet-view.h"

#include <math.h>

#define LARGEST_SIDE 64
#define ZOOM_STEP 1.25
#define LEAST_ZOOMED 7
#define LARGEST_ZOOMED 129
#define COLLECTION_COLUMNS 6

struct _LatheSheetView
{
  GtkBox parent_instance;

  GtkBox *bar;
  GtkDropDown *chooser;
  GtkWidget *area;
  GtkWidget *scrollbars[2]; /* both by GtkOrientation */
  GtkAdjustment *scroll[2];

  LatheArt *art;
  LatheValue *tilesets;
  LatheValue *marks;
  guint number;
  LatheCell anchor;
  LatheCell cursor;
  int least_side;
  int pitch;
  double zoomed; /* the pitch that the designer asked for, or 0 to fit the width */
  LathePoint panned_from;
  gboolean is_updating;
  gboolean is_picking;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (LatheSheetView, lathe_sheet_view, GTK_TYPE_BOX)

const LatheTileset *
lathe_sheet_view_get_tileset (LatheSheetView *self)
{
  return self->art != NULL ? lathe_art_get_tileset (self->art, self->number) : NULL;
}

static LatheRect
get_bounds (LatheSheetView *self)
{
  const LatheTileset *tileset = lathe_sheet_view_get_tileset (self);
  int count = tileset != NULL ? (int) lathe_value_count (tileset->tiles) : 0;

  if (tileset != NULL && tileset->image != NULL)
    return LATHE_RECT (0, 0, tileset->columns, tileset->rows);

  return LATHE_RECT (0, 0, MIN (count, COLLECTION_COLUMNS),
                     (count + COLLECTION_COLUMNS - 1) / COLLECTION_COLUMNS);
}

static LatheTile
get_tile_at (LatheSheetView *self, LatheCell cell)
{
  const LatheTileset *tileset = lathe_sheet_view_get_tileset (self);
  const LatheValue *entry;

  if (!lathe_rect_contains (get_bounds (self), cell) || self->number > LATHE_MAX_TILESET_NUMBER)
    return 0;
  if (tileset->image != NULL)
    return LATHE_TILE (self->number, LATHE_SLOT (cell.x, cell.y));

  entry = lathe_value_at (tileset->tiles, cell.y * COLLECTION_COLUMNS + cell.x);

  return entry != NULL
           ? LATHE_TILE (self->number, lathe_art_get_int (entry, "id", 0, 0, LATHE_MAX_SLOT))
           : 0;
}

static LatheRect
get_selection (LatheSheetView *self)
{
  return lathe_rect_union (LATHE_RECT (self->anchor.x, self->anchor.y, 1, 1),
                           LATHE_RECT (self->cursor.x, self->cursor.y, 1, 1));
}

LatheTile
lathe_sheet_view_get_tile (LatheSheetView *self)
{
  return get_tile_at (self, LATHE_CELL (get_selection (self).x, get_selection (self).y));
}

LatheTile *
lathe_sheet_view_dup_tiles (LatheSheetView *self, LatheCell *size)
{
  LatheRect selection = get_selection (self);
  LatheTile *tiles = g_new (LatheTile, selection.width * selection.height);

  for (int i = 0; i < selection.width * selection.height; i++)
    tiles[i] = get_tile_at (
      self, LATHE_CELL (selection.x + i % selection.width, selection.y + i / selection.width));
  *size = LATHE_CELL (selection.width, selection.height);

  return tiles;
}

static LathePoint
get_scroll (LatheSheetView *self)
{
  return (LathePoint){ round (gtk_adjustment_get_value (self->scroll[0])),
                       round (gtk_adjustment_get_value (self->scroll[1])) };
}

static void
draw_tile (LatheSheetView *self, cairo_t *cr, LatheCell cell)
{
  LatheTile tile = get_tile_at (self, cell);
  int mask = lathe_auto_set_get_mark (self->marks, tile);

  if (tile == 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, cell.x * self->pitch + 1, cell.y * self->pitch + 1);
  cairo_scale (cr, self->pitch - 1, self->pitch - 1);
  cairo_rectangle (cr, 0, 0, 1, 1);
  lathe_pen_fill (cr, 0x38808080);
  lathe_render_tile_icon (cr, self->art, tile);
  if (mask >= 0)
    {
      lathe_art_trace_mask (cr, lathe_auto_set_get_tiling (self->marks), mask);
      lathe_pen_fill (cr, 0x80ff2d8e);
      lathe_pen_circle (cr, 0.5, 0.5, 0.07);
      lathe_pen_fill_outlined (cr, 0xffffffff, 0xff000000, 0.03);
    }
  cairo_restore (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LatheSheetView *self = data;
  LathePoint scroll = get_scroll (self);
  LatheRect selection = get_selection (self);
  double pitch = self->pitch;
  LatheRect cells = lathe_rect_intersect (
    lathe_grid_cover (LATHE_GRID_SQUARE, (cairo_rectangle_t){ scroll.x / pitch, scroll.y / pitch,
                                                              width / pitch, height / pitch }),
    get_bounds (self));

  cairo_translate (cr, -scroll.x, -scroll.y);
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      draw_tile (self, cr, LATHE_CELL (x, y));

  for (int coat = 0; coat < 2 && lathe_sheet_view_get_tile (self) != 0; coat++)
    {
      cairo_rectangle (cr, selection.x * pitch + 1 + coat, selection.y * pitch + 1 + coat,
                       selection.width * pitch - 1 - 2 * coat,
                       selection.height * pitch - 1 - 2 * coat);
      lathe_pen_stroke (cr, coat == 0 ? 0xff1c71d8 : 0xffffffff, coat == 0 ? 3 : 1);
    }
}

static gboolean
fit (gpointer data)
{
  LatheSheetView *self = data;
  LatheRect bounds = get_bounds (self);
  int pitch = (gtk_widget_get_width (GTK_WIDGET (self)) - 16) / MAX (bounds.width, 1);

  g_clear_handle_id (&self->fit_source, g_source_remove);
  self->pitch =
    (self->zoomed > 0 ? (int) self->zoomed : CLAMP (pitch, self->least_side, LARGEST_SIDE)) | 1;
  for (GtkOrientation way = 0; way < 2; way++)
    {
      int page = gtk_widget_get_size (self->area, way);
      int length =
        (way == GTK_ORIENTATION_HORIZONTAL ? bounds.width : bounds.height) * self->pitch + 1;

      gtk_adjustment_configure (self->scroll[way], gtk_adjustment_get_value (self->scroll[way]), 0,
                                MAX (length, page), self->pitch, page, page);
      gtk_widget_set_visible (self->scrollbars[way], length > page);
    }
  gtk_widget_queue_draw (self->area);

  return G_SOURCE_REMOVE;
}

/* Scrollbars may not come or go in the middle of a layout. */
static void
on_resize (LatheSheetView *self)
{
  if (self->fit_source == 0)
    self->fit_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, fit, self, NULL);
}

static void
move_cursor (LatheSheetView *self, LatheCell cell, gboolean extends)
{
  LatheRect bounds = get_bounds (self);
  g_autofree char *place = NULL;

  self->cursor = LATHE_CELL (CLAMP (cell.x, 0, MAX (bounds.width - 1, 0)),
                             CLAMP (cell.y, 0, MAX (bounds.height - 1, 0)));
  if (!extends)
    self->anchor = self->cursor;

  place = g_strdup_printf (_ ("Column %d, row %d"), self->cursor.x + 1, self->cursor.y + 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  place, -1);
  gtk_widget_queue_draw (self->area);
  g_signal_emit_by_name (self, "moved");
}

static void
reveal_cursor (LatheSheetView *self)
{
  gtk_adjustment_clamp_page (self->scroll[0], self->cursor.x * self->pitch,
                             (self->cursor.x + 1) * self->pitch + 1);
  gtk_adjustment_clamp_page (self->scroll[1], self->cursor.y * self->pitch,
                             (self->cursor.y + 1) * self->pitch + 1);
}

/* In thirds of a tile. */
static LatheCell
locate_drag (LatheSheetView *self, GtkGestureDrag *drag, double dx, double dy)
{
  LathePoint scroll = get_scroll (self);
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);

  return LATHE_CELL ((int) (MAX (x + dx + scroll.x, 0) * 3 / self->pitch),
                     (int) (MAX (y + dy + scroll.y, 0) * 3 / self->pitch));
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, LatheSheetView *self)
{
  LatheCell third = locate_drag (self, drag, 0, 0);
  LatheCell cell = { third.x / 3, third.y / 3 };
  gboolean was_selected =
    lathe_cell_equal (cell, self->cursor) && gtk_widget_has_focus (self->area);

  gtk_widget_grab_focus (self->area);
  self->is_picking = get_tile_at (self, cell) != 0;
  if (!self->is_picking)
    return;

  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  move_cursor (self, cell, FALSE);

  /* The first click only selects, so that looking at a tile does not change it. */
  if (self->marks != NULL && was_selected)
    g_signal_emit_by_name (self, "zone-clicked", third.y % 3 * 3 + third.x % 3);
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, LatheSheetView *self)
{
  LatheCell third = locate_drag (self, drag, dx, dy);

  if (self->is_picking && self->marks == NULL)
    move_cursor (self, LATHE_CELL (third.x / 3, third.y / 3), TRUE);
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, LatheSheetView *self)
{
  if (self->is_picking)
    g_signal_emit_by_name (self, "picked");
}

/* The selected tile stays where it is, as far as scrolling allows. */
static void
zoom_by (LatheSheetView *self, double steps)
{
  LathePoint scroll = get_scroll (self);
  int before = self->pitch;

  self->zoomed = CLAMP ((self->zoomed > 0 ? self->zoomed : before) * pow (ZOOM_STEP, steps),
                        LEAST_ZOOMED, LARGEST_ZOOMED);
  fit (self);
  gtk_adjustment_set_value (self->scroll[0],
                            scroll.x + (self->cursor.x + 0.5) * (self->pitch - before));
  gtk_adjustment_set_value (self->scroll[1],
                            scroll.y + (self->cursor.y + 0.5) * (self->pitch - before));
}

static gboolean
zoom_by_key (LatheSheetView *self, guint key)
{
  if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    zoom_by (self, 1);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    zoom_by (self, -1);
  else if (key == GDK_KEY_0)
    {
      self->zoomed = 0;
      fit (self);
    }
  else
    return FALSE;
  return TRUE;
}

static void
on_pan_begin (LatheSheetView *self)
{
  self->panned_from = get_scroll (self);
}

static void
on_pan (LatheSheetView *self, double dx, double dy)
{
  gtk_adjustment_set_value (self->scroll[0], self->panned_from.x - dx);
  gtk_adjustment_set_value (self->scroll[1], self->panned_from.y - dy);
}

static gboolean
on_key (LatheSheetView *self, guint key, guint code, GdkModifierType modifiers)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  if (modifiers & GDK_CONTROL_MASK)
    return zoom_by_key (self, key);

  for (int direction = 0; direction < 4; direction++)
    if (key == arrows[direction])
      {
        move_cursor (self, lathe_grid_neighbour (LATHE_GRID_SQUARE, self->cursor, direction),
                     (modifiers & GDK_SHIFT_MASK) != 0);
        reveal_cursor (self);
        return TRUE;
      }

  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_space)
      || lathe_sheet_view_get_tile (self) == 0)
    return FALSE;

  g_signal_emit_by_name (self, "picked");

  return TRUE;
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, LatheSheetView *self)
{
  GdkModifierType held =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_sideways = (held & GDK_SHIFT_MASK) != 0;
  double step =
    gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? self->pitch : 1;
  LathePoint before = get_scroll (self);

  if (held & GDK_CONTROL_MASK)
    {
      zoom_by (self, -dy * step / self->pitch);
      return TRUE;
    }

  gtk_adjustment_set_value (self->scroll[0], before.x + (is_sideways ? dy : dx) * step);
  gtk_adjustment_set_value (self->scroll[1], before.y + (is_sideways ? dx : dy) * step);

  return get_scroll (self).x != before.x || get_scroll (self).y != before.y;
}

static void
turn_to (LatheSheetView *self, guint number)
{
  size_t position = 0;

  for (size_t i = 0; i < lathe_value_count (self->tilesets); i++)
    if (lathe_value_get_int (lathe_value_at (self->tilesets, i), "number", 0) == number)
      position = i;

  number = lathe_art_get_int (lathe_value_at (self->tilesets, position), "number", 0, 0, G_MAXINT);
  if (number != self->number)
    self->cursor = LATHE_CELL (0, 0);
  self->number = number;

  self->is_updating = TRUE;
  gtk_drop_down_set_selected (self->chooser, position);
  self->is_updating = FALSE;
  fit (self);
  move_cursor (self, self->cursor, FALSE);
}

static void
on_chosen (LatheSheetView *self)
{
  if (!self->is_updating)
    turn_to (self, lathe_value_get_int (
                     lathe_value_at (self->tilesets, gtk_drop_down_get_selected (self->chooser)),
                     "number", 0));
}

void
lathe_sheet_view_set_project (LatheSheetView *self, const LatheProject *project)
{
  const LatheValue *tilesets = lathe_project_list_art (project, LATHE_ART_TILESETS);
  g_autoptr (GtkStringList) names = NULL;

  lathe_art_follow (&self->art, project);
  if (tilesets == self->tilesets)
    return;

  g_clear_pointer (&self->tilesets, lathe_value_unref);
  self->tilesets = tilesets != NULL ? lathe_value_ref (tilesets) : NULL;
  names = gtk_string_list_new (NULL);
  for (size_t i = 0; i < lathe_value_count (tilesets); i++)
    gtk_string_list_append (names, lathe_value_get_text (lathe_value_at (tilesets, i), "name", ""));

  self->is_updating = TRUE;
  gtk_drop_down_set_model (self->chooser, G_LIST_MODEL (names));
  turn_to (self, self->number);
}

void
lathe_sheet_view_show (LatheSheetView *self, LatheTile tile)
{
  LatheRect bounds;

  turn_to (self, LATHE_TILE_TILESET (tile));
  bounds = get_bounds (self);
  for (int i = 0; i < bounds.width * bounds.height; i++)
    if (get_tile_at (self, LATHE_CELL (i % bounds.width, i / bounds.width))
        == (tile & ~LATHE_TILE_FLIPS))
      move_cursor (self, LATHE_CELL (i % bounds.width, i / bounds.width), FALSE);
  if (gtk_widget_get_width (self->area) > 0)
    reveal_cursor (self);
}

void
lathe_sheet_view_set_marks (LatheSheetView *self, const LatheValue *set)
{
  g_clear_pointer (&self->marks, lathe_value_unref);
  self->marks = set != NULL ? lathe_value_ref (set) : NULL;
  gtk_widget_queue_draw (self->area);
}

GtkBox *
lathe_sheet_view_get_bar (LatheSheetView *self)
{
  return self->bar;
}

LatheSheetView *
lathe_sheet_view_new (int least_side)
{
  LatheSheetView *self = g_object_new (LATHE_TYPE_SHEET_VIEW, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->least_side = self->pitch = least_side;

  return self;
}

static void
lathe_sheet_view_dispose (GObject *object)
{
  LatheSheetView *self = LATHE_SHEET_VIEW (object);

  self->is_updating = TRUE;
  g_clear_handle_id (&self->fit_source, g_source_remove);
  g_clear_pointer (&self->art, lathe_art_unref);
  g_clear_pointer (&self->tilesets, lathe_value_unref);
  g_clear_pointer (&self->marks, lathe_value_unref);

  G_OBJECT_CLASS (lathe_sheet_view_parent_class)->dispose (object);
}

static void
lathe_sheet_view_class_init (LatheSheetViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_sheet_view_dispose;
  g_signal_new ("picked", LATHE_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("moved", LATHE_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("zone-clicked", LATHE_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
add_controllers (LatheSheetView *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *pan = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", GDK_BUTTON_MIDDLE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *wheel =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pan, "drag-begin", G_CALLBACK (on_pan_begin), self);
  g_signal_connect_swapped (pan, "drag-update", G_CALLBACK (on_pan), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (self->area, drag);
  gtk_widget_add_controller (self->area, pan);
  gtk_widget_add_controller (self->area, keys);
  gtk_widget_add_controller (self->area, wheel);
}

static void
lathe_sheet_view_init (LatheSheetView *self)
{
  GtkWidget *grid = gtk_grid_new ();

  self->bar = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  self->chooser = GTK_DROP_DOWN (lathe_art_drop_down_new (_ ("Tileset")));
  g_signal_connect_swapped (self->chooser, "notify::selected", G_CALLBACK (on_chosen), self);
  gtk_box_append (self->bar, GTK_WIDGET (self->chooser));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->bar));

  self->area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE,
                  "content-height", 100, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_widget_add_css_class (self->area, "art-sheet");
  lathe_set_accessible_name (self->area, _ ("Tile Sheet"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_swapped (self->area, "resize", G_CALLBACK (on_resize), self);
  add_controllers (self);

  gtk_grid_attach (GTK_GRID (grid), self->area, 0, 0, 1, 1);
  for (GtkOrientation way = 0; way < 2; way++)
    {
      self->scroll[way] = gtk_adjustment_new (0, 0, 0, 0, 0, 0);
      self->scrollbars[way] = gtk_scrollbar_new (way, self->scroll[way]);
      g_signal_connect_object (self->scroll[way], "value-changed",
                               G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
      gtk_grid_attach (GTK_GRID (grid), self->scrollbars[way], way, 1 - way, 1, 1);
    }

  /* The sheet is never mirrored, so nor is the slider under it. */
  gtk_widget_set_direction (gtk_widget_get_first_child (self->scrollbars[0]), GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (self), grid);
}
