"""The licences of everything that an installer holds, as one text."""

import json
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from yoten.language.parsers import PACKAGES, find_parser
from yoten.meaning.catalogue import MODELS

_LICENCE_FILE = re.compile(
    r"(LICEN[CS]E|COPYING|(ThirdParty)?NOTICE|LEGAL|BSD)(?!.*\.pyc?$)", re.IGNORECASE
)
_LICENCE_FOLDER = ".dist-info/licenses/"
_ONLY_DATA = {"rapidocr", "wordfreq"}  # none of their code is shipped, nor what that needs
_WORDFREQ_NOTICE = (
    "By Robyn Speer, unmodified, under CC BY-SA 4.0. They draw on Google Books Ngrams, Wikipedia, "
    "OpenSubtitles, the freely available SUBTLEX lists of Marc Brysbaert and others, and more "
    "sources, which are credited at https://github.com/rspeer/wordfreq."
)
_TRIMMED_NOTICE = "Modified: the fields that Yoten does not read have been emptied."
_QT_NOTICE = (
    "Qt and PySide6 are used, unmodified, under the GNU LGPL version 3. They are separate "
    "libraries in this folder, which you may replace. Their source is at https://download.qt.io/."
)


def third_party_licences(root: Path) -> str:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    sections = {"Yoten": [_read(root / "LICENSE")], "Python": _python_licence()}
    for package in _with_requirements(project["dependencies"]):
        files = [Path(str(file.locate())) for file in package.files or ()]
        declared = _declared(package)
        texts = _licences_in(files) or _standard_texts(declared.removesuffix(" License"))
        heading = f"{package.name} {package.version}"
        sections[heading] = [f"Licence: {declared}", *texts, *_built_from(files)]
    for language in PACKAGES:
        parser = find_parser(language)
        files = sorted(parser.path.iterdir()) if parser.path else []
        sections[f"{parser.name} {parser.version} (parser)"] = _licences_in(files)
    # Qt's wheels leave out the texts that its licence requires us to pass on.
    sections["Qt"] = [_QT_NOTICE, *_standard_texts("LGPL-3.0", "GPL-3.0")]
    sections["Word frequencies (wordfreq's lists)"] = [_WORDFREQ_NOTICE]
    sections["Japanese dictionaries (unidic-lite, SudachiDict)"] = [_TRIMMED_NOTICE]
    for model in MODELS:
        notice = f"Converted to 8 bits, with fewer tokens. Licence: {model.licence}"
        sections[f"{model.repository} (model)"] = [notice, *_standard_texts(model.licence)]
    rule = "=" * 78
    return "\n\n".join(
        "\n\n".join([f"{rule}\n{name}\n{rule}", *texts])
        for name, texts in sections.items()
        if texts
    )


def _with_requirements(requirements: Iterable[str]) -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = [Requirement(line) for line in requirements]
    while waiting:
        requirement = waiting.pop()
        name = canonicalize_name(requirement.name)
        if name not in found and (not requirement.marker or requirement.marker.evaluate()):
            found[name] = metadata.distribution(name)
            if name not in _ONLY_DATA:
                waiting.extend(map(Requirement, found[name].requires or ()))
    return [found[name] for name in sorted(found)]


def _declared(package: metadata.Distribution) -> str:
    def values(key: str) -> Iterator[str]:
        yield from package.metadata.get_all(key) or ()

    classifiers = (c.rpartition(" :: ")[2] for c in values("Classifier") if c.startswith("License"))
    declared = [*values("License-Expression"), *classifiers, *values("License")]
    return declared[0] if declared else "see below"


def _standard_texts(*identifiers: str) -> list[str]:
    folder = Path(str(metadata.distribution("spdx").locate_file("spdx/data")))
    return [_read(file) for file in sorted(folder.glob("*.txt")) if file.stem in identifiers]


def _built_from(files: Iterable[Path]) -> Iterator[str]:
    """A wheel that is written in Rust names its libraries only in a bill of materials."""
    for bill in (file for file in files if file.name.endswith(".cyclonedx.json")):
        yield "\n".join(
            f"Built with {part['name']} {part['version']}, under {licence['expression']}"
            for part in json.loads(bill.read_bytes()).get("components", ())
            for licence in part.get("licenses", ())
            if "expression" in licence
        )


def _python_licence() -> list[str]:
    folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    return _licences_in(file for folder in folders for file in sorted(folder.iterdir()))


def _licences_in(files: Iterable[Path]) -> list[str]:
    """PDFium's are named after the libraries that it is built from."""
    named = (f for f in files if _LICENCE_FILE.match(f.name) or _LICENCE_FOLDER in f.as_posix())
    return list(dict.fromkeys(_read(file) for file in named if file.is_file()))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()
