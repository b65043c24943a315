"""The word lists in `yoten_resources/words`: words between spaces, and `#` for comments."""

from functools import cache
from importlib.resources import files


def list_texts() -> list[str]:
    lists = sorted((files("yoten_resources") / "words").iterdir(), key=lambda each: each.name)
    return [each.read_text(encoding="utf-8") for each in lists if each.name.endswith(".txt")]


@cache
def word_lines(name: str) -> tuple[tuple[str, ...], ...]:
    text = (files("yoten_resources") / "words" / f"{name}.txt").read_text(encoding="utf-8")
    lines = (line.partition("#")[0].split() for line in text.splitlines())
    return tuple(tuple(words) for words in lines if words)


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(word for line in word_lines(name) for word in line)


@cache
def word_classes(name: str) -> dict[str, str]:
    """Map each word to the first word of its line."""
    return {word: first for first, *words in word_lines(name) for word in words}
