"""What the tabs that fit a topic model share: its controls, and the way round a missing parser."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QWidget

from yoten.corpus.face import Corpus, Scope
from yoten.messages import InputError, tr
from yoten.workspace.face import ParserMissingError, estimated_seconds, install_parsers
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.requests import Noted, Scoped
from yoten_gui.widgets.basics import Choice
from yoten_gui.widgets.form import SeedField, field

Request = TypeVar("Request", bound=Scoped)
Result = TypeVar("Result", bound=Noted)


class ModelTab(RunTab[Request, Result]):
    def add_model_controls(self, models: Mapping[str, str], form: QWidget) -> None:
        """`models` maps ids to names, which are `later` templates."""
        self.model = Choice(tr("Model"), [(model, tr(name)) for model, name in models.items()])
        self.bar_controls.addWidget(self.model)
        self.seed, self.fast_events = SeedField(), QCheckBox()
        about = tr(
            "Finds Japanese events from particles, without the parser. Far quicker, less accurate."
        )
        fast = field(tr("Fast Japanese events"), self.fast_events, about)
        self.settings.add(form, self.seed, fast)

    def restore_model(self, model: str, seed: int, fast_events: bool) -> None:
        self.model.set_value(model)
        self.seed.set_value(seed)
        self.fast_events.setChecked(fast_events)

    def start(self, corpus: Corpus, request: Request) -> None:
        super().start(corpus, request)
        parses = self.model.value() == "event-lda" and not self.fast_events.isChecked()
        if parses and self.session.scope == Scope():
            characters = int(Scope(language="ja").listed(corpus).outline.sizes.sum())
            if (minutes := round(estimated_seconds(characters, "ja") / 60)) > 1:
                offer = (tr("Use fast events, which are less accurate"), self._go_fast)
                self.notes.add(tr("Finding events may take {n} minutes.", n=minutes), offer)

    def show_failure(self, error: InputError) -> None:
        if isinstance(error, ParserMissingError):
            offers = [(tr("Install the parser"), self._install_parsers)]
            self.show_notice(tr("This could not be done"), error, offers)
        else:
            super().show_failure(error)

    def _go_fast(self) -> None:
        self.fast_events.setChecked(True)
        self.run()

    def _install_parsers(self) -> None:
        self.show_notice(tr("Working…"))
        self.job.start(install_parsers(), lambda _: self.run(), self.show_failure)
