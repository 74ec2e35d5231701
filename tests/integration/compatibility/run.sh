#!/bin/sh
# Usage: run.sh FOLDER
# Runs programs of the first release on $LIBRARY, today's shared library built with Clang's ASan:
# as they were compiled then, and compiled again. The builds are kept in FOLDER.
# shellcheck source=tests/integration/programs.sh
. "$SOURCE/tests/integration/programs.sh"
release=05c0795ef8ea6e0bd46aedea7e6833b46df0d781
here=$SOURCE/tests/integration/compatibility
work=$1
flags='-gline-tables-only -fsanitize=address'

# build SOURCES FOLDER [CMAKE_OPTION...]
build() {
    sources=$1 folder=$work/$2
    shift 2
    CC=clang CXX=clang++ cmake -S "$sources" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_SKIP_RPATH=ON "$@" >/dev/null
    cmake --build "$folder" -- --quiet
}

# build_programs FOLDER HEADERS LIBRARY
build_programs() {
    build "$here" "$1" -DRELEASE="$work/release" -DHEADERS="$2" -DLIBRARY="$3" \
        -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags"
}

# Messages and the moves that a search chooses may change, so only settled answers are compared.
try_examples() {
    run 0 "$bin/bg-perft" 4 --hash 1
    prints 197281
    run 0 "$bin/bg-chess" --ms 5000 --svg board.svg f3 e5 g4
    prints 'best: d8h4'
    run 0 "$bin/bg-gomoku" --rule freestyle --solve vcf --svg board.svg h8a1i8a3j8a5k8g8
    prints 'win: l8'
    run 0 "$bin/bg-tictactoe" 5 2
    prints 'result: X wins'
    run 0 "$bin/bg-kalah" --pits 3 --seeds 2 --ms 100000 2
    grep -q '^margin: ' out || fail "a small Kalah board is not solved"
    echo 121212 | run 0 "$bin/bg-connect4"
    prints '121212 18'
    run 0 "$bin/bg-reversi"
    grep -qE '^Black [0-9]+, White [0-9]+$' out || fail "Reversi does not end"
    printf 'setoption name MultiPV value 2\nposition startpos moves f2f3 e7e5 g2g4\ngo depth 3\n' |
        run 0 "$bin/bg-uci"
    prints 'bestmove d8h4'
    printf 'START 15\nINFO timeout_turn 100\nTURN 7,7\n' | run 0 "$bin/pbrain-bitgames"
    grep -qE '^[0-9]+,[0-9]+' out || fail "the brain does not move"
    for file in chess.pgn gomoku.sgf; do
        run 0 "$bin/bg-play" "${file%.*}" --side none --nodes 50 --seed 1 --save $file
        run 0 "$bin/bg-play" "${file%.*}" --load $file </dev/null
        grep -q '^Game over' out || fail "$file does not hold a whole game"
    done
    run 0 "$bin/bg-pgn" chess.pgn
}

if [ ! -d "$work/release" ]; then
    git -C "$SOURCE" archive --prefix=release/ -o "$PWD/release.tar" $release ||
        fail "the history lacks the first release. In a shallow clone: git fetch --unshallow"
    mkdir -p "$work"
    tar -xf release.tar -C "$work"
fi
build "$work/release" library -DBUILD_SHARED_LIBS=ON -DBITGAMES_EXAMPLES=OFF
build_programs old "$work/release/include" "$work/library/lib/libbitgames.so"
build_programs recompiled "$SOURCE/include" "$LIBRARY"

export LD_LIBRARY_PATH="$work/library/lib"
mkdir stored
(cd stored && "$work/old/bin/write")
"$work/old/bin/describe" stored/* >expected
! grep '^status [^0]' expected || fail "the first release cannot read its own files"

LD_LIBRARY_PATH=${LIBRARY%/*}
for bin in "$work/old/bin" "$work/recompiled/bin"; do
    echo "Trying $bin"
    ldd "$bin/copies" | grep -qF "=> $LD_LIBRARY_PATH/" || fail "another library is loaded"
    "$bin/copies"
    try_examples
    run 0 "$bin/describe" stored/*
    diff -U2 -F '^== ' expected out || fail "files of the first release have changed their meaning"
done

# This shows that the step can fail.
clang -shared -fPIC -I"$SOURCE/include" "$here/trap.c" -o trap.so
if LD_PRELOAD=$PWD/trap.so "$work/old/bin/copies" 2>err; then
    fail "a copy with the library's size goes unnoticed"
fi
grep -q 'AddressSanitizer: stack-buffer-overflow' err || fail "the trap fails otherwise: $(cat err)"
