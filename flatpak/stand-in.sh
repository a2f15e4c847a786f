# shellcheck shell=bash disable=SC2034
# Where the stand-in runtime lives: a Flatpak installation of its own, outside the checkout.

app_id=io.github.puzzlelathe.PuzzleLathe
stand_in=${LATHE_STAND_IN:-${XDG_CACHE_HOME:-$HOME/.cache}/puzzle-lathe-stand-in}
stand_in_name=io.github.puzzlelathe.StandIn
stand_in_version=12
