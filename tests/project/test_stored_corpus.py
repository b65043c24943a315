import sqlite3
from contextlib import closing

import pytest

from tests.builders import corpus_of
from yoten.corpus.fields import fields_of
from yoten.corpus.scope import Scope
from yoten.project import database, documents, stored_corpus
from yoten.project.database import ProjectError
from yoten.project.project import Project
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.work import finish
from yoten.workspace.workspace import Workspace

ROWS = 30
CORPUS = corpus_of(
    *(f"Room {row} had a {('quiet', 'noisy')[row % 2]} fan." for row in range(ROWS)),
    rating=[row % 5 + 1 for row in range(ROWS)],
    city=[None if row < 20 else ["Kyoto", "Nara"][: row % 3] for row in range(ROWS)],
)


@pytest.fixture
def large(tmp_path, monkeypatch):
    """A project that counts as large, and has been opened once."""
    monkeypatch.setattr(stored_corpus, "MOST_READ_WHOLE", 5)
    monkeypatch.setattr(documents, "PAGE", 7)
    monkeypatch.setattr(database, "_CHECKED_AT_ONCE", 0)
    with Project.create(tmp_path / "large.yoten") as project:
        project.add_corpus("Rooms", CORPUS)
        project.corpus("Rooms")
    return project.path


@pytest.fixture
def read(monkeypatch):
    """The ids of the documents that are read from the file."""
    seen, decode = [], documents.document_of
    monkeypatch.setattr(documents, "document_of", lambda row: seen.append(row.id) or decode(row))
    return seen


def test_opening_and_filtering_read_no_document(large, read):
    with Project.open(large) as project:
        corpus = project.corpus("Rooms")
        assert fields_of(corpus) == fields_of(CORPUS)
        low = Scope(("rating<=1", "city=Nara")).apply(corpus)
        assert (low.outline.ids, read) == (["d20"], [])
        assert (corpus.find("d7"), read) == (CORPUS.find("d7"), ["d7"])
        assert list(corpus) == list(CORPUS)


def test_it_gives_the_results_of_a_corpus_in_memory(large, workspace):
    request = CompareRequest("noisy fan", Scope(("rating>=2",)), ("blend", "word-lda"))
    with Workspace(Project.open(large)) as opened:
        found = finish(compare(opened, opened.project.corpus("Rooms"), request))
    assert found == finish(compare(workspace, CORPUS, request))


def test_a_document_that_has_gone_is_never_given_as_another(large):
    with Project.open(large) as project:
        old = project.corpus("Rooms")
        project.remove_documents("Rooms", ["d3"])
        assert old.documents[4] == project.corpus("Rooms").documents[3] == CORPUS.documents[4]
        with pytest.raises(stored_corpus.CorpusChangedError):
            old.documents[3]


def test_a_damaged_text_is_found_when_it_is_read(large):
    with closing(sqlite3.connect(large)) as connection, connection:
        connection.execute("UPDATE documents SET text = 'Room 9 had a quiet fan.' WHERE id = 'd9'")
    with Project.open(large) as project, pytest.raises(ProjectError, match="damaged"):
        project.corpus("Rooms").find("d9")


def test_a_damaged_page_is_found_before_the_first_change(large):
    with closing(sqlite3.connect(large)) as connection:
        [size] = connection.execute("PRAGMA page_size").fetchone()
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'documents_in_order'"
        [page] = connection.execute(query).fetchone()
    with large.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    before = large.read_bytes()
    with Project.open(large) as project, pytest.raises(ProjectError, match="damaged"):
        project.add_query("Fans?")
    assert large.read_bytes() == before
