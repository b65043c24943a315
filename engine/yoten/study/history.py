"""Telling saved runs apart, and setting two side by side."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import msgspec

from yoten.answers.wording import headline
from yoten.brief.clippings import method_name
from yoten.brief.methods import worded_settings
from yoten.corpus.documents import REMOVED, Quotation, digest
from yoten.messages import InputError, tr
from yoten.points.report import OpinionReport
from yoten.points.results import PointsReport
from yoten.points.tables import subject_table
from yoten.project.catalogue import RunRecord
from yoten.project.encoding import decode
from yoten.project.project import Project
from yoten.project.runs import read_request, read_run
from yoten.study.differences import Difference, changes_in, difference
from yoten.summaries.comparison import Comparison
from yoten.work import Progress, Work
from yoten.workspace.flattening import flatten
from yoten.workspace.runs import DOCUMENT_COUNT, inputs_of

Facets: TypeAlias = dict[str, str]  # all that a run was given, in words, by name
RequestTypes: TypeAlias = Mapping[str, type[Any]]  # by the kind of run


def distinctions(project: Project, types: RequestTypes) -> Work[dict[int, str]]:
    """Say of each run what sets it apart from the others of its kind and question."""
    groups: dict[tuple[str, str], list[RunRecord]] = {}
    for run in project.runs():
        groups.setdefault((run.kind, run.title), []).append(run)
    told: dict[int, str] = {}
    for (kind, _), runs in groups.items():
        yield Progress("")
        if len(runs) < 2 or kind not in types:
            continue
        try:
            facets = _facets(project, runs, types[kind])
        except InputError:  # one was removed meanwhile, or cannot be read, as opening it will say
            continue
        names = dict.fromkeys(name for each in facets for name in each)
        differing = [name for name in names if len({each.get(name) for each in facets}) > 1]
        for run, own in zip(runs, facets, strict=True):
            told[run.id] = " · ".join(_worded(name, own.get(name)) for name in differing)
    return told


def side_by_side(
    project: Project, before: RunRecord, after: RunRecord, types: RequestTypes
) -> list[Difference]:
    """For two runs of one kind: all that they quote, and then each summary that both have."""
    facets = _facets(project, (before, after), types[before.kind])
    results = [read_run(project, run.id)[1] for run in (before, after)]
    for own, result in zip(facets, results, strict=True):
        own |= _figures(before.kind, result)
    changes = tuple(changes_in(*facets))
    if before.kind != "compare":
        old, new = (_quotations_in(json.loads(each)) for each in results)
        return [difference(tr("All sentences"), changes, old, new)]
    first, second = (
        {s.method: [each.quotation for each in s.sentences] for s in comparison.summaries}
        for comparison in (decode(result, Comparison) for result in results)
    )
    whole = ([each for own in side.values() for each in own] for side in (first, second))
    return [
        difference(tr("All methods"), changes, *whole),
        *(difference(method_name(m), changes, first[m], second[m]) for m in first if m in second),
    ]


def _worded(name: str, value: str | None) -> str:
    return tr("{name}: {value}", name=name, value=value or tr("default"))


def _facets(project: Project, runs: Sequence[RunRecord], request_type: type[Any]) -> list[Facets]:
    """What has no name, such as a state of the vocabulary, is numbered in order of use."""
    numbers: dict[str, dict[str, int]] = {}

    def version(of: str, fingerprint: str) -> str:
        seen = numbers.setdefault(of, {})
        return tr("version {n}", n=seen.setdefault(fingerprint, len(seen) + 1))

    counts = Counter(c for c, _ in {(r.versions.get(DOCUMENT_COUNT), r.documents) for r in runs})
    found: dict[int, Facets] = {}
    for run in sorted(runs, key=lambda run: run.id):
        request, inputs = decode(read_request(project, run.id), request_type), inputs_of(run)
        count, state = run.versions.get(DOCUMENT_COUNT), version("documents", run.documents)
        scope = request.scope.describe()
        if request.scope.documents is not None:  # two selections may be of one size
            selection = digest(*sorted(request.scope.documents))
            if version(scope, selection) and (number := numbers[scope][selection]) > 1:
                scope = f"{scope} ({number})"
        found[run.id] = {
            tr("Question"): " / ".join(getattr(request, "query", "").strip().splitlines()),
            tr("Corpus"): run.corpus_name,
            tr("Scope"): scope,
            **worded_settings(run.kind, dict(flatten(request, skip=("scope", "query")))),
            tr("Documents"): count if count and counts[count] == 1 else state,
            tr("Vocabulary"): version("vocabulary", run.vocabulary),
            tr("Corrections"): version("edits", inputs.edits if inputs else ""),
            "Yoten": run.versions.get("yoten", ""),
        }
    return [found[run.id] for run in runs]


def _figures(kind: str, result: bytes) -> Facets:
    if kind == "compare":
        answers = decode(result, Comparison).answers
        if len(answers) == 1:  # so that two questions' verdicts share a row
            return {tr("Verdict"): headline(answers[0])}
        return {f"“{each.question}”": headline(each) for each in answers}
    if kind == "points":
        return {f"“{each.label}”": each.shown for each in decode(result, PointsReport).points}
    if kind == "opinions":
        rows = subject_table(decode(result, OpinionReport)).listings
        return {each.title: f"{len(each.count):,}" for row in rows for each in row.values()}
    return {}


def _quotations_in(node: Any) -> Iterator[Quotation]:
    """Any kind of run stores a quotation as an object with these fields."""
    if isinstance(node, dict) and node.keys() >= Quotation.__dataclass_fields__.keys():
        if node["text"] != REMOVED:
            yield msgspec.convert(node, Quotation)
    elif isinstance(node, dict | list):
        for each in node.values() if isinstance(node, dict) else node:
            yield from _quotations_in(each)
