"""The analyst's hand: each way to change the codebook, as an action that can be undone."""

from collections.abc import Callable, Collection, Sequence
from functools import partial, reduce

from PySide6.QtWidgets import QMenu

from yoten.corpus.face import Corpus, Document, Quotation
from yoten.messages import tr
from yoten.points.face import (
    CodebookEditor,
    Codes,
    Point,
    PointsReport,
    PointsRequest,
    hidden,
    imported,
    merged,
    ranked,
    read_codebook,
    removed,
    split_point,
    without_document,
)
from yoten.work import at_once
from yoten_gui import jobs
from yoten_gui.dialogs.choosing import ask_existing
from yoten_gui.tabs.points.counting import CountingTab
from yoten_gui.tabs.points.dialogs import MoveDialog, PointDialog
from yoten_gui.widgets.basics import action, warn
from yoten_gui.widgets.quotations import Link


class Hand:
    """`selected` gives the points to act on, and `asked` the request that counted them."""

    def __init__(
        self,
        tab: CountingTab[PointsRequest, PointsReport],
        selected: Callable[[], list[Point]],
        asked: Callable[[], tuple[Corpus, PointsRequest] | None],
    ) -> None:
        self._tab, self._selected, self._asked = tab, selected, asked
        self.editor = CodebookEditor(tab.session.project)
        self.wanted: Collection[str] = ()  # the points to select once they are counted
        self.menu = menu = QMenu(tab)
        self._edit = action(menu, tr("Rename or edit…"), self.edit, "F2")
        self._merge = action(menu, tr("Merge"), self.merge)
        self._split = action(menu, tr("Split"), self.split)
        self._hide = action(menu, tr("Hide"), partial(self.hide, hide=True), "Del")
        self._unhide = action(menu, tr("Show again"), partial(self.hide, hide=False))
        self._remove = action(menu, tr("Remove from the codebook"), self.remove)

    def enable_for(self, points: Sequence[Point]) -> None:
        self._edit.setEnabled(len(points) == 1)
        self._merge.setEnabled(len(points) > 1)
        self._merge.setText(tr("Merge") if len(points) > 1 else tr("Merge (select two or more)"))
        self._split.setEnabled(len(points) == 1)
        self._hide.setEnabled(any(not point.code.hidden for point in points))
        self._unhide.setVisible(any(point.code.hidden for point in points))
        self._remove.setEnabled(any(point.saved for point in points))

    def apply(self, edit: Callable[[Codes], Codes]) -> None:
        self._tab.edit(partial(self.editor.apply, edit))

    def undo(self) -> None:
        if self.editor.can_undo:
            self._tab.edit(self.editor.undo)

    def redo(self) -> None:
        if self.editor.can_redo:
            self._tab.edit(self.editor.redo)

    def new(self, name: str = "") -> None:
        self._type(None).name.setText(name)

    def edit(self) -> None:
        if len(points := self._selected()) == 1:
            self._type(points[0])

    def merge(self) -> None:
        self.apply(partial(merged, points=self._selected()))

    def split(self) -> None:
        if (asked := self._asked()) is None or len(points := self._selected()) != 1:
            return

        def parted(codes: Codes) -> None:
            listed = {point.id for point in self._listed()} - {points[0].id}
            self.wanted = [
                code.name for code in codes if code.name not in listed and not code.hidden
            ]
            self.apply(lambda _: codes)

        work = split_point(self._tab.session.workspace, *asked, points[0])
        self._tab.lookup.start(work, parted, partial(warn, self._tab))

    def hide(self, *, hide: bool) -> None:
        points = self._selected()
        if hide:  # the reader stays here, and does not follow it to the end of the list
            self.wanted = self._following(points)
        self._apply_to_each(points, partial(hidden, hide=hide))

    def remove(self) -> None:
        self._apply_to_each(self._selected(), lambda codes, point: removed(codes, point.id))

    def keep_all(self) -> None:
        unsaved = [point.code for point in self._listed() if not point.saved]
        self.apply(partial(imported, new=unsaved))
        self._tab.session.notify(tr("These points will be counted in every corpus of the project."))

    def import_codebook(self) -> None:
        pattern = f"{tr('Codebook')} (*.xlsx *.xls *.csv *.tsv *.jsonl)"
        if (path := ask_existing(self._tab, tr("Import a codebook…"), pattern)) is None:
            return
        self._tab.session.workspace.sources.add(path)

        def read(new: Codes) -> None:
            self.wanted = [new[0].name]
            self.apply(partial(imported, new=new))
            self._tab.session.notify(tr("Codes imported: {count}", count=len(new)))

        jobs.start(self._tab, at_once(partial(read_codebook, path)), read, partial(warn, self._tab))

    def links(self, point: Point, statement: Quotation) -> list[Link]:
        """What can be done with one of a point's statements."""
        if not point.code.name:  # what fits nowhere is no code
            return [Link(tr("Move…"), partial(self.move, statement, None))]
        return [
            Link(tr("Take out"), partial(self.take_out, statement, point)),
            Link(tr("Move…"), partial(self.move, statement, point)),
        ]

    def move(self, statement: Quotation, source: Point | None) -> None:
        targets = [point for point in self._listed() if source is None or point.id != source.id]
        if not targets:
            self._tab.session.notify(tr("There is no other point. Make one first."))
        elif (document := self._document_of(statement)) is not None:
            dialog = MoveDialog(self.editor, (document, statement), source, targets, self._tab)
            self._tab.edit_in(dialog)

    def take_out(self, statement: Quotation, point: Point) -> None:
        if (document := self._document_of(statement)) is not None:
            self.apply(partial(without_document, point=point, document=document))

    def _document_of(self, statement: Quotation) -> Document | None:
        corpus = self._tab.session.corpus
        document = corpus.find(statement.document) if corpus else None
        if (
            document is not None
            and document.text[statement.start : statement.end] == statement.text
        ):
            return document
        self._tab.session.notify(
            tr("The document has changed or been removed. This is the saved quotation.")
        )
        return None

    def _listed(self) -> Sequence[Point]:
        return () if self._tab.shown is None else ranked(self._tab.shown[1])

    def _following(self, points: Sequence[Point]) -> list[str]:
        ids, gone = [point.id for point in self._listed()], {point.id for point in points}
        first = min((ids.index(each) for each in gone if each in ids), default=0)
        return [each for each in (*ids[first:], *ids[:first][::-1]) if each not in gone][:1]

    def _type(self, point: Point | None) -> PointDialog:
        def saved() -> None:
            self.wanted = [dialog.typed_name]

        dialog = PointDialog(self.editor, point, self._tab)
        dialog.accepted.connect(saved)
        self._tab.edit_in(dialog)
        return dialog

    def _apply_to_each(
        self, points: Sequence[Point], edit: Callable[[Codes, Point], Codes]
    ) -> None:
        self.apply(partial(reduce, edit, points))
