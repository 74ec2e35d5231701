#!/bin/sh
# Usage: package.sh static|shared|fetch
# Builds the library afresh, and links programs to it from outside the checkout as users do.
# shellcheck source=tests/integration/scratch.sh
. "$SOURCE/tests/integration/scratch.sh"
cp -R "$SOURCE/tests/integration/consumer" .

# build SOURCES FOLDER [CMAKE_OPTION...], unoptimised because that is quickest.
build() {
    sources=$1 folder=$2
    shift 2
    "$CMAKE" -S "$sources" -B "$folder" -DCMAKE_BUILD_TYPE=None "$@"
    "$CMAKE" --build "$folder"
}

build_and_run_consumer() {
    build consumer consumer-build "$@"
    consumer-build/chess
    consumer-build/gomoku
    consumer-build/cpp/wrapper
    grep -q cxx_std_17 consumer-build/cpp/features || fail "bitgames.hpp is not given C++17"
}

# Nothing may depend on the build tree or on the prefix that the library was installed to.
install_and_move() {
    # With no C++ compiler, which neither the library nor the C programs may need.
    build "$SOURCE" library-build -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_CXX_COMPILER=NOTFOUND \
        -DCMAKE_INSTALL_PREFIX="$PWD/first" "$@"
    "$CMAKE" --install library-build
    rm -r library-build
    mv first moved
    if grep -rIlF -e "$PWD" -e "$SOURCE/" moved; then
        fail "these files hold absolute paths"
    fi
}

# use_pkg_config FLAG: links with pkg-config's flags alone, among which is FLAG.
use_pkg_config() {
    export PKG_CONFIG_PATH="$PWD/moved/lib/pkgconfig"
    [ "$(cd "$(pkg-config --variable=prefix bitgames)" && pwd)" = "$PWD/moved" ] ||
        fail "pkg-config gives the wrong prefix"
    flags=$(pkg-config --cflags --libs bitgames)
    echo "$flags" | grep -qe "$1" || fail "pkg-config gives no $1: $flags"
    for game in chess gomoku; do
        # shellcheck disable=SC2086 # One word a flag.
        "$CC" -std=c99 consumer/$game.c $flags -o $game
        LD_LIBRARY_PATH=moved/lib ./$game
    done
}

case $1 in
static)
    install_and_move -DBITGAMES_EXAMPLES=OFF
    build_and_run_consumer -DCMAKE_PREFIX_PATH="$PWD/moved"
    use_pkg_config -pthread
    ;;
shared)
    install_and_move -DBUILD_SHARED_LIBS=ON
    build_and_run_consumer -DCMAKE_PREFIX_PATH="$PWD/moved"
    use_pkg_config -DBG_SHARED
    if [ "$(uname)" = Linux ]; then
        readelf -d chess | grep -q 'NEEDED.*\[libbitgames\.so\.1\]' || fail "wrong SONAME"
    fi
    for program in moved/bin/*; do
        "$program" --version
    done
    [ "$(moved/bin/bg-perft 3)" = 8902 ] || fail "the installed bg-perft miscounts"
    ;;
fetch)
    # A repository of the working tree, so that uncommitted changes are tested too.
    unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
    mkdir origin
    for part in CMakeLists.txt LICENSE cmake docs examples include lib tests; do
        cp -R "$SOURCE/$part" origin
    done
    git -C origin init -q
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
        commit -qm Snapshot
    build_and_run_consumer -DCMAKE_BUILD_TYPE= -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
        -DGIT_URL="file://$PWD/origin" -DGIT_TAG="$(git -C origin rev-parse HEAD)"
    grep '"command".*/consumer/chess\.c' consumer-build/compile_commands.json >chess-command
    if grep -E ' -(W|std=|O|m|f|D)' chess-command; then
        fail "the library's flags reach its parent"
    fi
    if grep -E '"file".*/(examples|tests)/' consumer-build/compile_commands.json; then
        fail "more than the library is built"
    fi
    "$CMAKE" --install consumer-build --prefix installed
    [ ! -e installed ] || fail "the library adds to its parent's install"
    ;;
*) fail "no such way to link: $1" ;;
esac
