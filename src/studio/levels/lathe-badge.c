/* A verdict at a glance: an icon whose shape and colour both tell it, and a few words. */

#include "studio/levels/lathe-badge.h"

static const struct
{
  const char *icon_name;
  const char *css_class;
} looks[] = {
  [LATHE_VERDICT_UNKNOWN] = { "lathe-undecided-symbolic", "dim-label" },
  [LATHE_VERDICT_SOLVABLE] = { "lathe-solvable-symbolic", "success" },
  [LATHE_VERDICT_UNSOLVABLE] = { "lathe-unsolvable-symbolic", "error" },
  [LATHE_VERDICT_INVALID] = { "lathe-invalid-symbolic", "warning" },
};

static gboolean
is_pending (const LatheVerdict *verdict)
{
  return verdict == NULL || (verdict->provisional && verdict->kind == LATHE_VERDICT_UNKNOWN);
}

void
lathe_verdict_icon_set (GtkImage *icon, const LatheVerdict *verdict)
{
  LatheVerdictKind kind = verdict != NULL ? verdict->kind : LATHE_VERDICT_UNKNOWN;
  const char *name = is_pending (verdict) ? "lathe-pending-symbolic" : looks[kind].icon_name;

  if (g_strcmp0 (gtk_image_get_icon_name (icon), name) == 0)
    return;
  gtk_image_set_from_icon_name (icon, name);
  gtk_widget_set_css_classes (GTK_WIDGET (icon), (const char *[]){ looks[kind].css_class, NULL });
}

static char *
summarize (const LatheVerdict *verdict)
{
  guint moves;

  if (is_pending (verdict))
    return g_strdup (_ ("Checking…"));
  if (verdict->kind == LATHE_VERDICT_UNKNOWN)
    return g_strdup (_ ("Undecided"));
  if (verdict->kind == LATHE_VERDICT_UNSOLVABLE)
    return g_strdup (_ ("Unsolvable"));
  if (verdict->kind == LATHE_VERDICT_INVALID)
    return g_strdup (_ ("Invalid"));

  /* A game that words its own verdict does not count moves. */
  if (verdict->reason != NULL || verdict->solution == NULL)
    return g_strdup (_ ("Playable"));

  moves = verdict->moves.count;
  if (verdict->optimal)
    return g_strdup_printf (ngettext ("%u move", "%u moves", moves), moves);
  return g_strdup_printf (ngettext ("At most %u move", "At most %u moves", moves), moves);
}

static GtkLabel *
get_label (GtkWidget *badge)
{
  return GTK_LABEL (gtk_widget_get_last_child (badge));
}

GtkWidget *
lathe_badge_new (void)
{
  GtkWidget *badge = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);

  gtk_box_append (GTK_BOX (badge), gtk_image_new ());
  gtk_box_append (GTK_BOX (badge),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (badge, "caption");
  lathe_badge_set (badge, NULL);
  return badge;
}

void
lathe_badge_set (GtkWidget *badge, const LatheVerdict *verdict)
{
  g_autofree char *text = summarize (verdict);

  lathe_verdict_icon_set (GTK_IMAGE (gtk_widget_get_first_child (badge)), verdict);
  gtk_label_set_label (get_label (badge), text);
}

void
lathe_badge_show_text (GtkWidget *badge, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (get_label (badge)), shown);
}

const char *
lathe_badge_get_text (GtkWidget *badge)
{
  return gtk_label_get_label (get_label (badge));
}
