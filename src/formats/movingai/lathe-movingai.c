/* Reads the grid maps of the Moving AI pathfinding benchmarks, each as one maze. */

#include "formats/lathe-format.h"
#include "formats/lathe-text.h"

#include <string.h>

typedef struct
{
  LatheLines lines;
  guint64 width;
  guint64 height;
} Reader;

static LatheFit
sniff (GBytes *bytes, const char *head)
{
  return g_regex_match_simple ("^\\s*type\\s+\\w+\\s+(height|width)\\s", head, 0, 0)
           ? LATHE_FIT_CERTAIN
           : LATHE_FIT_NONE;
}

static gboolean
read_side (const char *name, const char *digits, guint64 *side, GError **error)
{
  if (g_ascii_string_to_unsigned (digits, 10, 1, LATHE_MAX_SIDE, side, NULL))
    return TRUE;

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
               _ ("“%s” must be a whole number from 1 to %d"), name, LATHE_MAX_SIDE);
  return FALSE;
}

static gboolean
read_header (Reader *self, GError **error)
{
  while (lathe_lines_next (&self->lines))
    {
      g_autofree char *line = g_strstrip (g_strndup (self->lines.start, self->lines.length));
      gboolean fine = TRUE;

      if (g_str_has_prefix (line, "width"))
        fine = read_side ("width", g_strchug (line + strlen ("width")), &self->width, error);
      else if (g_str_has_prefix (line, "height"))
        fine = read_side ("height", g_strchug (line + strlen ("height")), &self->height, error);
      else if (g_str_equal (line, "map") && self->width > 0 && self->height > 0)
        return TRUE;
      else if (*line != '\0' && !g_str_has_prefix (line, "type"))
        break;

      if (!fine)
        return FALSE;
    }

  g_set_error_literal (
    error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
    _ ("A Moving AI map begins with lines for “height” and “width”, then “map”"));
  return FALSE;
}

static gboolean
read_row (Reader *self, char *terrain, GError **error)
{
  const char *end = self->lines.start + self->lines.length;
  gsize count = 0;

  while (end > self->lines.start + self->width && g_ascii_isspace (end[-1]))
    end--;

  for (const char *at = self->lines.start; at < end; at = g_utf8_next_char (at), count++)
    if (count < self->width)
      terrain[count] = *at == '.' || *at == 'G' || *at == 'S' ? '.' : '#';

  if (count != self->width)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                 _ ("The length of this row is %d, but the map’s width is %d"), (int) count,
                 (int) self->width);
  return count == self->width;
}

static gboolean
read_rows (Reader *self, char *terrain, GError **error)
{
  gsize count = 0;

  while (count < self->height && lathe_lines_next (&self->lines))
    if (!read_row (self, terrain + count++ * self->width, error))
      return FALSE;

  while (lathe_lines_next (&self->lines))
    count += self->lines.length > 0 && g_ascii_isgraph (*self->lines.start);

  if (count != self->height)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                 _ ("The number of rows is %d, but the map’s height is %d"), (int) count,
                 (int) self->height);
  return count == self->height;
}

static LatheProject *
read_map (LatheTransfer *transfer, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = lathe_text_decode (bytes, LATHE_TEXT_LEGACY, error);
  g_autoptr (LatheFlatWorld) flat = lathe_flat_world_new ("maze", 1);
  g_autofree char *stem = lathe_transfer_dup_stem (transfer);
  g_autoptr (LatheLevel) level = NULL;
  LatheProject *project;
  Reader self = { 0 };
  gboolean fine;

  if (text == NULL)
    return NULL;

  lathe_lines_init (&self.lines, g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  fine = read_header (&self, error);
  if (fine)
    {
      lathe_flat_level_init (flat->rooms, stem, (int) self.width, (int) self.height, '#');
      fine = read_rows (&self, flat->rooms->terrain, error);
    }
  if (!fine)
    {
      g_prefix_error (error, _ ("line %d: "), (int) MAX (self.lines.number, 1));
      return NULL;
    }

  level = lathe_level_new_from_flat (flat->rooms, flat->rules);
  project = lathe_project_new ();
  lathe_project_append_level (project, level);
  return project;
}

const LatheFormat lathe_format_movingai = {
  .id = "movingai",
  .name = N_ ("Moving AI Map"),
  .extensions = { "map" },
  .sniff = sniff,
  .read = read_map,
};
