import json
from dataclasses import replace
from pathlib import Path

import pytest

import yoten
from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.evaluation import rouge, tables
from yoten.evaluation.experiments import EXPERIMENTS
from yoten.evaluation.report import Evaluation, EvaluationRequest
from yoten.evaluation.run import evaluate
from yoten.evaluation.sweeps import Sweep
from yoten.messages import InputError
from yoten.project.encoding import decode, encode
from yoten.summaries.compare import compare
from yoten.summaries.length import Length
from yoten.summaries.topical import sentence_topics
from yoten.work import finish

TEXTS = (
    "The council met on Monday evening. The river flooded the lower farms.",
    "The mayor thanked all the volunteers. The bridge closed for urgent repairs.",
    "The weather stayed mild all week. The school reopened its damaged library.",
)
CORPUS = corpus_of(*TEXTS, kind=["farm", "town", "town"])
RIVER = CORPUS.find("d0").quote(35, len(TEXTS[0]))
ASKED = EvaluationRequest(
    query="river", methods=("lead", "bm25-mmr"), length=Length("sentences", 1), gold=(RIVER,)
)


def means(evaluation, measure):
    return [each.estimates[measure].mean for each in evaluation.scores]


@pytest.fixture
def run(workspace):
    return lambda **changes: finish(evaluate(workspace, CORPUS, replace(ASKED, **changes)))


@pytest.fixture
def task_file(tmp_path):
    """Eight sets of documents, more than the workspace keeps, each asked about twice."""
    tasks = [
        {
            "documents": [*TEXTS, f"The clerk filed {number} reports."],
            "query": word,
            "answers": [[{"document": row + 1, "start": 40, "end": 45}]],
            "length": {"unit": "sentences", "value": 1},
        }
        for row, word in enumerate(["river", "bridge"])
        for number in range(8)
    ]
    (path := tmp_path / "tasks.jsonl").write_text("\n".join(map(json.dumps, tasks)))
    return str(path)


@pytest.fixture
def fits(monkeypatch):
    made, fit = [], sentence_topics.fit_chains

    def counted(*arguments, **settings):
        made.append((settings["topics"], settings["seed"]))
        return fit(*arguments, **settings)

    monkeypatch.setattr(sentence_topics, "fit_chains", counted)
    return made


def test_one_question_is_scored_against_gold_and_references(run):
    evaluation = run(references=(RIVER.text,))
    assert means(evaluation, "coverage") == means(evaluation, "rouge-2.f") == [0, 1]
    assert [each.answering for each in evaluation.summaries] == [(), (0,)]
    assert evaluation.overlap == ((1, 0), (0, 1))
    assert "cannot tell a gap from noise" in tables.statement(evaluation, "coverage")
    assert tables.basis(ASKED, evaluation, "coverage") == "1 task · 1 seed · ROUGE by words"
    assert decode(encode(evaluation), Evaluation) == evaluation


def test_the_summaries_scored_are_those_that_compare_gives(workspace, run):
    changes = {"methods": ("word-lda", "blend"), "seed": 4, "length": Length("sentences", 3)}
    compared = finish(compare(workspace, CORPUS, replace(ASKED, **changes)))
    assert [each.sentences for each in run(**changes).summaries] == [
        tuple(sentence.quotation for sentence in each.sentences) for each in compared.summaries
    ]


def test_with_no_reference_it_says_so(run):
    evaluation = run(gold=())
    assert evaluation.measures == [
        "query-words",
        "redundancy",
        "documents",
        "characters",
        "seconds",
    ]
    assert "cannot say which is right" in evaluation.notes[0]


def test_gold_that_no_summary_could_hold_is_left_out_aloud(run):
    assert "1 gold sentence was left out" in run(scope=Scope(("kind=town",))).notes[0]
    evaluation = run(gold=(RIVER, replace(RIVER, document="d1")))
    assert means(evaluation, "coverage") == [0, 1]
    assert "1 gold sentence was left out" in evaluation.notes[0]


def test_a_very_long_reference_loses_only_the_slow_variants(run, models):
    evaluation = run(references=("word " * (rouge.MOST_TOKENS + 1),))
    assert "rouge-su4.f" in evaluation.measures
    assert "rouge-l.f" not in evaluation.measures
    assert "ROUGE-L" in evaluation.notes[0]


def test_a_gap_that_holds_over_tasks_is_more_than_noise(run, task_file):
    evaluation = run(task_file=task_file, methods=("lead", "bm25-mmr", "blend"))
    assert tables.statement(evaluation, "coverage") == (
        "BM25 with MMR, Blend tie for best on TSC3 coverage. "
        "The difference from Lead is more than noise."
    )


def test_a_gap_on_one_task_of_many_is_within_noise(run, task_file):
    with Path(task_file).open("w") as file:
        for query in ("council", "council", "river"):
            print(json.dumps({"documents": TEXTS, "query": query}), file=file)
    evaluation = run(task_file=task_file)
    assert tables.statement(evaluation, "query-words").endswith("Lead is within noise.")
    assert tables.statement(evaluation, "redundancy") == "All score the same on Redundancy."
    assert [row[-1] for row in tables.measure_table(ASKED, evaluation, "redundancy").rows] == [
        "Tied"
    ] * 2


def test_tasks_that_share_documents_share_the_fit(run, task_file, fits):
    sweep = Sweep("relevance", (0.2, 0.8))
    run(task_file=task_file, methods=("word-lda",), preset="published", seeds=2, sweep=sweep)
    assert fits == [(5, 0)] * 8 + [(5, 1)] * 8


def test_a_sweep_gives_a_whole_curve_after_each_seed(workspace, fits):
    sweep, seen = Sweep.read("Topics", "４、2, 4"), []
    request = replace(ASKED, methods=("word-lda", "lead"), seed=7, seeds=2, sweep=sweep)
    evaluation = finish(evaluate(workspace, CORPUS, request, seen.append))
    assert fits == [(2, 7), (4, 7), (2, 8), (4, 8)]
    assert [(each.seeds, each.values) for each in seen] == [(1, (2, 4)), (2, (2, 4))]
    rows = [(each.method, each.value) for each in evaluation.scores]
    assert rows == [("word-lda", 2), ("word-lda", 4), ("lead", None)]


def test_a_sweep_over_seeds(run, fits):
    evaluation = run(methods=("word-lda",), seed=5, sweep=Sweep("seed"))
    assert list(evaluation.values) == [seed for _, seed in fits] == [5, 6, 7]


def test_a_search_is_judged_and_a_method_that_cannot_is_named(run, models):
    settings = {"word-lda": {"topics": 6}}
    found, missed = (
        run(methods=("word-lda", "lead"), settings=settings, relevant=f"kind={kind}", seeds=1)
        for kind in ("farm", "town")
    )
    assert means(found, "average-precision") == [1]
    assert means(missed, "average-precision") == pytest.approx([2 / 3])
    assert found.notes == ("Lead could not run. It has no topic model to search with.",)


def test_an_answer_over_two_sentences_is_covered_by_both_with_a_note(tmp_path):
    task = {"documents": [TEXTS[0]], "answers": [{"document": 1, "start": 4, "end": 50}]}
    (path := tmp_path / "tasks.jsonl").write_text(json.dumps(task))
    evaluation = yoten.evaluate(path, methods="lead")
    assert means(evaluation, "coverage") == means(evaluation, "precision") == [1]
    assert "several sentences" in evaluation.notes[0]


@pytest.mark.parametrize("name", [n for n, each in EXPERIMENTS.items() if not each.validation])
def test_the_papers_experiments_run(workspace, name):
    experiment = EXPERIMENTS[name]
    texts = ("部屋が広かった。朝食が美味しかった。", "部屋が狭かった。駅が遠かった。") * 2
    corpus = corpus_of(*texts, language="ja", rating=[5, 1] * 2)
    asked = EvaluationRequest(query="部屋が広かった", relevant="rating=5", fast_events=True)
    request = replace(experiment.on(asked), seeds=1)
    evaluation = finish(evaluate(workspace, corpus, request))
    assert evaluation.values == (experiment.sweep.values if experiment.sweep else ())
    assert {each.method for each in evaluation.scores} == set(experiment.methods)
    assert ("average-precision" in evaluation.measures) == experiment.searches


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seeds": 0}, "number of seeds"),
        ({"sweep": Sweep("topics", (5,))}, "No chosen method has"),
        ({"sweep": Sweep("relevance", (2,))}, "must be a number"),
        ({"sweep": Sweep("relevance")}, "values to try"),
        ({"references": ("朝食。",)}, "no words in the language"),
        ({"relevant": ""}, "To judge a search"),
        ({"relevant": "kind=farm"}, "No method could run"),
    ],
)
def test_impossible_requests_are_refused(run, changes, cause):
    with pytest.raises(InputError, match=cause):
        run(**changes)
