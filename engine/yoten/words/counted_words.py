"""Words as the views count them: in dictionary form, under the vocabulary, each of one class."""

import unicodedata
from typing import NamedTuple

import numpy as np

from yoten.analysis.analysis import Analysis
from yoten.analysis.columns import Mask, Numbers, places_in, totals_before
from yoten.analysis.denial import negated_name
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.language.analyser import stop_words
from yoten.language.negation import negators
from yoten.language.normalise import fold
from yoten.language.tokens import Tag
from yoten.messages import later, tr
from yoten.words.occurrences import Occurrences
from yoten.work import Progress, Work

CLASS_NAMES = {
    "noun": later("Noun"),
    "name": later("Proper noun"),
    "verb": later("Verb"),
    "adjective": later("Adjective"),
    "adverb": later("Adverb"),
    "other": later("Other word"),
}
USUAL_CLASSES = tuple(each for each in CLASS_NAMES if each != "adverb")
_CLASSES = [tag.name.lower() if tag.name.lower() in CLASS_NAMES else "other" for tag in Tag]


class _Found(NamedTuple):
    places: Numbers  # among the corpus's tokens
    sentences: Numbers
    names: list[str]  # of every lemma, and then of each when it is negated


def _find(text: Text, classes: tuple[str, ...]) -> Work[_Found]:
    analysis, tokens = text.analysis, text.analysis.tokens
    yield Progress(tr("Counting words"))
    is_wanted = np.array([name in classes for name in _CLASSES])[analysis.word_classes]
    places, starts = places_in(tokens.starts, text.numbers)
    kept = (_is_counted(analysis) & is_wanted[tokens.lemmas.ids])[places]
    kept &= ~np.repeat(text.is_prompt, np.diff(starts))
    places, lengths = places[kept], np.diff(totals_before(kept)[starts])
    sentences = np.repeat(np.arange(len(text)), lengths)
    yield Progress(tr("Counting words"))
    return _Found(places, sentences, _names(text, places, sentences))


def word_occurrences(text: Text, classes: tuple[str, ...], negation: bool) -> Work[Occurrences]:
    """With `negation`, a negated word is another item than the plain one."""
    places, sentences, names = yield from text.shared(
        (_Found, classes), lambda: _find(text, classes)
    )
    tokens, tags = text.analysis.tokens, text.analysis.word_classes
    ids = tokens.lemmas.ids[places]
    is_negated = text.analysis.is_denied[places] & (tags[ids] != Tag.NAME)
    return Occurrences.of(
        text,
        names,
        ids + len(tags) * (is_negated & negation),
        sentences,
        tokens.spans[places],
        classes=[_CLASSES[tag] for tag in tags.tolist()] * 2,
        is_negated=is_negated,
        notes=(tr("The interviewer's words are not counted."),) if text.is_prompt.any() else (),
    )


def _is_counted(analysis: Analysis) -> Mask:
    """Content words and adverbs, less stop words, negations and speakers' names."""
    tokens = analysis.tokens
    counted = tokens.is_word.copy()
    for language, own in analysis.sentences.in_language.items():
        here = tokens.spread(own)
        counted |= here & (tokens.tags == Tag.ADVERB) & ~tokens.lemmas.among(stop_words(language))
        counted &= ~(here & tokens.lemmas.among(negators(language)))
    in_transcript = tokens.spread(analysis.speakers.lengths > 0)
    counted &= ~(analysis.in_labels & in_transcript)
    return counted


def _names(text: Text, places: Numbers, sentences: Numbers) -> list[str]:
    """Name each lemma, plain and negated, in the letters that it is mostly written in.

    Lemmas are in lower case and simplified characters, but a report needs Chicago and 價格.
    """
    tokens, tags = text.analysis.tokens, text.analysis.word_classes
    names, spellings = list(tokens.lemmas.names), tokens.spellings.names
    forms = tokens.lemmas.ids[places].astype(np.int64) * len(spellings)
    forms += tokens.spellings.ids[places]
    uses: list[tuple[int, str, int, Language]] = []
    for language in text.by_language:
        own = text.analysis.sentences.in_language[language][text.numbers][sentences]
        distinct, counts = np.unique(forms[own], return_counts=True)
        for form, times in zip(distinct.tolist(), counts.tolist(), strict=True):
            lemma, spelling = divmod(form, len(spellings))
            uses.append((-times, spellings[spelling], lemma, language))
    negated = [""] * len(names)
    for _, spelling, lemma, language in sorted(uses):
        if not negated[lemma]:
            may_differ = names[lemma] != spelling and (language != "en" or tags[lemma] == Tag.NAME)
            if may_differ and spelling.isprintable() and fold(spelling, language) == names[lemma]:
                names[lemma] = unicodedata.normalize("NFKC", spelling)
            negated[lemma] = negated_name(names[lemma], language)
    return names + negated
