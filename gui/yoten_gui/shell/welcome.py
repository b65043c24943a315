"""What an empty project shows: somewhere to drop files, and samples to try."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QWidget

from yoten.corpus.face import LANGUAGE_NAMES, Language
from yoten.messages import tr
from yoten.work import Work
from yoten.workspace.face import Sample, Workspace, import_files, samples
from yoten_gui import theme, translation
from yoten_gui.widgets.basics import boxed, button, column, label, named, row, scrolling

_WIDEST = 940
_LINK_INDENT = 6  # where a link's text begins
_CENTRE = Qt.AlignmentFlag.AlignHCenter


def add_sample(workspace: Workspace, sample: Sample) -> Work[str]:
    """Add a sample and its questions, unless they are there already. Return the corpus's name."""
    project = workspace.project
    account = yield from import_files(workspace, [sample.path], sample.name)
    if account.added:
        saved = {query.text for query in project.queries()}
        for question in sample.questions:
            if question not in saved:
                project.add_query(question)
    project.corpus(account.corpus)  # read here, so that selecting it does not wait for the disk
    return account.corpus


class Welcome(QWidget):
    files_requested = Signal()
    folder_requested = Signal()
    paste_requested = Signal()
    sample_requested = Signal(object, str, str)  # a Sample, a question or none, and a tab

    def __init__(self) -> None:
        super().__init__()
        logo = QLabel(pixmap=theme.icon("yoten").pixmap(64, 64))
        promise = tr("The main points of your documents, each one click from its source.")
        heading = column(None, label("Yoten", "display"), label(promise, "muted"), None, gap=0)
        cards = row(gap=theme.MARGIN)
        for sample in samples():
            cards.addWidget(self._card(sample), 1)
        page = column(
            row(logo, heading, None, gap=theme.MARGIN),
            self._drop_zone(),
            column(label(tr("Or try a sample"), "heading"), cards),
            gap=22,
        )
        box = boxed(page)
        box.setMaximumWidth(_WIDEST)
        across = row(None, box, None)
        across.setStretch(1, 100)
        self.setLayout(column(scrolling(boxed(column(None, across, None, margin=theme.MARGIN)))))

    def _drop_zone(self) -> QFrame:
        kinds = tr("Spreadsheets, Word, PDF, web pages or text, in Japanese, Chinese or English.")
        texts = [
            label(tr("Drop files here"), "title"),
            label(kinds, "muted"),
            label(tr("Your documents never leave this computer."), "muted"),
        ]
        for text in texts:
            text.setAlignment(_CENTRE)
        buttons = row(
            None,
            button(tr("Open files…"), self.files_requested.emit, "primary"),
            button(tr("Open a folder…"), self.folder_requested.emit),
            button(tr("Paste text…"), self.paste_requested.emit),
            None,
        )
        zone = QFrame()
        zone.setProperty("role", "drop")
        zone.setLayout(column(column(*texts, gap=2), buttons, gap=14, margin=28))
        return zone

    def _card(self, sample: Sample) -> QFrame:
        name, about = label(sample.name, "heading"), label(sample.about, "caption", wrap=True)
        for text in (name, about):
            text.setFont(theme.text_font(sample.language))
        language = label(tr(LANGUAGE_NAMES[sample.language]), "caption")
        head = column(row(name, None, language), about, gap=2, margin=6)
        card = named(QFrame(), sample.name)
        card.setProperty("role", "panel")
        card.setLayout(column(head, *self._steps(sample), None, gap=4, margin=10))
        return card

    def _steps(self, sample: Sample) -> list[QLayout]:
        """A first few minutes: each link shows one thing that Yoten does."""

        def link(text: str, question: str = "", tab: str = "compare") -> QLabel:
            return _Link(text, partial(self.sample_requested.emit, sample, question, tab))

        def asking(question: str, language: Language) -> QLabel:
            made = link(question, question)
            made.setFont(theme.text_font(language))
            return made

        other = translation.current()
        if other not in sample.across:
            other = next(iter(sample.across))
        views = (
            link(tr("Overview")),
            link(tr("Points"), tab="points"),
            link(tr("Network"), tab="network"),
        )
        steps = {
            tr("Ask, and see the source"): [asking(sample.answered, sample.language)],
            tr("Ask in another language"): [asking(sample.across[other], other)],
            tr("Ask what the text does not say"): [asking(sample.unanswered, sample.language)],
            tr("See the whole"): list(views),
        }
        return [
            column(_indented(label(lesson, "caption")), row(*links), gap=0)
            for lesson, links in steps.items()
        ]


def _indented(text: QLabel) -> QLabel:
    text.setIndent(_LINK_INDENT)
    return text


class _Link(QLabel):
    """Unlike a button, it wraps."""

    def __init__(self, text: str, follow: Callable[[], object]) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, text=text, wordWrap=True)
        self._follow = follow
        self.setProperty("role", "link")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._follow()
        else:
            super().keyPressEvent(event)
