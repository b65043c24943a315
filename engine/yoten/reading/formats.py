"""Which reader takes which file."""

from yoten.messages import InputError
from yoten.reading.json_ import read_json_lines
from yoten.reading.limits import check_file_size
from yoten.reading.records import Contents, ReadOptions, Source
from yoten.reading.text import read_text
from yoten.work import Work

_READERS = {".txt": read_text, ".md": read_text, ".jsonl": read_json_lines}
SUFFIXES = tuple(_READERS)


def read(source: Source, options: ReadOptions) -> Work[Contents]:
    """Read one file, or raise `InputError` with the cause."""
    reader = _READERS.get(source.path.suffix.lower())
    if reader is None:
        raise InputError("Yoten does not read this kind of file.")
    check_file_size(source.path.stat().st_size)
    return (yield from reader(source, options))
