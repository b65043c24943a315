"""Stated limits. Each is checked before the memory that it guards is spent."""

from yoten.messages import InputError

MEGABYTE = 1_000_000
FILE_BYTES = 500 * MEGABYTE
UNPACKED_BYTES = 1_000 * MEGABYTE
ROWS = 1 << 20  # a full sheet in Excel; of a file, and of a corpus
DOCUMENT_CHARACTERS = 5_000_000
PAGE_ELEMENTS = 1_000_000
OFFICE_ELEMENTS = 3_000_000
OFFICE_DEPTH = 200
TANGLED_TAGS = 2_000
STYLE_CHARACTERS = 10_000_000
SHEET_CELLS = 20_000_000
DRAWING_BYTES = 50 * MEGABYTE
PICTURE_PIXELS = 120_000_000
JSON_DEPTH = 100
JSON_FIELDS = 5_000


class LimitError(InputError):
    """The input is past a stated limit."""


def check_file_size(size: int) -> None:
    if size > FILE_BYTES:
        raise LimitError(
            "The file is larger than the limit of {limit} MB. Split it into smaller files.",
            limit=f"{FILE_BYTES // MEGABYTE:,}",
        )


def check_unpacked_size(size: int) -> None:
    if size > UNPACKED_BYTES:
        raise LimitError(
            "The file unpacks to more than the limit of {limit} MB. Split it into smaller files.",
            limit=f"{UNPACKED_BYTES // MEGABYTE:,}",
        )


def check_drawing_size(size: int) -> None:
    if size > DRAWING_BYTES:
        raise LimitError(
            "One page's text and drawings unpack to more than the limit of {limit} MB. "
            "Save a copy without that page.",
            limit=DRAWING_BYTES // MEGABYTE,
        )


def too_many_pixels() -> LimitError:
    return LimitError(
        "The picture has more than the limit of {limit} pixels. Save a smaller copy.",
        limit=f"{PICTURE_PIXELS:,}",
    )


def check_document_length(characters: int) -> None:
    if characters > DOCUMENT_CHARACTERS:
        raise too_long()


def too_long() -> LimitError:
    return LimitError(
        "The text is longer than the limit of {limit} characters for one document. Split it.",
        limit=f"{DOCUMENT_CHARACTERS:,}",
    )


def check_elements(count: int, limit: int) -> None:
    if count > limit:
        raise LimitError(
            "The file has more than the limit of {limit} paragraphs, cells and other elements. "
            "Split it.",
            limit=f"{limit:,}",
        )


def check_office_depth(depth: int) -> None:
    if depth > OFFICE_DEPTH:
        raise LimitError(
            "The file's elements are nested deeper than the limit of {limit}.", limit=OFFICE_DEPTH
        )


def check_tangle(unclosed: int, strays: int) -> None:
    if min(unclosed, strays) > TANGLED_TAGS:
        raise LimitError(
            "The page has more than the limit of {limit} unclosed tags, and as many closing tags "
            "that match none. Open it in a browser and save it again.",
            limit=f"{TANGLED_TAGS:,}",
        )


def check_style_length(characters: int) -> None:
    if characters > STYLE_CHARACTERS:
        raise LimitError(
            "The page's styles are longer than the limit of {limit} characters. Save it as text.",
            limit=f"{STYLE_CHARACTERS:,}",
        )


def check_row_count(rows: int) -> None:
    if rows > ROWS:
        raise LimitError(
            "That makes more than the limit of {limit} rows or documents. "
            "Split them between corpora.",
            limit=f"{ROWS:,}",
        )


def check_sheet_size(rows: int, columns: int) -> None:
    if rows * columns > SHEET_CELLS:
        raise LimitError(
            "A sheet spans {rows} rows and {columns} columns, more than the limit of {limit} "
            "cells. Delete any stray cells far from the table.",
            rows=f"{rows:,}",
            columns=f"{columns:,}",
            limit=f"{SHEET_CELLS:,}",
        )


def check_workbook_text(size: int) -> None:
    """A workbook stores a repeated text once, but every cell that shows it needs a copy."""
    if size > FILE_BYTES:
        raise LimitError(
            "The cells hold more text than the limit of {limit} MB. Split the workbook.",
            limit=f"{FILE_BYTES // MEGABYTE:,}",
        )


def check_field_count(fields: int) -> None:
    if fields > JSON_FIELDS:
        raise LimitError(
            "The objects have more than the limit of {limit} different keys. Give the same "
            "things the same keys.",
            limit=f"{JSON_FIELDS:,}",
        )


def too_deep() -> LimitError:
    return LimitError("The JSON is nested deeper than the limit of {limit}.", limit=JSON_DEPTH)
