"""From summaries to cards and highlights: who else chose a sentence, and who bears it out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from yoten.brief.face import echo_remark, echo_texts, method_name
from yoten.corpus.face import Corpus, Language, Quotation, Span
from yoten.messages import tr
from yoten.summaries.face import Summary, SummarySentence
from yoten_gui import keys
from yoten_gui.widgets.quotations import Entry, Link
from yoten_gui.widgets.source import Mark

OpenDocuments = Callable[[str, Sequence[str], Sequence[Span]], object]


def marks_of(summaries: Iterable[Summary]) -> list[Mark]:
    return [
        Mark(sentence.quotation, keys.of_method(summary.method), method_name(summary.method))
        for summary in summaries
        for sentence in summary.sentences
    ]


def entries_of(
    summary: Summary, marks: Sequence[Mark], language: Language, open_documents: OpenDocuments
) -> list[Entry]:
    choosers: dict[Span, list[Mark]] = {}
    for mark in marks:
        choosers.setdefault(mark.quotation.span, []).append(mark)
    return [
        Entry(
            sentence.quotation,
            sentence.context,
            detail=tr("Pinned") if sentence.span in summary.pinned else "",
            keys=[mark.key for mark in choosers[sentence.span] if mark.key is not None],
            links=_echo_links(sentence, open_documents),
            tip=tr("Chosen by: {names}", names=", ".join(m.name for m in choosers[sentence.span])),
            language=language,
            remark=echo_remark(sentence),
            method=summary.method,
        )
        for sentence in summary.sentences
    ]


def _echo_links(sentence: SummarySentence, open_documents: OpenDocuments) -> list[Link]:
    if (echo := sentence.echo) is None:
        return []
    same, opposite = echo_texts(echo)
    sides = (
        (same, echo.agreeing, echo.agreeing_spans),
        (opposite, echo.opposing, echo.opposing_spans),
    )
    links = []
    for count, ids, spans in sides:
        if ids:
            title = tr("{count}: “{sentence}”", count=count, sentence=sentence.text)
            links.append(Link(count, partial(open_documents, title, ids, spans)))
    return links


def document_entries(
    corpus: Corpus | None, ids: Sequence[str], spans: Sequence[Span]
) -> list[Entry]:
    """An entry for every id, so that a count always equals its list."""
    places = {span.document: span for span in spans}
    entries = []
    for name in ids:
        if corpus is None or (document := corpus.find(name)) is None:
            gone = tr("This document has been removed.")
            entries.append(Entry(Quotation(name, 0, 0, "", name), detail=gone))
        else:
            _, start, end = places.get(name, (name, 0, len(document.text)))
            entries.append(Entry(document.quote(start, end)))
    return entries
