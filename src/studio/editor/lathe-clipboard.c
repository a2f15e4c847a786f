/* Copying and pasting. The clipboard gets a parcel for any studio, and text for anything else. */

#include "document/editing/lathe-parcel.h"
#include "formats/lathe-json.h"
#include "formats/project/lathe-project-file.h"
#include "formats/sokoban/lathe-sokoban.h"
#include "studio/editor/lathe-edit-actions.h"

#define PARCEL_TYPE "application/x-puzzle-lathe-clip"

typedef struct
{
  GWeakRef workspace;
  gboolean in_place;
} Paste;

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

/* A Sokoban board where that says it all, and otherwise the level as a project file has it. */
static char *
print_level (const LatheLevel *level)
{
  char *board = lathe_sokoban_print_level (level, NULL);
  g_autoptr (LatheValue) value = NULL;
  GString *text;

  if (board != NULL)
    return board;

  value = lathe_level_to_value (level);
  text = g_string_new (NULL);
  lathe_json_append_lines (text, value, 0);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

void
lathe_copy_selection (LatheWorkspace *workspace)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  const LatheLevel *level = lathe_workspace_get_level (workspace);
  const LatheSelection *selection = lathe_editor_state_get_selection (state);
  int layer = lathe_editor_state_get_layer (state);
  LatheRegion all = { lathe_level_get_layer_bounds (level, layer) };
  gboolean is_whole = lathe_selection_is_empty (selection);
  g_autoptr (LatheClip) clip = is_whole ? lathe_clip_new_from_level (level, layer, &all)
                                        : lathe_selection_dup_clip (selection, level, layer);
  g_autoptr (GdkContentProvider) content = NULL;
  g_autoptr (LatheProject) parcel = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  if (clip == NULL)
    return;

  parcel = lathe_parcel_pack (clip, lathe_workspace_get_project (workspace));
  bytes = lathe_project_to_bytes (parcel);
  text = print_level (is_whole && layer == LATHE_GAME_LAYER ? level : clip->content);
  content = gdk_content_provider_new_union (
    (GdkContentProvider *[]){ gdk_content_provider_new_for_bytes (PARCEL_TYPE, bytes),
                              gdk_content_provider_new_typed (G_TYPE_STRING, text) },
    2);
  gdk_clipboard_set_content (get_clipboard (), content);
  if (is_whole)
    lathe_workspace_toast (workspace, "%s", _ ("The whole level was copied"));
}

/* Says why the clip cannot go into the level in hand, or else chooses the layer for it. */
static const char *
make_room (LatheWorkspace *workspace, const LatheClip *clip)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  const LatheLevel *level = lathe_workspace_get_level (workspace);

  if (lathe_workspace_get_rule_set (workspace) == NULL)
    return _ ("Add a level to paste into");

  if (clip->parts != LATHE_PART_TILES)
    {
      lathe_editor_state_set_layer (state, LATHE_GAME_LAYER);
      return lathe_level_get_rules (clip->content) != lathe_level_get_rules (level)
               ? _ ("The copied cells belong to another game")
               : NULL;
    }

  if (lathe_editor_state_get_layer (state) == LATHE_GAME_LAYER)
    lathe_editor_state_set_layer (state, (int) lathe_level_get_art_layers (level)->len - 1);
  return lathe_editor_state_get_layer (state) == LATHE_GAME_LAYER
           ? _ ("Add an art layer to paste tiles into")
           : NULL;
}

static void
paste_parcel (LatheWorkspace *workspace, GBytes *bytes, gboolean in_place)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  LatheDocument *document = lathe_workspace_get_document (workspace);
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (workspace));
  g_autoptr (GError) error = NULL;
  g_autoptr (LatheProject) parcel = lathe_project_new_from_bytes (bytes, &error);
  g_autoptr (LatheClip) clip =
    parcel != NULL ? lathe_parcel_unpack (parcel, project, &error) : NULL;
  const char *obstacle = clip != NULL ? make_room (workspace, clip) : error->message;

  if (obstacle != NULL)
    lathe_workspace_toast (workspace, "%s", obstacle);
  else if (!in_place)
    {
      if (!lathe_value_equal (lathe_project_get_fields (project),
                              lathe_project_get_fields (lathe_workspace_get_project (workspace))))
        lathe_document_commit (document, project, _ ("Paste"));
      lathe_editor_state_set_selection (state, NULL);
      lathe_editor_state_set_option (state, LATHE_OPTION_RANDOM, FALSE);
      lathe_editor_state_set_tool (state, LATHE_TOOL_BRUSH);
      lathe_editor_state_set_brush (state, clip);
    }
  else if (lathe_editor_state_check_layer (state, FALSE))
    {
      g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));
      LatheCell handle = lathe_clip_get_handle (clip);

      lathe_level_stamp (level, &(LathePaint){ project, lathe_editor_state_get_layer (state) },
                         clip, LATHE_CELL (handle.x + clip->origin.x, handle.y + clip->origin.y));
      lathe_project_replace_level (project, lathe_workspace_get_level_index (workspace), level);
      lathe_document_commit (document, project, _ ("Paste"));
    }
}

static void
paste_text (LatheWorkspace *workspace, const char *text)
{
  g_autoptr (LatheValue) value = lathe_json_parse_string (text, NULL);
  g_autoptr (LatheLevel) level = lathe_value_get (value, "terrain") != NULL
                                   ? lathe_level_new_from_value (value, "pasted")
                                   : lathe_sokoban_parse_level (text, "pasted", NULL);

  if (level == NULL)
    lathe_workspace_toast (workspace, "%s",
                           _ ("The clipboard holds no cells and no Sokoban board"));
  else if (lathe_level_get_damage (level, NULL) != NULL)
    lathe_workspace_toast (workspace, "%s", lathe_level_get_damage (level, NULL));
  else
    lathe_workspace_add_levels (workspace, &level, 1, _ ("Paste Level"));
}

/* Frees @paste. NULL if its window was closed meanwhile. */
static LatheWorkspace *
finish_paste (Paste *paste)
{
  LatheWorkspace *workspace = g_weak_ref_get (&paste->workspace);

  g_weak_ref_clear (&paste->workspace);
  g_free (paste);
  return workspace;
}

static void
on_text_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (source), result, NULL);
  g_autoptr (LatheWorkspace) workspace = finish_paste (data);

  if (workspace != NULL)
    paste_text (workspace, text != NULL ? text : "");
}

static void
on_parcel_read (GObject *source, GAsyncResult *result, gpointer data)
{
  gboolean in_place = ((Paste *) data)->in_place;
  g_autoptr (LatheWorkspace) workspace = finish_paste (data);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (source), result, &error) >= 0)
    bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (source));

  if (workspace != NULL && bytes != NULL)
    paste_parcel (workspace, bytes, in_place);
  else if (workspace != NULL)
    lathe_workspace_toast (workspace, "%s", error->message);
}

static void
on_parcel_offered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GInputStream) stream =
    gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, NULL, NULL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  if (stream == NULL)
    gdk_clipboard_read_text_async (GDK_CLIPBOARD (source), NULL, on_text_read, data);
  else
    g_output_stream_splice_async (
      memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_parcel_read, data);
}

void
lathe_paste (LatheWorkspace *workspace, int in_place)
{
  Paste *paste = g_new (Paste, 1);

  g_weak_ref_init (&paste->workspace, workspace);
  paste->in_place = in_place;
  if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (get_clipboard ()),
                                             PARCEL_TYPE))
    gdk_clipboard_read_async (get_clipboard (), (const char *[]){ PARCEL_TYPE, NULL },
                              G_PRIORITY_DEFAULT, NULL, on_parcel_offered, paste);
  else
    gdk_clipboard_read_text_async (get_clipboard (), NULL, on_text_read, paste);
}
