"""MHT: web pages saved in one file, as the parts of an e-mail."""

import email
from collections.abc import Iterator


def pages_in(archive: bytes) -> Iterator[tuple[bytes, str | None]]:
    """Yield each page, with the encoding that the file names for it."""
    for part in email.message_from_bytes(archive.removeprefix(b"\xef\xbb\xbf")).walk():
        page = part.get_payload(decode=True)
        if part.get_content_type() == "text/html" and isinstance(page, bytes):
            yield page, part.get_content_charset()
