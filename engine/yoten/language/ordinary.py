"""How common each word is in ordinary language, from the lists of the wordfreq package.

Only its lists are used, so that an installer needs neither its code nor its other languages.
"""

import gzip
from collections.abc import Collection
from importlib import metadata
from pathlib import Path

import msgspec

from yoten.corpus.documents import Language


def list_path(language: Language) -> Path:
    name = f"wordfreq/data/large_{language}.msgpack.gz"
    return Path(str(metadata.distribution("wordfreq").locate_file(name)))


def ordinary_shares(words: Collection[str], language: Language) -> dict[str, float]:
    """Each one's share of all running words, if it is listed. Give them in lower case."""
    packed = gzip.decompress(list_path(language).read_bytes())
    _header, *raw = msgspec.msgpack.decode(packed, type=list[msgspec.Raw])
    bands = map(msgspec.msgpack.decode, raw)  # one at a time, so that other threads get a turn
    wanted = frozenset(words)
    # Band n holds the words that are n centibels below certainty.
    return {word: 10 ** (-n / 100) for n, band in enumerate(bands) for word in wanted & set(band)}
