#!/bin/sh
# Usage: chess_programs.sh BG-CHESS BG-PGN
# shellcheck source=tests/integration/programs.sh
. "${0%/*}/programs.sh"
chess=$1 pgn=$2

run 0 "$chess" '1. e4 e5' Bc4 b8c6 Qh5 Nf6 Qxf7
prints 'fen: r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4' \
    'last: h5f7 Qxf7#' 'status: checkmate, white wins' 'legal: -'
run 0 "$chess" --fen '6k1/5ppp/8/8/8/8/8/RK6 w A' --chess960 --ms 200 --svg board.svg
prints 'last: -' 'status: ongoing' 'best: a1a8'
grep -q '</svg>' board.svg || fail "no picture"

# One entry: the start position's key, e2e4 and a weight of 7.
printf '\106\073\226\030\026\221\374\234\003\034\000\007\000\000\000\000' >book.bin
run 0 "$chess" --book book.bin
prints 'polyglot: 463b96181691fc9c' 'book: e2e4:7'

refuses 1 illegal "$chess" e5
refuses 1 ambiguous "$chess" Nf3 a6 d3 a5 Nd2
refuses 1 syntax "$chess" Sf3
refuses 1 'no king' "$chess" --fen 8/8/8/8/8/8/8/8
refuses 1 'no such file' "$chess" --book none.bin
refuses 1 'cannot write' "$chess" --svg none/board.svg
refuses 2 'unknown option' "$chess" --best

printf '[White "a\033[2J"]\r\n1.e4 e5 1-0\r\n[Result "0-1"]\r\n1.e5\r\n[Result "*"]\r\n' >games.pgn
refuses 1 'game 2, line 4, column 3: illegal' "$pgn" --list games.pgn
prints "$(printf '2\terror\t-\t0-1')" \
    "$(printf '1\t2\trnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\t1-0')"
refuses 1 '1 of 3 games could not be rewritten' "$pgn" - <games.pgn
prints '[White "a [2J"]' '1. e4 e5 1-0'
mv out clean.pgn
run 0 "$pgn" clean.pgn
cmp out clean.pgn || fail "a clean file is not rewritten as it is"
refuses 1 'no such file' "$pgn" none.pgn
refuses 1 threads "$pgn" --threads 0 clean.pgn
refuses 2 'name one file' "$pgn"

book=${chess%/*}/bg-book
printf '1. e4 e5 1-0\n\n[Result "1/2-1/2"]\n1. d4 d5 1/2-1/2\n' >good.pgn
run 0 "$book" good.pgn - --out made.bin <clean.pgn
run 0 "$chess" --book made.bin
prints 'book: e2e4:4 d2d4:1'
run 0 "$book" good.pgn --only black --out black.bin
prints 'games: 2' 'moves: 1'
run 0 "$book" book.bin made.bin --out merged.bin
run 0 "$chess" --book merged.bin
prints 'book: e2e4:11 d2d4:1'
run 0 "$chess" --book merged.bin d4
prints 'book: d7d5:1'
refuses 1 'game 2, line 4' "$book" games.pgn --out partial.bin
test -s partial.bin || fail "the good games are lost"
refuses 1 'no move is left' "$book" good.pgn --min-games 2 --out made.bin
test -s made.bin || fail "an empty book replaces a good one"
refuses 1 'no such file' "$book" good.pgn none.pgn --out made.bin
refuses 2 'would replace' "$book" good.pgn --out ./good.pgn
refuses 2 'with --out' "$book" good.pgn
