"""The manual and About, both offline."""

import re
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QTextBrowser, QWidget

import yoten
from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.widgets.basics import button, column, label, named, row, split

# The guide, in the order in which work is done. The reference follows by name.
_FIRST_PAGES = [
    *("tutorial", "window", "compare", "points", "words", "topics", "search", "projects"),
    *("evaluation", "brief", "study", "install"),
]
_PICTURE, _PICTURE_WIDTH = "\N{OBJECT REPLACEMENT CHARACTER}", 680


def manual_folder() -> Path:
    """A wheel ships the pages as a resource. A checkout has them where they are written."""
    shipped = Path(str(files("yoten_resources") / "manual"))
    return shipped if shipped.is_dir() else Path(__file__).parents[3] / "docs"


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        pages = {page.stem: page for page in sorted(manual_folder().glob("*.md"))}
        first = [pages.pop(name) for name in _FIRST_PAGES if name in pages]
        self._pages = [*first, *pages.values()]
        self.contents = named(QListWidget(), tr("Pages"))
        self.contents.setSpacing(3)
        self.contents.setWordWrap(True)
        self.contents.setProperty("role", "bare")
        self.contents.addItems([_title_of(page) for page in self._pages])
        self.contents.currentRowChanged.connect(self._turn_to)
        self.page = named(QTextBrowser(openLinks=False), tr("Manual"))
        self.page.setPlaceholderText(tr("The manual is missing from this installation."))
        self.page.anchorClicked.connect(self._follow)
        self.setLayout(column(split((self.contents, 2), (self.page, 7)), margin=theme.MARGIN))
        self.resize(980, 640)
        self.contents.setCurrentRow(0)

    def _turn_to(self, index: int) -> None:
        url = QUrl.fromLocalFile(self._pages[index])
        self.page.setSource(url, QTextDocument.ResourceType.MarkdownResource)
        _set_out(self.page.document())

    def _follow(self, link: QUrl) -> None:
        names = [page.name for page in self._pages]
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
            return
        if link.fileName() in names:
            self.contents.setCurrentRow(names.index(link.fileName()))
        self._scroll_to(link.fragment())

    def _scroll_to(self, anchor: str) -> None:
        """Qt makes no anchors of Markdown headings, so find the heading by its words."""
        document = self.page.document()
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            words = re.sub(r"[^\w -]", "", block.text().lower())
            if block.blockFormat().headingLevel() and words.replace(" ", "-") == anchor:
                top = document.documentLayout().blockBoundingRect(block).top()
                self.page.verticalScrollBar().setValue(round(top))
                return


def _title_of(page: Path) -> str:
    return page.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ") or page.stem


def _set_out(document: QTextDocument) -> None:
    """Qt sets Markdown tightly: give headings and table cells some room."""
    document.setDocumentMargin(20)
    block = document.begin()
    while block.isValid():
        if (style := block.blockFormat()).headingLevel() > 1:
            style.setTopMargin(18)
            QTextCursor(block).setBlockFormat(style)
        if block.text() == _PICTURE:
            cursor = QTextCursor(block)
            cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
            picture = cursor.charFormat().toImageFormat()
            picture.setWidth(_PICTURE_WIDTH)
            cursor.setCharFormat(picture)
        block = block.next()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame)


def _rule(table: QTextTable) -> None:
    whole = table.format()
    whole.setBorder(0)
    whole.setBorderCollapse(True)
    whole.setCellPadding(5)
    whole.setBottomMargin(10)
    table.setFormat(whole)
    for place in range(table.rows() * table.columns()):
        cell = table.cellAt(*divmod(place, table.columns()))
        style = cell.format().toTableCellFormat()
        style.setBottomBorder(1)
        style.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        style.setBottomBorderBrush(QColor(theme.colours().line))
        cell.setFormat(style)


def show_manual(window: QWidget) -> Manual:
    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.raise_()
    return manual


def show_about(window: QWidget) -> QDialog:
    dialog = QDialog(window)
    dialog.setWindowTitle(tr("About Yoten"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    lines = [
        QLabel(pixmap=theme.icon("yoten").pixmap(80, 80)),
        label("Yoten 要点", "display"),
        label(tr("Version {version}", version=yoten.__version__), "muted"),
        label(tr("The main points of your documents, each one click from its source.")),
        label(tr("MIT licence. Built with Qt {qt}, under the LGPL.", qt=qVersion()), "caption"),
        label(tr("The samples, word lists and translations are model-written."), "caption"),
    ]
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    close = row(None, button(tr("Close"), dialog.accept), None)
    dialog.setLayout(column(column(*lines, gap=4), close, gap=18, margin=28))
    dialog.open()
    return dialog
