/* The sidebar's page that shows a level's variants side by side, each with its verdict. */

#include "solve/jobs/lathe-scheduler.h"
#include "solve/jobs/lathe-verdict-cache.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-settings.h"
#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-badge.h"
#include "studio/levels/lathe-thumbnail.h"
#include "studio/levels/lathe-variants.h"

#define LATHE_TYPE_VARIANTS_PANEL (lathe_variants_panel_get_type ())
G_DECLARE_FINAL_TYPE (LatheVariantsPanel, lathe_variants_panel, LATHE, VARIANTS_PANEL, GtkBox)

struct _LatheVariantsPanel
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  GtkWidget *empty_state;
  GtkWidget *scroller;
  GtkGrid *cards;

  /* What the cards were made from, and the parts of the first, which follow every edit. */
  LatheProject *project;
  int index;
  LatheThumbnail *thumbnail;
  GtkWidget *badge;
  GCancellable *solving;
};

typedef struct
{
  LatheProject *project;
  guint index;
  LatheLevel *variant;
  double seconds;
} Trial;

G_DEFINE_FINAL_TYPE (LatheVariantsPanel, lathe_variants_panel, GTK_TYPE_BOX)

static void
trial_free (Trial *trial)
{
  lathe_project_unref (trial->project);
  lathe_level_unref (trial->variant);
  g_free (trial);
}

static gpointer
solve_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  const Trial *trial = data;
  g_autoptr (LatheWorld) world =
    lathe_world_new_with (trial->project, trial->index, trial->variant);
  LatheSolveOptions options = { .budget = { .seconds = trial->seconds, .background = TRUE } };

  return lathe_solve_cached (world, &options, cancellable, error);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer badge)
{
  g_autoptr (LatheVerdict) verdict = lathe_scheduler_finish (result, NULL);

  if (verdict != NULL)
    lathe_badge_set (badge, verdict);
}

static void
show_variant (LatheVariantsPanel *self, int index, LatheThumbnail *thumbnail, GtkWidget *badge)
{
  Trial *trial = g_new (Trial, 1);

  *trial = (Trial){
    .project = lathe_project_ref (self->project),
    .index = self->index,
    .variant = lathe_level_dup_variant (lathe_workspace_get_level (self->workspace), index),
    .seconds = g_settings_get_int (lathe_settings_get (), "solve-seconds"),
  };
  lathe_thumbnail_show (thumbnail, self->project, trial->variant);
  lathe_scheduler_run (LATHE_PRIORITY_VISIBLE, solve_in_thread, trial, (GDestroyNotify) trial_free,
                       (GDestroyNotify) lathe_verdict_unref, self->solving, on_solved, badge);
}

static GtkWidget *
new_card_button (const char *icon_name, const char *name, const char *action, int index)
{
  GtkWidget *button = lathe_icon_button_new (icon_name, name, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static void
add_card (LatheVariantsPanel *self, int index)
{
  const char *name =
    lathe_level_get_variant_name (lathe_workspace_get_level (self->workspace), index);
  g_autofree char *use = g_strdup_printf (_ ("Switch to “%s”"), name);
  g_autofree char *rename = g_strdup_printf (_ ("Rename “%s”"), name);
  g_autofree char *delete = g_strdup_printf (_ ("Delete “%s”"), name);
  GtkBox *card =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                  "css-classes", (const char *[]){ "card", "variant-card", NULL }, NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  LatheThumbnail *thumbnail = lathe_thumbnail_new (96, 72);
  GtkWidget *badge = lathe_badge_new ();

  gtk_widget_set_halign (badge, GTK_ALIGN_CENTER);
  gtk_box_append (card, GTK_WIDGET (thumbnail));
  gtk_box_append (card,
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", 8, "tooltip-text", name, NULL));
  gtk_box_append (card, badge);
  gtk_box_append (card, GTK_WIDGET (buttons));
  gtk_box_append (buttons,
                  new_card_button ("document-edit-symbolic", rename, "variants.rename", index));
  gtk_grid_attach (self->cards, GTK_WIDGET (card), (index + 1) % 2, (index + 1) / 2, 1, 1);

  if (index == LATHE_VARIANT_IN_USE)
    {
      gtk_box_prepend (buttons,
                       g_object_new (GTK_TYPE_LABEL, "label", _ ("In use"), "ellipsize",
                                     PANGO_ELLIPSIZE_END, "css-classes",
                                     (const char *[]){ "caption-heading", "accent", NULL }, NULL));
      gtk_widget_add_css_class (GTK_WIDGET (card), "in-use");
      self->thumbnail = thumbnail;
      self->badge = badge;
      return;
    }
  gtk_box_prepend (buttons, new_card_button ("lathe-swap-symbolic", use, "variants.use", index));
  gtk_box_append (buttons,
                  new_card_button ("user-trash-symbolic", delete, "variants.delete", index));
  show_variant (self, index, thumbnail, badge);
}

static void
forget_cards (LatheVariantsPanel *self)
{
  g_cancellable_cancel (self->solving);
  g_clear_object (&self->solving);
  g_clear_pointer (&self->project, lathe_project_unref);
  self->thumbnail = NULL;
}

/* Painting the level in use changes nothing for the others. */
static gboolean
are_cards_current (LatheVariantsPanel *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  guint position, removed, added;

  if (self->project == NULL || self->index != lathe_workspace_get_level_index (self->workspace)
      || lathe_project_get_fields (project) != lathe_project_get_fields (self->project))
    return FALSE;

  lathe_project_diff (self->project, project, &position, &removed, &added);
  if (removed + added == 0)
    return TRUE;
  if (removed != 1 || added != 1 || (int) position != self->index)
    return FALSE;

  const LatheLevel *before = lathe_project_get_level (self->project, position);
  const LatheLevel *after = lathe_project_get_level (project, position);

  return lathe_level_get_field (before, "variants") == lathe_level_get_field (after, "variants")
         && g_str_equal (lathe_level_get_variant_name (before, LATHE_VARIANT_IN_USE),
                         lathe_level_get_variant_name (after, LATHE_VARIANT_IN_USE));
}

static void
update (LatheVariantsPanel *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  int count = level != NULL ? lathe_level_count_variants (level) : 0;
  GtkWidget *card;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (!are_cards_current (self))
    {
      forget_cards (self);
      while ((card = gtk_widget_get_first_child (GTK_WIDGET (self->cards))) != NULL)
        gtk_grid_remove (self->cards, card);
      self->project = lathe_project_ref (lathe_workspace_get_project (self->workspace));
      self->index = lathe_workspace_get_level_index (self->workspace);
      self->solving = g_cancellable_new ();
      for (int i = LATHE_VARIANT_IN_USE; count > 0 && i < count; i++)
        add_card (self, i);
      gtk_widget_set_visible (self->empty_state, count == 0);
      gtk_widget_set_visible (self->scroller, count > 0);
    }

  if (self->thumbnail != NULL)
    {
      lathe_thumbnail_show (self->thumbnail, lathe_workspace_get_project (self->workspace), level);
      lathe_badge_set (self->badge, lathe_workspace_get_verdict (self->workspace));
    }
}

static void
on_renamed (GObject *source, GAsyncResult *result, gpointer data)
{
  LatheVariantsPanel *self = LATHE_VARIANTS_PANEL (source);
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  g_autofree char *name = lathe_ask_text_finish (result);
  int index = GPOINTER_TO_INT (data);

  if (name != NULL && *name != '\0' && level != NULL && index < lathe_level_count_variants (level))
    lathe_workspace_rename_variant (self->workspace, index, name);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LatheWorkspace *workspace = LATHE_VARIANTS_PANEL (widget)->workspace;
  int index = g_variant_get_int32 (parameter);

  if (g_str_equal (action, "variants.use"))
    lathe_workspace_use_variant (workspace, index);
  else if (g_str_equal (action, "variants.delete"))
    lathe_workspace_delete_variant (workspace, index);
  else
    lathe_ask_text_async (
      widget, _ ("Rename Variant"),
      lathe_level_get_variant_name (lathe_workspace_get_level (workspace), index), _ ("_Rename"),
      on_renamed, GINT_TO_POINTER (index));
}

static void
lathe_variants_panel_finalize (GObject *object)
{
  LatheVariantsPanel *self = LATHE_VARIANTS_PANEL (object);

  forget_cards (self);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (lathe_variants_panel_parent_class)->finalize (object);
}

static void
lathe_variants_panel_class_init (LatheVariantsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lathe_variants_panel_finalize;
  gtk_widget_class_install_action (widget_class, "variants.use", "i", on_action);
  gtk_widget_class_install_action (widget_class, "variants.rename", "i", on_action);
  gtk_widget_class_install_action (widget_class, "variants.delete", "i", on_action);
}

static void
lathe_variants_panel_init (LatheVariantsPanel *self)
{
  GtkWidget *keep = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Keep as Variant"), "action-name",
                                  "win.keep-variant", NULL);

  self->cards = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 9,
                              "row-spacing", 9, NULL);
  self->scroller = lathe_scroller_new (GTK_WIDGET (self->cards));
  self->empty_state = lathe_empty_state_new (
    "lathe-variants-symbolic", _ ("No Variants"),
    _ ("Keep the level as it is now, try another idea, and compare their verdicts here."));
  lathe_set_margins (GTK_WIDGET (self->cards), 9);
  lathe_set_margins (keep, 9);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->empty_state);
  gtk_box_append (GTK_BOX (self), self->scroller);
  gtk_box_append (GTK_BOX (self), keep);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (forget_cards), NULL);
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  LatheVariantsPanel *self = g_object_new (LATHE_TYPE_VARIANTS_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "project-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "verdict-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

const LathePanel lathe_panel_variants = {
  .id = "variants",
  .place = LATHE_PLACE_SIDEBAR,
  .title = N_ ("Variants"),
  .icon_name = "lathe-variants-symbolic",
  .order = 80,
  .create = create,
};
