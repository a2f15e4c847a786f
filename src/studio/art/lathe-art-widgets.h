/* What the art panel and its dialogs build alike. */

#pragma once

#include "render/lathe-pen.h"
#include "studio/lathe-widgets.h"
#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* Shows a tile or an auto-tile set. */
GtkWidget *lathe_tile_image_new (int size);
void lathe_tile_image_set (GtkWidget *image, const LatheArt *art, LatheTile tile);

/* Brings *@art, which may be NULL, up to date. Returns whether it had to. */
gboolean lathe_art_follow (LatheArt **art, const LatheProject *project);

/* A heading, in a box to which buttons may be added. */
GtkBox *lathe_art_add_heading (GtkBox *parent, const char *title);
/* @clicked gets @object first. A NULL @icon_name gives a button that shows its name. */
GtkWidget *lathe_art_add_button (GtkBox *parent,
                                 const char *icon_name,
                                 const char *name,
                                 GCallback clicked,
                                 gpointer object);
/* For a model of strings, however long they are. */
GtkWidget *lathe_art_drop_down_new (const char *name);
GtkListBox *lathe_art_list_new (const char *name, GtkSelectionMode mode);

/* A spin button for how often a tile is chosen. */
GtkWidget *lathe_art_weight_new (void);
/* A grid for small buttons that stand for cells, and the sign and the name of one. */
GtkWidget *lathe_art_cells_new (void);
void lathe_art_cell_set (GtkWidget *button, const char *sign, const char *name);

/* Lists are changed in place, so that the focus stays where it is. @fill puts a new row's widgets
 * in its box, and lathe_art_row_get () finds them again by position. */
typedef void (*LatheRowFill) (gpointer object, GtkBox *box);
void lathe_art_list_resize (GtkListBox *list, guint count, LatheRowFill fill, gpointer object);
gpointer lathe_art_row_get (GtkListBox *list, guint row, guint position);
/* The position of the row that @widget is in. */
int lathe_art_row_find (GtkWidget *widget);
/* A title over a subtitle. Setting them names the row too. */
GtkWidget *lathe_art_caption_new (void);
void lathe_art_caption_set (GtkWidget *caption, const char *title, const char *subtitle);

/* The project's auto-tile sets, each row starting with a picture and a caption. */
void lathe_art_fill_set_row (gpointer object, GtkBox *box);
void lathe_art_show_sets (GtkListBox *list,
                          const LatheProject *project,
                          const LatheArt *art,
                          LatheRowFill fill,
                          gpointer object);
guint lathe_art_get_number_at (const LatheProject *project, LatheArtList list, int position);

/* A dialog over the workspace's window that closes with it. */
GtkWindow *lathe_art_dialog_new (LatheWorkspace *workspace,
                                 const char *title,
                                 GtkWidget *content,
                                 GtkWidget *accept);
void lathe_art_commit (LatheWorkspace *workspace, const LatheProject *project, const char *label);

/* The parts of the unit cell that @mask names: its middle, and edges and corners. */
void lathe_art_trace_mask (cairo_t *cr, LatheTiling tiling, guint mask);
/* The bit of the ninth of a tile at this place, from 0 to 8 row by row; 0 for the middle. */
guint lathe_art_get_zone_bit (int zone);

G_END_DECLS
