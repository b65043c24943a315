"""The sampler's innermost step, written with LLVM's vectors.

Numba vectorises sums, but not a running sum followed by a search. These vectors belong to no
instruction set: LLVM maps them to AVX-512, AVX2, SSE or NEON, with the same result on each.

Numba checks only a kernel's own file for changes, so touch `lda_kernels.py` after editing this.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 16

_INT, _LONG = ir.IntType(32), ir.IntType(64)
_FLOATS, _INTS = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(_INT, LANES)
_ZEROS = _FLOATS([0.0] * LANES)


class _Vectors:
    """Emits operations on vectors of `LANES` numbers."""

    def __init__(self, context: Any, builder: Any) -> None:
        self.context, self.builder = context, builder

    def row(self, array_type: Any, array: Any, row: Any = None) -> Any:
        """Point at a contiguous array's data, or at one row of it."""
        fields = self.context.make_array(array_type)(self.context, self.builder, array)
        if row is None:
            return fields.data
        width = self.builder.extract_value(fields.shape, 1)
        return self.builder.gep(fields.data, [self.builder.mul(row, width)])

    def address(self, data: Any, vector: Any, kind: Any) -> Any:
        first = self.builder.gep(data, [self.builder.mul(vector, _LONG(LANES))])
        return self.builder.bitcast(first, kind.as_pointer())

    def load(self, data: Any, vector: Any, kind: Any = _FLOATS) -> Any:
        return self.builder.load(self.address(data, vector, kind), align=4, typ=kind)

    def counts(self, data: Any, vector: Any, prior: Any) -> Any:
        floats = self.builder.sitofp(self.load(data, vector, _INTS), _FLOATS)
        return self.builder.fadd(floats, prior)

    def repeat(self, vector: Any, lane: int) -> Any:
        return self.builder.shuffle_vector(vector, _ZEROS, _INTS([lane] * LANES))

    def spread(self, number: Any) -> Any:
        return self.repeat(self.builder.insert_element(_ZEROS, number, _INT(0)), 0)

    def shift(self, vector: Any, by: int) -> Any:
        """Move every lane up, bringing in zeros."""
        sources = [LANES + lane - by for lane in range(LANES)]
        return self.builder.shuffle_vector(_ZEROS, vector, _INTS(sources))

    def count_below(self, vector: Any, limits: Any) -> Any:
        bits = self.builder.bitcast(self.builder.fcmp_ordered("<=", vector, limits), ir.IntType(16))
        return self.builder.ctpop(self.builder.zext(bits, _LONG))


@intrinsic  # type: ignore[untyped-decorator]
def draw_place(
    _: Any,
    word_counts: Any,
    word: Any,
    row_counts: Any,
    slot: Any,
    scales: Any,
    running: Any,
    alpha: Any,
    beta: Any,
    uniform: Any,
) -> Any:
    """Draw from the weights (word_counts[word] + β) · (row_counts[slot] + α) · scales.

    Think of them as a table of `LANES` columns. Adding down the columns takes one operation a
    vector, so the weights are laid end to end by column, and the result is the place, in that
    order, where `uniform` of their total is passed. `running` is room for the columns' sums.
    """
    index, number = types.int64, types.float32
    signature = index(word_counts, index, row_counts, index, scales, running, *[number] * 3)

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        vectors = _Vectors(context, builder)
        of_word = vectors.row(word_counts, values[0], values[1])
        of_row = vectors.row(row_counts, values[2], values[3])
        of_topic, sums = vectors.row(scales, values[4]), vectors.row(running, values[5])
        alphas, betas, uniforms = map(vectors.spread, values[6:])
        width = context.make_array(scales)(context, builder, values[4]).nitems
        height = builder.udiv(width, _LONG(LANES))

        def weights(vector: Any) -> Any:
            scaled = builder.fmul(
                vectors.counts(of_row, vector, alphas), vectors.load(of_topic, vector)
            )
            return builder.fmul(vectors.counts(of_word, vector, betas), scaled)

        columns = cgutils.alloca_once_value(builder, weights(_LONG(0)))
        with cgutils.for_range(builder, height, start=_LONG(1)) as loop:
            so_far = builder.load(columns)
            builder.store(so_far, vectors.address(sums, loop.index, _FLOATS), align=4)
            builder.store(builder.fadd(so_far, weights(loop.index)), columns)

        ends = builder.load(columns)
        for by in (1, 2, 4, 8):
            ends = builder.fadd(ends, vectors.shift(ends, by))
        target = builder.fmul(vectors.repeat(ends, LANES - 1), uniforms)
        remaining = builder.fsub(target, vectors.shift(ends, 1))
        place = cgutils.alloca_once_value(builder, vectors.count_below(ends, target))
        with cgutils.for_range(builder, height, start=_LONG(1)) as loop:
            passed = vectors.count_below(vectors.load(sums, loop.index), remaining)
            builder.store(builder.add(builder.load(place), passed), place)
        return builder.load(place)

    return signature, emit
