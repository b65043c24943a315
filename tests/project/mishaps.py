"""Run as a program: work on a project under some misfortune, and print what the user is told."""

import os
import sys
from pathlib import Path

from yoten.corpus.documents import Corpus, Document
from yoten.messages import InputError
from yoten.project.project import Project

LARGE = "x" * 6_000_000  # more than SQLite holds in memory, so the file itself is changed early


def attempt(action):
    try:
        action()
    except InputError as error:
        print(error)
    else:
        print("done")


def hang_before_commit(project, number):
    """Stop with the `number`th transaction written but not committed, to be killed there."""
    commits = []

    def watch(statement):
        if statement == "COMMIT" and Path(f"{project.path}-journal").exists():
            commits.append(statement)
            if len(commits) == number:
                print("ready", flush=True)
                sys.stdin.read()

    with project.database.reading() as connection:
        connection.set_trace_callback(watch)


def killed_saving(path):
    project = Project.open(path)
    hang_before_commit(project, 1)
    project.keep("brief", LARGE)


def killed_importing(path, *files):
    from yoten.work import finish
    from yoten.workspace.importing import import_files
    from yoten.workspace.sources import ReadOptions
    from yoten.workspace.workspace import Workspace

    project = Project.open(path)
    hang_before_commit(project, 2)
    finish(import_files(Workspace(project), files, "Hotel", ReadOptions(language="en")))


def killed_analysing(path, commit):
    from yoten.analysis import shelf
    from yoten.language import pool
    from yoten.project import cache
    from yoten.work import finish
    from yoten.workspace.workspace import Workspace

    # A pack and a transaction for each document, and then one that joins them.
    pool._WORDS_BATCH, cache._FLUSH_SECONDS, shelf._MOST_LOOSE = 1, 0, 0
    project = Project.open(path)
    corpus = project.corpus("Hotel")
    hang_before_commit(project, int(commit))
    finish(finish(Workspace(project).analyse(corpus)).opinions())


def saving_forever(path):
    project = Project.open(path)
    while True:
        print(project.add_query("q" * 50_000), flush=True)


def full_disk(path):
    import resource

    size = Path(path).stat().st_size
    project = Project.open(path)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size + 20_000, resource.RLIM_INFINITY))
    attempt(lambda: project.add_corpus("Large", [Document("1", LARGE, "en")]))
    attempt(lambda: project.keep("brief", LARGE))
    attempt(lambda: project.cache_for(Corpus(())).put({"words": LARGE.encode()}))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size // 2, resource.RLIM_INFINITY))
    attempt(lambda: project.save_as(f"{path}.copy"))
    print([info.name for info in project.corpora()], project.kept("brief", str, ""))
    resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    attempt(lambda: project.add_query("Room again?"))


def read_only(path, elsewhere):
    if os.getuid() == 0:  # permissions do not bind root
        os.setuid(65534)
    project = Project.open(path)
    print(len(project.corpus("Hotel")))
    attempt(lambda: project.remove_corpus("Hotel"))
    attempt(lambda: project.cache_for(Corpus(())).put({"words": b"1"}))
    attempt(lambda: Project.create(f"{path}.new"))
    project.save_as(elsewhere)
    attempt(lambda: project.remove_corpus("Hotel"))


def adding(path, name):
    with Project.open(path) as project:
        print("ready", flush=True)
        sys.stdin.readline()
        for number in range(15):
            project.add_corpus(f"{name}{number}", [Document("1", name, "en")])


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
