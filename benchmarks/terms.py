"""Count the gold terms among the top 100, by termhood and by C-value."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

from benchmarks.common import cache_project, caching_arguments, print_table, read_corpus
from yoten.words.run import TermsRequest, list_terms
from yoten.words.terms import Term, TermSettings
from yoten.work import finish
from yoten.workspace.workspace import Workspace

TOP = 100
RANKS = ("termhood", "c-value")


def gold_in_top(terms: Iterable[Term], gold: set[str]) -> int:
    return sum(term.text.lower() in gold for term in terms)


def rows(data: Path, cache: Path | None) -> Iterator[tuple[object, ...]]:
    table = []
    for path in sorted((data / "terms").glob("*.jsonl")):
        gold = set(path.with_suffix(".terms.txt").read_text("utf-8").lower().splitlines())
        corpus = read_corpus(path)
        with Workspace(cache_project(cache)) as workspace:
            requests = (TermsRequest(settings=TermSettings(top=TOP, rank=each)) for each in RANKS)
            reports = [finish(list_terms(workspace, corpus, request)) for request in requests]
        table.append([gold_in_top(report.terms, gold) for report in reports])
        yield path.stem, *table[-1]
    yield "Mean", *(f"{fmean(column):.1f}" for column in zip(*table, strict=True))


def main() -> None:
    options = caching_arguments(__doc__).parse_args()
    columns = ("Set", "Termhood", "C-value")
    print_table(columns, rows(options.data, options.cache))


if __name__ == "__main__":
    main()
