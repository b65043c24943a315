"""Where summaries agree: each chosen sentence once, and what all or only one of them says."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from yoten.corpus.documents import REMOVED, Quotation, Span
from yoten.summaries.comparison import Summary, SummarySentence
from yoten.summaries.key_words import Phrase

_SHARED_WORDS, _LONE_PHRASES = 5, 6  # in all, so that each fits on a line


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
    # By method: phrases of sentences that it alone chose, with a word that no other summary has.
    lone_words: dict[str, tuple[str, ...]]

    @property
    def unanimous(self) -> int:
        return sum(row.methods == self.methods for row in self.rows)


def agreement_of(summaries: Iterable[Summary]) -> Agreement:
    """Among rows chosen equally often, those of earlier summaries come first."""
    summaries = [each for each in summaries if each.sentences]
    rows = _rows(summaries)
    sayers = Counter(word for each in summaries for word in _words(each.sentences))
    methods = tuple(each.method for each in summaries)
    lone = {method: found for method in methods if (found := _lone(rows, method, sayers))}
    most = max(_LONE_PHRASES // max(len(lone), 1), 1)
    lone = {method: found[:most] for method, found in lone.items()}
    return Agreement(methods, rows, _shared(summaries, sayers)[:_SHARED_WORDS], lone)


def _shared(summaries: Sequence[Summary], sayers: Counter[str]) -> tuple[str, ...]:
    """A word is given in its phrase where all have that too, so that a name stays whole."""
    phrases = [dict.fromkeys(p for each in s.sentences for p in each.words) for s in summaries]
    in_all = [each for each, n in Counter(chain(*phrases)).items() if n == len(summaries)]
    wholes = {word: each.text for each in in_all for word in _keys(each)}
    words = _words(chain(*(each.sentences for each in summaries)))
    shared = (wholes.get(w, shown) for w, shown in words.items() if sayers[w] == len(summaries))
    return tuple(dict.fromkeys(shared))


def _lone(rows: Iterable[Row], method: str, sayers: Counter[str]) -> tuple[str, ...]:
    """The best new phrase of each of a method's own sentences, and then the next best."""
    news = (
        [each.text for each in row.sentence.words if any(sayers[w] == 1 for w in _keys(each))]
        for row in rows
        if row.methods == (method,)
    )
    return tuple(dict.fromkeys(filter(None, chain(*zip_longest(*news)))))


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
    """Each word without its capitals, and as shown. The most often said come first."""
    said = [pair for each in sentences for phrase in each.words for pair in _keys(phrase).items()]
    shown = dict(reversed(said))
    return {word: shown[word] for word, _ in Counter(word for word, _ in said).most_common()}


def _keys(phrase: Phrase) -> dict[str, str]:
    return {word.casefold(): word for word in phrase.words if REMOVED not in word}
