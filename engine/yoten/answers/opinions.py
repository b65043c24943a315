"""The sentences that hold the opinions which a question asks for, among those nearest to it."""

import numpy as np

from yoten.analysis.answering import answering, quotable
from yoten.analysis.columns import Numbers
from yoten.analysis.index import highest
from yoten.analysis.opinions import skim_opinions
from yoten.analysis.query import language_asked_in, plain_query
from yoten.analysis.query_subjects import question_of
from yoten.analysis.text import Text
from yoten.evidence.finding import Evidence, find_evidence
from yoten.evidence.passages import Scores
from yoten.evidence.verdict import judge
from yoten.opinions.question import Question
from yoten.work import Work

_READ = 600  # sentences, however large the scope is
_CLEAREST = 6


def opinions_in(evidence: Evidence) -> Work[Numbers | None]:
    """Return the clearest, or None if it is not to be read as a request for opinions."""
    text, typed = evidence.text, evidence.question
    asked_in = language_asked_in(text, typed)
    own = text.by_language.get(asked_in, text.by_language[text.language])
    if not (query := plain_query(own, typed)).asks_for_opinions(own):
        return None
    wording, found = query.wording(own, asked_in), []
    if not (wording.phrases or wording.polarity or wording.excepted):
        return None
    for language, part in text.by_language.items():
        places = text.places_of(language)
        relevance = evidence.relevance[places]
        if language != asked_in and wording.phrases:  # only evidence can follow the subjects here
            relevance = yield from _on_subjects(part, query.subjects(own))
        if not len(read := highest(relevance, min(_READ, int(np.count_nonzero(relevance))))):
            continue
        opinions = yield from skim_opinions(part.only(read))
        question = Question(polarity=wording.polarity)
        if language == asked_in:
            question = question_of(wording, opinions)
        if answering(opinions, question):
            found.append(places[np.sort(read)][quotable(opinions, question, _CLEAREST)])
    if found:
        return np.concatenate(found)
    # Among reviews, that nobody complains is an answer. In other text the words may be.
    return np.zeros(0, np.int64) if own.kind.is_largely_opinions or own.kind.ratings else None


def _on_subjects(text: Text, subjects: list[str]) -> Work[Scores]:
    """The relevance of what bears on any of them, and 0 for the rest."""
    relevance = np.zeros(len(text))
    for subject in subjects:
        evidence = yield from find_evidence(text, subject)
        if (yield from judge(evidence)).verdict == "answered":
            relevance[evidence.sentences] += evidence.relevance[evidence.sentences]
    return relevance
