"""Making a brief's items again, by repeating their runs on the project as it now is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import yoten
from yoten.answers.grid import Grid
from yoten.answers.run import Answers, AskRequest, ask
from yoten.brief.clippings import (
    answer_remark,
    comparison_provenance,
    every_opinion_finding,
    every_point_finding,
    opinion_provenance,
    point_provenance,
    summary_passages,
    with_context,
)
from yoten.brief.comparing import summary_title
from yoten.corpus.documents import Corpus, Quotation
from yoten.export.brief import Item, finding
from yoten.export.clippings import Clipping, Passage, Provenance
from yoten.points.edits import codes_in
from yoten.points.face import OpinionReport, OpinionRequest, count_opinions
from yoten.points.finding import find_points
from yoten.points.results import PointsReport, PointsRequest
from yoten.points.tables import titled
from yoten.study.differences import Difference, between_clippings, identity
from yoten.study.news import News, NewsRequest, find_news
from yoten.study.staleness import inputs_behind, is_bare_quotation
from yoten.summaries.compare import summarise, with_counts
from yoten.summaries.comparison import CompareRequest, Comparison
from yoten.summaries.preparing import prepare
from yoten.summaries.verdicts import answers_to
from yoten.work import Work
from yoten.workspace.runs import edits_in, inputs_now, load_run, save_run
from yoten.workspace.workspace import Workspace


@dataclass(frozen=True)
class Refreshed:
    old: Item
    new: Item
    difference: Difference


@dataclass(frozen=True)
class _Repeated:
    request: object
    result: object
    provenance: Provenance
    offered: Sequence[Clipping]  # all that could be added to a brief from it


def refresh(workspace: Workspace, items: Iterable[Item]) -> Work[list[Refreshed]]:
    """Each run is repeated once, and saved. An item that cannot be made again is left out."""
    project, done = workspace.project, []
    names = {info.id: info.name for info in project.corpora()}
    runs = {run.id: run for run in project.runs()}
    by_run: dict[int, list[Item]] = {}
    for item in items:
        inputs, origin = inputs_behind(project, item), _origin(item)
        if inputs is None or inputs.corpus not in names:
            continue
        if is_bare_quotation(item):
            done += _found_again(workspace, item, project.corpus(names[inputs.corpus]))
        elif origin.run in runs and origin.kind in REPEATED:
            by_run.setdefault(runs[origin.run].id, []).append(item)
    for run_id, own in by_run.items():
        run, origin = runs[run_id], _origin(own[0])
        corpus = project.corpus(run.corpus_name)
        inputs = inputs_now(project, corpus, edits_in(project))
        vocabulary, origin = project.vocabulary, replace(origin, corpus=corpus.name, run=run_id)
        made = yield from REPEATED[run.kind](workspace, corpus, origin, own)
        if not (pairs := [(i, new) for i in own if (new := _counterpart(i, made.offered))]):
            continue
        saved = (made.request, made.result, vocabulary, inputs)
        new_run = save_run(workspace, run.kind, corpus, run.title, *saved)
        origin = replace(made.provenance, run=new_run, inputs=inputs, version=yoten.__version__)
        for item, clipping in pairs:
            # An earlier release's item quotes clauses, and its ticks must find their sentences.
            old = item.clipping and with_context(item.clipping, corpus)
            new = with_context(replace(clipping, provenance=origin), corpus)
            done.append(replace(renewed(replace(item, clipping=old), new), old=item))
    return done


def renewed(item: Item, clipping: Clipping) -> Refreshed:
    """Put `clipping` in an item, which keeps any title and ticks that the user has given it."""
    old, new = item.clipping or Clipping(), finding(clipping)
    as_added = finding(old)
    if item.text not in (as_added.text, old.title):
        new = replace(new, text=item.text)
    if item.shown != as_added.shown and new.clipping is not None:
        before, after = _row_keys(old), _row_keys(new.clipping)
        ticked = {before[at] for at in item.shown}
        new = replace(new, shown=tuple(at for at, key in enumerate(after) if key in ticked))
    return Refreshed(item, new, between_clippings(new.text, old, new.clipping or clipping))


def _row_keys(clipping: Clipping) -> list[object]:
    if clipping.table is not None:
        return [
            tuple(c for c in row if isinstance(c, str)) or row[0] for row in clipping.table.rows
        ]
    return [identity(each.quotation) for each in clipping.passages]


def _origin(item: Item) -> Provenance:
    return (item.clipping and item.clipping.provenance) or Provenance("", "", "")


def _found_again(workspace: Workspace, item: Item, corpus: Corpus) -> list[Refreshed]:
    """A corrected document may still hold the sentence, in another place."""
    old, project = item.clipping or Clipping(), workspace.project
    found = [(each, _place_of(each.quotation, corpus)) for each in old.passages]
    passages = tuple(replace(each, quotation=at, context=None) for each, at in found if at)
    if not passages:
        return []
    origin = replace(_origin(item), inputs=inputs_now(project, corpus, edits_in(project)))
    return [renewed(item, with_context(replace(old, passages=passages, provenance=origin), corpus))]


def _place_of(quotation: Quotation, corpus: Corpus) -> Quotation | None:
    document = corpus.find(quotation.document)
    if document is None or quotation.text not in document.text:
        return None
    if document.text.startswith(quotation.text, quotation.start):
        return quotation
    start = document.text.index(quotation.text)
    return document.quote(start, start + len(quotation.text))


def _counterpart(item: Item, offered: Sequence[Clipping]) -> Clipping | None:
    old = item.clipping or Clipping()
    if not old.title:  # one sentence, with its counts or its verdict
        wanted = [identity(each.quotation) for each in old.passages]
        passages: Iterable[Passage] = (each for clipping in offered for each in clipping.passages)
        alike = (each for each in passages if bool(each.method) == bool(_methods(old)))
        found = next((each for each in alike if [identity(each.quotation)] == wanted), None)
        return None if found is None else Clipping(passages=(found,))
    return next((each for each in offered if is_counterpart(old, each)), None)


def is_counterpart(old: Clipping, new: Clipping) -> bool:
    """Whether the same part of two runs gave them. A count may have ceased to be rough."""
    if _shape(old) != _shape(new):
        return False
    if not (old.title and new.title):  # lone sentences
        return _row_keys(old) == _row_keys(new)
    rough = (titled(old.title, rough=True), titled(new.title, rough=True))
    return bool(_methods(old)) or old.title in (new.title, rough[1]) or new.title == rough[0]


def is_the_same(kept: Clipping, shown: Clipping) -> bool:
    """Whether an item holds what a view shows, in any order. Pictures cannot be told apart."""
    shown = finding(shown).clipping or shown
    if kept.table is not None and shown.table is not None:
        return set(map(tuple, kept.table.rows)) == set(map(tuple, shown.table.rows))
    return set(_row_keys(kept)) == set(_row_keys(shown))


def _shape(clipping: Clipping) -> tuple[object, ...]:
    return clipping.png is None, clipping.table is None, clipping.count is None, _methods(clipping)


def _methods(clipping: Clipping) -> set[str]:
    return {each.method for each in clipping.passages if each.method}


def _compare(
    workspace: Workspace, corpus: Corpus, origin: Provenance, items: Sequence[Item]
) -> Work[_Repeated]:
    """Only the methods that the items quote are run, with the user's pins and rejections."""
    request, before = load_run(workspace, origin.run or 0, CompareRequest, Comparison)
    wanted = {method for item in items if item.clipping for method in _methods(item.clipping)}
    earlier = [each for each in before.summaries if each.method in wanted]
    methods = tuple(each.method for each in earlier) or request.methods
    request = replace(request.for_this_release(), methods=methods)
    prepared = yield from prepare(workspace, corpus, request)
    summaries = []
    for old in earlier:
        pins = (_place_of(s.quotation, corpus) for s in old.sentences if s.span in old.pinned)
        rejected = [span for span in old.rejected if corpus.find(span.document)]
        summary = yield from summarise(prepared, old.method, [p.span for p in pins if p], rejected)
        summaries.append((yield from with_counts(prepared, summary)))
    result = replace(prepared.comparison(summaries), answers=(yield from answers_to(prepared)))
    offered = [
        Clipping(summary_title(result, each.method), summary_passages(result, each, corpus))
        for each in summaries
    ]
    offered += (
        Clipping(passages=(Passage(each.quotation, each.context, remark=answer_remark(answer)),))
        for answer in result.answers
        for each in answer.sentences
    )
    return _Repeated(request, result, comparison_provenance(corpus.name, request, result), offered)


def _opinions(
    workspace: Workspace, corpus: Corpus, origin: Provenance, _: Sequence[Item]
) -> Work[_Repeated]:
    request = load_run(workspace, origin.run or 0, OpinionRequest, OpinionReport)[0]
    report = yield from count_opinions(workspace, corpus, request)
    origin = opinion_provenance(replace(origin, notes=report.notes), report)
    return _Repeated(request, report, origin, every_opinion_finding(report))


def _points(
    workspace: Workspace, corpus: Corpus, origin: Provenance, _: Sequence[Item]
) -> Work[_Repeated]:
    request = load_run(workspace, origin.run or 0, PointsRequest, PointsReport)[0]
    request = replace(request, codebook=request.codebook and codes_in(workspace.project))
    report = yield from find_points(workspace, corpus, request)
    origin = point_provenance(replace(origin, notes=report.notes), report)
    return _Repeated(request, report, origin, every_point_finding(report))


def _grid(
    workspace: Workspace, corpus: Corpus, origin: Provenance, _: Sequence[Item]
) -> Work[_Repeated]:
    request = load_run(workspace, origin.run or 0, AskRequest, Answers)[0]
    result = yield from ask(workspace, corpus, request)
    offered = Grid(request.by, result.answers).clippings()
    return _Repeated(request, result, replace(origin, notes=result.notes), offered)


def _news(
    workspace: Workspace, corpus: Corpus, origin: Provenance, _: Sequence[Item]
) -> Work[_Repeated]:
    request = load_run(workspace, origin.run or 0, NewsRequest, News)[0]
    news = yield from find_news(workspace, corpus, request)
    origin = replace(origin, notes=news.method_notes())
    offered = [each.clipping() for each in news.updates]
    table = Clipping(news.table().title, table=news.table(), caption=news.describe())
    return _Repeated(request, news, origin, [table, *offered])


# The kinds of run whose items the engine can make by itself. The window draws the others'.
REPEATED: Mapping[
    str, Callable[[Workspace, Corpus, Provenance, Sequence[Item]], Work[_Repeated]]
] = {"compare": _compare, "opinions": _opinions, "points": _points, "grid": _grid, "news": _news}
