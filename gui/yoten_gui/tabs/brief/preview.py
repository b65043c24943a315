"""The brief as it will be handed over. Each quotation is a link to its source."""

from PySide6.QtCore import QEvent, QTimer, QUrl, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QTextBrowser

from yoten.brief.face import cited_report
from yoten.export.face import Brief, rich_text
from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.session import Session

_MARGIN = 18
_WIDEST_PICTURE = 720
_PAUSE_MS = 120  # so that typing is not held up by a long brief


class Preview(QTextBrowser):
    quotation_clicked = Signal(int, int)  # the item's place, and which of those that it shows

    def __init__(self, session: Session) -> None:
        super().__init__(openLinks=False)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Preview"))
        self.document().setDocumentMargin(_MARGIN)
        self._brief = Brief()
        self._wanted: int | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self.draw)
        self._session = session
        session.citing_changed.connect(self._timer.start)
        self.anchorClicked.connect(self._follow)

    def show_brief(self, brief: Brief) -> None:
        self._brief = brief
        self._timer.start()

    def go_to(self, place: int) -> None:
        if self._timer.isActive() or not self.isVisible():
            self._wanted = place
        else:
            self.scrollToAnchor(f"part-{place}")

    def draw(self) -> None:
        self._timer.stop()
        if not self.isVisible():
            return
        report, colours = cited_report(self._session.project, self._brief), theme.colours()
        width = min(self.viewport().width() - 3 * _MARGIN, _WIDEST_PICTURE)
        position = self.verticalScrollBar().value()
        self.setFont(theme.text_font(report.language))
        self.document().setDefaultStyleSheet(f"a {{ color: {colours.text} }}")
        self.setHtml(rich_text(report, linked=True, muted=colours.muted, picture_width=width))
        self.verticalScrollBar().setValue(position)
        if self._wanted is not None:
            self.scrollToAnchor(f"part-{self._wanted}")
            self._wanted = None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._timer.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if any(item.clipping and item.clipping.png for item in self._brief.items):
            self._timer.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._timer.start()

    def _follow(self, link: QUrl) -> None:
        self.quotation_clicked.emit(*map(int, link.fragment().split("-")))
