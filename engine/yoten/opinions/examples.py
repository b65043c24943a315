"""The clauses with which adapting starts, read from `yoten_resources/opinions/examples.txt`."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from yoten.corpus.documents import Language
from yoten.opinions.statement import SIGNS

_SECTION = re.compile(r"^\[(\w+) (\w+)\]([^[]*)", re.MULTILINE)


class Example(NamedTuple):
    text: str
    sign: int
    language: Language


@cache
def examples() -> tuple[Example, ...]:
    listed = (files("yoten_resources") / "opinions" / "examples.txt").read_text(encoding="utf-8")
    return tuple(
        Example(text.strip(), SIGNS[tone], language)
        for tone, language, body in _SECTION.findall(listed)
        for text in re.split(r"[|\n]", body.strip())
    )
