"""Answers given in a PDF's form fields, or typed on to its page with a viewer's text tool."""

import ctypes
from collections.abc import Iterator
from typing import Any

from pypdfium2 import raw

from yoten.reading.pages.geometry import Box
from yoten.reading.pages.pdfium import Sheet

TICKED, UNTICKED = "☑", "☐"
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_PASSWORD = 1 << 13


def answers_on(sheet: Sheet) -> Iterator[tuple[Box, str]]:
    """Yield each field's box and whole value, which may be more than the box shows."""
    for index in range(raw.FPDFPage_GetAnnotCount(sheet.page)):
        annotation = raw.FPDFPage_GetAnnot(sheet.page, index)
        try:
            is_seen = not raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN
            text = _value(sheet.page.pdf.formenv, annotation).strip() if is_seen else ""
            place = raw.FS_RECTF()
            raw.FPDFAnnot_GetRect(annotation, place)
        finally:
            raw.FPDFPage_CloseAnnot(annotation)
        if text:
            box = sheet.box(place.left, place.bottom, place.right, place.top)
            yield box, "\n".join(text.splitlines())


def _value(form: Any, annotation: Any) -> str:
    subtype = raw.FPDFAnnot_GetSubtype(annotation)
    if subtype == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if subtype != raw.FPDF_ANNOT_WIDGET:
        return ""
    kind = raw.FPDFAnnot_GetFormFieldType(form, annotation) if form else -1
    if kind < 0:  # programs that merge PDFs keep the fields, but lose the list of them
        is_text = _string(raw.FPDFAnnot_GetStringValue, annotation, b"FT") in ("Tx", "Ch")
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"V") if is_text else ""
    if kind in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return TICKED if raw.FPDFAnnot_IsChecked(form, annotation) else UNTICKED
    if kind in (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX):
        chosen = [
            _string(raw.FPDFAnnot_GetOptionLabel, form, annotation, option)
            for option in range(raw.FPDFAnnot_GetOptionCount(form, annotation))
            if raw.FPDFAnnot_IsOptionSelected(form, annotation, option)
        ]
        return "\n\n".join(chosen) or _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)
    is_secret = raw.FPDFAnnot_GetFormFieldFlags(form, annotation) & _PASSWORD
    if kind == raw.FPDF_FORMFIELD_TEXTFIELD and not is_secret:
        return _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)
    return ""


def _string(function: Any, *arguments: object) -> str:
    buffer = ctypes.create_string_buffer(function(*arguments, None, 0))
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), len(buffer))
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")
