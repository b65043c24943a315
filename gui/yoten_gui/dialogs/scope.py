"""Choosing which documents the analyses look at."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QPlainTextEdit,
    QWidget,
)

from yoten.corpus.face import LANGUAGE_NAMES, Corpus, Field, Language, Scope, choosable_fields
from yoten.messages import InputError, tr, trn
from yoten.work import at_once
from yoten_gui import focus, theme
from yoten_gui.dialogs.conditions import Conditions, editor_for
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.widgets.basics import Choice, boxed, button, column, label, literal, row, scrolling

_Button = QDialogButtonBox.StandardButton
_WIDEST_NAME = 200


class ScopeDialog(QDialog):
    """An editor for each field, and a count of the documents that they leave."""

    def __init__(self, session: Session, corpus: Corpus, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scope"))
        self._session, self._corpus, self._given = session, corpus, session.scope
        self._job = Job(self)
        self.editors: dict[str, Conditions] = {}
        self._form = QFormLayout(verticalSpacing=theme.GAP, horizontalSpacing=theme.MARGIN)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.selection = QCheckBox()
        self.selection.setChecked(self._given.documents is not None)
        self.language = Choice(tr("Language"), [(None, tr("Chosen by the question"))])
        self.typed = QPlainTextEdit(tabChangesFocus=True)
        self.typed.setAccessibleName(tr("Other filters"))
        self.typed.setPlaceholderText(tr("One a line, such as rating!=3"))
        self.typed.setFixedHeight(3 * self.fontMetrics().height())
        self.count = label(tr("Counting…"), "heading", wrap=True)
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.ok = buttons.button(_Button.Ok)
        self.ok.setEnabled(False)
        self.ok.setDefault(True)
        # While OK waits for the count, Cancel would take the focus and with it the Enter key.
        buttons.button(_Button.Cancel).setAutoDefault(False)
        self._body = boxed(column(self._form, None))
        self._reset = button(tr("All documents"), self.clear)
        self._reset.setEnabled(False)
        footer = row(self._reset, None, buttons)
        layout = column(scrolling(self._body), self.count, footer, margin=theme.MARGIN + 4)
        self.setLayout(layout)
        self.resize(620, 440)
        session.corpus_changed.connect(self.reject)
        self._job.start(at_once(lambda: choosable_fields(corpus)), self._build, self._refuse)

    def scope(self) -> Scope:
        where = [each for editor in self.editors.values() for each in editor.conditions()]
        where += filter(None, map(str.strip, self.typed.toPlainText().splitlines()))
        if not self.selection.isChecked():
            return Scope(tuple(where), language=self.language.value())
        return Scope(tuple(where), self._given.documents, self._given.label, self.language.value())

    def clear(self) -> None:
        for editor in self.editors.values():
            editor.clear()
        self.selection.setChecked(False)
        self.language.set_value(None)
        self.typed.clear()

    def accept(self) -> None:
        self._session.set_scope(self.scope())
        super().accept()

    def focusNextPrevChild(self, forward: bool) -> bool:
        focus.follow_layout(self)
        return super().focusNextPrevChild(forward)

    def _build(self, fields: list[Field]) -> None:
        given = self._given
        if given.documents is not None:
            chosen = Scope(documents=given.documents, label=given.label)
            self.selection.setText(literal(chosen.describe()[:60]))
            self._add(tr("Only the selection"), self.selection)
        state = self._session.project.state_of(self._corpus)
        if state is not None and len(state.languages) > 1:
            self._offer_languages(state.languages)
        self.editors = {field.name: editor_for(field) for field in fields}
        left = [c for c in given.where if not any(e.take(c) for e in self.editors.values())]
        self.typed.setPlainText("\n".join(left))
        for editor in self.editors.values():
            self._add(editor.field.label, editor)
            editor.changed.connect(self._recount)
        if fields:
            self._add(tr("Other filters"), self.typed)
        else:
            advice = tr(
                "These documents have no columns to filter by. To analyse some of them, select "
                "them in the Documents tab."
            )
            self._form.addRow(label(advice, "muted", wrap=True))
        self.selection.toggled.connect(self._recount)
        self.language.currentIndexChanged.connect(self._recount)
        self.typed.textChanged.connect(self._recount)
        self._reset.setEnabled(True)
        next(iter(self.editors.values()), self).setFocus()
        self._recount()

    def _offer_languages(self, languages: tuple[Language, ...]) -> None:
        names = [(language, tr(LANGUAGE_NAMES[language])) for language in languages]
        self.language.set_options([(None, tr("Chosen by the question")), *names])
        self.language.set_value(self._given.language)
        self._add(tr("Language"), boxed(row(self.language, None)))

    def _add(self, name: str, editor: QWidget) -> None:
        # A survey's column may be a whole question.
        caption = label(name, wrap=self.fontMetrics().horizontalAdvance(name) > _WIDEST_NAME)
        caption.setMaximumWidth(_WIDEST_NAME)
        self._form.addRow(caption, editor)

    def _recount(self) -> None:
        corpus, scope = self._corpus, self.scope()
        self.ok.setEnabled(False)
        self._job.start(at_once(lambda: len(scope.listed(corpus))), self._show, self._refuse)

    def _show(self, count: int) -> None:
        self.ok.setEnabled(count > 0)
        total = len(self._corpus)
        text = trn(total, "{some} of {n} document", "{some} of {n} documents", some=f"{count:,}")
        self.count.setText(text)

    def _refuse(self, error: InputError) -> None:
        self.count.setText(str(error))


def edit_scope(session: Session, parent: QWidget) -> ScopeDialog | None:
    if session.corpus is None:
        return None
    dialog = ScopeDialog(session, session.corpus, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
