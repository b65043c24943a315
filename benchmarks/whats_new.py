"""How much of what is quoted as new, on news timelines, comes from the later updates.

The earlier updates are known. Beside the later ones stand retellings of the earlier: copies that
are reworded by rule, or the set's own background summaries, which people wrote from them.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mean
from typing import Any

import numpy as np

from benchmarks.common import corpus_of, print_table
from benchmarks.summaries import Task, common_arguments, open_workspace, task_sets
from yoten.corpus.scope import Scope
from yoten.summaries.compare import summarise
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.preparing import prepare
from yoten.work import finish
from yoten.workspace.workspace import Workspace

_UPDATES = 12  # known, and as many later
_PAIRS = """says:states said:stated announces:declares begins:starts people:persons after:following
about:roughly government:administration company:firm officials:authorities killed:slain large:big
calls:asks meets:sees tells:informs reports:accounts forces:troops attack:assault new:fresh
protesters:demonstrators plan:scheme help:aid country:nation leader:chief talks:negotiations
also:likewise but:yet will:is_going_to including:among_them during:in_the_course_of city:town"""
_SYNONYMS = dict(pair.replace("_", " ").split(":") for pair in _PAIRS.split())  # model-written


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--methods", nargs="+", default=["blend", "word-lda", "lead"])
    options = parser.parse_args()
    options.sets = ["en-background"]
    [(_, tasks)] = task_sets(options)
    with open_workspace(options) as workspace:
        columns = ("Retold", "Method", "From later updates", "Without --known", "Later, left out")
        print_table(columns, _rows(workspace, tasks, options.methods))


def _rows(workspace: Workspace, tasks: list[Task], methods: list[str]) -> Iterator[list[object]]:
    for name, cases in (("By rule", _reworded(tasks)), ("By people", _summarised(tasks))):
        measured = [_measure(workspace, *case, methods) for case in cases]
        for method, figures in zip(methods, np.mean(measured, axis=0).tolist(), strict=True):
            yield [f"{name} ({len(measured)})", method, *figures]


def _reworded(tasks: list[Task]) -> Iterator[tuple[list[str], list[str], list[str]]]:
    for updates in {texts[0]: texts for texts in sorted(map(_texts, tasks), key=len)}.values():
        for first in range(0, len(updates) - 2 * _UPDATES + 1, 4 * _UPDATES):
            known, later = (updates[at : at + _UPDATES] for at in (first, first + _UPDATES))
            yield known, later, list(map(_reword, known))


def _summarised(tasks: list[Task]) -> Iterator[tuple[list[str], list[str], list[str]]]:
    longest = {texts[0]: texts for texts in sorted(map(_texts, tasks), key=len)}
    for task in tasks:
        known = _texts(task)
        if len(later := longest[known[0]][len(known) :][:_UPDATES]) == _UPDATES:
            yield known, later, task["references"][:1]


def _texts(task: Task) -> list[str]:
    return [each["text"] for each in task["documents"]]


def _reword(update: str) -> str:
    """Change words for synonyms, and move each sentence's last clause to its front."""
    changed = re.sub(r"[a-z]+", lambda word: _SYNONYMS.get(word[0], word[0]), update)
    sentences = []
    for sentence in re.split(r"(?<=[a-z]{3})\. (?=[A-Z])", changed.rstrip(".")):
        head, comma, tail = sentence.rpartition(", ")
        moved = f"{tail[:1].upper()}{tail[1:]}, {head}" if comma else f"It emerged that {tail}"
        sentences.append(f"{moved}.")
    return " ".join(sentences)


def _measure(
    workspace: Workspace, known: list[str], later: list[str], retold: list[str], methods: list[str]
) -> Sequence[Sequence[float]]:
    rows: list[dict[str, Any]] = [
        {"id": f"{kind} {number}", "text": text, "kind": kind}
        for kind, texts in (("known", known), ("later", later), ("retold", retold))
        for number, text in enumerate(texts)
    ]
    corpus, request = corpus_of(rows, "en"), CompareRequest(known=Scope(("kind=known",)))
    prepared = finish(prepare(workspace, corpus, request))
    unaware = replace(request, known=None, scope=Scope(("kind!=known",)))
    both = (prepared, finish(prepare(workspace, corpus, unaware)))
    assert prepared.known is not None
    scope = prepared.scope
    own = np.flatnonzero([scope.document_of(n).id.startswith("later") for n in range(len(scope))])
    left_out = float((finish(prepared.known.sources_of(own)) >= 0).mean())
    summaries = [[finish(summarise(each, method)) for each in both] for method in methods]
    return [
        [*(mean(s.document.startswith("later") for s in each.sentences) for each in pair), left_out]
        for pair in summaries
    ]


if __name__ == "__main__":
    main()
