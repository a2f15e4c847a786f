/* PNG and SVG: the picture of a level, or a contact sheet if there are several. */

#include <cairo-svg.h>
#include <math.h>

#include "formats/lathe-format.h"
#include "formats/pictures/lathe-contact-sheet.h"
#include "render/lathe-image.h"

#define CELL_PIXELS 48
#define LARGEST_CELL_PIXELS 512
#define LONGEST_SIDE 8192
/* Past this many cells an SVG holds the terrain as a bitmap, or no viewer would open it. */
#define MAX_VECTOR_CELLS (200 * 200)
#define BITMAP_CELL_PIXELS 4

typedef struct
{
  LatheScene *scene; /* NULL for a contact sheet */
  LatheContactSheet sheet;
  LatheCell size;
  LathePoint origin; /* in pixels */
  LathePoint scale;
  gboolean is_map; /* the art stands in for the terrain, and is shown at its own size */
} Page;

static void
clear_page (Page *page)
{
  g_clear_pointer (&page->scene, lathe_scene_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Page, clear_page)

/* As Tiled frames a map: its tile layers, and room for the offset of every layer. */
static cairo_rectangle_t
frame_map (const LatheLevel *level)
{
  LatheCell pixels = lathe_level_get_cell_pixels (level), size = { 0, 0 };
  LathePoint least = { 0, 0 }, most = { 0, 0 };

  for (guint i = 0; i < lathe_level_get_art_layers (level)->len; i++)
    {
      LatheLayerView view;

      lathe_layer_view_init (&view, level, i);
      size = LATHE_CELL (MAX (size.x, lathe_layer_view_get_size (&view).x),
                         MAX (size.y, lathe_layer_view_get_size (&view).y));
      least =
        (LathePoint){ MIN (least.x, floor (view.offset.x)), MIN (least.y, floor (view.offset.y)) };
      most = (LathePoint){ MAX (most.x, ceil (view.offset.x)), MAX (most.y, ceil (view.offset.y)) };
    }

  if (size.x == 0)
    size = LATHE_CELL (lathe_level_get_width (level) * pixels.x,
                       lathe_level_get_height (level) * pixels.y);

  return (cairo_rectangle_t){ least.x, least.y, size.x + most.x - least.x,
                              size.y + most.y - least.y };
}

/* A whole multiple of the art's own size keeps pixel art even. */
static double
choose_cell_pixels (const LatheLevel *level, cairo_rectangle_t box, gboolean is_vector)
{
  gboolean has_art = lathe_level_get_field (level, "art_settings") != NULL;
  int own = lathe_level_get_cell_pixels (level).x;
  double wanted =
    has_art && own <= LARGEST_CELL_PIXELS ? own * MAX (CELL_PIXELS / own, 1) : CELL_PIXELS;
  double room = LONGEST_SIDE / MAX (MAX (box.width, box.height), 1);

  if (is_vector && box.width * box.height > MAX_VECTOR_CELLS)
    wanted = BITMAP_CELL_PIXELS;

  return MIN (wanted, room >= 1 ? floor (room) : room);
}

static void
plan_level (Page *page, const LatheProject *project, gboolean is_vector)
{
  const LatheLevel *level = lathe_project_get_level (project, 0);
  cairo_rectangle_t box = frame_map (level);
  double scale = 1;

  page->scene = LATHE_SCENE_NEW (.project = project, .level = level);
  page->is_map = !lathe_level_is_terrain_shown (level)
                 && MAX (box.width, box.height) <= LATHE_MAX_IMAGE_SIDE
                 && box.width * box.height <= LATHE_MAX_IMAGE_PIXELS;
  if (page->is_map)
    page->scale =
      (LathePoint){ lathe_level_get_cell_pixels (level).x, lathe_level_get_cell_pixels (level).y };
  else
    {
      box = lathe_scene_get_extents (page->scene);
      scale = choose_cell_pixels (level, box, is_vector);
      page->scale = (LathePoint){ scale, scale };
    }

  page->origin = (LathePoint){ round (-box.x * scale), round (-box.y * scale) };
  page->size = LATHE_CELL (MAX ((int) ceil (box.width * scale - 0.001), 1),
                           MAX ((int) ceil (box.height * scale - 0.001), 1));
}

static gboolean
accepts (const LatheProject *project, GError **error)
{
  LatheContactSheet sheet;

  if (lathe_project_count_levels (project) > 0)
    return lathe_contact_sheet_plan (&sheet, project, error);

  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
                       _ ("There is no level to make a picture of"));

  return FALSE;
}

static gboolean
plan (Page *page,
      LatheTransfer *transfer,
      const LatheProject *project,
      gboolean is_vector,
      GError **error)
{
  gboolean is_single = lathe_project_count_levels (project) == 1;
  g_autoptr (GPtrArray) faults =
    lathe_image_list_faults (project, is_single ? lathe_project_get_level (project, 0) : NULL);

  for (guint i = 0; i < faults->len; i++)
    lathe_transfer_warn (transfer, "%s", (const char *) faults->pdata[i]);

  if (is_single)
    {
      plan_level (page, project, is_vector);
      return TRUE;
    }

  if (!accepts (project, error) || !lathe_contact_sheet_plan (&page->sheet, project, error))
    return FALSE;
  page->size = page->sheet.size;

  return TRUE;
}

/* Tile by tile, an SVG shows seams wherever a viewer scales it. */
static void
draw_map (const Page *page, cairo_t *target)
{
  cairo_surface_t *surface = cairo_get_target (target);
  gboolean is_vector = cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_SVG;
  cairo_t *cr;

  surface = is_vector ? cairo_image_surface_create (CAIRO_FORMAT_ARGB32, page->size.x, page->size.y)
                      : cairo_surface_reference (surface);
  cr = cairo_create (surface);
  cairo_translate (cr, page->origin.x, page->origin.y);
  lathe_scene_draw_art (page->scene, cr);
  cairo_destroy (cr);
  if (is_vector)
    {
      cairo_set_source_surface (target, surface, 0, 0);
      cairo_paint (target);
    }
  cairo_surface_destroy (surface);
}

static void
draw_level (const Page *page, cairo_t *cr)
{
  if (page->is_map)
    draw_map (page, cr);
  cairo_translate (cr, page->origin.x, page->origin.y);
  cairo_scale (cr, page->scale.x, page->scale.y);
  lathe_scene_draw (page->scene, cr, page->is_map ? LATHE_PASS_SPRITES : LATHE_PASS_ALL);
}

static gboolean
draw (const Page *page, cairo_surface_t *surface, LatheTransfer *transfer, GError **error)
{
  cairo_t *cr = cairo_create (surface);
  gboolean is_drawn = TRUE;

  if (page->scene != NULL)
    draw_level (page, cr);
  else
    is_drawn = lathe_contact_sheet_draw (&page->sheet, cr, transfer, error);

  if (is_drawn && cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture cannot be drawn: %s"),
                   cairo_status_to_string (cairo_status (cr)));
      is_drawn = FALSE;
    }
  cairo_destroy (cr);

  return is_drawn;
}

static gboolean
write_png (LatheTransfer *transfer,
           const LatheProject *project,
           GOutputStream *stream,
           GError **error)
{
  g_auto (Page) page = { NULL };
  g_autoptr (GBytes) png = NULL;
  cairo_surface_t *surface;

  if (!plan (&page, transfer, project, FALSE, error))
    return FALSE;

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, page.size.x, page.size.y);
  if (draw (&page, surface, transfer, error))
    png = lathe_surface_to_png (surface);
  cairo_surface_destroy (surface);

  return png != NULL
         && g_output_stream_write_all (stream, g_bytes_get_data (png, NULL), g_bytes_get_size (png),
                                       NULL, transfer->cancellable, error);
}

static cairo_status_t
append_text (void *text, const unsigned char *data, unsigned int length)
{
  g_string_append_len (text, (const char *) data, length);

  return CAIRO_STATUS_SUCCESS;
}

static gboolean
write_svg (LatheTransfer *transfer,
           const LatheProject *project,
           GOutputStream *stream,
           GError **error)
{
  g_auto (Page) page = { NULL };
  g_autoptr (GString) text = g_string_new (NULL);
  cairo_surface_t *surface;
  gboolean is_drawn;

  if (!plan (&page, transfer, project, TRUE, error))
    return FALSE;

  surface = cairo_svg_surface_create_for_stream (append_text, text, page.size.x, page.size.y);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  is_drawn = draw (&page, surface, transfer, error);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  /* Cairo has no way to say that pixel art must stay sharp. */
  g_string_replace (text, "<svg ",
                    "<svg image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" ",
                    1);

  return is_drawn && lathe_transfer_drain (transfer, text, stream, error);
}

const LatheFormat lathe_format_png = {
  .id = "png",
  .name = N_ ("PNG Picture or Contact Sheet"),
  .extensions = { "png" },
  .flags = LATHE_FORMAT_PICTURE,
  .write = write_png,
  .accepts = accepts,
};

const LatheFormat lathe_format_svg = {
  .id = "svg",
  .name = N_ ("SVG Picture or Contact Sheet"),
  .extensions = { "svg" },
  .flags = LATHE_FORMAT_PICTURE,
  .write = write_svg,
  .accepts = accepts,
};
