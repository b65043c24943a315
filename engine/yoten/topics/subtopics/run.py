"""Subtopics of a scope, as the `subtopic` summary method sees them."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, field

from yoten.analysis.analyser import Analyser
from yoten.analysis.query import plain_query, read_query
from yoten.corpus.documents import Corpus, Document
from yoten.corpus.scope import Scope
from yoten.export.tables import Table
from yoten.messages import tr
from yoten.settings import Preset, Value
from yoten.summaries.topical.subtopic import METHOD
from yoten.topics.subtopics.report import Subtopic, SubtopicReport, report_subtopics
from yoten.work import Work


@dataclass(frozen=True)
class SubtopicRequest:
    query: str = ""
    scope: Scope = field(default_factory=Scope)
    preset: Preset = "tuned"
    settings: dict[str, Value] = field(default_factory=dict)  # changes to the preset


def find_subtopics(
    analyser: Analyser, corpus: Corpus, request: SubtopicRequest
) -> Work[SubtopicReport]:
    settings = METHOD.presets[request.preset].changed(request.settings)
    text = (yield from analyser.analyse(corpus, request.scope, request.query)).answers
    if request.preset == "tuned":
        query = yield from read_query(text, request.query)
    else:
        query = plain_query(text, request.query)
    report = yield from report_subtopics(text, query, settings)
    return dataclasses.replace(report, notes=(*text.notes, *report.notes))


def subtopics_in(
    analyser: Analyser, corpus: Corpus, request: SubtopicRequest, document: Document
) -> Work[SubtopicReport]:
    """Subtopics that cover all of `document`: the scope's or, in too large a scope, its own."""
    scope = dataclasses.replace(request.scope, language=document.language)
    text = (yield from analyser.analyse(corpus, scope)).answers
    if len(text) > METHOD.presets[request.preset].most_sentences:
        scope = Scope(documents=(document.id,))
    request = dataclasses.replace(request, scope=scope)
    return (
        yield from text.shared(
            (subtopics_in, repr(request)), lambda: find_subtopics(analyser, corpus, request)
        )
    )


def scope_of_subtopics(request: SubtopicRequest, subtopics: Sequence[Subtopic]) -> Scope:
    """The documents that have a segment in any of `subtopics`."""
    documents = tuple(dict.fromkeys(each for subtopic in subtopics for each in subtopic.documents))
    numbers = ", ".join(str(subtopic.number) for subtopic in subtopics)
    label = tr("Subtopic {number}", number=subtopics[0].title if len(subtopics) == 1 else numbers)
    return dataclasses.replace(request.scope, documents=documents, label=label)


def subtopics_table(report: SubtopicReport) -> Table:
    columns = ("#", tr("Words"), tr("Kept"), tr("Relevance"), tr("Sentences"))
    rows = [
        (each.number, each.name, each.rank, each.relevance if each.rank else None, each.sentences)
        for each in report.subtopics
    ]
    return Table(tr("Subtopics"), columns, rows)
