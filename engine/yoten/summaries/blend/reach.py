"""How far from the heart of its evidence a summary may go without padding."""

from dataclasses import dataclass

import numpy as np

from yoten.analysis.columns import Mask, Numbers
from yoten.analysis.index import over_highest
from yoten.evidence.finding import Evidence
from yoten.evidence.matching import Match
from yoten.evidence.passages import Scores
from yoten.evidence.verdict import Judgement

_NEAR = 0.35  # the least nearness of a sentence that may be quoted
_SHORT_REPLY, _HEART = 4, 0.75  # sentences, and the nearness of the best of them
_FEW = 5  # sentences with the question's words, which say nothing of what a text is about
_WIDELY, _NEARLY_ALL = (0.0, 0.4), (0.6, 0.9)  # shares of the sentences that have such a word
_PINPOINTED = (0.7, 1.0)  # shares of the question's words in one passage
BROAD = 0.4
# What a further document needs: a score by the reranker, or else the question's words.
# Each is a least value, and a least share of the best.
_HEARD, _WORDED = (0.1, 0.3), (0.6, 0.9)


@dataclass(frozen=True, eq=False)
class Reach:
    """Each array has a value for every sentence of the scope."""

    near: Mask  # it may be quoted
    in_reply: Mask  # it is part of a short passage on the question
    nearness: Scores  # from 0 to 1, each language by its own best
    breadth: Scores  # how far the text in its language is all about the question, from 0 to 1


def reach_of(evidence: Evidence, judgement: Judgement, read: Numbers) -> Reach:
    """`read` are the sentences to choose from. The best may not be one, if it is known already."""
    scope = evidence.text
    near, in_reply, is_read = np.zeros((3, len(scope)), np.bool_)
    is_read[read] = True
    nearness, breadth, judged = np.zeros((3, len(scope)))
    near[evidence.sentences], judged[judgement.sentences] = True, judgement.scores
    for language, listed in evidence.shortlists.items():
        own, found = scope.places_of(language), listed.match
        if not evidence.bearing[own].any():
            continue  # the language has nothing to say
        nearness[own] = (evidence.bearing[own] + over_highest(evidence.relevance[own])) / 2
        breadth[own] = broad = _breadth(found)
        # An article explains what it has just said, but a review moves on to another subject.
        if found.text.kind.is_mostly_opinions:
            near[own] |= nearness[own] > _NEAR * (1 - broad * (found.words > 0))
        else:
            in_reply[own] = _in_short_replies(found, nearness[own])
            near[own] |= in_reply[own] | (nearness[own] > _NEAR * (1 - broad))
        if broad < BROAD:
            near[own] &= _in_heard_documents(found, judged[own], is_read[own])
    in_reply &= near
    return Reach(near, in_reply, np.maximum(nearness, _HEART * in_reply), breadth)


def _breadth(found: Match) -> float:
    """A text is about a question whose words are all over it.

    But if one passage holds every one of them, the question points there, however common some are.
    """
    share = (np.count_nonzero(found.words) - _FEW) / len(found.words)
    is_open = np.interp(found.passage_words.max(), _PINPOINTED, (1, 0))
    widely, nearly_all = (np.interp(share, each, (0, 1)) for each in (_WIDELY, _NEARLY_ALL))
    return float(max(widely * is_open, nearly_all))


def _in_short_replies(found: Match, nearness: Scores) -> Mask:
    """A short passage names its subject once, and is all about it."""
    owners = found.passages.owners
    is_short = np.bincount(owners)[owners] <= _SHORT_REPLY
    return found.passages.holding(np.flatnonzero(is_short & (nearness >= _HEART)))


def _in_heard_documents(found: Match, judged: Scores, is_read: Mask) -> Mask:
    """Among many documents, some always come near by chance: an iPhone case, to its battery."""

    def reaches(scores: Scores, least: float, share: float) -> Mask:
        return scores >= max(least, share * float(scores[is_read].max(initial=0)))

    heard = reaches(judged, *_HEARD) | reaches(found.passage_words, *_WORDED)
    heard |= judged == judged.max()
    documents = found.text.sentence_documents
    return np.isin(documents, documents[heard])
