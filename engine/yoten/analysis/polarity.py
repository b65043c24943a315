"""Adapting the polarity of one whole language of a corpus, and keeping the outcome."""

import hashlib
from collections.abc import Sequence

import numpy as np

from yoten.analysis.columns import Numbers, join
from yoten.analysis.shelf import Made, Part, recall
from yoten.analysis.statement_reading import reading_keys, reading_version
from yoten.analysis.statements import Statements
from yoten.analysis.text import Text
from yoten.analysis.vectors import encoded, pieces_in
from yoten.corpus.documents import digest
from yoten.corpus.outline import Keys, picked
from yoten.language.stickers import without_stickers
from yoten.meaning.catalogue import ENCODER
from yoten.meaning.networks import Models, installed_models
from yoten.meaning.quick import QuickVectors
from yoten.messages import tr
from yoten.opinions.adapting import ADAPTING_VERSION, Encoded, Space, adapted_signs
from yoten.opinions.corrections import WordCorrection
from yoten.opinions.examples import examples
from yoten.opinions.statement import Basis
from yoten.work import Progress, Work

# Different statements in one language.
FEWEST_ADAPTED = 100  # fewer teach less than the lexicon knows
MOST_ENCODED = 6_000  # more get quick vectors

_STATEMENTS_PER_PACK = 4_000
_APART = np.uint64(0xC2B2AE3D27D4EB4F)  # its multiples fall far apart


def find_polarity(
    text: Text, read: Statements, corrected: Statements, words: Sequence[WordCorrection]
) -> Work[Statements]:
    """Adapt `corrected`, which are the statements of `text` that were `read`, once corrected."""
    keys = _keys(text, read)
    chosen, copies = _distinct(read, keys)
    if len(chosen) < FEWEST_ADAPTED or (models := installed_models()) is None:
        return corrected
    taught = np.flatnonzero(corrected.is_corrected & (copies >= 0))
    given = sorted({*zip(copies[taught].tolist(), corrected.signs[taught].tolist(), strict=True)})
    version = digest(reading_version(text.analysis, words), ENCODER.version)
    keys = keys[chosen]

    store, name = text.analysis.means.store, f"polarity {text.language}/"
    current = f"{name}{digest(version, ADAPTING_VERSION, repr(examples()))}/"
    of_corpus = f"{current}{hashlib.blake2b(keys.tobytes(), digest_size=16).hexdigest()}/"
    entry = of_corpus + digest(repr(given))
    stored: bytes | memoryview | None = store.get([entry]).get(entry)
    if stored is None:
        space = yield from _space(text, models, read, chosen, keys, version)
        yield Progress(tr("Reading opinions"))
        documents = text.sentence_documents[read.sentences[chosen]]
        stored = adapted_signs(
            space, text.language, read.scores[chosen], documents, given
        ).tobytes()
        store.drop(name, keeping=current)
        store.drop(of_corpus, keeping=entry)
        store.put({entry: stored})
    is_open = (read.bases == Basis.WORDS) & ~corrected.is_corrected
    signs = np.where(is_open, np.frombuffer(stored, np.int8)[copies], corrected.signs)
    return corrected.with_signs(signs)


def _keys(text: Text, statements: Statements) -> Keys:
    """Each stands for a statement's place and for all that its reading depends on."""
    places = np.arange(len(statements)) - statements.firsts[statements.sentences]
    of_sentences = reading_keys(text.analysis, text.numbers)
    return of_sentences[statements.sentences] + places.astype(np.uint64) * _APART


def _distinct(statements: Statements, keys: Keys) -> tuple[Numbers, Numbers]:
    """Choose those that teach, and give each statement its place among them, or -1.

    They go by key, so the order of rows changes nothing and a form letter teaches once.
    """
    teaching = np.flatnonzero(np.isin(statements.bases, (Basis.WORDS, Basis.SETTLED)))
    copies = np.full(len(statements), -1)
    _, firsts, copies[teaching] = np.unique(keys[teaching], return_index=True, return_inverse=True)
    return teaching[firsts], copies


def _space(
    text: Text, models: Models, statements: Statements, chosen: Numbers, keys: Keys, version: str
) -> Work[Space]:
    def wordings(places: Numbers) -> list[str]:
        numbers = chosen[places]
        documents = picked(text.documents, text.sentence_documents[statements.sentences[numbers]])
        spans = zip(documents, statements.spans[numbers].tolist(), strict=True)
        return [without_stickers(document.text[start:end]) for document, (start, end) in spans]

    def make(missing: Numbers) -> Made:
        in_order = missing[np.argsort(chosen[missing])]  # so that a document is fetched once
        for first in range(0, len(missing), _STATEMENTS_PER_PACK):
            places = in_order[first : first + _STATEMENTS_PER_PACK]
            yield places.tolist(), {"pieces": pieces_in(models, wordings(places))}

    given = [example.text for example in examples()]
    if len(chosen) <= MOST_ENCODED:
        own = wordings(np.arange(len(chosen)))
        return Encoded((yield from encoded(text, models, own + given)))
    part = Part(f"statement pieces {text.language}", version, tr("Reading for meaning"))
    kept = yield from recall(text.analysis.means.store, part, keys, make)
    pieces = join([kept, {"pieces": pieces_in(models, given)}])["pieces"]
    return QuickVectors.of(models, pieces.values, pieces.starts)
