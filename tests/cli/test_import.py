import pytest


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "reviews.csv"
    path.write_text("text,rating\nThe soup was cold.,1\n,3\nThe staff were kind.,5\n")
    return path


@pytest.fixture
def project(tmp_path):
    return tmp_path / "調査.yoten"


def test_import_makes_a_project_that_is_a_source_like_the_files(yoten, project, table):
    account = yoten("import", project, table, "--json").json
    assert (account["corpus"], account["added"]) == ("reviews", 2)
    assert [item["source"] for item in account["skipped"]] == ["reviews.csv, row 3"]
    stored, read = (yoten("documents", source, "--json").json for source in (project, table))
    assert stored["documents"] == read["documents"]


def test_importing_again_lists_what_was_there(yoten, project, table):
    yoten("import", project, table)
    lines = yoten("import", project, table).out.splitlines()
    assert lines[-1] == "reviews: 3 rows: 0 added, 1 blank, 2 already here."
    assert len(lines) == 4


def test_the_only_corpus_is_the_default_and_several_need_a_choice(yoten, project, table):
    yoten("import", project, table, "--corpus", "Hotel")
    assert yoten("import", project, table, "--json").json["corpus"] == "Hotel"
    yoten("import", project, table, "--corpus", "Inn")
    refused = yoten("import", project, table)
    assert refused.status == 1
    assert "Hotel, Inn" in refused.err


def test_rows_that_a_filter_leaves_out_are_listed(yoten, project, table, tmp_path):
    (note := tmp_path / "note.txt").write_text("No rating here.")
    account = yoten("import", project, table, note, "--where", "rating<=2", "--json").json
    reasons = {item["source"]: item["reason"] for item in account["skipped"]}
    assert account["added"] == 1
    assert "filter" in reasons["reviews.csv, row 4"]
    assert "no field “rating”" in reasons["note.txt"]


def test_mistaken_arguments_touch_no_file(yoten, project, table, tmp_path):
    before = table.read_bytes()
    for arguments in (
        (table, table),
        (project, "absent.csv"),
        (project, ""),
        (project, table, "--corpus", " "),
    ):
        assert yoten("import", *arguments).status == 1
    assert list(tmp_path.iterdir()) == [table]
    assert table.read_bytes() == before


def test_importing_nothing_readable_fails_with_the_cause(yoten, project, tmp_path):
    (broken := tmp_path / "cut.docx").write_bytes(b"PK\x03\x04cut")
    outcome = yoten("import", project, broken, "--json")
    assert (outcome.status, outcome.out) == (1, "")
    assert "cut.docx" in outcome.err
    assert not project.exists()


def test_a_second_folder_of_the_same_name_is_said_to_join_the_first(yoten, project, tmp_path):
    for month in ("may", "june"):
        (folder := tmp_path / month / "notes.v2").mkdir(parents=True)
        (folder / "1.txt").write_text(f"It rained all through {month}.")
        said = yoten("import", project, folder).out
        assert ("“notes.v2” already held 1 other document" in said) == (month == "june")


def test_guesses_and_unused_options_are_told_on_standard_error(yoten, project, tmp_path):
    (table := tmp_path / "q.csv").write_text("city,Q2\nKyoto,The soup was cold.\n")
    assert "“Q2”" in yoten("import", project, table).err
    told = yoten("documents", table, "--where", "city!=Narra").err
    assert all(part in told for part in ("“Q2”", "“narra”"))
    assert "not used" in yoten("documents", project, "--text-column", "city").err
