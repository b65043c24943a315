"""What the window needs of any tab's request and result, and the request in words."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any, Protocol, runtime_checkable

from yoten.corpus.face import Scope
from yoten.messages import tr
from yoten.settings import Settings

_LONGEST_QUESTION = 150


class Scoped(Protocol):
    """Every request."""

    @property
    def scope(self) -> Scope: ...


@runtime_checkable
class Questioning(Protocol):
    """A request that takes the query bar's question."""

    @property
    def query(self) -> str: ...


@runtime_checkable
class Seeded(Protocol):
    @property
    def seed(self) -> int: ...


@runtime_checkable
class _Described(Protocol):
    """A value that words itself, as a length does."""

    def describe(self) -> str: ...


class Noted(Protocol):
    """Every result."""

    @property
    def notes(self) -> Sequence[str]: ...


def query_of(request: Scoped, otherwise: str = "") -> str:
    return request.query if isinstance(request, Questioning) else otherwise


def question_of(request: Scoped) -> str:
    return " / ".join(query_of(request).strip().splitlines())


def asked(request: Scoped) -> str:
    """Say what the query bar held."""
    scope = request.scope.describe()
    if not isinstance(request, Questioning):
        return scope
    return f"{question_of(request)[:_LONGEST_QUESTION] or tr('Overview')} · {scope}"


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
