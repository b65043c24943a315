"""Editing the project's must-links and cannot-links."""

from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QListWidget, QWidget

from yoten.clusters.face import add_link, links_in, remove_links
from yoten.messages import tr
from yoten.workspace.face import Project
from yoten_gui import jobs, theme
from yoten_gui.widgets.basics import button, column, label, named, row
from yoten_gui.widgets.editing import EditDialog


class LinksDialog(EditDialog):
    """Every change is saved at once."""

    def __init__(self, project: Project, parent: QWidget) -> None:
        super().__init__(parent, tr("Links"))
        self._project = project
        about = tr("Say which words belong in one cluster, and which in different ones.")
        self.first = named(QLineEdit(placeholderText=tr("A word")), tr("A word"))
        self.second = named(QLineEdit(placeholderText=tr("Another word")), tr("Another word"))
        self.together = button(tr("Must link"), partial(self.add, 1))
        self.apart = button(tr("Cannot link"), partial(self.add, -1))
        self.listed = named(QListWidget(), tr("Links"))
        removing = button(tr("Remove"), self.remove)
        removing.setEnabled(False)
        self.listed.itemSelectionChanged.connect(
            lambda: removing.setEnabled(bool(self.listed.selectedIndexes()))
        )
        self.listed.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        closing = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        closing.rejected.connect(self.reject)
        closing.buttons()[0].setProperty("autoDefault", False)
        layout = column(
            label(about, "muted", wrap=True),
            row(self.first, self.second, self.together, self.apart),
            self.problem,
            self.listed,
            row(removing, None, closing),
            margin=theme.MARGIN + 4,
        )
        self.setLayout(layout)
        self.resize(560, 400)
        self._fill()

    def add(self, weight: float) -> None:
        def added() -> None:
            self._fill()
            self.first.clear()
            self.second.clear()
            self.first.setFocus()

        write = partial(add_link, self._project, self.first.text(), self.second.text(), weight)
        self.save(partial(jobs.saving, write), added)

    def remove(self) -> None:
        selected = [self._links[index.row()] for index in self.listed.selectedIndexes()]
        write = partial(remove_links, self._project, selected)
        self.save(partial(jobs.saving, write), self._fill)

    def _fill(self) -> None:
        self._links = links_in(self._project)
        self.listed.clear()
        for link in self._links:
            kind = tr("Must link") if link.weight > 0 else tr("Cannot link")
            self.listed.addItem(f"{kind}: {link.first} – {link.second}")
