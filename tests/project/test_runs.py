from dataclasses import dataclass

import pytest

from tests.builders import corpus_of
from yoten.corpus.documents import Quotation
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.workspace.runs import list_runs, load_run, save_run, update_run
from yoten.workspace.workspace import Workspace


@dataclass(frozen=True)
class Asked:
    query: str
    seed: int


@dataclass(frozen=True)
class Found:
    quotations: tuple[Quotation, ...]


def save(workspace, corpus=None):
    corpus = corpus or workspace.project.corpus("Hotel")
    found = Found((corpus.find("d1").quote(0, 4),))
    return save_run(workspace, "test", corpus, "Soup?", Asked("Soup?", 7), found)


def stale(workspace):
    return [bool(run.stale) for run in list_runs(workspace)]


def test_runs_reopen_with_request_and_versions_newest_first(workspace, path):
    first, second = save(workspace), save(workspace)
    update_run(workspace, second, Found(()))
    with Workspace(Project.open(path)) as again:
        runs = list_runs(again)
        assert [(r.id, r.corpus, bool(r.stale)) for r in runs] == [
            (second, "Hotel", False),
            (first, "Hotel", False),
        ]
        assert {"yoten", "numpy"} <= runs[0].versions.keys()
        assert load_run(again, second, Asked, Found) == (Asked("Soup?", 7), Found(()))


@pytest.mark.parametrize(
    "change",
    [
        lambda project: project.remove_documents("Hotel", ["d1"], keep_quotations=True),
        lambda project: project.remove_corpus("Hotel", keep_quotations=True),
        lambda project: project.rename_document("Hotel", "d1", "Soup"),
        lambda project: project.set_vocabulary(Vocabulary(stop_words=("soup",))),
    ],
)
def test_a_changed_input_makes_a_run_stale_and_its_quotations_stay(workspace, change):
    run = save(workspace)
    change(workspace.project)
    assert stale(workspace) == [True]
    assert load_run(workspace, run, Asked, Found)[1].quotations[0].text == "Cold"


def test_renaming_other_corpora_and_undone_changes_leave_a_run_fresh(workspace):
    project = workspace.project
    save(workspace)
    project.add_corpus("News", corpus_of("x"))
    project.rename_corpus("Hotel", "Inn")
    project.remove_documents("Inn", ["d0"])
    project.undo()
    assert [(run.corpus, bool(run.stale)) for run in list_runs(workspace)] == [("Inn", False)]


def test_a_run_whose_documents_changed_while_it_ran_is_stale_at_once(workspace):
    analysed = workspace.project.corpus("Hotel")
    workspace.project.remove_documents("Hotel", ["d0"])
    save(workspace, analysed)
    assert stale(workspace) == [True]


def test_a_run_whose_vocabulary_changed_while_it_ran_is_stale_at_once(workspace):
    used = workspace.project.vocabulary
    workspace.project.set_vocabulary(Vocabulary(terms=("cold soup",)))
    save_run(workspace, "test", "Hotel", "Soup?", 1, 2, used)
    assert stale(workspace) == [True]


def test_a_removed_run_says_so_until_undone(workspace):
    run = save(workspace)
    workspace.project.remove_run(run)
    with pytest.raises(InputError, match="removed"):
        load_run(workspace, run, Asked, Found)
    with pytest.raises(InputError, match="removed"):
        update_run(workspace, run, Found(()))
    workspace.project.undo()
    assert load_run(workspace, run, Asked, Found)[0].seed == 7


def test_a_run_of_another_shape_is_refused_plainly(workspace):
    with pytest.raises(InputError, match="damaged, or was saved by a newer"):
        load_run(workspace, save(workspace), Found, Found)
