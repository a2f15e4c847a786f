/* Replays the moves given as its argument on the starter board, and prints the state's hash. It
 * needs the runtime alone, so that a test can build it with several compilers. */

#include <inttypes.h>
#include <stdio.h>

#include "core/lathe-playthrough.h"
#include "rules/juggle/lathe-juggle.h"

int
main (int argc, char **argv)
{
  LatheFlatWorld *world = lathe_flat_world_new ("juggle", 1);
  LathePlaythrough *play;
  LatheMoves moves = { 0 };
  const LatheJuggleState *state;

  lathe_rule_set_juggle.new_level (&world->rooms[0], NULL);
  play = lathe_playthrough_new (lathe_game_new (&lathe_rule_set_juggle, world, NULL), 0);
  if (argc != 2 || lathe_moves_parse (&moves, lathe_playthrough_get_game (play), argv[1]) != NULL)
    return 2;
  for (size_t i = 0; i < moves.count; i++)
    lathe_playthrough_move (play, moves.items[i], NULL);

  state = lathe_playthrough_get_state (play);
  printf ("score %d, lives %d, hash %016" PRIx64 "\n", state->score, state->lives,
          lathe_juggle_hash (state));
  return 0;
}
