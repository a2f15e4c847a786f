/* Errors and translation for the runtime. */

#include "document/lathe-runtime.h"

G_DEFINE_QUARK (lathe_error, lathe_error)

char *
lathe_problem_translate (const LatheProblem *problem)
{
  return lathe_problem_format (problem, _ (problem->message));
}

const char *
lathe_value_get_localized (const LatheValue *self, const char *key, const char *fallback)
{
  return lathe_value_get_translated (self, key, g_get_language_names (), fallback);
}
