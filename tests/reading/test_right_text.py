"""The writers' own words are read, all of them, and nothing else."""

import json

import pytest
import xlsxwriter

import yoten
from tests.reading.files import ods, read, reasons, texts, written, xlsx
from yoten.cli import main
from yoten.messages import InputError
from yoten.work import finish
from yoten.workspace.sources import read_sources


def table(tmp_path, content, **options):
    return read(written(tmp_path, "t.csv", content), **options)


@pytest.mark.parametrize(
    ("header", "said", "reply"),
    [
        ("feedback,answer", "Cold soup.", "The kitchen has been told and the menu has changed."),
        ("Complaint,Response", "Cold soup.", "The kitchen has been told and the menu has changed."),
        ("Guest says,Owner reply", "Cold soup.", "The kitchen has been told about it."),
        ("What went wrong?,Ours", "Cold soup.", "We are so sorry, and hope to see you again."),
        ("text,manager_comment", "Cold soup.", "The kitchen has been told about it."),
        ("ご意見,市の考え方", "バスが少ない。", "運行本数は来年度に見直す予定です。"),
        ("お問い合わせ内容,回答内容", "届かない。", "本日あらためて発送いたしました。"),
        ("お客様の声,一言", "寒かった。", "ご来店いただき誠にありがとうございました。"),
        ("ご意見,お店から", "遅い。", "今後の改善に努めます。"),
        ("Remarks,Management", "Cold soup.", "The kitchen has been told about it."),
        ("评论,商家回复", "太慢了。", "已经通知厨房加快出餐速度。"),
        ("留言,回答", "太慢了。", "已经通知厨房加快出餐速度。"),
    ],
)
def test_a_reply_is_never_taken_for_the_comment(tmp_path, header, said, reply):
    assert texts(table(tmp_path, f'{header}\n{said},"{reply}"\n')) == [said]


@pytest.mark.parametrize(
    "header", ["Question,Answer", "質問,回答", "prompt,response", "Product name,Response"]
)
def test_an_answer_beside_no_comment_is_the_text(tmp_path, header):
    content = f"{header}\nHow was the soup that we served you?,Cold.\n"
    assert texts(table(tmp_path, content)) == ["Cold."]


@pytest.mark.parametrize(
    ("content", "questions"),
    [
        (
            "What is your name?,How satisfied are you?,Why?,What should we improve?\n"
            "Ann Lee,Very satisfied,The nurses were kind.,Parking\n"
            "Bo Chan,Not satisfied,I waited two hours,The phone line\n",
            ["Why?", "What should we improve?"],
        ),
        (
            "住所,Q1,Q2,Q3\n東京都千代田区丸の内一丁目,やや満足,駅から近い,風呂が狭かった\n"
            "大阪府大阪市北区梅田三丁目,そう思わない,朝食がおいしい,特になし\n",
            ["Q2", "Q3"],
        ),
        (
            "商品名称,优点,缺点,改进方式\n无线降噪耳机旗舰版,音质,续航短,线上┋门店\n"
            "无线降噪耳机青春版,便宜,容易掉,线上\n无线降噪耳机青春版,轻,无,门店\n",
            ["优点", "缺点"],
        ),
        ("本文,帰り道\n景色が良い。,バスが来ない。\n", ["本文", "帰り道"]),
        (
            "review,review_en,description,summary\n"
            "狭い。,It is small.,A hotel that is by the sea.,It was small.\n",
            [""],
        ),
    ],
)
def test_every_open_question_is_read_and_no_other_column(tmp_path, content, questions):
    assert list(dict.fromkeys(d.question for d in table(tmp_path, content).corpus)) == questions


def test_an_answer_knows_its_respondent_and_its_question(tmp_path):
    reading = table(tmp_path, "回答番号,年齢,長所,短所\n7,30,軽い,高い\n8,40,,遅い\n9,50,,\n")
    light, dear, slow = reading.corpus
    assert [d.id for d in reading.corpus] == ["7:長所", "7:短所", "8:短所"]
    assert light.respondent == dear.respondent != slow.respondent
    assert (slow.text, slow.metadata) == ("遅い", {"年齢": 40, "question": "短所"})
    assert slow.origin.cite() == "t.csv, row 3, 短所"
    assert list(reasons(reading)) == ["t.csv, row 4"]
    lone = table(tmp_path, "長所,短所\n軽い,高い\n", text_column="2").corpus.documents[0]
    assert (lone.id, lone.respondent, lone.question) == ("t.csv:2", "t.csv:2", "短所")


def test_no_category_stands_in_for_a_missing_text(tmp_path):
    rows = "Kyoto,\nNara,\nKyoto,\nNara,\n"
    assert set(reasons(table(tmp_path, f"shop,comment\n{rows}")).values()) == {"There is no text."}
    assert "--text-column" in reasons(table(tmp_path, f"shop,n\n{rows}"))["t.csv"]
    assert texts(table(tmp_path, "text,feedback channel\nSoft.,Phone\n")) == ["Soft."]


def test_the_questions_can_be_chosen(tmp_path):
    path = written(tmp_path, "t.csv", "a,b,c\nSoft.,Loud.,Warm.\n")
    with yoten.read(path, question_columns=["a", 3]) as survey:
        assert [(d.question, d.text) for d in survey.documents] == [("a", "Soft."), ("c", "Warm.")]


def test_json_beside_its_text_has_only_questions_read(tmp_path):
    row = {"id": "a", "text": "Soft bed.", "comment": "It was checked."}
    assert texts(read(written(tmp_path, "a.jsonl", json.dumps(row)))) == ["Soft bed."]
    row["cons"] = "Thin walls."
    assert texts(read(written(tmp_path, "a.jsonl", json.dumps(row)))) == [row["text"], row["cons"]]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("n,text\n1,Hot, loud,and small.\n2,Fine.\n", ["Hot, loud,and small.", "Fine."]),
        ("text,n\nGood, clean,5\nSmall, loud,1\n", ["Good, clean", "Small, loud"]),
        ("n,text\n" + "1,Hot, loud.\n" * 5, ["Hot, loud."] * 5),
        (
            "n,Said\n1,A, b, c.\n2,D, e.\n3,Fine.\n4,F, g, h, i.\n",
            ["A, b, c.", "D, e.", "Fine.", "F, g, h, i."],
        ),
        ("店,本文,点\n京都,広い。,5\n奈良,狭い,古い。,1\n", ["広い。", "狭い,古い。"]),
        ("分数;评论\n5;很好\n1;太慢;太贵\n", ["很好", "太慢;太贵"]),
        ("text,n,note\nFine.,5,a\nHot, loud.,1,\n", ["Fine.", "Hot, loud."]),
        ("1,Soft.\n2,Hot, loud.\n3,Warm.\n", ["Soft.", "Hot, loud.", "Warm."]),
        ("text,price\nFine.,900\nDear.,8,000\n", ["Fine.", "Dear."]),
        ("n,text,note\n1,Soft.,a\n2,Warm.,b\n3,Loud.", ["Soft.", "Warm.", "Loud."]),
        ("n,text,note\n1,Soft,a\n2,Warm,b\n3,Loud", ["Soft", "Warm", "Loud"]),
        ('n,text\n1,"Soft, warm.\n2,Loud.\n', ["Soft, warm.", "Loud."]),
    ],
)
def test_no_row_is_lost_to_a_fault_that_a_person_reads_past(tmp_path, content, expected):
    reading = table(tmp_path, content)
    assert (texts(reading), reading.skipped) == (expected, [])


@pytest.mark.parametrize(
    ("last", "cause"),
    [("3,The ro", "truncated"), ('3,"The room, wh', "truncated"), ("3,Loud.,1,2\n", "more cells")],
)
def test_a_row_that_nobody_could_read_is_listed(tmp_path, last, cause):
    reading = table(tmp_path, f"n,text,stars\n1,Soft bed.,5\n2,Thin walls.,1\n{last}")
    assert texts(reading) == ["Soft bed.", "Thin walls."]
    assert cause in reasons(reading)["t.csv, row 4"]


@pytest.mark.parametrize(
    ("lines", "headings"),
    [
        (["駅が遠い", "値段が高い", "眺めが最高"], 0),
        (["接客が丁寧", "値段が高い", "味は普通"], 0),
        (["送餐太慢", "味道不错", "分量少"], 0),
        (["早餐难吃", "房间很脏", "隔音太差了"], 0),
        (["スタッフが親切", "部屋が汚い", "朝食がまずい"], 0),
        (["Thin walls", "The soup was cold", "The staff were rude"], 0),
        (["Dirty room", "Cold breakfast", "Rude staff"], 0),
        (["京都,駅が遠い", "奈良,値段が高い"], 0),
        (["宿泊して良かったと思う点", "駅に近い", "安い"], 1),
        (["お客様の声", "駅が遠い", "安い"], 1),
        (["您的建议", "快一点", "便宜些"], 1),
        (["Verdict", "The bed was soft", "It is too loud"], 1),
        (["店舗,気になった点", "京都,駅が遠い"], 1),
    ],
)
def test_a_first_answer_is_no_header(tmp_path, lines, headings):
    expected = [line.rpartition(",")[2] for line in lines[headings:]]
    assert texts(table(tmp_path, "\n".join(lines))) == expected


@pytest.mark.parametrize(
    "last", ["Total,,7", "合 計,,7", "总计,2件,7", "Grand Total:,,7\nAverage,,3.5", "平均,,3.5"]
)
def test_a_total_is_no_answer(tmp_path, last):
    reading = table(tmp_path, f"text,shop,rating\nSoft.,A,5\nLoud.,B,2\n{last}\n")
    assert texts(reading) == ["Soft.", "Loud."]
    assert all("sums up" in item.reason for item in reading.skipped)


def test_an_answer_may_sound_like_a_total(tmp_path):
    content = "text,rating\nSoft.,4\nTotal mess,2\nAverage,3\n"
    assert texts(table(tmp_path, content)) == ["Soft.", "Total mess", "Average"]


def test_sheets_of_answers_are_read_whatever_their_headings(tmp_path):
    path = xlsx(
        tmp_path / "t.xlsx",
        三月=[["お客様の声", "点"], ["部屋がとても広くて、眺めも良かったです。", 5]],
        四月=[["お客様の声（4月）", "点"], ["狭い", 1]],
        五月=[["ひとこと", "点"], ["風呂が古い。", 2]],
        凡例=[["項目", "内容"], ["点", "五段階です。"]],
    )
    assert [d.origin.sheet for d in read(path).corpus] == ["三月", "四月", "五月"]
    assert len(read(path, text_column="お客様の声").corpus) == 2


def test_a_merged_comment_counts_once_and_a_merged_category_for_each_row(tmp_path):
    shop = "The shop by the north gate of the station"
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["shop", "comment", "item"])
        sheet.merge_range("A2:A4", shop)
        sheet.merge_range("B2:B3", "Cold.")
        sheet.write("B4", "Stale.")
        sheet.write_column("C2", ["soup", "tea", "bread"])
    found = [(d.text, d.metadata["shop"]) for d in read(tmp_path / "t.xlsx").corpus]
    assert found == [("Cold.", shop), ("Stale.", shop)]


def test_merged_cells_in_ods(tmp_path):
    cell = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'
    rows = (
        cell.format('table:number-rows-spanned="2"', "北京") + cell.format("", "很好。"),
        "<table:covered-table-cell/>" + cell.format("", "太慢。"),
    )
    more = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    reading = read(ods(tmp_path / "t.ods", [["门店", "评论"]], more))
    assert [d.metadata for d in reading.corpus] == [{"门店": "北京"}] * 2


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.csv", "text,day\nLoud.,03/04/2024\n", "--date-order"),
        ("b.csv", "text;price\nLoud.;1.234\n", "--decimal"),
        (
            "b.csv",
            "评论\n房间很干净，早餐也不错，就是停车太贵".encode("gbk") + b"\x80\n",
            "--encoding",
        ),
        ("b.jsonl", '{"said": "Loud."}\n{"said": "Warm."}\n', "--text-column"),
    ],
)
def test_a_file_that_needs_an_answer_stops_its_folder(tmp_path, capsys, name, content, cause):
    written(tmp_path, "in/a.csv", "text\nSoft bed.\n")
    written(tmp_path, f"in/{name}", content)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        finish(read_sources([tmp_path / "in"]))
    with pytest.raises(SystemExit) as ended:
        main(["import", str(tmp_path / "p.yoten"), str(tmp_path / "in")])
    assert ended.value.code
    assert cause in capsys.readouterr().err


def test_a_table_of_figures_stops_nothing(tmp_path):
    written(tmp_path, "a.csv", "text\nSoft bed.\n")
    written(tmp_path, "b.csv", "year,guests\n2023,50\n2024,60\n")
    reading = finish(read_sources([tmp_path]))
    assert (texts(reading), list(reasons(reading))) == (["Soft bed."], ["b.csv"])
