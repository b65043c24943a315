"""Varying one setting over an evaluation, and the experiments of the event-LDA paper."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Self

from yoten.messages import InputError, later, tr
from yoten.models.similarity import MEASURES
from yoten.settings import Value
from yoten.summaries.registry import METHODS
from yoten.workspace.comparison import CompareRequest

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
    """One of Kitajima and Kobayashi's, to be repeated on the user's own text."""

    name: str  # a `later` template
    swept: str | None
    methods: tuple[str, ...] = _BOTH_LDAS
    settings: dict[str, dict[str, Value]] = field(
        default_factory=lambda: {method: {"relevance": 0.5} for method in _BOTH_LDAS}
    )
    seeds: int = 20

    @property
    def sweep(self) -> Sweep | None:
        return None if self.swept is None else Sweep(self.swept, USUAL_VALUES[self.swept])


# All are run with the preset `published`.
EXPERIMENTS = {
    "topics": Experiment(later("Events against words, by number of topics"), "topics"),
    "similarity": Experiment(later("Events against words, by similarity measure"), "similarity"),
    "relevance": Experiment(later("Events against words, by λ"), "relevance", settings={}),
    "baselines": Experiment(
        later("Events and words against Lead and TF-IDF"), None, (*_BOTH_LDAS, "lead", "tfidf")
    ),
}
