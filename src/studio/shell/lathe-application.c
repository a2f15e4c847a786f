/* The studio as a whole: its windows, its command line and its colour scheme. */

#include "config.h"

#include "studio/shell/lathe-application.h"

#include "studio/lathe-settings.h"
#include "studio/lathe-widgets.h"
#include "studio/shell/lathe-opening.h"

struct _LatheApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (LatheApplication, lathe_application, ADW_TYPE_APPLICATION)

static void
apply_color_scheme (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "color-scheme");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (name, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (name, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
lathe_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (lathe_application_parent_class)->startup (application);

  g_set_application_name (_ ("Puzzle Lathe"));
  lathe_widgets_init ();
  gtk_window_set_default_icon_name (LATHE_APP_ID);
  g_signal_connect (lathe_settings_get (), "changed::color-scheme", G_CALLBACK (apply_color_scheme),
                    NULL);
  apply_color_scheme (lathe_settings_get ());
}

static void
lathe_application_shutdown (GApplication *application)
{
  g_settings_sync ();
  G_APPLICATION_CLASS (lathe_application_parent_class)->shutdown (application);
}

static void
lathe_application_activate (GApplication *application)
{
  LatheWindow *window = lathe_window_get_active ();

  gtk_window_present (GTK_WINDOW (window != NULL ? window : lathe_window_new ()));
}

/* A file from outside never takes the place of an open project. */
static void
lathe_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      LatheWindow *window = lathe_window_find_for_file (files[i]);

      if (window == NULL && i == 0)
        {
          window = lathe_window_get_active ();
          if (window != NULL && lathe_window_get_project (window) != NULL)
            window = NULL;
        }
      if (window == NULL)
        window = lathe_window_new ();
      lathe_window_open_file (window, files[i]);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static int
lathe_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("puzzle-lathe %s\n", LATHE_VERSION);
  return EXIT_SUCCESS;
}

static void
lathe_application_class_init (LatheApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = lathe_application_startup;
  application_class->shutdown = lathe_application_shutdown;
  application_class->activate = lathe_application_activate;
  application_class->open = lathe_application_open;
  application_class->handle_local_options = lathe_application_handle_local_options;
}

static void
lathe_application_init (LatheApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
    application, _ ("Design puzzle levels, and know at once whether they can be solved."));
}

LatheApplication *
lathe_application_new (void)
{
  /* Without a resource path, the toolkit does not load our style sheets a second time. */
  LatheApplication *self = g_object_new (LATHE_TYPE_APPLICATION, "application-id", LATHE_APP_ID,
                                         "flags", G_APPLICATION_HANDLES_OPEN, NULL);

  g_application_set_resource_base_path (G_APPLICATION (self), NULL);
  return self;
}
