"""What users marked holds, although the release that stored it cut these sentences elsewhere."""

import pytest

from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.evaluation.gold import tasks_of
from yoten.evaluation.measures import sentences_under
from yoten.evaluation.report import EvaluationRequest
from yoten.opinions.corrections import StatementCorrection
from yoten.points import edits
from yoten.work import finish

CORPUS = corpus_of(
    "The bed was hard :( The shower was cold. The pool was dirty.¹ The bar was noisy.\n\n"
    "7.1. The lift was slow.",
    language="en",
)
[DOCUMENT] = CORPUS
AS_RELEASED_AND_NOW = [
    ("The bed was hard :( The shower was cold.", ["The bed was hard :(", "The shower was cold."]),
    ("The pool was dirty.", ["The pool was dirty.¹"]),
    ("¹ The bar was noisy.", ["The bar was noisy."]),
    ("The lift was slow.", ["7.1. The lift was slow."]),
]
pytestmark = pytest.mark.parametrize(("stored", "now"), AS_RELEASED_AND_NOW)


def quote(words):
    start = DOCUMENT.text.index(words)
    return DOCUMENT.quote(start, start + len(words))


@pytest.fixture
def text(workspace):
    return lambda: finish(workspace.in_scope(CORPUS, Scope()))


def test_a_gold_sentence_can_still_be_found(text, stored, now):
    [task], notes = tasks_of(CORPUS, EvaluationRequest(gold=(quote(stored),)))
    [places] = task.answers
    assert [text().sentences[n] for at in places for n in sentences_under(text(), at)] == now
    assert not notes


def test_a_pin_stays_on_its_words(text, stored, now):
    assert [text().sentences[n] for n in text().sentences_of(quote(stored).span)] == now


def test_a_correction_stays_on_its_words(workspace, text, stored, now):
    edits.correct(workspace.project, StatementCorrection(quote(stored), "positive"))
    statements = finish(text().opinions()).statements
    assert [
        text().sentences[each.sentence] for each in statements if each.polarity == "positive"
    ] == now
