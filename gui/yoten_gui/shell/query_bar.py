"""The bar above the tabs: the question, the scope, and Run."""

import dataclasses
import math

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from yoten.corpus.face import LANGUAGE_NAMES, Language, Scope
from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.dialogs.scope import edit_scope
from yoten_gui.fonts import line_height
from yoten_gui.session import Session
from yoten_gui.tabs import Tab
from yoten_gui.widgets.basics import Choice, boxed, button, icon_button, literal, row, tooltip

_MOST_LINES = 4
_WIDEST_SCOPE = 150


class QuestionBox(QPlainTextEdit):
    """One question a line. It grows as lines are added."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(tr("Question"))
        self.setToolTip(tooltip(tr("Enter runs. Shift+Enter starts another question.")))
        self.document().setDocumentMargin(5)
        self.setViewportMargins(3, 0, 3, 0)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.entered.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        lines = min(max(self.document().lineCount(), 1), _MOST_LINES)
        line = max(line_height(self.font()), math.ceil(QFontMetricsF(self.font()).lineSpacing()))
        self.setFixedHeight(lines * line + 13)
        crowded = self.document().lineCount() > _MOST_LINES
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if crowded else policy.ScrollBarAlwaysOff
        )


class QueryBar(QWidget):
    """Acts on whichever tab it has been given."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.tab: Tab | None = None
        self.question = QuestionBox()
        self.question.textChanged.connect(lambda: session.set_query(self.question.toPlainText()))
        self.question.entered.connect(self.run)
        self.scope = button("", lambda: edit_scope(session, self))
        self.scope.setIcon(theme.icon("filter"))
        self.scope.setAccessibleName(tr("Scope"))
        self.widen = icon_button("close", tr("All documents"), self._widen)
        self.language = Choice(tr("Language to analyse"))
        self.language.setToolTip(tooltip(tr("A mixed corpus is analysed one language at a time.")))
        self.language.activated.connect(self._switch_language)
        self._own_controls = row()
        self.settings = button(tr("Settings"), self.toggle_settings)
        self.settings.setIcon(theme.icon("settings"))
        self.settings.setCheckable(True)
        self.run_button = button("", self._run_or_stop, "primary")
        self.run_button.setMinimumWidth(76)
        scope = row(self.scope, self.widen, gap=0)
        controls = boxed(
            row(scope, self.language, self._own_controls, self.settings, self.run_button, gap=6)
        )
        layout = row(self.question, controls, gap=6)
        layout.setStretch(0, 1)
        layout.setAlignment(controls, Qt.AlignmentFlag.AlignTop)
        controls.setFixedHeight(self.question.height())
        self.setLayout(layout)
        session.query_changed.connect(self._show_query)
        session.scope_changed.connect(self._show_scope)
        self._show_query()
        self._show_scope()

    def set_tab(self, tab: Tab) -> None:
        if self.tab is not None:
            self.tab.busy_changed.disconnect(self._show_state)
            self.tab.bar_box.hide()
        self.tab = tab
        tab.busy_changed.connect(self._show_state)
        if tab.bar_controls.count():
            self._own_controls.addWidget(tab.bar_box)
            tab.bar_box.show()
        self.question.setEnabled(bool(tab.prompt))
        self.setFocusProxy(self.question if tab.prompt else self.run_button)
        unused = tr("This tab does not use a question")
        self.question.setPlaceholderText(tr(tab.prompt) if tab.prompt else unused)
        self.settings.setEnabled(not tab.settings.empty)
        self.settings.setChecked(not tab.settings.isHidden())
        self._show_state()

    def run(self) -> None:
        if self.tab is not None:
            self.tab.run()

    def stop(self) -> None:
        if self.tab is not None:
            self.tab.stop()

    def toggle_settings(self) -> None:
        if self.tab is not None and not self.tab.settings.empty:
            self.tab.settings.setVisible(self.tab.settings.isHidden())
            self.settings.setChecked(not self.tab.settings.isHidden())

    def _run_or_stop(self) -> None:
        if self.tab is not None and self.tab.busy:
            self.stop()
        else:
            self.run()

    def _show_state(self) -> None:
        if (tab := self.tab) is not None:
            self.run_button.setText(tr("Stop") if tab.busy else tr("Run"))
            self.run_button.setEnabled(tab.runnable or tab.busy)

    def _show_query(self) -> None:
        if self._session.query != self.question.toPlainText():
            self.question.blockSignals(True)
            self.question.setPlainText(self._session.query)
            self.question.moveCursor(QTextCursor.MoveOperation.End)
            self.question.blockSignals(False)

    def _show_scope(self) -> None:
        session = self._session
        described = session.scope.describe()
        shown = self.fontMetrics().elidedText(described, Qt.TextElideMode.ElideRight, _WIDEST_SCOPE)
        self.scope.setText(literal(shown))
        self.scope.setToolTip(tooltip(tr("Scope: {scope}", scope=described)))
        self.scope.setEnabled(session.corpus is not None)
        self.widen.setVisible(session.scope != Scope(language=session.scope.language))
        languages = self._languages()
        self.question.setFont(theme.text_font(languages[0] if languages else None))
        names = [(language, tr(LANGUAGE_NAMES[language])) for language in languages]
        self.language.set_options([(None, tr("Best match")), *names])
        self.language.set_value(session.scope.language)
        self.language.setVisible(len(languages) > 1)

    def _languages(self) -> tuple[Language, ...]:
        corpus = self._session.corpus
        name = None if corpus is None else corpus.name
        return next((i.languages for i in self._session.project.corpora() if i.name == name), ())

    def _widen(self) -> None:
        self._session.set_scope(Scope(language=self._session.scope.language))

    def _switch_language(self) -> None:
        scope = dataclasses.replace(self._session.scope, language=self.language.value())
        self._session.set_scope(scope)
        self.run()
