/* Importing a tileset, changing how it is cut, and reloading its image. */

#include "studio/art/lathe-art-dialogs.h"
#include "studio/art/lathe-image-source.h"
#include "studio/lathe-dialogs.h"

typedef struct
{
  LatheWorkspace *workspace;
  GtkWindow *window;
  LatheSheetView *preview;
  GtkWidget *summary;
  GtkWidget *accept;
  LatheValue *tileset;
  guint number; /* 0 for a new one */
} Dialog;

static const LatheProperty properties[] = {
  { "name", N_ ("Name"), N_ ("What the list of tilesets calls it."), LATHE_PROPERTY_TEXT,
    .default_text = "" },
  { "tile_width", N_ ("Tile Width"), N_ ("In pixels of the art."), LATHE_PROPERTY_INT,
    .default_number = 16, .minimum = 1, .maximum = 4096 },
  { "tile_height", N_ ("Tile Height"), N_ ("In pixels of the art."), LATHE_PROPERTY_INT,
    .default_number = 16, .minimum = 1, .maximum = 4096 },
  { "margin", N_ ("Margin"), N_ ("The pixels between the image's edge and the first tile."),
    LATHE_PROPERTY_INT, .maximum = 4096 },
  { "spacing", N_ ("Spacing"), N_ ("The pixels between two tiles."), LATHE_PROPERTY_INT,
    .maximum = 4096 },
  { "offset_x", N_ ("Shift Right"), N_ ("How far each tile is drawn from its place, in pixels."),
    LATHE_PROPERTY_INT, .minimum = -4096, .maximum = 4096 },
  { "offset_y", N_ ("Shift Down"), N_ ("How far each tile is drawn from its place, in pixels."),
    LATHE_PROPERTY_INT, .minimum = -4096, .maximum = 4096 },
  { NULL },
};

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;

  lathe_value_unref (dialog->tileset);
  g_free (dialog);
}

static char *
summarize (const LatheTileset *tileset)
{
  gint64 spare_x = lathe_value_get_int (tileset->image, "width", 0) - tileset->margin
                   - tileset->columns * (tileset->tile_width + tileset->spacing);
  gint64 spare_y = lathe_value_get_int (tileset->image, "height", 0) - tileset->margin
                   - tileset->rows * (tileset->tile_height + tileset->spacing);

  if (tileset->image == NULL)
    return g_strdup (_ ("Each tile of this collection has an image of its own."));
  if (tileset->columns * tileset->rows == 0)
    return g_strdup (_ ("No tile of this size fits in the image."));
  if (MAX (spare_x, spare_y) > tileset->margin)
    return g_strdup_printf (_ ("%d × %d tiles, and a strip of the image is left over."),
                            tileset->columns, tileset->rows);

  return g_strdup_printf (_ ("%d × %d tiles."), tileset->columns, tileset->rows);
}

static void
show_preview (Dialog *dialog)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autofree char *summary = NULL;
  LatheTileset tileset;

  lathe_project_add_art (project, LATHE_ART_TILESETS, lathe_value_ref (dialog->tileset), NULL);
  lathe_sheet_view_set_project (dialog->preview, project);
  lathe_tileset_read (&tileset, dialog->tileset);
  summary = summarize (&tileset);
  gtk_label_set_text (GTK_LABEL (dialog->summary), summary);
  gtk_widget_set_sensitive (dialog->accept,
                            tileset.image == NULL || tileset.columns * tileset.rows > 0);
}

static void
on_changed (Dialog *dialog, const char *id, const LatheValue *value)
{
  lathe_value_set (&dialog->tileset, id, lathe_art_form_resolve (properties, id, value));
  show_preview (dialog);
}

static void
on_accept (Dialog *dialog)
{
  LatheWorkspace *workspace = dialog->workspace;
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (workspace));
  LatheValue **slot = dialog->number != 0
                        ? lathe_project_edit_art (project, LATHE_ART_TILESETS, dialog->number)
                        : NULL;
  g_autoptr (GError) error = NULL;
  guint number = dialog->number;

  if (slot != NULL)
    {
      lathe_value_unref (*slot);
      *slot = lathe_value_ref (dialog->tileset);
    }
  else
    number = lathe_project_add_art (project, LATHE_ART_TILESETS, lathe_value_ref (dialog->tileset),
                                    &error);

  if (number == 0)
    {
      lathe_show_message (dialog->accept, _ ("Could Not Import the Image"), error->message);
      return;
    }

  lathe_art_commit (workspace, project, slot != NULL ? _ ("Change Tileset") : _ ("Import Tileset"));
  lathe_workspace_show_panel (workspace, "art");
  lathe_art_panel_show_tileset (workspace, number);
  gtk_window_destroy (dialog->window);
}

static GtkWidget *
new_image_caption (const LatheValue *image)
{
  g_autofree char *text = g_strdup_printf (
    /* Translators: a file's name, and the image's width and height. */
    _ ("%s, %d × %d pixels"), lathe_value_get_text (image, "name", ""),
    (int) lathe_value_get_int (image, "width", 0), (int) lathe_value_get_int (image, "height", 0));

  return lathe_text_new (text, "dim-label");
}

static void
show_dialog (LatheWorkspace *workspace, LatheValue *tileset, guint number)
{
  Dialog *dialog =
    g_memdup2 (&(Dialog){ workspace, .tileset = tileset, .number = number }, sizeof (Dialog));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  LatheForm *form = lathe_form_new (properties);
  GtkWidget *scroller = lathe_scroller_new (GTK_WIDGET (form));

  dialog->preview = lathe_sheet_view_new (12);
  dialog->summary = lathe_text_new ("", NULL);
  dialog->accept = gtk_button_new_with_mnemonic (number == 0 ? _ ("_Import") : _ ("_Apply"));
  gtk_widget_set_visible (GTK_WIDGET (lathe_sheet_view_get_bar (dialog->preview)), FALSE);
  if (lathe_value_get (tileset, "image") != NULL)
    gtk_box_prepend (GTK_BOX (dialog->preview),
                     new_image_caption (lathe_value_get (tileset, "image")));
  gtk_box_append (GTK_BOX (dialog->preview), dialog->summary);

  lathe_form_set_values (form, tileset);
  lathe_set_margins (GTK_WIDGET (form), 2);
  g_object_set (scroller, "width-request", 290, "hexpand", FALSE, NULL);
  gtk_box_append (GTK_BOX (content), scroller);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (dialog->preview));
  lathe_set_margins (content, 12);

  dialog->window =
    lathe_art_dialog_new (workspace, number == 0 ? _ ("Import Tileset") : _ ("Tileset Settings"),
                          content, dialog->accept);
  g_object_set_data_full (G_OBJECT (dialog->window), "dialog", dialog, free_dialog);
  g_signal_connect_swapped (form, "changed", G_CALLBACK (on_changed), dialog);
  g_signal_connect_swapped (dialog->accept, "clicked", G_CALLBACK (on_accept), dialog);
  show_preview (dialog);
  gtk_window_set_default_size (dialog->window, 800, 480);
  gtk_window_present (dialog->window);
}

/* The size that makes the image a blob template, or else a usual one that divides it. */
static int
guess_tile_size (int width, int height)
{
  static const int usual[] = { 32, 16, 24, 20, 18, 12, 10, 8 };

  if (width == 3 * height && height % 4 == 0 && height >= 32)
    return height / 4;

  for (guint i = MAX (width, height) > 256 ? 0 : 1; i < G_N_ELEMENTS (usual); i++)
    if (width % usual[i] == 0 && height % usual[i] == 0)
      return usual[i];

  return MIN (16, MIN (width, height));
}

static void
start_import (LatheWorkspace *workspace, const LatheValue *image, guint subject)
{
  const char *file_name = lathe_value_get_text (image, "name", "");
  const char *dot = strrchr (file_name, '.');
  g_autofree char *name =
    g_strndup (file_name, dot != NULL ? (gsize) (dot - file_name) : strlen (file_name));
  int size = guess_tile_size ((int) lathe_value_get_int (image, "width", 1),
                              (int) lathe_value_get_int (image, "height", 1));
  LatheValue *tileset = NULL;

  lathe_value_set_text (&tileset, "name", name);
  lathe_value_set_int (&tileset, "tile_width", size);
  lathe_value_set_int (&tileset, "tile_height", size);
  lathe_value_set (&tileset, "image", lathe_value_ref (image));
  show_dialog (workspace, tileset, 0);
}

void
lathe_tileset_import (LatheWorkspace *workspace)
{
  lathe_image_source_load (workspace, NULL, start_import, 0);
}

gboolean
lathe_tileset_import_file (LatheWorkspace *workspace, GFile *file)
{
  return lathe_image_source_take (workspace, file, start_import);
}

static const LatheValue *
find_tileset (LatheWorkspace *workspace, guint number)
{
  return lathe_project_find_art (lathe_workspace_get_project (workspace), LATHE_ART_TILESETS,
                                 number);
}

void
lathe_tileset_edit (LatheWorkspace *workspace, guint number)
{
  if (find_tileset (workspace, number) != NULL)
    show_dialog (workspace, lathe_value_ref (find_tileset (workspace, number)), number);
}

static void
replace_image (LatheWorkspace *workspace, const LatheValue *image, guint number)
{
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (workspace));
  LatheValue **slot = lathe_project_edit_art (project, LATHE_ART_TILESETS, number);
  const char *name = lathe_value_get_text (image, "name", "");
  LatheTileset before, after;

  if (slot == NULL)
    return;

  lathe_tileset_read (&before, find_tileset (workspace, number));
  if (lathe_value_equal (before.image, image))
    {
      lathe_workspace_toast (workspace, _ ("“%s” has not changed"), name);
      return;
    }

  lathe_value_set (slot, "image", lathe_value_ref (image));
  lathe_tileset_read (&after, *slot);
  lathe_art_commit (workspace, project, _ ("Reload Tileset"));
  lathe_workspace_toast (workspace,
                         after.columns < before.columns || after.rows < before.rows
                           ? _ ("“%s” is smaller now; cells keep the tiles that it lost")
                           : _ ("Reloaded “%s”"),
                         name);
}

void
lathe_tileset_reload (LatheWorkspace *workspace, guint number)
{
  const LatheValue *image = lathe_value_get (find_tileset (workspace, number), "image");

  if (image != NULL)
    lathe_image_source_load (workspace, image, replace_image, number);
}
