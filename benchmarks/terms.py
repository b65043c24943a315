"""Count the gold terms among the top 100 by C-value, beside a ranking by frequency alone.

With --speed, time a tenth of each `speed/` corpus and all of it.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

from benchmarks.common import print_table, read_corpus
from benchmarks.growth import cache_project, growth_arguments, print_growth
from yoten.corpus.documents import Corpus
from yoten.explore.terms import Term, TermSettings
from yoten.work import Work, finish
from yoten.workspace.terms import TermsRequest, list_terms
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


def noun_terms(workspace: Workspace, corpus: Corpus) -> Work[object]:
    return list_terms(workspace, corpus, TermsRequest())


def collocations(workspace: Workspace, corpus: Corpus) -> Work[object]:
    return list_terms(workspace, corpus, TermsRequest(settings=TermSettings(collocations=True)))


def main() -> None:
    options = growth_arguments(__doc__).parse_args()
    if options.speed:
        print_growth(options, {"noun terms": noun_terms, "collocations": collocations})
    else:
        print_table(
            ("Set", "C-value", "With names mixed in", "By count"), rows(options.data, options.cache)
        )


if __name__ == "__main__":
    main()
