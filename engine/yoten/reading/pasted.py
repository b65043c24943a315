"""Text from the clipboard."""

from pathlib import Path

from yoten.corpus.documents import Origin
from yoten.reading.decoding import unify_line_ends
from yoten.reading.delimited import is_tab_separated, table_in
from yoten.reading.records import Contents, ReadOptions, Source, well_formed
from yoten.reading.tables import read_tables
from yoten.work import Work

_TITLE_CHARACTERS = 40


def read(name: str, text: str, options: ReadOptions, by_line: bool) -> Work[Contents]:
    source, text = Source(Path(), name), unify_line_ends(well_formed(text))
    if by_line and is_tab_separated(text):
        table = yield from table_in(source, text, options)
        return (yield from read_tables(source, [table], options))
    contents = Contents()
    if by_line:
        for row, line in enumerate(text.rstrip().split("\n"), 1):
            contents.add(line.strip(), Origin(name, row=row))
    else:
        contents.add(text, Origin(name), title=text.strip()[:_TITLE_CHARACTERS].partition("\n")[0])
    return contents
