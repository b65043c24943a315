"""The look of a Word document. It is all in named styles, so that a reader can restyle it."""

from typing import Any

import docx
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

INK, MUTED, ACCENT, LINE, TINT = "1B1F29", "5B6475", "2F4FC4", "C9CED8", "EEF1FB"
LATIN_FONT = "Calibri"
# These come with Word on Windows and macOS. Other programs choose a font by the language tag.
EAST_ASIAN_FONTS = {"ja-JP": "Yu Gothic", "zh-CN": "Microsoft YaHei", "zh-TW": "Microsoft JhengHei"}

# Points, colour, bold, and the points of space before and after.
_PARAGRAPHS = {
    "Normal": (10.5, INK, False, 0, 6),
    "Title": (22, INK, True, 0, 2),
    "Subtitle": (10, MUTED, False, 0, 14),
    "Heading 1": (15, ACCENT, True, 20, 4),
    "Heading 2": (12, INK, True, 14, 2),
    "Tally": (10.5, ACCENT, True, 0, 4),
    "Caption": (9, MUTED, False, 2, 4),
    "Quote": (10.5, INK, False, 0, 0),
    "Quote Context": (9, MUTED, False, 0, 0),
    "Citation": (8.5, MUTED, False, 0, 7),
    "Table Text": (9.5, INK, False, 2, 2),
    "Table Heading": (9.5, INK, True, 3, 3),
    "Table Caption": (8, MUTED, False, 0, 3),
    "Methods": (9, MUTED, False, 0, 6),
    "Footer": (8.5, MUTED, False, 0, 0),
}
# The schema fixes the order of a paragraph's and a table's properties. These follow the borders.
_AFTER_PARAGRAPH_BORDERS = ("w:shd", "w:tabs", "w:spacing", "w:ind", "w:jc", "w:outlineLvl")
_AFTER_TABLE_BORDERS = ("w:shd", "w:tblLayout", "w:tblCellMar", "w:tblLook")


def new_document(tag: str, *, landscape: bool) -> Any:
    """Return an empty A4 document, whose text is in the language `tag` unless marked."""
    document = docx.Document()
    section = document.sections[0]
    width, height = (Mm(297), Mm(210)) if landscape else (Mm(210), Mm(297))
    section.page_width, section.page_height = width, height
    section.orientation = WD_ORIENT.LANDSCAPE if landscape else WD_ORIENT.PORTRAIT
    section.left_margin = section.right_margin = Mm(16 if landscape else 23)
    section.top_margin = section.bottom_margin = Mm(18 if landscape else 22)
    for name, look in _PARAGRAPHS.items():
        _define(document.styles, name, *look)
    set_language(document.styles["Normal"].element.get_or_add_rPr(), tag)
    for name in ("Quote", "Quote Context"):
        style = document.styles[name]
        style.paragraph_format.left_indent = Mm(4)
        borders = element("w:pBdr", _border("w:left", ACCENT, size=12, space=8))
        style.element.pPr.insert_element_before(borders, *_AFTER_PARAGRAPH_BORDERS)
    document.styles["Citation"].paragraph_format.left_indent = Mm(4)
    for name in ("Title", "Heading 1", "Heading 2", "Tally", "Quote", "Quote Context"):
        document.styles[name].paragraph_format.keep_with_next = True
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(element("w:fldSimple", element("w:r"), instr="PAGE"))
    return document


def set_language(properties: Any, tag: str) -> None:
    """Give the run properties of a style or a run a language, and the font that suits it."""
    fonts = properties.get_or_add_rFonts()
    language = element("w:lang", val="en-US")
    if tag in EAST_ASIAN_FONTS:
        fonts.set(qn("w:eastAsia"), EAST_ASIAN_FONTS[tag])
        fonts.set(qn("w:hint"), "eastAsia")  # or “ ” and … are drawn as in English
        language.set(qn("w:eastAsia"), tag)
    else:
        fonts.set(qn("w:hint"), "default")
    properties.append(language)


def rule_table(table: Any, *, upright: bool) -> None:
    """Draw light lines, and repeat the shaded first row on each page."""
    sides = ["w:bottom", "w:insideH", *["w:insideV"] * upright]
    borders = element("w:tblBorders", *(_border(side, LINE, size=4) for side in sides))
    table._tbl.tblPr.insert_element_before(borders, *_AFTER_TABLE_BORDERS)
    head = table.rows[0]
    head._tr.get_or_add_trPr().append(element("w:tblHeader"))
    for cell in head.cells:
        cell._tc.get_or_add_tcPr().append(element("w:shd", val="clear", color="auto", fill=TINT))


def element(name: str, *children: Any, **attributes: object) -> Any:
    made = OxmlElement(name, {qn(f"w:{key}"): str(value) for key, value in attributes.items()})
    made.extend(children)
    return made


def _border(side: str, colour: str, size: int, space: int = 0) -> Any:
    return element(side, val="single", sz=size, space=space, color=colour)


def _define(
    styles: Any, name: str, points: float, colour: str, bold: bool, before: int, after: int
) -> None:
    style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    # The template's own styles name theme fonts, which would override ours.
    style.element._remove_rPr()
    style.element._remove_pPr()
    if name != "Normal":
        style.base_style = styles["Normal"]
    font, layout = style.font, style.paragraph_format
    font.name, font.size, font.bold = LATIN_FONT, Pt(points), bold
    font.color.rgb = RGBColor.from_string(colour)
    layout.space_before, layout.space_after, layout.line_spacing = Pt(before), Pt(after), 1.1
    if name.startswith("Heading"):
        style.element.pPr.append(element("w:outlineLvl", val=int(name[-1]) - 1))
