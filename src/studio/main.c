/* The studio's entry point. */

#include <signal.h>

#include "document/lathe-locale.h"
#include "studio/shell/lathe-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (LatheApplication) application = NULL;

  /* A file size limit then fails the write, which is reported, in place of ending the program. */
  signal (SIGXFSZ, SIG_IGN);

  lathe_locale_init ();

  application = lathe_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
