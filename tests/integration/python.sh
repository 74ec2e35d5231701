#!/bin/sh
# Usage: python.sh BUILD-FOLDER PYTHON
# Installs a shared build, and runs the Python examples against it.
# shellcheck source=tests/integration/programs.sh
. "$SOURCE/tests/integration/programs.sh"
python=$2 examples=$SOURCE/examples/python

cmake --install "$1" --prefix installed >/dev/null
PKG_CONFIG_PATH=$(dirname "$(find "$PWD/installed" -name bitgames.pc)")
export PKG_CONFIG_PATH PYTHONDONTWRITEBYTECODE=1

run 0 "$python" "$examples/analyse.py" f3 e5 g4 --ms 5000
prints 'best: Qh4# from d8' 'status: black wins'
refuses 1 illegal "$python" "$examples/analyse.py" e5

# The heaps that lose are those whose exclusive or is 0.
run 0 "$python" "$examples/nim.py" 3 4 5
prints 'win: take 2 from heap 1'
run 0 "$python" "$examples/nim.py" 1 2 3
grep -q '^loss: ' out || fail "1 2 3 is no loss: $(cat out)"

# Ctrl-C after the first line of a search without limits.
mkfifo lines
timeout --foreground --signal=KILL 60 "$python" "$examples/analyse.py" e4 >lines &
{ read -r _ && kill -INT $! && cat >out; } <lines
wait $! || fail "Ctrl-C ends the program with $?"
grep -q '^best: ' out || fail "Ctrl-C gives no move: $(cat out)"

# Every function that the headers declare is there, the inline ones included.
PYTHONPATH=$examples "$python" -c 'from bitgames import lib; [getattr(lib, n) for n in dir(lib)]'
