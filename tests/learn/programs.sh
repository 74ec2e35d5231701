#!/bin/sh
# Usage: programs.sh FOLDER-OF-PROGRAMS
# shellcheck source=tests/integration/programs.sh
. "${0%/*}/../integration/programs.sh"
match=$1/bg-match tune=$1/bg-tune train=$1/bg-train

ends_with_a_score() {
    tail -n 1 out | grep -qE "^score [01]\.[0-9]{3} \(\+[0-9]+ =[0-9]+ -[0-9]+\) elo [-+][0-9]+ .*$1" ||
        fail "no score in: $(cat out)"
}

run 0 "$match" kalah default default --games 10 --nodes 50
grep -q '^score 0.500 (+.* elo +0 ' out || fail "equal players are not level: $(cat out)"
run 0 "$match" connect4 nodes=2000,late_moves=9 level=1 --nodes 2000 --sprt 0,200
ends_with_a_score 'sprt passed'
refuses 2 'no game' "$match" go default default
refuses 2 'two players' "$match" kalah default
refuses 1 'no parameter' "$match" kalah default futile=1
refuses 1 'two rising numbers' "$match" kalah default default --sprt 5,0
refuses 1 'mode is' "$match" kalah default mode=guess

run 0 "$tune" breakthrough --minutes 0.002 --nodes 50 --player level=9
run 0 "$match" breakthrough "$(tail -n 1 out)" default --games 2 --nodes 50
ends_with_a_score ''
refuses 1 'above 0' "$tune" breakthrough --minutes soon

# A kill in mid-training loses neither the network nor the games.
"$train" kalah --minutes 10 --nodes 20 --out k.bgn &
until [ -f k.bgn.latest ] || ! kill -0 $!; do sleep 0.05; done
kill -KILL $!
wait $! 2>/dev/null || true
cp k.bgn.games before
run 0 "$train" kalah --games 4 --nodes 20 --out k.bgn
cmp -n $(($(wc -c <before) - 1000)) before k.bgn.games || fail "the games were not kept"
grep -q '<polyline.* points=.[0-9]' k.bgn.svg || fail "there is no learning curve"
run 0 "$match" kalah network=k.bgn default --games 2 --nodes 50
refuses 1 'kalah piles' "$match" breakthrough network=k.bgn default
refuses 1 'kalah piles' "$train" breakthrough --games 2 --out k.bgn
head -c 1000 k.bgn >cut.bgn
refuses 1 'cut short' "$match" kalah network=cut.bgn default
refuses 2 'ends in .bgn' "$train" kalah --games 2 --out k.bgn.games

# GNU parallel spreads self-play by seed, and one fit reads all the files.
PARALLEL_HOME=$PWD parallel "$train" breakthrough --play {}.games --seed {} --games 150 --nodes 50 \
    --threads 1 ::: 1 2 3 >/dev/null
! cmp -s 1.games 2.games || fail "two seeds play the same games"
run 0 "$train" breakthrough 1.games 2.games 3.games --hidden 32 --out b.bgn
run 0 "$train" breakthrough --games 2 --nodes 50 --hidden 32 --out ignorant.bgn
run 0 "$match" breakthrough network=b.bgn network=ignorant.bgn --nodes 50 --sprt 0,100
ends_with_a_score 'sprt passed'
run 0 "$train" breakthrough 1.games --from b.bgn --rate 0.0001 --lambda 0.5 --decay 0.1 \
    --epochs 1 --out c.bgn
run 0 "$match" breakthrough network=c.bgn network=ignorant.bgn --nodes 50 --sprt 0,100
ends_with_a_score 'sprt passed'
refuses 2 'needs files of games and --from' "$train" breakthrough 1.games --policy --out other.bgn
refuses 1 'move_features' "$train" breakthrough 1.games --policy --from b.bgn --out other.bgn
refuses 1 'kalah piles' "$train" breakthrough 1.games --from k.bgn --out other.bgn
refuses 1 'up to 1,' "$train" breakthrough 1.games --lambda 2 --out other.bgn
refuses 1 'another game' "$train" kalah 1.games --out other.bgn
[ ! -e other.bgn ] || fail "a failed fit wrote a network"
