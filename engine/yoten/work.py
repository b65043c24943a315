"""Long work is a generator of progress. Cancelling is ceasing to iterate."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Progress:
    """One step of long work. Steps should come about ten times a second, so that Stop is quick."""

    stage: str
    done: int = 0
    total: int = 0  # 0 where unknown
    point: tuple[float, float] | None = None  # (step, value) on the convergence curve


Work: TypeAlias = Generator[Progress, None, T]


def finish(work: Work[T], report: Callable[[Progress], object] | None = None) -> T:
    """Run `work` to its end and return its result."""
    try:
        while True:
            progress = next(work)
            if report is not None:
                report(progress)
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        work.close()


def at_once(make: Callable[[], T]) -> Work[T]:
    """Offer a quick call where `Work` is expected."""
    yield from ()
    return make()
