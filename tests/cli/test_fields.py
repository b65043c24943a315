"""Fields given at import."""

from datetime import date

import pytest

import yoten as api
from yoten.project import documents
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.fields import GivenFields
from yoten.workspace.importing import import_into

SPEECHES = {
    "Green/Ito/first.txt": "The library should stay open on Sundays.",
    "Green/Ito/second.txt": "Buses must reach the hospital by seven.",
    "Blue/Sato/first.txt": "The stadium costs more than the town can pay.",
}
ROWS = "id,text,city\n1,The room was quiet all night.,Kyoto\n2,Breakfast ended too early.,Nara\n"


@pytest.fixture
def folder(tmp_path):
    for name, text in SPEECHES.items():
        (path := tmp_path / "minutes" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "minutes"


@pytest.fixture
def project(tmp_path):
    return tmp_path / "study.yoten"


def fields_in(project):
    with api.open_project(project) as opened:
        return {each.id: dict(each.metadata) for each in opened.documents}


def test_a_value_for_all_is_typed_as_a_cell_is(yoten, project, folder):
    given = ("wave=２", "date=2024年3月5日", "code=007", "note= a=b ")
    assert not yoten("import", project, folder, *(f"--field={each}" for each in given)).status
    wanted = {"wave": 2, "date": "2024-03-05", "code": "007", "note": "a=b"}
    assert list(fields_in(project).values()) == [wanted] * 3


def test_folders_and_file_names_become_fields_that_filter(yoten, project, folder):
    (folder / "agenda.txt").write_text("Three items are before the council today.")
    flags = ("--folder-field", "party", "--folder-field", "speaker", "--name-field", "speech")
    assert "agenda.txt, is in no folder" in yoten("import", project, folder, *flags).err
    found = fields_in(project)
    assert found["Blue/Sato/first.txt"] == {"party": "Blue", "speaker": "Sato", "speech": "first"}
    assert found["agenda.txt"] == {"speech": "agenda"}
    with api.open_project(project) as opened:
        assert len(opened.where("party=green").documents) == 2


def test_folders_that_are_chosen_one_by_one_give_their_own_names(yoten, project, folder):
    yoten("import", project, folder / "Green/Ito", folder / "Blue/Sato", "--folder-field", "who")
    assert [each["who"] for each in fields_in(project).values()] == ["Ito", "Ito", "Sato"]


def test_a_table_names_files_as_people_do(yoten, project, folder):
    (table := folder / "people.csv").write_text(
        "発言者,ファイル,日付\n伊藤,Ito\\FIRST.txt,2024/3/5\n佐藤,minutes/Blue/Sato/first,2024/4/1\n"
        "加藤,lost.txt,2024/4/2\n",
        "cp932",
    )
    outcome = yoten("import", project, folder, "--fields", table, "--encoding", "cp932")
    assert not outcome.status, outcome.err
    assert fields_in(project) == {
        "Blue/Sato/first.txt": {"発言者": "佐藤", "日付": "2024-04-01"},
        "Green/Ito/first.txt": {"発言者": "伊藤", "日付": "2024-03-05"},
        "Green/Ito/second.txt": {},
    }
    assert "second.txt, has no row" in outcome.err
    assert "“lost.txt”, names none" in outcome.err


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("file,who\nfirst.txt,Ito\n", "fits several files"),
        ("file,who\nsecond.txt,Ito\nsecond,Sato\n", "different values"),
        ("file,who\nother.txt,Ito\n", "No column holds the names"),
        ("file\nsecond.txt\n", "a column for each field"),
    ],
)
def test_an_unclear_table_imports_nothing(yoten, project, folder, tmp_path, table, cause):
    (tmp_path / "people.csv").write_text(table)
    outcome = yoten("import", project, folder, "--fields", tmp_path / "people.csv")
    assert (outcome.status, cause in outcome.err, project.exists()) == (1, True, False)


@pytest.mark.parametrize(
    "flags", [("--field=who",), ("--field==Ito",), ("--field=a=1", "--field=a=2")]
)
def test_a_field_that_is_badly_written_is_refused(yoten, project, folder, flags):
    assert yoten("import", project, folder, *flags).status == 1
    assert not project.exists()


def test_a_later_wave_does_not_relabel_the_earlier(yoten, project, tmp_path):
    (survey := tmp_path / "survey.csv").write_text(ROWS)
    yoten("import", project, survey, "--field", "wave=9")
    yoten("import", project, survey, "--field", "wave=1")  # a slip is put right
    survey.write_text(ROWS + "3,The garden was lovely.,Nara\n")
    outcome = yoten("import", project, survey, "--field", "wave=2")
    assert [each["wave"] for each in fields_in(project).values()] == [1, 1, 2]
    assert "2 documents were here already" in outcome.err


def test_what_was_set_or_cleared_survives_a_correction(yoten, project, tmp_path):
    rows = ROWS + "3,The garden was lovely.,Nara\n"
    (survey := tmp_path / "survey.csv").write_text(rows)
    yoten("import", project, survey, "--field", "wave=1")
    with api.open_project(project) as opened:
        opened.only(["1"]).set_fields({"City": None, "checked": "yes"})
    survey.write_text(rows.replace("all night", "all day"))
    assert yoten("import", project, survey, "--json").json["corrected"] == 1
    assert fields_in(project) == {
        "1": {"wave": 1, "checked": "yes"},
        "2": {"city": "Nara", "wave": 1},
        "3": {"city": "Nara", "wave": 1},
    }


def test_a_file_is_never_saved_without_its_fields(project, folder, monkeypatch):
    def die(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(documents, "set_fields", die)
    with pytest.raises(KeyboardInterrupt):
        finish(import_into(project, [str(folder)], None, fields=GivenFields({"wave": "1"})))
    with Project.open(project) as opened:
        assert opened.corpora() == []


def test_the_day_of_import_filters_and_groups(yoten, project, folder, monkeypatch, no_models):
    with monkeypatch.context() as earlier:
        earlier.setattr(documents, "now", lambda: "2024-03-15T12:00:00+00:00")
        yoten("import", project, folder / "Blue")
    yoten("import", project, folder)
    with api.open_project(project) as opened:
        assert len(opened.where("imported<2024-04").documents) == 1
        groups = [each.group for each in opened.ask("stadium", by="imported").answers]
        assert groups == ["2024-03", f"{date.today():%Y-%m}"]
        with pytest.raises(api.InputError):  # it is not the date of writing
            opened.trends()
