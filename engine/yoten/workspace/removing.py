"""Removing documents or a corpus, and telling the user what that takes with it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from yoten.corpus.documents import Corpus
from yoten.messages import InputError, tr
from yoten.project.encoding import decode, encode
from yoten.project.project import Project


@dataclass(frozen=True)
class Mention:
    """A run, a brief's item or other saved work that holds text of the documents."""

    place: str
    title: str
    whole: bool = False  # it goes altogether, rather than losing that text

    def describe(self) -> str:
        name = (
            tr("{place}: {title}", place=self.place, title=self.title) if self.title else self.place
        )
        return tr("{name} (all of it)", name=name) if self.whole else name


def mentions_of(project: Project, corpus: str, ids: Collection[str] | None = None) -> list[Mention]:
    """Change nothing. With no `ids`, it is the whole corpus that would be removed."""
    quoting = project.quoting(corpus, ids)
    rows = {(cell.table, cell.key) for cell in quoting.cells}
    mentions = [
        Mention(tr("Saved run"), run.title, run.id in quoting.whole_runs)
        for run in project.runs()
        if run.id in quoting.whole_runs or ("runs", run.id) in rows
    ]
    mentions += (
        Mention(tr("Queries"), q.name) for q in project.queries() if ("queries", q.id) in rows
    )
    names = {"gold": tr("Gold sentences"), "opinion corrections": tr("Corrections")}
    for cell, (before, erased) in quoting.cells.items():
        if cell.table == "kept":
            items = [Mention(tr("Brief"), title) for title in _changed_items(before, erased.value)]
            mentions += items or [Mention(names.get(str(cell.key), str(cell.key)), "")]
    return mentions


def remove_from(
    project: Project, corpus: str, ids: Collection[str] | None, *, keep_quotations: bool
) -> None:
    if ids is None:
        project.remove_corpus(corpus, keep_quotations=keep_quotations)
    else:
        project.remove_documents(corpus, ids, keep_quotations=keep_quotations)


def checked_ids(corpus: Corpus, ids: Iterable[str]) -> set[str]:
    """A mistyped id must not pass for a removal."""
    chosen = set(ids)
    if unknown := sorted(each for each in chosen if corpus.find(each) is None):
        raise InputError("No document has the id “{id}”, so nothing was removed.", id=unknown[0])
    return chosen


def _changed_items(before: Any, after: Any) -> Iterator[str]:
    if before == after:
        return
    if isinstance(before, dict) and "clipping" in before:
        quoted = (
            each["quotation"]["text"] for each in (before["clipping"] or {}).get("passages", ())
        )
        title = decode(encode(before["text"]), str)  # one that Yoten gave is stored untranslated
        yield " ".join((title or next(quoted, "")).split())[:80]
    elif isinstance(before, dict):
        for old, new in zip(before.values(), after.values(), strict=False):
            yield from _changed_items(old, new)
    elif isinstance(before, list):
        for old, new in zip(before, after, strict=True):
            yield from _changed_items(old, new)
