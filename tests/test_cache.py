import pytest

from yoten.cache import Cache
from yoten.work import Progress, at_once, finish


def slowly(result, made):
    made.append(result)
    yield Progress("Fitting", 1, 2, (1, -3.0))
    return result


def test_a_waiter_shares_the_makers_progress_and_result():
    cache, made = Cache(2), []
    maker = cache.once("key", lambda: slowly("first", made))
    waiter = cache.once("key", lambda: slowly("second", made))
    next(maker)
    assert next(waiter) == Progress("Fitting", 1, 2)
    assert (finish(maker), finish(waiter), made) == ("first", "first", ["first"])


def test_a_waiter_takes_over_when_the_maker_is_stopped():
    cache, made = Cache(2), []
    maker = cache.once("key", lambda: slowly("first", made))
    waiter = cache.once("key", lambda: slowly("second", made))
    next(maker), next(waiter)
    maker.close()
    assert finish(waiter) == "second"


def test_a_failure_is_not_kept():
    cache = Cache(2)
    with pytest.raises(ZeroDivisionError):
        finish(cache.once("key", lambda: at_once(lambda: 1 / 0)))
    assert finish(cache.once("key", lambda: at_once(lambda: 1))) == 1


def test_the_result_used_longest_ago_goes_first():
    cache, made = Cache(2), []
    for key in "abacab":
        finish(cache.once(key, lambda key=key: slowly(key, made)))
    assert made == list("abcb")
