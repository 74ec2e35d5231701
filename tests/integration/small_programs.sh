#!/bin/sh
# Usage: small_programs.sh FOLDER-OF-PROGRAMS
# shellcheck source=tests/integration/programs.sh
. "${0%/*}/programs.sh"
bin=$1

for program in perft magics tictactoe kalah connect4 ablation uci; do
    run 0 "$bin/bg-$program" --help
    grep -q "^Usage: bg-$program" out || fail "bg-$program has no help"
    run 0 "$bin/bg-$program" --version
    grep -qE "^bg-$program [0-9]+\.[0-9]+\.[0-9]+ " out || fail "bg-$program has no version"
    refuses 2 'unknown option' "$bin/bg-$program" --nonsense
done

run 0 "$bin/bg-perft" 4 --divide --hash=1
prints 'e2e4: 13160'
[ "$(tail -n 1 out)" = 197281 ] || fail "the last line is not the count"
run 0 "$bin/bg-perft" --chess960 --fen '4k3/8/8/8/8/8/8/6KR w H' --divide 1
prints 'g1h1: 1'
refuses 1 'from 0 to 20' "$bin/bg-perft" 21
refuses 1 'no king' "$bin/bg-perft" --fen 8/8/8/8/8/8/8/8 1
refuses 2 'one depth' "$bin/bg-perft"

run 0 "$bin/bg-magics"
prints '/* Verified on all 107648 occupancies. */'
[ "$("$bin/bg-magics" | grep 0x)" = "$(grep 0x "$(dirname "$0")/../../lib/chess/rules/magics.c")" ] ||
    fail "the library has other magics than bg-magics finds"

run 0 "$bin/bg-tictactoe"
prints 'result: draw'
run 0 "$bin/bg-tictactoe" 5 2
prints 'result: X wins'
refuses 1 taken "$bin/bg-tictactoe" 5 5
refuses 1 'not a cell' "$bin/bg-tictactoe" 0

run 0 "$bin/bg-kalah" --pits 3 --seeds 2 --ms 100000 2
prints 'turn: south'
grep -q '^margin: ' out || fail "a small board is not solved"
refuses 1 empty "$bin/bg-kalah" 2 2

# A win with the fourth stone, the same from the loser's side, a finished game and three faults.
printf '\357\273\277121212\r\n\n 22334 extra\r1212121\n8\n1111111\n12121212' >positions
refuses 1 'line 5: move 1 is not a column' "$bin/bg-connect4" <positions
prints '121212 18' '22334 -18' '1212121 -18'
[ "$(wc -l <out) $(wc -l <err)" = '3 3' ] || fail "not one line a position"

printf '# comment\n\nr3k3/1p3ppp/2n5/3p4/3P4/2N5/PP3PP1/R3K3 w - - bm Nxd5;\n' >suite.epd
run 0 "$bin/bg-ablation" suite.epd 4
awk -F '\t' '{ nodes[$1] = $2 } NF != 3 { misshapen = 1 }
    END { exit misshapen || !(nodes["alpha-beta"] > nodes["killers"] &&
                              nodes["killers"] > nodes["full"] && nodes["full"] > 0) }' out || fail "the rows are wrong: $(cat out)"
echo 'not a position' >>suite.epd
refuses 1 'suite.epd:4' "$bin/bg-ablation" suite.epd 4

# At the end of the input, a search with a limit reaches it and one without is stopped.
printf 'position startpos moves e2e4\r\ngo depth 4\r\n' | run 0 "$bin/bg-uci"
grep -q '^info depth 4 ' out || fail "the search was cut short"
printf 'go infinite' | run 0 "$bin/bg-uci"
grep -Eq '^bestmove|needs a thread' out || fail "no answer"
