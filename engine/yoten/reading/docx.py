"""Word documents: paragraphs, tables, text boxes and notes, with tracked changes accepted."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import XMLParser

from yoten.reading.archives import chunks, open_archive
from yoten.reading.limits import check_document_length
from yoten.reading.records import Contents, Pulse, ReadOptions, Source, one_document
from yoten.reading.refusals import damaged
from yoten.work import Work

_BODY = re.compile(r"word/document\d*\.xml")
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
# Ruby, moved-away text, the old-format copy of each text box, and tab stops.
_UNSEEN = {"rt", "moveFrom", "Fallback", "tabs"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


class _Paragraphs:
    """A target for the XML parser, which builds no tree: a huge file costs little memory."""

    def __init__(self) -> None:
        self.finished: list[str] = []
        self.title = ""
        self._open: list[list[str]] = []  # a text box's paragraphs are inside another paragraph
        self._style = ""
        self._unseen = 0
        self._in_text = False
        self._characters = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = tag.rpartition("}")[2]
        self._unseen += name in _UNSEEN
        self._in_text = name == "t"
        if name == "p":
            self._open.append([])
        elif name == "pStyle":
            self._style = "".join(attributes.values())
        elif name in _CHARACTERS:
            self._add(_CHARACTERS[name])

    def end(self, tag: str) -> None:
        name = tag.rpartition("}")[2]
        self._unseen -= name in _UNSEEN
        self._in_text = False
        if name == "p":
            if text := "".join(self._open.pop()).strip():
                if not self.finished and self._style in ("Title", "Heading1"):
                    self.title = text
                self.finished.append(text)
            self._style = ""

    def data(self, text: str) -> None:
        if self._in_text:
            self._add(text)

    def _add(self, text: str) -> None:
        if self._open and not self._unseen:
            self._characters += len(text)
            check_document_length(self._characters)
            self._open[-1].append(text)


def read_docx(source: Source, options: ReadOptions) -> Work[Contents]:
    paragraphs, pulse = _Paragraphs(), Pulse(source)
    with open_archive(source.path) as archive:
        names = archive.namelist()
        if not (body := list(filter(_BODY.fullmatch, names))):
            raise damaged()
        for part in [body[0], *(name for name in _NOTES if name in names)]:
            parser = XMLParser(target=paragraphs)
            for chunk in chunks(archive, part):
                yield from pulse(0)
                parser.feed(chunk)
            parser.close()
    return one_document(source, "\n\n".join(paragraphs.finished), paragraphs.title)
