"""Set up this checkout in `.venv`, then open Yoten or, with --test, run its tests.

This needs only Python. It is quick when there is nothing left to set up.
"""

import argparse
import ctypes.util
import hashlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "installer" / "requirements.txt"
INSTALLED = ENVIRONMENT / "yoten-pins.sha256"
SAMPLE = ROOT / "resources" / "yoten_resources" / "samples" / "hotel-reviews.csv"
SAMPLE_QUERY = "朝食について何が不満か"
PYTHON_VERSIONS = ((3, 11), (3, 12), (3, 13))
OLDEST_MACOS = 14  # the pinned ONNX Runtime has no build for an older one

# Each library that Qt loads on Linux, and the Debian or Ubuntu package that holds it.
QT_LIBRARIES = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "X11": "libx11-6",
    "X11-xcb": "libx11-xcb1",
    "dbus-1": "libdbus-1-3",
    "fontconfig": "libfontconfig1",
    "glib-2.0": "libglib2.0-0",
    "xkbcommon": "libxkbcommon0",
    "xkbcommon-x11": "libxkbcommon-x11-0",
    "xcb-cursor": "libxcb-cursor0",
    "xcb-icccm": "libxcb-icccm4",
    "xcb-image": "libxcb-image0",
    "xcb-keysyms": "libxcb-keysyms1",
    "xcb-randr": "libxcb-randr0",
    "xcb-render": "libxcb-render0",
    "xcb-render-util": "libxcb-render-util0",
    "xcb-shape": "libxcb-shape0",
    "xcb-shm": "libxcb-shm0",
    "xcb-sync": "libxcb-sync1",
    "xcb-util": "libxcb-util1",
    "xcb-xfixes": "libxcb-xfixes0",
    "xcb-xkb": "libxcb-xkb1",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", action="store_true", help="run the tests instead of the app")
    parser.add_argument("--only-set-up", action="store_true", help="run nothing afterwards")
    options = parser.parse_args()
    if sys.version_info[:2] not in PYTHON_VERSIONS:
        sys.exit(f"Yoten needs Python 3.11, 3.12 or 3.13. This is {sys.version.split()[0]}.")
    refuse_unsupported_system()
    install_python_packages()
    has_qt = sys.platform != "linux" or install_system_packages()
    if run(PYTHON, "-m", "yoten", "parsers", "install"):
        tell("Going on without the English and Chinese parsers; only events need them.")
    if run(PYTHON, "-m", "yoten", "models", "install"):
        tell("Going on without the models: questions are matched by their words alone.")
    if options.only_set_up:
        return 0
    if options.test:
        return run(PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4", "-q", "-rs")
    if has_qt and has_display():
        return run(PYTHON, "-m", "yoten_gui")
    tell("No window can be opened here, so this is the sample's comparison as text.")
    return run(PYTHON, "-m", "yoten", "compare", SAMPLE, "--query", SAMPLE_QUERY)


def refuse_unsupported_system() -> None:
    """Some pinned packages have no build for these, which pip would take minutes to find."""
    # This Python's kind matters, not the machine's: both systems can emulate Intel's processors.
    kind = sysconfig.get_platform()
    if kind.startswith("macosx") and platform.machine() == "x86_64":
        sys.exit("Yoten cannot be set up on an Intel Mac. On Apple Silicon, use an arm64 Python.")
    if kind.startswith("macosx") and int(platform.mac_ver()[0].split(".")[0]) < OLDEST_MACOS:
        sys.exit(f"Yoten needs macOS {OLDEST_MACOS} or later.")
    if kind == "win-arm64":
        sys.exit("Yoten cannot be set up with Arm Windows's Python. Use the x64 Python instead.")


def install_python_packages() -> None:
    wanted = hashlib.sha256(
        PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    ).hexdigest()
    respell_source_paths()  # or an earlier set-up's Python may not start
    if PYTHON.exists() and INSTALLED.exists() and INSTALLED.read_text() == wanted:
        return
    tell("Installing into .venv. This takes a few minutes and about 2 GB, once.")
    if run(sys.executable, "-m", "venv", ENVIRONMENT):
        sys.exit("Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--no-deps")
    if run(*install, "--requirement", PINS) or run(*install, "--editable", ROOT):
        sys.exit("The packages could not be installed; see the messages above, and run this again.")
    respell_source_paths()
    INSTALLED.write_text(wanted)


def respell_source_paths() -> None:
    """Until 3.12.4, Python reads a .pth file in the locale's encoding, so keep ours to ASCII."""
    for packages in ("Lib/site-packages", "lib/python*/site-packages"):
        for file in ENVIRONMENT.glob(f"{packages}/*yoten*.pth"):
            if not (text := file.read_text(encoding="utf-8")).isascii():
                file.write_text(
                    f"import sys; sys.path += {text.splitlines()!a}\n", encoding="ascii"
                )


def install_system_packages() -> bool:
    """As root, install what is missing; otherwise print how. Return whether Qt can start."""
    if missing := missing_libraries() + missing_fonts():
        update = ["apt-get", "update", "-qq"]
        install = ["apt-get", "install", "-y", "-qq", *missing]
        may_install = sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get")
        if not may_install or run(*update) or run(*install):
            tell(
                "The window needs these packages (Debian and Ubuntu names):\n"
                f"  sudo {shlex.join(update)} && sudo {shlex.join(install)}"
            )
    return not missing_libraries()


def missing_libraries() -> list[str]:
    return [package for name, package in QT_LIBRARIES.items() if not ctypes.util.find_library(name)]


def missing_fonts() -> list[str]:
    covered = shutil.which("fc-list") and all(
        subprocess.run(["fc-list", f":lang={language}"], capture_output=True).stdout
        for language in ("ja", "zh-cn")
    )
    return [] if covered else ["fontconfig", "fonts-noto-cjk"]


def has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def run(*command: str | Path) -> int:
    return subprocess.run(command, cwd=ROOT).returncode


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main())
