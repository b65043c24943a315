"""Opening what the user names: files and folders, or one project."""

import dataclasses
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from yoten.corpus.documents import Corpus, Skipped
from yoten.corpus.scope import Scope
from yoten.messages import InputError, tr
from yoten.project.project import SUFFIX, Project
from yoten.reading.folders import expanded
from yoten.reading.records import ReadOptions
from yoten.work import Work
from yoten.workspace.workspace import Workspace


@dataclass(frozen=True)
class Source:
    """A corpus, ready to analyse. Close `workspace` when done."""

    workspace: Workspace
    corpus: Corpus
    scope: Scope
    skipped: Sequence[Skipped] = ()
    notes: Sequence[str] = ()  # on how it was read
    options: ReadOptions = field(default_factory=ReadOptions)  # as they were given


def open_source(
    paths: Sequence[str | os.PathLike[str]],
    options: ReadOptions,
    corpus_name: str | None,
    scope: Scope,
    processes: bool = False,
) -> Work[Source]:
    if not any(Path(path).suffix.lower() == SUFFIX for path in paths):
        if corpus_name is not None:
            raise InputError("A corpus can only be chosen from a project (a .yoten file).")
        from yoten.workspace.sources import read_sources  # late, as a project needs no reader

        reading = yield from read_sources(paths, options)
        workspace = Workspace(processes=processes)
        workspace.sources.update(reading.files)
        return Source(workspace, reading.corpus, scope, reading.skipped, reading.notes, options)
    if len(paths) > 1:
        raise InputError("Give a project alone. To add files to it, import them.")
    source = open_project_source(paths[0], corpus_name, scope, processes)
    source = dataclasses.replace(source, options=options)
    if options != ReadOptions(language=options.language):
        note = tr("A project is already read, so the options for reading files were not used.")
        source = dataclasses.replace(source, notes=[note])
    if options.language is None:
        return source
    documents = (dataclasses.replace(each, language=options.language) for each in source.corpus)
    return dataclasses.replace(source, corpus=Corpus(documents, source.corpus.name))


def open_project_source(
    path: str | os.PathLike[str], corpus_name: str | None, scope: Scope, processes: bool = False
) -> Source:
    """The corpus need not be named if the project has only one."""
    project = Project.open(expanded(path))
    try:
        corpus = project.corpus(only_corpus(project) if corpus_name is None else corpus_name)
        return Source(Workspace(project, processes), corpus, scope)
    except InputError:
        project.close()
        raise


def only_corpus(project: Project) -> str:
    names = [info.name for info in project.corpora()]
    if not names:
        raise InputError("{file} holds no corpus yet. Import some files first.", file=project.path)
    if len(names) > 1:
        raise InputError(
            "{file} holds several corpora. Choose one: {names}.",
            file=project.path,
            names=", ".join(names),
        )
    return names[0]
