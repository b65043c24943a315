"""Who said it: choosing the fields that citations show, and going from a question to its reply."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from yoten.corpus.face import Corpus, Quotation
from yoten.messages import tr
from yoten.work import at_once
from yoten.workspace.face import Dialogue, Exchange, attributions, cited_in
from yoten_gui import jobs
from yoten_gui.session import Session
from yoten_gui.widgets.basics import action, button, row, warn


class CiteMenu(QMenu):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(tr("Show in citations"), parent)
        self._session = session
        self.aboutToShow.connect(self.fill)

    def fill(self) -> None:
        """A field that was chosen for another corpus is listed too, so that it can be unchosen."""
        chosen = cited_in(self._session.project)
        offered = attributions(self._session.corpus or Corpus(()))
        self.clear()
        for name in dict.fromkeys([*offered, *chosen]):
            choose = partial(self._choose, name, shown=name not in chosen)
            choice = action(self, offered.get(name, name), choose)
            choice.setCheckable(True)
            choice.setChecked(name in chosen)

    def _choose(self, name: str, *, shown: bool) -> None:
        saving = self._session.cite(name, shown=shown)
        jobs.start(self._session, saving, lambda _: None, partial(warn, self.parentWidget()))


def cite_button(session: Session) -> QPushButton:
    made = button(tr("Show in citations"))
    made.setProperty("role", "menu")
    made.setMenu(CiteMenu(session, made))
    return made


class ExchangeLinks(QWidget):
    """Shown only where the open quotation is a question that has a reply, or is a reply."""

    def __init__(self, open_turn: Callable[[Quotation, Corpus], object]) -> None:
        super().__init__(visible=False)
        self._open_turn = open_turn
        self._found, self._corpus = Exchange(), Corpus(())
        self._job = jobs.Job(self)
        self.question = button(tr("← Its question"), lambda: self._go(self._found.question), "link")
        self.reply = button(tr("Its reply →"), lambda: self._go(self._found.reply), "link")
        self.setLayout(row(self.question, self.reply))

    def follow(self, dialogue: Dialogue, quotation: Quotation) -> None:
        self.clear()
        if quotation.text:  # or else a whole document is open
            self._corpus = dialogue.corpus
            finding = at_once(partial(dialogue.exchange, quotation))
            self._job.start(finding, self._show, lambda _: self.clear())

    def clear(self) -> None:
        self._job.stop()
        self.hide()

    def _show(self, found: Exchange) -> None:
        self._found = found
        self.question.setVisible(found.question is not None)
        self.reply.setVisible(found.reply is not None)
        self.setVisible(found != Exchange())

    def _go(self, turn: Quotation | None) -> None:
        if turn is not None:
            self._open_turn(turn, self._corpus)
