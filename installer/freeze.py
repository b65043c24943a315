"""Freeze Yoten for this platform into dist/Yoten (dist/Yoten.app on macOS)."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

from installer.dictionaries import write_trimmed
from installer.licences import third_party_licences

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / sys.platform
DIST = ROOT / "dist"
ICON = BUILD / ("yoten.icns" if sys.platform == "darwin" else "yoten.ico")
LICENCES = BUILD / "LICENCES.txt"
TRIMMED = BUILD / "trimmed"  # a file here takes the place of the package's own
KEEP_METADATA = (
    *("ginza", "ja_ginza", "spacy", "spacy_legacy", "sudachipy", "sudachidict_core"),
    *("fugashi", "unidic_lite", "jieba", "numba", "numpy", "scipy", "simplemma", "rapidocr"),
    "wordfreq",
)

_ICON_PIXELS = 1024
_UNUSED = re.compile(
    r"""
      ^PySide6/.*translations/(?!qtbase_(ja|zh_CN)\.qm)     # other languages
    | ^(spacy|thinc|srsly|numba)/tests/
    | \.(pyi|pyx|pxd|cpp|hpp|lib|a)$
    | ^(zh_core_web_sm|en_core_web_sm|ja_ginza)/(ner|senter|tokenizer|lemmatizer|morphologizer)/
    | ^simplemma/.*/(?!en\.)[^/]+\.plzma$
    | ^pyqtgraph/examples/
    | ^jieba/(lac_small|analyse|posseg)/ | ^jieba/.*\.p$    # the pickles are for Jython
    | ^unidic_lite/dicdir/(.*\.(def|pdf)|L?GPL)$            # we take it under its BSD licence
    | (^|/)(lib)?onnxruntime[.\d]*\.(so|dll|dylib)          # the Python module has its own copy
    | /opengl32sw\.dll$                                     # nothing is drawn with OpenGL
    | /plugins/(tls|networkinformation|egldeviceintegrations|generic)/
    | /(lib)?(qvnc|qeglfs|qlinuxfb|qvkkhrdisplay|qminimalegl|qpdf|qgtk3|qdirect2d)[^/]*$
    | Qt6(Network|Qml|Quick|Pdf|VirtualKeyboard)
    | ^opencc/clib/bin/
    """,
    re.VERBOSE,
)
# Python's optional modules link the first two, and video libraries the others.
_UNDER_THE_GPL = re.compile(r"(lib)?(readline|gdbm|x264|x265)\b")
# numba offers TBB for parallel kernels, of which we have none.
_MISSING_LIBRARY = re.compile(r"Library not found: could not resolve '(?!(lib)?tbb)")
_EXCLUDED_TEST = re.compile(r'.*Hidden import "\w+\.tests\b.*\n')


def is_unused(bundled_path: str) -> bool:
    return _UNUSED.search(bundled_path.replace("\\", "/")) is not None


def source_of(bundled_path: str, whole: str) -> str:
    trimmed = TRIMMED / bundled_path
    return str(trimmed) if trimmed.is_file() else whole


def under_the_gpl(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.rglob("*") if _UNDER_THE_GPL.match(path.name))


def write_icon(path: Path) -> None:
    from PIL import Image
    from PySide6.QtCore import QBuffer, QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(ROOT / "resources" / "yoten_resources" / "icons" / "yoten.svg"))
    reader.setScaledSize(QSize(_ICON_PIXELS, _ICON_PIXELS))
    png = QBuffer()
    reader.read().save(png, "PNG")  # type: ignore[call-overload]
    Image.open(io.BytesIO(png.data().data())).save(path)


def freeze() -> Path:
    BUILD.mkdir(parents=True, exist_ok=True)
    write_icon(ICON)
    LICENCES.write_text(third_party_licences(ROOT), encoding="utf-8")
    write_trimmed(TRIMMED)
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # PyInstaller imports each package that it takes
    if sys.platform == "win32":
        # The installer's LZMA packs Python's modules in half the room, if zlib has left them alone.
        os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    command += ["--workpath", str(BUILD), "--distpath", str(DIST), "installer/yoten.spec"]
    built = subprocess.run(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    print(_EXCLUDED_TEST.sub("", built.stdout + built.stderr), end="")
    # PyInstaller only warns of these, and the program then fails on a user's machine.
    if built.returncode or (sys.platform == "win32" and _MISSING_LIBRARY.search(built.stderr)):
        sys.exit("The build failed or lacks a library; see the messages above.")
    folder = DIST / ("Yoten.app" if sys.platform == "darwin" else "Yoten")
    if found := under_the_gpl(folder):
        sys.exit(f"The app may hold nothing under the GPL, but holds {', '.join(found)}.")
    return folder


def megabytes(path: Path) -> int:
    files = [path] if path.is_file() else [p for p in path.rglob("*") if not p.is_symlink()]
    return round(sum(file.stat().st_size for file in files if file.is_file()) / 1e6)


if __name__ == "__main__":
    folder = freeze()
    print(f"{folder.relative_to(ROOT)}: {megabytes(folder)} MB")
