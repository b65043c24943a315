from itertools import product

import numpy as np
import pytest

from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.points.editing import merged, with_code
from yoten.points.edits import codes_in, keep_codes
from yoten.points.finding import start_check, start_lesson
from yoten.points.intervals import corrected_count
from yoten.points.results import PointsRequest
from yoten.work import finish

THINGS = ("bus", "train", "tram", "ferry", "lift", "printer", "website", "kiosk")
FAULTS = ("was late", "was dirty", "was noisy", "was expensive", "was crowded")
DAYS = ("Monday", "Friday", "Sunday")
TEXTS = [f"The {thing} {fault} on {day}." for thing, fault, day in product(THINGS, FAULTS, DAYS)]
CORPUS = corpus_of(*TEXTS, half=[number % 2 for number in range(len(TEXTS))])
# No grouping would find this point, so it has to be learnt.
WANTED = {f"d{n}" for n, text in enumerate(TEXTS) if "late" in text or "crowded" in text}


@pytest.fixture
def taught(workspace, points):
    request = PointsRequest("The bus was late")
    point = points(request.query, CORPUS).points[0]
    lesson = finish(start_lesson(workspace, CORPUS, request, point))
    assert not lesson.settled
    while not lesson.settled:
        (asked,) = lesson.next()
        lesson = lesson.answered(asked.document, asked.document in WANTED)
    keep_codes(workspace.project, with_code((), lesson.point.code))
    return lesson


def test_teaching_learns_a_point_settles_and_is_kept(points, taught):
    assert taught.answers <= 60
    assert len(WANTED.symmetric_difference(taught.point.documents)) <= 3
    kept = points(corpus=CORPUS).points[0]
    assert (kept.documents, kept.shown) == (taught.point.documents, str(kept.count))


def test_what_was_taught_applies_to_other_answers(points, taught, models):
    other = corpus_of("The taxi was crowded.", "The taxi was late.", "The taxi was dirty.")
    point = next(each for each in points(corpus=other).points if each.saved)
    assert set(point.documents) == {"d0", "d1"}


def test_an_answer_holds_whatever_the_model_thinks(points):
    answers = {"d0": False, "d119": True}
    report = points("The bus was late", CORPUS, taught=answers, teach=10)
    assert [each in report.points[0].documents for each in answers] == [False, True]
    assert len({*report.teach} - {*answers}) == 10
    assert report.points[0].is_rough


def test_checking_corrects_a_count_and_survives_a_filter_and_a_merge(workspace, points):
    first, second = points(corpus=CORPUS).points[:2]
    check = finish(start_check(workspace, CORPUS, PointsRequest(), [first, second]))
    assert check.next().document == points(corpus=CORPUS, sample=1).sample[0]
    while check.answers < 60:
        assert (check.points[0].estimate is None) == (check.answers < 20)
        document = check.next().document
        check = check.answered(document, [first.id] if document in WANTED else [])
    assert check.points[0].low <= len(WANTED) <= check.points[0].high
    keep_codes(workspace.project, check.saved_in(()))
    report = points(corpus=CORPUS)
    kept = next(each for each in report.points if each.id == first.id)
    assert (kept.shown, kept.standing, report.checked) == (check.points[0].shown, "checked", 60)
    half = points(corpus=CORPUS, scope=Scope(("half=0",)))
    assert next(each for each in half.points if each.id == first.id).standing == "checked"
    keep_codes(workspace.project, merged(codes_in(workspace.project), [first, second], "Both"))
    assert next(p for p in points(corpus=CORPUS).points if p.id == "Both").standing == "checked"


def test_checks_lapse_when_many_documents_are_added(workspace, points):
    some = corpus_of(*TEXTS[:30])
    point = points(corpus=some).points[0]
    check = finish(start_check(workspace, some, PointsRequest(), [point]))
    while (asked := check.next()) is not None:
        check = check.answered(asked.document, [point.id])
    assert check.points[0].shown == "30 (30–30)"
    keep_codes(workspace.project, check.saved_in(()))
    assert next(each for each in points(corpus=CORPUS).points if each.saved).is_rough


@pytest.mark.parametrize(("share", "noise"), [(0.03, 0.1), (0.2, 0.1), (0.2, 0.5), (0.2, 9)])
def test_intervals_hold_the_truth_however_good_the_model(share, noise):
    random, held, errors = np.random.default_rng(0), [], []
    for _ in range(100):
        truth = random.random(2000) < share
        scores = truth + noise * random.standard_normal(2000)
        sample, known = random.choice(2000, 150, replace=False), np.zeros(2000, bool)
        found = corrected_count(scores > 0.5, scores, sample, truth[sample], known)
        held.append(found.low <= truth.sum() <= found.high)
        errors.append(found.estimate - truth.sum())
    assert np.mean(held) >= 0.9
    assert abs(np.mean(errors)) < 15
