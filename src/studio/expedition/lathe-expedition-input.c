/* Keys, taps and menus of an expedition, and the numbers on the roads that the keys stand for. */

#include <math.h>

#include "studio/board/lathe-overlay.h"
#include "studio/expedition/lathe-expedition-run.h"

static const LatheExpeditionMap *
get_map (LatheExpeditionRun *self)
{
  return &self->view.game->maps[self->view.state->room];
}

static void
on_order (GSimpleAction *action, GVariant *move, gpointer data)
{
  LatheExpeditionRun *self = data;
  LatheOrderVerb verb = lathe_order_decode (g_variant_get_uint32 (move)).verb;

  /* An item's menu has taken the focus, and the item is about to leave the first page. */
  if ((verb == LATHE_ORDER_EQUIP || verb == LATHE_ORDER_DROP)
      && g_str_equal (gtk_stack_get_visible_child_name (lathe_deck_get_stack (self->deck)), "here"))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  lathe_expedition_run_give (self, g_variant_get_uint32 (move));
}

static void
on_bot (GSimpleAction *action, GVariant *errand, gpointer data)
{
  lathe_expedition_run_send_bot (data, g_variant_get_int32 (errand));
}

static void
on_halt (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  lathe_expedition_run_set_halted (data, TRUE);
}

static void
on_go_on (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  lathe_expedition_run_set_halted (data, FALSE);
}

static void
on_skip (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  lathe_expedition_run_skip (data);
}

static void
on_reseed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  lathe_session_reseed (((LatheExpeditionRun *) data)->session, g_random_int ());
}

static void
on_play_alone (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LatheExpeditionRun *self = data;
  const LatheLevel *level = lathe_workspace_get_level (lathe_play_pane_get_workspace (self->pane));
  int room = lathe_flat_world_find_room (self->view.game->game.world, lathe_level_get_id (level));

  if (room >= 0)
    lathe_session_place (self->session, room, self->view.game->maps[room].stops[0].cell);
}

GMenuModel *
lathe_expedition_run_add_actions (LatheExpeditionRun *self)
{
  static const GActionEntry entries[] = {
    { "order", on_order, "u" }, { "bot", on_bot, "i" }, { "halt", on_halt },
    { "go-on", on_go_on },      { "skip", on_skip },    { "reseed", on_reseed },
    { "alone", on_play_alone },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) starts = g_menu_new ();
  GMenu *menu = g_menu_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self->pane), "expedition", G_ACTION_GROUP (actions));

  g_menu_append (menu, _ ("Let the Bot Take This Step"), "expedition.bot(1)");
  g_menu_append (menu, _ ("Let the Bot Fight This Battle"), "expedition.bot(2)");
  g_menu_append (menu, _ ("Let the Bot Do Everything"), "expedition.bot(3)");
  g_menu_append (starts, _ ("Set Out With New Luck"), "expedition.reseed");
  if (!lathe_play_pane_is_for_player (self->pane))
    g_menu_append (starts, _ ("Start on the Selected Map, With Its Own Party"), "expedition.alone");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (starts));
  return G_MENU_MODEL (menu);
}

/* Takes the one road that leads most nearly the way of an arrow key, or with -1 any way. */
static void
walk (LatheExpeditionRun *self, int arrow)
{
  double best_score = 0.1;
  int best = -1;
  int ties = 0;

  for (int direction = 0; direction < LATHE_MAX_DIRECTIONS; direction++)
    {
      double score = arrow < 0 ? 1 : cos ((direction - 1) * G_PI / 3 - (arrow - 1) * G_PI / 2);

      if (!lathe_expedition_allows (self->view.game, self->view.state, LATHE_ORDER (GO, direction))
          || score < best_score - 0.01)
        continue;
      ties = score < best_score + 0.01 ? ties + 1 : 0;
      best_score = score;
      best = direction;
    }

  if (ties > 0)
    lathe_play_pane_say (self->pane, _ ("The road forks. Press the number of the one to take."));
  else if (best >= 0)
    lathe_expedition_run_give (self, LATHE_ORDER (GO, best));
}

/* Left and right go round the enemies, and up and down round the party. */
static void
aim_further (LatheExpeditionRun *self, int arrow)
{
  int who = arrow == LATHE_LEFT || arrow == LATHE_RIGHT ? self->view.foe : self->view.ally;
  int first = who - who % LATHE_SIDE_SIZE;
  int stride = arrow == LATHE_RIGHT || arrow == LATHE_DOWN ? 1 : LATHE_SIDE_SIZE - 1;

  do
    who = first + (who + stride) % LATHE_SIDE_SIZE;
  while (self->view.state->battle.fighters[who].hp == 0);
  lathe_expedition_run_aim (self, who);
}

static void
choose (LatheExpeditionRun *self, int index)
{
  LatheMove moves[LATHE_MOST_CHOICES];

  if (index < lathe_deck_list_choices (&self->view, moves))
    lathe_expedition_run_give (self, moves[index]);
}

static void
go_on (LatheExpeditionRun *self)
{
  if (self->view.state->phase != LATHE_PHASE_BATTLE)
    walk (self, -1);
  else if (lathe_battle_find_ready (&self->view.state->battle) >= 0)
    choose (self, 0);
  else
    lathe_expedition_run_set_halted (self, FALSE);
}

gboolean
lathe_expedition_run_press_key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  LatheExpeditionRun *self = data;
  int arrow = lathe_play_direction_from_key (keyval);
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
  gboolean fights = self->view.state->phase == LATHE_PHASE_BATTLE;

  keyval = gdk_keyval_to_lower (keyval);
  if ((modifiers & ~GDK_SHIFT_MASK) != 0)
    return FALSE;

  if (arrow >= 0)
    (fights ? aim_further : walk) (self, arrow);
  else if (digit > 0)
    choose (self, digit - 1);
  else if (keyval == GDK_KEY_space)
    go_on (self);
  else if (keyval == GDK_KEY_i || keyval == GDK_KEY_c)
    lathe_deck_turn_to (self->deck, keyval == GDK_KEY_i ? "bag" : "party", TRUE);
  else if (keyval == GDK_KEY_b)
    lathe_expedition_run_send_bot (self, modifiers != 0 ? LATHE_ERRAND_ALL
                                         : fights       ? LATHE_ERRAND_BATTLE
                                                        : LATHE_ERRAND_STEP);
  else if (keyval == GDK_KEY_Escape
           && (self->errand != LATHE_ERRAND_NONE || lathe_session_is_ticking (self->session)))
    lathe_expedition_run_set_halted (self, TRUE);
  else
    return FALSE;
  return TRUE;
}

/* The deck keeps the keys that move its focus and press its buttons. */
static gboolean
on_deck_key (LatheExpeditionRun *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  return (g_unichar_isalnum (gdk_keyval_to_unicode (keyval)) || keyval == GDK_KEY_Escape)
         && lathe_expedition_run_press_key (self, keyval,
                                            modifiers & gtk_accelerator_get_default_mod_mask ());
}

void
lathe_expedition_run_take_deck_keys (LatheExpeditionRun *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_deck_key), self);
  gtk_widget_add_controller (lathe_deck_get_widget (self->deck), keys);
}

void
lathe_expedition_run_tap (gpointer data, LathePlayPoint point)
{
  LatheExpeditionRun *self = data;
  int goal;
  int direction;

  lathe_session_settle (self->session);
  goal = lathe_expedition_map_find_stop (get_map (self), point.cell);
  direction = lathe_expedition_map_steer (get_map (self), self->view.state->stop, goal);
  if (goal < 0 || goal == self->view.state->stop)
    return;

  if (direction < 0)
    lathe_play_pane_say (self->pane, _ ("The party never turns back."));
  else if (self->view.state->phase == LATHE_PHASE_CARDS)
    lathe_play_pane_say (self->pane, _ ("Play one of the cards first."));
  else
    {
      lathe_expedition_run_give (self, LATHE_ORDER (GO, direction));
      self->goal = goal;
    }
}

void
lathe_expedition_run_draw_ways (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheExpeditionRun *self = data;
  LatheMove moves[LATHE_MOST_CHOICES];
  int count = lathe_deck_list_choices (&self->view, moves);
  LatheCell here = lathe_expedition_get_stop (self->view.game, self->view.state)->cell;

  for (int i = 0; i < count && !lathe_session_is_busy (self->session); i++)
    if (lathe_order_decode (moves[i]).verb == LATHE_ORDER_GO)
      {
        LatheCell next =
          lathe_grid_neighbour (view->grid, here, lathe_order_decode (moves[i]).operands[0]);
        LathePoint at = lathe_grid_get_centre (view->grid, next);
        char key[] = { (char) ('1' + i), '\0' };

        lathe_grid_trace_cell (view->grid, cr, next, 0.03);
        lathe_overlay_stroke (cr, view, LATHE_OVERLAY_ACCENT, 2.5);
        lathe_overlay_draw_label (cr, view, (LathePoint){ at.x, at.y + 0.46 }, 0.36, key,
                                  LATHE_OVERLAY_ACCENT);
      }
}
