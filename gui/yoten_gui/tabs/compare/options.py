"""The controls that a comparison is asked for with: length, methods, preset and settings."""

import dataclasses
from typing import Any

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from yoten.messages import tr
from yoten.settings import Settings, Value
from yoten.summaries.face import LONGEST, METHODS, CompareRequest, Length, Method, Unit
from yoten_gui import keys
from yoten_gui.widgets.basics import Choice, button, column, literal, row, tooltip
from yoten_gui.widgets.form import Drawer, SeedField, SettingsForm, field

_USUAL_LENGTHS: dict[Unit, int] = {"sentences": 5, "words": 100, "characters": 300}


class LengthBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number = QSpinBox(minimum=1)
        self.number.setAccessibleName(tr("Length"))
        self.number.setFixedWidth(66)
        units = {"sentences": tr("sentences"), "words": tr("words"), "characters": tr("characters")}
        self.unit = Choice(tr("Unit of length"), units.items())
        self.unit.activated.connect(self._change_unit)
        self.setToolTip(tooltip(tr("The most that a summary may hold.")))
        self.setLayout(row(self.number, self.unit, gap=4))

    def value(self) -> Length:
        return Length(self.unit.value(), self.number.value())

    def set_value(self, length: Length) -> None:
        self.unit.set_value(length.unit)
        self.number.setMaximum(LONGEST[length.unit])
        self.number.setValue(length.value)

    def _change_unit(self) -> None:
        self.set_value(Length(self.unit.value(), _USUAL_LENGTHS[self.unit.value()]))


class MethodOptions(QWidget):
    """Whether a method is shown, over its own settings, which are built when first unfolded."""

    def __init__(self, method: Method[Any, Any]) -> None:
        super().__init__()
        self.method = method
        self.form: SettingsForm[Settings] | None = None
        self._preset = self._settings = method.presets["tuned"]
        self.wanted = QCheckBox(literal(tr(method.name)))
        self.wanted.setIcon(keys.icon(keys.of_method(method.id)))
        self.wanted.setToolTip(tooltip(tr(method.about)))
        self.fold = button("", role="link")
        self.fold.setAccessibleName(tr("Settings of {method}", method=tr(method.name)))
        self.fold.setCheckable(True)
        self.fold.toggled.connect(self._unfold)
        self._parts = column(row(self.wanted, None, self.fold), gap=4)
        self.setLayout(self._parts)
        self.fold.setVisible(bool(self._preset.values()))

    def changes(self) -> dict[str, Value]:
        preset = self._preset.values()
        return {name: now for name, now in self._settings.values().items() if now != preset[name]}

    def set_value(self, preset: Settings, changes: dict[str, Value]) -> None:
        self._preset = preset
        self._take(preset.changed(preset.accepted(changes)))
        if self.form is not None:
            self.form.set_value(self._settings)

    def _unfold(self, wanted: bool) -> None:
        if self.form is None:
            self.form = form = SettingsForm(self._settings)
            form.setContentsMargins(23, 0, 0, 8)
            form.changed.connect(lambda: self._take(form.value()))
            self._parts.addWidget(form)
        self.form.setVisible(wanted)

    def _take(self, settings: Settings) -> None:
        self._settings = settings
        self.fold.setText(tr("Adjusted") if self.changes() else tr("Adjust"))


class Options:
    """Fills the drawer, and turns what it holds into a request and back."""

    def __init__(self, drawer: Drawer) -> None:
        self.length = LengthBox()
        self.methods = {method_id: MethodOptions(method) for method_id, method in METHODS.items()}
        self.preset = Choice(tr("Preset"), [("tuned", tr("Tuned")), ("published", tr("Published"))])
        self.preset.activated.connect(self.reset_methods)
        self.seed = SeedField()
        self.fast_events = QCheckBox()
        about_preset = tr(
            "Tuned gives better summaries. Published follows each method's paper unchanged."
        )
        about_fast = tr(
            "Finds Japanese events from particles, without the parser. Far quicker, less accurate."
        )
        drawer.add(
            field(tr("Preset"), self.preset, about_preset),
            self.seed,
            field(tr("Fast Japanese events"), self.fast_events, about_fast),
        )
        drawer.add(*self.methods.values(), heading=tr("Methods"))
        drawer.add(button(tr("Restore defaults"), lambda: self.set_value(CompareRequest())))
        self.set_value(CompareRequest())

    def value(self) -> CompareRequest:
        wanted = {name: each for name, each in self.methods.items() if each.wanted.isChecked()}
        return CompareRequest(
            methods=tuple(wanted),
            length=self.length.value(),
            preset=self.preset.value(),
            seed=self.seed.value(),
            settings={name: each.changes() for name, each in wanted.items() if each.changes()},
            fast_events=self.fast_events.isChecked(),
        )

    def set_value(self, request: CompareRequest) -> None:
        self.length.set_value(request.length)
        self.preset.set_value(request.preset)
        self.seed.set_value(request.seed)
        self.fast_events.setChecked(request.fast_events)
        for name, each in self.methods.items():
            each.wanted.setChecked(name in request.methods)
            each.set_value(each.method.presets[request.preset], request.settings.get(name, {}))

    def reset_methods(self) -> None:
        self.set_value(dataclasses.replace(self.value(), settings={}))
