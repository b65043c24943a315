"""Subjects, such as the room or the breakfast, with their words in each of a text's languages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np

from yoten.analysis.answering import answering
from yoten.analysis.columns import Numbers
from yoten.analysis.opinions import Opinions
from yoten.analysis.query import plain_query
from yoten.analysis.query_subjects import main_subjects, synonyms_used
from yoten.corpus.documents import Language
from yoten.meaning.networks import installed_models
from yoten.meaning.rows import normalised
from yoten.opinions.counterparts import counterpart
from yoten.opinions.lexicon import lexicon_of
from yoten.opinions.question import Question
from yoten.opinions.question_wording import read_wording
from yoten.points.phrases import language_of
from yoten.points.space import meanings_of
from yoten.points.views import Views
from yoten.work import Work

Words: TypeAlias = tuple[str, ...]  # for one subject, the commonest first

_CANDIDATES = 300  # of a language's subjects, the most discussed
_SYNONYMS = 3
_SAME = 0.55  # the cosine of a word and its translation


def question_in(views: Views, typed: str) -> Work[Question]:
    """Read any query as a request for opinions, in its own language."""
    text = views.text
    if not plain_query(text, typed):
        return Question()
    language = language_of(text, typed)
    if (part := text.by_language.get(language)) is not None:
        return (yield from plain_query(part, typed).as_question(part))
    wording = read_wording(typed, language, text.analysis.vocabulary)
    subjects = tuple(map(lexicon_of(language).space.join, wording.phrases))
    return Question(subjects, wording.polarity, (), wording.qualities)


def asked_subjects(views: Views, question: Question) -> Work[list[Words]]:
    """Put the synonyms among a question's subjects together, and add their translations."""
    lexicons = {part.text.language: part.lexicon for part in views.parts}
    groups: dict[tuple[Language, str], list[str]] = defaultdict(list)
    for subject in question.subjects:
        language = language_of(views.text, subject)
        lexicon = lexicons.get(language) or lexicon_of(language)
        groups[language, lexicon.family_of(lexicon.key(subject))].append(subject)
    subjects = []
    for (language, _), words in groups.items():
        subjects += yield from _translated(views, language, [tuple(words)])
    return _without_repeats(subjects)


def listed_subjects(views: Views, question: Question) -> Work[list[Words]]:
    """Return the subjects of the opinions that it asks for, the most discussed first."""
    ranked: list[tuple[int, Words]] = []
    for part in views.parts:
        own = main_subjects(part, answering(part, question))
        translated = yield from _translated(views, part.text.language, own[:_CANDIDATES])
        ranked += enumerate([*translated, *own[_CANDIDATES:]])
    return _without_repeats(words for _, words in sorted(ranked, key=lambda each: each[0]))


def about(views: Views, words: Words) -> Numbers:
    """The statements about a subject; or, with no words, about the whole."""
    return _numbered(views, (p.about(words) if words else p.about_the_whole for p in views.parts))


def mentioning(views: Views, words: Words) -> Numbers:
    return _numbered(views, (part.mentioning(words) for part in views.parts))


def answers_to(views: Views, question: Question, subjects: Sequence[Words]) -> Numbers:
    asked = Question(tuple(word for words in subjects for word in words), question.polarity)
    return _numbered(views, (answering(part, asked) for part in views.parts))


def _numbered(views: Views, by_part: Iterable[Sequence[int]]) -> Numbers:
    placed = zip(views.part_firsts, by_part, strict=False)
    return np.concatenate([first + np.array(numbers, np.int64) for first, numbers in placed])


def _translated(views: Views, language: Language, subjects: Sequence[Words]) -> Work[list[Words]]:
    """Add to each subject its counterpart in every other language, or else the nearest to it."""
    models, widened = installed_models(), list(subjects)
    for part in views.parts:
        if not models or part.text.language == language or not subjects:
            continue
        if not (others := _subjects_of(part)):
            continue
        vectors = []
        for groups, spoken in ((subjects, language), (others, part.text.language)):
            words = [word for group in groups for word in group[:_SYNONYMS]]
            meant = yield from meanings_of(
                views.text, models, words, [spoken] * len(words), "words"
            )
            owners = np.arange(len(groups)).repeat([len(group[:_SYNONYMS]) for group in groups])
            vectors.append((normalised(meant), owners))
        (own, own_groups), (theirs, their_groups) = vectors
        cosines = own @ theirs.T
        for number in range(len(subjects)):
            nearest = cosines[own_groups == number].max(axis=0)
            if known := counterpart(subjects[number][0], language, part.text.language):
                widened[number] += tuple(w for w in synonyms_used(part, known) if part.about([w]))
            elif nearest.max() >= _SAME:
                widened[number] += others[their_groups[nearest.argmax()]]
    return [tuple(dict.fromkeys(words)) for words in widened]


def _subjects_of(part: Opinions) -> list[Words]:
    return main_subjects(part, range(len(part.statements)))[:_CANDIDATES]


def _without_repeats(subjects: Iterable[Words]) -> list[Words]:
    """Each word stays with the first subject that has it."""
    seen: set[str] = set()
    kept = []
    for words in subjects:
        if words[0] not in seen:
            kept.append(tuple(word for word in words if word not in seen))
            seen.update(words)
    return kept
