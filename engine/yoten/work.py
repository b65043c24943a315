"""Long work is a generator of progress. Cancelling is ceasing to iterate."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Progress:
    """One step of long work. Steps should come about ten times a second, so that Stop is quick."""

    stage: str
    done: int = 0
    total: int = 0  # 0 where unknown
    point: tuple[float, float] | None = None  # (step, value) on the convergence curve
    seconds_left: float | None = None  # of this stage, where a `Pace` has judged it


Work: TypeAlias = Generator[Progress, None, T]

_JUDGED_AFTER = 3.0  # seconds


class Pace:
    """Estimates how long a stage has left, from how fast it has gone since it was first seen."""

    def __init__(self) -> None:
        self._first, self._since = Progress(""), 0.0

    def judged(self, step: Progress, now: float) -> Progress:
        first = self._first
        if (step.stage, step.total) != (first.stage, first.total) or step.done < first.done:
            self._first, self._since = step, now
        elif step.done > first.done and step.total and now - self._since >= _JUDGED_AFTER:
            each = (now - self._since) / (step.done - first.done)
            return replace(step, seconds_left=each * (step.total - step.done))
        return step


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


def shown_as(progress: Progress, work: Work[T]) -> Work[T]:
    """Report every step of `work` as `progress`, where it is a small part of a longer task."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        work.close()


def at_once(make: Callable[[], T]) -> Work[T]:
    """Offer a quick call where `Work` is expected."""
    yield from ()
    return make()
