import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from tests.reading.files import SCAN, pdf, pdf_text, written, xlsx
from yoten_gui.dialogs.importing import import_pasted, import_paths
from yoten_gui.dialogs.importing.account import AccountDialog
from yoten_gui.dialogs.importing.flow import ProgressDialog
from yoten_gui.dialogs.importing.paste import PasteDialog
from yoten_gui.dialogs.importing.preview import PreviewDialog

TABLE = "who,comment,stars\nAl,The bed was soft.,5\nBo,,3\nCy,<b>Thin</b> walls.,1\n"


@pytest.fixture
def parent(show):
    return show(QWidget())


@pytest.fixture
def bring(session, parent, settle):
    def start(*paths):
        import_paths(session, paths, parent)
        settle()
        return shown(parent)

    return start


@pytest.fixture
def confirm(qtbot, parent, settle):
    def click(dialog):
        qtbot.mouseClick(dialog.confirm, Qt.MouseButton.LeftButton)
        settle()
        return shown(parent)

    return click


@pytest.fixture
def choose(settle):
    def answer(dialog, option, value):
        choice = dialog.pages[0].choices[option]
        assert choice.isVisible()
        choice.set_value(value)
        assert choice.value() == value
        choice.activated.emit(choice.currentIndex())
        settle()

    return answer


def shown(parent):
    return next((dialog for dialog in parent.findChildren(QDialog) if dialog.isVisible()), None)


def texts(session):
    return [document.text for document in session.corpus]


def test_clean_text_files_need_no_dialog(bring, session, tmp_path):
    written(tmp_path, "notes/a.txt", "The bed was soft.")
    written(tmp_path, "notes/b.jsonl", '{"text": "Thin walls."}')
    assert bring(tmp_path / "notes") is None
    assert (session.corpus.name, len(session.corpus)) == ("notes", 2)
    assert bring(tmp_path / "notes") is None
    assert len(session.corpus) == 2


def test_the_preview_of_a_wide_survey_shows_its_text_and_exports(bring, settle, exports, tmp_path):
    names = [f"How would you rate part {n}?" for n in range(14)]
    rows = [f"{'3,' * 14}The bed in room {n} was far too soft." for n in range(70)]
    dialog = bring(written(tmp_path, "t.csv", "\n".join([",".join([*names, "comment"]), *rows])))
    page = dialog.pages[0]
    assert (
        page.grid.viewport().rect().contains(page.grid.visualRect(page.grid.model().index(0, 14)))
    )
    page.export("csv")
    settle()
    lines = (exports / "export.csv").read_text("utf-8-sig").splitlines()
    assert lines == [",".join([*names, "comment"]), *rows[:50]]
    dialog.reject()


def test_right_guesses_take_one_click_and_a_second_import_adds_only_new_rows(
    bring, confirm, session, tmp_path
):
    preview = bring(written(tmp_path, "t.csv", TABLE))
    assert isinstance(preview, PreviewDialog)
    account = confirm(preview)
    assert account.summary.text() == "3 rows: 2 added, 1 blank."
    assert texts(session) == ["The bed was soft.", "<b>Thin</b> walls."]
    account.accept()
    grown = TABLE.replace("Al,", "Di,A new first row.,4\nAl,")
    account = confirm(bring(written(tmp_path, "t.csv", grown)))
    assert account.summary.text() == "4 rows: 1 added, 1 blank, 2 already here."
    model = account.grid.model()
    listed = [model.index(row, 0).data() for row in range(model.rowCount())]
    assert listed == ["t.csv, row 4", "t.csv, row 3", "t.csv, row 5"]
    account.accept()


def test_the_user_chooses_sheet_columns_and_corpus(bring, confirm, choose, session, tmp_path):
    second = [["key", "who", "note", "reply"], ["k1", "Al", "Soft bed.", "Thank you so much."]]
    dialog = bring(xlsx(tmp_path / "t.xlsx", One=[["text"], ["Other."]], Two=second))
    answers = {"sheet": "Two", "text_column": "note", "title_column": "who", "id_column": "key"}
    for option, value in answers.items():
        choose(dialog, option, value)
    dialog.corpus.setCurrentText("Survey")
    assert confirm(dialog) is None
    assert session.corpus.name == "Survey"
    assert [(d.id, d.title, d.text) for d in session.corpus] == [("k1", "Al", "Soft bed.")]


def test_an_ambiguous_date_must_be_answered(bring, confirm, choose, session, tmp_path):
    for name in ("a.csv", "b.csv"):
        written(tmp_path, name, f"text,day\nSoft bed in {name}.,03/04/2024\n")
    dialog = bring(tmp_path)
    [page] = dialog.pages
    assert "03/04/2024" in page.problem.text()
    assert not dialog.confirm.isEnabled()
    choose(dialog, "date_order", "dmy")
    confirm(dialog)
    assert [d.metadata for d in session.corpus] == [{"day": "2024-04-03"}] * 2


def test_no_table_is_left_out_for_want_of_an_answer(bring, confirm, session, tmp_path):
    written(tmp_path, "a.csv", "text\nThin walls.\n")
    written(tmp_path, "b.csv", "text,day\nSoft bed.,03/04/2024\n")
    dialog = bring(tmp_path)
    assert dialog.files.currentText() == "b.csv"
    assert not dialog.confirm.isEnabled()
    dialog.reject()
    written(tmp_path, "c.csv", "text,day\nLoud.,03/14/2024\nWarm.,03/21/2024\n")
    confirm(bring(tmp_path))
    assert session.corpus.find("b.csv:2").metadata == {"day": "2024-03-04"}


def test_a_survey_s_questions_are_chosen_by_heading(bring, confirm, session, tmp_path, settle):
    content = "Pros,Cons,Notes\nSoft bed.,Thin walls.,It was raining.\n"
    dialog = bring(written(tmp_path, "t.csv", content))
    [page] = dialog.pages
    assert page.choices["text_column"].currentText() == "Each of: Pros, Cons"
    for section in (2, 0):
        page.grid.horizontalHeader().sectionClicked.emit(section)
        settle()
    confirm(dialog)
    assert [(d.question, d.text) for d in session.corpus] == [
        ("Cons", "Thin walls."),
        ("Notes", "It was raining."),
    ]
    assert len({d.respondent for d in session.corpus}) == 1


def test_a_short_text_in_an_old_encoding_is_confirmed(bring, confirm, choose, session, tmp_path):
    dialog = bring(written(tmp_path, "a.txt", "髙橋さん①の部屋は広かった。", "cp932"))
    choose(dialog, "encoding", "utf-8")
    assert not dialog.confirm.isEnabled()
    choose(dialog, "encoding", "cp932")
    confirm(dialog)
    assert texts(session) == ["髙橋さん①の部屋は広かった。"]


def test_cancelling_the_preview_adds_nothing(bring, settle, session, tmp_path):
    bring(written(tmp_path, "t.csv", TABLE)).reject()
    settle()
    assert not session.project.corpora()


def test_a_refused_file_and_a_missing_one_are_explained(bring, tmp_path, warnings_shown):
    account = bring(pdf(tmp_path / "scan.pdf", SCAN))
    assert isinstance(account, AccountDialog)
    assert "only a picture" in account.grid.model().index(0, 1).data()
    account.accept()
    bring(tmp_path / "gone.txt")
    assert "gone.txt" in warnings_shown()[0]


def test_a_long_pdf_shows_progress_and_stops(qtbot, parent, settle, session, tmp_path):
    page = pdf_text(*((50, 700 - 12 * n, "The river rose in the night. " * 3) for n in range(50)))
    import_paths(session, [pdf(tmp_path / "long.pdf", *[page] * 500)], parent)
    qtbot.waitUntil(lambda: isinstance(shown(parent), ProgressDialog), timeout=30_000)
    qtbot.mouseClick(shown(parent).stop, Qt.MouseButton.LeftButton)
    settle()
    assert shown(parent) is None
    assert not session.project.corpora()


def test_pasted_cells_become_rows(parent, confirm, session):
    QApplication.clipboard().setText("text\tstars\nThe bed was soft.\t5\nThin walls.\t1\n")
    import_pasted(session, parent)
    assert isinstance(shown(parent), PasteDialog)
    confirm(shown(parent))
    assert [d.metadata for d in session.corpus] == [{"stars": 5}, {"stars": 1}]


def test_the_account_can_be_exported(bring, settle, exports, tmp_path):
    account = bring(pdf(tmp_path / "scan.pdf", SCAN))
    account.exports["csv"].click()
    settle()
    header, row = (exports / "export.csv").read_text("utf-8-sig").splitlines()
    assert header == "Not added,Reason"
    assert row.startswith("scan.pdf,")
    assert "only a picture" in row
