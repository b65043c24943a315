"""The sample corpora that ship with Yoten. Their texts are invented and model-written."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

import yoten_resources
from yoten.corpus.documents import Language

_FOLDER = Path(yoten_resources.__file__).parent / "samples"


@dataclass(frozen=True)
class Sample:
    """`name`, `about` and `questions` are in the sample's own language."""

    name: str
    about: str
    language: Language
    path: Path
    questions: tuple[str, ...]


def samples() -> list[Sample]:
    index = tomllib.loads((_FOLDER / "index.toml").read_text(encoding="utf-8"))
    return [
        Sample(e["name"], e["about"], e["language"], _FOLDER / e["path"], tuple(e["questions"]))
        for e in index["sample"]
    ]
