"""Giving documents fields, as they are imported or afterwards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from yoten.corpus.documents import Corpus, Document
from yoten.corpus.fields import fields_of
from yoten.corpus.values import plain
from yoten.messages import InputError
from yoten.reading.file_fields import FileFields, fields_from_names, fields_from_table, typed_fields
from yoten.reading.folders import absolute, source_at
from yoten.reading.records import ReadOptions
from yoten.work import Work

_AUTOMATIC = ReadOptions()


@dataclass(frozen=True)
class GivenFields:
    """Where two give the same field, the later of these wins."""

    values: Mapping[str, Any] = field(default_factory=dict)  # for all; "" takes the field away
    file_name: str = ""  # the field that holds each file's name, without its suffix
    folders: Sequence[str] = ()  # the field for each level of folders, from the outermost
    table: Path | None = None  # with a row for each file


@dataclass(frozen=True)
class FieldChanges:
    by_document: dict[str, dict[str, Any]]  # as `Project.set_fields` takes them
    notes: tuple[str, ...] = ()


def fields_for_files(
    given: GivenFields, sources: Sequence[str], files: Sequence[Path], options: ReadOptions
) -> Work[FileFields]:
    """Return those that differ from file to file, by the path of each of the `sources`' files.

    Folders are counted from within the one that was chosen, or else from the chosen ones.
    """
    chosen = set(map(absolute, sources))
    roots = {path: next((p for p in path.parents if p in chosen), path.parent) for path in files}
    is_tree = len(chosen) == 1 and any(path.parent != root for path, root in roots.items())
    names = {
        path.as_posix(): source_at(path, root if is_tree else root.parent).name
        for path, root in roots.items()
    }
    return (yield from _by_file(given, names, options))


def fields_for_documents(
    given: GivenFields, corpus: Corpus, documents: Iterable[Document]
) -> Work[FieldChanges]:
    """A name that differs from a field's only in case or width is that field's."""
    files = {each.id: each.origin.file or each.id for each in documents}
    own = yield from _by_file(given, {name: name for name in files.values()}, _AUTOMATIC)
    shared = typed_fields(given.values)
    known = {plain(each.name): each.name for each in fields_of(corpus)}
    known |= {each.name: each.name for each in fields_of(corpus)}
    changes = {
        document: {
            known.get(name) or known.get(plain(name), name): value
            for name, value in (shared | own.by_file.get(file, {})).items()
        }
        for document, file in files.items()
    }
    if not any(changes.values()):
        raise InputError("This gives no document a field. {notes}", notes=" ".join(own.notes))
    return FieldChanges(changes, own.notes)


def _by_file(
    given: GivenFields, names: Mapping[str, str], options: ReadOptions
) -> Work[FileFields]:
    """`names` gives each file's path from the folder at which levels are counted."""
    paths = {file: PurePosixPath(name) for file, name in names.items()}
    parts = []
    if given.file_name:
        stems = {file: [path.stem] for file, path in paths.items()}
        parts.append((yield from fields_from_names(stems, [given.file_name], options)))
    if given.folders:
        folders = {file: path.parent.parts for file, path in paths.items()}
        parts.append((yield from fields_from_names(folders, given.folders, options)))
    if given.table is not None:
        parts.append((yield from fields_from_table(given.table, names, options)))
    merged = FileFields(notes=tuple(note for part in parts for note in part.notes))
    for part in parts:
        for file, cells in part.by_file.items():
            merged.by_file.setdefault(file, {}).update(cells)
    return merged
