"""The default search: keywords, read with their negations, and the opinions that go with them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.index import over_highest, rarity
from yoten.analysis.opinions import Opinions
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.language.negation import negators
from yoten.messages import tr
from yoten.opinions.lexicon import NO_SENSE, Lexicon, lexicon_of
from yoten.opinions.qualities import GENERAL
from yoten.work import Progress, Work

_RELATED = 0.6  # a synonym or a compound, beside the word itself
_CONTRADICTED = 0.25  # what is left of a sentence's match if it denies what the query says
_PHRASE = 0.5  # what a sentence gains by having the query's words side by side
_OFF_SUBJECT = 0.5  # what is left of a match with opinion words alone
_OPINION = 0.8  # the most that an opinion word weighs, beside the subject
_GENERAL_OPINION = 0.15  # "good" says nothing that the polarity does not
_ON_SUBJECT = 0.6
_AT_LARGE = 0.3
_SENTENCES_PER_STEP = 1_000


@dataclass(frozen=True)
class Keyword:
    word: str
    forms: dict[int, float]  # the text's words that count as it, and for how much
    weight: float
    judges: bool  # it gives the query's opinion, not its subject


@dataclass(frozen=True, eq=False)
class KeywordMatch:
    sentences: NDArray[np.float64]  # the share of the query that each holds
    documents: NDArray[np.float64]  # about 1 for a full match
    contradiction: NDArray[np.float64]  # what each document loses to negation; 0 or less
    naming: NDArray[np.bool_]  # the sentences that have a word which is no mere opinion
    on_subject: NDArray[np.bool_]  # their documents


@dataclass(frozen=True, eq=False)
class Agreement:
    """What is gained by taking the query's side, or lost by taking the other."""

    sentences: NDArray[np.float64]
    documents: NDArray[np.float64]
    runs_on: NDArray[np.bool_]  # the sentences that name the subject, and leave the next to judge


def keywords_of(
    text: Text, words: Sequence[str], lexicon: Lexicon, *, judging: bool
) -> list[Keyword]:
    """With `judging`, words such as "good" weigh little: the polarity stands for them."""
    holders, keywords = text.document_words.row_frequencies, []
    wording = lexicon_of(text.language, questions=True).senses
    distinct = list(dict.fromkeys(words))
    for word in [each for each in distinct if each not in negators(text.language)] or distinct:
        sense = lexicon.senses.get(word, NO_SENSE)
        only_asks = any(role.startswith("asks") for role in wording.get(word, NO_SENSE).roles)
        if judging and only_asks and not sense.family:
            continue
        related = list(lexicon.families.get(sense.family, ()))
        if not lexicon.space and len(word) > 1:  # 風呂 is in 露天風呂, but 味 is not in 意味
            related += [name for name in text.words.names if word in name]
        forms = dict.fromkeys(text.words.known(related), _RELATED)
        forms |= dict.fromkeys(text.words.known([word]), 1.0)
        weight = float(rarity(holders[list(forms)].max(initial=0), len(text.documents)))
        judges = judging and not sense.family and bool(sense.cue or sense.direction)
        if judges and sense.cue is not None and sense.cue.quality == GENERAL:
            weight *= _GENERAL_OPINION
        keywords.append(Keyword(word, forms, weight, judges))
    # However rare "dirty" is and however common "room", the query is about rooms.
    most = min((k.weight for k in keywords if k.forms and not k.judges), default=math.inf)
    return [
        replace(each, weight=min(each.weight, most * _OPINION)) if each.judges else each
        for each in keywords
    ]


def match_keywords(text: Text, asked: Query, keywords: Sequence[Keyword]) -> Work[KeywordMatch]:
    """Score documents by BM25, and by how much of the query their best sentence holds."""
    known = [keyword for keyword in keywords if keyword.forms]
    index, holders = text.document_index.bm25, text.words.holders
    sentences, documents = np.zeros(len(text)), np.zeros(len(text.documents))
    naming = np.zeros(len(text), np.bool_)
    has_subject = any(not keyword.judges for keyword in keywords)
    total = sum(keyword.weight for keyword in known)
    for keyword in known:
        yield Progress(tr("Searching"))
        held = _strongest(holders, keyword.forms)
        sentences += keyword.weight / total * held
        documents += keyword.weight * _strongest(index.matches, keyword.forms)
        naming |= (held > 0) & (not keyword.judges or not has_subject)
    sentences *= 1 + _PHRASE * _pairs_held(text, asked)
    agreeing = yield from _without_contradictions(text, asked, known, sentences)
    best = _per_document(text, sentences)
    on_subject = _per_document(text, naming.astype(np.float64)) > 0
    whole = (over_highest(documents) + best) / 2 * np.where(on_subject, 1, _OFF_SUBJECT)
    kept = _per_document(text, agreeing) / np.where(best > 0, best, 1)
    return KeywordMatch(agreeing, whole, whole * (kept - 1), naming, on_subject)


def _per_document(text: Text, sentences: NDArray[np.float64]) -> NDArray[np.float64]:
    best = np.zeros(len(text.documents))
    np.maximum.at(best, text.sentence_documents, sentences)
    return best


def agreement(
    opinions: Opinions, sign: int, words: Sequence[str], match: KeywordMatch
) -> Agreement:
    """What is said of `words` counts most, and the tone at large for the rest."""
    text, lexicon = opinions.text, opinions.lexicon
    subjects = [*words, lexicon.space.join(words)] if words else []
    subjects += [name for s in subjects for name in lexicon.families.get(lexicon.family_of(s), ())]
    said, statements = opinions.about(subjects), opinions.statements
    on_subject = np.zeros(len(text))
    np.add.at(on_subject, statements.sentences[said], sign * statements.scores[said])
    tone = sign * opinions.sentence_scores

    def balance(scores: NDArray[np.float64]) -> NDArray[np.float64]:
        totals, masses = (
            np.bincount(text.sentence_documents, each, len(text.documents))
            for each in (scores, np.abs(scores))
        )
        return np.asarray(totals / (masses + 0.5))

    sentences = _ON_SUBJECT * np.tanh(on_subject) + _AT_LARGE / 3 * np.tanh(tone)
    matched = np.minimum(match.documents, 1) ** 0.5 * match.on_subject
    documents = _ON_SUBJECT * balance(on_subject) * matched + _AT_LARGE * balance(tone)
    # A sentence that only carries the subject on would be a puzzling one to quote.
    agrees = on_subject > 0
    continued = np.append(agrees[1:] & (np.diff(text.sentence_documents) == 0), False)
    return Agreement(sentences + match.naming, documents, match.naming & ~agrees & continued)


def _pairs_held(text: Text, asked: Query) -> NDArray[np.float64]:
    """The share of the query's pairs of neighbouring words that each sentence has as such."""
    size, ids = len(text.words.names), text.words.ids.astype(np.int64)
    known = map(text.words.known, pairwise(asked.all_words))
    wanted = list({pair[0] * size + pair[1] for pair in known if len(pair) == 2})
    if not wanted:
        return np.zeros(len(text))
    places = np.flatnonzero(np.isin(ids[:-1] * size + ids[1:], wanted, kind="sort"))
    first, second = (np.searchsorted(text.words.starts, places + n, "right") - 1 for n in (0, 1))
    held = np.bincount(first[first == second], minlength=len(text))
    return np.minimum(held / len(wanted), 1.0)


def _strongest(by_word: sparse.csr_array, forms: dict[int, float]) -> NDArray[np.float64]:
    """A row counts a keyword once, in its best form."""
    weighted = sparse.diags_array(list(forms.values())) @ by_word[list(forms)]
    return np.asarray(weighted.max(axis=0).toarray()).ravel()


def _without_contradictions(
    text: Text, asked: Query, keywords: Sequence[Keyword], matches: NDArray[np.float64]
) -> Work[NDArray[np.float64]]:
    """Lower the sentences that deny a keyword which the query affirms, or the other way round."""
    denied = asked.denied
    # Whoever searches for "parking" alone wants to hear that there was none.
    if len(keywords) < 2 and not denied:
        return matches
    wanted = {text.words.names[form]: k.word in denied for k in keywords for form in k.forms}
    lowered, found = matches.copy(), np.flatnonzero(matches).tolist()
    for done, sentence in enumerate(found):
        if done % _SENTENCES_PER_STEP == 0:
            yield Progress(tr("Searching"), done, len(found))
        here = text.denied_words(sentence)
        held = wanted.keys() & text.words.names_in(sentence)
        if any((word in here) != wanted[word] for word in held):
            lowered[sentence] *= _CONTRADICTED
    return lowered
