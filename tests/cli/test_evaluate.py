import json

import pytest

TASK = {
    "id": "flood",
    "query": "river",
    "documents": [{"id": "a", "text": "The council met on Monday. The river flooded the farms."}],
    "references": ["The river flooded the town."],
    "answers": [[{"document": "a", "start": 31, "end": 36}]],
    "length": {"unit": "sentences", "value": 1},
}


@pytest.fixture
def tasks(tmp_path):
    (path := tmp_path / "tasks.jsonl").write_text(json.dumps(TASK))
    return path


def test_scores_and_summaries(yoten, tasks, tmp_path):
    out = tmp_path / "summaries.jsonl"
    result = yoten("evaluate", tasks, "--method", "bm25-mmr", "--summaries", out, "--json").json
    [scores] = result["scores"]
    assert scores["measures"]["rouge-2.f"] == {"mean": 0.75, "low": None, "high": None}
    assert (scores["measures"]["coverage"]["mean"], result["rouge_units"]) == (1, {"en": "words"})
    assert json.loads(out.read_text()) == {
        "task": "flood",
        "method": "bm25-mmr",
        "sentences": [{"document": "a", "start": 27, "end": 55}],
    }


def test_output_for_people(yoten, tasks):
    printed = yoten("evaluate", tasks, "--method", "lead", "--method", "bm25-mmr").out
    assert "ROUGE-SU* recall" in printed
    assert "ROUGE-W is below 1 even for identical texts" in printed
    assert "BM25 with MMR does best on ROUGE-2 F." in printed


def test_a_sweep(yoten, tasks):
    flags = ("--method", "word-lda", "--sweep", "topics=2,3", "--seeds", 2, "--json")
    result = yoten("evaluate", tasks, *flags, "--set", "word-lda.chains=1").json
    assert ([each["value"] for each in result["scores"]], result["seeds"]) == ([2, 3], 2)


def test_the_task_file_is_never_overwritten(yoten, tasks):
    assert "one of the sources" in yoten("evaluate", tasks, "--summaries", tasks).err
    assert json.loads(tasks.read_text()) == TASK


def test_a_bad_file_gives_a_message_and_no_output(yoten, tasks):
    tasks.write_text(json.dumps(TASK) + "\n{oops")
    outcome = yoten("evaluate", tasks, "--json")
    assert (outcome.status, outcome.out) == (1, "")
    assert "tasks.jsonl, line 2" in outcome.err


def test_the_subtopic_sources_experiment_chooses_two_settings_in_folds(yoten, tasks):
    tasks.write_text("\n".join(json.dumps(TASK | {"id": n}) for n in range(5)))
    result = yoten("evaluate", tasks, "--experiment", "subtopics", "--json").json
    assert [each["method"] for each in result["scores"]] == ["subtopic", "cosine", "latest"]
    chosen = [(each["method"], *each["settings"]) for each in result["folds"]]
    assert chosen == [("subtopic", "threshold", "subtopics")] * 5 + [("cosine", "redundancy")] * 5
    flags = ("--method", "subtopic", "--sweep", "threshold=0.2", "--sweep", "subtopics=1,2")
    assert "threshold = 0.2, subtopics = 1" in yoten("evaluate", tasks, *flags, "--folds", 2).out
    assert "need a number of folds" in yoten("evaluate", tasks, *flags).err


def test_a_search_experiment_runs_on_a_corpus(yoten, tmp_path):
    path = tmp_path / "reviews.csv"
    path.write_text("body,rating\n" + "The room was clean.,5\nThe train came late.,1\n" * 3)
    command = ("evaluate", path, "--experiment", "search-similarity", "--seeds", 2)
    assert "To judge a search" in yoten(*command).err
    asked = ("-q", "clean room", "--relevant", "rating=5", "--text-column", "body")
    result = yoten(*command, *asked, "--method", "word-lda", "--json").json
    assert [each["measures"]["average-precision"]["mean"] for each in result["scores"]] == [1] * 4
