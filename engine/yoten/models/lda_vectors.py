"""The sampler's innermost steps, written with LLVM's vectors.

A token's weights are taken as a table of `LANES` columns, topic k in column k mod `LANES`. A draw
adds down the columns, chooses one, and then chooses within it.

Numba vectorises sums but not running sums, hence this file. Its vectors belong to no instruction
set: LLVM maps them to AVX-512, AVX2, SSE or NEON. Numba's cache watches only a kernel's own file,
so touch `lda_kernels.py` after editing this one.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from yoten.models.aligned import LANES

GROUP = 8  # tokens that choose their columns at once, one to a lane

_INT, _LONG = ir.IntType(32), ir.IntType(64)
_FLOATS, _INTS = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(_INT, LANES)
_QUARTER = ir.VectorType(ir.FloatType(), 4)
_GROUP_FLOATS, _GROUP_INTS = ir.VectorType(ir.FloatType(), GROUP), ir.VectorType(_INT, GROUP)
_FUSED = ("contract",)  # a product and a sum may be one instruction
_ZEROS = _FLOATS([0.0] * LANES)


class _Vectors:
    """Emits operations on vectors of `LANES` numbers, and on contiguous arrays of them."""

    def __init__(self, context: Any, builder: Any) -> None:
        self.context, self.builder = context, builder

    def view(self, array_type: Any, array: Any) -> tuple[Any, Any]:
        """Return a pointer to the array's first vector, and how many it has."""
        fields = self.context.make_array(array_type)(self.context, self.builder, array)
        vector = ir.VectorType(self.context.get_data_type(array_type.dtype), LANES)
        first = self.builder.bitcast(fields.data, vector.as_pointer())
        return first, self.builder.udiv(fields.nitems, _LONG(LANES))

    def load(self, first: Any, index: Any) -> Any:
        vector = self.builder.load(self.builder.gep(first, [index]), align=1)
        if vector.type == _FLOATS:
            return vector
        return self.builder.sitofp(self.builder.zext(vector, _INTS), _FLOATS)

    def prefetch(self, first: Any, index: Any) -> None:
        address = self.builder.bitcast(self.builder.gep(first, [index]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [address.type, _INT, _INT, _INT])
        call = cgutils.get_or_insert_function(self.builder.module, kind, "llvm.prefetch.p0")
        self.builder.call(call, [address, _INT(0), _INT(3), _INT(1)])  # read, keep near, data

    def spread(self, number: Any) -> Any:
        first = self.builder.insert_element(_ZEROS, number, _INT(0))
        return self.shuffle(first, first, [0] * LANES)

    def shuffle(self, first: Any, second: Any, lanes: Sequence[int]) -> Any:
        return self.builder.shuffle_vector(first, second, ir.VectorType(_INT, len(lanes))([*lanes]))

    def columns(self, rows: Sequence[Any]) -> Iterator[Any]:
        """Given pointers to `GROUP` rows of `LANES` numbers, yield each column as one vector.

        Blocks of 4 × 4 are turned over, two side by side, since shuffles within 128 bits are cheap.
        """
        quarters = [self.builder.bitcast(row, _QUARTER.as_pointer()) for row in rows]
        for quarter in range(LANES // 4):
            parts = [
                self.builder.load(self.builder.gep(each, [_LONG(quarter)]), align=1)
                for each in quarters
            ]
            a, b, c, d = (self.shuffle(parts[n], parts[n + 4], range(GROUP)) for n in range(4))
            for singles in ([0, 8, 1, 9, 4, 12, 5, 13], [2, 10, 3, 11, 6, 14, 7, 15]):
                upper, lower = self.shuffle(a, b, singles), self.shuffle(c, d, singles)
                for pairs in ([0, 1, 8, 9, 4, 5, 12, 13], [2, 3, 10, 11, 6, 7, 14, 15]):
                    yield self.shuffle(upper, lower, pairs)


@intrinsic  # type: ignore[untyped-decorator]
def add_down(
    _: Any, sums: Any, of_word: Any, of_row: Any, scales: Any, upcoming: Any, alpha: Any, beta: Any
) -> Any:
    """Fill `sums` with the running sums, by column, of (of_word + β) · (of_row + α) · scales.

    Meanwhile fetch `upcoming`, another word's counts, into the processor's cache.
    """
    arrays = (sums, of_word, of_row, scales, upcoming)

    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        vectors = _Vectors(context, builder)
        (out, height), (word, _), (row, _), (scale, _), (later, _) = map(
            vectors.view, arrays, values
        )
        alphas, betas = map(vectors.spread, values[-2:])
        total = cgutils.alloca_once_value(builder, _ZEROS)
        with cgutils.for_range(builder, height) as loop:
            vectors.prefetch(later, loop.index)
            weights = builder.fmul(
                builder.fadd(vectors.load(word, loop.index), betas),
                builder.fadd(vectors.load(row, loop.index), alphas),
            )
            weights = builder.fmul(weights, vectors.load(scale, loop.index), flags=_FUSED)
            builder.store(builder.fadd(builder.load(total), weights, flags=_FUSED), total)
            builder.store(builder.load(total), builder.gep(out, [loop.index]), align=1)

    return types.void(*arrays, types.float32, types.float32), emit


@intrinsic  # type: ignore[untyped-decorator]
def choose_columns(_: Any, sums: Any, targets: Any, chosen: Any, first: Any) -> Any:
    """For `GROUP` tokens from `first`, lay the columns end to end, and go part of the way along.

    `targets` says how far, as a share below 1, and is given how far that is into the column
    reached. `chosen` is given that column.
    """
    arrays = (sums, targets, chosen)

    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        table, shares, out = (
            context.make_array(kind)(context, builder, value)
            for kind, value in zip(arrays, values, strict=False)
        )
        width = builder.extract_value(table.shape, 1)
        after = (builder.mul(builder.add(values[3], _LONG(n + 1)), width) for n in range(GROUP))
        totals = [builder.gep(table.data, [builder.sub(end, _LONG(LANES))]) for end in after]
        *ends, whole = accumulate(_Vectors(context, builder).columns(totals), builder.fadd)

        share = builder.bitcast(builder.gep(shares.data, [values[3]]), _GROUP_FLOATS.as_pointer())
        target = builder.fmul(whole, builder.load(share, align=1))
        column, before = _GROUP_INTS(None), _GROUP_FLOATS(None)
        for end in ends:
            passed = builder.fcmp_ordered("<=", end, target)
            column = builder.sub(column, builder.sext(passed, _GROUP_INTS))
            before = builder.select(passed, end, before)
        builder.store(builder.fsub(target, before), share, align=1)
        place = builder.bitcast(builder.gep(out.data, [values[3]]), _GROUP_INTS.as_pointer())
        builder.store(column, place, align=1)

    return types.void(*arrays, types.int64), emit
