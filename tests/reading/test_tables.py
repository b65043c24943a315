import csv
import datetime
import io

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from tests.reading.files import ods, read, reasons, refusal, texts, written, xls, xlsx
from yoten.corpus.fields import group_by
from yoten.workspace.sources import Blank, read_pasted

CLEAN = """id,text,rating,date
a,"朝食は最高でした。駅から近く,とても便利です。",4.5,2024-03-14
b,髙橋さん①の対応が丁寧でうれしかった。,2,2024-10-02
"""
FIRST, SECOND = (
    "朝食は最高でした。駅から近く,とても便利です。",
    "髙橋さん①の対応が丁寧でうれしかった。",
)
EXPECTED = [
    ("a", FIRST, {"rating": 4.5, "date": "2024-03-14"}),
    ("b", SECOND, {"rating": 2, "date": "2024-10-02"}),
]
SEMICOLONS = f"id;text;rating;date\na;{FIRST};4,5;14.03.2024\nb;{SECOND};2;02.10.2024\n"


def facts(reading):
    return [(d.id, d.text, {k.lower(): v for k, v in d.metadata.items()}) for d in reading.corpus]


def column(tmp_path, *cells, name="value", delimiter=",", **options):
    rows = [f'Review number {n} is fine.{delimiter}"{cell}"' for n, cell in enumerate(cells)]
    path = written(tmp_path, "t.csv", "\n".join([f"text{delimiter}{name}", *rows]))
    reading = read(path, **options)
    return [d.metadata.get(name) for d in reading.corpus] or reasons(reading)["t.csv"]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        SEMICOLONS.replace(";", "\t"),
        SEMICOLONS.replace(";", " | "),
        "Guest survey, spring\nExported:,2024-11-01\n\n" + CLEAN,
        "Guest survey,,,\n,,,\n" + CLEAN + ",,,\n\n",
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n", ",\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("id,text,rating,date", " ID , Text ,RATING,Date"),
        CLEAN.replace("2024-03-14", "令和6年3月14日(木)").replace("2024-10-02", "2 Oct 2024"),
        CLEAN.replace("2024-03-14", "3/14/2024 9:05 PM").replace("2024-10-02", "10/2/24"),
        CLEAN.replace("2024-03-14", "20240314").replace("2024-10-02", "45567"),
        CLEAN.replace("4.5", "４．５").replace(",2,", ",★★☆☆☆,"),
        CLEAN.encode("cp932"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
    ],
    ids=lambda _: "",
)
def test_a_table_as_people_save_it_gives_the_same_documents(tmp_path, content):
    assert facts(read(written(tmp_path, "t.csv", content))) == EXPECTED


@pytest.mark.parametrize("name", ["t.txt", "t.xls", "T.TSV"])
def test_a_tab_separated_export_is_a_table_under_any_name(tmp_path, name):
    path = written(tmp_path, name, SEMICOLONS.replace(";", "\t"), "utf-16")
    assert facts(read(path)) == EXPECTED


def test_every_workbook_format_gives_the_same_documents(tmp_path):
    rows = [["Guest survey"], ["id", "text", "rating", "date"]]
    rows += [[id_, text, *metadata.values()] for id_, text, metadata in EXPECTED]
    assert facts(read(xls(tmp_path / "t.xls", rows))) == EXPECTED
    assert facts(read(ods(tmp_path / "t.ods", rows))) == EXPECTED
    rows[2][3] = datetime.datetime(2024, 3, 14, 9, 30)
    assert facts(read(xlsx(tmp_path / "t.xlsx", S=rows))) == EXPECTED
    assert facts(read(xlsx(tmp_path / "renamed.csv", S=rows))) == EXPECTED


def test_every_row_is_used_or_listed_and_keeps_its_metadata(tmp_path):
    content = (
        "Survey\ntext,n\n★★★,3\n,4\n特になし,5\n特になし,6\ntext,n\n"
        'Good, but loud,8\n"Never closed,9\n"Two\nlines",10\n"Wow" he said,11\n'
    )
    reading = read(written(tmp_path, "t.csv", content))
    assert [(d.id, d.text, d.metadata["n"]) for d in reading.corpus] == [
        ("t.csv:3", "★★★", 3),
        ("t.csv:5", "特になし", 5),
        ("t.csv:6", "特になし", 6),
        ("t.csv:10", "Two\nlines", 10),
        ("t.csv:11", '"Wow" he said', 11),
    ]
    causes = {1: "above", 4: "no text", 7: "repeats", 8: "more cells", 9: "never closed"}
    assert len(reading.skipped) == len(causes)
    assert all(cause in reasons(reading)[f"t.csv, row {row}"] for row, cause in causes.items())
    assert [s.source for s in reading.skipped if isinstance(s, Blank)] == ["t.csv, row 4"]


@given(st.lists(st.text('ab,;"\n\t| ').map(lambda text: f"The {text} room."), min_size=1))
def test_whatever_a_csv_writer_quotes_comes_back(tmp_path_factory, cells):
    content = io.StringIO()
    csv.writer(content).writerows([("n", "text"), *enumerate(cells)])
    path = written(tmp_path_factory.getbasetemp(), "any.csv", content.getvalue())
    assert texts(read(path, encoding="utf-8")) == cells


def test_dates_in_any_spelling_come_in_order(tmp_path):
    column(tmp_path, "2024年10月", "令和6年3月", "2024年2月", "2024/3/1")
    groups = group_by(read(tmp_path / "t.csv").corpus, "value")
    assert [(month, len(rows)) for month, rows in groups.items()] == [
        ("2024-02", 1),
        ("2024-03", 2),
        ("2024-10", 1),
    ]


def test_an_ambiguous_date_is_asked_about(tmp_path):
    message = column(tmp_path, "01/01/2024", "03/04/2024")
    assert all(part in message for part in ("“value”", "03/04/2024", "--date-order dmy|mdy"))
    assert column(tmp_path, "03/04/2024", date_order="dmy") == ["2024-04-03"]
    assert column(tmp_path, "03/04/2024", date_order="mdy") == ["2024-03-04"]
    assert column(tmp_path, "03/04/2024", "13/04/2024") == ["2024-04-03", "2024-04-13"]


def test_an_ambiguous_number_is_asked_about(tmp_path):
    assert "--decimal" in column(tmp_path, "1.234", "12", delimiter=";")
    assert column(tmp_path, "1.234", delimiter=";", decimal="comma") == [1234]
    assert column(tmp_path, "1.234", "1.234,5", delimiter=";") == [1234, 1234.5]
    assert column(tmp_path, "1,234", "¥8,000", "N/A") == [1234, 8000, None]


@pytest.mark.parametrize(
    "cells", [("0123", "4567"), ("1,2", "3", "1,2,5"), ("5.12.10", "5.11.10"), ("9" * 18, "8" * 18)]
)
def test_codes_that_look_like_values_stay_as_written(tmp_path, cells):
    assert column(tmp_path, *cells) == list(cells)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("comment\nGood, clean\nNice, quiet\n", ["Good, clean", "Nice, quiet"]),
        ("Good, clean.\nLoud.\nSmall.\n", ["Good, clean.", "Loud.", "Small."]),
        ("Survey export\n\nYour view\nGood bed.\nLoud.\n", ["Good bed.", "Loud."]),
        ("1,Good bed\n2,Thin walls\n", ["Good bed", "Thin walls"]),
        (
            "年代,ご意見をお聞かせください。\n30代,部屋が広い。\n40代,狭い。\n",
            ["部屋が広い。", "狭い。"],
        ),
        ("when,who,note\n2024-01-01 10:00:00,Al,Good bed\n", ["Good bed"]),
    ],
)
def test_the_header_and_the_text_column_are_found(tmp_path, content, expected):
    assert texts(read(written(tmp_path, "t.csv", content))) == expected


def test_columns_can_be_chosen_and_joined(tmp_path):
    path = written(tmp_path, "t.csv", "key,who,Pros,Cons\nk1,Al,Good bed.,Thin walls.\n")
    [document] = read(path, text_column="pros,4", title_column="WHO", id_column="1").corpus
    assert (document.id, document.title) == ("k1", "Al")
    assert (document.text, document.metadata) == ("Good bed.\n\nThin walls.", {})
    assert "“body”. The columns are: key, who, Pros, Cons." in refusal(path, text_column="body")


def test_a_column_of_repeating_ids_is_metadata_unless_chosen(tmp_path):
    path = written(tmp_path, "t.csv", "id,text\n7,Good bed.\n7,Thin walls.\n")
    assert [(d.id, d.metadata) for d in read(path).corpus] == [
        ("t.csv:2", {"id": 7}),
        ("t.csv:3", {"id": 7}),
    ]
    assert "t.csv, row 2 and t.csv, row 3" in refusal(path, id_column="id")


def test_sheets_and_rows_are_cited_as_the_spreadsheet_shows_them(tmp_path):
    path = xlsx(
        tmp_path / "t.xlsx",
        March=[[], [], ["", "id", "text"], ["", 1, "Good bed."]],
        April=[["id", "text"], [1, "Thin walls."]],
        Old=[["text"], ["Draft."]],
        hidden=["Old"],
    )
    reading = read(path)
    assert [d.origin.cite() for d in reading.corpus] == [
        "t.xlsx, March, row 4",
        "t.xlsx, April, row 2",
    ]
    assert "hidden" in reasons(reading)["t.xlsx, Old"]
    assert texts(read(path, sheet="old")) == ["Draft."]
    assert [d.id for d in read(path, sheet="2").corpus] == ["1"]
    assert "March, April, Old" in refusal(path, sheet="May")


def test_a_sheet_of_notes_is_listed_and_not_read(tmp_path):
    notes = [["About"], ["Exported in May"]]
    reading = read(
        xlsx(tmp_path / "t.xlsx", Notes=notes, Data=[["Q1"], ["The bed was very soft."]])
    )
    assert texts(reading) == ["The bed was very soft."]
    assert "--sheet" in reasons(reading)["t.xlsx, Notes"]


def test_a_row_cut_short_or_split_by_a_comma_is_never_read_in_part(tmp_path):
    cut = read(written(tmp_path, "t.csv", "n,text,stars\n1,Soft bed.,5\n2,Thin walls.,1\n3,The ro"))
    assert texts(cut) == ["Soft bed.", "Thin walls."]
    assert "truncated" in reasons(cut)["t.csv, row 4"]
    split = read(written(tmp_path, "t.csv", "text,stars\nGood, clean,5\nSmall, loud,1\n"))
    assert (texts(split), list(reasons(split))) == ([], ["t.csv, row 2", "t.csv, row 3"])


def test_negative_and_missing_numbers(tmp_path):
    assert column(tmp_path, "20.5-", "\u200b3", "#DIV/0!", encoding="utf-8") == [-20.5, 3, None]


def test_a_merged_category_belongs_to_each_of_its_rows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["city", "text"])
        sheet.merge_range("A2:A3", "Kyoto")
        sheet.write_column(1, 1, ["Good bed.", "Thin walls."])
    assert [d.metadata for d in read(tmp_path / "t.xlsx").corpus] == [{"city": "Kyoto"}] * 2


def test_pasted_text_is_one_document_or_lines_or_cells():
    assert texts(read_pasted("Good bed.\r\nThin walls.")) == ["Good bed.\nThin walls."]
    assert texts(read_pasted("Good bed.\nThin walls.\n", by_line=True)) == [
        "Good bed.",
        "Thin walls.",
    ]
    assert facts(read_pasted(SEMICOLONS.replace(";", "\t"), by_line=True)) == EXPECTED
