"""Pack a frozen Windows folder as an installer and a portable zip. Runs wherever NSIS does."""

import argparse
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

import yoten
from installer.freeze import DIST, ROOT, megabytes


def removal_commands(folder: Path) -> list[str]:
    """NSIS commands that remove exactly what `folder` holds, and leave a user's own files."""

    def command(path: Path) -> str:
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        # Without /r, RMDir leaves a folder that still holds anything.
        return f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"'

    deepest_first = sorted(folder.rglob("*"), key=lambda path: (-len(path.parts), path))
    return [command(path) for path in deepest_first]


def package(folder: Path, build: Path) -> list[Path]:
    DIST.mkdir(exist_ok=True)
    name = DIST / f"Yoten-{yoten.__version__}-windows"
    installer = Path(f"{name}-setup.exe")
    removals = build / "removals.nsh"
    removals.write_text("\n".join(removal_commands(folder)), encoding="utf-8-sig")
    definitions = {
        "VERSION": yoten.__version__,
        "FOLDER": folder,
        "ICON": build / "yoten.ico",
        "REMOVALS": removals,
        "KILOBYTES": megabytes(folder) * 1000,
        "OUTPUT": installer,
    }
    flags = [f"-D{key}={value}" for key, value in definitions.items()]
    script = Path(__file__).with_name("yoten.nsi")
    subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *flags, script], check=True)
    portable = shutil.make_archive(f"{name}-portable", "zip", folder.parent, folder.name)
    return [installer, Path(portable)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkout", type=Path, default=ROOT, help="where it was frozen")
    checkout = parser.parse_args().checkout.resolve()
    for made in package(checkout / "dist" / "Yoten", checkout / "build" / "win32"):
        print(f"{made.relative_to(ROOT)}: {megabytes(made)} MB")
