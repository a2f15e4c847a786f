/* The deck's first page: the roads, wares, cards or skills to choose from, each with its key. */

#include "studio/expedition/lathe-expedition-deck.h"
#include "studio/lathe-widgets.h"

static const LatheRow *
get_skill (const LatheDeckView *view, int member, int skill)
{
  int row = view->state->battle.fighters[member].skills[skill];

  return row != LATHE_NO_ROW ? &view->game->tables.rows[LATHE_TABLE_SKILLS][row] : NULL;
}

static int
list_skills (const LatheDeckView *view, LatheMove *moves)
{
  int member = lathe_battle_find_ready (&view->state->battle);
  int count = 0;

  for (int skill = 0; member >= 0 && skill < LATHE_MAX_SKILLS; skill++)
    if (get_skill (view, member, skill) != NULL)
      moves[count++] = LATHE_ORDER (
        ACT, member, skill,
        get_skill (view, member, skill)->effect >= LATHE_SKILL_HEAL ? view->ally : view->foe);
  return count;
}

int
lathe_deck_list_choices (const LatheDeckView *view, LatheMove moves[LATHE_MOST_CHOICES])
{
  const LatheExpeditionState *state = view->state;
  int count = 0;

  if (state->phase == LATHE_PHASE_BATTLE)
    return list_skills (view, moves);
  for (int i = 0; state->phase == LATHE_PHASE_CARDS && i < LATHE_N_OFFERS; i++)
    if (state->cards[i] != LATHE_NO_ROW)
      moves[count++] = LATHE_ORDER (CARD, i);
  if (state->phase != LATHE_PHASE_ROAD && state->phase != LATHE_PHASE_VILLAGE)
    return count;

  if (state->recruit != LATHE_NO_ROW && state->n_members < LATHE_SIDE_SIZE)
    moves[count++] = LATHE_ORDER (RECRUIT, 0);
  if (lathe_expedition_get_price (view->game, state, LATHE_ORDER (HEAL, 0)) > 0)
    moves[count++] = LATHE_ORDER (HEAL, 0);
  for (int i = 0; i < LATHE_N_OFFERS; i++)
    if (state->wares[i].kind > 0)
      moves[count++] = LATHE_ORDER (BUY, i);
  /* As no three tiles touch, at most three roads meet. */
  for (int direction = 0; direction < LATHE_MAX_DIRECTIONS; direction++)
    if (lathe_expedition_allows (view->game, state, LATHE_ORDER (GO, direction)))
      moves[count++] = LATHE_ORDER (GO, direction);
  return count;
}

typedef struct
{
  char *title;
  GString *details;
  GtkWidget *picture;
} Choice;

/* Names the tiles as far as the next fork. */
static void
describe_road (Choice *choice, const LatheDeckView *view, int direction)
{
  const LatheWaypoint *stops = view->game->maps[view->state->room].stops;
  int next = stops[view->state->stop].children[direction];

  choice->picture = lathe_deck_figure_new (lathe_expedition_get_emblem (stops[next].kind), 28);
  for (int n_roads = 1, n_named = 0; n_roads == 1 && n_named < 3;)
    {
      const LatheWaypoint *stop = &stops[next];

      if (stop->kind != LATHE_TILE_ROAD)
        {
          lathe_phrases_add (choice->details, "%s",
                             _ (lathe_expedition_schema.object_types[stop->kind].name));
          n_named++;
        }
      n_roads = 0;
      for (int way = 0; way < LATHE_MAX_DIRECTIONS; way++)
        if (stop->children[way] >= 0)
          {
            next = stop->children[way];
            n_roads++;
          }
    }
}

static void
describe_skill (Choice *choice, const LatheDeckView *view, LatheBattleAction action)
{
  const LatheTables *tables = &view->game->tables;
  const LatheBattle *battle = &view->state->battle;
  const LatheRow *skill = get_skill (view, action.fighter, action.skill);
  g_autofree char *target = lathe_battle_dup_name (battle, tables, action.target);

  choice->title = g_strdup (lathe_row_get_name (
    tables, LATHE_TABLE_SKILLS, battle->fighters[action.fighter].skills[action.skill]));
  lathe_phrases_add (choice->details, "%s ≈%d",
                     lathe_table_get_choice_name (LATHE_TABLE_SKILLS, "effect", skill->effect),
                     lathe_battle_expect (battle, tables, action));
  lathe_phrases_add (choice->details, "%s", skill->hits_all ? _ ("Whole side") : target);
  if (skill->cost > 0)
    g_string_append_printf (g_string_append (choice->details, ", "), _ ("%d MP"), skill->cost);
}

static void
describe_recruit (Choice *choice, const LatheDeckView *view)
{
  const LatheTables *tables = &view->game->tables;
  LatheMember member = { view->state->recruit, view->state->party[0].level };
  LatheFighter fighter = lathe_fighter_from_member (tables, &member);
  g_autofree char *stats = lathe_fighter_describe_stats (&fighter);

  choice->title = g_strdup_printf (_ ("Recruit: %s"), lathe_member_get_name (tables, &member));
  choice->picture = lathe_deck_portrait_new (view, member.character, 28);
  g_string_assign (choice->details, stats);
}

static void
describe_choice (Choice *choice, const LatheDeckView *view, LatheMove move)
{
  const LatheTables *tables = &view->game->tables;
  LatheOrder order = lathe_order_decode (move);
  const int *n = order.operands;
  g_autofree char *details = NULL;

  if (order.verb == LATHE_ORDER_GO)
    describe_road (choice, view, n[0]);
  else if (order.verb == LATHE_ORDER_ACT)
    describe_skill (choice, view, (LatheBattleAction){ n[0], n[1], n[2] });
  else if (order.verb == LATHE_ORDER_RECRUIT)
    describe_recruit (choice, view);
  else if (order.verb == LATHE_ORDER_BUY)
    {
      choice->title =
        lathe_item_dup_name (tables, view->state->wares[n[0]], g_get_language_names ());
      details = lathe_item_describe (tables, view->state->wares[n[0]]);
    }
  else if (order.verb == LATHE_ORDER_CARD)
    {
      int card = view->state->cards[n[0]];

      choice->title = g_strdup (lathe_row_get_name (tables, LATHE_TABLE_CARDS, card));
      details = lathe_row_describe_fates (&tables->rows[LATHE_TABLE_CARDS][card]);
    }

  if (details != NULL)
    g_string_assign (choice->details, details);
  if (choice->title == NULL)
    choice->title = lathe_expedition_describe_move (&view->game->game, move);
}

/* So that all three skills or cards are in sight in the smallest window. */
static gboolean
is_side_by_side (const LatheDeckView *view)
{
  return view->state->phase == LATHE_PHASE_BATTLE || view->state->phase == LATHE_PHASE_CARDS;
}

static GtkWidget *
new_choice (const LatheDeckView *view, LatheMove move, int key)
{
  g_autoptr (GString) details = g_string_new (NULL);
  g_autofree char *digit = g_strdup_printf ("%d", key);
  int price = lathe_expedition_get_price (view->game, view->state, move);
  GtkWidget *cap = g_object_new (GTK_TYPE_LABEL, "label", digit, "valign", GTK_ALIGN_CENTER, NULL);
  Choice choice = { .details = details };
  GtkWidget *caption;
  GtkWidget *button;

  describe_choice (&choice, view, move);
  /* A narrow card would break its lines in the middle of a phrase. */
  if (is_side_by_side (view))
    g_string_replace (details, LATHE_PHRASE_SEPARATOR, "\n", 0);
  caption = lathe_deck_caption_new (choice.picture, choice.title, details->str);
  gtk_widget_add_css_class (cap, "key");
  gtk_box_prepend (GTK_BOX (caption), cap);
  if (is_side_by_side (view))
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (caption), GTK_ORIENTATION_VERTICAL);
      gtk_box_set_spacing (GTK_BOX (caption), 0);
      gtk_widget_set_halign (cap, GTK_ALIGN_START);
    }
  if (price > 0)
    {
      g_autofree char *gold = g_strdup_printf (ngettext ("%d gold", "%d gold", price), price);

      gtk_box_append (GTK_BOX (caption), gtk_label_new (gold));
      lathe_phrases_add (details, "%s", gold);
    }
  button = lathe_deck_button_new (view, move, caption, choice.title, details->str);
  g_free (choice.title);
  return button;
}

static GtkWidget *
new_party_strip (const LatheDeckView *view)
{
  GtkBox *strip = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  for (int i = 0; i < view->state->n_members; i++)
    {
      GtkBox *member = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
      LatheFighter fighter = lathe_deck_get_fighter (view, i);

      gtk_box_append (member, lathe_deck_portrait_new (view, view->state->party[i].character, 26));
      gtk_box_append (member, lathe_deck_health_bar_new (&fighter));
      gtk_box_append (strip, GTK_WIDGET (member));
    }
  return GTK_WIDGET (strip);
}

static GtkWidget *
new_heading (const LatheDeckView *view)
{
  const LatheBattle *battle = &view->state->battle;
  int member = lathe_battle_find_ready (battle);
  g_autofree char *text = NULL;
  GtkBox *line;

  if (member >= 0)
    {
      g_autofree char *name = lathe_battle_dup_name (battle, &view->game->tables, member);

      text = g_strdup_printf (_ ("%s is ready, with %d MP."), name, battle->fighters[member].mp);
    }
  else
    text = g_strdup (view->is_halted ? _ ("Time stands still.") : _ ("The gauges are filling…"));

  line = GTK_BOX (lathe_deck_caption_new (NULL, text, NULL));
  if (view->is_halted && (member < 0 || view->is_real_time))
    lathe_deck_add_action (line, _ ("Go On"), "expedition.go-on");
  else if (view->is_real_time)
    lathe_deck_add_action (line, _ ("Pause"), "expedition.halt");
  return GTK_WIDGET (line);
}

void
lathe_deck_fill_here (GtkBox *page, const LatheDeckView *view)
{
  const LatheExpeditionState *state = view->state;
  LatheMove moves[LATHE_MOST_CHOICES];
  int count = view->has_bot ? 0 : lathe_deck_list_choices (view, moves);
  gboolean is_over = state->phase == LATHE_PHASE_WON || state->phase == LATHE_PHASE_LOST;
  GtkBox *choices = page;

  if (!view->has_bot && state->phase == LATHE_PHASE_BATTLE)
    gtk_box_append (page, new_heading (view));
  if (state->phase != LATHE_PHASE_BATTLE)
    gtk_box_append (page, new_party_strip (view));
  if (is_side_by_side (view))
    {
      choices = g_object_new (GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, NULL);
      gtk_box_append (page, GTK_WIDGET (choices));
    }
  for (int i = 0; i < count; i++)
    gtk_box_append (choices, new_choice (view, moves[i], i + 1));

  if (is_over)
    {
      gtk_box_append (page, lathe_text_new (state->phase == LATHE_PHASE_WON
                                              ? _ ("The expedition is won!")
                                              : _ ("The party has fallen, and all is lost."),
                                            "title-4"));
      lathe_deck_add_action (page, _ ("Set Out With New Luck"), "expedition.reseed");
    }
  /* What was just found should be one tap away. */
  for (int place = 0; count > 0 && place < LATHE_BAG_SIZE; place++)
    if (view->fresh_items & (1u << place) && state->bag[place].kind > 0)
      gtk_box_insert_child_after (page, lathe_deck_bag_item_new (view, place),
                                  gtk_widget_get_first_child (GTK_WIDGET (page)));
}
