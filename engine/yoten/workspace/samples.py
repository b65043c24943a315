"""The sample corpora that ship with Yoten. Their texts are invented and model-written."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

import yoten_resources
from yoten.corpus.documents import Language

_FOLDER = Path(yoten_resources.__file__).parent / "samples"


@dataclass(frozen=True)
class Sample:
    """All but `across` is in the sample's own language."""

    name: str
    about: str
    language: Language
    path: Path
    answered: str  # a question that its text answers
    across: dict[Language, str]  # and one in each other language
    unanswered: str  # one that it does not

    @property
    def questions(self) -> tuple[str, ...]:
        return (self.answered, *self.across.values(), self.unanswered)


def samples() -> list[Sample]:
    index = tomllib.loads((_FOLDER / "index.toml").read_text(encoding="utf-8"))
    return [Sample(**entry | {"path": _FOLDER / entry["path"]}) for entry in index["sample"]]
