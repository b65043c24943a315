from dataclasses import replace
from itertools import product
from statistics import fmean

import pytest

from tests.evaluation.test_evaluation import ASKED, CORPUS, RIVER, TEXTS, means
from yoten.evaluation.every_score import score_table
from yoten.evaluation.report import Gold
from yoten.evaluation.run import evaluate
from yoten.evaluation.sweeps import CrossValidation, Sweep
from yoten.evaluation.tables import basis
from yoten.messages import InputError
from yoten.work import finish

BRIDGE = CORPUS.find("d1").quote(38, len(TEXTS[1]))
MARKED = (Gold(1, "river", sentences=(RIVER,)), Gold(1, "bridge", sentences=(BRIDGE,)))
SAVED = replace(ASKED, query="", gold=(), questions=MARKED)


@pytest.fixture
def run(workspace):
    return lambda request: finish(evaluate(workspace, CORPUS, request))


def test_every_score_has_a_row_and_is_what_the_question_gets_alone(run):
    sweep = Sweep("topics", (2, 3))
    request = replace(SAVED, methods=("word-lda",), seed=4, seeds=2, sweep=sweep)
    evaluation = run(request)
    rows = score_table(request, evaluation).rows
    assert len(rows) == 8 * len(evaluation.measures)
    found = {(row[0], row[3], row[4]): row[6] for row in rows if row[5] == "Characters"}
    assert set(found) == set(product(("river", "bridge"), (2, 3), (4, 5)))
    assert {row[2] for row in rows} == {"tuned, topics = 2", "tuned, topics = 3"}
    for gold in MARKED:
        alone = run(replace(request, questions=None, query=gold.query, gold=gold.sentences))
        own = [fmean(found[gold.query, topics, seed] for seed in (4, 5)) for topics in (2, 3)]
        assert means(alone, "characters") == own


def test_questions_with_nothing_to_judge_against_are_named_and_lower_no_mean(run):
    changed = Gold(1, "school", sentences=(replace(RIVER, text="It has changed."),))
    request = replace(SAVED, methods=("bm25-mmr",), questions=(*MARKED, Gold(1, "mayor"), changed))
    evaluation = run(request)
    assert means(evaluation, "coverage") == [1]
    assert basis(request, evaluation, "coverage").startswith("2 of 4 saved questions")
    assert basis(request, evaluation, "characters").startswith("4 saved questions")
    assert evaluation.notes[0].startswith("“school”: 1 gold sentence was left out")
    assert evaluation.notes[1].startswith("“mayor”, “school”: With no reference")


def test_a_reference_that_cannot_be_used_names_its_question(run):
    with pytest.raises(InputError, match="Task mayor: Reference summary 1"):
        run(replace(SAVED, questions=(*MARKED, Gold(1, "mayor", ("!?",)))))


def test_cross_validated_rows_give_the_settings_of_their_fold(run):
    validation = CrossValidation(2, (Sweep("relevance", (0.55, 0.95)),))
    request = replace(SAVED, methods=("bm25-mmr",), validation=validation)
    rows = score_table(request, run(request)).rows
    assert {(row[0], row[2]) for row in rows} == {
        (query, "tuned, relevance = 0.55") for query in ("river", "bridge")
    }
