"""The default search: a query's evidence, read with its negations and the opinions it takes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask
from yoten.analysis.document_vectors import quick_sums
from yoten.analysis.index import highest
from yoten.analysis.query import Query, language_asked_in, plain_query, questions_in, read_line
from yoten.analysis.text import Text
from yoten.evidence.finding import Evidence, find_evidence, words_only_notes
from yoten.evidence.verdict import judge
from yoten.meaning.networks import installed_models
from yoten.messages import tr
from yoten.search.scores import Scores
from yoten.work import Work

Values = NDArray[np.float64]

_CONTRADICTED = 0.25  # what is left of a sentence's match if it denies what the query says
_READ_FOR_NEGATION = 5_000  # of the best sentences
_ON_SUBJECT, _AT_LARGE = 0.6, 0.35  # what is said of the subject, and a document's tone
_MEANING = 0.5  # beside the words, in likeness to a document
_SYNONYM = 0.6
_EVERY_WORD = 0.99


def by_meaning(text: Text, typed: str) -> Work[Scores]:
    """A document counts by its best sentence, for whichever line of the query that suits."""
    language = language_asked_in(text, typed)
    own = text.by_language.get(language, text.by_language[text.language])
    query, notes = plain_query(own, typed), list(words_only_notes())
    sign, is_request = query.stance(own), query.asks_for_opinions(own)
    sought = []
    if sign or is_request:
        sought.append((yield from _naming(text, own, query)))
    # "Complaints about rooms" seeks rooms. "The room was dirty" seeks that, but rooms first.
    if not (is_request and query.wording(own, language).is_certain):
        lines = [each for each in questions_in(typed) if read_line(own, each, language).words]
        sought.append((yield from _found(text, lines)))
    relevance, bears = np.mean([each[0] for each in sought], axis=0), sought[0][1]
    if not relevance.any():
        return Scores(notes=[*notes, tr("No word of the query is in the text.")])
    agreeing = relevance.copy()
    if not is_request:  # "What was not liked?" denies nothing
        agreeing[_contradicting(text, own, query, relevance)] *= _CONTRADICTED
    parts = {"match": _best(text, relevance)}
    parts["negation"] = _best(text, agreeing) - parts["match"]
    if not sign:
        return Scores(parts, agreeing, _best(text, bears) > 0, notes)

    tone = sign * (yield from _tones(text))
    # A verdict often comes in the sentence after the one that names its subject.
    continues = np.append(False, np.diff(text.sentence_documents) == 0)
    carried = continues & np.roll(bears & (tone == 0), 1)
    on_subject = tone * (bears | carried)
    balance = parts["match"] ** 2 * _balance(text, on_subject)
    parts["opinion"] = _ON_SUBJECT * balance + _AT_LARGE * _balance(text, tone)
    runs_on = np.roll(carried & (tone > 0), -1)
    said = on_subject * bears + runs_on * np.roll(tone, -1)
    notes.append(tr("Praise comes first.") if sign > 0 else tr("Complaints come first."))
    sentences = agreeing + _ON_SUBJECT * np.tanh(said)
    listed = said > 0
    if not is_request:  # the query's own words are found, though no opinion was read in them
        for line in questions_in(typed):
            worded = _has_every_word((yield from find_evidence(text, line)))
            listed |= worded & (agreeing == relevance) & (tone >= 0)
    return Scores(parts, sentences, _best(text, listed) > 0, notes, runs_on)


def by_likeness(text: Text, document: int) -> Work[Scores]:
    """More like this: by its words and, in any language, by its meaning."""
    vectors = text.document_index.vectors
    example = vectors[[document]].toarray()[0]
    parts = {"keywords": vectors @ example}
    if (models := installed_models()) is not None:
        meanings = yield from text.shared(quick_sums, lambda: quick_sums(text, models))
        parts["meaning"] = _MEANING * (meanings @ meanings[document]).astype(np.float64)
    elif not example.any():
        return Scores(notes=[tr("That document has nothing that the model uses.")])
    return Scores(parts, text.words.counts.sign() @ example, notes=words_only_notes())


def _naming(text: Text, own: Text, query: Query) -> Work[tuple[Values, Mask]]:
    """As `_found`, for an opinion's subjects. "Complaints" alone seeks every sentence."""
    if not (subjects := query.subjects(own)):
        return np.ones(len(text)), np.ones(len(text), np.bool_)
    relevance, bears = yield from _found(text, subjects)
    synonyms = (yield from query.as_question(own)).subjects
    named = text.places_of(own.language)[
        sorted((yield from own.opinions()).sentences_naming(synonyms))
    ]
    relevance[named], bears[named] = np.maximum(relevance[named], _SYNONYM), True
    return relevance, bears


def _found(text: Text, lines: Sequence[str]) -> Work[tuple[Values, Mask]]:
    """Each sentence's relevance, and whether it bears."""
    relevance, bears = np.zeros(len(text)), np.zeros(len(text), np.bool_)
    for line in dict.fromkeys(lines):
        evidence = yield from find_evidence(text, line)
        relevance = np.maximum(relevance, evidence.relevance)
        bears |= yield from _bearing(evidence)
    return relevance, bears


def _bearing(evidence: Evidence) -> Work[Mask]:
    """Mark the evidence, unless even that is far off, and whatever holds all that was asked."""
    bears = _has_every_word(evidence)
    if bears.any() or (yield from judge(evidence)).verdict != "none":
        bears[evidence.sentences] = True
    return bears


def _has_every_word(evidence: Evidence) -> Mask:
    has = np.zeros(len(evidence.text), np.bool_)
    for language, listed in evidence.shortlists.items():
        has[evidence.text.places_of(language)] = listed.match.sentence_words >= _EVERY_WORD
    return has


def _contradicting(text: Text, own: Text, query: Query, relevance: Values) -> Mask:
    """Mark what denies a word that the query affirms, or the other way round."""
    found, wanted = np.zeros(len(text), np.bool_), set(query.words)
    # Whoever searches for "parking" alone wants to hear that there was none.
    if len(wanted) < 2 and not query.denied:
        return found
    places = text.places_of(own.language)
    holds = own.words.per_row(own.words.among(wanted)) > 0
    doubtful = holds & ((own.negations > 0) | bool(query.denied))
    candidates = np.flatnonzero(doubtful)
    for sentence in candidates[highest(relevance[places[candidates]], _READ_FOR_NEGATION)].tolist():
        differing = (own.denied_words(sentence) ^ query.denied) & wanted
        found[places[sentence]] = not differing.isdisjoint(own.words.names_in(sentence))
    return found


def _tones(text: Text) -> Work[Values]:
    """Above zero where a sentence praises, and below where it complains."""
    tones = np.zeros(len(text))
    for language, part in text.by_language.items():
        tones[text.places_of(language)] = (yield from part.opinions()).sentence_scores
    return tones


def _best(text: Text, by_sentence: Values | Mask) -> Values:
    best = np.zeros(len(text.document_places))
    np.maximum.at(best, text.sentence_documents, by_sentence)
    return best


def _balance(text: Text, scores: Values) -> Values:
    """From -1 to 1, for each document."""
    size = len(text.document_places)
    totals, masses = (np.bincount(text.sentence_documents, s, size) for s in (scores, abs(scores)))
    return np.asarray(totals / (masses + 0.5))
