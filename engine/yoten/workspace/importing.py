"""Importing files into a project, with an account of every row."""

import math
import os
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from yoten.corpus.documents import Corpus, Document, Skipped
from yoten.corpus.filters import matching
from yoten.export.tables import Table
from yoten.messages import InputError, tr, trn
from yoten.project.documents import Fields
from yoten.project.files import file_at
from yoten.project.ledger import Incoming, Outcome
from yoten.project.merging import Merger
from yoten.project.project import SUFFIX, Project, checked_name
from yoten.project.replaced import Replaced
from yoten.reading.file_fields import typed_fields
from yoten.reading.folders import expanded
from yoten.reading.records import well_formed
from yoten.work import Progress, Work
from yoten.workspace import whereabouts
from yoten.workspace.fields import GivenFields, fields_for_files
from yoten.workspace.opening import only_corpus
from yoten.workspace.sources import Batch, Blank, Reading, ReadOptions, list_files, read_file
from yoten.workspace.workspace import Workspace

_AUTOMATIC, _NO_FIELDS = ReadOptions(), GivenFields()
# Every transaction waits for the disk, so small files that are read in this time share one.
_GATHER_SECONDS = 0.5


@dataclass
class Account:
    """What became of each file and row: it is counted in `added`, or listed once."""

    corpus: str
    earlier: int = 0  # documents that the corpus held before
    added: int = 0
    repeats: int = 0  # those of the added whose text another document has too
    corrected: list[Skipped] = field(default_factory=list)  # each replaced its earlier version
    skipped: list[Skipped] = field(default_factory=list)  # blank, unreadable or filtered out
    present: list[Skipped] = field(default_factory=list)  # already in the corpus
    notes: list[str] = field(default_factory=list)  # guesses that the user should check
    has_rows: bool = False  # of a table, and not whole files alone

    @property
    def not_added(self) -> list[Skipped]:
        """Those that need attention come first."""
        skipped = sorted(self.skipped, key=lambda item: isinstance(item, Blank))
        return [*skipped, *self.present]

    def describe(self) -> str:
        """Such as "2,000 rows: 1,940 added, 45 blank, 15 already here."."""
        blank = sum(isinstance(item, Blank) for item in self.skipped)
        other = len(self.skipped) - blank
        counts = [tr("{n} added", n=f"{self.added:,}")]
        if self.corrected:
            counts.append(tr("{n} corrected", n=f"{len(self.corrected):,}"))
        if blank:
            counts.append(tr("{n} blank", n=f"{blank:,}"))
        if self.present:
            counts.append(tr("{n} already here", n=f"{len(self.present):,}"))
        if other:
            counts.append(tr("{n} skipped", n=f"{other:,}"))
        total = self.added + len(self.corrected) + len(self.not_added)
        listed = ", ".join(counts)
        if self.has_rows:
            account = trn(total, "{n} row: {counts}.", "{n} rows: {counts}.", counts=listed)
        else:
            account = trn(total, "{n} file: {counts}.", "{n} files: {counts}.", counts=listed)
        if self.repeats:
            account += " " + trn(
                self.repeats,
                "{n} added row has the same text as another.",
                "{n} added rows have the same text as another.",
            )
        # With no row in common, these may be other files that only have the same name.
        if self.earlier and self.added and not self.present and not self.corrected:
            account += " " + trn(
                self.earlier,
                "The corpus “{name}” already held {n} other document.",
                "The corpus “{name}” already held {n} other documents.",
                name=self.corpus,
            )
        return account


def import_files(
    workspace: Workspace,
    paths: Iterable[str | os.PathLike[str]],
    corpus_name: str,
    options: ReadOptions = _AUTOMATIC,
    per_file: Mapping[Path, ReadOptions] | None = None,
    where: Sequence[str] = (),
) -> Work[Account]:
    """Add the new and corrected rows of files and folders to a corpus, which is made if need be.

    However this is stopped, each file is in the project whole or not at all.
    """
    merger = Merger(workspace.project, corpus_name)
    account = Account(merger.name)
    found = list_files(paths, account.skipped.append)
    files = [(path, root, (per_file or {}).get(path, options)) for path, root in found]
    return (yield from _import(files, where, lambda: merger, account, {}))


def import_reading(workspace: Workspace, reading: Reading, corpus_name: str) -> Work[Account]:
    """Add documents that have been read already, such as pasted text."""
    merger = Merger(workspace.project, corpus_name)
    account = Account(merger.name, skipped=list(reading.skipped), has_rows=True)
    yield from _merge(merger, [Incoming(reading.corpus.documents)], account)
    return account


def import_into(
    path: Path,
    sources: Sequence[str],
    corpus_name: str | None,
    options: ReadOptions = _AUTOMATIC,
    where: Sequence[str] = (),
    fields: GivenFields = _NO_FIELDS,
) -> Work[Account]:
    """Import into the project at `path`. If there is none, it is made with the first documents."""
    if path.suffix.lower() != SUFFIX:
        raise InputError("Name the project first, as a .yoten file. {path} is not one.", path=path)
    reports: list[Skipped] = []
    path, found = expanded(path), list_files(sources, reports.append)
    if fields.table is not None:  # which may lie among the files that it describes
        found = [file for file in found if file[0].resolve() != fields.table.resolve()]
    shared = typed_fields(fields.values, options)
    own = yield from fields_for_files(fields, sources, [file for file, _ in found], options)
    files = [(*file, options) for file in found]
    name = _named_after(expanded(sources[0])) if corpus_name is None else checked_name(corpus_name)
    with ExitStack() as stack:

        @cache
        def project() -> Project:
            return stack.enter_context(Project.open_or_create(path))

        if path.exists():
            names = [info.name for info in project().corpora()]
            if corpus_name is None and names and name not in names:
                name = only_corpus(project())
        account = Account(name, skipped=reports, notes=list(own.notes))
        merger = cache(lambda: Merger(project(), name, shared))
        yield from _import(files, where, merger, account, own.by_file)
        if (account.present or account.corrected) and (unchanged := merger().finish()):
            note = trn(
                unchanged,
                "{n} document was here already, so “{names}” was set only on the new ones.",
                "{n} documents were here already, so “{names}” was set only on the new ones.",
                names=", ".join(shared),
            )
            account.notes.append(note)
        return account


def replaced_table(rows: Sequence[Replaced]) -> Table:
    """Each replaced row beside the present one, with the fields in which they differ."""

    def told(document: Document, other: Document) -> str:
        fields = {tr("Title"): document.title} if document.title != other.title else {}
        fields |= {k: v for k, v in document.metadata.items() if v != other.metadata.get(k)}
        return " · ".join([*(f"{name}: {value}" for name, value in fields.items()), document.text])

    cells = [
        (
            row.number,
            f"{row.when.astimezone():%Y-%m-%d %H:%M}",
            row.earlier.origin.cite(),
            told(row.earlier, row.current),
            told(row.current, row.earlier),
        )
        for row in rows
    ]
    columns = ("#", tr("Replaced"), tr("Source"), tr("Earlier version"), tr("Present version"))
    return Table(tr("Replaced rows"), columns, cells)


def _import(
    files: Sequence[tuple[Path, Path, ReadOptions]],
    where: Sequence[str],
    merger: Callable[[], Merger],
    account: Account,
    fields: Mapping[str, Fields],
) -> Work[Account]:
    """`merger` is first called when there is something to save."""
    gathered: list[Incoming] = []
    saved, batch = -math.inf, Batch(path for path, _, _ in files)
    for number, (path, root, options) in enumerate(files, 1):
        yield Progress(tr("Reading files"), number - 1, len(files))
        reading = yield from read_file(path, root, options, batch)
        whole = reading.corpus
        account.has_rows |= any(each.origin.row is not None for each in whole)
        reading = _filtered(reading, where) if where else reading
        account.skipped += reading.skipped
        account.notes += [note for note in reading.notes if note not in account.notes]
        if len(reading.corpus):
            if checksum := whole.documents[0].origin.checksum:
                whereabouts.remember(checksum, path)
            unwanted = {each.id for each in whole if reading.corpus.find(each.id) is None}
            file, folder = file_at(path, options), well_formed(root.name)
            own = fields.get(path.as_posix(), {})
            gathered.append(Incoming(whole.documents, file, folder, unwanted, own))
        if gathered and (number == len(files) or time.monotonic() - saved >= _GATHER_SECONDS):
            yield from _merge(merger(), gathered, account)
            gathered, saved = [], time.monotonic()
    return account


def _named_after(source: Path) -> str:
    source = source.resolve()
    return well_formed(source.name if source.is_dir() else source.stem).strip() or tr("Documents")


def _filtered(reading: Reading, where: Sequence[str]) -> Reading:
    """A file that the filter does not fit, such as one without its field, is left out whole."""
    if not len(reading.corpus):
        return reading
    try:
        kept = Corpus(matching(reading.corpus, where))
    except InputError as error:
        whole = Skipped(reading.corpus.documents[0].origin.file, str(error))
        return Reading(Corpus(()), [*reading.skipped, whole])
    reason = tr("It does not pass the filter.")
    left = [Skipped(d.origin.cite(), reason) for d in reading.corpus if kept.find(d.id) is None]
    return replace(reading, corpus=kept, skipped=reading.skipped + left)


def _merge(merger: Merger, files: list[Incoming], account: Account) -> Work[None]:
    account.earlier = merger.earlier
    reasons = {
        Outcome.PRESENT: (account.present, tr("It is in the corpus already.")),
        Outcome.OUTDATED: (account.present, tr("The corpus has a later version of it.")),
        Outcome.CORRECTED: (account.corrected, tr("It replaced its earlier version.")),
    }
    for change in (yield from merger.add(files)):
        if change.outcome in reasons:
            listed, reason = reasons[change.outcome]
            listed.append(Skipped(change.document.origin.cite() or change.document.id, reason))
        else:
            account.added += 1
            account.repeats += change.outcome is Outcome.REPEAT
