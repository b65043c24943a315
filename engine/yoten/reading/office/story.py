"""The paragraphs that Word shows, once tracked changes are accepted."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from yoten.reading.office.package import children, is_on, switch
from yoten.reading.office.styles import Styles

# Ruby, tracked deletions, and properties: those of a paragraph hold its tab stops.
_UNSEEN = {"rt", "del", "moveFrom", "pPr", "rPr", "sdtPr", "tblPr", "trPr", "tcPr", "sectPr"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HIDDEN_SHAPE = re.compile(r"visibility: *hidden")


class Story:
    """One flow of text: the body, a note or a text box."""

    def __init__(self, styles: Styles) -> None:
        self.title = ""
        self.notes: list[tuple[str, str]] = []  # the kind and id of each note that it refers to
        self._styles = styles
        self._table_style = self._style = ""
        self._pieces: list[str] = []
        self._begun = False

    def paragraphs(self, container: Element) -> Iterator[str]:
        """Yield each paragraph, empty ones too. A text box comes before the one that holds it."""
        yield from self._within(container)
        yield self._finish()

    def _within(self, parent: Element) -> Iterator[str]:
        for element in children(parent):
            if element.tag in _UNSEEN:
                continue
            if element.tag == "p":
                yield from self._paragraph(element)
            elif element.tag == "r":
                yield from self._run(element)
            elif not _is_withheld(element):
                yield from self._container(element)

    def _container(self, element: Element) -> Iterator[str]:
        if element.tag == "txbxContent":
            box = Story(self._styles)
            yield from box.paragraphs(element)
            self.notes += box.notes
            self.title = self.title or ("" if self._begun else box.title)
        elif element.tag == "tbl":
            yield self._finish()
            outer = self._table_style
            self._table_style = self._styles.of(element, "table", "tblPr/tblStyle")
            yield from self._within(element)
            self._table_style = outer
        elif element.tag == "tc":
            yield from self.paragraphs(element)
        else:
            yield from self._within(element)

    def _paragraph(self, paragraph: Element) -> Iterator[str]:
        self._style = self._styles.of(paragraph, "paragraph", "pPr/pStyle")
        yield from self._within(paragraph)
        mark = paragraph.find("pPr/rPr")
        deleted = mark is not None and any(each.tag in ("del", "moveFrom") for each in mark)
        if not deleted and not self._hides(mark):  # without its mark, it runs on into the next
            yield self._finish()

    def _run(self, run: Element) -> Iterator[str]:
        if self._hides(run.find("rPr")):
            return
        for element in children(run):
            if element.tag == "t":
                self._pieces.append(element.text or "")
            elif element.tag in _CHARACTERS:
                self._pieces.append(_CHARACTERS[element.tag])
            elif element.tag in ("footnoteReference", "endnoteReference"):
                self.notes.append((element.tag.removesuffix("Reference"), element.get("id", "")))
            elif element.tag not in _UNSEEN:
                yield from self._within(element)

    def _hides(self, properties: Element | None) -> bool:
        return self._styles.hides(properties, (self._table_style, self._style))

    def _finish(self) -> str:
        text, self._pieces = "".join(self._pieces).strip(), []
        if text and not self._begun:
            self._begun = True
            self.title = text if self._styles.is_title(self._style) else self.title
        return text


def _is_withheld(element: Element) -> bool:
    """Whether a row, a cell or a drawing is deleted, hidden or covered."""
    if element.tag == "tr":
        return bool(switch(element, "trPr/del") or switch(element, "trPr/hidden"))
    if element.tag == "tc":
        merged = element.find("tcPr/vMerge")
        covered = merged is not None and merged.get("val") != "restart"
        return covered or bool(switch(element, "tcPr/cellDel"))
    return bool(_HIDDEN_SHAPE.search(element.get("style", ""))) or any(
        each.tag in ("docPr", "cNvPr") and is_on(each.get("hidden")) for each in element
    )
