"""The text behind a topic: its typical sentences or documents, or the uses of one word."""

from functools import partial

from yoten.corpus.face import Quotation
from yoten.messages import tr, trn
from yoten.topics.face import Topic
from yoten.work import Work
from yoten_gui.jobs import Job
from yoten_gui.tabs import Tab
from yoten_gui.tabs.topics.charts import key_of
from yoten_gui.widgets.basics import Choice
from yoten_gui.widgets.panel import describe
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.source import Mark


class TopicQuotations(QuotationList):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._source = tab.source
        self._topic: Topic | None = None
        self._lookup = Job(self)
        self._lookup.progressed.connect(lambda step: self.caption.setText(describe(step)))
        self.typical = Choice(tr("Typical"), [(False, tr("Sentences")), (True, tr("Documents"))])
        self.typical.activated.connect(lambda: self._topic and self.show_topic(self._topic))
        self.tools.insertWidget(0, self.typical)

    def forget(self) -> None:
        self._lookup.stop()
        self._topic = None

    def show_topic(self, topic: Topic) -> None:
        self._lookup.stop()
        self._topic = topic
        entries = [Entry(sentence) for sentence in topic.sentences]
        if self.typical.value():
            entries = [
                Entry(each.quotation, detail=tr("{share:.0%} on this topic", share=each.share))
                for each in topic.typical
            ]
        self._list(topic.title, entries)

    def show_feature(self, feature: str, work: Work[tuple[list[Quotation], int]]) -> None:
        """`work` gives some sentences that hold `feature`, and how many do."""
        self._lookup.start(
            work, partial(self._found, feature), lambda error: self._list(feature, [], str(error))
        )

    def _found(self, feature: str, found: tuple[list[Quotation], int]) -> None:
        sentences, total = found
        caption = trn(total, "{n} sentence", "{n} sentences")
        if len(sentences) < total:
            caption = tr("{some} of {n} sentences", some=len(sentences), n=f"{total:,}")
        self._list(feature, [Entry(sentence) for sentence in sentences], caption)

    def _list(self, title: str, entries: list[Entry], caption: str = "") -> None:
        self.show_entries(title, entries, caption)
        self._source.clear()
        if (topic := self._topic) is not None and entries:
            self._source.set_marks([Mark(e.quotation, key_of(topic), topic.title) for e in entries])
            self.view.choose(0)
