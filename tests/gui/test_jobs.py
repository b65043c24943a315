import threading
import time
from functools import partial

import shiboken6
from PySide6.QtCore import QObject
from shiboken6 import delete

from yoten.messages import InputError
from yoten.work import Progress, at_once
from yoten_gui import jobs
from yoten_gui.jobs import Job


def endless(closed):
    try:
        while True:
            time.sleep(0.002)
            yield Progress("Fitting")
    finally:
        closed.set()


def test_work_runs_on_another_thread_and_delivers_on_this_one(session, settle):
    got = []
    Job(session).start(
        at_once(threading.get_ident),
        lambda there: got.append((there, threading.get_ident())),
        print,
    )
    settle()
    [(there, here)] = got
    assert there != here == threading.get_ident()


def test_progress_is_throttled_but_no_point_is_lost(session, settle):
    job, points, reports = Job(session), [], []
    job.plotted.connect(points.extend)
    job.progressed.connect(reports.append)
    job.start((Progress("Fitting", n, 5000, (n, -n)) for n in range(5000)), id, print)
    settle()
    assert [tuple(point) for point in points] == [(n, -n) for n in range(5000)]
    assert len(reports) < 500


def test_a_job_stuck_in_one_step_holds_up_no_other(session, qtbot, settle, monkeypatch):
    monkeypatch.setattr(jobs, "_spare_cores", threading.Semaphore(1))
    stuck, release, got = threading.Event(), threading.Event(), []
    Job(session).start(at_once(lambda: stuck.set() or release.wait()), got.append, print)
    stuck.wait()
    Job(session).start(at_once(lambda: "quick"), got.append, print)
    qtbot.waitUntil(lambda: bool(got), timeout=30_000)
    release.set()
    settle()
    assert got == ["quick", True]


def test_running_again_stops_the_old_work_and_nothing_stale_arrives(session, settle):
    job, got, release, closed = Job(session), [], threading.Event(), threading.Event()
    job.start(endless(closed), got.append, got.append)
    time.sleep(0.05)
    job.start(at_once(lambda: release.wait() and "stale"), got.append, got.append)
    time.sleep(0.05)
    job.start(at_once(lambda: "fresh"), got.append, got.append)
    release.set()
    settle()
    assert got == ["fresh"]


def test_a_result_that_is_ready_when_stop_is_pressed_is_dropped(session, settle):
    job, got = Job(session), []
    job.start(at_once(lambda: "late"), got.append, got.append)
    while jobs.active():
        time.sleep(0.002)
    job.stop()
    settle()
    assert got == []
    assert not job.busy


def test_closing_the_session_closes_and_joins_the_work(session, qtbot):
    job, closed = Job(session), threading.Event()
    with qtbot.waitSignal(job.progressed):
        job.start(endless(closed), print, print)
    session.close()
    assert closed.is_set()


def test_deleting_the_owner_stops_its_work(session, qtbot, settle):
    owner, closed = QObject(), threading.Event()
    job = Job(owner)
    with qtbot.waitSignal(job.progressed):
        job.start(endless(closed), print, print)
    delete(owner)
    settle()
    assert closed.is_set()


def test_bad_input_is_a_message_and_a_bug_is_reported_too(session, qtbot, settle):
    def raising(error):
        yield Progress("")
        raise error

    failures = []
    with qtbot.captureExceptions() as unexpected:
        for error in (InputError("No text in {file}.", file="a.txt"), RuntimeError("bug")):
            Job(session).start(raising(error), print, lambda failure: failures.append(str(failure)))
            settle()
    assert failures[0] == "No text in a.txt."
    assert "RuntimeError('bug')" in failures[1]
    assert [kind for kind, _, _ in unexpected] == [RuntimeError]


def test_changes_are_saved_in_order_even_when_the_window_closes_at_once(session):
    written, may_write = [], threading.Event()
    for write in (may_write.wait, *(partial(written.append, number) for number in range(20))):
        jobs.start(session, jobs.saving(write), written.append, written.append)
    session.findChildren(jobs.Job)[-1].stopped.connect(may_write.set)
    jobs.stop_all()
    assert written == list(range(20))


def test_steps_are_taken_in_order_and_not_for_an_owner_that_is_gone(settle):
    taken, kept, gone = [], QObject(), QObject()
    for owner, name in ((kept, "first"), (gone, "lost"), (kept, "last")):
        jobs.soon(owner, lambda name=name: taken.append(name))
    shiboken6.delete(gone)
    assert not taken
    settle()
    assert taken == ["first", "last"]
