"""Tokens and events, taken from the project's cache or else made and saved as they come.

Keys hold the text and the analyser's version, never the vocabulary. So a repeated sentence is
parsed once, a stopped parse resumes, and editing the vocabulary parses nothing again.
"""

import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec
import numpy as np

from yoten.corpus.documents import Document, Language, digest
from yoten.language import analyser
from yoten.language.parsers import events_version
from yoten.language.pool import AnalysisPool
from yoten.language.tokens import Event, Tokenised
from yoten.messages import tr
from yoten.project.project import Project
from yoten.work import Progress, Work

T = TypeVar("T")

_TEXTS_PER_LOOKUP = 500


@dataclass(frozen=True)
class _Tier(Generic[T]):
    stage: str
    version: str
    make: Callable[[list[str]], Generator[list[tuple[int, T]], None, None]]
    encode: Callable[[T], bytes]
    decode: Callable[[bytes], T]


def tokenised_texts(
    project: Project, pool: AnalysisPool, documents: Sequence[Document], language: Language
) -> Work[list[Tokenised]]:
    tier = _Tier(
        tr("Finding words"),
        f"words {language} {analyser.WORDS_VERSION}",
        lambda missing: pool.tokenise(missing, language),
        _encode_tokens,
        _decode_tokens,
    )
    return _recall_or_make(project, tier, [each.text for each in documents], documents)


def parsed_sentences(
    project: Project,
    pool: AnalysisPool,
    sentences: Sequence[str],
    documents: Sequence[Document],
    language: Language,
    fast: bool,
) -> Work[list[list[Event]]]:
    tier: _Tier[list[Event]] = _Tier(
        tr("Parsing sentences"),
        f"events {language} {fast} {events_version(language, fast)}",
        lambda missing: pool.events(missing, language, fast),
        msgspec.msgpack.encode,
        msgspec.msgpack.Decoder(list[Event]).decode,
    )
    return _recall_or_make(project, tier, sentences, documents)


def _recall_or_make(
    project: Project, tier: _Tier[T], texts: Sequence[str], documents: Sequence[Document]
) -> Work[list[T]]:
    distinct = list(dict.fromkeys(texts))
    results: dict[str, T] = {}
    for first in range(0, len(distinct), _TEXTS_PER_LOOKUP):
        batch = {digest(tier.version, t): t for t in distinct[first : first + _TEXTS_PER_LOOKUP]}
        for key, data in project.cached(list(batch)).items():
            with suppress(msgspec.DecodeError, ValueError):  # a damaged entry is made again
                results[batch[key]] = tier.decode(data)
        yield Progress(tier.stage, len(results), len(distinct))
    if missing := [text for text in distinct if text not in results]:
        with closing(tier.make(missing)) as batches:
            for finished in batches:
                made = {missing[index]: result for index, result in finished}
                if made:
                    project.cache(
                        {digest(tier.version, t): tier.encode(made[t]) for t in made}, documents
                    )
                results |= made
                yield Progress(tier.stage, len(results), len(distinct))
    return [results[text] for text in texts]


def _encode_tokens(tokenised: Tokenised) -> bytes:
    arrays = (tokenised.sentences, tokenised.first_tokens, tokenised.spans)
    columns = [array.astype("<i4").tobytes() for array in arrays]
    return msgspec.msgpack.encode([*columns, tokenised.tags, tokenised.lemmas])


_TOKEN_DECODER = msgspec.msgpack.Decoder(tuple[bytes, bytes, bytes, bytes, list[str]])


def _decode_tokens(data: bytes) -> Tokenised:
    sentences, first_tokens, spans, tags, lemmas = _TOKEN_DECODER.decode(data)
    return Tokenised(
        np.frombuffer(sentences, "<i4").reshape(-1, 2),
        np.frombuffer(first_tokens, "<i4"),
        np.frombuffer(spans, "<i4").reshape(-1, 2),
        tags,
        tuple(map(sys.intern, lemmas)),
    )
