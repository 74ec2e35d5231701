#!/bin/sh
# Usage: abi.sh [--update]
# Compares the x86-64 shared library, built with debug information, with the baseline in abi/.
# shellcheck source=tests/integration/scratch.sh
. "$SOURCE/tests/integration/scratch.sh"
baseline=$SOURCE/tests/integration/abi
action=${1-}

# Not --headers-dir, which takes a private header for public if it has a public one's name.
set --
for header in "$SOURCE"/include/bitgames/*.h; do
    set -- "$@" --header-file "$header"
done
abidw "$@" --drop-private-types --exported-interfaces-only \
    --no-corpus-path --no-comp-dir-path --no-elf-needed --no-parameter-names --no-show-locs \
    --short-locs --type-id-style hash "$LIBRARY" | sed 's/^ *//' >library.xml

# Programs also compile in macros, and enumerators that no function's type mentions.
echo '#include <bitgames/bitgames.h>' | clang -E -P -dD -I"$SOURCE/include" - |
    sed -n -e 's/^#define \(BG_[A-Z0-9_]*\) \([-(0-9].*\)/\1 = \2/p' \
        -e 's/^ *\(BG_[A-Z0-9_]* = [^,]*\).*/\1/p' | grep -v ^BG_VERSION_ | sort -u >constants.txt

same=true
abidiff --harmless --leaf-changes-only "$baseline/library.xml" library.xml || same=false
diff -U0 "$baseline/constants.txt" constants.txt || same=false

if [ "$action" = --update ]; then
    cp library.xml constants.txt "$baseline"
elif ! $same; then
    fail "the ABI has changed. If the change keeps the compatibility promise of docs/embedding.md," \
        "record it with: .ci/run abi-update"
fi
