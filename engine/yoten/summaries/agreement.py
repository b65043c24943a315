"""Where summaries agree: each chosen sentence once, and what all or only one of them says."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from yoten.corpus.documents import REMOVED, Quotation, Span
from yoten.summaries.comparison import Summary, SummarySentence

_SHARED_WORDS, _LONE_WORDS = 5, 3


@dataclass(frozen=True)
class Row:
    sentence: SummarySentence  # with the sentence that it leans on, wherever that one's row is
    methods: tuple[str, ...]
    spans: tuple[Span, ...]  # the same words may have been taken from several places


@dataclass(frozen=True)
class Agreement:
    methods: tuple[str, ...]  # those that have sentences
    rows: tuple[Row, ...]  # the most often chosen first
    shared_words: tuple[str, ...]  # that every summary has
    # By method: words of sentences that it alone chose, which no other summary has.
    lone_words: dict[str, tuple[str, ...]]

    @property
    def unanimous(self) -> int:
        return sum(row.methods == self.methods for row in self.rows)


def agreement_of(summaries: Iterable[Summary]) -> Agreement:
    """Among rows chosen equally often, those of earlier summaries come first."""
    summaries = [each for each in summaries if each.sentences]
    rows = _rows(summaries)
    said = {each.method: _words(each.sentences) for each in summaries}
    sayers = Counter(word for words in said.values() for word in words)

    def telling(among: Iterable[Row], by: int, most: int) -> tuple[str, ...]:
        words = _words(row.sentence for row in among)
        return tuple(shown for word, shown in words.items() if sayers[word] == by)[:most]

    lone = {
        method: telling((row for row in rows if row.methods == (method,)), 1, _LONE_WORDS)
        for method in said
    }
    return Agreement(
        methods=tuple(said),
        rows=rows,
        shared_words=telling(rows, len(said), _SHARED_WORDS),
        lone_words={method: words for method, words in lone.items() if words},
    )


def _rows(summaries: Sequence[Summary]) -> tuple[Row, ...]:
    rows: dict[str | Span, Row] = {}
    for summary in summaries:
        for sentence in summary.sentences:
            key = sentence.span if sentence.text == REMOVED else " ".join(sentence.text.split())
            alone = replace(sentence, context=_leant_on(sentence, summary))
            row = rows.get(key, Row(alone, (), ()))
            methods, spans = (*row.methods, summary.method), (*row.spans, sentence.span)
            rows[key] = Row(row.sentence, tuple(dict.fromkeys(methods)), spans)
    return tuple(sorted(rows.values(), key=lambda row: -len(row.methods)))


def _leant_on(sentence: SummarySentence, summary: Summary) -> Quotation | None:
    """A summary that holds both sentences gives no context, but rows part them."""
    if sentence.context is not None or sentence.leans_on is None:
        return sentence.context
    quotations = (each.quotation for each in summary.sentences)
    return next((each for each in quotations if each.span == sentence.leans_on), None)


def _words(sentences: Iterable[SummarySentence]) -> dict[str, str]:
    """Each word without its capitals, and as shown. A word gains by each place that it takes."""
    weights: dict[str, float] = {}
    shown: dict[str, str] = {}
    for sentence in sentences:
        for place, word in enumerate(sentence.words, 1):
            shown.setdefault(key := word.casefold(), word)
            weights[key] = weights.get(key, 0) + 1 / (place + 1)
    ranked = sorted(weights, key=lambda word: -weights[word])
    return {word: shown[word] for word in ranked if REMOVED not in word}
