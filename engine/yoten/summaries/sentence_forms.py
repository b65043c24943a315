"""What the wording of a sentence shows: whether it is whole, negated, or leans on the last.

The patterns are model-written.
"""

import re
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import Language
from yoten.features.counts import Features
from yoten.features.text import Text
from yoten.language.normalise import fold
from yoten.language.tokens import Tag

_ENDING = 8  # characters
_FULL_STOP = re.compile(r"[.!?。｡．！？…♪][\W_]*$|[(（][笑泣汗涙][)）]$")
_CUT_SHORT = re.compile(r"[:：,，、]$")
_MARKED_HEADING = re.compile(r"#+\s|[■□◆◇▼].*[^。.]$|【[^】]*】$|第.{1,4}[章節节]\s")
_JAPANESE_ENDING = re.compile(r"(?:[ぁ-ん](?<!ついて)(?<!とは)(?<!めに)(?<!りに)(?<!まとめ))\W*$")
_SPEAKER = re.compile(r"[A-Z][\w.]*(?: [A-Z\d][\w.]*){0,2} ?: |[^\W\dぁ-ん]{1,6}：")
_LONGEST_NAME = 3  # words
_LONGEST_HEADING = 10  # content words
_PUNCTUATED = 0.5  # where fewer sentences end in a stop, having none does not mark a heading
_SHORTEST_CLAUSE = 4  # tokens, for a sentence with one content word: "We had two rooms."
_MOST_SYMBOLS = 0.7  # of the tokens; past this it is a table row, a rule or code

_QUESTION = re.compile(r"[?？]\W*$|[吗嗎]。$|(?:です|ます|でしょう)か。$")
_SPEECH = re.compile(r"""^["“「]|["”」]$|, ?["“]|[,.?!]["”] |[:：] ?[“「]""")

_COURTESY = re.compile(r"\b[Tt]hanks?\b(?! to)|ありがとう|よろしくお願い|[感谢謝][谢謝]|大家好")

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
    if text.language == "ja":  # a predicate ends in kana, and a heading in a noun
        stopped |= _found(_JAPANESE_ENDING, endings)
    is_last = np.diff(text.sentence_documents, append=-1) != 0
    heading = ~stopped & ~is_last & (text.words.lengths <= _LONGEST_HEADING)
    if stopped.mean() < _PUNCTUATED:
        heading[:] = False
    heading |= np.array([bool(_MARKED_HEADING.match(each)) for each in text.sentences])
    tokens, marks = tag_counts(text, *Tag), tag_counts(text, Tag.PUNCTUATION)
    symbols = marks + tag_counts(text, Tag.NUMBER) > _MOST_SYMBOLS * tokens
    is_clause = stopped & (tokens - marks >= _SHORTEST_CLAUSE)
    says_enough = spoken_words(text).lengths >= np.where(is_clause, 1, 2)
    cut_short = _found(_CUT_SHORT, endings) & ~is_last
    whole: NDArray[np.bool_] = says_enough & ~(heading | symbols | cut_short)
    return whole


def speaker_label(sentence: str) -> str:
    """Return the `Name:` with which a transcript opens a turn, or nothing."""
    found = _SPEAKER.match(sentence)
    return found[0] if found else ""


def spoken_words(text: Text) -> Features:
    """Return each sentence's content words, less those that name its speaker."""
    words = text.words
    kept = np.ones(len(words.ids), np.bool_)
    for number, sentence in enumerate(text.sentences):
        if label := speaker_label(sentence):
            name = fold(label, text.language)
            in_label = takewhile(name.__contains__, words.names_in(number)[:_LONGEST_NAME])
            kept[words.starts[number] :][: len(list(in_label))] = False
    kept_before = np.concatenate([[0], np.cumsum(kept)])
    return Features(words.names, words.ids[kept], kept_before[words.starts])


def tag_counts(text: Text, *tags: Tag) -> NDArray[np.int64]:
    """Count each sentence's tokens of these classes."""
    every = np.frombuffer(b"".join(each.tags for each in text.tokenised), np.uint8)
    sizes = np.concatenate([np.diff(each.first_tokens) for each in text.tokenised])
    sentences = np.repeat(np.arange(len(text)), sizes)
    return np.bincount(sentences[np.isin(every, tags)], minlength=len(text))


def is_aside(sentence: str, language: Language) -> bool:
    """Whether a sentence asks, thanks, quotes someone or starts in mid-thought."""
    return (language == "en" and sentence[0].islower()) or bool(
        _QUESTION.search(sentence[-_ENDING:])
        or _SPEECH.search(sentence)
        or _COURTESY.search(sentence)
    )


def is_negated(sentence: str, language: Language) -> bool:
    return bool(_NEGATION[language].search(fold(sentence, language)))


def leaning(sentence: str, language: Language) -> re.Match[str] | None:
    """Find the words by which a sentence refers back. A demonstrative is in the group `points`."""
    return _LEANING[language].search(fold(sentence, language))


def _found(pattern: re.Pattern[str], texts: list[str]) -> NDArray[np.bool_]:
    return np.array([pattern.search(each) is not None for each in texts], np.bool_)
