"""The card that results sit in, and what is shown while there is no result."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from yoten.corpus.face import Quotation
from yoten.export.face import Clipping
from yoten.messages import tr
from yoten.work import Progress
from yoten_gui import keys, theme
from yoten_gui.session import Session
from yoten_gui.widgets.basics import ElidedLabel, boxed, button, clear, column, label, row


class Host(Protocol):
    """What a result widget needs of the tab that it is in."""

    session: Session

    def show_source(self, quotation: Quotation) -> None: ...

    def add_to_brief(self, clipping: Clipping) -> None: ...


class Panel(QFrame):
    """A title, a caption and `tools` over `body`."""

    def __init__(self, title: str = "", *content: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.title = ElidedLabel(role="heading")
        self.caption = ElidedLabel(role="caption")
        self.tools = row(gap=2)
        self.header = row(self.title, self.caption, self.tools)
        self.header.setStretch(1, 1)
        self.header.addStrut(27)  # the height of a tool, so that titles line up without one
        self.header.setContentsMargins(theme.MARGIN - 1, 4, 6, 0)
        self.body = column(*content, gap=0)
        layout = column(self.header, self.body, gap=0)
        layout.setContentsMargins(1, 1, 1, 5)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.set_title(title)

    def set_title(self, title: str, caption: str = "") -> None:
        self.title.setText(title)
        self.title.setVisible(bool(title))
        self.caption.setText(caption)
        self.setAccessibleName(title)


class Marker(QWidget):
    """A key's shape in its colour, to stand beside a name."""

    def __init__(self, key: int) -> None:
        super().__init__()
        self._key = key
        self.setFixedSize(13, 15)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            keys.paint(painter, self._key, QPointF(6.5, 8.5), 10)


def describe(progress: Progress) -> str:
    if not progress.total:
        return progress.stage
    done, total = f"{progress.done:,}", f"{progress.total:,}"
    counted = tr("{stage}: {done} of {total}", stage=progress.stage, done=done, total=total)
    if (left := progress.seconds_left) is None or left < 5:
        return counted
    if left < 90:
        return tr("{progress}, about {n} s left", progress=counted, n=5 * round(left / 5))
    return tr("{progress}, about {n} min left", progress=counted, n=round(left / 60))


class Notice(QWidget):
    """An empty, busy or failed state: what is happening, and what to do next."""

    def __init__(self, *, compact: bool = False) -> None:
        super().__init__()
        self.title = label(role="heading" if compact else "title", wrap=True)
        self.message = label(role="muted", wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for text in (self.title, self.message):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            text.setMinimumWidth(1)  # a long path must not widen the window
        self._bar = QProgressBar()
        self._bar.hide()
        self._buttons = column(gap=4)
        self.centre = column(self.title, self.message, self._bar, self._buttons)
        box = boxed(self.centre)
        box.setMaximumWidth(480)
        across = row(None, box, None, gap=0)
        across.setStretch(1, 100)
        self.setLayout(column(None, across, None, gap=0, margin=theme.GAP))

    def say(
        self,
        title: str,
        message: object = "",
        offers: Sequence[tuple[str, Callable[[], object]]] = (),
    ) -> None:
        """Each offer is a button's text and what it does."""
        self.title.setText(title)
        self.title.setVisible(bool(title))
        self.message.setText(str(message))
        self._bar.hide()
        clear(self._buttons)
        for text, does in offers:
            self._buttons.addWidget(button(text, does), alignment=Qt.AlignmentFlag.AlignHCenter)

    def show_progress(self, progress: Progress) -> None:
        self.message.setText(describe(progress))
        self._bar.setUpdatesEnabled(False)  # or each bar repaints the window at once, by itself
        self._bar.setRange(0, 1000 if progress.done and progress.total else 0)  # else it sweeps
        self._bar.setValue(1000 * progress.done // max(progress.total, 1))
        self._bar.setUpdatesEnabled(True)
        self._bar.show()
