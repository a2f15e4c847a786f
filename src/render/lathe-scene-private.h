/* What the renderer's own files share. */

#pragma once

#include "render/lathe-painter.h"

G_BEGIN_DECLS

/* With fewer pixels a cell than this, a cell is one colour. */
#define LATHE_FAR_SCALE 6
/* How many cells a skin's tile may reach beyond its own. */
#define LATHE_SKIN_OVERHANG 2

/* The sprites, sorted by row, column and layer. Scenes with the same objects share one. */
typedef struct
{
  LatheSprite *sprites;
  size_t count;
  int margin;          /* the farthest that any reaches from its own cell */
  LatheValue *objects; /* keeps the properties alive */
} LatheCast;

struct _LatheScene
{
  LatheProject *project;
  LatheLevel *level;
  const LatheSchema *schema;
  LathePainter painter; /* with no member NULL but those that are plainly optional */
  LatheSceneFlags flags;
  int beat;
  gboolean is_authored;
  LatheRect bounds;
  const LatheCells *terrain;
  const LatheCells *heights;
  LatheCells *own_terrain; /* a picture's */
  LatheCast *cast;
  LatheArt *art;
  gboolean has_skins;
  LatheTile terrain_skins[256];
};

extern const LathePainter lathe_plain_painter;

/* Like floor (), but safe to keep in an int and to subtract. */
int lathe_floor (double number);
cairo_rectangle_t lathe_box_union (cairo_rectangle_t a, cairo_rectangle_t b);
cairo_rectangle_t lathe_box_grow (cairo_rectangle_t box, double margin);

/* The clip in user units; the matrix from those to pixels, and its scale. */
cairo_rectangle_t lathe_view_get_box (cairo_t *cr);
cairo_matrix_t lathe_view_get_matrix (cairo_t *cr);
double lathe_view_get_scale (cairo_t *cr);
void lathe_view_use_pixels (cairo_t *cr);

/* The terrain and height that a cell has just now. */
char lathe_scene_get_ground (const LatheScene *self, LatheCell cell, int *height);
/* The position of the first sprite that is not before @cell. */
size_t lathe_cast_find (const LatheCast *self, LatheCell cell);
int lathe_sprite_compare_places (const LatheSprite *a, const LatheSprite *b);
int lathe_sprite_get_layer (const LatheSprite *self);
/* The type that it was placed as: a custom one's id, or its own. */
const char *lathe_sprite_get_type_id (const LatheSprite *self);
/* How far beyond its footprint its painter says that it reaches; 0 for most. */
double lathe_scene_get_overhang (const LatheScene *self, const LatheSprite *sprite);
/* The cells that it may draw on. */
LatheRect lathe_scene_get_sprite_area (const LatheScene *self, const LatheSprite *sprite);

void lathe_scene_draw_terrain (const LatheScene *self, cairo_t *cr);
void lathe_scene_draw_still_sprites (const LatheScene *self, cairo_t *cr);
void lathe_scene_draw_layers (const LatheScene *self, cairo_t *cr, LatheLayerPlace place);
void lathe_scene_draw_background (const LatheScene *self, cairo_t *cr);

/* Fills @cells, which are unit squares, with the colours that @sample gives, reading about one cell
 * for each pixel. */
typedef guint32 (*LatheSampler) (gpointer data, LatheCell cell);
void lathe_far_view_draw (cairo_t *cr,
                          LatheRect cells,
                          double opacity,
                          LatheSampler sample,
                          gpointer data);

/* Draws tiles, and keeps what it has cut from their sheets while it lives. */
typedef struct _LatheTileBrush LatheTileBrush;

LatheTileBrush *lathe_tile_brush_new (const LatheArt *art, guint32 tint);
void lathe_tile_brush_free (LatheTileBrush *self);
/* In pixels; 0 by 0 for a tile that is missing. */
LatheCell lathe_tile_brush_measure (LatheTileBrush *self, LatheTile tile);
/* With its bottom left at @foot, in its own size if @size is 0 by 0. FALSE if it is missing. */
gboolean lathe_tile_brush_draw (LatheTileBrush *self,
                                cairo_t *cr,
                                const LathePlacedTile *placed,
                                LathePoint foot,
                                LathePoint size,
                                gboolean on_hexes);
/* Each tile as wide as the unit cell about the origin. FALSE if all are missing. */
gboolean
lathe_tile_brush_draw_skin (LatheTileBrush *self, cairo_t *cr, const LatheTileStack *stack);
/* The mean colour of a stack. */
guint32 lathe_tile_brush_blend (LatheTileBrush *self, const LatheTileStack *stack);
/* Part of an image, multiplied by @tint, as a surface of its own. */
cairo_surface_t *lathe_surface_cut (cairo_surface_t *image, LatheRect area, guint32 tint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheTileBrush, lathe_tile_brush_free)

/* In art pixels, from the layer's offset. */
void lathe_layer_draw_items (const LatheLayerView *view,
                             cairo_t *cr,
                             LatheTileBrush *brush,
                             gboolean with_notes);

G_END_DECLS
