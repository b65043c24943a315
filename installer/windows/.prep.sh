#!/usr/bin/env bash
# Build the Windows installer and portable zip on Linux, then install, test and uninstall it.
#
#   sudo installer/windows/wine.sh [prepare|build|check]     (all three by default)
#
# Needs Debian or Ubuntu on x86-64, micromamba, uv, and a checkout that bootstrap.py has set up.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=${YOTEN_WINE_FOLDER:-$root/build/wine}
system=$work/trixie # Debian 12's own Wine is too old for SudachiPy

# Run a command in the Debian 13 folder, with the checkout at /yoten and our files at /wine.
inside() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount bash -c '
        system=$1 root=$2 work=$3 && shift 3
        mkdir -p "$system"/{yoten,wine}
        mount -t proc proc "$system/proc" && mount --rbind /dev "$system/dev"
        mount --bind "$root" "$system/yoten" && mount --bind "$work/files" "$system/wine"
        exec chroot "$system" env --chdir=/yoten "$@"' - "$system" "$root" "$work" "$@"
}

# Run a Windows program. Python under Wine fails unless input is empty and output is a pipe.
windows() {
    inside env -i PATH=/usr/bin HOME=/root LANG=C.UTF-8 PYTHONUTF8=1 WINEPREFIX=/wine/prefix \
        WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=;ucrtbase=n,b' \
        WINEPATH="${dlls:-}" xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' \
        sh -c 'wine "$@"; status=$?; wineserver --wait; exit $status' - "$@" </dev/null 2>&1 | cat
}

prepare() {
    apt-get update -qq && apt-get install -y -qq debootstrap nsis
    mkdir -p "$work/files"
    if [ ! -x "$system/usr/bin/wine" ]; then
        # shellcheck disable=SC2016 # apt expands this
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
        debootstrap --variant=minbase --include=wine,wine64,xvfb,xauth,fonts-noto-cjk \
            trixie "$system" ${mirror:+"$mirror"}
    fi
    python=$work/files/python
    [ -f "$python/python.exe" ] ||
        micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.12
    uv pip install --quiet --no-deps --python-platform windows --python-version 3.12 \
        --target "$python/Lib/site-packages" --requirement "$root/installer/requirements.txt"
    if [ ! -d "$work/files/prefix" ]; then
        windows wineboot --init
        # NumPy aborts on the `crealf` of Wine's own C runtime.
        cp "$python/ucrtbase.dll" "$work/files/prefix/drive_c/windows/system32/"
    fi
}

"$@"
