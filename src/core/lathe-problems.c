/* Problems keep their message and arguments apart, so that a caller can translate them. */

#include "core/lathe-problems.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A hostile file must not make a message of megabytes. */
#define MAX_ARGUMENT_LENGTH 80

static LatheValue *
new_text_argument (const char *text)
{
  LatheBuffer shown = { 0 };
  size_t length = strlen (text);
  LatheValue *argument;

  if (length <= MAX_ARGUMENT_LENGTH)
    return lathe_value_new_text (text);

  for (length = MAX_ARGUMENT_LENGTH; length > 0 && (text[length] & 0xc0) == 0x80;)
    length--;
  lathe_buffer_append (&shown, text, length);
  lathe_buffer_append_text (&shown, "…");
  argument = lathe_value_new_text (shown.data);
  free (shown.data);
  return argument;
}

static LatheValue *
new_number_argument (int number)
{
  LatheBuffer digits = { 0 };
  LatheValue *argument;

  lathe_buffer_append_int (&digits, number);
  argument = lathe_value_new_text (digits.data);
  free (digits.data);
  return argument;
}

void
lathe_problems_add (LatheProblems *self, LathePlace place, const char *message, ...)
{
  LatheValue *arguments = NULL;
  va_list given;

  if (self->count >= LATHE_MAX_PROBLEMS)
    return;

  va_start (given, message);
  for (const char *at = strchr (message, '%'); at != NULL && at[1] != '\0';
       at = strchr (at + 2, '%'))
    {
      if (at[1] == 's')
        lathe_value_append (&arguments, new_text_argument (va_arg (given, const char *)));
      else if (at[1] == 'd')
        lathe_value_append (&arguments, new_number_argument (va_arg (given, int)));
    }
  va_end (given);

  LATHE_PUSH (self->items, self->count, self->capacity) =
    (LatheProblem){ place, message, arguments };
}

void
lathe_problems_clear (LatheProblems *self)
{
  for (size_t i = 0; i < self->count; i++)
    lathe_value_unref (self->items[i].arguments);
  free (self->items);
  *self = (LatheProblems){ 0 };
}

char *
lathe_problem_format (const LatheProblem *self, const char *translation)
{
  LatheBuffer text = { 0 };
  size_t next = 0;

  for (const char *at = translation != NULL ? translation : self->message; *at != '\0'; at++)
    {
      bool directive = at[0] == '%' && at[1] != '\0';

      at += directive;
      if (!directive || *at == '%')
        {
          lathe_buffer_append (&text, at, 1);
          continue;
        }
      if (at[0] >= '1' && at[0] <= '9' && at[1] == '$' && at[2] != '\0')
        {
          next = (size_t) (at[0] - '1');
          at += 2;
        }
      lathe_buffer_append_text (&text,
                                lathe_value_as_text (lathe_value_at (self->arguments, next++), ""));
    }
  return lathe_buffer_steal (&text);
}

void
lathe_problems_add_text (LatheProblems *self, LathePlace place, const char *text)
{
  LatheValue *arguments = NULL;

  if (self->count >= LATHE_MAX_PROBLEMS)
    return;
  lathe_value_append (&arguments, lathe_value_new_text (text));
  LATHE_PUSH (self->items, self->count, self->capacity) = (LatheProblem){ place, "%s", arguments };
}
