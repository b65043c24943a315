"""Importing files into a project, with an account of every row."""

import math
import os
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from yoten.corpus.documents import Skipped, digest
from yoten.messages import tr, trn
from yoten.project.merging import Incoming, Merger, Outcome
from yoten.work import Progress, Work
from yoten.workspace.sources import Blank, Reading, ReadOptions, list_files, read_file
from yoten.workspace.workspace import Workspace

_AUTOMATIC = ReadOptions()
# Every transaction waits for the disk, so small files that are read in this time share one.
_GATHER_SECONDS = 0.5


@dataclass
class Account:
    """What became of each file and row: it is counted in `added`, or listed once."""

    corpus: str
    added: int = 0
    repeats: int = 0  # those of the added whose text another document has too
    skipped: list[Skipped] = field(default_factory=list)  # blank or unreadable
    present: list[Skipped] = field(default_factory=list)  # already in the corpus
    clashing: list[Skipped] = field(default_factory=list)  # another text has the id

    @property
    def not_added(self) -> list[Skipped]:
        """Those that need attention come first."""
        skipped = sorted(self.skipped, key=lambda item: isinstance(item, Blank))
        return [*self.clashing, *skipped, *self.present]

    def describe(self) -> str:
        """Such as "2,000 rows: 1,940 added, 45 blank, 15 already here."."""
        blank = sum(isinstance(item, Blank) for item in self.skipped)
        unread = len(self.skipped) - blank
        counts = [tr("{n} added", n=f"{self.added:,}")]
        if blank:
            counts.append(tr("{n} blank", n=f"{blank:,}"))
        if self.present:
            counts.append(tr("{n} already here", n=f"{len(self.present):,}"))
        if self.clashing:
            counts.append(tr("{n} with an id in use", n=f"{len(self.clashing):,}"))
        if unread:
            counts.append(tr("{n} not read", n=f"{unread:,}"))
        total = self.added + len(self.not_added)
        account = trn(total, "{n} row: {counts}.", "{n} rows: {counts}.", counts=", ".join(counts))
        if not self.repeats:
            return account
        repeats = trn(
            self.repeats,
            "{n} added row has the same text as another.",
            "{n} added rows have the same text as another.",
        )
        return f"{account} {repeats}"


def import_files(
    workspace: Workspace,
    paths: Iterable[str | os.PathLike[str]],
    corpus_name: str,
    options: ReadOptions = _AUTOMATIC,
    per_file: Mapping[Path, ReadOptions] | None = None,
) -> Work[Account]:
    """Add the new rows of files and folders to a corpus, which is made if need be.

    However this is stopped, each file is in the project whole or not at all.
    """
    merger = Merger(workspace.project, corpus_name)
    account = Account(merger.name)
    files = list_files([Path(path) for path in paths])
    gathered: list[Incoming] = []
    saved = -math.inf
    for number, (path, root) in enumerate(files, 1):
        yield Progress(tr("Reading files"), number - 1, len(files))
        reading = yield from read_file(path, root, (per_file or {}).get(path, options))
        account.skipped += reading.skipped
        if len(reading.corpus):
            # A digest, so that a shared project does not give away the names of folders.
            gathered.append(Incoming(digest(str(path.resolve())), reading.corpus.documents))
        if gathered and (number == len(files) or time.monotonic() - saved >= _GATHER_SECONDS):
            yield from _merge(merger, gathered, account)
            gathered, saved = [], time.monotonic()
    return account


def import_reading(workspace: Workspace, reading: Reading, corpus_name: str) -> Work[Account]:
    """Add documents that have been read already, such as pasted text."""
    merger = Merger(workspace.project, corpus_name)
    account = Account(merger.name, skipped=list(reading.skipped))
    yield from _merge(merger, [Incoming("", reading.corpus.documents)], account)
    return account


def _merge(merger: Merger, files: list[Incoming], account: Account) -> Work[None]:
    present = tr("It is in the corpus already.")
    edited = tr("It is in the corpus already, and keeps its earlier title and metadata.")
    for document, outcome in (yield from merger.add(files)):
        if outcome in (Outcome.ADDED, Outcome.REPEAT):
            account.added += 1
            account.repeats += outcome is Outcome.REPEAT
            continue
        source = document.origin.cite() or document.id
        if outcome is Outcome.CLASH:
            reason = tr(
                "The id “{id}” belongs to a different text. Import into another corpus, or "
                "without the id column.",
                id=document.id,
            )
            account.clashing.append(Skipped(source, reason))
        else:
            reason = present if outcome is Outcome.PRESENT else edited
            account.present.append(Skipped(source, reason))
