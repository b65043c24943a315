"""Names, numbers and codes, which the models blur: to them C is C++, and Article 40 is 14."""

import re

import numpy as np

from yoten.analysis.columns import Column, Columns, Numbers
from yoten.analysis.features import Features
from yoten.analysis.query import QueryLine
from yoten.analysis.text import Text
from yoten.language.figures import figures_in, plain_figures_in
from yoten.language.normalise import fold
from yoten.language.tokens import Tag, Token
from yoten.messages import tr
from yoten.work import Work

_FIGURES_VERSION = "1"
_GAPS = re.compile(r"[\s.・·•‐-]+")


def exact_holders(text: Text, line: QueryLine) -> Work[list[Numbers]]:
    """For each number and code of the question, the sentences that hold it."""
    holders: list[Numbers] = []
    if asked := dict.fromkeys(plain_figures_in(line.text)):
        figures = yield from text.shared(figures_in, lambda: _figures(text))
        holders += [np.flatnonzero(figures.per_row(figures.among([each]))) for each in asked]
    for code in dict.fromkeys(token.lemma for token in line.tokens if _is_code(token, line)):
        lemmas = text.written.lemmas
        holders.append(np.flatnonzero(lemmas.per_row(lemmas.among([code]))))
    return holders


def lacks_a_name(text: Text, sentence: int, line: QueryLine) -> bool:
    """Whether the question names something that the sentence's document never does."""
    document = text.document_of(sentence)
    number = text.sentence_documents[sentence]
    own = text.words.take(np.arange(*text.first_sentences[number : number + 2])).every_name
    names = [token for token in line.tokens if _is_name(token, line) and token.lemma not in own]
    if not names:
        return False
    # As spelt, since a name is cut into tokens one way here and another there.
    spelt = _GAPS.sub("", fold(f"{document.title} {document.text}", document.language))
    return any(_GAPS.sub("", token.lemma) not in spelt for token in names)


def _is_code(token: Token, line: QueryLine) -> bool:
    """C++, and the C that would otherwise be a stop word."""
    written = line.text[token.start : token.end]
    if len(written) == 1:
        return written.isupper() and written not in "AI"
    return token.tag is Tag.NAME and token.lemma[-1] in "+#"


def _is_name(token: Token, line: QueryLine) -> bool:
    is_code = token.lemma.isascii() and any(
        map(str.isupper, line.text[token.start + 1 : token.end])
    )
    return token.lemma in line.words and (token.tag is Tag.NAME or is_code)


def _figures(text: Text) -> Work[Features]:
    def find(sentences: list[str]) -> Columns:
        rows = [figures_in(sentence) for sentence in sentences]
        found = (figure for row in rows for figure in row)
        return {"figures": Column.of_names(found, [len(row) for row in rows])}

    columns = yield from text.stored("figures", _FIGURES_VERSION, tr("Finding numbers"), find)
    return Features.in_rows(columns["figures"], columns["figures"].starts)
