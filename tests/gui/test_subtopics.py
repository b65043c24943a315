import pytest

from tests.builders import corpus_of
from tests.planted import two_part_documents
from yoten.corpus.scope import Scope
from yoten.workspace.runs import list_runs
from yoten_gui.tabs.documents.tab import DocumentsTab
from yoten_gui.tabs.topics.subtopics.tab import SubtopicsTab


@pytest.fixture
def tab(session, load, show):
    load(two_part_documents())
    return show(SubtopicsTab(session))


def keys_at_the_ends(pane):
    ends = (0, len(pane.document.text) - 1)
    return [[mark.key for mark in pane.text.marks_at(offset)] for offset in ends]


def test_the_reader_colours_segments_and_shows_what_was_kept(tab, session, settle):
    session.set_query("goat")
    tab.run()
    settle()
    assert tab.expanded.text().startswith("Expanded query: goat + ")
    assert tab.table.caption.text() == "1 of 1 kept"  # only the evidence is divided
    tab.preset.set_value("published")  # which divides the whole scope
    tab.run()
    settle()
    assert tab.table.caption.text() == "1 of 3 kept"
    assert "goat" in tab.source.text.current_text()
    tab.source.open_document(session.corpus.find("d0"))
    [sea], [farm] = keys_at_the_ends(tab.source)
    assert sea != farm == tab.shown[1].kept[0].number - 1
    tab.kept_only.setChecked(True)
    assert keys_at_the_ends(tab.source) == [[], [farm]]
    tab.kept_only.setChecked(False)
    tab.source.text.clicked.emit(0)
    assert tab.segments.title.text().startswith(f"{sea + 1}. ")
    tab.summarise()
    assert set(session.scope.documents) == {"d0", "d2"}

    shown = tab.shown
    tab.reset()
    tab.open_run(list_runs(session.workspace)[0].id)
    settle()
    assert tab.shown == shown


def test_an_empty_scope_and_a_tiny_corpus(tab, session, load, settle):
    session.set_scope(Scope(documents=()))
    tab.run()
    settle()
    assert "No document is in the scope" in tab.notice.message.text()
    load(corpus_of("One sentence."), "Tiny")
    tab.run()
    settle()
    assert "too short to divide" in tab.notes.texts[0]


def test_the_documents_reader_has_the_same_colours(session, load, show, settle):
    load(two_part_documents())
    tab = show(DocumentsTab(session))
    settle()
    tab.reader.open(session.corpus.find("d0"))
    tab.subtopics.click()
    settle()
    [sea], [farm] = keys_at_the_ends(tab.source)
    tab.reader.open(session.corpus.find("d2"))
    settle()
    [music] = {0, 1, 2} - {sea, farm}
    assert keys_at_the_ends(tab.source) == [[music], [sea]]
    tab.subtopics.click()
    assert keys_at_the_ends(tab.source) == [[], []]
