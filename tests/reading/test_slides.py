from tests.reading.files import archive, docx, links, read, reasons, refusal

LINKS = 'xmlns:r="urn:x/relationships"'


def shape(text, role="", more=""):
    named = f'<nvSpPr><cNvPr {more}/><nvPr><ph type="{role}"/></nvPr></nvSpPr>'
    return f"<sp>{named}<txBody><p><r><t>{text}</t></r></p></txBody></sp>"


def frame(inside):
    return f"<graphicFrame><graphic><graphicData>{inside}</graphicData></graphic></graphicFrame>"


def slide(*shapes, more=""):
    return f"<sld {LINKS} {more}><cSld><spTree>{''.join(shapes)}</spTree></cSld></sld>"


def test_slides_are_read_in_their_order_and_cited(tmp_path):
    order = "".join(f'<sldId id="25{n}" r:id="{n}"/>' for n in (3, 2, 1))
    cells = '<tc><p><r><t>10</t></r><r><rPr baseline="30000"/><t>4</t></r></p></tc>'
    cells += "<tc><p><r><t>guests</t></r></p></tc>"
    secret = shape("Secret", more='hidden="1"')
    members = {
        "ppt/presentation.xml": f"<all {LINKS}><sldIdLst>{order}</sldIdLst></all>",
        "ppt/_rels/presentation.xml.rels": links(a="s/1.xml", b="s/2.xml", c="s/3.xml"),
        "ppt/s/3.xml": slide(
            f"<grpSp>{shape('Beds are hard.')}{secret}</grpSp>",
            shape("Survey", "title"),
            shape("1", "sldNum"),
        ),
        "ppt/s/2.xml": slide(shape("Draft"), more='show="0"'),
        "ppt/s/1.xml": slide(frame(f"<tbl><tr>{cells}</tr></tbl>"), frame('<relIds r:dm="2"/>')),
        "ppt/s/_rels/1.xml.rels": links(notesSlide="../notes.xml", diagramData="../art.xml"),
        "ppt/notes.xml": slide(shape("Say thanks.", "body"), shape("3", "sldNum")),
        "ppt/art.xml": "<model><pt><t><p><r><t>Plan</t></r></p></t></pt></model>",
    }
    reading = read(archive(tmp_path / "a.pptx", members))
    [document] = reading.corpus
    cited = [(p, document.origin.cite(document.text.index(p))) for p in document.text.split("\n\n")]
    assert cited == [
        ("Survey", "a.pptx, slide 1"),
        ("Beds are hard.", "a.pptx, slide 1"),
        ("10⁴", "a.pptx, slide 3"),
        ("guests", "a.pptx, slide 3"),
        ("Plan", "a.pptx, slide 3"),
        ("Say thanks.", "a.pptx, slide 3, speaker notes"),
    ]
    assert document.title == "Survey"
    assert reasons(reading) == {"a.pptx": "Slide 2 is hidden."}


def test_another_kind_of_archive_is_refused(tmp_path):
    assert "damaged" in refusal(docx(tmp_path / "a.pptx", ""))
