/* Oil's moves as numbers and as text: S4,3  M4,3  B4,3U  T4,3L  E. */

#include <string.h>

#include "rules/lathe-notation.h"
#include "rules/oil/lathe-oil-private.h"

static const char verb_letters[] = "ESMBT";

LatheMove
lathe_oil_encode (LatheOilAction action)
{
  return (LatheMove) action.verb | (LatheMove) action.output << 3 | (LatheMove) action.cell.x << 8
         | (LatheMove) action.cell.y << 16;
}

LatheOilAction
lathe_oil_decode (LatheMove move)
{
  return (LatheOilAction){ move & 7,
                           { (int) (move >> 8 & 255), (int) (move >> 16 & 255) },
                           (int) (move >> 3 & 3) };
}

LatheMove
lathe_oil_make_move (const LatheOil *oil, LatheOilVerb verb, uint32_t cell, int output)
{
  return lathe_oil_encode ((LatheOilAction){ verb, lathe_oil_get_cell (oil, cell), output });
}

size_t
lathe_oil_parse_move (const LatheGame *game, const char *text, LatheMove *move)
{
  const char *letter = text[0] >= 'A' ? strchr (verb_letters, text[0] & ~0x20) : NULL;
  LatheOilAction action = { 0 };
  const char *at = text + 1;

  if (letter == NULL)
    return 0;
  action.verb = (LatheOilVerb) (letter - verb_letters);

  if (action.verb != LATHE_OIL_END)
    {
      at = lathe_parse_small_number (at, &action.cell.x);
      at = at != NULL && *at == ',' ? lathe_parse_small_number (at + 1, &action.cell.y) : NULL;
      if (at == NULL)
        return 0;
    }
  if (action.verb >= LATHE_OIL_BUILD)
    {
      action.output = lathe_direction_from_letter (*at++);
      if (action.output < 0)
        return 0;
    }

  *move = lathe_oil_encode (action);
  return (size_t) (at - text);
}

void
lathe_oil_print_move (const LatheGame *game, LatheMove move, char text[LATHE_MOVE_TEXT_SIZE])
{
  LatheOilAction action = lathe_oil_decode (move);
  char *at = text;

  *at++ = verb_letters[LATHE_MIN (action.verb, LATHE_OIL_TURN)];
  if (action.verb != LATHE_OIL_END)
    {
      at = lathe_print_small_number (at, action.cell.x);
      *at++ = ',';
      at = lathe_print_small_number (at, action.cell.y);
    }
  if (action.verb >= LATHE_OIL_BUILD)
    *at++ = lathe_direction_to_letter (action.output);
  *at = '\0';
}
