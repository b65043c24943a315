import pytest

from tests.points.conftest import holding, survey_of
from yoten.export.tables import write_table
from yoten.messages import InputError
from yoten.points import editing
from yoten.points.codebook_files import codebook_table, read_codebook
from yoten.points.codes import Code
from yoten.points.edits import codes_in, keep_codes
from yoten.points.results import PointsRequest
from yoten.points.splitting import split_point
from yoten.work import finish
from yoten.workspace.exporting import destination

NEXT_MONTH = {
    "a": "The delivery came so late.",
    "b": "Slow delivery again.",
    "c": "Delivery was quick.",
    "d": "It costs too much, far too expensive.",
    "e": "The app crashes.",
}


def counts(report):
    return {point.label: set(point.documents) for point in report.points}


@pytest.fixture
def edit(workspace, models):
    def apply(change, *arguments):
        keep_codes(workspace.project, change(codes_in(workspace.project), *arguments))

    return apply


def test_renaming_changes_no_count_and_is_undone_by_the_old_codes(workspace, points, edit):
    before = points()
    late = before.points[0]
    edit(editing.with_code, Code("also", f'theme:"{late.label}"'))
    edit(editing.renamed, late, "Lateness")
    expected = {k.replace(late.label, "Lateness"): v for k, v in counts(before).items()}
    assert counts(points()) == expected | {"also": set(late.documents)}
    with pytest.raises(InputError, match="already a code"):
        edit(editing.renamed, before.points[1], "Lateness")
    keep_codes(workspace.project, ())
    assert points() == before


def test_a_renamed_point_is_applied_to_other_answers(points, edit):
    edit(editing.renamed, points().points[0], "Lateness")
    assert counts(points(corpus=survey_of(NEXT_MONTH)))["Lateness"] == {"a", "b"}


def test_merging_counts_each_document_once_and_splitting_undoes_it(workspace, survey, points, edit):
    before = points()
    late, dear = holding(before, "late1"), holding(before, "dear1")
    edit(editing.merged, [late, dear], "Gripes")
    merged = points().points[0]
    assert (merged.label, merged.count) == ("Gripes", late.count + dear.count - 1)
    codes = finish(split_point(workspace, survey, PointsRequest(), merged))
    keep_codes(workspace.project, codes)
    assert counts(points()) == counts(before)


def test_a_point_splits_into_parts_that_hold_its_documents(workspace, survey, points, edit):
    late = points().points[0]
    keep_codes(workspace.project, finish(split_point(workspace, survey, PointsRequest(), late)))
    after = points()
    first, second = (set(point.documents) for point in after.points if point.saved)
    assert (first | second, first & second) == (set(late.documents), set())
    assert sum("late1" in point.documents for point in after.points) == 1


def test_a_hidden_point_is_listed_apart_and_gives_nothing_to_the_others(points, edit):
    before = points()
    edit(editing.hidden, before.points[0])
    after = points()
    assert [point.documents for point in after.hidden] == [before.points[0].documents]
    assert (after.points, after.unplaced) == (before.points[1:], before.unplaced)


def test_moving_a_statement_moves_nothing_else(survey, points, edit):
    before = points()
    late, cold = holding(before, "late1"), holding(before, "cold1")
    statement = late.statements[late.documents.index("both")]
    edit(editing.moved, survey.find("both"), statement, late, cold)
    expected = counts(before)
    expected[late.label].remove("both")
    expected[cold.label].add("both")
    assert counts(points()) == expected


def test_a_code_may_be_a_name_examples_or_a_rule(points, models):
    codebook = (
        Code.described("配達が遅い"),
        Code.described("Q7", ["It is overpriced.", "The price is too high."]),
        Code.described("Leeds", rule="Leeds"),
    )
    report = points(codebook=codebook)
    found = counts(report)
    assert {"late1", "late3", "late5"} <= found["配達が遅い"] and "fast1" not in found["配達が遅い"]
    assert (found["Q7"], found["Leeds"]) == ({"dear1", "dear2", "both"}, {"odd"})
    assert [point.standing for point in report.points] == ["rough", "rough", "rule"]
    assert report.assignments["tasty1"] in found and report.assignments["none1"] is None


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_exported_codebook_gives_the_same_counts(workspace, points, edit, tmp_path, suffix):
    before = points()
    edit(editing.merged, [holding(before, "cold1"), holding(before, "dear1")], "=Gripes")
    edit(editing.with_code, Code("Leeds", "Leeds OR York", "sentence"))
    report, path = points(), tmp_path / f"codes.{suffix}"
    write_table(codebook_table(report), destination(workspace, path))
    assert counts(points(codebook=read_codebook(path))) == counts(report)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '{"name": "late", "examples": ["so slow", "an hour"]}\n{"name": "dear"}'),
        ("a.csv", "Name,Examples\nlate,so slow | an hour\ndear,\n"),
        ("a.csv", "コード,例\nlate,so slow\nlate,an hour\ndear,\n"),
    ],
)
def test_codebooks_as_people_write_them(tmp_path, name, content):
    (path := tmp_path / name).write_text(content, encoding="utf-8")
    late = Code.described("late", ["so slow", "an hour"])
    assert read_codebook(path) == (late, Code.described("dear"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"title": "late"}', "no column “name”"),
        ('{"name": "late"}\n{"name": " "}', "row 2: Give the code a name"),
        ('{"name": "late", "rule": "(a"}', "row 1: A bracket"),
        ('{"name": "late"}\n{"name', "row 2"),
        ("", "between 1 and"),
    ],
)
def test_a_bad_codebook_names_its_fault(tmp_path, content, cause):
    (path := tmp_path / "a.jsonl").write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        read_codebook(path)
