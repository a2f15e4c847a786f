/* A whole game on liblathe, played a line at a time in a terminal.
 *
 *   cc lathe-terminal.c $(pkg-config --cflags --libs lathe) -o lathe-terminal
 *   ./lathe-terminal my.lathepack
 */
#include <lathe.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char
choose_symbol (const LatheThing *thing)
{
  if (strcmp (thing->type, "player") == 0)
    return '@';
  if (strcmp (thing->type, "crate") == 0)
    return thing->state != 0 ? '*' : '$';
  if (strcmp (thing->type, "target") == 0)
    return 'o';
  return thing->type[0];
}

static void
draw (const LathePlay *play)
{
  for (int y = 0; y < lathe_play_get_height (play); y++)
    {
      for (int x = 0; x < lathe_play_get_width (play); x++)
        {
          char symbol = lathe_play_get_terrain (play, x, y);
          const LatheThing *thing;

          for (size_t i = 0; (thing = lathe_play_get_thing (play, i)) != NULL; i++)
            if (thing->x == x && thing->y == y)
              symbol = choose_symbol (thing);
          putchar (symbol);
        }
      putchar ('\n');
    }
}

static void
obey (LathePlay *play, const char *word)
{
  const LathePlayEvent *event;
  const char *hint;

  if (strcmp (word, "undo") == 0)
    lathe_play_undo (play);
  else if (strcmp (word, "restart") == 0)
    lathe_play_restart (play);
  else if (strcmp (word, "hint") == 0)
    printf ("Try: %s\n",
            lathe_play_find_hint (play, &hint) == LATHE_PLAY_HINT_FOUND ? hint : "undo");
  else if (lathe_play_move (play, word) == LATHE_PLAY_ILLEGAL)
    printf ("You cannot play %s.\n", word);

  for (size_t i = 0; (event = lathe_play_get_event (play, i)) != NULL; i++)
    if (strcmp (event->kind, "fell") == 0 || strcmp (event->kind, "caught") == 0)
      printf ("Something is gone at %d, %d.\n", event->to_x, event->to_y);
}

/* Gives 0 when the input ends. */
static int
play_level (LathePlay *play, int par)
{
  char word[64];

  while (lathe_play_get_status (play) != LATHE_PLAY_WON)
    {
      draw (play);
      printf (lathe_play_get_status (play) == LATHE_PLAY_LOST ? "Lost! undo or restart> " : "> ");
      if (fflush (stdout) != 0 || scanf ("%63s", word) != 1)
        return 0;
      obey (play, word);
    }

  printf ("Won in %zu moves; par is %d.\n", lathe_play_count_turns (play), par);
  return 1;
}

int
main (int argc, char **argv)
{
  const char *error = "Usage: lathe-terminal PACK";
  LathePack *pack = argc == 2 ? lathe_pack_open (argv[1], &error) : NULL;
  int goes_on = 1;

  if (pack == NULL)
    {
      fprintf (stderr, "%s\n", error);
      return 2;
    }

  puts ("Type moves (U R D L, or 2,1L for pipes) with spaces between, or undo, restart or hint.");
  for (size_t i = 0; goes_on && i < lathe_pack_count_levels (pack); i++)
    {
      LathePlay *play = lathe_play_start (pack, i, NULL, &error);
      const char *title = lathe_pack_get_level_text (pack, i, "title", getenv ("LANG"));

      printf ("\nLevel %zu: %s\n", i + 1, play == NULL ? error : title != NULL ? title : "");
      goes_on = play == NULL || play_level (play, lathe_pack_get_par (pack, i));
      lathe_play_free (play);
    }

  lathe_pack_close (pack);
  return 0;
}
