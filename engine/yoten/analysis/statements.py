"""A text's statements, and the ways to look them up."""

import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.corpus.documents import Quotation
from yoten.opinions.corrections import StatementCorrection, spellings
from yoten.opinions.lexicon import NO_SENSE, Lexicon
from yoten.opinions.statement import Statement

_SHORTEST_MISTYPED = 6  # characters; "pool" is no slip for "poor"
_MISTYPED_LIKENESS = 0.88  # a letter dropped passes, and "pointer" for "printer" does not


@dataclass(frozen=True, eq=False)
class Opinions:
    """Statements are in text order, and are known by their numbers."""

    text: Text
    lexicon: Lexicon
    statements: Sequence[Statement]

    @cached_property
    def sentence_scores(self) -> NDArray[np.float64]:
        """Above zero where a sentence praises on balance, and below where it complains."""
        sentences = np.array([statement.sentence for statement in self.statements], int)
        scores = [statement.score for statement in self.statements]
        return np.bincount(sentences, scores, len(self.text)).astype(np.float64)

    def in_sentence(self, sentence: int) -> range:
        first, end = (
            bisect.bisect_left(self.statements, number, key=lambda statement: statement.sentence)
            for number in (sentence, sentence + 1)
        )
        return range(first, end)

    def document_of(self, statement: int) -> int:
        return int(self.text.sentence_documents[self.statements[statement].sentence])

    def id_of(self, statement: int) -> str:
        return self.text.documents[self.document_of(statement)].id

    def ids_of(self, statements: Iterable[int]) -> tuple[str, ...]:
        """Return the documents that hold `statements`, each once and in order."""
        documents = sorted({self.document_of(number) for number in statements})
        return tuple(self.text.documents[document].id for document in documents)

    def quote(self, statement: int) -> Quotation:
        found = self.statements[statement]
        return self.text.document_of(found.sentence).quote(found.start, found.end)

    def about(self, subjects: Iterable[str]) -> list[int]:
        """Return the statements about any of `subjects`, including those that carry one on."""
        return self._found(subjects, self._by_subject)

    def mentioning(self, subjects: Iterable[str]) -> list[int]:
        """Return the statements in which any of `subjects` is written."""
        return self._found(subjects, self._by_mention)

    def sentences_naming(self, subjects: Iterable[str]) -> set[int]:
        return {self.statements[number].sentence for number in self.mentioning(subjects)}

    def discussing(self, subjects: Sequence[str]) -> tuple[str, ...]:
        """Return the documents that say anything of `subjects`: the denominator of their counts."""
        return self.ids_of([*self.about(subjects), *self.mentioning(subjects)])

    def is_whole(self, subject: str) -> bool:
        """Whether `subject` is the hotel or the product itself, and no part of it."""
        return not subject or "whole" in self.lexicon.senses.get(subject, NO_SENSE).roles

    @cached_property
    def about_the_whole(self) -> list[int]:
        return [
            n for n, statement in enumerate(self.statements) if self.is_whole(statement.subject)
        ]

    def times_written(self, name: str) -> int:
        return len(self._by_mention.get(name, ()))

    def respelt(self, subject: str) -> str:
        """Return the word of the text that `subject` mistypes, or else `subject` itself."""
        if len(subject) < _SHORTEST_MISTYPED or self.about([subject]):
            return subject
        alike = [name for name in self._by_mention if name[0] == subject[0]]
        return next(iter(get_close_matches(subject, alike, 1, _MISTYPED_LIKENESS)), subject)

    def names_for(self, subject: str) -> set[str]:
        """Return what counts as `subject`: its forms, its compounds and the user's synonyms."""
        if subject not in self._names:
            keys = set(spellings(subject, self.lexicon))
            for group in self.text.vocabulary.synonyms:
                if not keys.isdisjoint(synonyms := set(map(self.lexicon.key, group))):
                    keys |= synonyms
            self._names[subject] = keys.union(*map(self._compounds_of, keys))
        return self._names[subject]

    def corrected(self, corrections: Iterable[StatementCorrection]) -> Self:
        """Return a copy with those `corrections` whose words are still in the text."""
        statements = list(self.statements)
        for correction in corrections:
            for number in self.within(correction.quotation):
                statements[number] = correction.applied_to(statements[number], self.lexicon)
        return replace(self, statements=statements)

    def within(self, quotation: Quotation) -> list[int]:
        """Return the statements that `quotation` overlaps."""
        sentence = self.text.sentence_at(quotation.document, quotation.start)
        start, end = quotation.start, quotation.end
        if sentence is None or self.text.document_of(sentence).text[start:end] != quotation.text:
            return []
        spans = ((number, self.statements[number]) for number in self.in_sentence(sentence))
        return [number for number, found in spans if found.start < end and start < found.end]

    def _compounds_of(self, key: str) -> list[str]:
        space = self.lexicon.space
        if not space and len(key) < 2:  # 味 is not in 意味
            return []
        holding = [name for name in self._by_mention if key in name]
        names = [name for name in holding if f"{space}{key}{space}" in f"{space}{name}{space}"]
        # "Room service" is a subject of its own, but "battery life" is still the battery.
        family = self.lexicon.family_of(key)
        return [
            name
            for name in names
            if self.lexicon.family_of(name) == family
            or (name not in self.lexicon.senses and (not space or space in key))
        ]

    def _found(self, subjects: Iterable[str], index: dict[str, list[int]]) -> list[int]:
        names = set[str]().union(*map(self.names_for, subjects))
        return sorted({number for name in names for number in index.get(name, ())})

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        return {}

    @cached_property
    def _by_subject(self) -> dict[str, list[int]]:
        """A complaint such as "too expensive" is about the price, whatever its subject."""
        names = self.lexicon.theme_names
        return self._index(lambda s: chain(s.about, *(names.get(q, ()) for q in s.qualities)))

    @cached_property
    def _by_mention(self) -> dict[str, list[int]]:
        return self._index(lambda statement: statement.mentions)

    def _index(self, names_in: Callable[[Statement], Iterable[str]]) -> dict[str, list[int]]:
        index = defaultdict(list)
        for number, statement in enumerate(self.statements):
            for name in names_in(statement):
                index[name].append(number)
        return dict(index)
