/* The `lathe` program: finds the command, runs it, and reports its trouble. */
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "cli/lathe-options.h"
#include "cli/lathe-output.h"
#include "config.h"
#include "document/lathe-locale.h"

static void
print_overview (FILE *stream)
{
  fprintf (stream, "%s\n\n%s\n\n%s\n", _ ("Usage: lathe COMMAND [OPTION…] ARGUMENT…"),
           _ ("Checks, plays and converts the levels of Puzzle Lathe."), _ ("Commands:"));
  for (guint i = 0; lathe_command_registry[i] != NULL; i++)
    fprintf (stream, "  %-10s %s\n", lathe_command_registry[i]->name,
             _ (lathe_command_registry[i]->summary));
  fprintf (stream, "\n%s\n",
           _ ("“lathe COMMAND --help” tells more, and “lathe --version” gives the version."));
}

static const LatheCommand *
find_command (const char *name, GError **error)
{
  for (guint i = 0; lathe_command_registry[i] != NULL; i++)
    if (g_str_equal (lathe_command_registry[i]->name, name))
      return lathe_command_registry[i];

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
               _ ("There is no command “%s”. “lathe --help” lists them."), name);
  return NULL;
}

/* JSON is read by programs, so even its reasons are the same in every locale. */
static void
leave_locale (void)
{
  g_setenv ("LANGUAGE", "C", TRUE);
  setlocale (LC_MESSAGES, "C");
  setlocale (LC_NUMERIC, "C");
}

static LatheExit
run_command (char **words, GError **error)
{
  const LatheCommand *command = find_command (words[0], error);
  g_autofree char *name = g_strconcat ("lathe ", words[0], NULL);
  g_auto (GStrv) argv = g_strdupv (words);
  g_auto (LatheCall) call = { 0 };

  if (command == NULL)
    return LATHE_EXIT_TROUBLE;

  g_set_prgname (name);
  if (!lathe_call_parse (&call, command, &argv, error))
    {
      if ((*error)->domain == G_OPTION_ERROR
          || g_error_matches (*error, LATHE_ERROR, LATHE_ERROR_USAGE))
        {
          lathe_output_message (_ ("%s\nTry “%s --help”."), (*error)->message, name);
          g_clear_error (error);
        }
      return LATHE_EXIT_TROUBLE;
    }

  if (call.json)
    leave_locale ();
  return command->run (&call, error);
}

static LatheExit
run (char **words, GError **error)
{
  static const char *const help[] = { "help", "--help", "-h", NULL };

  if (words[0] == NULL)
    {
      print_overview (stderr);
      return LATHE_EXIT_TROUBLE;
    }

  if (g_str_equal (words[0], "--version"))
    lathe_output_line ("lathe %s", LATHE_VERSION);
  else if (!g_strv_contains (help, words[0]))
    return run_command (words, error);
  else if (words[1] != NULL)
    return run_command ((char *[]){ words[1], "--help", NULL }, error);
  else
    print_overview (stdout);
  return LATHE_EXIT_OK;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  LatheExit status;

  /* Paths are all that it opens, so it need not look for the desktop's file services. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  /* A file size limit then fails the write, which is reported, in place of ending the program. */
  signal (SIGXFSZ, SIG_IGN);

  lathe_locale_init ();

  status = run (argv + MIN (argc, 1), &error);
  if (error == NULL && lathe_output_finish (&error))
    return status;

  lathe_output_message ("%s", error->message);
  return LATHE_EXIT_TROUBLE;
}
