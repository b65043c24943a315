"""Reading a question into subjects and a polarity, and telling it from a factual one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from yoten.corpus.documents import Language
from yoten.features.vocabulary import Vocabulary
from yoten.language.analyser import tokenise
from yoten.language.tokens import Tag
from yoten.opinions.answers import answering
from yoten.opinions.asked_subjects import subject_phrases
from yoten.opinions.corrections import personalised
from yoten.opinions.index import Opinions
from yoten.opinions.lexicon import WEAK, lexicon_of
from yoten.opinions.qualities import GENERAL, LOYALTY
from yoten.opinions.question import Polarity, Question
from yoten.opinions.words import Word, WordReader

_LONGEST_QUESTION = 40  # in words; anything longer is a passage to match
_LONGEST_LABEL = 8  # in words, such as "Complaints about the food at the bar."
_MOST_SUBJECTS = 4
_MOST_SUGGESTIONS = 6
_ENOUGH_DOCUMENTS = 6
_NEGATION_REACH = 4
_REQUESTS = frozenset({"教える", "まとめる", "挙げる"})
_POLARITIES: dict[int, Polarity] = {1: "positive", -1: "negative"}


@dataclass(frozen=True)
class Asked:
    """The wording of a query, before the text is consulted."""

    phrases: tuple[tuple[str, ...], ...]  # the words of each subject
    polarity: Polarity | None
    wants_opinions: bool  # it may: "the problems of X" could be asked of a textbook too
    is_certain: bool  # it does: "complaints about X"


def read_wording(query: str, language: Language, vocabulary: Vocabulary) -> Asked:
    """Several lines ask for opinions only if each of them does."""
    reader = WordReader(personalised(lexicon_of(language, questions=True), vocabulary))
    lines = [_read_line(line, reader) for line in query.splitlines() if line.strip()]
    polarities = {line.polarity for line in lines}
    return Asked(
        tuple(dict.fromkeys(phrase for line in lines for phrase in line.phrases)),
        polarities.pop() if len(polarities) == 1 else None,
        bool(lines) and all(line.wants_opinions for line in lines),
        bool(lines) and all(line.is_certain for line in lines),
    )


def question_of(asked: Asked, opinions: Opinions) -> Question:
    """Fit the subjects to the text, and suggest the synonyms that it uses."""
    subjects = tuple(dict.fromkeys(_fitted(phrase, opinions) for phrase in asked.phrases))
    # A stray word of the question is in no statement. If every word is, the answer is "none".
    subjects = tuple(subject for subject in subjects if opinions.about([subject])) or subjects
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


def _fitted(phrase: Sequence[str], opinions: Opinions) -> str:
    """Return a noun phrase whole if the text uses it, or else its first word."""
    whole = opinions.lexicon.space.join(phrase)
    if len(opinions.ids_of(opinions.mentioning([whole]))) >= _ENOUGH_DOCUMENTS:
        return whole
    # "The sync feature" is asked of text that says "sync".
    return phrase[0] if opinions.mentioning(phrase[:1]) else whole


def _read_line(line: str, reader: WordReader) -> Asked:
    lexicon = reader.lexicon
    tokenised = tokenise(line, lexicon.language)
    tokens = [t for sentence in range(len(tokenised.sentences)) for t in tokenised.tokens(sentence)]
    words = reader.read(line, tokens)
    roles = frozenset().union(*(word.sense.roles for word in words))
    phrases = subject_phrases(words, lexicon)
    signs = _signs(words, lexicon.language, _asking_sign)
    is_plain = any(map(_is_plain_asking, words))
    # Known subjects are those of reviews, so "the problems with the room" is no textbook's.
    is_known = bool(phrases) and all(phrase[-1].sense.family for phrase in phrases)
    is_certain = bool(signs) and (is_plain or is_known or "asks reviewer" in roles)
    if not signs and "asks what" in roles:  # but "Is it noisy?" wants both sides
        signs = _signs(words, lexicon.language, _describing_sign)
    askers = words[:1] if lexicon.space else words  # "who" and "when" also open relative clauses
    is_factual = (
        len(words) > _LONGEST_QUESTION
        or len(phrases) > _MOST_SUBJECTS
        or (lexicon.language == "en" and _is_report(words))
        # A doubtful word gives way, as in "How many complained?".
        or any(w.has("asks fact") and not (is_certain and w.has("doubtful")) for w in askers)
    )
    return Asked(
        tuple(tuple(word.name for word in phrase) for phrase in phrases),
        _POLARITIES[min(signs)] if len(signs) == 1 else None,
        wants_opinions=(bool(signs) or "asks either" in roles) and not is_factual,
        is_certain=is_certain and not is_factual,
    )


def _is_report(words: Sequence[Word]) -> bool:
    """Whether it tells of something, as a line of news does, and opens as no request would."""
    opens_request = any(role.startswith("asks") for w in words[:3] for role in w.sense.roles)
    return len(words) > _LONGEST_LABEL and words[-1].text == "." and not opens_request


def _is_plain_asking(word: Word) -> bool:
    return (word.has("asks negative") or word.has("asks positive")) and not word.has("doubtful")


def _asking_sign(word: Word) -> int:
    """Whether a word asks for praise (1), as "like" and 良い do, or for complaints (-1)."""
    if word.has("asks negative") or word.has("wish"):
        return -1
    if word.has("asks positive"):
        return 1
    cue = word.sense.cue
    return _describing_sign(word) if cue and cue.quality == GENERAL else 0


def _describing_sign(word: Word) -> int:
    cue = word.sense.cue
    is_plain = cue and abs(cue.score) > WEAK and not word.sense.direction and cue.quality != LOYALTY
    return (1 if cue.score > 0 else -1) if cue and is_plain else 0


def _signs(words: Sequence[Word], language: Language, sign_of: Callable[[Word], int]) -> set[int]:
    signs = set()
    for at, word in enumerate(words):
        if (sign := sign_of(word)) and not _is_only_polite(words, at):
            after = words[at + 1 : at + 1 + _NEGATION_REACH]
            near = after if language == "ja" else words[max(at - _NEGATION_REACH, 0) : at]
            # Not liking, and liking least, ask for complaints.
            denied = any(w.has("negation") for w in near) or any(w.text == "least" for w in after)
            signs.add(-1 if denied else sign)
    return signs


def _is_only_polite(words: Sequence[Word], at: int) -> bool:
    """As in "please", "I would like to know", 教えてほしい and "What is the room like?"."""
    word, before = words[at], words[at - 1].name if at else ""
    if word.text == "like":
        is_last = all(each.tag is Tag.PUNCTUATION for each in words[at + 1 :])
        return before == "would" or (is_last and any(each.name == "be" for each in words[:2]))
    earlier = {each.name for each in words[max(at - 2, 0) : at]}
    return word.text == "please" or not _REQUESTS.isdisjoint(earlier)
