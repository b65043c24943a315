"""Fitting what was asked to the words that a text uses."""

from collections.abc import Sequence
from dataclasses import replace

from yoten.analysis.answering import answering
from yoten.analysis.statements import Opinions
from yoten.opinions.question import Question
from yoten.opinions.question_wording import Asked
from yoten.points.themes import main_subjects

_MOST_SUGGESTIONS = 6
_MOST_OTHERS = 6  # subjects that stand for "anything but the price"
_ENOUGH_DOCUMENTS = 6


def question_of(asked: Asked, opinions: Opinions) -> Question:
    """Fit the subjects to the text, and suggest the synonyms that it uses."""
    subjects = tuple(dict.fromkeys(_fitted(phrase, opinions) for phrase in asked.phrases))
    # A stray word of the question is in no statement. If every word is, the answer is "none".
    subjects = tuple(subject for subject in subjects if opinions.about([subject])) or subjects
    if asked.excepted and not subjects:
        return with_suggestions(Question(_others(asked, opinions), asked.polarity), opinions)
    question = with_suggestions(Question(subjects, asked.polarity, (), asked.qualities), opinions)
    naming = opinions.sentences_naming(subjects)
    answers = [
        n for n in answering(opinions, question) if opinions.statements[n].sentence in naming
    ]
    if len(opinions.ids_of(answers)) < _ENOUGH_DOCUMENTS:
        # Asked of 朝ごはん, where the reviews say 朝食.
        return replace(question, subjects=(*subjects, *question.suggestions), suggestions=())
    return question


def with_suggestions(question: Question, opinions: Opinions) -> Question:
    """Offer the synonyms that would find more, the commonest first."""
    if not question.subjects and not question.polarity:
        return Question()
    lexicon = opinions.lexicon
    counted = set[str]().union(*map(opinions.names_for, question.subjects))
    families = {lexicon.family_of(name) for name in counted}
    synonyms = {name for family in families for name in lexicon.families.get(family, ())} - counted
    counts = {name: len(opinions.mentioning([name])) for name in sorted(synonyms)}
    found = sorted(filter(counts.__getitem__, counts), key=lambda name: -counts[name])
    return replace(question, suggestions=tuple(found[:_MOST_SUGGESTIONS]))


def _fitted(phrase: Sequence[str], opinions: Opinions) -> str:
    """Return a noun phrase whole if the text uses it, or else its first word."""
    whole = opinions.lexicon.space.join(phrase)
    if len(opinions.ids_of(opinions.mentioning([whole]))) >= _ENOUGH_DOCUMENTS:
        return whole
    # "The sync feature" is asked of text that says "sync".
    if opinions.mentioning(phrase[:1]):
        return phrase[0]
    return whole if whole in opinions.lexicon.senses else opinions.respelt(whole)


def _others(asked: Asked, opinions: Opinions) -> tuple[str, ...]:
    """Return the main subjects that the question does not except, nor are parts of those."""
    lexicon = opinions.lexicon
    excepted = {lexicon.family_of(name) for name in asked.excepted}
    excepted = excepted.union(*(lexicon.parts.get(family, ()) for family in excepted))
    main = main_subjects(opinions, answering(opinions, Question(polarity=asked.polarity)))
    others = [name for name, *_ in main if lexicon.family_of(name) not in excepted]
    return tuple(others[:_MOST_OTHERS])
