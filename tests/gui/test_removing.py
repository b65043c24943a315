from tests.builders import corpus_of
from tests.project.test_reimporting import LIFT, POOL, TEA, save
from yoten.corpus.documents import REMOVED
from yoten.export.clippings import Clipping, Passage
from yoten.work import finish
from yoten.workspace.importing import import_files
from yoten_gui.dialogs.changes import change
from yoten_gui.dialogs.removing import RemovalDialog, remove_documents
from yoten_gui.dialogs.replaced import ReplacedDialog, show_replaced
from yoten_gui.tabs.brief.keeper import Keeper


def test_removal_says_what_quotes_it_and_the_open_brief_follows(window, session, load, settle):
    quotation = load(corpus_of(TEA, POOL)).documents[0].quote(0, len(TEA))
    session.add_to_brief(Clipping("Drinks", (Passage(quotation),)))
    remove_documents(session, window, "Reviews", ["d0"])
    settle()
    dialog, keeper = window.findChild(RemovalDialog), window.findChild(Keeper)
    assert (dialog.places.item(0).text(), len(session.corpus)) == ("Brief: Drinks", 2)
    dialog.accept()
    settle()
    assert keeper.brief.items[0].clipping.passages[0].quotation.text == REMOVED
    assert not keeper.editor.can_undo
    change(session, window, lambda project: project.undo())
    settle()
    assert keeper.brief.items[0].clipping.passages[0].quotation == quotation


def test_a_replaced_row_is_restored(window, session, settle, tmp_path):
    for text in ("Our lift brok.", LIFT):
        finish(import_files(session.workspace, [save(tmp_path / "s.jsonl", TEA, text, POOL)], "R"))
    session.refresh_corpora()
    show_replaced(session, window)
    settle()
    dialog = window.findChild(ReplacedDialog)
    dialog.grid.selectRow(0)
    dialog.restore.click()
    settle()
    assert session.corpus.documents[1].text == "Our lift brok."
