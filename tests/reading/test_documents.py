import docx as python_docx
import pytest

from tests.reading import files
from tests.reading.files import read, texts, written


@pytest.mark.parametrize("encoding", ["cp932", "utf-8-sig", "utf-16"])
def test_encodings_give_the_same_text(tmp_path, encoding):
    assert texts(read(written(tmp_path, "a.txt", "髙橋さん①", encoding))) == ["髙橋さん①"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Not worth it. It cost €5.", "utf-8"),
        ("A naïve résumé, déjà vu.", "utf-8"),
        ("Staff said it’s “fine” at the café.", "cp1252"),
        ("髙橋さん①の部屋は広かった。", "cp932"),
        ("朝食は最高でした。", "iso2022_jp"),
        ("Good room.\0Bad bath.\0Fine view.", "utf-8"),
        ("房间很干净。\0早餐不好。", "utf-8"),
    ],
)
def test_short_text_with_symbols_is_not_misread(tmp_path, text, encoding):
    assert texts(read(written(tmp_path, "a.txt", text, encoding))) == [text]


def test_a_chosen_encoding_is_obeyed_or_refused(tmp_path):
    path = written(tmp_path, "a.txt", "部屋\r\n朝食\r", "euc_jp")
    assert texts(read(path, encoding="EUC-JP")) == ["部屋\n朝食\n"]
    assert "not utf-8 text" in files.refusal(path, encoding="utf-8")
    assert "no encoding called “klingon”" in files.refusal(path, encoding="klingon")


@pytest.mark.parametrize(
    ("text", "saved", "named"), [("髙橋さん①", "cp932", "Shift-JIS"), ("朱镕基", "gbk", "GB2312")]
)
def test_an_encoding_s_usual_name_covers_what_windows_adds_to_it(tmp_path, text, saved, named):
    assert texts(read(written(tmp_path, "a.txt", text, saved), encoding=named)) == [text]


def test_aozora_loses_its_ruby_notes_legend_and_colophon(tmp_path):
    rule = "-" * 40
    content = (
        f"猫の話\n\n{rule}\n【テキスト中に現れる記号について】\n《》：ルビ\n{rule}\n"
        "［＃３字下げ］白い｜子猫《こねこ》が※［＃「てへん＋劣」、第3水準1-84-77］《も》いだ。\n底本：「猫」\n"
    )
    [document] = read(written(tmp_path, "a.txt", content, "cp932")).corpus
    assert (document.title, document.text) == ("猫の話", "猫の話\n\n白い子猫が挘いだ。\n")


def test_book_titles_are_not_ruby(tmp_path):
    assert texts(read(written(tmp_path, "a.txt", "我读了《红楼梦》。"))) == ["我读了《红楼梦》。"]


def test_ruby_outside_aozora_takes_no_other_brackets_with_it(tmp_path):
    path = written(tmp_path, "a.txt", "私《わたし》は《重要》と｜星空《ステラ》に書いた。")
    assert texts(read(path)) == ["私は《重要》と星空に書いた。"]


@pytest.mark.parametrize("front", ["--- \ntitle: Notes \n--- ", '+++\ntitle = "Notes"\n+++'])
def test_front_matter_gives_only_its_title(tmp_path, front):
    [document] = read(written(tmp_path, "a.md", f"{front}\nGood bed.")).corpus
    assert (document.title, document.text) == ("Notes", "Good bed.")


def test_a_main_element_that_is_only_a_heading_hides_no_text(tmp_path):
    path = written(tmp_path, "a.html", "<main><h1>Stay</h1></main><p>Good bed.")
    assert texts(read(path)) == ["Stay\n\nGood bed."]


def test_markdown_gives_what_a_reader_sees(tmp_path):
    content = (
        "---\ntitle: Notes\n---\n# Stay\n\nA **quiet** [room](x.html),\n1 < 2.\n\n- Bed\n- Tea\n"
    )
    [document] = read(written(tmp_path, "a.md", content)).corpus
    assert (document.title, document.text) == (
        "Notes",
        "Stay\n\nA quiet room, 1 < 2.\n\nBed\n\nTea",
    )


def test_a_web_page_loses_navigation_scripts_and_ruby(tmp_path):
    content = (
        '<meta charset="shift_jis"><title>宿の話</title><script>let a = "<p>";</script>'
        '<nav>メニュー</nav><ul><li><a href="/">ホームへ戻る</a></ul>'
        "<p><ruby>朝食<rp>(</rp><rt>ちょうしょく</rt></ruby>は\n最高。<br>また来ます。"
        "<p>The <b>bed</b> <i>was</i>\nsoft &amp; wide.<footer>著作権</footer>"
    )
    [document] = read(written(tmp_path, "a.html", content, "cp932")).corpus
    assert document.title == "宿の話"
    assert document.text == "朝食は最高。\nまた来ます。\n\nThe bed was soft & wide."


def test_a_word_document_keeps_its_tables_in_place(tmp_path):
    made = python_docx.Document()
    made.add_heading("Report", 0)
    made.add_table(1, 1).cell(0, 0).text = "In a cell."
    made.add_paragraph("After it.")
    made.save(tmp_path / "a.docx")
    [document] = read(tmp_path / "a.docx").corpus
    assert (document.title, document.text) == ("Report", "Report\n\nIn a cell.\n\nAfter it.")


def test_a_word_document_has_its_changes_accepted_and_no_ruby(tmp_path):
    body = (
        "<p><ruby><rt><r><t>やど</t></r></rt><rubyBase><r><t>宿</t></r></rubyBase></ruby>"
        "<del><r><delText>は悪い</delText></r></del><ins><r><t>は良い。</t></r></ins></p>"
    )
    assert texts(read(files.docx(tmp_path / "a.docx", body))) == ["宿は良い。"]


def test_angle_brackets_in_markdown_prose_hide_no_words(tmp_path):
    content = "A List<T> is <b>slow</b>.<!-- note --> Press the <button> twice.<br>Then wait."
    expected = "A List<T> is slow. Press the <button> twice.\nThen wait."
    assert texts(read(written(tmp_path, "a.md", content))) == [expected]
