"""Tables that are written as markup, and markup that is left in a table's cells."""

import json
import quopri

import pytest

from tests.reading.files import read, reasons, refusal, texts, written

TABLE = """<table><tr><td colspan=3>Export</td></tr>
<tr><th>店舗</th><th>評価</th><th>本文</th></tr>
<tr><td rowspan="2">京都</td><td>5</td><td>朝食は<b>最高</b>でした。<br>駅から
近い。<span style="display:none">内部</span></td></tr>
<tr><td>2<td>A &amp; B&nbsp;が狭い。</table>"""
MHT = (
    'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n'
    'Content-Type: text/html; charset="utf-8"\nContent-Transfer-Encoding: quoted-printable\n\n'
    f"{quopri.encodestring(TABLE.encode()).decode()}\n--b--\n"
)
XML = """<?xml version="1.0"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"
 xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet ss:Name="三月"><Table>
<Row ss:Index="2"><Cell><Data>店舗</Data></Cell><Cell><Data>評価</Data></Cell>
<Cell ss:Index="4"><Data>本文</Data></Cell></Row>
<Row><Cell ss:MergeDown="1"><Data>京都</Data></Cell><Cell><Data ss:Type="Number">5</Data></Cell>
<Cell/><Cell><Data>朝食は最高でした。&#10;駅から近い。</Data></Cell></Row>
<Row><Cell ss:Index="2" ss:MergeAcross="1"><Data ss:Type="Number">2.0</Data></Cell>
<Cell><Data>A &amp; B が狭い。</Data></Cell></Row></Table></Worksheet>
<Worksheet ss:Name="旧"><Table><Row><Cell><Data>下書きです。</Data></Cell></Row></Table>
<WorksheetOptions xmlns="urn:x"><Visible>SheetHidden</Visible></WorksheetOptions>
</Worksheet></Workbook>"""
LAID_OUT = f"<html><body><table><tr><td>{TABLE}</td></tr></table></body></html>"


@pytest.mark.parametrize(
    "content",
    [TABLE, TABLE.encode("utf-16"), LAID_OUT, MHT, XML],
    ids=["html", "utf-16", "laid out", "mht", "xml"],
)
def test_markup_named_as_a_workbook_is_a_table(tmp_path, content):
    reading = read(written(tmp_path, "t.xls", content))
    assert [(d.origin.row, d.text, d.metadata) for d in reading.corpus] == [
        (3, "朝食は最高でした。\n駅から近い。", {"店舗": "京都", "評価": 5}),
        (4, "A & B が狭い。", {"店舗": "京都", "評価": 2}),
    ]


def test_its_sheets_are_listed_and_chosen_as_a_workbook_s(tmp_path):
    path = written(tmp_path, "t.xls", XML)
    assert "hidden" in reasons(read(path))["t.xls, 旧"]
    assert texts(read(path, sheet="旧")) == ["下書きです。"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<html><p>Please sign in.</p></html>", "web page"),
        (XML[:400], "truncated"),
        ('<table><tr><td rowspan="60000" colspan="60000">a</td></tr></table>', "limit"),
    ],
)
def test_markup_that_is_no_table_is_refused(tmp_path, content, cause):
    assert cause in refusal(written(tmp_path, "t.xls", content))


def test_a_scraped_column_loses_its_markup_and_nothing_else(tmp_path):
    cells = [
        "<p>Slow &amp; <a href='/x'>dear</a>.</p><p>If a < b &lt;i&gt;</p>",
        "太慢。<br/>R&D<名前>",
    ]
    reading = read(written(tmp_path, "t.csv", "\n".join(["text", *cells])))
    assert texts(reading) == ["Slow & dear.\n\nIf a < b <i>", "太慢。\nR&D<名前>"]
    assert reading.notes == ["HTML tags were removed from the column “text”."]
    lines = "\n".join(json.dumps({"text": cell}) for cell in cells)
    assert texts(read(written(tmp_path, "t.jsonl", lines))) == cells


def test_typed_tags_stay(tmp_path):
    cells = ["The <br> tag is lost.", "So is <b> here.", "It shows &amp; to me.", "a < b > c"]
    assert texts(read(written(tmp_path, "t.csv", "\n".join(["text", *cells])))) == cells
