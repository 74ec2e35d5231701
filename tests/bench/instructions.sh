#!/bin/bash
# Fails if a hot call takes over 5% more instructions than its table says.
#   instructions.sh HOT_CALLS TABLE [--update]
set -euo pipefail
program=$1 table=$2 update=${3-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# count WORK PATH: instructions for each unit of the work; nothing if this machine lacks the path.
count() {
    BITGAMES_CPU=$2 valgrind --quiet --tool=callgrind --toggle-collect=measured \
        --callgrind-out-file="$scratch/profile" "$program" "$1" >"$scratch/done" || return
    local units path
    read -r units path <"$scratch/done"
    [[ $path != "$2" ]] ||
        awk -v units="$units" '$1 == "totals:" { printf "%.2f\n", $2 / units }' "$scratch/profile"
}

status=0 counted=0
while read -r work path recorded; do
    now=$(count "$work" "$path")
    printf '%-14s %-9s %9s\n' "$work" "$path" "${now:-$recorded}" >>"$scratch/table"
    if [[ -z $now ]]; then
        echo "$work: this machine lacks the $path path"
        continue
    fi
    counted=$((counted + 1))
    awk -v work="$work on $path" -v now="$now" -v recorded="$recorded" 'BEGIN {
        bad = now == 0 || now > 1.05 * recorded
        printf "%-26s %9.2f, recorded %9.2f%s\n", work, now, recorded, bad ? "  FAILED" : ""
        exit bad }' || status=1
done <"$table"

if [[ $update == --update ]]; then
    cp "$scratch/table" "$table"
else
    [[ $status == 0 && $counted != 0 ]]
fi
