"""The charts of a topic report. A topic's key is its number less one, in all of them."""

import math

from yoten.messages import tr
from yoten.topics.face import Breakdown, Suggestion, Topic, TopicReport
from yoten_gui.widgets.chart import Chart, Series
from yoten_gui.widgets.convergence import convergence_chart

_SMALLEST_MARK, _LARGEST_MARK = 9, 38
_MOST_MONTHS_NAMED = 5


def key_of(topic: Topic) -> int:
    return topic.number - 1


def topic_map(report: TopicReport) -> Chart:
    largest = max(topic.share for topic in report.topics)
    series = [
        Series(
            topic.title,
            [topic.place],
            key_of(topic),
            size=max(_LARGEST_MARK * math.sqrt(topic.share / largest), _SMALLEST_MARK),
            label=str(topic.number),
        )
        for topic in report.topics
    ]
    return Chart(tr("Topic map"), "", "", series, "map")


def shares(report: TopicReport, breakdown: Breakdown, topic: Topic) -> Chart:
    place = report.topics.index(topic)
    points = [(at, 100 * group.shares[place]) for at, group in enumerate(breakdown.groups)]
    series, axis = [Series(topic.title, points, key_of(topic))], tr("Share (%)")
    if not breakdown.by_month:
        names = [f"{group.label} ({group.documents:,})" for group in breakdown.groups]
        return Chart(topic.title, breakdown.field, axis, series, "bars", names)
    every = math.ceil(len(points) / _MOST_MONTHS_NAMED)
    months = ["" if at % every else group.label for at, group in enumerate(breakdown.groups)]
    return Chart(topic.title, breakdown.field, axis, series, "lines", months)


def fit_charts(report: TopicReport) -> list[Chart]:
    """How the model converged and, if several numbers of topics were tried, how each did."""
    charts = [convergence_chart(report.convergence)]
    if report.sparsity:
        series = [
            Series(name, [(at, 100 * pair[key]) for at, pair in enumerate(report.sparsity, 1)], key)
            for key, name in enumerate(("θ", "β"))
        ]
        charts.insert(0, Chart(tr("Sparsity"), tr("Iteration"), tr("Non-zeros (%)"), series))
    return charts if report.suggestion is None else _trials(report.suggestion) + charts


def _trials(suggestion: Suggestion) -> list[Chart]:
    trials = suggestion.trials
    measures = {
        tr("Coherence"): [(trial.topics, trial.coherence) for trial in trials],
        tr("Held-out perplexity"): [(trial.topics, trial.perplexity) for trial in trials],
    }
    return [
        Chart(name, tr("Topics (K)"), name, [Series(name, points)])
        for name, points in measures.items()
    ]
