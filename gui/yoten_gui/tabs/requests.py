"""What the window needs of any tab's request and result, and the request in words."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from yoten.corpus.face import Scope
from yoten.messages import tr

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
