/* The expedition's painter: a biome's wilds, roads that join by themselves, and tiles as tokens. */

#include <math.h>

#include "render/expedition/lathe-expedition-art.h"
#include "render/lathe-painter.h"

#define FLAT LATHE_SHAPE_FLAT
#define LINE LATHE_SHAPE_LINE
#define PAIRED LATHE_SHAPE_PAIRED
#define INK LATHE_FIGURE_INK
#define NIGHT 0xff141a2b
#define HEX_RADIUS 0.57735

/* clang-format off */

static const LatheShape pine[] = {
  { 0x6b4a2c, "R-5 26 10 16", FLAT },
  { 0x2f7d4a, "M0 -46 20 -14 12 -14 27 10 18 10 33 32 -33 32 -18 10 -27 10 -12 -14 -20 -14Z", FLAT },
  { 0x25663d, "M0 -46 20 -14 12 -14 27 10 18 10 33 32 0 32Z", FLAT },
  { 0 },
};
static const LatheShape oak[] = {
  { 0x6b4a2c, "R-6 10 12 32", FLAT },
  { 0x3d8f45, "O-17 2 19 O17 2 19 O0 -16 23", FLAT },
  { 0x59ab55, "O-7 -19 13 O-20 -1 9", FLAT },
  { 0 },
};
static const LatheShape flowers[] = {
  { 0x5a9e4b, "M-22 24 -26 10 M-16 24 -12 8 M18 8 14 -6 M24 8 28 -4 M4 36 4 22", LINE },
  { 0xfff3b0, "O-12 6 5 O28 -6 5", FLAT },
  { 0xffa9c6, "O4 20 5", FLAT },
  { 0 },
};
static const LatheShape cactus[] = {
  { 0x5b9a57, "M-8 40 -8 14 Q-28 14 -28 -12 Q-22 -20 -17 -12 Q-17 3 -8 3 L-8 -30 Q0 -42 8 -30 L8 -4 "
              "Q17 -4 17 -20 Q22 -28 28 -20 Q28 7 8 7 L8 40Z", FLAT },
  { 0x447d45, "R2 -30 6 70", FLAT },
  { 0 },
};
static const LatheShape dune[] = {
  { 0xf7dfa3, "M-46 24 Q-18 12 0 -14 Q20 10 46 24Z", FLAT },
  { 0xd3a558, "M0 -14 Q20 10 46 24 L4 24 Q12 6 0 -14Z", FLAT },
  { 0 },
};
static const LatheShape boulders[] = {
  { 0xc4875a, "M-32 28 -24 -4 -4 -12 10 4 12 28Z", FLAT },
  { 0xa66c45, "M-4 -12 10 4 12 28 -8 28Z M16 30 20 14 32 12 38 30Z", FLAT },
  { 0 },
};
static const LatheShape fir[] = {
  { 0x5c4636, "R-5 26 10 16", FLAT },
  { 0x43797a, "M0 -46 20 -14 12 -14 27 10 18 10 33 32 -33 32 -18 10 -27 10 -12 -14 -20 -14Z", FLAT },
  { 0xffffff, "M0 -46 15 -22 4 -25 -3 -19 -15 -22Z M-12 -12 12 -12 20 0 6 -4 -4 2 -20 0Z", FLAT },
  { 0 },
};
static const LatheShape peak[] = {
  { 0x9fb0c9, "M-46 32 -4 -38 46 32Z", FLAT },
  { 0x8295b3, "M-4 -38 46 32 6 32Z", FLAT },
  { 0xffffff, "M-4 -38 16 -10 4 -14 -4 -4 -11 -14 -21 -10Z", FLAT },
  { 0 },
};
static const LatheShape drifts[] = {
  { 0xffffff, "M-38 10 Q-18 -12 4 10Z M0 30 Q18 10 38 30Z", FLAT },
  { 0 },
};

static const LatheShape signpost[] = {
  { 0x8a5a30, "R-5 -38 10 78" },
  { 0x5cc46a, "M-30 -28 22 -28 40 -12 22 4 -30 4Z" },
  { 0xffffff, "M-18 -12 18 -12 M10 -20 19 -12 10 -4", LINE },
  { 0 },
};
static const LatheShape chest[] = {
  { 0x9a5f2e, "R-35 -4 70 36" },
  { 0xb9783c, "M-35 -2 Q-37 -30 -18 -30 L18 -30 Q37 -30 35 -2Z" },
  { 0xf5c211, "R18 -30 9 62", PAIRED },
  { 0xffe066, "R-7 -9 14 18" },
  { 0 },
};
static const LatheShape swords[] = {
  { 0x8a5a30, "M-24 17 -17 24 -30 37 -37 30Z", PAIRED },
  { 0xeef2f8, "M-22 12 22 -33 36 -36 33 -22 -12 22Z", PAIRED },
  { 0xf5c211, "M-31 8 -26 3 -3 26 -8 31Z", PAIRED },
  { 0 },
};
static const LatheShape houses[] = {
  { 0xe8d9b8, "R8 -2 28 32" },
  { 0x3577d4, "M2 0 22 -22 42 0Z" },
  { 0xfffaf0, "R-33 -6 44 40" },
  { 0xd9483b, "M-42 -4 -11 -38 20 -4Z" },
  { 0x8a5a30, "R-18 12 14 22" },
  { 0 },
};
static const LatheShape stranger[] = {
  { 0x2aa198, "M-30 36 Q-30 2 0 2 Q30 2 30 36Z" },
  { 0xf0c49c, "O0 -14 20" },
  { 0x7a4a26, "M-20 -16 Q-18 -38 2 -36 Q20 -34 20 -16 Q0 -28 -20 -16Z" },
  { INK, "E7 -11 2 3", FLAT | PAIRED },
  { 0xffffff, "M0 14 0 30 M-8 22 8 22", LINE },
  { 0 },
};
static const LatheShape crags[] = {
  { 0x7d8494, "M0 28 21 -16 42 28Z" },
  { 0x9aa3b5, "M-42 28 -9 -38 24 28Z" },
  { 0xffffff, "M-9 -38 4 -12 -4 -16 -9 -7 -15 -16 -22 -12Z" },
  { 0 },
};
static const LatheShape cards[] = {
  { 0x9b72e0, "M-42 -16 -10 -30 10 24 -22 36Z", PAIRED },
  { 0xffffff, "R-20 -36 40 62" },
  { 0x6a41b8, "M-9 -15 Q-8 -25 1 -25 Q12 -23 8 -13 Q0 -8 0 0 M0 12 0 13", LINE },
  { 0 },
};
static const LatheShape skull[] = {
  { 0xf5c211, "M-24 -18 -28 -44 -12 -32 0 -47 12 -32 28 -44 24 -18Z" },
  { 0xfffaf0, "M-29 0 Q-29 -26 0 -26 Q29 -26 29 0 Q29 16 17 20 L17 36 -17 36 -17 20 Q-29 16 -29 0Z" },
  { INK, "E12 1 8 9 M0 11 5 20 0 20Z R4 26 3 10", FLAT | PAIRED },
  { 0 },
};
static const LatheShape arch[] = {
  { 0xcfd8e6, "M-36 40 -36 -6 Q-36 -42 0 -42 Q36 -42 36 -6 L36 40Z" },
  { 0x3577d4, "M-22 40 -22 -4 Q-22 -28 0 -28 Q22 -28 22 -4 L22 40Z" },
  { 0xffffff, "M-12 10 12 10 M2 -1 13 10 2 21", LINE },
  { 0 },
};

/* clang-format on */

static const struct
{
  const LatheShape *emblem;
  guint32 rgb;
} tiles[] = {
  [LATHE_TILE_START] = { signpost, 0xd5f2cf },     [LATHE_TILE_TREASURE] = { chest, 0xffe9a3 },
  [LATHE_TILE_BATTLE] = { swords, 0xf08a6c },      [LATHE_TILE_VILLAGE] = { houses, 0xbfe0ff },
  [LATHE_TILE_COMPANION] = { stranger, 0xc2f0e8 }, [LATHE_TILE_TERRAIN] = { crags, 0xe3dccb },
  [LATHE_TILE_EVENT] = { cards, 0xe6d6ff },        [LATHE_TILE_BOSS] = { skull, 0x9c2335 },
  [LATHE_TILE_GATE] = { arch, 0x3577d4 },          [LATHE_TILE_ROAD] = { NULL, 0x99c1f1 },
};

static const struct
{
  guint32 ground;
  guint32 night_ground;
  guint32 road;
  const LatheShape *scenery[3];
} biomes[] = {
  [LATHE_BIOME_FOREST] = { 0x93c973, 0x2c4a38, 0xe9d3a0, { pine, oak, flowers } },
  [LATHE_BIOME_DESERT] = { 0xebc880, 0x5a4733, 0xb9814f, { dune, cactus, boulders } },
  [LATHE_BIOME_SNOW] = { 0xdde9f5, 0x3c4b66, 0xa99a8c, { fir, peak, drifts } },
};

const LatheShape *
lathe_expedition_get_emblem (LatheTileKind kind)
{
  return tiles[kind].emblem;
}

guint32
lathe_biome_get_color (LatheBiome biome, gboolean dark)
{
  return LATHE_RGB (dark ? biomes[biome].night_ground : biomes[biome].ground);
}

void
lathe_biome_draw_scenery (LatheBiome biome, cairo_t *cr, guint variant, gboolean dark)
{
  guint32 haze = lathe_color_fade (lathe_biome_get_color (biome, dark), dark ? 0.6 : 0.22);

  lathe_figure_draw (biomes[biome].scenery[variant % G_N_ELEMENTS (biomes[0].scenery)], cr, haze);
}

static LatheBiome
get_biome (const LatheScene *scene)
{
  int biome = lathe_properties_get_number (
    lathe_expedition_schema.settings,
    lathe_level_get_field (lathe_scene_get_level (scene), "settings"), "biome");

  return CLAMP (biome, LATHE_BIOME_FOREST, LATHE_BIOME_SNOW);
}

/* The party, and any type of the designer's own, count as ROAD. */
static LatheTileKind
get_kind (const LatheSprite *sprite)
{
  LatheTileKind kind = LATHE_TILE_START;

  while (kind < LATHE_TILE_ROAD
         && !lathe_sprite_is (sprite, lathe_expedition_schema.object_types[kind].id))
    kind++;
  return kind;
}

/* A road that merely passes through bends in one curve; others meet in the middle. */
static void
trace_road (const LatheScene *scene, cairo_t *cr, LatheCell cell)
{
  LathePoint ends[LATHE_MAX_DIRECTIONS];
  int count = 0;

  for (int direction = 0; direction < LATHE_MAX_DIRECTIONS; direction++)
    if (lathe_scene_get_terrain (scene, lathe_grid_neighbour (LATHE_GRID_HEX, cell, direction))
        == '.')
      ends[count++] =
        (LathePoint){ cos ((direction - 1) * G_PI / 3) / 2, sin ((direction - 1) * G_PI / 3) / 2 };

  if (count == 0)
    lathe_pen_line (cr, -0.12, 0, 0.12, 0);
  for (int i = 0; count != 2 && i < count; i++)
    lathe_pen_line (cr, ends[i].x, ends[i].y, 0, 0);
  if (count == 2)
    {
      cairo_move_to (cr, ends[0].x, ends[0].y);
      cairo_curve_to (cr, ends[0].x / 3, ends[0].y / 3, ends[1].x / 3, ends[1].y / 3, ends[1].x,
                      ends[1].y);
    }
}

static void
draw_cell (const LatheScene *scene, cairo_t *cr, LatheCell cell)
{
  gboolean dark = lathe_scene_is_dark (scene);
  LatheBiome biome = get_biome (scene);
  guint whim = (guint) (lathe_random_at (biome, cell.x, cell.y) >> 8);
  gboolean is_road = lathe_scene_get_terrain (scene, cell) == '.';
  guint32 ground = lathe_color_shade (lathe_biome_get_color (biome, dark),
                                      is_road ? 0.12 : (whim % 5) * 0.012 - 0.03);
  guint32 road = lathe_color_mix (LATHE_RGB (biomes[biome].road), NIGHT, dark ? 0.2 : 0);

  lathe_pen_star (cr, 0, 0, 6, HEX_RADIUS, 0);
  lathe_pen_fill_outlined (cr, ground, lathe_color_shade (ground, -0.08), 0.02);

  if (is_road)
    {
      /* The verge is cut off just past the edge, and the road runs on over the cut. */
      cairo_save (cr);
      lathe_pen_star (cr, 0, 0, 6, HEX_RADIUS + 0.025, 0);
      cairo_clip (cr);
      trace_road (scene, cr, cell);
      lathe_pen_stroke (cr, lathe_color_shade (road, -0.35), 0.36);
      cairo_restore (cr);
      trace_road (scene, cr, cell);
      lathe_pen_stroke (cr, road, 0.28);
    }
  else if (whim / 5 % 8 < 5)
    {
      double size = 0.58 + 0.05 * (whim / 40 % 4);

      cairo_translate (cr, 0.05 * (whim / 160 % 5) - 0.1, 0.04 * (whim / 800 % 3) - 0.04);
      cairo_scale (cr, size, size);
      lathe_biome_draw_scenery (biome, cr, whim / 5 % 8, dark);
    }
}

static void
draw_token (cairo_t *cr, double radius, guint32 color, guint32 rim)
{
  lathe_pen_circle (cr, 0, 0.035, radius + 0.015);
  lathe_pen_fill (cr, 0x50000000);
  lathe_pen_circle (cr, 0, 0, radius);
  lathe_pen_fill_outlined (cr, color, rim, 0.04);
  cairo_scale (cr, radius * 1.8, radius * 1.8);
}

static void
draw_sprite (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  LatheTileKind kind = get_kind (sprite);
  guint32 color = LATHE_RGB (tiles[kind].rgb);
  gboolean is_icon = lathe_level_get_width (lathe_scene_get_level (scene)) == 1;

  if (kind == LATHE_TILE_ROAD)
    {
      cairo_translate (cr, 0, -0.12);
      LATHE_PEN_POLYGON (cr, { -0.22, 0.3 }, { 0, 0.58 }, { 0.22, 0.3 });
      lathe_pen_fill_outlined (cr, 0xffffffff, INK, 0.025);
      draw_token (cr, 0.4, color, 0xffffffff);
      cairo_scale (cr, sprite->facing >= 3 ? -1 : 1, 1);
      lathe_figure_draw (lathe_expedition_get_portrait (sprite->state), cr, 0);
    }
  else if (kind == LATHE_TILE_GATE)
    {
      /* It steps aside for its boss. */
      if (!is_icon)
        cairo_transform (cr, &(cairo_matrix_t){ 0.46, 0, 0, 0.46, 0.27, 0.25 });
      lathe_figure_draw (arch, cr, 0);
    }
  else if (sprite->state != 0)
    {
      /* A tile that the party has seen is smaller as well as paler. */
      draw_token (cr, 0.24, 0xffd8d4cc, 0xff8b867e);
      lathe_figure_draw (tiles[kind].emblem, cr, 0x90d8d4cc);
    }
  else
    {
      draw_token (cr,
                  is_icon                   ? 0.48
                  : kind == LATHE_TILE_BOSS ? 0.44
                                            : 0.36,
                  color, lathe_color_shade (color, -0.55));
      lathe_figure_draw (tiles[kind].emblem, cr, 0);
    }
}

/* Expeditions have no heights, so the height is free to carry the biome to far views. */
static void
get_ground (const LatheScene *scene, LatheCell cell, char *symbol, int *height)
{
  *height = 1 + (int) get_biome (scene);
}

static guint32
get_terrain_color (char symbol, int height, gboolean dark)
{
  LatheBiome biome = CLAMP (height - 1, LATHE_BIOME_FOREST, LATHE_BIOME_SNOW);

  return symbol == '.' ? LATHE_RGB (biomes[biome].road) : lathe_biome_get_color (biome, dark);
}

static guint32
get_sprite_color (const LatheSprite *sprite, gboolean dark)
{
  return LATHE_RGB (tiles[get_kind (sprite)].rgb);
}

const LathePainter lathe_painter_expedition = {
  .id = "expedition",
  .reach = 1,
  .draw_cell = draw_cell,
  .get_terrain_color = get_terrain_color,
  .get_sprite_color = get_sprite_color,
  .draw_sprite = draw_sprite,
  .get_ground = get_ground,
};
