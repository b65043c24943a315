"""One measure of an evaluation as a chart: bars for methods, or lines along a sweep."""

from collections.abc import Sequence

from yoten.evaluation.intervals import Estimate
from yoten.evaluation.measures import measure_name
from yoten.workspace.evaluation_report import Evaluation, EvaluationRequest
from yoten.workspace.evaluation_tables import method_name
from yoten_gui import keys
from yoten_gui.widgets.chart import Chart, Series


def chart_of(request: EvaluationRequest, evaluation: Evaluation, measure: str) -> Chart:
    name, values = measure_name(measure), evaluation.values
    if request.sweep is None or not values:
        names = [method_name(each.method) for each in evaluation.scores]
        found = [(x, each.estimates[measure]) for x, each in enumerate(evaluation.scores)]
        return Chart(name, "", name, [_series(name, found, None)], "bars", names)
    # Values are spaced evenly: 5, 10, 20, 50 would otherwise crowd at one end.
    lines: dict[str, list[tuple[int, Estimate]]] = {}
    for each in evaluation.scores:
        places = range(len(values)) if each.value is None else [values.index(each.value)]
        lines.setdefault(each.method, []).extend((x, each.estimates[measure]) for x in places)
    series = [_series(method_name(m), found, keys.of_method(m)) for m, found in lines.items()]
    return Chart(name, request.sweep.label, name, series, "lines", [str(each) for each in values])


def _series(name: str, found: Sequence[tuple[int, Estimate]], key: int | None) -> Series:
    intervals = [
        (each.mean, each.mean) if each.low is None or each.high is None else (each.low, each.high)
        for _, each in found
    ]
    return Series(name, [(x, each.mean) for x, each in found], key, intervals)
