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
        ("t.csv:8", "Good, but loud", 8),
        ("t.csv:9", "Never closed", 9),
        ("t.csv:10", "Two\nlines", 10),
        ("t.csv:11", '"Wow" he said', 11),
    ]
    causes = {1: "above", 4: "no text", 7: "repeats"}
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


def test_dates_in_both_orders_settle_nothing_about_the_rest(tmp_path):
    clear = ["13/04/2024"] * 8 + ["04/14/2024"]
    assert column(tmp_path, *clear)[-2:] == ["2024-04-13", "2024-04-14"]
    assert "--date-order dmy|mdy" in column(tmp_path, *clear, "03/04/2024")
    assert column(tmp_path, *clear, "03/04/2024", date_order="mdy")[-1] == "2024-03-04"


def test_decimal_commas_are_not_taken_for_lists_of_choices(tmp_path):
    assert column(tmp_path, "1,5", "2,5", "4,5") == [1.5, 2.5, 4.5]
    assert column(tmp_path, "1,2", "2,4", "4,3") == [1.2, 2.4, 4.3]
    assert column(tmp_path, "1,2", "2,4", "1,5", delimiter=";") == [1.2, 2.4, 1.5]


def test_short_dates_and_stars_as_japanese_programs_write_them(tmp_path):
    assert column(tmp_path, "24/3/14", "24/4/2") == ["2024-03-14", "2024-04-02"]
    assert column(tmp_path, "星5", "3つ星", "5つ星のうち4.0") == [5, 3, 4]


def test_an_ambiguous_number_is_asked_about(tmp_path):
    assert "--decimal" in column(tmp_path, "1.234", "12", delimiter=";")
    assert column(tmp_path, "1.234", delimiter=";", decimal="comma") == [1234]
    assert column(tmp_path, "1.234", "1.234,5", delimiter=";") == [1234, 1234.5]
    assert column(tmp_path, "1,234", "¥8,000", "N/A") == [1234, 8000, None]


@pytest.mark.parametrize(
    "cells",
    [
        ("0123", "4567"),
        ("1,2", "3", "1,2,5"),
        ("1,2", "3", "2,4", "1,5"),
        ("(1)", "(2)"),
        ("5.12.10", "10.2.3"),
        ("9" * 18, "8" * 18),
    ],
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
        ("What did you think?\nGood, clean\nNice, quiet\n", ["Good, clean", "Nice, quiet"]),
        ("Soft bed, and quiet.\nCold, sadly.\n", ["Soft bed, and quiet.", "Cold, sadly."]),
        ("who, said\nAl, Good bed here\nBo, Thin walls\n", ["Good bed here", "Thin walls"]),
        ("Name,Tell us what you liked.\nAl,The bed.\nBo,The view.\n", ["The bed.", "The view."]),
        (
            "部署,種別,詳細\n営業,意見,部屋が広い\n総務,意見,駅から遠い\n",
            ["部屋が広い", "駅から遠い"],
        ),
        (
            "序号,来自IP,建议\n1,10.0.0.1(广东-深圳),很好\n2,10.0.0.2(北京-北京),太吵\n",
            ["很好", "太吵"],
        ),
        ("Survey,Spring\n\nn,Why\n1,Good bed\n", ["Good bed"]),
        (
            "Review,Response\nSmall.,We are very sorry to hear that and will do better.\n",
            ["Small."],
        ),
        ("口コミ,宿からの返信\n狭い。,ご不便をおかけして誠に申し訳ございません。\n", ["狭い。"]),
        ("when,who,note\n2024-01-01 10:00:00,Al,Good bed\n", ["Good bed"]),
    ],
)
def test_the_header_and_the_text_column_are_found(tmp_path, content, expected):
    assert texts(read(written(tmp_path, "t.csv", content))) == expected


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (  # Qualtrics
            "No,Date,Q1,Q2\nNumber,Start Date,The staff were kind.,Why?\n"
            + ",".join(f'"{{""ImportId"":""{key}""}}"' for key in "abcd"),
            ["No", "Date", "Q1"],
        ),
        (  # SurveyMonkey
            "Respondent,Date,How was it?,Why?\n,,Response,Open-Ended Response",
            ["Respondent", "Date", "How was it?"],
        ),
        ("番号,日付,問1,\n,,満足度,理由", ["番号", "日付", "問1 満足度"]),
        ("番号,日付,問1,\n,,満足度,感想", ["番号", "日付", "問1 満足度"]),
        ("属性,,設問,\n番号,日付,満足度,理由", ["番号", "日付", "満足度"]),
    ],
)
def test_a_header_of_several_rows_gives_no_document(tmp_path, header, names):
    content = f"{header}\n1,2024-03-14,5,Good bed.\n2,2024-10-02,2,Thin walls.\n"
    reading = read(written(tmp_path, "t.csv", content))
    assert texts(reading) == ["Good bed.", "Thin walls."]
    assert reading.corpus.documents[0].metadata == dict(
        zip(names, [1, "2024-03-14", 5], strict=True)
    )
    assert ["header" in item.reason for item in reading.skipped] == [True] * header.count("\n")


def test_a_header_merged_over_two_rows_gives_no_document(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.merge_range("A1:A2", "No")
        sheet.merge_range("B1:C1", "Q1")
        sheet.write_row("B2", ["Score", "Why"])
        sheet.write_row("A3", [1, 5, "Good bed."])
    assert facts(read(tmp_path / "t.xlsx")) == [
        ("t.xlsx:Sheet1:3", "Good bed.", {"no": 1, "q1 score": 5})
    ]


@pytest.mark.parametrize("first", ["N/A,-", "unknown,unknown", ",", "five,2024-01-01"])
def test_a_first_row_without_its_values_is_still_data(tmp_path, first):
    content = f"rating,date,text\n{first},Good bed\n2,2024-10-02,Thin walls\n"
    assert texts(read(written(tmp_path, "t.csv", content))) == ["Good bed", "Thin walls"]


def test_what_a_program_writes_in_an_empty_cell_is_no_answer(tmp_path):
    cells = ["NULL", "NaN", "#NAME?", "(空)", "(跳过)", "None", "なし"]
    reading = read(written(tmp_path, "t.csv", "\n".join(["text", *cells])))
    assert texts(reading) == ["None", "なし"]
    assert [type(item) for item in reading.skipped] == [Blank] * 5


def test_stray_quotes_join_no_rows_of_a_tsv_file(tmp_path):
    cells = ['"Best hotel', "Fine", 'The bed is 6"']
    rows = [f"{n}\t{cell}\n" for n, cell in enumerate(cells)]
    assert texts(read(written(tmp_path, "t.tsv", "".join(["n\ttext\n", *rows])))) == cells
    assert texts(read(written(tmp_path, "t.tsv", 'n\ttext\n1\t"Two\nlines"\n'))) == ["Two\nlines"]


def test_tabs_in_a_text_file_make_a_table_only_under_a_header(tmp_path):
    table = written(tmp_path, "t.txt", "番号\t良かった点\n1\t朝食が良い。\n2\t広い。\n", "utf-16")
    assert texts(read(table)) == ["朝食が良い。", "広い。"]
    script = "Al\tShall we start\nBo\tYes, do.\n"
    assert texts(read(written(tmp_path, "t.txt", script))) == [script]


def test_a_guess_at_the_text_column_is_told(tmp_path):
    def notes(header, row="1,The bed was soft and very wide.", **options):
        return read(written(tmp_path, "t.csv", f"{header}\n{row}\n"), **options).notes

    assert notes("n,comment") == notes("n,Q2", text_column="Q2") == []
    assert "the column “Q2”" in notes("n,Q2")[0]
    [note] = notes("n,Good,Bad", "1,The bed was soft and very wide.,The walls were far too thin.")
    assert "Each answer to “Good”, “Bad”" in note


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
