"""Word documents: paragraphs, tables, text boxes and notes, as Word shows them."""

import io
import re
from collections.abc import Iterable

from yoten.messages import InputError
from yoten.reading.archives import ZIP_SIGNATURE, open_archive
from yoten.reading.decoding import decode_bytes
from yoten.reading.html import text_of_fragment
from yoten.reading.limits import check_document_length
from yoten.reading.office.drawings import paragraphs_in
from yoten.reading.office.numbering import Numbering
from yoten.reading.office.package import Link, Package
from yoten.reading.office.story import Block, Story
from yoten.reading.office.styles import Styles
from yoten.reading.records import Contents, ReadOptions, Source, one_document
from yoten.reading.refusals import damaged
from yoten.reading.web.mht import pages_in
from yoten.work import Work

_BODY = re.compile(r"word/document\d*\.xml")
_NOTES = ("footnotes", "endnotes")
_MIME = re.compile(rb"(?:\xef\xbb\xbf)?\s*((?:[\w-]+:.*\n(?:[ \t].*\n)*)*?content-type:)", re.I)


def read_docx(source: Source, options: ReadOptions) -> Work[Contents]:
    reader = _Reader(options)
    with open_archive(source.path) as archive:
        title = yield from reader.read(Package(source, archive))
    return one_document(source, "\n\n".join(reader.paragraphs), title)


class _Reader:
    def __init__(self, options: ReadOptions) -> None:
        self.paragraphs: list[str] = []
        self._encoding = options.encoding
        self._characters = 0

    def read(self, package: Package) -> Work[str]:
        """Add a document's paragraphs, and return its title."""
        if not (main := min(filter(_BODY.fullmatch, package.parts), default=None)):
            raise damaged()
        links = yield from package.links(main)
        parts = {kind: f"word/{kind}.xml" for kind in ("styles", "numbering", *_NOTES)}
        parts |= dict(links.values())
        styles = Styles((yield from package.tree(parts["styles"])))
        numbering = Numbering((yield from package.tree(parts["numbering"])), styles)
        body = Story(styles, numbering)
        yield from self._add_blocks(body.blocks((yield from package.tree(main))), package, links)
        cited = set(body.notes)  # a note is hidden or deleted along with its mark
        for kind in _NOTES:
            links = yield from package.links(parts[kind])
            for note in (yield from package.tree(parts[kind])):
                if (note.tag, note.get("id")) in cited:
                    blocks = Story(styles, numbering).blocks(note)
                    yield from self._add_blocks(blocks, package, links)
        return body.title

    def _add_blocks(
        self, blocks: Iterable[Block], package: Package, links: dict[str, Link]
    ) -> Work[None]:
        for block in blocks:
            yield from package.pulse(0)
            if isinstance(block, str):
                self._add(block)
            elif (link := links[block.link]).kind == "diagramData":
                self._add("\n\n".join(paragraphs_in((yield from package.tree(link.part)))))
            else:
                yield from self._add_embedded(package, link.part)

    def _add_embedded(self, package: Package, part: str) -> Work[None]:
        """Web systems leave a file of another format for Word to convert when it opens."""
        data = package.embedded(part)
        if data.startswith(ZIP_SIGNATURE):
            with open_archive(io.BytesIO(data)) as archive:
                yield from self.read(Package(package.source, archive, package.spent))
            return
        if data.lstrip().startswith(b"{\\rtf"):
            raise InputError("Part of the document is RTF. Open it in Word and save it again.")
        encoding, is_plain = self._encoding, part.lower().endswith(".txt")
        if not is_plain and (headers := _MIME.match(data)):
            data, declared = _page_in(data[headers.start(1) :])
            encoding = encoding or declared
        text = decode_bytes(data, encoding).text
        if not is_plain:
            text, _ = yield from text_of_fragment(package.source, text)
        self._add(text.strip())

    def _add(self, text: str) -> None:
        if text:
            self._characters += len(text)
            check_document_length(self._characters)
            self.paragraphs.append(text)


def _page_in(archive: bytes) -> tuple[bytes, str | None]:
    """Return the page that an MHT file holds, and the encoding that it names."""
    for page in pages_in(archive):
        return page
    raise damaged()
