#!/bin/sh
# Refits one game's evaluation: each round plays games with the current weights, fits new ones to
# all the games so far and writes them into the library's sources.
set -eu
if [ $# -lt 1 ] || [ $# -gt 4 ]; then
    echo "Usage: tests/tuning/tune.sh chess|gomoku [ROUNDS [GAMES_A_ROUND [NODES_A_MOVE]]]" >&2
    exit 2
fi
game=$1 rounds=${2:-4} games=${3:-5000} nodes=${4:-5000}
cd "$(dirname "$0")/../.."
build="build-tuning"
tuner=$build/tests/bin/tune-$game
played=$build/$game-games.txt

cmake -S . -B $build -DBITGAMES_TESTS=ON >/dev/null
touch "$played"
for round in $(seq "$rounds"); do
    echo "Round $round of $rounds" >&2
    cmake --build $build --target "tune-$game" >/dev/null
    seed=$(wc -l <"$played")
    "$tuner" play --games "$games" --nodes "$nodes" --seed "$seed" >>"$played"
    "$tuner" fit <"$played" >$build/weights.c
    mv $build/weights.c "lib/$game/engine/weights.c"
done
