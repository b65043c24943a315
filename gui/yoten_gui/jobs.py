"""Running `Work` off the window's thread."""

import gc
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from shiboken6 import isValid

from yoten.messages import InputError
from yoten.work import Pace, Progress, Work

T = TypeVar("T")

_REPORT_MS = 80
_STEP_GAP_MS = 5

# With more busy threads than cores, the window queues for a core each time that it needs the
# interpreter, which is hundreds of times a frame. So jobs take turns, and leave it one.
_spare_cores = threading.Semaphore(max((os.cpu_count() or 1) - 1, 1))
_TURN_SECONDS = 0.02
_PATIENCE_SECONDS = 0.5  # the longest that one job's slow step holds up another
_HANDOVER_SECONDS = 0.0005  # or the same thread would take the core again

# A write waits for the disk, and for any import that is being saved.
_writer = ThreadPoolExecutor(1, "save")


class _Worker(QThread):
    """Iterates until the work ends or is cancelled. Its job reads the fields; it calls nothing."""

    def __init__(self, work: Work[Any], job: "Job") -> None:
        super().__init__()
        self.job = job
        self.cancelled = False
        self.progress: Progress | None = None
        self.points: deque[tuple[float, float]] = deque()
        self.result: Any = None
        self.error: BaseException | None = None
        self._work = work
        self._pace = Pace()
        self._computing = True
        self.setStackSize(16 * 2**20)  # compiling a kernel overflows macOS's 512 kB
        self.finished.connect(self._retire, Qt.ConnectionType.QueuedConnection)

    def run(self) -> None:
        try:
            while not self.cancelled:
                self._take_turn()
            self._work.close()
        except StopIteration as end:
            self.result = end.value
        except BaseException as error:  # a panic in a Rust library is not an Exception
            self.error = error

    def _take_turn(self) -> None:
        """Take a few steps. Work whose last turn only waited, for a parser say, needs no core."""
        has_core = self._computing and _spare_cores.acquire(timeout=_PATIENCE_SECONDS)
        clock, processor = time.perf_counter(), time.thread_time()
        try:
            while not self.cancelled and time.perf_counter() < clock + _TURN_SECONDS:
                self.progress = self._pace.judged(next(self._work), time.monotonic())
                if self.progress.point is not None:
                    self.points.append(self.progress.point)
        finally:
            if has_core:
                _spare_cores.release()
        self._computing = time.thread_time() - processor > (time.perf_counter() - clock) / 10
        time.sleep(_HANDOVER_SECONDS)

    def cancel(self) -> None:
        self.cancelled = True

    def _retire(self) -> None:
        self.wait()
        soon(self, self._hand_over)

    def _hand_over(self) -> None:
        _workers.discard(self)
        self.deleteLater()
        if not self.cancelled and isValid(self.job):
            self.job._deliver(self)


# Holds each thread until its end is handled, which may be after its job has been deleted.
_workers: set[_Worker] = set()
_steps: deque[tuple[QObject, Callable[[], object]]] = deque()


def soon(owner: QObject, step: Callable[[], object]) -> None:
    """Give `step` a turn of the event loop to itself, unless `owner` is deleted first.

    Five columns often finish together, and the window must paint and listen between them.
    """
    _steps.append((owner, step))
    if len(_steps) == 1:
        _await_turn()


def _await_turn() -> None:
    # The first timer fires once what the last step changed has been painted.
    QTimer.singleShot(1, lambda: QTimer.singleShot(_STEP_GAP_MS, _take_step))


def _take_step() -> None:
    owner, step = _steps.popleft()
    if _steps:
        _await_turn()
    if isValid(owner):
        step()


class Job(QObject):
    """A place for one piece of work at a time. Nothing arrives from work that was stopped."""

    progressed = Signal(object)  # the latest Progress
    plotted = Signal(object)  # every (step, value) since the last time
    busy_changed = Signal(bool)
    stopped = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker: _Worker | None = None
        self._timer = QTimer(self, interval=_REPORT_MS)
        self._timer.timeout.connect(self._report)

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(
        self, work: Work[T], done: Callable[[T], object], failed: Callable[[InputError], object]
    ) -> None:
        """Run `work` in place of any earlier work. The callbacks run on the window's thread."""
        if self._worker is not None:
            self._worker.cancel()
        self._done, self._failed = done, failed
        self._worker = worker = _Worker(work, self)
        self.destroyed.connect(worker.cancel)
        _workers.add(worker)
        worker.start()
        self._timer.start()
        self.busy_changed.emit(True)

    def stop(self) -> None:
        if self._worker is not None:
            self._worker.cancel()
            self._release()
            self.stopped.emit()

    def _release(self) -> None:
        self._worker = None
        self._timer.stop()
        self.busy_changed.emit(False)

    def _report(self) -> None:
        if (worker := self._worker) is None:
            return
        if points := [worker.points.popleft() for _ in range(len(worker.points))]:
            self.plotted.emit(points)
        if worker.progress is not None:
            self.progressed.emit(worker.progress)

    def _deliver(self, worker: _Worker) -> None:
        self._report()
        if worker.cancelled:  # by something that heard the report
            return
        self._release()
        if (error := worker.error) is None:
            self._done(worker.result)
        elif isinstance(error, InputError):
            self._failed(error)
        else:
            self._failed(InputError("Something unexpected went wrong: {cause}", cause=repr(error)))
            sys.excepthook(type(error), error, error.__traceback__)


def saving(write: Callable[[], T]) -> Work[T]:
    """Queue a change to the project, and return the work of waiting for it.

    Changes are made in the order asked, and even if that work is stopped: quitting loses none.
    """

    def outcome(queued: Future[T]) -> Work[T]:
        while wait([queued], _TURN_SECONDS).not_done:
            yield Progress("")
        return queued.result()

    return outcome(_writer.submit(write))


def start(
    owner: QObject,
    work: Work[T],
    done: Callable[[T], object],
    failed: Callable[[InputError], object],
) -> None:
    """Run `work` in a job of its own, so that nothing started later takes its place."""
    job = Job(owner)
    job.start(work, done, failed)
    job.busy_changed.connect(job.deleteLater)  # its next change is its end


def running() -> int:
    """Count the threads whose end has not yet been handled, and the steps that wait."""
    return len(_workers) + len(_steps)


def active() -> int:
    """Count the threads that are working and have not been told to stop."""
    return sum(worker.isRunning() and not worker.cancelled for worker in _workers)


def stop_all() -> None:
    """Stop every job and wait for its thread, as before closing what the work reads."""
    workers = list(_workers)
    for worker in workers:
        if not worker.cancelled and isValid(worker.job):
            worker.job.stop()
        worker.cancel()
    for worker in workers:
        worker.wait()
    _writer.submit(lambda: None).result()


class Collector(QTimer):
    """Collects garbage on the window's thread alone: Qt crashes if a worker frees a widget."""

    # In ticks. A full collection visits every word of a corpus, which can be felt, so it would
    # rather wait until the user is in another program, and not waiting for a result.
    _FULL_WHEN_AWAY, _FULL_AT_LATEST = 120, 1200

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=250)
        self._ticks = self._ticks_away = 0
        gc.disable()
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        away = QGuiApplication.applicationState() != Qt.ApplicationState.ApplicationActive
        self._ticks += 1
        self._ticks_away = self._ticks_away + 1 if away and not running() else 0
        overdue = self._ticks >= self._FULL_AT_LATEST and not running()
        if overdue or self._ticks_away >= self._FULL_WHEN_AWAY:
            self._ticks = self._ticks_away = 0
            gc.collect()
        else:
            gc.collect(0)
