"""A PDF's compressed streams, measured before pdfminer unpacks each one whole into memory."""

import io
import zlib
from collections.abc import Iterator
from typing import Any, BinaryIO

from pdfminer.lzw import LZWDecoder
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import LITERALS_FLATE_DECODE, LITERALS_LZW_DECODE, PDFStream

from yoten.reading.limits import check_unpacked_size

_CHUNK = 1 << 14  # of packed bytes, which unpack to at most a thousand times as many


class MeasuringParser(PDFParser):
    """Only the streams that are read count towards the limit, so pictures do not."""

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file)
        self.unpacked = 0

    def push(self, *entries: tuple[int, Any]) -> None:
        for position, item in entries:
            super().push((position, _Stream(item, self) if isinstance(item, PDFStream) else item))


class _Stream(PDFStream):
    def __init__(self, stream: PDFStream, parser: MeasuringParser) -> None:
        super().__init__(stream.attrs, stream.rawdata or b"", stream.decipher)
        self._parser = parser
        self.is_broken = False

    def decode(self) -> None:
        data = self.rawdata or b""
        if self.decipher:
            data = self.decipher(self.objid or 0, self.genno or 0, data, self.attrs)
        for method, parameters in self.get_filters():
            try:
                for piece in _unpacked(method, data):
                    self._parser.unpacked += len(piece)
                    check_unpacked_size(self._parser.unpacked)
            except zlib.error:
                self.is_broken = True
            data = PDFStream({"Filter": [method], "DecodeParms": [parameters]}, data).get_data()
        self.data, self.rawdata = data, None


def is_lost(stream: object) -> bool:
    """Say whether a stream that has been read was too damaged to give anything."""
    return isinstance(stream, _Stream) and stream.is_broken and not stream.data


def _unpacked(method: object, data: bytes) -> Iterator[bytes]:
    """Yield what `data` unpacks to, a piece at a time. Other methods hardly compress text."""
    if method in LITERALS_LZW_DECODE:
        yield from LZWDecoder(io.BytesIO(data)).run()
    elif method in LITERALS_FLATE_DECODE:
        unpacker = zlib.decompressobj()
        for start in range(0, len(data), _CHUNK):
            yield unpacker.decompress(data[start : start + _CHUNK])
