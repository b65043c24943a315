"""A sitting: judging one document after another from the keyboard, to teach or to check."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QProgressBar, QPushButton, QWidget

from yoten.corpus.face import Quotation
from yoten.export.face import Clipping
from yoten.messages import tr
from yoten.points.face import Codes, Point
from yoten.work import Work, at_once
from yoten_gui import theme
from yoten_gui.jobs import Job
from yoten_gui.tabs.points.ranking import Ranking
from yoten_gui.widgets.basics import boxed, button, clear, column, label, literal, row, split
from yoten_gui.widgets.panel import Host, Panel
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.source import SourcePane

MOST_AT_ONCE = 9  # points, each with a digit
_Key = Qt.Key
_SCROLLING = (_Key.Key_Up, _Key.Key_Down, _Key.Key_PageUp, _Key.Key_PageDown)
_LONGEST_NAME = 70


class Subject(Protocol):
    """A lesson or a check. It never changes, so an answer is undone by going back to the last."""

    def turn(self) -> "Turn": ...

    def answered(self, document: str, made: Sequence[str]) -> "Subject": ...

    def saved_in(self, codes: Codes) -> Codes: ...


@dataclass(frozen=True)
class Turn:
    """What to show between two answers."""

    subject: Subject
    title: str
    how: str
    points: Sequence[Point]
    judged: Quotation | None  # None when no document is left
    answers: int
    goal: int
    advice: str
    is_enough: bool
    listed: Sequence[Quotation] | None = None  # what the point now holds, if that may be seen


class Sitting(QWidget):
    changed = Signal(object)  # the edit of the codebook that saves every answer so far
    failed = Signal(object)  # InputError
    finished = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.session, self._host = host.session, host
        self.turns: list[Turn] = []
        self.job = Job(self)
        self.source = SourcePane(host.session)
        self.question = label(role="title", wrap=True)
        self.question.setMinimumWidth(1)
        self.how = label(role="muted", wrap=True)
        self.ticks: list[QCheckBox] = []
        self._tick_box = column(gap=2)
        self.yes = button(tr("Yes (Y)"), partial(self.answer, made=True), "primary")
        self.no = button(tr("No (N)"), partial(self.answer, made=False), "primary")
        self.next = button(tr("Next (Enter)"), self.answer_ticked, "primary")
        self.back = button(tr("Take back"), self.take_back, "quiet", tr("Backspace"))
        self.done = button(tr("Done (Esc)"), self.finished.emit)
        answers = row(self.yes, self.no, self.next, self.back, None, self.done)
        asking = column(self.question, self.how, self.source, self._tick_box, answers)
        asking.setStretchFactor(self.source, 1)
        self.setLayout(row(split((boxed(asking), 11), (self._build_outcome(), 9))))
        # The keys must reach the sitting wherever the user has clicked.
        for part in self.findChildren(QWidget):
            if not isinstance(part, QPushButton):
                part.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _build_outcome(self) -> QWidget:
        self.ranking, self.progress = Ranking(), QProgressBar(textVisible=False)
        self.ranking.setSelectionMode(Ranking.SelectionMode.NoSelection)
        self.advice = label(wrap=True)
        below = boxed(column(self.progress, self.advice, margin=theme.MARGIN - 2))
        self._count = Panel("", self.ranking, below)
        self.listed = QuotationList(self)
        self.listed.menu_button.hide()
        outcome = column(self._count, self.listed, None)
        outcome.setStretchFactor(self.listed, 100)
        return boxed(outcome)

    def show_source(self, quotation: Quotation) -> None:
        """In a window of its own, so that the document being judged stays in view."""
        self.session.show_source(quotation)

    def add_to_brief(self, clipping: Clipping) -> None:
        self._host.add_to_brief(clipping)

    def begin(self, subject: Work[Subject], ready: Callable[[], object]) -> None:
        def first() -> Work[Turn]:
            return (yield from subject).turn()

        def show(turn: Turn) -> None:
            self.turns = [turn]
            self._ask_about(turn.points)
            self._show()
            ready()
            self.setFocus()

        self.end()
        self.job.start(first(), show, self.failed.emit)

    def end(self) -> None:
        self.job.stop()
        self.turns = []
        self.source.clear()
        self.listed.show_entries("", ())

    def answer(self, *, made: bool) -> None:
        if not self.ticks and self.turns:
            self._answer([point.id for point in self.turns[-1].points if made])

    def answer_ticked(self) -> None:
        if self.ticks and self.turns:
            points = zip(self.turns[-1].points, self.ticks, strict=True)
            self._answer([point.id for point, tick in points if tick.isChecked()])

    def take_back(self) -> None:
        if self.job.busy:  # the last answer is the one on its way
            self.job.stop()
        elif len(self.turns) > 1:
            self.turns.pop()
        else:
            return
        self.changed.emit(self.turns[-1].subject.saved_in)
        self._show()

    def event(self, event: QEvent) -> bool:
        # Also when the window asks leave to use the key as a shortcut of its own.
        kinds = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
        if isinstance(event, QKeyEvent) and event.type() in kinds and (does := self._key(event)):
            # A key that is held down must not answer for documents that nobody has read.
            if event.type() == kinds[0] and (event.key() in _SCROLLING or not event.isAutoRepeat()):
                does()
            event.accept()
            return True
        return super().event(event)

    def _key(self, event: QKeyEvent) -> Callable[[], object] | None:
        if event.matches(QKeySequence.StandardKey.Undo):
            return self.take_back
        if event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        ):
            return None
        bar = self.source.text.verticalScrollBar()
        steps = (-1, 1, -bar.pageStep(), bar.pageStep())
        keys: dict[int, Callable[[], object]] = {
            _Key.Key_Y: partial(self.answer, made=True),
            _Key.Key_N: partial(self.answer, made=False),
            _Key.Key_Return: self.answer_ticked,
            _Key.Key_Enter: self.answer_ticked,
            _Key.Key_Backspace: self.take_back,
            _Key.Key_Escape: self.finished.emit,
            **{_Key.Key_1 + number: tick.toggle for number, tick in enumerate(self.ticks)},
            **{
                key: partial(bar.setValue, bar.value() + step)
                for key, step in zip(_SCROLLING, steps, strict=True)
            },
        }
        return keys.get(event.key())

    def _answer(self, made: Sequence[str]) -> None:
        turn = self.turns[-1]
        if self.job.busy or turn.judged is None:  # a second key is for no document yet
            return

        def show(after: Turn) -> None:
            self.turns.append(after)
            self._show()

        subject = turn.subject.answered(turn.judged.document, made)
        self.job.start(at_once(subject.turn), show, self.failed.emit)
        self.changed.emit(subject.saved_in)

    def _ask_about(self, points: Sequence[Point]) -> None:
        clear(self._tick_box)
        several = len(points) > 1
        names = (f"{n}  {point.label[:_LONGEST_NAME]}" for n, point in enumerate(points, 1))
        self.ticks = [QCheckBox(literal(name)) for name in names if several]
        for tick in self.ticks:
            tick.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._tick_box.addWidget(tick)
        self.question.setText(
            tr("Which of these points does it make?")
            if several
            else tr("Does it say “{point}”?", point=points[0].label)
        )
        for control, wanted in (
            (self.yes, not several),
            (self.no, not several),
            (self.next, several),
        ):
            control.setVisible(wanted)

    def _show(self) -> None:
        turn = self.turns[-1]
        self.how.setText(turn.how)
        self.source.clear()
        if turn.judged is not None:
            self.source.open(turn.judged)
        self.source.text.setPlaceholderText(tr("No document is left to judge."))
        for tick in self.ticks:
            tick.setChecked(False)
        for control in (self.yes, self.no, self.next):
            control.setEnabled(turn.judged is not None)
        self.back.setEnabled(len(self.turns) > 1)
        answers = tr("Answers: {count}", count=f"{turn.answers:,}")
        self._count.set_title(turn.title, answers)
        # One scale for the whole sitting, so that a bar is seen to move.
        self.ranking.show_points(turn.points, [p for each in self.turns for p in each.points])
        self.ranking.setFixedHeight(self.ranking.sizeHintForRow(0) * len(turn.points) + 4)
        self.progress.setRange(0, turn.goal)
        self.progress.setValue(turn.goal if turn.is_enough else min(turn.answers, turn.goal - 1))
        self.advice.setText(turn.advice)
        self.listed.setVisible(turn.listed is not None)
        self.listed.show_entries(tr("Now counted"), [Entry(each) for each in turn.listed or ()])
