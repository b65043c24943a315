"""Whether the evidence answers its question, is only on its subject, or is neither."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.evidence.exact import lacks_a_name
from yoten.evidence.finding import Evidence
from yoten.evidence.passages import Scores
from yoten.evidence.reranking import Candidate, reranked
from yoten.language.asking import lacks_the_figure, seeks_a_fact
from yoten.language.forms import Mark
from yoten.work import Work

Verdict: TypeAlias = Literal["answered", "related", "none"]

# The reranker alone is not enough: it warms to any date when asked "when", and is cold to keywords.
# These are in its unit, which is log odds. A cosine shows the subject but never the answer.
_SURE = 3.1
_WORDS, _FOREIGN = 2.0, 1.0  # across languages, only some of the words can be followed
_LEAD, _CLEAR_LEAD = 0.5, 4.0
_UNRELATED = -3.0  # the usual reading of the best of what does not answer
_NO_FIGURE = 4.0
# These are cosines.
_ON_SUBJECT = 0.73
_SUBJECT_READING, _SUBJECT_FOREIGN = 0.02, 0.06
_SUBJECT_WORDS, _SUBJECT_WORDS_ANYWHERE = 0.1, 0.2
_SUBJECT_TITLE, _USUAL_TITLE = 0.8, 0.2
_SUBJECT_ENGLISH = 0.03  # cosines run lower on English text
_SURE_READING = 2.0  # beyond this it adds nothing, for nonsense can score 9
_ALL_WORDS, _ENOUGH_WORDS = 0.95, 0.4  # a translation counts for a little less than the word

_NEARLY = 0.35  # in bearing
_CLOSE_SECOND = 3.0  # in merit
_EVEN_MERIT, _MERIT_SCALE = 2.0, 6.0


@dataclass(frozen=True, eq=False)
class Judgement:
    verdict: Verdict
    sentences: Numbers  # of the evidence's text, the best first. On `none`, only the nearest
    scores: Scores  # theirs, falling, from 1 to 0


def judge(evidence: Evidence) -> Work[Judgement]:
    """The verdict is on the first sentence. Without the models it is never `answered`."""
    key = (Judgement, evidence.question, evidence.models)
    return evidence.text.shared(key, lambda: _judge(evidence))


def _judge(evidence: Evidence) -> Work[Judgement]:
    sentences = evidence.sentences
    candidates = (yield from reranked(evidence, evidence.models)) if evidence.models else []
    if not candidates:
        words = max(each.match.passage_words.max() for each in evidence.shortlists.values())
        verdict: Verdict = "related" if words >= _ENOUGH_WORDS and len(sentences) else "none"
        return Judgement(verdict, sentences, evidence.relevance[sentences])

    best, verdict = candidates[0], "none"
    if _is_on_subject(best):
        verdict = "answered" if _may_answer(best) and _answers(candidates) else "related"
        if seeks_a_fact(evidence.question):
            sentences = _in_answering_languages(evidence, candidates)
        others = [each for each in candidates[1:] if _is_offered(each, best, evidence, sentences)]
        candidates = [best, *others]
    places = np.array([each.place for each in candidates])
    scores = (1 + np.tanh([(each.merit - _EVEN_MERIT) / _MERIT_SCALE for each in candidates])) / 2
    rest = sentences[~np.isin(sentences, places)]
    scores = np.append(scores, scores[-1] * evidence.relevance[rest])
    return Judgement(verdict, np.append(places, rest), scores)


def _is_on_subject(best: Candidate) -> bool:
    """The cosine is of its own passage, since a large text has a high one somewhere."""
    found, at = best.match, best.sentence
    nearness = (
        best.passage_cosine
        + _SUBJECT_READING * min(best.best_reading, _SURE_READING)
        + _SUBJECT_WORDS * found.passage_words[at]
        + _SUBJECT_WORDS_ANYWHERE * found.passage_words.max()
        + _SUBJECT_TITLE * max(found.title[at] - _USUAL_TITLE, 0)
        + _SUBJECT_FOREIGN * found.is_foreign
        + _SUBJECT_ENGLISH * (found.text.language == "en")
    )
    return bool(nearness >= _ON_SUBJECT or found.passage_words[at] >= _ALL_WORDS)


def _may_answer(best: Candidate) -> bool:
    """However sure the models are, it must be a statement, and of the thing that was named."""
    found, at = best.match, best.sentence
    has_subject = bool(found.line.all_words or found.passage_words[at])
    is_statement = not (found.text.marked(Mark.AGENDA)[at] or best.is_asking)
    # In another language a name is spelt otherwise.
    has_names = found.is_foreign or not lacks_a_name(found.text, at, found.line)
    return has_subject and is_statement and has_names and bool(found.has_figures[at])


def _answers(candidates: list[Candidate]) -> bool:
    best = candidates[0]
    found, question = best.match, best.match.line.text
    words = found.passage_words[best.sentence]
    if not seeks_a_fact(question):
        # A keyword, or "tell me about", asks only for a sentence that speaks of it.
        words = found.sentence_words[best.sentence]
        if words >= _ALL_WORDS:
            return True
    sureness = (
        best.best_reading
        + _WORDS * words
        + _FOREIGN * found.is_foreign
        + _LEAD * _lead(candidates)
        - _NO_FIGURE * lacks_the_figure(question, best.string)
    )
    return bool(sureness >= _SURE)


def _lead(candidates: list[Candidate]) -> float:
    """How far the best reads above any other passage. With no answer, many read alike."""
    best = candidates[0]
    others = (
        each.best_reading
        for each in candidates
        if each.match is best.match and each.passage != best.passage
    )
    return min(best.best_reading - max(others, default=_UNRELATED), _CLEAR_LEAD)


def _in_answering_languages(evidence: Evidence, candidates: list[Candidate]) -> Numbers:
    """The evidence, less any second language in which the reranker liked nothing."""
    kept = np.zeros(len(evidence.text), np.bool_)
    liked = [candidates[0], *(each for each in candidates if each.best_reading >= 0)]
    for language in {each.match.text.language for each in liked}:
        kept[evidence.text.places_of(language)] = True
    return evidence.sentences[kept[evidence.sentences]]


def _is_offered(each: Candidate, best: Candidate, evidence: Evidence, sentences: Numbers) -> bool:
    """It is evidence; or the reranker likes it, and it nearly is or is a close second."""
    is_near = evidence.bearing[each.place] >= _NEARLY or each.merit >= best.merit - _CLOSE_SECOND
    return each.place in sentences or bool(is_near and each.alone >= 0)
