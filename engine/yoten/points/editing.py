"""The analyst's hand. Each edit returns a new codebook, so undoing is keeping the old one."""

from collections.abc import Sequence
from dataclasses import replace

from yoten.corpus.documents import Document, Quotation
from yoten.messages import InputError
from yoten.points.codes import Code, Ruling, check_codes
from yoten.points.results import Point
from yoten.points.rules import with_theme_renamed

Codes = tuple[Code, ...]


def with_code(codes: Sequence[Code], code: Code, replacing: str | None = None) -> Codes:
    """Add `code`, or put it in the place of the one named `replacing`."""
    code.check()
    changed = [code if old.name == replacing else old for old in codes]
    if all(old.name != replacing for old in codes):
        changed.append(code)
    check_codes(each for each in changed if each.name == code.name)
    return tuple(changed)


def removed(codes: Sequence[Code], name: str) -> Codes:
    """A point that was found comes back as it was found."""
    return tuple(code for code in codes if code.name != name)


def imported(codes: Sequence[Code], new: Sequence[Code]) -> Codes:
    for code in new:
        codes = with_code(codes, code, replacing=code.name)
    return tuple(codes)


def renamed(codes: Sequence[Code], point: Point, name: str) -> Codes:
    """It holds the same documents as before, and the rules that name it follow."""
    name = " ".join(name.split())
    codes = with_code(codes, replace(_code(codes, point), name=name), point.id)
    return tuple(
        replace(code, rule=with_theme_renamed(code.rule, point.id, name)) for code in codes
    )


def redefined(codes: Sequence[Code], point: Point, typed: Code) -> Codes:
    """Take the name, examples and rule of `typed`. What was taught or moved stays."""
    code = replace(_code(codes, point), examples=typed.examples, rule=typed.rule, unit=typed.unit)
    return renamed(with_code(codes, code, point.id), point, typed.name)


def without_document(codes: Sequence[Code], point: Point, document: Document) -> Codes:
    """Take a whole document out of a point, whatever its rule or its model says."""
    code = _code(codes, point)
    # Or a statement that was once moved in would keep it there.
    others = tuple(each for each in code.rulings if not each.is_on(document))
    code = replace(code, rulings=(*others, Ruling.on(document, applies=False)))
    return with_code(codes, code, point.id)


def hidden(codes: Sequence[Code], point: Point, hide: bool = True) -> Codes:
    return with_code(codes, replace(_code(codes, point), hidden=hide), point.id)


def merged(codes: Sequence[Code], points: Sequence[Point], name: str = "") -> Codes:
    """It holds all that they held, under `name` or the first one's. Splitting parts them again."""
    if len({point.id for point in points}) < 2:
        raise InputError("Choose two or more points to merge.")
    parts = tuple(_code(codes, point) for point in points)
    for point in points[1:]:
        codes = removed(codes, point.id)
    whole = Code(name.strip() or points[0].id, parts=parts, checks=_any_of(parts))
    return with_code(codes, whole, points[0].id)


def moved(
    codes: Sequence[Code],
    document: Document,
    quotation: Quotation,
    source: Point | None,
    target: Point | None,
) -> Codes:
    """Take one statement out of `source`, and put it in `target`. Nothing else moves."""
    for point, applies in ((source, False), (target, True)):
        if point is not None:
            ruling = Ruling.on(document, applies, (quotation.start, quotation.end))
            codes = with_code(codes, _code(codes, point).ruled(ruling), point.id)
    return tuple(codes)


def _code(codes: Sequence[Code], point: Point) -> Code:
    """The codebook may have been edited since the point was counted."""
    return next((code for code in codes if code.name == point.id), point.code)


def _any_of(parts: Sequence[Code]) -> tuple[Ruling, ...]:
    """The checks of the documents that were checked for every part."""
    verdicts = [{(c.document, c.text_digest): c.applies for c in part.checks} for part in parts]
    shared = (key for key in verdicts[0] if all(key in each for each in verdicts))
    return tuple(Ruling(*key, any(each[key] for each in verdicts)) for key in shared)
