"""Check that no binary in Yoten.app needs a later macOS than the app promises."""

import sys
from collections.abc import Iterator
from pathlib import Path

from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO
from macholib.util import is_platform_file

from installer.bootstrap import OLDEST_MACOS


def too_new(folder: Path) -> Iterator[str]:
    """A wheel's name is not enough: some hold binaries that were built for a later system."""
    for path in sorted(folder.rglob("*")):
        if path.is_file() and is_platform_file(str(path)):
            needed = max(_minimums(path), default=0)
            major, minor = needed >> 16, needed >> 8 & 0xFF
            if (major, minor) > (OLDEST_MACOS, 0):
                yield f"{path.relative_to(folder).as_posix()} needs macOS {major}.{minor}."


def _minimums(path: Path) -> Iterator[int]:
    for header in MachO(str(path), allow_unknown_load_commands=True).headers:
        for command, details, _ in header.commands:
            if command.cmd == LC_BUILD_VERSION:
                yield details.minos
            elif command.cmd == LC_VERSION_MIN_MACOSX:
                yield details.version


if __name__ == "__main__":
    sys.exit("\n".join(too_new(Path(sys.argv[1]))) or None)
