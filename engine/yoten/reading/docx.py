"""Word documents: paragraphs, tables, text boxes and notes, as Word shows them."""

import re

from yoten.reading.archives import open_archive
from yoten.reading.office.package import Package
from yoten.reading.office.story import Story
from yoten.reading.office.styles import Styles
from yoten.reading.records import Contents, ReadOptions, Source, one_document
from yoten.reading.refusals import damaged
from yoten.work import Work

_BODY = re.compile(r"word/document\d*\.xml")


def read_docx(source: Source, options: ReadOptions) -> Work[Contents]:
    with open_archive(source.path) as archive:
        paragraphs, title = yield from _read(Package(source, archive))
    return one_document(source, "\n\n".join(filter(None, paragraphs)), title)


def _read(package: Package) -> Work[tuple[list[str], str]]:
    if not (main := next(filter(_BODY.fullmatch, package.archive.namelist()), None)):
        raise damaged()
    links = yield from package.links(main)
    parts = {kind: f"word/{kind}.xml" for kind in ("styles", "footnotes", "endnotes")}
    parts |= dict(links.values())
    styles = Styles((yield from package.tree(parts["styles"])))
    story, paragraphs = Story(styles), []
    for paragraph in story.paragraphs((yield from package.tree(main))):
        paragraphs.append(paragraph)
        yield from package.pulse(0)
    cited = set(story.notes)  # a note is hidden or deleted along with its mark
    for kind in ("footnotes", "endnotes"):
        for note in (yield from package.tree(parts[kind])):
            if (note.tag, note.get("id")) in cited:
                paragraphs += Story(styles).paragraphs(note)
                yield from package.pulse(0)
    return paragraphs, story.title
