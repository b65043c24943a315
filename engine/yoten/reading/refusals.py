"""Why a file cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from yoten.messages import InputError


class UnclearError(InputError):
    """The file can be read once the user answers a question, or saves it again."""


class DateOrderError(UnclearError):
    """Settled by `ReadOptions.date_order`."""


class DecimalMarkError(UnclearError):
    """Settled by `ReadOptions.decimal`."""


def damaged() -> InputError:
    return InputError("The file is damaged or truncated. Save or download it again.")


def locked() -> InputError:
    return InputError("The file is password-protected. Save a copy without the password.")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put a file's name before whatever goes wrong with it."""
    try:
        yield
    except (InputError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise InputError("{file}: {cause}", file=path.name, cause=cause) from error


@contextmanager
def parsing() -> Iterator[None]:
    """Wrap a document library's calls: on a broken file they raise errors of every type."""
    try:
        yield
    except (InputError, MemoryError, PermissionError, GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in a Rust library is no `Exception`
        raise damaged() from error
