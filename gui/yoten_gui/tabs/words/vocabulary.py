"""The buttons that hide a word, merge spellings and keep a compound whole, in the whole project."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QInputDialog, QMenu, QPushButton, QWidget

from yoten.corpus.face import Vocabulary
from yoten.messages import tr
from yoten_gui import jobs
from yoten_gui.session import Session
from yoten_gui.widgets.basics import action, button, row, warn


class VocabularyButtons(QWidget):
    """A button acts at once where there is one thing to do, and else drops down the choices."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._choices: dict[QPushButton, dict[str, Callable[[], object]]] = {}
        self.hide_button = self._button(tr("Hide"), tr("Leave it out of every model."))
        self.merge_button = self._button(tr("Merge"), tr("Count several spellings as one word."))
        self.keep_button = self._button(
            tr("Keep whole"), tr("Count it as one word in every model.")
        )
        self.setLayout(row(self.hide_button, self.merge_button, self.keep_button, None, gap=6))
        self.offer(())

    def offer(
        self, words: Sequence[str], variants: Sequence[str] = (), compounds: Sequence[str] = ()
    ) -> None:
        """`variants` are other spellings of the one word, and `compounds` hold the words."""
        self._set(self.hide_button, {each: partial(self.hide_word, each) for each in words})
        groups = [words] if len(words) > 1 else [[*words, other] for other in variants]
        merges: dict[str, Callable[[], object]] = {
            " = ".join(group): partial(self.merge, group) for group in groups
        }
        if len(words) == 1:
            merges[tr("With another word…")] = partial(self._ask_for_other, words[0])
        self._set(self.merge_button, merges)
        self._set(self.keep_button, {each: partial(self.keep_whole, each) for each in compounds})

    def hide_word(self, word: str) -> None:
        done = tr("Left out from now on: {words}", words=word)
        self._save(lambda old: old.adding(stop_words=[word]), done)

    def merge(self, *groups: Sequence[str]) -> None:
        done = tr("Counted as one: {words}", words="; ".join(map(", ".join, groups)))
        self._save(lambda old: old.merged(Vocabulary(synonyms=tuple(map(tuple, groups)))), done)

    def keep_whole(self, compound: str) -> None:
        self._save(
            lambda old: old.adding(terms=[compound]), tr("Kept whole: {words}", words=compound)
        )

    def _button(self, text: str, tip: str) -> QPushButton:
        made = button(text, tip=tip)
        made.clicked.connect(lambda: self._press(made))
        return made

    def _set(self, which: QPushButton, choices: dict[str, Callable[[], object]]) -> None:
        self._choices[which] = choices
        which.setEnabled(bool(choices))

    def _press(self, which: QPushButton) -> None:
        choices = self._choices[which]
        if len(choices) == 1:
            next(iter(choices.values()))()
            return
        menu = QMenu(which)
        for text, does in choices.items():
            action(menu, text, does)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(which.mapToGlobal(which.rect().bottomLeft()))

    def _ask_for_other(self, word: str) -> None:
        typed, accepted = QInputDialog.getText(self, "Yoten", tr("Another word for the same"))
        if accepted and typed.strip() not in ("", word):
            self.merge([word, typed.strip()])

    def _save(self, edit: Callable[[Vocabulary], Vocabulary], done: str) -> None:
        session = self._session
        work = session.edit_vocabulary(edit)
        jobs.start(session, work, lambda _: session.notify(done), partial(warn, self))
