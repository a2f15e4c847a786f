/* An expedition's moves as numbers and as text: a letter, then its operands counted from 1. */

#include <string.h>

#include "rules/expedition/lathe-expedition-private.h"
#include "rules/lathe-notation.h"

static const char verb_letters[] = "GEDBHRCATW";

const int lathe_order_ranges[LATHE_N_ORDERS][3] = {
  [LATHE_ORDER_GO] = { LATHE_MAX_DIRECTIONS },
  [LATHE_ORDER_EQUIP] = { LATHE_BAG_SIZE, LATHE_SIDE_SIZE, LATHE_N_SLOTS },
  [LATHE_ORDER_DROP] = { LATHE_BAG_SIZE },
  [LATHE_ORDER_BUY] = { LATHE_N_OFFERS },
  [LATHE_ORDER_CARD] = { LATHE_N_OFFERS },
  [LATHE_ORDER_ACT] = { LATHE_SIDE_SIZE, LATHE_MAX_SKILLS, LATHE_N_FIGHTERS },
};

LatheMove
lathe_order_encode (LatheOrder order)
{
  LatheMove move = order.verb;

  for (int i = 0; i < 3; i++)
    move |= (LatheMove) (order.operands[i] & 255) << (8 + 8 * i);
  return move;
}

LatheOrder
lathe_order_decode (LatheMove move)
{
  return (LatheOrder){ move & 255,
                       { (int) (move >> 8 & 255), (int) (move >> 16 & 255), (int) (move >> 24) } };
}

size_t
lathe_expedition_parse_move (const LatheGame *game, const char *text, LatheMove *move)
{
  const char *letter = text[0] >= 'A' ? strchr (verb_letters, text[0] & ~0x20) : NULL;
  const char *at = text + 1;
  LatheOrder order = { 0 };

  if (letter == NULL)
    return 0;
  order.verb = (LatheOrderVerb) (letter - verb_letters);

  for (int i = 0; i < 3 && lathe_order_ranges[order.verb][i] > 0; i++)
    {
      int number = 0;

      if (i > 0 && *at != ',')
        return 0;
      at = lathe_parse_small_number (at + (i > 0), &number);
      if (at == NULL || number == 0)
        return 0;
      order.operands[i] = number - 1;
    }
  *move = lathe_order_encode (order);
  return (size_t) (at - text);
}

void
lathe_expedition_print_move (const LatheGame *game, LatheMove move, char text[LATHE_MOVE_TEXT_SIZE])
{
  LatheOrder order = lathe_order_decode (move);
  LatheOrderVerb verb = LATHE_MIN (order.verb, LATHE_ORDER_WAIT);
  char *at = text;

  *at++ = verb_letters[verb];
  for (int i = 0; i < 3 && lathe_order_ranges[verb][i] > 0; i++)
    {
      if (i > 0)
        *at++ = ',';
      at = lathe_print_small_number (at, order.operands[i] + 1);
    }
  *at = '\0';
}
