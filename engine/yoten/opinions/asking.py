"""Reading a question into subjects and a polarity, and telling it from a factual one."""

from collections.abc import Sequence
from dataclasses import dataclass

from yoten.corpus.documents import Language
from yoten.features.vocabulary import Vocabulary
from yoten.language.analyser import question_words, stop_words, tokenise
from yoten.language.tokens import Tag
from yoten.opinions.answers import answering
from yoten.opinions.corrections import personalised
from yoten.opinions.index import Opinions
from yoten.opinions.lexicon import WEAK, lexicon_of
from yoten.opinions.qualities import GENERAL, LOYALTY
from yoten.opinions.question import Polarity, Question
from yoten.opinions.words import NOUN_TAGS, Word, WordReader

_LONGEST_QUESTION = 40  # in words; anything longer is a passage to match
_MOST_SUBJECTS = 4
_MOST_SUGGESTIONS = 6
_ENOUGH_DOCUMENTS = 6
_NEGATION_REACH = 4
_POLARITIES: dict[int, Polarity] = {1: "positive", -1: "negative"}


@dataclass(frozen=True)
class Asked:
    """The wording of a query, before the text is consulted."""

    subjects: tuple[str, ...]
    polarity: Polarity | None
    wants_opinions: bool  # it may: "the problems of X" could be asked of a textbook too
    is_certain: bool  # it does: "complaints about X"


def read_wording(query: str, language: Language, vocabulary: Vocabulary) -> Asked:
    """Several lines ask for opinions only if each of them does."""
    reader = WordReader(personalised(lexicon_of(language, questions=True), vocabulary))
    lines = [_read_line(line, reader) for line in query.splitlines() if line.strip()]
    polarities = {line.polarity for line in lines}
    return Asked(
        tuple(dict.fromkeys(subject for line in lines for subject in line.subjects)),
        polarities.pop() if len(polarities) == 1 else None,
        bool(lines) and all(line.wants_opinions for line in lines),
        bool(lines) and all(line.is_certain for line in lines),
    )


def question_of(asked: Asked, opinions: Opinions) -> Question:
    """Fit the subjects to the text, and suggest the synonyms that it uses."""
    subjects = asked.subjects
    # A stray word of the question is in no statement. If every word is, the answer is "none".
    subjects = tuple(s for s in subjects if _is_subject(s, opinions)) or subjects
    question = with_suggestions(Question(subjects, asked.polarity), opinions)
    naming = opinions.sentences_naming(subjects)
    answers = [
        n for n in answering(opinions, question) if opinions.statements[n].sentence in naming
    ]
    if len(opinions.ids_of(answers)) < _ENOUGH_DOCUMENTS:
        # Asked of 朝ごはん, where the reviews say 朝食.
        return Question((*subjects, *question.suggestions), asked.polarity)
    return question


def with_suggestions(question: Question, opinions: Opinions) -> Question:
    """Offer the synonyms that would find more, the commonest first."""
    lexicon = opinions.lexicon
    counted = set[str]().union(*map(opinions.names_for, question.subjects))
    families = {lexicon.family_of(name) for name in counted}
    synonyms = {name for family in families for name in lexicon.families.get(family, ())} - counted
    counts = {name: len(opinions.mentioning([name])) for name in sorted(synonyms)}
    found = sorted(filter(counts.__getitem__, counts), key=lambda name: -counts[name])
    return Question(question.subjects, question.polarity, tuple(found[:_MOST_SUGGESTIONS]))


def _is_subject(word: str, opinions: Opinions) -> bool:
    return (
        bool(opinions.about([word]))
        or opinions.lexicon.family_of(word) in opinions.lexicon.families
    )


def _read_line(line: str, reader: WordReader) -> Asked:
    tokenised = tokenise(line, reader.lexicon.language)
    tokens = [t for sentence in range(len(tokenised.sentences)) for t in tokenised.tokens(sentence)]
    words = reader.read(line, tokens)
    subjects = _subjects(words, reader)
    signs = {_sign(words, at, reader.lexicon.language) for at in range(len(words))} - {0}
    either = any(word.has("asks either") for word in words)
    is_factual = (
        len(words) > _LONGEST_QUESTION
        or len(subjects) > _MOST_SUBJECTS
        or any(
            word.has("asks fact")
            for word in (*words[:1], *(words if not reader.lexicon.space else ()))
        )
    )
    certain = any(
        (word.has("asks negative") or word.has("asks positive")) and not word.has("doubtful")
        for word in words
    )
    # Known subjects are those of reviews, so "the problems with the room" is no textbook's.
    certain = certain or (bool(signs) and any(word.sense.family for word in words))
    wants = (bool(signs) or either) and not is_factual
    polarity = _POLARITIES[signs.pop()] if len(signs) == 1 else None
    return Asked(subjects, polarity, wants, wants and certain)


def _sign(words: Sequence[Word], at: int, language: Language) -> int:
    """Whether the word at `at` asks for praise (1) or for complaints (-1)."""
    word, cue = words[at], words[at].sense.cue
    if word.has("asks negative") or word.has("asks positive"):
        sign = 1 if word.has("asks positive") else -1
    elif cue and cue.quality == GENERAL and abs(cue.score) > WEAK:
        sign = 1 if cue.score > 0 else -1
    else:
        return 0
    is_last = all(each.tag is Tag.PUNCTUATION for each in words[at + 1 :])
    if word.text == "like" and is_last and any(each.name == "be" for each in words[:2]):
        return 0  # What is the room like?
    if word.text == "please" or (word.text == "like" and at and words[at - 1].name == "would"):
        return 0
    after, before = (
        words[at + 1 : at + 1 + _NEGATION_REACH],
        words[max(at - _NEGATION_REACH, 0) : at],
    )
    reversing = after if language == "ja" else before
    if sign > 0 and any(each.has("negation") or each.has("wish") for each in reversing):
        return -1
    return -1 if any(each.text == "least" for each in after) else sign


def _subjects(words: Sequence[Word], reader: WordReader) -> tuple[str, ...]:
    """The noun phrases that are no part of the question's wording."""
    language, space = reader.lexicon.language, reader.lexicon.space
    wording = question_words(language) | stop_words(language)
    runs: list[list[Word]] = []
    for word in words:
        if not _names_something(word, wording):
            continue
        joins = runs and word.start - runs[-1][-1].end <= len(space)
        if joins and not (word.sense.family or runs[-1][-1].sense.family):
            runs[-1].append(word)
        else:
            runs.append([word])
    # "Hotel guests' complaints" and 朝食の種類: the particular, known subject is the one meant.
    known = [run for run in runs if run[0].sense.family]
    return tuple(dict.fromkeys(space.join(word.name for word in run) for run in known or runs))


def _names_something(word: Word, wording: frozenset[str]) -> bool:
    sense = word.sense
    if sense.family:
        return True
    if sense.roles or word.name in wording or word.tag not in (*NOUN_TAGS, Tag.WORD):
        return False
    return sense.cue is None or sense.cue.quality not in (GENERAL, LOYALTY)
