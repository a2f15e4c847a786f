/* A generator's results as thumbnails to choose among. */

#include "studio/generate/lathe-candidate-grid.h"

#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-thumbnail.h"

#define THUMBNAIL_WIDTH 132
#define THUMBNAIL_HEIGHT 108

typedef struct
{
  LatheCandidate *candidate;
  guint number;
  GtkCheckButton *check;
} Card;

struct _LatheCandidateGrid
{
  AdwBin parent_instance;
  GtkStack *stack;
  GtkFlowBox *flow;
  GtkCheckButton *first;
  guint n_cards;
  gboolean single;
  gboolean rising;
};

G_DEFINE_FINAL_TYPE (LatheCandidateGrid, lathe_candidate_grid, ADW_TYPE_BIN)

static guint chosen_changed_signal;

static void
free_card (gpointer data)
{
  Card *card = data;

  lathe_candidate_unref (card->candidate);
  g_free (card);
}

static Card *
get_card (GtkFlowBoxChild *child)
{
  return g_object_get_data (G_OBJECT (child), "card");
}

static int
compare_cards (GtkFlowBoxChild *a, GtkFlowBoxChild *b, gpointer data)
{
  const Card *first = get_card (a), *second = get_card (b);

  if (LATHE_CANDIDATE_GRID (data)->rising && first->candidate->moves != second->candidate->moves)
    return first->candidate->moves < second->candidate->moves ? -1 : 1;
  return (int) first->number - (int) second->number;
}

static void
emit_chosen_changed (LatheCandidateGrid *self)
{
  g_signal_emit (self, chosen_changed_signal, 0);
}

static void
on_child_activated (LatheCandidateGrid *self, GtkFlowBoxChild *child)
{
  GtkCheckButton *check = get_card (child)->check;

  gtk_check_button_set_active (check, self->single || !gtk_check_button_get_active (check));
}

static GtkWidget *
new_check (LatheCandidateGrid *self, const Card *card)
{
  const guint moves = card->candidate->moves;
  g_autofree char *length = g_strdup_printf (ngettext ("%u move", "%u moves", moves), moves);
  g_autofree char *name =
    moves > 0 ? g_strdup_printf (
      ngettext ("Candidate %u, %u move", "Candidate %u, %u moves", moves), card->number, moves)
              : g_strdup_printf (_ ("Candidate %u"), card->number);
  GtkWidget *check = gtk_check_button_new_with_label (moves > 0 ? length : name);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  lathe_set_accessible_name (check, name);
  gtk_widget_set_halign (check, GTK_ALIGN_CENTER);
  if (self->single && self->first != NULL)
    gtk_check_button_set_group (GTK_CHECK_BUTTON (check), self->first);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), !self->single || self->first == NULL);
  g_signal_connect_object (check, "toggled", G_CALLBACK (emit_chosen_changed), self,
                           G_CONNECT_SWAPPED);
  return check;
}

void
lathe_candidate_grid_add (LatheCandidateGrid *self, const LatheCandidate *candidate)
{
  LatheThumbnail *thumbnail = lathe_thumbnail_new (THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *child = gtk_flow_box_child_new ();
  Card *card = g_new0 (Card, 1);

  card->candidate = lathe_candidate_ref (candidate);
  card->number = ++self->n_cards;
  card->check = GTK_CHECK_BUTTON (new_check (self, card));
  if (self->first == NULL)
    self->first = card->check;

  lathe_thumbnail_show (thumbnail, candidate->project,
                        lathe_project_get_level (candidate->project, 0));
  gtk_widget_set_halign (GTK_WIDGET (thumbnail), GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (thumbnail));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (card->check));

  /* The keyboard goes straight to the check button. */
  gtk_widget_set_focusable (child, FALSE);
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (child), box);
  g_object_set_data_full (G_OBJECT (child), "card", card, free_card);
  gtk_flow_box_append (self->flow, child);

  gtk_stack_set_visible_child_name (self->stack, "cards");
  emit_chosen_changed (self);
}

void
lathe_candidate_grid_clear (LatheCandidateGrid *self)
{
  GtkFlowBoxChild *child;

  while ((child = gtk_flow_box_get_child_at_index (self->flow, 0)) != NULL)
    gtk_flow_box_remove (self->flow, GTK_WIDGET (child));

  self->first = NULL;
  self->n_cards = 0;
  emit_chosen_changed (self);
}

void
lathe_candidate_grid_set_rising (LatheCandidateGrid *self, gboolean rising)
{
  self->rising = rising;
  gtk_flow_box_invalidate_sort (self->flow);
}

GPtrArray *
lathe_candidate_grid_dup_chosen (LatheCandidateGrid *self)
{
  GPtrArray *chosen = g_ptr_array_new ();

  for (int i = 0; i < (int) self->n_cards; i++)
    {
      const Card *card = get_card (gtk_flow_box_get_child_at_index (self->flow, i));

      if (gtk_check_button_get_active (card->check))
        g_ptr_array_add (chosen, card->candidate);
    }

  return chosen;
}

static void
lathe_candidate_grid_class_init (LatheCandidateGridClass *klass)
{
  chosen_changed_signal = g_signal_new ("chosen-changed", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lathe_candidate_grid_init (LatheCandidateGrid *self)
{
  self->flow = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                             TRUE, "valign", GTK_ALIGN_START, "row-spacing", 6, "column-spacing", 6,
                             "max-children-per-line", 12, NULL);
  lathe_set_accessible_name (self->flow, _ ("Candidates"));
  lathe_set_margins (GTK_WIDGET (self->flow), 12);
  gtk_flow_box_set_sort_func (self->flow, compare_cards, self, NULL);
  g_signal_connect_swapped (self->flow, "child-activated", G_CALLBACK (on_child_activated), self);

  self->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_named (self->stack,
                       lathe_empty_state_new ("view-grid-symbolic", _ ("No Candidates Yet"),
                                              _ ("Choose the settings, then press Generate.")),
                       "empty");
  gtk_stack_add_named (self->stack, lathe_scroller_new (GTK_WIDGET (self->flow)), "cards");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

LatheCandidateGrid *
lathe_candidate_grid_new (gboolean single)
{
  LatheCandidateGrid *self = g_object_new (LATHE_TYPE_CANDIDATE_GRID, "vexpand", TRUE, NULL);

  self->single = single;
  return self;
}
