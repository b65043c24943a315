"""Analysis in batches, away from the caller's thread, so that Stop takes effect at once."""

import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from functools import partial
from itertools import islice
from typing import TypeAlias, TypeVar

from yoten.corpus.documents import Language
from yoten.language.analyser import tokenise
from yoten.language.events import find_events
from yoten.language.parsers import events_version
from yoten.language.tokens import Event, Tokenised
from yoten.language.workers import Workers, worker_count

T = TypeVar("T")
Batches: TypeAlias = Generator[list[tuple[int, T]], None, None]

_POLL_SECONDS = 0.1
# A running batch cannot be stopped, so each is a fraction of a second's work, in characters.
_WORDS_BATCH = 30_000
_EVENTS_BATCH = 2_000
_WORTH_A_PROCESS = 300_000  # characters; fewer are tokenised before a process has started
# Of one worker on a modest laptop.
_CHARACTERS_PER_SECOND: dict[Language, int] = {"ja": 6_000, "zh": 10_000, "en": 40_000}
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
        # Words have a thread of their own, so that a query never waits for a parser to load.
        self._quick = ThreadPoolExecutor(1, "yoten-words")
        self._slow = ThreadPoolExecutor(self._size, "yoten-analysis")

    def tokenise(self, texts: Sequence[str], language: Language) -> Batches[Tokenised]:
        """Yield finished batches of (index, result) in any order, and [] while waiting."""
        analyse = partial(_tokenise_all, language=language)
        return self._run(analyse, texts, _WORDS_BATCH, heavy=_is_large(texts))

    def events(
        self, sentences: Sequence[str], language: Language, fast: bool = False
    ) -> Batches[list[Event]]:
        """Like `tokenise`. Raises `ParserMissingError` before any work starts."""
        events_version(language, fast)
        analyse = partial(find_events, language=language, fast=fast)
        if fast and language == "ja":
            return self._run(analyse, sentences, _WORDS_BATCH, heavy=_is_large(sentences))
        return self._run(analyse, sentences, _EVENTS_BATCH, heavy=True)

    def close(self) -> None:
        """End the workers, whatever they are doing. Work still being iterated raises."""
        self._closed.set()
        if self._workers is not None:
            self._workers.close()
        for threads in (self._quick, self._slow):
            threads.shutdown(cancel_futures=True)

    def _run(
        self,
        analyse: Callable[[list[str]], list[T]],
        texts: Sequence[str],
        size: int,
        *,
        heavy: bool,
    ) -> Batches[T]:
        threads: Executor = self._slow if heavy else self._quick
        if heavy and self._workers is not None:
            analyse = partial(self._workers.call, analyse)
        depth = self._size + 1 if heavy else 1
        batches = _batches(texts, size)
        running: dict[Future[list[T]], range] = {}
        try:
            while True:
                if self._closed.is_set():
                    raise RuntimeError("The analysis pool is closed.")
                for batch in islice(batches, depth - len(running)):
                    running[threads.submit(analyse, [texts[index] for index in batch])] = batch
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


def _tokenise_all(texts: list[str], language: Language) -> list[Tokenised]:
    return [tokenise(text, language) for text in texts]


def _is_large(texts: Sequence[str]) -> bool:
    return sum(map(len, texts)) > _WORTH_A_PROCESS


def _batches(texts: Sequence[str], characters: int) -> Iterator[range]:
    first = size = 0
    for index, text in enumerate(texts):
        size += len(text) + 1
        if size >= characters or index == len(texts) - 1:
            yield range(first, index + 1)
            first, size = index + 1, 0
