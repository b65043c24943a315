"""An opinion question as it was read, in chips that the user can edit or switch off."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QMenu, QPushButton, QWidget

from yoten.messages import tr
from yoten.points.face import Polarity, Question
from yoten_gui.widgets.basics import action, button, clear, label
from yoten_gui.widgets.flow import Flow

_MOST_SUGGESTIONS = 5


class Chips(QWidget):
    edited = Signal(object)  # a Question, or None to read the query afresh

    def __init__(self) -> None:
        super().__init__(visible=False)
        self._flow = Flow(self)
        self._question = Question()

    def show_question(self, question: Question | None) -> None:
        """None is a factual question, and `Question()` a reading that is switched off."""
        self.hide()  # or each chip would lay the whole page out again as it appears
        clear(self._flow)
        if question is None:
            return
        self._question = question
        parts: list[QWidget]
        if question == Question():
            parts = [
                label(tr("The question is not being read for opinions."), "caption"),
                button(tr("Switch on"), partial(self.edited.emit, None), "link"),
            ]
        else:
            parts = [
                label(tr("Looking for"), "caption"),
                self._polarity_chip(),
                *map(self._subject_chip, question.subjects),
                *map(self._suggestion_chip, question.suggestions[:_MOST_SUGGESTIONS]),
                button(tr("Add a subject…"), partial(self._ask_subject, None), "link"),
                button(tr("Switch off"), partial(self.edited.emit, Question()), "link"),
            ]
        for part in parts:
            self._flow.addWidget(part)
        self.show()

    def change_subject(self, old: str | None, new: str | None) -> None:
        """Add, replace or remove a subject. One that is removed is offered again."""
        question = self._question
        subjects = [new if subject == old else subject for subject in question.subjects]
        kept = tuple(dict.fromkeys(filter(None, (*subjects, new))))
        offered = dict.fromkeys(filter(None, (old, *question.suggestions)))
        suggestions = tuple(word for word in offered if word not in kept)
        self.edited.emit(replace(question, subjects=kept, suggestions=suggestions))

    def _polarity_chip(self) -> QPushButton:
        names: dict[Polarity | None, str] = {
            "negative": tr("Complaints"),
            "positive": tr("Praise"),
            None: tr("Praise and complaints"),
        }
        chip, menu = _chip(names[self._question.polarity])
        for polarity, name in names.items():
            action(
                menu, name, partial(self.edited.emit, replace(self._question, polarity=polarity))
            )
        return chip

    def _subject_chip(self, subject: str) -> QPushButton:
        chip, menu = _chip(subject)
        action(menu, tr("Edit…"), partial(self._ask_subject, subject))
        action(menu, tr("Remove"), partial(self.change_subject, subject, None))
        return chip

    def _suggestion_chip(self, word: str) -> QPushButton:
        tip = tr("Count what is said about this word too.")
        return button(f"+ {word}", partial(self.change_subject, None, word), "suggestion", tip)

    def _ask_subject(self, old: str | None) -> None:
        text, accepted = QInputDialog.getText(self, "Yoten", tr("Subject"), text=old or "")
        if accepted and text.strip():
            self.change_subject(old, text.strip())


def _chip(text: str) -> tuple[QPushButton, QMenu]:
    chip = button(f"{text} ▾", role="chip")
    chip.setAccessibleName(text)
    chip.setMenu(menu := QMenu(chip))
    return chip, menu
