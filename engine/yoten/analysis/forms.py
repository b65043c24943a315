"""What the wording of a sentence shows: whether it is whole, negated, or leans on the last.

The patterns are model-written.
"""

import re

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.speech import opens_line, speaker_label, speech_of
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.language.normalise import fold
from yoten.language.tokens import Tag

_ENDING = 8  # characters
_FULL_STOP = re.compile(r"[.!?。｡．！？…♪][\W_]*$|[(（][笑泣汗涙][)）]$")
_CUT_SHORT = re.compile(r"[:：,，、]$")
_MARKED_HEADING = re.compile(r"#+\s|[■□◆◇▼].*[^。.]$|【[^】]*】$|第.{1,4}[章節节]\s")
# A predicate ends in kana, and a heading in a noun or a particle.
_JAPANESE_ENDING = re.compile(r"[ぁ-ん](?<![へにをのはもとや])(?<!付き|向け)(?<!ついて|まとめ)\W*$")
_LONGEST_HEADING = {"en": 10, "ja": 16, "zh": 10}  # content words
_PUNCTUATED = 0.5  # where fewer sentences end in a stop, having none does not mark a heading
_SHORTEST_CLAUSE = 4  # tokens, for a sentence with one content word: "We had two rooms."
_MOST_SYMBOLS = 0.7  # of the tokens; past this it is a table row, a rule or code

_QUESTION = re.compile(r"[?？]\W*$|[吗嗎]。$|(?:です|ます|でしょう)か。$")
_SPEECH = re.compile(r"""^["“「]|["”」]$|, ?["“]|[,.?!]["”] |[:：] ?[“「]""")

_COURTESY = re.compile(r"\b[Tt]hanks?\b(?! to)|ありがとう|よろしくお願い|[感谢謝][谢謝]|大家好")

_RESUMING = re.compile(r"(?:and|but|or|so|because|which|that)\b")
_FILLER = re.compile(
    r"\b(?:[Uu][hm]|[Ee]rm|[Mm]m|[Yy]eah|[Oo]kay)\b|えー|えっと|あのー|就是说|对吧|[呃嗯]"
)

_NEGATION: dict[Language, re.Pattern[str]] = {
    "en": re.compile(r"\b(?:not|no|never|cannot)\b|n['’]t\b"),
    "ja": re.compile("(?<![少危])な(?:い|かっ|く)|無(?:い|かっ|く)|ません"),
    "zh": re.compile("不(?![错过少仅但])|[没未]"),
}

# Each pattern has the same three parts: a pronoun or connective that opens the sentence; a
# demonstrative that opens it (the group `points`); and words that refer back from further on.
_LEANING: dict[Language, re.Pattern[str]] = {
    "en": re.compile(
        r"""^\W*(?:(?:and|but|so|yet|however|also|then|because\ of|after|despite),?\ )?
            (?: (?: he|she|they|his|her|their|its|the\ (?:former|latter|same)
                  | therefore|thus|hence|consequently|as\ a\ result|for\ (?:example|instance)
                  | instead(?!\ of)|otherwise|likewise|similarly|so\ (?:was|were|did|is|are)
                  | it(?!(?:'s|\ \w+)(?:\ \w+){0,3}\ (?:to|that)\b)
                )\b
              | (?P<points>this|that|these|those|such)\b
                (?!\ (?:who|morning|evening|week|weekend|month|year|time)\b)
            )
            | \b(?:was|were|is|are)\ (?:the\ same|no\ (?:better|different))\W*$
            | \b(?:this|these|those|d(?:o|oes|id|one)\ so)\W*$""",
        re.VERBOSE,
    ),
    "ja": re.compile(
        r"""^\W*(?:(?:また|しかし|ただし?|でも|そして|なお|さらに|一方)、?)?
            (?: 彼(?!岸)|前者|後者|同[社氏年日書作国店校]|どちらも|いずれも
              | だから|ですので|ですから|なので|したがって|従って|おかげで
              | 例えば|たとえば|つまり|というのも|そう(?:い|し|する|な)|こうし
              | (?P<points>これ(?!から|まで)|それ(?!ぞれ|ほど|なり)|そこ(?!そこ|まで)|そちら|そんな
                  | この(?!度|たび|前|間|頃)|その(?!他|まま))
            )
            | も(?:同様|同じ)(?!よう)""",
        re.VERBOSE,
    ),
    "zh": re.compile(
        r"""^\W*(?:(?:但是?|而且?|不过|然而|因为|由于|对于?|在),?)?
            (?: [他她它]|其(?![实他它次])|前者|后者|上述
              | 因此|因而|所以|于是|例如|比如|否则|同样|结果,
              | (?P<points>这(?!次|几天)|那[些里种时样]|该|此(?![外次]))
            )
            | 也(?:是)?(?:一样|如此|这样)""",
        re.VERBOSE,
    ),
}


def whole_sentences(text: Text) -> NDArray[np.bool_]:
    """Mark the sentences that are neither headings nor fragments."""
    endings = [sentence[-_ENDING:] for sentence in text.sentences]
    stopped = _found(_FULL_STOP, endings)
    if text.language == "ja":
        stopped |= _found(_JAPANESE_ENDING, endings)
    is_last = np.diff(text.sentence_documents, append=-1) != 0
    heading = ~stopped & (text.words.lengths <= _LONGEST_HEADING[text.language])
    for last in np.flatnonzero(heading & is_last).tolist():
        heading[last] = opens_line(text, last)  # a link or a signature, not a forgotten stop
    if stopped.mean() < _PUNCTUATED:
        heading[:] = False
    heading |= np.array([bool(_MARKED_HEADING.match(each)) for each in text.sentences])
    tags = tag_counts(text)
    tokens, marks = tags.sum(axis=1), tags[:, Tag.PUNCTUATION]
    symbols = marks + tags[:, Tag.NUMBER] > _MOST_SYMBOLS * tokens
    says_enough = _says_enough(text, tokens - marks, stopped)
    cut_short = _found(_CUT_SHORT, endings) & ~is_last
    whole: NDArray[np.bool_] = says_enough & ~(heading | symbols | cut_short)
    return whole


def _says_enough(
    text: Text, lengths: NDArray[np.int64], stopped: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """Writing needs two content words or a clause. Talk, which is full of chatter, needs both."""
    speech = speech_of(text)
    in_label = text.words.lengths - speech.words.lengths
    is_clause = lengths - in_label >= _SHORTEST_CLAUSE
    enough = speech.words.lengths >= np.where(is_clause & stopped, 1, 2)
    spoken = list(speech.speakers)
    enough[spoken] = (is_clause & (np.diff(speech.words.counts.indptr) >= 2))[spoken]
    return enough


def tag_counts(text: Text) -> NDArray[np.int64]:
    """Count each sentence's tokens of each class, as (sentences, tags)."""
    tags = np.frombuffer(b"".join(each.tags for each in text.tokenised), np.uint8)
    sizes = np.concatenate([np.diff(each.first_tokens) for each in text.tokenised])
    cells = np.repeat(np.arange(len(text)) * len(Tag), sizes) + tags
    return np.bincount(cells, minlength=len(text) * len(Tag)).reshape(-1, len(Tag))


def is_aside(sentence: str, language: Language) -> bool:
    """Whether a sentence asks, thanks, quotes someone or starts in mid-thought."""
    return (language == "en" and sentence[0].islower()) or bool(
        asks(sentence) or _SPEECH.search(sentence) or _COURTESY.search(sentence)
    )


def asks(sentence: str) -> bool:
    return bool(_QUESTION.search(sentence[-_ENDING:]))


def resumes(sentence: str) -> bool:
    """Whether a turn goes on from where it was interrupted: "Ann: because of the cost"."""
    return bool(_RESUMING.match(sentence, len(speaker_label(sentence))))


def count_fillers(sentence: str) -> int:
    """Count the sounds and set phrases with which a speaker plays for time."""
    return len(_FILLER.findall(sentence))


def is_negated(sentence: str, language: Language) -> bool:
    return bool(_NEGATION[language].search(fold(sentence, language)))


def leaning(sentence: str, language: Language) -> re.Match[str] | None:
    """Find the words by which a sentence refers back. A demonstrative is in the group `points`."""
    said = sentence.removeprefix(speaker_label(sentence))
    return _LEANING[language].search(fold(said, language))


def _found(pattern: re.Pattern[str], texts: list[str]) -> NDArray[np.bool_]:
    return np.array([pattern.search(each) is not None for each in texts], np.bool_)
