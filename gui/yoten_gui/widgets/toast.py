"""A short message at the foot of the window, which goes away by itself."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

_SHORTEST_MS, _MS_PER_CHARACTER = 2500, 50


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText)
        self.hide()
        self.setProperty("role", "toast")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, message: str) -> None:
        window = self.window()
        self.setText(message)
        self.setWordWrap(self.fontMetrics().horizontalAdvance(message) > window.width() * 0.7)
        self.adjustSize()
        self.move((window.width() - self.width()) // 2, window.height() - self.height() - 28)
        self.show()
        self.raise_()
        self._timer.start(_SHORTEST_MS + _MS_PER_CHARACTER * len(message))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message))
