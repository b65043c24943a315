"""A Word file reads as Word shows it."""

import base64

import docx as python_docx
import pytest

from tests.reading.files import docx, links, read, refusal, texts, written


def run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


def raised(text, way="superscript"):
    return run(text, f'<vertAlign val="{way}"/>')


def field(*code, form="", result=None):
    begin = f'<r><fldChar fldCharType="begin"><ffData>{form}</ffData></fldChar></r>'
    parts = (each if each[0] == "<" else f"<r><instrText>{each}</instrText></r>" for each in code)
    stored = "" if result is None else f'<r><fldChar fldCharType="separate"/></r>{run(result)}'
    return f'{begin}{"".join(parts)}{stored}<r><fldChar fldCharType="end"/></r>'


def maths(name, properties="", **parts):
    inside = "".join(f"<{part}>{run(text)}</{part}>" for part, text in parts.items())
    return f"<oMath><{name}><{name}Pr>{properties}</{name}Pr>{inside}</{name}></oMath>"


def either(choice, fallback):
    versions = f"<Choice>{choice}</Choice><Fallback>{fallback}</Fallback>"
    return f"<r><AlternateContent>{versions}</AlternateContent></r>"


BOX = f"<pict><txbxContent><p>{run('Once.')}</p></txbxContent></pict>"
CHOICES = '<listEntry val="good"/><listEntry val="bad"/>'


@pytest.mark.parametrize(
    ("runs", "shown"),
    [
        ('<r><t>2 </t><sym font="Symbol" char="F0B3"/><t> 1</t></r>', "2 ≥ 1"),
        (run("8 ") + run("mW \uf061", '<rFonts ascii="Symbol"/>'), "8 μΩ α"),
        (run("Thanks ") + run("J", '<rFonts ascii="Wingdings"/>'), "Thanks ☺"),
        ('<r><sym font="Wingdings" char="F0FE"/><sym font="Odd" char="F041"/></r>', "☑\ufffd"),
        (either('<symEx char="1F44D"/>', "<t>👍</t>"), "👍"),
        (either("<unknown/>", "<t>③</t>"), "③"),
        (either(BOX, BOX), "Once."),
        (field(r'SYMBOL 109 \f "Symbol" \s 10', result="m"), "μ"),
        (field(r'EQ \* jc2 \* "Font:明朝" \o\ad(\s\up 9(', "み", "),未)") + run("定"), "未定"),
        (field(r"EQ \* hps10 \o(\s\up 11(bù);不)") + run("好"), "不好"),
        (field(r"eq \o\ac(○,3)") + field(r"eq \o\ac(○,秘)"), "③秘"),
        (field(r"eq \o(\s\up 6(有限),\s\do 2(会社))"), "有限会社"),
        (run("2") + field(r"EQ \f(1,x+1)") + field(r"EQ  m\s\up4(2)"), "2 1/(x+1)m²"),
        (r'<fldSimple instr="EQ \r(3,8)"/>', "³√8"),
        (field("IF ", field("PAGE", result="1"), ' = 1 "One"', result="One"), "One"),
        (field('XE "index entry"') + field('HYPERLINK "x"', result="Here"), "Here"),
        (run("3 × 10") + raised("-") + raised("12") + run(" m") + raised("2"), "3 × 10⁻¹² m²"),
        (run("2") + raised("n+1") + run(" on the 1") + raised("st"), "2^(n+1) on the 1st"),
        (run("CO") + raised("2", "subscript") + run(" rose.") + raised("4,5"), "CO₂ rose.⁴,⁵"),
        (run("1") + maths("f", num="1", den="2"), "1 1/2"),
        (maths("f", num="a+b", den="2c"), "(a+b)/(2c)"),
        (maths("sSubSup", e="x", sub="i", sup="2"), "x_i²"),
        (maths("rad", deg="", e="x+1") + maths("d", '<begChr val="["/>', e="0,1"), "√(x+1)[0,1)"),
        (maths("nary", '<chr val="∑"/>', sub="1", sup="n", e="k"), "∑₁^n k"),
        (f"<oMath><del>{run('-')}</del>{run('5')}</oMath>", "5"),
        (f"<del><r><noBreakHyphen/><br/></r></del><moveFrom>{run('1')}</moveFrom>{run('5')}", "5"),
        (field("FORMDROPDOWN", form=f"<ddList>{CHOICES}</ddList>"), "good"),
        (field("FORMDROPDOWN", form=f'<ddList><result val="1"/>{CHOICES}</ddList>'), "bad"),
        (field("FORMCHECKBOX", form="<checkBox><checked/></checkBox>"), "☒"),
        (field("FORMCHECKBOX", form='<checkBox><default val="1"/></checkBox>'), "☒"),
        (field("FORMCHECKBOX", form='<checkBox><default/><checked val="0"/></checkBox>'), "☐"),
        (field("FORMTEXT", result="Too loud."), "Too loud."),
        (f"{run('Why?')}<sdt><sdtPr><showingPlcHdr/></sdtPr>{run('Type here')}</sdt>", "Why?"),
        (f"<sdt><sdtPr><text/></sdtPr><sdtContent>{run('Typed.')}</sdtContent></sdt>", "Typed."),
    ],
)
def test_a_paragraph_reads_as_it_is_drawn(tmp_path, runs, shown):
    assert texts(read(docx(tmp_path / "a.docx", f"<p>{runs}</p>"))) == [shown]


def test_deleted_paragraph_marks_and_rows_are_gone(tmp_path):
    body = (
        f"<p><pPr><rPr><del/></rPr></pPr>{run('It is not')}</p><p>{run(' safe.')}</p>"
        f"<tbl><tr><trPr><del/></trPr><tc><p>{run('Old')}</p></tc></tr>"
        f"<tr><tc><p><pPr><rPr><del/></rPr></pPr>{run('A')}</p></tc><tc><p>{run('B')}</p></tc></tr>"
        "</tbl>"
    )
    assert texts(read(docx(tmp_path / "a.docx", body))) == ["It is not safe.\n\nA\n\nB"]


def test_a_field_that_never_ends_takes_no_later_paragraph(tmp_path):
    body = f'<p><r><fldChar fldCharType="begin"/></r></p><p>{run("Kept.")}</p>'
    assert texts(read(docx(tmp_path / "a.docx", body))) == ["Kept."]


def test_the_title_is_found_by_its_style_s_name(tmp_path):
    body = f'<p><pPr><pStyle val="1"/></pPr>{run("年度报告")}</p>'
    styles = '<style styleId="1"><name val="heading 1"/></style>'
    [document] = read(docx(tmp_path / "a.docx", body, styles=styles)).corpus
    assert document.title == "年度报告"


def test_clauses_have_the_numbers_that_word_gives_them(tmp_path):
    def level(depth, form, pattern, start=1):
        said = f'<start val="{start}"/><numFmt val="{form}"/><lvlText val="{pattern}"/>'
        return f'<lvl ilvl="{depth}">{said}</lvl>'

    def item(depth, of):
        return (
            f'<p><pPr><numPr><ilvl val="{depth}"/><numId val="{of}"/></numPr></pPr>{run("x")}</p>'
        )

    levels = level(0, "decimal", "%1.", 7) + level(1, "decimal", "%1.%2.")
    levels += level(2, "lowerRoman", "(%3)", 4) + level(3, "bullet", "o")
    levels += level(4, "japaneseCounting", "第%5条", 21)
    restart = '<lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride>'
    numbering = f'<abstractNum abstractNumId="0">{levels}</abstractNum>' + "".join(
        f'<num numId="{n}"><abstractNumId val="0"/>{more}</num>'
        for n, more in [(1, ""), (2, restart)]
    )
    body = (
        "".join(item(depth, 1) for depth in (0, 1, 1, 2, 3, 4, 0, 1)) + item(0, 2) * 2 + item(0, 0)
    )
    [text] = texts(read(docx(tmp_path / "a.docx", body, numbering=numbering)))
    labels = [paragraph[:-2] for paragraph in text.split("\n\n")]
    assert labels == ["7.", "7.1.", "7.2.", "(iv)", "", "第二十一条", "8.", "8.1.", "1.", "2.", ""]


def test_a_list_is_numbered_through_its_style(tmp_path):
    made = python_docx.Document()
    for text, style in [("Wash.", "List Number"), ("Soap", "List Bullet"), ("Dry.", "List Number")]:
        made.add_paragraph(text, style)
    made.save(tmp_path / "a.docx")
    assert texts(read(tmp_path / "a.docx")) == ["1. Wash.\n\nSoap\n\n2. Dry."]


def embedding(tmp_path, name, content):
    chunk = '<altChunk xmlns:r="urn:x/relationships" r:id="1"/>'
    members = {name: content, "word/_rels/document.xml.rels": links(aFChunk=f"/{name}")}
    return docx(tmp_path / "a.docx", f"<p>{run('A')}</p>{chunk}<p>{run('Z')}</p>", members)


def test_embedded_files_are_read_in_their_place(tmp_path):
    said = "暖房が週末ごとに止まり、修理にも時間がかかった。"
    page = f"<p>{said}<p hidden>secret"
    mht = (
        'MIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n boundary="b"\r\n\r\n--b\r\n'
        "Content-Type: text/html; charset=shift_jis\r\nContent-Transfer-Encoding: base64\r\n\r\n"
        f"{base64.encodebytes(page.encode('cp932')).decode()}\r\n--b--"
    )
    inner = docx(tmp_path / "inner.docx", f"<p>{run(said)}</p>").read_bytes()
    for name, content in {"c.htm": page, "c.mht": mht, "c.txt": said, "c.docx": inner}.items():
        assert texts(read(embedding(tmp_path, name, content))) == [f"A\n\n{said}\n\nZ"]


def test_embedded_rtf_is_not_passed_over_in_silence(tmp_path):
    assert "Open it in Word" in refusal(embedding(tmp_path, "c.rtf", r"{\rtf1 Cold.}"))


def test_a_web_page_keeps_its_powers_and_loses_its_deletions(tmp_path):
    path = written(tmp_path, "a.html", "<p>10<sup>3</sup> t of CO<sub>2</sub><del> and tar</del>.")
    assert texts(read(path)) == ["10³ t of CO₂."]


def test_a_web_page_s_formula_is_written_on_one_line(tmp_path):
    third = "<mfrac><mn>1</mn> <mn>3</mn></mfrac><msup><mi>x</mi><mn>2</mn></msup>"
    page = f"<p>Add <math><mn>2</mn>{third}<annotation>TeX</annotation></math> to it."
    assert texts(read(written(tmp_path, "a.html", page))) == ["Add 2 1/3x² to it."]
