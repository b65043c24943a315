"""What a comparison asks for and what it gives. Projects store these, so fields are only added."""

from dataclasses import dataclass, field, replace
from typing import Self

from yoten.answers.run import Answer
from yoten.corpus.documents import Language, Quotation, Span
from yoten.corpus.scope import Scope
from yoten.evidence.verdict import Verdict
from yoten.messages import InputError
from yoten.opinions.question import Question
from yoten.points.echo import Echo
from yoten.settings import Preset, Settings, Value, check_seed
from yoten.summaries.key_words import Phrase
from yoten.summaries.length import Length
from yoten.summaries.method import FoundTopic
from yoten.summaries.registry import DEFAULT_METHODS, find_method

DEFAULT_LENGTH = Length("sentences", 5)


def length_from(sentences: int | None, words: int | None, characters: int | None) -> Length:
    """Return the one length that is given, or the default."""
    given = [
        *([] if sentences is None else [Length("sentences", sentences)]),
        *([] if words is None else [Length("words", words)]),
        *([] if characters is None else [Length("characters", characters)]),
    ]
    if len(given) > 1:
        raise InputError("Give the length in only one of sentences, words and characters.")
    return given[0] if given else DEFAULT_LENGTH


@dataclass(frozen=True)
class CompareRequest:
    query: str = ""
    scope: Scope = field(default_factory=Scope)
    methods: tuple[str, ...] = tuple(DEFAULT_METHODS)
    length: Length = DEFAULT_LENGTH
    preset: Preset = "tuned"
    seed: int = 0
    settings: dict[str, dict[str, Value]] = field(default_factory=dict)  # changes, by method
    # The user's own reading of an opinion question. None reads it from `query`, and an empty
    # `Question()` switches the reading off.
    question: Question | None = None
    fast_events: bool = False
    known: Scope | None = None  # documents already read: only what the others add is quoted

    def settings_of(self, method_id: str) -> Settings:
        method = find_method(method_id)
        settings: Settings = method.presets[self.preset]
        for name, changes in self.settings.items():
            if find_method(name) is method:  # however each of them spells it
                settings = settings.changed(changes)
        return settings

    def for_this_release(self) -> Self:
        """A saved request, less any setting that its method no longer has."""
        settings = {
            name: find_method(name).presets[self.preset].accepted(changes)
            for name, changes in self.settings.items()
        }
        return replace(self, settings=settings)

    def check(self) -> None:
        """Refuse an impossible request before any slow work begins."""
        if self.preset not in ("tuned", "published"):
            raise InputError("The preset must be tuned or published, not “{x}”.", x=self.preset)
        if not self.methods:
            raise InputError("Choose at least one method.")
        check_seed(self.seed)
        for method_id in (*self.methods, *self.settings):
            self.settings_of(method_id)


@dataclass(frozen=True)
class SummarySentence:
    """A chosen sentence. `start` and `end` are offsets into its document's text."""

    document: str
    start: int
    end: int
    text: str
    citation: str
    score: float
    context: Quotation | None = None  # the sentence before, where this one leans on it
    echo: Echo | None = None
    topic: int | None = None  # which of its summary's `topics` it stands for
    leans_on: Span | None = None  # where its context is, even if the summary holds that too
    words: tuple[Phrase, ...] = ()  # what it speaks of besides the query, the most telling first

    @property
    def span(self) -> Span:
        return Span(self.document, self.start, self.end)

    @property
    def quotation(self) -> Quotation:
        return Quotation(self.document, self.start, self.end, self.text, self.citation)


@dataclass(frozen=True)
class Summary:
    """One method's sentences, in reading order. If it `failed`, `notes` says why."""

    method: str
    sentences: tuple[SummarySentence, ...] = ()
    notes: tuple[str, ...] = ()
    convergence: tuple[tuple[float, float], ...] = ()
    failed: bool = False
    parser_missing: bool = False
    settings: dict[str, Value] = field(default_factory=dict)  # all of them, as used
    pinned: tuple[Span, ...] = ()
    rejected: tuple[Span, ...] = ()
    seconds: float = field(default=0.0, compare=False)
    topics: tuple[FoundTopic, ...] = ()  # the weightiest first
    language: Language | None = None  # the one that it worked in, unless it worked in all
    converged: bool = True


@dataclass(frozen=True)
class Comparison:
    """Summaries of the same text for the same query. `notes` concern them all."""

    summaries: tuple[Summary, ...]
    language: Language
    documents: int
    sentences: int
    notes: tuple[str, ...] = ()
    languages: tuple[Language, ...] = ()  # all that the scope holds
    question: Question | None = None  # as read, where the query asks for opinions
    answers: tuple[Answer, ...] = ()  # one for each question, and none for an overview
    restated: int = 0  # sentences of the evidence that only say again what is known

    @property
    def verdict(self) -> Verdict | None:
        """That of all its questions: `related` where they differ, and None for an overview."""
        verdicts = {each.verdict for each in self.answers}
        return "related" if len(verdicts) > 1 else next(iter(verdicts), None)

    @property
    def is_unanswered(self) -> bool:
        """Its summaries then hold only the nearest sentences."""
        return self.verdict == "none"
