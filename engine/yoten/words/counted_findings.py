"""Events, points and topics, counted as words are."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Span
from yoten.corpus.scope import Scope
from yoten.language.parsers import ParserMissingError
from yoten.messages import tr
from yoten.points.finding import find_points
from yoten.points.results import PointsRequest
from yoten.project import runs
from yoten.project.encoding import decode
from yoten.topics.report import TopicReport
from yoten.topics.run import TopicRequest, find_topics
from yoten.words.concordance import event_span
from yoten.words.occurrences import Occurrences
from yoten.work import Progress, Work

_SENTENCES_PER_STEP = 2_000


def events(text: Text, fast: bool) -> Work[Occurrences]:
    """A language without a parser is left out, with a note, unless it is the only one."""
    spans: dict[str, list[Span]] = {}
    missing = []
    for language, part in text.by_language.items():
        try:
            found = yield from replace(part, fast_events=fast and language == "ja").events()
        except ParserMissingError as error:
            missing.append(error)
            continue
        for sentence, row in enumerate(found):
            for event in row:
                spans.setdefault(found.name(event), []).append(event_span(part, sentence, event))
            if sentence % _SENTENCES_PER_STEP == 0:
                yield Progress(tr("Counting words"), sentence, len(part))
    if len(missing) == len(text.by_language):
        raise missing[0]
    return _at(text, spans, map(str, missing))


def points(analyser: Analyser, corpus: Corpus, scope: Scope, text: Text) -> Work[Occurrences]:
    """As the Points tab lists them. Each occurs once in a document, at its clearest statement."""
    report = yield from find_points(analyser, corpus, PointsRequest(scope=scope))
    spans = {point.label: [each.span for each in point.statements] for point in report.points}
    rough = tr("These counts are rough: they are of the documents that Yoten gave to each point.")
    is_exact = all(point.standing == "rule" for point in report.points)
    return _at(text, spans, report.notes if is_exact else (rough, *report.notes))


def topics(analyser: Analyser, corpus: Corpus, scope: Scope, text: Text) -> Work[Occurrences]:
    """A topic occurs once in each document that is largely about it, at the document's start."""
    if (report := _saved_topics(analyser, corpus, scope)) is not None:
        source = tr("The topics are those of the last run in the Topics tab.")
    else:
        report = yield from find_topics(analyser, corpus, TopicRequest(scope))
        source = tr("The topics were found with the usual settings. Run Topics to choose others.")
    spans = {}
    for topic in report.topics:
        numbers = [
            text.document_numbers[each] for each in topic.documents if each in text.document_numbers
        ]
        spans[topic.title] = [text.span(first) for first in text.first_sentences[numbers].tolist()]
    return _at(text, spans, (source, *report.notes))


def _saved_topics(analyser: Analyser, corpus: Corpus, scope: Scope) -> TopicReport | None:
    """The newest that still holds for this scope: it has the user's number and names of topics."""
    project = analyser.project
    for run, is_stale in runs.stale_runs(project):
        if (run.kind, run.corpus_name, is_stale) == ("topics", corpus.name, False):
            request, report = runs.read_run(project, run.id)
            if decode(request, TopicRequest).scope == scope:
                return decode(report, TopicReport)
    return None


def _at(text: Text, spans: Mapping[str, Iterable[Span]], notes: Iterable[str]) -> Occurrences:
    rows = []
    for number, own in enumerate(spans.values()):
        for document, start, end in own:
            if (sentence := text.sentence_at(document, start)) is not None:  # else a non-answer
                rows.append((number, sentence, start, end))
    table = np.array(rows, np.int32).reshape(-1, 4)
    return Occurrences.of(
        text, list(spans), table[:, 0], table[:, 1], table[:, 2:], notes=tuple(notes)
    )
