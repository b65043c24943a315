"""Opening what the user names: files and folders, or one project."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from yoten.corpus.documents import Corpus, Skipped
from yoten.corpus.scope import Scope
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.work import Work
from yoten.workspace.sources import ReadOptions, read_sources
from yoten.workspace.workspace import Workspace


@dataclass(frozen=True)
class Source:
    """A corpus, ready to analyse. Close `workspace` when done."""

    workspace: Workspace
    corpus: Corpus
    scope: Scope
    skipped: Sequence[Skipped] = ()


def open_source(
    paths: Sequence[Path],
    options: ReadOptions,
    corpus_name: str | None,
    scope: Scope,
    processes: bool = False,
) -> Work[Source]:
    if not any(path.suffix.lower() == ".yoten" for path in paths):
        if corpus_name is not None:
            raise InputError("A corpus can only be chosen from a project (a .yoten file).")
        reading = yield from read_sources(paths, options)
        return Source(Workspace(processes=processes), reading.corpus, scope, reading.skipped)
    if len(paths) > 1:
        raise InputError("Give a project alone. To add files to it, import them.")
    source = open_project_source(paths[0], corpus_name, scope, processes)
    if options.language is None:
        return source
    documents = (dataclasses.replace(each, language=options.language) for each in source.corpus)
    return dataclasses.replace(source, corpus=Corpus(documents, source.corpus.name))


def open_project_source(
    path: Path, corpus_name: str | None, scope: Scope, processes: bool = False
) -> Source:
    project = Project.open(path)
    try:
        return Source(Workspace(project, processes), project_corpus(project, corpus_name), scope)
    except InputError:
        project.close()
        raise


def project_corpus(project: Project, name: str | None) -> Corpus:
    """Return the corpus with this name, which may be left out where there is only one."""
    if name is not None:
        return project.corpus(name)
    names = [info.name for info in project.corpora()]
    if not names:
        raise InputError("{file} holds no corpus yet. Import some files first.", file=project.path)
    if len(names) > 1:
        raise InputError(
            "{file} holds several corpora. Choose one: {names}.",
            file=project.path,
            names=", ".join(names),
        )
    return project.corpus(names[0])
