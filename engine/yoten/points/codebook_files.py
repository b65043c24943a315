"""Codebooks as spreadsheets or JSON Lines, and the files of answers that the command reads."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from yoten.corpus.documents import REMOVED, Quotation
from yoten.corpus.values import plain
from yoten.export.tables import Cell, Table
from yoten.messages import InputError, tr
from yoten.opinions.statement import SIGNS
from yoten.points.codes import Answer, Code
from yoten.points.results import PointsReport
from yoten.reading.cells import as_text
from yoten.reading.folders import source_at
from yoten.reading.formats import tables_in
from yoten.reading.records import ReadOptions
from yoten.reading.tables import main_table
from yoten.work import finish

MOST_CODES = 500
_HEADINGS = {
    "name": "name code label point theme 名前 名称 コード コード名 编码",
    "examples": "examples example 例 例文 示例 例子",
    "rule": "rule ルール 規則 规则",
    "polarity": "polarity 極性 极性",
    "unit": "unit",
    "yes": "yes",
    "no": "no",
}
_BETWEEN_EXAMPLES = re.compile(r"[\n|｜;；]")
_GUARD = re.compile(r"^'(?=[=+\-@＝＋－＠])")
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def read_codebook(path: Path) -> tuple[Code, ...]:
    """Rows with the same name are one code. Those with a single example each are pooled."""
    rows: dict[str, list[Code]] = defaultdict(list)
    for where, cells in _rows(path, _HEADINGS, needed=("name",)):
        try:
            code = _code(cells)
            code.check()
        except InputError as error:
            raise InputError("{place}: {cause}", place=where, cause=error) from None
        rows[code.name].append(code)
    if not 0 < len(rows) <= MOST_CODES:
        raise InputError("A codebook must have between 1 and {most} codes.", most=MOST_CODES)
    return tuple(map(_as_one, rows.values()))


def codebook_table(report: PointsReport) -> Table:
    """Every listed point, as `read_codebook` reads it. A merged one has a row for each part."""
    rows: list[tuple[Cell, ...]] = [
        (
            point.label,
            _lines([*code.examples, *(each.text for each in code.quotations)], but=point.label),
            code.rule,
            code.polarity,
            code.unit if code.rule else None,
            *(
                _lines([a.quotation.text for a in code.answers if a.belongs is wanted])
                for wanted in (True, False)
            ),
        )
        for point in report.points
        for code in point.code.with_parts()
        if code.examples or code.quotations or code.rule or code.answers or not code.parts
    ]
    return Table(tr("Codebook"), list(_HEADINGS), rows)


def read_taught(path: Path) -> dict[str, bool]:
    taught, needed = {}, ("document", "belongs")
    for where, cells in _rows(path, {name: name for name in needed}, needed):
        if (truth := _TRUTHS.get(plain(as_text(cells.get("belongs"))))) is None:
            raise InputError("{place}: “belongs” must be true or false.", place=where)
        taught[as_text(cells.get("document"))] = truth
    return taught


def read_checked(path: Path) -> dict[str, tuple[str, ...]]:
    rows = _rows(path, {"document": "document", "points": "points"}, needed=("document",))
    return {as_text(cells.get("document")): _listed(cells.get("points"), "\n") for _, cells in rows}


def _rows(
    path: Path, headings: Mapping[str, str], needed: Sequence[str]
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each row's place, and its cells under the keys of `headings`. No row is passed over."""
    try:
        if path.is_file() and not path.stat().st_size:
            return
        tables = finish(tables_in(source_at(path, path.parent), ReadOptions()))
    except InputError as error:
        raise InputError("{place}: {cause}", place=path.name, cause=error) from None
    table = main_table(tables or ())
    for skipped in table.skipped:
        raise InputError("{place}: {cause}", place=skipped.source, cause=skipped.reason)
    keys = {word: key for key, words in headings.items() for word in words.split()}
    columns = {keys[plain(name)]: name for name in reversed(table.columns) if plain(name) in keys}
    for key in needed:
        if key not in columns:
            raise InputError("{file} has no column “{name}”.", file=path.name, name=key)
    for number, cells in table.rows:
        where = f"{path.name}, {tr('row {row}', row=number)}"
        yield where, {key: _unguarded(cells.get(name)) for key, name in columns.items()}


def _unguarded(cell: Any) -> Any:
    """In CSV, text that looks like a formula is exported after an apostrophe."""
    return _GUARD.sub("", cell) if isinstance(cell, str) else cell


def _code(cells: Mapping[str, Any]) -> Code:
    name, rule, polarity, unit = (
        as_text(cells.get(k)) for k in ("name", "rule", "polarity", "unit")
    )
    tone = next((each for each in SIGNS if each == plain(polarity)), None)
    if polarity and not tone:
        raise InputError(
            "A polarity is positive, negative or neutral, not “{given}”.", given=polarity
        )
    answers = (
        Answer(Quotation("", 0, 0, text, ""), key == "yes")
        for key in ("yes", "no")
        for text in _listed(cells.get(key), "\n")
    )
    return replace(
        Code.described(name, _listed(cells.get("examples")), rule),
        unit="sentence" if plain(unit) == "sentence" else "document",
        polarity=tone,
        answers=tuple(answers),
    )


def _as_one(rows: Sequence[Code]) -> Code:
    first = rows[0]
    if len(rows) == 1:
        return first
    if all(len(row.examples) <= 2 and not row.rule for row in rows):
        return replace(first, examples=tuple(dict.fromkeys(e for r in rows for e in r.examples)))
    return Code(first.name, parts=tuple(rows))


def _listed(cell: Any, separator: str = "") -> tuple[str, ...]:
    """A JSON list, or a cell's lines. A cell of one line may part its examples with | or ;."""
    if not isinstance(cell, list):
        text = as_text(cell)
        cell = text.split("\n") if separator or "\n" in text else _BETWEEN_EXAMPLES.split(text)
    return tuple(filter(None, (as_text(each).strip() for each in cell)))


def _lines(texts: Sequence[str], but: str = "") -> str:
    kept = (" ".join(text.split()) for text in texts if text not in (REMOVED, but))
    return "\n".join(kept)
