/* Solves each level of a file on one thread, under a budget of CPU time, and prints a line for it:
 * position, verdict, moves, whether that is proved shortest, states and CPU seconds. */
#include "formats/lathe-format.h"
#include "solve/lathe-solve.h"

#include <stdio.h>

static gboolean
print_verdict (guint position, const LatheWorld *world, const LatheVerdict *verdict, gpointer data)
{
  printf ("%u\t%s\t%zu\t%d\t%" G_GUINT64_FORMAT "\t%.6f\n", position + 1,
          lathe_verdict_kind_get_id (verdict->kind), verdict->moves.count, verdict->optimal,
          verdict->states, verdict->seconds);
  return fflush (stdout) == 0;
}

int
main (int argc, char **argv)
{
  LatheSolveOptions options = { .budget = { LATHE_DEFAULT_SECONDS, .cpu_time = TRUE },
                                .n_threads = 1 };
  const GOptionEntry entries[] = {
    { "time", 0, 0, G_OPTION_ARG_DOUBLE, &options.budget.seconds, "CPU seconds a level" },
    { "any", 0, 0, G_OPTION_ARG_NONE, &options.any, "Stop at the first solution" },
    { "plain", 0, 0, G_OPTION_ARG_NONE, &options.plain, "Use plain search" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE [POSITION...]");
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (LatheProject) project = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error) && argc > 1)
    {
      file = g_file_new_for_commandline_arg (argv[1]);
      project = lathe_project_load (file, NULL, &error);
    }
  if (project == NULL)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Name a file of levels");
      return 2;
    }

  if (argc == 2)
    lathe_solve_project (project, 0, G_MAXUINT, &options, print_verdict, NULL, NULL, NULL);
  for (int i = 2; i < argc; i++)
    lathe_solve_project (project, g_ascii_strtoull (argv[i], NULL, 10) - 1, 1, &options,
                         print_verdict, NULL, NULL, NULL);
  return 0;
}
