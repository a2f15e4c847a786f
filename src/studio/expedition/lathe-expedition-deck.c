/* The deck's frame, and the small widgets that its pages share. */

#include "studio/expedition/lathe-expedition-deck.h"

#include "studio/lathe-widgets.h"

#define LEAST_HEIGHT 170

enum
{
  PAGE_HERE,
  PAGE_PARTY,
  PAGE_BAG,
  PAGE_LOG,
  N_PAGES,
};

static const struct
{
  const char *id;
  const char *title;
  void (*fill) (GtkBox *page, const LatheDeckView *view);
} pages[N_PAGES] = {
  { "here", N_ ("Here"), lathe_deck_fill_here },
  { "party", N_ ("Party"), lathe_deck_fill_party },
  { "bag", N_ ("Bag"), lathe_deck_fill_bag },
  { "log", N_ ("Log") },
};

struct _LatheDeck
{
  GtkWidget *widget;
  GtkStack *stack;
  GtkBox *pages[N_PAGES];
  GtkWidget *log;
  GtkWidget *bot_bar; /* outside the pages, which the bot's moves keep replacing */
  /* What each page was last filled from. */
  GBytes *sources[N_PAGES];
};

static void
draw_figure (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer figure)
{
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, MIN (width, height), MIN (width, height));
  lathe_figure_draw (figure, cr, 0);
}

GtkWidget *
lathe_deck_figure_new (const LatheShape *figure, int size)
{
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                  GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (figure != NULL)
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_figure, (gpointer) figure, NULL);
  return area;
}

GtkWidget *
lathe_deck_portrait_new (const LatheDeckView *view, int character, int size)
{
  int look = view->game->tables.rows[LATHE_TABLE_CHARACTERS][character].look;

  return lathe_deck_figure_new (lathe_expedition_get_portrait (look), size);
}

GtkWidget *
lathe_deck_health_bar_new (const LatheFighter *fighter)
{
  GtkWidget *bar =
    g_object_new (GTK_TYPE_LEVEL_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "value",
                  (double) fighter->hp / fighter->stats[LATHE_STAT_HP], NULL);

  lathe_set_accessible_name (bar, _ ("Health"));
  return bar;
}

GtkWidget *
lathe_deck_caption_new (GtkWidget *picture, const char *title, const char *details)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (texts, lathe_text_new (title, "heading"));
  if (details != NULL && *details != '\0')
    gtk_box_append (texts, lathe_text_new (details, "caption"));
  if (picture != NULL)
    gtk_box_append (line, picture);
  gtk_box_append (line, GTK_WIDGET (texts));
  return GTK_WIDGET (line);
}

GtkWidget *
lathe_deck_plain_button_new (GtkWidget *child, const char *name, const char *details)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "choice");
  lathe_set_accessible_name (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  details, -1);
  return button;
}

GtkWidget *
lathe_deck_button_new (const LatheDeckView *view,
                       LatheMove move,
                       GtkWidget *child,
                       const char *name,
                       const char *details)
{
  GtkWidget *button = lathe_deck_plain_button_new (child, name, details);

  if (!lathe_expedition_allows (view->game, view->state, move))
    {
      gtk_widget_set_sensitive (button, FALSE);
      return button;
    }
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", move);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), LATHE_ORDER_ACTION);
  return button;
}

void
lathe_deck_add_action (GtkBox *line, const char *label, const char *action)
{
  gtk_box_append (line, g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                      "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL));
}

LatheFighter
lathe_deck_get_fighter (const LatheDeckView *view, int member)
{
  const LatheExpeditionState *state = view->state;

  if (state->phase == LATHE_PHASE_BATTLE || state->phase == LATHE_PHASE_LOST)
    return state->battle.fighters[member];
  return lathe_fighter_from_member (&view->game->tables, &state->party[member]);
}

/* All that a page depends on. A mere tick is left out, or real time would take a button away from
 * under the finger that presses it. */
static GBytes *
new_source (const LatheDeckView *view)
{
  GByteArray *bytes = g_byte_array_new ();
  LatheExpeditionState state = *view->state;
  gintptr rest[] = { view->fresh_items,
                     view->foe,
                     view->ally,
                     view->is_halted,
                     view->is_real_time,
                     view->has_bot,
                     lathe_battle_find_ready (&state.battle) };

  state.battle.tick = 0;
  state.battle.random.state = 0;
  for (int who = 0; who < LATHE_N_FIGHTERS; who++)
    {
      LatheFighter *fighter = &state.battle.fighters[who];

      fighter->gauge = 0;
      if (view->is_real_time && !view->is_halted)
        *fighter =
          (LatheFighter){ .hp = fighter->hp > 0, .mp = who < LATHE_SIDE_SIZE ? fighter->mp : 0 };
    }
  g_byte_array_append (bytes, (const guint8 *) &state, sizeof state);
  g_byte_array_append (bytes, (const guint8 *) rest, sizeof rest);
  return g_byte_array_free_to_bytes (bytes);
}

static void
refill (LatheDeck *self, int index, const LatheDeckView *view)
{
  GtkWidget *page = GTK_WIDGET (self->pages[index]);
  GtkRoot *root = gtk_widget_get_root (page);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean had_focus = focus != NULL && gtk_widget_is_ancestor (focus, page);
  g_autoptr (GBytes) source = new_source (view);

  if (self->sources[index] != NULL && g_bytes_equal (source, self->sources[index]))
    return;
  g_clear_pointer (&self->sources[index], g_bytes_unref);
  self->sources[index] = g_steal_pointer (&source);

  if (had_focus)
    gtk_root_set_focus (root, NULL);
  lathe_box_clear (self->pages[index]);
  pages[index].fill (self->pages[index], view);
  if (had_focus && !gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD))
    gtk_widget_child_focus (self->widget, GTK_DIR_TAB_FORWARD);
}

void
lathe_deck_show (LatheDeck *self, const LatheDeckView *view, const char *log)
{
  gtk_widget_set_visible (self->bot_bar, view->has_bot);
  for (int i = 0; i < PAGE_LOG; i++)
    if (g_str_equal (gtk_stack_get_visible_child_name (self->stack), pages[i].id))
      refill (self, i, view);
    else
      g_clear_pointer (&self->sources[i], g_bytes_unref);
  if (g_strcmp0 (log, gtk_label_get_text (GTK_LABEL (self->log))) != 0)
    gtk_label_set_text (GTK_LABEL (self->log), log);
}

void
lathe_deck_turn_to (LatheDeck *self, const char *page, gboolean toggles)
{
  gboolean is_open = g_str_equal (gtk_stack_get_visible_child_name (self->stack), page);

  gtk_stack_set_visible_child_name (self->stack, is_open && toggles ? pages[PAGE_HERE].id : page);
}

void
lathe_deck_forget (LatheDeck *self)
{
  for (int i = 0; i < N_PAGES; i++)
    g_clear_pointer (&self->sources[i], g_bytes_unref);
}

static void
free_deck (gpointer self)
{
  lathe_deck_forget (self);
  g_free (self);
}

LatheDeck *
lathe_deck_new (void)
{
  LatheDeck *self = g_new0 (LatheDeck, 1);
  GtkWidget *switcher;

  self->stack = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  for (int i = 0; i < N_PAGES; i++)
    {
      self->pages[i] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
      lathe_set_margins (GTK_WIDGET (self->pages[i]), 2);
      gtk_stack_add_titled (self->stack, lathe_scroller_new (GTK_WIDGET (self->pages[i])),
                            pages[i].id, _ (pages[i].title));
    }
  self->log = lathe_text_new ("", NULL);
  gtk_box_append (self->pages[PAGE_LOG], self->log);

  self->bot_bar = lathe_deck_caption_new (NULL, _ ("The bot is playing."), NULL);
  lathe_deck_add_action (GTK_BOX (self->bot_bar), _ ("Skip"), "expedition.skip");
  lathe_deck_add_action (GTK_BOX (self->bot_bar), _ ("Stop"), "expedition.halt");
  gtk_widget_set_visible (self->bot_bar, FALSE);

  switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->stack, NULL);
  for (GtkWidget *tab = gtk_widget_get_first_child (switcher); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    gtk_widget_set_focus_on_click (tab, FALSE);

  self->widget = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "height-request", LEAST_HEIGHT, NULL);
  gtk_widget_add_css_class (self->widget, "expedition-deck");
  gtk_box_append (GTK_BOX (self->widget), switcher);
  gtk_box_append (GTK_BOX (self->widget), self->bot_bar);
  gtk_box_append (GTK_BOX (self->widget), GTK_WIDGET (self->stack));
  g_object_set_data_full (G_OBJECT (self->widget), "lathe-deck", self, free_deck);
  return self;
}

GtkWidget *
lathe_deck_get_widget (LatheDeck *self)
{
  return self->widget;
}

GtkStack *
lathe_deck_get_stack (LatheDeck *self)
{
  return self->stack;
}
