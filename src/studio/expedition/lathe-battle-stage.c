/* The battle stage: the enemies above, the party below, and what each blow does. */

#include "studio/expedition/lathe-battle-stage.h"

#include <math.h>

#include "render/expedition/lathe-expedition-art.h"
#include "studio/expedition/lathe-expedition-words.h"
#include "studio/lathe-widgets.h"

#define ACTION_SECONDS 0.5
#define ENDING_SECONDS 1.1
#define FADE_SECONDS 0.9
/* Between choices the gauges fill faster than in real time. */
#define WAITING_TICK_SECONDS (1.0 / 70)
#define LEAST_SLOT_HEIGHT 86.0

#define WHITE 0xffffffff
#define PLATE 0xd81d1b26
#define GOLD 0xffffd43b

/* What has just happened to one fighter. */
typedef struct
{
  int skill;
  double since_acting;
  int change; /* of its HP */
  double since_change;
} Flourish;

struct _LatheBattleStage
{
  GtkDrawingArea parent_instance;

  const LatheTables *tables; /* NULL while there is no battle */
  LatheBiome biome;
  LatheBattle battle;
  Flourish flourishes[LATHE_N_FIGHTERS];
  int foe;
  int ally;

  gboolean is_waiting; /* ticks are to pass until a member is ready */
  double pause;
  double pace;
  gint64 last_frame;
  guint frame_callback;
};

G_DEFINE_FINAL_TYPE (LatheBattleStage, lathe_battle_stage, GTK_TYPE_DRAWING_AREA)

static gboolean
is_there (LatheBattleStage *self, int who)
{
  return self->battle.fighters[who].stats[LATHE_STAT_HP] > 0;
}

/* The stage is drawn in units that grow with it. */
static double
get_scale (LatheBattleStage *self)
{
  return CLAMP (MIN (gtk_widget_get_width (GTK_WIDGET (self)) / 340.0,
                     gtk_widget_get_height (GTK_WIDGET (self)) / (2 * LEAST_SLOT_HEIGHT)),
                0.5, 1.5);
}

static cairo_rectangle_t
get_slot (LatheBattleStage *self, int who)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self)) / get_scale (self);
  double height = gtk_widget_get_height (GTK_WIDGET (self)) / get_scale (self);
  int first = who - who % LATHE_SIDE_SIZE;
  int count = 1;
  cairo_rectangle_t slot = { .height = MIN (height / 2, 140) };

  while (count < LATHE_SIDE_SIZE && is_there (self, first + count))
    count++;
  slot.width = MIN (width / count, 112);
  slot.x = width / 2 + (who - first - count / 2.0) * slot.width;
  slot.y = height / 2 - (first > 0 ? slot.height : 0);
  return slot;
}

/* Text about a point, which shrinks to fit. */
static void
draw_text (cairo_t *cr, LathePoint at, double size, double room, guint32 color, const char *text)
{
  double width = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    width += g_unichar_iswide (g_utf8_get_char (c)) ? 1 : 0.58;
  lathe_pen_label (cr, at.x, at.y, MIN (size, room / MAX (width, 1)), color, text);
}

static void
draw_bar (cairo_t *cr, cairo_rectangle_t box, int amount, int most, guint32 color)
{
  lathe_pen_box (cr, box.x, box.y, box.width, box.height, 1.5);
  lathe_pen_fill (cr, 0x38ffffff);
  if (amount <= 0)
    return;
  lathe_pen_box (cr, box.x, box.y, MAX (box.width * MIN (amount, most) / most, 3), box.height, 1.5);
  lathe_pen_fill (cr, color);
}

static void
draw_plate (LatheBattleStage *self, cairo_t *cr, int who, cairo_rectangle_t box)
{
  const LatheFighter *fighter = &self->battle.fighters[who];
  int most = fighter->stats[LATHE_STAT_HP];
  gboolean acts = who == lathe_battle_find_ready (&self->battle);
  g_autofree char *name = lathe_battle_dup_name (&self->battle, self->tables, who);
  g_autoptr (GString) health = g_string_new (NULL);
  double middle = box.x + box.width / 2;

  g_string_printf (health, "%d/%d", fighter->hp, most);
  if (fighter->shield > 0 && fighter->hp > 0)
    g_string_append_printf (health, " +%d", fighter->shield);

  lathe_pen_box (cr, box.x, box.y, box.width, box.height, 5);
  lathe_pen_fill_outlined (cr, PLATE, acts ? GOLD : 0, 2.5);
  draw_text (cr, (LathePoint){ middle, box.y + 8 }, 10.5, box.width - 6,
             fighter->hp > 0 ? WHITE : 0x90ffffff, name);
  draw_bar (cr, (cairo_rectangle_t){ box.x + 4, box.y + 15, box.width - 8, 11 }, fighter->hp, most,
            fighter->hp * 4 <= most ? 0xffc01c28 : 0xff1f8a4c);
  draw_text (cr, (LathePoint){ middle, box.y + 20.5 }, 9, box.width - 8, WHITE, health->str);
  draw_bar (cr, (cairo_rectangle_t){ box.x + 4, box.y + 28, box.width - 8, 4 },
            fighter->hp > 0 ? fighter->gauge : 0, LATHE_FULL_GAUGE,
            lathe_fighter_is_ready (fighter) ? GOLD : 0xff7fc4ff);
}

static void
draw_tag (cairo_t *cr, LathePoint at, double width, guint32 color, const char *text)
{
  lathe_pen_box (cr, at.x - width / 2, at.y - 8, width, 16, 8);
  lathe_pen_fill (cr, color);
  draw_text (cr, at, 11, width - 8, WHITE, text);
}

static void
draw_fighter (LatheBattleStage *self, cairo_t *cr, int who)
{
  const LatheFighter *fighter = &self->battle.fighters[who];
  const LatheRow *row = lathe_battle_get_row (&self->battle, self->tables, who);
  const Flourish *flourish = &self->flourishes[who];
  cairo_rectangle_t slot = get_slot (self, who);
  double size = MIN (slot.height - 41, slot.width * (row->is_boss ? 0.95 : 0.68));
  LathePoint feet = { slot.x + slot.width / 2, slot.y + slot.height - 39 };
  double lunge = sin (G_PI * MIN (flourish->since_acting / 0.3, 1)) * 14;
  double sting = flourish->change < 0 ? MAX (1 - flourish->since_change / 0.35, 0) : 0;
  gboolean is_foe = who >= LATHE_SIDE_SIZE;

  lathe_pen_ellipse (cr, feet.x, feet.y - 1, size * 0.42, size * 0.08);
  lathe_pen_fill (cr, 0x38000000);
  cairo_save (cr);
  cairo_translate (cr, feet.x + sin (sting * 18) * 4 * sting,
                   feet.y - size * 0.47 + (is_foe ? lunge : -lunge));
  cairo_scale (cr, is_foe ? -size : size, size);
  if (fighter->hp == 0 && sting == 0)
    {
      cairo_translate (cr, 0, 0.22);
      cairo_rotate (cr, -G_PI / 2);
      cairo_scale (cr, 0.7, 0.7);
    }
  lathe_figure_draw (lathe_expedition_get_portrait (row->look), cr,
                     fighter->hp > 0 || sting > 0 ? lathe_color_fade (0xffff3030, sting * 0.7)
                                                  : 0xb0808088);
  cairo_restore (cr);

  draw_plate (self, cr, who, (cairo_rectangle_t){ slot.x + 3, feet.y, slot.width - 6, 36 });
  if (fighter->poison > 0 && fighter->hp > 0)
    {
      g_autofree char *poison = g_strdup_printf ("☠ %d", fighter->poison);

      draw_tag (cr, (LathePoint){ slot.x + slot.width - 20, feet.y - 10 }, 34, 0xff813d9c, poison);
    }
  if (who == self->foe || who == self->ally)
    {
      LathePoint tip = { feet.x - size * 0.5, feet.y - size * 0.45 };

      LATHE_PEN_POLYGON (cr, tip, { tip.x - 11, tip.y - 8 }, { tip.x - 11, tip.y + 8 });
      lathe_pen_fill_outlined (cr, is_foe ? GOLD : 0xff8ff0a4, LATHE_FIGURE_INK, 1.5);
    }
}

static void
draw_flourish (LatheBattleStage *self, cairo_t *cr, int who)
{
  const Flourish *flourish = &self->flourishes[who];
  cairo_rectangle_t slot = get_slot (self, who);
  LathePoint at = { slot.x + slot.width / 2, slot.y + slot.height - 48 };

  if (flourish->since_acting < FADE_SECONDS)
    draw_tag (cr, at, slot.width - 12, 0xf01c62c9,
              lathe_row_get_name (self->tables, LATHE_TABLE_SKILLS, flourish->skill));
  if (flourish->since_change < FADE_SECONDS)
    {
      g_autofree char *text = g_strdup_printf ("%+d", flourish->change);

      at.y -= 14 + 16 * sqrt (flourish->since_change / FADE_SECONDS);
      draw_tag (cr, at, 40, flourish->change < 0 ? 0xffc01c28 : 0xff1f8a4c, text);
    }
}

static void
draw_scenery (LatheBattleStage *self, cairo_t *cr, double width, double height)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  guint32 ground = lathe_biome_get_color (self->biome, dark);
  double horizon = MAX (height / 2 - 105, 30);

  lathe_pen_set_color (cr, dark ? 0xff1b2340 : 0xffbfe3fb);
  cairo_paint (cr);
  cairo_rectangle (cr, 0, horizon, width, height);
  lathe_pen_fill (cr, ground);
  for (guint i = 0; i * 37 < width + 37; i++)
    {
      double size = 34 + i * 7 % 4 * 5;

      cairo_save (cr);
      cairo_translate (cr, i * 37, horizon - size * 0.22);
      cairo_scale (cr, size, size);
      lathe_biome_draw_scenery (self->biome, cr, i % 3 == 1, dark);
      cairo_restore (cr);
    }
  lathe_pen_ellipse (cr, width / 2, height, width * 0.75, height * 0.44);
  lathe_pen_fill (cr, lathe_color_shade (ground, -0.08));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LatheBattleStage *self = LATHE_BATTLE_STAGE (area);
  double scale = get_scale (self);

  if (self->tables == NULL)
    return;

  cairo_scale (cr, scale, scale);
  draw_scenery (self, cr, width / scale, height / scale);
  for (int who = LATHE_N_FIGHTERS - 1; who >= 0; who--)
    if (is_there (self, who))
      draw_fighter (self, cr, who);
  for (int who = 0; who < LATHE_N_FIGHTERS; who++)
    if (is_there (self, who))
      draw_flourish (self, cr, who);

  if (lathe_battle_get_outcome (&self->battle) == LATHE_OUTCOME_WON)
    {
      cairo_translate (cr, width / scale / 2, height / scale / 2);
      cairo_scale (cr, 2, 2);
      draw_tag (cr, (LathePoint){ 0, 0 }, 80, 0xff1f8a4c, _ ("Victory!"));
    }
}

static void
describe (LatheBattleStage *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int who = 0; who < LATHE_N_FIGHTERS; who++)
    if (is_there (self, who))
      {
        g_autofree char *name = lathe_battle_dup_name (&self->battle, self->tables, who);

        lathe_phrases_add (text, _ ("%s has %d of %d HP"), name, self->battle.fighters[who].hp,
                           self->battle.fighters[who].stats[LATHE_STAT_HP]);
      }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

static void
take_note (LatheBattleStage *self, LatheNote note)
{
  Flourish *flourish = &self->flourishes[note.who];

  if (note.kind == LATHE_NOTE_SKILL)
    {
      flourish->skill = note.what;
      flourish->since_acting = 0;
    }
  else if (note.kind == LATHE_NOTE_HURT || note.kind == LATHE_NOTE_HEALED)
    {
      flourish->change = (flourish->since_change > 0 ? 0 : flourish->change)
                         + (note.kind == LATHE_NOTE_HURT ? -note.what : note.what);
      flourish->since_change = 0;
    }
}

/* Plays an action, or else one tick. Returns how long that deserves to be looked at. */
static double
step (LatheBattleStage *self, const LatheBattleAction *action)
{
  LatheEvents events = { 0 };
  double seconds;

  if (action != NULL)
    lathe_battle_act (&self->battle, self->tables, *action, &events);
  else
    lathe_battle_tick (&self->battle, self->tables, &events);
  for (size_t i = 0; i < events.count; i++)
    take_note (self, lathe_note_from_event (&events.items[i]));
  if (events.count > 0)
    describe (self);

  seconds = events.count > 0 ? ACTION_SECONDS : WAITING_TICK_SECONDS;
  lathe_events_clear (&events);
  if (lathe_battle_get_outcome (&self->battle) != LATHE_OUTCOME_PLAYING)
    seconds = ENDING_SECONDS;
  self->is_waiting = self->is_waiting && lathe_battle_find_ready (&self->battle) < 0
                     && lathe_battle_get_outcome (&self->battle) == LATHE_OUTCOME_PLAYING;
  return seconds;
}

/* Returns whether anything is still moving. */
static gboolean
advance (LatheBattleStage *self, double seconds)
{
  gboolean moves = FALSE;

  self->pause -= seconds;
  while (self->is_waiting && self->pause <= 0)
    self->pause += step (self, NULL);
  for (int who = 0; who < LATHE_N_FIGHTERS; who++)
    {
      self->flourishes[who].since_acting += seconds;
      self->flourishes[who].since_change += seconds;
      moves |=
        MIN (self->flourishes[who].since_acting, self->flourishes[who].since_change) < FADE_SECONDS;
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return moves || lathe_battle_stage_is_busy (self);
}

static void
skip (LatheBattleStage *self)
{
  advance (self, LATHE_MAX_BATTLE_TICKS);
  self->pause = 0;
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LatheBattleStage *self = LATHE_BATTLE_STAGE (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = CLAMP ((double) (now - self->last_frame) / G_USEC_PER_SEC, 0, 0.1);
  gboolean was_busy = lathe_battle_stage_is_busy (self);
  gboolean moves = advance (self, seconds * self->pace);

  self->last_frame = now;
  if (!moves)
    self->frame_callback = 0;
  if (was_busy && !lathe_battle_stage_is_busy (self))
    g_signal_emit_by_name (self, "settled");
  return moves;
}

void
lathe_battle_stage_play (LatheBattleStage *self, LatheOrder order, double pace)
{
  const int *n = order.operands;
  double seconds = 0;

  g_return_if_fail (self->tables != NULL);

  if (self->is_waiting)
    skip (self);
  self->pace = pace;
  self->is_waiting = order.verb == LATHE_ORDER_WAIT;
  if (order.verb == LATHE_ORDER_ACT)
    seconds = step (self, &(LatheBattleAction){ n[0], n[1], n[2] });
  else if (order.verb == LATHE_ORDER_TICK)
    seconds = step (self, NULL);
  /* Real time stops for nothing but the end. */
  self->pause = order.verb != LATHE_ORDER_TICK || seconds > ACTION_SECONDS ? seconds : 0;

  if (!adw_get_enable_animations (GTK_WIDGET (self)) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    skip (self);
  else if (self->frame_callback == 0)
    {
      self->last_frame = g_get_monotonic_time ();
      self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
    }
}

gboolean
lathe_battle_stage_is_busy (LatheBattleStage *self)
{
  return self->is_waiting || self->pause > 0;
}

void
lathe_battle_stage_clear (LatheBattleStage *self)
{
  self->is_waiting = FALSE;
  self->tables = NULL;
  skip (self);
}

void
lathe_battle_stage_show (LatheBattleStage *self,
                         const LatheExpedition *game,
                         const LatheExpeditionState *state)
{
  lathe_battle_stage_clear (self);
  self->tables = &game->tables;
  self->biome = game->maps[state->room].biome;
  self->battle = state->battle;
  describe (self);
}

void
lathe_battle_stage_set_targets (LatheBattleStage *self, int foe, int ally)
{
  self->foe = foe;
  self->ally = ally;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pressed (LatheBattleStage *self, int n_presses, double x, double y)
{
  x /= get_scale (self);
  y /= get_scale (self);
  for (int who = 0; who < LATHE_N_FIGHTERS; who++)
    {
      cairo_rectangle_t slot = get_slot (self, who);

      if (self->battle.fighters[who].hp > 0 && x >= slot.x && x < slot.x + slot.width && y >= slot.y
          && y < slot.y + slot.height)
        g_signal_emit_by_name (self, "picked", who);
    }
}

static void
lathe_battle_stage_class_init (LatheBattleStageClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("settled", LATHE_TYPE_BATTLE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("picked", LATHE_TYPE_BATTLE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
lathe_battle_stage_init (LatheBattleStage *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  lathe_set_accessible_name (self, _ ("Battle Stage"));
}

LatheBattleStage *
lathe_battle_stage_new (void)
{
  return g_object_new (LATHE_TYPE_BATTLE_STAGE, NULL);
}
