"""The Brief tab: an outline and a form, beside a preview over the source."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QTabBar, QWidget

from yoten.brief.face import (
    BriefEditor,
    Shelf,
    cited_report,
    corpus_holding,
    default_title,
    sourced_report,
)
from yoten.corpus.face import Corpus
from yoten.export.face import FORMATS, Item, Report
from yoten.messages import later, tr, trn
from yoten.work import at_once
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.tabs import Tab
from yoten_gui.tabs.brief import exporting
from yoten_gui.tabs.brief.item_form import ItemForm
from yoten_gui.tabs.brief.keeper import Keeper
from yoten_gui.tabs.brief.outline import Outline
from yoten_gui.tabs.brief.preview import Preview
from yoten_gui.tabs.brief.refresher import Refresher
from yoten_gui.widgets.basics import (
    action,
    button,
    confirm,
    icon_button,
    menu_button,
    named,
    split,
    warn,
)
from yoten_gui.widgets.citing import cite_button
from yoten_gui.widgets.panel import Panel

_Key = QKeySequence.StandardKey


class BriefTab(Tab):
    kind = "brief"
    title = later("Brief")
    order = 100
    eager = True
    about = later(
        "Collect what you want to hand over. Every sentence, summary, count, table and chart has"
        " “Add to brief” in its menu."
    )

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lookup = Job(self)
        self._typing = object()  # stands for the words typed into one item, to be undone together
        self.keeper.changed.connect(self._show_brief)
        for changed in (
            self.keeper.trouble_changed,
            self.refresher.changed,
            session.runs_changed,
            session.corpora_changed,
        ):
            changed.connect(self._show_notes)
        session.project_changed.connect(self.source.clear)
        session.project_changed.connect(partial(self.source_text.setChecked, False))
        self.keeper.open()

    def build(self) -> QWidget:
        self.keeper = Keeper(self.session, self)
        self.refresher = Refresher(self.session, self.keeper, self)
        self._build_controls()
        self.form = ItemForm()
        self.form.typed.connect(partial(self._update, typing=True))
        self.form.ticked.connect(self._update)
        self.form.row_chosen.connect(lambda row: self.open_source(self.outline.places()[0], row))
        self.preview = Preview(self.session)
        self.preview.quotation_clicked.connect(self._open_shown)
        self.source.show()
        editing = split((self._build_outline(), 1), (self.form, 1), vertical=True)
        page = Panel(tr("Preview"), self.preview)
        page.tools.addWidget(cite_button(self.session))
        return split((editing, 1), (split((page, 3), (self.source, 1), vertical=True), 2))

    def _build_controls(self) -> None:
        self.title_box = named(QLineEdit(), tr("Title of the brief"))
        self.title_box.textEdited.connect(
            lambda text: self.keeper.edit(lambda editor: editor.rename(text, "title"), typing=True)
        )
        self.undo_button = button(tr("Undo"), partial(self.keeper.edit, BriefEditor.undo), "quiet")
        self.redo_button = button(tr("Redo"), partial(self.keeper.edit, BriefEditor.redo), "quiet")
        self.copy_button = button(tr("Copy"), self.copy, tip=tr("Copy the brief as rich text."))
        self.source_text = QCheckBox(tr(exporting.SOURCE_TEXT))
        self.source_text.setToolTip(exporting.about_source_text())
        self.export_buttons = {
            suffix: button(
                f"{suffix.upper()}…",
                partial(self.export, suffix),
                "primary" if suffix == "docx" else "",
                tr("Export as {format}…", format=suffix.upper()),
            )
            for suffix in FORMATS
        }
        self.briefs = QMenu(self)
        self.briefs.aboutToShow.connect(self._list_briefs)
        self.controls.addWidget(menu_button(tr("Briefs"), self.briefs))
        self.controls.addWidget(self.title_box, 1)
        for each in (self.undo_button, self.redo_button, *self._ways_out()):
            self.controls.addWidget(each)

    def _build_outline(self) -> Panel:
        self.outline = outline = Outline()
        outline.itemSelectionChanged.connect(self._select)
        outline.itemActivated.connect(self.form.start_typing)
        outline.move_requested.connect(self.move_before)
        panel = Panel(tr("Outline"), outline)
        panel.body.setContentsMargins(6, 0, 4, 0)
        panel.tools.addWidget(button(tr("+ Heading"), partial(self.add, "heading"), "link"))
        panel.tools.addWidget(button(tr("+ Note"), partial(self.add, "note"), "link"))
        for icon, text, does, key in (
            ("up", tr("Move up"), partial(self.nudge, -1), "Alt+Up"),
            ("down", tr("Move down"), partial(self.nudge, 1), "Alt+Down"),
            ("close", tr("Remove"), self.remove, "Del"),
        ):
            panel.tools.addWidget(icon_button(icon, text, does))
            action(outline, text, does, key).setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action(outline, tr("Refresh"), self.refresh_selected)
        return panel

    def add(self, kind: Literal["heading", "note"]) -> None:
        """A heading goes above the selection, and a note below it."""
        places, end = self.outline.places(), len(self.keeper.brief.items)
        if kind == "heading":
            place = places[0] if places else end
        else:
            place = places[-1] + 1 if places else end

        def insert(editor: BriefEditor) -> list[int]:
            editor.insert(place, Item(kind), self._typing)
            return [place]

        self._typing = object()
        self.keeper.edit(insert)
        self.form.start_typing()

    def remove(self) -> None:
        def take_out(editor: BriefEditor) -> list[int]:
            editor.remove(places)
            return [min(places[0], len(editor.brief.items) - 1)]

        if places := self.outline.places():
            self.keeper.edit(take_out)

    def move_before(self, place: int) -> None:
        self.keeper.edit(lambda editor: editor.move(self.outline.places(), place))

    def nudge(self, direction: int) -> None:
        if places := self.outline.places():
            self.move_before(places[0] - 1 if direction < 0 else places[-1] + 2)

    def refresh_selected(self) -> None:
        if places := [at for at in self.outline.places() if at in self.refresher.stale()]:
            self.refresher.refresh(places)
        else:
            self.session.notify(tr("It is up to date."))

    def remove_brief(self) -> None:
        brief = self.keeper.brief
        question = tr("Delete the brief “{title}”?", title=brief.title or default_title(brief))
        if not brief.items or confirm(self, question, tr("Delete")):
            self.keeper.arrange(Shelf.remove)

    def export(self, suffix: str) -> None:
        if self.refresher.may_hand_over(tr("Export")):
            exporting.export(self, self._report, suffix, self.source_text.isChecked)

    def copy(self) -> None:
        if not self.refresher.may_hand_over(tr("Copy")):
            return
        exporting.copy(cited_report(self.session.project, self.keeper.brief))
        self.session.notify(tr("Copied."))

    def open_source(self, place: int, row: int) -> None:
        """Open a quotation in its own corpus, which need not be the one selected."""
        item = self.keeper.brief.items[place]
        if item.clipping is None or not 0 <= row < len(item.clipping.passages):
            return
        quotation = item.clipping.passages[row].quotation

        def found(corpus: Corpus | None) -> None:
            self.source.open(quotation, corpus=corpus)

        find = partial(corpus_holding, self.session.project, item, quotation)
        self._lookup.start(at_once(find), found, partial(warn, self))

    def event(self, event: QEvent) -> bool:
        # The Edit menu's Undo has the same key, and brings back removed documents.
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            for key, step in ((_Key.Undo, BriefEditor.undo), (_Key.Redo, BriefEditor.redo)):
                if event.matches(key):
                    if event.type() == QEvent.Type.KeyPress:
                        self.keeper.edit(step)
                    event.accept()
                    return True
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_notes()
        # So that the keys work at once, unless the user is going from tab to tab by keyboard.
        if not event.spontaneous() and not isinstance(self.window().focusWidget(), QTabBar):
            (self.outline if self.keeper.brief.items else self).setFocus()

    def _ways_out(self) -> list[QWidget]:
        return [self.copy_button, self.source_text, *reversed(self.export_buttons.values())]

    def _report(self, source_text: bool) -> tuple[str, Callable[[], Report]]:
        brief = self.keeper.brief
        name = brief.title or default_title(brief)
        if source_text:
            return name, partial(sourced_report, self.session.project, brief)
        return name, partial(cited_report, self.session.project, brief)

    def _update(self, item: Item, *, typing: bool = False) -> None:
        [place] = self.outline.places()
        gesture = self._typing if typing else None
        self.keeper.edit(lambda editor: editor.update(place, item, gesture), typing=typing)

    def _show_brief(self, selected: Iterable[int] | None) -> None:
        brief, editor = self.keeper.brief, self.keeper.editor
        wanted = self.outline.places() if selected is None else selected
        self.outline.show_items(brief.items, [at for at in wanted if 0 <= at < len(brief.items)])
        self._show_notes()
        self.preview.show_brief(brief)
        if self.title_box.text() != brief.title:
            self.title_box.setText(brief.title)
        self.title_box.setPlaceholderText(tr("Title: {title}", title=default_title(brief)))
        self.title_box.setEnabled(editor is not None)
        self.undo_button.setEnabled(editor is not None and editor.can_undo)
        self.redo_button.setEnabled(editor is not None and editor.can_redo)
        for each in self._ways_out():
            each.setEnabled(bool(brief.items))
        self._follow_selection(scroll=selected is not None)
        if editor is None:
            self.show_notice(tr("This could not be done"), self.keeper.trouble)
        elif brief.items:
            self.show_content()
        else:
            offer = (tr("+ Heading"), partial(self.add, "heading"))
            self.show_notice(tr("The brief is empty"), tr(self.about), [offer])

    def _list_briefs(self) -> None:
        self.briefs.clear()
        if (shelf := self.keeper.shelf) is None:
            return
        for number, brief in shelf.briefs.items():
            name = (brief.title or default_title(brief))[:60]
            count = trn(len(brief.items), "{n} item", "{n} items")
            turn = partial(self.keeper.arrange, partial(Shelf.turn_to, number=number))
            entry = action(self.briefs, f"{name} · {count}", turn)
            entry.setCheckable(True)
            entry.setChecked(number == shelf.open)
        self.briefs.addSeparator()
        action(self.briefs, tr("New brief"), partial(self.keeper.arrange, Shelf.add))
        action(self.briefs, tr("Delete this brief"), self.remove_brief)

    def _show_notes(self) -> None:
        self.notes.set_notes(())
        stale = self.refresher.stale() if self.isVisible() else {}
        self.outline.mark_stale(self.keeper.brief.items, stale)
        self.refresher.tell(self.notes, stale)
        if self.keeper.trouble is not None and self.keeper.editor is not None:
            note = tr("The brief was not saved. {cause}", cause=self.keeper.trouble)
            self.notes.add(note, (tr("Try again"), self.keeper.save))

    def _select(self, *, scroll: bool = True) -> None:
        self._typing = object()
        self._follow_selection(scroll=scroll)

    def _follow_selection(self, *, scroll: bool) -> None:
        places = self.outline.places()
        self.form.show_item(self.keeper.brief.items[places[0]] if len(places) == 1 else None)
        if places and scroll:
            self.preview.go_to(places[0])

    def _open_shown(self, place: int, number: int) -> None:
        items = self.keeper.brief.items
        if place < len(items) and number < len(items[place].quoted):  # the preview may lag
            self.outline.show_items(items, [place])
            self._select(scroll=False)
            self.open_source(place, items[place].quoted[number])


TAB = BriefTab
