/* The settings of an art layer, and of how a level's art lies on its cells. */

#include <math.h>

#include "core/lathe-declare.h"
#include "document/editing/lathe-clip.h"
#include "studio/art/lathe-art-dialogs.h"

static const LatheChoice places[] = {
  { "over", N_ ("Over the Objects") },
  { "ground", N_ ("On the Terrain") },
  { "under", N_ ("Under the Terrain") },
  { NULL },
};

static const LatheProperty layer_properties[] = {
  { "name", N_ ("Name"), N_ ("What the list of layers calls it."), LATHE_PROPERTY_TEXT,
    .default_text = "" },
  { "place", N_ ("Place"), N_ ("Where it lies among the game's own pictures."),
    LATHE_PROPERTY_CHOICE, .default_text = "ground", .choices = places },
  LATHE_NUMBER ("opacity", N_ ("Opacity"), N_ ("In percent."), 100, 0, 100),
  LATHE_NUMBER ("offset_x",
                N_ ("Shift Right"),
                N_ ("In pixels of the art."),
                0,
                -G_MAXINT16,
                G_MAXINT16),
  LATHE_NUMBER ("offset_y",
                N_ ("Shift Down"),
                N_ ("In pixels of the art."),
                0,
                -G_MAXINT16,
                G_MAXINT16),
  { "tint", N_ ("Tint"), N_ ("A colour such as #ffcc99 to multiply it by, or nothing."),
    LATHE_PROPERTY_TEXT, .default_text = "" },
  { NULL },
};

static const LatheChoice grids[] = {
  { "level", N_ ("The Level's Cells") },
  { "square", N_ ("Own Squares") },
  { "y", N_ ("Hexes in Rows") },
  { "x", N_ ("Hexes in Columns") },
  { NULL },
};

static const LatheProperty grid_properties[] = {
  { "grid", N_ ("Grid"), N_ ("The rest of these settings are for a grid of the layer's own."),
    LATHE_PROPERTY_CHOICE, .default_text = "level", .choices = grids },
  LATHE_NUMBER ("width", N_ ("Cell Width"), N_ ("In pixels of the art."), 32, 1, 1024),
  LATHE_NUMBER ("height", N_ ("Cell Height"), N_ ("In pixels of the art."), 32, 1, 1024),
  LATHE_NUMBER ("columns",
                N_ ("Columns"),
                N_ ("Tiles beyond the last are dropped."),
                1,
                1,
                LATHE_MAX_SIDE),
  LATHE_NUMBER ("rows",
                N_ ("Rows"),
                N_ ("Tiles beyond the last are dropped."),
                1,
                1,
                LATHE_MAX_SIDE),
  LATHE_NUMBER ("side",
                N_ ("Hex Side"),
                N_ ("The length of the straight sides, in pixels."),
                16,
                0,
                1024),
  { "even", N_ ("Shift Even Lines"), N_ ("The first row or column of hexes is the shifted one."),
    LATHE_PROPERTY_BOOL },
  { NULL },
};

static const LatheProperty image_properties[] = {
  { "repeat_x", N_ ("Repeat Across"), N_ ("The image fills the level's width."),
    LATHE_PROPERTY_BOOL },
  { "repeat_y", N_ ("Repeat Down"), N_ ("The image fills the level's height."),
    LATHE_PROPERTY_BOOL },
  { NULL },
};

static const LatheProperty level_properties[] = {
  LATHE_NUMBER ("cell_width",
                N_ ("Cell Width"),
                N_ ("How many pixels of the art layers make one cell of the game."),
                32,
                1,
                1024),
  LATHE_NUMBER ("cell_height",
                N_ ("Cell Height"),
                N_ ("How many pixels of the art layers make one cell of the game."),
                32,
                1,
                1024),
  { "terrain_shown", N_ ("Show the Terrain"),
    N_ ("Turn this off if the layers show the walls and floor themselves."), LATHE_PROPERTY_BOOL,
    .default_number = TRUE },
  { "background", N_ ("Background"), N_ ("A colour such as #203040, or nothing."),
    LATHE_PROPERTY_TEXT, .default_text = "" },
  { NULL },
};

static void
copy_listed (LatheValue **to, const LatheValue *from, const LatheProperty *properties)
{
  LATHE_EACH (property, properties)
    {
      const LatheValue *value = lathe_value_get (from, property->id);

      if (value != NULL)
        lathe_value_set (to, property->id,
                         *lathe_value_as_text (value, "?") != '\0' ? lathe_value_ref (value)
                                                                   : NULL);
    }
}

static void
fill_in (LatheValue **values, const LatheValue *from, const LatheProperty *properties)
{
  LATHE_EACH (property, properties)
    lathe_value_set (
      values, property->id,
      lathe_art_form_resolve (properties, property->id, lathe_value_get (from, property->id)));
}

static void
apply_grid (LatheLevel *level, LatheArtLayer *layer, const LatheValue *values)
{
  const char *kind = lathe_value_get_text (values, "grid", "level");
  LatheRect area = lathe_level_get_bounds (level);
  LatheValue *grid = NULL;

  if (!g_str_equal (kind, "level"))
    {
      area = LATHE_RECT (0, 0, lathe_art_get_int (values, "columns", 1, 1, LATHE_MAX_SIDE),
                         lathe_art_get_int (values, "rows", 1, 1, LATHE_MAX_SIDE));
      lathe_value_set_int (&grid, "width", lathe_value_get_int (values, "width", 1));
      lathe_value_set_int (&grid, "height", lathe_value_get_int (values, "height", 1));
    }
  if (strlen (kind) == 1)
    {
      lathe_value_set_text (&grid, "stagger", kind);
      lathe_value_set_bool (&grid, "even", lathe_value_get_bool (values, "even", FALSE));
      lathe_value_set_int (&grid, "side", lathe_value_get_int (values, "side", 0));
    }
  lathe_value_set (&layer->fields, "grid", grid);

  for (guint i = 0; i < layer->planes->len; i++)
    {
      g_autoptr (LatheCells) old = layer->planes->pdata[i];

      layer->planes->pdata[i] = lathe_cells_new_cropped (old, area);
    }
}

static void
apply_to_layer (LatheLevel *level, int index, const LatheValue *values, const LatheValue *changes)
{
  LatheArtLayer *layer = g_ptr_array_index (lathe_level_edit_art_layers (level), index);
  gboolean regrids = FALSE;

  copy_listed (&layer->fields, changes, layer_properties);
  copy_listed (&layer->fields, changes, image_properties);
  if (lathe_value_get (changes, "opacity") != NULL)
    lathe_value_set_real (&layer->fields, "opacity",
                          lathe_value_get_real (changes, "opacity", 100) / 100);

  LATHE_EACH (property, grid_properties)
    regrids |= lathe_value_get (changes, property->id) != NULL;
  if (regrids)
    apply_grid (level, layer, values);
}

static void
apply_to_level (LatheLevel *level, int subject, const LatheValue *values, const LatheValue *changes)
{
  if (lathe_value_count (changes) > 0)
    copy_listed (lathe_value_edit (lathe_level_edit_fields (level), "art_settings"), changes,
                 level_properties);
}

static LatheValue *
describe_layer (const LatheLayerView *view)
{
  const LatheValue *fields = view->layer->fields;
  const char stagger[] = { view->grid.stagger, '\0' };
  LatheValue *values = NULL;

  fill_in (&values, fields, layer_properties);
  fill_in (&values, fields, image_properties);
  lathe_value_set_int (&values, "opacity", lround (view->opacity * 100));
  lathe_value_set_int (&values, "offset_x", lround (view->offset.x));
  lathe_value_set_int (&values, "offset_y", lround (view->offset.y));
  lathe_value_set_text (&values, "grid",
                        lathe_value_get (fields, "grid") == NULL ? "level"
                        : *stagger != '\0'                       ? stagger
                                                                 : "square");
  lathe_value_set_int (&values, "width", view->grid.width);
  lathe_value_set_int (&values, "height", view->grid.height);
  lathe_value_set_int (&values, "columns", view->columns);
  lathe_value_set_int (&values, "rows", view->rows);
  lathe_value_set_int (&values, "side", *stagger != '\0' ? view->grid.side : view->grid.height / 2);
  lathe_value_set_bool (&values, "even", view->grid.even);

  return values;
}

void
lathe_layer_edit (LatheWorkspace *workspace, int layer)
{
  const LatheLevel *level = lathe_workspace_get_level (workspace);
  LatheFormSection sections[3] = { { NULL, level_properties } };
  LatheValue *values = NULL;
  LatheLayerView view;

  if (layer == LATHE_GAME_LAYER)
    {
      fill_in (&values, lathe_level_get_field (level, "art_settings"), level_properties);
      lathe_art_form_show (workspace, _ ("Art of This Level"), sections, values, apply_to_level, 0);
      return;
    }

  lathe_layer_view_init (&view, level, layer);
  sections[0].properties = layer_properties;
  if (view.layer->planes->len > 0)
    sections[1] = (LatheFormSection){ N_ ("Grid"), grid_properties };
  else if (lathe_value_get (view.layer->fields, "image") != NULL)
    sections[1] = (LatheFormSection){ N_ ("Image"), image_properties };
  lathe_art_form_show (workspace, _ ("Layer Settings"), sections, describe_layer (&view),
                       apply_to_layer, layer);
}
