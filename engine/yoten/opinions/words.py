"""Tokens as the lexicon sees them: a phrase is one word, and each word has its sense."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise

from yoten.language.analyser import stop_words
from yoten.language.tokens import Tag, Token
from yoten.opinions.lexicon import NO_SENSE, Lexicon, Sense
from yoten.opinions.pieces import Piece, chinese_pieces, japanese_pieces

NOUN_TAGS = frozenset({Tag.NOUN, Tag.NAME})
MAYBE_NOUN_TAGS = NOUN_TAGS | {Tag.WORD}  # English content words have no class of their own


@dataclass(slots=True, eq=False)
class Word:
    start: int
    end: int
    text: str  # as written, folded
    name: str  # the dictionary form
    tag: Tag  # of its last token
    sense: Sense

    def has(self, role: str) -> bool:
        return role in self.sense.roles

    @property
    def judges(self) -> bool:
        return self.sense.judges

    @property
    def blames(self) -> bool:
        """Whether it complains by itself, whatever it is said of."""
        cue = self.sense.cue
        return cue is not None and cue.score < 0 and not self.sense.direction


def roles_in(words: Iterable[Word]) -> frozenset[str]:
    return frozenset().union(*[word.sense.roles for word in words])


class WordReader:
    """Remembers each spelling that it has met, so make one per text."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._stop_words = stop_words(lexicon.language)
        self._pieces = cache(self._pieces_of)

    def read(self, text: str, tokens: Sequence[Token]) -> list[Word]:
        words = self._single_words(text, tokens)
        beginnings = self.lexicon.beginnings
        merged = []
        after = 0
        for at, word in enumerate(words):
            if at < after:
                continue
            if word.text in beginnings or word.name in beginnings:
                phrase, after = self._longest_phrase(words, at)
                merged.append(phrase)
            else:
                merged.append(word)
        return merged

    def may_be_subject(self, word: Word) -> bool:
        """Whether a noun could be what a statement is about, and not only an aspect of it."""
        sense = word.sense
        if sense.family or "whole" in sense.roles:
            return True
        return sense is NO_SENSE and word.name not in self._stop_words

    def _single_words(self, text: str, tokens: Sequence[Token]) -> list[Word]:
        words = []
        for start, end, lemma, tag in tokens:
            written = text[start:end]
            if written == "-" and (text[start - 1 : start] + text[end : end + 1]).isalnum():
                continue  # well-lit reads as well lit
            pieces = self._pieces(written, lemma, tag)
            if len(pieces) == 1:
                words.append(Word(start, end, *pieces[0]))
                continue
            edges = accumulate((len(piece.text) for piece in pieces), initial=start)
            for (first, last), piece in zip(pairwise(edges), pieces, strict=True):
                words.append(Word(first, last, *piece))
        return words

    def _pieces_of(self, written: str, lemma: str, tag: Tag) -> list[Piece]:
        """Return a token as one word, or as several."""
        lexicon, senses = self.lexicon, self.lexicon.senses
        name = lexicon.key(lemma).strip() or lemma
        # A Chinese lemma is the word in simplified characters, converted in its context.
        spelled = name if lexicon.language == "zh" else lexicon.key(written).strip() or written
        # 効き is a noun of the lexicon, but in 効きません it is the verb 効く.
        is_inflected = tag is Tag.VERB and lexicon.judges(name) and not lexicon.judges(spelled)
        if spelled in senses and not is_inflected:
            is_own_name = senses[spelled].family and not senses.get(name, NO_SENSE).family
            return [Piece(spelled, spelled if is_own_name else name, tag, senses[spelled])]
        if name not in senses:
            if len(spelled) == len(written) and (pieces := self._cut(spelled, name)):
                return pieces
            name = self._entry_for(spelled, name, tag) or name
        return [Piece(spelled, name, tag, senses.get(name, NO_SENSE))]

    def _cut(self, spelled: str, name: str) -> list[Piece]:
        if self.lexicon.language == "ja":
            return japanese_pieces(spelled, name, self.lexicon.senses)
        return chinese_pieces(name, self.lexicon.senses) if self.lexicon.language == "zh" else []

    def _entry_for(self, spelled: str, name: str, tag: Tag) -> str:
        """Return the entry that an unknown word stands for: 朝食 for 朝食時, "good" for "goood"."""
        if self.lexicon.space:
            return self.lexicon.respelt(spelled)
        if tag in NOUN_TAGS and len(name) > 2:
            for part in (name[:-1], name[1:]):
                if part[-1] >= "\u3400" and self.lexicon.senses.get(part, NO_SENSE).family:
                    return part
        return ""

    def _longest_phrase(self, words: list[Word], first: int) -> tuple[Word, int]:
        """Return the longest entry that starts at `first`, and where the next word starts."""
        senses, beginnings, space = self.lexicon.senses, self.lexicon.beginnings, self.lexicon.space
        found = opening = words[first]
        after = first + 1
        heads = [opening.text] if opening.text == opening.name else [opening.text, opening.name]
        for last in range(first + 1, len(words)):
            word = words[last]
            forms = (word.text,) if word.text == word.name else (word.text, word.name)
            keys = [head + space + form for head in heads for form in forms]
            for key in keys:
                if key in senses:
                    spelled = space.join(each.text for each in words[first : last + 1])
                    found = Word(opening.start, word.end, spelled, key, word.tag, senses[key])
                    after = last + 1
                    break
            if not (heads := [key for key in keys if key in beginnings]):
                break
        return found, after
