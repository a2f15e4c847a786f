/* An auto-tile set, read from its value, and the tiles that it chooses. */

#include "document/art/lathe-auto-set.h"

#include "core/lathe-random.h"

typedef struct
{
  LatheTile tile;
  double weight_so_far;
} Variant;

typedef struct
{
  LathePattern pattern;
  guint64 seed;
  gboolean stop;
  LatheCell offset;
  double opacity;
  GArray *variants;
} Rule;

struct _LatheAutoSet
{
  LatheTiling tiling;
  guint64 seed;
  GArray *shapes[256]; /* of Variant, or NULL */
  guint8 nearest[256]; /* for each shape, the most similar one that has a tile */
  GArray *rules;
  int reach;
  int shift;
};

static void
add_variant (GArray **variants, const LatheValue *entry)
{
  double weight = lathe_value_get_real (entry, "weight", 1);
  Variant variant = { lathe_tile_from_value (lathe_value_get (entry, "tile")),
                      CLAMP (weight, 0, 1e9) };

  if (LATHE_TILE_TILESET (variant.tile) == 0)
    return;

  if (*variants == NULL)
    *variants = g_array_new (FALSE, FALSE, sizeof (Variant));
  else
    variant.weight_so_far += g_array_index (*variants, Variant, (*variants)->len - 1).weight_so_far;
  g_array_append_val (*variants, variant);
}

static LatheTile
choose_variant (const GArray *variants, guint64 seed, LatheCell cell)
{
  const Variant *items = &g_array_index (variants, Variant, 0);
  double roll = lathe_tiling_roll (~seed, cell) * items[variants->len - 1].weight_so_far;

  for (guint i = 0; i < variants->len; i++)
    if (roll < items[i].weight_so_far)
      return items[i].tile;

  return items[0].tile;
}

static gboolean
read_pattern (LathePattern *pattern, const LatheValue *rule)
{
  const LatheValue *entries = lathe_value_get (rule, "pattern");

  for (int side = 1; side <= LATHE_MAX_PATTERN_SIDE; side += 2)
    if (lathe_value_count (entries) == (size_t) side * side)
      pattern->side = side;

  for (int i = 0; i < pattern->side * pattern->side; i++)
    {
      gint64 entry = lathe_value_as_int (lathe_value_at (entries, i), 0);

      pattern->entries[i] = (int) CLAMP (entry, -G_MAXINT, G_MAXINT);
    }

  pattern->flip_x = lathe_value_get_bool (rule, "flip_x", FALSE);
  pattern->flip_y = lathe_value_get_bool (rule, "flip_y", FALSE);
  pattern->chance = lathe_art_get_share (rule, "chance");
  pattern->outside = lathe_art_get_int (rule, "outside", 0, LATHE_OUTSIDE, G_MAXINT);
  if (!lathe_cell_from_value (lathe_value_get (rule, "period"), &pattern->period))
    pattern->period = LATHE_CELL (1, 1);
  if (!lathe_cell_from_value (lathe_value_get (rule, "phase"), &pattern->phase))
    pattern->phase = LATHE_CELL (0, 0);

  return pattern->side > 0;
}

static void
add_rule (LatheAutoSet *self, const LatheValue *value, size_t position)
{
  const LatheValue *tiles = lathe_value_get (value, "tiles");
  Rule rule = {
    /* With a "salt" of its own, a rule keeps its choices when the others are reordered. */
    .seed =
      lathe_random_derive (self->seed, lathe_value_get_int (value, "salt", (gint64) position)),
    .stop = lathe_value_get_bool (value, "stop", TRUE),
    .offset = { lathe_art_get_int (value, "offset_x", 0, -1024, 1024),
                lathe_art_get_int (value, "offset_y", 0, -1024, 1024) },
    .opacity = lathe_art_get_share (value, "opacity"),
  };

  if (lathe_value_get_bool (value, "off", FALSE) || !read_pattern (&rule.pattern, value))
    return;

  for (size_t i = 0; i < lathe_value_count (tiles); i++)
    add_variant (&rule.variants, lathe_value_at (tiles, i));
  if (rule.variants == NULL)
    return;

  self->reach = MAX (self->reach, rule.pattern.side / 2);
  self->shift = MAX (self->shift, MAX (ABS (rule.offset.x), ABS (rule.offset.y)));
  g_array_append_val (self->rules, rule);
}

/* A wrong edge shows far more than a wrong corner. */
static int
measure_difference (guint a, guint b)
{
  return 5 * __builtin_popcount ((a ^ b) & LATHE_JOIN_EDGES)
         + __builtin_popcount ((a ^ b) & LATHE_JOIN_CORNERS);
}

static void
find_nearest_shapes (LatheAutoSet *self)
{
  guint8 shapes[LATHE_MAX_SHAPES];
  int count = lathe_tiling_list_shapes (self->tiling, shapes);

  for (int i = 0; i < count; i++)
    {
      int least = G_MAXINT;

      for (int j = 0; j < count; j++)
        if (self->shapes[shapes[j]] != NULL && measure_difference (shapes[i], shapes[j]) < least)
          {
            least = measure_difference (shapes[i], shapes[j]);
            self->nearest[shapes[i]] = shapes[j];
          }
    }
}

LatheAutoSet *
lathe_auto_set_new (const LatheValue *value)
{
  LatheAutoSet *self = g_new0 (LatheAutoSet, 1);
  const LatheValue *shapes = lathe_value_get (value, "shapes");
  const LatheValue *rules = lathe_value_get (value, "rules");

  self->tiling = lathe_auto_set_get_tiling (value);
  self->seed = lathe_random_parse_seed (lathe_value_get_text (value, "seed", "0"));
  self->rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  self->reach = 1;

  for (size_t i = 0; self->tiling != LATHE_TILING_RULES && i < lathe_value_count (shapes); i++)
    {
      const LatheValue *entry = lathe_value_at (shapes, i);

      add_variant (&self->shapes[lathe_auto_set_get_shape (self->tiling, entry)], entry);
    }
  find_nearest_shapes (self);

  for (size_t i = 0; i < lathe_value_count (rules); i++)
    add_rule (self, lathe_value_at (rules, i), i);

  return self;
}

void
lathe_auto_set_free (LatheAutoSet *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->shapes); i++)
    g_clear_pointer (&self->shapes[i], g_array_unref);
  for (guint i = 0; i < self->rules->len; i++)
    g_array_unref (g_array_index (self->rules, Rule, i).variants);
  g_array_unref (self->rules);
  g_free (self);
}

static LathePlacedTile
place_by_rule (const Rule *rule, LatheCell cell, int flips)
{
  LathePlacedTile placed = { choose_variant (rule->variants, rule->seed, cell), rule->offset,
                             rule->opacity };

  if (flips & LATHE_MATCHED_FLIP_X)
    {
      placed.tile ^= LATHE_TILE_FLIP_X;
      placed.offset.x *= -1;
    }
  if (flips & LATHE_MATCHED_FLIP_Y)
    {
      placed.tile ^= LATHE_TILE_FLIP_Y;
      placed.offset.y *= -1;
    }

  return placed;
}

void
lathe_auto_set_resolve (const LatheAutoSet *self,
                        LatheCellReader read,
                        const void *source,
                        LatheCell cell,
                        LatheTileStack *stack)
{
  LathePlacedTile found[LATHE_MAX_STACK];
  guint room = LATHE_MAX_STACK - stack->count;
  gboolean stopped = FALSE;
  guint count = 0;

  for (guint i = 0; i < self->rules->len && !stopped && count < room; i++)
    {
      const Rule *rule = &g_array_index (self->rules, Rule, i);
      int flips = lathe_pattern_match (&rule->pattern, read, source, cell, rule->seed);

      if (flips >= 0)
        {
          found[count++] = place_by_rule (rule, cell, flips);
          stopped = rule->stop;
        }
    }

  if (!stopped && count < room && self->tiling != LATHE_TILING_RULES)
    {
      guint shape = lathe_tiling_reduce (self->tiling, lathe_tiling_read_mask (read, source, cell));
      const GArray *variants = self->shapes[self->nearest[shape]];

      if (variants != NULL)
        found[count++] =
          (LathePlacedTile){ choose_variant (variants, self->seed, cell), .opacity = 1 };
    }

  while (count > 0)
    stack->items[stack->count++] = found[--count];
}

int
lathe_auto_set_get_reach (const LatheAutoSet *self)
{
  return self->reach;
}

int
lathe_auto_set_get_shift (const LatheAutoSet *self)
{
  return self->shift;
}
