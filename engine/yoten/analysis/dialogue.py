"""Who speaks a quotation, and in minutes and interviews, what replies to what."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from yoten.analysis.speech import SPEAKER_FIELD, Turn, turns_in
from yoten.cache import Cache
from yoten.corpus.documents import Corpus, Document, Quotation
from yoten.corpus.fields import fields_of, labels_in
from yoten.language.forms import asks, requests_an_answer, role_of, speaker_label
from yoten.language.sentences import split_sentences

_KEPT_DOCUMENTS = 200
_REACH = 4  # turns from a question to its reply, at the most
_ROWS = 12  # read on each side of a row, since one turn may take several
_CLOSING = 2  # sentences at a turn's end, where a question hands over and is not rhetorical
_CHAIR = re.compile(r"chair|moderator|議長|委員長|座長|司会|主席|主持|[议議][长長]", re.IGNORECASE)
_LONGEST_CALL = 40  # characters in which a chair calls the next speaker
_MURMUR = re.compile(r"(?:\W|\{\w+\}|\b(?:u[hm]|h?mm+|huh|erm?|oh)\b|えー|あのー|[呃嗯])*+", re.I)


@dataclass(frozen=True)
class Exchange:
    """The turns to which a quotation leads."""

    question: Quotation | None = None  # that it replies to
    reply: Quotation | None = None  # to what it asks


class Dialogue:
    """A transcript is one document with `Name:` labels, or a table with a row for each turn."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._turns = Cache(_KEPT_DOCUMENTS)

    def document_of(self, quotation: Quotation) -> Document | None:
        """None if it has since been removed, or no longer holds the quotation."""
        found = self.corpus.find(quotation.document)
        holds = found and found.text[quotation.start : quotation.end] == quotation.text
        return found if holds else None

    def speaker_at(self, document: Document, offset: int) -> str:
        turns = self._turns_in(document)
        return turns[at].speaker if (at := _place(turns, document, offset)) is not None else ""

    def exchange(self, quotation: Quotation) -> Exchange:
        if (document := self.document_of(quotation)) is None:
            return Exchange()
        turns = self._rows_around(document) or self._turns_in(document)
        if (at := _place(turns, document, quotation.start)) is None or not turns[at].speaker:
            return Exchange()
        before = reversed(range(max(at - _REACH, 0), at))
        asked = (turns[q] for q in before if _asks(turns[q]) and _reply_to(turns, q) == at)
        question = next(asked, None)
        # One who is answering may well wonder aloud.
        is_asking = _asks(turns[at]) or (question is None and asks(quotation.text))
        reply = _reply_to(turns, at) if is_asking else None
        return Exchange(
            None if question is None else question.quotation,
            None if reply is None else turns[reply].quotation,
        )

    def _turns_in(self, document: Document) -> list[Turn]:
        return self._turns.at_once(document.id, lambda: turns_in(document))

    def _rows_around(self, document: Document) -> list[Turn]:
        names = (each.name for each in fields_of(self.corpus))
        name = next(filter(SPEAKER_FIELD.fullmatch, names), None)
        if name is None or document.origin.row is None:
            return []
        rows = [*reversed([*self._rows(document, -1)]), document, *self._rows(document, 1)]
        return [
            Turn(", ".join(labels_in(row, name)), row, spans)
            for row in rows
            if (spans := split_sentences(row.text, row.language))
        ]

    def _rows(self, document: Document, step: int) -> Iterator[Document]:
        """They end where a row is missing, since that one may have been the reply."""
        origin, place = document.origin, self.corpus.places[document.id]
        for offset in range(step, step * _ROWS, step):
            if not 0 <= place + offset < len(self.corpus):
                return
            other = self.corpus.documents[place + offset]
            wanted = (origin.file, origin.sheet, (origin.row or 0) + offset)
            if (other.origin.file, other.origin.sheet, other.origin.row) != wanted:
                return
            yield other


def _place(turns: Sequence[Turn], document: Document, offset: int) -> int | None:
    own = (at for at, turn in enumerate(turns) if turn.document.id == document.id)
    return next((at for at in own if offset < turns[at].sentences[-1][1]), None)


def _asks(turn: Turn) -> bool:
    if role := role_of(turn.speaker):
        return role == "ASKS" and not _is_murmur(turn)
    said = [turn.document.text[start:end] for start, end in turn.sentences]
    return any(map(asks, said[-_CLOSING:])) or any(map(requests_an_answer, said))


def _reply_to(turns: Sequence[Turn], question: int) -> int | None:
    """The next turn of another speaker, past any "Mm-hmm" and the chair's call."""
    asker, passed = turns[question].speaker, None
    for at in range(question + 1, min(question + _REACH + 1, len(turns))):
        turn = turns[at]
        if not turn.speaker:
            break
        if turn.speaker == asker and passed is not None:
            return passed  # the chair called nobody, and so was answering
        if turn.speaker == asker or _is_murmur(turn):
            continue
        if not (_CHAIR.search(turn.speaker) and len(_said(turn)) <= _LONGEST_CALL):
            return at
        passed = at
    return None


def _is_murmur(turn: Turn) -> bool:
    return bool(_MURMUR.fullmatch(_said(turn)))


def _said(turn: Turn) -> str:
    text = turn.quotation.text
    return text.removeprefix(speaker_label(text))
