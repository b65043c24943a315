"""Typing a point, moving a statement, and the offer to teach before reporting."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMessageBox, QPlainTextEdit, QWidget

from yoten.corpus.face import Document, Quotation
from yoten.messages import tr
from yoten.points.face import Code, CodebookEditor, Point, moved, redefined, with_code
from yoten_gui.tabs.points.form import Form
from yoten_gui.widgets.basics import Choice, literal

_LONGEST_QUOTATION, _LONGEST_NAME = 300, 60


class PointDialog(Form):
    """Makes a point, or changes `point`."""

    def __init__(self, editor: CodebookEditor, point: Point | None, parent: QWidget) -> None:
        self._editor, self._point = editor, point
        code = point.code if point else Code("")
        self.name, self.rule = QLineEdit(code.name), QLineEdit(code.rule)
        self.name.selectAll()
        self.examples = QPlainTextEdit("\n".join(code.examples), tabChangesFocus=True)
        self.examples.setPlaceholderText(tr("Other ways to say it, one a line"))
        self.examples.setMaximumHeight(96)
        self.rule.setPlaceholderText(tr("(breakfast OR brunch) AND polarity:negative"))
        self.unit = Choice("", [("document", tr("One document")), ("sentence", tr("One sentence"))])
        self.unit.set_value(code.unit)
        self.unit.setEnabled(bool(code.rule))
        self.rule.textChanged.connect(lambda rule: self.unit.setEnabled(bool(rule.strip())))
        about = (
            tr("Renaming changes no count. Examples and a rule add to what the point holds.")
            if point
            else tr("A name is enough, if it says the point as a writer would. Examples help.")
        )
        rules = tr(
            "A rule counts words exactly. Join them with OR, AND and NOT, and put phrases in"
            " quotation marks. Add polarity:negative, polarity:positive or theme:NAME for what"
            " is said of them."
        )
        fields: list[tuple[str, QWidget]] = [
            (tr("Name"), self.name),
            (tr("Examples"), self.examples),
            (tr("Rule"), self.rule),
            (tr("Look within"), self.unit),
        ]
        title = tr("Edit a point") if point else tr("New point")
        super().__init__(parent, title, f"{about}\n{rules}", fields)

    @property
    def typed_name(self) -> str:
        return " ".join(self.name.text().split())

    def writer(self) -> Callable[[], object]:
        examples = tuple(filter(None, map(str.strip, self.examples.toPlainText().splitlines())))
        code = Code.described(self.typed_name, examples, self.rule.text())
        code = replace(code, unit=self.unit.value())
        if self._point is None:
            return partial(self._editor.apply, partial(with_code, code=code))
        edit = partial(redefined, point=self._point, typed=replace(code, examples=examples))
        return partial(self._editor.apply, edit)


class MoveDialog(Form):
    """Puts a statement in one of `targets`, and takes it out of any `source`."""

    def __init__(
        self,
        editor: CodebookEditor,
        statement: tuple[Document, Quotation],
        source: Point | None,
        targets: Sequence[Point],
        parent: QWidget,
    ) -> None:
        self._editor, self._statement, self._source = editor, statement, source
        self._targets = {point.id: point for point in targets}
        self.target = Choice("", [(name, name[:_LONGEST_NAME]) for name in self._targets])
        self.target.setMaxVisibleItems(20)
        self.keeps = QCheckBox()
        fields: list[tuple[str, QWidget]] = [(tr("To"), self.target)]
        if source is not None:
            fields.append((tr("Keep it here too"), self.keeps))
        about = statement[1].text[:_LONGEST_QUOTATION]
        super().__init__(parent, tr("Move a statement"), about, fields)

    def writer(self) -> Callable[[], object]:
        statement, target = self._statement, self._targets[self.target.value()]
        source = None if self.keeps.isChecked() else self._source
        return partial(self._editor.apply, lambda codes: moved(codes, *statement, source, target))


def offer_teaching(
    parent: QWidget, name: str, teach: Callable[[], object], add: Callable[[], object]
) -> None:
    """Ask before the rough count of the point `name` goes to the brief."""
    text = tr(
        "The count of “{name}” is rough: the model's guess, which is often off by half."
        " A minute of yes or no makes it much surer.",
        name=name,
    )
    box = QMessageBox(QMessageBox.Icon.Question, "Yoten", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    role = QMessageBox.ButtonRole.AcceptRole
    teaching = box.addButton(literal(tr("Teach it first")), role)
    adding = box.addButton(literal(tr("Add, marked as rough")), role)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(teaching)
    choices: dict[object, Callable[[], object]] = {teaching: teach, adding: add}
    box.finished.connect(lambda: choices.get(box.clickedButton(), lambda: None)())
    box.open()
