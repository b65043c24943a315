"""What is slow to make of a large text's points, kept in the project for later commands."""

import hashlib
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from yoten import __version__
from yoten.analysis.columns import Columns
from yoten.analysis.packing import packed, unpacked
from yoten.analysis.statement_reading import reading_keys, reading_version
from yoten.analysis.text import Text
from yoten.corpus.documents import digest
from yoten.points.views import Views
from yoten.work import Work

T = TypeVar("T")

_VERSION = "2"  # raise it whenever remarks, their vectors or their points would come out otherwise
_WORTH_KEEPING = 30_000  # sentences; the columns of fewer are made in under half a second


def state_of(views: Views) -> str:
    """A key that changes whenever the remarks of `views` might."""
    analysis = views.text.analysis
    corrections = analysis.means.corrections()
    personal = repr(
        (analysis.vocabulary, corrections, [p.text.kind.is_mostly_opinions for p in views.parts])
    )
    made_by = digest(__version__, _VERSION, reading_version(analysis, corrections.words), personal)
    signs = (part.statements.signs for part in views.parts)
    return state_with(made_by, reading_keys(analysis, views.text.numbers), *signs)


def state_with(earlier: str, *arrays: NDArray[Any]) -> str:
    state = hashlib.blake2b(earlier.encode(), digest_size=16)
    for array in arrays:
        state.update(np.ascontiguousarray(array).data)
    return state.hexdigest()


def kept(
    text: Text,
    name: str,
    state: str,
    make: Callable[[], Work[T]],
    write: Callable[[T], bytes],
    read: Callable[[memoryview], T | None],
) -> Work[T]:
    """Only the latest `state` of each `name` is kept."""
    store, prefix = text.analysis.means.store, f"points/{name}/"
    entry = prefix + state
    if (stored := store.get([entry]).get(entry)) and (found := read(stored)) is not None:
        return found
    made = yield from make()
    store.drop(prefix, keeping=entry)
    store.put({entry: write(made)})
    return made


def kept_columns(
    text: Text, name: str, state: str, make: Callable[[], Work[Columns]]
) -> Work[Columns]:
    """They are large, so they are kept for a whole corpus, and not for each of its scopes."""
    sentences = text.analysis.sentences
    if len(text) < max(len(sentences), _WORTH_KEEPING):
        return make()
    return kept(text, f"{name} {digest(sentences.corpus.name)}", state, make, packed, unpacked)
