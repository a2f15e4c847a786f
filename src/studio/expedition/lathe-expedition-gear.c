/* The deck's pages of the party and the bag: who wears what, and how near each synergy is. */

#include "studio/expedition/lathe-expedition-deck.h"
#include "studio/lathe-widgets.h"

static const char *
get_slot_name (LatheSlot slot)
{
  return lathe_table_get_choice_name (LATHE_TABLE_ITEMS, "slot", MIN (slot, LATHE_SLOT_SKILL));
}

/* Stars tell the rarity. */
static GtkWidget *
new_item_caption (const LatheTables *tables, LatheItem item, const char *name, const char *details)
{
  static const char *const stars[] = { "", " ★", " ★★" };
  g_autofree char *title = g_strconcat (name, stars[item.rarity], NULL);
  GtkWidget *caption = lathe_deck_caption_new (NULL, title, details);
  GtkWidget *slot =
    gtk_label_new (get_slot_name (tables->rows[LATHE_TABLE_ITEMS][item.kind - 1].slot));

  gtk_widget_add_css_class (slot, "caption");
  gtk_box_append (GTK_BOX (caption), slot);
  return caption;
}

static GtkWidget *
new_worn_item (const LatheDeckView *view, int member, LatheSlot slot)
{
  const LatheTables *tables = &view->game->tables;
  LatheItem item = view->state->party[member].worn[slot];
  g_autofree char *name = lathe_item_dup_name (tables, item, g_get_language_names ());
  g_autofree char *details = lathe_item_describe (tables, item);
  g_autofree char *deed = g_strdup_printf (_ ("Take off: %s"), name);
  int place = 0;
  GtkWidget *button;

  while (place < LATHE_BAG_SIZE && view->state->bag[place].kind > 0)
    place++;
  button = lathe_deck_button_new (view, LATHE_ORDER (EQUIP, place, member, slot),
                                  new_item_caption (tables, item, name, details), deed, details);
  gtk_widget_set_tooltip_text (button, deed);
  return button;
}

static void
add_synergies (GtkBox *card, const LatheTables *tables, const LatheMember *member)
{
  for (int i = 0; i < tables->counts[LATHE_TABLE_SYNERGIES]; i++)
    {
      const LatheRow *row = &tables->rows[LATHE_TABLE_SYNERGIES][i];
      int count = lathe_member_count_synergy (tables, member, i);
      g_autoptr (GString) text = g_string_new (NULL);

      if (count == 0)
        continue;
      for (int item = 0; item < row->needs; item++)
        g_string_append (text, item < count ? "◆" : "◇");
      g_string_append_printf (text, " %s %d/%d",
                              lathe_row_get_name (tables, LATHE_TABLE_SYNERGIES, i), count,
                              row->needs);
      lathe_phrases_add (
        text, "%s (%d%%)",
        lathe_table_get_choice_name (LATHE_TABLE_SYNERGIES, "ability", row->ability), row->power);
      gtk_box_append (card,
                      lathe_text_new (text->str, count >= row->needs ? "success" : "caption"));
    }
}

static GtkWidget *
new_member_card (const LatheDeckView *view, int index)
{
  const LatheTables *tables = &view->game->tables;
  const LatheMember *member = &view->state->party[index];
  LatheFighter fighter = lathe_deck_get_fighter (view, index);
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  g_autofree char *title =
    g_strdup_printf (_ ("%s, level %d"), lathe_member_get_name (tables, member), member->level);
  g_autofree char *stats = lathe_fighter_describe_stats (&fighter);

  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gtk_widget_add_css_class (GTK_WIDGET (card), "member");
  gtk_box_append (card, lathe_deck_caption_new (
                          lathe_deck_portrait_new (view, member->character, 44), title, stats));
  gtk_box_append (card, lathe_deck_health_bar_new (&fighter));
  add_synergies (card, tables, member);
  for (LatheSlot slot = 0; slot < LATHE_N_SLOTS; slot++)
    if (member->worn[slot].kind > 0)
      gtk_box_append (card, new_worn_item (view, index, slot));
  return GTK_WIDGET (card);
}

void
lathe_deck_fill_party (GtkBox *page, const LatheDeckView *view)
{
  for (int i = 0; i < view->state->n_members; i++)
    gtk_box_append (page, new_member_card (view, i));
}

static void
add_order (GMenu *menu, const char *label, LatheMove move)
{
  g_autoptr (GString) literal = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (literal, "_", "__", 0);
  item = g_menu_item_new (literal->str, NULL);
  g_menu_item_set_action_and_target (item, LATHE_ORDER_ACTION, "u", move);
  g_menu_append_item (menu, item);
}

/* Says what the item would replace, and which synergies that would unlock or break. */
static char *
describe_wearing (const LatheTables *tables, LatheMember member, LatheSlot slot, LatheItem item)
{
  const LatheMember before = member;
  GString *text = g_string_new (lathe_member_get_name (tables, &member));

  if (member.worn[slot].kind > 0)
    {
      g_autofree char *worn =
        lathe_item_dup_name (tables, member.worn[slot], g_get_language_names ());

      lathe_phrases_add (text, _ ("in place of %s"), worn);
    }
  member.worn[slot] = item;
  for (int i = 0; i < tables->counts[LATHE_TABLE_SYNERGIES]; i++)
    {
      int needs = tables->rows[LATHE_TABLE_SYNERGIES][i].needs;
      gboolean has = lathe_member_count_synergy (tables, &member, i) >= needs;

      if (has != (lathe_member_count_synergy (tables, &before, i) >= needs))
        lathe_phrases_add (text, has ? _ ("unlocks %s") : _ ("breaks %s"),
                           lathe_row_get_name (tables, LATHE_TABLE_SYNERGIES, i));
    }
  return g_string_free (text, FALSE);
}

static GMenu *
new_item_menu (const LatheDeckView *view, int place)
{
  const LatheExpeditionState *state = view->state;
  int price = -lathe_expedition_get_price (view->game, state, LATHE_ORDER (DROP, place));
  g_autofree char *sell =
    g_strdup_printf (ngettext ("Sell for %d Gold", "Sell for %d Gold", price), price);
  g_autoptr (GMenu) wearers = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();
  GMenu *menu = g_menu_new ();

  for (int i = 0; i < state->n_members; i++)
    for (LatheSlot slot = 0; slot < LATHE_N_SLOTS; slot++)
      if (lathe_item_fits (&view->game->tables, state->bag[place], slot))
        {
          g_autofree char *label =
            describe_wearing (&view->game->tables, state->party[i], slot, state->bag[place]);

          add_order (wearers, label, LATHE_ORDER (EQUIP, place, i, slot));
          if (state->party[i].worn[slot].kind == 0)
            break;
        }
  add_order (rest, price > 0 ? sell : _ ("Throw Away"), LATHE_ORDER (DROP, place));
  g_menu_append_section (menu, _ ("Give It To"), G_MENU_MODEL (wearers));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));
  return menu;
}

GtkWidget *
lathe_deck_bag_item_new (const LatheDeckView *view, int place)
{
  const LatheTables *tables = &view->game->tables;
  LatheItem item = view->state->bag[place];
  g_autofree char *name = lathe_item_dup_name (tables, item, g_get_language_names ());
  g_autofree char *details = lathe_item_describe (tables, item);
  g_autoptr (GMenu) menu = new_item_menu (view, place);
  GtkWidget *caption = new_item_caption (tables, item, name, details);
  GtkWidget *popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  /* A GtkMenuButton would not let its text wrap. */
  GtkWidget *button = lathe_deck_plain_button_new (caption, name, details);

  gtk_widget_set_sensitive (
    button, lathe_expedition_allows (view->game, view->state, LATHE_ORDER (DROP, place)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE,
                                  -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popup), popover);
  gtk_box_append (GTK_BOX (caption), gtk_image_new_from_icon_name ("pan-down-symbolic"));
  gtk_box_append (GTK_BOX (box), button);
  gtk_widget_set_parent (popover, box);
  return box;
}

void
lathe_deck_fill_bag (GtkBox *page, const LatheDeckView *view)
{
  for (int place = 0; place < LATHE_BAG_SIZE; place++)
    if (view->state->bag[place].kind > 0)
      gtk_box_append (page, lathe_deck_bag_item_new (view, place));
  if (gtk_widget_get_first_child (GTK_WIDGET (page)) == NULL)
    gtk_box_append (page, lathe_text_new (_ ("The bag is empty. Treasures, villages and battles "
                                             "fill it."),
                                          "dim-label"));
}
