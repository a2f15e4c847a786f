/* The maze's walls, floor, ice and one-ways, joined to their neighbours, at their heights. */

#include "render/maze/lathe-maze-art.h"

#define WALL_HEIGHT 15
#define CORNER_RADIUS 0.17

typedef enum
{
  EDGE_JOINED,
  EDGE_STEP,  /* one lower, so that it can be stepped down; or a wall's edge */
  EDGE_CLIFF, /* more than one lower */
  EDGE_VOID,
} Edge;

/* All that a cell's picture depends on. */
typedef union
{
  struct
  {
    guint64 symbol : 8;
    guint64 height : 4;
    guint64 edges : 16;  /* an Edge for each neighbour */
    guint64 beneath : 4; /* the height of the ground that shows at rounded corners */
    guint64 shaded : 8;  /* the neighbours that cast a shadow on it */
    guint64 like : 8;    /* ice: the neighbours that are ice too */
  };
  guint64 key;
} Look;

static const guint32 floor_colors[2][9] = {
  { 0xe8dfc9, 0xf3daa2, 0xefc78a, 0xebb27c, 0xe49e7b, 0xda8d83, 0xcb8492, 0xb981a5, 0xa583b8 },
  { 0x41465a, 0x615c55, 0x76674f, 0x886e4d, 0x967153, 0x9e7360, 0xa67875, 0xaa7f8d, 0xab89a6 },
};

guint32
lathe_maze_get_terrain_color (char symbol, int height, gboolean dark)
{
  guint32 floor = LATHE_RGB (floor_colors[dark != FALSE][CLAMP (height, 1, 9) - 1]);

  switch (symbol)
    {
    case ' ':
      return 0;
    case '#':
      return dark ? 0xff8590ad : 0xff66728f;
    case '~':
      return lathe_color_mix (dark ? 0xff5596bd : 0xffb4e2f5, floor, 0.04 * height);
    case '^':
    case '>':
    case 'v':
    case '<':
      return lathe_color_shade (floor, dark ? 0.1 : -0.1);
    case '.':
      return floor;
    default:
      return 0xffe01b24;
    }
}

void
lathe_maze_get_ground (const LatheScene *scene, LatheCell cell, char *symbol, int *height)
{
  gboolean is_still = (lathe_scene_get_flags (scene) & LATHE_SCENE_STILL_GROUND) != 0;
  size_t count = 0;
  const LatheSprite *sprites =
    *symbol == '.' ? lathe_scene_get_sprites_at (scene, cell, &count) : NULL;

  for (size_t i = 0; i < count; i++)
    {
      LatheMazeKind kind =
        sprites[i].type != NULL ? lathe_maze_get_kind (sprites[i].type) : LATHE_MAZE_N_KINDS;
      int now = lathe_maze_tempo_height (sprites[i].state);

      if (kind == LATHE_MAZE_TEMPO)
        *height = is_still ? 1 : CLAMP (now, 1, 9);
      if ((kind == LATHE_MAZE_TEMPO && (is_still || now == 0))
          || (kind == LATHE_MAZE_CRUMBLE && (is_still || sprites[i].state != 0)))
        *symbol = ' ';
    }
}

/* The height of a cell's top, which is 0 for void. */
static int
read_cell (const LatheScene *scene, LatheCell cell, char *symbol)
{
  int height = lathe_scene_get_height (scene, cell);

  *symbol = lathe_scene_get_terrain (scene, cell);
  lathe_maze_get_ground (scene, cell, symbol, &height);

  return *symbol == ' ' ? 0 : *symbol == '#' ? WALL_HEIGHT : height;
}

static Look
find_look (const LatheScene *scene, LatheCell cell)
{
  Look look = { .key = 0 };
  char symbol;
  int height = read_cell (scene, cell, &symbol);

  if (height == 0)
    {
      /* A platform takes the height of the void under it. */
      if (lathe_scene_get_terrain (scene, cell) == ' ' && lathe_scene_get_height (scene, cell) > 1)
        {
          look.symbol = ' ';
          look.height = lathe_scene_get_height (scene, cell);
        }
      return look;
    }

  look.symbol = (guchar) symbol;
  look.height = height;
  for (int i = 0; i < 8; i++)
    {
      char other_symbol;
      int other = read_cell (scene, lathe_tiling_neighbour (cell, i), &other_symbol);
      Edge edge = other >= height                        ? EDGE_JOINED
                  : other == 0                           ? EDGE_VOID
                  : other == height - 1 || symbol == '#' ? EDGE_STEP
                                                         : EDGE_CLIFF;

      look.edges |= edge << 2 * i;
      if (other < height && i % 2 == 0)
        look.beneath = MAX ((int) look.beneath, other);
      if (other > height && (i == 0 || i >= 6))
        look.shaded |= 1 << i;
      if (symbol == '~' && other_symbol == '~' && other == height)
        look.like |= 1 << i;
    }

  return look;
}

guint64
lathe_maze_get_cell_key (const LatheScene *scene, LatheCell cell)
{
  return find_look (scene, cell).key;
}

static Edge
get_edge (Look look, int neighbour)
{
  return (look.edges >> 2 * (neighbour & 7)) & 3;
}

/* @rim is taken off every open side, and off the south also the front that each edge shows. */
static void
trace_top (cairo_t *cr, Look look, double rim, const double fronts[4])
{
  LathePoint insets[8];

  for (int i = 0; i < 8; i++)
    {
      Edge edge = get_edge (look, i);
      double side = rim + (edge == EDGE_CLIFF ? fronts[edge] / 5 : 0);

      insets[i] = edge == EDGE_JOINED
                    ? (LathePoint){ -1, -1 }
                    : (LathePoint){ side, i >= 3 && i <= 5 ? rim + fronts[edge] : side };
    }
  lathe_pen_blob (cr, insets, MAX (CORNER_RADIUS - rim, 0.05));
}

static const double no_fronts[4] = { 0 };

/* What shows where a corner is rounded off. */
static void
draw_beneath (cairo_t *cr, Look look, gboolean dark)
{
  for (int quarter = 0; quarter < 4; quarter++)
    {
      Edge before = get_edge (look, 2 * quarter), after = get_edge (look, 2 * quarter + 2);

      if (before != EDGE_JOINED && before != EDGE_VOID && after != EDGE_JOINED
          && after != EDGE_VOID)
        {
          guint32 color = lathe_maze_get_terrain_color ('.', look.beneath, dark);

          cairo_save (cr);
          lathe_pen_face (cr, quarter);
          cairo_rectangle (cr, 0.25, -0.6, 0.35, 0.35);
          lathe_pen_fill (cr,
                          quarter == 3 ? color : lathe_color_shade (color, dark ? -0.26 : -0.13));
          cairo_restore (cr);
        }
    }
}

static void
draw_wall (cairo_t *cr, Look look, gboolean dark)
{
  static const double fronts[4] = { 0, 0.22, 0.22, 0.22 };
  guint32 top = lathe_maze_get_terrain_color ('#', 1, dark);
  guint32 outline = dark ? 0xff20232e : 0xff323a52;

  trace_top (cr, look, 0, no_fronts);
  lathe_pen_fill (cr, outline);
  trace_top (cr, look, 0.035, no_fronts);
  lathe_pen_fill (cr, dark ? 0xff565f7c : 0xff465070);

  if (get_edge (look, 4) != EDGE_JOINED)
    {
      lathe_pen_line (cr, -0.25, 0.2, -0.25, 0.47);
      lathe_pen_line (cr, 0.25, 0.2, 0.25, 0.47);
      lathe_pen_stroke (cr, lathe_color_fade (outline, 0.55), 0.03);
    }

  trace_top (cr, look, 0.035, fronts);
  lathe_pen_fill (cr, lathe_color_shade (top, 0.2));
  trace_top (cr, look, 0.09, fronts);
  lathe_pen_fill (cr, top);
}

static void
draw_ice (cairo_t *cr, Look look, gboolean dark)
{
  guint32 color = lathe_maze_get_terrain_color ('~', look.height, dark);
  LathePoint insets[8];

  for (int i = 0; i < 8; i++)
    insets[i] = look.like >> i & 1 ? (LathePoint){ -1, -1 } : (LathePoint){ 0.045, 0.045 };

  lathe_pen_blob (cr, insets, CORNER_RADIUS);
  lathe_pen_fill_outlined (cr, color, lathe_color_shade (color, dark ? 0.4 : 0.75), 0.045);
  lathe_pen_line (cr, -0.2, 0.1, 0.1, -0.2);
  lathe_pen_line (cr, 0.02, 0.14, 0.18, -0.02);
  lathe_pen_stroke (cr, dark ? 0x90ffffff : 0xe8ffffff, 0.055);
}

static void
draw_arrow (cairo_t *cr, int direction, guint32 floor, gboolean dark)
{
  cairo_save (cr);
  lathe_pen_face (cr, direction);
  lathe_pen_box (cr, -0.38, -0.38, 0.76, 0.76, 0.12);
  lathe_pen_fill (cr, lathe_color_shade (floor, dark ? 0.09 : -0.08));
  LATHE_PEN_LINES (cr, { -0.21, 0 }, { 0, -0.21 }, { 0.21, 0 });
  LATHE_PEN_LINES (cr, { -0.21, 0.23 }, { 0, 0.02 }, { 0.21, 0.23 });
  lathe_pen_stroke (cr, lathe_color_shade (floor, dark ? 0.62 : -0.52), 0.09);
  cairo_restore (cr);
}

static void
draw_shadows (cairo_t *cr, Look look, gboolean dark)
{
  const double depth = 0.13, width = 0.08;

  if (look.shaded & LATHE_JOIN_N)
    cairo_rectangle (cr, -0.6, -0.6, 1.2, 0.1 + depth);
  if (look.shaded & LATHE_JOIN_W)
    cairo_rectangle (cr, -0.6, -0.6, 0.1 + width, 1.2);
  if (look.shaded & LATHE_JOIN_NW)
    lathe_pen_box (cr, -0.7, -0.7, 0.2 + width, 0.2 + depth, width);
  lathe_pen_fill (cr, dark ? 0x42000000 : 0x21000000);
}

static void
draw_floor (cairo_t *cr, Look look, gboolean dark)
{
  static const double fronts[4] = { 0, 0.11, 0.21, 0.11 };
  const LatheTerrain *terrain = lathe_schema_find_terrain (&lathe_maze_schema, (char) look.symbol);
  guint32 color = lathe_maze_get_terrain_color ('.', look.height, dark);

  if (look.edges != 0)
    {
      trace_top (cr, look, 0, no_fronts);
      lathe_pen_fill (cr,
                      lathe_color_mix (color, dark ? 0xff101018 : 0xff5a4030, dark ? 0.5 : 0.45));
    }

  cairo_save (cr);
  trace_top (cr, look, 0.03, fronts);
  cairo_clip (cr);
  lathe_pen_set_color (cr, lathe_color_shade (color, dark ? 0.2 : 0.4));
  cairo_paint (cr);
  trace_top (cr, look, 0.065, fronts);
  lathe_pen_fill (cr, color);

  if (terrain == NULL)
    lathe_pen_label (cr, 0, 0, 0.6, 0xffe01b24, "?");
  else if (terrain->symbol == '~')
    draw_ice (cr, look, dark);
  else if (terrain->flags & LATHE_TERRAIN_ARROW)
    draw_arrow (cr, terrain->direction, color, dark);

  /* The joints between flagstones, by which a player counts steps. */
  if (get_edge (look, 2) == EDGE_JOINED)
    cairo_rectangle (cr, 0.47, -0.6, 0.1, 1.2);
  if (get_edge (look, 4) == EDGE_JOINED)
    cairo_rectangle (cr, -0.6, 0.47, 1.2, 0.1);
  lathe_pen_fill (cr, dark ? 0x26000000 : 0x12402000);

  draw_shadows (cr, look, dark);
  if (look.height > 1)
    lathe_pen_number (cr, -0.31, -0.27, 0.18, lathe_color_shade (color, dark ? 0.7 : -0.6),
                      look.height);
  cairo_restore (cr);
}

void
lathe_maze_draw_cell (const LatheScene *scene, cairo_t *cr, LatheCell cell)
{
  gboolean dark = lathe_scene_is_dark (scene);
  Look look = find_look (scene, cell);

  if (look.key == 0)
    return;

  draw_beneath (cr, look, dark);
  if (look.symbol == ' ')
    lathe_pen_number (cr, -0.31, -0.27, 0.18, 0xff85858f, look.height);
  else if (look.symbol == '#')
    draw_wall (cr, look, dark);
  else
    draw_floor (cr, look, dark);
}

void
lathe_maze_draw_slab (cairo_t *cr, int height, gboolean dark)
{
  draw_floor (cr, (Look){ .symbol = '.', .height = CLAMP (height, 1, 9), .edges = 0xffff }, dark);
}
