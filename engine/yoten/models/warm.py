"""Compile the kernels, or load them from disk, before the user asks for anything."""

import numpy as np
from scipy import sparse

from yoten.messages import tr
from yoten.models.c99 import segment_documents
from yoten.models.fstm import fit_fstm
from yoten.models.lda import fit_lda
from yoten.models.linkage import cluster_segments
from yoten.models.plsi import Start, fit_plsi
from yoten.work import Progress, Work


def warm_up() -> Work[None]:
    """Run each model on a tiny input.

    Only LDA on a row or a word of more than 65,535 tokens needs anything else compiled.
    """
    counts = sparse.csr_array(np.ones((2, 2)))
    ids, starts = counts.indices.astype(np.int32), counts.indptr.astype(np.int64)
    start = Start(np.ones((2, 2)), np.ones((2, 2)))
    fits: list[Work[object]] = [
        fit_lda(ids, starts, 2, topics=2, iterations=1, alpha=0.1, beta=0.1, seed=0),
        fit_fstm(counts, topics=2, iterations=1, steps=1, seed=0),
        segment_documents(counts, np.array([0, 2])),
        cluster_segments(counts, 0.5),
        fit_plsi(counts, start, counts, temperature=1, strength=1, tolerance=0, iterations=1),
    ]
    for done, fit in enumerate(fits):
        progress = Progress(tr("Preparing the models"), done, len(fits))
        yield progress
        for _ in fit:
            yield progress
