"""A look at a PDF's bytes for what PDFium would not report: an end cut off, and broken streams.

Streams are also measured here, since PDFium ends the process when it runs out of memory.
"""

import base64
import mmap
import re
import zlib
from collections.abc import Iterable, Iterator

from yoten.reading.limits import check_drawing_size, check_unpacked_size
from yoten.reading.records import Pulse, Source
from yoten.reading.refusals import damaged
from yoten.work import Work

_TAIL_BYTES = 4096
_CHUNK = 1 << 14  # of packed bytes, which unpack to at most a thousand times as many
_STREAM = re.compile(rb">>\s*stream(?:\r\n|\r|\n)")
_FILTER = re.compile(rb"/(Fl|A85|ASCII85)(?:ateDecode|Decode)?\b")
_NEVER_READ = re.compile(rb"/Subtype\s*/Image\b|/EmbeddedFile\b|/Params\b")
_NO_DRAWING = re.compile(rb"/Length1\b|/Subtype\s*/(?!Form)|/Type\s*/(?:ObjStm|XRef)")


def has_broken_streams(source: Source) -> Work[bool]:
    """Refuse a file that is cut short or past a limit, and say whether any of it is unreadable."""
    with (
        source.path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        if b"%%EOF" not in data[-_TAIL_BYTES:]:
            raise damaged()
        pulse, total, is_broken = Pulse(source), 0, False
        for description, packed in _streams(data):
            size = 0
            try:
                for piece in _unpacked(description, packed):
                    size += len(piece)
                    check_unpacked_size(total + size)
                    yield from pulse(0)
            except (zlib.error, ValueError):
                is_broken = True
            total += size
            if not _NO_DRAWING.search(description):
                check_drawing_size(size)
        return is_broken and data.find(b"/Encrypt") < 0  # a cipher's output never unpacks


def _streams(data: mmap.mmap) -> Iterator[tuple[bytes, bytes]]:
    """Yield the dictionary and the bytes of each stream but pictures and attachments."""
    end = 0
    while found := _STREAM.search(data, end):
        description = data[max(data.rfind(b"obj", end, found.start()), end) : found.start()]
        if (end := data.find(b"endstream", found.end())) < 0:
            return
        if not _NEVER_READ.search(description):
            yield description, data[found.end() : end]


def _unpacked(description: bytes, packed: bytes) -> Iterable[bytes]:
    pieces: Iterable[bytes] = [packed]
    for name in _FILTER.findall(description) if packed.strip() else ():
        if name == b"Fl":
            pieces = _inflated(pieces)
        else:
            pieces = [base64.a85decode(b"".join(pieces).strip(), adobe=True)]
    return pieces


def _inflated(pieces: Iterable[bytes]) -> Iterator[bytes]:
    unpacker = zlib.decompressobj()
    for piece in pieces:
        for start in range(0, len(piece), _CHUNK):
            if unpacker.eof:
                return
            yield unpacker.decompress(piece[start : start + _CHUNK])
