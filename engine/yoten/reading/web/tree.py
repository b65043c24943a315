"""HTML to a tree of elements, within the limits."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, TreeBuilder

from yoten.reading.limits import PAGE_ELEMENTS, check_elements, check_tangle
from yoten.reading.records import Pulse, Source, well_formed
from yoten.reading.refusals import parsing
from yoten.work import Work

_CHUNK = 1 << 13


class _Builder:
    """A target for lxml's parser, whose own tree would lose whatever is nested deeply."""

    def __init__(self) -> None:
        self._tree = TreeBuilder()
        self.root = self._tree.start("", {})  # text after </html> opens a second <html>
        self.data = self._tree.data
        self.opened = self.closed = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.opened += 1
        self._tree.start(tag, dict(attributes))

    def end(self, tag: str) -> None:
        self.closed += 1
        self._tree.end(tag)

    def close(self) -> None:
        self._tree.end("")


def parse(source: Source, markup: str) -> Work[Element]:
    """Return an element with no name, which holds the page's `<html>`."""
    from lxml.etree import HTMLParser

    check_elements(markup.count("<") - markup.count("</"), PAGE_ELEMENTS)
    builder, pulse, strays = _Builder(), Pulse(source, len(markup)), 0
    # The text is already decoded, so whatever the page declares must not apply again.
    parser = HTMLParser(target=builder, encoding="utf-8", huge_tree=True)
    with parsing():
        for start in range(0, len(markup), _CHUNK):
            yield from pulse(start)
            chunk, closed = markup[start : start + _CHUNK], builder.closed
            parser.feed(well_formed(chunk).replace("\0", "").encode())
            # For each closing tag that matches nothing, the parser searches every open one.
            strays += max(0, chunk.count("</") - (builder.closed - closed))
            check_tangle(builder.opened - builder.closed, strays)
        if markup.strip():
            parser.close()
    return builder.root
