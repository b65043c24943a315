"""Copies of the two Japanese dictionaries that say of each word only what Yoten reads.

Every word and cost stays, so they split any text as the whole ones do.
"""

import re
import struct
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

import numpy as np

from yoten.language.japanese.words import UNIDIC_FIELDS

# MeCab's file is this header, a trie, an entry for each word, and the entries' lines of CSV.
_MECAB_HEADER = struct.Struct("<I20s3I36s")  # the three numbers are those parts' sizes
_MECAB_MAGIC = 0xEF718F77  # the header opens with this, xor the file's size
_MECAB_ENTRY = np.dtype([("costs", "V8"), ("line", "<u4"), ("compound", "<u4")])
_CSV_FIELD = re.compile(rb'(?:^|,)("(?:[^"]|"")*"|[^,]*)')

_SUDACHI_VERSION = 0xCE9F011A92394434
_SUDACHI_HEADER = 272
_SUDACHI_LEVELS = 6  # of a part of speech
_SUDACHI_BLANK = struct.pack("<5xi5x", -1)  # no spellings, no dictionary form, no splits


def trim_unidic(whole: bytes) -> bytes:
    """Empty the fields that are never asked for, such as pronunciations and accents."""
    _, about, trie_size, entries_size, _, encoding = _MECAB_HEADER.unpack_from(whole)
    entries_at = _MECAB_HEADER.size + trie_size
    lines_at = entries_at + entries_size
    entries = np.frombuffer(whole[entries_at:lines_at], _MECAB_ENTRY).copy()
    lines = bytearray()
    places = []
    for start in (entries["line"] + lines_at).tolist():
        fields = _CSV_FIELD.findall(whole[start : whole.index(0, start)])
        kept = [b""] * (max(UNIDIC_FIELDS) + 1)
        for field in UNIDIC_FIELDS:
            kept[field] = fields[field]
        places.append(len(lines))
        lines += b",".join(kept) + b",*\0"  # MeCab would not count an empty last field
    entries["line"] = places
    magic = _MECAB_MAGIC ^ (lines_at + len(lines))
    header = _MECAB_HEADER.pack(magic, about, trie_size, entries_size, len(lines), encoding)
    return b"".join([header, whole[len(header) : entries_at], entries.tobytes(), lines])


def trim_sudachi(whole: bytes) -> bytes:
    """Give all words one blank description: Sudachi is only asked where words end."""
    if struct.unpack_from("<Q", whole) != (_SUDACHI_VERSION,):
        raise ValueError("Sudachi's dictionary has a new format.")
    (parts_of_speech,) = struct.unpack_from("<H", whole, _SUDACHI_HEADER)
    at = _SUDACHI_HEADER + 2
    for _ in range(parts_of_speech * _SUDACHI_LEVELS):
        at += 1 + 2 * whole[at]  # a length, and UTF-16
    rows, columns = struct.unpack_from("<2H", whole, at)
    at += 4 + 2 * rows * columns  # the cost of each kind of word after each other
    for width in (4, 1, 6):  # the trie, its leaves' words, and each word's costs
        (count,) = struct.unpack_from("<I", whole, at)
        at += 4 + width * count
    # What is left says where each word's description is, and then holds those.
    return b"".join([whole[:at], struct.pack("<I", at + 4 * count) * count, _SUDACHI_BLANK])


# Each file's place, among the installed packages and in the app alike.
_TRIMS: dict[str, Callable[[bytes], bytes]] = {
    "unidic_lite/dicdir/sys.dic": trim_unidic,
    "sudachidict_core/resources/system.dic": trim_sudachi,
}


def write_trimmed(folder: Path) -> None:
    for place, trim in _TRIMS.items():
        whole = Path(str(metadata.distribution(place.partition("/")[0]).locate_file(place)))
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(trim(whole.read_bytes()))
