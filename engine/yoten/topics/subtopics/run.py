"""Subtopics of a scope, as the `subtopic` summary method sees them."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, field

from yoten.analysis.analyser import Analyser
from yoten.analysis.query import plain_query
from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Document
from yoten.corpus.scope import Scope
from yoten.export.tables import Table
from yoten.messages import tr
from yoten.settings import Preset, Value
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.gathering import MOST_SENTENCES
from yoten.summaries.material import Material
from yoten.summaries.preparing import prepare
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
    comparing = CompareRequest(request.query, request.scope, (METHOD.id,), preset=request.preset)
    prepared = yield from prepare(analyser, corpus, comparing)
    material = yield from prepared.material_for(METHOD)
    report = yield from report_subtopics(material, settings)
    notes = [*prepared.notes, *report.notes]
    if prepared.evidence is not None and len(material.text) < len(prepared.evidence.text):
        language = tr(LANGUAGE_NAMES[material.language])
        notes.insert(0, tr("Only the text in {language} was divided.", language=language))
    return dataclasses.replace(report, notes=tuple(notes))


def subtopics_in(
    analyser: Analyser, corpus: Corpus, request: SubtopicRequest, document: Document
) -> Work[SubtopicReport]:
    """Subtopics that cover all of `document`: the scope's or, in too large a scope, its own."""
    scope = dataclasses.replace(request.scope, language=document.language)
    text = (yield from analyser.analyse(corpus, scope)).answers
    if len(text) > MOST_SENTENCES:
        text = yield from analyser.analyse(corpus, Scope(documents=(document.id,)))
    settings = METHOD.presets[request.preset].changed(request.settings)
    material = Material.of(text, plain_query(text, request.query))
    key = (subtopics_in, request.query, settings)
    return (yield from text.shared(key, lambda: report_subtopics(material, settings)))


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
