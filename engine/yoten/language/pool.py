"""Analysis in batches, away from the caller's thread, so that Stop takes effect at once."""

import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from yoten.corpus.documents import Language
from yoten.language.analyser import tokenise, tokenise_sentences
from yoten.language.events import find_events
from yoten.language.parsers import events_version
from yoten.language.sentences import split_sentences
from yoten.language.tokens import Event, Tokenised
from yoten.language.workers import Workers, worker_count

S = TypeVar("S")
T = TypeVar("T")
Batches: TypeAlias = Generator[list[tuple[int, T]], None, None]
Read: TypeAlias = list[tuple[str, Tokenised]]

_POLL_SECONDS = 0.1
# A running batch cannot be stopped, so each is a fraction of a second's work, in characters.
_WORDS_BATCH = 30_000
_EVENTS_BATCH: dict[Language, int] = {"ja": 2_000, "zh": 4_000, "en": 10_000}
_WORTH_A_PROCESS = 300_000  # characters; fewer are tokenised before a process has started
# Of one worker on a modest laptop.
_CHARACTERS_PER_SECOND: dict[Language, int] = {"ja": 8_000, "zh": 15_000, "en": 40_000}
_FAST_CHARACTERS_PER_SECOND = 200_000
_LOADING_SECONDS = 3


def estimated_seconds(characters: int, language: Language, fast: bool = False) -> float:
    """Roughly how long events would take here, for offering the fast mode. Loads no parser."""
    if fast and language == "ja":
        return characters / _FAST_CHARACTERS_PER_SECOND
    return _LOADING_SECONDS + characters / (_CHARACTERS_PER_SECOND[language] * worker_count())


class AnalysisPool:
    """Any thread may use it. Processes start when first needed, and only if `processes`."""

    def __init__(self, processes: bool) -> None:
        self._workers = Workers() if processes else None
        self._size = worker_count() if processes else 1
        self._closed = threading.Event()
        # Small jobs have a thread of their own, so that a query never waits for a parser to load.
        self._light = ThreadPoolExecutor(1, "yoten-words")
        self._heavy = ThreadPoolExecutor(self._size, "yoten-analysis")

    def tokenise(
        self, texts: Sequence[str], language: Language, gather: Callable[[Read], T]
    ) -> Generator[list[tuple[list[int], T]], None, None]:
        """Yield finished batches in any order, and [] while waiting.

        Each is its texts' indices, and what `gather` made of them before they left the worker.
        """
        heavy = sum(map(len, texts)) > _WORTH_A_PROCESS
        short = [index for index, text in enumerate(texts) if len(text) <= 2 * _WORDS_BATCH]
        runs = _batches([len(texts[index]) for index in short], _WORDS_BATCH)
        batches = [short[run.start : run.stop] for run in runs]
        whole = partial(_tokenise_batch, language, gather)
        for done in self.each(
            whole, lambda at: [texts[n] for n in batches[at]], len(batches), heavy
        ):
            yield [(batches[at], gathered) for at, gathered in done]
        for index in sorted(set(range(len(texts))).difference(short)):
            tokenised = yield from self._tokenise_in_parts(texts[index], language, heavy)
            yield [([index], gather([(texts[index], tokenised)]))]

    def events(
        self, sentences: Sequence[str], language: Language, fast: bool = False
    ) -> Batches[list[Event]]:
        """Like `each`, for sentences. Raises `ParserMissingError` before any work starts."""
        events_version(language, fast)
        lengths = [len(sentence) for sentence in sentences]
        parses = not (fast and language == "ja")
        batches = _batches(lengths, _EVENTS_BATCH[language] if parses else _WORDS_BATCH)
        analyse = partial(find_events, language=language, fast=fast)
        heavy = parses or sum(lengths) > _WORTH_A_PROCESS
        # A second parser would still be loading when the first had finished.
        alone = parses and sum(lengths) < _LOADING_SECONDS * _CHARACTERS_PER_SECOND[language]
        return self._run(analyse, sentences.__getitem__, batches, heavy, alone)

    def each(
        self, analyse: Callable[[S], T], job: Callable[[int], S], count: int, heavy: bool
    ) -> Batches[T]:
        """Yield finished (index, result) pairs in any order, and [] while waiting.

        Each of the `count` jobs is made only when a worker is nearly free.
        """
        singly = (range(index, index + 1) for index in range(count))
        return self._run(partial(_each, analyse), job, singly, heavy)

    def close(self) -> None:
        """End the workers, whatever they are doing. Work still being iterated raises."""
        self._closed.set()
        if self._workers is not None:
            self._workers.close()
        for threads in (self._light, self._heavy):
            threads.shutdown(cancel_futures=True)

    def _tokenise_in_parts(
        self, text: str, language: Language, heavy: bool
    ) -> Generator[list[Any], None, Tokenised]:
        """A long document is shared between workers too, in runs of whole sentences."""
        split = partial(split_sentences, language=language)
        (sentences,) = yield from self._map(split, [text], heavy)
        runs = _batches([end - start for start, end in sentences], _WORDS_BATCH)
        parts, offsets = [], []
        for spans in (sentences[run.start : run.stop] for run in runs):
            first, last = spans[0][0], spans[-1][1]
            parts.append((text[first:last], [(start - first, end - first) for start, end in spans]))
            offsets.append(first)
        found = yield from self._map(partial(_tokenise_part, language=language), parts, heavy)
        return Tokenised.joined(found, offsets) if found else Tokenised.of([], [])

    def _map(
        self, analyse: Callable[[S], T], items: Sequence[S], heavy: bool
    ) -> Generator[list[Any], None, list[T]]:
        """Return all results in order, yielding only [] on the way."""
        results: dict[int, T] = {}
        for done in self.each(analyse, items.__getitem__, len(items), heavy):
            results.update(done)
            yield []
        return [results[index] for index in range(len(items))]

    def _run(
        self,
        analyse: Callable[[list[S]], list[T]],
        item: Callable[[int], S],
        batches: Iterator[range],
        heavy: bool,
        alone: bool = False,
    ) -> Batches[T]:
        threads = self._heavy if heavy else self._light
        depth = self._size + 1 if heavy and not alone else 1
        if heavy and self._workers is not None:
            analyse = partial(self._workers.call, analyse)
        running: dict[Future[list[T]], range] = {}
        try:
            while True:
                if self._closed.is_set():
                    raise RuntimeError("The analysis pool is closed.")
                for batch in islice(batches, depth - len(running)):
                    running[threads.submit(analyse, list(map(item, batch)))] = batch
                if not running:
                    return
                done, _ = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
                yield [
                    pair
                    for future in done
                    for pair in zip(running.pop(future), future.result(), strict=True)
                ]
        finally:
            for future in running:
                future.cancel()


def _each(analyse: Callable[[S], T], items: list[S]) -> list[T]:
    return [analyse(item) for item in items]


def _tokenise_batch(language: Language, gather: Callable[[Read], T], texts: list[str]) -> T:
    return gather([(text, tokenise(text, language)) for text in texts])


def _tokenise_part(part: tuple[str, list[tuple[int, int]]], language: Language) -> Tokenised:
    return tokenise_sentences(*part, language)


def _batches(lengths: Sequence[int], characters: int) -> Iterator[range]:
    first = size = 0
    for index, length in enumerate(lengths):
        size += length + 1
        if size >= characters or index == len(lengths) - 1:
            yield range(first, index + 1)
            first, size = index + 1, 0
