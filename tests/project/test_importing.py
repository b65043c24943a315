import json

import pytest

from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.importing import import_files, import_reading
from yoten.workspace.sources import ReadOptions, read_pasted
from yoten.workspace.workspace import Workspace


def write(path, *rows):
    path.parent.mkdir(exist_ok=True)
    records = [row if isinstance(row, dict) else {"text": row} for row in rows]
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.fixture
def bring(workspace, tmp_path):
    def import_rows(*rows, name="r.jsonl"):
        return finish(import_files(workspace, [write(tmp_path / name, *rows)], "R"))

    return import_rows


def rows_of(project):
    return [(document.text, document.origin.row) for document in project.corpus("R")]


def test_the_account_lists_every_row_that_was_not_added(bring, workspace, tmp_path):
    bring("Old.", "Older.", {"id": "k", "text": "Mine."})
    rows = ("Old.", "Older.", " ", "Same.", "Same.", {"id": "k", "text": "No."})
    table = write(tmp_path / "r.jsonl", *rows)
    (tmp_path / "bad.pdf").write_bytes(b"%PDF-1.4 cut")
    account = finish(import_files(workspace, [tmp_path / "bad.pdf", table], "R"))

    assert account.describe() == (
        "7 rows: 2 added, 1 corrected, 1 blank, 2 already here, 1 skipped. "
        "1 added row has the same text as another."
    )
    listed = [item.source for item in account.not_added]
    assert listed == ["bad.pdf", "r.jsonl, row 3", "r.jsonl, row 1", "r.jsonl, row 2"]
    assert [item.source for item in account.corrected] == ["r.jsonl, row 6"]
    assert workspace.project.corpus("R").find("k").text == "No."


def test_inserted_and_reordered_rows_add_only_the_new_and_citations_follow(bring, project):
    bring("A.", "B.", "B.")
    ids = [document.id for document in project.corpus("R")]
    account = bring("New.", "B.", "B.", "A.", "B.")
    assert (account.added, len(account.present)) == (2, 3)
    assert sorted(rows_of(project)) == [("A.", 4), ("B.", 2), ("B.", 3), ("B.", 5), ("New.", 1)]
    assert [document.id for document in project.corpus("R")][:3] == ids


def test_importing_an_unchanged_file_changes_nothing(bring, project):
    bring("A.", "A.")
    before = project.corpus("R")
    assert bring("A.", "A.").added == 0
    assert project.corpus("R") is before


def test_a_new_column_does_not_double_the_rows(bring):
    bring("A.", "B.")
    account = bring(*({"text": text, "status": "open"} for text in ("A.", "B.", "C.")))
    assert (account.added, len(account.corrected)) == (1, 2)


def test_equal_answers_are_told_apart_by_their_metadata(bring, project):
    march, april = ({"text": "Nothing.", "month": month} for month in ("2024-03", "2024-04"))
    bring(march)
    assert bring(april, march).added == 1
    assert [d.metadata["month"] for d in project.corpus("R")] == ["2024-03", "2024-04"]


def test_next_months_file_of_the_same_name_keeps_its_stock_answers(bring):
    bring(*({"text": text, "month": "2024-03"} for text in ("A.", "B.", "Nothing.")))
    account = bring(*({"text": text, "month": "2024-04"} for text in ("C.", "Nothing.")))
    assert (account.added, account.repeats) == (2, 1)


def test_a_correction_to_one_of_two_rows_doubles_neither(bring, project):
    bring("Good.", "The room was drity.")
    bring("Good.", "The room was dirty.")
    assert rows_of(project) == [("Good.", 1), ("The room was dirty.", 2)]


def test_the_same_text_in_another_file_is_kept(bring):
    bring("A.", "B.")
    account = bring("A.", "C.", name="other.jsonl")
    assert (account.added, account.repeats) == (2, 1)


def test_a_file_is_known_again_after_moving_or_through_its_folder(bring, workspace, tmp_path):
    bring("A.", name="top/r.jsonl")
    assert bring("A.", name="moved/r.jsonl").added == 0
    write(tmp_path / "top/sub/s.jsonl", "B.")
    assert finish(import_files(workspace, [tmp_path / "top/sub/s.jsonl"], "R")).added == 1
    assert finish(import_files(workspace, [tmp_path / "top"], "R")).added == 0


def test_given_ids_decide_across_files(bring):
    bring({"id": "1", "text": "A."})
    assert bring({"id": "1", "text": "A."}, name="later.jsonl").added == 0
    assert bring({"id": "2", "text": "A."}).added == 1


def test_ids_added_to_a_file_do_not_double_it(bring):
    bring("A.", "B.")
    assert bring({"id": "1", "text": "A."}, {"id": "2", "text": "B."}).added == 0


def test_pasted_texts_are_each_kept_once(workspace):
    pastes = ("First.", "Second.", "First.")
    added = [finish(import_reading(workspace, read_pasted(text), "R")).added for text in pastes]
    assert added == [1, 1, 0]


def test_nothing_readable_makes_no_empty_corpus(bring, project):
    assert bring(" ").added == 0
    assert [info.name for info in project.corpora()] == ["Hotel"]


def test_each_file_may_have_its_own_options(workspace, tmp_path):
    files = [write(tmp_path / name, f"Good {name}.") for name in ("a.jsonl", "b.jsonl")]
    finish(import_files(workspace, files, "R", per_file={files[1]: ReadOptions(language="zh")}))
    assert [document.language for document in workspace.project.corpus("R")] == ["en", "zh"]


def test_undo_after_importing_again_neither_doubles_nor_overwrites(bring, project):
    bring("A.", "B.", "C.")
    project.remove_documents("R", ["r.jsonl:1", "r.jsonl:2"])
    bring("New.", "C.", "A.")
    project.undo()
    assert sorted(text for text, _ in rows_of(project)) == ["A.", "B.", "C.", "New."]


def test_stopping_at_any_step_leaves_whole_files(tmp_path):
    files = [write(tmp_path / f"{n}.jsonl", f"A{n}.", f"B{n}.") for n in range(3)]
    sizes = set()
    with Workspace() as workspace:
        steps = len(list(import_files(workspace, files, "Counting")))
        for stop in range(steps):
            work = import_files(workspace, files, str(stop))
            list(zip(range(stop + 1), work, strict=False))
            work.close()
            state = workspace.project.state_of(str(stop))
            sizes.add(state.documents if state else 0)
    assert {0, 2} <= sizes <= {0, 2, 4, 6}


def test_two_copies_importing_the_same_file_at_once_add_it_once(workspace, path, tmp_path):
    table = write(tmp_path / "r.jsonl", "A.", "B.")
    slow = import_files(workspace, [table], "R")
    next(step for step in slow if step.stage == "Saving")
    with Workspace(Project.open(path)) as other:
        assert finish(import_files(other, [table], "R")).added == 2
    assert finish(slow).added == 0
    assert len(workspace.project.corpus("R")) == 2


def test_whole_files_are_not_called_rows(workspace, tmp_path):
    paths = [tmp_path / "north.txt", tmp_path / "south.txt"]
    for path in paths:
        path.write_text(f"The {path.stem} road flooded.")
    assert finish(import_files(workspace, paths, "Roads")).describe() == "2 files: 2 added."
