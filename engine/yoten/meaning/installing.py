"""Fetching the models by name, or taking them from a folder; then checking and converting them."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from yoten.meaning import files
from yoten.meaning.catalogue import MODELS, PIECES, Model, SourceFile
from yoten.meaning.downloading import download
from yoten.messages import InputError, tr
from yoten.work import Progress, Work

_CHUNK_BYTES = 1 << 24
_PARTIAL = ".partial"


def install_models(source: Path | None = None) -> Work[list[files.ModelStatus]]:
    """Install those that are missing or damaged, and return the status of all.

    `source` holds another computer's models, or the files as published. Without one they are
    downloaded. A model arrives whole, by renaming, or not at all.
    """
    if source is not None and not source.is_dir():
        raise InputError("{folder} is not a folder.", folder=source)
    for model in MODELS:
        if files.model_status(model).state != "installed":
            try:
                yield from _install(model, source)
            except OSError as error:
                raise InputError(
                    "The models cannot be installed in {folder}: {cause}",
                    folder=files.models_folder(),
                    cause=error.strerror or str(error),
                ) from error
    return [files.model_status(model) for model in MODELS]


def _install(model: Model, source: Path | None) -> Work[None]:
    target = files.models_folder() / files.folder_name(model)
    target.parent.mkdir(parents=True, exist_ok=True)
    for leftover in target.parent.glob(f"{target.name}*{_PARTIAL}"):  # of a killed install
        shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(
        _PARTIAL, target.name, target.parent, ignore_cleanup_errors=True
    ) as name:
        staging = Path(name)
        if source is not None and (copy := _copy_in(source, target.name)):
            converted = _read_copy(copy)
        else:
            weights = yield from _obtain(model, model.weights, source, staging)
            pieces = yield from _obtain(model, PIECES, source, staging)
            from yoten.meaning.converting import convert

            converted = yield from convert(model, weights, pieces)
        files.write_files(staging / "new", model, converted)
        if target.exists():
            target.rename(staging / "old")
        (staging / "new").rename(target)


def _copy_in(source: Path, name: str) -> Path | None:
    return next(filter(Path.is_dir, sorted(source.rglob(name))), None)


def _read_copy(folder: Path) -> dict[str, bytes]:
    try:
        return files.read_files(folder)
    except files.ModelError:
        raise InputError("The copy in {folder} is damaged. Copy it again.", folder=folder) from None


def _obtain(model: Model, wanted: SourceFile, source: Path | None, staging: Path) -> Work[Path]:
    if source is None:
        yield from download(model, wanted, staging / wanted.name)
        source_files: Iterable[Path] = [staging / wanted.name]
    else:
        source_files = sorted(source.rglob(wanted.name))
    for path in source_files:
        if path.stat().st_size == wanted.size and (yield from _sha256(path)) == wanted.sha256:
            return path
    if source is None:
        raise InputError(
            "{name} was damaged in transit and not installed. Try again.", name=model.repository
        )
    raise InputError(
        "{folder} holds neither a copy of Yoten's models nor the whole {file} of {name}.",
        folder=source,
        file=wanted.name,
        name=model.repository,
    )


def _sha256(path: Path) -> Work[str]:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            digest.update(chunk)
            yield Progress(tr("Checking {name}", name=path.name), file.tell(), path.stat().st_size)
    return digest.hexdigest()
