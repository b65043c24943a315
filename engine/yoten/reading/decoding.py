"""Bytes to text."""

from pathlib import Path
from typing import NamedTuple

from yoten.messages import InputError

ENCODINGS = (
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be"),
    *("cp932", "euc_jp", "gb18030", "big5", "cp1252"),
)


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(path: Path, encoding: str | None) -> Decoded:
    """Return a file's text, with `\\n` for every line end and no byte-order mark."""
    from charset_normalizer import from_bytes

    data = path.read_bytes()
    if encoding is None:
        match = from_bytes(data, cp_isolation=list(ENCODINGS)).best()
        if match is None:
            raise InputError("This is not text in a known encoding. Choose one (--encoding).")
        text, encoding = str(match), match.encoding
    else:
        try:
            text = data.decode(encoding)
        except LookupError:
            raise InputError("There is no encoding called “{name}”.", name=encoding) from None
        except UnicodeError:
            raise InputError(
                "This is not {name} text. Choose another encoding.", name=encoding
            ) from None
    return Decoded(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), encoding)
