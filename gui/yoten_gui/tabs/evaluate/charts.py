"""One measure of an evaluation as a chart: a bar for each method, or lines along a sweep."""

from collections.abc import Sequence

from yoten.brief.face import method_name
from yoten.evaluation.face import Estimate, Evaluation, EvaluationRequest, basis, measure_name
from yoten.messages import tr
from yoten_gui import keys
from yoten_gui.tabs.requests import question_of
from yoten_gui.widgets.chart import Chart, Series

_SPREAD = 0.25  # of the gap between values, so that no interval hides another


def chart_of(
    request: EvaluationRequest, evaluation: Evaluation, measure: str, corpus: str
) -> Chart:
    name, values = measure_name(measure), evaluation.values
    subtitle = _subtitle(request, evaluation, measure, corpus)
    if request.sweep is None or not values:
        names = [method_name(each.method) for each in evaluation.scores]
        series = [
            _series(each.method, [(x, each.estimates[measure])])
            for x, each in enumerate(evaluation.scores)
        ]
        title = tr("{measure} by method", measure=name)
        return Chart(title, "", name, series, "bars", names, subtitle)
    # Values are spaced evenly: 5, 10, 20, 50 would otherwise crowd at one end.
    methods = list(dict.fromkeys(each.method for each in evaluation.scores))
    lines: dict[str, list[tuple[float, Estimate]]] = {method: [] for method in methods}
    for each in evaluation.scores:
        places = range(len(values)) if each.value is None else [values.index(each.value)]
        aside = _SPREAD * ((methods.index(each.method) + 0.5) / len(methods) - 0.5)
        lines[each.method] += [(x + aside, each.estimates[measure]) for x in places]
    series = [_series(method, found) for method, found in lines.items()]
    title = tr("{measure} by {setting}", measure=name, setting=request.sweep.label)
    if len(series) == 1:  # and so there is no legend
        title = f"{series[0].name}: {title}"
    return Chart(title, request.sweep.label, name, series, "lines", [*map(str, values)], subtitle)


def _subtitle(request: EvaluationRequest, evaluation: Evaluation, measure: str, corpus: str) -> str:
    parts = [corpus]
    if request.task_file is None:
        parts.append(request.scope.describe())
        parts.append(request.relevant or request.length.describe())
    if not request.has_many_tasks:
        parts.append(question_of(request) or tr("Overview"))
    parts.append(basis(request, evaluation, measure))
    if any(each.estimates[measure].low is not None for each in evaluation.scores):
        parts.append(tr("Means with 95% intervals"))
    return " · ".join(filter(None, parts))


def _series(method: str, found: Sequence[tuple[float, Estimate]]) -> Series:
    intervals = [
        (each.mean, each.mean) if each.low is None or each.high is None else (each.low, each.high)
        for _, each in found
    ]
    return Series(
        method_name(method),
        [(x, each.mean) for x, each in found],
        keys.of_method(method),
        intervals,
    )
