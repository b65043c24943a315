"""The brief as it will be handed over. Each quotation is a link to its source."""

from typing import NamedTuple

from PySide6.QtCore import QBuffer, QEvent, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QImage, QImageReader, QResizeEvent, QShowEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from yoten.brief.face import cited_report
from yoten.corpus.face import Language
from yoten.export.face import Brief, rich_text
from yoten.messages import tr
from yoten.work import Progress, Work
from yoten.workspace.face import Project
from yoten_gui import theme
from yoten_gui.jobs import Job
from yoten_gui.session import Session

_MARGIN = 18
_WIDEST_PICTURE = 720
_PAUSE_MS = 120  # so that typing is not held up by a long brief


class _Page(NamedTuple):
    html: str
    pictures: dict[int, QImage]  # by the item's place
    language: Language


class Preview(QTextBrowser):
    quotation_clicked = Signal(int, int)  # the item's place, and which of those that it shows

    def __init__(self, session: Session) -> None:
        super().__init__(openLinks=False)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Preview"))
        self.document().setDocumentMargin(_MARGIN)
        self._brief = Brief()
        self._wanted: int | None = None
        self._drawn_at = 0  # the width of its pictures
        self._job = Job(self)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self.draw)
        self._session = session
        session.citing_changed.connect(self._timer.start)
        self.anchorClicked.connect(self._follow)

    def show_brief(self, brief: Brief) -> None:
        self._brief = brief
        self._timer.start()

    def go_to(self, place: int) -> None:
        if self._timer.isActive() or self._job.busy or not self.isVisible():
            self._wanted = place
        else:
            self.scrollToAnchor(f"part-{place}")

    def draw(self) -> None:
        self._timer.stop()
        if self.isVisible():
            self._drawn_at = self._picture_width()
            look = (theme.colours().muted, self._drawn_at, self.devicePixelRatioF())
            work = _page(self._session.project, self._brief, *look)
            self._job.start(work, self._show, lambda error: self.setPlainText(str(error)))

    def _picture_width(self) -> int:
        return max(min(self.width() - 4 * _MARGIN, _WIDEST_PICTURE), 1)

    def _show(self, page: _Page) -> None:
        position, document = self.verticalScrollBar().value(), self.document()
        self.setFont(theme.text_font(page.language))
        document.setDefaultStyleSheet(f"a {{ color: {theme.colours().text} }}")
        for place, picture in page.pictures.items():
            kind = QTextDocument.ResourceType.ImageResource
            document.addResource(kind, QUrl(f"picture:{place}"), picture)
        self.setHtml(page.html)
        self.verticalScrollBar().setValue(position)
        if self._wanted is not None:
            self.scrollToAnchor(f"part-{self._wanted}")
            self._wanted = None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._timer.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        has_pictures = any(item.clipping and item.clipping.png for item in self._brief.items)
        if has_pictures and self._picture_width() != self._drawn_at:
            self._timer.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._timer.start()

    def _follow(self, link: QUrl) -> None:
        self.quotation_clicked.emit(*map(int, link.fragment().split("-")))


def _page(project: Project, brief: Brief, muted: str, width: int, ratio: float) -> Work[_Page]:
    """Pictures are scaled here, since a text document would only skip their pixels."""
    report, pictures = cited_report(project, brief), {}
    for place, item in enumerate(brief.items):
        if item.clipping and item.clipping.png:
            yield Progress("")
            smooth = Qt.TransformationMode.SmoothTransformation
            buffer = QBuffer()
            buffer.setData(item.clipping.png)
            whole = QImageReader(buffer).read()
            pictures[place] = whole.scaledToWidth(round(width * ratio), smooth)
    html = rich_text(report, linked=True, muted=muted, picture_width=width)
    return _Page(html, pictures, report.language)
