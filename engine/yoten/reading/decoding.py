"""Bytes to text."""

from pathlib import Path
from typing import NamedTuple

from yoten.messages import InputError

# `utf_16` takes either byte order when there is a mark.
ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "cp932", "euc_jp", "gb18030", "cp950", "cp1252")
# The default, 0.2, rejects short Japanese text that is rich in symbols.
_NOISE_ALLOWED = 0.5


class UndecodableError(InputError):
    """Another encoding may help."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(path: Path, encoding: str | None) -> Decoded:
    """Return a file's text, with `\\n` for every line end and no byte-order mark."""
    from charset_normalizer import from_bytes

    data = path.read_bytes()
    if encoding is None:
        match = from_bytes(data, threshold=_NOISE_ALLOWED, cp_isolation=list(ENCODINGS)).best()
        if match is None:
            raise UndecodableError(
                "The file is damaged, or is not text in a known encoding. "
                "If you know its encoding, choose it (--encoding)."
            )
        text, encoding = str(match), match.encoding
    else:
        try:
            text = data.decode(encoding)
        except LookupError:
            raise InputError("There is no encoding called “{name}”.", name=encoding) from None
        except UnicodeError:
            raise UndecodableError(
                "The file is not {name} text. Choose another encoding (--encoding).", name=encoding
            ) from None
    return Decoded(unify_line_ends(text.removeprefix("\ufeff")), encoding)


def unify_line_ends(text: str) -> str:
    # Python's csv module, used carelessly on Windows, ends lines with \r\r\n.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
