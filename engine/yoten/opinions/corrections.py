"""What the user has put right: the polarity of a word everywhere, or one statement."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from yoten.corpus.documents import Quotation
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.analyser import tokenise
from yoten.opinions.lexicon import NO_SENSE, Judgement, Lexicon, Sense
from yoten.opinions.qualities import GENERAL
from yoten.opinions.statement import SIGNS, Statement, Tone


@dataclass(frozen=True)
class WordCorrection:
    """A word or phrase, in any of its inflections. Negation and wishes still apply to it."""

    word: str
    polarity: Tone
    quality: str = ""  # its theme; if empty, the one that it had


@dataclass(frozen=True)
class StatementCorrection:
    """It holds for as long as the document has these words at this place."""

    quotation: Quotation
    polarity: Tone
    subject: str = ""  # empty keeps what was read
    quality: str = ""

    def applied_to(self, statement: Statement, lexicon: Lexicon) -> Statement:
        if (names := spellings(self.subject, lexicon)) and statement.subject not in names:
            statement = replace(statement, subject=names[-1], about=tuple(names))
        qualities = (self.quality,) if self.quality else statement.qualities or (GENERAL,)
        return replace(
            statement,
            polarity=self.polarity,
            qualities=() if self.polarity == "neutral" else qualities,
            strength=abs(SIGNS[self.polarity]) * 2.0,
            corrected=True,
        )


@dataclass(frozen=True)
class Corrections:
    words: tuple[WordCorrection, ...] = ()
    statements: tuple[StatementCorrection, ...] = ()

    def adding(self, new: WordCorrection | StatementCorrection) -> Self:
        """Return a copy in which `new` replaces any correction of the same word or statement."""
        if isinstance(new, WordCorrection):
            return replace(self, words=(*(c for c in self.words if c.word != new.word), new))
        others = (c for c in self.statements if c.quotation.span != new.quotation.span)
        return replace(self, statements=(*others, new))

    def without(self, old: WordCorrection | StatementCorrection) -> Self:
        return type(self)(
            tuple(each for each in self.words if each != old),
            tuple(each for each in self.statements if each != old),
        )


def personalised(
    lexicon: Lexicon, vocabulary: Vocabulary, words: Iterable[WordCorrection] = ()
) -> Lexicon:
    """Return `lexicon` with the user's terms as subjects, and with their corrections."""
    changes: dict[str, Sense] = {}
    families = dict(lexicon.families)
    for group in (*((term,) for term in vocabulary.terms), *vocabulary.synonyms):
        keys = tuple(map(lexicon.key, group))
        senses = [lexicon.senses.get(key, NO_SENSE) for key in keys]
        if judging := next((s for s in senses if (s.cue or s.direction) and not s.family), None):
            changes |= dict.fromkeys(keys, judging)
            continue
        family = next((sense.family for sense in senses if sense.family), keys[0])
        families[family] = tuple(dict.fromkeys((*families.get(family, ()), *keys)))
        changes |= {k: replace(sense, family=family) for k, sense in zip(keys, senses, strict=True)}
    for correction in words:
        for key in spellings(correction.word, lexicon):
            old = changes.get(key) or lexicon.senses.get(key, NO_SENSE)
            quality = correction.quality or (old.cue.quality if old.cue else correction.word)
            sign = SIGNS[correction.polarity]
            cue = Judgement(quality, sign) if sign else None
            changes[key] = Sense(cue, family=old.family, roles=frozenset({"corrected"}))
    if not changes:
        return lexicon
    return replace(lexicon, senses={**lexicon.senses, **changes}, families=families)


def spellings(phrase: str, lexicon: Lexicon) -> list[str]:
    """Return the keys of `phrase` as typed, and with its last word in dictionary form."""
    tokenised = tokenise(phrase, lexicon.language)
    keys = [lexicon.key(phrase)]
    if tokenised.lemmas:
        keys.append(lexicon.key(phrase[: tokenised.spans[-1, 0]] + tokenised.lemmas[-1]))
    return list(dict.fromkeys(filter(None, keys)))
