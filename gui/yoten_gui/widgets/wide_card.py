"""A card for the window's full width, with its marks before the text and its citation after."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from yoten_gui import keys, theme
from yoten_gui.fonts import line_height
from yoten_gui.widgets.cards import MENU_WIDTH, PAD_X, PAD_Y, Card, Entry, short_citation

_SLOT = 15
_GUTTER = 12
_WIDEST_ASIDE = 190
_DOT = 1.3


class WideCard(Card):
    """Each of `slots` is a key with a place of its own, so that marks can be read down a list."""

    longest_text, longest_context = 1200, 400

    def __init__(
        self, entry: Entry, width: int, slots: Sequence[int] = (), scale: float = 1
    ) -> None:
        self._slots, self._scale = slots, scale
        super().__init__(entry, width)

    def _lay_out(self, font: QFont) -> None:
        font.setPointSizeF(font.pointSizeF() * self._scale)
        left = PAD_X + len(self._slots) * _SLOT + _GUTTER * bool(self._slots)
        aside = min(self.width // 5, _WIDEST_ASIDE)
        right = self.width - MENU_WIDTH - 5
        self._set_text(font, left, PAD_Y, right - aside - _GUTTER - left)
        self._middle = self._text.top + line_height(font) / 2
        line = line_height(self._small)
        self._footer = QRect(right - aside, round(self._middle - line / 2), aside, line)
        self.menu_box = QRect(right + 2, self._footer.top(), MENU_WIDTH, line)
        self._detail = self._footer.translated(0, line * bool(self.entry.detail))
        measure, top = QFontMetrics(self._small).horizontalAdvance, self._detail.top() + line
        widths = [min(measure(link.text) + 1, aside) for link in self.entry.links]
        x = right + _GUTTER - sum(width + _GUTTER for width in widths)
        self.link_boxes, is_stacked = [], x < self._footer.left()
        for place, width in enumerate(widths):
            if is_stacked:
                self.link_boxes.append(QRect(right - width, top + place * line, width, line))
            else:
                self.link_boxes.append(QRect(x, top, width, line))
                x += width + _GUTTER
        last = max(each.bottom() + 1 for each in (self._detail, *self.link_boxes))
        self.height = max(self._text.bottom, last) + PAD_Y

    def _paint_footer(self, painter: QPainter) -> None:
        entry, colours, room = self.entry, theme.colours(), self._footer.width()
        for place, key in enumerate(self._slots):
            centre = QPointF(PAD_X + (place + 0.5) * _SLOT, self._middle + 0.5)
            if key in entry.keys:
                keys.paint(painter, key, centre, 10)
            else:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.outline))
                painter.drawEllipse(centre, _DOT, _DOT)
        painter.setFont(self._small)
        painter.setPen(QColor(colours.muted))
        metrics, right = painter.fontMetrics(), Qt.AlignmentFlag.AlignRight
        citation = short_citation(entry.citation, "", metrics, room)
        painter.drawText(self._footer, right, citation)
        detail = metrics.elidedText(entry.detail, Qt.TextElideMode.ElideRight, room)
        painter.drawText(self._detail, right, detail)
