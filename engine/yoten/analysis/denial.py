"""Which words a negation reaches: 清潔 in 清潔ではない. No parser is needed."""

import numpy as np

from yoten.analysis.columns import Mask
from yoten.analysis.tokens import Tokens
from yoten.corpus.documents import Language
from yoten.language.negation import negators
from yoten.language.tokens import CONTENT_TAGS, Tag

# Content words that a negation reaches through: 大きくありません, "does not have a pool".
_LIGHT_WORDS = {"ある", "有る", "する", "いる", "できる", "なる"}
_LIGHT_WORDS |= {"be", "have", "get", "是", "有", "算"}
# What is "not only" so, is so.
_ONLY = ("only", "just", "だけ", "のみ", "ばかり", "しか", "仅", "只", "光")
_SUGGESTING = ("は", "ない", "か")  # 増えるのではないか expects a rise
_REACH = 5  # tokens
_NEGATED: dict[Language, str] = {"ja": "{}（否定）", "zh": "{}（否定）", "en": "not {}"}


def negated_name(word: str, language: Language) -> str:
    return _NEGATED[language].format(word)


def plain_name(name: str) -> str:
    """Undo `negated_name`."""
    for before, _, after in (form.partition("{}") for form in _NEGATED.values()):
        name = name.removeprefix(before).removesuffix(after)
    return name


def denied_tokens(tokens: Tokens, language: Language) -> Mask:
    """Mark the tokens that an odd number of negations reach."""
    lemmas = tokens.lemmas
    negates = lemmas.among(negators(language))
    stops = tokens.tagged((Tag.PUNCTUATION, Tag.CONJUNCTION, *CONTENT_TAGS))
    stops = (stops & ~lemmas.among(_LIGHT_WORDS) & ~negates) | lemmas.among(_ONLY)
    if language == "ja":
        before, middle, after = (lemmas.among([lemma]) for lemma in _SUGGESTING)
        negates &= ~(np.roll(before, 1) & middle & np.roll(after, -1))
    places = np.flatnonzero(negates)
    sentences = np.searchsorted(tokens.starts, places, side="right") - 1
    step = -1 if language == "ja" else 1  # a Japanese negation follows its word
    denied = np.zeros(len(tokens), np.bool_)
    for _ in range(_REACH):
        places = places + step
        inside = (tokens.starts[sentences] <= places) & (places < tokens.starts[sentences + 1])
        places, sentences = places[inside], sentences[inside]
        denied[places] ^= True
        places, sentences = places[~stops[places]], sentences[~stops[places]]
    return denied


def denied_words(tokens: Tokens, denied: Mask, sentence: int) -> frozenset[str]:
    """Return the lemmas that are negated wherever one sentence has them."""
    ids, own = tokens.lemmas.row(sentence), denied[slice(*tokens.starts[sentence : sentence + 2])]
    return frozenset(tokens.lemmas.names[lemma] for lemma in set(ids[own]) - set(ids[~own]))
