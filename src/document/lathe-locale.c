/* Finds the catalogues, whether the program is installed or still in its build folder. */

#include "config.h"

#include "document/lathe-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program != NULL)
    {
      /* The programs are built in src/cli and src/studio. */
      g_autofree char *build = g_canonicalize_filename ("../../..", program);
      g_autofree char *mark = g_build_filename (build, "meson-info", NULL);

      if (g_file_test (mark, G_FILE_TEST_IS_DIR))
        return g_build_filename (build, "po", NULL);
    }
  return g_strdup (LATHE_LOCALE_DIR);
}

void
lathe_locale_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
