/* How a folder adds actions, with their menu items and shortcuts. In its meson.build:
 *
 *   action_sets += 'generate'   # and in C: const LatheActionSet lathe_action_set_generate = { … };
 *
 * Each becomes the window's action "win.NAME", which any button may name. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_MENU_NONE,
  LATHE_MENU_OPEN,    /* the main menu's first section */
  LATHE_MENU_FILE,    /* the main menu, after saving and exporting */
  LATHE_MENU_PROJECT, /* the main menu: what concerns the whole pack */
  LATHE_MENU_EDIT,    /* the main menu's Edit submenu, a section for each set */
  LATHE_MENU_VIEW,    /* the main menu's View submenu, a section for each set */
  LATHE_MENU_ADD,     /* the level list's add button: other ways to get levels */
  LATHE_MENU_LEVEL,   /* the menu of the level in hand */
  LATHE_MENU_HELP,    /* the main menu's last section; implies needs_no_project */
} LatheMenu;

typedef struct
{
  const char *name;
  const char *label; /* marked with N_ (); in header capitals, with no mnemonic */

  /* Accelerators apart by spaces, such as "<Control>y <Control><Shift>z" or "b". They fire only if
   * the focused widget has no use for the key, so plain letters are safe. */
  const char *keys;
  LatheMenu menu;

  /* NULL for keys that a widget handles itself, which are only listed in the shortcuts window.
   * `data` is the member below. */
  void (*activate) (LatheWorkspace *workspace, int data);
  gboolean (*is_enabled) (LatheWorkspace *workspace, int data); /* NULL: always */
  gboolean (*is_checked) (LatheWorkspace *workspace, int data); /* NULL: not a toggle */
  int data;
  gboolean needs_no_project; /* the workspace is then NULL on the welcome page */
  gboolean takes_keys_first; /* before the focused widget and those around it */
} LatheAction;

typedef struct _LatheActionSet
{
  const char *title;          /* marked with N_ (); the heading in the shortcuts window */
  const LatheAction *actions; /* ends with an entry whose label is NULL */

  /* Optional: called once for each workspace, after its panels outside the sidebar are made. */
  void (*attach) (LatheWorkspace *workspace);
} LatheActionSet;

extern const LatheActionSet *const lathe_action_set_registry[];

/* For is_enabled: whether a level with known rules is in hand. */
gboolean lathe_action_needs_level (LatheWorkspace *workspace, int data);

/* The items that the action sets put in one menu. */
GMenuModel *lathe_actions_new_menu (LatheMenu menu);

/* Adds every action, and its keys, to a window. */
void lathe_actions_install (GtkApplicationWindow *window);

/* Points the window's actions at `workspace`, which may be NULL, and refreshes their state. */
void lathe_actions_update (GtkApplicationWindow *window, LatheWorkspace *workspace);

G_END_DECLS
