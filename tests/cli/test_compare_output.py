import docx
import pytest
from lxml import html
from python_calamine import CalamineWorkbook

from yoten.export.report_files import FORMATS
from yoten.workspace.samples import samples

QUICK = ("--method", "lead", "--method", "bm25-mmr", "--sentences", 2, "--json")


def text_of(path):
    if path.suffix == ".html":
        return html.fromstring(path.read_text(encoding="utf-8")).find(".//main").text_content()
    if path.suffix == ".docx":
        return "\n".join(docx.Document(path).element.xpath("//w:t/text()"))
    workbook = CalamineWorkbook.from_path(path)
    sheets = (workbook.get_sheet_by_name(name).to_python() for name in workbook.sheet_names)
    return "\n".join(str(cell) for sheet in sheets for row in sheet for cell in row)


@pytest.mark.parametrize(("sample", "suffix"), [*zip(samples(), FORMATS, strict=True)])
def test_the_file_holds_what_was_printed(yoten, tmp_path, sample, suffix):
    path, question = tmp_path / f"out.{suffix}", sample.questions[0]
    asked = ("--query", question, "--seed", 7, "--output", path, *QUICK)
    summaries = yoten("compare", sample.path, *asked).json["summaries"]
    sentences = [sentence for summary in summaries for sentence in summary["sentences"]]
    text = text_of(path)
    assert len(sentences) == 4
    assert all(each["text"] in text and each["citation"] in text for each in sentences)
    assert all(fact in text for fact in (question, f"“{sample.path.stem}”", "seed was 7"))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("out.pdf", "must end in .docx, .xlsx or .html"),
        ("no folder/out.docx", "could not be written"),
        ("folder.html", "could not be written"),
    ],
)
def test_a_bad_file_is_refused_before_the_source_is_even_read(yoten, tmp_path, name, cause):
    (tmp_path / "folder.html").mkdir()
    outcome = yoten("compare", tmp_path / "missing.csv", "--output", tmp_path / name)
    assert outcome.status == 1
    assert cause in outcome.err
    assert name.rpartition("/")[2] in outcome.err
