"""A form made from a `Settings` class, and the drawer that forms are folded away in."""

import math
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QSpinBox, QWidget

from yoten.export.face import value_name
from yoten.messages import tr
from yoten.settings import MAX_SEED, Setting, Settings
from yoten_gui import theme
from yoten_gui.widgets.basics import Choice, boxed, column, label, row, scrolling, tooltip
from yoten_gui.widgets.panel import Panel

S = TypeVar("S", bound=Settings)


def field(name: str, editor: QWidget, help: str = "") -> QWidget:
    """Return one line of a form."""
    editor.setAccessibleName(name)
    editor.setAccessibleDescription(help)
    if not isinstance(editor, QCheckBox):
        editor.setFixedWidth(118)
    layout = row(label(name, wrap=True), editor)
    layout.setStretch(0, 1)
    line = boxed(layout)
    line.setToolTip(tooltip(help))
    editor.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    editor.installEventFilter(_WheelGuard(editor))
    return line


class _WheelGuard(QObject):
    """Scrolling down a form must not change the values that pass under the pointer."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel or watched.property("focus"):
            return False
        event.ignore()
        return True


class SeedField(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.editor = QSpinBox(maximum=MAX_SEED)
        about = tr("The same seed always gives the same result. Try another to see what is chance.")
        self.setLayout(column(field(tr("Seed"), self.editor, about)))

    def value(self) -> int:
        return self.editor.value()

    def set_value(self, seed: int) -> None:
        self.editor.setValue(seed)


class _Decimal(QDoubleSpinBox):
    def textFromValue(self, value: float) -> str:
        return super().textFromValue(value).rstrip("0").removesuffix(self.locale().decimalPoint())


class SettingsForm(QWidget, Generic[S]):
    """Its editors keep within each setting's bounds, so `value` is always valid."""

    changed = Signal()

    def __init__(self, settings: S) -> None:
        super().__init__()
        self._settings = settings
        self.editors: dict[str, QWidget] = {}
        layout = column(gap=6)
        for declared in settings.declared():
            self.editors[declared.name] = editor = self._editor(declared)
            layout.addWidget(field(tr(declared.label), editor, tr(declared.help)))
        self.setLayout(layout)
        self.set_value(settings)

    def value(self) -> S:
        return self._settings.changed({name: _read(each) for name, each in self.editors.items()})

    def set_value(self, settings: S) -> None:
        """Show `settings`, without emitting `changed`."""
        self.blockSignals(True)
        for name, value in settings.values().items():
            editor = self.editors[name]
            if isinstance(editor, Choice):
                editor.set_value(value)
            else:
                editor.setProperty("checked" if isinstance(editor, QCheckBox) else "value", value)
        self.blockSignals(False)

    def _editor(self, declared: Setting) -> QWidget:
        if isinstance(declared.default, bool):
            switch = QCheckBox()
            switch.toggled.connect(self.changed)
            return switch
        if isinstance(declared.default, str):
            choice = Choice(declared.name, [(each, value_name(each)) for each in declared.choices])
            choice.currentIndexChanged.connect(self.changed)
            return choice
        low, high = declared.bounds or (-MAX_SEED, MAX_SEED)
        number: QSpinBox | QDoubleSpinBox
        if isinstance(declared.default, int):
            number = QSpinBox(minimum=int(low), maximum=int(high))
        else:
            step = 10 ** math.floor(math.log10(abs(declared.default) / 2 or 0.1))
            number = _Decimal(decimals=10, minimum=low, maximum=high, singleStep=step)
        number.valueChanged.connect(self.changed)
        return number


def _read(editor: QWidget) -> object:
    if isinstance(editor, Choice):
        return editor.value()
    return editor.property("checked" if isinstance(editor, QCheckBox) else "value")


class Drawer(Panel):
    """A tab's settings. Hidden until the Settings button is pressed."""

    def __init__(self) -> None:
        self._sections = column(None, gap=6, margin=theme.MARGIN - 1)
        area = scrolling(boxed(self._sections))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        super().__init__(tr("Settings"), area)
        self.setFixedWidth(300)

    @property
    def empty(self) -> bool:
        return self._sections.count() == 1

    def add(self, *widgets: QWidget, heading: str = "") -> None:
        if heading:
            title = label(heading, "heading")
            title.setContentsMargins(0, 0 if self.empty else theme.GAP, 0, 0)
            widgets = (title, *widgets)
        for widget in widgets:
            self._sections.insertWidget(self._sections.count() - 1, widget)
