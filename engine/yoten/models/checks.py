"""Refusing impossible model settings, in the words that `Settings` uses."""

from yoten.settings import Setting

MAX_TOPICS = 2_000
MAX_ITERATIONS = 1_000_000


def check_count(name: str, given: int, low: int, high: int) -> int:
    """Return `given` if it is a whole number from `low` to `high`; refuse it otherwise."""
    return int(Setting(name, low, "", "", (low, high), ()).parse(given))


def check_number(name: str, given: float, low: float, high: float) -> float:
    """Return `given` if it lies from `low` to `high`; refuse it, and NaN, otherwise."""
    return float(Setting(name, float(low), "", "", (low, high), ()).parse(given))
