"""Count the gold terms among the top 100 by C-value, beside a ranking by frequency alone."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

from benchmarks.common import cache_project, caching_arguments, print_table, read_corpus
from yoten.words.run import TermsRequest, list_terms
from yoten.words.terms import Term, TermSettings
from yoten.work import finish
from yoten.workspace.workspace import Workspace

TOP = 100


def gold_in_top(terms: Iterable[Term], gold: set[str]) -> int:
    return sum(term.text.lower() in gold for term in list(terms)[:TOP])


def rows(data: Path, cache: Path | None) -> Iterator[tuple[object, ...]]:
    table = []
    for path in sorted((data / "terms").glob("*.jsonl")):
        gold = set(path.with_suffix(".terms.txt").read_text("utf-8").lower().splitlines())
        request = TermsRequest(settings=TermSettings(top=100_000))
        with Workspace(cache_project(cache)) as workspace:
            report = finish(list_terms(workspace, read_corpus(path), request))
        rankings = (
            report.terms,
            sorted(report.terms + report.names, key=lambda term: -term.c_value),
            sorted(report.terms, key=lambda term: -term.count),
        )
        table.append([gold_in_top(ranking, gold) for ranking in rankings])
        yield path.stem, *table[-1]
    yield "Mean", *(f"{fmean(column):.1f}" for column in zip(*table, strict=True))


def main() -> None:
    options = caching_arguments(__doc__).parse_args()
    columns = ("Set", "C-value", "With names mixed in", "By count")
    print_table(columns, rows(options.data, options.cache))


if __name__ == "__main__":
    main()
