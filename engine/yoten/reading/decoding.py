"""Bytes to text."""

import codecs
import math
from pathlib import Path
from typing import NamedTuple

from yoten.messages import InputError
from yoten.reading.refusals import UnclearError

# Each name, as Python and chardet know it and as users do.
ENCODINGS = {
    "ascii": "ASCII",
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8 (BOM)",
    "utf-16": "UTF-16 (BOM)",
    "utf-16-le": "UTF-16 LE",  # not BE, which is rare, and claims short UTF-8 with a NUL in it
    "cp932": "Shift_JIS",
    "euc_jis_2004": "EUC-JP",
    "iso2022_jp_2": "ISO-2022-JP",
    "gb18030": "GB18030",
    "cp950": "Big5",
    "big5hkscs": "Big5-HKSCS",
    "cp1252": "Windows-1252",
    "mac-roman": "Mac Roman",
}
# Files said to be in these are in a larger set, as on the web: Python's Shift_JIS lacks ① and 髙.
_SUPERSETS = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950"}
# Below these, chardet has only taken what was left when one odd byte ruled out the true encoding.
# It is never sure of Windows-1252, in which most letters are ASCII. Any bytes pass for Mac Roman,
# even a damaged file's, so that is always asked about.
_LEAST_CONFIDENCE, _LEAST_FOR = 0.1, {"cp1252": 0.015, "mac-roman": math.inf}


class UndecodableError(UnclearError):
    """Another encoding may help."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(path: Path, encoding: str | None) -> Decoded:
    """Return a file's text, with `\\n` for every line end and no byte-order mark."""
    return decode_bytes(path.read_bytes(), encoding)


def decode_bytes(data: bytes, encoding: str | None) -> Decoded:
    import chardet

    if encoding is None:
        # Not charset-normalizer: it takes some English UTF-8 with a stray € or é for a code page.
        found = chardet.detect(
            data,
            max_bytes=len(data) + 1,
            include_encodings=ENCODINGS,
            no_match_encoding="utf-8",  # which fails below, where Windows-1252 might give nonsense
            compat_names=False,
        )
        encoding = found["encoding"] or "utf-8"
        least = _LEAST_FOR.get(encoding, _LEAST_CONFIDENCE)
        if found["encoding"] and found["confidence"] < least:
            raise UndecodableError(
                "The encoding is not clear: the file is very short, or has a damaged or rare "
                "character. Choose the encoding (--encoding), or save the file as UTF-8."
            )
    try:
        text = data.decode(_SUPERSETS.get(codecs.lookup(encoding).name, encoding))
    except LookupError:
        raise InputError("There is no encoding called “{name}”.", name=encoding) from None
    except UnicodeError:
        raise UndecodableError(
            "The file is damaged, or is not {name} text. Choose another encoding (--encoding).",
            name=encoding,
        ) from None
    return Decoded(unify_line_ends(text.removeprefix("\ufeff")), encoding)


def unify_line_ends(text: str) -> str:
    # Python's csv module, used carelessly on Windows, ends lines with \r\r\n.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
