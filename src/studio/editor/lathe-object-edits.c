/* Changing the properties of the selected objects. */

#include "studio/editor/lathe-object-edits.h"

#include "document/editing/lathe-objects.h"

typedef struct
{
  LatheLevel *level;
  GArray *objects;
  const LatheProperty *property;
} Pick;

static void
set_property (LatheLevel *level,
              const LatheProject *project,
              guint index,
              const char *id,
              const LatheValue *value)
{
  LatheValue **object = lathe_value_edit_at (lathe_level_edit_objects (level), index);
  const LatheObjectType *type =
    lathe_object_find_type (*object, project, lathe_level_get_schema (level));
  const LatheProperty *property =
    type != NULL ? lathe_properties_find (type->properties, id) : NULL;

  if (property != NULL)
    lathe_object_set_property (object, project, property, lathe_value_ref (value));
  else
    lathe_value_set (object, id, lathe_value_ref (value));
}

void
lathe_set_selected_property (LatheWorkspace *workspace, const char *id, const LatheValue *value)
{
  const GArray *objects =
    lathe_editor_state_get_selection (lathe_editor_state_get (workspace))->objects;
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));
  g_autoptr (GString) key = g_string_new (id);

  g_string_append_printf (key, " %s", lathe_level_get_id (level));
  for (guint i = 0; i < objects->len; i++)
    {
      set_property (level, lathe_workspace_get_project (workspace),
                    g_array_index (objects, guint, i), id, value);
      g_string_append_printf (key, " %u", g_array_index (objects, guint, i));
    }

  /* A switch that is thrown twice is two steps. */
  if (value != NULL && lathe_value_get_kind (value) != LATHE_VALUE_BOOL)
    lathe_document_merge_next (lathe_workspace_get_document (workspace), key->str);
  lathe_workspace_commit_level (workspace, level, _ ("Change Property"));
}

static void
free_pick (gpointer data)
{
  Pick *pick = data;

  lathe_level_unref (pick->level);
  g_array_unref (pick->objects);
  g_free (pick);
}

static void
on_picked (LatheWorkspace *workspace, LatheCell cell, gpointer data)
{
  const Pick *pick = data;
  const LatheProject *project = lathe_workspace_get_project (workspace);
  int index = lathe_project_find_level (project, lathe_level_get_id (pick->level));
  g_autoptr (LatheValue) target =
    lathe_value_new_text (lathe_level_get_id (lathe_workspace_get_level (workspace)));
  g_autoptr (LatheValue) place = lathe_cell_to_value (cell);
  g_autoptr (LatheLevel) level = NULL;

  /* The objects may have been undone or removed while the designer looked for the cell. */
  if (index < 0
      || !lathe_value_equal (lathe_level_get_objects (pick->level),
                             lathe_level_get_objects (lathe_project_get_level (project, index))))
    {
      lathe_workspace_toast (workspace, "%s",
                             _ ("The objects have changed since the cell was asked for"));
      return;
    }

  level = lathe_level_copy (lathe_project_get_level (project, index));
  for (guint i = 0; i < pick->objects->len; i++)
    {
      guint object = g_array_index (pick->objects, guint, i);
      const LatheProperty *link =
        lathe_object_find_property (lathe_value_at (lathe_level_get_objects (level), object),
                                    project, lathe_level_get_schema (level), LATHE_PROPERTY_LEVEL);

      if (link != NULL)
        set_property (level, project, object, link->id, target);
      set_property (level, project, object, pick->property->id, place);
    }

  lathe_workspace_select_level (workspace, index);
  lathe_workspace_commit_level (workspace, level, _ ("Pick Target"));
  lathe_editor_state_select_objects (lathe_editor_state_get (workspace),
                                     (guint *) pick->objects->data, pick->objects->len);
}

void
lathe_pick_selected_property (LatheWorkspace *workspace, const LatheProperty *property)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  const LatheLevel *level = lathe_workspace_get_level (workspace);
  GArray *objects = lathe_editor_state_get_selection (state)->objects;
  const LatheValue *first;
  gboolean leads_away;
  Pick *pick;

  g_return_if_fail (objects->len > 0);

  first = lathe_value_at (lathe_level_get_objects (level), g_array_index (objects, guint, 0));
  if (property->kind == LATHE_PROPERTY_ROUTE)
    {
      lathe_editor_state_set_tool (state, LATHE_TOOL_ROUTE);
      lathe_board_set_cursor (lathe_editor_state_get_board (state), lathe_object_get_cell (first));
      gtk_widget_grab_focus (GTK_WIDGET (lathe_editor_state_get_board (state)));
      return;
    }

  leads_away = lathe_object_find_property (first, lathe_workspace_get_project (workspace),
                                           lathe_level_get_schema (level), LATHE_PROPERTY_LEVEL)
               != NULL;
  pick = g_new (Pick, 1);
  *pick = (Pick){ lathe_level_ref (level), g_array_copy (objects), property };
  lathe_editor_state_pick_cell (
    state,
    leads_away ? _ ("Open the room that it leads to, and click the cell to arrive at")
               : _ ("Click a cell"),
    leads_away, on_picked, pick, free_pick);
}
