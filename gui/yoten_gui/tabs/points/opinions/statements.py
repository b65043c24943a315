"""The documents behind a count, one card each, and the ways to correct them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from yoten.messages import tr
from yoten.points.face import Listing, OpinionReport, OpinionRequest, Said, quality_name, rule_on
from yoten_gui.tabs.points.counting import KEYS, CountingTab
from yoten_gui.tabs.points.dialogs import offer_teaching
from yoten_gui.widgets.basics import action
from yoten_gui.widgets.quotations import Entry, Link, QuotationList
from yoten_gui.widgets.source import Mark


class StatementList(QuotationList):
    def __init__(self, tab: CountingTab[OpinionRequest, OpinionReport]) -> None:
        super().__init__(tab)
        self._tab = tab
        self.listing: Listing | None = None
        self._report: OpinionReport | None = None
        self.view.menu_opening.connect(self._fill_menu)

    def show_listing(self, report: OpinionReport, listing: Listing) -> None:
        self._report, self.listing = report, listing
        found = [[report.statements[n] for n in own] for own in listing.count.statements.values()]
        count, total = len(listing.count), listing.out_of
        caption = tr("{count} of {total} documents", count=f"{count:,}", total=f"{total:,}")
        entries = [self._entry(said) for said, *_ in found]
        self.show_entries(listing.title, entries, caption, count=count, out_of=total)
        source = self._tab.source
        source.clear()
        source.set_marks(
            [
                Mark(said.quotation, KEYS[said.polarity], _about(said))
                for own in found
                for said in own
            ]
        )
        if entries:
            self.view.choose(0)

    def show_nothing(self) -> None:
        self.listing = None
        self.show_entries(tr("Statements"), (), tr("Click a count to read what is behind it."))
        self._tab.source.clear()

    def add_to_brief(self) -> None:
        self.offer_teaching([self.listing] if self.listing else [], super().add_to_brief)

    def offer_teaching(self, counts: Sequence[Listing], add: Callable[[], object]) -> None:
        """Call `add`, unless the user would first teach a rough one among `counts`."""
        if name := next(filter(None, (each.rough_point for each in counts)), None):
            offer_teaching(self, name, partial(self._teach, name), add)
        else:
            add()

    def add_code_actions(self, menu: QMenu, document_id: str) -> None:
        """Offer to put a document in each code, or to take it out."""
        session = self._tab.session
        document = session.corpus and session.corpus.find(document_id)
        if self._report is None or not document:
            return
        for code in self._report.codes:
            if applies := document_id not in code.count.statements:
                text = tr("Add to the code “{name}”", name=code.name)
            else:
                text = tr("Remove from the code “{name}”", name=code.name)
            rule = partial(rule_on, session.project, code.name, document, applies=applies)
            action(menu, text, partial(self._tab.edit, rule))

    def _teach(self, point: str) -> None:
        if self._tab.shown is not None:
            self._tab.session.set_scope(self._tab.shown[0].scope)
            self._tab.session.teach(point)

    def _entry(self, said: Said) -> Entry:
        link = Link(tr("Correct…"), partial(self._tab.correct, said))
        return Entry(said.sentence, detail=_about(said), keys=[KEYS[said.polarity]], links=[link])

    def _fill_menu(self, menu: QMenu, row: int) -> None:
        self.add_code_actions(menu, self.view.entries[row].quotation.document)
        action(menu, tr("Correct a word…"), self._tab.correct_word)
        menu.addSeparator()


def _about(said: Said) -> str:
    parts = (said.subject, *map(quality_name, said.qualities), tr("corrected") * said.corrected)
    return " · ".join(filter(None, parts))
