/* The play pane's bottom row. */

#include "studio/play/lathe-timeline.h"

#include "studio/lathe-widgets.h"

struct _LatheTimeline
{
  GtkBox parent_instance;

  LatheSession *session; /* the pane's, which outlives this */
  GtkWidget *undo;
  GtkWidget *redo;
  GtkWidget *slider;
  GtkWidget *play;
  gboolean shows_pause;
};

G_DEFINE_FINAL_TYPE (LatheTimeline, lathe_timeline, GTK_TYPE_BOX)

static void
update (LatheTimeline *self)
{
  size_t turn = lathe_session_get_turn (self->session);
  size_t length = lathe_session_get_length (self->session);
  gboolean running = lathe_session_is_running (self->session);

  gtk_range_set_range (GTK_RANGE (self->slider), 0, MAX (length, 1));
  gtk_range_set_value (GTK_RANGE (self->slider), turn);
  gtk_widget_set_sensitive (self->slider, length > 0);
  gtk_widget_set_sensitive (self->play, running || turn < length);
  if (running != self->shows_pause)
    {
      self->shows_pause = running;
      gtk_button_set_icon_name (GTK_BUTTON (self->play), running ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
      lathe_name_control (self->play, running ? _ ("Pause") : _ ("Play the Rest of the Timeline"));
    }
}

static gboolean
scrubbed (LatheTimeline *self, GtkScrollType scroll, double value)
{
  size_t turn = (size_t) (MAX (value, 0) + 0.5);

  if (turn != lathe_session_get_turn (self->session))
    lathe_session_seek (self->session, turn);
  return GDK_EVENT_STOP;
}

static void
play_clicked (LatheTimeline *self)
{
  if (lathe_session_is_running (self->session))
    lathe_session_stop (self->session);
  else
    lathe_session_run_timeline (self->session);
}

static GtkWidget *
add_control (LatheTimeline *self, GtkWidget *control)
{
  /* The board keeps the keys. */
  gtk_widget_set_focus_on_click (control, FALSE);
  gtk_widget_set_valign (control, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (self), control);
  return control;
}

static void
lathe_timeline_class_init (LatheTimelineClass *klass)
{
}

static void
lathe_timeline_init (LatheTimeline *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "play-bar");
  add_control (
    self, lathe_icon_button_new ("media-skip-backward-symbolic", _ ("Restart"), "play.restart"));
  self->undo =
    add_control (self, lathe_icon_button_new ("edit-undo-symbolic", _ ("Undo Move"), "play.undo"));
  self->slider = add_control (self, gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1));
  self->redo =
    add_control (self, lathe_icon_button_new ("edit-redo-symbolic", _ ("Redo Move"), "play.redo"));
  self->play =
    add_control (self, lathe_icon_button_new ("media-playback-start-symbolic",
                                              _ ("Play the Rest of the Timeline"), NULL));

  gtk_widget_set_hexpand (self->slider, TRUE);
  gtk_range_set_increments (GTK_RANGE (self->slider), 1, 10);
  lathe_set_accessible_name (self->slider, _ ("Timeline"));
  g_signal_connect_swapped (self->slider, "change-value", G_CALLBACK (scrubbed), self);
  g_signal_connect_swapped (self->play, "clicked", G_CALLBACK (play_clicked), self);
}

void
lathe_timeline_join (LatheTimeline *self, LatheSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "state-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

void
lathe_timeline_set_parts (LatheTimeline *self, gboolean undo, gboolean slider)
{
  gtk_widget_set_visible (self->undo, undo);
  gtk_widget_set_visible (self->redo, undo);
  gtk_widget_set_visible (self->slider, slider);
  gtk_widget_set_visible (self->play, slider);
}

void
lathe_timeline_set_mark (LatheTimeline *self, size_t turn, const char *text)
{
  gtk_scale_clear_marks (GTK_SCALE (self->slider));
  if (text != NULL)
    gtk_scale_add_mark (GTK_SCALE (self->slider), turn, GTK_POS_BOTTOM, NULL);
  gtk_widget_set_tooltip_text (self->slider, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text != NULL ? text : "",
                                  -1);
}
