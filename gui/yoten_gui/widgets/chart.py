"""Line, bar and scatter charts, which can be exported and added to the brief."""

import html
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QEvent, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QShowEvent
from PySide6.QtSvg import QSvgGenerator

from yoten.export.face import Clipping, write_whole
from yoten_gui import jobs, keys, theme
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import column
from yoten_gui.widgets.panel import Host, Panel
from yoten_gui.widgets.positions import ShownText

_EXPORT_SIZE = QSize(720, 420)
_MOST_MARKED_POINTS = 30
_SUBTITLE_SHARE = 0.9  # of the width
_LINE_WIDTH = 1.8  # pyqtgraph's pens are in device pixels


@dataclass(frozen=True)
class Series:
    """A point is (x, y). In a bar chart x is the category's number, and y the bar's length."""

    name: str
    points: Sequence[tuple[float, float]]
    key: int | None = None
    intervals: Sequence[tuple[float, float]] = ()  # (low, high) of each y
    size: float = 8  # of its marks, in pixels
    label: str = ""  # on a map, written beside its marks


@dataclass(frozen=True)
class Chart:
    """Bars lie flat, so that their categories' names have room. A map has no axes or legend."""

    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    kind: Literal["lines", "bars", "points", "map"] = "lines"
    categories: Sequence[str] = ()  # names for x = 0, 1, 2...
    subtitle: str = ""  # what it rests on, for a picture that is seen away from the window

    @property
    def series_are_categories(self) -> bool:
        """Then each bar has a row of its own, and the axis says all that a legend would."""
        return [series.name for series in self.series] == list(self.categories)

    @property
    def needs_legend(self) -> bool:
        return len(self.series) > 1 and self.kind != "map" and not self.series_are_categories


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """Draws a `Chart`."""

    point_clicked = Signal(int, int)  # series and point, in a scatter chart

    def __init__(self) -> None:
        self.chart = Chart("", "", "", ())
        super().__init__(background=None, enableMenu=False)
        self.setProperty("role", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plotItem.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.setContentsMargins(4, 8, 14, 2)
        # Beside the data, where it hides none.
        self.plotItem.legend = pg.LegendItem()
        self.plotItem.layout.addItem(self.plotItem.legend, 2, 3, Qt.AlignmentFlag.AlignTop)

    def draw(self, chart: Chart, colours: theme.Colours | None = None) -> None:
        self.chart, colours = chart, colours or theme.colours()
        self.plotItem.clear()
        self._draw_axes(chart, colours)
        for number, series in enumerate(chart.series):
            if series.points:
                self._draw_series(number, series, colours)
        if chart.kind == "map":
            self._label_map(chart, colours)
        self._fit_legend()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.chart.series:
            self.draw(self.chart)

    def _draw_axes(self, chart: Chart, colours: theme.Colours) -> None:
        plot, flat = self.plotItem, chart.kind == "bars"
        plot.invertY(flat)
        plot.vb.setDefaultPadding(0.1 if chart.kind == "map" else 0.02)
        if chart.kind == "lines" and chart.categories:
            plot.setXRange(-0.5, len(chart.categories) - 0.5, padding=0)  # room for the end names
        else:
            plot.enableAutoRange(x=True)
        names = [[(x, _shortened(name)) for x, name in enumerate(chart.categories)]]
        x_side, y_side = ("left", "bottom") if flat else ("bottom", "left")
        for side, text in ((x_side, chart.x_label), (y_side, chart.y_label)):
            axis = plot.getAxis(side)
            axis.setVisible(chart.kind != "map")
            axis.setSIPrefixEnableRanges(())  # or a second chart reads 0.35 as 350
            axis.enableAutoSIPrefix(False)
            axis.setLabel(html.escape(ShownText(text).text), color=colours.muted)
            axis.setPen(colours.outline)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=theme.caption_font(), maxTickLevel=1, tickLength=0)
            axis.setTicks(names if side == x_side and chart.categories else None)
            axis.setGrid(110 if side == y_side else False)
            axis.setZValue(-1000)
        plot.legend.setLabelTextColor(colours.text)

    def _label_map(self, chart: Chart, colours: theme.Colours) -> None:
        places = [point for series in chart.series for point in series.points]
        for series in chart.series:
            for point in series.points:
                text = pg.TextItem(ShownText(series.label).text, colours.text)
                text.setFont(theme.caption_font())
                box, side = text.textItem.boundingRect(), _open_side(point, places)
                reach = series.size / 2 + box.height() / 3
                # Anchors are in widths and heights of the text, and count downwards.
                across, up = reach * side.real / box.width(), reach * side.imag / box.height()
                text.setAnchor((0.5 - across, 0.5 + up))
                text.setPos(*point)
                text.setZValue(1)
                self.plotItem.addItem(text, ignoreBounds=True)

    def _fit_legend(self) -> None:
        legend = self.plotItem.legend
        needed = self.chart.needs_legend
        legend.setVisible(needed)
        legend.setMaximumSize(legend.layout.preferredSize() if needed else QSizeF(0, 0))

    def _draw_series(self, number: int, series: Series, colours: theme.Colours) -> None:
        key, kind = series.key, self.chart.kind
        name = html.escape(_shortened(series.name)) if self.chart.needs_legend else None
        colour = keys.colour(key, colours)
        xs, ys = (list(values) for values in zip(*series.points, strict=True))
        fill = theme.tint(colour, 0.8) if kind == "map" else colour  # marks there may overlap
        marks = {"symbol": keys.shape(key or 0), "brush": fill, "pen": None, "size": series.size}
        if kind == "bars":
            thickness = 0.7
            if not self.chart.series_are_categories:
                thickness /= len(self.chart.series)
                xs = [x - 0.35 + thickness * (number + 0.5) for x in xs]
            item = pg.BarGraphItem(
                x0=0, y=xs, width=ys, height=thickness, brush=colour, pen=pg.mkPen(None), name=name
            )
        elif kind in ("points", "map"):
            item = pg.ScatterPlotItem(xs, ys, name=name, pxMode=True, useCache=False, **marks)
            item.sigClicked.connect(partial(self._click, number))
        else:
            item = pg.PlotDataItem(xs, ys, name=name, antialias=True, useCache=False)
            item.setPen(colour, width=_LINE_WIDTH * self.devicePixelRatio())
            if len(xs) <= _MOST_MARKED_POINTS:
                item.setSymbol(marks["symbol"])
                item.setSymbolBrush(colour)
                item.setSymbolPen(None)
                item.setSymbolSize(8)
        self.plotItem.addItem(item)
        if series.intervals:
            along = [x for x in xs for _ in range(2)]
            ends = [end for interval in series.intervals for end in interval]
            pen = pg.mkPen(colours.text if kind == "bars" else colour)
            lines = (ends, along) if kind == "bars" else (along, ends)
            self.plotItem.plot(*lines, connect="pairs", pen=pen)

    def _click(self, series: int, _item: Any, points: Sequence[Any], _event: Any) -> None:
        self.point_clicked.emit(series, int(points[0].index()))


def _open_side(point: tuple[float, float], others: Sequence[tuple[float, float]]) -> complex:
    """Return the direction, of length one, that leads away from the nearest marks."""
    gaps = [complex(*point) - complex(*other) for other in others if other != point]
    away = sum(gap / abs(gap) ** 3 for gap in gaps) or 1
    return complex(away / abs(away))


def _shortened(name: str) -> str:
    name = " ".join(ShownText(name).text.split())
    return name if len(name) <= 24 else f"{name[:23]}…"


def image_bytes(chart: Chart, suffix: str) -> bytes:
    """Return `chart` as "png" or "svg": titled, and on white whatever the theme."""
    output = QBuffer()
    output.open(QBuffer.OpenModeFlag.WriteOnly)
    size = _EXPORT_SIZE
    if chart.kind == "bars":
        size = size.expandedTo(QSize(0, min(90 + 22 * len(chart.categories), 4000)))
    if suffix == "svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(output)
        drawing.setSize(size)
        drawing.setViewBox(QRectF(0, 0, size.width(), size.height()))
        drawing.setResolution(96)
        with QPainter(drawing) as painter:
            _render(chart, painter, size)
    else:
        image = QImage(size * 2, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(2)
        with QPainter(image) as painter:
            _render(chart, painter, size)
        image.save(output, "PNG")  # type: ignore[call-overload]
    return bytes(output.data().data())


def _render(chart: Chart, painter: QPainter, size: QSize) -> None:
    plot = Plot()
    plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    plot.resize(size)
    plot.show()
    plot.plotItem.setTitle(
        html.escape(ShownText(chart.title).text), color=theme.LIGHT.text, bold=True
    )
    if chart.subtitle:
        _add_subtitle(plot, chart.subtitle, size.width())
    plot.draw(chart, theme.LIGHT)
    for _ in range(2):  # axes learn how wide their labels are by painting them
        plot.grab()
        plot.plotItem.layout.activate()
    area = QRectF(0, 0, size.width(), size.height())
    painter.fillRect(area, Qt.GlobalColor.white)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    plot.scene().render(painter, area, area)
    plot.hide()
    plot.deleteLater()


def _add_subtitle(plot: Plot, text: str, width: int) -> None:
    """It goes in the row of the top axis, which no chart shows."""
    subtitle = pg.LabelItem()
    subtitle.item.setTextWidth(width * _SUBTITLE_SHARE)
    centred = f"<div align='center'>{html.escape(ShownText(text).text)}</div>"
    subtitle.setText(centred, color=theme.LIGHT.muted, size="9pt")
    layout = plot.plotItem.layout
    layout.removeItem(plot.plotItem.getAxis("top"))
    layout.addItem(subtitle, 1, 0, 1, 4)


class ChartView(Panel):
    """Its plot is slow to build and to draw, and so does both only once it is in view."""

    point_clicked = Signal(int, int)  # series and point, in a scatter chart

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.chart = Chart("", "", "", ())
        self._host = host
        self._plot: Plot | None = None
        self._room = column(gap=0)
        self.body.addLayout(self._room, 1)
        self.setMinimumSize(162, 146)
        self.menu_button = saving.export_button(self.add_to_brief, self.export, "png", "svg")
        self.menu = self.menu_button.menu()
        self.tools.addWidget(self.menu_button)

    def draw(self) -> Plot:
        """Bring the plot up to date now, and return it."""
        plot = self._built()
        if plot.chart is not self.chart:
            plot.setAccessibleName(self.chart.title)
            plot.draw(self.chart)
        plot.show()
        return plot

    def _built(self) -> Plot:
        if self._plot is None:
            self._plot = Plot()
            self._plot.point_clicked.connect(self.point_clicked)
            self._plot.hide()
            self._room.addWidget(self._plot)
        return self._plot

    def _draw_soon(self) -> None:
        if self._plot is None:
            jobs.soon(self, self._built)
        jobs.soon(self, self.draw)

    def show_chart(self, chart: Chart, caption: str = "") -> None:
        self.chart = chart
        self.set_title(chart.title, caption)
        if self.isVisible():
            self._draw_soon()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw_soon()

    def add_to_brief(self) -> None:
        self._host.add_to_brief(Clipping(self.chart.title, png=image_bytes(self.chart, "png")))

    def export(self, suffix: str) -> None:
        write = partial(write_whole, data=image_bytes(self.chart, suffix))
        saving.export(self._host.session, self, self.chart.title, suffix, write)
