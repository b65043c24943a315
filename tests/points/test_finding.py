from dataclasses import replace

import pytest

from tests.builders import corpus_of
from tests.points.conftest import SURVEY, holding, survey_of
from yoten.analysis import columns
from yoten.brief.clippings import echo_texts, point_clipping
from yoten.corpus.documents import Corpus, Document, Origin
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.points import discovery, keeping, remarks, space
from yoten.points.codes import Code
from yoten.points.finding import find_points
from yoten.points.point_tables import crossed, document_point_table, point_table
from yoten.points.report import Grouping, OpinionRequest
from yoten.points.results import PointsReport, PointsRequest
from yoten.points.run import count_opinions
from yoten.project.encoding import decode, encode
from yoten.project.project import Project
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.work import finish
from yoten.workspace.workspace import Workspace

LATE = {"late1", "late2", "late3", "late4", "late5", "late6", "both"}


def test_points_gather_every_language_and_keep_the_two_sides_apart(points, models):
    report = points()
    late, fast = holding(report, "late1"), holding(report, "fast1")
    assert (set(late.documents), late.polarity, report.points[0]) == (LATE, "negative", late)
    assert (set(fast.documents), fast.polarity) == ({f"fast{n}" for n in range(1, 5)}, "positive")
    assert any(late.label in SURVEY[each] for each in late.documents)
    for statement in late.statements:
        assert SURVEY[statement.document][statement.start : statement.end] == statement.text


def test_a_document_can_make_two_points_and_a_request_is_one(points, models):
    report = points()
    assert set(holding(report, "dear1").documents) == {"dear1", "dear2", "both"}
    assert set(holding(report, "vegetarian1").documents) == {"vegetarian1", "vegetarian2"}


def test_what_fits_nowhere_and_non_answers_are_counted_apart(points, models):
    report = points()
    assert (report.unplaced.documents, report.non_answers.documents) == (
        ("odd",),
        ("none1", "none2"),
    )
    assert [d for d, point in report.assignments.items() if point is None] == [*SURVEY][-3:]
    assert [row[0] for row in point_table(report).rows[-2:]] == ["Fits nowhere", "No answer"]
    assert report.suggested == len(report.points)


@pytest.mark.parametrize(
    "query",
    [
        "有多少人抱怨送餐太慢？",
        "How many people complain that delivery is slow?",
        "late delivery",
        "配達が遅いという不満は何件？",
    ],
)
def test_any_wording_finds_the_listed_point(points, models, query):
    assert points(query).points[0] == points().points[0]


def test_a_question_that_no_one_answers_counts_none(points, models):
    report = points("complaints about the swimming pool")
    assert (report.points[0].count, report.asked) == (0, True)
    assert any("No one in this scope" in note for note in report.notes)


def test_themes_codes_summaries_and_the_brief_show_the_one_count(workspace, survey, points, models):
    report = points()
    late, code = report.points[0], Code("x", f'theme:"{report.points[0].label}"')
    request = OpinionRequest("complaints about delivery", codes=(code,))
    opinions = finish(count_opinions(workspace, survey, request))
    (theme,) = opinions.subjects[0].themes
    assert (theme.quality, set(theme.count.documents), theme.shown) == (late.label, LATE, "about 7")
    assert set(opinions.codes[0].count.documents) == LATE
    (summary,) = finish(
        compare(workspace, survey, CompareRequest(request.query, methods=("lead",)))
    ).summaries
    echo = summary.sentences[0].echo
    same, opposite = echo_texts(summary.sentences[0])
    assert (set(echo.agreeing), echo.point) == (LATE, late.label)
    assert same.startswith("about 7 say so")
    assert opposite == f"about 4 disagree: “{holding(report, 'fast1').label}”"
    clipping = point_clipping(report, late)
    assert (clipping.title, clipping.count) == (f"{late.label} (rough)", 7)


def test_so_many_points_can_be_asked_for_and_one_side(points, models):
    assert len(points(points=3).points) == 3
    assert {point.polarity for point in points(polarity="positive").points} == {"positive"}
    complaints = points(polarity="negative", points=2)
    assert [point.polarity for point in complaints.points] == ["negative"] * 2
    assert "fast1" not in complaints.unplaced.documents


def test_without_the_models_words_are_the_only_signal(points, no_models):
    report = points("slow delivery")
    assert {"late1", "late2"} <= set(report.points[0].documents)
    assert "fast1" not in report.points[0].documents
    assert any("models are not installed" in note for note in report.notes)


def test_a_large_text_goes_by_the_meanings_of_its_words(points, models, monkeypatch):
    monkeypatch.setattr(space, "MOST_ENCODED", 10)
    report = points("slow delivery")
    assert {"late1", "late2", "late5", "both"} <= set(report.points[0].documents) <= LATE
    assert any("meanings of its words" in note for note in report.notes)


def test_form_letters_are_counted_and_shown_as_such(points):
    letter = (
        "I object to the closing of the Elm Street library, which our children use every week"
        " and which is the only quiet place to study in the whole district. Yours, {}."
    )
    rows = {name: letter.format(name) for name in ("Ann", "Bob", "Cy", "Di")}
    rows |= {
        "a": "Too noisy!",
        "b": "too noisy",
        "c": "Not noisy.",
        "d": "Parking is hard to find.",
    }
    report = points(corpus=survey_of(rows))
    assert [each.documents for each in report.copies] == [("Ann", "Bob", "Cy", "Di"), ("a", "b")]
    assert (report.points[0].count, report.points[0].copies) == (4, 3)


def test_a_respondent_counts_once(workspace, points):
    writers = {"1:a": "1", "1:b": "1", "2:a": "2"}
    corpus = Corpus(
        Document(key, "The room was dirty.", "en", origin=Origin(respondent=writer))
        for key, writer in writers.items()
    )
    report = points(corpus=corpus)
    assert (report.points[0].count, len(report.points[0].documents), report.respondents) == (
        2,
        3,
        2,
    )
    (room,) = finish(count_opinions(workspace, corpus, OpinionRequest("room"))).subjects
    assert len(room.complaints) == len(room.themes[0].count) == 2


def test_only_differences_beyond_chance_are_marked(points):
    texts = ["The room was dirty."] * 22 + ["The staff were kind."] * 18 + ["Too expensive."] * 4
    months = ["2024-01"] * 20 + ["2024-02"] * 20 + ["2024-01"] * 3 + ["2024-02"]
    report = points(corpus=corpus_of(*texts, month=months), grouping=Grouping("month"))
    cells = [[(share.count, share.differs) for share in row] for row in crossed(report).cells]
    assert cells == [[(20, 1), (2, -1)], [(0, -1), (18, 1)], [(3, 0), (1, 0)]]
    twice = replace(report, groups=(*report.groups, report.groups[0]))
    assert not any(share.differs for row in crossed(twice).cells for share in row)
    assert document_point_table(report).rows[0] == ("d0", "The room was dirty", 1, 0, 0)


def test_on_the_map_a_statement_lies_nearest_to_its_own_point(points, models):
    dots = [dot for dot in points().map if dot.point]
    for dot in dots[:7]:
        apart = {each: (each.x - dot.x) ** 2 + (each.y - dot.y) ** 2 for each in dots}
        own = [far for each, far in apart.items() if each.point == dot.point]
        assert sum(own) / len(own) < sum(apart.values()) / len(apart)


def test_a_report_survives_saving(points):
    report = points("slow delivery", sample=3)
    assert decode(encode(report), PointsReport) == report


@pytest.mark.parametrize("texts", [["★★★"], ["No comments."] * 2, ["Good."], ["Same."] * 15])
@pytest.mark.parametrize("more", [{}, {"points": 3}, {"query": "?"}, {"query": "good", "teach": 3}])
def test_very_little_text_gives_a_result(points, texts, more):
    report = points(corpus=corpus_of(*texts), **more)
    rest = (report.unplaced, report.non_answers)
    assert len({d for point in (*report.points, *rest) for d in point.documents}) == len(texts)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"points": 0}, "between 1 and"),
        ({"teach": 3}, "needs a question"),
        ({"query": "late", "taught": {"nobody": True}}, "no document “nobody”"),
        ({"checked": {"odd": ()}}, "at least 20"),
        ({"codebook": (Code("x", "theme:nothing"),)}, "no point “nothing”"),
    ],
)
def test_an_impossible_request_names_its_cause(points, more, cause):
    with pytest.raises(InputError, match=cause):
        points(**more)


def test_too_much_does_not_agree_with_too_little(points, models):
    corpus = corpus_of("朝食の量が少ない。", "朝食の量が多すぎます。", language="ja")
    assert [point.count for point in points(corpus=corpus).points] == [1, 1]


def test_a_large_text_keeps_its_points_until_it_changes(tmp_path, models, monkeypatch):
    monkeypatch.setattr(discovery, "MOST_GROUPED", 3)
    searches, discover = [], discovery.discover
    monkeypatch.setattr(discovery, "discover", lambda *a: searches.append(a) or discover(*a))

    def found(texts):
        with Workspace(Project.open_or_create(tmp_path / "a.yoten")) as workspace:
            return finish(find_points(workspace, corpus_of(*texts), PointsRequest()))

    texts = list(SURVEY.values())
    assert found(texts) == found(texts)
    assert len(searches) == 1
    found(["The soup was cold.", *texts[1:]])
    assert len(searches) == 2


def test_a_large_corpus_is_counted_alike_from_what_was_kept(tmp_path, models, monkeypatch):
    corpus = corpus_of(*SURVEY.values())

    def found(vocabulary):
        with Workspace(Project.open_or_create(tmp_path / "a.yoten")) as workspace:
            workspace.project.set_vocabulary(vocabulary)
            return finish(find_points(workspace, corpus, PointsRequest()))

    without_delivery = Vocabulary(stop_words=("delivery",))
    expected, expected_without = found(Vocabulary()), found(without_delivery)
    monkeypatch.setattr(keeping, "_WORTH_KEEPING", 1)
    monkeypatch.setattr(columns, "BLOCK", 7)
    cuts, cut = [], remarks.cut_remarks
    monkeypatch.setattr(remarks, "cut_remarks", lambda parts: cuts.append(1) or cut(parts))
    assert found(Vocabulary()) == found(Vocabulary()) == expected
    assert len(cuts) == 1
    assert found(without_delivery) == expected_without
    assert len(cuts) == 2


def test_a_chinese_subject_in_characters_that_japanese_has_too_is_translated(workspace, models):
    texts = ("朝食がまずい。", "朝食は冷めていた。", "夕食がまずい。", "送迎バスが遅い。")
    request = OpinionRequest("客人对早餐有什么不满？")
    report = finish(count_opinions(workspace, corpus_of(*texts, language="ja"), request))
    assert set(report.subjects[0].complaints.documents) == {"d0", "d1"}
    request = OpinionRequest("客人对电梯有什么不满？")
    report = finish(count_opinions(workspace, corpus_of(*texts, language="ja"), request))
    assert not report.subjects[0].complaints.documents
