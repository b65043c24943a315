"""What whole documents are about, as vectors that do not tell their language."""

import numpy as np
from scipy import sparse

from yoten.analysis.text import Text
from yoten.analysis.vectors import encoded, quick_vectors
from yoten.meaning.networks import Models
from yoten.meaning.rows import Vectors, normalised
from yoten.work import Work

_OPENING = {"en": 600, "ja": 250, "zh": 250}  # characters: about 150 of the encoder's pieces


def openings(text: Text, models: Models) -> Work[Vectors]:
    """The encoder's reading of each title and opening. It reads some 30 articles a second."""
    strings = [
        " ".join(f"{each.title}\n{each.text[: _OPENING[each.language]]}".split())
        for each in text.documents
    ]
    return _centred(text, (yield from encoded(text, models, strings)))


def quick_sums(text: Text, models: Models) -> Work[Vectors]:
    """Each document's quick vectors together: coarser, but at once."""
    quick, sentences = (yield from quick_vectors(text, models)), np.arange(len(text))
    members = sparse.csr_array((np.ones(len(text), np.float32), sentences, text.first_sentences))
    return _centred(text, normalised(members @ quick.shares @ quick.pieces))


def _centred(text: Text, vectors: Vectors) -> Vectors:
    """What the documents of one language all share is mostly that language."""
    languages = text.corpus.outline.languages
    for language, count in languages.counts.items():
        own = languages.mapped(language.__eq__)
        vectors[own] -= vectors[own].mean(axis=0) if count > 2 else vectors.mean(axis=0)
    return normalised(vectors)
