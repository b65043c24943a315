"""The paragraphs that Word shows, once tracked changes are accepted."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from yoten.reading.notation import Height, Piece, after, joined
from yoten.reading.office.fields import Field
from yoten.reading.office.maths import Equations
from yoten.reading.office.numbering import Numbering
from yoten.reading.office.package import children, is_on, switch, value_at
from yoten.reading.office.styles import Styles
from yoten.reading.office.symbols import drawn, symbol

# Ruby, tracked deletions, and properties: those of a paragraph hold its tab stops.
_UNSEEN = {"rt", "del", "moveFrom", "pPr", "rPr", "sdtPr", "tblPr", "trPr", "tcPr", "sectPr"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEIGHTS: dict[str, Height] = {"superscript": 1, "subscript": -1}
_HIDDEN_SHAPE = re.compile(r"visibility: *hidden")


class Embedded(NamedTuple):
    """Text that is kept in another part of the file."""

    link: str


Block: TypeAlias = str | Embedded


class Story:
    """One flow of text: the body, a note or a text box."""

    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self.title = ""
        self.notes: list[tuple[str, str]] = []  # the kind and id of each note that it refers to
        self._styles = styles
        self._numbering = numbering
        self._equations = Equations(lambda run: any(map(self._hides, run.findall("rPr")[-1:])))
        self._table_style = self._style = ""
        self._pieces: list[Piece] = []
        self._fields: list[Field] = []
        self._begun = False

    def blocks(self, container: Element) -> Iterator[Block]:
        """Yield each paragraph, empty ones too. A text box comes before the one that holds it."""
        yield from self._within(container)
        yield self._finish()

    def _within(self, parent: Element) -> Iterator[Block]:
        for element in children(parent):
            if element.tag in _UNSEEN:
                continue
            if element.tag == "p":
                yield from self._paragraph(element)
            elif element.tag == "r":
                yield from self._run(element)
            elif not _is_withheld(element):
                yield from self._container(element)

    def _container(self, element: Element) -> Iterator[Block]:
        match element.tag:
            case "txbxContent":
                box = Story(self._styles, self._numbering)
                yield from box.blocks(element)
                self.notes += box.notes
                self.title = self.title or ("" if self._begun else box.title)
            case "tbl":
                yield self._finish()
                outer = self._table_style
                self._table_style = self._styles.of(element, "table", "tblPr/tblStyle")
                yield from self._within(element)
                self._table_style = outer
            case "tc":
                yield from self.blocks(element)
            case "altChunk":
                yield Embedded(element.get("link", ""))
            case "relIds":  # SmartArt
                yield Embedded(element.get("dm", ""))
            case "oMath":
                self._draw(self._equations.text(element))
            case "fldSimple" if (drawing := self._simple_field(element)) is not None:
                self._draw(drawing)
            case _:
                yield from self._within(element)

    def _paragraph(self, paragraph: Element) -> Iterator[Block]:
        self._style = self._styles.of(paragraph, "paragraph", "pPr/pStyle")
        yield from self._within(paragraph)
        mark = paragraph.find("pPr/rPr") if len(paragraph) else None
        deleted = mark is not None and any(each.tag in ("del", "moveFrom") for each in mark)
        if not deleted and not self._hides(mark):  # without its mark, it runs on into the next
            label, text = self._numbering.next_label(paragraph, self._style), self._finish()
            yield f"{label} {text}" if label and text else text

    def _run(self, run: Element) -> Iterator[Block]:
        properties = run.find("rPr")
        hidden = self._hides(properties)
        for element in children(run):
            if element.tag == "fldChar":
                self._mark_field(element, hidden)
            elif hidden or element.tag in _UNSEEN:
                continue
            elif element.tag == "instrText" and self._fields:
                self._fields[-1].code += element.text or ""
            elif element.tag in ("footnoteReference", "endnoteReference"):
                self.notes.append((element.tag.removesuffix("Reference"), element.get("id", "")))
            elif text := self._characters(element, properties):
                height = self._styles.of_run(properties, "vertAlign", self._style)
                self._add(Piece(text, _HEIGHTS.get(value_at(height, "."), 0)))
            else:
                yield from self._within(element)

    def _characters(self, element: Element, properties: Element | None) -> str:
        if element.tag == "t":
            fonts = self._styles.of_run(properties, "rFonts", self._style)
            return drawn(element.text or "", "" if fonts is None else fonts.get("ascii", ""))
        if element.tag in ("sym", "symEx"):
            return symbol(int(element.get("char", "FFFD"), 16), element.get("font", ""))
        return _CHARACTERS.get(element.tag, "")

    def _mark_field(self, mark: Element, hidden: bool) -> None:
        kind = mark.get("fldCharType")
        if kind == "begin":
            self._fields.append(Field(mark.find("ffData")))
        elif self._fields:
            field = self._fields.pop()
            if field.in_code and (drawing := field.drawing()) is not None:
                field.is_drawn = True
                self._draw("" if hidden else drawing)
            field.in_code = False
            if kind == "separate":
                self._fields.append(field)

    def _simple_field(self, element: Element) -> str | None:
        hidden = any(self._hides(run.find("rPr")) for run in element.findall("r"))
        return None if hidden else Field(code=element.get("instr", "")).drawing()

    def _draw(self, text: str) -> None:
        self._add(Piece(after(self._pieces[-1].text if self._pieces else "", text)))

    def _add(self, piece: Piece) -> None:
        """Add to the paragraph; or to a field's code, as the result of a field within it."""
        if coding := [field for field in self._fields if field.in_code]:
            coding[-1].code += piece.text
        elif not any(field.is_drawn for field in self._fields):
            self._pieces.append(piece)

    def _hides(self, properties: Element | None) -> bool:
        return self._styles.hides(properties, (self._table_style, self._style))

    def _finish(self) -> str:
        self._fields.clear()  # so that one which never ends takes no more text with it
        if not self._pieces:
            return ""
        text, self._pieces = joined(self._pieces).strip(), []
        if text and not self._begun:
            self._begun = True
            self.title = text if self._styles.is_title(self._style) else self.title
        return text


def _is_withheld(element: Element) -> bool:
    """Whether it is deleted, hidden or covered, or is the prompt in a form's empty box."""
    if element.tag == "sdt":
        return bool(switch(element, "sdtPr/showingPlcHdr"))
    if element.tag == "tr":
        return bool(switch(element, "trPr/del") or switch(element, "trPr/hidden"))
    if element.tag == "tc":
        merged = element.find("tcPr/vMerge")
        covered = merged is not None and merged.get("val") != "restart"
        return covered or bool(switch(element, "tcPr/cellDel"))
    return bool(_HIDDEN_SHAPE.search(element.get("style", ""))) or any(
        each.tag in ("docPr", "cNvPr") and is_on(each.get("hidden")) for each in element
    )
