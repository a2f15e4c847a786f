/* Copying and comparing art layers. */

#include "document/lathe-art-layer.h"

LatheArtLayer *
lathe_art_layer_new (void)
{
  LatheArtLayer *self = g_new0 (LatheArtLayer, 1);

  self->fields = lathe_value_new_object ();
  self->planes = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_cells_free);
  return self;
}

LatheArtLayer *
lathe_art_layer_copy (const LatheArtLayer *self)
{
  LatheArtLayer *copy = g_new0 (LatheArtLayer, 1);

  copy->fields = lathe_value_ref (self->fields);
  copy->planes = g_ptr_array_new_full (self->planes->len, (GDestroyNotify) lathe_cells_free);
  for (guint i = 0; i < self->planes->len; i++)
    g_ptr_array_add (copy->planes, lathe_cells_copy (g_ptr_array_index (self->planes, i)));
  return copy;
}

void
lathe_art_layer_free (LatheArtLayer *self)
{
  if (self == NULL)
    return;
  lathe_value_unref (self->fields);
  g_ptr_array_unref (self->planes);
  g_free (self);
}

gboolean
lathe_art_layer_equal (const LatheArtLayer *a, const LatheArtLayer *b)
{
  if (a->planes->len != b->planes->len || !lathe_value_equal (a->fields, b->fields))
    return FALSE;
  for (guint i = 0; i < a->planes->len; i++)
    if (!lathe_cells_equal (g_ptr_array_index (a->planes, i), g_ptr_array_index (b->planes, i)))
      return FALSE;
  return TRUE;
}
