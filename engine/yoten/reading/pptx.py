"""PowerPoint files: each slide's text, and then its notes, citing the slide."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from yoten.corpus.documents import Origin, Place
from yoten.messages import tr
from yoten.reading.archives import open_archive
from yoten.reading.limits import check_document_length
from yoten.reading.office.drawings import paragraphs_in
from yoten.reading.office.package import Link, Package, children, is_on
from yoten.reading.records import Contents, ReadOptions, Source, one_document
from yoten.reading.refusals import damaged
from yoten.reading.wrapping import join_wrapped
from yoten.work import Work

_MAIN = "ppt/presentation.xml"
_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")


def read_pptx(source: Source, options: ReadOptions) -> Work[Contents]:
    text, title, places, hidden = "", "", [], []
    with open_archive(source.path) as archive:
        package = Package(source, archive)
        for number, part in (yield from _slides(package)):
            slide, links = (yield from package.tree(part)), (yield from package.links(part))
            if not is_on(slide.get("show", "1")):
                hidden.append(number)
                continue
            title = title if text else _title(slide)
            notes = yield from package.tree(dict(links.values()).get("notesSlide", ""))
            for page in (slide, notes):
                if paragraphs := (yield from _paragraphs(package, page, links)):
                    places.append(Place(len(text), slide=number, in_notes=page is notes))
                    text += "".join(f"{paragraph}\n\n" for paragraph in paragraphs)
                    check_document_length(len(text))
    contents = one_document(source, text.rstrip(), title, tuple(places))
    for number in hidden:
        contents.skip(Origin(source.name), tr("Slide {slide} is hidden.", slide=number))
    return contents


def _slides(package: Package) -> Work[list[tuple[int, str]]]:
    """Return the slides' numbers and parts. The parts' names do not follow their order."""
    if _MAIN not in package.parts:
        raise damaged()
    presentation, links = (yield from package.tree(_MAIN)), (yield from package.links(_MAIN))
    parts = [links[each.get("link", "")].part for each in presentation.findall("sldIdLst/sldId")]
    if not package.parts.issuperset(parts):
        raise damaged()
    return list(enumerate(parts, int(presentation.get("firstSlideNum", 1))))


def _paragraphs(package: Package, page: Element, links: dict[str, Link]) -> Work[list[str]]:
    paragraphs: list[str] = []
    for shape in sorted(_shapes(page), key=lambda shape: _role(shape) not in _TITLES):
        paragraphs += paragraphs_in(shape)
        for kept_apart in shape.findall("graphic/graphicData/*"):  # SmartArt, or a chart
            link = links.get(kept_apart.get("dm") or kept_apart.get("link", ""))
            if link and link.kind in ("diagramData", "chart"):
                paragraphs += paragraphs_in((yield from package.tree(link.part)))
    return paragraphs


def _title(slide: Element) -> str:
    titles = (shape for shape in _shapes(slide) if _role(shape) in _TITLES)
    return join_wrapped(
        "\n".join(text for each in titles for text in paragraphs_in(each)).split("\n")
    )


def _shapes(parent: Element) -> Iterator[Element]:
    for shape in children(parent):
        if any(is_on(named.get("hidden")) for named in shape.findall("*/cNvPr")):
            continue
        if shape.tag in ("cSld", "spTree", "grpSp"):
            yield from _shapes(shape)
        elif shape.tag in ("sp", "graphicFrame") and _role(shape) not in _FURNITURE:
            yield shape


def _role(shape: Element) -> str:
    placeholder = shape.find("*/nvPr/ph")
    return "" if placeholder is None else placeholder.get("type", "")
