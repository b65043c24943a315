"""Plain text: one document a file."""

from yoten.reading.aozora import is_aozora, read_aozora, without_ruby
from yoten.reading.decoding import Decoded, decode
from yoten.reading.limits import check_document_length
from yoten.reading.records import Contents, ReadOptions, Source, one_document
from yoten.work import Work

_MOST_BYTES_A_CHARACTER = 4


def read_text(source: Source, options: ReadOptions) -> Work[Contents]:
    yield from ()
    text = decode_document(source, options).text
    if is_aozora(text):
        return one_document(source, *read_aozora(text))
    return one_document(source, without_ruby(text))


def decode_document(source: Source, options: ReadOptions) -> Decoded:
    """Decode a file that is all one document, refusing one that is too long without reading it."""
    check_document_length(source.path.stat().st_size // _MOST_BYTES_A_CHARACTER)
    return decode(source.path, options.encoding)
