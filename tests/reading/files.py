"""Small files of each format, built from nothing."""

import struct
import zipfile

import xlsxwriter

from yoten.work import finish
from yoten.workspace.sources import ReadOptions, read_file


def read(path, **options):
    return finish(read_file(path, path.parent, ReadOptions(**options)))


def written(folder, name, content, encoding="utf-8"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def texts(reading):
    return [document.text for document in reading.corpus]


def reasons(reading):
    return {item.source: item.reason for item in reading.skipped}


def refusal(path, **options):
    reading = read(path, **options)
    assert not len(reading.corpus)
    return reasons(reading)[path.name]


def archive(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as made:
        for name, content in members.items():
            made.writestr(name, content)
    return path


def docx(path, body, members=None, **parts):
    """Each of `parts`, such as `styles`, is what is inside that part's root."""
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<document xmlns="{namespace}"><body>{body}</body></document>'
    named = {f"word/{name}.xml": f"<{name}>{inside}</{name}>" for name, inside in parts.items()}
    return archive(path, {"word/document.xml": document} | named | (members or {}))


def links(**targets):
    """What a part of an Office file refers to, by kind. The ids count from 1."""
    listed = (
        f'<Relationship Id="{number}" Type="urn:x/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f"<Relationships>{''.join(listed)}</Relationships>"


def xlsx(path, hidden=(), **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "dd/mm/yy"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            if name in hidden:
                sheet.hide()
    return path


def ods(path, rows, more=""):
    def cell(value):
        kind = "string" if isinstance(value, str) else f'float" office:value="{value}'
        text = f"<text:p>{value}</text:p>"
        return f'<table:table-cell office:value-type="{kind}">{text}</table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="S">{body}{more}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    members = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}
    return archive(path, members | {"content.xml": content, "META-INF/manifest.xml": "<m/>"})


def compound_file(stream_name, stream):
    """The container of .xls files: a header, the allocation table, the directory, one stream."""
    end, free, sectors = 0xFFFFFFFE, 0xFFFFFFFF, 8

    def entry(name, kind, child, start, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack(
            "<64sHBB3I36xIQ", name, len(name), kind, 1, free, free, child, start, size
        )

    header = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(16)
    header += struct.pack("<5H6x10I", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0)
    table = struct.pack("<10I", 0xFFFFFFFD, end, *range(3, sectors + 2), end)
    directory = entry("Root Entry", 5, 1, end, 0) + entry(stream_name, 2, free, 2, 512 * sectors)
    parts = (header.ljust(512, b"\xff"), table.ljust(512, b"\xff"), directory.ljust(512, b"\0"))
    return b"".join(parts) + stream.ljust(512 * sectors, b"\0")


def xls(path, rows):
    def record(kind, data=b""):
        return struct.pack("<HH", kind, len(data)) + data

    def begin(part):
        return record(0x809, struct.pack("<HH12x", 0x600, part))

    def cell(row, column, value):
        if isinstance(value, str):
            place = struct.pack("<4HB", row, column, 0, len(value), 1)
            return record(0x204, place + value.encode("utf-16-le"))
        return record(0x203, struct.pack("<3Hd", row, column, 0, value))

    workbook = begin(5) + record(0x85, struct.pack("<IHBB", 37, 0, 1, 0) + b"S") + record(10)
    cells = b"".join(cell(r, c, v) for r, row in enumerate(rows) for c, v in enumerate(row))
    path.write_bytes(compound_file("Workbook", workbook + begin(16) + cells + record(10)))
    return path


SCAN = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x\nEI Q"


def pdf_text(*lines, size=10):
    """Each line is (x, y, text). A Latin letter is 0.6 of the size wide, and a Japanese one 1."""
    return "\n".join(
        f"BT /H {size} Tf {x} {y} Td ({text}) Tj ET"
        if text.isascii()
        else f"BT /J {size} Tf {x} {y} Td <{text.encode('utf-16-be').hex()}> Tj ET"
        for x, y, text in lines
    )


def pdf_vertical(*lines, size=10):
    return pdf_text(*lines, size=size).replace("/J ", "/V ")


def pdf(path, *pages, trailer="", filters="/FlateDecode", page="", catalogue="", more=(), fonts=""):
    """A page given as bytes has been packed with `filters`. `more` objects follow the pages'."""
    fonts += "/H << /Subtype /Type1 /BaseFont /Courier >> " + " ".join(
        f"/{name} << /Subtype /Type0 /Encoding /UniJIS-UCS2-{way} /DescendantFonts [<< "
        "/Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /W [1 95 500] "
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) >> "
        "/FontDescriptor << /FontBBox [0 -120 1000 880] /Ascent 880 /Descent -120 >> >>] >>"
        for name, way in ("JH", "VV")
    )
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalogue} >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
    ]
    for content in pages:
        objects.append(
            f"<< /Type /Page /MediaBox [0 0 600 800] /Contents {len(objects) + 2} 0 R "
            f"/Resources << /Font << {fonts} >> >> {page} >>"
        )
        packing = ""
        if isinstance(content, bytes):
            content, packing = content.decode("latin-1"), f"/Filter [{filters}]"
        objects.append(f"<< /Length {len(content)} {packing} >>\nstream\n{content}\nendstream")
    objects += more
    body, index = "%PDF-1.4\n", f"xref\n1 {len(objects)}\n"
    for number, content in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    ending = f"trailer\n<< /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF\n"
    path.write_bytes((body + index + ending).encode("latin-1"))
    return path
