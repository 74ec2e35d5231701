#!/bin/sh
# The library defines only bg_ names, exports exactly its API, and imports only harmless functions.
# shellcheck source=tests/integration/scratch.sh
. "$SOURCE/tests/integration/scratch.sh"

names() {
    nm --format=posix "$@" "$LIBRARY" | awk 'NF > 1 && $2 != "w" { sub(/@.*/, "", $1); print $1 }' |
        sort -u
}

echo '#include <bitgames/bitgames.h>' | "$CC" -E -P -DBG_SHARED -I"$SOURCE/include" - | tr -d '\n' |
    grep -oE '"default"\)\)\)[^(]*\(' | grep -oE '[a-z0-9_]+\($' | tr -d '(' | sort >declared
grep -qx bg_version declared || fail "cannot read the headers"

# Other languages cannot use a function that is only in a header.
grep -n '^static\|^inline' "$SOURCE"/include/bitgames/*.h | refuse "these need BG_HELPER"
sed -nE 's/^BG_HELPER [^(]*[ *](bg_[a-z0-9_]+)\(.*/\1/p' "$SOURCE"/include/bitgames/*.h |
    sort -o declared declared -
grep -qx bg_opponent declared || fail "cannot read the helpers"

case $LIBRARY in
*.a) table=--extern-only ;;
*) table=--dynamic ;;
esac
names $table --defined-only >defined
names $table --undefined-only | comm -23 - defined >imported
grep -qx malloc imported || fail "cannot read the imports"

grep -vE '^(bg_|__x86\.get_pc_thunk)' defined | refuse "these names lack the prefix"
comm -23 declared defined | refuse "these names are declared but not defined"
[ $table != --dynamic ] || comm -13 declared defined | refuse "these internal names are exported"

# A list of what is allowed, so that nothing slips in that prints, exits or reads the locale.
cat >allowed <<END
malloc|free|madvise|getenv|getpid|clock_gettime|nanosleep|qsort|bsearch|v?snprintf
mem(chr|cmp|cpy|move|set)|bcmp|str(n?len|n?cmp|r?chr|c?spn|pbrk|str|cpy)
f(open|close|read|write|flush|error|eof|seek|tell)(64)?|getc|ungetc|rename|remove|errno_location
iconv(_open|_close)?
pthread_(create|join|attr_(init|destroy|setstacksize))
pthread_(mutex_(init|destroy|lock|unlock)|cond_(init|destroy|wait|signal|broadcast))
stack_chk_(fail|guard)|_GLOBAL_OFFSET_TABLE_|popcount[sd]i2|u?(div|mod|divmod)di[34]|aarch64_.*
END
case $CONFIG in
Rel* | MinSizeRel) ;;
*) echo assert_fail >>allowed ;;
esac
sed 's/^__//; s/_chk$//' imported | grep -vxEf allowed | refuse "these imports are not allowed"
