#!/bin/sh
# Usage: play.sh BG-PLAY
# shellcheck source=tests/integration/programs.sh
. "${0%/*}/programs.sh"
program=$1

# Usage: play 'LINE;LINE' ARGUMENT...
play() {
    lines=$1
    shift
    echo "$lines" | tr ';' '\n' | "$program" --nodes 500 --seed 1 "$@"
}

holds() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(cat "$1")"
}

# The engine plays whole games, which end the same way when they are loaded again.
for file in chess.pgn gomoku.sgf gomoku.psq gomoku.txt; do
    run 0 play '' "${file%.*}" --side none --save "$file"
    winner=$(sed -n 's/^\(Game over: .*\) by .*/\1/p' out)
    run 0 play '' "${file%.*}" --load "$file"
    holds out "${winner:?the game did not end}"
done

run 0 play 'level 2;e4;UNDO; d4 ;flip;moves;help;save a.pgn' chess
prints 'Level 2 of 10.' 'White plays d4.' '   h g f e d c b a' 'Saved.'
holds a.pgn '1. d4 '
run 0 play 'hint;go' chess --fen '6k1/5ppp/8/8/8/8/8/R3K3 w'
prints 'Hint: Ra8#, which wins in 1.' 'Game over: White wins by checkmate.'
run 0 play 'Nf3;Nf6;Ng1;Ng8;Nf3;Nf6;Ng1;Ng8;draw;new;resign' chess --side both --save b.pgn
holds out 'Game over: Draw by'
holds b.pgn '[Result "0-1"]'
run 0 play 'a1;h8;a2;h9;a3;h10;a4;h11;hint' gomoku --side both
prints 'Hint: a5, which wins in 1.'

# A resumed game keeps its tags and notes, and a collection is not overwritten.
echo '[Event "kept"] 1. e4 {note} e5 *' >notes.pgn
run 0 play 'load notes.pgn;side both;undo;c5;save notes.pgn' chess
holds notes.pgn '[Event "kept"]'
holds notes.pgn '1. e4 {note} 1... c5 (1... e5) *'
cat notes.pgn a.pgn >both.pgn
refuses 1 'other games' play 'save both.pgn' chess --load both.pgn --game 2

# With a limit of 512 bytes on files, this save fails halfway.
printf '1. e4 {%0900d} *\n' 0 >long.pgn
cp a.pgn before.pgn
(
    trap '' XFSZ
    ulimit -f 1
    ! play 'save a.pgn' chess --load long.pgn --side both >/dev/null 2>&1
) || fail "a save beyond the limit succeeds"
cmp a.pgn before.pgn || fail "a failed save damages the old file"
[ "$(echo ./*.tmp)" = './*.tmp' ] || fail "a failed save leaves its draft"

refuses 1 illegal play 'e5;e4' chess
prints 'White plays e4.'
refuses 1 'cannot pass' play '--' chess
refuses 1 outer play 'h8' gomoku
refuses 1 'no move' play 'undo' gomoku
refuses 1 'game is over' play 'resign;e4' chess
refuses 1 'line 1' play '' gomoku --load notes.pgn
refuses 1 'a side is' play '' chess --side red
refuses 2 'no game' play '' go
refuses 2 'for chess' play '' gomoku --chess960
