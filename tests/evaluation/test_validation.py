import json
from dataclasses import replace

import pytest

import yoten
from yoten.evaluation import tables
from yoten.evaluation.report import EvaluationRequest
from yoten.evaluation.run import evaluate
from yoten.evaluation.sweeps import CrossValidation, Sweep
from yoten.messages import InputError
from yoten.work import finish

TEXT = "The storm came. The storm came north. A storm sank three old boats."
REPEAT, OTHER = TEXT.index("north"), TEXT.index("boats")


def write_tasks(path, answers, shared=False):
    """`cosine` takes the repeat second if its threshold is high, and else the other."""
    tasks = [
        {
            "id": f"t{n}",
            "documents": [TEXT, f"A clerk filed {0 if shared else n} reports."],
            "query": "storm",
            "answers": [{"document": 1, "start": at, "end": at + 5}],
            "length": {"unit": "sentences", "value": 2},
        }
        for n, at in enumerate(answers)
    ]
    path.write_text("\n".join(map(json.dumps, tasks)))
    return path


@pytest.fixture
def validate(tmp_path):
    def run(answers, folds, shared=False):
        path = write_tasks(tmp_path / "tasks.jsonl", answers, shared)
        sweeps = {"redundancy": [0.5, 0.9]}
        options = {"methods": ["cosine", "lead"], "preset": "published"}
        return yoten.evaluate(path, sweeps=sweeps, folds=folds, **options)

    return run


def test_a_task_has_no_say_in_its_own_settings(validate):
    """Either value suits half of the tasks, and the one left out always tips it the wrong way."""
    found = validate([REPEAT, REPEAT, OTHER, OTHER], folds=4)
    assert [each.estimates["coverage"].mean for each in found.scores] == [0, 0]
    chosen = {fold.tasks: fold.settings["redundancy"] for fold in found.folds}
    assert chosen == {("t0",): 0.5, ("t1",): 0.5, ("t2",): 0.9, ("t3",): 0.9}


def test_a_setting_that_suits_most_tasks_is_found_and_recorded(validate):
    found = validate([REPEAT] * 5 + [OTHER], folds=3)
    assert found.scores[0].estimates["coverage"].mean == pytest.approx(5 / 6)
    assert [row[1:] for row in tables.fold_table(found).rows] == [
        [fold, 2, "redundancy = 0.9"] for fold in (1, 2, 3)
    ]
    assert ("cosine.redundancy", "0.9, 0.9, 0.9") in tables.settings_used(
        EvaluationRequest(), found
    )
    assert not any("share documents" in note for note in found.notes)


def test_folds_that_must_share_documents_say_so(validate):
    assert any("share documents" in note for note in validate([REPEAT] * 2, 2, True).notes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"validation": CrossValidation(1)}, "folds must be"),
        ({"validation": CrossValidation(5)}, "at least 5 tasks.*there are 3"),
        ({"validation": CrossValidation(2, measure="rouge-2.f")}, "there are 0"),
        ({"validation": CrossValidation(2, measure="seconds")}, "not “seconds”"),
        ({"validation": CrossValidation(2, (Sweep("seed"),))}, "not one to choose"),
        ({"methods": ("lead",)}, "no settings to choose"),
        ({"task_file": None}, "needs a task file"),
    ],
)
def test_an_impossible_validation_is_refused(workspace, tmp_path, changes, cause):
    path = write_tasks(tmp_path / "tasks.jsonl", [REPEAT] * 3)
    request = EvaluationRequest(
        methods=("cosine",), task_file=str(path), validation=CrossValidation(2)
    )
    with pytest.raises(InputError, match=cause):
        finish(evaluate(workspace, None, replace(request, **changes)))
