import json

import pytest

from yoten.corpus.documents import Span
from yoten.evaluation.tasks import read_tasks
from yoten.messages import InputError
from yoten.summaries.length import Length
from yoten.work import finish

TEXT = "髙橋さんの部屋は広かった。朝食は冷めていた。"
TASK = {
    "id": "1",
    "language": "ja",
    "query": "朝食",
    "documents": [{"id": "7", "title": "感想", "text": TEXT}],
    "references": ["朝食が冷たい。"],
    "answers": [[{"document": "7", "start": 13, "end": 15}]],
    "length": {"unit": "sentences", "value": 1},
}


def line(**changes):
    return json.dumps(TASK | changes, ensure_ascii=False)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (path := tmp_path / "tasks.jsonl").write_bytes(text.encode(encoding))
        return finish(read_tasks(path))

    return read


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (line(), "utf-8"),
        (f"\r\n{line()}\r\n\r\n", "utf-8-sig"),
        (line(), "utf-16"),
        (line(), "cp932"),
        (json.dumps([TASK], indent=2), "utf-8"),
        (json.dumps({key.title(): value for key, value in TASK.items()}), "utf-8"),
        (line(id=1, language="ja-JP", references="朝食が冷たい。", query=["朝食"]), "utf-8"),
        (line(id=None, language=None, length={"unit": "Sentences", "value": "1"}), "utf-8"),
        (line(answers=[{"document": 7, "start": 13.0, "end": 15}]), "utf-8"),
    ],
)
def test_files_as_people_write_them(read, text, encoding):
    [task], notes = read(text, encoding)
    [document] = task.corpus
    assert (document.text, document.language, document.title) == (TEXT, "ja", "感想")
    assert (task.id, task.query, task.references) == ("1", "朝食", ("朝食が冷たい。",))
    assert (task.answers, task.length) == (((Span("7", 13, 15),),), Length("sentences", 1))
    assert not notes


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (line(id="2")[:-9], "not valid JSON"),
        ('"text"', "must be a JSON object"),
        ('{"id": "2"}', "documents"),
        ('{"id": "2", "id": "3"}', "given twice"),
        ('{"documents": ' + "[" * 5000 + "]" * 5000 + "}", "nested"),
        (line(), "An earlier task has the id “1”"),
        (line(documents=[{"text": 5}]), r"documents\[0\].text"),
        (line(documents=[" "]), "no documents with text"),
        (line(documents=TASK["documents"] * 2), "Two documents have the id"),
        (line(language="fr"), "not “fr”"),
        (line(length={"unit": "pages", "value": 1}), "not “pages”"),
        (line(length={"unit": "words", "value": 0}), "from 1 to"),
        (line(answers=[[]]), "no place"),
        (line(answers=[[{"document": "x", "start": 0, "end": 1}]]), "no document has that id"),
        (line(answers=[[{"document": "7", "start": 0, "end": 99}]]), "from 0 to 99"),
    ],
    ids=lambda given: given[:20],
)
def test_a_bad_task_is_refused_with_its_line_and_cause(read, bad, cause):
    with pytest.raises(InputError, match=f"tasks.jsonl, line 3: .*{cause}"):
        read(f"{line()}\n\n{bad}\n")


def test_an_empty_or_missing_file_is_refused(read, tmp_path):
    with pytest.raises(InputError, match="holds no task"):
        read("\n")
    with pytest.raises(InputError, match="nowhere could not be read"):
        finish(read_tasks(tmp_path / "nowhere"))


def test_a_misspelt_key_is_reported(read):
    assert "refs" in read(line(refs=["x"]))[1][0]


def test_equal_documents_are_one_corpus(read):
    tasks, _ = read("\n".join([line(), line(id="2", documents=["別。"], answers=[]), line(id="3")]))
    assert tasks[0].corpus is tasks[2].corpus is not tasks[1].corpus
