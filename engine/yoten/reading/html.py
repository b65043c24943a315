"""Web pages: the main text, without navigation, scripts, ruby or what its styles hide."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from yoten.reading.decoding import decode
from yoten.reading.limits import check_document_length
from yoten.reading.notation import Height, Piece, joined
from yoten.reading.records import Contents, Pulse, ReadOptions, Source, one_document
from yoten.reading.refusals import parsing
from yoten.reading.web.mathml import formula
from yoten.reading.web.tree import parse
from yoten.reading.wrapping import join_wrapped
from yoten.work import Work

_UNSEEN = {"script", "style", "template", "noscript", "svg", "iframe", "select", "button"}
_UNSEEN |= {"rt", "rp", "title", "xml", "del", "math"}
_FURNITURE = {"nav", "aside", "navigation", "banner", "contentinfo", "complementary", "search"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {"p", "div", "li", "dt", "dd", "td", "th", "tr", "pre", "blockquote", "hr"}
_BLOCKS |= {"section", "article", "main", "header", "footer", "nav", "aside", "figcaption"}
_BLOCKS |= {"table", "caption", "ul", "ol", "address", "summary", "details", "center", "body"}
_HEIGHTS: dict[str, Height] = {"sup": 1, "sub": -1}


@dataclass(frozen=True, slots=True)
class _Place:
    """What the open elements say about the text inside them."""

    tag: str = ""
    unseen: bool = False
    furniture: bool = False
    main: bool = False
    article: bool = False
    link: bool = False
    heading: bool = False
    preformatted: bool = False
    height: Height = 0

    def inside(self, tag: str, attributes: Mapping[str, str]) -> "_Place":
        names = {tag, attributes.get("role", "")}
        frames_page = tag in ("header", "footer") and not (self.main or self.article)
        return _Place(
            tag,
            unseen=self.unseen or tag in _UNSEEN,
            furniture=self.furniture or frames_page or bool(names & _FURNITURE),
            main=self.main or "main" in names or attributes.get("class") == "main_text",
            article=self.article or tag == "article",
            link=self.link or (tag == "a" and "href" in attributes),
            heading=self.heading or tag in _HEADINGS,
            preformatted=self.preformatted or tag == "pre",
            height=_HEIGHTS.get(tag, self.height),
        )


class _Page:
    """Blocks of text, gathered as elements open and close."""

    def __init__(self) -> None:
        self.title = ""
        self.blocks: list[tuple[str, _Place]] = []
        self._places = [_Place()]
        self._pieces: list[tuple[str, _Place]] = []
        self._characters = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag in _BLOCKS:
            self.close()
        self._places.append(self._places[-1].inside(tag, attributes))
        if tag == "br":
            self._pieces.append(("\n", replace(self._places[-1], preformatted=True)))

    def end(self) -> None:
        if self._places.pop().tag in _BLOCKS:
            self.close()

    def data(self, text: str) -> None:
        place = self._places[-1]
        if place.tag == "title" and not self._places[-2].unseen:
            self.title += text
        elif not place.unseen:
            self._characters += len(text.strip())
            check_document_length(self._characters)
            self._pieces.append((text, place))

    def close(self) -> None:
        """End the current block of text."""
        if not self._pieces:
            return
        pieces, self._pieces = self._pieces, []
        # NUL marks the line breaks that show; the others only wrap the page's source.
        raw = joined(
            Piece(text.replace("\n", "\0") if place.preformatted else text, place.height)
            for text, place in pieces
        )
        lines = (
            re.sub(r"[ \t\xa0]+", " ", join_wrapped(part.split("\n"))) for part in raw.split("\0")
        )
        if text := "\n".join(lines).strip():
            linked = sum(len(piece.strip()) for piece, place in pieces if place.link)
            first = next(place for piece, place in pieces if piece.strip())
            self.blocks.append((text, replace(first, link=linked > 0.8 * len(text))))


def read_html(source: Source, options: ReadOptions) -> Work[Contents]:
    page = yield from _parse(source, decode(source.path, options.encoding).text, source.path.parent)
    prose = [
        (text, place)
        for text, place in page.blocks
        if not place.furniture and (place.heading or not place.link)
    ]
    main = [(text, place) for text, place in prose if place.main]
    blocks = main if any(not place.heading for _, place in main) else prose or page.blocks
    title = " ".join(page.title.split()) or _first_heading(page)
    return one_document(source, "\n\n".join(text for text, _ in blocks), title)


def text_of_fragment(source: Source, markup: str) -> Work[tuple[str, str]]:
    """Return all the text of a piece of HTML, and its first heading."""
    page = yield from _parse(source, markup, None)
    return "\n\n".join(text for text, _ in page.blocks), _first_heading(page)


def _first_heading(page: _Page) -> str:
    return next((text for text, place in page.blocks if place.heading), "")


def _parse(source: Source, markup: str, folder: Path | None) -> Work[_Page]:
    from yoten.reading.web.visibility import visible

    root = yield from parse(source, markup)
    page, pulse = _Page(), Pulse(source)
    with parsing():
        for item in visible(root, folder):
            if item is None:
                page.end()
            elif isinstance(item, str):
                page.data(item)
            else:
                if item.tag == "math":
                    page.data(formula(item))
                page.start(item.tag, item.attrib)
                yield from pulse(0)
    page.close()
    return page
