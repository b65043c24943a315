"""Any tab's request in words. Its `query` and `scope` are used if it has them."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

from yoten.corpus.scope import Scope
from yoten.messages import tr
from yoten.settings import Settings
from yoten.summaries.length import Length

_LONGEST_QUESTION = 150


def question_of(request: object) -> str:
    return " / ".join(getattr(request, "query", "").strip().splitlines())


def asked(request: object) -> str:
    """Say what the query bar held."""
    scope = getattr(request, "scope", Scope()).describe()
    if not hasattr(request, "query"):
        return scope
    return f"{question_of(request)[:_LONGEST_QUESTION] or tr('Overview')} · {scope}"


def flatten(value: Any, skip: Sequence[str] = (), within: str = "") -> Iterator[tuple[str, str]]:
    """Give the plain values of nested dataclasses and mappings, as (dotted name, text)."""
    if isinstance(value, Length):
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
