/* The editor's widgets: random edits and their undoing, the board's cache, and the forms. */

#include "core/lathe-random.h"
#include "document/editing/lathe-objects.h"
#include "document/lathe-catalog.h"
#include "editor/lathe-test-editing.h"
#include "formats/project/lathe-project-file.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/board/lathe-chunks.h"
#include "studio/editor/lathe-edit-actions.h"
#include "studio/editor/lathe-hand.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-field.h"

/* A workspace with the editor's panels in a window. */
typedef struct
{
  LatheDocument *document;
  LatheWorkspace *workspace;
  LatheEditorState *state;
  LatheBoard *board;
  LatheHand *hand;
  GtkWidget *window;
  LatheRandom random;
} Desk;

static void
open_desk (Desk *self, const LatheProject *project, const char *const *panels)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  self->document = lathe_document_new (project);
  self->workspace = lathe_workspace_new (self->document);
  self->state = lathe_editor_state_get (self->workspace);
  self->board = lathe_editor_state_get_board (self->state);
  self->hand = lathe_hand_new (self->workspace);
  for (const LathePanel *const *panel = lathe_panel_registry; *panel != NULL; panel++)
    if (g_str_equal ((*panel)->id, "editor")
        || (panels != NULL && g_strv_contains (panels, (*panel)->id)))
      gtk_box_append (GTK_BOX (box), (*panel)->create (self->workspace));

  self->window = g_object_new (GTK_TYPE_WINDOW, "child", box, "decorated", FALSE, "default-width",
                               440, "default-height", 420, NULL);
  gtk_window_present (GTK_WINDOW (self->window));
  while (gtk_widget_get_width (GTK_WIDGET (self->board)) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
close_desk (Desk *self)
{
  lathe_hand_free (self->hand);
  lathe_workspace_close (self->workspace);
  gtk_window_destroy (GTK_WINDOW (self->window));
  g_object_unref (self->workspace);
  g_object_unref (self->document);
}

static const LatheLevel *
get_level (Desk *self)
{
  return lathe_workspace_get_level (self->workspace);
}

static void
drag (Desk *self, LatheTool tool, LatheCell from, LatheCell to)
{
  lathe_editor_state_set_tool (self->state, tool);
  lathe_hand_press (self->hand, from, 0);
  lathe_hand_drag (self->hand, to);
  lathe_hand_release (self->hand);
}

static LatheProject *
new_project_with_art (const char *rules_id)
{
  g_autoptr (LatheValue) tables = NULL;
  g_autoptr (LatheLevel) level =
    lathe_level_new_starter ("test", lathe_catalog_find (rules_id), &tables);
  LatheProject *project = lathe_project_new ();
  guint set;

  lathe_level_crop (level, LATHE_RECT (0, 0, 12, 10));
  lathe_level_set_cell_pixels (level, LATHE_CELL (8, 8));
  lathe_value_set_bool (lathe_value_edit (lathe_level_edit_fields (level), "art"), "terrain_shown",
                        TRUE);
  lathe_level_add_art_layer (level, "Ground", LATHE_PLACE_GROUND);
  lathe_level_add_art_layer (level, "Roof", LATHE_PLACE_OVER);
  lathe_test_add_sheet (project, 0, &set);
  lathe_project_adopt_tables (project, tables);
  lathe_project_append_level (project, level);
  return project;
}

static int
roll (Desk *self, int sides)
{
  return lathe_random_below (&self->random, sides);
}

static LatheCell
roll_cell (Desk *self)
{
  int x = roll (self, lathe_level_get_width (get_level (self)) + 2) - 1;

  return LATHE_CELL (x, roll (self, lathe_level_get_height (get_level (self)) + 2) - 1);
}

static LatheClip *
roll_brush (Desk *self)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->workspace);
  LatheClip *brush = NULL;
  int n_seen = 0;

  if (roll (self, 4) == 0)
    {
      lathe_editor_state_set_layer (self->state, roll (self, 2));
      return lathe_clip_new_tiles ((guint32[]){ roll (self, 2) ? 1 : LATHE_TILE (1, 5), 1 },
                                   1 + roll (self, 2), 1);
    }
  if (rules->schema->has_heights && roll (self, 5) == 0)
    return roll (self, 4) ? lathe_clip_new_height (rules, 1 + roll (self, 3))
                          : lathe_clip_new_pin (rules);

  if (roll (self, 2))
    {
      while (rules->schema->terrains[n_seen].id != NULL)
        n_seen++;
      return lathe_clip_new_terrain (rules, rules->schema->terrains[roll (self, n_seen)].symbol);
    }

  LATHE_EACH (type, rules->schema->object_types)
    if (roll (self, ++n_seen) == 0)
      {
        g_autoptr (LatheValue) object = lathe_object_new_default (type->id, NULL, rules->schema);

        g_clear_pointer (&brush, lathe_clip_unref);
        brush = lathe_clip_new_object (rules, object);
      }
  return brush;
}

static void
activate (Desk *self, const char *name)
{
  for (const LatheActionSet *const *set = lathe_action_set_registry; *set != NULL; set++)
    for (const LatheAction *action = (*set)->actions; action != NULL && action->label != NULL;
         action++)
      if (g_strcmp0 (action->name, name) == 0
          && (action->is_enabled == NULL || action->is_enabled (self->workspace, action->data)))
        action->activate (self->workspace, action->data);
}

/* One gesture of any tool, or one action. */
static void
edit_at_random (Desk *self)
{
  static const char *const actions[] = {
    "flip-x",       "flip-y",           "rotate-right",      "delete-selection",
    "flip-level-x", "flip-level-y",     "rotate-level-left", "mirror-x",
    "mirror-y",     "random-brush",     "stack-tiles",       "hollow-shapes",
    "make-stamp",   "invert-selection", "crop-to-content"
  };
  g_autoptr (LatheClip) brush = roll (self, 2) ? roll_brush (self) : NULL;
  LatheCell from = roll_cell (self);
  LatheCell to = roll (self, 3) ? roll_cell (self) : from;

  if (brush != NULL)
    lathe_editor_state_set_brush (self->state, brush);
  if (roll (self, 4) == 0)
    activate (self, actions[roll (self, G_N_ELEMENTS (actions))]);
  else
    drag (self, roll (self, 4) ? roll (self, LATHE_N_TOOLS) : LATHE_TOOL_SELECT, from, to);
}

static void
assert_bytes (Desk *self, GBytes *expected)
{
  g_autoptr (GBytes) actual =
    lathe_project_to_bytes (lathe_workspace_get_project (self->workspace));

  g_assert_true (g_bytes_equal (actual, expected));
}

/* Each edit is one step, and every step back and forth gives the bytes that it had. */
static void
test_undo_and_redo (gconstpointer rules_id)
{
  g_autoptr (LatheProject) project = new_project_with_art (rules_id);
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  Desk desk = { .random = { 20 } };

  g_random_set_seed (1);
  open_desk (&desk, project, NULL);
  g_ptr_array_add (history, lathe_project_to_bytes (project));
  for (int edit = 0; edit < 400; edit++)
    {
      g_autoptr (GBytes) bytes = NULL;

      edit_at_random (&desk);
      bytes = lathe_project_to_bytes (lathe_workspace_get_project (desk.workspace));
      if (!g_bytes_equal (bytes, history->pdata[history->len - 1]))
        g_ptr_array_add (history, g_steal_pointer (&bytes));
    }
  g_assert_cmpuint (history->len, >, 100);

  for (guint step = history->len - 1; step > 0; step--)
    {
      g_assert_true (lathe_document_undo (desk.document));
      assert_bytes (&desk, history->pdata[step - 1]);
    }
  g_assert_false (lathe_document_undo (desk.document));

  for (guint step = 1; step < history->len; step++)
    {
      g_assert_true (lathe_document_redo (desk.document));
      assert_bytes (&desk, history->pdata[step]);
    }
  close_desk (&desk);
}

static GBytes *
photograph (LatheChunks *chunks, const LatheScene *scene, double resolution, guint *n_drawn)
{
  const int side = 576;

  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  *n_drawn += lathe_chunks_snapshot (
    chunks, snapshot, scene, (cairo_rectangle_t){ 0, 0, side / resolution, side / resolution },
    resolution);
  node = gtk_snapshot_free_to_node (snapshot);
  if (node != NULL)
    gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (surface),
                                     (gsize) side * side * 4,
                                     (GDestroyNotify) cairo_surface_destroy, surface);
}

/* Chunks that are drawn again only where the level changed equal those that are all drawn anew. */
static void
test_retiling (gconstpointer rules_id)
{
  g_autoptr (LatheProject) project = new_project_with_art (rules_id);
  LatheChunks *kept = lathe_chunks_new (LATHE_PASS_ALL);
  guint n_redrawn = 0;
  guint n_all = 0;
  Desk desk = { .random = { 5 } };

  open_desk (&desk, project, NULL);
  for (int edit = 0; edit < 24; edit++)
    {
      g_autoptr (LatheClip) brush = roll_brush (&desk);
      LatheCell cell = roll_cell (&desk);
      LatheChunks *fresh = lathe_chunks_new (LATHE_PASS_ALL);
      g_autoptr (LatheScene) anew = NULL;
      g_autoptr (GBytes) patched = NULL;
      g_autoptr (GBytes) whole = NULL;

      lathe_editor_state_set_brush (desk.state, brush);
      drag (&desk, roll (&desk, 4) ? LATHE_TOOL_RECTANGLE : LATHE_TOOL_ERASER, cell,
            LATHE_CELL (cell.x + roll (&desk, 3), cell.y + 1));
      anew = LATHE_SCENE_NEW (.project = lathe_workspace_get_project (desk.workspace),
                              .level = get_level (&desk), .flags = LATHE_SCENE_EDITING);
      patched = photograph (kept, lathe_board_get_scene (desk.board), 48, &n_redrawn);
      whole = photograph (fresh, anew, 48, &n_all);
      g_assert_true (g_bytes_equal (patched, whole));
      lathe_chunks_free (fresh);
    }

  g_assert_cmpuint (n_redrawn, <, n_all * 2 / 3);
  lathe_chunks_free (kept);
  close_desk (&desk);
}

static void
test_a_far_view_catches_up_with_an_edit_made_while_it_is_drawn (void)
{
  g_autoptr (LatheLevel) before = lathe_level_new ("test", "maze", 200, 200);
  g_autoptr (LatheLevel) after = lathe_level_copy (before);
  g_autoptr (GtkWidget) widget = g_object_ref_sink (gtk_label_new (NULL));
  LatheChunks *threaded = lathe_chunks_new (LATHE_PASS_ALL);
  LatheChunks *direct = lathe_chunks_new (LATHE_PASS_ALL);
  g_autoptr (LatheScene) first = LATHE_SCENE_NEW (.level = before);
  g_autoptr (LatheScene) second = NULL;
  g_autoptr (GBytes) shown = NULL;
  g_autoptr (GBytes) expected = NULL;
  guint n_drawn = 0;

  lathe_level_set_terrain (after, LATHE_CELL (150, 20), '#');
  second = LATHE_SCENE_NEW (.level = after);
  expected = photograph (direct, second, 2, &n_drawn);

  lathe_chunks_allow_threads (threaded, widget);
  shown = photograph (threaded, first, 2, &n_drawn);
  g_assert_true (lathe_chunks_is_busy (threaded));
  lathe_chunks_follow (threaded, second);
  while (lathe_chunks_is_busy (threaded))
    {
      g_main_context_iteration (NULL, TRUE);
      g_bytes_unref (shown);
      shown = photograph (threaded, second, 2, &n_drawn);
    }

  g_assert_true (g_bytes_equal (shown, expected));
  lathe_chunks_free (threaded);
  lathe_chunks_free (direct);
}

/* Or the panel would set the brush's next map, and leave the new gate without one. */
static void
test_new_gate_is_selected (void)
{
  g_autoptr (LatheLevel) level =
    lathe_test_level ("expedition", "..", "[{'type': 'boss', 'x': 1, 'y': 0}]");
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (LatheValue) gate = lathe_object_new ("gate", LATHE_CELL (0, 0));
  g_autoptr (LatheClip) brush = lathe_clip_new_object (lathe_level_get_rules (level), gate);
  const GArray *selected;
  Desk desk;

  open_desk (&desk, project, NULL);
  lathe_editor_state_set_brush (desk.state, brush);
  drag (&desk, LATHE_TOOL_BRUSH, LATHE_CELL (1, 0), LATHE_CELL (1, 0));
  selected = lathe_editor_state_get_selection (desk.state)->objects;
  g_assert_cmpuint (selected->len, ==, 1);
  g_assert_cmpuint (g_array_index (selected, guint, 0), ==, 1);
  close_desk (&desk);
}

static void
test_preview_and_cancel_change_nothing (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("@  E");
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autofree char *description = NULL;
  Desk desk;

  open_desk (&desk, project, NULL);
  lathe_hand_hover (desk.hand, LATHE_CELL (1, 0));
  lathe_test_assert_rows (lathe_scene_get_level (lathe_board_get_scene (desk.board)), ".#..");
  description = lathe_board_describe_cell (desk.board, LATHE_CELL (1, 0));
  g_assert_cmpstr (description, ==, "1, 0: Floor");

  lathe_hand_press (desk.hand, LATHE_CELL (1, 0), 0);
  lathe_hand_drag (desk.hand, LATHE_CELL (3, 0));
  lathe_test_assert_rows (get_level (&desk), ".###");
  lathe_hand_cancel (desk.hand);
  g_assert_true (lathe_level_equal (get_level (&desk), level));
  g_assert_false (lathe_document_undo (desk.document));
  close_desk (&desk);
}

static void
test_cells_are_found_in_any_view (gconstpointer rules_id)
{
  g_autoptr (LatheProject) project = new_project_with_art (rules_id);
  Desk desk;

  open_desk (&desk, project, NULL);
  for (int turns = 0; turns < 4; turns++)
    {
      lathe_board_set_turns (desk.board, turns);
      lathe_board_zoom_by (desk.board, 2);
      LATHE_EACH_CELL (cell, LATHE_RECT (0, 0, 12, 10))
        {
          GdkRectangle area;
          LatheCell picked;

          lathe_board_reveal (desk.board, cell);
          area = lathe_board_get_cell_area (desk.board, cell);
          g_assert_true (gtk_widget_contains (GTK_WIDGET (desk.board), area.x + area.width / 2.0,
                                              area.y + area.height / 2.0));
          g_assert_true (lathe_board_pick (desk.board, area.x + area.width / 2.0,
                                           area.y + area.height / 2.0, &picked));
          g_assert_true (lathe_cell_equal (picked, cell));
        }
    }
  close_desk (&desk);
}

/* The field, or the palette's button, with this name. */
static gpointer
find (GtkWidget *widget, const char *name)
{
  g_autofree char *tooltip = g_strconcat (name, "\n", NULL);
  gpointer found = NULL;

  if (LATHE_IS_FIELD (widget)
        ? g_str_equal (LATHE_FIELD (widget)->name, name)
        : gtk_widget_get_has_tooltip (widget)
            && g_str_has_prefix (gtk_widget_get_tooltip_text (widget), tooltip))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_visible (child) ? find (child, name) : NULL;
  return found;
}

static gpointer
find_control (Desk *self, const char *name)
{
  return LATHE_FIELD (find (self->window, name))->parts[0];
}

static void
test_a_game_of_dice_on_hexes (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("dice", "~~~|~~~", NULL);
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (LatheWorld) world = NULL;
  Desk desk;

  open_desk (&desk, project, (const char *[]){ "palette", "properties", NULL });
  g_signal_emit_by_name (find (desk.window, "Runner"), "clicked");
  drag (&desk, LATHE_TOOL_BRUSH, LATHE_CELL (0, 0), LATHE_CELL (0, 0));
  gtk_spin_button_set_value (find_control (&desk, "Seat"), 2);
  drag (&desk, LATHE_TOOL_BRUSH, LATHE_CELL (0, 1), LATHE_CELL (0, 1));
  g_signal_emit_by_name (find (desk.window, "Flag"), "clicked");
  drag (&desk, LATHE_TOOL_BRUSH, LATHE_CELL (1, 0), LATHE_CELL (1, 0));
  gtk_spin_button_set_value (find_control (&desk, "Sides of the die"), 6);

  /* Both runners at once. */
  drag (&desk, LATHE_TOOL_SAME, LATHE_CELL (0, 0), LATHE_CELL (0, 0));
  g_assert_true (LATHE_FIELD (find (desk.window, "Seat"))->is_mixed);
  g_assert_false (LATHE_FIELD (find (desk.window, "Hat"))->is_mixed);
  gtk_drop_down_set_selected (find_control (&desk, "Hat"), 1);

  lathe_test_assert_rows (get_level (&desk), "..~|.~~");
  lathe_test_assert_objects (
    get_level (&desk),
    "[{'type': 'runner', 'x': 0, 'y': 0, 'hat': 'crown'}, {'type': 'runner', 'x': 0, 'y': 1, 'seat': 2, 'hat': 'crown'}, {'type': 'flag', 'x': 1, 'y': 0}]");
  g_assert_cmpint (
    lathe_value_get_int (lathe_level_get_field (get_level (&desk), "settings"), "sides", 0), ==, 6);
  world = lathe_world_new_alone (get_level (&desk));
  g_assert_cmpint (lathe_world_get_game (world)->n_seats, ==, 2);

  lathe_document_undo (desk.document);
  g_assert_cmpuint (gtk_drop_down_get_selected (find_control (&desk, "Hat")), ==, 0);
  close_desk (&desk);
}

static void
test_custom_properties (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "maze", "..",
    "[{'type': 'crate', 'x': 0, 'y': 0, 'properties': {'mass': {'type': 'float', 'value': 1.5}, 'twin': {'type': 'object', 'value': ''}, 'odd': {'type': 'file', 'value': 'a'}}}, {'type': 'exit', 'x': 1, 'y': 0}]");
  g_autoptr (LatheProject) project = lathe_test_project (level);
  Desk desk;

  open_desk (&desk, project, (const char *[]){ "properties", NULL });
  lathe_editor_state_select_objects (desk.state, (guint[]){ 0 }, 1);
  gtk_editable_set_text (find_control (&desk, "mass"), "2.25");
  gtk_editable_set_text (find_control (&desk, "mass"), "heavy");
  g_signal_emit_by_name (find (desk.window, "twin"), "pick-requested");
  lathe_editor_state_answer (desk.state, LATHE_CELL (1, 0));

  lathe_test_assert_objects (
    get_level (&desk),
    "[{'type': 'crate', 'x': 0, 'y': 0, 'properties': {'mass': {'type': 'float', 'value': 2.25}, 'twin': {'type': 'object', 'value': 'exit-1'}, 'odd': {'type': 'file', 'value': 'a'}}}, {'type': 'exit', 'x': 1, 'y': 0, 'id': 'exit-1'}]");
  close_desk (&desk);
}

static void
test_clipboard (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("#####|#@$.#|#####");
  g_autoptr (LatheProject) project = lathe_test_project (level);
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  g_auto (GValue) text = G_VALUE_INIT;
  Desk desk;

  open_desk (&desk, project, NULL);
  activate (&desk, "select-all");
  activate (&desk, "cut");
  lathe_test_assert_rows (get_level (&desk), "     |     |     ");
  g_assert_true (gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard),
                                                 g_value_init (&text, G_TYPE_STRING), NULL));
  g_assert_nonnull (strstr (g_value_get_string (&text), "#@$.#"));

  activate (&desk, "paste-in-place");
  while (!lathe_level_equal (get_level (&desk), level))
    g_main_context_iteration (NULL, TRUE);

  gdk_clipboard_set_text (clipboard,
                          "Try level #3:\r\n\r\n  ######\r\n  #@ $.#\r\n  ######\r\nHave fun");
  activate (&desk, "paste");
  while (lathe_workspace_get_level_index (desk.workspace) != 1)
    g_main_context_iteration (NULL, TRUE);
  lathe_test_assert_rows (get_level (&desk), "######|#....#|######");
  close_desk (&desk);
}

int
main (int argc, char **argv)
{
  static const char *const games[] = { "maze", "pipes", "dice" };
  int status;

  gtk_test_init (&argc, &argv, NULL);
  lathe_catalog_add (&lathe_rule_set_dice);
  lathe_widgets_init ();

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *undo = g_strconcat ("/editor/undo-and-redo/", games[i], NULL);
      g_autofree char *retiling = g_strconcat ("/board/retiling/", games[i], NULL);

      g_test_add_data_func (undo, games[i], test_undo_and_redo);
      g_test_add_data_func (retiling, games[i], test_retiling);
    }
  g_test_add_func ("/board/far-view",
                   test_a_far_view_catches_up_with_an_edit_made_while_it_is_drawn);
  g_test_add_data_func ("/board/view/squares", "maze", test_cells_are_found_in_any_view);
  g_test_add_data_func ("/board/view/hexes", "dice", test_cells_are_found_in_any_view);
  g_test_add_func ("/editor/preview-and-cancel", test_preview_and_cancel_change_nothing);
  g_test_add_func ("/editor/dice", test_a_game_of_dice_on_hexes);
  g_test_add_func ("/editor/custom-properties", test_custom_properties);
  g_test_add_func ("/editor/new-gate", test_new_gate_is_selected);
  g_test_add_func ("/editor/clipboard", test_clipboard);
  status = g_test_run ();
  lathe_scheduler_drain ();
  return status;
}
