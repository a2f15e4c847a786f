/* The studio's entry point. */

#include "config.h"

#include <locale.h>
#include <signal.h>

#include "studio/shell/lathe-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (LatheApplication) application = NULL;

  /* A file size limit then fails the write, which is reported, in place of ending the program. */
  signal (SIGXFSZ, SIG_IGN);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LATHE_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = lathe_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
