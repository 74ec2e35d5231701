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
run 0 play 'side both;undo;save short.pgn' chess --load notes.pgn
holds short.pgn '1. e4 (1. e4 {note} 1... c5 (1... e5)) *'

# So does an SGF, under any name, when it is saved as it is, played on or taken back.
printf '%s' '(;GM[4]SZ[15]RU[Soosyrv-8]PB[Ann]RE[B+R]ZZ[own]AB[aa]AW[ao];B[hh]C[note]TR[hh]' \
    '(;N[mere name];W[ii]BM[1];B[jj]C[last])(;W[hi]C[other]))' >notes.txt
for typed in '' 'undo;j8' 'goto 1;h7' 'undo;undo' 'undo;undo;undo;undo'; do
    cp notes.txt edited.txt
    run 0 play "$typed;save ./edited.txt" gomoku --load edited.txt --side both
    for part in 'RU[Soosyrv-8]' 'PB[Ann]' 'ZZ[own]' 'AB[aa]' 'C[note]TR[hh]' 'N[mere name]' \
        'W[ii]BM[1]' 'C[last]' 'C[other]'; do
        holds edited.txt "$part"
    done
    [ -n "$typed" ] || holds edited.txt 'RE[B+R]'
    run 0 play '' gomoku --load edited.txt --side both
    grep -E '^( ?[0-9]|Game over)' out >reloaded
    run 0 play "$typed;board" gomoku --load notes.txt --side both
    grep -E '^( ?[0-9]|Game over)' out | tail -n "$(wc -l <reloaded)" >shown
    [ "$typed" = 'undo;undo;undo;undo' ] || cmp shown reloaded || fail "'$typed' resumes elsewhere"
done
printf '(;GM[4]SZ[15]PB[\300\355\355\340];B[aa])' >cyrillic.sgf
run 0 play 'save cyrillic.sgf' gomoku --load cyrillic.sgf --encoding windows-1251
holds cyrillic.sgf 'PB[Анна]'

# A file of several games is never replaced, under any path and whatever was loaded.
cat notes.pgn a.pgn >both.pgn
cat gomoku.sgf gomoku.sgf >both.sgf
for file in both.pgn both.sgf; do
    game=chess other=gomoku
    [ $file = both.pgn ] || game=gomoku other=chess
    cp $file before
    ln -s $file soft-$file
    ln $file hard-$file
    for path in $file ./$file "$PWD/$file" soft-$file hard-$file; do
        refuses 1 'other games' play '' $game --load $file --save "$path"
        refuses 1 'other games' play "new;save $path" $game --load $file --game 2 --side both
    done
    refuses 1 'other games' play "save $file" $game
    refuses 1 'other games' play "save $file" $other
    cmp $file before || fail "$file is damaged"
done

# --save puts no other game in the place of the loaded one.
run 0 play 'Nf3;new;d4' chess --side both --load notes.pgn --save ./notes.pgn
holds notes.pgn '2. Nf3 *'
run 0 play 'load a.pgn' chess --side both --load notes.pgn --save ./notes.pgn
holds notes.pgn '{note}'

# A game resumes at its level, whoever is named as playing it.
for game in chess:level.pgn gomoku:level.sgf gomoku:level.psq; do
    file=${game#*:} game=${game%:*}
    run 0 play '' "$game" --level 2 --save "$file"
    run 0 play 'level 3' "$game" --load "$file" --save "$file"
    holds out 'against level 2 of 10.'
    run 0 play "load $file" "$game"
    prints 'Level 3 of 10.'
    run 0 play '' "$game" --load "$file" --level 4
    holds out 'against level 4 of 10.'
done
run 0 play 'level 7' chess --load notes.pgn --save notes.pgn
run 0 play '' chess --load notes.pgn
holds out 'against level 7 of 10.'

# Redo restores the engine's reply too. Looking back loses nothing, and playing on from there does.
run 0 play 'e4;save one.pgn;undo;redo;save two.pgn;goto start;save three.pgn' chess
cmp one.pgn two.pgn || fail "redo does not restore the game"
cmp one.pgn three.pgn || fail "goto shortens the game"
run 0 play 'e4;e5;Nf3;Nc6;goto 1...;Nc3;goto 2;goto 1.;redo;redo;Nf6' chess --side both --save a2.pgn
holds a2.pgn '1. e4 e5 2. Nc3 Nf6 *'
run 0 play 'e4;goto 1;a6' chess --save a2.pgn
holds a2.pgn '1. e4 a6 2. '
run 0 play 'Kd7;Kd2;goto 40...;Ke2' chess --side both --fen '4k3/p7/8/8/8/8/8/4K3 b - - 0 40'
prints 'White plays Ke2.'
run 0 play 'a1;h8;a2;goto 1;i9;resign;undo;redo' gomoku --side both --save a.txt
[ "$(cat a.txt) $(grep -c resignation out)" = 'a1i9 2' ] || fail "goto or redo goes astray"
refuses 1 'no move to redo' play 'e4;undo;d4;redo' chess
refuses 1 "no move '2'" play 'e4;goto 2' chess

# The clock gains its increment, goes back with undo, resumes, and ends the game.
run 0 play 'e4;e5;undo' chess --side both --clock 600+6000 --save clock.pgn
prints 'Clock: White 600:00, Black 600:00.'
grep -E '^Clock: White (69[0-9]:..|700:00), Black 600:00' out | sed -n 2p | grep -q . ||
    fail "the clock does not gain or go back: $(cat out)"
holds clock.pgn '1. e4 {[%clk 11:'
run 0 play 'clock off' chess --load clock.pgn
grep -qE '^Clock: White (69.|700):.., Black (59.|600):' out || fail "the clock is forgotten"
prints 'There is no clock.'
late() {
    # More than a pipe holds, so that the pause comes after the program's start.
    { printf '%70000s' '' && sleep 0.1 && echo; } | "$program" --clock 0.001 "$@"
}
run 0 late gomoku
prints 'Game over: White wins by time.'
run 0 late chess --fen '4k3/8/8/8/8/8/8/3QK3 w'
prints 'Game over: Draw by time against insufficient material.'
for control in 0 5+ +3 5x -1 1e3 nan 5+3+1 99999999999; do
    refuses 1 'a clock is' play '' chess --clock $control
done

# In renju a forbidden cell is refused, and in a record it loses.
refuses 1 'double three' play 'g8;a1;h8;a3;i7;a5;i6;a7;i8' gomoku --rule renju --side both
echo g8a1h8a3i7a5i6a7i8 >foul.txt
run 0 play 'undo;redo' gomoku --rule renju --load foul.txt --side both
[ "$(grep -c "^Game over: White wins by Black's forbidden move" out)" = 2 ] || fail "a foul wins"

# The engine takes every part of every opening, and a finished game resumes under its rule.
for opening in swap swap2 pro long-pro; do
    run 0 play '' gomoku --opening $opening --rule renju --size 9 --side none --save opening.sgf
    holds opening.sgf "opening=$opening"
    run 0 play '' gomoku --load opening.sgf
    holds out 'Game over: '
done
refuses 1 'rule freestyle allows it' play 'h8' gomoku
refuses 1 centre play 'a1' gomoku --opening pro
refuses 1 7 play 'h8;h9;h11' gomoku --opening long-pro --side both
refuses 1 taraguchi play '' gomoku --opening taraguchi

# The engine takes the colour that is far ahead, and the players and their names change colour.
run 0 play 'h8;a1;h9' gomoku --opening swap2 --save swapped.sgf
prints 'The first player places a1 for White.' 'The second player chooses black.' 'You play White.'
holds swapped.sgf 'PW[Human]'
run 0 play 'BLACK' gomoku --opening swap --side white
prints 'You play Black.'

# Choices are undone, redone, saved and resumed.
run 0 play 'h8;a1;o15;black;undo;add;undo;redo;a15;save 4.sgf;o1;save 5.sgf' gomoku \
    --opening swap2 --side both
run 0 play 'o1' gomoku --load 4.sgf
prints 'The second player places o1 for Black.'
run 0 play 'moves;white' gomoku --load 5.sgf
prints 'white black' 'The first player chooses white.' 'You play White.'

# Threats are marked only on request.
run 0 play 'a1;h8;a2;h9;a3' gomoku --side both
! grep 'F four' out || fail "threats are marked unasked"
run 0 play 'a1;h8;a2;h9;a3;threats' gomoku --side both
holds out 'F four'

# Messages name the true cause.
name=$(printf '%0250d.pgn' 0)
run 0 play "save $name" chess
refuses 1 'Is a directory' "$program" chess <.
if [ -w /dev/full ]; then
    # shellcheck disable=SC2016 # The inner shell expands it.
    refuses 1 'No space left' sh -c '"$0" chess </dev/null >/dev/full' "$program"
fi

# With a limit of 512 bytes on files, this save fails halfway.
printf '1. e4 {%0900d} *\n' 0 >long.pgn
cp a.pgn before.pgn
(
    trap '' XFSZ
    ulimit -f 1
    ! play 'save a.pgn' chess --load long.pgn --side both >/dev/null 2>err
) || fail "a save beyond the limit succeeds"
holds err 'File too large'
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
