"""The best few sentences of the evidence, read beside the question by the reranker."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from yoten.evidence.finding import Evidence
from yoten.evidence.matching import Match
from yoten.evidence.shortlist import Shortlist
from yoten.language.asking import asks_alike
from yoten.language.figures import plain_figures_in
from yoten.language.forms import Mark, asks
from yoten.meaning.networks import Models
from yoten.work import Work

_READ = 14  # sentences, shared among the languages
_FEWEST_READ = 5
_READ_IN_CONTEXT = 4
_LONGEST_CONTEXT = 300  # characters
_MOST_WORDS = 0.8  # of the question's

# The shares of what a title, or the sentence before, changes in the reranker's score.
_TITLED, _CONTINUED = 0.55, 0.45
# The rest are in the reranker's unit, which is log odds.
_COSINE, _USUAL_COSINE = 12.0, 0.75
_WORDS = 3.0
_TITLE = 6.0
_ECHO = 6.0  # a quick cosine is highest where a sentence only repeats the question
_FOREIGN = 1.5  # makes up for the words, the cosines and the reranker's doubt across languages
_NO_STATEMENT = 7.0  # a heading, a fragment or a question
_INEXACT = 10.0


@dataclass(frozen=True)
class Candidate:
    match: Match
    sentence: int  # of `match.text`
    place: int  # of the same sentence, in the evidence's text
    string: str
    cosine: float
    passage_cosine: float  # the best of its passage
    # The reranker's scores: of the sentence, and of it after its title or the sentence before.
    alone: float = 0.0
    titled: float = 0.0
    continued: float = 0.0

    @property
    def passage(self) -> int:
        return int(self.match.passages.owners[self.sentence])

    @property
    def best_reading(self) -> float:
        """Anything reads well after the question itself, even the asker's next remark."""
        found, at = self.match, self.sentence
        asker_goes_on = found.passages.joins[at] == 1 and _is_asking(found, at - 1)
        return max(self.alone, self.titled, self.alone if asker_goes_on else self.continued)

    @property
    def is_asking(self) -> bool:
        return _is_asking(self.match, self.sentence)

    @property
    def is_statement(self) -> bool:
        return bool(self.match.text.is_whole[self.sentence]) and not self.is_asking

    @property
    def adds_nothing(self) -> bool:
        """Whether it is a heading made of the question's own words."""
        own = set(self.match.text.words.names_in(self.sentence))
        is_bare = own <= set(self.match.line.all_words) and not plain_figures_in(self.string)
        return is_bare and not self.is_statement

    @cached_property
    def merit(self) -> float:
        found, at = self.match, self.sentence
        read = self.alone + _TITLED * (self.titled - self.alone)
        read += _CONTINUED * (self.continued - self.alone)
        meant = _COSINE * (self.cosine + self.passage_cosine - 2 * _USUAL_COSINE)
        worded = _WORDS * (found.words[at] + found.passage_words[at])
        worded += _FOREIGN * found.is_foreign
        quick = _TITLE * found.title[at] - _ECHO * found.meaning[at]
        lost = _NO_STATEMENT * ((not self.is_statement) + self.adds_nothing)
        lost += _INEXACT * (1 - found.exactness[at])
        return float(read + meant + worded + quick - lost)


def reranked(evidence: Evidence, models: Models) -> Work[list[Candidate]]:
    """The best first."""
    heard = [
        listed
        for language, listed in evidence.shortlists.items()
        if evidence.bearing[evidence.text.places_of(language)].any()
    ]
    size = max(_READ // max(len(heard), 1), _FEWEST_READ)
    candidates = [
        candidate for listed in heard for candidate in _candidates(evidence, listed, size)
    ]
    scores = yield from models.rerank(evidence.question, [each.string for each in candidates])
    candidates = _by_merit(
        replace(each, alone=score, titled=score, continued=score)
        for each, score in zip(candidates, scores.tolist(), strict=True)
    )

    def read_after(context: Callable[[Candidate], str]) -> Work[list[float]]:
        best = candidates[:_READ_IN_CONTEXT]
        texts = [
            f"{context(each)[-_LONGEST_CONTEXT:]} {each.string}" for each in best if context(each)
        ]
        scores = iter((yield from models.rerank(evidence.question, texts)).tolist())
        return [next(scores) if context(each) else each.alone for each in best]

    readings = zip((yield from read_after(_title)), (yield from read_after(_before)), strict=True)
    for place, (titled, continued) in enumerate(readings):
        candidates[place] = replace(candidates[place], titled=titled, continued=continued)
    return _by_merit(candidates)


def _candidates(evidence: Evidence, listed: Shortlist, most: int) -> list[Candidate]:
    found = listed.match
    places = evidence.text.places_of(found.text.language)[listed.sentences]
    kept = ~found.text.marked(Mark.AGENDA)[listed.sentences] | (evidence.bearing[places] > 0)
    passages = found.passages.owners[listed.sentences]
    strings = found.text.strings(listed.sentences)
    different: dict[str, Candidate] = {}
    for at in kept.nonzero()[0].tolist():
        cosines = float(listed.cosines[at]), float(listed.cosines[passages == passages[at]].max())
        candidate = Candidate(
            found, int(listed.sentences[at]), int(places[at]), strings[at], *cosines
        )
        different.setdefault(candidate.string, candidate)
    return list(different.values())[:most]


def _is_asking(found: Match, at: int) -> bool:
    """A speaker may put the very question with no mark: 想请教的是公链扮演什么角色。"""
    string = found.text.sentence(at)
    is_echo = found.sentence_words[at] >= _MOST_WORDS and asks_alike(found.line.text, string)
    return bool(is_echo or asks(string) or found.text.is_prompt[at])


def _by_merit(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda each: -each.merit)


def _title(candidate: Candidate) -> str:
    return candidate.match.text.document_of(candidate.sentence).title


def _before(candidate: Candidate) -> str:
    found, sentence = candidate.match, candidate.sentence
    return found.text.sentence(sentence - 1) if found.passages.joins[sentence] else ""
