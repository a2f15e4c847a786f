/* Turns the registry of action sets into a window's actions, shortcuts and menus. */

#include "studio/lathe-actions.h"

#define WORKSPACE_KEY "lathe-workspace"
#define ACTION_KEY "lathe-action"

gboolean
lathe_action_needs_level (LatheWorkspace *workspace, int data)
{
  return lathe_workspace_get_rule_set (workspace) != NULL;
}

static void
append_item (GMenu *section, const LatheAction *action)
{
  g_autofree char *name = g_strconcat ("win.", action->name, NULL);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (action->label), name);

  if (action->keys != NULL)
    {
      g_autofree char *first = g_strndup (action->keys, strcspn (action->keys, " "));

      g_menu_item_set_attribute (item, "accel", "s", first);
    }
  g_menu_append_item (section, item);
}

GMenuModel *
lathe_actions_new_menu (LatheMenu menu)
{
  GMenu *model = g_menu_new ();
  gboolean in_sections =
    menu == LATHE_MENU_EDIT || menu == LATHE_MENU_VIEW || menu == LATHE_MENU_LEVEL;

  for (const LatheActionSet *const *set = lathe_action_set_registry; *set != NULL; set++)
    {
      g_autoptr (GMenu) section = in_sections ? g_menu_new () : g_object_ref (model);

      for (const LatheAction *action = (*set)->actions; action != NULL && action->label != NULL;
           action++)
        if (action->menu == menu && action->activate != NULL)
          append_item (section, action);
      if (in_sections && g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
        g_menu_append_section (model, NULL, G_MENU_MODEL (section));
    }
  return G_MENU_MODEL (model);
}

static void
on_activate (GSimpleAction *simple, GVariant *parameter, GtkApplicationWindow *window)
{
  const LatheAction *action = g_object_get_data (G_OBJECT (simple), ACTION_KEY);
  LatheWorkspace *workspace = g_object_get_data (G_OBJECT (window), WORKSPACE_KEY);
  /* The action may close either. */
  g_autoptr (GObject) held_window = g_object_ref (G_OBJECT (window));
  g_autoptr (LatheWorkspace) held = workspace != NULL ? g_object_ref (workspace) : NULL;

  action->activate (held, action->data);
  if (action->is_checked != NULL && g_object_get_data (held_window, WORKSPACE_KEY) == held)
    lathe_actions_update (window, held);
}

static void
add_shortcuts (GtkShortcutController *controller, const LatheAction *action)
{
  g_auto (GStrv) keys = g_strsplit (action->keys, " ", -1);
  g_autofree char *name = g_strconcat ("win.", action->name, NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string (*key);

      g_return_if_fail (trigger != NULL);
      gtk_shortcut_controller_add_shortcut (
        controller, gtk_shortcut_new (trigger, gtk_named_action_new (name)));
    }
}

void
lathe_actions_install (GtkApplicationWindow *window)
{
  /* Unlike an application's accelerators, this comes after the focused widget. */
  GtkEventController *controller = gtk_shortcut_controller_new ();
  GtkEventController *first = gtk_shortcut_controller_new ();

  for (const LatheActionSet *const *set = lathe_action_set_registry; *set != NULL; set++)
    for (const LatheAction *action = (*set)->actions; action != NULL && action->label != NULL;
         action++)
      {
        g_autoptr (GSimpleAction) simple = NULL;

        if (action->activate == NULL)
          continue;
        g_warn_if_fail (!g_action_group_has_action (G_ACTION_GROUP (window), action->name));

        if (action->is_checked != NULL)
          simple = g_simple_action_new_stateful (action->name, NULL, g_variant_new_boolean (FALSE));
        else
          simple = g_simple_action_new (action->name, NULL);
        g_object_set_data (G_OBJECT (simple), ACTION_KEY, (gpointer) action);
        g_signal_connect_object (simple, "activate", G_CALLBACK (on_activate), window, 0);
        g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (simple));
        if (action->keys != NULL)
          add_shortcuts (GTK_SHORTCUT_CONTROLLER (action->takes_keys_first ? first : controller),
                         action);
      }
  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), first);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  lathe_actions_update (window, NULL);
}

void
lathe_actions_update (GtkApplicationWindow *window, LatheWorkspace *workspace)
{
  g_object_set_data (G_OBJECT (window), WORKSPACE_KEY, workspace);

  for (const LatheActionSet *const *set = lathe_action_set_registry; *set != NULL; set++)
    for (const LatheAction *action = (*set)->actions; action != NULL && action->label != NULL;
         action++)
      {
        GAction *simple = action->activate != NULL
                            ? g_action_map_lookup_action (G_ACTION_MAP (window), action->name)
                            : NULL;
        gboolean usable =
          workspace != NULL || action->needs_no_project || action->menu == LATHE_MENU_HELP;

        if (simple == NULL)
          continue;
        g_simple_action_set_enabled (
          G_SIMPLE_ACTION (simple),
          usable && (action->is_enabled == NULL || action->is_enabled (workspace, action->data)));
        if (action->is_checked != NULL)
          g_simple_action_set_state (
            G_SIMPLE_ACTION (simple),
            g_variant_new_boolean (usable && action->is_checked (workspace, action->data)));
      }
}
