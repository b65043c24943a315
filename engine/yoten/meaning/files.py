"""Where the converted models are kept, and how their files are known to be whole."""

import json
import os
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path

import yoten_resources
from yoten.meaning.catalogue import MODELS, Model
from yoten.messages import InputError

FOLDER_VARIABLE = "YOTEN_MODELS"
GRAPH = "graph.onnx"
PIECE_LIST = "pieces.model"
PIECE_TABLE = "pieces.rows"  # what the first layer is fed for each piece
QUICK_TABLE = "quick.rows"  # the encoder's vector of each piece on its own
_MANIFEST = "manifest.json"


class ModelError(InputError):
    """A model is missing or damaged. Installing the models mends either."""


@dataclass(frozen=True, slots=True)
class ModelStatus:
    model: Model
    state: Literal["installed", "missing", "damaged"]
    path: Path | None = None


def models_folder() -> Path:
    """Where `yoten models install` puts them."""
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen).expanduser()
    return user_data_path("Yoten", appauthor=False) / "models"


def model_folder(model: Model) -> Path | None:
    """The user's copy, else the one that an installer brought."""
    places = (models_folder(), Path(yoten_resources.__file__).with_name("models"))
    return next(filter(Path.is_dir, (place / folder_name(model) for place in places)), None)


def folder_name(model: Model) -> str:
    # With the version in the name, two releases of Yoten can share the models' folder.
    return f"{model.role}-{model.version}"


def models_installed() -> bool:
    """Whether both models are there. Damage shows only when one is read."""
    return all(map(model_folder, MODELS))


def model_statuses() -> list[ModelStatus]:
    return [model_status(model) for model in MODELS]


def model_status(model: Model) -> ModelStatus:
    """Reads and checks every file."""
    folder = model_folder(model)
    if folder is None:
        return ModelStatus(model, "missing")
    try:
        read_files(folder)
    except ModelError:
        return ModelStatus(model, "damaged", folder)
    return ModelStatus(model, "installed", folder)


def read_model_file(model: Model, name: str) -> bytes:
    folder = model_folder(model)
    if folder is None:
        raise ModelError(
            "Matching by meaning needs models that are not installed. "
            "Run “yoten models install” to fetch them."
        )
    return read_files(folder, name)[name]


def read_files(folder: Path, *names: str) -> dict[str, bytes]:
    """The named files of a converted model, or all of them, as they were written."""
    try:
        checksums = json.loads((folder / _MANIFEST).read_bytes())["crc32"]
        files = {name: (folder / name).read_bytes() for name in names or (GRAPH, *checksums)}
        if all(zlib.crc32(content) == checksums[name] for name, content in files.items()):
            return files
    except (OSError, ValueError, KeyError, TypeError):
        pass
    raise ModelError(
        "The model in {folder} is damaged. Run “yoten models install” to fetch it again.",
        folder=folder,
    )


def write_files(folder: Path, model: Model, files: Mapping[str, bytes]) -> None:
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    manifest = {
        "repository": model.repository,
        "revision": model.revision,
        "licence": model.licence,
        "crc32": {name: zlib.crc32(content) for name, content in files.items()},
    }
    (folder / _MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="ascii")
