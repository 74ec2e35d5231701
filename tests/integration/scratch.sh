# shellcheck shell=sh
# Sourced by each script here: moves to an empty folder outside the checkout.
set -eu
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refuse PROBLEM: fails if there is any input.
refuse() {
    if grep .; then
        fail "$1"
    fi
}
