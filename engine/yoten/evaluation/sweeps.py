"""Varying one setting over an evaluation, and the experiments of the event-LDA paper."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Self

from yoten.messages import InputError, later, tr
from yoten.models.similarity import MEASURES
from yoten.settings import Value
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.registry import METHODS

SEED = "seed"  # a sweep over the request's own seeds, which needs no values
MOST_VALUES = 50


@dataclass(frozen=True)
class Sweep:
    """Methods that lack the setting are run as they are, for comparison."""

    setting: str
    values: tuple[Value, ...] = ()

    @classmethod
    def read(cls, setting: str, values: str) -> Self:
        """Read values as people type them: `5, 10, 20`. With none, take the usual ones."""
        name = setting.strip().lower().replace("-", "_")
        typed = re.findall(r"[^\s,;、]+", unicodedata.normalize("NFKC", values))
        return cls(name, tuple(typed) or USUAL_VALUES.get(name, ()))

    @property
    def label(self) -> str:
        declared = (each for m in METHODS.values() for each in m.presets["tuned"].declared())
        labels = (tr(each.label) for each in declared if each.name == self.setting)
        return tr("Seed") if self.setting == SEED else next(labels, self.setting)

    def varies(self, request: CompareRequest, method_id: str) -> bool:
        return self.setting in request.settings_of(method_id).values()

    def parsed(self, request: CompareRequest) -> tuple[Value, ...]:
        """Return the distinct values, numbers in order, or refuse any that a method would."""
        if self.setting == SEED:
            if self.values:
                raise InputError("A sweep over seeds takes no values: set the number of seeds.")
            return ()
        varied = [request.settings_of(m) for m in request.methods if self.varies(request, m)]
        if not varied:
            raise InputError("No chosen method has the setting “{name}”.", name=self.setting)
        if not 1 <= len(self.values) <= MOST_VALUES:
            raise InputError("Give from 1 to {most} values to try.", most=MOST_VALUES)
        values = {
            settings.changed({self.setting: value}).values()[self.setting]: None
            for settings in varied
            for value in self.values
        }
        return tuple(values if isinstance(next(iter(values)), str) else sorted(values))


USUAL_VALUES: dict[str, tuple[Value, ...]] = {
    "topics": (5, 10, 20, 50),
    "relevance": tuple(tenths / 10 for tenths in range(1, 10)),
    "similarity": tuple(MEASURES),
    SEED: (),
}

_BOTH_LDAS = ("event-lda", "word-lda")


@dataclass(frozen=True)
class Experiment:
    """One of Kitajima and Kobayashi's, to be repeated with the preset `published`."""

    name: str  # a `later` template
    sweep: Sweep | None
    settings: dict[str, dict[str, Value]] = field(default_factory=dict)
    methods: tuple[str, ...] = _BOTH_LDAS
    searches: bool = False
    seeds: int = 20


def _usual(setting: str) -> Sweep:
    return Sweep(setting, USUAL_VALUES[setting])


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
        None,
        _EVEN_RELEVANCE,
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
}
