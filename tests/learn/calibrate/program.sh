#!/bin/sh
# Usage: program.sh CALIBRATE BG-UCI
# shellcheck source=tests/integration/programs.sh
. "$SOURCE/tests/integration/programs.sh"
calibrate=$1 uci=$2

value() {
    tail -n 1 out | tr , '\n' | sed -n "s/^$1=//p"
}

# A lead must predict a win, or the scale would be at its limit of 10000.
echo '"late_draw_rate=100 draw_rate=-1 odds_scale=7"' >game.c
run 0 "$calibrate" curve kalah --games 40 --nodes 100 --write game.c
[ "$(value odds_scale)" -lt 3000 ] || fail "scores say nothing of results: $(cat out)"
expected="\"late_draw_rate=$(value late_draw_rate) draw_rate=$(value draw_rate)"
[ "$(cat game.c)" = "$expected odds_scale=$(value odds_scale)\"" ] || fail "it wrote $(cat game.c)"
echo nothing >game.c
refuses 1 'has no odds_scale' "$calibrate" curve kalah --games 2 --nodes 10 --write game.c

run 0 "$calibrate" elo connect4 --games 4 --player nodes=400,elo_1=77
[ "$(value elo_1)" = 77 ] || fail "level 1 has moved: $(cat out)"
[ "$(value elo_10)" -gt 77 ] || fail "the levels do not rise: $(cat out)"

# This rival does not search at all, and meets our best level, so it loses with either colour.
cat >rival <<END
#!/bin/sh
sed -u '/^setoption/d; s/^go .*/go nodes 1/' | "$uci"
END
chmod +x rival
low=$(seq -f elo_%g=-5000 -s , 10)
run 0 "$calibrate" elo chess --games 2 --player "nodes=400,$low" --rival ./rival --rival-games 2
[ "$(grep -cE '^(1350|1525)	1	1.000' out)" = 2 ] || fail "the games are not won: $(cat out)"
[ "$(value elo_10)" -gt -5000 ] || fail "the wins have raised no rating: $(cat out)"

refuses 1 'never said' "$calibrate" elo chess --rival true
refuses 2 'ratings of chess' "$calibrate" elo kalah --rival true
refuses 2 'curve or elo' "$calibrate" both kalah
