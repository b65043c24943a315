#!/usr/bin/env bash
# Run the frozen Linux app's self-test with no network and from a read-only folder, then check
# that a second launch compiles no kernel.
set -euo pipefail
app=$(cd "$(dirname "$0")/../dist/Yoten" && pwd)
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
as_root=()
[ "$(id -u)" = 0 ] || as_root=(--map-root-user)

# The user's folder is empty, so the parsers can only come from the app itself.
self_test() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare "${as_root[@]}" --net --mount bash -ec '
        mount --bind -o ro "$1" "$1" && mkdir -p "$2" "$3" && cd "$3"
        exec env -i HOME="$2" LANG=C.UTF-8 QT_QPA_PLATFORM=offscreen "$1/yoten" self-test
    ' - "$app" "$home/山田 花子" "$home/$1"
}
kernels() { find "$home" -name '*.nb[ic]' -printf '%p %T@\n' | sort; }

self_test first
compiled=$(kernels)
[ -n "$compiled" ] || { echo "No kernel was cached." >&2 && exit 1; }
self_test second # from another working folder, by which a frozen numba may key its cache
[ "$compiled" = "$(kernels)" ] || { echo "The second launch compiled kernels again." >&2 && exit 1; }
echo "The frozen app passed offline and read-only, and compiled its kernels once."
