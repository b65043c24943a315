"""Counted themes: the statements that say the same of one subject, whatever their words."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from yoten.analysis.opinions import Opinions
from yoten.analysis.query_subjects import synonyms_used
from yoten.opinions.qualities import GENERAL
from yoten.opinions.question import Question
from yoten.opinions.statement import Tone


def themes_among(
    opinions: Opinions, statements: Iterable[int]
) -> dict[tuple[Tone, str], list[int]]:
    """Group statements by polarity and quality. One that gives two qualities is in both."""
    themes = defaultdict(list)
    for number in statements:
        statement = opinions.statements[number]
        for quality in statement.qualities:
            themes[statement.polarity, quality].append(number)
    return dict(themes)


def grouped_subjects(opinions: Opinions, subjects: Iterable[str]) -> list[tuple[str, ...]]:
    """Put the synonyms among a question's subjects together."""
    lexicon = opinions.lexicon
    groups = defaultdict(list)
    for subject in subjects:
        groups[lexicon.family_of(lexicon.key(subject))].append(subject)
    return [tuple(group) for group in groups.values()]


def agreement(
    opinions: Opinions, sentence: int, question: Question
) -> tuple[list[int], list[int]] | None:
    """Return the statements that agree with a sentence's main point, and those that oppose it."""
    statements = opinions.statements
    own = [
        n for n in opinions.statements.in_sentence(sentence) if statements[n].polarity != "neutral"
    ]
    own = [n for n in own if statements[n].polarity == question.polarity] or own
    for subjects in grouped_subjects(opinions, question.subjects):
        related = opinions.about(subjects)
        if on_subject := sorted(set(own).intersection(related)):
            return _sides(opinions, _main_point(opinions, on_subject), related)
    if not own:
        return None
    point = _main_point(opinions, own)
    if opinions.is_whole(subject := statements[point].subject):
        related = opinions.about_the_whole
    else:
        related = opinions.about(synonyms_used(opinions, subject))
    return _sides(opinions, point, sorted({point, *related}))


def _main_point(opinions: Opinions, statements: Sequence[int]) -> int:
    def weight(number: int) -> tuple[bool, bool, float]:
        statement = opinions.statements[number]
        prevails = statement.score * opinions.sentence_scores[statement.sentence] >= 0
        return bool(prevails), statement.qualities != (GENERAL,), statement.strength

    return max(statements, key=weight)


def _sides(opinions: Opinions, point: int, related: Sequence[int]) -> tuple[list[int], list[int]]:
    polarity, quality = opinions.statements[point].polarity, opinions.statements[point].qualities[0]
    themes = themes_among(opinions, related)
    opposite: Tone = "negative" if polarity == "positive" else "positive"
    return themes[polarity, quality], themes.get((opposite, quality), [])


def mean_rating(documents: Iterable[str], ratings: Mapping[str, float]) -> float | None:
    given = [ratings[document] for document in documents if document in ratings]
    return statistics.fmean(given) if given else None
