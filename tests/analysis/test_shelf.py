import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.builders import as_given, corpus_of
from yoten.analysis import sentences, shelf, statement_reading
from yoten.analysis.columns import Column
from yoten.analysis.shelf import Part, recall
from yoten.corpus.outline import keys_of
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.language import pool
from yoten.project import cache
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.workspace import Workspace

TEXTS = [f"Room {number} was dirty. The staff were kind." for number in range(30)]


@pytest.fixture
def tokenised(monkeypatch):
    """The documents that reach the tokeniser."""
    seen, tokenise = [], pool.tokenise
    monkeypatch.setattr(
        pool, "tokenise", lambda text, language: seen.append(text) or tokenise(text, language)
    )
    return seen


@pytest.fixture
def path(tmp_path):
    Project.create(tmp_path / "a.yoten").close()
    return tmp_path / "a.yoten"


def analysed(path, texts=TEXTS, vocabulary=None):
    with Workspace(Project.open(path)) as workspace:
        if vocabulary:
            workspace.project.set_vocabulary(vocabulary)
        text = as_given(finish(workspace.analyse(corpus_of(*texts))))
        return text.sentences, text.words.every_name, list(finish(text.opinions()).statements)


def entries(path):
    with closing(sqlite3.connect(path)) as connection:
        return dict(connection.execute("SELECT key, value FROM cache"))


def test_only_new_documents_are_analysed(path, tokenised, monkeypatch):
    analysed(path, TEXTS[5:25])
    tokenised.clear()
    read, reading = [], statement_reading.read_statements
    monkeypatch.setattr(
        statement_reading, "read_statements", lambda t, *a: read.append(t) or reading(t, *a)
    )
    analysed(path)
    assert tokenised == read == [*TEXTS[:5], *TEXTS[25:]]


def test_a_filter_and_a_change_of_vocabulary_tokenise_nothing(path, tokenised):
    analysed(path)
    tokenised.clear()
    assert "crew" in analysed(path, vocabulary=Vocabulary(synonyms=(("crew", "staff"),)))[1]
    with Workspace(Project.open(path)) as workspace:
        assert len(finish(workspace.analyse(corpus_of(*TEXTS), Scope(documents=("d3",))))) == 2
    assert tokenised == []


def test_a_stopped_analysis_resumes(path, tokenised, monkeypatch):
    monkeypatch.setattr(pool, "_WORDS_BATCH", 100)
    corpus = corpus_of(*TEXTS)
    with Workspace(Project.open(path)) as workspace, closing(workspace.analyse(corpus)) as work:
        done = next(step.done for step in work if step.done >= 9)
    tokenised.clear()
    assert analysed(path)[0][-2] == "Room 29 was dirty."
    assert tokenised == TEXTS[done:]


def test_a_new_tokeniser_makes_the_words_again_and_drops_the_old(path, tokenised, monkeypatch):
    analysed(path)
    before = entries(path)
    monkeypatch.setattr(sentences, "words_version", lambda: "another")
    analysed(path)
    assert tokenised == TEXTS * 2
    assert len(entries(path)) == len(before)


@pytest.mark.parametrize("damage", [lambda v: v[:40] + bytes(16) + v[56:], lambda v: v[:-9], repr])
def test_any_damaged_entry_is_noticed_and_made_again(path, damage):
    right = analysed(path)
    for key, value in (whole := entries(path)).items():
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("UPDATE cache SET value = ? WHERE key = ?", (damage(value), key))
        assert analysed(path) == right
        assert entries(path) == whole


@given(st.lists(st.lists(st.text("ab語", max_size=3), min_size=1, max_size=6), max_size=4))
def test_each_text_gets_its_own_row_and_is_made_once_in_any_order(askings):
    made = []
    with Project.in_memory() as project:
        store = project.cache_for(corpus_of())
        for texts in askings:

            def make(missing, texts=texts):
                for rows in (missing[::2], missing[1::2]):
                    made.extend(new := [texts[row] for row in rows])
                    letters = Column.of_names("".join(new), [len(text) for text in new])
                    yield (rows, {"letters": letters}) if new else None

            column = finish(recall(store, Part("", "", ""), keys_of(texts), make))["letters"]
            letters = "".join(map(column.name_at, range(len(column.values))))
            assert [letters[slice(*column.starts[n : n + 2])] for n in range(len(texts))] == texts
    assert sorted(made) == sorted({text for texts in askings for text in texts})


def test_many_packs_become_a_few_that_give_the_same_rows(path, tokenised, monkeypatch):
    monkeypatch.setattr(pool, "_WORDS_BATCH", 40)
    monkeypatch.setattr(shelf, "_ROWS_PER_BLOCK", 16)
    texts = [*TEXTS, TEXTS[0]]
    first = analysed(path, texts)
    assert sum(key.startswith("sentences/") and "/rows/" in key for key in entries(path)) == 2
    tokenised.clear()
    assert analysed(path, texts) == first
    assert analysed(path, ["New text.", *texts[::-2]])[0][1:3] == first[0][:2]
    assert tokenised == ["New text."]


@pytest.mark.parametrize("spare_pages", [0, 3, 12])
def test_a_disk_that_fills_during_the_analysis_loses_nothing(path, monkeypatch, spare_pages):
    monkeypatch.setattr(pool, "_WORDS_BATCH", 40)
    monkeypatch.setattr(cache, "_FLUSH_SECONDS", 0)
    with Workspace(Project.open(path)) as workspace:
        workspace.project.add_query("rooms")
        with workspace.project.database.reading() as connection:
            pages = connection.execute("PRAGMA page_count").fetchone()[0]
            connection.execute(f"PRAGMA max_page_count = {pages + spare_pages}")
        read = as_given(finish(workspace.analyse(corpus_of(*TEXTS)))).sentences
    assert read == analysed(path)[0]
    with Project.open(path) as project:
        assert len(project.queries()) == 1
