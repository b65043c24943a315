"""The page's three views. Each shows a report, and says which count the user has opened."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from yoten.export.face import write_table
from yoten.messages import tr, trn
from yoten.points.face import (
    Listing,
    OpinionReport,
    code_table,
    document_code_table,
    event_table,
    group_table,
    subject_table,
    theme_table,
)
from yoten_gui.tabs.points.opinions.counts import CountsView
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action, split
from yoten_gui.widgets.panel import Host, Notice


class Page(QStackedWidget):
    opened = Signal(object)  # Listing

    def __init__(self, views: list[CountsView], content: QWidget) -> None:
        super().__init__()
        self.views = views
        self.notice = Notice()
        self.report: OpinionReport | None = None
        self.addWidget(content)
        self.addWidget(self.notice)
        for view in views:
            view.opened.connect(self.opened)

    def show_report(self, report: OpinionReport) -> None:
        self.report = report
        self.setCurrentIndex(0 if self.fill(report) else 1)

    def fill(self, report: OpinionReport) -> bool:
        """Fill the views; or say why not in `notice`, and return False."""
        raise NotImplementedError

    def reopen(self, old: Listing | None) -> bool:
        """Open the same count as before, or else the first. Return whether there is any.

        A point that was found takes another name when the quotation that named it is corrected.
        """
        if self.currentWidget() is self.notice:
            return False
        is_found = old is not None and (
            any(view.open_titled(old.title) for view in self.views)
            or (bool(old.rough_point) and self.views[-1].open_like(old))
        )
        if not is_found:
            self.open_first()
        return True

    def open_first(self) -> None:
        self.views[0].select_row(0)
        self.views[0].open(0)


class ThemesPage(Page):
    def __init__(self, host: Host) -> None:
        self.subjects, self.themes = CountsView(host), CountsView(host)
        self._split = split((self.subjects, 1), (self.themes, 1), vertical=True)
        super().__init__([self.subjects, self.themes], self._split)
        self._subject: tuple[str, ...] = ()
        self.subjects.row_selected.connect(self._show_themes)

    def fill(self, report: OpinionReport) -> bool:
        if not any(subject.mentions for subject in report.subjects):
            self.notice.say(tr("Nothing to count"), tr("Try another subject, or a wider scope."))
            return False
        caption = trn(len(report.documents), "in {n} document", "in {n} documents")
        self.subjects.show_counts(subject_table(report), report.language, caption, (2, 3))
        self._split.setSizes([1000, 1000] if len(report.subjects) > 2 else [100, 1000])
        shown = [subject.words for subject in report.subjects]
        self.subjects.select_row(shown.index(self._subject) if self._subject in shown[:-1] else 0)
        return True

    def open_first(self) -> None:
        self.subjects.open(self.subjects.place[0])

    def _show_themes(self, row: int) -> None:
        if self.report is None:
            return
        subject = self.report.subjects[row]
        self._subject = subject.words
        caption = trn(
            len(subject.mentions),
            "of the {n} document that mentions it",
            "of the {n} documents that mention it",
        )
        self.themes.show_counts(theme_table(subject), self.report.language, caption, (2,))


class GroupsPage(Page):
    def __init__(self, host: Host) -> None:
        self.themes, self.events = CountsView(host), CountsView(host)
        content = split((self.themes, 3), (self.events, 2), vertical=True)
        super().__init__([self.themes, self.events], content)

    def fill(self, report: OpinionReport) -> bool:
        if not report.groups or not report.subjects:
            self.notice.say(
                tr("Compare groups"),
                tr("Choose a field above to see the same question across its values."),
            )
            return False
        caption = tr("Shares are of the documents that mention the subject.")
        self.themes.show_counts(group_table(report), report.language, caption)
        events = event_table(report)
        caption = "" if events.table.rows else tr("Nothing was found.")
        self.events.show_counts(events, report.language, caption)
        return True


class CodesPage(Page):
    """The codes as this run counted them. They are written on the Points page."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.codes = CountsView(host)
        super().__init__([self.codes], self.codes)
        self.codes.menu.addSeparator()
        for suffix in ("xlsx", "csv"):
            text = tr("Export documents by code as {format}…", format=suffix.upper())
            action(self.codes.menu, text, partial(self.export_documents, suffix))

    def fill(self, report: OpinionReport) -> bool:
        caption = trn(len(report.documents), "in {n} document", "in {n} documents")
        self.codes.show_counts(code_table(report), report.language, caption)
        return bool(report.codes)

    def export_documents(self, suffix: str) -> None:
        if self.report is not None:
            table = document_code_table(self.report)
            saving.export(
                self._host.session, self, table.title, suffix, partial(write_table, table)
            )
