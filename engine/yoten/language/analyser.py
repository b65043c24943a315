"""Text to sentences and tokens. This is the fast tier: it needs no parser."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from yoten import __version__
from yoten.corpus.documents import Language, digest
from yoten.language.chinese.words import chinese_tokens
from yoten.language.english.words import english_tokens
from yoten.language.japanese.words import japanese_tokens
from yoten.language.normalise import Copy
from yoten.language.sentences import split_sentences
from yoten.language.stickers import without_stickers
from yoten.language.tokens import Tag, Token, Tokenised
from yoten.language.wordlists import list_texts, word_set
from yoten.versions import versions_of

_RULES_VERSION = "10"  # raise it whenever the code would cut or mark a text differently
_LIBRARIES = ("fugashi", "jieba", "opencc", "sentencex", "simplemma", "unidic-lite")

# Only their symbols tell C++ and C# from C.
_NAME_WITH_SYMBOLS = re.compile(
    r"(?<![\w/.-])(?:[A-Za-z]+\+\+(?![A-Za-z+])|[A-Za-z]#(?![\w#]))", re.ASCII
)
_TOKENISERS: dict[Language, Callable[[str], list[Token]]] = {
    "ja": japanese_tokens,
    "zh": chinese_tokens,
    "en": english_tokens,
}


@cache
def words_version() -> str:
    """A key that changes whenever a text's sentences and tokens might."""
    # An installer may leave out a library's metadata, so Yoten's own version counts too.
    return digest(__version__, _RULES_VERSION, *versions_of(*_LIBRARIES).values(), *list_texts())


def tokenise(text: str, language: Language) -> Tokenised:
    """Analyse one document. Any thread may call this."""
    return tokenise_sentences(text, split_sentences(text, language), language)


def tokenise_sentences(
    text: str, sentences: Sequence[tuple[int, int]], language: Language
) -> Tokenised:
    copies = (Copy.of(text[start:end], language) for start, end in sentences)
    rows = [copy.restore(_tokens(without_stickers(copy.text), language)) for copy in copies]
    tokenised = Tokenised.of(sentences, rows)
    starts = tokenised.sentences[:, :1].repeat([len(row) for row in rows], axis=0)
    tokenised.spans[:] += starts
    return tokenised


def _tokens(text: str, language: Language) -> list[Token]:
    if "+" not in text and "#" not in text:
        return _TOKENISERS[language](text)
    # The tokeniser is shown a gap in each name's place.
    names = {name.span(): name[0].lower() for name in _NAME_WITH_SYMBOLS.finditer(text)}
    plain = _NAME_WITH_SYMBOLS.sub(lambda name: " " * len(name[0]), text)
    found = (Token(*span, name, Tag.NAME) for span, name in names.items())
    return sorted([*_TOKENISERS[language](plain), *found])


def stop_words(language: Language) -> frozenset[str]:
    """Lemmas too general to tell one text from another."""
    return word_set(f"{language}-stop")


def question_words(language: Language) -> frozenset[str]:
    """Lemmas that word a question without being its subject."""
    return word_set(f"{language}-question")
