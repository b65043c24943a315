"""A report as one web page, with or without its sources, and as text to paste."""

import base64
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from yoten.corpus.documents import Document, Language, Quotation
from yoten.export.report import (
    Finding,
    Heading,
    Note,
    Report,
    cell_texts,
    cited,
    numeric_columns,
    png_size,
    printable,
)
from yoten.messages import tr
from yoten.reading.mark import MARK

if TYPE_CHECKING:
    from jinja2 import Environment

SURROUNDINGS = 1500  # characters of the source on each side of a quotation


@dataclass(frozen=True)
class _Excerpt:
    number: int
    title: str = ""
    before: str = ""
    after: str = ""
    language: Language | None = None
    is_gone: bool = False


def html_bytes(report: Report) -> bytes:
    """Return a page with no script, which fetches nothing."""
    quotations = dict.fromkeys(p.quotation for each in report.findings() for p in each.passages)
    excerpts = {
        quotation: _excerpt(number, quotation, report.documents.get(quotation))
        for number, quotation in enumerate(quotations, 1)
        if report.documents is not None
    }
    words = {
        "close": tr("Close"),
        "hint": tr("Click a quotation to read it in its source."),
        "gone": tr("The document has changed or been removed. This is the saved quotation."),
    }
    return _render("page.html", report, mark=MARK, excerpts=excerpts, words=words).encode()


def rich_text(
    report: Report, *, linked: bool = False, muted: str = "#5b6475", picture_width: int = 600
) -> str:
    """Return the simple HTML that Qt, word processors and mail programs all understand.

    If `linked`, part 2 starts at the anchor `part-2`, its first quotation links to `#2-0`, and its
    picture is not embedded but named `picture:2`.
    """
    return _render("rich-text.html", report, linked=linked, muted=muted, width=picture_width)


def plain_text(report: Report) -> str:
    blocks = [f"{report.title}\n{report.subtitle}"]
    for part in report.parts:
        if isinstance(part, Heading | Note):
            blocks.append(part.text)
        else:
            findings = [part] if isinstance(part, Finding) else part.findings
            blocks += ("\n".join(filter(None, _lines(each))) for each in findings)
    if report.methods:
        blocks += [tr("Methods"), *report.methods]
    return printable("\n\n".join(filter(None, blocks))) + "\n"


def _lines(finding: Finding) -> Iterator[str]:
    yield from (finding.title, finding.tally, finding.caption)
    for passage in finding.passages:
        context = f"({passage.context.text}) " if passage.context else ""
        yield f"• {context}{passage.quotation.text} [{cited(passage)}]"
    if (table := finding.table) is not None:
        for row in (table.columns, *cell_texts(table)):
            yield "\t".join(" ".join(cell.split()) for cell in row)
    yield finding.footnote


def _excerpt(number: int, quotation: Quotation, document: Document | None) -> _Excerpt:
    if document is None:
        return _Excerpt(number, is_gone=True)
    text, start, end = document.text, quotation.start, quotation.end
    first, last = max(start - SURROUNDINGS, 0), end + SURROUNDINGS
    before = "…" * (first > 0) + text[first:start]
    after = text[end:last] + "…" * (last < len(text))
    title = "" if document.title in quotation.citation else document.title
    return _Excerpt(number, title, before, after, document.language)


def _render(template: str, report: Report, **values: object) -> str:
    page = _templates().get_template(template)
    return printable(page.render(report=report, methods_title=tr("Methods"), **values))


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    made = Environment(
        loader=PackageLoader("yoten_resources"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.globals.update(
        cited=cited,
        cell_texts=cell_texts,
        numeric_columns=numeric_columns,
        png_size=png_size,
        kind_of=lambda part: type(part).__name__,
        png_address=lambda png: f"data:image/png;base64,{base64.b64encode(png).decode()}",
    )
    return made
