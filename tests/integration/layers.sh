#!/bin/sh
# Usage: layers.sh FILE-THAT-LISTS-THE-OBJECTS
# Includes and calls within the library point one way, so a static link takes only what it needs.
# shellcheck source=tests/integration/scratch.sh
. "$SOURCE/tests/integration/scratch.sh"

# Each folder of lib/, and those that it may use apart from base.
cat >layers <<END
base
network
search network
learn search network
records
chess/rules
chess/notation chess/rules
chess/pgn chess/notation chess/rules records
chess/book chess/pgn chess/notation chess/rules
chess/engine chess/rules network
gomoku/rules
gomoku/solver gomoku/rules
gomoku/records gomoku/rules records
gomoku/engine gomoku/solver gomoku/rules network
END

# Lines of "NAME FILE", with each object named by its path below lib/.
symbols() {
    xargs -d '\n' nm --format=posix --print-file-name --extern-only "$1" <objects |
        sed -nE 's|^.*\.dir/(\./)?(.*)\.o: (bg_[^ ]*) .*|\3 \2|p' | grep ' .*/' | sort
}

cp "$1" objects
symbols --defined-only >definitions
symbols --undefined-only >references
grep -q '^bg_search search/' definitions || fail "cannot read the objects"

# Lines of "USER USED WHY".
join -o 1.2,2.2,0 references definitions >calls
(cd "$SOURCE/lib" && grep -r --include='*.[ch]' '^#include' -- */) >directives
sed -nE 's|^(.*):#include "(.*/.*)".*|\1 \2 #include|p' directives >includes

# A public header stands where its first function is defined. The vtable is for all to fill in.
for path in "$SOURCE"/include/bitgames/*.h; do
    header=${path##*/}
    first=$(sed -nE 's/^BG_API [^(]*[ *](bg_[a-z0-9_]+)\(.*/\1/p' "$path" | head -n 1)
    home=$(awk -v name="$first" '$1 == name { print $2 }' definitions)
    if [ -n "$home" ] && [ "$header" != game.h ]; then
        sed -n "s|:#include <bitgames/$header>.*| $home <$header>|p" directives >>includes
    fi
done
grep -q '^search/.* <search.h>' includes || fail "cannot read the includes"
grep '<bitgames/bitgames.h>\|#include "\.\.' directives | refuse "these includes hide their direction"

awk '
    function layer(file, name) {
        for (name in known)
            if (index(file, name "/") == 1)
                return name
        return "no layer"
    }
    NR == FNR {
        known[$1] = may[$1, "base"] = 1
        for (i = 1; i <= NF; i++)
            may[$1, $i] = 1
        next
    }
    !may[layer($1), layer($2)] { print $1 " (" layer($1) ") uses " $2 " (" layer($2) ") by " $3 }
' layers includes calls | refuse "these point the wrong way"

# tsort fails on a loop, and names its files.
grep -hv '<' includes | cut -d ' ' -f 1,2 | tsort >/dev/null || fail "headers include each other"
grep -E '^(chess/pgn|records)/' calls | cut -d ' ' -f 1,2 | tsort >/dev/null ||
    fail "files of the PGN reader or the game tree call each other in a circle"

# Usage: links_without 'FOLDER|...' FOLDER...
# A program that calls all that the latter folders define must get nothing from the former.
links_without() {
    unwanted=$1
    shift
    for folder; do
        sed -n "s|^\([^ ]*\) $folder/.*|-Wl,--undefined=\1|p" definitions
    done >wanted
    [ -s wanted ] || fail "$* defines nothing"
    echo 'int main(void) { return 0; }' >program.c
    "$CC" program.c @wanted "$LIBRARY" -pthread -o program
    nm --format=posix --defined-only program | cut -d ' ' -f 1 | sort | join - definitions |
        grep -E " ($unwanted)/" | refuse "a static link of $* pulls in these"
}

case $LIBRARY in
*.a)
    [ "$(ar t "$LIBRARY" | wc -l)" = "$(grep -c . objects)" ] || fail "some objects are not listed"
    thinking='.*/engine|network|search|learn'
    links_without "gomoku|$thinking|records|chess/(pgn|book)" chess/rules chess/notation
    links_without "chess|$thinking|records|gomoku/(solver|records)" gomoku/rules
    links_without "gomoku|$thinking" chess/pgn chess/book
    links_without "chess|$thinking" gomoku/solver gomoku/records
    links_without 'chess|gomoku|records|learn' search
    links_without 'gomoku|records|learn' chess/engine search
    links_without 'chess|records|learn' gomoku/engine search
    ;;
esac
