import multiprocessing
import subprocess
import sys

import numpy as np
import pytest

import yoten
from yoten.project.project import Project
from yoten.workspace.samples import samples

REVIEWS = samples()[0].path


def test_a_comparison_takes_a_few_lines_and_starts_no_process():
    before = multiprocessing.active_children()
    with yoten.read(REVIEWS) as reviews:
        low = reviews.where("rating<=2")
        (summary,) = low.compare("朝食", methods="word-lda", sentences=2).summaries
        texts = {document.id: document.text for document in low.documents}
        assert multiprocessing.active_children() == before
    assert len(summary.sentences) == 2
    assert all(texts[s.document][s.start : s.end] == s.text for s in summary.sentences)
    assert all("朝食" in sentence.text for sentence in summary.sentences)


def test_a_project_opens_by_corpus(tmp_path):
    path = tmp_path / "work.yoten"
    with yoten.read(REVIEWS) as reviews, Project.create(path) as project:
        project.add_corpus("All", reviews.documents)
        project.add_corpus("Some", reviews.documents[:3])
    with yoten.open_project(path, "Some") as some:
        assert [document.id for document in some.documents] == ["R01", "R02", "R03"]
    with pytest.raises(yoten.InputError, match="Choose one: All, Some"):
        yoten.open_project(path)


def test_fit_lda_assigns_a_topic_to_each_token_in_input_order():
    rows = [["sea", "wave"] * 10, [], ["oven", "bread"] * 10] * 5
    model = yoten.fit_lda(rows, topics=2, iterations=50, seed=1)
    blocks = model.assignments.reshape(5, 2, 20)
    assert [np.unique(blocks[:, kind]).size for kind in (0, 1)] == [1, 1]
    assert blocks[0, 0, 0] != blocks[0, 1, 0]
    assert model.vocabulary == ("sea", "wave", "oven", "bread")
    assert (model.document_topics().shape, model.topic_words().shape) == ((15, 2), (2, 4))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: yoten.fit_lda(["one string"]), "list of tokens"),
        (lambda: yoten.fit_lda([["a"]], topics=0), "topics"),
        (lambda: yoten.read(REVIEWS, language="fr"), "ja, zh or en"),
        (lambda: yoten.read(REVIEWS).compare(preset="best"), "tuned or published"),
    ],
)
def test_impossible_arguments_are_refused(call, cause):
    with pytest.raises(yoten.InputError, match=cause):
        call()


def test_importing_every_public_name_loads_neither_numba_nor_spacy():
    program = "import sys; from yoten import *; print({'numba', 'spacy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
