"""The controls that an evaluation has beyond those of a comparison."""

from enum import Enum, auto

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from yoten.evaluation.face import (
    MOST_FOLDS,
    MOST_SEEDS,
    USUAL_VALUES,
    CrossValidation,
    EvaluationRequest,
    Sweep,
)
from yoten.messages import tr
from yoten_gui.tabs.compare.options import Options
from yoten_gui.widgets.basics import Choice, label, named, row, tooltip
from yoten_gui.widgets.form import Drawer, field


class Subject(Enum):
    """What is judged, unless a task file is loaded."""

    QUESTION = auto()
    SAVED = auto()
    SEARCH = auto()


class SweepBox(QWidget):
    """Which setting to vary, and over which values."""

    def __init__(self) -> None:
        super().__init__()
        settings = [(name, Sweep(name).label) for name in USUAL_VALUES]
        self.setting = Choice(tr("Sweep"), [(None, tr("Nothing")), *settings])
        self.setting.activated.connect(self._offer_usual_values)
        self.values = named(QLineEdit(), tr("Values to try"))
        self.values.setToolTip(tooltip(tr("The values to try, with commas between them.")))
        layout = row(label(tr("Sweep")), self.setting, self.values, None)
        layout.setStretch(2, 100)
        self.setLayout(layout)
        self.set_value(None)

    def value(self) -> Sweep | None:
        setting = self.setting.value()
        return None if setting is None else Sweep.read(setting, self.values.text())

    def set_value(self, sweep: Sweep | None) -> None:
        self.setting.set_value(sweep and sweep.setting)
        self.values.setText(", ".join(map(str, sweep.values if sweep else ())))
        self.values.setVisible(bool(self.values.text()))
        self.values.setCursorPosition(0)

    def _offer_usual_values(self) -> None:
        setting = self.setting.value()
        self.set_value(setting and Sweep.read(setting, ""))


class EvaluationOptions:
    def __init__(self, drawer: Drawer) -> None:
        self.sweep = SweepBox()
        subjects = [
            (Subject.QUESTION, tr("Summaries")),
            (Subject.SAVED, tr("Summaries of all saved questions")),
            (Subject.SEARCH, tr("Search")),
        ]
        self.subject = Choice(tr("Judge"), subjects)
        hint = tr("The right documents, such as rating>=4")
        self.relevant = named(QLineEdit(placeholderText=hint), hint)
        self.relevant.setToolTip(tooltip(hint))
        self.seeds = QSpinBox(minimum=1, maximum=MOST_SEEDS)
        folds = [(count, str(count)) for count in (2, 3, 5, 10, MOST_FOLDS)]
        self.folds = Choice(tr("Cross-validation folds"), [(None, tr("None")), *folds])
        about_folds = tr(
            "With saved questions or a task file, each fold is scored under the settings that do "
            "best on the others: among the values of the sweep or, with none, each method's "
            "usual ones."
        )
        units = [("characters", tr("characters")), ("words", tr("words"))]
        self.rouge_unit = Choice(tr("ROUGE counts"), units)
        about_seeds = tr("How many times a method that samples is run. More narrow the intervals.")
        about_unit = tr("What ROUGE compares in Japanese and Chinese. English is always by words.")
        drawer.add(
            field(tr("Number of seeds"), self.seeds, about_seeds),
            field(tr("Cross-validation folds"), self.folds, about_folds),
            field(tr("ROUGE counts"), self.rouge_unit, about_unit),
        )
        self.methods = Options(drawer)
        self.set_value(EvaluationRequest())

    def value(self) -> EvaluationRequest:
        sweep, folds = self.sweep.value(), self.folds.value()
        return EvaluationRequest(
            **vars(self.methods.value()),
            seeds=self.seeds.value(),
            rouge_unit=self.rouge_unit.value(),
            sweep=None if folds else sweep,
            validation=folds and CrossValidation(folds, (sweep,) if sweep else ()),
            relevant=self.relevant.text() if self.subject.value() is Subject.SEARCH else None,
            questions=() if self.subject.value() is Subject.SAVED else None,
        )

    def set_value(self, request: EvaluationRequest) -> None:
        self.methods.set_value(request)
        self.seeds.setValue(request.seeds)
        self.rouge_unit.set_value(request.rouge_unit)
        validation = request.validation
        self.folds.set_value(validation and validation.folds)
        self.sweep.set_value(next(iter(validation.sweeps), None) if validation else request.sweep)
        summaries = Subject.QUESTION if request.questions is None else Subject.SAVED
        self.subject.set_value(summaries if request.relevant is None else Subject.SEARCH)
        self.relevant.setText(request.relevant or self.relevant.text())
