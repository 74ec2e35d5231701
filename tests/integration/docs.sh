#!/bin/sh
# Usage: docs.sh PAGE
# Checks a page's links and code; docs/contributing.md has the rules for code blocks.
# shellcheck source=tests/integration/scratch.sh
. "$SOURCE/tests/integration/scratch.sh"
page=$1

awk -f "$SOURCE/tests/integration/docs.awk" "$page"

compile() {
    case $1 in
    *.c) set -- "$CC" -std=c99 "$@" ;;
    *) set -- "$CXX" -std=c++17 "$@" ;;
    esac
    # shellcheck disable=SC2086 # One word a flag.
    "$@" $LIBRARY_FLAGS -I"$SOURCE/include" -Werror -pedantic -Wall -Wextra -Wno-unused \
        -Wno-unused-parameter
}

for file in *.c *.cpp; do
    case $file in
    fragments.*) compile "$file" -fsyntax-only ;;
    program-*)
        compile "$file" "$LIBRARY" -Wl,-rpath,"${LIBRARY%/*}" -pthread -o program
        ./program </dev/null >>output || fail "the program at line ${file#*-} of $page fails"
        ;;
    esac
done

if [ "${page##*/}" = README.md ]; then
    grep -xE 'Black replies (N[acfh]6|[a-h][56])' output || fail "no legal reply to e4 is printed"
fi

touch links
while read -r link; do
    [ -e "${page%/*}/$link" ] || fail "$page links to $link, which does not exist"
done <links
