#!/bin/sh
# Each public header compiles alone as C99 and C++11, prefixes its macros, and is in bitgames.h.
# shellcheck source=tests/integration/scratch.sh
. "$SOURCE/tests/integration/scratch.sh"

check() {
    "$@" -I"$SOURCE/include" -fsyntax-only -Werror -pedantic-errors -Wall -Wextra -Wconversion \
        -Wshadow -Wundef -Wcast-qual use
}

for path in "$SOURCE"/include/bitgames/*.h; do
    header=bitgames/${path##*/}
    # Twice, to try the include guard.
    printf '#include <%s>\n' "$header" "$header" >use
    check "$CC" -x c -std=c99 -Wstrict-prototypes
    check "$CXX" -x c++ -std=c++11
    [ "$header" = bitgames/bitgames.h ] ||
        grep -qF "<$header>" "$SOURCE/include/bitgames/bitgames.h" ||
        fail "bitgames.h lacks $header"
    if grep '^#define' "$path" | grep -v '^#define BG_\|^#define bg_[a-z_]*()'; then
        fail "$header defines a macro without the prefix"
    fi
done

echo '#include <bitgames/bitgames.hpp>' >use
check "$CXX" -x c++ -std=c++17
sed -n '/^typedef struct bg_game {/,/^} bg_game;/p' "$SOURCE/include/bitgames/game.h" |
    sed -nE -e 's/^    [a-z][^(]*\(\*([a-z_]+)\).*/\1/p' -e 's/^    [a-z].*[ *]([a-z_]+);$/\1/p' >fields
grep -qx max_moves fields || fail "cannot read the fields of bg_game"
while read -r field; do
    grep -qE "BG_(OPTIONAL\(|LATER\(|BIND\(.*, )$field\)|table\.$field" "$SOURCE/include/bitgames/bitgames.hpp" ||
        fail "bg::vtable does not fill bg_game.$field"
done <fields

cat >use <<END
#include <bitgames/bitgames.h>
int main(void) {
    bg_search_options options = BG_INIT(bg_search_options);
    return options.depth;
}
END
check "$CC" -x c -std=c99
check "$CXX" -x c++ -std=c++11
