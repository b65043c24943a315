"""Writing a file whole or not at all."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NewType

from yoten.messages import InputError

# Writers take no other path, so the type checker sees that `workspace.exporting` has passed it.
Destination = NewType("Destination", Path)


class ExportError(InputError):
    """A file could not be written. Whatever was there before is still there."""


@contextmanager
def replacing(path: Destination) -> Iterator[Path]:
    """Give a draft to write, which takes the place of `path` once the block has succeeded."""
    with _draft_of(path) as (draft, target):
        yield draft
        with draft.open("ab") as written:
            os.fsync(written.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def check_writable(path: Path) -> None:
    """Raise what writing would raise, leaving nothing behind."""
    with _draft_of(path) as (draft, _):
        draft.touch()


@contextmanager
def _draft_of(path: Path) -> Iterator[tuple[Path, Path]]:
    target = Path(os.path.realpath(path))  # so that a link keeps pointing at the file
    draft = target.parent / f".yoten-{uuid.uuid4().hex[:12]}{target.suffix}"
    try:
        if target.exists():
            # A rename would replace even a file that its owner has made read-only.
            target.open("ab").close()
        yield draft, target
    except PermissionError as error:
        raise ExportError(
            "{file} could not be written. It may be read-only, or open in another program.",
            file=path,
        ) from error
    except OSError as error:
        raise ExportError(
            "{file} could not be written: {cause}", file=path, cause=error.strerror or str(error)
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Destination, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)
