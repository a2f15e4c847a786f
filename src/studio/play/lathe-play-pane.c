/* The play pane's widgets, and the companion that is attached to it. */

#include "studio/play/lathe-play-pane-private.h"

#include "studio/lathe-widgets.h"

G_DEFINE_FINAL_TYPE (LathePlayPane, lathe_play_pane, GTK_TYPE_WIDGET)

static void
close_popover (LathePlayPane *self)
{
  if (self->popover != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->popover)));
}

static void
detach_companion (LathePlayPane *self)
{
  const LathePlayCompanion *companion = g_steal_pointer (&self->companion);

  if (companion == NULL)
    return;

  close_popover (self);
  self->rules = NULL;
  companion->detach (g_steal_pointer (&self->companion_data));
  for (guint i = 0; i < self->companion_widgets->len; i++)
    {
      GtkWidget *widget = g_ptr_array_index (self->companion_widgets, i);
      GtkWidget *parent = gtk_widget_get_parent (widget);

      if (GTK_IS_BOX (parent))
        gtk_box_remove (GTK_BOX (parent), widget);
      else
        gtk_overlay_remove_overlay (self->overlay, widget);
    }
  g_ptr_array_set_size (self->companion_widgets, 0);
  g_menu_remove_all (self->options_menu);
  self->hidden = 0;

  lathe_session_set_overlap_func (self->session, NULL);
  lathe_session_set_viewer (self->session, 0);
  lathe_board_set_cursor_enabled (self->board, FALSE);
  lathe_board_set_turns (self->board, 0);
}

static void
attach_companion (LathePlayPane *self, const LatheRuleSet *rules)
{
  const LathePlayCompanion *companion = &lathe_play_any_game;

  for (guint i = 0; lathe_play_companion_registry[i] != NULL; i++)
    if (g_str_equal (lathe_play_companion_registry[i]->rules_id, rules->id))
      companion = lathe_play_companion_registry[i];

  self->rules = rules;
  lathe_session_set_overlap_func (self->session, companion->overlaps);
  lathe_board_set_drag_pans (self->board, companion->swiped == NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (companion->instructions), -1);
  self->companion_data = companion->attach (self);
  self->companion = companion;
}

static void
draw_companion (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LathePlayPane *self = data;

  if (self->companion != NULL && self->companion->draw != NULL)
    self->companion->draw (cr, view, self->companion_data);
}

static void
tell_companion (LathePlayPane *self)
{
  if (self->companion != NULL && self->companion->changed != NULL)
    self->companion->changed (self->companion_data);
  if (self->board != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

gboolean
lathe_play_pane_offers (LathePlayPane *self, LathePlayControls control)
{
  return self->rules != NULL && (self->hidden & control) == 0;
}

static void
update_counter (LathePlayPane *self)
{
  const LatheVerdict *verdict = lathe_play_pane_get_solved_verdict (self);
  guint turn = lathe_session_get_turn (self->session);
  g_autofree char *moves = g_strdup_printf (ngettext ("%u move", "%u moves", turn), turn);
  g_autofree char *shortest = NULL;

  if (verdict != NULL && lathe_session_is_from_start (self->session))
    shortest = g_strdup_printf (verdict->optimal ? _ ("shortest %u") : _ ("best known %u"),
                                (guint) verdict->moves.count);

  gtk_label_set_text (self->counter, moves);
  gtk_label_set_text (self->shortest, shortest != NULL ? shortest : "");
  gtk_widget_set_visible (GTK_WIDGET (self->counter),
                          lathe_play_pane_offers (self, LATHE_PLAY_COUNTER));
  gtk_widget_set_visible (GTK_WIDGET (self->shortest),
                          lathe_play_pane_offers (self, LATHE_PLAY_COUNTER));
}

static void
update_ending (LathePlayPane *self)
{
  gboolean over = lathe_session_get_state (self->session) == LATHE_SESSION_OVER;
  gboolean won = lathe_session_get_outcome (self->session) == LATHE_OUTCOME_WON;
  guint turn = lathe_session_get_turn (self->session);
  g_autofree char *solved =
    g_strdup_printf (ngettext ("Solved in %u move", "Solved in %u moves", turn), turn);

  gtk_widget_set_visible (self->ending, over && lathe_play_pane_offers (self, LATHE_PLAY_ENDING));
  gtk_label_set_text (self->ending_title, won ? solved : _ ("Lost"));
  gtk_widget_set_visible (self->ending_undo, !won);
  gtk_widget_set_visible (self->ending_next, won);
}

void
lathe_play_pane_update (LathePlayPane *self)
{
  gboolean programs = lathe_play_pane_offers (self, LATHE_PLAY_PROGRAM);

  update_counter (self);
  update_ending (self);
  lathe_play_pane_update_actions (self);

  gtk_widget_set_visible (self->hint_button, lathe_play_pane_offers (self, LATHE_PLAY_HINT));
  gtk_widget_set_visible (self->watch_button,
                          lathe_play_pane_offers (self, LATHE_PLAY_WATCH) && !self->for_player);
  gtk_widget_set_visible (GTK_WIDGET (self->program_button), programs);
  gtk_widget_set_visible (self->menu_button,
                          !self->for_player
                            || g_menu_model_get_n_items (G_MENU_MODEL (self->options_menu)) > 0);
  if (!programs)
    gtk_toggle_button_set_active (self->program_button, FALSE);
  lathe_timeline_set_parts (self->timeline, lathe_play_pane_offers (self, LATHE_PLAY_UNDO),
                            lathe_play_pane_offers (self, LATHE_PLAY_TIMELINE));
}

/* With nothing to report: the room's own hint for a designer, or else how to play. */
static void
say_nothing_new (LathePlayPane *self)
{
  const LatheLevel *room = lathe_board_get_level (self->board);
  guint unfit = lathe_session_count_unfit (self->session);
  const char *text = NULL;

  if (unfit > 0)
    {
      g_autofree char *warning = g_strdup_printf (
        ngettext ("%u move no longer fits the level.", "%u moves no longer fit the level.", unfit),
        unfit);

      lathe_play_pane_say (self, warning);
      return;
    }

  if (room != NULL && !self->for_player)
    text = lathe_value_get_localized (lathe_level_get_fields (room), "hint", NULL);
  if ((text == NULL || *text == '\0') && self->companion != NULL)
    text = _ (self->companion->instructions);
  lathe_play_pane_say (self, text != NULL ? text : "");
  gtk_widget_add_css_class (GTK_WIDGET (self->message), "dim-label");
  self->has_news = FALSE;
}

static void
session_loaded (LathePlayPane *self)
{
  const LatheWorld *world = lathe_session_get_world (self->session);
  const LatheGame *game = lathe_session_get_game (self->session);
  const LatheProblems *problems = world != NULL ? lathe_world_get_problems (world) : NULL;
  g_autofree char *problem = NULL;

  lathe_play_pane_drop_hint (self);
  lathe_timeline_set_mark (self->timeline, 0, NULL);
  if (game == NULL || game->rules != self->rules)
    detach_companion (self);
  if (game != NULL && self->rules == NULL)
    attach_companion (self, game->rules);

  if (problems != NULL && problems->count > 0)
    problem = lathe_world_describe_problem (world, &problems->items[0]);
  gtk_label_set_text (self->problem, problem != NULL ? problem : _ ("Add a level to play it."));
  gtk_stack_set_visible_child_name (self->pages, game != NULL ? "game" : "problem");
}

static void
session_changed (LathePlayPane *self)
{
  lathe_play_pane_drop_hint (self);
  say_nothing_new (self);
  tell_companion (self);
}

static void
session_state_changed (LathePlayPane *self)
{
  /* Another room comes into view only once the move that leads there has been shown. */
  if (!self->has_news)
    say_nothing_new (self);
  lathe_play_pane_update (self);
}

static void
program_toggled (LathePlayPane *self)
{
  lathe_session_settle (self->session);
  session_changed (self);
  if (lathe_play_pane_is_programming (self))
    lathe_program_bar_refresh (self->program);
}

gboolean
lathe_play_pane_is_for_player (LathePlayPane *self)
{
  return self->for_player;
}

LatheWorkspace *
lathe_play_pane_get_workspace (LathePlayPane *self)
{
  return self->workspace;
}

LatheSession *
lathe_play_pane_get_session (LathePlayPane *self)
{
  return self->session;
}

LatheBoard *
lathe_play_pane_get_board (LathePlayPane *self)
{
  return self->board;
}

void
lathe_play_pane_load (LathePlayPane *self, const LatheWorld *world)
{
  lathe_program_bar_clear (self->program);
  lathe_session_load (self->session, world);
}

gboolean
lathe_play_pane_is_programming (LathePlayPane *self)
{
  return gtk_toggle_button_get_active (self->program_button);
}

void
lathe_play_pane_input (LathePlayPane *self, LatheMove move)
{
  if (lathe_play_pane_is_programming (self))
    lathe_program_bar_append (self->program, move);
  else
    lathe_session_move (self->session, move);
}

const void *
lathe_play_pane_get_input_position (LathePlayPane *self)
{
  const LathePreview *end = lathe_program_bar_get_preview (self->program);

  return lathe_play_pane_is_programming (self) && end != NULL
           ? end->position
           : lathe_session_get_position (self->session);
}

void
lathe_play_pane_say (LathePlayPane *self, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (self->message)))
    {
      gtk_label_set_text (self->message, text);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), text);
    }
  gtk_widget_remove_css_class (GTK_WIDGET (self->message), "dim-label");
  self->has_news = TRUE;
}

void
lathe_play_pane_set_mark (LathePlayPane *self, size_t turn, const char *text)
{
  lathe_timeline_set_mark (self->timeline, turn, text);
}

void
lathe_play_pane_add_menu_item (LathePlayPane *self, const char *label, const char *action)
{
  g_menu_append (self->designer_menu, label, action);
}

void
lathe_play_pane_add_widget (LathePlayPane *self, LathePlaySlot slot, GtkWidget *widget)
{
  GtkBox *const boxes[] = {
    [LATHE_PLAY_UNDER_BOARD] = self->under_slot,
    [LATHE_PLAY_BESIDE_BOARD] = self->beside_slot,
    [LATHE_PLAY_TOOLBAR] = self->toolbar_slot,
  };
  g_autoptr (GtkWidget) held = g_object_ref_sink (widget);

  if (g_ptr_array_remove (self->companion_widgets, widget))
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (widget)), widget);

  if (slot == LATHE_PLAY_OVER_BOARD)
    gtk_overlay_add_overlay (self->overlay, widget);
  else
    gtk_box_append (boxes[slot], widget);
  g_ptr_array_add (self->companion_widgets, widget);
}

void
lathe_play_pane_hide_controls (LathePlayPane *self, LathePlayControls controls)
{
  self->hidden = controls;
  lathe_play_pane_update (self);
}

void
lathe_play_pane_add_option (LathePlayPane *self,
                            const char *id,
                            const char *label,
                            gboolean initial)
{
  g_autofree char *detailed = g_strconcat ("play.", id, NULL);

  /* The action outlives the companion, so that the choice is still there for the next level. */
  if (!g_action_group_has_action (G_ACTION_GROUP (self->actions), id))
    {
      g_autoptr (GSimpleAction) action =
        g_simple_action_new_stateful (id, NULL, g_variant_new_boolean (initial));

      g_signal_connect_object (action, "notify::state", G_CALLBACK (tell_companion), self,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
  g_menu_append (self->options_menu, label, detailed);
}

gboolean
lathe_play_pane_get_option (LathePlayPane *self, const char *id)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), id);

  return state != NULL && g_variant_get_boolean (state);
}

void
lathe_play_pane_pop_up (LathePlayPane *self, LatheCell cell, GtkPopover *popover)
{
  GdkRectangle area = lathe_board_get_cell_area (self->board, cell);
  graphene_point_t corner = GRAPHENE_POINT_INIT (0, 0);

  if (gtk_widget_compute_point (GTK_WIDGET (self->board), GTK_WIDGET (self),
                                &GRAPHENE_POINT_INIT (0, 0), &corner))
    {
      area.x += (int) corner.x;
      area.y += (int) corner.y;
    }

  close_popover (self);
  self->popover = popover;
  gtk_widget_set_parent (GTK_WIDGET (popover), GTK_WIDGET (self));
  gtk_popover_set_pointing_to (popover, &area);
  lathe_play_pane_focus_after (self, popover);
  gtk_popover_popup (popover);
}

static gboolean
lathe_play_pane_grab_focus (GtkWidget *widget)
{
  LathePlayPane *self = LATHE_PLAY_PANE (widget);

  /* With the focus on a page that is not shown, no key would work. */
  return self->board != NULL
         && gtk_widget_is_ancestor (GTK_WIDGET (self->board),
                                    gtk_stack_get_visible_child (GTK_STACK (self->pages)))
         && gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
lathe_play_pane_unmap (GtkWidget *widget)
{
  LathePlayPane *self = LATHE_PLAY_PANE (widget);

  lathe_play_pane_drop_hint (self);
  lathe_session_stop (self->session);
  GTK_WIDGET_CLASS (lathe_play_pane_parent_class)->unmap (widget);
}

static void
lathe_play_pane_dispose (GObject *object)
{
  LathePlayPane *self = LATHE_PLAY_PANE (object);

  if (self->board != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      lathe_play_pane_stop_following (self);
      lathe_play_pane_drop_hint (self);
      detach_companion (self);
      close_popover (self);
      self->board = NULL;
      gtk_widget_unparent (GTK_WIDGET (self->pages));
    }
  G_OBJECT_CLASS (lathe_play_pane_parent_class)->dispose (object);
}

static void
lathe_play_pane_finalize (GObject *object)
{
  LathePlayPane *self = LATHE_PLAY_PANE (object);

  g_ptr_array_unref (self->companion_widgets);
  g_object_unref (self->actions);
  g_object_unref (self->session);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (lathe_play_pane_parent_class)->finalize (object);
}

static void
lathe_play_pane_class_init (LathePlayPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lathe_play_pane_dispose;
  G_OBJECT_CLASS (klass)->finalize = lathe_play_pane_finalize;
  widget_class->grab_focus = lathe_play_pane_grab_focus;
  widget_class->unmap = lathe_play_pane_unmap;

  g_signal_new ("next-level", LATHE_TYPE_PLAY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (LATHE_TYPE_PROGRAM_BAR);
  g_type_ensure (LATHE_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LATHE_RESOURCE_PATH "/play/lathe-play-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, pages);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, problem);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, counter);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, shortest);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, hint_button);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, watch_button);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, program_button);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, options_menu);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, designer_menu);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, overlay);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, toolbar_slot);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, beside_slot);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, under_slot);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, ending);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, ending_title);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, ending_undo);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, ending_next);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, message);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, program);
  gtk_widget_class_bind_template_child (widget_class, LathePlayPane, timeline);
}

static void
lathe_play_pane_init (LathePlayPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lathe_name_control (self->hint_button, _ ("Hint"));
  lathe_name_control (self->watch_button, _ ("Watch the Solution"));
  lathe_name_control (self->program_button, _ ("Program Moves"));
  lathe_name_control (self->menu_button, _ ("Play Menu"));

  self->session = lathe_session_new ();
  self->actions = g_simple_action_group_new ();
  self->companion_widgets = g_ptr_array_new ();
  self->board = lathe_board_new (_ ("Play Board"));
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->board));
  lathe_play_view_join (self->board, self->session);
  lathe_board_add_overlay (self->board, LATHE_OVERLAY_TINTS, draw_companion, self);
  lathe_board_add_overlay (self->board, LATHE_OVERLAY_MARKS, lathe_play_pane_draw_hint, self);
  lathe_play_pane_add_input (self);
  lathe_play_pane_add_actions (self);

  lathe_program_bar_join (self->program, self->session, self->board);
  lathe_timeline_join (self->timeline, self->session);

  g_signal_connect_swapped (self->session, "loaded", G_CALLBACK (session_loaded), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (session_changed), self);
  g_signal_connect_swapped (self->session, "state-changed", G_CALLBACK (session_state_changed),
                            self);
  lathe_play_pane_focus_after (self,
                               gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->menu_button)));
  g_signal_connect_swapped (self->program, "changed", G_CALLBACK (tell_companion), self);
  g_signal_connect_swapped (self->program, "report", G_CALLBACK (lathe_play_pane_say), self);
  g_signal_connect_swapped (self->program, "notify::visible", G_CALLBACK (program_toggled), self);
}

static GtkWidget *
create_pane (LatheWorkspace *workspace, gboolean for_player)
{
  LathePlayPane *self = g_object_new (LATHE_TYPE_PLAY_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  self->for_player = for_player;
  if (for_player)
    g_menu_remove_all (self->designer_menu);
  else
    lathe_play_pane_follow_workspace (self);
  return GTK_WIDGET (self);
}

GtkWidget *
lathe_play_pane_new (LatheWorkspace *workspace)
{
  return create_pane (workspace, FALSE);
}

GtkWidget *
lathe_play_pane_new_for_player (LatheWorkspace *workspace)
{
  return create_pane (workspace, TRUE);
}
