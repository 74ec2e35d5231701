# shellcheck shell=sh
# Sourced by the scripts that try the programs. A run leaves its output in `out` and `err`.
# shellcheck source=tests/integration/scratch.sh
. "${SOURCE:-${0%/*}/../..}/tests/integration/scratch.sh"

# Usage: run STATUS COMMAND...
run() {
    wanted=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "$* exits with $status, not $wanted: $(cat err)"
    ! grep -E 'Sanitizer|runtime error' err || fail "$* has a fault"
}

# Usage: refuses STATUS CAUSE COMMAND...
refuses() {
    expected=$1 cause=$2
    shift 2
    run "$expected" "$@"
    grep -qF -- "$cause" err || fail "$* does not say '$cause': $(cat err)"
}

# Usage: prints LINE...
prints() {
    for line; do
        grep -qxF -- "$line" out || fail "'$line' is not among: $(cat out)"
    done
}
