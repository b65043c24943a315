"""The reader beside the table: one document, under layers of highlights."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from yoten.corpus.face import Document
from yoten.messages import tr
from yoten.workspace.face import matches_in
from yoten_gui.jobs import Job
from yoten_gui.widgets.source import Mark, SourcePane


class Reader(QObject):
    """To add a kind of highlight, answer `opened` with `set_layer`.

    Its switch belongs in `pane.tools`.
    """

    opened = Signal(object)  # the Document, or None; every layer has just been cleared

    def __init__(self, pane: SourcePane) -> None:
        super().__init__(pane)
        self.pane = pane
        self.document: Document | None = None
        self._layers: dict[str, Sequence[Mark]] = {}
        self._searching = Job(self)
        pane.text.setPlaceholderText(tr("Choose a document to read it."))

    def open(self, document: Document | None, search: str = "") -> None:
        """Show `document`, from the first place where a term of `search` is found."""
        self._searching.stop()
        if document is not self.document or document is not self.pane.document:
            self.document, self._layers = document, {}
            self.pane.clear()
            if document is not None:
                self.pane.open_document(document)
            self.opened.emit(document)
        if document is not None and search.strip():
            self._searching.start(
                matches_in(document, search),
                lambda spans: self._show_found(document, spans),
                lambda error: self.pane.set_title(document.id, str(error)),
            )
        else:
            self.set_layer("search", ())

    def set_layer(self, name: str, marks: Sequence[Mark]) -> None:
        self._layers[name] = marks
        self.pane.set_marks([mark for layer in self._layers.values() for mark in layer])
        self.pane.strip.hide()  # it stands for the whole corpus

    def _show_found(self, document: Document, spans: list[tuple[int, int]]) -> None:
        marks = [Mark(document.quote(start, end)) for start, end in spans]
        self.set_layer("search", marks)
        if marks:
            self.pane.open(marks[0].quotation)
