#!/usr/bin/env bash
# Build the Windows installer and portable zip on Linux, then install, test and uninstall it.
#
#   sudo installer/windows/wine.sh [prepare] [freeze] [pack] [check]   (all four by default)
#
# Needs Debian or Ubuntu on x86-64, micromamba, uv, and a checkout that bootstrap.py has set up.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=${YOTEN_WINE_FOLDER:-$root/build/wine}
files=$work/files
system=$work/trixie # Debian 12's own Wine is too old for SudachiPy

# Set only while building: the installed app must find its DLLs and parsers by itself.
build_variables=(
    'WINEPATH=Z:\wine\python\Library\bin'
    'PYTHONPATH=Z:\wine\checkout\engine;Z:\wine\checkout\gui;Z:\wine\checkout\resources'
    'YOTEN_PARSERS=Z:\wine\parsers'
    'YOTEN_MODELS=Z:\wine\models'
)

# Run a command in the Debian 13 folder, with our files at /wine (Z:\wine to Windows programs).
inside() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount bash -c '
        system=$1 files=$2 && shift 2
        mkdir -p "$system/wine" "$files/checkout"
        mount -t proc proc "$system/proc" && mount --rbind /dev "$system/dev"
        mount --bind "$files" "$system/wine"
        exec chroot "$system" env --chdir=/wine/checkout "$@"' - "$system" "$files" "$@"
}

# Run a Windows program. Python under Wine fails unless input is empty and output is a pipe.
windows() {
    # shellcheck disable=SC2016 # the inner shell expands these
    inside env -i PATH=/usr/bin HOME=/root LANG=C.UTF-8 PYTHONUTF8=1 WINEPREFIX=/wine/prefix \
        WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=;ucrtbase=n,b' \
        ${building:+"${build_variables[@]}"} \
        xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' \
        sh -c 'wine "$@"; status=$?; wineserver --wait; exit $status' - "$@" </dev/null 2>&1 | cat
}

prepare() {
    apt-get update -qq && apt-get install -y -qq debootstrap nsis
    mkdir -p "$files"
    if [ ! -L "$system/usr/bin/wine" ]; then
        # shellcheck disable=SC2016 # apt expands this
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
        debootstrap --variant=minbase --include=wine,wine64,xvfb,xauth,fonts-noto-cjk \
            trixie "$system" ${mirror:+"$mirror"}
    fi
    python=$files/python
    [ -f "$python/python.exe" ] ||
        micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.12
    uv pip install --quiet --no-deps --python-platform windows --python-version 3.12 \
        --target "$python/Lib/site-packages" --requirement "$root/installer/requirements.txt"
    if [ ! -d "$files/prefix" ]; then
        windows wineboot --init
        # NumPy aborts on the `crealf` of Wine's own C runtime.
        cp "$python/ucrtbase.dll" "$files/prefix/drive_c/windows/system32/"
    fi
}

freeze() {
    rm -rf "$files/checkout" && mkdir "$files/checkout"
    git -C "$root" archive HEAD | tar -x -C "$files/checkout"
    YOTEN_PARSERS=$files/parsers "$root/.venv/bin/yoten" parsers install
    YOTEN_MODELS=$files/models "$root/.venv/bin/yoten" models install
    building=yes windows /wine/python/python.exe -m installer.freeze
}

pack() {
    cd "$root" && .venv/bin/python -m installer.windows.package --checkout "$files/checkout"
}

expect() { "${@:2}" || { echo "Failed: $1" >&2 && exit 1; }; }
registered() { windows reg query "$1" >/dev/null; }
unregistered() { ! registered "$1"; }
in_start_menu() { find "$files/prefix/drive_c/users" -name Yoten.lnk | grep -q .; }
not_in_start_menu() { ! in_start_menu; }

check() {
    local folder='C:\分析 ツール\Yoten' installed="$files/prefix/drive_c/分析 ツール/Yoten"
    rm -rf "$installed"
    cp "$root"/dist/Yoten-*-windows-setup.exe "$files/setup.exe"
    # NSIS takes the folder unquoted, so its space must fall between two arguments.
    windows /wine/setup.exe /S "/D=${folder% *}" "${folder#* }"
    expect "the Start menu has an entry" in_start_menu
    expect "projects are associated" registered 'HKCU\Software\Classes\.yoten'
    windows "$folder\\yoten.exe" self-test

    echo mine >"$installed/_internal/mine.txt"
    rm "$installed/_internal/LICENCES.txt"
    windows /wine/setup.exe /S
    expect "an upgrade goes to the same folder" test -f "$installed/_internal/LICENCES.txt"
    windows "$folder\\yoten.exe" --version

    windows "$folder\\uninstall-yoten.exe" /S
    expect "only the user's file is left" test "$(find "$installed" -type f -printf %f)" = mine.txt
    expect "the Start menu entry is gone" not_in_start_menu
    expect "the association is gone" unregistered 'HKCU\Software\Classes\.yoten'
    echo "Installed, self-tested, upgraded and uninstalled under Wine."
}

for step in "${@:-all}"; do
    case $step in
    prepare | freeze | pack | check) $step ;;
    all) prepare; freeze; pack; check ;;
    *) echo "Usage: $0 [prepare] [freeze] [pack] [check]" >&2 && exit 2 ;;
    esac
done
