"""The mark on every brief and comparison that Yoten exports.

It is a property of the file, so it survives renaming, and saving again in an office program.
"""

import re
from contextlib import suppress
from pathlib import Path

from yoten.messages import InputError
from yoten.reading.archives import open_archive

MARK = "Yoten report"  # a page's generator, and the category of a Word or Excel file

_HEAD_BYTES = 1 << 14
_GENERATOR = re.compile(rf'<meta name="generator" content="{MARK}"'.encode())
_CATEGORY = re.compile(rf"[<:]category>{MARK}<".encode())


def is_marked(path: Path) -> bool:
    suffix = path.suffix.lower()
    with suppress(OSError, InputError):  # reading it will give the cause
        if suffix in (".html", ".htm") and path.is_file():
            with path.open("rb") as page:
                return bool(_GENERATOR.search(page.read(_HEAD_BYTES)))
        if suffix in (".docx", ".xlsx") and path.is_file():
            with open_archive(path) as archive, archive.open("docProps/core.xml") as properties:
                return bool(_CATEGORY.search(properties.read(_HEAD_BYTES)))
    return False
