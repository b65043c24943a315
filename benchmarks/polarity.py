"""Does adapted polarity agree with people, and leave plain facts alone?

    python -m benchmarks.polarity --data DATA [--parts labelled facts corrections]

A document's polarity is that of most of its opinions, and F is the mean for praise and complaint.
Labels are never read in adapting. Settings were chosen on even rows, so odd rows are the fair test.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.common import (
    cache_project,
    counting_arguments,
    language_of,
    print_table,
    read_as_large,
    read_rows,
)
from yoten.analysis.analyser import KEPT_CORRECTIONS
from yoten.analysis.opinions import Opinions
from yoten.analysis.statement_reading import find_statements
from yoten.corpus.documents import Corpus, Document
from yoten.opinions.corrections import Corrections, StatementCorrection
from yoten.opinions.statement import SIGNS
from yoten.work import finish
from yoten.workspace.workspace import Workspace

LABELLED = (
    "opinions/polarity/en-dynasent",
    "opinions/polarity/ja-economy",
    "opinions/aspects/en-mams",
    "opinions/aspects/zh-asap",
    "reviews/ja-jrte",
    "reviews/en-opspam",
)
ENCYCLOPEDIAS = ("en-xquad", "zh-xquad", "ja-jsquad", "ja-jaquad", "zh-drcd")
PARAGRAPHS = 150
CORRECTIONS = 100
MIXED = 2  # the label of a row whose aspects disagree, which is not scored

Signs = NDArray[np.integer[Any]]


def label_of(row: dict[str, Any]) -> int:
    if "label" in row:
        return SIGNS[row["label"]]
    signs = [SIGNS[opinion["polarity"]] for opinion in row["opinions"]]
    return MIXED if {1, -1} <= {*signs} and abs(sum(signs)) < 2 else int(np.sign(sum(signs)))


def read(workspace: Workspace, path: Path, texts: list[str]) -> Opinions:
    corpus = Corpus(Document(str(n), text, language_of(path)) for n, text in enumerate(texts))
    return finish(finish(workspace.analyse(corpus)).opinions())


def by_words(opinions: Opinions) -> Signs:
    """Each statement's sign before adapting."""
    read = finish(find_statements(opinions.text.analysis, opinions.text.language, ()))
    return read.take(opinions.text.numbers).signs


def by_document(opinions: Opinions, signs: Signs) -> Signs:
    places = opinions.text.document_places
    return np.sign(np.bincount(places[opinions.documents], signs, len(places))).astype(int)


def mean_f(found: Signs, labels: Signs) -> float:
    found, labels = found[labels != MIXED], labels[labels != MIXED]
    sides = [(found == sign, labels == sign) for sign in (1, -1)]
    return float(np.mean([2 * (a & b).sum() / (a.sum() + b.sum()) for a, b in sides]))


def labelled(workspace: Workspace, data: Path) -> None:
    def rows() -> Iterator[tuple[object, ...]]:
        for name in LABELLED:
            given = read_rows(path := data / f"{name}.jsonl")
            opinions = read(workspace, path, [row["text"] for row in given])
            labels = np.array([label_of(row) for row in given])
            found = [
                by_document(opinions, s) for s in (by_words(opinions), opinions.statements.signs)
            ]
            parts = (slice(None), slice(1, None, 2))
            yield path.stem, *(mean_f(each[part], labels[part]) for part in parts for each in found)

    print_table(("F", "Words", "Adapted", "Words, odd rows", "Adapted, odd rows"), rows())


def facts(workspace: Workspace, data: Path) -> None:
    def rows() -> Iterator[tuple[object, ...]]:
        for name in ENCYCLOPEDIAS:
            tasks = read_rows(path := data / "summaries" / f"{name}.jsonl")
            texts = dict.fromkeys(each["text"] for task in tasks for each in task["documents"])
            opinions = read(workspace, path, list(texts)[:PARAGRAPHS])
            found = by_words(opinions), opinions.statements.signs
            yield name, *(np.count_nonzero(each) / len(opinions.text) for each in found)

    print_table(("Opinions a sentence", "Words", "Adapted"), rows())


def corrections(workspace: Workspace, data: Path) -> None:
    """Correct the first wrong even rows that have one statement, and score the odd rows."""

    def rows() -> Iterator[tuple[object, ...]]:
        tones = {sign: tone for tone, sign in SIGNS.items()}
        for name in LABELLED[:2]:
            given = read_rows(path := data / f"{name}.jsonl")
            texts, labels = [row["text"] for row in given], np.array(list(map(label_of, given)))
            before = read(workspace, path, texts)
            owners = before.text.document_places[before.documents]
            is_wrong = before.statements.signs != labels[owners]
            wrong = np.flatnonzero(
                is_wrong & (np.bincount(owners)[owners] == 1) & (owners % 2 == 0)
            )
            made = tuple(
                StatementCorrection(before.quote(n), tones[labels[owners[n]]])
                for n in wrong[np.argsort(owners[wrong])][:CORRECTIONS].tolist()
            )
            workspace.project.keep(KEPT_CORRECTIONS, Corrections(statements=made))
            after = read(workspace, path, texts)
            workspace.project.keep(KEPT_CORRECTIONS, Corrections())
            found = (by_document(each, each.statements.signs) for each in (before, after))
            yield path.stem, len(made), *(mean_f(each[1::2], labels[1::2]) for each in found)

    print_table(("F, odd rows", "Corrections", "Before", "After"), rows())


PARTS: dict[str, Callable[[Workspace, Path], None]] = {
    "labelled": labelled,
    "facts": facts,
    "corrections": corrections,
}


def main() -> None:
    parser = counting_arguments(__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args()
    if options.large:
        read_as_large()
    with Workspace(cache_project(options.cache)) as workspace:
        for part in options.parts:
            PARTS[part](workspace, options.data)
            print()


if __name__ == "__main__":
    main()
