/* The stack of art layers. */

#include "document/editing/lathe-layers.h"

#include "document/art/lathe-layer-view.h"

static LatheLayerView
view_layer (const LatheLevel *level, int layer)
{
  LatheLayerView view;

  lathe_layer_view_init (&view, level, layer);
  return view;
}

static int
count_layers (const LatheLevel *level)
{
  return (int) lathe_level_get_art_layers (level)->len;
}

static LatheValue **
edit_fields (LatheLevel *level, int layer)
{
  LatheArtLayer *edited = g_ptr_array_index (lathe_level_edit_art_layers (level), layer);

  return &edited->fields;
}

GArray *
lathe_level_list_layers (const LatheLevel *self)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (int));

  for (int place = LATHE_PLACE_OVER; place >= LATHE_PLACE_UNDER; place--)
    {
      if (place == LATHE_PLACE_GROUND)
        g_array_append_vals (order, &(int){ LATHE_GAME_LAYER }, 1);
      for (int layer = count_layers (self) - 1; layer >= 0; layer--)
        if ((int) view_layer (self, layer).place == place)
          g_array_append_val (order, layer);
    }
  return order;
}

int
lathe_level_step_layer (const LatheLevel *self, int layer, int steps)
{
  g_autoptr (GArray) order = lathe_level_list_layers (self);

  for (int row = 0; row < (int) order->len; row++)
    if (g_array_index (order, int, row) == layer)
      return g_array_index (order, int, CLAMP (row - steps, 0, (int) order->len - 1));
  return LATHE_GAME_LAYER;
}

int
lathe_level_find_like_layer (const LatheLevel *self, const LatheLevel *model, int layer)
{
  for (int i = 0; layer >= 0 && layer < count_layers (model) && i < count_layers (self); i++)
    if (g_str_equal (view_layer (self, i).name, view_layer (model, layer).name))
      return i;
  return LATHE_GAME_LAYER;
}

gboolean
lathe_level_can_move_layer (const LatheLevel *self, int layer, int step)
{
  return layer >= 0 && layer < count_layers (self)
         && (lathe_level_step_layer (self, layer, step) != layer
             || (step < 0 && view_layer (self, layer).place != LATHE_PLACE_UNDER));
}

int
lathe_level_move_layer (LatheLevel *self, int layer, int step)
{
  int other = lathe_level_step_layer (self, layer, step);
  int place = view_layer (self, layer).place;
  GPtrArray *layers;

  if (other == layer || other == LATHE_GAME_LAYER || (int) view_layer (self, other).place != place)
    {
      lathe_value_set_text (
        edit_fields (self, layer), "place",
        lathe_layer_place_get_id (CLAMP (place + step, LATHE_PLACE_UNDER, LATHE_PLACE_OVER)));
      other = step > 0 ? 0 : count_layers (self) - 1;
    }

  layers = lathe_level_edit_art_layers (self);
  g_ptr_array_insert (layers, other, g_ptr_array_steal_index (layers, layer));
  return other;
}

gboolean
lathe_level_get_layer_flag (const LatheLevel *self, int layer, const char *key)
{
  return lathe_value_get_bool (view_layer (self, layer).layer->fields, key, FALSE);
}

void
lathe_level_set_layer_flag (LatheLevel *self, int layer, const char *key, gboolean on)
{
  lathe_value_set (edit_fields (self, layer), key, on ? lathe_value_new_bool (TRUE) : NULL);
}

static void
adopt_layer (LatheLevel *self, LatheLayerView model)
{
  static const char *const keys[] = { "opacity", "offset_x", "offset_y", "tint",
                                      "order",   "grid",     "auto_set" };
  guint index = lathe_level_add_art_layer (self, model.name, model.place);
  LatheArtLayer *layer = g_ptr_array_index (lathe_level_edit_art_layers (self), index);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    lathe_value_set (&layer->fields, keys[i],
                     lathe_value_ref (lathe_value_get (model.layer->fields, keys[i])));

  if (model.layer->planes->len == 0)
    g_ptr_array_set_size (layer->planes, 0);
  else if (lathe_value_get (layer->fields, "grid") != NULL)
    {
      g_ptr_array_set_size (layer->planes, 0);
      g_ptr_array_add (layer->planes, lathe_cells_new (model.columns, model.rows, 4, 0));
    }
}

void
lathe_level_adopt_layers (LatheLevel *self, const LatheLevel *model)
{
  for (int i = 0; i < count_layers (model); i++)
    {
      LatheLayerView view = view_layer (model, i);

      /* The numbers that an imported rule layer reads are of no use without their map. */
      if ((view.layer->planes->len > 0) != (view.auto_set != 0))
        adopt_layer (self, view);
    }
  if (count_layers (self) > 0)
    lathe_level_set_cell_pixels (self, lathe_level_get_cell_pixels (model));
}
