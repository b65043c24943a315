import csv
import io
import os
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from python_calamine import CalamineWorkbook

from yoten.export.atomic import ExportError, replacing, write_whole
from yoten.export.report import cell_texts
from yoten.export.tables import Table, write_table, xlsx_bytes

AWKWARD = ["=1+1", "{=A1}", "<b>x</b>", "<r>a & b</r>", "mailto:a@b", "007", "髙橋さん①😊", "a\nb"]


def sheet_rows(path):
    return CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers(tmp_path):
    path = tmp_path / "山田 花子.xlsx"
    write_table(Table("t", ["=text", "n"], [(text, -1.5) for text in AWKWARD]), path)
    assert sheet_rows(path) == [["=text", "n"], *([text, -1.5] for text in AWKWARD)]
    sheet = zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml")
    assert b"<f" not in sheet
    assert b"hyperlink" not in sheet


def test_control_characters_leave_the_xml_whole():
    table = Table("朝食\x0b最高", ["a"], [("朝食\x0b最高\x00\uffff",)])
    workbook = zipfile.ZipFile(io.BytesIO(xlsx_bytes([table])))
    for name in workbook.namelist():
        ElementTree.fromstring(workbook.read(name))
    assert "朝食_x000B_最高" in workbook.read("xl/sharedStrings.xml").decode()


def test_numbers_that_a_cell_would_spoil_become_text(tmp_path):
    write_table(Table("t", ["a", "b"], [(12345678901234567890, float("nan"))]), tmp_path / "t.xlsx")
    assert sheet_rows(tmp_path / "t.xlsx")[1] == ["12345678901234567890", "nan"]


def test_any_titles_give_distinct_valid_sheet_names():
    titles = ["a/b?", "A b", "", "'q'", "History", "😊" * 40, "😊" * 41]
    data = xlsx_bytes([Table(title, ["a"], []) for title in titles])
    names = CalamineWorkbook.from_filelike(io.BytesIO(data)).sheet_names
    assert names[:5] == ["a b", "A b 2", "Yoten", "q", "History 2"]
    assert len(set(names)) == len(titles)
    assert all(len(name.encode("utf-16-le")) <= 62 for name in names)


def test_csv_has_a_byte_order_mark_and_no_formula(tmp_path):
    path = tmp_path / "t.CSV"
    write_table(
        Table("t", ["@a", "b"], [("=1+1", -2), (" ＋x", None), ('朝食,"最高"\n', 0.5)]), path
    )
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert rows == [["'@a", "b"], ["'=1+1", "-2"], ["' ＋x", ""], ['朝食,"最高"\n', "0.5"]]


def test_text_too_long_for_a_cell_is_refused_rather_than_cut(tmp_path):
    with pytest.raises(ExportError, match="Row 2 has more text"):
        write_table(Table("t", ["a"], [("x",), ("😊" * 20_000,)]), tmp_path / "t.xlsx")
    assert not list(tmp_path.iterdir())


def test_an_unknown_format_is_refused(tmp_path):
    with pytest.raises(ExportError, match=r"\.xlsx or \.csv"):
        write_table(Table("t", ["a"], []), tmp_path / "t.ods")


def test_a_write_that_fails_midway_leaves_the_earlier_file_whole(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("earlier")
    with pytest.raises(ExportError, match=r"t\.csv.*No space"), replacing(path) as draft:
        draft.write_text("half")
        raise OSError(28, "No space left on device")
    assert path.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_open_in_another_program_is_named(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "in use")

    path = tmp_path / "t.xlsx"
    path.write_text("earlier")
    monkeypatch.setattr(Path, "replace", refuse)  # as Windows does
    with pytest.raises(ExportError, match="open in another program"):
        write_whole(path, b"later")
    assert path.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [path]


def test_a_missing_folder_is_an_error_with_a_cause(tmp_path):
    with pytest.raises(ExportError, match="could not be written"):
        write_whole(tmp_path / "gone" / "t.csv", b"x")


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_replacing_keeps_a_link_and_the_mode(tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.write_text("earlier")
    real.chmod(0o600)
    link.symlink_to(real)
    write_whole(link, b"later")
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("later", 0o600)


def test_a_column_has_as_many_decimals_as_its_smallest_number_needs():
    rows = [(4 / 3, 1.0, 0.25), (5.0, 0.4567, None)]
    table = Table("T", ("Mean rating", "F", "Share"), rows, percent=(2,))
    assert cell_texts(table) == [["1.33", "1.000", "25.0%"], ["5.00", "0.457", ""]]
