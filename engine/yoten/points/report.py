"""What counting opinions asks for and gives. Projects store these, so fields are only added."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from yoten.corpus.documents import Language, Quotation
from yoten.corpus.scope import Scope
from yoten.messages import tr
from yoten.opinions.qualities import quality_name
from yoten.opinions.question import Question
from yoten.opinions.statement import Tone
from yoten.points.codes import Code


@dataclass(frozen=True)
class Grouping:
    """The groups to compare: each value of `field`, or each of `conditions`, as in rating<=2."""

    field: str = ""
    conditions: tuple[str, ...] = ()


@dataclass(frozen=True)
class OpinionRequest:
    query: str = ""
    scope: Scope = field(default_factory=Scope)
    question: Question | None = None  # the user's edit of what `query` asks
    grouping: Grouping = field(default_factory=Grouping)
    codes: tuple[Code, ...] = ()  # besides the project's own
    fast_events: bool = False


@dataclass(frozen=True)
class Said:
    """A statement, from `start` to `end` of its document, within its whole sentence."""

    sentence: Quotation
    start: int
    end: int
    subject: str
    polarity: Tone
    qualities: tuple[str, ...] = ()  # the label of the point that it makes
    corrected: bool = False

    @property
    def quotation(self) -> Quotation:
        offset = self.sentence.start
        text = self.sentence.text[self.start - offset : self.end - offset]
        return replace(self.sentence, start=self.start, end=self.end, text=text)


@dataclass(frozen=True)
class Count:
    """Each counted document's id, with its statements as numbers in the report's list.

    The number shown and the documents listed both come from this one mapping, so they agree.
    """

    statements: dict[str, tuple[int, ...]] = field(default_factory=dict)
    writers: dict[str, int] = field(default_factory=dict)  # as `respondents` takes them

    def __len__(self) -> int:
        return respondents(self.statements, self.writers)

    @property
    def documents(self) -> tuple[str, ...]:
        return tuple(self.statements)

    def among(self, other: "Count") -> "Count":
        """The statements that `other` counts too. The clearest stay first."""
        shared = {
            document: tuple(each for each in found if each in other.statements.get(document, ()))
            for document, found in self.statements.items()
        }
        return replace(self, statements=shared).within([d for d in shared if shared[d]])

    def within(self, documents: Collection[str]) -> "Count":
        wanted = set(documents)
        kept = {key: found for key, found in self.statements.items() if key in wanted}
        return Count(kept, {key: self.writers[key] for key in kept.keys() & self.writers.keys()})


@dataclass(frozen=True)
class Theme:
    """A point that is mostly about one subject."""

    polarity: Tone
    quality: str  # the point's label
    count: Count
    mean_rating: float | None = None
    shown: str = ""  # the count as it is to be printed, such as "about 6"
    rough: bool = False


@dataclass(frozen=True)
class Subject:
    """`words` are the synonyms counted together. With none, it is what is said of the whole."""

    words: tuple[str, ...]
    mentions: Count  # the denominator
    praise: Count
    complaints: Count
    themes: tuple[Theme, ...]

    @property
    def name(self) -> str:
        return self.words[0] if self.words else tr("The whole")

    def label(self, theme: Theme) -> str:
        fields = {"subject": self.name, "theme": quality_name(theme.quality)}
        if theme.polarity == "positive":
            return tr("{subject}: {theme} (praise)", **fields)
        return tr("{subject}: {theme} (complaint)", **fields)


@dataclass(frozen=True)
class GroupEvent:
    """An event, or without a parser a word, that one group uses more than the rest do."""

    name: str
    count: Count
    elsewhere: Count
    keyness: float


@dataclass(frozen=True)
class Group:
    label: str
    documents: tuple[str, ...]
    events: tuple[GroupEvent, ...] = ()


@dataclass(frozen=True)
class CodeCount:
    name: str
    rule: str
    count: Count
    shown: str = ""
    rough: bool = False


@dataclass(frozen=True)
class OpinionReport:
    language: Language
    documents: tuple[str, ...]  # every id in the scope
    question: Question
    statements: tuple[Said, ...]
    subjects: tuple[Subject, ...]
    groups: tuple[Group, ...] = ()
    codes: tuple[CodeCount, ...] = ()
    notes: tuple[str, ...] = ()
    writers: dict[str, int] = field(default_factory=dict)  # as `respondents` takes them

    @property
    def respondents(self) -> int:
        return respondents(self.documents, self.writers)


def respondents(documents: Collection[str], writers: Mapping[str, int]) -> int:
    """Count people. `writers` gives the same number to the ids of one person's several answers."""
    return len({writers.get(each, each) for each in documents}) if writers else len(documents)
