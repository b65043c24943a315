"""Fetching the English and Chinese parsers, when the user asks for them."""

import asyncio
import hashlib
import shutil
import tempfile
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from yoten.corpus.documents import Language
from yoten.language.parsers import (
    PACKAGES,
    ParserStatus,
    parser_status,
    parsers_folder,
    pipeline_in,
)
from yoten.messages import InputError, tr
from yoten.work import Progress, Work

T = TypeVar("T")

FETCHED: tuple[Language, ...] = ("en", "zh")
# The packages of these names on PyPI are not spaCy's own.
_CHANNEL = "conda-forge"
_VERSIONS = "3.8.*"  # a pipeline only loads in the spaCy release it was trained with
_POLL_SECONDS = 0.1
# Of silence, not of the whole download, which is what the client's own timeout would limit.
TIMEOUT_SECONDS = 60.0


def install_parsers(
    languages: Sequence[Language] = FETCHED, channel: str = _CHANNEL
) -> Work[list[ParserStatus]]:
    """Fetch those of `languages` that are missing, and return the status of all parsers."""
    missing = [s for s in parser_status() if s.language in languages and s.path is None]
    for done, status in enumerate(missing):
        progress = Progress(tr("Downloading {name}", name=status.name), done, len(missing))
        with _staging_folder() as staging:
            unpacked = Path(staging)
            try:
                yield from _awaited(_fetch(status.name, channel, unpacked), unpacked, progress)
            except TimeoutError as error:
                raise _not_downloaded(status.name, tr("The server stopped answering.")) from error
            _adopt(unpacked / "site-packages", status.language)
    return parser_status()


def install_from_folder(
    folder: Path, languages: Sequence[Language] = FETCHED
) -> list[ParserStatus]:
    """Copy parsers from another computer's parser folder, or from an unpacked spaCy package."""
    found = [language for language in languages if pipeline_in(folder, language)]
    if not found:
        raise InputError("{folder} holds no English or Chinese spaCy parser.", folder=folder)
    for language in found:
        _adopt(folder, language)
    return parser_status()


def _staging_folder() -> "tempfile.TemporaryDirectory[str]":
    """Beside the parsers, so that a finished one arrives by renaming and a broken one never."""
    try:
        parsers_folder().mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(
            ".partial", dir=parsers_folder(), ignore_cleanup_errors=True
        )
    except OSError as error:
        raise _unwritable(error) from error


def _adopt(folder: Path, language: Language) -> None:
    parser = pipeline_in(folder, language)
    if parser is None or parser.path is None:
        raise InputError("{folder} holds no English or Chinese spaCy parser.", folder=folder)
    target = parsers_folder() / PACKAGES[language]
    with _staging_folder() as staging:
        try:
            copy = shutil.copytree(parser.path, Path(staging, "new"))
            if target.exists():
                target.rename(Path(staging, "old"))
            copy.rename(target)
        except OSError as error:
            raise _unwritable(error) from error


def _unwritable(error: OSError) -> InputError:
    return InputError(
        "The parsers cannot be saved in {folder}: {cause}",
        folder=parsers_folder(),
        cause=error.strerror or str(error),
    )


def _not_downloaded(name: str, cause: str) -> InputError:
    return InputError(
        "{name} could not be downloaded. Check the network connection. ({cause})",
        name=name,
        cause=cause,
    )


async def _fetch(name: str, channel: str, destination: Path) -> None:
    try:
        from rattler import Client, Gateway
        from rattler.package_streaming import download_to_path, extract
    except ImportError as error:
        raise InputError(
            "Fetching parsers needs the package py-rattler. Run “pip install py-rattler” first."
        ) from error

    try:
        gateway = Gateway(cache_dir=destination / "index")
        wanted = f"spacy-model-{name} {_VERSIONS}"
        found = await gateway.query([channel], ["noarch"], [wanted], recursive=False)
        records = [record for source in found for record in source]
        if not records:
            raise LookupError(f"{channel} has no {wanted}")
        newest = max(records, key=lambda record: (record.version, record.build_number))
        archive = destination / Path(newest.file_name).name
        await download_to_path(Client(), newest.url, archive)
        with archive.open("rb") as file:
            intact = hashlib.file_digest(file, "sha256").digest() == newest.sha256
        if intact:
            extract(archive, destination)
    except Exception as error:  # rattler's errors share no base class
        raise _not_downloaded(name, str(error)) from error
    if not intact:
        raise InputError("{name} was damaged in transit and not installed. Try again.", name=name)


def _awaited(coroutine: Coroutine[Any, Any, T], folder: Path, progress: Progress) -> Work[T]:
    """Run `coroutine` a moment at a time, and cancel it when the caller stops iterating.

    Raises `TimeoutError` once nothing has arrived in `folder` for a while.
    """
    arrived, deadline = 0, time.monotonic() + TIMEOUT_SECONDS
    with asyncio.Runner() as runner:
        task = runner.get_loop().create_task(coroutine)
        while not task.done():
            runner.run(asyncio.wait([task], timeout=_POLL_SECONDS))
            if arrived != (arrived := _bytes_in(folder)):
                deadline = time.monotonic() + TIMEOUT_SECONDS
            elif time.monotonic() > deadline and not task.done():
                raise TimeoutError
            yield progress
        return task.result()


def _bytes_in(folder: Path) -> int:
    total = 0
    with suppress(FileNotFoundError):  # the client renames its files as they are finished
        for path in folder.rglob("*"):
            total += path.stat().st_size
    return total
