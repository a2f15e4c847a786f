/* The pipes' painter. A piece that slides is a pale raised tile, a fixed one is dark steel bolted
 * down, and one that turns sits on a disc with arrows. */

#include "document/lathe-world.h"
#include "render/lathe-painter.h"
#include "rules/pipes/lathe-pipes.h"

#define INK 0xff232838
#define SIGNAL 0xffffb81f
#define SPARK 0xfffffbe0
#define DRY 0xff5d6883
#define CASING 0xffaab4ca
/* A larger board is invalid, and is not worth lighting. */
#define MAX_LIT_CELLS (256 * 256)

static guint32
get_terrain_color (char symbol, int height, gboolean dark)
{
  if (symbol == '#')
    return dark ? 0xff434b61 : 0xff7c88a4;

  return dark ? 0xff191c27 : 0xff39425a;
}

static guint32
get_sprite_color (const LatheSprite *sprite, gboolean dark)
{
  if (sprite->state & LATHE_PIECE_LIT)
    return SIGNAL;
  if (sprite->state & LATHE_PIECE_MOVABLE)
    return dark ? 0xffcfcabd : 0xfff4eedf;

  return 0xff68738d;
}

/* The symbol, and the sides at which the board goes on. */
static guint64
get_cell_key (const LatheScene *scene, LatheCell cell)
{
  guint64 key = 0x1000 | (guchar) lathe_scene_get_terrain (scene, cell) << 4;

  for (int direction = 0; direction < 4; direction++)
    if (lathe_scene_contains (scene, lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction)))
      key |= 1 << direction;

  return key;
}

static void
draw_cell (const LatheScene *scene, cairo_t *cr, LatheCell cell)
{
  gboolean dark = lathe_scene_is_dark (scene);
  guint64 key = get_cell_key (scene, cell);
  guint32 frame = get_terrain_color ('#', 1, dark), well = get_terrain_color ('.', 1, dark);
  LathePoint insets[8];

  for (int i = 0; i < 8; i++)
    insets[i] = i % 2 == 1 || (key >> i / 2 & 1) ? (LathePoint){ -1, -1 } : (LathePoint){ 0, 0 };
  lathe_pen_blob (cr, insets, 0.15);
  lathe_pen_fill (cr, frame);

  if (lathe_scene_get_terrain (scene, cell) == '#')
    {
      for (int i = -1; i <= 1; i++)
        lathe_pen_line (cr, 0.14 * i - (i == 0 ? 0.22 : 0.1), 0.14 * i + (i == 0 ? 0.22 : 0.1),
                        0.14 * i + (i == 0 ? 0.22 : 0.1), 0.14 * i - (i == 0 ? 0.22 : 0.1));
      lathe_pen_stroke (cr, lathe_color_shade (frame, -0.2), 0.06);
      return;
    }

  lathe_pen_box (cr, -0.455, -0.455, 0.91, 0.91, 0.11);
  lathe_pen_fill (cr, lathe_color_shade (well, -0.3));
  lathe_pen_box (cr, -0.42, -0.37, 0.875, 0.825, 0.1);
  lathe_pen_fill (cr, well);
}

static void
draw_bolts (cairo_t *cr)
{
  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner % 2 == 0 ? -0.36 : 0.36, y = corner < 2 ? -0.36 : 0.36;

      lathe_pen_star (cr, x, y, 6, 0.068, 0);
      lathe_pen_fill_outlined (cr, 0xffd3d9e6, INK, 0.022);
      lathe_pen_line (cr, x - 0.025, y + 0.025, x + 0.025, y - 0.025);
      lathe_pen_stroke (cr, INK, 0.02);
    }
}

static void
draw_base (cairo_t *cr, int piece, gboolean dark)
{
  guint32 color = get_sprite_color (&(LatheSprite){ .state = piece & ~LATHE_PIECE_LIT }, dark);

  if (piece & LATHE_PIECE_MOVABLE)
    {
      lathe_pen_box (cr, -0.465, -0.465, 0.93, 0.93, 0.12);
      lathe_pen_fill (cr, lathe_color_mix (color, 0xff5a4030, 0.38));
      lathe_pen_box (cr, -0.465, -0.465, 0.93, 0.86, 0.12);
      lathe_pen_fill (cr, color);
    }
  else
    {
      lathe_pen_box (cr, -0.475, -0.475, 0.95, 0.95, 0.03);
      lathe_pen_fill_outlined (cr, lathe_color_shade (color, dark ? -0.1 : -0.18), INK, 0.03);
    }
}

static void
draw_turntable (cairo_t *cr, int piece)
{
  guint32 color = piece & LATHE_PIECE_MOVABLE ? 0xff1c71d8 : 0xff9fd0ff;

  lathe_pen_circle (cr, 0, 0, 0.39);
  lathe_pen_fill (cr, lathe_color_fade (color, 0.2));
  for (int quarter = 0; quarter < 4; quarter++)
    {
      cairo_save (cr);
      lathe_pen_face (cr, quarter);
      cairo_arc (cr, 0, 0, 0.37, -0.42 * G_PI, -0.24 * G_PI);
      lathe_pen_stroke (cr, color, 0.04);
      cairo_rotate (cr, 0.25 * G_PI);
      LATHE_PEN_POLYGON (cr, { -0.02, -0.44 }, { 0.095, -0.36 }, { -0.02, -0.3 });
      lathe_pen_fill (cr, color);
      cairo_restore (cr);
    }
}

/* From edge to edge through a bend, or from one edge to the middle. */
static void
stroke_conduit (cairo_t *cr, int openings, guint32 color, double width)
{
  LathePoint ends[2] = { { 0, 0 }, { 0, 0 } };
  int count = 0;

  for (int direction = 0; direction < 4 && count < 2; direction++)
    if (openings >> direction & 1)
      {
        LatheCell step = lathe_grid_neighbour (LATHE_GRID_SQUARE, LATHE_CELL (0, 0), direction);

        ends[count++] = (LathePoint){ step.x / 2.0, step.y / 2.0 };
      }

  cairo_move_to (cr, ends[0].x, ends[0].y);
  cairo_line_to (cr, ends[0].x * 0.6, ends[0].y * 0.6);
  cairo_curve_to (cr, ends[0].x * 0.27, ends[0].y * 0.27, ends[1].x * 0.27, ends[1].y * 0.27,
                  ends[1].x * 0.6, ends[1].y * 0.6);
  cairo_line_to (cr, ends[1].x, ends[1].y);
  lathe_pen_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke (cr);
}

static void
draw_conduit (cairo_t *cr, int piece)
{
  int openings = piece & LATHE_PIECE_OPENINGS;
  gboolean is_lit = (piece & LATHE_PIECE_LIT) != 0;

  if (is_lit)
    stroke_conduit (cr, openings, lathe_color_fade (SIGNAL, 0.38), 0.48);
  stroke_conduit (cr, openings, INK, 0.34);
  stroke_conduit (cr, openings, is_lit ? 0xffe58410 : CASING, 0.28);

  for (int direction = 0; direction < 4; direction++)
    if (openings >> direction & 1)
      {
        cairo_save (cr);
        lathe_pen_face (cr, direction);
        lathe_pen_box (cr, -0.2, -0.486, 0.4, 0.085, 0.02);
        lathe_pen_fill_outlined (cr, is_lit ? SIGNAL : lathe_color_shade (CASING, 0.4), INK, 0.028);
        cairo_restore (cr);
      }

  /* A dry pipe is dark within, and a lit one has a bright thread. */
  stroke_conduit (cr, openings, is_lit ? SIGNAL : DRY, is_lit ? 0.19 : 0.14);
  if (is_lit)
    stroke_conduit (cr, openings, SPARK, 0.07);
}

static void
draw_source (cairo_t *cr)
{
  lathe_pen_box (cr, -0.26, -0.26, 0.52, 0.52, 0.13);
  lathe_pen_fill_outlined (cr, SIGNAL, INK, 0.04);
  lathe_mark_trace (cr, "yellow", 0, 0, 0.165);
  lathe_pen_fill (cr, INK);
}

static void
draw_sink (cairo_t *cr, gboolean is_lit)
{
  if (is_lit)
    {
      lathe_pen_star (cr, 0, 0, 12, 0.44, 0.31);
      lathe_pen_fill (cr, SIGNAL);
    }
  lathe_pen_circle (cr, 0, 0, 0.28);
  lathe_pen_fill_outlined (cr, 0xff2fb868, INK, 0.04);
  lathe_pen_circle (cr, 0, 0, 0.19);
  lathe_pen_fill (cr, is_lit ? SPARK : INK);
  lathe_pen_star (cr, 0, 0.008, 5, 0.15, 0.068);
  lathe_pen_fill (cr, is_lit ? 0xffe58410 : CASING);
}

/* A skin stands in for the base only, since one tile cannot show every shape. */
static gboolean
draw_works (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  int piece = sprite->state;

  if (cr == NULL)
    return TRUE;

  if (piece & LATHE_PIECE_ROTATABLE)
    draw_turntable (cr, piece);
  if (!(piece & LATHE_PIECE_MOVABLE))
    draw_bolts (cr);
  if (piece & LATHE_PIECE_OPENINGS)
    draw_conduit (cr, piece);

  if ((piece & LATHE_PIECE_KIND) == LATHE_PIECE_SOURCE)
    draw_source (cr);
  else if ((piece & LATHE_PIECE_KIND) == LATHE_PIECE_SINK)
    draw_sink (cr, (piece & LATHE_PIECE_LIT) != 0);

  return TRUE;
}

static void
draw_sprite (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  draw_base (cr, sprite->state, lathe_scene_is_dark (scene));
  draw_works (scene, cr, sprite);
}

/* A spark at the head of the signal: a line would cut across the bends. */
static void
draw_signal (const LatheScene *scene, cairo_t *cr, LathePoint from, LathePoint to)
{
  lathe_pen_circle (cr, to.x, to.y, 0.26);
  lathe_pen_fill (cr, lathe_color_fade (SIGNAL, 0.45));
  lathe_pen_star (cr, to.x, to.y, 4, 0.22, 0.08);
  lathe_pen_fill_outlined (cr, SPARK, SIGNAL, 0.03);
}

static void
dress (const LatheSceneSource *source, LatheSprite *sprites, size_t count)
{
  g_autoptr (LatheFlatWorld) world = lathe_flat_world_new ("pipes", 1);
  g_auto (LathePicture) picture = { 0 };
  LatheRect bounds = lathe_level_get_bounds (source->level);

  for (size_t i = 0; i < count; i++)
    sprites[i].state = lathe_piece_from_object (sprites[i].properties);
  if (bounds.width * bounds.height > MAX_LIT_CELLS)
    return;

  lathe_level_flatten (source->level, source->project, world->rooms);
  lathe_picture_begin (&picture, world, 0);
  for (size_t i = 0; i < count; i++)
    if (sprites[i].type != NULL)
      lathe_picture_add (&picture, sprites[i]);
  lathe_pipes_pose (&picture, NULL);

  for (size_t i = 0, posed = 0; i < count; i++)
    if (sprites[i].type != NULL)
      sprites[i].state = picture.sprites[posed++].state;
}

static void
list_looks (const LatheSprite *sprite, GArray *looks)
{
  LathePiece piece = (LathePiece) sprite->state;
  LatheSprite look = *sprite;

  for (int turn = 0; turn < (piece & LATHE_PIECE_ROTATABLE ? 4 : 1);
       turn++, piece = lathe_piece_turn (piece))
    for (int lit = 0; lit <= LATHE_PIECE_LIT; lit += LATHE_PIECE_LIT)
      {
        look.state = piece | lit;
        g_array_append_val (looks, look);
      }
}

const LathePainter lathe_painter_pipes = {
  .id = "pipes",
  .draw_cell = draw_cell,
  .get_cell_key = get_cell_key,
  .get_terrain_color = get_terrain_color,
  .get_sprite_color = get_sprite_color,
  .draw_sprite = draw_sprite,
  .draw_badge = draw_works,
  .draw_signal = draw_signal,
  .dress = dress,
  .dress_reads_terrain = TRUE,
  .list_looks = list_looks,
};
