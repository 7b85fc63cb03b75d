# shellcheck shell=bash
# Shared by the scripts that need the server, or the tools that check its page.
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/common.sh"

# A build from before libsoup was installed has no server in it.
build_server() {
    install_missing "${build_needs[@]}" libsoup-3.0-dev=pkg-config:libsoup-3.0 || {
        echo "The server also needs libsoup 3: libsoup-3.0-dev, libsoup3-devel or libsoup3."
        return 1
    }
    if [ -f "$root/build/build.ninja" ] && ! grep -q jackdaw-serve "$root/build/build.ninja"; then
        meson setup --reconfigure -Dserver=enabled "$root/build" "$root" >"$root/build/setup.log" ||
            { cat "$root/build/setup.log" && return 1; }
    fi
    build jackdaw lexicons/open-english.txt.cache src/apps/cli/copied
} >&2 </dev/null

# Exactly the versions in the lock file.
install_web_tools() {
    install_missing nodejs=node npm=npm
    [ "$root/web/node_modules/.package-lock.json" -nt "$root/web/package-lock.json" ] ||
        npm ci --prefix "$root/web" --ignore-scripts --no-audit --no-fund
} >&2 </dev/null
