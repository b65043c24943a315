"""Summaries and counted opinions as clippings, with what their methods paragraph needs."""

from collections.abc import Iterator
from dataclasses import replace

import yoten
from yoten.export.clippings import Clipping, Passage, Provenance
from yoten.messages import tr, trn
from yoten.opinions.echo import Echo
from yoten.opinions.question import Question
from yoten.summaries.registry import METHODS
from yoten.workspace.comparison import CompareRequest, Comparison, Summary, SummarySentence
from yoten.workspace.opinion_report import Count, OpinionReport, Subject
from yoten.workspace.opinion_tables import Listing, subject_table, theme_table

MAIN_SUBJECTS = 5
MAIN_THEMES = 5


def method_name(method_id: str) -> str:
    """A saved run may name a method that this release lacks."""
    return tr(METHODS[method_id].name) if method_id in METHODS else method_id


def echo_remark(sentence: SummarySentence) -> str:
    return " · ".join(filter(None, echo_texts(sentence.echo))) if sentence.echo else ""


def echo_texts(echo: Echo) -> tuple[str, str]:
    """Say how many documents agree and disagree. A side that has none is left empty."""
    same = trn(len(echo.agreeing), "{n} says so", "{n} say so")
    if echo.mean_rating is not None:
        same = f"{same} ★{echo.mean_rating:.1f}"
    opposite = trn(len(echo.opposing), "{n} disagrees", "{n} disagree")
    return same if echo.agreeing else "", opposite if echo.opposing else ""


def comparison_provenance(corpus: str, request: CompareRequest, result: Comparison) -> Provenance:
    """Gives every setting as it was used, where the request holds only the changes."""
    settings = {"length": request.length.describe(), "preset": request.preset}
    if request.fast_events:
        settings["fast_events"] = "True"
    for summary in result.summaries:
        settings |= {f"{summary.method}.{name}": text for name, text in _used(summary)}
    return Provenance(
        "compare",
        corpus,
        request.scope.describe(),
        request.query,
        (*settings.items(), *_reading(result.question)),
        request.seed,
        yoten.__version__,
        documents=result.documents,
        notes=result.notes,
    )


def opinion_provenance(general: Provenance, report: OpinionReport) -> Provenance:
    settings = [pair for pair in general.settings if pair[0].startswith("grouping.")]
    settings += _reading(report.question)
    if corrected := sum(said.corrected for said in report.statements):
        settings.append(("corrected", str(corrected)))
    return replace(general, settings=tuple(settings), documents=len(report.documents))


def main_findings(report: OpinionReport) -> list[Clipping]:
    """The table of subjects, then the largest counts that answer the question, with quotations.

    A question about one subject is answered by its themes, and any other by its subjects.
    """
    subjects = subject_table(report)
    caption = trn(len(report.documents), "in {n} document", "in {n} documents")
    tables = [Clipping(subjects.table.title, table=subjects.table, caption=caption)]
    wanted = report.question.polarity
    if len(report.subjects) == 1 and report.question.subjects:
        listings = _themes(report.subjects[0], wanted)[:MAIN_THEMES]
    else:
        columns = {"positive": (2,), "negative": (3,), None: (2, 3)}[wanted]
        named = [row for row, subject in enumerate(report.subjects) if subject.words]
        found = [subjects.listing(row, column) for row in named for column in columns]
        listings = sorted(found, key=lambda each: -len(each.count))[: MAIN_SUBJECTS * len(columns)]
    return tables + [
        Clipping(each.title, _passages(report, each.count), len(each.count), each.out_of)
        for each in listings
        if each.count
    ]


def _themes(subject: Subject, wanted: str | None) -> list[Listing]:
    table = theme_table(subject)
    return [
        table.listing(row)
        for row, polarity in enumerate(table.polarities)
        if wanted in (None, polarity)
    ]


def _passages(report: OpinionReport, count: Count) -> tuple[Passage, ...]:
    firsts = (report.statements[numbers[0]] for numbers in count.statements.values())
    return tuple(Passage(said.sentence, language=report.language) for said in firsts)


def _used(summary: Summary) -> Iterator[tuple[str, str]]:
    yield from ((name, str(value)) for name, value in summary.settings.items())
    if summary.pinned or summary.rejected:
        yield from (("pinned", str(len(summary.pinned))), ("rejected", str(len(summary.rejected))))


def _reading(question: Question | None) -> Iterator[tuple[str, str]]:
    if question is not None:
        yield "question.subjects", ", ".join(question.subjects)
        yield "question.polarity", question.polarity or ""
