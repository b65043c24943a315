"""A quotation on its printed page, with the sentence boxed."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from yoten.messages import tr
from yoten.workspace.face import Outline, PagePicture, PrintedPages
from yoten_gui import theme
from yoten_gui.jobs import Job

_WIDEST = 900  # pixels; a page that filled a wide pane would show only a few lines
_BOX = QColor(theme.LIGHT.accent)  # paper is light in either theme


class Sheets(QWidget):
    """One page, or the two that a sentence crosses, one below the other."""

    def __init__(self) -> None:
        super().__init__()
        self.images: dict[int, QImage] = {}
        self.outlines: dict[int, list[Outline]] = {}

    def fit(self, width: int) -> None:
        self.setFixedWidth(width)
        self.setFixedHeight(round(max((x.bottom() for x in self._places().values()), default=0)))
        self.update()

    def boxes(self) -> list[QPolygonF]:
        return [
            QPolygonF([at.topLeft() + QPointF(x * at.width(), y * at.height()) for x, y in outline])
            for number, at in self._places().items()
            for outline in self.outlines.get(number, ())
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.colours().outline))
            for number, place in self._places().items():
                painter.drawImage(place, self._scaled(number, (place.size() * ratio).toSize()))
                painter.drawRect(place)
            painter.setPen(_BOX)
            painter.setBrush(theme.tint(_BOX.name(), 0.12))
            for box in self.boxes():
                painter.drawPolygon(box)

    def _scaled(self, number: int, size: QSize) -> QImage:
        """The painter's own scaling skips pixels, which breaks up small type."""
        smooth = Qt.TransformationMode.SmoothTransformation
        return self.images[number].scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)

    def _places(self) -> dict[int, QRectF]:
        width, top, places = max(min(self.width() - 2 * theme.GAP, _WIDEST), 1), 1.0, {}
        for number, image in self.images.items():
            height = round(width * image.height() / image.width())
            places[number] = QRectF((self.width() - width) // 2, top, width, height)
            top += height + theme.GAP
        return places


class PageView(QScrollArea):
    """Draws the pages before it boxes the sentence, which on a scan takes seconds."""

    drawn = Signal()
    told = Signal(str)  # how the search for the sentence stands; "" once it is boxed
    failed = Signal(object)  # InputError: the file has moved or changed

    def __init__(self) -> None:
        super().__init__()
        self.sheets = Sheets()
        self.setWidget(self.sheets)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(
            Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        )  # or widths would flap
        self.setAccessibleName(tr("Printed page"))
        self._job = Job(self)
        self._job.progressed.connect(lambda progress: self.told.emit(progress.stage))

    def open(self, pages: PrintedPages, start: int, end: int) -> None:
        def draw(pictures: list[PagePicture]) -> None:
            self.sheets.images = {each.number: _image(each) for each in pictures}
            self.sheets.fit(self.viewport().width())
            self.drawn.emit()
            self._job.start(pages.outlines(start, end), box, self.failed.emit)

        def box(outlines: dict[int, list[Outline]]) -> None:
            self.sheets.outlines = outlines
            self.sheets.update()
            self._reveal()
            is_lost = start < end and not any(outlines.values())
            self.told.emit(tr("The sentence could not be found on the page.") if is_lost else "")

        self.sheets.outlines = {}
        self.sheets.update()
        self._job.start(pages.pictures(start, end), draw, self.failed.emit)

    def clear(self) -> None:
        self._job.stop()
        self.sheets.images, self.sheets.outlines = {}, {}

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.sheets.fit(self.viewport().width())
        self._reveal()

    def _reveal(self) -> None:
        """Put the sentence in the middle, or its beginning at the top if it is too long."""
        if boxes := [box.boundingRect() for box in self.sheets.boxes()]:
            top, room = boxes[0].top(), self.viewport().height()
            spare = room - (max(box.bottom() for box in boxes) - top)
            self.verticalScrollBar().setValue(round(top - max(spare / 2, theme.MARGIN)))


def _image(picture: PagePicture) -> QImage:
    shape = (picture.width, picture.height, 3 * picture.width)
    return QImage(picture.pixels, *shape, QImage.Format.Format_RGB888).copy()
