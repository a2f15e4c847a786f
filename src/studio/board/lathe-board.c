/* The board as a widget: what it shows, and how a frame is put together. */

#include <adwaita.h>
#include <math.h>

#include "studio/board/lathe-board-private.h"
#include "studio/lathe-widgets.h"

typedef struct
{
  int order;
  LatheOverlayFunc draw;
  GObject *owner;
} Overlay;

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (LatheBoard,
                               lathe_board,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static gboolean
is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

static void
snapshot_sheet (LatheBoard *self,
                GtkSnapshot *snapshot,
                const graphene_rect_t *area,
                LatheBoardSheet sheet)
{
  /* A pinch stretches the chunks that it began with, up to a point. */
  gboolean stretched = self->pinch_zoom > 0 && fabs (log2 (self->zoom / self->pinch_zoom)) < 1;
  double resolution =
    (stretched ? self->pinch_zoom : self->zoom) * gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_matrix_t matrix = lathe_board_get_matrix (self);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (matrix.x0, matrix.y0));
  gtk_snapshot_rotate (snapshot, 90.0F * self->turns);
  gtk_snapshot_scale (snapshot, self->zoom / resolution, self->zoom / resolution);
  lathe_chunks_snapshot (self->sheets[sheet], snapshot, self->scene,
                         lathe_board_area_to_units (self, area), resolution);
  gtk_snapshot_restore (snapshot);
}

/* A context in board units. */
static cairo_t *
append_cairo (LatheBoard *self, GtkSnapshot *snapshot, const graphene_rect_t *area)
{
  cairo_matrix_t matrix = lathe_board_get_matrix (self);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, area);

  cairo_transform (cr, &matrix);
  return cr;
}

static void
snapshot_overlays (LatheBoard *self, GtkSnapshot *snapshot, const graphene_rect_t *area)
{
  const LatheLevel *level = lathe_scene_get_level (self->scene);
  LatheGrid grid = lathe_scene_get_grid (self->scene);
  LatheBoardView view = {
    .board = self,
    .scene = self->scene,
    .level = level,
    .grid = grid,
    .visible =
      lathe_rect_intersect (lathe_grid_cover (grid, lathe_board_area_to_units (self, area)),
                            lathe_level_get_bounds (level)),
    .pixel = 1 / self->zoom,
    .turns = self->turns,
    .dark = is_dark (),
  };
  cairo_t *cr = append_cairo (self, snapshot, area);

  for (guint i = 0; i < self->overlays->len; i++)
    {
      const Overlay *overlay = &g_array_index (self->overlays, Overlay, i);

      cairo_save (cr);
      overlay->draw (cr, &view, overlay->owner);
      cairo_restore (cr);
      cairo_new_path (cr);
    }

  lathe_board_draw_cursor (cr, &view);
  cairo_destroy (cr);
}

/* Shows a designer how far the level reaches, also where it is void. */
static void
snapshot_paper (LatheBoard *self, GtkSnapshot *snapshot)
{
  cairo_rectangle_t box =
    lathe_grid_get_box (lathe_scene_get_grid (self->scene),
                        lathe_level_get_bounds (lathe_scene_get_level (self->scene)));
  LathePoint from = lathe_board_from_units (self, box.x, box.y);
  LathePoint to = lathe_board_from_units (self, box.x + box.width, box.y + box.height);
  GdkRGBA color = is_dark () ? (GdkRGBA){ 1, 1, 1, 0.06F } : (GdkRGBA){ 1, 1, 1, 0.7F };
  graphene_rect_t paper;

  graphene_rect_init (&paper, from.x, from.y, to.x - from.x, to.y - from.y);
  gtk_snapshot_append_color (snapshot, &color, &paper);
}

static void
lathe_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LatheBoard *self = LATHE_BOARD (widget);
  graphene_rect_t area;

  if (self->scene == NULL)
    return;

  gtk_snapshot_save (snapshot);
  area = lathe_board_apply_swing (self, snapshot);
  if (self->editing)
    snapshot_paper (self, snapshot);
  snapshot_sheet (self, snapshot, &area, LATHE_BOARD_GROUND);

  if (self->pose != NULL)
    {
      cairo_t *cr = append_cairo (self, snapshot, &area);

      lathe_scene_draw_sprites (self->scene, cr, self->pose, self->pose_data);
      cairo_destroy (cr);
    }
  else
    snapshot_sheet (self, snapshot, &area, LATHE_BOARD_SPRITES);

  snapshot_sheet (self, snapshot, &area, LATHE_BOARD_OVER);
  snapshot_overlays (self, snapshot, &area);
  gtk_snapshot_restore (snapshot);
}

static void
lathe_board_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  *minimum = 64;
  *natural = 320;
}

static void
lathe_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LatheBoard *self = LATHE_BOARD (widget);
  GdkRectangle area;

  lathe_board_settle_view (self);
  area = lathe_board_get_cell_area (self, self->cursor);
  gtk_widget_measure (self->cursor_widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->cursor_widget, &area, -1);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
on_owner_gone (gpointer data, GObject *owner)
{
  LatheBoard *self = data;

  for (guint i = 0; i < self->overlays->len; i++)
    if (g_array_index (self->overlays, Overlay, i).owner == owner)
      {
        g_array_remove_index (self->overlays, i);
        break;
      }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
remove_overlay_at (LatheBoard *self, guint index)
{
  GObject *owner = g_array_index (self->overlays, Overlay, index).owner;

  if (owner != NULL)
    g_object_weak_unref (owner, on_owner_gone, self);
  g_array_remove_index (self->overlays, index);
}

static void
lathe_board_dispose (GObject *object)
{
  LatheBoard *self = LATHE_BOARD (object);
  GtkWidget *child;

  lathe_board_end_swing (self);
  while (self->overlays->len > 0)
    remove_overlay_at (self, 0);
  lathe_board_set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  lathe_board_set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  self->cursor_widget = NULL;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (lathe_board_parent_class)->dispose (object);
}

static void
lathe_board_finalize (GObject *object)
{
  LatheBoard *self = LATHE_BOARD (object);

  for (int sheet = 0; sheet < LATHE_BOARD_N_SHEETS; sheet++)
    lathe_chunks_free (self->sheets[sheet]);
  g_clear_pointer (&self->scene, lathe_scene_unref);
  g_clear_pointer (&self->level, lathe_level_unref);
  lathe_picture_clear (&self->picture);
  g_array_unref (self->overlays);
  g_free (self->cursor_name);

  G_OBJECT_CLASS (lathe_board_parent_class)->finalize (object);
}

static void
lathe_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, LATHE_BOARD (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
lathe_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    lathe_board_set_adjustment (LATHE_BOARD (object), id - PROP_HADJUSTMENT,
                                g_value_get_object (value));
}

static void
lathe_board_class_init (LatheBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = lathe_board_dispose;
  object_class->finalize = lathe_board_finalize;
  object_class->get_property = lathe_board_get_property;
  object_class->set_property = lathe_board_set_property;
  widget_class->measure = lathe_board_measure;
  widget_class->size_allocate = lathe_board_size_allocate;
  widget_class->snapshot = lathe_board_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  g_signal_new ("view-changed", LATHE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("cursor-moved", LATHE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("cell-activated", LATHE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

/* Takes over @scene. */
static void
set_scene (LatheBoard *self, LatheScene *scene)
{
  g_autoptr (LatheScene) before = self->scene;
  cairo_rectangle_t old_extents =
    before != NULL ? lathe_scene_get_extents (before) : (cairo_rectangle_t){ 0 };
  cairo_rectangle_t extents =
    scene != NULL ? lathe_scene_get_extents (scene) : (cairo_rectangle_t){ 0 };

  self->scene = scene;

  /* Authored levels are compared once a frame, but a picture's game may be gone by then. */
  for (int sheet = 0; sheet < LATHE_BOARD_N_SHEETS; sheet++)
    {
      lathe_chunks_allow_threads (self->sheets[sheet],
                                  self->has_picture ? NULL : GTK_WIDGET (self));
      if (self->has_picture || scene == NULL)
        lathe_chunks_follow (self->sheets[sheet], scene);
    }

  if (extents.x != old_extents.x || extents.y != old_extents.y || extents.width != old_extents.width
      || extents.height != old_extents.height)
    {
      lathe_board_settle_view (self);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }
  lathe_board_update_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static LatheScene *
make_scene (LatheBoard *self,
            const LatheProject *project,
            const LatheLevel *level,
            const LathePicture *picture)
{
  return LATHE_SCENE_NEW (.project = project, .level = level, .picture = picture,
                          .beat = self->beat,
                          .flags = (is_dark () ? LATHE_SCENE_DARK : 0)
                                   | (self->editing ? LATHE_SCENE_EDITING : 0),
                          .previous = self->scene);
}

static void
on_theme_changed (LatheBoard *self)
{
  if (self->scene != NULL)
    set_scene (self, make_scene (self, lathe_scene_get_project (self->scene),
                                 lathe_scene_get_level (self->scene),
                                 self->has_picture ? &self->picture : NULL));
}

static void
lathe_board_init (LatheBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->sheets[LATHE_BOARD_GROUND] = lathe_chunks_new (LATHE_PASS_GROUND);
  self->sheets[LATHE_BOARD_SPRITES] = lathe_chunks_new (LATHE_PASS_SPRITES);
  self->sheets[LATHE_BOARD_OVER] = lathe_chunks_new (LATHE_PASS_OVER);
  self->overlays = g_array_new (FALSE, FALSE, sizeof (Overlay));

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);

  lathe_board_init_view (self);
  lathe_board_init_cursor (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (on_theme_changed), self, G_CONNECT_SWAPPED);
}

LatheBoard *
lathe_board_new (const char *accessible_name)
{
  LatheBoard *self = g_object_new (LATHE_TYPE_BOARD, NULL);

  lathe_set_accessible_name (self, accessible_name);
  return self;
}

void
lathe_board_show (LatheBoard *self,
                  const LatheProject *project,
                  const LatheLevel *level,
                  const LathePicture *picture)
{
  g_autoptr (LatheLevel) before = self->level;

  self->level = level != NULL ? lathe_level_ref (level) : NULL;
  if (picture != NULL)
    {
      lathe_picture_copy (&self->picture, picture);
      self->has_picture = TRUE;
    }
  set_scene (self, level != NULL ? make_scene (self, project, level, picture) : NULL);
  self->has_picture = picture != NULL;
}

void
lathe_board_show_preview (LatheBoard *self, const LatheLevel *preview)
{
  const LatheLevel *level = preview != NULL ? preview : self->level;

  if (self->scene != NULL && level != lathe_scene_get_level (self->scene))
    set_scene (self, make_scene (self, lathe_scene_get_project (self->scene), level, NULL));
}

const LatheLevel *
lathe_board_get_level (LatheBoard *self)
{
  return self->level;
}

const LatheScene *
lathe_board_get_scene (LatheBoard *self)
{
  return self->scene;
}

void
lathe_board_set_editing (LatheBoard *self, gboolean editing)
{
  self->editing = editing;
}

void
lathe_board_set_beat (LatheBoard *self, int beat)
{
  self->beat = beat;
}

void
lathe_board_set_pose_func (LatheBoard *self, LathePoseFunc func, gpointer data)
{
  self->pose = func;
  self->pose_data = data;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lathe_board_add_overlay (LatheBoard *self, int order, LatheOverlayFunc draw, gpointer owner)
{
  Overlay overlay = { order, draw, owner };
  guint index = self->overlays->len;

  g_return_if_fail (owner == NULL || G_IS_OBJECT (owner));

  while (index > 0 && g_array_index (self->overlays, Overlay, index - 1).order > order)
    index--;
  g_array_insert_val (self->overlays, index, overlay);
  if (owner != NULL)
    g_object_weak_ref (owner, on_owner_gone, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lathe_board_remove_overlay (LatheBoard *self, LatheOverlayFunc draw, gpointer owner)
{
  for (guint i = self->overlays->len; i-- > 0;)
    {
      const Overlay *overlay = &g_array_index (self->overlays, Overlay, i);

      if (overlay->draw == draw && overlay->owner == owner)
        remove_overlay_at (self, i);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
