"""What an evaluation asks for and what it gives. Projects store these, so fields are only added."""

from dataclasses import dataclass, field

from yoten.corpus.documents import Language, Quotation
from yoten.evaluation.intervals import Estimate
from yoten.evaluation.rouge import RougeUnit
from yoten.evaluation.sweeps import CrossValidation, Sweep
from yoten.messages import InputError
from yoten.settings import Value, check_seed
from yoten.summaries.comparison import CompareRequest

MOST_SEEDS = 100


@dataclass(frozen=True)
class Gold:
    """What a good answer to one question holds."""

    corpus: int  # its id, which outlasts a change of name
    query: str
    references: tuple[str, ...] = ()
    sentences: tuple[Quotation, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.references or self.sentences)


@dataclass(frozen=True)
class EvaluationRequest(CompareRequest):
    """Judges one question about a corpus, several `questions`, or every task of a `task_file`."""

    seeds: int = 3  # how many, counting up from `seed`
    references: tuple[str, ...] = ()
    gold: tuple[Quotation, ...] = ()  # the sentences that a summary should hold
    task_file: str | None = None
    encoding: str | None = None  # of the task file
    rouge_unit: RougeUnit = "characters"
    sweep: Sweep | None = None
    # With a condition that the right documents meet, searches are judged instead of summaries.
    relevant: str | None = None
    validation: CrossValidation | None = None
    questions: tuple[Gold, ...] | None = None  # each is a task, in place of `query` and its gold

    @property
    def has_many_tasks(self) -> bool:
        return self.task_file is not None or self.questions is not None

    def golds(self) -> tuple[Gold, ...]:
        """The questions that are asked of the corpus."""
        return self.questions or (Gold(0, self.query, self.references, self.gold),)

    def check(self) -> None:
        super().check()
        if not 1 <= self.seeds <= MOST_SEEDS:
            raise InputError(
                "The number of seeds must be from 1 to {most}, not {given}.",
                most=MOST_SEEDS,
                given=self.seeds,
            )
        check_seed(self.seed + self.seeds - 1)
        if self.questions == ():
            raise InputError(
                "No question is saved yet. Type one, then press + beside Queries in the sidebar."
            )
        if self.relevant is not None:
            self._check_search()
        if self.sweep is not None:
            self.sweep.parsed(self)
        if self.validation is not None:
            self._check_validation(self.validation)

    def _check_search(self) -> None:
        if not self.query.strip() or not (self.relevant or "").strip():
            raise InputError(
                "To judge a search, type its query and a condition that the right documents "
                "meet, such as rating>=4."
            )
        if self.task_file is not None:
            raise InputError("Searches are judged on a corpus, not on a task file.")
        if self.sweep is not None and self.sweep.setting == "relevance":
            raise InputError("Relevance (λ) plays no part in a search.")

    def _check_validation(self, validation: CrossValidation) -> None:
        if not self.has_many_tasks:
            raise InputError("Cross-validation needs a task file or saved questions.")
        if self.sweep is not None:
            raise InputError("Choose either a sweep or cross-validation.")
        validation.check(self)


@dataclass(frozen=True)
class TaskScores:
    """The scores of one summary, or one search."""

    task: str
    seed: int
    scores: dict[str, float]  # by measure
    failure: str | None = None


@dataclass(frozen=True)
class MethodScores:
    """One method, at one value if the run is a sweep. A method without the setting has None."""

    method: str
    value: Value | None
    estimates: dict[str, Estimate]  # by measure
    settings: dict[str, Value] = field(default_factory=dict)  # all of them, as used
    trials: tuple[TaskScores, ...] = ()  # what the estimates were made from


@dataclass(frozen=True)
class Verdict:
    """Who leads on one measure. The numbers are places in `Evaluation.scores`."""

    best: int
    behind: tuple[int, ...] = ()  # by more than noise
    within_noise: tuple[int, ...] = ()
    untested: tuple[int, ...] = ()  # one score each, so nothing can be told
    tasks: int = 1  # that have this measure


@dataclass(frozen=True)
class TaskSummary:
    """What a method chose for a task, with the first seed."""

    task: str
    method: str
    sentences: tuple[Quotation, ...]
    scores: dict[str, float]
    query: str = ""
    answering: tuple[int, ...] = ()  # which of the sentences hold an answer
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fold:
    """Tasks that a method was scored on, and the settings that did best on all the others."""

    method: str
    number: int  # from 1
    tasks: tuple[str, ...]
    settings: dict[str, Value]


@dataclass(frozen=True)
class Evaluation:
    scores: tuple[MethodScores, ...]
    verdicts: dict[str, Verdict]  # by measure
    tasks: int
    seeds: int
    languages: tuple[Language, ...] = ()
    values: tuple[Value, ...] = ()  # of a sweep
    summaries: tuple[TaskSummary, ...] = ()  # a sweep keeps none
    overlap: tuple[tuple[float, ...], ...] = ()  # between every two of `scores`; none in a sweep
    notes: tuple[str, ...] = ()
    folds: tuple[Fold, ...] = ()  # of a cross-validation
    queries: dict[str, str] = field(default_factory=dict)  # by task

    @property
    def measures(self) -> list[str]:
        return list(self.scores[0].estimates) if self.scores else []
