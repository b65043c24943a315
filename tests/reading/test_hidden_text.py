"""What Word or a page's own styles hide is not read, and nothing else is lost with it."""

import pytest

from tests.reading.files import docx, read, texts, written

VANISH = "<rPr><vanish/></rPr>"
STYLES = (
    f'<style styleId="Secret">{VANISH}</style>'
    '<style styleId="Heir"><basedOn val="Secret"/></style>'
    '<style styleId="Shown"><basedOn val="Secret"/><rPr><vanish val="0"/></rPr></style>'
    '<style styleId="Loop"><basedOn val="Loop"/></style>'
)
BOX = "<txbxContent><p><r><t>Boxed.</t></r></p></txbxContent>"


def run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


def paragraph(runs, style=""):
    return f'<p><pPr><pStyle val="{style}"/></pPr>{runs}</p>'


def table(inside, of_table="", of_row=""):
    return f"<tbl><tblPr>{of_table}</tblPr><tr><trPr>{of_row}</trPr><tc>{inside}</tc></tr></tbl>"


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        (paragraph(run("A ") + run("secret ", "<vanish/>") + run("bed.")), "A bed."),
        (paragraph(run("A bed.", '<vanish val="false"/>'), "Secret"), "A bed."),
        (paragraph(run("Secret.", '<rStyle val="Heir"/>')), ""),
        (paragraph(run("Secret."), "Heir"), ""),
        (paragraph(run("A bed."), "Shown"), "A bed."),
        (paragraph(run("A bed."), "Loop"), "A bed."),
        (paragraph(run("A bed.", '<rStyle val="Secret"/>'), "Secret"), "A bed."),
        (paragraph(run("A bed.", f"<webHidden/><rPrChange>{VANISH}</rPrChange>")), "A bed."),
        (f"<p><pPr>{VANISH}</pPr>{run('A ')}</p>{paragraph(run('bed.'))}", "A bed."),
        (table(paragraph(run("Secret.")), of_table='<tblStyle val="Secret"/>'), ""),
        (table(paragraph(run("Secret.")), of_row="<hidden/>"), ""),
        (f"<p><r><drawing><anchor><docPr/>{BOX}</anchor></drawing></r></p>", "Boxed."),
        (f"<p><r>{VANISH}<drawing><anchor>{BOX}</anchor></drawing></r></p>", ""),
        (f'<p><r><drawing><anchor><docPr hidden="1"/>{BOX}</anchor></drawing></r></p>', ""),
        (f'<p><r><pict><shape style="visibility:hidden">{BOX}</shape></pict></r></p>', ""),
        ('<p><r><footnoteReference id="2"/></r></p>', "A note."),
        (f'<p><r>{VANISH}<footnoteReference id="2"/></r></p>', ""),
    ],
)
def test_word(tmp_path, body, shown):
    note = f'<footnote id="2">{paragraph(run("A note."))}</footnote>'
    path = docx(tmp_path / "a.docx", paragraph(run("Stay")) + body, styles=STYLES, footnotes=note)
    assert texts(read(path)) == [f"Stay\n\n{shown}".strip()]


def page(tmp_path, css, head=""):
    markup = f'{head}<p>A <span id="x" class="a b">very <b>soft </b></span>bed.<style>{css}</style>'
    [text] = texts(read(written(tmp_path, "a.html", markup)))
    return text


@pytest.mark.parametrize(
    "css",
    [
        ".a{display:none}",
        "h1, p > .a.b { DISPLAY : /* off */ NONE }",
        "[class~=b]:not(.c){visibility:hidden}",
        "#x{display:none} .a{display:inline}",
        ".a{display:none!important} #x{display:inline}",
        "p{ .a{display:none} }",
        "<!-- @media screen and (min-width:600px){.a{display:none}} -->",
        "a:unknown{color:red} .a{opacity:0}",
        ".a{font-size:0} b{font-size:2em}",
        ".a{font:0/0 a}",
        ".a{color:transparent}",
        ".a{color:#fff}",
        "p{background:black; color:white} .a{color:rgb(0,0,0)}",
        ".a{max-height:0;overflow:hidden}",
        ".a{position:absolute;left:-9999px}",
        ".a{position:absolute;clip:rect(0, 0, 0, 0)}",
        ".a{text-indent:-999em}",
        ".a{transform:scale(0)}",
    ],
)
def test_a_page_s_styles_hide_text(tmp_path, css):
    assert page(tmp_path, css) == "A bed."


@pytest.mark.parametrize(
    "css",
    [
        ".a{display:none} .a{display:inline}",
        "div .a, .a::before, .a:hover{display:none}",
        "/* .a{display:none} */",
        "@media print{.a{display:none}} @media (max-width:600px){.a{display:none}}",
        "body{display:none;opacity:0;visibility:hidden}",
        ".a{opacity:0.5} b{opacity:0;animation:appear 1s forwards}",
        ".a{height:0}",
        ".a{color:white;background:navy}",
        "p{background:url(night.png)} .a{color:white}",
        ".a{color:transparent;background:linear-gradient(red,blue);background-clip:text}",
    ],
)
def test_styles_that_hide_nothing(tmp_path, css):
    assert page(tmp_path, css) == "A very soft bed."


@pytest.mark.parametrize(
    "css", [".a{visibility:hidden} b{visibility:visible}", ".a{font-size:0} b{font-size:1rem}"]
)
def test_a_child_can_show_itself_again(tmp_path, css):
    assert page(tmp_path, css) == "A soft bed."


def test_sheets_saved_with_the_page_count(tmp_path):
    written(tmp_path, "a files/site.css", '@import "more.css"; @import url(site.css);')
    written(tmp_path, "a files/more.css", ".a{display:none}")
    assert page(tmp_path, "", '<link rel="stylesheet" href="a%20files/site.css?v=2">') == "A bed."


def test_white_text_is_kept_when_a_sheet_is_missing(tmp_path):
    link = '<link rel="stylesheet" href="gone.css">'
    assert page(tmp_path, ".a{color:white}", link) == "A very soft bed."


def test_styles_for_browsers_without_scripts_hide_nothing(tmp_path):
    fallback = "<noscript><style>.a{display:none}</style></noscript>"
    assert page(tmp_path, "", fallback) == "A very soft bed."


def test_attributes_hide_text(tmp_path):
    markup = (
        '<p>A bed.<p hidden>One.<p style="Visibility: Hidden">Two.</p><dialog>Three.</dialog>'
        '<font color="white">Four.</font><table bgcolor="navy"><td><font color="white">A bath.'
    )
    assert texts(read(written(tmp_path, "a.html", markup))) == ["A bed.\n\nA bath."]
