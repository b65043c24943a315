"""Reading a question into subjects and a polarity, and telling it from a factual one."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from yoten.corpus.documents import Language
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.analyser import tokenise
from yoten.language.normalise import fold
from yoten.language.tokens import Tag
from yoten.opinions.corrections import personalised
from yoten.opinions.judging import aspect_before, judge
from yoten.opinions.lexicon import Judgement, Lexicon, lexicon_of
from yoten.opinions.qualities import GENERAL, LOYALTY
from yoten.opinions.question import Polarity
from yoten.opinions.question_subjects import is_excepted, subject_phrases
from yoten.opinions.words import Word, WordReader, roles_in

_LONGEST_QUESTION = 40  # in words; anything longer is a passage to match
_LONGEST_LABEL = 8  # in words, such as "Complaints about the food at the bar."
_MOST_SUBJECTS = 4
_NEGATION_REACH = 4
_REQUESTS = frozenset({"教える", "まとめる", "挙げる"})
_BROAD = frozenset({GENERAL, "performance"})  # "the quality of the food" names no one theme
# A survey's question that asks for the reason of a rating, or for remarks among other things.
_REMARKS = (
    "comments?|feedback|remarks?|thoughts?|opinions?|questions?"
    "|意見|感想|コメント|質問|留言|评[论价]|看法"
)
_AND = r"(?:\b(?:and|or)\b|[,/&・、やと和或与及])"
_TAKES_EITHER = re.compile(
    r"\b(?:rat(?:e|ing)|score|scale|satisfaction|extent|how (?:satisfied|happy|likely|well))\b"
    "|would you recommend"
    "|満足度|点数|どの(?:くらい|程度)|(?:満足|[勧薦]め)[ぁ-ん思]{0,10}か(?![ぁ-ん])"
    "|满意度|[评打]分|程度|是否|(?:满意|喜欢|推荐).*吗"
    f"|(?:{_REMARKS}) ?{_AND}|{_AND} ?ご?(?:{_REMARKS})"
)
_POLARITIES: dict[int, Polarity] = {1: "positive", -1: "negative"}


@dataclass(frozen=True)
class Wording:
    """The wording of a query, before the text is consulted."""

    phrases: tuple[tuple[str, ...], ...]  # the words of each subject
    excepted: tuple[str, ...]  # the words of the subjects that it leaves out
    qualities: tuple[str, ...]
    polarity: Polarity | None
    wants_opinions: bool  # it may: "the problems of X" could be asked of a textbook too
    is_certain: bool  # it does: "complaints about X"


def read_wording(query: str, language: Language, vocabulary: Vocabulary) -> Wording:
    """Several lines ask for opinions only if each of them does."""
    reader = WordReader(personalised(lexicon_of(language, questions=True), vocabulary))
    lines = [_read_line(line, reader) for line in query.splitlines() if line.strip()]
    polarities = {line.polarity for line in lines}
    return Wording(
        tuple(dict.fromkeys(phrase for line in lines for phrase in line.phrases)),
        tuple(name for line in lines for name in line.excepted),
        tuple(dict.fromkeys(quality for line in lines for quality in line.qualities)),
        polarities.pop() if len(polarities) == 1 else None,
        bool(lines) and all(line.wants_opinions for line in lines),
        bool(lines) and all(line.is_certain for line in lines),
    )


def sign_asked(heading: str, language: Language) -> int:
    """Return 1 if a survey's question asks only for praise, -1 if for complaints, or else 0."""
    words = _words_in(heading, WordReader(lexicon_of(language, questions=True)))
    signs = _signs(words, language, _asking_sign)
    if len(signs) != 1 or _TAKES_EITHER.search(fold(heading, language)):
        return 0
    return 0 if signs == {1} and _asks_whether(words, language) else min(signs)


def _words_in(line: str, reader: WordReader) -> list[Word]:
    tokenised = tokenise(line, reader.lexicon.language)
    tokens = [t for sentence in range(len(tokenised.sentences)) for t in tokenised.tokens(sentence)]
    return reader.read(line, tokens)


def _asks_whether(words: Sequence[Word], language: Language) -> bool:
    """ "Are they happy with it?" is not answered by the happy alone."""
    said = [word for word in words if word.tag is not Tag.PUNCTUATION]
    is_marked = "asks whether" in roles_in(said[:1] if language == "en" else said[-1:])
    return is_marked and roles_in(words).isdisjoint({"asks what", "asks fact", "asks how"})


def _read_line(line: str, reader: WordReader) -> Wording:
    lexicon, words = reader.lexicon, _words_in(line, reader)
    roles = roles_in(words)
    phrases = subject_phrases(words, lexicon)
    described = _described(words)
    signs, is_certain = _stance(words, described, lexicon.language)
    counts_opinions = is_certain or (bool(signs) and "asks saying" in roles)
    is_factual = len(phrases) > _MOST_SUBJECTS or _is_factual(words, lexicon, counts_opinions)
    is_open = signs == {1} and _asks_whether(words, lexicon.language)
    if signs or "asks either" in roles:  # 新しいアプリの不満 does not ask about newness
        described = {word: said for word, said in described.items() if _sign_of(said) in signs}
    qualities = tuple(dict.fromkeys(_qualities(words, phrases, described)))
    excepted = [phrase for phrase in phrases if is_excepted(phrase, words)]
    names = [tuple(word.name for word in phrase) for phrase in phrases if phrase not in excepted]
    if not phrases:  # "How many found it noisy?" asks about noise
        names = [lexicon.theme_names[q][:1] for q in qualities if q in lexicon.theme_names]
    return Wording(
        tuple(names),
        tuple(word.name for phrase in excepted for word in phrase),
        qualities,
        _POLARITIES[min(signs)] if len(signs) == 1 and not is_open else None,
        wants_opinions=(bool(signs) or "asks either" in roles) and not is_factual,
        is_certain=is_certain and not is_factual,
    )


def _stance(
    words: Sequence[Word], described: dict[Word, Judgement], language: Language
) -> tuple[set[int], bool]:
    """Return the signs of the opinions that it asks for, and whether it surely does."""
    roles = roles_in(words)
    if signs := _signs(words, language, _asking_sign):
        return signs, any(map(_is_plain_asking, words)) or "asks reviewer" in roles
    is_neutral = any(word.has("asks either") and not word.has("asks saying") for word in words)
    if is_neutral or roles.isdisjoint({"asks what", "asks saying"}):
        return set(), False  # "Is it noisy?" and "views on the modern lobby" want both sides
    signs = _signs(words, language, lambda word: _sign_of(described.get(word)))
    return signs, bool(signs) and "asks saying" in roles


def _is_factual(words: Sequence[Word], lexicon: Lexicon, counts_opinions: bool) -> bool:
    askers = words[:1] if lexicon.space else words  # "who" and "when" also open relative clauses
    return (
        len(words) > _LONGEST_QUESTION
        or (lexicon.language == "en" and _is_report(words))
        # A doubtful word gives way, as in "How many complained?".
        or any(w.has("asks fact") and not (counts_opinions and w.has("doubtful")) for w in askers)
        or _asks_for_a_way(words, lexicon)
    )


def _asks_for_a_way(words: Sequence[Word], lexicon: Lexicon) -> bool:
    """Whether its "how" goes with a deed, as in どう対応したか, and not with a verb of judging."""
    places = [at for at, word in enumerate(words) if word.has("asks how")]
    if places and lexicon.space:  # an English verb comes anywhere later, and has no tag
        return "asks judging" not in roles_in(words[places[-1] :])
    following = words[places[-1] + 1 :][:1] if places else ()
    ending = (Tag.PUNCTUATION, Tag.PARTICLE, Tag.AUXILIARY)
    return any(word.tag not in ending and not _is_asking(word) for word in following)


def _is_asking(word: Word) -> bool:
    return any(role.startswith("asks") for role in word.sense.roles)


def _described(words: Sequence[Word]) -> dict[Word, Judgement]:
    """Return what the question's own adjectives say: "dirty", or the 高い of 値段が高い."""
    found = {}
    for at, word in enumerate(words):
        if not word.judges or _is_asking(word):
            continue
        aspect = aspect_before(words, at)
        if aspect and aspect.sense.roles:  # 人が多い and 不満が多い ask how many
            aspect = None
        said = judge(word, aspect, negated=False)
        if said and said.quality != LOYALTY and (abs(said.score) >= 1 or aspect):
            found[word] = said
    return found


def _qualities(
    words: Sequence[Word], phrases: Sequence[Sequence[Word]], described: dict[Word, Judgement]
) -> Iterator[str]:
    """The themes that it names: "slow delivery", "the size of the room"."""
    for word in words:
        is_aspect = not (word.sense.family or word.sense.roles)
        said = described.get(word) or (word.sense.aspect if is_aspect else None)
        if said and said.quality not in _BROAD and not any(word in phrase for phrase in phrases):
            yield said.quality


def _is_report(words: Sequence[Word]) -> bool:
    """Whether it tells of something, as a line of news does, and opens as no request would."""
    opens_request = any(map(_is_asking, words[:3]))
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
    return _sign_of(cue) if cue and cue.quality == GENERAL and abs(cue.score) >= 1 else 0


def _sign_of(said: Judgement | None) -> int:
    return 0 if said is None else 1 if said.score > 0 else -1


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
    word, earlier = words[at], {each.name for each in words[max(at - 2, 0) : at]}
    if word.text == "like":
        is_last = all(each.tag is Tag.PUNCTUATION for each in words[at + 1 :])
        return "would" in earlier or (is_last and any(each.name == "be" for each in words[:2]))
    return word.text == "please" or not _REQUESTS.isdisjoint(earlier)
