"""Stated limits. Each is checked before the memory that it guards is spent."""

from yoten.messages import InputError

MEGABYTE = 1_000_000
FILE_BYTES = 500 * MEGABYTE
UNPACKED_BYTES = 1_000 * MEGABYTE
DOCUMENT_CHARACTERS = 5_000_000
JSON_DEPTH = 100


class LimitError(InputError):
    """The input is past a stated limit."""


def check_file_size(size: int, limit: int = FILE_BYTES) -> None:
    if size > limit:
        raise LimitError(
            "The file is larger than the limit of {limit} MB. Split it into smaller files.",
            limit=f"{limit // MEGABYTE:,}",
        )


def check_document_length(characters: int) -> None:
    if characters > DOCUMENT_CHARACTERS:
        raise LimitError(
            "The text is longer than the limit of {limit} characters for one document. Split it.",
            limit=f"{DOCUMENT_CHARACTERS:,}",
        )
