#!/bin/sh
# Usage: program.sh BG-REVIEW BG-PGN BG-GOMOKU
# shellcheck source=tests/integration/programs.sh
. "$SOURCE/tests/integration/programs.sh"
review=$1 pgn=$2 gomoku=$3

# Usage: says TEXT... (wherever the lines break)
says() {
    for text; do
        tr '\n' ' ' <out | grep -qF -- "$text" || fail "'$text' is not in: $(cat out)"
    done
}

# Usage: counts NUMBER TEXT [FILE]
counts() {
    found=$(tr '\n' ' ' <"${3:-out}" | grep -oF -- "$2" | wc -l)
    [ "$found" -eq "$1" ] || fail "'$2' comes $found times, not $1: $(cat "${3:-out}")"
}

# Usage: is_stable FILE: a review of the last output changes nothing.
is_stable() {
    mv out "$1"
    run 0 "$review" --nodes 2000 "$1"
    cmp out "$1" || fail "a second review differs"
}

cat >games.pgn <<'END'
[White "A <b> & c"]

1. e4 {[%clk 0:03:00] mine} e5 2. Bc4 Nc6 (2... Nf6) 3. Qh5 Nf6 {[%eval 9.99]} 4. Qxf7# 1-0

[White "Bad"]

1. e4 e4 *

[White "Marked"]

1. f3 e5 2. g4! Qh4# 0-1
END
refuses 1 'game 2, line 7' "$review" --nodes 2000 --svg graph.svg games.pgn
# shellcheck disable=SC2016
says '[%clk 0:03:00] mine}' '(2... Nf6)' 'Nf6 $4 {[%eval #1] Blunder: ' ' was best.} (3... ' \
    '4. Qxf7# 1-0' 'g4 $1 {[%eval #-1] Blunder: ' '[BlackAccuracy "'
counts 9 '[%eval '
counts 0 9.99
counts 3 '<svg ' graph.svg
counts 1 'A &#60;b&#62; &#38; c' graph.svg
counts 1 '<title>3... Nf6: blunder' graph.svg
is_stable reviewed.pgn
run 0 "$pgn" reviewed.pgn

# Black to move, a null move, a diagram and a game with no moves, from standard input.
cat >odd <<'END'
[FEN "6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 30"]

30... -- 31. Ra8# 1-0

[FEN "8/8/8/4N3/8/8/8/8 w - - 0 1"]

{a knight} *

[Event "Unplayed"]

*
END
run 0 "$review" --nodes 2000 - <odd
says '[%eval #1]' '{a knight}' Unplayed

# White, whose set-up stones give it a clear lead, ignores a live three, and later a four.
echo '(;GM[4]SZ[15]RU[freestyle]PB[Ann]C[Mine]AW[dl][el];B[hh];W[hi];B[ih];C[no move];W[ii];B[jh]
;W[aa]C[Oops];B[kh];W[ab]TE[1];B[lh])' >game
run 0 "$review" --nodes 2000 --svg graph.svg game
says 'C[Oops Blunder: ' 'V[31997]BM[2]' 'V[32000]' 'Mine Accuracy: Black ' 'C[no move]' 'TE[1]'
counts 9 'V['
counts 1 '>Ann<' graph.svg
is_stable reviewed.sgf
run 0 "$gomoku" reviewed.sgf
prints 'status: black wins'

# A foul in renju, after set-up stones.
echo '(;GM[4]SZ[15]RU[renju]AB[fh][gh][hf][hg]AW[aa][ac][oa][oc];B[hh])' >foul.sgf
run 0 "$review" --nodes 2000 foul.sgf
says 'V[-32000]BM[2]'

printf 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n' >game.psq
run 0 "$review" --nodes 200 --rule standard game.psq
says '(;FF[4]' 'RU[1]'
counts 2 'V['

refuses 2 'name one file' "$review"
refuses 1 'cannot read' "$review" missing.pgn
refuses 2 'would replace' "$review" --svg games.pgn games.pgn
refuses 1 'cannot write' "$review" --nodes 1 --svg no/graph.svg game
refuses 1 'nonsense' "$review" --rule nonsense game
: >empty
refuses 0 'no games' "$review" empty
