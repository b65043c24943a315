"""Which of a brief's items might come out differently today."""

from yoten.brief.reports import corpus_holding
from yoten.export.brief import Brief, Item
from yoten.export.clippings import Inputs
from yoten.messages import tr
from yoten.project.project import Project
from yoten.workspace.runs import edits_in, inputs_now, inputs_of

_COUNTING = ("compare", "opinions", "points")  # the kinds of run that read corrections and codes


def stale_items(project: Project, brief: Brief) -> dict[int, str]:
    """Say why each is stale, by its place."""
    edits = edits_in(project)
    now = {info.id: inputs_now(project, info.name, edits) for info in project.corpora()}
    causes = (_cause(project, item, now) for item in brief.items)
    return {place: cause for place, cause in enumerate(causes) if cause}


def inputs_behind(project: Project, item: Item) -> Inputs | None:
    """An item of the first release has only its run to tell."""
    if item.clipping is None or (origin := item.clipping.provenance) is None:
        return None
    runs = (inputs_of(run) for run in project.runs() if run.id == origin.run)
    return origin.inputs or next(runs, None)


def is_bare_quotation(item: Item) -> bool:
    """One that the user picked, with no figure. It is true as long as its document says it."""
    if (found := item.clipping) is None or not found.passages:
        return False
    return not (found.title or found.count is not None or found.passages[0].remark)


def _cause(project: Project, item: Item, now: dict[int, Inputs | None]) -> str:
    if (clipping := item.clipping) is None:
        return ""
    origin, then = clipping.provenance, inputs_behind(project, item)
    today = now.get(then.corpus) if then else None
    if then is not None and today is None:
        return tr("Its corpus has been removed.")
    if origin is None or then is None or today is None or is_bare_quotation(item):
        if then is not None and today is not None and then.documents == today.documents:
            return ""
        quoted = (clipping.passages[at].quotation for at in item.quoted)
        if any(corpus_holding(project, item, each) is None for each in quoted):
            return tr("A document that it quotes has changed.")
        return ""
    if then.documents != today.documents:
        return tr("The documents have changed.")
    if then.vocabulary != today.vocabulary:
        return tr("The vocabulary has changed.")
    if origin.kind in _COUNTING and then.edits != today.edits:
        return (
            tr("The corrections or the codebook have changed.")
            if origin.inputs
            else tr("An earlier version of Yoten did not record which corrections it counted.")
        )
    return ""
