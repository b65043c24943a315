"""How well every sentence of one language matches a question, by what is cheap to work out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.features import Features
from yoten.analysis.index import highest, rarity
from yoten.analysis.query import QueryLine, read_line
from yoten.analysis.text import Text
from yoten.analysis.titles import Titles, titles_of
from yoten.analysis.vectors import quick_vectors
from yoten.corpus.documents import Language
from yoten.evidence.exact import exact_holders
from yoten.evidence.passages import Passages, Scores
from yoten.evidence.translating import Term, translated
from yoten.language.asking import seeks_a_fact
from yoten.language.forms import Mark
from yoten.meaning.networks import Models
from yoten.meaning.rows import Vectors
from yoten.work import Work, at_once

# A quick cosine of 0.3 is as good as they come, and so counts about as much as all of the words.
_MEANING = 3.0
_PASSAGE_WORDS, _NEIGHBOURS, _TITLE = 0.7, 0.5, 0.5
# What is left of a match where a number or code is only in the passage, or not even there.
_NEARBY, _INEXACT = 0.8, 0.4
_LIKELY = 100  # sentences in which translations and synonyms are sought
_LONGEST_KEYWORD = 3  # words


@dataclass(frozen=True, eq=False)
class Meant:
    """A question's vector, and the models that made it."""

    models: Models
    vector: Vectors


@dataclass(frozen=True, eq=False)
class Match:
    """Each array has a value for every sentence of `text`."""

    text: Text
    line: QueryLine
    is_foreign: bool  # whether the question is in another language than the text
    passages: Passages
    words: Scores  # BM25, where 1 is each of the question's words once
    sentence_words: Scores  # the share of those that it holds, by their rarity
    passage_words: Scores  # the share that its passage or its title holds
    exactness: Scores  # 1 where it holds every number and code that any sentence does
    has_figures: Mask  # whether its passage holds every one that was asked
    meaning: Scores  # how far its quick cosine stands above the usual; 0 without the models
    title: Scores  # likewise, of its title

    @cached_property
    def own(self) -> Scores:
        """By the sentence alone."""
        own: Scores = (self.words + _MEANING * self.meaning) * self.exactness
        return own * ~self.text.marked(Mark.NAVIGATION)

    @cached_property
    def scores(self) -> Scores:
        """By the sentence in its place."""
        setting = _PASSAGE_WORDS * self.passage_words + _TITLE * _MEANING * self.title
        around = _NEIGHBOURS * self.passages.smoothed(self.own)
        scores: Scores = self.own + (around + setting) * self.exactness
        return scores * ~self.text.marked(Mark.NAVIGATION)


def match(text: Text, question: str, asked_in: Language, meant: Meant | None) -> Work[Match]:
    line, is_foreign = read_line(text, question, asked_in), asked_in != text.language
    passages = yield from text.shared(Passages, lambda: at_once(lambda: Passages.of(text)))
    titles = yield from titles_of(text)
    meaning = title = np.zeros(len(text))
    if meant is not None:
        meaning = yield from _by_meaning(text, meant)
        if titles is not None:
            by_title = np.zeros(len(titles.text.documents))
            by_sentence = yield from _by_meaning(titles.text, meant)
            np.maximum.at(by_title, titles.text.sentence_documents, by_sentence)
            title = titles.spread(by_title)
    exact = yield from exact_holders(text, line)
    wordings = [[Term((word,)) for word in dict.fromkeys(line.words)]]
    if meant is not None:
        wordings = yield from _wordings(text, line, asked_in, meaning, meant.models)
    tried = (_by_words(text, terms, exact, passages, titles) for terms in wordings)
    by_words = max(tried, key=lambda each: each[1].max())
    return Match(
        text, line, is_foreign, passages, *by_words, *_exactness(exact, passages), meaning, title
    )


def _wordings(
    text: Text, line: QueryLine, asked_in: Language, meaning: Scores, models: Models
) -> Work[list[list[Term]]]:
    """The ways in which the text might word the question."""
    likely, wordings = (
        highest(meaning, _LIKELY),
        [[Term((word,)) for word in dict.fromkeys(line.words)]],
    )
    if asked_in != text.language:
        wordings = [(yield from translated(text, line.words, asked_in, likely, models))]
    if 0 < len(line.words) <= _LONGEST_KEYWORD and not seeks_a_fact(line.text):
        # As a whole: "sea cucumber" is 海参, and 値段 is 価格.
        keyword = line.text if line.words == line.all_words else " ".join(line.words)
        if line.words[0] not in text.words.index or len(line.words) > 1:
            wordings.append((yield from translated(text, [keyword], asked_in, likely, models)))
    return wordings


def _by_words(
    text: Text, terms: list[Term], exact: list[Numbers], passages: Passages, titles: Titles | None
) -> tuple[Scores, Scores, Scores]:
    """A word that the text lacks counts as the rarest of all, so that its absence shows."""
    scores, in_sentences, in_passages = (np.zeros(len(text)) for _ in range(3))
    total = 0.0
    for term in terms:
        matches = text.index.bm25.matches(text.words.known(term.words))
        holders = np.unique(matches.indices)
        nearby = passages.holding(holders)
        if titles is not None:
            nearby |= titles.spread(_hold(titles.text.document_words, term))
        total += (weight := _rarity(holders, text))
        np.add.at(scores, matches.indices, term.strength * weight * matches.data)
        in_sentences[holders] += term.strength * weight
        in_passages += term.strength * weight * nearby
    for holders in exact:
        total += (weight := _rarity(holders, text))
        scores[holders] += weight
        in_sentences[holders] += weight
        in_passages += weight * passages.holding(holders)
    total = total or 1
    return scores / total, in_sentences / total, in_passages / total


def _hold(rows: Features, term: Term) -> Mask:
    return rows.per_row(rows.among(term.words)) > 0


def _rarity(holders: Numbers, text: Text) -> float:
    return float(rarity(np.array(len(holders)), len(text)))


def _exactness(exact: list[Numbers], passages: Passages) -> tuple[Scores, Mask]:
    exactness = np.ones(len(passages.owners))
    has_all = exactness > 0
    for holders in exact:
        has_all &= (nearby := passages.holding(holders))
        if len(holders):
            kept = np.where(nearby, _NEARBY, _INEXACT)
            kept[holders] = 1
            exactness = np.minimum(exactness, kept)
    return exactness, has_all


def _by_meaning(text: Text, meant: Meant) -> Work[Scores]:
    cosines = (yield from quick_vectors(text, meant.models)).cosines(meant.vector)
    # The lowest quarter is off the subject even in a text that is mostly on it.
    above: Scores = np.maximum(cosines - np.quantile(cosines, 0.25), 0).astype(np.float64)
    return above
