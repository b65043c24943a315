"""JSON and JSON Lines: each object is a row. Text and values are kept as given."""

import json
import math
import re
from typing import Any

from yoten.corpus.documents import Origin, Skipped
from yoten.corpus.values import plain
from yoten.messages import InputError
from yoten.reading.decoding import decode
from yoten.reading.headings import is_text_name
from yoten.reading.limits import JSON_DEPTH, check_field_count, too_deep
from yoten.reading.records import Pulse, ReadOptions, Source, well_formed
from yoten.reading.tables import Row, Table
from yoten.work import Work

_LARGEST_INTEGER = 2**63 - 1
# A lone bracket, or a bracket and an object: how an array opens, and no line of JSON Lines does.
_OPENS_ONE_VALUE = re.compile(r"\s*(?:\[\s*[{\"]|\{[ \t]*\n)")
# The end of an indented object that another follows, as jq prints them.
_NEXT_VALUE = re.compile(r"\n\}(?=\s*\n\{)")


def read_json(source: Source, options: ReadOptions) -> Work[list[Table]]:
    """Read one JSON value, or one a line: people give either file either suffix."""
    text, encoding = decode(source.path, options.encoding)
    table = Table(encoding=encoding, is_json=True)
    items = _whole(text, source.path.suffix.lower() == ".json", options)
    lines = text.split("\n") if items is None else []  # not `splitlines`: text may hold U+2028
    pulse = Pulse(source, len(items or lines))
    names: dict[str, str] = {}
    for number, item in enumerate(items or lines, 1):
        yield from pulse(number)
        try:
            if items is None:
                if not (line := item.strip().lstrip("\ufeff\x1e").removesuffix(",")):
                    continue
                item = _parse(line, one_line=True)
            table.rows.append(Row(number, _cells(item, names, texts_allowed=bool(items))))
        except InputError as error:
            table.skipped.append(Skipped(Origin(source.name, row=number).cite(), str(error)))
    table.columns = list(dict.fromkeys(name for row in table.rows for name in row.cells))
    check_field_count(len(table.columns))
    return [table]


def _whole(text: str, named_json: bool, options: ReadOptions) -> list[Any] | None:
    """Return the items of a file that is one value, or None if it is to be read line by line."""
    if not text.strip() or not (named_json or _OPENS_ONE_VALUE.match(text)):
        return None
    try:
        listed, several = _NEXT_VALUE.subn(r"\g<0>,", text)
        return _items(_parse(f"[{listed}]" if several else text, one_line=False), options)
    except InputError:
        first_line, _, rest = text.lstrip().partition("\n")
        if not named_json or (rest.strip() and first_line.rstrip(", ").endswith("}")):
            return None
        raise


def _parse(text: str, one_line: bool) -> Any:
    try:
        return DECODER.decode(text)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        place = (error.lineno, error.colno) if isinstance(error, json.JSONDecodeError) else (1, 1)
        if one_line:
            raise InputError(
                "This line is not valid JSON, or is truncated (column {column}).", column=place[1]
            ) from None
        raise InputError(
            "The file is not valid JSON, or is truncated (line {line}, column {column}).",
            line=place[0],
            column=place[1],
        ) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if members.setdefault(key, value) is not value and members[key] != value:
            raise InputError("The key “{key}” is given twice.", key=well_formed(key))
    return members


DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_object)


def _items(value: Any, options: ReadOptions, depth: int = 0) -> list[Any]:
    """Find the documents: an array, a wrapped one, a data frame, objects by id, or one object."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or depth > JSON_DEPTH:
        return [value]
    if rows := _rows_of_frame(value, options):
        return rows

    def is_document(item: object) -> bool:
        return isinstance(item, dict) and any(
            isinstance(member, str) and (is_text_name(key) or key == options.text_column)
            for key, member in item.items()
        )

    if value and all(map(is_document, value.values())):
        return [{"id": key} | item for key, item in value.items()]
    if isinstance(value.get("text"), str):
        return [value]
    inner = [_items(v, options, depth + 1) for v in value.values() if isinstance(v, list | dict)]
    documents = [item for items in inner if any(map(is_document, items)) for item in items]
    if documents or is_document(value):
        return documents or [value]
    return max(inner, key=len, default=[value])


def _rows_of_frame(value: dict[str, Any], options: ReadOptions) -> list[dict[str, Any]]:
    """Read a table written a column at a time, or as `columns` and `data`, as pandas does."""
    names, data = value.get("columns"), value.get("data")
    if isinstance(names, list) and isinstance(data, list):
        rows = [row for row in data if isinstance(row, list) and len(row) == len(names)]
        whole = len(rows) == len(data)
        return [dict(zip(map(str, names), row, strict=True)) for row in rows] if whole else []
    has_text = any(is_text_name(name) or name == options.text_column for name in value)
    columns = [_by_row_number(cells) for cells in value.values()]
    if not has_text or any(not cells or cells.keys() != columns[0].keys() for cells in columns):
        return []
    return [dict(zip(value, (cells[row] for cells in columns), strict=True)) for row in columns[0]]


def _by_row_number(cells: Any) -> dict[Any, Any]:
    """Return a column's cells, or nothing if this is no column but a list or map of objects."""
    if isinstance(cells, list):
        cells = {str(number): cell for number, cell in enumerate(cells)}
    is_column = isinstance(cells, dict) and all(
        key.isdecimal() and not isinstance(cell, dict) for key, cell in cells.items()
    )
    return cells if is_column else {}


def _cells(item: Any, names: dict[str, str], texts_allowed: bool) -> dict[str, Any]:
    """`names` remembers the first spelling of each key, so that `Text` and `text` are one."""
    if texts_allowed and isinstance(item, str):
        item = {"text": item}
    cleaned = _storable(item, 1)
    if not isinstance(cleaned, dict):
        raise InputError("This is not a JSON object with a “text” key.")
    cells = {}
    for key, value in cleaned.items():
        if key not in names:
            names[key] = names.setdefault("\0" + plain(key), key.strip())
        cells[key if names[key] in cleaned else names[key]] = value
    return cells


def _storable(value: Any, depth: int) -> Any:
    """Replace what a project cannot store: lone surrogates, NaN, and enormous integers."""
    if isinstance(value, dict | list) and depth > JSON_DEPTH:
        raise too_deep()
    match value:
        case str():
            return well_formed(value)
        case float():
            return value if math.isfinite(value) else None
        case int():
            return value if abs(value) <= _LARGEST_INTEGER else str(value)
        case list():
            return [_storable(member, depth + 1) for member in value]
        case dict():
            return {well_formed(k): _storable(member, depth + 1) for k, member in value.items()}
    return value
