"""Fitting what was asked to the words that a text uses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from yoten.analysis.answering import answering
from yoten.analysis.opinions import Opinions
from yoten.opinions.question import Question
from yoten.opinions.question_wording import Wording

_MOST_SUGGESTIONS = 6
_MOST_OTHERS = 6  # subjects that stand for "anything but the price"
_ENOUGH_DOCUMENTS = 6


def question_of(wording: Wording, opinions: Opinions) -> Question:
    """Fit the subjects to the text, and suggest the synonyms that it uses."""
    subjects = tuple(dict.fromkeys(_fitted(phrase, opinions) for phrase in wording.phrases))
    # A stray word of the question is in no statement. If every word is, the answer is "none".
    subjects = tuple(subject for subject in subjects if opinions.about([subject])) or subjects
    if wording.excepted and not subjects:
        return with_suggestions(Question(_others(wording, opinions), wording.polarity), opinions)
    question = with_suggestions(
        Question(subjects, wording.polarity, (), wording.qualities), opinions
    )
    # 客室 counts for 部屋, and 朝食 for 朝ごはん. The user may take any of them out.
    return replace(question, subjects=(*subjects, *question.suggestions), suggestions=())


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


def main_subjects(opinions: Opinions, statements: Iterable[int]) -> list[tuple[str, ...]]:
    """Return the subjects of `statements` as groups of synonyms, the most discussed first."""
    lexicon = opinions.lexicon
    stopped = set(map(lexicon.key, opinions.text.analysis.vocabulary.stop_words))
    documents = defaultdict(set)
    subjects = opinions.statements.subjects
    for number in statements:
        subject = subjects.names[subjects.ids[number]]
        if subject not in stopped and not opinions.is_whole(subject):
            documents[lexicon.family_of(subject)].add(int(opinions.documents[number]))
    ranked = sorted(documents, key=lambda family: (-len(documents[family]), family))
    return [synonyms_used(opinions, family) for family in ranked]


def synonyms_used(opinions: Opinions, subject: str) -> tuple[str, ...]:
    """Return the words that the text uses for `subject`, the commonest first."""
    family = opinions.lexicon.families.get(opinions.lexicon.family_of(subject), ())
    counts = Counter({name: opinions.times_written(name) for name in family})
    return tuple(name for name, count in counts.most_common() if count) or (subject,)


def _fitted(phrase: Sequence[str], opinions: Opinions) -> str:
    """Return a noun phrase whole if the text uses it, or else its first word."""
    whole = opinions.lexicon.space.join(phrase)
    if len(opinions.ids_of(opinions.mentioning([whole]))) >= _ENOUGH_DOCUMENTS:
        return whole
    # "The sync feature" is asked of text that says "sync".
    if opinions.mentioning(phrase[:1]):
        return phrase[0]
    return whole if whole in opinions.lexicon.senses else opinions.respelt(whole)


def _others(wording: Wording, opinions: Opinions) -> tuple[str, ...]:
    """Return the main subjects that the question does not except, nor are parts of those."""
    lexicon = opinions.lexicon
    excepted = {lexicon.family_of(name) for name in wording.excepted}
    excepted = excepted.union(*(lexicon.parts.get(family, ()) for family in excepted))
    main = main_subjects(opinions, answering(opinions, Question(polarity=wording.polarity)))
    others = [name for name, *_ in main if lexicon.family_of(name) not in excepted]
    return tuple(others[:_MOST_OTHERS])
