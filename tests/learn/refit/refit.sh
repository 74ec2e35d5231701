#!/bin/sh
# Usage: refit.sh BG-TRAIN REFIT LIB-FOLDER
SOURCE=$3/..
# shellcheck source=tests/integration/programs.sh
. "$SOURCE/tests/integration/programs.sh"

without_numbers() {
    tr -d -- '-0-9 \n' <"$1"
}

for game in chess gomoku; do
    weights=$3/$game/engine/weights.c
    run 0 "$1" $game --play $game.games --games 8 --nodes 200
    run 0 "$2" $game $game.games
    ! cmp -s out "$weights" || fail "no $game weight has changed"
    [ "$(without_numbers out)" = "$(without_numbers "$weights")" ] || fail "more than weights differ"
done
refuses 1 'another game' "$2" chess gomoku.games
