"""Files that come back: copied, corrected, grown, or another month's under the same name."""

import itertools
import json
import os
import random
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime

import pytest

import yoten
from tests.project import fixture
from yoten.cli.app import run_app
from yoten.corpus.documents import digest
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.importing import import_files
from yoten.workspace.runs import load_run, save_run
from yoten.workspace.sources import ReadOptions
from yoten.workspace.workspace import Workspace

CLOCK = itertools.count(1_700_000_000)
TEA, LIFT, POOL, DESK = "The tea was stewed.", "Our lift broke.", "A warm pool!", "No desk at all."


def save(path, *rows):
    """A row is a text, or a dict."""
    path.parent.mkdir(parents=True, exist_ok=True)
    records = [row if isinstance(row, dict) else {"text": row} for row in rows]
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    os.utime(path, (next(CLOCK),) * 2)
    return path


def rated(*pairs):
    return [{"text": text, "rating": rating} for text, rating in pairs]


def numbered(*texts, first=1):
    return [{"id": str(n), "text": text} for n, text in enumerate(texts, first)]


@pytest.fixture
def bring(workspace, tmp_path):
    def import_rows(*rows, name="s.jsonl", **how):
        return finish(import_files(workspace, [save(tmp_path / name, *rows)], "R", **how))

    return import_rows


def texts(project, name="R"):
    return [document.text for document in project.corpus(name)]


def test_two_files_of_one_name_are_two_files_and_each_is_cited(bring, project):
    bring(*rated((TEA, 1), (POOL, 5), (LIFT, 2)), name="east/r.jsonl")
    bring(*rated((POOL, 4), (DESK, 2), (TEA, 2)), name="west/r.jsonl")
    cited = [document.origin.cite() for document in project.corpus("R")]
    assert cited == [f"{f}r.jsonl, row {n}" for f in ("", "west/") for n in (1, 2, 3)]
    assert bring(*rated((POOL, 4), (DESK, 2), (TEA, 2)), name="west/r.jsonl").added == 0


@pytest.mark.parametrize("name", ["s.jsonl", "june.jsonl"])
def test_another_file_with_the_same_ids_replaces_nothing(bring, project, name):
    bring(*numbered(TEA, "Nothing.", POOL))
    bring(*numbered(LIFT, "Nothing.", DESK), name=name)
    assert texts(project) == [TEA, "Nothing.", POOL, LIFT, "Nothing.", DESK]
    assert project.corpus("R").find(f"1 ({name})").text == LIFT
    assert bring(*numbered(LIFT, "Nothing.", DESK), name=name).added == 0


def test_months_that_are_mostly_stock_answers_are_not_taken_for_each_other(bring, project):
    bring(*["Nothing."] * 8, TEA, LIFT)
    bring(*["Nothing."] * 8, POOL, DESK)
    assert len(texts(project)) == 20


@pytest.mark.parametrize("ids", [True, False])
def test_exports_of_overlapping_periods_share_their_rows(bring, project, ids):
    said = [f"{word} was the matter." for word in "abcdefghijklm"]
    rows = numbered(*said) if ids else said
    bring(*rows[:8])
    bring(*rows[5:], name="later.jsonl")
    assert texts(project) == said


def test_a_window_that_moves_on_keeps_the_rows_that_left_it(bring, project):
    bring(TEA, LIFT, POOL, DESK)
    assert not bring(LIFT, POOL, DESK, "Fine.").corrected
    assert len(texts(project)) == 5


def test_rows_numbered_afresh_are_not_corrections(bring):
    bring(*numbered(TEA, LIFT, POOL))
    account = bring(*numbered(TEA, DESK, LIFT, POOL))
    assert (account.added, account.corrected) == (1, [])


def test_a_file_both_sorted_and_corrected(bring, project):
    bring(TEA, "Our lfit broke down again.", POOL, DESK)
    bring(DESK, POOL, "New.", TEA, "Our lift broke down again.")
    assert texts(project) == [TEA, "Our lift broke down again.", POOL, DESK, "New."]


def test_a_filter_does_not_hide_what_file_it_is(bring, project):
    bring(*rated((TEA, 5), (POOL, 5), ("Our lift brok.", 1)))
    bring(*rated((TEA, 5), (POOL, 5), (LIFT, 1), (DESK, 4)), where=["rating<3"])
    assert texts(project) == [TEA, POOL, LIFT]


def test_a_document_is_corrected_copied_or_followed_by_another(workspace, tmp_path):
    def put(name, text):
        (tmp_path / name).write_text(text)
        finish(import_files(workspace, [tmp_path / name], "R"))

    put("minutes.txt", f"{TEA} {LIFT} {POOL}")
    put("minutes copy.txt", f"{TEA} {LIFT} {POOL}")
    put("minutes.txt", f"{TEA} {DESK} {POOL}")
    put("minutes.txt", "The budget passed.")
    assert texts(workspace.project) == [f"{TEA} {DESK} {POOL}", "The budget passed."]


def test_the_same_file_read_better_is_corrected(workspace, tmp_path):
    said = ["部屋が狭かった。", "朝食は良かった。"]
    (path := tmp_path / "r.csv").write_text("\n".join(["text", *said]), "euc_jp")
    for encoding in ("gbk", "euc_jp"):
        finish(import_files(workspace, [path], "R", ReadOptions(encoding=encoding)))
    assert texts(workspace.project) == said


def test_another_column_of_the_same_file_corrects_nothing(workspace, tmp_path):
    path = save(tmp_path / "s.jsonl", {"id": "1", "a": TEA, "b": LIFT})
    for column in "ab":
        finish(import_files(workspace, [path], "R", ReadOptions(text_column=column)))
    assert texts(workspace.project) == [TEA, LIFT]


def test_a_corrected_answer_stays_with_its_respondents_others(workspace, tmp_path):
    for answer in ("Our lift brok.", LIFT):
        (tmp_path / "s.csv").write_text(f"pros,cons\n{POOL},{answer}\nThe staff were kind.,{TEA}\n")
        finish(import_files(workspace, [tmp_path / "s.csv"], "R"))
    pool, lift, kind, tea = workspace.project.corpus("R")
    assert lift.text == LIFT
    assert pool.respondent == lift.respondent != kind.respondent == tea.respondent


def test_a_correction_keeps_the_users_title_and_the_time_of_import(bring, project, monkeypatch):
    bring(TEA, "Our lift brok.", POOL)
    project.rename_document("R", "s.jsonl:2", "Mine")
    first = project.corpus("R").find("s.jsonl:2").imported
    assert abs(datetime.now(UTC) - datetime.fromisoformat(first)).days == 0
    assert not bring(TEA, "Our lift brok.", POOL).corrected
    monkeypatch.setattr("yoten.project.documents.now", lambda: "2099-01-01T00:00:00+00:00")
    bring(TEA, LIFT, POOL, DESK)
    _, lift, _, desk = project.corpus("R")
    assert (lift.text, lift.title, lift.imported, desk.imported[:4]) == (
        LIFT,
        "Mine",
        first,
        "2099",
    )


def test_replaced_rows_come_back_after_closing_and_runs_keep_their_quotations(tmp_path, capsys):
    path, table = tmp_path / "p.yoten", tmp_path / "s.jsonl"

    def command(*arguments):
        with pytest.raises(SystemExit) as end:
            run_app([*map(str, arguments), "--json"])
        assert end.value.code == 0
        return json.loads(capsys.readouterr().out)

    command("import", path, save(table, *rated((TEA, 5), ("Our lift brok.", 2), (POOL, 5))))
    with Workspace(Project.open(path)) as workspace:
        quotation = workspace.project.corpus("s").documents[1].quote(0, 14)
        run = save_run(workspace, "test", "s", "Lift?", 0, quotation)
    save(table, *rated((TEA, 1), (LIFT, 2), (POOL, 5)))
    assert command("import", path, table)["corrected"] == 2
    tea, lift = command("replaced", path)["replaced"]
    assert (tea["metadata"], lift["text"]) == ({"rating": 5}, "Our lift brok.")
    after = command("replaced", path, "--restore", lift["number"])["replaced"]
    assert {row["text"] for row in after} == {TEA, LIFT}
    assert command("import", path, table)["corrected"] == 0  # the user's choice stands
    with yoten.open_project(path) as reviews:
        assert reviews.documents[1].text == "Our lift brok."
        reviews.restore(*(row.number for row in reviews.replaced if row.earlier.text == LIFT))
        assert reviews.documents[1].text == LIFT
    with Workspace(Project.open(path)) as workspace:
        assert load_run(workspace, run, int, type(quotation))[1] == quotation


def test_a_file_stays_known_as_imported_when_moved_copied_or_removed(bring, project, tmp_path):
    bring(TEA)
    project.remove_corpus("R")
    assert project.has_imported(tmp_path / "s.jsonl")
    assert project.has_imported((tmp_path / "s.jsonl").rename(tmp_path / "moved.jsonl"))
    assert not project.has_imported(save(tmp_path / "other.jsonl", POOL))


def test_a_file_imported_by_format_version_1_is_known_and_corrected(tmp_path):
    path, table = shutil.copy(fixture.FOLDER / "version-1.yoten", tmp_path), tmp_path / "r.jsonl"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE documents SET source = ? WHERE corpus = 1", [digest(str(table))])
        connection.execute("UPDATE documents SET origin = json_set(origin, '$.sheet', NULL)")
    said = [document.text for document in fixture.CORPORA["口コミ"]]
    said[1] = said[1].replace("隣", "上")
    with Workspace(Project.open(path)) as workspace:
        assert workspace.project.has_imported(table)
        assert {d.imported for d in workspace.project.corpus("口コミ")} == {""}
        finish(import_files(workspace, [save(table, *said)], "口コミ"))
        assert texts(workspace.project, "口コミ") == said


def test_a_folder_read_without_a_project_follows_the_same_rule(tmp_path):
    folder = tmp_path / "months"
    save(folder / "june.jsonl", *numbered(TEA, "Our lift brok.", POOL))
    shutil.copy2(folder / "june.jsonl", folder / "june (1).jsonl")
    save(folder / "a corrected june.jsonl", *numbered(TEA, LIFT, POOL))
    save(folder / "may.jsonl", *numbered(DESK, TEA))
    with yoten.read(folder) as read:
        assert [document.text for document in read.documents] == [TEA, LIFT, POOL, DESK, TEA]
        assert len(read.skipped) == 6


class Survey:
    """A file with its history, and the rows that it has now."""

    def __init__(self, rng, path):
        self.rng, self.path, self.rows, self.history = rng, path, [], []
        self.columns = rng.sample(["id", "rating"], rng.randrange(3))
        for _ in range(rng.randint(6, 9)):
            self.add(stock=False)

    def sentence(self):
        return " ".join("".join(self.rng.choices("abcdefghijklmnop", k=5)) for _ in range(4)) + "."

    def add(self, stock=True):
        cells = {"id": str(len(self.rows) + 1), "rating": self.rng.randint(1, 5)}
        text = "Nothing." if stock and self.rng.random() < 0.3 else self.sentence()
        row = {"text": text, **{name: cells[name] for name in self.columns}}
        self.rows.insert(self.rng.randint(0, len(self.rows)), row)

    def correct(self):
        row = self.rows[at := self.rng.randrange(len(self.rows))]
        changes = [{"text": self.sentence()}, {"text": f"{row['text']} Sic."}]
        changes += [{"rating": row["rating"] % 5 + 1}] if "rating" in row else []
        self.rows[at] = row | self.rng.choice(changes)

    def saved(self):
        self.history.append(list(self.rows))
        return save(self.path, *self.rows)


@pytest.mark.parametrize("seed", range(25))
def test_in_any_order_each_rows_latest_version_is_there_once(tmp_path, seed):
    rng = random.Random(seed)
    homes = [tmp_path / name for name in ("east/s.jsonl", "west/s.jsonl", "east/t.jsonl")]
    surveys, current, copies = [], {}, []
    with Workspace() as workspace:
        for step in range(20):
            home = rng.choice(homes)
            survey = current.get(home)
            steps = ["month", "again", "copy", "old copy", "add", "sort", "correct", "correct"]
            match rng.choice(steps) if survey else "month":
                case "month":
                    surveys.append(survey := Survey(rng, home))
                    current[home], path = survey, survey.saved()
                case "again":
                    path = rng.choice([home, *copies])
                case "copy" | "old copy" as kind:
                    rows = survey.rows if kind == "copy" else rng.choice(survey.history)
                    copies.append(path := save(tmp_path / f"copy {step}.jsonl", *rows))
                case change:
                    if change == "sort":
                        rng.shuffle(survey.rows)
                    else:
                        getattr(survey, change)()
                    path = survey.saved()
            finish(import_files(workspace, [path], "R", ReadOptions(language="en")))
            held = [(d.text, d.metadata.get("rating")) for d in workspace.project.corpus("R")]
            latest = [(row["text"], row.get("rating")) for each in surveys for row in each.rows]
            assert Counter(held) == Counter(latest), step
