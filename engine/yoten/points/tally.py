"""The one count: every point of a text, found or the user's own, with what it holds.

Points, Compare, the themes of `yoten opinions` and the brief all read their counts from here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from yoten.analysis.columns import Column, Columns, Mask, Numbers
from yoten.analysis.text import Text
from yoten.cache import Cache
from yoten.corpus.documents import digest
from yoten.messages import InputError, tr
from yoten.opinions.qualities import QUALITIES, quality_named
from yoten.opinions.question import Polarity
from yoten.opinions.statement import SIGNS
from yoten.points.coder import Coder
from yoten.points.codes import Code, unused_name
from yoten.points.describing import Description, describe, settled
from yoten.points.discovery import Found, kept_or_discovered
from yoten.points.holdings import Holding, examples_among, statements_in
from yoten.points.keeping import kept_columns
from yoten.points.rules import theme_key, theme_rule
from yoten.points.seeds import Seed, kept_or_sorted
from yoten.points.space import Space, space_of
from yoten.project.encoding import encode
from yoten.work import Progress, Work

_KEPT_ECHOES = 32
_TYPED_FLOOR = 0.75  # a code that people wrote is broader than a group that was found


@dataclass(frozen=True, eq=False)
class Tally:
    space: Space
    own: tuple[Holding, ...]  # one for each of the user's codes, in their order
    found: tuple[Holding, ...]  # those that no code has taken the place of
    untaught: dict[str, Holding]  # each of `own` by name, before its answers, rulings and checks
    discovered: Found
    failures: dict[str, InputError]  # why a code's rule was not applied, by its name
    echoes: Cache = field(default_factory=lambda: Cache(_KEPT_ECHOES), init=False)

    @property
    def holdings(self) -> list[Holding]:
        return [*self.own, *self.found]

    def holding_of(self, code: Code) -> Work[Holding]:
        """What a new code would hold, were it saved."""
        codes = [*(each.code for each in self.own), code]
        return (yield from _Counting(self.space).of(codes, self.discovered)).own[-1]

    def named(self, name: str) -> Holding | None:
        return next((each for each in self.holdings if each.code.name == name), None)


def tally_of(
    text: Text,
    codes: Sequence[Code],
    count: int | None = None,
    polarity: Polarity | None = None,
    seed: int = 0,
) -> Work[Tally]:
    """With a `count`, that many points are found, among the remarks of any `polarity` given."""
    space = yield from space_of(text)
    side = SIGNS[polarity] if polarity and count else None
    among = np.flatnonzero((np.sign(space.remarks.stances) == side) | (side is None))
    key = (space, count, side, seed)
    found = yield from text.shared(
        (Found, key), lambda: kept_or_discovered(space, among, count, seed)
    )
    own = _with_corrections(text, codes)
    return (yield from text.shared((Tally, key, own), lambda: _Counting(space).of(own, found)))


def _with_corrections(text: Text, codes: Sequence[Code]) -> tuple[Code, ...]:
    """Add a code for each theme that the user made up in a correction, and make names distinct.

    Two names may have become one when the documents that they quoted were removed.
    """
    corrections = text.analysis.means.corrections()
    themes = dict.fromkeys(
        [c.quality for c in corrections.words] + [c.quality for c in corrections.statements]
    )
    names = {"", *QUALITIES, *(code.name for code in codes)}
    distinct: list[Code] = []
    for code in (*codes, *(Code(t, theme_rule(t)) for t in themes if t not in names)):
        distinct.append(replace(code, name=unused_name(code.name, (c.name for c in distinct))))
    return tuple(distinct)


class _Counting:
    """Codes compete for remarks by their seeds. Each then adds its rule, answers and rulings."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._seeded: dict[int, tuple[Seed, Numbers]] = {}  # by the identity of a code
        self._counted: dict[str, Holding] = {}
        self._untaught: dict[str, Holding] = {}
        self._failures: dict[str, InputError] = {}
        self._coders = [
            Coder(part, partial(self._theme, number))
            for number, part in enumerate(space.remarks.parts)
        ]

    def of(self, codes: Sequence[Code], found: Found) -> Work[Tally]:
        own = yield from self._described([part for code in codes for part in code.with_parts()])
        seeds = settled(self._space, [each for _, each in own], _TYPED_FLOOR * found.floor)
        rivals = _not_replaced((yield from self._with_seeds(found)), own, seeds)
        seeds += [seed for _, seed in rivals]
        yield Progress(tr("Counting points"))
        sorting = yield from kept_or_sorted(self._space, seeds)
        for number, (code, _) in enumerate([*own, *rivals]):
            self._seeded[id(code)] = seeds[number], sorting.members(number)
        others = []
        for code, _ in rivals:
            holding = yield from self._holding(code)
            name = unused_name(code.name, [*self._counted, *(each.name for each in codes)])
            if len(holding.statements):
                others.append(replace(holding, code=replace(code, name=name)))
                self._counted[name] = others[-1]
        # A rule may name a code that has no rule, wherever it stands, or one before it.
        for done, code in enumerate(sorted(codes, key=lambda code: bool(code.rule))):
            yield Progress(tr("Applying codes"), done, len(codes))
            self._untaught[code.name] = yield from self._holding(code)
            self._counted[code.name] = yield from _finished(self._untaught[code.name])
        counted = tuple(self._counted[code.name] for code in codes)
        return Tally(self._space, counted, tuple(others), self._untaught, found, self._failures)

    def _with_seeds(self, found: Found) -> Work[list[tuple[Code, Seed]]]:
        """They are kept, since making them reads the documents of thousands of quotations."""

        def make() -> Work[Columns]:
            seeds = [each.seed for _, each in (yield from self._described(found.codes))]
            return {
                name: Column.whole(np.array([getattr(seed, name) for seed in seeds]))
                for name in Seed._fields
            }

        state = digest(self._space.state, encode(found).decode())
        made = yield from kept_columns(self._space.remarks.text, "seeds", state, make)
        centres, sides, bars = (made[name].values for name in Seed._fields)
        return list(
            zip(found.codes, map(Seed, centres, sides.tolist(), bars.tolist()), strict=True)
        )

    def _described(self, codes: Sequence[Code]) -> Work[list[tuple[Code, Description]]]:
        described = []
        for code in codes:
            if description := (yield from describe(self._space, code)):
                described.append((code, description))
        return described

    def _holding(self, code: Code) -> Work[Holding]:
        seeds: list[Seed] = []
        held: list[Numbers] = [np.empty(0, np.int64)]
        if id(code) in self._seeded:
            seed, members = self._seeded[id(code)]
            seeds.append(seed)
            held.append(statements_in(self._space.remarks, members))
        for part in code.parts:
            holding = yield from _finished((yield from self._holding(part)))
            seeds += holding.seeds
            held.append(holding.statements)
        if code.rule.strip():
            try:
                held.append(np.flatnonzero(np.concatenate([c.matches(code) for c in self._coders])))
            except InputError as error:  # it may name a point that only another corpus has
                self._failures[code.name] = error
        statements = np.concatenate(held)
        firsts = np.sort(np.unique(statements, return_index=True)[1])
        holding = Holding(self._space, code, tuple(seeds), statements[firsts])
        examples = examples_among(self._space.remarks, code) if code.examples else []
        return holding.deciding(dict.fromkeys(examples, True))

    def _theme(self, part: int, name: str) -> Mask:
        """The point of that name; or else the opinion words of that kind, such as `crowding`."""
        remarks = self._space.remarks
        if named := [h for own, h in self._counted.items() if theme_key(own) == theme_key(name)]:
            marked = np.zeros(remarks.part_firsts[-1], np.bool_)
            marked[named[-1].statements] = True
            return marked[slice(*remarks.part_firsts[part : part + 2])]
        kind, qualities = quality_named(name), remarks.parts[part].statements.qualities
        if kind not in QUALITIES and kind not in remarks.qualities.index:
            raise InputError("There is no point “{name}”.", name=name)
        return qualities.per_row(qualities.among([kind])) > 0


def _finished(holding: Holding) -> Work[Holding]:
    code = holding.code
    if code.answers:
        holding = holding.taught((yield from holding.belief()), code.answers)
    return holding.ruled(code.rulings)


def _not_replaced(
    found: Sequence[tuple[Code, Seed]],
    own: Sequence[tuple[Code, Description]],
    seeds: Sequence[Seed],
) -> list[tuple[Code, Seed]]:
    """A code replaces the point that it was made from, or else those that are like it."""
    quoted = {code.quotations for code, _ in found}
    taken = {code.quotations for code, _ in own}
    others = [s for s, (code, _) in zip(seeds, own, strict=True) if code.quotations not in quoted]
    return [
        (code, seed)
        for code, seed in found
        if code.quotations not in taken and not any(map(seed.is_twin_of, others))
    ]
