"""Plain text: one document a file."""

from yoten.reading.decoding import decode
from yoten.reading.records import Contents, ReadOptions, Source, one_document
from yoten.work import Work


def read_text(source: Source, options: ReadOptions) -> Work[Contents]:
    yield from ()
    return one_document(source, decode(source.path, options.encoding).text)
