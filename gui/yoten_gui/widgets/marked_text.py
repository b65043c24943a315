"""A document's text with highlighted spans."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from yoten.corpus.face import Language, Quotation
from yoten_gui import keys, theme
from yoten_gui.widgets.basics import tooltip
from yoten_gui.widgets.positions import ShownText

_UNDERLINE = 2


@dataclass(frozen=True)
class Mark:
    """A highlight. Marks on the same span are drawn as one, with every key."""

    quotation: Quotation
    key: int | None = None
    name: str = ""  # what marked it, for the tooltip


class MarkedText(QPlainTextEdit):
    """All offsets given and emitted are Python's, into the stored text."""

    clicked = Signal(int)  # by the mouse, or by Enter at the text cursor

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setProperty("role", "bare")
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        self.document().setDocumentMargin(theme.MARGIN - 2)
        self.viewport().setCursor(Qt.CursorShape.ArrowCursor)
        self._shown = ShownText("")
        self._marks: dict[tuple[int, int], list[Mark]] = {}
        self._current: tuple[int, int] | None = None

    def show_text(self, text: str, language: Language | None) -> None:
        self._shown, self._marks, self._current = ShownText(text), {}, None
        self.setFont(theme.text_font(language, text))
        self.setPlainText(self._shown.blocks)

    def set_marks(self, marks: Sequence[Mark]) -> None:
        self._marks = {}
        for mark in marks:
            self._marks.setdefault((mark.quotation.start, mark.quotation.end), []).append(mark)
        self.viewport().update()

    def set_current(self, start: int, end: int, *, scroll: bool = True) -> None:
        """Emphasise one span."""
        self._current = (start, end) if start < end else None
        if scroll:
            self.setTextCursor(self._cursor(start, start))
            self._reveal()
        self.viewport().update()

    def _reveal(self) -> None:
        """Bring the whole of the emphasised span into view, or failing that its start."""
        if self._current is None:
            return
        first, last = (self.cursorRect(self._cursor(at, at)) for at in self._current)
        room = self.viewport().height()
        if first.top() < 0 or last.bottom() + last.height() > room:
            self.setTextCursor(self._cursor(self._current[0], self._current[0]))
            bar, line = self.verticalScrollBar(), max(first.height(), 1)
            first, last = (self.cursorRect(self._cursor(at, at)) for at in self._current)
            spare = max(room - (last.bottom() - first.top()), 0) // line
            bar.setValue(bar.value() + round(first.top() / line) - spare // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._reveal()

    def current_text(self) -> str:
        """Return the emphasised text, as Qt holds it."""
        return self._cursor(*self._current).selectedText() if self._current else ""

    def createMimeDataFromSelection(self) -> QMimeData:
        """Copy without the breaks that were added to long paragraphs."""
        cursor, copied = self.textCursor(), QMimeData()
        start, end = map(self._shown.offset, (cursor.selectionStart(), cursor.selectionEnd()))
        copied.setText(self._shown.text[start:end])
        return copied

    def marks_at(self, offset: int) -> list[Mark]:
        spans = (span for span in self._marks if span[0] <= offset < span[1])
        return [mark for span in spans for mark in self._marks[span]]

    def line_boxes(self, start: int, end: int) -> Iterator[QRectF]:
        """Give the box that a span fills on each line in view."""
        first, last = self._shown.position(start), self._shown.position(end)
        block = self.firstVisibleBlock()
        if block.position() + block.length() <= first:
            block = self.document().findBlock(first)
        while block.isValid() and block.position() < last:
            corner = self.blockBoundingGeometry(block).translated(self.contentOffset()).topLeft()
            if corner.y() > self.viewport().height():
                return
            layout, within = block.layout(), first - block.position()
            begun = max(layout.lineForTextPosition(within).lineNumber(), 0) if within > 0 else 0
            for number in range(begun, layout.lineCount()):
                line = layout.lineAt(number)
                left = max(within, line.textStart())
                right = min(last - block.position(), line.textStart() + line.textLength())
                if left >= right or corner.y() + line.y() > self.viewport().height():
                    break
                x, x_end = line.cursorToX(left)[0], line.cursorToX(right)[0]  # type: ignore[index]
                yield QRectF(x, line.y(), x_end - x, line.height()).translated(corner)
            block = block.next()

    def paintEvent(self, event: QPaintEvent) -> None:
        top, bottom = self._offsets_in_view()
        spans = dict.fromkeys([*self._marks, *filter(None, [self._current])])
        with QPainter(self.viewport()) as painter:
            for start, end in spans:
                if end >= top and start <= bottom:
                    self._paint_span(painter, start, end)
        super().paintEvent(event)

    def _paint_span(self, painter: QPainter, start: int, end: int) -> None:
        """Tint the span, and underline it in a stripe for each key, which ends in its shape."""
        marked = list(dict.fromkeys(mark.key for mark in self._marks.get((start, end), ())))
        colour = keys.colour(marked[0] if len(marked) == 1 else None)
        current = (start, end) == self._current
        boxes = list(self.line_boxes(start, end))
        for box in boxes:
            painter.fillRect(box, theme.tint(colour, 0.3 if current else 0.13))
            width = box.width() / max(len(marked), 1)
            for place, key in enumerate(marked):
                left = box.left() + place * width
                stripe = QRectF(left, box.bottom() - _UNDERLINE, width, _UNDERLINE)
                painter.fillRect(stripe, keys.colour(key))
                if key is not None and box is boxes[0]:
                    keys.paint(painter, key, QPointF(left + 4, box.bottom() - 0.5), 7)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.clicked.emit(self._offset_at(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit(self._shown.offset(self.textCursor().position()))
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            names = dict.fromkeys(mark.name for mark in self.marks_at(self._offset_at(event.pos())))
            QToolTip.showText(event.globalPos(), tooltip("\n".join(filter(None, names))), self)
            return True
        return super().viewportEvent(event)

    def _offset_at(self, point: QPoint) -> int:
        """The character under `point`, where Qt gives the nearest gap between two."""
        cursor = self.cursorForPosition(point)
        past_it = point.x() < self.cursorRect(cursor).x() or cursor.atBlockEnd()
        if past_it and cursor.columnNumber() > 0:
            cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter)
        return self._shown.offset(cursor.position())

    def _offsets_in_view(self) -> tuple[int, int]:
        area = self.viewport().rect()
        top = self.cursorForPosition(QPoint(0, -self.fontMetrics().height()))
        bottom = self.cursorForPosition(area.bottomRight())
        bottom.movePosition(QTextCursor.MoveOperation.EndOfLine)
        top.movePosition(QTextCursor.MoveOperation.StartOfLine)
        return self._shown.offset(top.position()), self._shown.offset(bottom.position())

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._shown.position(start))
        cursor.setPosition(self._shown.position(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor
