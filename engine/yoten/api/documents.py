"""The part of a `Collection` that holds, narrows and changes its documents."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Self, TypeVar

from yoten.analysis.citing import Citing
from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Document, Language, Skipped
from yoten.corpus.filters import absent_categories
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.project.replaced import Replaced
from yoten.work import Work, finish
from yoten.workspace.fields import GivenFields, fields_for_documents
from yoten.workspace.opening import Source
from yoten.workspace.removing import Mention, checked_ids, mentions_of
from yoten.workspace.workspace import Workspace

Request = TypeVar("Request")
Result = TypeVar("Result")


class Documents:
    def __init__(self, source: Source) -> None:
        self._source = source

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._source.workspace.close()

    @property
    def documents(self) -> Sequence[Document]:
        """Each has `id`, `title`, `text`, `language` and `metadata`."""
        corpus = self._source.corpus
        return tuple(self._source.scope.in_language(corpus)) if len(corpus) else ()

    @property
    def skipped(self) -> Sequence[Skipped]:
        """The files and rows that gave no document. Each has `source` and `reason`."""
        return self._source.skipped

    @property
    def notes(self) -> Sequence[str]:
        """Guesses to check, such as which column is the text, and categories that nothing has."""
        source = self._source
        return (*source.notes, *absent_categories(source.corpus, source.scope.where))

    def where(self, *conditions: str, language: Language | None = None) -> Self:
        """Narrow by metadata, as in `"rating<=2"`, or choose the language to analyse."""
        check_language(language)
        old = self._source.scope
        scope = dataclasses.replace(
            old, where=(*old.where, *conditions), language=language or old.language
        )
        return type(self)(dataclasses.replace(self._source, scope=scope))

    def only(self, ids: Iterable[str]) -> Self:
        """Narrow to the documents with these ids, such as those that a search `found`."""
        wanted, here = tuple(ids), {document.id for document in self.documents}
        if missing := [each for each in wanted if each not in here]:
            raise InputError("No document in the scope has the id “{id}”.", id=missing[0])
        scope = dataclasses.replace(self._source.scope, documents=wanted)
        return type(self)(dataclasses.replace(self._source, scope=scope))

    @property
    def replaced(self) -> Sequence[Replaced]:
        """A project's rows that corrections replaced: `number`, `when`, `earlier`, `current`."""
        project, name = self._source.workspace.project, self._source.corpus.name
        return project.replaced(name) if project.state_of(name) else ()

    def restore(self, *numbers: int) -> None:
        """Bring back replaced rows. The versions that give way are kept in their turn."""
        self._change(lambda project, name: project.restore(name, numbers))

    def remove(self, *ids: str, keep_quotations: bool = False) -> list[Mention]:
        """Remove documents from the project for good, and return what quoted them."""
        chosen, mentions = checked_ids(self._source.corpus, ids), []

        def remove(project: Project, name: str) -> None:
            mentions.extend(mentions_of(project, name, chosen))
            project.remove_documents(name, chosen, keep_quotations=keep_quotations)

        self._change(remove)
        return mentions

    def set_fields(
        self,
        values: Mapping[str, object] | None = None,
        *,
        table: str | PathLike[str] | None = None,
        folders: Sequence[str] | str = (),
        file_name: str = "",
    ) -> Sequence[str]:
        """Give a project's documents in scope fields, and return notes on any that were missed.

        `values` are for all, and None takes a field away. `table` has a row for each file.
        `folders` and `file_name` name fields that are filled from the files' paths.
        """
        path = None if table is None else Path(table)
        given = GivenFields(values or {}, file_name, listed(folders), path)
        changes = finish(fields_for_documents(given, self._source.corpus, self.documents))
        self._change(lambda project, name: project.set_fields(name, changes.by_document))
        return changes.notes

    def _change(self, change: Callable[[Project, str], None]) -> None:
        project, name = self._source.workspace.project, self._source.corpus.name
        if project.path is None:
            raise InputError("Only the documents of a project can be changed.")
        change(project, name)
        self._source = dataclasses.replace(self._source, corpus=project.corpus(name))

    def _run(
        self,
        work: Callable[[Workspace, Corpus, Request], Work[Result]],
        request: Request,
        cite: Sequence[str] | str = (),
    ) -> Result:
        citing = Citing(self._source.corpus, listed(cite))
        return citing.applied(finish(work(self._source.workspace, self._source.corpus, request)))


def listed(given: Iterable[str] | str) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def check_language(language: str | None) -> None:
    if language is not None and language not in LANGUAGE_NAMES:
        raise InputError("The language must be ja, zh or en, not “{given}”.", given=language)
