/* Draws Insight's maps over a board. Every tint comes with a sign. */
#include "studio/insight/lathe-insight-tints.h"

#include "document/editing/lathe-objects.h"
#include "solve/insight/lathe-matters.h"
#include "solve/insight/lathe-what-if.h"
#include "studio/board/lathe-overlay.h"
#include "studio/lathe-widgets.h"

#define GREY LATHE_RGB (0x5e5c64)
#define PURPLE LATHE_RGB (0x813d9c)

static const struct
{
  guint32 color;
  const char *sign;
  const char *name;
} looks[] = {
  [LATHE_EFFECT_UNSETTLED] = { GREY, "?", N_ ("Unsettled") },
  [LATHE_EFFECT_NONE] = { LATHE_RGB (0x77767b), "=", N_ ("No change") },
  [LATHE_EFFECT_LONGER] = { LATHE_RGB (0xc64600), "+", N_ ("Longer") },
  [LATHE_EFFECT_SHORTER] = { LATHE_RGB (0x1a5fb4), "−", N_ ("Shorter") },
  [LATHE_EFFECT_UNSOLVABLE] = { LATHE_RGB (0xc01c28), "×", N_ ("No solution") },
  [LATHE_EFFECT_SOLVABLE] = { LATHE_RGB (0x1b8553), "✓", N_ ("Solvable") },
  [LATHE_EFFECT_INVALID] = { GREY, "!", N_ ("Against the rules") },
};

static void
label_cell (cairo_t *cr,
            const LatheBoardView *view,
            LatheCell cell,
            const char *text,
            guint32 color)
{
  lathe_overlay_draw_label (cr, view, (LathePoint){ cell.x + 0.5, cell.y + 0.5 }, 0.4, text, color);
}

void
lathe_draw_heat (cairo_t *cr, const LatheBoardView *view, const guint *heat, LatheRect bounds)
{
  const LatheRect visible = lathe_rect_intersect (view->visible, bounds);
  guint most = 1;

  for (int i = 0; i < bounds.width * bounds.height; i++)
    most = MAX (most, heat[i]);
  LATHE_EACH_CELL (cell, visible)
    {
      const guint count = heat[cell.y * bounds.width + cell.x];
      char text[16];

      if (count == 0)
        continue;
      g_snprintf (text, sizeof text, "%u", count);
      lathe_overlay_tint_cell (cr, view, cell,
                               lathe_color_fade (LATHE_OVERLAY_ERROR, 0.2 + 0.45 * count / most));
      label_cell (cr, view, cell, text, LATHE_OVERLAY_ERROR);
    }
}

void
lathe_draw_matters (cairo_t *cr, const LatheBoardView *view, const GArray *matters)
{
  for (guint i = 0; i < matters->len; i++)
    {
      const LatheMatter *matter = &g_array_index (matters, LatheMatter, i);
      const LatheCell cell = matter->removal.cell;

      if (matter->effect > LATHE_EFFECT_NONE || !lathe_rect_contains (view->visible, cell))
        continue;

      if (matter->effect == LATHE_EFFECT_UNSETTLED)
        label_cell (cr, view, cell, "?", GREY);
      else if (matter->removal.kind == LATHE_TWEAK_REMOVE)
        {
          lathe_pen_circle (cr, cell.x + 0.5, cell.y + 0.5, 0.44);
          lathe_pen_line (cr, cell.x + 0.19, cell.y + 0.81, cell.x + 0.81, cell.y + 0.19);
          lathe_overlay_stroke (cr, view, PURPLE, 3);
        }
      else
        {
          lathe_overlay_tint_cell (cr, view, cell, lathe_color_fade (PURPLE, 0.3));
          lathe_pen_line (cr, cell.x + 0.3, cell.y + 0.7, cell.x + 0.7, cell.y + 0.3);
          lathe_overlay_stroke (cr, view, PURPLE, 2);
        }
    }
}

static gboolean
is_ground (const LatheLevel *level, LatheCell cell)
{
  const LatheTerrain *terrain = lathe_schema_find_terrain (lathe_level_get_schema (level),
                                                           lathe_level_get_terrain (level, cell));

  return terrain != NULL && (terrain->flags & LATHE_TERRAIN_GROUND);
}

void
lathe_draw_trials (cairo_t *cr,
                   const LatheBoardView *view,
                   const LatheTrial *trials,
                   LatheRect bounds,
                   int length,
                   LatheCell hover)
{
  const LatheRect visible = lathe_rect_intersect (view->visible, bounds);

  LATHE_EACH_CELL (cell, visible)
    {
      const LatheTrial *trial = &trials[cell.y * bounds.width + cell.x];
      const LatheEffect effect = trial->effect;
      char sign[16];

      /* Signs on all the walls and void around a level would only hide it. */
      if (effect == LATHE_EFFECT_NONE && !is_ground (view->level, cell))
        continue;
      lathe_overlay_tint_cell (
        cr, view, cell,
        lathe_color_fade (looks[effect].color, effect == LATHE_EFFECT_NONE ? 0.12 : 0.35));
      if (length >= 0 && (effect == LATHE_EFFECT_LONGER || effect == LATHE_EFFECT_SHORTER))
        g_snprintf (sign, sizeof sign, "%s%d", looks[effect].sign, ABS (trial->moves - length));
      else
        g_strlcpy (sign, looks[effect].sign, sizeof sign);
      label_cell (cr, view, cell, sign, looks[effect].color);
    }

  if (lathe_rect_contains (bounds, hover))
    {
      const LatheTrial *trial = &trials[hover.y * bounds.width + hover.x];
      g_autofree char *text = lathe_trial_describe (*trial);
      const double height = 24 * view->pixel;

      lathe_overlay_draw_label (
        cr, view,
        (LathePoint){ hover.x + 0.5, hover.y > 0 ? hover.y - height * 0.6 : 1 + height * 0.6 },
        height, text, looks[trial->effect].color);
    }
}

GtkWidget *
lathe_trials_legend_new (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 6, NULL);

  /* From "no change" round to "unsettled". */
  for (int place = 0; place < (int) G_N_ELEMENTS (looks); place++)
    {
      const LatheEffect effect = (place + 1) % G_N_ELEMENTS (looks);
      g_autofree char *sign = g_markup_printf_escaped (
        "<span background='#%06x' foreground='white' font='Monospace Bold'> %s </span>",
        looks[effect].color & 0xffffff, looks[effect].sign);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", sign, "use-markup", TRUE, NULL);

      gtk_widget_add_css_class (label, "caption");
      gtk_widget_set_margin_start (label, place % 2 * 6);
      gtk_grid_attach (grid, label, place % 2 * 2, place / 2, 1, 1);
      gtk_grid_attach (grid, lathe_text_new (_ (looks[effect].name), "caption"), place % 2 * 2 + 1,
                       place / 2, 1, 1);
    }
  return GTK_WIDGET (grid);
}
