from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import chi2_contingency

from tests.builders import corpus_of
from yoten.analysis.features import Features
from yoten.clusters import fitting, links
from yoten.clusters.agreement import agreement
from yoten.clusters.links import Link, learn_links
from yoten.clusters.own_links import add_link, links_in, remove_links
from yoten.clusters.run import ClusterRequest, cluster_documents
from yoten.corpus.documents import Corpus
from yoten.corpus.scope import Scope
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.work import finish

# Four subjects that share no word, so only links can say how they pair up.
SUBJECTS = ["apple orchard.", "lemon grove.", "train station.", "ferry harbour."]
FOUR = corpus_of(*np.repeat(SUBJECTS, 3).tolist(), kind=["fruit"] * 6 + ["travel"] * 6)


def cluster(workspace, corpus, count, outside=None, **options):
    return finish(cluster_documents(workspace, corpus, ClusterRequest(count, **options), outside))


def subjects_together(report):
    return sorted(sorted({int(id_[1:]) // 3 for id_ in each.documents}) for each in report.clusters)


def test_clusters_have_their_words_quotations_and_scores(workspace):
    report = cluster(workspace, FOUR, 4, label="KIND")
    assert subjects_together(report) == [[0], [1], [2], [3]]
    apples = report.clusters[report.assignments["d0"] - 1]
    assert [(w.text, w.documents, w.elsewhere) for w in apples.words] == [
        ("apple", 3, 0),
        ("orchard", 3, 0),
    ]
    assert {quotation.text for quotation in apples.quotations} == {"apple orchard."}
    assert (report.agreement.precision, report.agreement.recall) == (1, 0.5)
    assert len(report.scope_of(apples).apply(FOUR)) == 3


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ([("Apples", "lemon", 1), ("train", "ferry", 1)], [[0, 1], [2, 3]]),
        ([("apple", "ferry", 1), ("train", "lemon", 1)], [[0, 3], [1, 2]]),
    ],
)
def test_must_links_decide_what_goes_together(workspace, given, expected, seed):
    report = cluster(workspace, FOUR, 2, links=tuple(Link(*each) for each in given), seed=seed)
    assert (subjects_together(report), report.links) == (expected, 2)


@pytest.mark.parametrize("seed", range(4))
def test_a_cannot_link_parts_what_would_go_together(workspace, seed):
    texts = ["apple fruit."] * 3 + ["lemon fruit."] * 3 + ["train station."] * 3
    corpus = corpus_of(*texts)
    assert subjects_together(cluster(workspace, corpus, 2, seed=seed)) == [[0, 1], [2]]
    numbers = cluster(workspace, corpus, 2, links=(Link("apple", "lemon", -1),), seed=seed)
    assert numbers.assignments["d0"] != numbers.assignments["d3"]


@pytest.mark.parametrize("preset", ["tuned", "published"])
def test_links_are_learnt_only_from_other_documents(workspace, preset):
    outside = ["apple orchard ferry harbour.", "train station lemon grove."] * 8
    reference = corpus_of(*outside, *SUBJECTS)
    report = cluster(workspace, FOUR, 2, reference, preset=preset)
    assert (subjects_together(report), report.links) == ([[0, 3], [1, 2]], 12)
    assert "16 of the 20" in " ".join(report.notes)
    assert cluster(workspace, FOUR, 2, reference, preset=preset, use_links=False).links == 0
    assert "0 of the 12" in " ".join(cluster(workspace, FOUR, 2, FOUR, preset=preset).notes)


@pytest.mark.parametrize("pairs_per_step", [1, 10**6])
def test_a_learnt_link_is_the_root_of_chi_square_over_n(monkeypatch, pairs_per_step):
    monkeypatch.setattr(links, "_PAIRS_PER_STEP", pairs_per_step)
    rows = [["a", "b", "b"]] * 20 + [["a", "c"]] * 4 + [["b"]] * 2 + [["c"]] * 30
    learnt = finish(learn_links(Features.of(rows), ["c", "unseen", "b", "a"])).toarray()
    chi_square = chi2_contingency([[20, 4], [2, 30]], correction=False).statistic
    expected = np.zeros((4, 4))  # a and c are associated too, but negatively
    expected[2, 3] = expected[3, 2] = np.sqrt(chi_square / len(rows))
    assert learnt == pytest.approx(expected)


def test_the_users_links_are_kept_used_and_reported_when_unusable(workspace, tmp_path):
    with Project.create(tmp_path / "p.yoten") as project:
        add_link(project, "apple", "lemon", -1)
        add_link(project, "Lemon", " apple ", 1)
        add_link(project, "apple", "zebra", 1)
        with pytest.raises(InputError, match="two different words"):
            add_link(project, "apple", "APPLE", 1)
    with Project.open(tmp_path / "p.yoten") as project:
        kept = links_in(project)
        remove_links(project, kept[:1])
        assert links_in(project) == (Link("apple", "zebra", 1),)
    assert kept == (Link("Lemon", "apple", 1), Link("apple", "zebra", 1))
    workspace.project.keep("links", kept)
    report = cluster(workspace, FOUR, 3)
    assert subjects_together(report) == [[0, 1], [2], [3]]
    assert "apple – zebra" in " ".join(report.notes)


@pytest.mark.parametrize("preset", ["tuned", "published"])
def test_identical_and_wordless_documents_get_a_result_with_notes(workspace, preset):
    report = cluster(workspace, corpus_of(*["rain."] * 4, "★★★"), 3, preset=preset)
    assert {report.assignments[f"d{number}"] for number in range(4)} == {1}
    assert len(report.assignments) == 5
    assert "1 document has no words" in report.notes[-2]
    assert f"only {len(report.clusters)} of the 3" in report.notes[-1]
    assert np.isfinite(report.convergence).all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 13}, "the scope has 12"),
        ({"count": 0}, "from 1 to 200"),
        ({"count": 2, "scope": Scope(documents=())}, "No document is in the scope"),
        ({"count": 2, "scope": Scope(documents=("d0",))}, "the scope has 1"),
        ({"count": 2, "label": "genre"}, "no field “genre”"),
        ({"count": 2, "reference": "Lost"}, "Lost"),
        ({"count": 2, "settings": {"temperature": 2}}, "temperature"),
    ],
)
def test_what_cannot_be_done_is_refused(workspace, options, cause):
    with pytest.raises(InputError, match=cause):
        cluster(workspace, FOUR, **options)


def test_a_seed_gives_one_result(workspace):
    first, again, other = (
        cluster(workspace, FOUR, 3, preset="published", seed=s) for s in (1, 1, 2)
    )
    assert first == again
    assert first.convergence != other.convergence


def test_f_is_each_labels_best_cluster_weighted_by_size():
    scores = agreement(zip("aaaabb", [1, 1, 1, 2, 2, 2], strict=True))
    assert [(match.label, match.cluster) for match in scores.matches] == [("a", 1), ("b", 2)]
    assert scores.f == pytest.approx((4 * 6 / 7 + 2 * 4 / 5) / 6)
    assert (scores.precision, scores.recall) == pytest.approx((8 / 9, 5 / 6))


def test_documents_cluster_by_subject_and_not_by_language(workspace, models):
    texts = {
        "en": ["The train was late again.", "The soup was far too salty."],
        "ja": ["電車がまた遅れた。", "スープが塩辛すぎた。"],
        "zh": ["火车又晚点了。", "汤太咸了。"],
    }
    more = {
        "en": ["Buses to the station are delayed.", "Dinner tasted of nothing."],
        "ja": ["駅へ行くバスが遅れている。", "夕食は味がしなかった。"],
        "zh": ["去车站的公交车延误了。", "晚饭一点味道都没有。"],
    }
    documents = [
        replace(each, id=f"{number % 2}-{language}-{number}")
        for language in texts
        for number, each in enumerate(
            corpus_of(*texts[language], *more[language], language=language)
        )
    ]
    report = cluster(workspace, Corpus(documents), 2)
    assert len({(name[0], number) for name, number in report.assignments.items()}) == 2
    assert len(report.clusters) == 2


@pytest.mark.parametrize(("preset", "power"), [("published", 1), ("tuned", 0.5)])
def test_a_learnt_link_weighs_chi_squared_or_its_root(workspace, monkeypatch, preset, power):
    fits, fit = [], fitting.fit_plsi
    monkeypatch.setattr(fitting, "fit_plsi", lambda *a, **k: fits.append(a) or fit(*a, **k))
    reference = corpus_of(*["An apple and a lemon."] * 12, *["The apple."] * 4, *["Rain."] * 24)
    request = ClusterRequest(2, preset=preset, settings={"reference_weight": 1})
    finish(cluster_documents(workspace, corpus_of("An apple.", "A lemon."), request, reference))
    [(_, start, links)] = fits
    chi_squared = chi2_contingency([[12, 4], [0, 24]], correction=False).statistic
    assert links[0, 1] == pytest.approx((chi_squared / 40) ** power)
    if preset == "published":
        assert (start.phi[0] == start.phi[1]).all()
