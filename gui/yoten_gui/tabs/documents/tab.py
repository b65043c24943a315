"""The documents in scope, to search, read, select and remove."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QInputDialog, QLineEdit, QMenu, QStackedWidget, QWidget

from yoten.corpus.face import Scope
from yoten.export.face import Destination, delimited, write_table
from yoten.messages import InputError, later, tr, trn
from yoten.work import Progress, at_once
from yoten.workspace.face import Browser, Listing
from yoten_gui import jobs
from yoten_gui.dialogs.changes import change
from yoten_gui.dialogs.fields import FieldsDialog
from yoten_gui.dialogs.importing import add_files
from yoten_gui.dialogs.removing import remove_documents
from yoten_gui.tabs import Tab
from yoten_gui.tabs.documents.reader import Reader
from yoten_gui.tabs.documents.table import DocumentTable
from yoten_gui.tabs.topics.subtopics.layer import add_subtopic_layer
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action, button, icon_button, tooltip, warn
from yoten_gui.widgets.panel import Notice, Panel, describe

_TYPING_PAUSE_MS = 200


class DocumentsTab(Tab):
    kind = "documents"
    title = later("Documents")
    about = later("Read, search and choose the documents.")
    order = 60
    source_at = "beside"

    def build(self) -> QWidget:
        self._browser: Browser | None = None
        self._outdated = True
        self._searched = ""  # what the rows shown were found by
        self.reader = Reader(self.source)
        self.subtopics = add_subtopic_layer(self.session, self.reader)
        self.table = DocumentTable()
        self.nothing = Notice(compact=True)
        self._rows = QStackedWidget()
        self._rows.addWidget(self.table)
        self._rows.addWidget(self.nothing)
        self.panel = Panel("", self._rows)
        self.panel.body.setContentsMargins(5, 0, 2, 0)
        self._build_controls()
        self._build_actions()
        self._job = jobs.Job(self)
        self._job.progressed.connect(self._show_progress)
        self.table.sort_changed.connect(self.refresh)
        self.table.current_changed.connect(self._read)
        self.table.selection_changed.connect(self._enable)
        self.session.corpus_changed.connect(self.refresh)
        self.session.scope_changed.connect(self.refresh)
        self._enable()
        return self.panel

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._outdated:
            self.refresh()

    def refresh(self) -> None:
        """List the documents again, or wait until the tab is shown."""
        self._typing.stop()
        self._job.stop()
        self._outdated = True
        corpus, scope, search = self.session.corpus, self.session.scope, self.search.text()
        self.show_all.setVisible(scope != Scope())
        self._enable()
        if corpus is None:
            self._browser = None
            self.show_notice(tr("No documents yet"), tr("Drop files on the window to begin."))
        elif self.isVisible():
            self.show_content()
            if self._browser is None or self._browser.corpus.name != corpus.name:
                self.table.start_afresh()
            if self._browser is None or self._browser.corpus is not corpus:
                self._browser = Browser(corpus)
            work = self._browser.listing(scope, search, *self.table.sorting())
            self._job.start(work, partial(self._show, search), self._fail)

    def use_selection(self) -> None:
        self.session.set_scope(self._selection())

    def summarise_selection(self) -> None:
        self.session.summarise(self._selection())

    def remove_selection(self) -> None:
        if (corpus := self.session.corpus) is not None:
            ids = [document.id for document in self.table.selected()]
            remove_documents(self.session, self, corpus.name, ids)

    def rename(self) -> None:
        if (corpus := self.session.corpus) is None or (document := self.table.current()) is None:
            return
        title, given = QInputDialog.getText(self, tr("Rename"), tr("Title"), text=document.title)
        if given and title != document.title:
            change(self.session, self, lambda p: p.rename_document(corpus.name, document.id, title))

    def set_fields(self) -> None:
        if (corpus := self.session.corpus) is not None and not self._outdated:
            selected, listed = self.table.selected(), self.table.listing.documents
            dialog = FieldsDialog(self.session, self, corpus, selected, listed)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.open()

    def copy(self) -> None:
        chosen = Listing(self.table.listing.columns, self.table.selected())
        text = at_once(lambda: delimited(chosen.as_table(""), "\t"))
        jobs.start(self.session, text, QApplication.clipboard().setText, partial(warn, self))

    def export(self, suffix: str) -> None:
        listing, name = self.table.listing, self.provenance().corpus

        def write(path: Destination) -> None:
            write_table(listing.as_table(name), path)

        saving.export(self.session, self, name, suffix, write)

    def _build_controls(self) -> None:
        name = tr("Search the documents")
        self.search = QLineEdit(placeholderText=name, clearButtonEnabled=True)
        self.search.setAccessibleName(name)
        self.setFocusProxy(self.search)
        hint = tr("Finds the documents that have every word. Put a phrase in quotation marks.")
        self.search.setToolTip(tooltip(hint))
        self._typing = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._typing.timeout.connect(self.refresh)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.search.returnPressed.connect(self.refresh)
        self.show_all = button(tr("Show all"), lambda: self.session.set_scope(Scope()), "link")
        self.panel.tools.addWidget(self.show_all)
        self._use = button(tr("Use selection as scope"), self.use_selection)
        self.controls.addWidget(self.search, 1)
        self.controls.addWidget(button(tr("Select all"), self._select_all))
        self.controls.addWidget(self._use)
        self.controls.addWidget(button(tr("Set fields…"), self.set_fields))
        self.add = button(tr("Import files…"), lambda: add_files(self.session, self.window()))
        self.controls.addWidget(self.add)

    def _build_actions(self) -> None:
        table, key = self.table, QKeySequence.StandardKey
        self.on_selection: list[QAction] = [
            action(table, tr("Use selection as scope"), self.use_selection),
            action(table, tr("Summarise selection"), self.summarise_selection),
            action(table, tr("Copy"), self.copy, key.Copy),
            action(table, tr("Rename…"), self.rename, "F2"),
            action(table, tr("Set fields…"), self.set_fields),
            action(table, tr("Remove"), self.remove_selection, key.Delete),
        ]
        for each in self.on_selection:
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action(self, tr("Search the documents"), self.search.setFocus, key.Find)
        more = QMenu(self)
        more.addActions(self.on_selection)
        self.panel.tools.addWidget(saving.export_button(None, self.export, "xlsx", "csv"))
        self.panel.tools.addWidget(icon_button("more", tr("More commands"), more))

    def _show(self, search: str, listing: Listing) -> None:
        self._outdated, self._searched = False, search
        self.table.show_listing(listing)
        self._rows.setCurrentWidget(self.table if listing.documents else self.nothing)
        if search.strip():
            offers = [(tr("Clear the search"), self.search.clear)]
            self.nothing.say(tr("Nothing found"), tr("Try fewer or shorter words."), offers)
        else:
            self.nothing.say(tr("No documents"), tr("Widen the scope, or import some files."))
        self._read()
        self._enable()

    def _fail(self, error: InputError) -> None:
        self.table.show_listing(Listing())
        self.nothing.say(tr("This could not be done"), error)
        self._rows.setCurrentWidget(self.nothing)
        self._read()

    def _show_progress(self, progress: Progress) -> None:
        self.panel.caption.setText(describe(progress))

    def _read(self) -> None:
        self.reader.open(self.table.current(), self._searched)

    def _enable(self) -> None:
        """Rows that are about to be replaced may belong to another corpus: nothing acts on them."""
        selected = 0 if self._outdated else self.table.selected_count()
        self._use.setEnabled(selected > 0)
        for each in self.on_selection:
            each.setEnabled(selected > 0)
        if self._outdated or (corpus := self.session.corpus) is None:
            return
        shown, total = len(self.table.listing.documents), len(corpus)
        title = trn(total, "{n} document", "{n} documents")
        if shown < total:
            title = trn(
                total, "{some} of {n} document", "{some} of {n} documents", some=f"{shown:,}"
            )
        self.panel.set_title(title, tr("{n} selected", n=f"{selected:,}") if selected > 1 else "")

    def _select_all(self) -> None:
        self.table.selectAll()
        self.table.setFocus()

    def _selection(self) -> Scope:
        ids = tuple(document.id for document in self.table.selected())
        whole_search = self._searched.strip() and len(ids) == len(self.table.listing.documents)
        label = tr("Found by “{search}”", search=self._searched.strip()) if whole_search else ""
        return Scope(documents=ids, label=label)


TAB = DocumentsTab
