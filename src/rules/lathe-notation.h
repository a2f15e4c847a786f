/* Numbers from 0 to 999 inside the text of a move. */

#pragma once

#include "core/lathe-base.h"

/* Returns the end of the number, or NULL if there is none or it is above @most. */
static inline const char *
lathe_parse_number_up_to (const char *text, int most, int *number)
{
  const char *at = text;

  for (*number = 0; *at >= '0' && *at <= '9' && *number <= most; at++)
    *number = *number * 10 + (*at - '0');
  return at > text && *number <= most ? at : NULL;
}

/* For an operand that is kept in one byte. */
static inline const char *
lathe_parse_small_number (const char *text, int *number)
{
  return lathe_parse_number_up_to (text, UINT8_MAX, number);
}

/* Returns the end of what it wrote, which is not terminated. */
static inline char *
lathe_print_small_number (char *at, int number)
{
  for (int unit = 100; unit > 0; unit /= 10)
    if (number >= unit || unit == 1)
      *at++ = (char) ('0' + number / unit % 10);
  return at;
}
