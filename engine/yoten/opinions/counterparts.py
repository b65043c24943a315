"""Common subjects in the other languages, from `yoten_resources/opinions/subjects.txt`."""

from functools import cache
from importlib.resources import files

from yoten.corpus.documents import Language
from yoten.opinions.lexicon import lexicon_of

_COLUMNS: tuple[Language, ...] = ("en", "ja", "zh")


def counterpart(word: str, language: Language, wanted: Language) -> str | None:
    """Return the family of synonyms that stands for `word` in the `wanted` language, if known."""
    lexicon = lexicon_of(language)
    family = lexicon.family_of(lexicon.key(word))
    return next((row[wanted] for row in _rows() if row[language] == family), None)


@cache
def _rows() -> list[dict[Language, str]]:
    listed = (files("yoten_resources") / "opinions" / "subjects.txt").read_text(encoding="utf-8")
    lines = (line.split() for line in listed.splitlines() if not line.startswith("#"))
    return [dict(zip(_COLUMNS, (w.replace("_", " ") for w in line), strict=True)) for line in lines]
