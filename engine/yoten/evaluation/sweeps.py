"""Varying one setting over an evaluation, or several."""

import math
import re
import unicodedata
from dataclasses import dataclass
from itertools import product
from typing import Self

from yoten.evaluation.measures import JUDGING
from yoten.messages import InputError, tr
from yoten.models.checks import check_count
from yoten.models.similarity import MEASURES
from yoten.settings import Value
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.registry import METHODS, find_method

SEED = "seed"  # a sweep over the request's own seeds, which needs no values
MOST_VALUES = 50
MOST_FOLDS = 20
_MOST_CANDIDATES = 200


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
    "threshold": (0.05, 0.1, 0.15, 0.25),
    "subtopics": (2, 4, 8, 16),
    "expansion": (0.0, 1.0),
    "redundancy": (0.3, 0.5, 0.7, 0.9),
    SEED: (),
}
# What each source chose by experiment.
_USUALLY_CHOSEN = {
    "event-lda": ("topics", "relevance"),
    "word-lda": ("topics", "relevance"),
    "fstm": ("topics",),
    "subtopic": ("threshold", "subtopics"),
    "cosine": ("redundancy",),
    "bm25-mmr": ("relevance",),
}


@dataclass(frozen=True)
class CrossValidation:
    """Each fold of the tasks is scored under the settings that do best on the other folds."""

    folds: int = 5
    sweeps: tuple[Sweep, ...] = ()  # tried in every combination; with none, the usual ones are
    measure: str = ""  # what "best" goes by; with none, ROUGE-2 F or else coverage

    def check(self, request: CompareRequest) -> None:
        check_count("folds", self.folds, 2, MOST_FOLDS)
        names = [sweep.setting for sweep in self.sweeps]
        if SEED in names or len(set(names)) < len(names):
            raise InputError("Name each setting to choose once. The seed is not one to choose.")
        if self.measure and self.measure not in JUDGING:
            raise InputError(
                "Settings are chosen by a measure such as rouge-2.recall or coverage, not “{x}”.",
                x=self.measure,
            )
        for sweep in self.sweeps:
            sweep.parsed(request)
        most = max(len(self.candidates(request, find_method(m).id)) for m in request.methods)
        if most == 1:
            raise InputError("There are no settings to choose among. Give some values to try.")

    def candidates(self, request: CompareRequest, method_id: str) -> list[dict[str, Value]]:
        """Return the changes to try. A method with nothing to choose has one, which is empty."""
        own = request.settings.get(method_id, {})  # what the user has set stays
        usual = (Sweep.read(n, "") for n in _USUALLY_CHOSEN.get(method_id, ()) if n not in own)
        sweeps = [each for each in self.sweeps or usual if each.varies(request, method_id)]
        values = [sweep.parsed(request) for sweep in sweeps]
        if math.prod(map(len, values)) > _MOST_CANDIDATES:
            raise InputError("Try at most {most} combinations of values.", most=_MOST_CANDIDATES)
        names = [sweep.setting for sweep in sweeps]
        return [dict(zip(names, chosen, strict=True)) for chosen in product(*values)]
