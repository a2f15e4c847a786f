/* Draws the shape of the puzzle in layers, with a button for each node that plays from there. */
#include "render/lathe-pen.h"
#include "solve/insight/lathe-shape.h"
#include "studio/insight/lathe-insight-parts.h"
#include "studio/insight/lathe-question.h"
#include "studio/lathe-dialogs.h"

#define SECONDS 10
#define MAX_POSITIONS 3000000
#define MAX_NODES 120
#define NODE_WIDTH 64
#define NODE_HEIGHT 34
#define STEP_X 120
#define STEP_Y 48

typedef struct
{
  LatheShape *shape; /* NULL if there are too many positions */
  LathePoint *places;
  LathePoint size;
} Layout;

static void
free_layout (gpointer data)
{
  Layout *layout = data;

  g_clear_pointer (&layout->shape, lathe_shape_free);
  g_free (layout->places);
  g_free (layout);
}

/* The winning way runs along the top; under it come the other live nodes, and then the dead. */
static void
place_nodes (Layout *self)
{
  const GArray *nodes = self->shape->nodes;
  g_autofree guint *n_placed = g_new0 (guint, nodes->len);

  self->places = g_new0 (LathePoint, nodes->len);
  for (int dead = 0; dead < 2; dead++)
    for (guint i = 0; i < nodes->len; i++)
      {
        const LatheShapeNode *node = &g_array_index (nodes, LatheShapeNode, i);

        if (node->dead != dead)
          continue;
        self->places[i] =
          (LathePoint){ node->layer * STEP_X,
                        node->on_way || i == 0 ? 0 : ++n_placed[node->layer] * STEP_Y };
        self->size.x = MAX (self->size.x, self->places[i].x + NODE_WIDTH);
        self->size.y = MAX (self->size.y, self->places[i].y + NODE_HEIGHT);
      }
}

static gpointer
lay_out_in_thread (LatheQuestion *question)
{
  g_autoptr (LatheSpace) space = lathe_space_new (lathe_world_get_game (question->world));
  Layout *layout = g_new0 (Layout, 1);
  LatheMeter part;

  lathe_meter_split (&question->meter, 1, MAX_POSITIONS, &part);
  lathe_space_explore (space, FALSE, &part);
  if (lathe_space_is_complete (space) && lathe_space_settle (space, part.cancellable))
    {
      layout->shape = lathe_shape_new (space, MAX_NODES);
      place_nodes (layout);
    }
  return layout;
}

static void
draw_edges (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Layout *layout = data;
  GdkRGBA ink;

  lathe_widget_get_color (GTK_WIDGET (area), &ink);
  for (guint i = 0; i < layout->shape->edges->len; i++)
    {
      const LatheShapeEdge *edge = &g_array_index (layout->shape->edges, LatheShapeEdge, i);
      const LathePoint from = { layout->places[edge->from].x + NODE_WIDTH,
                                layout->places[edge->from].y + NODE_HEIGHT / 2.0 };
      const LathePoint to = { layout->places[edge->to].x,
                              layout->places[edge->to].y + NODE_HEIGHT / 2.0 };
      const double middle = (from.x + to.x) / 2;

      cairo_move_to (cr, from.x, from.y);
      cairo_curve_to (cr, middle, from.y, middle, to.y, to.x, to.y);
      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, edge->on_way ? 0.9 : 0.25);
      cairo_set_line_width (cr, edge->on_way ? 4 : 1);
      cairo_stroke (cr);
    }
}

static void
play_from (GObject *button, LatheAnswerDialog *self)
{
  g_autofree char *moves = g_strdup (g_object_get_data (button, "moves"));
  LatheWorkspace *workspace = self->workspace;

  gtk_window_destroy (self->window);
  lathe_workspace_play_from (workspace, moves);
}

static GtkWidget *
new_node (LatheAnswerDialog *self, const LatheShapeNode *node)
{
  const char *fate = node->won      ? _ ("Won")
                     : node->dead   ? _ ("Dead branch")
                     : node->on_way ? _ ("On the winning way")
                                    : _ ("Can still be won");
  g_autofree char *size =
    g_strdup_printf (ngettext ("%u position", "%u positions", node->size), node->size);
  g_autofree char *depth = g_strdup_printf (
    ngettext ("%u move from the start", "%u moves from the start", node->depth), node->depth);
  g_autofree char *name = g_strjoin ("\n", fate, size, depth, NULL);
  g_autofree char *label =
    node->won ? g_strdup ("★") : g_strdup_printf ("%s%u", node->dead ? "× " : "", node->size);
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_add_css_class (button, "shape-node");
  lathe_set_css_class (button, "on-way", node->on_way);
  lathe_set_css_class (button, "dead", node->dead);
  lathe_set_css_class (button, "won", node->won);
  gtk_widget_set_size_request (button, NODE_WIDTH, NODE_HEIGHT);
  lathe_name_control (button, name);
  g_object_set_data (G_OBJECT (button), "moves", node->moves);
  g_signal_connect (button, "clicked", G_CALLBACK (play_from), self);
  return button;
}

static GtkWidget *
new_graph (LatheAnswerDialog *self, Layout *layout)
{
  GtkFixed *graph =
    g_object_new (GTK_TYPE_FIXED, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *edges =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", (int) MIN (layout->size.x, G_MAXINT16),
                  "content-height", (int) layout->size.y, NULL);

  gtk_widget_set_direction (GTK_WIDGET (graph), GTK_TEXT_DIR_LTR);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (edges), draw_edges, layout, NULL);
  gtk_fixed_put (graph, edges, 0, 0);
  for (guint i = 0; i < layout->shape->nodes->len && layout->places[i].x < G_MAXINT16; i++)
    gtk_fixed_put (graph, new_node (self, &g_array_index (layout->shape->nodes, LatheShapeNode, i)),
                   layout->places[i].x, layout->places[i].y);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", graph, "vexpand", TRUE, NULL);
}

static void
show_layout (gpointer owner, gpointer data)
{
  LatheAnswerDialog *self = owner;
  Layout *layout = data;
  GtkBox *box;

  g_object_set_data_full (G_OBJECT (self->content), "layout", layout, free_layout);
  if (layout->shape == NULL)
    {
      adw_bin_set_child (
        self->content,
        lathe_empty_state_new ("lathe-undecided-symbolic", _ ("Unsettled"),
                               _ ("This level has too many positions to explore them all.")));
      return;
    }

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  lathe_set_margins (GTK_WIDGET (box), 18);
  gtk_box_append (box, new_graph (self, layout));
  gtk_box_append (
    box,
    lathe_text_new (
      _ (
        "Each node counts positions that can reach each other, and each line is a step that cannot be taken back. The winning way runs along the top to ★, and × marks a dead branch. Click a node to play from there."),
      "dim-label"));
  if (layout->shape->n_hidden > 0)
    {
      const guint count = layout->shape->n_hidden;
      g_autofree char *text =
        g_strdup_printf (ngettext ("%u node further from the winning way is not shown.",
                                   "%u nodes further from the winning way are not shown.", count),
                         count);

      gtk_box_append (box, lathe_text_new (text, "dim-label"));
    }
  adw_bin_set_child (self->content, GTK_WIDGET (box));
}

void
lathe_show_shape (LatheWorkspace *workspace)
{
  static const LatheQuestionKind kind = { LATHE_PRIORITY_ASKED, SECONDS,    lay_out_in_thread, NULL,
                                          free_layout,          show_layout };
  LatheAnswerDialog *self =
    lathe_answer_dialog_present (workspace, _ ("Shape of the Puzzle"),
                                 lathe_insight_waiting_new (_ ("Exploring positions…")), 860);

  lathe_question_ask (workspace, &kind, NULL, &self->pending, self);
}
