import html
import json
import os
import re
import subprocess
import sys
from string import Formatter

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QDoubleSpinBox,
    QScrollArea,
    QTabBar,
    QWidget,
)

from installer.translations import read
from tests.builders import corpus_of
from yoten.export.clippings import Clipping
from yoten.export.tables import Table
from yoten.messages import InputError, tr, trn
from yoten.points.history import CodebookEditor
from yoten.workspace.samples import samples
from yoten_gui import fonts, theme, translation
from yoten_gui.dialogs.importing.dialogs import without_flags
from yoten_gui.dialogs.importing.paste import PasteDialog
from yoten_gui.dialogs.scope import edit_scope
from yoten_gui.dialogs.vocabulary import edit_vocabulary
from yoten_gui.shell.errors import ErrorDialog
from yoten_gui.shell.help import show_about
from yoten_gui.shell.window import Window
from yoten_gui.tabs import find_pages
from yoten_gui.tabs.compare.options import MethodOptions
from yoten_gui.tabs.points.corrections import CorrectionsDialog, WordDialog
from yoten_gui.tabs.points.dialogs import PointDialog
from yoten_gui.tabs.topics.clusters.links import LinksDialog
from yoten_gui.widgets.basics import label, tooltip
from yoten_gui.widgets.form import SettingsForm
from yoten_gui.widgets.table import ResultTable

REVIEWS = (
    "朝食会場が混雑していました。送迎バスは便利でした。",
    "朝食会場が狭かったです。部屋は清潔でした。",
    "部屋が広くて快適でした。送迎バスが遅れました。",
    "温泉が気持ちよかったです。朝食は美味しかったです。",
    "部屋が汚かったです。温泉はぬるかったです。",
    "朝食の種類が少なかったです。部屋は静かでした。",
)
# The same in every language: names, file formats and the samples.
UNTRANSLATED = {
    *("Yoten", "English", "XLSX", "DOCX", "HTML", "CSV", "PNG", "SVG"),
    *(text for each in samples() for text in (each.name, each.about, *each.questions)),
}
PROPERTIES = (
    "text",
    "plainText",
    "title",
    "toolTip",
    "placeholderText",
    "windowTitle",
    "accessibleName",
)


@pytest.fixture
def speak(styled_app):
    def install(language):
        translation.install(language)
        styled_app.setFont(fonts.interface_font(language))

    yield install
    install("en")


def texts_in(root):
    widgets = [root, *root.findChildren(QWidget)]
    for each in (*widgets, *(action for widget in widgets for action in widget.actions())):
        yield from (text for name in PROPERTIES if isinstance(text := each.property(name), str))
        if isinstance(each, QTabBar):
            yield from map(each.tabText, range(each.count()))
        if isinstance(each, QComboBox | QAbstractItemView) and (model := each.model()):
            for column in range(model.columnCount() if hasattr(each, "columnWidth") else 1):
                yield str(model.headerData(column, Qt.Orientation.Horizontal) or "")
                rows = range(model.rowCount())
                yield from (str(model.index(row, column).data() or "") for row in rows)


def english_in(root):
    """Return the texts with Latin words that no Japanese translation accounts for."""
    pieces = {part[0] for each in read("ja").values() for part in Formatter().parse(each)}
    pieces = {line for piece in pieces for line in piece.splitlines()}
    known = [piece.strip() for piece in pieces | UNTRANSLATED if re.search("[A-Za-z]{3}", piece)]
    allowed = re.compile("|".join(map(re.escape, sorted(known, key=len, reverse=True))))
    plain = {re.sub(r"</?p\b[^>]*>", "", text) for text in texts_in(root)}
    plain = {line for text in plain for line in html.unescape(text).splitlines()}
    return sorted(text for text in plain if re.search("[A-Za-z]{3}", allowed.sub(" ", text)))


def test_the_engine_and_qt_speak_the_interface_language(speak):
    error = InputError("There is no encoding called “{name}”.", name="{x}")
    for language, refusal, rows, cancel in (
        ("ja", "「{x}」という文字コードはありません。", "1,200行", "キャンセル"),
        ("zh", "没有名为“{x}”的字符编码。", "1,200 行", "取消"),
        ("en", "There is no encoding called “{x}”.", "1,200 rows", "Cancel"),
    ):
        speak(language)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert (str(error), trn(1200, "{n} row", "{n} rows")) == (refusal, rows)
        assert buttons.buttons()[0].text().startswith(cancel)


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_the_window_leaves_out_the_flags_of_translated_messages(language):
    hints = {a: b for a, b in read(language).items() if "(--" in a}
    assert hints
    assert [each for each in hints.values() if "--" in without_flags(each)] == []


@pytest.mark.parametrize(
    ("system", "expected"),
    [("ja_JP", "ja"), ("zh_CN", "zh"), ("zh_TW", "zh"), ("de_DE", "en"), ("C", "en")],
)
def test_the_system_decides_until_the_user_chooses(monkeypatch, system, expected):
    monkeypatch.setattr(translation.QLocale, "system", lambda: QLocale(system))
    assert translation.wanted() == expected
    translation.choose("zh")
    assert translation.wanted() == "zh"
    translation.choose(None)
    assert translation.wanted() == expected


def test_no_word_in_the_window_bypasses_translation(qtbot, speak, session, show, load, settle):
    speak("ja")
    window = show(Window(session), 1280, 720)
    corpus = corpus_of(*REVIEWS, language="ja", 評価=[2, 3, 4, 5, 1, 2])
    load(corpus, "口コミ")
    session.set_query("朝食の不満")
    for kind in (each.kind for each in find_pages()):
        tab = window.workbench.show_tab(kind)
        for switch in tab.findChildren(QCheckBox):
            if switch.accessibleName() == tr("Fast Japanese events"):
                switch.setChecked(True)
        for method in tab.findChildren(MethodOptions):
            method.fold.setChecked(True)
        for form in tab.findChildren(SettingsForm):  # only changes are named in some briefs
            for editor in form.findChildren(QDoubleSpinBox):
                editor.stepUp()
        tab.run()
        settle()
        if tab.runnable:  # so that the brief describes its method
            tab.add_to_brief(Clipping("表", table=Table("表", ("列",), [(1,)])))
    QApplication.clipboard().clear()  # which the dialog for pasting starts from
    dialogs = [
        *(opened(session, window) for opened in (edit_scope, edit_vocabulary)),
        *(made(session.project, window) for made in (CorrectionsDialog, LinksDialog)),
        *(
            PointDialog(CodebookEditor(session.project), None, window),
            WordDialog(session.project, "", window),
        ),
        *(PasteDialog(window, session, "口コミ"), ErrorDialog(window), show_about(window)),
    ]
    label("Forgotten").setParent(dialogs[-1])
    settle()
    # The brief's preview is drawn after a pause, and its methods paragraph must be searched too.
    qtbot.waitUntil(lambda: any("乱数シードは" in text for text in texts_in(window)))
    found = english_in(window)
    for dialog in dialogs:
        dialog.close()
    assert found == ["Forgotten"], "\n".join(found)


@pytest.mark.parametrize("language", ["en", "ja", "zh"])
def test_every_tab_fits_a_small_screen_beside_its_settings(speak, session, show, load, language):
    speak(language)
    window = show(Window(session), 1280, 660)
    load(corpus_of(*REVIEWS, language="ja"))
    for kind in (each.kind for each in find_pages()):
        tab = window.workbench.show_tab(kind)
        tab.settings.setVisible(not tab.settings.empty)
        QApplication.processEvents()
        assert window.size().toTuple() == (1280, 660), kind
        area = tab.settings.findChild(QScrollArea)
        assert tab.settings.empty or area.widget().width() <= area.viewport().width(), kind


def test_the_usual_columns_fit_beside_the_settings(window, load, settle):
    load(corpus_of(*REVIEWS, language="ja"))
    tab = window.workbench.show_tab("compare")
    tab.options.fast_events.setChecked(True)
    tab.settings.show()
    tab.run()
    settle()
    QApplication.processEvents()
    assert len(list(tab.columns)) == 5
    assert tab.columns.horizontalScrollBar().maximum() == 0


def test_a_narrow_table_scrolls_rather_than_lose_its_names(window, load, show):
    load(corpus_of("One."))
    table = show(ResultTable(window.workbench.current), 900, 300)
    table.show_table(
        Table("", ("Name", *["A long heading for a number"] * 3), [("Event LDA", 1, 2, 3)])
    )
    assert table.view.horizontalHeader().length() == table.view.viewport().width()
    assert table.view.columnWidth(0) > table.view.columnWidth(1)
    table.resize(300, 300)
    QApplication.processEvents()
    assert table.view.columnWidth(0) > table.view.fontMetrics().horizontalAdvance("Event LDA")


def test_a_heading_is_explained_in_the_interface_language(speak, window):
    speak("ja")
    table = ResultTable(window.workbench.current)
    table.show_table(Table("", (tr("Name"), tr("Lift")), [("朝食", 2.0)]))
    model, across = table.view.model(), Qt.Orientation.Horizontal
    tips = [model.headerData(column, across, Qt.ItemDataRole.ToolTipRole) for column in (0, 1)]
    assert tips[0] == tooltip("名前")
    assert "何倍" in tips[1]


def test_rows_have_room_for_japanese_under_a_latin_font(speak, styled_app, window, load):
    styled_app.setFont(QFont("DejaVu Sans", 10))  # `speak` puts the usual one back
    load(corpus_of("朝食", language="ja"), "口コミ")
    view = window.sidebar.corpora.findChild(QAbstractItemView)
    lines = [QFontMetrics(font).size(0, "口コミ") for font in (view.font(), theme.caption_font())]
    assert view.sizeHintForRow(0) >= sum(line.height() for line in lines) + 8


def test_chinese_text_gets_the_font_of_its_own_script(window, load):
    def script(text=""):
        first = theme.text_font("zh", text).families()[0]
        return next(name for name, families in fonts.FAMILIES.items() if families[0] == first)

    load(corpus_of("櫃檯人員很親切。", language="zh"), "台北")
    assert [script("早餐很好"), script("房间很干净"), script()] == [
        *("traditional", "simplified", "traditional")
    ]
    load(corpus_of("前台服务很热情。", language="zh"), "北京")
    assert [script("早餐很好"), script("房間很乾淨")] == ["simplified", "traditional"]


SWITCH = """
import json, sys
from pathlib import Path
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QAction
from yoten.models import warm
from yoten.workspace import recent
from yoten_gui import translation
from yoten_gui.shell.application import Application

folder = Path(sys.argv.pop())
recent.data_folder = lambda: folder
warm.warm_up = lambda: iter([None])
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
QSettings(QSettings.Format.IniFormat,
    QSettings.Scope.UserScope, "Yoten", "Yoten").setValue("interface/language", "zh")
app = Application(["yoten-gui", str(folder / "notes.txt")])
seen = []

def look():
    if app.session.corpus is None or (seen and not app.session.query):
        return
    menu = app.window.menuBar().actions()[0].text()
    seen.append([menu, app.session.corpus.name, app.session.query])
    if len(seen) == 1:
        app.session.set_query("why")
        old, project = app.window, app.session.project
        old.destroyed.connect(lambda: project.refresh())  # as its timers may, until it is gone
        next(a for a in old.findChildren(QAction) if a.text() == "日本語").trigger()
        app.processEvents()
    else:
        shown = sum(each.isVisible() for each in app.topLevelWidgets())
        print(json.dumps([seen, shown, translation.chosen()]))
        timer.stop()
        app.window.close()

timer = QTimer(interval=50, timeout=look)
timer.start()
sys.exit(app.run())
"""


def test_the_menu_changes_the_language_at_once_and_keeps_the_work(tmp_path):
    (tmp_path / "notes.txt").write_text("The room was clean.")
    ran = subprocess.run(
        [sys.executable, "-c", SWITCH, str(tmp_path)],
        env={**os.environ, "XDG_STATE_HOME": str(tmp_path)},
        capture_output=True,
        timeout=120,
    )
    assert ran.returncode == 0, ran.stderr.decode()
    assert b"Traceback" not in ran.stderr
    seen = [["文件", "notes", ""], ["ファイル", "notes", "why"]]
    assert json.loads(ran.stdout) == [seen, 1, "ja"]
