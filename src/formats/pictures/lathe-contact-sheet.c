/* Lays out and draws a contact sheet. */

#include "formats/pictures/lathe-contact-sheet.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "render/lathe-pen.h"

#define MAX_LEVELS 10000
#define LARGEST_CARD 256
#define WIDEST_SHEET 6400
#define GAP 12
#define CAPTION_HEIGHT 22
#define TITLE_HEIGHT 52

static const char *
get_title (const LatheProject *project)
{
  return lathe_value_get_localized (lathe_project_get_fields (project), "title", "");
}

static int
get_picture_height (const LatheContactSheet *self)
{
  return self->card * 3 / 4;
}

gboolean
lathe_contact_sheet_plan (LatheContactSheet *self, const LatheProject *project, GError **error)
{
  int count = (int) lathe_project_count_levels (project);
  int rows;

  if (count > MAX_LEVELS)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("A contact sheet shows at most %d levels; export a range of them"),
                   MAX_LEVELS);
      return FALSE;
    }

  self->project = project;
  self->columns = MAX ((int) ceil (sqrt (count)), 1);
  self->card = MIN (LARGEST_CARD, WIDEST_SHEET / self->columns - GAP);
  self->top = GAP + (*get_title (project) != '\0' ? TITLE_HEIGHT : 0);
  rows = (count + self->columns - 1) / self->columns;
  self->size = LATHE_CELL (GAP + self->columns * (self->card + GAP),
                           self->top + rows * (get_picture_height (self) + CAPTION_HEIGHT + GAP));

  return TRUE;
}

static void
draw_text (cairo_t *cr, const char *text, LatheRect box, int size)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell, Sans");
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) MIN (strlen (text), 1000));
  int height;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, box.width * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, valid, -1);
  pango_layout_get_pixel_size (layout, NULL, &height);

  cairo_move_to (cr, box.x, box.y + ((box.height - height) >> 1));
  lathe_pen_set_color (cr, 0xff262a3d);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_card (const LatheContactSheet *self, cairo_t *cr, guint index)
{
  g_autoptr (LatheLevel) level = lathe_level_peek (lathe_project_get_level (self->project, index));
  g_autoptr (LatheScene) scene = LATHE_SCENE_NEW (.project = self->project, .level = level);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  const char *title = lathe_level_get_title (level);
  g_autofree char *caption =
    g_str_equal (title, number) ? g_strdup (number) : g_strdup_printf ("%s · %s", number, title);
  int height = get_picture_height (self), margin = self->card / 32;
  LatheCell place = { (int) index % self->columns, (int) index / self->columns };

  cairo_save (cr);
  cairo_translate (cr, GAP + place.x * (self->card + GAP),
                   self->top + place.y * (height + CAPTION_HEIGHT + GAP));
  lathe_pen_box (cr, 0.5, 0.5, self->card - 1, height + CAPTION_HEIGHT - 1, margin);
  lathe_pen_fill_outlined (cr, 0xffffffff, 0xffdeddda, 1);
  draw_text (cr, caption,
             LATHE_RECT (margin, height - margin / 2, self->card - 2 * margin, CAPTION_HEIGHT),
             self->card > 100 ? 13 : 10);
  cairo_translate (cr, margin, margin);
  lathe_scene_draw_fitted (scene, cr, self->card - 2 * margin, height - 2 * margin);
  cairo_restore (cr);
}

gboolean
lathe_contact_sheet_draw (const LatheContactSheet *self,
                          cairo_t *cr,
                          LatheTransfer *transfer,
                          GError **error)
{
  guint count = lathe_project_count_levels (self->project);

  cairo_rectangle (cr, 0, 0, self->size.x, self->size.y);
  lathe_pen_fill (cr, 0xfff6f5f4);
  draw_text (cr, get_title (self->project), LATHE_RECT (GAP, 0, self->size.x - 2 * GAP, self->top),
             26);

  for (guint i = 0; i < count; i++)
    {
      if (!lathe_transfer_advance (transfer, i, count, error))
        return FALSE;
      draw_card (self, cr, i);
    }

  return TRUE;
}
