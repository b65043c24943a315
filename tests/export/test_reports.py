import io
import re
import zipfile
from dataclasses import replace

import docx
import pytest
from lxml import etree, html
from python_calamine import CalamineWorkbook

from tests.builders import corpus_of
from yoten.export.atomic import ExportError
from yoten.export.clippings import Passage
from yoten.export.report import Columns, Finding, Heading, Note, Report
from yoten.export.report_docx import docx_bytes
from yoten.export.report_files import FORMATS, check_destination, write_report
from yoten.export.report_html import SURROUNDINGS, html_bytes, plain_text, rich_text
from yoten.export.report_xlsx import workbook_bytes
from yoten.export.tables import Table

AWKWARD = [
    "=1+1",
    "<b>x</b> &amp; </blockquote><script>",
    '"{{ 7*7 }}" {name}',
    "😊😊最高。𠮷野家のﾍﾞｯﾄﾞ①",
    "  two  spaces\tand a tab ",
    "wrapped\nline",
]
CONTROLS = "朝食\x0b最高\x00\x1b\uffff\r\n後"


def report_of(*texts, language="en", **finding):
    """Quotes each text from the middle of a document of its own."""
    corpus = corpus_of(*(f"<Before> {text} & after" for text in texts), language=language)
    documents = {each.quote(9, len(each.text) - 8): each for each in corpus}
    passages = [Passage(quotation, language=language) for quotation in documents]
    parts = [Finding("Noise", passages=passages, **finding)]
    return Report("Title", "", parts, ["How."], language, documents)


def everywhere(text):
    report = report_of(text, caption=text, footnote=text, table=Table(text, [text], [[text]]))
    parts = [Heading(text), Note(text), replace(report.parts[0], title=text)]
    return replace(report, title=text, subtitle=text, parts=parts, methods=[text])


def word(report):
    return docx.Document(io.BytesIO(docx_bytes(report)))


def styled(document, name):
    return [each.text for each in document.paragraphs if each.style.name == name]


def sheets(report):
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(workbook_bytes(report)))
    return {name: workbook.get_sheet_by_name(name).to_python() for name in workbook.sheet_names}


def page(report):
    return html.fromstring(html_bytes(report).decode())


def test_every_quotation_equals_its_source_in_every_format():
    report = report_of(*AWKWARD)
    assert styled(word(report), "Quote") == AWKWARD
    assert [each.text for each in page(report).iter("blockquote")] == AWKWARD
    assert [row[3] for row in sheets(report)["Findings"][1:]] == AWKWARD
    assert all(text in plain_text(report) for text in AWKWARD)


def test_a_quotation_comes_with_its_context_citation_and_counts():
    [document] = corpus_of("We had room 5. It was loud.")
    quotation = replace(document.quote(15, 27), citation="a.xlsx, row 7")
    passage = Passage(quotation, document.quote(0, 14), remark="3 say so")
    report = Report("T", "", [Finding("Noise", count=1234, out_of=5000, passages=[passage])])
    lines = ["1,234 of 5,000 documents (24.7%)", "We had room 5.", "It was loud."]
    lines.append("a.xlsx, row 7 · 3 say so")
    assert [each.text for each in word(report).paragraphs] == ["T", "Noise", *lines]
    for text in (page(report).text_content(), rich_text(report), plain_text(report)):
        assert all(line in text for line in lines)
    row = ["Noise", 1234, 5000, "It was loud.", "We had room 5.", "a.xlsx, row 7", "3 say so"]
    assert sheets(report)["Findings"][1] == row


@pytest.mark.parametrize("text", [AWKWARD[1], '" onload="x', "=1+1"])
def test_text_adds_no_element_attribute_or_formula(text):
    def shape(markup):
        return [(each.tag, each.keys()) for each in html.fromstring(markup).iter()]

    for render in (html_bytes, rich_text):
        assert shape(render(everywhere(text))) == shape(render(everywhere("plain")))
    workbook = zipfile.ZipFile(io.BytesIO(workbook_bytes(everywhere(text))))
    assert not any(re.search(b"<f[ >]", workbook.read(name)) for name in workbook.namelist())


def test_characters_that_xml_lacks_are_shown_and_break_nothing():
    report, shown = everywhere(CONTROLS), "朝食\n最高␀␛\ufffd\n後"
    for data in (docx_bytes(report), workbook_bytes(report)):
        archive = zipfile.ZipFile(io.BytesIO(data))
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                etree.fromstring(archive.read(name))
    assert styled(word(report), "Quote") == [shown]
    assert page(report).findtext(".//mark") == shown


def test_a_table_reads_as_it_does_in_the_window():
    table = Table("t", ["Theme", "Documents", "Share"], [("noise", 12345, 0.125)], percent=[2])
    report = Report("T", "", [Finding("Rooms", table=table)])
    shown = ["noise", "12,345", "12.5%"]
    assert [cell.text for cell in word(report).tables[0].rows[1].cells] == shown
    assert [cell.text for cell in page(report).iter("td")] == shown
    assert sheets(report)["Rooms"][1] == ["noise", 12345, 0.125]


def test_a_table_too_wide_for_the_page_goes_on_below():
    names = [f"c{number}" for number in range(12)]
    report = Report("T", "", [Finding(table=Table("t", names, [range(12)]))])
    heads = [[cell.text for cell in table.rows[0].cells] for table in word(report).tables]
    assert heads == [names[:9], ["c0", *names[9:]]]


def test_every_column_of_a_comparison_is_kept():
    [finding] = report_of("One.", "Two.").parts
    columns = [
        replace(finding, title=f"m{n}", passages=finding.passages[: n % 3]) for n in range(7)
    ]
    report = Report("T", "", [Columns([*columns, Finding("failed", footnote="No parser.")])])
    cells = [
        [c.text for c in each.cells] for table in word(report).tables for each in table.columns
    ]
    assert [column[0] for column in cells] == [*(each.title for each in columns), "failed"]
    assert cells[2][1:] == ["One.\nd0", "Two.\nd1"]
    assert cells[-1][-1] == "No parser."
    assert sheets(report)["Side by side"][2][:3] == ["", "", "Two.\n[d1]"]
    assert len(page(report).findall(".//blockquote")) == 6


@pytest.mark.parametrize(
    ("text", "language", "tag", "font"),
    [
        ("直骨", "ja", "ja-JP", "Yu Gothic"),
        ("直骨", "zh", "zh-CN", "Microsoft YaHei"),
        ("櫃檯很親切", "zh", "zh-TW", "Microsoft JhengHei"),
    ],
)
def test_characters_take_the_shapes_of_their_language(text, language, tag, font):
    report = report_of(text, language=language)
    [quote] = (each._p for each in word(report).paragraphs if each.style.name == "Quote")
    assert quote.xpath(".//w:lang/@w:eastAsia | .//w:rFonts/@w:eastAsia") == [font, tag]
    assert page(report).find(".//blockquote").get("lang") == tag


def test_each_quotation_links_to_its_place_in_its_source():
    shown = page(report_of(*AWKWARD))
    links = shown.find_class("quotation")
    for link, text in zip(links, AWKWARD, strict=True):
        mark = shown.get_element_by_id(link.get("href").removeprefix("#"))
        assert (mark.getparent().text, mark.text, mark.tail) == ("<Before> ", text, " & after")
    assert all(link.startswith("#") for _, _, link, _ in shown.iterlinks())


def test_a_long_source_is_cut_and_a_lost_one_is_named():
    [document] = corpus_of("a" * 9000 + "Here." + "z" * 9000)
    quotation = document.quote(9000, 9005)
    report = Report("T", "", [Finding(passages=[Passage(quotation)])], documents={})
    assert "changed or been removed" in page(report).find(".//aside").text_content()
    mark = page(replace(report, documents={quotation: document})).find(".//mark")
    assert (mark.getparent().text, mark.tail) == (
        "…" + "a" * SURROUNDINGS,
        "z" * SURROUNDINGS + "…",
    )


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_failed_export_says_so_and_leaves_the_earlier_file(tmp_path, monkeypatch, suffix):
    def in_use(*_):
        raise PermissionError

    path = tmp_path / f"山田 花子.{suffix.upper()}"
    write_report(report_of("First."), path)
    earlier = path.read_bytes()
    monkeypatch.setattr(type(path), "replace", in_use)
    with pytest.raises(ExportError, match="open in another program"):
        write_report(report_of("Second."), path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (earlier, [path])


def test_checking_a_destination_leaves_nothing_behind(tmp_path):
    check_destination(tmp_path / "brief.docx")
    assert not list(tmp_path.iterdir())
