/* Run by the build: writes lathe(1) or the bash completion from the table of commands, so that
 * neither can fall behind. */
#include <stdio.h>

#include "cli/lathe-options.h"
#include "config.h"

/* A line of roff text. */
static void
print_text (const char *text)
{
  g_autoptr (GString) escaped = g_string_new (text);

  g_string_replace (escaped, "\\", "\\e", 0);
  g_string_replace (escaped, "-", "\\-", 0);
  g_string_replace (escaped, "“", "\\(lq", 0);
  g_string_replace (escaped, "”", "\\(rq", 0);
  g_string_replace (escaped, "’", "\\(cq", 0);
  g_string_replace (escaped, "\n\n", "\n.PP\n\\&", 0);
  printf ("\\&%s\n", escaped->str);
}

static void
print_command_section (const LatheCommand *command)
{
  g_autoptr (GArray) options = lathe_command_list_options (command);

  printf (".SS \"lathe %s %s\"\n%s.\n", command->name, command->arguments, command->summary);
  if (command->description != NULL)
    print_text (command->description);

  for (guint i = 0; i < options->len; i++)
    {
      const GOptionEntry *option = &g_array_index (options, GOptionEntry, i);

      printf (".TP\n\\fB\\-\\-%s\\fR \\fI%s\\fR\n", option->long_name,
              option->arg_description != NULL ? option->arg_description : "");
      print_text (option->description);
    }
}

static void
print_manual (void)
{
  puts (".TH LATHE 1 \"\" \"Puzzle Lathe " LATHE_VERSION "\" \"User Commands\"\n"
        ".SH NAME\n"
        "lathe \\- check, play and convert puzzle levels\n"
        ".SH SYNOPSIS\n"
        "\\fBlathe\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR...] \\fIARGUMENT\\fR...\n"
        ".SH DESCRIPTION\n"
        "\\fBlathe\\fR is Puzzle Lathe without its window.\n"
        "It reads any file that the studio opens.\n"
        "Results go to standard output; messages and progress go to standard error.\n"
        ".SH COMMANDS");
  for (guint i = 0; lathe_command_registry[i] != NULL; i++)
    print_command_section (lathe_command_registry[i]);
  puts (".SH \"EXIT STATUS\"\n"
        ".TP\n0\nAll is well.\n"
        ".TP\n1\nA level is not solvable or fails one of its design checks, or a move is illegal.\n"
        ".TP\n2\nThe call is wrong, or a file cannot be read or written.\n"
        ".SH \"SEE ALSO\"\n"
        ".BR puzzle\\-lathe (1)");
}

static void
print_command_case (const LatheCommand *command)
{
  g_autoptr (GArray) options = lathe_command_list_options (command);
  g_autoptr (GString) all = g_string_new ("--help");
  g_autoptr (GString) with_values = g_string_new (NULL);

  for (guint i = 0; i < options->len; i++)
    {
      const GOptionEntry *option = &g_array_index (options, GOptionEntry, i);
      const char *value = option->arg_description;

      g_string_append_printf (all, " --%s", option->long_name);
      if (value != NULL && !g_str_equal (value, "FILE") && !g_str_equal (value, "TSV"))
        g_string_append_printf (with_values, " --%s", option->long_name);
    }
  printf ("    %s) options='%s' not_files='%s ' ;;\n", command->name, all->str, with_values->str);
}

static void
print_completion (void)
{
  puts ("# Completion for lathe(1).\n"
        "_lathe() {\n"
        "  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
        "  local options='' not_files=''\n"
        "  COMPREPLY=()\n"
        "  case ${COMP_WORDS[1]} in");
  for (guint i = 0; lathe_command_registry[i] != NULL; i++)
    print_command_case (lathe_command_registry[i]);
  printf ("  esac\n"
          "  if [ \"$COMP_CWORD\" = 1 ]; then\n"
          "    mapfile -t COMPREPLY < <(compgen -W '--help --version");
  for (guint i = 0; lathe_command_registry[i] != NULL; i++)
    printf (" %s", lathe_command_registry[i]->name);
  puts ("' -- \"$word\")\n"
        "  elif [[ $word == -* ]]; then\n"
        "    mapfile -t COMPREPLY < <(compgen -W \"$options\" -- \"$word\")\n"
        "  elif [[ $not_files != *\" $before \"* ]]; then\n"
        "    mapfile -t COMPREPLY < <(compgen -f -- \"$word\")\n"
        "  fi\n"
        "}\n"
        "complete -o filenames -F _lathe lathe");
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], "manual"))
    print_manual ();
  else if (argc == 2 && g_str_equal (argv[1], "completion"))
    print_completion ();
  else
    return 2;
  return fflush (stdout) != 0;
}
