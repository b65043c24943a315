"""Time each view of Words once the words are known, beside a plain count of the same words."""

import csv
import gzip
import importlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.common import cache_project, caching_arguments, corpus_of, print_table
from yoten.corpus.fields import fields_of
from yoten.export.figures import Figure
from yoten.words.correspondence import CorrespondenceRequest, map_correspondence
from yoten.words.figures.bars import frequency_figure
from yoten.words.figures.correspondence import correspondence_figure
from yoten.words.figures.network import network_figure
from yoten.words.figures.trends import trend_figure
from yoten.words.frequencies import WordsRequest, count_words
from yoten.words.layout import LAYOUT_LIBRARIES
from yoten.words.network import NetworkRequest, find_network
from yoten.words.trends import TrendsRequest, follow_trends
from yoten.work import Work, finish
from yoten.workspace.workspace import Workspace

FIELDS = ("region", "sector", "month")


def views() -> Iterator[tuple[str, Callable[..., Work[Any]], object, Callable[[Any], Figure]]]:
    for by in ("", *FIELDS):
        yield (
            f"Frequencies {by}",
            count_words,
            WordsRequest(by=by),
            partial(frequency_figure, counted=""),
        )
        yield f"Network {by}", find_network, NetworkRequest(by=by), network_figure
    for by in FIELDS:
        yield (
            f"Correspondence {by}",
            map_correspondence,
            CorrespondenceRequest(by),
            correspondence_figure,
        )
    yield "Trends", follow_trends, TrendsRequest(), trend_figure


def rows(data: Path, cache: Path | None) -> Iterator[tuple[object, ...]]:
    with gzip.open(data / "speed" / "ja-economy.csv.gz", "rt", encoding="utf-8") as file:
        corpus = corpus_of(csv.DictReader(file), "ja")
    with Workspace(cache_project(cache)) as workspace:
        words = finish(workspace.in_scope(corpus)).document_words
        fields_of(corpus)  # as the window has, for its scope
        for library in LAYOUT_LIBRARIES:  # which the window loads while it is idle
            importlib.import_module(library)
        start = time.process_time()
        Counter(word for row in range(len(words)) for word in set(words.names_in(row)))
        peer = time.process_time() - start
        for name, run, request, picture in views():
            start = time.process_time()
            figure = picture(finish(run(workspace, corpus, request)))
            figure.draw(*figure.size)
            spent = time.process_time() - start
            yield name.strip(), f"{spent:.2f}", f"{spent / peer:.1f}"


def main() -> None:
    options = caching_arguments(__doc__).parse_args()
    columns = ("View", "Processor seconds", "Times a plain count")
    print_table(columns, rows(options.data, options.cache))


if __name__ == "__main__":
    main()
