/* How a folder puts a widget in the window. In its meson.build:
 *
 *   panels += 'properties'           # and in C: const LathePanel lathe_panel_properties = { … };
 *   studio_resources += ['properties/lathe-row.ui', 'properties/style.css']
 *
 * A resource is found at LATHE_RESOURCE_PATH "/properties/lathe-row.ui". Every .css file is loaded
 * by itself, and every FOLDER/icons/NAME-symbolic.svg is the icon NAME-symbolic. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* The widths are what is left in a window of 1024×600: ask for no more as a minimum. */
typedef enum
{
  LATHE_PLACE_SIDEBAR, /* a page on the right, 270 wide; made when first shown; scrolls by itself */
  LATHE_PLACE_CANVAS,  /* the centre, tools included; 360 wide beside the play pane */
  LATHE_PLACE_PALETTE, /* under the level list, 240 wide and 200 high; scrolls by itself */
  LATHE_PLACE_PLAY,    /* beside the canvas while `playing`, 340 wide; is given the focus */
  LATHE_PLACE_BANNER,  /* a strip above the canvas, which shows and hides itself */
} LathePanelPlace;

typedef struct _LathePanel
{
  const char *id;
  LathePanelPlace place;
  const char *title; /* marked with N_ () */
  const char *icon_name;
  int order; /* among the sidebar's pages, lowest first; the properties are 0 */

  /* Whether the page is offered for a level of these rules (never NULL). NULL: always. */
  gboolean (*applies) (const LatheRuleSet *rules);

  /* A panel lives as long as its workspace, and should do no work while it is not mapped. */
  GtkWidget *(*create) (LatheWorkspace *workspace);
} LathePanel;

extern const LathePanel *const lathe_panel_registry[];

G_END_DECLS
