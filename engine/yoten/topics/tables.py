"""Topics as plain tables. Every one names a topic by the same number and name."""

from yoten.export.tables import Cell, Table
from yoten.messages import tr
from yoten.topics.report import Breakdown, Suggestion, Topic, TopicReport

_LISTED_FEATURES = 10


def topics_table(report: TopicReport, relevance: float) -> Table:
    columns = ["#", tr("Name"), tr("Share"), tr("Came back"), tr("Documents")]
    columns += [tr("Coherence"), _features_heading(report)]
    rows = [
        (
            topic.number,
            topic.name,
            topic.share,
            None if topic.returns is None else topic.returns / report.runs,
            len(topic.documents),
            topic.coherence,
            ", ".join(feature.text for feature in topic.top(relevance, _LISTED_FEATURES)),
        )
        for topic in report.topics
    ]
    return Table(tr("Topics"), columns, rows, percent=(2, 3))


def features_table(report: TopicReport, topic: Topic, relevance: float) -> Table:
    rows = [(each.text, each.weight, each.lift) for each in topic.top(relevance)]
    return Table(topic.title, (_features_heading(report), tr("Weight"), tr("Lift")), rows, (1,))


def breakdown_table(report: TopicReport, breakdown: Breakdown) -> Table:
    columns = (breakdown.field, tr("Documents"), *(topic.title for topic in report.topics))
    rows: list[list[Cell]] = [
        [group.label, group.documents, *group.shares] for group in breakdown.groups
    ]
    shares = tuple(range(2, len(columns)))
    return Table(tr("Topic share by {field}", field=breakdown.field), columns, rows, shares)


def trials_table(suggestion: Suggestion) -> Table:
    columns = (tr("Topics"), tr("Coherence"), tr("Held-out perplexity"))
    rows = [(trial.topics, trial.coherence, trial.perplexity) for trial in suggestion.trials]
    return Table(tr("Numbers of topics tried"), columns, rows)


def _features_heading(report: TopicReport) -> str:
    return tr("Events") if report.model == "event-lda" else tr("Words")
