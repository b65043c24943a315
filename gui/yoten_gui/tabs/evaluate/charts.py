"""One measure of an evaluation as a chart: a bar for each method, or lines along a sweep."""

from collections.abc import Sequence

from yoten.brief.face import method_name
from yoten.evaluation.face import Estimate, Evaluation, EvaluationRequest, measure_name
from yoten_gui import keys
from yoten_gui.widgets.chart import Chart, Series

_SPREAD = 0.25  # of the gap between values, so that no interval hides another


def chart_of(request: EvaluationRequest, evaluation: Evaluation, measure: str) -> Chart:
    name, values = measure_name(measure), evaluation.values
    if request.sweep is None or not values:
        names = [method_name(each.method) for each in evaluation.scores]
        series = [
            _series(each.method, [(x, each.estimates[measure])])
            for x, each in enumerate(evaluation.scores)
        ]
        return Chart(name, "", name, series, "bars", names)
    # Values are spaced evenly: 5, 10, 20, 50 would otherwise crowd at one end.
    methods = list(dict.fromkeys(each.method for each in evaluation.scores))
    lines: dict[str, list[tuple[float, Estimate]]] = {method: [] for method in methods}
    for each in evaluation.scores:
        places = range(len(values)) if each.value is None else [values.index(each.value)]
        aside = _SPREAD * ((methods.index(each.method) + 0.5) / len(methods) - 0.5)
        lines[each.method] += [(x + aside, each.estimates[measure]) for x in places]
    series = [_series(method, found) for method, found in lines.items()]
    return Chart(name, request.sweep.label, name, series, "lines", [str(each) for each in values])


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
