"""One method's choice from its material, together with the user's pins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Numbers
from yoten.corpus.documents import Span
from yoten.messages import tr
from yoten.summaries.material import NOTHING_BEARS, Material
from yoten.summaries.method import Gains, Ranking
from yoten.summaries.preparing import Prepared
from yoten.summaries.registry import find_method
from yoten.summaries.selection import Selection, select
from yoten.work import Work


@dataclass(frozen=True, eq=False)
class Choice:
    """`ranking` and `selection` number sentences as `material.text` does."""

    material: Material
    ranking: Ranking
    selection: Selection

    @property
    def places(self) -> list[int]:
        """The chosen sentences, in the scope."""
        return [int(self.material.places[pick.sentence]) for pick in self.selection.picks]


def choose(
    prepared: Prepared, method_id: str, pinned: Sequence[Span] = (), rejected: Sequence[Span] = ()
) -> Work[Choice]:
    scope, request = prepared.scope, prepared.request

    def places(spans: Iterable[Span]) -> Numbers:
        return np.array([each for span in spans for each in scope.sentences_of(span)], np.int64)

    material, ranking = yield from rank(prepared, method_id)
    if not np.isin(places(pinned), material.places).all():
        material, ranking = _widened(material, ranking, places(pinned))
    selection = select(
        ranking,
        material.text,
        request.length,
        readable=request.preset == "tuned",
        pinned=material.sentences_at(places(pinned)).tolist(),
        rejected=material.sentences_at(places(rejected)).tolist(),
    )
    return Choice(material, ranking, selection)


def rank(prepared: Prepared, method_id: str) -> Work[tuple[Material, Ranking]]:
    """Kept with `prepared`, so that pinning, rejecting and explaining only select again."""
    method, request = find_method(method_id), prepared.request
    settings = request.settings_of(method_id)

    def make() -> Work[tuple[Material, Ranking]]:
        material = yield from prepared.material_for(method)
        if not len(material.text) and prepared.restated:
            return material, Ranking(lambda _: {}, [tr("Nothing is new.")])
        if not len(material.text):
            return material, Ranking(lambda _: {}, [tr(NOTHING_BEARS)])
        model = yield from method.fit(material.text, settings, request.seed)
        return material, (yield from method.score(model, material, settings))

    return prepared.rankings.once(method_id, make)


def _widened(material: Material, ranking: Ranking, pins: Numbers) -> tuple[Material, Ranking]:
    """Make room for pins that the method did not read. They change nothing in its model."""
    places = np.union1d(material.places, pins)
    wide = replace(material, text=material.scope.only(places), places=places)
    read = wide.sentences_at(material.places)
    numbers = {int(sentence): number for number, sentence in enumerate(read)}

    def widen(values: NDArray[Any]) -> NDArray[Any]:
        widened = np.zeros(len(places), values.dtype)
        widened[read] = values
        return widened

    def own(chosen: Sequence[int]) -> list[int]:
        return [numbers[each] for each in chosen if each in numbers]

    def gains(chosen: Sequence[int]) -> Gains:
        return {name: widen(values) for name, values in ranking.gains(own(chosen)).items()}

    return wide, replace(
        ranking,
        gains=gains,
        describe=lambda at: ranking.describe(numbers[at]) if at in numbers else [],
        topic_of=lambda at: ranking.topic_of(numbers[at]) if at in numbers else None,
        in_words=lambda at, before: (
            ranking.in_words(numbers[at], own(before)) if at in numbers else []
        ),
        passed_over={reason: widen(mask) for reason, mask in ranking.passed_over.items()},
        tie_break=None if ranking.tie_break is None else widen(ranking.tie_break),
        answers=read[list(ranking.answers)].tolist(),
        opening=read[list(ranking.opening)].tolist(),
    )
