"""The sources' experiments, to be repeated on any text with the preset `published`."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, field

from yoten.evaluation.report import EvaluationRequest
from yoten.evaluation.sweeps import CrossValidation, Sweep
from yoten.messages import InputError, later
from yoten.settings import Preset, Value
from yoten.summaries.registry import find_method
from yoten.topics.model import MODELS

_BOTH_LDAS = ("event-lda", "word-lda")


@dataclass(frozen=True)
class Experiment:
    name: str  # a `later` template
    sweep: Sweep | None = None
    settings: dict[str, dict[str, Value]] = field(default_factory=dict)
    methods: tuple[str, ...] = _BOTH_LDAS
    searches: bool = False
    seeds: int = 20
    validation: CrossValidation | None = None

    def on(self, request: EvaluationRequest) -> EvaluationRequest:
        """Return the request that repeats this experiment on the text of `request`."""
        return dataclasses.replace(
            request,
            preset="published",
            methods=self.methods,
            settings=self.settings,
            seeds=self.seeds,
            sweep=self.sweep,
            validation=self.validation,
            relevant=(request.relevant or "") if self.searches else None,
        )


def _usual(setting: str) -> Sweep:
    return Sweep.read(setting, "")


_EVEN_RELEVANCE: dict[str, dict[str, Value]] = {each: {"relevance": 0.5} for each in _BOTH_LDAS}
EXPERIMENTS = {
    "topics": Experiment(
        later("Summaries, by number of topics"), _usual("topics"), _EVEN_RELEVANCE
    ),
    "similarity": Experiment(
        later("Summaries, by similarity measure"), _usual("similarity"), _EVEN_RELEVANCE
    ),
    "relevance": Experiment(later("Summaries, by λ"), _usual("relevance")),
    "baselines": Experiment(
        later("Summaries, against Lead and TF-IDF"),
        settings=_EVEN_RELEVANCE,
        methods=(*_BOTH_LDAS, "lead", "tfidf"),
    ),
    "search-topics": Experiment(
        later("Search, by number of topics"),
        Sweep("topics", (5, 10, 20, 50, 100, 200)),
        searches=True,
    ),
    "search-similarity": Experiment(
        later("Search, by similarity measure"),
        _usual("similarity"),
        {"event-lda": {"topics": 5}, "word-lda": {"topics": 50}},
        searches=True,
    ),
    "fstm": Experiment(
        later("FSTM, against its baselines and LDA"),
        methods=("fstm", "word-lda", "lexrank", "tf", "tfidf", "hits", "pagerank"),
        seeds=5,
    ),
    "subtopics": Experiment(
        later("Subtopics, against their baselines, in five folds"),
        methods=("subtopic", "cosine", "latest"),
        seeds=1,
        validation=CrossValidation(),
    ),
    "expansion": Experiment(
        later("Subtopics, with and without query expansion"),
        _usual("expansion"),
        methods=("subtopic",),
        seeds=1,
    ),
}


def find_experiment(name: str) -> Experiment:
    if experiment := EXPERIMENTS.get(name.strip().lower().replace("_", "-")):
        return experiment
    raise InputError(
        "There is no experiment “{given}”. The experiments are: {known}.",
        given=name,
        known=", ".join(EXPERIMENTS),
    )


def request_from(
    base: EvaluationRequest,
    *,
    experiment: str | None,
    methods: Sequence[str],
    preset: Preset | None,
    seeds: int | None,
    sweeps: Sequence[Sweep],
    folds: int | None,
    measure: str,
) -> EvaluationRequest:
    """Read the options of the command and the API. What is given overrides the experiment."""
    if base.relevant is not None:
        base = dataclasses.replace(base, methods=tuple(MODELS))
    request = base if experiment is None else find_experiment(experiment).on(base)
    if base.relevant is not None and request.relevant is None:
        raise InputError("That experiment judges summaries, and so needs a task file.")
    settings = {method: dict(changes) for method, changes in request.settings.items()}
    for method, changes in base.settings.items():
        settings.setdefault(find_method(method).id, {}).update(changes)
    swept = tuple(sweeps) or ((request.sweep,) if request.sweep else ())
    if folds is None and request.validation is not None:
        folds = request.validation.folds
    if folds is None and (len(swept) > 1 or measure):
        raise InputError("Several sweeps, and a measure to choose by, need a number of folds.")
    return dataclasses.replace(
        request,
        methods=tuple(methods) or request.methods,
        preset=preset or request.preset,
        seeds=request.seeds if seeds is None else seeds,
        settings=settings,
        sweep=swept[0] if swept and folds is None else None,
        validation=None if folds is None else CrossValidation(folds, swept, measure),
    )
