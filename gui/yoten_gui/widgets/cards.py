"""Drawing a quotation as a card. Cards are painted, not built, so a list can hold thousands."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QStaticText, QTextOption

from yoten.corpus.face import Language, Quotation
from yoten.export.face import Passage
from yoten_gui import keys, theme
from yoten_gui.fonts import line_height

PAD_X, PAD_Y = 8, 7
_MARKER_STEP = 12
MENU_WIDTH = 16
_LINK_GAP = 10
# From these widths on, a footer has room for five markers, and for a link too.
_ROOMY, _ROOM_FOR_A_LINK = 170, 400
_LABEL_PAD = 5
_BROKEN_WORD = re.compile(r"^[A-Za-z]+")
_PAGED = re.compile(r"\.(?:pdf|pptx)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Link:
    """Words under a quotation that can be clicked."""

    text: str
    open: Callable[[], object]
    is_count: bool = False  # it says what it counts, at more length than may fit


@dataclass(frozen=True)
class Entry:
    quotation: Quotation
    context: Quotation | None = None  # the sentence before, where it is needed
    detail: str = ""  # beside the citation
    keys: Sequence[int] = ()
    links: Sequence[Link] = ()
    tip: str = ""  # says what the keys stand for
    language: Language | None = None  # the document's, if not given
    remark: str = ""  # goes to the brief with it, as does the id of the method that chose it
    method: str = ""
    label: str = ""  # above it, in the colour of its method
    cited: str = ""  # its citation with the chosen fields, which the view fills in

    @property
    def citation(self) -> str:
        return self.cited or self.quotation.citation

    def passage(self) -> Passage:
        quoted = self.quotation  # which may be of a class with more fields
        plain = Quotation(quoted.document, quoted.start, quoted.end, quoted.text, quoted.citation)
        return Passage(plain, self.context, self.language, self.remark, self.method)


class _Paragraph:
    """Shaped once, since shaping is most of the cost of drawing Japanese and Chinese."""

    def __init__(self, text: str, font: QFont, left: int, top: int, width: int) -> None:
        self._font, self._left, self.top = font, left, top
        self._text = QStaticText(text)
        self._text.setTextFormat(Qt.TextFormat.PlainText)
        wrapping = QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._text.setTextOption(wrapping)
        self._text.setTextWidth(width)
        self._text.prepare(font=font)
        self.bottom = top + (math.ceil(self._text.size().height()) if text else 0)

    def paint(self, painter: QPainter, colour: str) -> None:
        painter.setFont(self._font)
        painter.setPen(QColor(colour))
        painter.drawStaticText(self._left, self.top, self._text)


class Card:
    """Where the parts of an entry go, at one width."""

    longest_text, longest_context = 600, 140  # the source pane has the rest

    def __init__(self, entry: Entry, width: int) -> None:
        self.entry, self.width = entry, width
        self._small = theme.caption_font()
        self._lay_out(theme.text_font(entry.language, entry.quotation.text))

    def _lay_out(self, font: QFont) -> None:
        inner, line = self.width - 2 * PAD_X, line_height(self._small)
        self._set_text(font, PAD_X, PAD_Y + (line + 3) * bool(self.entry.label), inner)
        self._footer = QRect(PAD_X, self._text.bottom + 2, inner, line)
        self.menu_box = QRect(self.width - MENU_WIDTH - 3, self._footer.top(), MENU_WIDTH, line)
        self._footer.setRight(self.menu_box.left() - 2)
        self.link_boxes = self._place_links(inner, line)
        self.height = [self._footer, *self.link_boxes][-1].bottom() + 1 + PAD_Y

    def _set_text(self, font: QFont, left: int, top: int, width: int) -> None:
        entry, self._small_text = self.entry, QFont(font)
        self._small_text.setPointSizeF(self._small.pointSizeF())
        context = _ending(entry.context.text, self.longest_context) if entry.context else ""
        self._context = _Paragraph(context, self._small_text, left, top, width)
        text = _one_line(entry.quotation.text, self.longest_text)
        self._text = _Paragraph(text, font, left, self._context.bottom + bool(context), width)

    def _place_links(self, inner: int, line: int) -> list[QRect]:
        """Links go on lines of their own, unless one or two fit in the footer."""
        measure, footer = QFontMetrics(self._small).horizontalAdvance, self._footer
        widths = [min(measure(link.text) + 1, inner) for link in self.entry.links]
        is_brief = 0 < len(widths) < 3 and sum(widths) < inner / 2 ** len(widths)
        if is_brief and self.width >= _ROOM_FOR_A_LINK:
            beside: list[QRect] = []
            for needed in reversed(widths):
                beside.insert(0, QRect(footer.right() - needed, footer.top(), needed, line))
                footer.setRight(beside[0].left() - _LINK_GAP)
            return beside
        boxes, x, y = [], PAD_X + inner, footer.top()
        for needed in widths:
            if x + needed > PAD_X + inner:
                x, y = PAD_X, y + line
            boxes.append(QRect(x, y, needed, line))
            x += needed + _LINK_GAP
        return boxes

    def adopt(self, entry: Entry) -> bool:
        """Show another entry for the same quotation, unless it needs a layout of its own."""
        old, new = (
            (e.context, e.label, e.detail, e.citation, [link.text for link in e.links])
            for e in (self.entry, entry)
        )
        if old == new:
            self.entry = entry
        return old == new

    def paint(self, painter: QPainter, fill: str | None, *, focused: bool, last: bool) -> None:
        colours = theme.colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if fill is not None:
            painter.setPen(QColor(colours.accent if focused else fill))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(QRectF(0.5, 0.5, self.width - 1, self.height - 1), 6, 6)
            theme.icon("more").paint(painter, self.menu_box)
        elif not last:
            painter.fillRect(PAD_X, self.height - 1, self.width - 2 * PAD_X, 1, colours.line)
        self._context.paint(painter, colours.muted)
        self._text.paint(painter, colours.text)
        if self.entry.label:
            self._paint_label(painter)
        self._paint_footer(painter)
        painter.setPen(QColor(colours.accent))
        for link, box in zip(self.entry.links, self.link_boxes, strict=True):
            text = painter.fontMetrics().elidedText(
                link.text, Qt.TextElideMode.ElideRight, box.width()
            )
            painter.drawText(box, Qt.TextFlag.TextSingleLine, text)

    def _paint_label(self, painter: QPainter) -> None:
        """As many of its parts as fit whole."""
        painter.setFont(self._small_text)
        metrics, room = painter.fontMetrics(), self.width - 2 * PAD_X - _LABEL_PAD
        label = self.entry.label
        while metrics.horizontalAdvance(label) > room and " · " in label:
            label = label.rpartition(" · ")[0]
        label = metrics.elidedText(label, Qt.TextElideMode.ElideRight, room + 1)
        box = QRect(PAD_X, PAD_Y, metrics.horizontalAdvance(label), line_height(self._small))
        box.adjust(-2, 0, 2 * _LABEL_PAD - 2, 0)
        painter.setPen(Qt.PenStyle.NoPen)
        tint = theme.tint(keys.colour(keys.of_method(self.entry.method)), 0.16)
        for coat in (QColor(theme.colours().surface), tint):  # the same on a selected card
            painter.setBrush(coat)
            painter.drawRoundedRect(box, 4, 4)
        painter.setPen(theme.tint(theme.colours().text, 0.82))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)

    def _paint_footer(self, painter: QPainter) -> None:
        entry, footer = self.entry, self._footer
        for place, key in enumerate(reversed(entry.keys)):
            centre = QPointF(footer.right() - 4 - place * _MARKER_STEP, footer.center().y() + 1.5)
            keys.paint(painter, key, centre)
        painter.setFont(self._small)
        painter.setPen(QColor(theme.colours().muted))
        # Room for the usual five, so that neighbouring cards shorten their citations alike.
        in_a_column = entry.keys and entry.method and self.width >= _ROOMY
        markers = max(len(entry.keys), 5 if in_a_column else 0)
        room = footer.width() - markers * _MARKER_STEP - 4
        metrics, citation = painter.fontMetrics(), entry.citation
        painter.drawText(footer, short_citation(citation, entry.detail, metrics, room))


def short_citation(citation: str, detail: str, metrics: QFontMetrics, room: int) -> str:
    """Where room is short, a row tells more than its file's name. A page needs both."""
    whole = " · ".join(filter(None, (citation, detail)))
    if metrics.horizontalAdvance(whole) <= room:
        return whole
    name, _, place = citation.rpartition(", ")
    if _PAGED.search(name) and not detail:
        spare = room - metrics.horizontalAdvance(f", {place}")
        stem = metrics.elidedText(_PAGED.sub("", name), Qt.TextElideMode.ElideLeft, spare)
        place = f"{stem}, {place}" if stem else place
    short = " · ".join(filter(None, (place, detail)))
    mode = Qt.TextElideMode.ElideMiddle if detail else Qt.TextElideMode.ElideRight
    return metrics.elidedText(short, mode, room)


def _ending(text: str, longest: int) -> str:
    """What a sentence leans on is most often the end of the one before."""
    if len(text) <= longest:
        return " ".join(text.split())
    return "…" + " ".join(_BROKEN_WORD.sub("", text[-longest - 1 :]).split())


def _one_line(text: str, longest: int) -> str:
    return " ".join(text[:longest].split()) + "…" * (len(text) > longest)
