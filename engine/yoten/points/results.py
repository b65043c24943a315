"""What finding points asks for and gives. Projects store these, so fields are only added."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from yoten.corpus.documents import Language, Quotation
from yoten.corpus.scope import Scope
from yoten.messages import InputError, tr
from yoten.opinions.question import Polarity
from yoten.opinions.statement import Tone
from yoten.points.codes import Code, check_codes
from yoten.points.report import Group, Grouping
from yoten.settings import check_seed

Standing: TypeAlias = Literal["rough", "taught", "checked", "rule"]

MOST_POINTS = 200


@dataclass(frozen=True)
class PointsRequest:
    query: str = ""
    scope: Scope = field(default_factory=Scope)
    polarity: Polarity | None = None
    points: int | None = None  # None finds as many as there are
    grouping: Grouping = field(default_factory=Grouping)
    seed: int = 0
    codebook: tuple[Code, ...] = ()  # in place of the project's, and all that is listed
    teach: int = 0  # how many documents to offer for judging
    taught: dict[str, bool] = field(default_factory=dict)  # whether each makes the asked point
    sample: int = 0  # how many random documents to offer for checking
    checked: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the points that each makes

    def check(self) -> None:
        """Refuse an impossible request before any slow work begins."""
        if self.polarity not in (None, "positive", "negative"):
            raise InputError("The polarity is positive or negative, not “{x}”.", x=self.polarity)
        if self.points is not None and not 1 <= self.points <= MOST_POINTS:
            raise InputError("Ask for between 1 and {most} points.", most=MOST_POINTS)
        if self.points is not None and self.codebook:
            raise InputError("A codebook sets the number of points. Give only one of the two.")
        if min(self.teach, self.sample) < 0:
            raise InputError("A number of documents cannot be negative.")
        if (self.teach or self.taught) and not self.query.strip():
            raise InputError("Teaching needs a question, to say which point is taught.")
        check_seed(self.seed)
        check_codes(self.codebook)


@dataclass(frozen=True)
class Point:
    label: str
    polarity: Tone = "neutral"
    statements: tuple[Quotation, ...] = ()  # one for each document, the clearest first
    count: int = 0  # of respondents, who may each have written several of its documents
    copies: int = 0  # how many of its documents repeat another of them
    standing: Standing = "rough"
    estimate: float | None = None  # in documents, where it was checked
    low: float | None = None
    high: float | None = None
    mean_rating: float | None = None
    saved: bool = False  # it is in the codebook
    code: Code = field(default_factory=lambda: Code(""))  # what an edit saves

    @property
    def id(self) -> str:
        """No two points of a report have the same."""
        return self.label

    @property
    def documents(self) -> tuple[str, ...]:
        return tuple(statement.document for statement in self.statements)

    @property
    def is_rough(self) -> bool:
        return self.standing == "rough"

    @property
    def shown(self) -> str:
        """The count, as it is to be printed."""
        if self.estimate is None or self.low is None or self.high is None:
            count = f"{self.count:,}"
            return tr("about {count}", count=count) if self.is_rough and self.count else count
        return f"{self.estimate:,.0f} ({self.low:,.0f}–{self.high:,.0f})"


@dataclass(frozen=True)
class Copies:
    """Documents that are the same or nearly so, as a form letter's are."""

    quotation: Quotation
    documents: tuple[str, ...]


@dataclass(frozen=True)
class Dot:
    """A statement on the map, on which nearness is likeness and the axes have no meaning."""

    x: float
    y: float
    point: str | None
    quotation: Quotation


@dataclass(frozen=True)
class PointsReport:
    points: tuple[Point, ...]  # the largest first, after the one that was asked about
    asked: bool
    documents: tuple[str, ...]  # every id in the scope
    respondents: int
    assignments: dict[str, str | None]  # each document's main point
    suggested: int  # the number of points that are found when none is asked for
    unplaced: Point  # the documents that make none of the points
    non_answers: Point
    hidden: tuple[Point, ...] = ()
    copies: tuple[Copies, ...] = ()
    groups: tuple[Group, ...] = ()
    map: tuple[Dot, ...] = ()
    checked: int = 0  # the size of the largest checked sample
    teach: tuple[str, ...] = ()
    sample: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    writers: dict[str, int] = field(default_factory=dict)  # as `respondents` takes them
    language: Language = "en"  # that of most documents, for the shapes of characters
