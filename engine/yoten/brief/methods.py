"""The methods paragraphs: what was analysed and how, in words that a reader can follow."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import PureWindowsPath

from yoten.brief.clippings import method_name
from yoten.clusters.fitting import ClusterSettings
from yoten.export.clippings import Clipping, Provenance
from yoten.export.wording import value_name
from yoten.language.parsers import parsers_folder
from yoten.messages import later, tr, trn
from yoten.search.run import SEARCH_MODELS
from yoten.settings import Settings
from yoten.summaries.registry import METHODS
from yoten.summaries.topical.subtopic_model import SubtopicSettings

_HOW = {
    "compare": later("Sentences were chosen from the documents, and none was reworded."),
    "opinions": later(
        "Praise and complaints were found by word lists and rules of grammar, which can err."
        " A document counts once, however often it says a thing. A count of praise or complaints"
        " is out of the documents that mention the subject."
    ),
    "points": later(
        "Statements were grouped by their meaning, and each group is named by a quotation."
        " A respondent counts once in a point, and may make several."
    ),
    "grid": later(
        "Each question was asked of each group's own text, and the sentence that answers it best is"
        " quoted. Where no answer was found, the group may still have spoken of it in other words."
    ),
    "news": later(
        "Sentences were chosen from the new documents, less those that only restate a known one."
    ),
    "topics": later("Topics were found by a statistical model of which words occur together."),
    "terms": later(
        "C-value favours phrases that recur as a unit. Termhood also favours words that are rare in"
        " ordinary language, and near in meaning to the other terms."
    ),
    "words": later(
        "Words were counted in dictionary form, without stop words. Distinctive words were ranked"
        " by the log-likelihood ratio (G²) of the documents that hold them."
    ),
    "network": later(
        "Pairs were ranked by Jaccard's index, and communities were found by the Louvain method."
    ),
    "correspondence": later(
        "Correspondence analysis was made of the number of documents in each group that hold each"
        " word. The coordinates are principal."
    ),
    "trends": later(
        "A share is of the documents of its period. Rises and falls compare the later half of the"
        " documents with the earlier half."
    ),
    "clusters": later("Documents were grouped by the terms that they share."),
    "search": later("Documents were ranked by how well they match the question."),
    "subtopics": later("Documents were cut where the subject changes, and like parts grouped."),
}
_LABELS = {
    "length": later("Length"),
    "methods": later("Methods compared"),
    "seed": later("Seed"),
    "since": later("New since"),
    "preset": later("Preset"),
    "fast_events": later("Fast Japanese events"),
    "question.subjects": later("Subject"),
    "question.polarity": later("Polarity"),
    "polarity": later("Polarity"),
    "points": later("Number of points"),
    "grouping.field": later("Groups"),
    "grouping.conditions": later("Groups"),
    "counting": later("What to count"),
    "negation": later("Count negated words apart"),
    "by": later("Groups"),
    "period": later("Period"),
    "around": later("Around a word"),
    "chosen": later("Words to follow"),
    "known": later("Documents already known"),
    "corrected": later("Statements corrected by hand"),
    "pinned": later("Sentences pinned by hand"),
    "rejected": later("Sentences rejected by hand"),
    "model": later("Model"),
    "runs": later("Runs to check stability"),
    "top": later("Results"),
    "only_bearing": later("Only results that bear on the question"),
    "like": later("More like this"),
    "relevant": later("Judge against"),
    "clusters": later("Number of clusters"),
    "use_links": later("Use links"),
    "links": later("Links"),
    "reference": later("Learn links from"),
    "link_file": later("Link file"),
    "label": later("Score against"),
    "seeds": later("Number of seeds"),
    "tasks": later("Tasks"),
    "references": later("Reference summaries"),
    "gold": later("Gold sentences"),
    "rouge_unit": later("ROUGE counts"),
}
# These kinds of run hold changes to a preset, by the settings' names.
_CHANGED: dict[str, type[Settings]] = {"clusters": ClusterSettings, "subtopics": SubtopicSettings}


def methods_paragraphs(findings: Iterable[tuple[str, Clipping]]) -> list[str]:
    """Describe each analysis once. Where there are several, say which titles each is behind."""
    runs: dict[Provenance, list[tuple[str, Clipping]]] = {}
    for title, clipping in findings:
        if clipping.provenance is not None:
            # A run has no number until it has been saved, but it is the same run.
            runs.setdefault(replace(clipping.provenance, run=None), []).append((title, clipping))
    # A heading over several runs does not tell them apart, but their own titles may.
    uses = Counter(title for own in runs.values() for title in {title for title, _ in own})
    paragraphs = []
    for provenance, own in runs.items():
        titles = dict.fromkeys(
            _name(each.title or title if uses[title] > 1 else title, each) for title, each in own
        )
        lead = (
            [tr("For {titles}:", titles=", ".join(f"“{each}”" for each in titles))]
            if len(runs) > 1
            else []
        )
        methods = dict.fromkeys(p.method for _, each in own for p in each.passages if p.method)
        paragraphs.append(" ".join([*lead, *_sentences(provenance, methods)]))
    return paragraphs


def comparison_paragraphs(provenance: Provenance, methods: Iterable[str]) -> list[str]:
    settings = dict(provenance.settings)
    each_method = (" ".join(_method_sentences(method, settings)) for method in methods)
    return [" ".join(_sentences(provenance, ())), *each_method]


def without_folders(note: str) -> str:
    """The note about a damaged parser says where it is, which is not for a report's reader."""
    return note.replace(str(parsers_folder()), "…")


def _name(title: str, clipping: Clipping) -> str:
    return title or next((passage.quotation.citation for passage in clipping.passages), "…")


def _sentences(provenance: Provenance, methods: Iterable[str]) -> Iterator[str]:
    yield tr(
        "The corpus was “{corpus}” (scope: {scope}).",
        corpus=provenance.corpus,
        scope=provenance.scope,
    )
    if provenance.documents is not None:
        yield trn(
            provenance.documents, "{n} document was analysed.", "{n} documents were analysed."
        )
    if query := " / ".join(provenance.query.strip().splitlines()):
        yield tr("The question was “{query}”.", query=query)
    if provenance.kind in _HOW:
        yield tr(_HOW[provenance.kind])
    settings = dict(provenance.settings)
    general = {name: text for name, text in settings.items() if name.split(".")[0] not in METHODS}
    declared = _CHANGED[provenance.kind].declared() if provenance.kind in _CHANGED else ()
    yield from _listed(general, {f"settings.{each.name}": each.label for each in declared})
    if provenance.kind != "compare":  # whose quotations say which of its methods matter
        methods = dict.fromkeys(name.split(".")[0] for name in settings if name not in general)
    for method in methods:
        yield from _method_sentences(method, settings)
    yield from map(without_folders, provenance.notes)
    if provenance.seed is not None:
        yield tr("The random seed was {seed}.", seed=provenance.seed)
    yield tr("The analysis was made with Yoten {version}.", version=provenance.version)


def _method_sentences(method_id: str, settings: Mapping[str, str]) -> Iterator[str]:
    method = METHODS.get(method_id)
    about = tr(method.about) if method else ""
    yield tr("Method: {name}. {about}", name=method_name(method_id), about=about).strip()
    prefix = f"{method_id}."
    own = {
        name.removeprefix(prefix): settings[name] for name in settings if name.startswith(prefix)
    }
    declared = method.presets["tuned"].declared() if method else ()
    yield from _listed(own, {each.name: each.label for each in declared})


def worded_settings(kind: str, request: Mapping[str, str]) -> dict[str, str]:
    """Word a flattened request, which holds each method's changes under `settings`."""
    declared = _CHANGED[kind].declared() if kind in _CHANGED else ()
    labels = {f"settings.{each.name}": each.label for each in declared}
    general = dict(request)
    if "methods" in general:
        general["methods"] = ", ".join(map(method_name, general["methods"].split(", ")))
    own = {}
    for method in METHODS.values():
        for each in method.presets["tuned"].declared():
            if text := general.pop(f"settings.{method.id}.{each.name}", ""):
                for label, value in _worded({each.name: text}, {each.name: each.label}):
                    own[f"{method_name(method.id)} {label}"] = value
    return dict(_worded(general, labels)) | own


def _listed(settings: Mapping[str, str], labels: Mapping[str, str]) -> Iterator[str]:
    if pairs := [f"{label} = {value}" for label, value in _worded(settings, labels)]:
        yield tr("Settings: {settings}.", settings="; ".join(pairs))


def _worded(settings: Mapping[str, str], labels: Mapping[str, str]) -> list[tuple[str, str]]:
    def label(name: str) -> str:
        # A whole `Settings` object is recorded under its labels already.
        return tr(labels.get(name) or _LABELS.get(name) or name.rpartition(".")[2])

    def value(name: str, text: str) -> str:
        if text == "0" and name.rpartition(".")[2].lower().startswith("topics"):
            return tr("automatic")
        if name == "model" and text in SEARCH_MODELS:
            return tr(SEARCH_MODELS[text])
        if name.endswith("_file"):  # its folders are private; this kind of path splits at / and \
            return PureWindowsPath(text).name
        return value_name(text)

    return [(label(name), value(name, text)) for name, text in settings.items() if text]
