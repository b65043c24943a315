"""Each remark as a vector of length 1, near those that say the same in any language.

It is a weighted sum of rows of one table: the meaning of the whole remark, the meaning of each of
its words, and a signature for each word and kind of opinion word, which is like nothing else. Only
the weights are kept for each remark, so a large text takes little memory. Without the encoder, only
the signatures are left.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.columns import Column, Columns, Numbers
from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.analysis.vectors import encoded
from yoten.corpus.documents import Language, digest
from yoten.language.wordlists import word_lines
from yoten.meaning.catalogue import ENCODER
from yoten.meaning.networks import Models, installed_models
from yoten.meaning.rows import Vectors, normalised
from yoten.messages import tr
from yoten.points.keeping import kept_columns
from yoten.points.phrases import Phrase
from yoten.points.remarks import Remarks, remarks_of, stance_of
from yoten.work import Progress, Work

MOST_ENCODED = 12_000  # remarks; past it, each is known by its words alone
_MOST_WORDS = 10_000  # the commonest
_WORD_MEANING, _WORD_SIGNATURE, _KIND_SIGNATURE = 0.65, 0.55, 0.8
_SIGNATURE_BITS, _BITS_ALONE = 192, 1024
_BACKGROUND = 20  # the weight, in remarks, that keeps a few from being their own mean
_CHANCE, _CHANCE_AMONG_FEW = 0.2, 0.75
_ONE_LANGUAGE = 0.95  # of the sentences
_ROWS_A_STEP = 10_000


@dataclass(frozen=True, eq=False)
class Space:
    remarks: Remarks
    state: str  # stands for all that it was made from
    weights: sparse.csr_array  # (remarks, rows of the table)
    table: Vectors
    rarities: dict[str, float]
    models: Models | None
    # What the whole text has in common, which says nothing of one remark.
    word_mean: Vectors | None = None
    remark_mean: Vectors | None = None  # None where no remark was encoded whole

    def __len__(self) -> int:
        return len(self.remarks)

    def __getitem__(self, remarks: Numbers | Sequence[int]) -> Vectors:
        vectors: Vectors = self.weights[np.asarray(remarks, np.int64)] @ self.table
        return vectors

    def total(self, remarks: Numbers) -> Vectors:
        """The sum of their vectors."""
        summed = sparse.csr_array(np.ones((1, len(remarks)), np.float32)) @ self.weights[remarks]
        total: Vectors = (summed @ self.table)[0]
        return total

    def cosines(self, vectors: Vectors) -> NDArray[np.float32]:
        """Of every remark with one vector, or with each of several."""
        cosines: NDArray[np.float32] = self.weights @ (self.table @ vectors.T)
        return cosines

    @property
    def chance(self) -> float:
        """A cosine that unrelated remarks often reach: more among a few, whose mean is unsure."""
        return _CHANCE + _CHANCE_AMONG_FEW * (_BACKGROUND / (len(self) + _BACKGROUND)) ** 2

    @cached_property
    def originals(self) -> Numbers:
        """For each remark, the first that has the same vector and takes the same side."""
        marks = self.weights @ np.random.default_rng(0).random(len(self.table))
        marks = marks + 1j * np.sign(self.remarks.stances)
        _, firsts, places = np.unique(marks, return_index=True, return_inverse=True)
        return firsts[places]

    def likeness(self, word: str, language: Language) -> Work[NDArray[np.float32]]:
        """For each remark, the highest cosine of one of its words with `word`."""
        names = list(self.rarities)
        cosines = np.array([name == word for name in names], np.float32)
        if self.models and self.word_mean is not None:
            meant = yield from meanings_of(
                self.remarks.text, self.models, [word], [language], "words"
            )
            meanings = self.table[: len(names), : len(self.word_mean)] / _WORD_MEANING
            cosines = np.maximum(cosines, meanings @ normalised(meant[0] - self.word_mean))
        words, best = self.weights[:, : len(names)], np.zeros(len(self), np.float32)
        np.maximum.at(
            best, np.arange(len(self)).repeat(np.diff(words.indptr)), cosines[words.indices]
        )
        return best

    def placed(self, phrases: Sequence[Phrase]) -> Work[Vectors]:
        """Return the vectors that `phrases` would have as remarks."""
        text, languages = self.remarks.text, [each.language for each in phrases]
        words = Features.of(each.words for each in phrases)
        subjects = Features.of(each.subjects if each.score else () for each in phrases)
        kinds = Features.of(each.qualities for each in phrases)
        stances = stance_of(np.array([each.score for each in phrases]), words.lengths)
        words = words.beside(subjects)
        rarest = max(self.rarities.values(), default=1.0)
        rarities = np.array([self.rarities.get(name, rarest) for name in words.names])
        meant = None
        if self.models and self.word_mean is not None:
            spoken = (languages[row] for row in _first_holders(words))
            meant = yield from meanings_of(text, self.models, words.names, spoken, "words")
            meant -= self.word_mean
        weights = sparse.hstack(_weights(words, rarities, kinds, stances), "csr")
        vectors = weights @ _table(text, words.names, meant, kinds.names)
        if self.models and self.remark_mean is not None:
            typed = [each.text for each in phrases]
            whole = yield from meanings_of(text, self.models, typed, languages, "remarks")
            vectors += _padded(whole - self.remark_mean)
        return normalised(vectors)


def space_of(text: Text) -> Work[Space]:
    remarks, models = (yield from remarks_of(text)), installed_models()
    return (yield from text.shared((Space, remarks, models), lambda: _space(remarks, models)))


def _space(remarks: Remarks, models: Models | None) -> Work[Space]:
    state = digest(remarks.state, ENCODER.version if models else "")
    made = yield from kept_columns(remarks.text, "space", state, lambda: _columns(remarks, models))
    table, rarities, rows = made["table"].values, made["rarities"], made["rows"]
    entries = (made["weights"].values, rows.values, rows.starts.astype(np.int32))
    weights = sparse.csr_array(entries, shape=(len(remarks), len(table)))
    named = dict(zip(rarities.names or (), rarities.values.tolist(), strict=True))
    means = (
        made[label].values if label in made else None for label in ("word mean", "remark mean")
    )
    return Space(remarks, state, weights, table, named, models, *means)


def _columns(remarks: Remarks, models: Models | None) -> Work[Columns]:
    # What a remark judges counts as one of its words, and twice where it is written too.
    words = remarks.words.beside(remarks.subjects)
    kinds, text = remarks.qualities.renumbered(), remarks.text
    commonest = np.argsort(-words.row_frequencies, kind="stable")[:_MOST_WORDS]
    words = words.only(np.isin(np.arange(len(words.names)), commonest)[words.ids]).renumbered()
    rarities = np.log((len(remarks) + 1) / np.maximum(words.row_frequencies, 1))
    blocks = _weights(words, rarities, kinds, remarks.stances)
    languages = np.array([part.text.language for part in remarks.parts])
    meant = word_mean = remark_mean = None
    if models:
        spoken = languages[remarks.languages[_first_holders(words)]]
        meant = yield from meanings_of(text, models, words.names, spoken, "words")
        meant -= (word_mean := _mean(meant, blocks[0].sum(axis=0)))
    table = _table(text, words.names, meant, kinds.names)
    if models and len(remarks) <= MOST_ENCODED:
        rows = zip(remarks.wordings(np.arange(len(remarks))), remarks.is_voiced, strict=True)
        wordings = Features.of([wording] if is_voiced else [] for wording, is_voiced in rows)
        spoken = languages[remarks.languages[_first_holders(wordings)]]
        whole = yield from meanings_of(text, models, wordings.names, spoken, "remarks")
        remark_mean = _mean(whole, np.ones(len(whole)))
        table = np.vstack([table, _padded(whole - remark_mean)])
        blocks.append(_unit_weights(wordings, np.ones(len(whole))))
    weights = sparse.hstack(blocks, "csr")
    blocks.clear()
    for first in range(0, len(remarks), _ROWS_A_STEP):
        yield Progress(tr("Finding points"), first, len(remarks))
        some = weights[first : first + _ROWS_A_STEP]
        lengths = np.maximum(np.linalg.norm(some @ table, axis=1), 1e-6)
        weights.data[weights.indptr[first] :][: some.nnz] /= lengths.repeat(np.diff(some.indptr))
    arrays = {
        "weights": weights.data,
        "table": table,
        "word mean": word_mean,
        "remark mean": remark_mean,
    }
    return {
        **{label: Column.whole(each) for label, each in arrays.items() if each is not None},
        "rows": Column(weights.indices, weights.indptr),
        "rarities": replace(Column.whole(rarities), names=words.names),
    }


def meanings_of(
    text: Text,
    models: Models,
    strings: Sequence[str],
    languages: Iterable[Language],
    kind: Literal["remarks", "words"],
) -> Work[Vectors]:
    """Encode `strings`, and take away what marks the language of each."""
    spoken = np.array(list(languages), str)
    lines = (line[1:] for line in word_lines("background") if line[0] == kind)
    backgrounds = {language: line for language, *line in lines if language in spoken}
    extra = [each.replace("_", " ") for line in backgrounds.values() for each in line]
    vectors, rest = np.split((yield from encoded(text, models, [*strings, *extra])), [len(strings)])
    for language, line in backgrounds.items():
        vectors[spoken == language] -= rest[: len(line)].mean(axis=0)
        rest = rest[len(line) :]
    return vectors


def _first_holders(features: Features) -> list[int]:
    rows: list[int] = features.holders.indices[features.holders.indptr[:-1]].tolist()
    return rows


def _mean(vectors: Vectors, weights: NDArray[np.floating]) -> Vectors:
    mean: Vectors = (weights @ vectors / (weights.sum() + _BACKGROUND)).astype(np.float32)
    return mean


def _table(
    text: Text, words: Sequence[str], meant: Vectors | None, kinds: Sequence[str]
) -> Vectors:
    bits = _BITS_ALONE if meant is None else _SIGNATURE_BITS
    largest = len(text.by_language[text.language])
    # Only remarks in one language can share a word, so it would draw each language together.
    is_mixed = meant is not None and largest < _ONE_LANGUAGE * len(text)
    signatures = np.vstack(
        [
            _WORD_SIGNATURE * (not is_mixed) * _signatures(words, bits),
            _KIND_SIGNATURE * _signatures([f"kind {kind}" for kind in kinds], bits),
        ]
    )
    if meant is None:
        return signatures
    meanings = np.pad(_WORD_MEANING * normalised(meant), ((0, len(kinds)), (0, 0)))
    return np.hstack([meanings, signatures])


def _padded(meanings: Vectors) -> Vectors:
    return np.pad(normalised(meanings), ((0, 0), (0, _SIGNATURE_BITS)))


def _signatures(names: Sequence[str], bits: int) -> Vectors:
    """Random directions of length 1 that depend on nothing but the names."""
    hashes = (hashlib.shake_128(n.encode(errors="surrogatepass")).digest(bits // 8) for n in names)
    coins = np.unpackbits(np.frombuffer(b"".join(hashes), np.uint8)).reshape(-1, bits)
    signatures: Vectors = (2 * coins.astype(np.float32) - 1) / np.float32(np.sqrt(bits))
    return signatures


def _weights(
    words: Features, rarities: NDArray[np.floating], kinds: Features, stances: NDArray[np.float32]
) -> list[sparse.csr_array]:
    """The kind of opinion matters as far as the remark is nothing but an opinion."""
    by_kind = _unit_weights(kinds, np.ones(len(kinds.names)))
    by_kind.data *= np.abs(stances).repeat(np.diff(by_kind.indptr))
    return [_unit_weights(words, rarities), by_kind]


def _unit_weights(features: Features, rarities: NDArray[np.floating]) -> sparse.csr_array:
    weights = features.counted(np.float32)
    np.minimum(weights.data, 2, out=weights.data)
    weights.data *= rarities.astype(np.float32)[weights.indices]
    weights.data /= np.sqrt(weights.power(2).sum(axis=1)).repeat(np.diff(weights.indptr))
    return weights
