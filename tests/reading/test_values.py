"""Values are what was typed."""

import pytest
import xlsxwriter

from tests.reading.files import ods, read, refusal, texts, written, xls, xlsx
from tests.reading.test_tables import column
from yoten.corpus.documents import Corpus, Document
from yoten.corpus.fields import rating_field
from yoten.messages import InputError
from yoten.work import finish
from yoten.workspace.sources import read_sources


def values(reading, name):
    return [document.metadata.get(name) for document in reading.corpus]


@pytest.mark.parametrize("odd", ["1,2", "4,5", "3,1"])
def test_one_cell_never_changes_another_column(tmp_path, odd):
    content = f'text,n,price\nSoft.,1,"8,000"\nLoud.,"{odd}","9,500"\n'
    assert values(read(written(tmp_path, "t.csv", content)), "price") == [8000, 9500]


def test_one_cell_never_changes_the_numbers_of_its_own_column(tmp_path):
    assert column(tmp_path, "8,000", "12,000", "9,500", "7,5") == [8000, 12000, 9500, 7.5]


def test_choices_are_not_fractions(tmp_path):
    assert column(tmp_path, "1", "2,3", "4") == ["1", "2,3", "4"]
    assert column(tmp_path, "1", "1,5", name="来店目的") == ["1", "1,5"]
    assert column(tmp_path, "1,3", "4,2", name="Q7") == ["1,3", "4,2"]
    assert column(tmp_path, "1", "3,4", name="rating") == [1, 3.4]


@pytest.mark.parametrize(
    "cells",
    [
        ("05/01/2024", "05/02/2024", "05/03/2024", "15/04/2024"),
        ("01/05/2024", "02/05/2024", "03/05/2024", "04/15/2024"),
        ("03/09/2024", "11/02/2024", "07/04/2024", "21/04/2024", "21/04/2024"),
        ("24/05/01", "24/05/02", "24/05/03", "24/05/41"),
    ],
)
def test_one_stray_date_never_reorders_the_rest(tmp_path, cells):
    assert "--date-order" in column(tmp_path, *cells)


def test_several_dates_or_a_run_of_days_prove_the_order(tmp_path):
    assert (
        column(tmp_path, "03/09/2024", "11/02/2024", "21/04/2024", "30/01/2024")[0] == "2024-09-03"
    )
    assert column(tmp_path, *(f"{day}/04/2024" for day in range(1, 14)))[0] == "2024-04-01"


def test_files_and_sheets_read_together_show_the_order_unless_they_differ(tmp_path):
    unclear = [["text", "Date"], ["Loud.", "02/05/2024"]]
    clear = [["text", "date"], ["Soft.", "20/04/2024"], ["Warm.", "25/04/2024"]]
    path = xlsx(tmp_path / "t.xlsx", May=unclear, April=clear)
    assert values(read(path), "Date")[0] == "2024-05-02"
    written(tmp_path, "us.csv", "text,date\nHot.,04/20/2024\nCold.,04/25/2024\n")
    with pytest.raises(InputError, match="02/05/2024"):
        finish(read_sources([tmp_path]))


def test_months_with_short_years(tmp_path):
    assert column(tmp_path, "Mar-24", "Apr-24") == ["2024-03", "2024-04"]
    assert column(tmp_path, "Dec-23", "Jan-24") == ["2023-12", "2024-01"]
    assert column(tmp_path, "Mar-24", name="年月") == ["2024-03"]
    assert column(tmp_path, "Mar-98", "Jul-03") == ["1998-03", "2003-07"]
    assert column(tmp_path, "Mar-23", "Mar-24", "Apr-02") == ["Mar-23", "Mar-24", "Apr-02"]


def test_long_numbers_keep_their_digits(tmp_path):
    rows = [["id", "text", "order"], [4100000000000011, "Soft.", 4100000000000012]]
    for path in (xlsx(tmp_path / "t.xlsx", S=rows), xls(tmp_path / "t.xls", rows)):
        [document] = read(path).corpus
        assert (document.id, document.metadata) == (str(rows[1][0]), {"order": str(rows[1][2])})
    rows[1][0] = 12345678901234567891  # more than a float holds
    assert read(ods(tmp_path / "t.ods", rows)).corpus.documents[0].id == str(rows[1][0])


def test_a_workbook_s_percentages_and_codes_are_as_typed(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["text", "share", "shop", "postcode"])
        sheet.write("A2", "Soft.")
        for at, (value, shown) in enumerate([(0.07, "0%"), (7, "000"), (600001, "000\\-0000")], 1):
            sheet.write(1, at, value, workbook.add_format({"num_format": shown}))
    [document] = read(tmp_path / "t.xlsx").corpus
    assert document.metadata == {"share": 7, "shop": "007", "postcode": "060-0001"}


@pytest.mark.parametrize("stand_in", ["", 0])
def test_formulas_without_saved_values_are_refused(tmp_path, stand_in):
    def saved(cell, value):
        with xlsxwriter.Workbook(tmp_path / "t.xlsx") as workbook:
            sheet = workbook.add_worksheet()
            for number, row in enumerate([["text", "stars"], ["Soft.", 5], ["Total", 5]]):
                sheet.write_row(number, 0, row)
            sheet.write_formula(cell, "=2+2", None, value)
        return tmp_path / "t.xlsx"

    assert "“stars” have no saved values" in refusal(saved("B2", stand_in))
    assert values(read(saved("B2", 4)), "stars") == [4]
    assert values(read(saved("B3", stand_in)), "stars") == [5]


@pytest.mark.parametrize(
    ("metadata", "rating"),
    [
        ({"stars": 1, "score": 7}, "stars"),
        ({"rating_count": 3, "overall_rating": 1, "room_rating": 2}, "overall_rating"),
        ({"満足度": 1, "評価数": 4, "点数": 80}, "満足度"),
        ({"评价数": 4, "点赞数": 9, "星级": 1}, "星级"),
        ({"helpfulScore": 4, "numRatings": 9, "operating days": 5}, None),
        ({"score": 31}, None),
        ({"score": 88}, "score"),
        ({"評価点数": 3}, "評価点数"),
    ],
)
def test_a_count_of_votes_is_not_the_rating(metadata, rating):
    assert rating_field(Corpus([Document("a", "Soft.", "en", metadata=metadata)])) == rating


@pytest.mark.parametrize("name", ["回答番号", "回答者ID", "Respondent ID", "答卷编号", "回答No."])
def test_a_respondent_s_number_is_the_id(tmp_path, name):
    path = written(tmp_path, "t.csv", f"{name},text\n41,Soft.\n42,Loud.\n")
    assert [document.id for document in read(path).corpus] == ["41", "42"]


def test_ids_as_a_data_frame_writes_them(tmp_path):
    path = written(tmp_path, "t.csv", "id,text\n7.0,Soft.\nNaN,Loud.\n")
    assert [document.id for document in read(path).corpus] == ["7", "t.csv:3"]


@pytest.mark.parametrize(
    ("text", "encoding", "odd"),
    [
        ("房間很乾淨，早餐也不錯，可是停車費太貴了，一天要二十", "cp950", b"\xa3\xe1"),
        ("房间很干净，早餐也不错，可是停车费太贵了，一天要二十", "gbk", b"\x80"),
        ("部屋はきれいでしたが、駐車場が狭くて困りま", "euc_jp", b"\xa4"),
        ("部屋はきれいでしたが、駐車場が狭くて困りま", "cp932", b"\x82"),
        ("部屋はきれいでしたが、駐車場が狭くて困りま", "utf-8", b"\xe3\x81"),
    ],
)
def test_one_odd_character_garbles_nothing(tmp_path, text, encoding, odd):
    rows = f"text,n\n{text},1\n{text}".encode(encoding)
    assert texts(read(written(tmp_path, "t.csv", rows + b",2\n"))) == [text, text]
    assert "--encoding" in refusal(written(tmp_path, "t.csv", rows + odd + b",2\n"))
