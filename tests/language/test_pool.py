import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from multiprocessing.context import SpawnProcess

import psutil
import pytest
from threadpoolctl import threadpool_info

from yoten.language import pool as pool_module
from yoten.language.analyser import tokenise
from yoten.language.pool import AnalysisPool, estimated_seconds
from yoten.language.workers import WorkerLostError, Workers

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")

TEXTS = [f"{number}階の部屋は広い。" for number in range(300)]


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(pool_module, "_WORDS_BATCH", 100)
    monkeypatch.setattr(pool_module, "_WORTH_A_PROCESS", 1000)


def tokenised(pool, texts):
    """Each text's index, with its sentences and tokens."""
    batches = (batch for finished in pool.tokenise(texts, "ja", list) for batch in finished)
    return [(i, each) for rows, read in batches for i, (_, each) in zip(rows, read, strict=True)]


def children():
    return set(multiprocessing.active_children())


@pytest.mark.parametrize("processes", [False, True])
def test_every_text_comes_back_once(small_batches, processes):
    before = children()
    with closing(AnalysisPool(processes)) as pool:
        found = sorted((i, t.lemmas) for i, t in tokenised(pool, TEXTS))
        events = dict(pair for batch in pool.events(TEXTS, "ja", fast=True) for pair in batch)
        assert bool(children() - before) == processes
    assert found == [(index, tokenise(text, "ja").lemmas) for index, text in enumerate(TEXTS)]
    assert [events[index][0][:2] for index in range(len(TEXTS))] == [("部屋", "広い")] * len(TEXTS)
    assert children() <= before


def test_a_long_document_in_parts_gives_what_it_gives_whole(small_batches):
    texts = ["短い。", "\n ".join(TEXTS), " " * 500]
    with closing(AnalysisPool(processes=False)) as pool:
        found = dict(tokenised(pool, texts))
    for index, text in enumerate(texts):
        parts, whole = found[index], tokenise(text, "ja")
        assert parts.sentences.tolist() == whole.sentences.tolist()
        assert all(parts.tokens(n) == whole.tokens(n) for n in range(len(whole.sentences)))


def test_a_small_job_starts_no_process():
    before = children()
    with closing(AnalysisPool(processes=True)) as pool:
        assert len(tokenised(pool, TEXTS)) == len(TEXTS)
        assert tokenised(pool, []) == []
        assert children() <= before


def test_stopping_needs_no_batch_to_finish_and_starts_no_more(monkeypatch):
    loaded, calls = threading.Event(), []

    def slow_parser(sentences, **_):
        calls.append(sentences)
        loaded.wait()
        return [[] for _ in sentences]

    monkeypatch.setattr(pool_module, "find_events", slow_parser)
    with closing(AnalysisPool(processes=False)) as pool:
        batches = pool.events(TEXTS * 10, "ja")
        try:
            assert [next(batches), next(batches)] == [[], []]
            assert len(tokenised(pool, ["部屋"])) == 1  # words do not queue behind it
            batches.close()
        finally:
            loaded.set()
    assert len(calls) == 1


def test_a_killed_worker_is_reported_and_replaced():
    with closing(Workers()) as workers:
        first = workers.call(os.getpid)
        with pytest.raises(WorkerLostError, match="stopped unexpectedly"):
            workers.call(os._exit, 1)
        assert workers.call(os.getpid) != first
        with pytest.raises(ValueError, match="invalid literal"):
            workers.call(int, "x")
        workers.call(exec, "import numpy")
        assert all(library["num_threads"] == 1 for library in workers.call(threadpool_info))


@pytest.fixture
def on_start(monkeypatch):
    """`on_start(act)` calls `act(process, its end of the pipe)` as each worker is spawned."""
    start = SpawnProcess.start

    def install(act):
        def started(process):
            [theirs] = process._args
            start(process)
            act(process, theirs)

        monkeypatch.setattr(SpawnProcess, "start", started)

    return install


@posix
@pytest.mark.parametrize("size", [1, 10_000_000])
def test_a_worker_that_dies_before_taking_its_pipe_hangs_nothing(on_start, size):
    held = []

    def die(process, theirs):
        held.append(os.dup(theirs.fileno()))  # as the parent does on Windows
        process.kill()

    on_start(die)
    with closing(Workers()) as workers, ThreadPoolExecutor(1) as thread:
        try:
            assert isinstance(
                thread.submit(workers.call, len, "x" * size).exception(60), WorkerLostError
            )
        finally:
            os.close(*held)


@posix
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(on_start, capfd):
    on_start(lambda process, _: os.kill(process.pid, signal.SIGINT))
    with closing(Workers()) as workers:
        assert workers.call(len, "abc") == 3
    assert not capfd.readouterr().err


def test_closing_ends_a_busy_worker():
    workers = Workers()
    process = psutil.Process(workers.call(os.getpid))
    threading.Timer(0.2, workers.close).start()
    with pytest.raises(WorkerLostError):
        workers.call(time.sleep, 600)
    process.wait(30)


def test_a_busy_worker_does_not_outlive_its_killed_parent():
    program = (
        "import os; from yoten.language.workers import Workers\n"
        "Workers().call(exec, 'import os, time; print(os.getpid(), flush=True); time.sleep(600)')"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as parent:
        worker = int(parent.stdout.readline())
        psutil.Process(worker).parent().kill()
        parent.communicate(timeout=30)  # the pipe closes only once the worker has gone too


def test_the_estimate_tells_seconds_from_minutes():
    assert estimated_seconds(10_000, "ja") < 60 < estimated_seconds(7_600_000, "ja")
    assert estimated_seconds(7_600_000, "ja", fast=True) < 60
