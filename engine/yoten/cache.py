"""Results in memory, made once however many threads want them."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from yoten.messages import tr
from yoten.work import Progress, Work, at_once, finish

T = TypeVar("T")

_POLL_SECONDS = 0.05


@dataclass
class _Making:
    """A result on its way. Waiting threads repeat its progress as their own."""

    ended: threading.Event = field(default_factory=threading.Event)
    progress: Progress = field(default_factory=lambda: Progress(tr("Waiting")))


class Cache:
    """Keeps the `capacity` results that were used last."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._lock = threading.Lock()
        self._results: OrderedDict[Hashable, Any] = OrderedDict()
        self._making: dict[Hashable, _Making] = {}

    def once(self, key: Hashable, make: Callable[[], Work[T]]) -> Work[T]:
        """If the thread that is making the result stops or fails, a waiting one takes over."""
        while True:
            with self._lock:
                if key in self._results:
                    self._results.move_to_end(key)
                    result: T = self._results[key]
                    return result
                mine = _Making()
                making = self._making.setdefault(key, mine)
            if making is mine:
                return (yield from self._make(key, mine, make))
            while not making.ended.wait(_POLL_SECONDS):
                latest = making.progress
                # The point belongs on the maker's curve, not on the waiter's.
                yield Progress(latest.stage, latest.done, latest.total)

    def at_once(self, key: Hashable, make: Callable[[], T]) -> T:
        return finish(self.once(key, lambda: at_once(make)))

    def _make(self, key: Hashable, making: _Making, make: Callable[[], Work[T]]) -> Work[T]:
        try:
            result = yield from _watched(make(), making)
            with self._lock:
                self._results[key] = result
                while len(self._results) > self._capacity:
                    self._results.popitem(last=False)
            return result
        finally:
            with self._lock:
                del self._making[key]
            making.ended.set()


def _watched(work: Work[T], making: _Making) -> Work[T]:
    try:
        while True:
            making.progress = next(work)
            yield making.progress
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        work.close()
