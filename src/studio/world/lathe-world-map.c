/* Draws a LatheRoomLayout with a thumbnail for each room, and lets the editor choose one. */

#include "studio/world/lathe-world-map.h"

#include <math.h>

#include "studio/board/lathe-overlay.h"
#include "studio/lathe-widgets.h"
#include "studio/play/lathe-play-companion.h"
#include "studio/play/lathe-play-view.h"
#include "studio/world/lathe-room-layout.h"

/* The width of a slot in pixels, its shape, and how much of it a room fills. */
#define LEAST_SLOT 34
#define GREATEST_SLOT 120
#define SLOT_SHAPE 0.8
#define ROOM_SHARE 0.8
#define CLICK_PIXELS 6

struct _LatheWorldMap
{
  GtkDrawingArea parent_instance;

  LatheRoomMarksFunc mark; /* NULL in the editor */
  gpointer mark_data;

  LatheProject *project;
  LatheRoomLayout *layout;
  GByteArray *marks;
  guint current;

  /* From the last frame: the width of a slot, and where the middle of slot 0, 0 is. */
  double slot;
  LathePoint origin;
  LathePoint pan;
  LathePoint pan_at_press;

  GHashTable *thumbnails; /* a level to its surface, for the rooms of the last frame */
  guint thumbnail_style;
};

G_DEFINE_FINAL_TYPE (LatheWorldMap, lathe_world_map, GTK_TYPE_DRAWING_AREA)

static const LatheLevel *
get_level (LatheWorldMap *self, guint room)
{
  return lathe_project_get_level (self->project,
                                  lathe_room_layout_get (self->layout, room)->position);
}

static LathePoint
get_centre (LatheWorldMap *self, guint room)
{
  LatheCell slot = lathe_room_layout_get (self->layout, room)->slot;

  return (LathePoint){ self->origin.x + slot.x * self->slot,
                       self->origin.y + slot.y * self->slot * SLOT_SHAPE };
}

/* Along one axis: centres the rooms if they fit, and else the current one, as far as they reach. */
static double
find_origin (double room, double pitch, int first, int count, int current, double *pan)
{
  double flush = (0.5 - first) * pitch;
  double centred = room / 2 - current * pitch;
  double origin = count * pitch <= room
                    ? flush + (room - count * pitch) / 2
                    : CLAMP (centred + *pan, flush + room - count * pitch, flush);

  *pan = origin - centred;
  return origin;
}

static void
fit (LatheWorldMap *self, int width, int height)
{
  LatheCell current = lathe_room_layout_get (self->layout, self->current)->slot;
  LatheRect bounds = { current.x, current.y, 1, 1 };

  for (guint room = 0; room < self->marks->len; room++)
    if (self->marks->data[room] != LATHE_ROOM_HIDDEN)
      {
        LatheCell slot = lathe_room_layout_get (self->layout, room)->slot;

        bounds = lathe_rect_union (bounds, LATHE_RECT (slot.x, slot.y, 1, 1));
      }

  self->slot = floor (MIN ((double) width / bounds.width, height / SLOT_SHAPE / bounds.height));
  self->slot =
    CLAMP (self->slot, LEAST_SLOT, self->mark != NULL ? GREATEST_SLOT / 2 : GREATEST_SLOT);
  self->origin.x = find_origin (width, self->slot, bounds.x, bounds.width, current.x, &self->pan.x);
  self->origin.y =
    find_origin (height, self->slot * SLOT_SHAPE, bounds.y, bounds.height, current.y, &self->pan.y);
}

static void
draw_links (LatheWorldMap *self, cairo_t *cr, guint32 ink)
{
  for (guint i = 0; i < self->layout->links->len; i++)
    {
      const LatheRoomLink *link = &g_array_index (self->layout->links, LatheRoomLink, i);
      LathePoint from = get_centre (self, link->from);
      LathePoint to = get_centre (self, link->to);

      if (self->marks->data[link->from] != LATHE_ROOM_HIDDEN
          && self->marks->data[link->to] != LATHE_ROOM_HIDDEN)
        lathe_pen_line (cr, from.x, from.y, to.x, to.y);
    }
  lathe_pen_stroke (cr, lathe_color_fade (ink, 0.4), 3);
}

static GHashTable *
new_thumbnail_table (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) lathe_level_unref,
                                (GDestroyNotify) cairo_surface_destroy);
}

static void
draw_thumbnail (LatheWorldMap *self,
                cairo_t *cr,
                guint room,
                cairo_rectangle_t box,
                GHashTable *earlier,
                gboolean dark)
{
  const LatheLevel *level = get_level (self, room);
  cairo_surface_t *surface = cairo_surface_reference (g_hash_table_lookup (earlier, level));
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (surface == NULL)
    {
      surface =
        lathe_render_thumbnail (self->project, level, (int) (box.width - 4) * scale,
                                (int) (box.height - 4) * scale, dark ? LATHE_SCENE_DARK : 0);
      cairo_surface_set_device_scale (surface, scale, scale);
    }
  g_hash_table_replace (self->thumbnails, lathe_level_ref (level), surface);
  cairo_set_source_surface (cr, surface, box.x + 2, box.y + 2);
  cairo_paint (cr);
}

static void
draw_tick (cairo_t *cr, double x, double y)
{
  lathe_pen_circle (cr, x, y, 7);
  lathe_pen_fill (cr, LATHE_PLAY_GREEN);
  LATHE_PEN_LINES (cr, { x - 3, y }, { x - 1, y + 2.5 }, { x + 3.2, y - 2.5 });
  lathe_pen_stroke (cr, LATHE_RGB (0xffffff), 2);
}

static void
draw_map (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LatheWorldMap *self = LATHE_WORLD_MAP (area);
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  guint32 ink = dark ? LATHE_RGB (0xffffff) : LATHE_RGB (0x241f31);
  g_autoptr (GHashTable) earlier = NULL;
  guint style;

  if (self->layout == NULL)
    return;

  fit (self, width, height);
  earlier = g_steal_pointer (&self->thumbnails);
  self->thumbnails = new_thumbnail_table ();
  style = (guint) self->slot * gtk_widget_get_scale_factor (GTK_WIDGET (self)) * 2 + dark;
  if (style != self->thumbnail_style)
    g_hash_table_remove_all (earlier);
  self->thumbnail_style = style;

  draw_links (self, cr, ink);
  for (guint room = 0; room < self->marks->len; room++)
    {
      LatheRoomMarks marks = self->marks->data[room];
      LathePoint centre = get_centre (self, room);
      cairo_rectangle_t box = { .width = round (self->slot * ROOM_SHARE),
                                .height = round (self->slot * SLOT_SHAPE * ROOM_SHARE) };

      box.x = round (centre.x - box.width / 2);
      box.y = round (centre.y - box.height / 2);
      if (marks == LATHE_ROOM_HIDDEN || box.x > width || box.y > height || box.x + box.width < 0
          || box.y + box.height < 0)
        continue;

      lathe_pen_box (cr, box.x, box.y, box.width, box.height, 4);
      lathe_pen_fill_outlined (cr, dark ? LATHE_RGB (0x353535) : LATHE_RGB (0xffffff),
                               room == self->current ? LATHE_OVERLAY_ACCENT
                                                     : lathe_color_fade (ink, 0.25),
                               room == self->current ? 4 : 1);
      if (marks == LATHE_ROOM_UNEXPLORED)
        lathe_pen_label (cr, centre.x, centre.y, box.height * 0.55, lathe_color_fade (ink, 0.5),
                         "?");
      else
        draw_thumbnail (self, cr, room, box, earlier, dark);
      if (marks == LATHE_ROOM_SOLVED)
        draw_tick (cr, box.x + box.width - 4, box.y + 4);
    }
}

static int
pick_room (LatheWorldMap *self, double x, double y)
{
  for (guint room = 0; room < self->marks->len; room++)
    {
      LathePoint centre = get_centre (self, room);

      if (self->marks->data[room] != LATHE_ROOM_HIDDEN && fabs (x - centre.x) < self->slot / 2
          && fabs (y - centre.y) < self->slot * SLOT_SHAPE / 2)
        return (int) room;
    }
  return -1;
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  LatheWorldMap *self = LATHE_WORLD_MAP (widget);
  int room = pick_room (self, x, y);

  if (room >= 0)
    gtk_tooltip_set_text (tooltip, lathe_level_get_title (get_level (self, room)));
  return room >= 0;
}

static void
activate_room (LatheWorldMap *self, int room)
{
  if (room >= 0 && self->mark == NULL)
    g_signal_emit_by_name (self, "room-activated",
                           lathe_room_layout_get (self->layout, room)->position);
}

static void
drag_began (LatheWorldMap *self)
{
  self->pan_at_press = self->pan;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
drag_moved (LatheWorldMap *self, double dx, double dy)
{
  self->pan = (LathePoint){ self->pan_at_press.x + dx, self->pan_at_press.y + dy };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_ended (LatheWorldMap *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;
  double y;

  if (hypot (dx, dy) < CLICK_PIXELS && gtk_gesture_drag_get_start_point (drag, &x, &y))
    activate_room (self, pick_room (self, x, y));
}

static gboolean
key_pressed (LatheWorldMap *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  int direction = lathe_play_direction_from_key (keyval);

  if (direction < 0 || self->layout == NULL
      || (modifiers & gtk_accelerator_get_default_mod_mask ()) != 0)
    return FALSE;

  activate_room (self, lathe_room_layout_find_beside (self->layout, self->current, direction));
  return TRUE;
}

static void
describe (LatheWorldMap *self)
{
  const char *title = lathe_level_get_title (get_level (self, self->current));
  g_autofree char *name = NULL;
  guint n_visited = 0;
  guint n_solved = 0;

  for (guint room = 0; room < self->marks->len; room++)
    {
      n_visited += self->marks->data[room] >= LATHE_ROOM_VISITED;
      n_solved += self->marks->data[room] == LATHE_ROOM_SOLVED;
    }
  if (self->mark != NULL)
    name = g_strdup_printf (_ ("World map, at %s. Rooms visited: %u, solved: %u"), title, n_visited,
                            n_solved);
  else
    name = g_strdup_printf (_ ("World map, at %s"), title);
  lathe_set_accessible_name (self, name);
}

void
lathe_world_map_show (LatheWorldMap *self, const LatheProject *project, guint position)
{
  if (project != self->project || lathe_room_layout_find (self->layout, (int) position) < 0)
    {
      /* A project's fields hold its art. */
      if (self->project != NULL
          && lathe_project_get_fields (project) != lathe_project_get_fields (self->project))
        g_hash_table_remove_all (self->thumbnails);
      g_clear_pointer (&self->layout, lathe_room_layout_free);
      g_clear_pointer (&self->project, lathe_project_unref);
      self->project = lathe_project_ref (project);
      self->layout = lathe_room_layout_new (project, position);
    }

  self->current = lathe_room_layout_find (self->layout, (int) position);
  self->pan = (LathePoint){ 0, 0 };
  g_byte_array_set_size (self->marks, self->layout->rooms->len);
  for (guint room = 0; room < self->marks->len; room++)
    self->marks->data[room] =
      self->mark != NULL ? self->mark (room, self->mark_data) : LATHE_ROOM_VISITED;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
lathe_world_map_count_rooms (LatheWorldMap *self)
{
  return self->marks->len;
}

static void
lathe_world_map_finalize (GObject *object)
{
  LatheWorldMap *self = LATHE_WORLD_MAP (object);

  g_hash_table_unref (self->thumbnails);
  g_byte_array_unref (self->marks);
  g_clear_pointer (&self->layout, lathe_room_layout_free);
  g_clear_pointer (&self->project, lathe_project_unref);
  G_OBJECT_CLASS (lathe_world_map_parent_class)->finalize (object);
}

static void
lathe_world_map_class_init (LatheWorldMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_world_map_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "worldmap");
  g_signal_new ("room-activated", LATHE_TYPE_WORLD_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
lathe_world_map_init (LatheWorldMap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->marks = g_byte_array_new ();
  self->thumbnails = new_thumbnail_table ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_map, NULL, NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_moved), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

LatheWorldMap *
lathe_world_map_new (void)
{
  return g_object_new (LATHE_TYPE_WORLD_MAP, "focusable", TRUE, NULL);
}

LatheWorldMap *
lathe_world_map_new_for_play (LatheRoomMarksFunc mark, gpointer data)
{
  LatheWorldMap *self = g_object_new (LATHE_TYPE_WORLD_MAP, NULL);

  self->mark = mark;
  self->mark_data = data;
  return self;
}
