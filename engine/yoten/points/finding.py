"""Points: what people said, how many said it, and how sure that count is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.analysis.columns import Mask
from yoten.analysis.query import plain_query
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus
from yoten.corpus.outline import picked
from yoten.messages import InputError, tr
from yoten.opinions.statement import SIGNS
from yoten.points.asking import asked_point
from yoten.points.assigning import main_points, nearest_codes
from yoten.points.census import Census
from yoten.points.checking import FEWEST_CHECKED
from yoten.points.edits import codes_in
from yoten.points.groups import groups_of
from yoten.points.holdings import Holding, decided
from yoten.points.layout import map_of
from yoten.points.lessons import Check, Lesson, number_of
from yoten.points.notes import point_notes, side_note, tally_notes
from yoten.points.phrases import side_asked_for
from yoten.points.report import Group
from yoten.points.results import Copies, Point, PointsReport, PointsRequest
from yoten.points.tally import Tally, tally_of
from yoten.work import Progress, Work

_MOST_COPIED = 50  # texts that are listed
_LONGEST_QUOTED = 300  # characters of a whole document


@dataclass(frozen=True, eq=False)
class Counted:
    """A request's points, before they are quoted."""

    census: Census
    tally: Tally
    asked: Holding | None

    def holding(self, name: str) -> Holding:
        if self.asked and self.asked.code.name == name:
            return self.asked
        if (holding := self.tally.named(name)) is None:
            raise InputError("There is no point “{name}”.", name=name)
        return holding

    def lesson(self, name: str) -> Work[Lesson]:
        return Lesson.on(self.census, self.tally.untaught.get(name) or self.holding(name))


def count_points(analyser: Analyser, corpus: Corpus, request: PointsRequest) -> Work[Counted]:
    request.check()
    text = yield from analyser.in_scope(corpus, request.scope)
    request = _as_meant(analyser, text, request)
    question = plain_query(text, request.query).text
    codes = request.codebook or codes_in(analyser.project)
    tally = yield from tally_of(text, codes, request.points, request.polarity, request.seed)
    if request.codebook and tally.failures:
        raise next(iter(tally.failures.values()))
    asked = (yield from asked_point(tally, question, request.polarity)) if question else None
    return Counted((yield from Census.of(text)), tally, asked)


def find_points(analyser: Analyser, corpus: Corpus, request: PointsRequest) -> Work[PointsReport]:
    request.check()
    text = yield from analyser.in_scope(corpus, request.scope)
    typed, request = request, _as_meant(analyser, text, request)
    groups = tuple(
        Group(name, tuple(ids)) for name, ids in groups_of(text, request.grouping).items()
    )
    counted = yield from count_points(analyser, corpus, request)
    census, tally, asked = counted.census, counted.tally, counted.asked
    teach: tuple[str, ...] = ()
    if asked and (request.teach or request.taught):
        lesson = (yield from counted.lesson(asked.code.name)).answered_all(request.taught)
        asked, teach = lesson.holding, tuple(q.document for q in lesson.next(request.teach))
    holdings = _listed(tally, asked, request)
    points = yield from _quoted(census, tally, holdings, request)
    order = sorted(holdings, key=lambda h: (h is not asked, -points[h].count, h.code.name))
    shown = [each for each in order if each is asked or not each.code.hidden]
    ids, given = census.ids, np.argsort(text.document_places).tolist()
    mains = main_points(tally.space, {each: points[each].documents for each in shown})
    if request.codebook:
        mains = yield from nearest_codes(tally.space, shown, mains)
    suggested = (
        tally if request.points is None else (yield from tally_of(text, (), seed=request.seed))
    )
    unplaced, non_answers = _rest(census, tally, [*points.values()], request)
    report = PointsReport(
        points=tuple(points[each] for each in shown),
        asked=asked is not None,
        documents=tuple(ids[number] for number in given),
        respondents=census.respondents(np.arange(len(ids))),
        assignments={ids[number]: mains[number] for number in given},
        suggested=len(_listed(suggested, None, replace(request, codebook=()))),
        unplaced=unplaced,
        non_answers=non_answers,
        hidden=tuple(points[each] for each in order if each not in shown),
        copies=_copies(census),
        groups=groups,
        map=map_of(tally.space, shown),
        checked=max([len(request.checked), *(_checks(h) for h in shown if points[h].estimate)]),
        teach=teach,
        sample=tuple(ids[number] for number in census.order[: request.sample].tolist())
        if request.sample
        else (),
        writers=census.shared_writers,
        language=text.language,
    )
    notes = [*text.notes, *tally_notes(tally), *point_notes(report, request, census)]
    if request != typed:
        notes.insert(0, side_note(request))
    return replace(report, notes=tuple(notes))


def start_lesson(
    analyser: Analyser, corpus: Corpus, request: PointsRequest, point: Point
) -> Work[Lesson]:
    """Teach one of the points that `request` gives, going on from its saved answers."""
    return (yield from (yield from count_points(analyser, corpus, request)).lesson(point.id))


def start_check(
    analyser: Analyser, corpus: Corpus, request: PointsRequest, points: Sequence[Point]
) -> Work[Check]:
    """Check some of the points that `request` gives, going on from their saved checks."""
    if not points:
        raise InputError("Choose a point to check.")
    counted = yield from count_points(analyser, corpus, request)
    return Check(counted.census, tuple(counted.holding(point.id) for point in points))


def _as_meant(analyser: Analyser, text: Text, request: PointsRequest) -> PointsRequest:
    """Turn a question that asks only for a side into a request for that side's points."""
    question = plain_query(text, request.query).text
    names = (code.name for code in request.codebook or codes_in(analyser.project))
    if not question or request.teach or request.taught or question in names:
        return request
    side = side_asked_for(text, question)
    return replace(request, query="", polarity=request.polarity or side) if side else request


def _listed(tally: Tally, asked: Holding | None, request: PointsRequest) -> list[Holding]:
    given = {code.name for code in request.codebook}
    listed = [h for h in tally.holdings if not given or h.code.name in given]
    if request.polarity:
        listed = [each for each in listed if each.side == SIGNS[request.polarity]]
    return [asked, *(h for h in listed if h.code.name != asked.code.name)] if asked else listed


def _quoted(
    census: Census, tally: Tally, holdings: Sequence[Holding], request: PointsRequest
) -> Work[dict[Holding, Point]]:
    sample = {number_of(census, document): made for document, made in request.checked.items()}
    if 0 < len(sample) < min(FEWEST_CHECKED, len(census.writers)):
        raise InputError("Check at least {fewest} documents.", fewest=FEWEST_CHECKED)
    points = {}
    for done, holding in enumerate(holdings):
        yield Progress(tr("Counting points"), done, len(holdings))
        name = holding.code.name
        checks = {document: name in made for document, made in sample.items()} or None
        points[holding] = census.point(holding, saved=name in tally.untaught, checks=checks)
    return points


def _checks(holding: Holding) -> int:
    return len(decided(holding.space.remarks, holding.code.checks))


def _rest(
    census: Census, tally: Tally, points: Sequence[Point], request: PointsRequest
) -> tuple[Point, Point]:
    """Return the documents that make none of `points`, and those that give no answer."""
    remarks, text = tally.space.remarks, census.text
    is_left = np.ones(len(text.documents), np.bool_)
    is_left[[text.document_numbers[each] for point in points for each in point.documents]] = False
    sizes = remarks.words.lengths.astype(np.float32)
    if request.polarity:  # praise is not a complaint that fits nowhere
        sizes[np.sign(remarks.stances) != SIGNS[request.polarity]] = -np.inf
    is_blank = is_left & text.non_answers
    is_left &= ~is_blank & ((remarks.best_by_document(sizes) >= 0) | (not request.polarity))

    def point(label: str, marked: Mask) -> Point:
        numbers = np.flatnonzero(marked)
        numbers = numbers[np.argsort(text.document_places[numbers])]
        documents = picked(text.documents, numbers)
        quoted = tuple(each.quote(0, min(len(each.text), _LONGEST_QUOTED)) for each in documents)
        return Point(label, "neutral", quoted, census.respondents(numbers), standing="rule")

    return point(tr("Fits nowhere"), is_left), point(tr("No answer"), is_blank)


def _copies(census: Census) -> tuple[Copies, ...]:
    documents, sizes = census.text.documents, np.bincount(census.originals)
    sizes[np.flatnonzero(census.text.non_answers[: len(sizes)])] = 0
    copies = []
    for original in np.argsort(-sizes, kind="stable")[:_MOST_COPIED].tolist():
        if sizes[original] > 1:
            first, numbers = documents[original], np.flatnonzero(census.originals == original)
            quotation = first.quote(0, min(len(first.text), _LONGEST_QUOTED))
            copies.append(Copies(quotation, census.text.ids_as_given(numbers)))
    return tuple(copies)
