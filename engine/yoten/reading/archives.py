"""Office files are zip archives of XML."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from yoten.reading.limits import check_unpacked_size
from yoten.reading.refusals import locked, parsing

ZIP_SIGNATURE = b"PK\x03\x04"
# The container of .xls and .doc, and also of every newer Office file that has a password.
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"

_CHUNK = 1 << 18
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")


@contextmanager
def open_archive(file: Path | BinaryIO) -> Iterator[zipfile.ZipFile]:
    """Open an archive that is whole, unlocked and within the limit."""
    if isinstance(file, Path) and signature(file) == OLE_SIGNATURE:
        check_not_encrypted(file)
    with parsing(), zipfile.ZipFile(file) as archive:
        check_unpacked_size(sum(member.file_size for member in archive.infolist()))
        if any(member.flag_bits & 1 for member in archive.infolist()):
            raise locked()
        yield archive


def chunks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    with archive.open(name) as member:
        while chunk := member.read(_CHUNK):
            yield chunk


def signature(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4)


def check_not_encrypted(path: Path) -> None:
    with path.open("rb") as file:
        # Directory entries are aligned, so none straddles two chunks.
        while chunk := file.read(_CHUNK):
            if _ENCRYPTED_STREAM in chunk:
                raise locked()
