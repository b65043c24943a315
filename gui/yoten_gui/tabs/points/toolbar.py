"""The Points page's controls: which points to list, and the codebook's menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QMenu, QSpinBox, QWidget

from yoten.messages import tr, trn
from yoten.points.face import MOST_POINTS, PointsReport, PointsRequest, Polarity
from yoten_gui.tabs.points.hand import Hand
from yoten_gui.widgets.basics import Choice, action, button, label, menu_button, named, row, tooltip

_CODEBOOK = "codebook"


class Toolbar(QWidget):
    asked = Signal()  # for other points
    export_requested = Signal(str)  # the codebook, with this suffix

    def __init__(
        self, hand: Hand, add_findings: Callable[[], object], corrections: Callable[[], object]
    ) -> None:
        super().__init__()
        self._hand = hand
        self._kinds = {
            None: tr("All points"),
            "negative": tr("Complaints"),
            "positive": tr("Praise"),
            _CODEBOOK: tr("Only the codebook"),
        }
        self.kind = Choice(tr("Which points"), self._kinds.items())
        self.kind.activated.connect(self._ask)
        self.number = named(QSpinBox(maximum=MOST_POINTS), tr("Number of points"))
        self.number.setSpecialValueText(tr("automatic"))
        self.number.setKeyboardTracking(False)
        self.number.setToolTip(tooltip(tr("Type a number for fewer and broader points.")))
        self.number.valueChanged.connect(self._ask)
        self.undo = button(tr("Undo"), hand.undo, "quiet")
        self.redo = button(tr("Redo"), hand.redo, "quiet")
        self.new = button(tr("New point…"), hand.new, tip=tr("Type a point, or a rule, to count."))
        self.codebook = menu_button(tr("Codebook"), menu := QMenu(self))
        action(menu, tr("Save every listed point"), hand.keep_all)
        action(menu, tr("Import a codebook…"), hand.import_codebook)
        for suffix in ("xlsx", "csv"):
            text = tr("Export as {format}…", format=suffix.upper())
            action(menu, text, partial(self.export_requested.emit, suffix))
        menu.addSeparator()
        action(menu, tr("Corrections…"), corrections)
        about = tr("Adds the chart and the five largest points, or the one that was asked about.")
        self.findings = button(tr("Add findings to brief"), add_findings, tip=about)
        choices = (self.kind, label(tr("Number of points"), "muted"), self.number)
        self.setLayout(
            row(*choices, None, self.undo, self.redo, self.new, self.codebook, self.findings)
        )

    @property
    def only_codebook(self) -> bool:
        return bool(self.kind.value() == _CODEBOOK)

    @property
    def polarity(self) -> Polarity | None:
        return None if self.only_codebook else self.kind.value()

    @property
    def points(self) -> int | None:
        return None if self.only_codebook else self.number.value() or None

    def title_of(self, request: PointsRequest) -> str:
        number = [trn(request.points, "{n} point", "{n} points")] if request.points else []
        return " · ".join([self._kinds[_kind_of(request)], *number])

    def restore(self, request: PointsRequest) -> None:
        self.kind.set_value(_kind_of(request))
        with QSignalBlocker(self.number):
            self.number.setValue(request.points or 0)
        self.number.setEnabled(not self.only_codebook)

    def enable_for(self, report: PointsReport | None) -> None:
        self.undo.setEnabled(report is not None and self._hand.editor.can_undo)
        self.redo.setEnabled(report is not None and self._hand.editor.can_redo)
        self.new.setEnabled(report is not None)
        self.codebook.setEnabled(report is not None)
        self.findings.setEnabled(report is not None and any(p.count for p in report.points))

    def _ask(self) -> None:
        self.number.setEnabled(not self.only_codebook)
        self.asked.emit()


def _kind_of(request: PointsRequest) -> str | None:
    return _CODEBOOK if request.codebook else request.polarity
