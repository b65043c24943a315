"""A text's statements, and the ways to look them up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Numbers
from yoten.analysis.statement_reading import find_statements
from yoten.analysis.statements import Statements
from yoten.corpus.documents import Quotation
from yoten.messages import tr, trn
from yoten.opinions.corrections import Corrections, personalised, spellings
from yoten.opinions.lexicon import NO_SENSE, Lexicon, lexicon_of
from yoten.opinions.statement import Basis
from yoten.work import Work

if TYPE_CHECKING:
    from yoten.analysis.text import Text

_SHORTEST_MISTYPED = 6  # characters; "pool" is no slip for "poor"
_MISTYPED_LIKENESS = 0.88  # a letter dropped passes, and "pointer" for "printer" does not


@dataclass(frozen=True, eq=False)
class Opinions:
    text: "Text"
    lexicon: Lexicon
    statements: Statements
    _names: dict[str, set[str]] = field(default_factory=dict, init=False)

    @cached_property
    def sentence_scores(self) -> NDArray[np.float64]:
        """Above zero where a sentence praises on balance, and below where it complains."""
        statements = self.statements
        scores = statements.scores * ~statements.in_title
        return np.bincount(statements.sentences, scores, len(self.text)).astype(float)

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """On what was not judged."""
        foreign = np.unique(self.documents[self.statements.bases == Basis.FOREIGN])
        note = trn(
            len(foreign),
            "{n} document is not in Japanese, Chinese or English, and was not judged.",
            "{n} documents are not in Japanese, Chinese or English, and were not judged.",
        )
        return (note,) if len(foreign) else ()

    @cached_property
    def documents(self) -> NDArray[np.int64]:
        """Each statement's document."""
        return self.text.sentence_documents[self.statements.sentences]

    def id_of(self, statement: int) -> str:
        return self.text.documents[int(self.documents[statement])].id

    def as_given(self, statements: Iterable[int]) -> list[int]:
        """Put `statements` in the user's order of their documents."""
        return sorted(statements, key=lambda each: self.text.document_places[self.documents[each]])

    def ids_of(self, statements: Iterable[int]) -> tuple[str, ...]:
        """Return the documents that hold `statements`, each once and in order."""
        documents = np.unique(self.documents[list(statements)])
        return self.text.ids_as_given(documents)

    def quote(self, statement: int) -> Quotation:
        document = self.text.documents[int(self.documents[statement])]
        return self.cited(document.quote(*self.statements.spans[statement].tolist()), statement)

    def cited(self, quotation: Quotation, statement: int) -> Quotation:
        """Add the title to a citation, where it is the title that gives the verdict."""
        if not self.statements.in_title[statement]:
            return quotation
        title = self.wording(statement)
        cited = tr(
            "{citation}, under the title “{title}”", citation=quotation.citation, title=title
        )
        return replace(quotation, citation=cited)

    def wording(self, statement: int) -> str:
        """The words that make a statement: its clause, or its document's title."""
        document = self.text.documents[int(self.documents[statement])]
        start, end = self.statements.spans[statement].tolist()
        return document.title if self.statements.in_title[statement] else document.text[start:end]

    def about(self, subjects: Iterable[str]) -> list[int]:
        """Return the statements about any of `subjects`, including those that carry one on.

        A complaint such as "too expensive" is about the price, whatever its subject.
        """
        names, statements = self._names_for_all(subjects), self.statements
        themes = (theme for theme, nouns in self.lexicon.theme_names.items() if names & {*nouns})
        found = np.union1d(
            statements.about.holding(names), statements.qualities.rows_holding(themes)
        )
        return _listed(found)

    def mentioning(self, subjects: Iterable[str]) -> list[int]:
        """Return the statements in which any of `subjects` is written."""
        return _listed(self.statements.mentions.holding(self._names_for_all(subjects)))

    def sentences_naming(self, subjects: Iterable[str]) -> set[int]:
        return set(self.statements.sentences[self.mentioning(subjects)].tolist())

    def discussing(self, subjects: Sequence[str]) -> tuple[str, ...]:
        """Return the documents that say anything of `subjects`: the denominator of their counts."""
        return self.ids_of([*self.about(subjects), *self.mentioning(subjects)])

    def is_whole(self, subject: str) -> bool:
        """Whether `subject` is the hotel or the product itself, and no part of it."""
        return not subject or "whole" in self.lexicon.senses.get(subject, NO_SENSE).roles

    @cached_property
    def about_the_whole(self) -> list[int]:
        subjects = self.statements.subjects
        return _listed(subjects.rows_holding(filter(self.is_whole, subjects.names)))

    def times_written(self, name: str) -> int:
        return len(self.statements.mentions.holding([name]))

    def respelt(self, subject: str) -> str:
        """Return the word of the text that `subject` mistypes, or else `subject` itself."""
        if len(subject) < _SHORTEST_MISTYPED or self.about([subject]):
            return subject
        alike = [name for name in self.statements.mentions.every.names if name[0] == subject[0]]
        close = get_close_matches(subject, alike, len(alike) + 1, _MISTYPED_LIKENESS)
        return next(filter(self.times_written, close), subject)

    def names_for(self, subject: str) -> set[str]:
        """Return what counts as `subject`: its forms, its compounds and the user's synonyms."""
        if subject not in self._names:
            keys = set(spellings(subject, self.lexicon))
            for group in self.text.analysis.vocabulary.synonyms:
                if not keys.isdisjoint(synonyms := set(map(self.lexicon.key, group))):
                    keys |= synonyms
            self._names[subject] = keys.union(*map(self._compounds_of, keys))
        return self._names[subject]

    def _names_for_all(self, subjects: Iterable[str]) -> set[str]:
        return set[str]().union(*map(self.names_for, subjects))

    def _compounds_of(self, key: str) -> list[str]:
        space = self.lexicon.space
        if not space and len(key) < 2:  # 味 is not in 意味
            return []
        holding = [name for name in self.statements.mentions.every.names if key in name]
        names = [name for name in holding if f"{space}{key}{space}" in f"{space}{name}{space}"]
        # "Room service" is a subject of its own, but "battery life" is still the battery.
        family = self.lexicon.family_of(key)
        return [
            name
            for name in filter(self.times_written, names)
            if self.lexicon.family_of(name) == family
            or (name not in self.lexicon.senses and (not space or space in key))
        ]


def read_opinions(text: "Text", corrections: Corrections) -> Work[Opinions]:
    """A whole language of the corpus is read, so that no scope changes a statement's polarity."""
    from yoten.analysis.polarity import find_polarity  # late, as it loads the models' libraries

    analysis, language, words = text.analysis, text.language, corrections.words
    lexicon = personalised(lexicon_of(language), analysis.vocabulary, words)

    def make() -> Work[Statements]:
        read = yield from analysis.kept.once(
            (language, words), lambda: find_statements(analysis, language, words)
        )
        places = np.flatnonzero(analysis.sentences.documents_in[language])
        whole = text.of_documents(analysis, places)
        corrected = read.corrected(whole, corrections.statements, lexicon)
        return (yield from find_polarity(whole, read, corrected, words))

    every = yield from analysis.kept.once((language, corrections), make)
    numbers = np.flatnonzero(analysis.sentences.in_language[language])
    return Opinions(text, lexicon, every.take(np.searchsorted(numbers, text.numbers)))


def skim_opinions(text: "Text") -> Work[Opinions]:
    """Read just `text`, by its words alone. That is enough to rank by, but not to count."""
    analysis, corrections = text.analysis, text.analysis.means.corrections()
    lexicon = personalised(lexicon_of(text.language), analysis.vocabulary, corrections.words)
    read = yield from find_statements(analysis, text.language, corrections.words, text.numbers)
    return Opinions(text, lexicon, read.corrected(text, corrections.statements, lexicon))


def _listed(statements: Numbers) -> list[int]:
    numbers: list[int] = statements.tolist()
    return numbers
