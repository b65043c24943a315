"""Files, folders and pasted text, read into a corpus."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from yoten.corpus.documents import Corpus, Document, Origin, Skipped
from yoten.language.detect import detect_languages
from yoten.messages import InputError, tr
from yoten.reading import formats
from yoten.reading.folders import list_files, source_at
from yoten.reading.formats import SUFFIXES
from yoten.reading.records import Blank, Contents, ReadOptions, Source, default_id
from yoten.work import Progress, Work, finish

__all__ = [
    "SUFFIXES",
    "Blank",
    "ReadOptions",
    "Reading",
    "default_id",
    "list_files",
    "read_file",
    "read_pasted",
    "read_sources",
]

_AUTOMATIC = ReadOptions()


@dataclass(frozen=True)
class Reading:
    """The documents read, and every file or row that gave none."""

    corpus: Corpus
    skipped: list[Skipped]


def read_sources(
    paths: Iterable[str | os.PathLike[str]], options: ReadOptions = _AUTOMATIC
) -> Work[Reading]:
    """Read files and folders, going on past bad files. Finding no document at all is refused."""
    given = [Path(path) for path in paths]
    files = list_files(given)
    contents = Contents()
    for done, (path, root) in enumerate(files):
        yield Progress(tr("Reading files"), done, len(files))
        found = yield from _read(source_at(path, root), options)
        contents.records += found.records
        contents.skipped += found.skipped
    if not contents.records:
        causes = [f"{item.source}: {item.reason}" for item in contents.skipped[:20]]
        raise InputError(
            "No text was found in {names}.{causes}",
            names=", ".join(map(str, given)),
            causes="".join(f"\n{cause}" for cause in causes),
        )
    return (yield from _identify(contents, options, given[0].absolute().stem))


def read_file(path: Path, root: Path, options: ReadOptions = _AUTOMATIC) -> Work[Reading]:
    """Read one entry of `list_files`. A file that cannot be read is listed as skipped."""
    source = source_at(path, root)
    contents = yield from _read(source, options)
    try:
        return (yield from _identify(contents, options, path.stem))
    except InputError as error:
        return Reading(Corpus(()), [Skipped(source.name, str(error))])


def read_pasted(text: str, options: ReadOptions = _AUTOMATIC) -> Reading:
    """Read text from the clipboard."""
    contents = Contents()
    contents.add(text, Origin(tr("Pasted text")))
    return finish(_identify(contents, options, tr("Pasted text")))


def _read(source: Source, options: ReadOptions) -> Work[Contents]:
    try:
        return (yield from formats.read(source, options))
    except InputError as error:
        return Contents(skipped=[Skipped(source.name, str(error))])


def _identify(contents: Contents, options: ReadOptions, name: str) -> Work[Reading]:
    """Give each record its language."""
    records = contents.records
    yield Progress(tr("Detecting languages"))
    if options.language:
        languages = [options.language] * len(records)
    else:
        languages = detect_languages([record.text for record in records])
    documents = (
        Document(record.id, record.text, language, record.title, record.metadata, record.origin)
        for record, language in zip(records, languages, strict=True)
    )
    return Reading(Corpus(documents, name), contents.skipped)
