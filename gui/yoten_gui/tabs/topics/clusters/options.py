"""The controls of the Clusters tab, and the request that they make."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QSpinBox

from yoten.clusters.face import CLUSTER_BOUNDS, PRESETS, ClusterRequest, label_fields, links_in
from yoten.messages import tr
from yoten.work import at_once
from yoten_gui.dialogs import choosing
from yoten_gui.jobs import Job
from yoten_gui.tabs import Tab
from yoten_gui.widgets.basics import Choice, label, named, tooltip, warn
from yoten_gui.widgets.form import SeedField, SettingsForm, field

_LONGEST_NAME = 24


class Options(QObject):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._tab, self._session = tab, tab.session
        self._fields = Job(self)
        self.count = named(QSpinBox(), tr("Number of clusters"))
        self.count.setRange(*CLUSTER_BOUNDS)
        self.label = Choice(tr("Score against"))
        self.label.setToolTip(tooltip(tr("A field that holds each document's true class.")))
        for widget in (label(tr("Clusters")), self.count, label(tr("Score against")), self.label):
            tab.controls.addWidget(widget)

        self.use_links = QCheckBox()
        self.reference = Choice(tr("Learn links from"))
        self.link_file = Choice(tr("Link file"))
        self.link_file.activated.connect(self._choose_file)
        self._path = ""
        about_reference = tr(
            "Links words that share sentences in this corpus, outside the documents clustered."
        )
        about_file = tr("Two words and a weight on each line. A negative weight keeps them apart.")
        tab.settings.add(
            field(tr("Use links"), self.use_links),
            field(tr("Learn links from"), self.reference, about_reference),
            field(tr("Link file"), self.link_file, about_file),
            heading=tr("Links"),
        )
        self.preset = Choice(tr("Preset"), [("tuned", tr("Tuned")), ("published", tr("Published"))])
        self.seed = SeedField()
        self.form = SettingsForm(PRESETS["tuned"])
        self.preset.activated.connect(lambda: self.form.set_value(PRESETS[self.preset.value()]))
        tab.settings.add(
            field(tr("Preset"), self.preset), self.seed, self.form, heading=tr("Model")
        )
        self.set_value(ClusterRequest())
        self._session.corpora_changed.connect(self._offer_corpora)
        self._session.corpus_changed.connect(self.offer_fields)

    def value(self) -> ClusterRequest:
        preset, chosen = PRESETS[self.preset.value()].values(), self.form.value().values()
        return ClusterRequest(
            clusters=self.count.value(),
            scope=self._session.scope,
            preset=self.preset.value(),
            seed=self.seed.value(),
            settings={name: now for name, now in chosen.items() if now != preset[name]},
            use_links=self.use_links.isChecked(),
            reference=self.reference.value(),
            link_file=self._path,
            links=links_in(self._session.project),
            label=self.label.value(),
        )

    def set_value(self, request: ClusterRequest) -> None:
        self.count.setValue(request.clusters)
        self.preset.set_value(request.preset)
        self.seed.set_value(request.seed)
        known = {name: v for name, v in request.settings.items() if name in self.form.editors}
        self.form.set_value(PRESETS[request.preset].changed(known))
        self.use_links.setChecked(request.use_links)
        self._offer_corpora()
        self.reference.set_value(request.reference)
        self.set_link_file(request.link_file)
        self.offer_fields(request.label)

    def set_link_file(self, path: str) -> None:
        self._path = path
        if path:
            self._session.workspace.sources.add(Path(path))
        chosen = [(path, Path(path).name)] if path else []
        self.link_file.set_options([("", tr("None")), *chosen, (None, tr("Choose…"))])
        self.link_file.set_value(path)

    def offer_fields(self, chosen: str = "") -> None:
        def offer(names: list[str]) -> None:
            listed = [(name, name[:_LONGEST_NAME]) for name in names if name]
            self.label.set_options([("", tr("None")), *listed])

        offer([chosen])
        self.label.set_value(chosen)
        self._fields.stop()
        if (corpus := self._session.corpus) is not None:
            find = at_once(lambda: label_fields(corpus))
            self._fields.start(find, offer, lambda error: warn(self._tab, error))

    def _offer_corpora(self) -> None:
        names = [(info.name, info.name) for info in self._session.project.corpora()]
        self.reference.set_options([("", tr("None")), *names])

    def _choose_file(self) -> None:
        if (path := self.link_file.value()) is None:
            pattern = f"{tr('Link file')} (*.csv *.tsv *.txt *.xlsx *.xls *.ods)"
            path = choosing.ask_existing(self._tab, tr("Link file"), pattern) or self._path
        self.set_link_file(str(path))
