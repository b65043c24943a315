"""How far a summary may reach beyond the sentences that most plainly bear on its question.

A subject that one passage names in full has sharp edges, and what lies past them is padding. A
broad question, such as what a character wants, is answered all over the text.
"""

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.evidence.finding import Evidence
from yoten.evidence.matching import Match
from yoten.language.asking import seeks_a_fact
from yoten.language.forms import Mark

_KEYWORD = 2  # tokens
# The share of a question's words in its best passage, and the least bearing that goes with it.
_HELD, _LEAST_BEARING = (0.5, 0.85), (0.1, 0.42)
_MOST_PASSAGES = 0.5  # if these hold a word of the question, the whole scope is on its subject


def further_evidence(evidence: Evidence) -> Numbers:
    """Return the sentences that bear on the question less than `evidence.sentences`, best first."""
    text, matches = evidence.text, [each.match for each in evidence.shortlists.values()]
    held, bearing = max(map(_held, matches)), evidence.bearing.copy()
    is_question = seeks_a_fact(evidence.question)
    if held < _HELD[1]:
        bearing = np.maximum(bearing, evidence.relevance * ~text.marked(Mark.AGENDA))
    elif not is_question:  # an answer is explained by what stands around it, but a subject is not
        return np.zeros(0, np.int64)
    if sum(np.count_nonzero(each.passage_words) for each in matches) < _MOST_PASSAGES * len(text):
        # Among many articles, a fact whose words lie apart is only worded otherwise.
        if text.kind.has_many_voices and is_question:
            return np.zeros(0, np.int64)
        bearing *= np.isin(text.sentence_documents, text.sentence_documents[evidence.sentences])
    bearing[evidence.sentences] = 0
    further = np.flatnonzero(bearing >= np.interp(held, _HELD, _LEAST_BEARING))
    return further[np.argsort(-bearing[further], kind="stable")]


def _held(found: Match) -> float:
    """A keyword is not made broad by being absent, nor is a question by being foreign."""
    if len(found.line.tokens) <= _KEYWORD or found.is_foreign:
        return 1
    return float(found.passage_words.max())
