"""Labels, buttons, layouts and messages. Qt guesses that text is markup; these never do."""

import html
from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeAlias, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSplitter,
    QTabBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from yoten_gui import theme

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QBoxLayout)
TextRole: TypeAlias = Literal[
    "", "display", "title", "heading", "muted", "caption", "caution", "error"
]
ButtonRole: TypeAlias = Literal["", "primary", "quiet", "link", "chip", "suggestion"]
Item: TypeAlias = QWidget | QLayout | None  # None is stretch


def tooltip(text: str) -> str:
    """Return `text` in the form that a tooltip shows unchanged, and wraps."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """Return `text` for a button, menu or tab, where `&` would mark a shortcut."""
    return " ".join(text.split()).replace("&", "&&")


def named(widget: W, name: str) -> W:
    """Give a control that shows no label of its own the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", role: TextRole = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.PlainText, text=text, wordWrap=wrap)
    made.setProperty("role", role)
    return made


class ElidedLabel(QLabel):
    """One line that gives way when room is short. Its tooltip has the whole text."""

    def __init__(self, text: str = "", role: TextRole = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, area.width() + 1
        )
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), shown)


def button(
    text: str, clicked: Callable[[], object] | None = None, role: ButtonRole = "", tip: str = ""
) -> QPushButton:
    made = QPushButton(literal(text), autoDefault=False)
    made.setProperty("role", role)
    made.setToolTip(tooltip(tip))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if clicked is not None:
        made.clicked.connect(lambda: clicked())
    return made


def menu_button(text: str, menu: QMenu) -> QPushButton:
    made = button(text)
    made.setProperty("role", "menu")
    made.setMenu(menu)
    return made


def icon_button(icon: str, name: str, does: Callable[[], object] | QMenu) -> QToolButton:
    """`name` is its tooltip, and what a screen reader says."""
    made = QToolButton()
    made.setIcon(theme.icon(icon))
    made.setProperty("role", "icon")
    made.setAccessibleName(name)
    made.setToolTip(tooltip(name))
    if isinstance(does, QMenu):
        made.setMenu(does)
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    else:
        made.clicked.connect(lambda: does())
    return made


def action(
    owner: QWidget,
    text: str,
    triggered: Callable[[], object],
    shortcut: str | QKeySequence.StandardKey | None = None,
) -> QAction:
    """Add an action to a menu or another widget."""
    made = QAction(literal(text), owner)
    made.setMenuRole(QAction.MenuRole.NoRole)  # or macOS guesses one from the text
    made.triggered.connect(lambda: triggered())
    if shortcut is not None:
        made.setShortcut(QKeySequence(shortcut))
    owner.addAction(made)
    return made


class Choice(QComboBox):
    """A drop-down list of (value, text) options. `activated` tells of the user's choice."""

    def __init__(self, name: str, options: Iterable[tuple[Any, str]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._values: list[Any] = []
        self.set_options(options)

    def set_options(self, options: Iterable[tuple[Any, str]]) -> None:
        """The chosen value stays chosen if it is still there."""
        chosen, listed = self.value(), list(options)
        self.clear()
        self._values = [value for value, _ in listed]
        self.addItems([text for _, text in listed])
        self.set_value(chosen)

    def value(self) -> Any:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def set_value(self, value: Any) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))


def switch(name: str, *options: str) -> QTabBar:
    """A few joined buttons, of which one is on."""
    made = named(QTabBar(expanding=False, usesScrollButtons=False), name)
    made.setProperty("role", "switch")
    for option in options:
        made.addTab(literal(option))
    return made


def row(*items: Item, gap: int = theme.GAP, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = theme.GAP, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def _filled(layout: B, items: Iterable[Item], gap: int, margin: int) -> B:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def boxed(layout: QLayout) -> QWidget:
    box = QWidget()
    box.setLayout(layout)
    return box


def clear(layout: QLayout) -> None:
    """Delete the widgets in `layout`."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setProperty("role", "bare")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def split(*parts: tuple[QWidget, int], vertical: bool = False) -> QSplitter:
    """Share room between (widget, share) parts. The user can drag the gaps."""
    splitter = QSplitter(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    splitter.setHandleWidth(theme.GAP)
    splitter.setChildrenCollapsible(False)
    for widget, _ in parts:
        splitter.addWidget(widget)
    splitter.setSizes([share * 1000 for _, share in parts])
    return splitter


def popup(parent: QWidget, title: str, content: QWidget) -> QDialog:
    """Show `content` in a window of its own, which leaves the main one usable."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLayout(column(content, margin=theme.MARGIN))
    dialog.resize(680, 440)
    dialog.show()
    return dialog


def warn(parent: QWidget | None, message: object) -> None:
    """Show what went wrong, without waiting for an answer."""
    box = _message_box(parent, QMessageBox.Icon.Warning, str(message))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def confirm(parent: QWidget, question: str, verb: str) -> bool:
    """Ask before doing something that cannot be undone. `verb` labels the button that does it."""
    box = _message_box(parent, QMessageBox.Icon.Question, question)
    agree = box.addButton(literal(verb), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is agree


def _message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Yoten", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box
