# One folder that holds the window and the command, on every platform. Run it through freeze.py.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

import yoten
from installer import freeze
from installer.macos.bundle import info_plist
from yoten.language import ordinary
from yoten.language.parsers import PACKAGES, find_parser
from yoten.meaning.files import folder_name, model_statuses
from yoten.reading.pages import scans

ROOT = Path(SPECPATH).parent
SOURCES = [ROOT / "engine", ROOT / "gui", ROOT / "resources"]

# Commands, tabs and readers are found or loaded by name, so every module of ours is listed.
own_modules = [
    ".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
    for source in SOURCES
    for path in sorted(source.rglob("*.py"))
]
own_data = [
    (str(path), str(path.parent.relative_to(source)))
    for source in SOURCES
    for path in sorted(source.rglob("*"))
    if path.is_file() and path.suffix != ".py" and "__pycache__" not in path.parts
]

models = model_statuses()
if any(status.state != "installed" for status in models):
    sys.exit("The app holds the models. Run “yoten models install” first.")

datas = [
    *own_data,
    (str(ROOT / "docs"), "yoten_resources/manual"),
    (str(freeze.LICENCES), "."),
    *((str(find_parser(language).path), name) for language, name in PACKAGES.items()),
    *((str(each.path), f"yoten_resources/models/{folder_name(each.model)}") for each in models),
    *collect_data_files("unidic_lite"),
    *collect_data_files("sudachipy"),
    *collect_data_files("sudachidict_core"),
    *collect_data_files("ginza"),
    *collect_data_files("jieba", excludes=["lac_small", "analyse"]),
    *collect_data_files("opencc", excludes=["clib/include", "clib/lib*"]),
    *collect_data_files("simplemma"),
    *collect_data_files("chardet"),
    *((str(path), "rapidocr/models") for path in map(scans.model_path, scans.MODELS)),
    *((str(ordinary.list_path(language)), "wordfreq/data") for language in PACKAGES),
    *collect_data_files("docx"),
    # spaCy finds its components through entry points, and a run records these versions.
    *(entry for name in freeze.KEEP_METADATA for entry in copy_metadata(name)),
]

analysis = Analysis(
    [str(ROOT / "installer" / "frozen_main.py")],
    pathex=[str(source) for source in SOURCES],
    datas=datas,
    hiddenimports=[
        *own_modules,
        *collect_submodules("chardet"),  # compiled, so its own imports cannot be traced
        "fugashi.fugashi",
        "ginza",
        "sudachidict_core",
        *collect_submodules("spacy_legacy", lambda name: ".tests" not in name),
    ],
    excludes=[
        *("tkinter", "matplotlib", "pandas", "IPython", "pytest", "hypothesis", "mypy"),
        *("readline", "_gdbm", "_dbm"),  # they link libraries that are under the GPL
        *("cv2", "rapidocr", "pypdfium2_cli", "PIL._avif", "PIL._imagingft", "PIL.ImageQt"),
        *("sklearn", "sumy", "tomotopy", "nltk", "rattler", "hf_xet", "cryptography", "PyInstaller"),
        *("spacy.tests", "thinc.tests", "srsly.tests", "pyqtgraph.examples", "pyqtgraph.opengl"),
        *("jieba.lac_small", "jieba.analyse", "jieba.posseg", "PySide6.QtNetwork", "PySide6.QtQml"),
    ],
    # numba can only cache a kernel whose source file exists.
    module_collection_mode={"yoten.models": "py"},
)
analysis.datas = [
    (place, freeze.source_of(place, source), kind)
    for place, source, kind in analysis.datas
    if not freeze.is_unused(place)
]
analysis.binaries = [entry for entry in analysis.binaries if not freeze.is_unused(entry[0])]

archive = PYZ(analysis.pure)


def program(name, console):
    version = None
    if sys.platform == "win32":
        from installer.windows.version import version_details

        version = version_details(name)
    return EXE(
        archive,
        analysis.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(freeze.ICON),
        version=version,
    )


# A macOS bundle opens the first program, and takes its console setting from the last.
folder = COLLECT(
    program("yoten-gui", console=False),
    program("yoten", console=sys.platform != "darwin"),
    analysis.binaries,
    analysis.datas,
    name="Yoten",
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Yoten.app",
        icon=str(freeze.ICON),
        bundle_identifier="app.yoten.Yoten",
        version=yoten.__version__,
        info_plist=info_plist(freeze.ICON.name),
    )
