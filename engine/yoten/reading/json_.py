"""JSON Lines: one document a line."""

import json

from yoten.corpus.documents import Origin
from yoten.messages import tr
from yoten.reading.decoding import decode
from yoten.reading.records import Contents, ReadOptions, Source
from yoten.work import Work


def read_json_lines(source: Source, options: ReadOptions) -> Work[Contents]:
    yield from ()
    contents = Contents()
    for row, line in enumerate(decode(source.path, options.encoding).text.split("\n"), 1):
        if not line.strip():
            continue
        origin = Origin(source.name, row=row)
        try:
            item = json.loads(line)
        except ValueError:
            contents.skip(origin, tr("This line is not valid JSON."))
            continue
        text, title = item.pop(options.text_column or "text", ""), item.pop("title", "")
        contents.add(text, origin, given_id=str(item.pop("id", "")), title=title, metadata=item)
    return contents
