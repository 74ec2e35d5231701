# shellcheck shell=sh
# Installs missing Debian packages; sourced by quickstart and .ci/run.

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Please install these, or your system's equivalents, and try again: $*" >&2
        exit 1
    fi
    echo "Installing missing packages: $*" >&2
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "$@" >&2
}

# need PACKAGE...: installs those that dpkg lacks.
need() {
    for package; do
        shift
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            set -- "$@" "$package"
    done
    [ $# = 0 ] || install_packages "$@"
}
