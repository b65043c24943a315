import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.builders import corpus_of
from yoten.corpus.documents import Corpus, Document, Origin
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.project import documents
from yoten.project.project import Project


def texts(project, name="Hotel"):
    return [document.text for document in project.corpus(name)]


def test_everything_is_in_the_one_file_without_saving_or_closing(project, tmp_path):
    odd = Document(
        "007",
        "😊𠮷\x00\r\n'; DROP TABLE documents; --",
        "ja",
        "<b>x</b>",
        {"星": 4.5, "id": 2**70, "tags": ["a", None], "month": "2024-02"},
        Origin("表.xlsx", "3月", 41, (0, 3)),
    )
    vocabulary = Vocabulary(("hotel",), ("Sky Lounge",), (("WiFi", "無線"),))
    project.add_corpus("口コミ", [odd])
    project.set_vocabulary(vocabulary)
    project.add_query("朝食は?\nNoise?")
    project.cache_for(Corpus(())).put({"words": b"\x00\xff"})

    assert list(project.path.parent.iterdir()) == [project.path]
    with Project.open(shutil.copy(project.path, tmp_path)) as copy:
        assert copy.corpus("口コミ").documents == (odd,)
        assert copy.vocabulary == vocabulary
        assert [(q.name, q.text) for q in copy.queries()] == [("朝食は? Noise?", "朝食は?\nNoise?")]
        assert copy.cache_for(Corpus(())).get(["words", "absent"]) == {"words": b"\x00\xff"}
        assert copy.kept("brief", str, "") == "saved"
        assert copy.kept("absent", int, 7) == 7


def test_languages_are_listed_commonest_first(project):
    project.add_corpus("Mixed", [Document(k, "x", k[:2]) for k in ("en", "zh1", "zh2")])
    info = project.corpora()[-1]
    assert (info.name, info.documents, info.languages) == ("Mixed", 3, ("zh", "en"))


def test_a_corpus_is_the_same_object_until_it_changes(project):
    before = project.corpus("Hotel")
    project.add_corpus("Other", corpus_of("x"))
    assert project.corpus("Hotel") is before
    project.rename_document("Hotel", "d1", " Soup ")
    assert project.corpus("Hotel").find("d1").title == "Soup"


def test_a_corpus_that_changes_between_pages_is_read_again(project, monkeypatch):
    reading, transactions = project.database.reading, []

    def interrupted():
        transactions.append(None)
        if len(transactions) == 2:
            with Project.open(project.path) as other:
                other.remove_documents("Hotel", ["d0", "d2"])
        return reading()

    monkeypatch.setattr(documents, "PAGE", 1)
    monkeypatch.setattr(project.database, "reading", interrupted)
    assert texts(project) == ["Cold soup."]


@pytest.mark.parametrize(("name", "cause"), [("Hotel ", "already has"), (" ", "empty")])
def test_bad_names_change_nothing(project, name, cause):
    project.add_corpus("News")
    with pytest.raises(InputError, match=cause):
        project.rename_corpus("News", name)
    assert [info.name for info in project.corpora()] == ["Hotel", "News"]


def test_an_unknown_corpus_is_refused_with_the_known_ones(project):
    with pytest.raises(InputError, match=r"no corpus “hotel”.*Hotel"):
        project.corpus("hotel")


def test_a_broken_character_is_refused_plainly(project):
    with pytest.raises(InputError, match="broken character"):
        project.add_query("a\ud800")


def test_removals_are_undone_last_first_into_their_old_places(project):
    before = project.corpus("Hotel").documents
    first = project.add_query("Noise?")
    project.add_query("Soup?")
    project.rename_query(first, "Noise")
    project.remove_documents("Hotel", ["d0", "d1"])
    project.remove_documents("Hotel", ["d0", "d1"])  # takes nothing, so needs no undo
    project.remove_query(first)
    project.remove_corpus("Hotel")
    assert project.corpora() == []

    undone = []
    while project.undoable:
        undone.append(project.undoable)
        project.undo()
    assert undone == ["Hotel", "Noise", "2 documents"]
    assert project.corpus("Hotel").documents == before
    assert [query.name for query in project.queries()] == ["Noise", "Soup?"]


def test_undo_keeps_a_new_corpus_that_took_the_name(project):
    project.remove_corpus("Hotel")
    project.add_corpus("Hotel", corpus_of("New."))
    project.undo()
    assert texts(project) == ["New."]
    assert len(texts(project, "Hotel (2)")) == 3


def test_undo_brings_documents_back_after_another_copy_removed_their_corpus(project):
    project.remove_query(project.add_query("Noise?"))
    project.remove_documents("Hotel", ["d0"])
    with Project.open(project.path) as other:
        other.remove_corpus("Hotel")
    project.undo()
    assert texts(project) == ["Quiet room."]
    project.undo()
    assert len(project.queries()) == 1


def test_removed_text_does_not_linger_in_the_file(project):
    assert b"Cold soup." in project.path.read_bytes()
    project.remove_documents("Hotel", ["d1"])
    assert b"Cold soup." not in project.path.read_bytes()


def test_save_as_carries_on_in_the_copy(project, path, tmp_path):
    project.save_as(tmp_path / "copy.yoten")
    project.remove_corpus("Hotel")
    with Project.open(path) as old, Project.open(tmp_path / "copy.yoten") as new:
        assert (len(old.corpora()), len(new.corpora())) == (1, 0)


def test_a_file_is_replaced_only_when_asked(path):
    before = path.read_bytes()
    with pytest.raises(InputError, match="already exists"):
        Project.create(path)
    assert path.read_bytes() == before
    with Project.create(path, replace=True) as project:
        assert project.corpora() == []


def test_saving_a_project_over_itself_loses_nothing(project):
    project.save_as(project.path, replace=True)
    assert len(texts(project)) == 3


def test_the_cache_holds_many_keys_and_is_saved_on_closing(path):
    items = {f"key{n}": bytes([n % 256]) for n in range(2500)}
    with Project.open(path) as project:
        project.cache_for(Corpus(())).put({"first": b""})
        project.cache_for(Corpus(())).put(items)
        assert project.cache_for(Corpus(())).get(list(items)) == items
    with Project.open(path) as project:
        assert project.cache_for(Corpus(())).get(list(items)) == items
        project.clear_cache()
        assert project.cache_for(Corpus(())).get(list(items)) == {}


def test_threads_write_at_once_and_nothing_is_lost(project):
    def work(n):
        project.add_corpus(f"c{n}", corpus_of(f"Text {n}."))
        project.keep(f"k{n}", n)
        return texts(project, f"c{n}")

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(work, range(12))) == [[f"Text {n}."] for n in range(12)]
    with Project.open(project.path) as again:
        assert [again.kept(f"k{n}", int, -1) for n in range(12)] == list(range(12))


def test_listings_do_not_wait_for_a_long_save(project):
    corpus, saving, release = project.corpus("Hotel"), threading.Event(), threading.Event()

    def save():
        with project.changing() as connection:
            connection.execute("DELETE FROM corpora")
            saving.set()
            return release.wait(10)

    with ThreadPoolExecutor(1) as pool:
        saved = pool.submit(save)
        saving.wait()
        assert [info.name for info in project.corpora()] == ["Hotel"]
        assert project.corpus("Hotel") is corpus
        assert project.kept("brief", str, "") == "saved"
        assert not project.refresh()
        release.set()
        assert saved.result()
