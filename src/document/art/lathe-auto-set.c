/* An auto-tile set, read from its value, and the tiles that it chooses. */

#include "document/art/lathe-auto-set.h"

#include "core/lathe-random.h"

#define MAX_SHIFT 1024

typedef struct
{
  guint first; /* of its pieces: one, or those of a stamp */
  guint count;
  double weight_so_far;
} Variant;

/* What a rule or a shape puts in a cell. */
typedef struct
{
  GArray *variants;
  guint64 seed;
  int position;
  LatheCell offset;
  LatheCell scatter;
  double opacity;
} Output;

typedef struct
{
  LathePattern pattern;
  gboolean stop;
  gboolean each_flip;
  Output output;
} Rule;

struct _LatheAutoSet
{
  LatheTiling tiling;
  guint64 seed;
  GArray *shapes[256]; /* of Variant, or NULL */
  guint8 nearest[256]; /* for each shape, the most similar one that has a tile */
  GArray *rules;
  GArray *pieces; /* of LathePlacedTile */
  int *groups;
  int reach;
  int shift;
  int piece_shift;
  guint32 digest;
};

static LatheCell
read_shift (const LatheValue *owner, const char *x, const char *y, int least)
{
  return LATHE_CELL (lathe_art_get_int (owner, x, 0, least, MAX_SHIFT),
                     lathe_art_get_int (owner, y, 0, least, MAX_SHIFT));
}

static int
measure_shift (LatheCell shift)
{
  return MAX (ABS (shift.x), ABS (shift.y));
}

static void
add_piece (LatheAutoSet *self, const LatheValue *entry)
{
  LathePlacedTile piece = { lathe_tile_from_value (lathe_value_get (entry, "tile")),
                            read_shift (entry, "offset_x", "offset_y", -MAX_SHIFT) };

  self->piece_shift = MAX (self->piece_shift, measure_shift (piece.offset));
  if (LATHE_TILE_TILESET (piece.tile) != 0)
    g_array_append_val (self->pieces, piece);
}

static void
add_variant (LatheAutoSet *self, GArray **variants, const LatheValue *entry)
{
  const LatheValue *stamp = lathe_value_get (entry, "with");
  double weight = lathe_value_get_real (entry, "weight", 1);
  Variant variant = { self->pieces->len, 0, CLAMP (weight, 0, 1e9) };

  add_piece (self, entry);
  for (size_t i = 0; i < lathe_value_count (stamp); i++)
    add_piece (self, lathe_value_at (stamp, i));

  variant.count = self->pieces->len - variant.first;
  if (variant.count == 0)
    return;

  if (*variants == NULL)
    *variants = g_array_new (FALSE, FALSE, sizeof (Variant));
  else
    variant.weight_so_far += g_array_index (*variants, Variant, (*variants)->len - 1).weight_so_far;
  g_array_append_val (*variants, variant);
}

static const Variant *
choose_variant (const GArray *variants, guint64 seed, LatheCell cell)
{
  const Variant *items = &g_array_index (variants, Variant, 0);
  double roll = lathe_tiling_roll (~seed, cell) * items[variants->len - 1].weight_so_far;

  for (guint i = 0; i < variants->len; i++)
    if (roll < items[i].weight_so_far)
      return &items[i];

  return items;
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
  pattern->stagger = *lathe_value_get_text (rule, "stagger", "");
  pattern->noise =
    lathe_value_get (rule, "noise") != NULL ? lathe_art_get_share (rule, "noise") : 0;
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
    .output.seed =
      lathe_random_derive (self->seed, lathe_value_get_int (value, "salt", (gint64) position)),
    .pattern.groups = self->groups,
    .output.position = (int) position + 1,
    .stop = lathe_value_get_bool (value, "stop", TRUE),
    .each_flip = lathe_value_get_bool (value, "each_flip", FALSE),
    .output.offset = read_shift (value, "offset_x", "offset_y", -MAX_SHIFT),
    .output.scatter = read_shift (value, "scatter_x", "scatter_y", 0),
    .output.opacity = lathe_art_get_share (value, "opacity"),
  };

  if (lathe_value_get_bool (value, "off", FALSE) || !read_pattern (&rule.pattern, value))
    return;

  for (size_t i = 0; i < lathe_value_count (tiles); i++)
    add_variant (self, &rule.output.variants, lathe_value_at (tiles, i));
  if (rule.output.variants == NULL)
    return;

  self->reach = MAX (self->reach, rule.pattern.side / 2);
  self->shift =
    MAX (self->shift, measure_shift (rule.output.offset) + measure_shift (rule.output.scatter));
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

static void
read_groups (LatheAutoSet *self, const LatheValue *groups)
{
  if (lathe_value_get_kind (groups) != LATHE_VALUE_OBJECT)
    return;

  self->groups = g_new0 (int, LATHE_FIRST_GROUP);
  for (size_t i = 0; i < lathe_value_count (groups); i++)
    {
      const char *key = lathe_value_key_at (groups, i);
      guint64 value;

      if (g_ascii_string_to_unsigned (key, 10, 1, LATHE_FIRST_GROUP - 1, &value, NULL))
        self->groups[value] = lathe_art_get_int (groups, key, 0, 0, G_MAXINT);
    }
}

/* The order of an object's keys does not count, nor whether a number has a fraction written. */
static guint64
digest_value (const LatheValue *value)
{
  double number = lathe_value_as_real (value, lathe_value_as_bool (value, FALSE));
  guint64 sum = lathe_random_derive (lathe_random_parse_seed (lathe_value_as_text (value, "0")),
                                     (gint64) (CLAMP (number, -1e12, 1e12) * 4096));

  for (size_t i = 0; i < lathe_value_count (value); i++)
    {
      const char *key = lathe_value_key_at (value, i);

      sum += lathe_random_derive (key != NULL ? lathe_random_parse_seed (key) : i,
                                  digest_value (lathe_value_at (value, i)));
    }

  return sum;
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
  self->pieces = g_array_new (FALSE, FALSE, sizeof (LathePlacedTile));
  self->reach = 1;
  self->digest = (guint32) (lathe_random_derive (self->seed + self->tiling, digest_value (rules))
                            + digest_value (shapes));
  read_groups (self, lathe_value_get (value, "groups"));

  for (size_t i = 0; self->tiling != LATHE_TILING_RULES && i < lathe_value_count (shapes); i++)
    {
      const LatheValue *entry = lathe_value_at (shapes, i);

      add_variant (self, &self->shapes[lathe_auto_set_get_shape (self->tiling, entry)], entry);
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
    g_array_unref (g_array_index (self->rules, Rule, i).output.variants);
  g_array_unref (self->rules);
  g_array_unref (self->pieces);
  g_free (self->groups);
  g_free (self);
}

/* The tiles of a cell, from the top down. */
typedef struct
{
  LathePlacedTile items[LATHE_MAX_PLACED];
  guint count;
  guint room;
} Pile;

static void
place (const LatheAutoSet *self, const Output *output, LatheCell cell, int flips, Pile *pile)
{
  const Variant *variant = choose_variant (output->variants, output->seed, cell);
  LatheCell offset = output->offset;

  if (output->scatter.x > 0)
    offset.x += (int) (lathe_tiling_roll (output->seed + 2, cell) * (output->scatter.x + 1));
  if (output->scatter.y > 0)
    offset.y += (int) (lathe_tiling_roll (output->seed + 3, cell) * (output->scatter.y + 1));

  for (guint i = variant->count; i-- > 0 && pile->count < pile->room;)
    {
      LathePlacedTile placed = g_array_index (self->pieces, LathePlacedTile, variant->first + i);

      placed.offset = LATHE_CELL (placed.offset.x + offset.x, placed.offset.y + offset.y);
      placed.opacity = output->opacity;
      placed.rule = output->position;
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
      pile->items[pile->count++] = placed;
    }
}

void
lathe_auto_set_resolve (const LatheAutoSet *self,
                        LatheCellReader read,
                        const void *source,
                        LatheCell cell,
                        LatheTileStack *stack)
{
  gboolean stopped = FALSE;
  Pile pile;

  pile.count = 0;
  pile.room = LATHE_MAX_PLACED - stack->count;
  for (guint i = 0; i < self->rules->len && !stopped && pile.count < pile.room; i++)
    {
      const Rule *rule = &g_array_index (self->rules, Rule, i);
      guint matches = lathe_pattern_match (&rule->pattern, read, source, cell, rule->output.seed);

      if (rule->stop || !rule->each_flip)
        matches &= -matches;

      for (int flips = 3; flips >= 0; flips--)
        if (matches >> flips & 1)
          place (self, &rule->output, cell, flips, &pile);

      stopped = matches != 0 && rule->stop;
    }

  if (!stopped && self->tiling != LATHE_TILING_RULES)
    {
      guint shape = lathe_tiling_reduce (self->tiling, lathe_tiling_read_mask (read, source, cell));
      Output output = { self->shapes[self->nearest[shape]], self->seed, G_MAXINT, .opacity = 1 };

      if (output.variants != NULL)
        place (self, &output, cell, 0, &pile);
    }

  while (pile.count > 0)
    stack->items[stack->count++] = pile.items[--pile.count];
}

gboolean
lathe_auto_set_fits_alike (const LatheAutoSet *self,
                           LatheCellReader one,
                           LatheCellReader other,
                           const void *source,
                           LatheCell cell)
{
  for (guint i = 0; i < self->rules->len; i++)
    {
      const Rule *rule = &g_array_index (self->rules, Rule, i);
      guint matches = lathe_pattern_fit (&rule->pattern, one, source, cell);

      if (matches != lathe_pattern_fit (&rule->pattern, other, source, cell))
        return FALSE;
      if (matches != 0 && rule->stop && rule->pattern.chance == 1 && rule->pattern.noise == 0)
        return TRUE;
    }

  return lathe_tiling_reduce (self->tiling, lathe_tiling_read_mask (one, source, cell))
         == lathe_tiling_reduce (self->tiling, lathe_tiling_read_mask (other, source, cell));
}

guint32
lathe_auto_set_get_digest (const LatheAutoSet *self)
{
  return self->digest;
}

guint
lathe_auto_set_find_nearest (const LatheAutoSet *self, guint shape)
{
  return self->nearest[shape & 255];
}

int
lathe_auto_set_get_reach (const LatheAutoSet *self)
{
  return self->reach;
}

int
lathe_auto_set_get_shift (const LatheAutoSet *self)
{
  return self->shift + self->piece_shift;
}
