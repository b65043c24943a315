"""Spawned processes that run one call at a time, each over a pipe of its own.

`ProcessPoolExecutor` shares one pipe: it cannot end a busy worker, and hangs when one is killed
in the middle of an answer.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

from yoten.collecting import collect_rarely
from yoten.messages import InputError

T = TypeVar("T")

_BYTES_PER_WORKER = 1 << 30  # with a parser loaded
_MOST_WORKERS = 8
_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class WorkerLostError(InputError):
    """A worker died, most often because the system ran out of memory."""


def worker_count() -> int:
    """As many as there are cores to run them and memory to hold them."""
    import psutil

    cores = psutil.cpu_count(logical=False) or 1
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else cores
    fitting = psutil.virtual_memory().available // _BYTES_PER_WORKER
    return max(1, min(max(cores, 2), allowed, fitting, _MOST_WORKERS))


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A child inherits this thread's mask, which shields it until it can ignore Ctrl+C itself."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # now, since starting it unblocks the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with _interrupts_blocked():
            self.process.start()
        theirs.close()
        self._has_started = False

    def ask(self, question: object) -> Any:
        if not self._has_started:
            # On Windows our process holds the worker's end of the pipe until the worker takes it.
            # If it died before that, no EOF would come, and a large question would never be sent.
            self._receive()
            self._has_started = True
        self.pipe.send(question)
        return self._receive()

    def _receive(self) -> Any:
        wait([self.pipe, self.process.sentinel])
        if not self.pipe.poll():
            raise EOFError
        return self.pipe.recv()

    def end(self) -> None:
        self.process.kill()
        self.process.join()


class Workers:
    """Starts a process whenever a call finds none idle, so callers limit their own number."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._all: list[_Worker] = []
        self._idle: list[_Worker] = []
        self._closed = False

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Block until a worker has returned `function(*arguments)`, or raise what it raised."""
        worker = self._take()
        try:
            answer: T | Exception = worker.ask((function, arguments))
        except (EOFError, OSError) as error:
            worker.pipe.close()
            raise WorkerLostError(
                "The analysis stopped unexpectedly, perhaps for lack of memory. "
                "Run it again to continue."
            ) from error
        with self._lock:
            self._idle.append(worker)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self._all:
                worker.end()
            for worker in self._idle:
                worker.pipe.close()
            self._all.clear()
            self._idle.clear()

    def _take(self) -> _Worker:
        with self._lock:
            if self._closed:
                raise RuntimeError("The workers are closed.")
            while self._idle:
                # The last one used is the likeliest to have its parser loaded.
                if (worker := self._idle.pop()).process.is_alive():
                    return worker
            self._all.append(_Worker())
            return self._all[-1]


def _serve(pipe: Any) -> None:
    from threadpoolctl import threadpool_limits

    collect_rarely()
    # Workers fill every core, and the window must not queue behind them.
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # One BLAS thread each, for the libraries still to load and for those already loaded.
    os.environ.update(dict.fromkeys(_THREAD_VARIABLES, "1"))
    threadpool_limits(1)
    try:
        pipe.send(None)  # it has started
        while True:
            pipe.send(_answer(*pipe.recv()))
    except (EOFError, OSError):
        return


def _answer(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except Exception as error:
        error.add_note(traceback.format_exc())
        return error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
