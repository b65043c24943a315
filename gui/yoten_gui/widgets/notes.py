"""What the user should know of a result, in a quiet line above it."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QLabel, QWidget

from yoten_gui import theme
from yoten_gui.widgets.basics import boxed, button, clear, column, label, row


class Notes(QWidget):
    """Takes no room while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__(visible=False)
        self.texts: list[str] = []
        self._has_offer = False
        self._lines = column(gap=0)
        self.setLayout(self._lines)

    def set_notes(self, notes: Iterable[str]) -> None:
        self.set_lines([" ".join(notes)])

    def set_lines(self, lines: Iterable[str]) -> None:
        wanted = list(filter(None, lines))
        if self._has_offer or self.texts != wanted[: len(self.texts)]:
            self.texts, self._has_offer = [], False
            clear(self._lines)
        for line in wanted[len(self.texts) :]:
            self.add(line)
        self.setVisible(bool(wanted))

    def add(self, note: str, offer: tuple[str, Callable[[], object]] | None = None) -> None:
        """An offer is a button's text and what it does."""
        sign = QLabel(pixmap=theme.icon("note").pixmap(14, 14))
        text = label(note, "caption", wrap=True)
        text.setMinimumWidth(1)
        line = row(sign, text, gap=6)
        line.setStretch(1, 1)
        if offer is not None:
            self._has_offer = True
            line.addWidget(button(*offer, role="link"))
        self.texts.append(note)
        self._lines.addWidget(boxed(line))
        self.show()
