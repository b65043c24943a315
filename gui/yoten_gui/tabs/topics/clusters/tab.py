"""The Clusters page."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QStackedWidget, QTabWidget, QWidget

from yoten.clusters.face import (
    Cluster,
    ClusterReport,
    ClusterRequest,
    agreement_table,
    assignment_table,
    cluster_documents,
    cluster_table,
    word_table,
)
from yoten.corpus.face import Corpus
from yoten.export.face import write_table
from yoten.messages import later, tr, trn
from yoten.words.face import ContextRequest
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.session import Session
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.topics.clusters.links import LinksDialog
from yoten_gui.tabs.topics.clusters.options import Options
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action, button, split
from yoten_gui.widgets.chart import ChartView
from yoten_gui.widgets.context import ContextTable
from yoten_gui.widgets.convergence import LiveCurve, convergence_chart
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.source import Mark
from yoten_gui.widgets.table import ResultTable


class ClustersTab(RunTab[ClusterRequest, ClusterReport]):
    kind = "clusters"
    title = later("Clusters")
    about = later("Sort the documents into groups. Links between words can guide the sorting.")
    request_type = ClusterRequest
    result_type = ClusterReport

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.job.plotted.connect(self.live.extend)

    def build(self) -> QWidget:
        self.cluster: Cluster | None = None
        self.options = Options(self)
        self.controls.addWidget(button(tr("Links…"), self.edit_links, "quiet"))
        self.controls.addStretch(1)
        self.live = LiveCurve(self)
        self.notice.centre.addWidget(self.live)

        self.clusters = ResultTable(self)
        self.clusters.row_selected.connect(self._show_cluster)
        self.clusters.row_activated.connect(self._ask_name)
        action(self.clusters.menu, tr("Rename…"), self._ask_name)
        action(self.clusters.menu, tr("Export each document's cluster…"), self.export_assignments)
        self.words = ResultTable(self)
        self.words.row_selected.connect(self._show_word)
        action(self.words.view, tr("Link the selected words…"), self.edit_links)
        self.scores = ResultTable(self)
        self.scores.row_selected.connect(self._show_match)
        self.curve = ChartView(self)
        self.details = QTabWidget()
        self.details.addTab(self.words, tr("Words"))
        self.details.addTab(self.scores, tr("Agreement"))
        self.details.addTab(self.curve, tr("Convergence"))

        self.documents = QuotationList(self)
        self.documents.tools.insertWidget(0, button(tr("Summarise these"), self.summarise, "quiet"))
        action(self.documents.menu, tr("Show all in Documents"), self.show_documents)
        self.context = ContextTable(self, self.source)
        self.context.tools.insertWidget(0, button(tr("Back"), self._quote_documents, "quiet"))
        self.reading = QStackedWidget()
        self.reading.addWidget(self.documents)
        self.reading.addWidget(self.context)
        left = split((self.clusters, 1), (self.details, 1), vertical=True)
        right = split((self.reading, 2), (self.source, 1), vertical=True)
        self.source.show()
        return split((left, 10), (right, 11))

    def forget(self) -> None:
        super().forget()
        self.cluster = None
        self.live.clear()
        self.context.clear()

    def request(self) -> ClusterRequest:
        return self.options.value()

    def work(
        self, workspace: Workspace, corpus: Corpus, request: ClusterRequest
    ) -> Work[ClusterReport]:
        return cluster_documents(workspace, corpus, request)

    def restore(self, request: ClusterRequest) -> None:
        self.options.set_value(request)

    def run_title(self, request: ClusterRequest) -> str:
        return trn(request.clusters, "{n} cluster", "{n} clusters")

    def present(self, request: ClusterRequest, result: ClusterReport) -> None:
        captions = [
            trn(result.documents, "{n} document", "{n} documents"),
            trn(result.links, "{n} link", "{n} links"),
        ]
        self.details.setTabVisible(self.details.indexOf(self.scores), result.agreement is not None)
        if result.agreement is not None:
            self.scores.show_table(agreement_table(request.label, result.agreement))
            captions.append(f"F {result.agreement.f:.3f}")
        self.curve.show_chart(convergence_chart(result.convergence))
        self.clusters.show_table(
            cluster_table(result),
            " · ".join(captions),
            language=result.language,
            row_keys=[_key(cluster) for cluster in result.clusters],
            bars=[2],
        )
        self.clusters.select_row(0)

    def summarise(self) -> None:
        if self.shown is not None and self.cluster is not None:
            self.session.summarise(self.shown[1].scope_of(self.cluster), "")

    def show_documents(self) -> None:
        if self.shown is not None and self.cluster is not None:
            self.session.set_scope(self.shown[1].scope_of(self.cluster))
            self.session.show_tab("documents")

    def rename(self, number: int, name: str) -> None:
        if self.shown is not None and name.strip():
            self.update_result(self.shown[1].renamed(number, name.strip()))
            self.present(*self.shown)
            self.clusters.select_row(number - 1)

    def edit_links(self) -> LinksDialog:
        """Open the links, with the words that are selected ready to be linked."""
        dialog = LinksDialog(self.session.project, self)
        if self.cluster is not None:
            rows = self.words.selected_rows()
            for editor, row in zip((dialog.first, dialog.second), rows, strict=False):
                editor.setText(self.cluster.words[row].text)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._offer_new_links)
        dialog.open()
        return dialog

    def export_assignments(self) -> None:
        if self.shown is not None:
            table = assignment_table(self.shown[1])
            saving.export(self.session, self, table.title, "xlsx", partial(write_table, table))

    def _offer_new_links(self) -> None:
        note = tr("The links have changed since this run.")
        changed = self.shown is not None and self.shown[0].links != self.request().links
        if changed and note not in self.notes.texts:
            self.notes.add(note, (tr("Run again"), self.run))

    def _show_cluster(self, row: int) -> None:
        if self.shown is not None:
            report = self.shown[1]
            self.cluster = report.clusters[row]
            table, caption = word_table(report, self.cluster), tr("Share of documents")
            self.words.show_table(
                table, caption, language=report.language, bars=[1], percent=[1, 2]
            )
            self._quote_documents()

    def _quote_documents(self) -> None:
        if self.shown is None or (cluster := self.cluster) is None:
            return
        report, key, size = self.shown[1], _key(cluster), len(cluster.documents)
        self.context.clear()
        self.words.view.selectionModel().clear()
        self.reading.setCurrentWidget(self.documents)
        entries = [Entry(each, keys=[key], language=report.language) for each in cluster.quotations]
        caption = tr("The {shown} most typical of {count}", shown=len(entries), count=f"{size:,}")
        title = report.scope_of(cluster).label
        self.documents.show_entries(title, entries, caption, count=size, out_of=report.documents)
        self.source.set_marks([Mark(each, key, title) for each in cluster.quotations])
        if entries:
            self.documents.view.choose(0)

    def _show_word(self, row: int) -> None:
        if self.shown is not None and self.cluster is not None:
            scope = self.shown[1].scope_of(self.cluster)
            self.reading.setCurrentWidget(self.context)
            self.context.look_up(ContextRequest(self.cluster.words[row].text, scope))

    def _show_match(self, row: int) -> None:
        if self.shown is not None and (scores := self.shown[1].agreement) is not None and row:
            self.clusters.select_row(scores.matches[row - 1].cluster - 1)  # row 0 is the mean

    def _ask_name(self) -> None:
        if (cluster := self.cluster) is not None:
            prompt = tr("Name of cluster {number}", number=cluster.number)
            name, accepted = QInputDialog.getText(self, "Yoten", prompt, text=cluster.name)
            if accepted:
                self.rename(cluster.number, name)


def _key(cluster: Cluster) -> int:
    return cluster.number - 1
