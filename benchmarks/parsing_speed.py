"""Japanese events against GiNZA as shipped, on the same sentences and every core.

Rates are of warm parsers; loading is timed apart. No sentence repeats, and nothing is cached.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import accumulate, takewhile

from benchmarks.common import arguments, print_table, read_rows
from yoten.language.pool import AnalysisPool
from yoten.language.sentences import split_sentences
from yoten.language.workers import worker_count

_WARM_UP = 400  # sentences; enough to start every worker
_FAST_MULTIPLE = 25  # the fast mode reads more text, so that its time can be measured


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _first(sentences: list[str], characters: int) -> list[str]:
    within = takewhile(lambda total: total <= characters, accumulate(map(len, sentences)))
    return sentences[: len(list(within))]


def _shipped(warm_up: list[str], sentences: list[str]) -> tuple[float, float]:
    start = time.perf_counter()
    import spacy

    pipeline = spacy.load("ja_ginza")
    list(pipeline.pipe(warm_up))
    return time.perf_counter() - start, _seconds(lambda: list(pipeline.pipe(sentences)))


def _ours(warm_up: list[str], sentences: list[str], fast: bool) -> tuple[float, float]:
    with closing(AnalysisPool(processes=True)) as pool:

        def parse(texts: list[str]) -> None:
            assert sum(map(len, pool.events(texts, "ja", fast))) == len(texts)

        return _seconds(partial(parse, warm_up)), _seconds(partial(parse, sentences))


def rows(sentences: list[str], characters: int) -> Iterator[list[object]]:
    warm_up, rest = sentences[:_WARM_UP], sentences[_WARM_UP:]
    sample, large = _first(rest, characters), _first(rest, characters * _FAST_MULTIPLE)
    peer_rate = 0.0
    for name, texts, run in (
        ("GiNZA as shipped", sample, _shipped),
        ("Yoten, parser", sample, partial(_ours, fast=False)),
        ("Yoten, particles", large, partial(_ours, fast=True)),
    ):
        starting, seconds = run(warm_up, texts)
        rate = (size := sum(map(len, texts))) / seconds
        peer_rate = peer_rate or rate
        yield [name, size, f"{starting:.1f}", f"{rate:,.0f}", f"{rate / peer_rate:.1f}×"]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--characters", type=int, default=100_000, help="how much text to parse")
    options = parser.parse_args()
    texts = [row["text"] for row in read_rows(options.data / "speed" / "ja-livedoor.jsonl.gz")]
    # Articles from all through the file come first, so that the sample is not from one site.
    texts = texts[::40] + [text for number, text in enumerate(texts) if number % 40]
    sentences = (text[start:end] for text in texts for start, end in split_sentences(text, "ja"))
    print(f"Workers: {worker_count()}")
    columns = ["System", "Characters", "Loading and warm-up (s)", "Characters/s", "Ratio"]
    print_table(columns, rows(list(dict.fromkeys(sentences)), options.characters))


if __name__ == "__main__":
    main()
