"""The measures of a summary: their names, and all but ROUGE's arithmetic."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, harmonic_mean

from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.corpus.documents import Span
from yoten.evaluation.rouge import LINEAR_VARIANTS, SIDES, VARIANTS
from yoten.messages import later, tr
from yoten.models.rows import unit_rows


@dataclass(frozen=True)
class Measure:
    template: str
    variant: str = ""  # of ROUGE
    better: int = 1  # 1 where more is better, -1 where less is, 0 where neither
    most: float | None = 1.0

    @property
    def name(self) -> str:
        return tr(self.template, variant=self.variant)


_ROUGE_SIDES = (
    later("ROUGE-{variant} precision"),
    later("ROUGE-{variant} recall"),
    later("ROUGE-{variant} F"),
)
# Saved runs and the command's JSON hold these ids.
MEASURES = {
    "precision": Measure(later("TSC3 precision")),
    "coverage": Measure(later("TSC3 coverage")),
    "harmonic-mean": Measure(later("TSC3 harmonic mean")),
    **{
        f"rouge-{variant}.{side}": Measure(template, variant.upper())
        for variant in VARIANTS
        for side, template in zip(SIDES, _ROUGE_SIDES, strict=True)
    },
    "average-precision": Measure(later("11-point average precision")),
    "query-words": Measure(later("Query words covered")),
    "redundancy": Measure(later("Redundancy"), better=-1),
    "documents": Measure(later("Documents drawn on"), better=0, most=None),
    "characters": Measure(later("Characters"), better=0, most=None),
    # No verdict: a cached fit makes any method look quick.
    "seconds": Measure(later("Seconds"), better=0, most=None),
}
# These say how right a summary is, and are quick enough to take under many settings.
JUDGING = (
    *("precision", "coverage", "harmonic-mean"),
    *(f"rouge-{variant}.{side}" for variant in LINEAR_VARIANTS for side in SIDES),
)
_HEADLINES = ("rouge-2.f", "coverage", "average-precision", "query-words", "redundancy")


def measure_name(measure: str) -> str:
    """A saved run may hold a measure that this release does not have."""
    return MEASURES[measure].name if measure in MEASURES else measure


def remark(measure: str) -> str:
    """Say what would surprise a reader of this measure's figures, if anything would."""
    if not measure.startswith("rouge-w"):
        return ""
    return tr(
        "ROUGE-W is below 1 even for identical texts: as in the original ROUGE script, its recall "
        "weights the reference's length twice."
    )


def headline(measures: Collection[str]) -> str:
    """Choose the measure that says most, of those that could be taken."""
    return next(measure for measure in (*_HEADLINES, *measures) if measure in measures)


def sentences_under(text: Text, place: Span) -> range:
    """Return the sentences that hold any part of `place`."""
    if (document := text.document_numbers.get(place.document)) is None:
        return range(0)
    first, stop = text.first_sentences[document : document + 2].tolist()
    starts, ends = text.spans[first:stop].T
    return range(first + int((ends <= place.start).sum()), first + int((starts < place.end).sum()))


def answer_scores(chosen: Collection[int], answers: Sequence[Sequence[range]]) -> dict[str, float]:
    """TSC3's measures. An answer has alternative places, each a run of sentences.

    It is covered as far as its best place is: by the share of those sentences that are chosen.
    """

    def share(place: range) -> float:
        return sum(sentence in place for sentence in chosen) / max(len(place), 1)

    gold = {sentence for places in answers for place in places for sentence in place}
    precision = len(gold.intersection(chosen)) / max(len(chosen), 1)
    coverage = fmean(max(map(share, places)) for places in answers)
    both = float(harmonic_mean([precision, coverage]))
    return {"precision": precision, "coverage": coverage, "harmonic-mean": both}


def plain_scores(text: Text, query: Query, chosen: Sequence[int]) -> dict[str, float]:
    """What can be known with no reference."""
    counts = text.words.counts[list(chosen)]
    vectors = unit_rows(counts)
    cosines = (vectors @ vectors.T).toarray()
    pairs = [min(cosines[pair], 1.0) for pair in combinations(range(len(chosen)), 2)]
    scores = {
        "redundancy": fmean(pairs or [0.0]),
        "documents": float(len({text.document_of(each).id for each in chosen})),
        "characters": float(sum(len("".join(text.sentence(each).split())) for each in chosen)),
    }
    # A word that the text lacks is no summary's fault.
    if asked := set(text.words.known(query.words)):
        scores["query-words"] = len(asked.intersection(counts.indices.tolist())) / len(asked)
    return scores


def overlap(first: Collection[Span], second: Collection[Span]) -> float:
    """The share of the sentences in either summary that are in both."""
    return len({*first} & {*second}) / max(len({*first, *second}), 1)
