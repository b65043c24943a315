"""Any request as a flat list of named values."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any, Protocol, runtime_checkable

from yoten.settings import Settings


@runtime_checkable
class _Described(Protocol):
    """A value that words itself, as a length does."""

    def describe(self) -> str: ...


def flatten(value: Any, skip: Sequence[str] = (), within: str = "") -> Iterator[tuple[str, str]]:
    """Give the plain values of nested dataclasses and mappings, as (dotted name, text)."""
    if isinstance(value, _Described):
        value = value.describe()
    elif isinstance(value, Settings):
        value = {each.label: getattr(value, each.name) for each in value.declared()}
    elif dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        for name, inner in value.items():
            if name not in skip:
                yield from flatten(inner, within=f"{within}.{name}" if within else name)
    elif isinstance(value, tuple | list):
        yield within, ", ".join(map(str, value))
    elif value is not None:
        yield within, str(value)
