"""What a query says besides its words: which of them it denies, and whether it praises."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from yoten.analysis.entries import WordPicker
from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.corpus.documents import Document, Language
from yoten.language.analyser import tokenise
from yoten.language.tokens import CONTENT_TAGS, Tag, Token
from yoten.opinions.lexicon import Lexicon
from yoten.opinions.question_wording import read_wording
from yoten.opinions.reading import read_statements
from yoten.opinions.statement import SIGNS
from yoten.work import Work

_NEGATIONS: dict[Language, frozenset[str]] = {
    "ja": frozenset({"ない", "無い", "なし", "無し"}),
    "zh": frozenset({"不", "没", "没有", "未", "无", "不是", "不太", "不够", "并不", "从未"}),
    "en": frozenset({"not", "no", "never", "without", "hardly", "neither", "nor", "cannot"}),
}
# Content words that a negation reaches through: 大きくありません, "does not have a pool".
_LIGHT_WORDS = frozenset(
    {"ある", "有る", "する", "いる", "できる", "なる", "be", "have", "get", "是", "有", "算"}
)
_REACH = 5  # tokens


def query_text(query: str, like: Text) -> Text:
    """Analyse `query` as a text of one document."""
    tokenised = tokenise(query, like.language)
    words = Features.of(WordPicker(like.vocabulary, like.language).rows(query, tokenised))
    document = Document("", query, like.language)
    return Text(like.language, (document,), (tokenised,), like.vocabulary, words)


def denied_words(text: Text, sentence: int, picker: WordPicker) -> set[str]:
    """Return the words that are negated wherever the sentence has them. No parser is needed."""
    document, negations = int(text.sentence_documents[sentence]), _NEGATIONS[text.language]
    columns, within = text.tokenised[document], sentence - int(text.first_sentences[document])
    if negations.isdisjoint(columns.lemmas[slice(*columns.first_tokens[within : within + 2])]):
        return set()  # as most are; building their tokens would be most of a search's time
    tokens = picker.apply(text.documents[document].text, columns.tokens(within))
    if text.language != "ja":  # so that a negation always comes after its word
        tokens.reverse()
    denied, affirmed = set[str](), set[str]()
    for at, token in enumerate(tokens):
        is_denied = _is_negated(tokens[at + 1 : at + 1 + _REACH], negations)
        (denied if is_denied else affirmed).add(token.lemma)
    return denied - affirmed


def _is_negated(following: Sequence[Token], negations: Collection[str]) -> bool:
    negated = False
    for token in following:
        if token.lemma in negations:
            negated = not negated
        elif token.tag in (Tag.PUNCTUATION, Tag.CONJUNCTION) or (
            token.tag in CONTENT_TAGS and token.lemma not in _LIGHT_WORDS
        ):
            break
    return negated


def is_negation(word: str, language: Language) -> bool:
    return word in _NEGATIONS[language]


def stance_of(asked: Text, lexicon: Lexicon) -> Work[int]:
    """Return 1 for praise, -1 for a complaint, or 0.

    The query may ask for an opinion ("complaints about rooms") or hold one ("the room was dirty").
    """
    wording = read_wording(asked.documents[0].text, asked.language, asked.vocabulary)
    held = _agreed(statement.score for statement in (yield from read_statements(asked, lexicon)))
    return (
        SIGNS[wording.polarity] if wording.polarity and (wording.is_certain or not held) else held
    )


def _agreed(scores: Iterable[float]) -> int:
    signs = {int(np.sign(score)) for score in scores} - {0}
    return signs.pop() if len(signs) == 1 else 0
