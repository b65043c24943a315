"""The text of shapes: on slides, and in SmartArt and charts."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from yoten.reading.notation import Height, Piece, after, joined
from yoten.reading.office.maths import Equations
from yoten.reading.office.package import children
from yoten.reading.office.symbols import drawn


def paragraphs_in(shape: Element) -> Iterator[str]:
    for element in children(shape):
        if element.tag != "p":
            yield from paragraphs_in(element)
        elif text := joined(_pieces(element)).strip():
            yield text


def _pieces(paragraph: Element) -> list[Piece]:
    pieces = [Piece("")]
    for element in children(paragraph):
        if element.tag == "br":
            pieces.append(Piece("\n"))
        elif element.tag == "m":
            equation = " ".join(map(Equations().text, element))
            pieces.append(Piece(after(pieces[-1].text, equation)))
        elif text := element.findtext("t"):
            text = drawn(text, _attribute(element, "rPr/latin", "typeface"))
            text = drawn(text, _attribute(element, "rPr/sym", "typeface"), only_private=True)
            pieces.append(Piece(text, _height(_attribute(element, "rPr", "baseline"))))
    return pieces


def _attribute(parent: Element, path: str, name: str) -> str:
    found = parent.find(path)
    return "" if found is None else found.get(name, "")


def _height(baseline: str) -> Height:
    return -1 if baseline.startswith("-") else 1 if baseline.strip("0%") else 0
