"""Files, folders and pasted text, read into a corpus."""

import itertools
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from yoten.corpus.documents import Corpus, Document, Skipped
from yoten.language.detect import detecting_languages
from yoten.messages import InputError, tr
from yoten.project.files import file_at
from yoten.project.ledger import Incoming, Ledger, Outcome
from yoten.reading import pasted
from yoten.reading.batches import Batch
from yoten.reading.delimited import is_tab_separated
from yoten.reading.folders import list_files, source_at
from yoten.reading.formats import SUFFIXES
from yoten.reading.records import Blank, Contents, ReadOptions, Unanswered, default_id
from yoten.work import Progress, Work, finish

__all__ = [
    "SUFFIXES",
    "Batch",
    "Blank",
    "ReadOptions",
    "Reading",
    "Unanswered",
    "check_answered",
    "default_id",
    "is_tab_separated",
    "list_files",
    "read_file",
    "read_pasted",
    "read_sources",
]

_AUTOMATIC = ReadOptions()
_CAUSES_SHOWN = 20


@dataclass(frozen=True)
class Reading:
    """The documents read, and every file or row that gave none."""

    corpus: Corpus
    skipped: list[Skipped]
    notes: Sequence[str] = ()  # guesses that the user should check
    files: Sequence[Path] = ()  # even those that gave no document


def read_sources(
    paths: Iterable[str | os.PathLike[str]], options: ReadOptions = _AUTOMATIC
) -> Work[Reading]:
    """Read files and folders, going on past bad files.

    Finding no document at all is refused, and so is a file that needs an answer.
    """
    given = list(paths)
    contents = Contents()
    files = list_files(given, contents.skipped.append)
    batch = Batch(path for path, _ in files)
    for done, (path, root) in enumerate(files):
        yield Progress(tr("Reading files"), done, len(files))
        contents.extend((yield from batch.read(source_at(path, root), options)))
    check_answered(contents.skipped)
    if not contents.records:
        causes = [f"{item.source}: {item.reason}" for item in contents.skipped[:_CAUSES_SHOWN]]
        raise InputError(
            "No text could be read from {names}.{causes}",
            names=", ".join(map(str, given)),
            causes="".join(f"\n{cause}" for cause in causes),
        )
    documents, skipped = (yield from _documents(contents, options)), contents.skipped
    if len(files) > 1:
        documents = yield from _each_row_once(documents, files, skipped)
    corpus = _corpus(documents, Path(given[0]).absolute().stem)
    return Reading(corpus, skipped, contents.notes, [path for path, _ in files])


def read_file(
    path: Path, root: Path, options: ReadOptions = _AUTOMATIC, batch: Batch | None = None
) -> Work[Reading]:
    """Read one entry of `list_files`. A file that cannot be read is listed as skipped."""
    source = source_at(path, root)
    contents = yield from (batch or Batch([path])).read(source, options)
    try:
        return (yield from _identify(contents, options, path.stem))
    except InputError as error:
        return Reading(Corpus(()), [Skipped(source.name, str(error))])


def read_pasted(text: str, options: ReadOptions = _AUTOMATIC, by_line: bool = False) -> Reading:
    """Read text from the clipboard: spreadsheet cells, a document a line, or one document."""
    name = tr("Pasted text")
    return finish(_identify(finish(pasted.read(name, text, options, by_line)), options, name))


def check_answered(skipped: Iterable[Skipped]) -> None:
    """Refuse to go on without a file that only waits for an answer: every count would be wrong."""
    if waiting := [item for item in skipped if isinstance(item, Unanswered)]:
        raise InputError(
            "These files are not read until you answer:{causes}",
            causes="".join(f"\n{item.source}: {item.reason}" for item in waiting[:_CAUSES_SHOWN]),
        )


def _identify(contents: Contents, options: ReadOptions, name: str) -> Work[Reading]:
    documents = yield from _documents(contents, options)
    return Reading(_corpus(documents, name), contents.skipped, contents.notes)


def _each_row_once(
    documents: list[Document], files: list[tuple[Path, Path]], skipped: list[Skipped]
) -> Work[list[Document]]:
    """Keep what importing the files would, and add the other rows to `skipped`."""
    ledger, paths = Ledger(), {source_at(*file).name: file[0] for file in files}
    for name, rows in itertools.groupby(documents, lambda document: document.origin.file):
        incoming = Incoming(_corpus(rows, name).documents, file_at(paths[name]))
        for change in (yield from ledger.add(incoming)):
            if change.outcome not in (Outcome.ADDED, Outcome.REPEAT):
                kept = change.held.document.origin.cite()
                reason = tr("It is counted once, as {source}.", source=kept)
                skipped.append(Skipped((change.before or change.document).origin.cite(), reason))
    return [held.document for held in ledger.held.values()]


def _documents(contents: Contents, options: ReadOptions) -> Work[list[Document]]:
    """Give each record its language."""
    records = contents.records
    if options.language is None:
        languages = yield from detecting_languages([record.text for record in records])
    else:
        languages = [options.language] * len(records)
    return [
        Document(record.id, record.text, language, record.title, record.metadata, record.origin)
        for record, language in zip(records, languages, strict=True)
    ]


def _corpus(documents: Iterable[Document], name: str) -> Corpus:
    try:
        return Corpus(documents, name)
    except InputError as clash:
        raise InputError(
            "{clash} To go by file and row instead, choose no id column (--id-column '').",
            clash=clash,
        ) from None
