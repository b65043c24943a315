"""What a point is called, and what is no point. The texts are model-written."""

import numpy as np
import pytest

from tests.builders import corpus_of
from tests.points.conftest import survey_of
from yoten.brief.clippings import echo_texts
from yoten.corpus.scope import Scope
from yoten.points import discovery
from yoten.points.echo import Echo
from yoten.points.labels import label_of
from yoten.points.space import space_of
from yoten.summaries.comparison import SummarySentence
from yoten.work import finish


@pytest.fixture
def space_for(workspace):
    return lambda corpus: finish(space_of(finish(workspace.in_scope(corpus, Scope()))))


@pytest.fixture
def label(space_for, no_models):
    def of(*texts, side, language="en"):
        """The label of a point that all of `texts` make, the first fitting a little the best."""
        remarks = space_for(corpus_of(*texts, language=language)).remarks
        fits = np.where(remarks.text.document_places[remarks.documents] == 0, 0.8, 0.75)
        return label_of(remarks, np.arange(len(remarks)), fits.astype(np.float32), side)

    return of


def test_a_label_has_no_detail_that_the_others_lack(label):
    texts = ("The imported cheese is expensive.", "It is all expensive.", "The food is expensive.")
    assert "cheese" not in label(*texts, "Expensive food.", side=-1)


def test_where_some_say_rose_and_others_fell_the_label_is_the_subject(label):
    texts = ("来客数が増えた。", "来客数は増加した。", "来客数が減った。", "来客数は減少している。")
    assert label(*texts, side=0, language="ja") == "来客数"


def test_a_label_leaves_no_bracket_open(label):
    assert label("景気は悪い（東京都）。", side=-1, language="ja") == "景気は悪い"


def test_praise_and_blame_of_one_thing_are_parted(space_for, no_models):
    texts = ("The room was clean.", "A clean room.", "The room was dirty.", "A dirty room.")
    space = space_for(corpus_of(*texts))
    halves = discovery._by_side(space, np.arange(len(space)))
    assert [set(np.sign(space.remarks.stances[half])) for half in halves] == [{1}, {-1}]


def test_how_reviews_begin_is_no_point(points, models):
    stays = ("We stayed two nights.", "We stayed one night.", "I stayed for three nights.")
    views = ("The bed was comfortable.", "The staff were rude.")
    rows = {
        f"{m}{n}": f"{stay} {view} {views[0]}"
        for m, stay in enumerate(stays)
        for n, view in enumerate(views)
    }
    labels = [point.label for point in points(corpus=survey_of(rows)).points]
    assert labels
    assert not any("stayed" in each for each in labels)


def test_the_headings_of_reports_are_no_points(points, models):
    body = " ".join(f"The river rose over field {n} in the night." for n in range(12))
    rows = {name: f"Annual Summary Table\n\n{body} It reached {name}." for name in ("Ash", "Elm")}
    report = points(corpus=survey_of(rows))
    assert report.points
    assert not any("Summary" in point.label for point in report.points)
    assert any("suits many short answers" in note for note in report.notes)


def test_a_count_beside_a_sentence_names_the_point_unless_the_sentence_is_it():
    echo = Echo(("a", "b"), (), None, point="Good food", agreeing_shown="about 2")

    def beside(text):
        return echo_texts(SummarySentence("a", 0, len(text), text, "", score=0, echo=echo))[0]

    assert beside("Parking is easy and the food is good.") == "about 2 say so: “Good food”"
    assert beside("Good food.") == "about 2 say so"
