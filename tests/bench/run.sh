#!/bin/bash
set -euo pipefail
usage="Usage: tests/bench/run.sh [OPTION VALUE]...
Builds the library and prints its benchmark: medians of runs that alternate with each peer's.
Peers are ready programs. A row without its peer shows our figure alone.

  --runs N                 runs of each side (default 5)
  --only PATTERN           only the rows whose names match
  --mperft PATH            MPerft
  --user-perft PATH        takes FEN DEPTH, and counts with a list, make and undo (pext build)
  --portable-perft PATH    the same, built without pext
  --lookup PATH            prints millions a second, for the work of 'gomoku-bench lookup'
  --move PATH              the same for 'gomoku-bench move'
  --pgn-reader PATH        takes a PGN file and plays every move
  --pgn-file FILE          the games to read, repeated 20 times
  --uci PATH               a UCI engine, for nodes a second
  --connect4 PATH          a solver that reads move strings
  --connect4-sets FOLDER   Pascal Pons's test sets"

declare -A given=([runs]=5 [only]=.)
while [[ $# -ge 2 && $usage == *"  $1 "* ]]; do
    given[${1#--}]=$2
    shift 2
done
if [[ $# != 0 ]]; then
    echo "$usage"
    [[ $1 == --help ]] && exit 0 || exit 2
fi

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build-bench
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake -S "$root" -B "$build/static" -DBITGAMES_TESTS=ON >/dev/null
cmake -S "$root" -B "$build/shared" -DBITGAMES_TESTS=ON -DBUILD_SHARED_LIBS=ON >/dev/null
cmake --build "$build/static" -j2 -t bg-perft bg-pgn bg-uci bg-connect4 gomoku-bench latency >/dev/null
cmake --build "$build/shared" -j2 -t user-perft >/dev/null
bin=$build/static/bin tools=$build/static/tests/bin

median() { sort -g | awk '{ v[NR] = $1 } END { print v[int((NR + 1) / 2)] }'; }

# row NAME UNIT TARGET MEASURE OURS PEER [ARGUMENT...]
# `MEASURE PROGRAM ARGUMENT...` prints a figure as its last line; higher is better.
row() {
    local name=$1 unit=$2 target=$3 measure=$4 ours=$5 peer=$6 run theirs=0
    [[ $name =~ ${given[only]} ]] || return 0
    rm -f "$scratch/ours" "$scratch/theirs"
    for ((run = 0; run < given[runs]; run++)); do
        "$measure" "$ours" "${@:7}" | tail -n 1 >>"$scratch/ours"
        [[ -z $peer ]] || "$measure" "$peer" "${@:7}" | tail -n 1 >>"$scratch/theirs"
    done
    [[ -z $peer ]] || theirs=$(median <"$scratch/theirs")
    median <"$scratch/ours" | awk -v name="$name" -v unit="$unit" -v target="$target" -v peer="$theirs" '{
        printf "%-34s %9.2f %-12s", name, $1, unit
        if (peer > 0) printf " peer %9.2f  ratio %5.2f", peer, $1 / peer
        print "  target " target }'
}

# rate WORK COMMAND...: work a second. The output is left in the scratch folder.
rate() {
    local start=${EPOCHREALTIME/[.,]/}
    "${@:2}" >"$scratch/out" 2>/dev/null
    awk "BEGIN { print $1 * 1e6 / $((${EPOCHREALTIME/[.,]/} - start)) }"
}

# perft PROGRAM FEN DEPTH COUNT
perft() {
    case $1 in
    "$bin/bg-perft") rate "$4 / 1e6" "$1" --fen "$2" "$3" ;;
    plain) rate "$4 / 1e6" "$bin/bg-perft" --plain --fen "$2" "$3" ;;
    two-threads) rate "$4 / 1e6" "$bin/bg-perft" --threads 2 --fen "$2" "$3" ;;
    "${given[mperft]-}") rate "$4 / 1e6" "$1" --bulk --fen "$2" --depth "$3" ;;
    *) rate "$4 / 1e6" "$1" "$2" "$3" ;;
    esac
    grep -qw "$4" "$scratch/out" || { echo "$1 counts wrongly" >&2 && exit 1; }
}

portable_perft() { BITGAMES_CPU=portable perft "$@"; }

gomoku() { if [[ $1 == "$tools/gomoku-bench" ]]; then "$@"; else "$1"; fi; }

read_pgn() {
    local command=("$1")
    [[ $1 != "$bin/bg-pgn" ]] || command+=(--list)
    [[ $1 != two-threads ]] || command=("$bin/bg-pgn" --list --threads 2)
    rate "$(wc -c <"$scratch/games.pgn") / 1e6" "${command[@]}" "$scratch/games.pgn"
}

# connect4 PROGRAM SET
connect4() {
    cut -d ' ' -f 1 "$2" | rate "$(wc -l <"$2")" "$1"
    cmp "$2" "$scratch/out" >&2
}

# search ENGINE: millions of nodes a second, at 250 ms on each position of our bench.
search() {
    local engine=$1 threads=1 fen line last
    [[ $engine != two-threads ]] || engine=$bin/bg-uci threads=2
    coproc "$engine"
    printf 'uci\nsetoption name Hash value 16\nsetoption name Threads value %s\n' $threads >&"${COPROC[1]}"
    while read -r fen; do
        printf 'ucinewgame\nposition fen %s\ngo movetime 250\n' "$fen" >&"${COPROC[1]}"
        while read -r line <&"${COPROC[0]}" && [[ $line != bestmove* ]]; do
            [[ $line != *" nodes "* ]] || last=$line
        done
        echo "$last" >&3
    done < <("$bin/bg-uci" bench 1 | awk '/\// { $1 = ""; print }') 3>"$scratch/infos"
    echo quit >&"${COPROC[1]}"
    awk '{ for (i = 1; i < NF; i++) sum[$i] += $(i + 1) } END { print sum["nodes"] / sum["time"] / 1000 }' "$scratch/infos"
}

latency() { "$@"; }

names=("start, depth 7" "Kiwipete, depth 5" "position 3, depth 7" "position 6, depth 5")
fens=("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10")
depths=(7 5 7 5) counts=(3195901860 193690690 178633661 164075551)

# perft_rows NAME TARGET MEASURE OURS PEER
perft_rows() {
    for i in "${!names[@]}"; do
        row "$1: ${names[i]}" "M leaves/s" "${@:2}" "${fens[i]}" "${depths[i]}" "${counts[i]}"
    done
}

"$bin/bg-perft" --version
user_perft=$build/shared/tests/bin/user-perft
perft_rows perft 3 perft "$bin/bg-perft" "${given[mperft]-}"
perft_rows plain none perft plain "${given[mperft]-}"
perft_rows user 2.75 perft "$user_perft" "${given[user-perft]-}"
perft_rows portable 1.75 portable_perft "$user_perft" "${given[portable-perft]-}"
row "perft on two threads, against one" "M leaves/s" 1.8 perft two-threads "$bin/bg-perft" \
    "${fens[0]}" "${depths[0]}" "${counts[0]}"
row "gomoku lookup" "M cells/s" 12 gomoku "$tools/gomoku-bench" "${given[lookup]-}" lookup
row "gomoku make and undo" "M moves/s" 8 gomoku "$tools/gomoku-bench" "${given[move]-}" move
row "gomoku make and undo, evaluated" "M moves/s" 2 gomoku "$tools/gomoku-bench" "${given[move]-}" engine
row "renju's forbidden cells" "M lists/s" "over 1" gomoku "$tools/gomoku-bench" "" forbidden
row "chess search" "M nodes/s" 1 search "$bin/bg-uci" "${given[uci]-}"
row "search on two threads, against one" "M nodes/s" 1.8 search two-threads "$bin/bg-uci"
if [[ -n ${given[pgn-file]-} ]]; then
    for _ in {1..20}; do cat "${given[pgn-file]}"; done >"$scratch/games.pgn"
    row "PGN reading" MB/s 3.5 read_pgn "$bin/bg-pgn" "${given[pgn-reader]-}"
    row "PGN on two threads, against one" MB/s 1.8 read_pgn two-threads "$bin/bg-pgn"
fi
if [[ -n ${given[connect4-sets]-} ]]; then
    for set in L1_R1 L2_R2; do
        row "Connect Four: $set" positions/s 0.67 connect4 "$bin/bg-connect4" "${given[connect4]-}" \
            "${given[connect4-sets]}/Test_$set"
    done
fi
for game in chess gomoku; do
    for wait in first stop deadline; do
        row "latency: $game, $wait" ms "under 5" latency "$tools/latency" "" $game $wait
    done
done
