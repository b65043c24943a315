"""What stands first: each question's verdict, and its best sentence in full width."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from yoten.answers.face import VERDICT_NAMES, Answer, detail_of
from yoten.corpus.face import Span
from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.jobs import Job
from yoten_gui.tabs.compare.entries import answer_entries
from yoten_gui.widgets.basics import ElidedLabel, boxed, button, clear, column, label, row
from yoten_gui.widgets.panel import Host
from yoten_gui.widgets.quotations import QuotationView
from yoten_gui.widgets.wide_card import WideCard

_SIGNS = {"answered": "✓", "related": "≈", "none": "✕"}  # so that colour is never used alone
_ANSWER_SCALE = 1.14
_USUAL_HEIGHT, _TALLEST = 84, 230


class _Sentences(QuotationView):
    """As tall as its cards."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setFixedHeight(sum(self.card(row).height for row in range(len(self.entries))))


class _Fitting(QScrollArea):
    """As tall as what it holds, up to a limit."""

    def sizeHint(self) -> QSize:
        held = self.widget()
        height = max(held.sizeHint().height(), held.heightForWidth(self.width())) if held else 0
        return QSize(0, min(height, _TALLEST))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self.sizeHint().height(), _USUAL_HEIGHT // 2))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


class AnswerPanel(QFrame):
    """Has a job of its own, so that no method waits for the verdict."""

    chosen = Signal(object)  # Quotation
    evidence_requested = Signal(object)  # Answer

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.job = Job(self)
        self.views: list[QuotationView] = []
        self._shown: tuple[Sequence[Answer], int] | None = None
        self._lines = column(gap=0)
        self._lines.setContentsMargins(1, 3, 0, 0)
        self._lines.setAlignment(Qt.AlignmentFlag.AlignTop)
        area = _Fitting(widgetResizable=True)
        area.setWidget(held := boxed(self._lines))
        held.setAutoFillBackground(False)
        area.setProperty("role", "bare")
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(area, margin=3))
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def say(self, message: object, offer: tuple[str, Callable[[], object]] | None = None) -> None:
        """Stand in for the answers, at about their height so that nothing jumps when they come."""
        self._clear()
        line = row(label(str(message), "muted", wrap=True), margin=theme.GAP)
        line.setStretch(0, 1)
        if offer is not None:
            line.addWidget(button(*offer, role="link"))
        line.addStrut(_USUAL_HEIGHT - 3 * theme.GAP)
        self._lines.addWidget(boxed(line))

    def show_answers(self, answers: Sequence[Answer], sentences: int = 1) -> None:
        if (answers, sentences) == self._shown:
            return
        self._clear()
        self._shown = (answers, sentences)
        for answer in answers:
            if len(answers) > 1 and answer.verdict == "none":  # or it would pass for an answer
                answer = replace(answer, sentences=())
            self._lines.addWidget(self._heading(answer, named=len(answers) > 1))
            if entries := answer_entries(answer, sentences, self._host.session.corpus):
                stands_out = len(answers) == 1 and answer.verdict != "none"
                view = _Sentences(self._host)
                view.make_card = partial(WideCard, scale=_ANSWER_SCALE if stands_out else 1)
                view.setAccessibleName(f"{answer.question} {tr(VERDICT_NAMES[answer.verdict])}")
                view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
                view.set_entries(entries)
                view.chosen.connect(partial(self._choose, view))
                self.views.append(view)
                self._lines.addWidget(view)

    def select(self, span: Span | None) -> None:
        for view in self.views:
            view.select_span(span)

    def _clear(self) -> None:
        self.views, self._shown = [], None
        clear(self._lines)

    def _heading(self, answer: Answer, *, named: bool) -> QWidget:
        verdict = label(f"{_SIGNS[answer.verdict]} {tr(VERDICT_NAMES[answer.verdict])}")
        verdict.setProperty("verdict", answer.verdict)
        question = [ElidedLabel(answer.question, "heading")] if named else []
        detail: QWidget = label(detail_of(answer), "muted")
        detail.setContentsMargins(theme.GAP - 1, 3, 0, 3)  # as a link has
        if answer.evidence_sentences:
            listing = partial(self.evidence_requested.emit, answer)
            detail = button(detail_of(answer), listing, "link", tr("List them."))
        line = row(verdict, *question, detail, None, gap=6)
        line.setContentsMargins(theme.GAP - 1, 2, theme.GAP, 2)
        return boxed(line)

    def _choose(self, view: QuotationView, row: int) -> None:
        self.chosen.emit(view.entries[row].quotation)
