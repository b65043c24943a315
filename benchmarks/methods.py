"""What the four tuned methods add to their evidence, and how far they differ.

Each is scored beside a random choice from the same evidence, and beside itself on a random model:
one that has learned nothing, but whose counts still agree with the text, so that a word of the
query still leads to the random groups in which it falls.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from statistics import fmean
from typing import Any

import numpy as np
from scipy import sparse

from benchmarks.common import corpus_of, print_table
from benchmarks.summaries import (
    common_arguments,
    geometric_mean,
    open_workspace,
    reference_scores,
    run_scorer,
    task_sets,
)
from yoten.corpus.documents import Span
from yoten.messages import InputError
from yoten.models.rows import scaled
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.summaries.material import Material
from yoten.summaries.method import Ranking
from yoten.summaries.preparing import prepare
from yoten.summaries.registry import METHODS
from yoten.summaries.selection import select
from yoten.summaries.topical.event_lda import EventTopics
from yoten.summaries.topical.fstm import SparseTopics
from yoten.summaries.topical.sentence_topics import SentenceTopics
from yoten.summaries.topical.subtopic_model import Subtopics
from yoten.work import finish

_SIZES = (0, 2, 4, 8, np.inf)  # of the evidence, in summary lengths
_DRAWS = 5  # of the random choice


def _random_topics(model: SentenceTopics, chance: np.random.Generator) -> SentenceTopics:
    chains = (replace(c, assignments=chance.permutation(c.assignments)) for c in model.chains)
    return replace(model, chains=tuple(chains))


def _random_events(model: EventTopics, chance: np.random.Generator) -> EventTopics:
    return replace(model, topics=_random_topics(model.topics, chance))


def _random_sparse_topics(model: SparseTopics, chance: np.random.Generator) -> SparseTopics:
    """Every word that is written goes to a topic by lot."""
    words, shape = model.text.words.ids, model.fitted.beta.shape
    places = (chance.integers(shape[0], size=len(words)), words)
    counts = sparse.csr_array((np.ones(len(words)), places), shape=shape)
    return replace(model, fitted=replace(model.fitted, beta=scaled(counts, counts.sum(axis=1))))


def _random_subtopics(model: Subtopics, chance: np.random.Generator) -> Subtopics:
    """Subtopics keep their sizes, and take their sentences by lot."""
    labels = chance.permutation(model.sentence_subtopics)
    return replace(model, bounds=np.arange(len(labels) + 1), segment_subtopics=labels)


_SPOILERS: dict[str, Callable[[Any, np.random.Generator], object]] = {
    "event-lda": _random_events,
    "word-lda": _random_topics,
    "fstm": _random_sparse_topics,
    "subtopic": _random_subtopics,
}


def _rankings(material: Material, seed: int) -> Iterator[tuple[str, Ranking]]:
    chance = np.random.default_rng(seed)
    for draw in range(_DRAWS):
        lots = {"lot": chance.random(len(material.text))}
        yield f"random choice {draw}", Ranking(lambda _, lots=lots: lots)  # type: ignore[misc]
    for name, spoil in _SPOILERS.items():
        method = METHODS[name]
        settings = method.presets["tuned"]
        try:
            model = finish(method.fit(material.text, settings, seed))
        except InputError:
            continue  # it scores nothing for this task
        yield name, finish(method.score(model, material, settings))
        yield f"random {name}", finish(method.score(spoil(model, chance), material, settings))


def _shared(chosen: Mapping[str, Sequence[Span]]) -> float:
    """The mean share of the shorter summary that two methods have in common."""
    summaries = [set(chosen.get(name, ())) for name in _SPOILERS]
    return fmean(len(a & b) / max(min(len(a), len(b)), 1) for a, b in combinations(summaries, 2))


def _run(options: argparse.Namespace, overlaps: list[tuple[float, float]]) -> Iterator[list[str]]:
    references, table = reference_scores(options.data), defaultdict(list)
    with open_workspace(options) as workspace:
        for name, tasks in task_sets(options):
            if not tasks[0]["references"]:
                continue
            rows = []
            for task in tasks:
                corpus = corpus_of(task["documents"], task["language"])
                request = CompareRequest(task["query"], length=(length := Length(**task["length"])))
                prepared = finish(prepare(workspace, corpus, request))
                material = finish(prepared.material_for(METHODS["fstm"]))
                text, chosen = material.text, {}
                for system, ranking in _rankings(material, options.seed) if len(text) else ():
                    picks = select(ranking, text, length, readable=True).picks
                    chosen[system] = [text.span(pick.sentence) for pick in picks]
                    spans = [span._asdict() for span in chosen[system]]
                    rows.append({"task": task["id"], "method": system, "sentences": spans})
                overlaps.append((length.costs(text).sum() / length.value, _shared(chosen)))
            scored, reference = run_scorer(options, tasks, rows), references[name]
            for system, (value, _) in scored.items():
                table[system].append(value / reference["bm25-mmr"])
            yield _row(name, {system: ratios[-1] for system, ratios in table.items()})
            if tasks[0]["length"]["unit"] == "sentences":
                lengths = (scored[each][1] / reference["bm25-characters"] for each in _SPOILERS)
                yield [f"{name}, length", *(f"{each:.2f}" for each in lengths), ""]
    yield _row("**Mean**", {system: geometric_mean(ratios) for system, ratios in table.items()})


def _row(name: str, ratios: Mapping[str, float]) -> list[str]:
    by_lot = fmean(ratios[f"random choice {draw}"] for draw in range(_DRAWS))
    cells = (f"{ratios[each]:.2f} ({ratios[f'random {each}']:.2f})" for each in _SPOILERS)
    return [name, *cells, f"{by_lot:.2f}"]


def main() -> None:
    overlaps: list[tuple[float, float]] = []
    rows = _run(common_arguments(__doc__).parse_args(), overlaps)
    print_table(("Over BM25 with MMR (on a random model)", *_SPOILERS, "Random choice"), rows)
    groups = {
        f"{low} to {high}": [shared for size, shared in overlaps if low <= size < high]
        for low, high in pairwise(_SIZES)
    } | {"**All**": [shared for _, shared in overlaps]}
    print()
    print_table(
        ("Evidence, in summary lengths", "Tasks", "Share in common"),
        ((name, len(shares), fmean(shares)) for name, shares in groups.items() if shares),
    )


if __name__ == "__main__":
    main()
