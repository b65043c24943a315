"""Files past each real limit, read by a process that has far less memory than they would take."""

import json
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest
import xlsxwriter

from tests.reading.files import docx, ods, pdf, read, reasons, texts, written, xlsx
from yoten.reading import limits
from yoten.work import finish
from yoten.workspace.importing import import_files

READ_UNDER_A_CAP = """
import json, resource, sys, psutil
from yoten.work import finish
from yoten.workspace.sources import read_sources
cap = psutil.Process().memory_info().vms + 200_000_000
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
reading = finish(read_sources([sys.argv[1]]))
print(json.dumps([len(reading.corpus), {s.source: s.reason for s in reading.skipped}]))
"""


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)


def claiming_to_unpack_to(path, size):
    data = bytearray(docx(path, "").read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, size)
    path.write_bytes(data)


def spaces_packed(megabytes):
    packer = zlib.compressobj()
    first, each = (
        packer.compress(b" " * limits.MEGABYTE) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)
    )
    return first + each * (megabytes - 1)


def endless_docx(path):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as part,
    ):
        part.write(b"<document><p><t>")
        for _ in range(250):
            part.write(b"a" * 1_000_000)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
def test_limits_are_refused_under_a_memory_cap(tmp_path):
    sparse(tmp_path / "large.csv", limits.FILE_BYTES + 1)
    sparse(tmp_path / "long.txt", 400_000_000)
    sparse(tmp_path / "within.jsonl", 400_000_000)
    claiming_to_unpack_to(tmp_path / "packed.xlsx", limits.UNPACKED_BYTES + 1)
    packed_twice = zlib.compress(spaces_packed(1001))
    pdf(tmp_path / "packed.pdf", packed_twice, filters="/FlateDecode /FlateDecode")
    endless_docx(tmp_path / "long.docx")
    docx(tmp_path / "many.docx", "<p/>" * (limits.OFFICE_ELEMENTS + 1))
    docx(tmp_path / "deep.docx", "<p>" * 1_000_000)
    written(tmp_path, "many.html", "<p>" * (limits.PAGE_ELEMENTS + 1))
    written(tmp_path, "tangled.html", "<b>" * 50_000 + "Text." + "</i>" * 50_000)
    written(tmp_path, "deep.json", "[" * 1_000_000)
    with xlsxwriter.Workbook(tmp_path / "corner.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "text")
        sheet.write("XFD1048576", "stray")
    repeated = (
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell '
        'table:number-columns-repeated="90" office:value-type="float" office:value="1"/>'
        "</table:table-row>"
    )
    ods(tmp_path / "repeated.ods", [["text"]], repeated)
    xlsx(tmp_path / "shared.xlsx", S=[["text"], *[["a" * 30_000] * 20] * 900])
    long_row = (
        '<table:table-row table:number-rows-repeated="150000"><table:table-cell office:value-type='
        f'"string"><text:p>{"a" * 28_000}</text:p></table:table-cell></table:table-row>'
    )
    ods(tmp_path / "shared.ods", [["text"]], long_row)
    keys = (json.dumps({"text": "Quiet.", f"k{n}": n}) for n in range(limits.JSON_FIELDS))
    written(tmp_path, "keys.jsonl", "\n".join(keys))
    written(tmp_path, "z.txt", "The room was quiet.")
    done = subprocess.run(
        [sys.executable, "-c", READ_UNDER_A_CAP, tmp_path], capture_output=True, check=True
    )
    documents, refused = json.loads(done.stdout)
    causes = {
        "large.csv": "500 MB",
        "long.txt": "5,000,000 characters",
        "long.docx": "5,000,000 characters",
        "within.jsonl": "not enough memory",
        "packed.xlsx": "1,000 MB",
        "packed.pdf": "1,000 MB",
        "many.docx": "3,000,000 paragraphs",
        "deep.docx": "limit of 200",
        "many.html": "1,000,000 paragraphs",
        "tangled.html": "2,000 unclosed tags",
        "deep.json": "limit of 100",
        "repeated.ods": "20,000,000 cells",
        "shared.xlsx": "more text than the limit of 500 MB",
        "shared.ods": "more text than the limit of 500 MB",
        "keys.jsonl": "5,000 different keys",
        "corner.xlsx": "20,000,000 cells",
    }
    assert (documents, refused.keys()) == (1, causes.keys())
    for name, cause in causes.items():
        assert cause in refused[name]


def test_a_page_of_unclosed_tags_is_read_whole(tmp_path):
    page = "<style>p b, i ~ b {display:none}</style>" + "<b>Line.<br>" * 3_000
    assert texts(read(written(tmp_path, "a.html", page))) == ["\n".join(["Line."] * 3_000)]


def test_a_row_at_a_limit_is_read_and_one_past_it_is_listed(tmp_path):
    def nested(depth):
        return '{"text": "Deep.", "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    longest = "a" * limits.DOCUMENT_CHARACTERS
    rows = [json.dumps({"text": text}) for text in (longest, longest + "a")]
    rows += [nested(limits.JSON_DEPTH), nested(limits.JSON_DEPTH + 1)]
    reading = read(written(tmp_path, "a.jsonl", "\n".join(rows)))
    assert list(map(len, texts(reading))) == [len(longest), 5]
    assert "5,000,000 characters" in reasons(reading)["a.jsonl, row 2"]
    assert "limit of 100" in reasons(reading)["a.jsonl, row 4"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "text\nOne.\nTwo.\nThree.\nFour.\n"), ("a.jsonl", '{"text": "One."}\n' * 4)],
)
def test_too_many_rows_are_refused(tmp_path, monkeypatch, name, content):
    monkeypatch.setattr(limits, "ROWS", 3)
    (tmp_path / name).write_text(content)
    assert "limit of 3 rows" in str(reasons(read(tmp_path / name)))


def test_a_corpus_cannot_grow_past_the_limit(tmp_path, monkeypatch, workspace):
    monkeypatch.setattr(limits, "ROWS", 3)
    (tmp_path / "a.csv").write_text("text\nOne.\nTwo.\n")
    (tmp_path / "b.csv").write_text("text\nThree.\nFour.\n")
    finish(import_files(workspace, [tmp_path / "a.csv"], "all"))
    with pytest.raises(limits.LimitError):
        finish(import_files(workspace, [tmp_path / "b.csv"], "all"))
    assert [each.text for each in workspace.project.corpus("all")] == ["One.", "Two."]
