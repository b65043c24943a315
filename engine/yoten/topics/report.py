"""Topics as they are shown and saved."""

import dataclasses
import math
from dataclasses import dataclass
from typing import Self

from yoten.corpus.documents import Language, Quotation
from yoten.messages import tr, trn

RELEVANCE = 0.6  # the λ at which Sievert and Shirley's readers named topics best
_NAMING_RELEVANCE = 0.4  # lower, so that names share fewer common words
FEATURES_SHOWN = 20


@dataclass(frozen=True)
class TopicFeature:
    """A word or an event."""

    text: str
    weight: float  # P(feature | topic)
    lift: float  # that, over its probability in the whole text

    def relevance(self, balance: float) -> float:
        return balance * math.log(self.weight) + (1 - balance) * math.log(self.lift)


@dataclass(frozen=True)
class TypicalDocument:
    quotation: Quotation  # its sentence that is most on the topic
    share: float


@dataclass(frozen=True)
class Topic:
    number: int  # from 1, the largest first; it never changes
    share: float  # of all words or events
    features: tuple[TopicFeature, ...]  # enough for the top at any relevance
    coherence: float
    place: tuple[float, float]  # on the map
    sentences: tuple[Quotation, ...]
    typical: tuple[TypicalDocument, ...]
    documents: tuple[str, ...]  # the ids of those that are largely about it
    given_name: str = ""
    returns: int | None = None  # in how many of the report's `runs` it came back

    @property
    def name(self) -> str:
        return self.given_name or ", ".join(
            feature.text for feature in self.top(_NAMING_RELEVANCE, 3)
        )

    @property
    def title(self) -> str:
        return f"{self.number}. {self.name}"

    def top(self, relevance: float = RELEVANCE, count: int = FEATURES_SHOWN) -> list[TopicFeature]:
        """At a `relevance` of 1 the most frequent come first, and at 0 the most distinctive."""
        # Rounded, so that features which only this topic has tie, and keep their order by weight.
        return sorted(self.features, key=lambda each: -round(each.relevance(relevance), 6))[:count]


@dataclass(frozen=True)
class GroupShares:
    label: str
    documents: int
    shares: tuple[float, ...]  # the mean over its documents, per topic


@dataclass(frozen=True)
class Breakdown:
    field: str
    by_month: bool
    groups: tuple[GroupShares, ...]


@dataclass(frozen=True)
class Trial:
    topics: int
    coherence: float  # mean NPMI of the topics' top words, from -1 to 1
    perplexity: float  # of held-out text; lower is better


@dataclass(frozen=True)
class Suggestion:
    topics: int
    reason: str
    trials: tuple[Trial, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class TopicReport:
    model: str
    language: Language
    documents: int
    tokens: int  # words or events
    topics: tuple[Topic, ...]
    convergence: tuple[tuple[float, float], ...]
    sparsity: tuple[tuple[float, float], ...] = ()  # FSTM: non-zeros in θ and β, per iteration
    breakdowns: tuple[Breakdown, ...] = ()
    runs: int = 0  # further fits, under other seeds; 0 until stability has been checked
    suggestion: Suggestion | None = None
    notes: tuple[str, ...] = ()

    def renamed(self, number: int, name: str) -> Self:
        """An empty name gives the topic back its top words."""
        named = " ".join(name.split())
        topics = (
            dataclasses.replace(topic, given_name=named) if topic.number == number else topic
            for topic in self.topics
        )
        return dataclasses.replace(self, topics=tuple(topics))

    def with_stability(self, returns: tuple[int, ...], runs: int) -> Self:
        pairs = zip(self.topics, returns, strict=True)
        topics = tuple(dataclasses.replace(topic, returns=count) for topic, count in pairs)
        return dataclasses.replace(self, topics=topics, runs=runs)

    def describe(self, topic: Topic) -> str:
        size = trn(
            len(topic.documents),
            "{share:.0%} of the text, and a main topic of {n} document.",
            "{share:.0%} of the text, and a main topic of {n} documents.",
            share=topic.share,
        )
        if topic.returns is None:
            return size
        steady = tr("This topic came back in {n} of {runs} runs.", n=topic.returns, runs=self.runs)
        return f"{size} {steady}"
