"""A text's statements in columns: read once, kept in the project, and corrected by the user."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Column, Columns, Numbers, replace_rows, totals_before
from yoten.analysis.features import Features
from yoten.analysis.shelf import Made, Part, recall
from yoten.corpus.documents import Quotation, digest
from yoten.language.analyser import words_version
from yoten.messages import tr
from yoten.opinions.corrections import StatementCorrection, WordCorrection
from yoten.opinions.lexicon import Lexicon, lexicon_text
from yoten.opinions.reading import RULES_VERSION, read_statements
from yoten.opinions.statement import SIGNS, Statement
from yoten.opinions.words import WordReader
from yoten.work import Work

if TYPE_CHECKING:
    from yoten.analysis.text import Text

_LISTS = ("about", "mentions", "qualities")
_TONES = {sign: tone for tone, sign in SIGNS.items()}
_SENTENCES_PER_STEP = 250
_SENTENCES_PER_PACK = 2_000


class Statements:
    """Statements are in text order, and are known by their numbers. Each array is over those."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self.firsts = columns["signs"].starts  # each sentence's first statement, then their number
        self.spans: NDArray[np.int32] = columns["spans"].values  # in the document's text
        self.signs: NDArray[np.int8] = columns["signs"].values
        self.strengths: NDArray[np.float64] = columns["strengths"].values
        self.is_corrected: NDArray[np.bool_] = columns["corrected"].values
        self.subjects = Features.in_rows(columns["subjects"], np.arange(len(self) + 1))
        self.about, self.mentions, self.qualities = (
            Features.in_rows(columns[name], totals_before(columns[f"{name} sizes"].values))
            for name in _LISTS
        )

    def __len__(self) -> int:
        return len(self.signs)

    def __getitem__(self, number: int) -> Statement:
        """One statement as an object. For many, the arrays are far quicker."""
        start, end = self.spans[number].tolist()
        return Statement(
            int(self.sentences[number]),
            start,
            end,
            self.subjects.names[self.subjects.ids[number]],
            tuple(self.about.names_in(number)),
            tuple(self.mentions.names_in(number)),
            _TONES[int(self.signs[number])],
            tuple(self.qualities.names_in(number)),
            float(self.strengths[number]),
            bool(self.is_corrected[number]),
        )

    def __iter__(self) -> Iterator[Statement]:
        return map(self.__getitem__, range(len(self)))

    @cached_property
    def sentences(self) -> NDArray[np.int64]:
        return np.repeat(np.arange(len(self.firsts) - 1), np.diff(self.firsts))

    @cached_property
    def scores(self) -> NDArray[np.float64]:
        return self.signs * self.strengths

    def in_sentence(self, sentence: int) -> range:
        return range(*self.firsts[sentence : sentence + 2].tolist())

    def corrected(
        self, text: "Text", corrections: Sequence[StatementCorrection], lexicon: Lexicon
    ) -> "Statements":
        """Return a copy with those `corrections` whose words are still in the text."""
        rows: dict[int, list[Statement]] = {}
        for correction in corrections:
            for sentence in _sentences_of(correction.quotation, text):
                _, start, end = correction.quotation.span
                rows[sentence] = [
                    correction.applied_to(s, lexicon) if s.start < end and start < s.end else s
                    for s in rows.get(sentence) or map(self.__getitem__, self.in_sentence(sentence))
                ]
        if not rows:
            return self
        return Statements(replace_rows(self._columns, list(rows), _columns(list(rows.values()))))


def find_statements(
    text: "Text", lexicon: Lexicon, words: Sequence[WordCorrection]
) -> Work[Statements]:
    """`lexicon` is the language's own, with the vocabulary and with `words`."""
    sentences, vocabulary = text.analysis.sentences, text.analysis.vocabulary

    def make(missing: Numbers) -> Made:
        reader, wanted = WordReader(lexicon), {int(text.numbers[at]): at for at in missing.tolist()}
        found: dict[int, list[Statement]] = {}
        # A subject is carried on from one sentence to the next, so documents are read whole.
        for owner in dict.fromkeys(sentences.owners[list(wanted)].tolist()):
            numbers = range(*sentences.firsts[owner : owner + 2].tolist())
            rows = ((sentences.spans[n].tolist(), sentences.tokens.row(n)) for n in numbers)
            read = read_statements(sentences.documents[owner].text, rows, reader)
            for number, statements in zip(numbers, read, strict=True):
                if number in wanted:
                    found[wanted[number]] = statements
                if len(found) == _SENTENCES_PER_PACK:
                    yield list(found), _columns(list(found.values()))
                    found = {}
                elif number % _SENTENCES_PER_STEP == 0:
                    yield None
        if found:
            yield list(found), _columns(list(found.values()))

    personal = repr((vocabulary.terms, vocabulary.synonyms, words))
    version = digest(words_version(), RULES_VERSION, lexicon_text(text.language), personal)
    part = Part(f"statements {text.language}", version, tr("Reading opinions"))
    store, keys = text.analysis.means.store, sentences.keys(text.numbers)
    return Statements((yield from recall(store, part, keys, make)))


def _sentences_of(quotation: Quotation, text: "Text") -> list[int]:
    return [
        sentence
        for sentence in text.sentences_of(quotation.span)
        if text.document_of(sentence).text[quotation.start : quotation.end] == quotation.text
    ]


def _columns(rows: Sequence[Sequence[Statement]]) -> Columns:
    """A row for each sentence."""
    every, sizes = list(chain.from_iterable(rows)), [len(row) for row in rows]
    columns = {
        "spans": Column.of([(each.start, each.end) for each in every], sizes),
        "signs": Column.of([SIGNS[each.polarity] for each in every], sizes, np.int8),
        "strengths": Column.of([each.strength for each in every], sizes, np.float64),
        "corrected": Column.of([each.corrected for each in every], sizes, np.bool_),
        "subjects": Column.of_names((each.subject for each in every), sizes),
    }
    for name in _LISTS:
        lists = [getattr(each, name) for each in every]
        lengths = columns[f"{name} sizes"] = Column.of([len(each) for each in lists], sizes)
        in_rows = np.diff(totals_before(lengths.values)[lengths.starts])
        columns[name] = Column.of_names(chain.from_iterable(lists), in_rows)
    return columns
