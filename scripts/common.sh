# shellcheck shell=bash
# Shared by the scripts. All output goes to standard error, and standard input is never read,
# so that scripts/run can stand as an engine.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# Each need is DEBIAN-PACKAGE=SIGN, where the sign is a command or what is_present() takes.
build_needs=(gcc=cc libc6-dev=header:stdio.h meson=meson ninja-build=ninja pkgconf=pkg-config
    libglib2.0-dev=pkg-config:glib-2.0 libjansson-dev=pkg-config:jansson
    libedit-dev=pkg-config:libedit zlib1g-dev=pkg-config:zlib)
# shellcheck disable=SC2034 # used by the scripts that source this
test_needs=(check=pkg-config:check python3=python3)
# shellcheck disable=SC2034
server_needs=(libsoup-3.0-dev=pkg-config:libsoup-3.0)
# shellcheck disable=SC2034
lint_needs=(git=git clang-format=clang-format clang-tidy=clang-tidy shellcheck=shellcheck
    flake8=flake8 mypy=mypy)

is_present() {
    case $1 in
    pkg-config:*) pkg-config --exists "${1#*:}" ;;
    file:*) compgen -G "${1#*:}" ;;
    header:*) echo "#include <${1#*:}>" | cc -E - ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

explain_other_systems() {
    cat <<'TEXT'
Install a C compiler, meson, ninja, pkg-config, GLib, Jansson, libedit, zlib and Check, and try again:
  Debian, Ubuntu  apt-get install gcc libc6-dev meson pkgconf libglib2.0-dev libjansson-dev \
                      libedit-dev zlib1g-dev check
  Fedora          dnf install gcc meson pkgconf glib2-devel jansson-devel libedit-devel \
                      zlib-devel check-devel
  Arch            pacman -S gcc meson pkgconf glib2 jansson libedit zlib check
  Alpine          apk add build-base meson pkgconf glib-dev jansson-dev libedit-dev zlib-dev \
                      check-dev
TEXT
}

install_missing() {
    local need missing=() as_root=()
    for need in "$@"; do
        is_present "${need#*=}" || missing+=("${need%%=*}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Missing packages: ${missing[*]}"
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    if ! is_present apt-get || ! is_present "${as_root[0]:-apt-get}"; then
        explain_other_systems
        return 1
    fi
    echo "Installing them with apt-get."
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# Builds the targets into build/. Referees start several engines at once, so builds take turns.
build() {
    install_missing "${build_needs[@]}"
    mkdir -p "$root/build"
    (
        ! is_present flock || flock 9
        if [ ! -f "$root/build/build.ninja" ]; then
            echo "Building Jackdaw."
            meson setup "$root/build" "$root" >"$root/build/setup.log" ||
                { cat "$root/build/setup.log" && exit 1; }
        fi
        if ! ninja -C "$root/build" -n "$@" | grep -q 'no work to do'; then
            ninja -C "$root/build" "$@"
        fi
    ) 9>"$root/build/.lock"
} >&2 </dev/null
