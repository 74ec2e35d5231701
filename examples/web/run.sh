#!/bin/sh
# Builds the page into build/web/site/, and serves it at http://localhost:8000/ or at PORT.
#   run.sh [--build-only] [CMAKE_OPTION...]
set -eu
cd "$(dirname "$0")/../.."
. cmake/need.sh
web=examples/web site=build/web/site

serve=true
[ "${1-}" != --build-only ] || { serve=false && shift; }

missing=
for tool in emcc:emscripten cmake:cmake ninja:ninja-build npm:npm python3:python3; do
    command -v "${tool%:*}" >/dev/null || missing="$missing ${tool#*:}"
done
# shellcheck disable=SC2086 # One word a package.
[ -z "$missing" ] || install_packages $missing

cmake --preset web "$@" >/dev/null
cmake --build build/web --target bg_web -- --quiet
# npm leaves this file when it has installed.
[ -n "$(find $web/node_modules/.package-lock.json -newer $web/package-lock.json 2>/dev/null)" ] ||
    npm ci --prefix $web

rm -rf $site
$web/node_modules/.bin/tsc --project $web --outDir $site
cp $web/page/index.html $web/page/style.css $site
cp build/web/bin/bitgames.wasm LICENSE $site/bitgames
echo '{ "name": "bitgames", "type": "module", "exports": "./index.js" }' >$site/bitgames/package.json
# The board's own pieces are under a share-alike licence. The page has the library's instead.
{
    echo "/* gchessboard"
    cat $web/node_modules/gchessboard/LICENSE
    echo "*/"
    sed 's/url("data:image[^"]*")/none/g; /sourceMappingURL/d' $web/node_modules/gchessboard/dist/index.es.js
} >$site/gchessboard.js

if $serve; then
    echo "Play at http://localhost:${PORT:-8000}/"
    exec python3 -m http.server --bind 127.0.0.1 --directory $site "${PORT:-8000}"
fi
