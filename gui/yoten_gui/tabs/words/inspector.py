"""What lies behind a mark: its places, sentences and neighbours, and edits to the vocabulary."""

import dataclasses
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from yoten.export.face import Table
from yoten.messages import InputError, tr
from yoten.words.face import (
    Places,
    PlacesRequest,
    Spot,
    find_places,
    neighbour_table,
    spot_in_context,
)
from yoten_gui.jobs import Job
from yoten_gui.tabs.words.vocabulary import VocabularyButtons
from yoten_gui.widgets.basics import column, literal, named, split
from yoten_gui.widgets.cards import Entry
from yoten_gui.widgets.context import ContextTable
from yoten_gui.widgets.panel import Host
from yoten_gui.widgets.quotations import QuotationList
from yoten_gui.widgets.source import SourcePane
from yoten_gui.widgets.table import ResultTable

_CONTEXT, _SENTENCES = range(2)


class Inspector(QWidget):
    def __init__(self, host: Host, source: SourcePane) -> None:
        super().__init__()
        self.places: Places | None = None
        self._host, self._source = host, source
        self._request: PlacesRequest | None = None
        self._shows_word = True
        self.context = ContextTable(host, source, narrow=True)
        self.sentences, self.neighbours = QuotationList(host), ResultTable(host)
        self.neighbours.row_activated.connect(self._open_pair)
        self.edits = VocabularyButtons(host.session)
        self.jobs = (Job(self), self.context.job)
        self.bar, pages = named(QTabBar(expanding=False), tr("Details")), QStackedWidget()
        names = (tr("In context"), tr("Sentences"), tr("Neighbours"))
        for name, page in zip(names, (self.context, self.sentences, self.neighbours), strict=True):
            self.bar.addTab(literal(name))
            pages.addWidget(page)
        self.bar.currentChanged.connect(pages.setCurrentIndex)
        reading = split((pages, 2), (source, 1), vertical=True)
        source.show()
        layout = column(self.bar, reading, self.edits, gap=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def clear(self) -> None:
        self.places = self._request = None
        self.jobs[0].stop()
        self.context.clear()
        self._source.clear()
        self.sentences.show_entries("", ())
        self.neighbours.show_table(Table("", (), ()))
        self.edits.offer(())

    def open(self, request: PlacesRequest) -> None:
        """A pair, a group or a point is best read in whole sentences."""
        self.clear()
        session, self._request = self._host.session, request
        if session.corpus is None:
            return
        if _is_word(request) != self._shows_word:
            self._shows_word = _is_word(request)
            self.bar.setCurrentIndex(_CONTEXT if self._shows_word else _SENTENCES)
        title, asked = request.spot.describe(), (session.workspace, session.corpus, request)
        self.context.follow(title, request.scope, partial(spot_in_context, *asked))
        self.jobs[0].start(find_places(*asked), partial(self._show, title), self._fail)

    def _show(self, title: str, places: Places) -> None:
        self.places, shown = places, len(places.sentences)
        caption = tr(
            "Sentences: {count}, in {documents} of {total} documents",
            count=f"{places.sentence_count:,}",
            documents=f"{places.documents:,}",
            total=f"{places.out_of:,}",
        )
        if shown < places.sentence_count:
            caption = tr("{counts}; {shown} are shown", counts=caption, shown=f"{shown:,}")
        entries = [Entry(each) for each in places.sentences]
        self.sentences.show_entries(
            title, entries, caption, count=places.documents, out_of=places.out_of
        )
        about = tr("Words in the same sentences")
        self.neighbours.show_table(neighbour_table(title, places), about, language=places.language)
        self.edits.offer(places.entries, places.variants, places.compounds)

    def _fail(self, error: InputError) -> None:
        self.sentences.show_entries("", (), str(error))

    def _open_pair(self, row: int) -> None:
        if self._request is not None and self.places is not None:
            spot = self._request.spot
            pair = Spot((*spot.words, self.places.neighbours[row].text), spot.group)
            self.open(dataclasses.replace(self._request, spot=pair, unit="sentence"))
            self.bar.setCurrentIndex(_SENTENCES)


def _is_word(request: PlacesRequest) -> bool:
    return len(request.spot.words) == 1 and request.counting.of in ("words", "events")
