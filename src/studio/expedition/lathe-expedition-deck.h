/* The pages under an expedition's board: what can be done here, the party, the bag and the log.
 * Their buttons fire the action "expedition.order" with a move. */

#pragma once

#include <adwaita.h>

#include "render/expedition/lathe-expedition-art.h"
#include "studio/expedition/lathe-expedition-words.h"

G_BEGIN_DECLS

#define LATHE_ORDER_ACTION "expedition.order"

/* All that the pages show. */
typedef struct
{
  const LatheExpedition *game;
  const LatheExpeditionState *state;
  guint fresh_items; /* a bit for each place in the bag that was filled at this stop */
  int foe;           /* the targets of a battle */
  int ally;
  gboolean is_halted; /* a battle's time stands still until the player goes on */
  gboolean is_real_time;
  gboolean has_bot;
} LatheDeckView;

typedef struct _LatheDeck LatheDeck;

/* It lives as long as its widget. */
LatheDeck *lathe_deck_new (void);
GtkWidget *lathe_deck_get_widget (LatheDeck *self);
/* Only the open page is filled: show the view again when this turns to another. */
GtkStack *lathe_deck_get_stack (LatheDeck *self);
void lathe_deck_show (LatheDeck *self, const LatheDeckView *view, const char *log);
/* Has the next show () fill the page even if the position looks the same. */
void lathe_deck_forget (LatheDeck *self);
/* Opens a page ("here", "party", "bag" or "log"); if it is open already and @toggles, "here". */
void lathe_deck_turn_to (LatheDeck *self, const char *page, gboolean toggles);

/* The moves that the keys from 1 on stand for, allowed or not. Returns how many. */
#define LATHE_MOST_CHOICES 9
int lathe_deck_list_choices (const LatheDeckView *view, LatheMove moves[LATHE_MOST_CHOICES]);

/* For the files that fill the pages. */

void lathe_deck_fill_here (GtkBox *page, const LatheDeckView *view);
void lathe_deck_fill_party (GtkBox *page, const LatheDeckView *view);
void lathe_deck_fill_bag (GtkBox *page, const LatheDeckView *view);

GtkWidget *lathe_deck_figure_new (const LatheShape *figure, int size);
GtkWidget *lathe_deck_portrait_new (const LatheDeckView *view, int character, int size);
GtkWidget *lathe_deck_health_bar_new (const LatheFighter *fighter);
/* A title over details, after an optional @picture. */
GtkWidget *lathe_deck_caption_new (GtkWidget *picture, const char *title, const char *details);
GtkWidget *lathe_deck_plain_button_new (GtkWidget *child, const char *name, const char *details);
/* A button that shows @child and gives an order; it is insensitive if that is not allowed. */
GtkWidget *lathe_deck_button_new (const LatheDeckView *view,
                                  LatheMove move,
                                  GtkWidget *child,
                                  const char *name,
                                  const char *details);
void lathe_deck_add_action (GtkBox *line, const char *label, const char *action);
/* The menu button of the item at @place in the bag. */
GtkWidget *lathe_deck_bag_item_new (const LatheDeckView *view, int place);
/* The member as it is just now, in a battle too. */
LatheFighter lathe_deck_get_fighter (const LatheDeckView *view, int member);

G_END_DECLS
