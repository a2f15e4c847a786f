/* A small picture of a level, drawn off the main loop. */

#include "studio/levels/lathe-thumbnail.h"

#include "render/lathe-render.h"

/* While a level is being painted, its picture follows at this pace. */
#define REST_MS 150

typedef struct
{
  LatheProject *project;
  LatheLevel *level;
  int width;
  int height;
  LatheSceneFlags flags;
} Subject;

struct _LatheThumbnail
{
  GtkWidget parent_instance;

  Subject subject;
  GdkTexture *texture;
  GCancellable *drawing;
  guint rest_timer;
  gboolean stale;
};

G_DEFINE_FINAL_TYPE (LatheThumbnail, lathe_thumbnail, GTK_TYPE_WIDGET)

static void start_drawing (LatheThumbnail *self);

static void
subject_set (Subject *subject, const LatheProject *project, const LatheLevel *level)
{
  g_autoptr (LatheProject) old_project = subject->project;
  g_autoptr (LatheLevel) old_level = subject->level;

  subject->project = project != NULL ? lathe_project_ref (project) : NULL;
  subject->level = level != NULL ? lathe_level_ref (level) : NULL;
}

static void
subject_free (Subject *subject)
{
  subject_set (subject, NULL, NULL);
  g_free (subject);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Subject *subject = data;
  g_autoptr (GBytes) pixels = NULL;
  cairo_surface_t *image;
  int stride;

  if (g_task_return_error_if_cancelled (task))
    return;

  image = lathe_render_thumbnail (subject->project, subject->level, subject->width, subject->height,
                                  subject->flags);
  cairo_surface_flush (image);
  stride = cairo_image_surface_get_stride (image);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (image),
                                       (gsize) stride * subject->height,
                                       (GDestroyNotify) cairo_surface_destroy, image);
  g_task_return_pointer (
    task,
    gdk_memory_texture_new (subject->width, subject->height, GDK_MEMORY_DEFAULT, pixels, stride),
    g_object_unref);
}

static void
on_rested (gpointer data)
{
  LatheThumbnail *self = data;

  self->rest_timer = 0;
  start_drawing (self);
}

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  GdkTexture *texture = g_task_propagate_pointer (G_TASK (result), NULL);
  LatheThumbnail *self = data;

  /* It was cancelled, and the widget may be gone. */
  if (texture == NULL)
    return;

  g_clear_object (&self->drawing);
  g_clear_object (&self->texture);
  self->texture = texture;
  self->rest_timer = g_timeout_add_once (REST_MS, on_rested, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
start_drawing (LatheThumbnail *self)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  g_autoptr (GTask) task = NULL;
  Subject *subject;

  if (!self->stale || self->subject.level == NULL || self->drawing != NULL || self->rest_timer != 0)
    return;

  subject = g_new0 (Subject, 1);
  subject_set (subject, self->subject.project, self->subject.level);
  subject->width = self->subject.width * scale;
  subject->height = self->subject.height * scale;
  subject->flags =
    adw_style_manager_get_dark (adw_style_manager_get_default ()) ? LATHE_SCENE_DARK : 0;

  /* Not through the scheduler, where a picture would wait for searches that take seconds. */
  self->stale = FALSE;
  self->drawing = g_cancellable_new ();
  task = g_task_new (NULL, self->drawing, on_drawn, self);
  g_task_set_task_data (task, subject, (GDestroyNotify) subject_free);
  g_task_run_in_thread (task, draw_in_thread);
}

static void
redraw (LatheThumbnail *self)
{
  self->stale = TRUE;
  start_drawing (self);
}

static void
forget_picture (LatheThumbnail *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
  g_clear_object (&self->texture);
  g_clear_handle_id (&self->rest_timer, g_source_remove);
}

static const LatheValue *
get_shared_fields (const LatheProject *project)
{
  return project != NULL ? lathe_project_get_fields (project) : NULL;
}

void
lathe_thumbnail_show (LatheThumbnail *self, const LatheProject *project, const LatheLevel *level)
{
  const LatheLevel *old = self->subject.level;

  if (level == old && get_shared_fields (project) == get_shared_fields (self->subject.project))
    return;

  if (old != NULL && !g_str_equal (lathe_level_get_id (old), lathe_level_get_id (level)))
    {
      forget_picture (self);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  subject_set (&self->subject, project, level);
  redraw (self);
}

static void
lathe_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LatheThumbnail *self = LATHE_THUMBNAIL (widget);
  int width = self->subject.width;
  int height = self->subject.height;
  int x = (gtk_widget_get_width (widget) - width) / 2;
  int y = (gtk_widget_get_height (widget) - height) / 2;

  if (self->texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->texture,
                                 &GRAPHENE_RECT_INIT (x, y, width, height));
}

static void
lathe_thumbnail_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  const Subject *subject = &LATHE_THUMBNAIL (widget)->subject;

  *minimum = *natural =
    orientation == GTK_ORIENTATION_HORIZONTAL ? subject->width : subject->height;
}

static void
lathe_thumbnail_dispose (GObject *object)
{
  LatheThumbnail *self = LATHE_THUMBNAIL (object);

  forget_picture (self);
  subject_set (&self->subject, NULL, NULL);
  G_OBJECT_CLASS (lathe_thumbnail_parent_class)->dispose (object);
}

static void
lathe_thumbnail_class_init (LatheThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lathe_thumbnail_dispose;
  widget_class->snapshot = lathe_thumbnail_snapshot;
  widget_class->measure = lathe_thumbnail_measure;
  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
lathe_thumbnail_init (LatheThumbnail *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (redraw),
                           self, G_CONNECT_SWAPPED);
}

LatheThumbnail *
lathe_thumbnail_new (int width, int height)
{
  LatheThumbnail *self = g_object_new (LATHE_TYPE_THUMBNAIL, NULL);

  self->subject.width = width;
  self->subject.height = height;
  return self;
}
