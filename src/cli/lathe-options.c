/* Parses a command's arguments, with the options that commands share. */
#include "cli/lathe-options.h"

#include <math.h>
#include <string.h>

#include "cli/lathe-output.h"
#include "formats/lathe-json.h"
#include "formats/lathe-prove.h"
#include "solve/lathe-memory.h"

#define HELP_WIDTH 79
#define PROGRAM_MEMORY (20 * LATHE_MIB)
#define MAX_THREADS 1024
#define MAX_SECONDS 1e9
#define ANY_BUDGET (LATHE_TAKES_BUDGET | LATHE_TAKES_BATCH_BUDGET)

/* As they were typed. They are taken as file names, so that no locale can refuse a character. */
static struct
{
  char *level;
  gboolean json;
  char *time;
  char *states;
  char *memory;
  char *threads;
  char *seed;
  char *mapping;
  char **settings;
} given;

#define VALUE(name, variable, help, placeholder)                                                   \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_FILENAME, &given.variable, help, placeholder                          \
  }

static const struct
{
  LatheSharedOptions taken_with;
  GOptionEntry entry;
} shared_options[] = {
  { LATHE_TAKES_LEVEL, VALUE ("level",
                              level,
                              N_ ("An id, a position from 1, or a range such as 3-40"),
                              N_ ("LEVEL")) },
  { LATHE_TAKES_JSON,
    { "json", 0, 0, G_OPTION_ARG_NONE, &given.json, N_ ("Print one JSON object a line") } },
  { LATHE_TAKES_BUDGET, VALUE ("time",
                               time,
                               N_ ("Time for each level (10, or no limit with --states)"),
                               N_ ("SECONDS")) },
  { LATHE_TAKES_BUDGET,
    VALUE ("states", states, N_ ("Positions for each level: the budget that repeats"), "N") },
  { LATHE_TAKES_BATCH_BUDGET,
    VALUE ("time", time, N_ ("Time for each level (no limit)"), N_ ("SECONDS")) },
  { LATHE_TAKES_BATCH_BUDGET,
    VALUE ("states", states, N_ ("Positions for each level (5000000)"), "N") },
  { ANY_BUDGET, VALUE ("memory", memory, N_ ("Memory for the whole process (1024)"), N_ ("MIB")) },
  { ANY_BUDGET,
    VALUE ("threads", threads, N_ ("Threads to work on (one for each processor)"), "N") },
  { LATHE_TAKES_SEED, VALUE ("seed", seed, N_ ("The seed of all chance"), "N") },
  { LATHE_TAKES_MAPPING, VALUE ("mapping",
                                mapping,
                                N_ ("What the tiles and objects of a Tiled or LDtk map mean"),
                                N_ ("FILE")) },
  { LATHE_TAKES_SET,
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.settings,
      N_ ("Set an option; may be given several times"), N_ ("NAME=VALUE") } },
};

GArray *
lathe_command_list_options (const LatheCommand *command)
{
  GArray *entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  for (gsize i = 0; i < G_N_ELEMENTS (shared_options); i++)
    if (shared_options[i].taken_with & command->takes)
      g_array_append_val (entries, shared_options[i].entry);
  for (const GOptionEntry *own = command->options; own != NULL && own->long_name != NULL; own++)
    g_array_append_val (entries, *own);
  return entries;
}

static char *
wrap_paragraphs (const char *text)
{
  g_auto (GStrv) paragraphs = g_strsplit (text, "\n", -1);
  GString *wrapped = g_string_new (NULL);

  for (guint i = 0; paragraphs[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (paragraphs[i], " ", -1);
      int column = 0;

      for (guint k = 0; words[k] != NULL; k++)
        {
          int width = lathe_output_measure (words[k]);
          gboolean fits = k == 0 || column + 1 + width <= HELP_WIDTH;

          g_string_append_printf (wrapped, "%s%s", k == 0 ? "" : fits ? " " : "\n", words[k]);
          column = fits && k > 0 ? column + 1 + width : width;
        }
      g_string_append (wrapped, paragraphs[i + 1] != NULL ? "\n" : "");
    }
  return g_string_free (wrapped, FALSE);
}

static gboolean
parse_words (const LatheCommand *command, char ***argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->arguments));
  g_autoptr (GArray) entries = lathe_command_list_options (command);
  g_autofree char *description =
    wrap_paragraphs (command->description != NULL ? _ (command->description) : "");
  g_auto (GStrv) needed = g_strsplit (command->arguments, " ", -1);
  gboolean has_dashes = FALSE;

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, description);
  g_option_context_add_main_entries (context, (GOptionEntry *) entries->data, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, argv, error))
    return FALSE;

  /* GLib leaves "--" in place when what follows it looks like an option. */
  for (char **word = *argv + 1; *word != NULL; word++)
    {
      if (!has_dashes && (has_dashes = g_str_equal (*word, "--")))
        g_free (*word);
      if (has_dashes)
        *word = word[1];
      if (*word == NULL)
        break;
    }

  if (g_strv_length (*argv + 1) == g_strv_length (needed))
    return TRUE;

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE, _ ("“%s” takes the arguments %s"),
               command->name, _ (command->arguments));
  return FALSE;
}

static gboolean
parse_count (const char *name, const char *text, guint64 max, guint64 *count, GError **error)
{
  g_autofree char *most = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 1, max, count, NULL))
    return TRUE;

  most = g_strdup_printf ("%" G_GUINT64_FORMAT, max);
  g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
               _ ("--%s needs a whole number from 1 to %s, not “%s”"), name, most, text);
  return FALSE;
}

static gboolean
parse_seconds (const char *text, double *seconds, GError **error)
{
  char *end;

  if (text == NULL)
    return TRUE;

  *seconds = g_ascii_strtod (text, &end);
  if (*end == '\0' && isfinite (*seconds) && *seconds > 0)
    {
      *seconds = MIN (*seconds, MAX_SECONDS);
      return TRUE;
    }

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
               _ ("--time needs a number of seconds above 0, such as 0.5, not “%s”"), text);
  return FALSE;
}

void
lathe_call_spend_memory (gsize size)
{
  gsize limit = lathe_memory_get_limit ();

  lathe_memory_set_limit (limit - MIN (size, limit / 4 * 3));
}

static gboolean
parse_budget (LatheCall *call, LatheSharedOptions takes, GError **error)
{
  guint64 mebibytes = LATHE_DEFAULT_MEMORY / LATHE_MIB;
  guint64 n_threads = g_get_num_processors ();

  if (takes & LATHE_TAKES_BATCH_BUDGET)
    call->budget.states = LATHE_EXPORT_STATES;
  else if (given.states == NULL)
    call->budget.seconds = LATHE_DEFAULT_SECONDS;

  if (!parse_seconds (given.time, &call->budget.seconds, error)
      || !parse_count ("states", given.states, G_MAXINT64, &call->budget.states, error)
      || !parse_count ("memory", given.memory, G_MAXSIZE / 2 / LATHE_MIB, &mebibytes, error)
      || !parse_count ("threads", given.threads, MAX_THREADS, &n_threads, error))
    return FALSE;

  call->n_threads = n_threads;
  lathe_memory_set_limit (mebibytes * LATHE_MIB);
  lathe_call_spend_memory (PROGRAM_MEMORY);
  return TRUE;
}

static gboolean
parse_seed (LatheCall *call, GError **error)
{
  call->has_seed = given.seed != NULL;
  if (!call->has_seed
      || g_ascii_string_to_unsigned (given.seed, 10, 0, G_MAXUINT64, &call->seed, NULL))
    return TRUE;

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
               _ ("--seed needs a whole number that is not negative, not “%s”"), given.seed);
  return FALSE;
}

static gboolean
parse_settings (LatheCall *call, GError **error)
{
  for (guint i = 0; given.settings != NULL && given.settings[i] != NULL; i++)
    {
      g_autofree char *setting = g_utf8_make_valid (given.settings[i], -1);
      char *text = strchr (setting, '=');
      LatheValue *value;

      if (text == NULL || text == setting)
        {
          g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                       _ ("--set needs NAME=VALUE, not “%s”"), setting);
          return FALSE;
        }

      *text++ = '\0';
      value = lathe_json_parse_string (text, NULL);
      lathe_value_set (&call->settings, setting,
                       value != NULL ? value : lathe_value_new_text (text));
    }
  return TRUE;
}

static gboolean
load_mapping (LatheCall *call, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (given.mapping == NULL)
    return TRUE;

  file = g_file_new_for_path (given.mapping);
  bytes = lathe_file_load (file, NULL, NULL, error);
  call->mapping = bytes != NULL ? lathe_json_parse (bytes, error) : NULL;
  if (call->mapping == NULL)
    lathe_file_prefix_name (error, file);
  return call->mapping != NULL;
}

gboolean
lathe_call_parse (LatheCall *call, const LatheCommand *command, char ***argv, GError **error)
{
  if (!parse_words (command, argv, error))
    return FALSE;

  call->arguments = *argv + 1;
  call->level = given.level;
  call->json = given.json;
  return parse_budget (call, command->takes, error) && parse_seed (call, error)
         && parse_settings (call, error) && load_mapping (call, error);
}

void
lathe_call_clear (LatheCall *call)
{
  g_clear_pointer (&call->mapping, lathe_value_unref);
  g_clear_pointer (&call->settings, lathe_value_unref);
}
