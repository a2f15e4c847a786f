/* A board's cell cursor: its keys, its picture, and its words for a screen reader. */

#include "document/editing/lathe-objects.h"
#include "studio/board/lathe-board-private.h"
#include "studio/board/lathe-overlay.h"
#include "studio/lathe-widgets.h"

/* How many cells Ctrl and an arrow move. */
#define LEAP 8

static void
describe_things (LatheBoard *self, LatheCell cell, GString *text)
{
  const LatheProject *project = lathe_scene_get_project (self->scene);
  const LatheLevel *level = self->level;
  const LatheValue *objects = lathe_level_get_objects (level);
  g_autoptr (GArray) found = NULL;

  if (self->has_picture)
    {
      for (size_t i = 0; i < self->picture.n_sprites; i++)
        {
          const LatheSprite *sprite = &self->picture.sprites[i];

          if (lathe_cell_equal (sprite->cell, cell) && sprite->type != NULL
              && sprite->type->name != NULL)
            g_string_append_printf (text, ", %s", _ (sprite->type->name));
        }
      return;
    }

  found = lathe_level_list_objects_at (level, project, cell);
  for (guint i = 0; i < found->len; i++)
    {
      const LatheValue *object = lathe_value_at (objects, g_array_index (found, guint, i));

      g_string_append_printf (
        text, ", %s", lathe_object_get_name (object, project, lathe_level_get_schema (level)));
    }
}

char *
lathe_board_describe_cell (LatheBoard *self, LatheCell cell)
{
  const LatheLevel *level = lathe_board_get_level (self);
  GString *text = g_string_new (NULL);
  const LatheTerrain *terrain;
  char symbol;
  guint height;

  g_string_printf (text, "%d, %d", cell.x, cell.y);
  if (level == NULL || !lathe_rect_contains (lathe_level_get_bounds (level), cell))
    return g_string_free (text, FALSE);

  symbol = lathe_level_get_terrain (level, cell);
  if (self->has_picture && self->picture.terrain != NULL)
    symbol = self->picture.terrain[(gsize) cell.y * lathe_level_get_width (level) + cell.x];
  terrain = lathe_schema_find_terrain (lathe_level_get_schema (level), symbol);
  g_string_append_printf (text, ": %s", terrain != NULL ? _ (terrain->name) : _ ("Unknown"));

  height = lathe_cells_get (lathe_level_get_height_cells (level), cell);
  if (height > 1)
    {
      g_string_append (text, ", ");
      g_string_append_printf (text, _ ("Height %u"), height);
    }

  describe_things (self, cell, text);
  return g_string_free (text, FALSE);
}

void
lathe_board_update_cursor (LatheBoard *self)
{
  const LatheLevel *level = lathe_board_get_level (self);
  g_autofree char *name = NULL;

  if (self->cursor_widget == NULL)
    return;

  if (level != NULL)
    {
      self->cursor.x = MAX (MIN (self->cursor.x, lathe_level_get_width (level) - 1), 0);
      self->cursor.y = MAX (MIN (self->cursor.y, lathe_level_get_height (level) - 1), 0);
    }

  name = lathe_board_describe_cell (self, self->cursor);
  if (g_strcmp0 (name, self->cursor_name) == 0)
    return;

  /* A screen reader speaks the new description of the widget that has the focus. */
  lathe_set_accessible_name (self->cursor_widget, name);
  if (self->cursor_enabled)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    name, -1);
  g_free (self->cursor_name);
  self->cursor_name = g_steal_pointer (&name);
}

void
lathe_board_set_cursor (LatheBoard *self, LatheCell cell)
{
  if (lathe_cell_equal (cell, self->cursor))
    return;

  self->cursor = cell;
  lathe_board_update_cursor (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

LatheCell
lathe_board_get_cursor (LatheBoard *self)
{
  return self->cursor;
}

void
lathe_board_set_cursor_enabled (LatheBoard *self, gboolean enabled)
{
  self->cursor_enabled = enabled;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lathe_board_draw_cursor (cairo_t *cr, const LatheBoardView *view)
{
  LatheBoard *self = view->board;
  LathePoint centre = lathe_grid_get_centre (view->grid, self->cursor);

  if (!self->cursor_enabled || !self->cursor_in_use || !gtk_widget_is_focus (GTK_WIDGET (self)))
    return;

  if (self->zoom >= 8)
    lathe_grid_trace_cell (view->grid, cr, self->cursor, 0);
  else
    lathe_pen_circle (cr, centre.x, centre.y, 6 * view->pixel);
  lathe_overlay_stroke (cr, view, LATHE_RGB (0xff7800), 3);
}

static void
set_in_use (LatheBoard *self, gboolean in_use)
{
  if (self->cursor_in_use != in_use)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->cursor_in_use = in_use;
}

int
lathe_direction_from_arrow_key (guint key)
{
  static const guint keys[][2] = {
    [LATHE_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [LATHE_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
    [LATHE_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [LATHE_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
  };

  for (guint direction = 0; direction < G_N_ELEMENTS (keys); direction++)
    if (key == keys[direction][0] || key == keys[direction][1])
      return direction;
  return -1;
}

static gboolean
on_key_pressed (LatheBoard *self, guint key, guint code, GdkModifierType held)
{
  int direction = lathe_direction_from_arrow_key (key);
  LatheCell cell = self->cursor;

  if (!self->cursor_enabled || self->scene == NULL || (held & GDK_ALT_MASK)
      || !gtk_widget_is_focus (GTK_WIDGET (self)))
    return FALSE;

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    {
      set_in_use (self, TRUE);
      g_signal_emit_by_name (self, "cell-activated", cell.x, cell.y);
      return TRUE;
    }

  if (direction >= 0)
    for (int step = (held & GDK_CONTROL_MASK) ? LEAP : 1; step > 0; step--)
      cell = lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, (direction - self->turns) & 3);
  else if (key == GDK_KEY_Home)
    cell = LATHE_CELL (0, (held & GDK_CONTROL_MASK) ? 0 : cell.y);
  else if (key == GDK_KEY_End)
    cell = LATHE_CELL (LATHE_MAX_SIDE, (held & GDK_CONTROL_MASK) ? LATHE_MAX_SIDE : cell.y);
  else
    return FALSE;

  set_in_use (self, TRUE);
  lathe_board_set_cursor (self, cell);
  lathe_board_reveal (self, self->cursor);
  g_signal_emit_by_name (self, "cursor-moved");
  return TRUE;
}

static void
on_focus_changed (LatheBoard *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  self->cursor_in_use = GTK_IS_WINDOW (root) && gtk_window_get_focus_visible (GTK_WINDOW (root));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pressed (LatheBoard *self)
{
  set_in_use (self, FALSE);
}

void
lathe_board_init_cursor (LatheBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->cursor_widget = g_object_new (GTK_TYPE_BOX, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_GRID_CELL, "can-target", FALSE, NULL);
  gtk_widget_set_parent (self->cursor_widget, GTK_WIDGET (self));

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
}
