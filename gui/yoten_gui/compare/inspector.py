"""What stands beside the source: why a sentence was scored so, or the documents behind a count."""

from collections.abc import Sequence

from PySide6.QtWidgets import QStackedWidget

from yoten.corpus.documents import Span
from yoten.messages import tr, trn
from yoten_gui.compare.entries import document_entries
from yoten_gui.compare.why import WhyPane
from yoten_gui.widgets.basics import icon_button
from yoten_gui.widgets.panel import Host
from yoten_gui.widgets.quotations import QuotationList


class Inspector(QStackedWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.why = WhyPane()
        self.documents = QuotationList(host)
        self.documents.tools.addWidget(icon_button("close", tr("Close"), self.show_why))
        self.addWidget(self.why)
        self.addWidget(self.documents)

    def show_why(self) -> None:
        self.setCurrentWidget(self.why)

    def show_documents(self, title: str, ids: Sequence[str], spans: Sequence[Span]) -> None:
        entries = document_entries(self._host.session.corpus, ids, spans)
        caption = trn(len(entries), "{n} document", "{n} documents")
        self.documents.show_entries(title, entries, caption, count=len(entries))
        self.setCurrentWidget(self.documents)
