"""Whether the evidence answers its question, is only on its subject, or is neither."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.evidence.exact import lacks_a_name
from yoten.evidence.finding import Evidence
from yoten.evidence.passages import Scores
from yoten.evidence.reranking import Candidate, reranked
from yoten.language.forms import Mark, seeks_a_fact
from yoten.work import Work

Verdict: TypeAlias = Literal["answered", "related", "none"]

# The reranker alone is not enough: it warms to any date when asked "when", and is cold to keywords.
# So both decisions also weigh the cosine, and the share of the question's words that are there.
_ANSWERS = 14.5  # in log odds
_ANSWER_COSINE, _ANSWER_WORDS, _ANSWER_FOREIGN = 15.0, 6.0, 3.5
_ON_SUBJECT = 0.77  # as a cosine
_SUBJECT_READING, _SUBJECT_WORDS, _SUBJECT_FOREIGN = 0.015, 0.25, 0.09
_SUBJECT_ENGLISH = 0.03  # cosines run lower on English text
_SUBJECT_TITLE, _USUAL_TITLE = 0.8, 0.2
_SURE_READING = 2.0  # beyond this it adds nothing, for nonsense can score 9
_ALL_WORDS, _ENOUGH_WORDS = 0.999, 0.4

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
    if _is_on_subject(evidence, best):
        verdict = (
            "answered" if _may_answer(best) and _answers(best, evidence.question) else "related"
        )
        if seeks_a_fact(evidence.question):
            sentences = _in_answering_languages(evidence, candidates)
        others = [each for each in candidates[1:] if _is_offered(each, best, evidence, sentences)]
        candidates = [best, *others]
    places = np.array([each.place for each in candidates])
    scores = (1 + np.tanh([(each.merit - _EVEN_MERIT) / _MERIT_SCALE for each in candidates])) / 2
    rest = sentences[~np.isin(sentences, places)]
    scores = np.append(scores, scores[-1] * evidence.relevance[rest])
    return Judgement(verdict, np.append(places, rest), scores)


def _is_on_subject(evidence: Evidence, best: Candidate) -> bool:
    if best.match.passage_words[best.sentence] >= _ALL_WORDS:
        return True
    nearness = max(
        listed.cosines.max(initial=0)
        + _SUBJECT_WORDS * listed.match.passage_words.max()
        + _SUBJECT_FOREIGN * listed.match.is_foreign
        + _SUBJECT_ENGLISH * (language == "en")
        for language, listed in evidence.shortlists.items()
    )
    nearness += _SUBJECT_TITLE * max(best.match.title[best.sentence] - _USUAL_TITLE, 0)
    return bool(nearness + _SUBJECT_READING * min(best.best_reading, _SURE_READING) >= _ON_SUBJECT)


def _may_answer(best: Candidate) -> bool:
    """However sure the models are, it must be a statement, and of the thing that was named."""
    found, at = best.match, best.sentence
    has_subject = bool(found.line.all_words or found.passage_words[at])
    is_statement = not (found.text.marked(Mark.AGENDA)[at] or best.is_asking)
    # In another language a name is spelt otherwise.
    has_names = found.is_foreign or not lacks_a_name(found.text, at, found.line)
    return has_subject and is_statement and has_names and bool(found.has_figures[at])


def _answers(best: Candidate, question: str) -> bool:
    words = best.match.passage_words[best.sentence]
    if words >= _ALL_WORDS and not seeks_a_fact(question):
        return True  # a keyword, or "tell me about", asks only for what is said of it
    worded = min(_ANSWER_WORDS * words + _ANSWER_FOREIGN * best.match.is_foreign, _ANSWER_WORDS)
    return bool(best.best_reading + _ANSWER_COSINE * best.passage_cosine + worded >= _ANSWERS)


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
