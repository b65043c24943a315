"""From summaries to cards and highlights: who else chose a sentence, and who bears it out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from yoten.answers.face import Answer
from yoten.brief.face import answer_remark, echo_texts, method_name, sentence_remark, topic_label
from yoten.corpus.face import Corpus, Quotation, Span
from yoten.messages import tr
from yoten.summaries.face import Agreement, Comparison, Summary, SummarySentence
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


class Entries:
    """The cards of one comparison, for either view."""

    def __init__(
        self, comparison: Comparison, agreement: Agreement, open_documents: OpenDocuments
    ) -> None:
        self._comparison, self._rows = comparison, agreement.rows
        self._open_documents = open_documents
        self._choosers = {span: row.methods for row in agreement.rows for span in row.spans}

    def of_column(self, summary: Summary | None) -> list[Entry]:
        if summary is None:
            return []
        return [
            replace(
                self._entry(sentence, summary.method, summary.pinned),
                label=topic_label(summary, sentence),
            )
            for sentence in summary.sentences
        ]

    def of_rows(self) -> list[Entry]:
        pinned = [span for summary in self._comparison.summaries for span in summary.pinned]
        return [self._entry(row.sentence, row.methods[0], pinned) for row in self._rows]

    def _entry(self, sentence: SummarySentence, method: str, pinned: Sequence[Span]) -> Entry:
        comparison, choosers = self._comparison, self._choosers[sentence.span]
        chosen_by = tr("Chosen by: {names}", names=", ".join(map(method_name, choosers)))
        return Entry(
            sentence.quotation,
            sentence.context,
            detail=tr("Pinned") if sentence.span in pinned else "",
            keys=[keys.of_method(each) for each in choosers],
            links=_echo_links(sentence, self._open_documents),
            tip=chosen_by,
            language=comparison.language if len(comparison.languages) < 2 else None,
            remark=sentence_remark(comparison, sentence),
            method=method,
        )


def answer_entries(answer: Answer, most: int, corpus: Corpus | None) -> list[Entry]:
    remark = answer_remark(answer)
    entries = []
    for sentence in answer.sentences[:most]:
        document = None if corpus is None else corpus.find(sentence.document)
        title = document.title if document and document.title not in sentence.citation else ""
        entries.append(Entry(sentence.quotation, sentence.context, title, remark=remark))
    return entries


def _echo_links(sentence: SummarySentence, open_documents: OpenDocuments) -> list[Link]:
    if (echo := sentence.echo) is None:
        return []
    same, opposite = echo_texts(sentence)
    sides = (
        (same, echo.point, echo.agreeing, echo.agreeing_spans),
        (opposite, echo.opposite, echo.opposing, echo.opposing_spans),
    )
    links = []
    for count, point, ids, spans in sides:
        if ids:
            named = tr("{count}: “{sentence}”", count=count, sentence=sentence.text)
            title = count if point and point in count else named
            links.append(Link(count, partial(open_documents, title, ids, spans), is_count=True))
    return links


def document_entries(
    corpus: Corpus | None, ids: Sequence[str], spans: Sequence[Span]
) -> list[Entry]:
    """An entry for every id, in the user's order, so that a count always equals its list."""
    places = {span.document: span for span in spans}
    order = {} if corpus is None else corpus.places
    entries = []
    for name in sorted(ids, key=lambda name: order.get(name, len(order))):
        if corpus is None or (document := corpus.find(name)) is None:
            gone = tr("This document has been removed.")
            entries.append(Entry(Quotation(name, 0, 0, "", name), detail=gone))
        else:
            _, start, end = places.get(name, (name, 0, len(document.text)))
            entries.append(Entry(document.quote(start, end)))
    return entries
