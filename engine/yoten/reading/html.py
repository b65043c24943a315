"""Web pages: the main text, without navigation, scripts or ruby."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from yoten.reading.decoding import decode
from yoten.reading.limits import check_document_length
from yoten.reading.records import Contents, Pulse, ReadOptions, Source, one_document, well_formed
from yoten.reading.refusals import parsing
from yoten.reading.wrapping import join_wrapped
from yoten.work import Work

_UNSEEN = {"script", "style", "template", "noscript", "svg", "iframe", "select", "button"}
_UNSEEN |= {"rt", "rp", "title", "xml"}
_FURNITURE = {"nav", "aside", "navigation", "banner", "contentinfo", "complementary", "search"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {"p", "div", "li", "dt", "dd", "td", "th", "tr", "pre", "blockquote", "hr"}
_BLOCKS |= {"section", "article", "main", "header", "footer", "nav", "aside", "figcaption"}
_BLOCKS |= {"table", "caption", "ul", "ol", "address", "summary", "details", "center", "body"}
_HIDDEN = re.compile(r"display: *none")
_CHUNK = 1 << 16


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

    def inside(self, tag: str, attributes: Mapping[str, str]) -> "_Place":
        names = {tag, attributes.get("role", "")}
        hidden = "hidden" in attributes or _HIDDEN.search(attributes.get("style", ""))
        frames_page = tag in ("header", "footer") and not (self.main or self.article)
        return _Place(
            tag,
            unseen=self.unseen or tag in _UNSEEN or bool(hidden and tag != "body"),
            furniture=self.furniture or frames_page or bool(names & _FURNITURE),
            main=self.main or "main" in names or attributes.get("class") == "main_text",
            article=self.article or tag == "article",
            link=self.link or (tag == "a" and "href" in attributes),
            heading=self.heading or tag in _HEADINGS,
            preformatted=self.preformatted or tag == "pre",
        )


class _Page:
    """A target for lxml's parser, which builds no tree: size and depth cost no memory."""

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

    def end(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.close()
        self._places.pop()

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
        pieces, self._pieces = self._pieces, []
        # NUL marks the line breaks that show; the others only wrap the page's source.
        raw = "".join(t.replace("\n", "\0") if place.preformatted else t for t, place in pieces)
        lines = (
            re.sub(r"[ \t\xa0]+", " ", join_wrapped(part.split("\n"))) for part in raw.split("\0")
        )
        if text := "\n".join(lines).strip():
            linked = sum(len(piece.strip()) for piece, place in pieces if place.link)
            first = next(place for piece, place in pieces if piece.strip())
            self.blocks.append((text, replace(first, link=linked > 0.8 * len(text))))


def read_html(source: Source, options: ReadOptions) -> Work[Contents]:
    page = yield from _parse(source, decode(source.path, options.encoding).text)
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
    page = yield from _parse(source, markup)
    return "\n\n".join(text for text, _ in page.blocks), _first_heading(page)


def _first_heading(page: _Page) -> str:
    return next((text for text, place in page.blocks if place.heading), "")


def _parse(source: Source, markup: str) -> Work[_Page]:
    from lxml.etree import HTMLParser

    page, pulse = _Page(), Pulse(source, len(markup))
    # The text is already decoded, so whatever the page declares must not apply again.
    parser = HTMLParser(target=page, encoding="utf-8", huge_tree=True)
    with parsing():
        for start in range(0, len(markup), _CHUNK):
            yield from pulse(start)
            parser.feed(well_formed(markup[start : start + _CHUNK]).replace("\0", "").encode())
        if markup.strip():
            parser.close()
    return page
