#!/bin/sh
# The lines and exit statuses of bg-gomoku that scripts rely on.
set -eu
program=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect STATUS PATTERN ARGUMENT...
expect() {
    wanted=$1 pattern=$2 status=0
    shift 2
    "$program" "$@" >"$scratch/out" 2>&1 || status=$?
    if [ $status -ne "$wanted" ] || ! grep -Eq -e "$pattern" "$scratch/out"; then
        echo "bg-gomoku $*: expected status $wanted and '$pattern', but got $status and:"
        cat "$scratch/out"
        exit 1
    fi
}

four=a1a9b1c9c1e9d1
expect 0 '^status: ongoing$'
expect 0 '^status: black wins$' "$four" G9 e1
expect 0 '^status: ongoing$' --rule standard --size 9 a1a9b1c9c1e9e1g9f1i9d1
expect 0 '^best: e1$' --ms 20 "$four"
expect 0 '^best: none$' --ms 20 "${four}g9e1"
expect 0 '^win: e1$' --solve vcf "${four}g9"
expect 0 '^win: none$' --solve vcf "$four"
expect 0 '^win: ([a-o][0-9]+){5,}$' --solve vct b2o1f8o15g8a15h9l1h10o7
expect 0 '^score: win in 1$' --ms 60000 "${four}g9"
expect 0 '^score: ([-+][0-9]+|unknown)$' --ms 20 b7
expect 0 '^line: ([a-o][0-9]+)+$' --ms 20 b7
expect 0 '^best: h8$' --rule renju --opening pro --ms 20

foul=h8g6f6g5f7g4h7g3g2a1
expect 0 '^forbidden: -$' --rule renju h8
expect 0 '^forbidden: g7$' --rule renju "$foul"
expect 0 '^status: white wins$' --rule renju "$foul" g7
expect 0 '^foul: double three$' --rule renju "$foul" g7
expect 0 '^score: loss in 2$' --rule renju --ms 60000 "$foul"

# The picture of a win numbers its three stones, and has none of the diamonds that mark threats.
expect 0 '^win: ' --solve vcf --svg "$scratch/win.svg" b2h8c2a15d2o1
grep -q 'Black to play and win' "$scratch/win.svg"
[ "$(grep -c 'font-size="46"' "$scratch/win.svg")" -eq 3 ]
[ "$(grep -c 'z" fill=' "$scratch/win.svg")" -eq 0 ]
expect 0 ongoing --svg "$scratch/threats.svg" b2h8c2a15d2o1
grep -q 'z" fill=' "$scratch/threats.svg"

echo '(;GM[4]SZ[15]RU[renju]PB[North]PW[South]RE[W+R];B[hh])' >"$scratch/game.sgf"
for line in 'black: North' 'white: South' 'result: white wins' 'forbidden: -'; do
    expect 0 "^$line\$" "$scratch/game.sgf"
done
expect 2 overwrite --svg "$scratch/./game.sgf" "$scratch/game.sgf"

printf 'Piskvorky 20x20, 11:11, 0\r\n20,20,0\r\n1,1,0\r\n' >"$scratch/game.psq"
expect 0 '^20.O' --svg "$scratch/game.svg" "$scratch/game.psq"
grep -q '</svg>' "$scratch/game.svg"
echo "$four" | expect 0 '^ 1 X X X\[X\]W' -

expect 1 'outer two rings; --rule freestyle' h8
expect 1 '5x5' --rule renju --opening pro h8h9i9
expect 1 'occupied' a1a1
expect 1 'syntax' a1+
expect 1 'missing.sgf' "$scratch/missing.sgf"
expect 1 'game.svg' --svg "$scratch/missing/game.svg"
expect 1 'caro' --rule caro
expect 2 'vcf or vct' --solve all
