"""Words, topics or points over a date field, and what rose and fell most."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.analyser import Analyser
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus, Language
from yoten.corpus.fields import Field, fields_of, find_field
from yoten.corpus.scope import Scope
from yoten.messages import InputError, tr
from yoten.models.association import log_likelihood
from yoten.settings import Settings, setting
from yoten.words.counting import Counting, count
from yoten.words.finding import with_typed
from yoten.words.groups import (
    MAX_GROUPS,
    Groups,
    beyond_chance,
    groups_in,
    values_in,
)
from yoten.words.occurrences import Occurrences, Unit, best
from yoten.words.periods import Period, period_label, periods_of, span_of
from yoten.work import Work

MOST_CHOSEN = 8
_SHOWN_UNASKED = 3  # that rose, and as many that fell
_MOST_PERIODS = 150  # and the fewest documents in each, for a period that Yoten chooses
_FEWEST_PER_PERIOD = 20
_FEWEST_PERIODS = 3


@dataclass(frozen=True)
class TrendSettings(Settings):
    changes: int = setting(15, "Rises and falls to list", "How many of each.", bounds=(1, 1_000))


@dataclass(frozen=True)
class TrendsRequest:
    scope: Scope = field(default_factory=Scope)
    counting: Counting = field(default_factory=Counting)
    by: str = ""  # the first field with dates, if empty
    period: Period | None = None  # one that suits the dates, if None
    chosen: tuple[str, ...] = ()  # those that changed most, if empty
    settings: TrendSettings = field(default_factory=TrendSettings)


@dataclass(frozen=True)
class Trend:
    text: str
    counts: tuple[int, ...]  # the units that hold it, in each period
    shares: tuple[float | None, ...]  # None for a period without documents


@dataclass(frozen=True)
class Half:
    """The earlier or the later periods."""

    first: str
    last: str
    total: int

    def describe(self) -> str:
        return self.first if self.first == self.last else f"{self.first} – {self.last}"


@dataclass(frozen=True)
class Change:
    text: str
    before: int
    after: int
    share_before: float
    share_after: float
    beyond_chance: bool


@dataclass(frozen=True)
class Trends:
    field: str
    period: Period
    unit: Unit  # documents; a survey's respondents
    periods: tuple[str, ...]  # without gaps
    totals: tuple[int, ...]  # the denominators
    series: tuple[Trend, ...]
    before: Half
    after: Half
    rose: tuple[Change, ...]  # by the most points first
    fell: tuple[Change, ...]
    language: Language
    notes: tuple[str, ...] = ()


def follow_trends(analyser: Analyser, corpus: Corpus, request: TrendsRequest) -> Work[Trends]:
    if len(request.chosen) > MOST_CHOSEN:
        raise InputError("Follow at most {most} at a time.", most=MOST_CHOSEN)
    dated = _date_field(corpus, request.by)
    found = yield from count(analyser, corpus, request.scope, request.counting)
    period = request.period or _suitable_period(found.text, dated)
    groups = yield from groups_in(found.text, corpus, dated.name, period)
    groups.require_two()
    if (length := groups.places[-1] - groups.places[0] + 1) > MAX_GROUPS:
        raise InputError(
            "The dates run from {first} to {last}, which is too many periods. Choose a longer"
            " period, or narrow the scope.",
            first=groups.labels[0],
            last=groups.labels[-1],
        )
    unit: Unit = "respondent" if found.is_survey else "document"
    before, after, rose, fell = _changes(found, groups, unit, request.settings.changes)
    chosen = request.chosen or _telling(found, rose, unit) + _telling(found, fell, unit)
    commonest = [found.names[n] for n in best(found.counts, found.counts > 0, _SHOWN_UNASKED)]
    found, names = yield from with_typed(found, chosen or commonest)

    members, slots = groups.members(found, unit), np.array(groups.places) - groups.places[0]
    totals = np.zeros(length, np.int64)
    totals[slots] = members.sum(0)
    notes, series = [*found.notes, *groups.notes], []
    for name in dict.fromkeys(names):
        counts = np.zeros(length, np.int64)
        if name in found.items.index:
            counts[slots] = (found.holders(unit)[[found.items.index[name]]] @ members).toarray()[0]
        else:
            notes.append(tr("“{word}” does not occur in the scope.", word=name))
        shares = (
            c / t if t else None for c, t in zip(counts.tolist(), totals.tolist(), strict=True)
        )
        series.append(Trend(name, tuple(counts.tolist()), tuple(shares)))
    if not any(change.beyond_chance for change in rose + fell):
        notes.append(tr("None of these differences is larger than chance could make it."))
    return Trends(
        groups.field,
        period,
        unit,
        tuple(period_label(groups.places[0] + slot, period) for slot in range(length)),
        tuple(totals.tolist()),
        tuple(series),
        before,
        after,
        rose,
        fell,
        found.text.language,
        tuple(notes),
    )


def _telling(found: Occurrences, changes: Sequence[Change], unit: Unit) -> list[str]:
    """The largest changes, less those that mostly repeat another, as 消費 and 税 would."""
    holders = found.holders(unit)[found.items.known(change.text for change in changes)]
    together, kept = (holders @ holders.T).toarray(), list[int]()
    for at in range(len(changes)):
        if all(2 * together[at, k] <= min(together[at, at], together[k, k]) for k in kept):
            kept.append(at)
    return [changes[at].text for at in kept[:_SHOWN_UNASKED]]


def date_fields(corpus: Corpus) -> list[Field]:
    """Dates first, then numbers that look like years."""
    dated = (each for each in fields_of(corpus) if periods_of(each))
    return sorted(dated, key=lambda each: each.kind != "date")


def _date_field(corpus: Corpus, name: str) -> Field:
    dated = date_fields(corpus)
    if name and (named := find_field(corpus, name)) not in dated:
        if dated:
            raise InputError(
                "The field “{name}” holds no dates. These do: {known}.",
                name=named.name,
                known=", ".join(each.name for each in dated),
            )
        raise InputError("The field “{name}” holds no dates.", name=named.name)
    if not dated:
        raise InputError("Trends need a field with dates, and these documents have none.")
    return find_field(corpus, name) if name else dated[0]


def _suitable_period(text: Text, dated: Field) -> Period:
    """The finest that leaves enough documents in each, or else the coarsest that shows a line."""
    values = values_in(text, dated)
    possible = periods_of(dated)
    spans = {period: span_of(values, period) for period in possible} if values else {}
    chosen = possible[0]
    for period, length in spans.items():
        if length < _FEWEST_PERIODS and spans[chosen] <= _MOST_PERIODS:
            break
        chosen = period
        is_filled = length <= 2 * len(values)  # monthly figures dated the 1st are not daily ones
        if is_filled and length <= min(_MOST_PERIODS, values.total() / _FEWEST_PER_PERIOD):
            break
    return chosen


def _changes(
    found: Occurrences, groups: Groups, unit: Unit, most: int
) -> tuple[Half, Half, tuple[Change, ...], tuple[Change, ...]]:
    """Compare the later half of the documents with the earlier, cut between two periods."""
    so_far = np.cumsum(groups.sizes)
    cut = int(np.abs(so_far[:-1] - so_far[-1] / 2).argmin()) + 1
    members, labels = groups.members(found, unit), groups.labels
    is_late = members[:, cut:].sum(1) > 0
    is_early = (members.sum(1) > 0) & ~is_late
    early, late = int(is_early.sum()), int(is_late.sum())
    before, after = (found.holders(unit) @ each.astype(np.int64) for each in (is_early, is_late))
    differences = after / late - before / max(early, 1)
    recurs = before + after > 1
    scores = log_likelihood(after, late, before + after, early + late)
    is_sure = beyond_chance(scores, int(recurs.sum()))

    def largest(gains: NDArray[np.float64]) -> tuple[Change, ...]:
        return tuple(
            Change(
                found.names[n],
                int(before[n]),
                int(after[n]),
                float(before[n] / early),
                float(after[n] / late),
                bool(is_sure[n]),
            )
            for n in best(gains, recurs & (gains > 0) & (early > 0), most)
        )

    halves = Half(labels[0], labels[cut - 1], early), Half(labels[cut], labels[-1], late)
    return *halves, largest(differences), largest(-differences)
