"""The source pane: where every quotation can be checked against its document."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFileDialog, QSizePolicy, QWidget

from yoten.corpus.face import Corpus, Document, Quotation
from yoten.messages import InputError, tr
from yoten.workspace.face import Citing, PrintedPages, cited_in, has_pages
from yoten_gui import jobs, keys, theme
from yoten_gui.session import Session
from yoten_gui.widgets.basics import boxed, button, icon_button, label, row, tooltip
from yoten_gui.widgets.citing import ExchangeLinks
from yoten_gui.widgets.marked_text import Mark, MarkedText
from yoten_gui.widgets.pages import PageView
from yoten_gui.widgets.panel import Panel

__all__ = ["Mark", "SourcePane"]

_MOST_STRIP_MARKS = 2000
_STRIP_SLOTS = 160


class Strip(QWidget):
    """The corpus from its first document to its last, with each mark where it falls."""

    chosen = Signal(object)  # Mark

    def __init__(self) -> None:
        super().__init__(visible=False)
        self.setFixedHeight(20)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        name = tr("Where the marked sentences fall, from the first document to the last")
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))
        self._places: list[tuple[float, Mark]] = []
        self._numbers: Mapping[str, int] = {}
        self._open: str | None = None

    def set_marks(self, corpus: Corpus | None, marks: Sequence[Mark]) -> None:
        """It reads no document, and of marks that would cover each other keeps the first."""
        slots: dict[tuple[int | None, int], tuple[float, Mark]] = {}
        if marks and corpus is not None:
            self._numbers, sizes = corpus.places, corpus.outline.sizes
            for mark in marks[:: len(marks) // _MOST_STRIP_MARKS + 1]:
                if (number := self._numbers.get(mark.quotation.document)) is not None:
                    within = min(mark.quotation.start / max(int(sizes[number]), 1), 1)
                    place = (number + within) / len(sizes)
                    slots.setdefault((mark.key, int(place * _STRIP_SLOTS)), (place, mark))
        self._places = list(slots.values())
        self.setVisible(bool(self._places))
        self.update()

    def set_open(self, document_id: str) -> None:
        self._open = document_id
        self.update()

    def points(self) -> list[tuple[QPointF, Mark]]:
        """Each key has a lane, so that marks on one sentence do not hide each other."""
        track = self._track()
        lanes = {key: n for n, key in enumerate(sorted({m.key or 0 for _, m in self._places}))}
        step = (track.height() - 2) / max(len(lanes), 1)
        top = track.top() + 1 + step / 2
        return [
            (QPointF(track.left() + place * track.width(), top + lanes[mark.key or 0] * step), mark)
            for place, mark in self._places
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        track, colours = self._track(), theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint(colours.hover, 0.8))
            painter.drawRoundedRect(track.adjusted(-4, -1, 4, 1), 4, 4)
            if self._open is not None and self._open in self._numbers:
                width = track.width() / len(self._numbers)
                left = track.left() + self._numbers[self._open] * width
                painter.setBrush(theme.tint(colours.accent, 0.16))
                painter.drawRoundedRect(QRectF(left - 4, 0, width + 8, self.height()), 3, 3)
            for point, mark in self.points():
                if mark.key is None:
                    painter.fillRect(QRectF(point.x() - 1, point.y() - 4, 2, 8), keys.colour(None))
                else:
                    keys.paint(painter, mark.key, point, 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        _, mark = min(self.points(), key=lambda at: (at[0] - event.position()).manhattanLength())
        self.chosen.emit(mark)

    def _track(self) -> QRectF:
        return QRectF(self.rect()).adjusted(theme.MARGIN + 2, 1, -theme.MARGIN - 2, -1)


class SourcePane(Panel):
    """Shows documents of the session's corpus, unless it is given another."""

    mark_clicked = Signal(object)  # Mark: in the text or the strip, or reached by the arrows
    clicked = Signal(str, int)  # document id and offset, where there is no mark

    def __init__(self, session: Session) -> None:
        self.text = MarkedText()
        self.strip = Strip()
        self.page = PageView()
        self.excuse = label(role="muted", wrap=True)  # why there is no page
        self.finder = button(tr("Find the file…"), self._ask_for_file)
        self._banner = boxed(row(self.excuse, self.finder))
        super().__init__("", self._banner, self.text, self.page, self.strip)
        self._banner.setContentsMargins(theme.MARGIN, 0, theme.GAP, 0)
        self.excuse.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.finder.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.body.setStretchFactor(self.text, 1)
        self.body.setStretchFactor(self.page, 1)
        self.prefers_page = True
        self._pages: PrintedPages | None = None
        self._details = ""
        self.exchange = ExchangeLinks(lambda turn, corpus: self.open(turn, corpus=corpus))
        self.tools.addWidget(self.exchange)
        self.switch = button("", self._switch)
        self.tools.addWidget(self.switch)
        self.page.drawn.connect(lambda: self._present(page=True))
        self.page.failed.connect(self._excuse_page)
        self.page.told.connect(lambda news: self.caption.setText(news or self._details))
        self._session = session
        self._marks: dict[str, list[Mark]] = {}
        self.document: Document | None = None
        self.current: Quotation | None = None
        self.text.setAccessibleName(tr("Source"))
        self.text.setPlaceholderText(tr("Choose a sentence to read it in its document."))
        self.text.clicked.connect(self._click)
        self.strip.chosen.connect(self._choose)
        self._arrows = [
            icon_button("left", tr("Previous highlight"), lambda: self.step(-1)),
            icon_button("right", tr("Next highlight"), lambda: self.step(1)),
        ]
        for arrow in self._arrows:
            self.tools.addWidget(arrow)
        self.body.setSpacing(3)
        self.setMinimumHeight(110)
        self.clear()

    def clear(self) -> None:
        self.document = self.current = self._pages = None
        self.exchange.clear()
        self._present(page=False)
        self.set_title(tr("Source"))
        self.text.show_text("", None)
        self.set_marks(())

    def set_marks(self, marks: Sequence[Mark]) -> None:
        """Highlight `marks`, in whichever of their documents is opened."""
        self._marks = {}
        for mark in marks:
            self._marks.setdefault(mark.quotation.document, []).append(mark)
        self.strip.set_marks(self._session.corpus, marks)
        for arrow in self._arrows:
            arrow.setVisible(bool(marks))
        self._highlight()

    def open(
        self, quotation: Quotation, *, scroll: bool = True, corpus: Corpus | None = None
    ) -> None:
        """Show `quotation` in its document, or alone if the document no longer holds it."""
        corpus = corpus or self._session.corpus
        document = None if corpus is None else corpus.find(quotation.document)
        self.current = quotation
        citing = self._session.citing
        if corpus is not None and corpus is not self._session.corpus:
            citing = Citing(corpus, cited_in(self._session.project), strict=False)
        self.exchange.follow(citing.dialogue, quotation)
        if document is None or not _holds(document, quotation):
            self.document = self._pages = None
            self._present(page=False)
            gone = tr("The document has changed or been removed. This is the saved quotation.")
            self.set_title(quotation.citation, gone)
            self.text.show_text(quotation.text, None)
            self.text.set_current(0, len(quotation.text))
            return
        if document is not self.document:
            self.document = document
            self._pages = PrintedPages(document) if has_pages(document) else None
            self._present(page=False)
            self.text.show_text(document.text, document.language)
            self._highlight()
        self._details = _details(document, quotation.citation)
        self.set_title(citing.citation(quotation), self._details)
        self.strip.set_open(document.id)
        self.text.set_current(quotation.start, quotation.end, scroll=scroll)
        # A whole document is read as text, and a click in the text stays there.
        if self._pages is not None and self.prefers_page and scroll and quotation.text:
            self.page.open(self._pages, quotation.start, quotation.end)
        else:
            self._present(page=False)

    def open_document(self, document: Document) -> None:
        """Show a document from its first mark, or from its start."""
        marks = self._marks.get(document.id)
        first = marks and min((mark.quotation for mark in marks), key=lambda each: each.start)
        self.open(first or document.quote(0, 0))

    def step(self, direction: int) -> None:
        """Go to the next or previous marked span."""
        places = {} if self._session.corpus is None else self._session.corpus.places
        spans = {
            mark.quotation.span: mark
            for document in sorted(self._marks.keys() & places.keys(), key=places.__getitem__)
            for mark in sorted(self._marks[document], key=lambda m: m.quotation.start)
        }
        if spans:
            order, here = list(spans), self.current and self.current.span
            place = order.index(here) + direction if here in spans else min(direction, 0)
            self._choose(spans[order[place % len(order)]])

    def _present(self, *, page: bool) -> None:
        self._banner.hide()
        self.text.setVisible(not page)
        self.page.setVisible(page)
        if not page:
            self.page.clear()
        self.switch.setText(tr("Show the text") if page else tr("Show the page"))
        self.switch.setVisible(self._pages is not None)

    def _switch(self) -> None:
        self.prefers_page = self.page.isHidden()
        if self.prefers_page:
            self._open_page()
        elif self.current is not None:
            self.open(self.current)

    def _open_page(self) -> None:
        if self._pages is not None and self.current is not None:
            self.page.open(self._pages, self.current.start, self.current.end)

    def _excuse_page(self, error: InputError) -> None:
        self._present(page=False)
        self.caption.setText(self._details)
        self.excuse.setText(str(error))
        self.finder.setVisible(bool(self.document and self.document.origin.checksum))
        self._banner.show()

    def _ask_for_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Find the file…"))
        if name and self._pages is not None:
            work = self._pages.find_at(Path(name))
            jobs.start(self, work, lambda _: self._open_page(), self._excuse_page)

    def _highlight(self) -> None:
        if (document := self.document) is not None:
            marks = self._marks.get(document.id, ())
            self.text.set_marks([mark for mark in marks if _holds(document, mark.quotation)])

    def _choose(self, mark: Mark, *, scroll: bool = True) -> None:
        self.open(mark.quotation, scroll=scroll)
        self.mark_clicked.emit(mark)

    def _click(self, offset: int) -> None:
        if marks := self.text.marks_at(offset):
            self._choose(marks[0], scroll=False)
        elif self.document is not None:
            self.clicked.emit(self.document.id, offset)


def _holds(document: Document, quotation: Quotation) -> bool:
    return document.text[quotation.start : quotation.end] == quotation.text


def _details(document: Document, citation: str) -> str:
    title = [document.title] if document.title and document.title not in citation else []
    fields = (
        f"{name} {', '.join(map(str, value)) if isinstance(value, list) else value}"
        for name, value in document.metadata.items()
        if value is not None
    )
    return " · ".join([*title, *fields])
