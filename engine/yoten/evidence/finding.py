"""From a question to its evidence, over all of a scope's languages. The reranker is not needed."""

from dataclasses import dataclass

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.index import over_highest
from yoten.analysis.query import language_asked_in
from yoten.analysis.text import Text
from yoten.analysis.vectors import encoded
from yoten.corpus.documents import Language
from yoten.evidence.matching import Meant, match
from yoten.evidence.passages import Scores
from yoten.evidence.shortlist import Shortlist, shortlist
from yoten.language.forms import Mark
from yoten.meaning.networks import Models, installed_models
from yoten.messages import tr
from yoten.work import Work

_READ = 60  # sentences that the encoder reads, shared among the languages
_FEWEST_READ = 24
_CUT = 0.5  # the least bearing of a sentence of the evidence
# Another language has something to say if its closeness is high, and not far below the best of
# all; or in any case if the two are level.
_ON_SUBJECT, _FAR_BELOW, _LEVEL = 0.80, 0.14, 0.04
_LEAST_HEARD, _UNHEARD = 0.7, 0.3  # standings
_SAYS_THE_SAME = 0.85  # a cosine


@dataclass(frozen=True, eq=False)
class Evidence:
    """What comes nearest to a question. Only `judge` can tell that even this is far from it."""

    text: Text
    question: str
    sentences: Numbers  # of `text`, that bear on the question: the best first, and no padding
    # For every sentence of `text`, from 0 to 1.
    relevance: Scores  # to rank by
    bearing: Scores  # to cut by
    shortlists: dict[Language, Shortlist]
    models: Models | None  # None where they are not installed, and words were the only signal


def find_evidence(text: Text, question: str) -> Work[Evidence]:
    """`question` is one line of a query. Asked again, or by another thread, it costs nothing."""
    models = installed_models()
    return text.shared((Evidence, question, models), lambda: _find(text, question, models))


def words_only_notes() -> tuple[str, ...]:
    """What to tell the user of a result that rests on evidence."""
    if installed_models() is not None:
        return ()
    note = tr(
        "Matched by words alone, since the models are not installed. "
        "Run “yoten models install” to match by meaning, and across languages."
    )
    return (note,)


def _find(text: Text, question: str, models: Models | None) -> Work[Evidence]:
    meant = None
    if models is not None:
        meant = Meant(models, (yield from encoded(text, models, [question]))[0])
    asked_in = language_asked_in(text, question)
    parts = {language: part for language, part in text.by_language.items() if len(part)}
    size, shortlists = max(_READ // len(parts), _FEWEST_READ), {}
    for language, part in parts.items():
        shortlists[language] = yield from shortlist(
            (yield from match(part, question, asked_in, meant)), size, meant
        )

    relevance, bearing = np.zeros(len(text)), np.zeros(len(text))
    standings = _standings(list(shortlists.values()))
    if models is not None and (standings < _LEAST_HEARD).any():
        standings = yield from _with_echoes(list(shortlists.values()), standings, models)
    for (language, listed), standing in zip(shortlists.items(), standings, strict=True):
        relevance[text.places_of(language)] = over_highest(listed.scores) * standing
        bearing[text.places_of(language)] = listed.bearing * (standing >= _LEAST_HEARD)
    # An agenda line leads to what is said, and stands in for it only where nothing is.
    if ((said := bearing * ~text.marked(Mark.AGENDA)) >= _CUT).any():
        bearing = said
    sentences = np.flatnonzero(bearing >= _CUT)
    sentences = sentences[np.argsort(-relevance[sentences], kind="stable")]
    return Evidence(text, question, sentences, relevance, bearing, shortlists, models)


def _standings(shortlists: list[Shortlist]) -> Scores:
    """How much each language has to say, where 1 is the most.

    Each is cut by its own best sentence, or the language of the question would crowd out the rest.
    """
    words = np.array([each.match.sentence_words.max() for each in shortlists])
    if not any(each.cosines.any() for each in shortlists):
        return over_highest(words)
    closeness = np.array([each.closeness for each in shortlists])
    closest = closeness.max()
    least = min(max(_ON_SUBJECT, closest - _FAR_BELOW), closest - _LEVEL)
    by_closeness = np.interp(closeness, (least, closest), (_LEAST_HEARD, 1), left=_UNHEARD)
    standings: Scores = np.maximum(by_closeness, words)
    return standings


def _with_echoes(shortlists: list[Shortlist], standings: Scores, models: Models) -> Work[Scores]:
    """A language is heard too if its best sentence says what the best of a heard one does."""
    best = ["".join(each.match.text.strings(each.sentences[:1])) for each in shortlists]
    vectors = yield from encoded(shortlists[0].match.text, models, best)
    cosines = (vectors @ vectors[standings >= _LEAST_HEARD].T).max(axis=1, initial=0)
    raised: Scores = np.maximum(standings, _LEAST_HEARD * (cosines >= _SAYS_THE_SAME))
    return raised
