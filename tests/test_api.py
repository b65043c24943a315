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


@pytest.fixture(scope="module")
def reviews():
    with yoten.read(REVIEWS) as collection:
        yield collection


def test_opinions_count_documents(reviews):
    (breakfast,) = reviews.opinions("朝食について何が不満か").subjects
    assert breakfast.name == "朝食"
    assert {"R02", "R28"} <= set(breakfast.complaints.documents)
    assert all(
        set(t.count.documents) <= set(breakfast.mentions.documents) for t in breakfast.themes
    )


def test_what_a_search_found_can_be_clustered(reviews):
    found = reviews.search("朝食").found
    assert set(reviews.only(found).where(language="ja").cluster(2).assignments) == set(found)
    with pytest.raises(yoten.InputError, match="id “R99”"):
        reviews.only(["R99"])


def test_topics_and_clusters_cover_the_scope(reviews):
    assert sum(topic.share for topic in reviews.topics(3).topics) == pytest.approx(1)
    low, high = reviews.where("rating<=3"), reviews.where("rating>3")
    found = low.cluster(2, links=[("朝食", "パン", 1)], reference=high)
    assert found.assignments.keys() == {document.id for document in low.documents}
    assert len(set(found.assignments.values())) == 2


def test_terms_search_and_subtopics_lead_to_their_text(reviews):
    assert "送迎バス" in [term.text for term in reviews.terms(5, rank="c-value").terms]
    assert all("駐車場" in hit.quotation.text for hit in reviews.search("駐車場", top=3).hits)
    best = min((s for s in reviews.subtopics("駐車場").subtopics if s.rank), key=lambda s: s.rank)
    assert any("駐車場" in segment.text for segment in best.segments)


def test_an_ambiguous_table_is_refused_until_it_is_settled(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("date,text\n03/04/2024,The room was clean.\n05/06/2024,部屋が狭い。\n", "utf-8")
    with pytest.raises(yoten.InputError, match="03/04/2024"):
        yoten.read(path)
    with yoten.read(path, date_order="dmy") as table:
        (english,) = table.where(language="en").documents
    assert english.metadata == {"date": "2024-04-03"}


def test_tables_are_read_with_the_command_s_options(tmp_path):
    paths = [tmp_path / name for name in ("a.csv", "b.csv")]
    for path in paths:
        path.write_text(f"id,who,Q2\n1,Al,Room {path.stem} was clean.\n")
    with yoten.read(paths[0]) as guessed:
        assert "“Q2”" in guessed.notes[0]
    with yoten.read(*paths, text_column=3, title_column="who", id_column="", header_row=1) as both:
        assert [(d.id, d.title) for d in both.documents] == [("a.csv:2", "Al"), ("b.csv:2", "Al")]
        assert not both.notes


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
        (lambda: yoten.read(REVIEWS, decimal=","), "point, comma"),
        (lambda: yoten.read(), "at least one"),
        (lambda: yoten.read(""), "no file or folder"),
        (lambda: yoten.read(REVIEWS).compare(preset="best"), "tuned or published"),
    ],
)
def test_impossible_arguments_are_refused(call, cause):
    with pytest.raises(yoten.InputError, match=cause):
        call()


def test_importing_every_public_name_loads_neither_numba_nor_spacy():
    program = "import sys; from yoten import *; print({'numba', 'spacy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
