"""The sampler's innermost steps, written with LLVM's vectors.

A token's weights are taken as a table of `LANES` columns, topic k in column k mod `LANES`. A draw
adds down the columns, chooses one, and then chooses within it.

Numba vectorises sums but not running sums, hence this file. Its vectors belong to no instruction
set: LLVM maps them to AVX-512, AVX2, SSE or NEON. Numba's cache watches only a kernel's own file,
so touch `lda_kernels.py` after editing this one.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from yoten.models.aligned import LANES

_INT, _LONG = ir.IntType(32), ir.IntType(64)
_FLOATS, _INTS = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(_INT, LANES)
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

    def repeat(self, vector: Any, lane: int) -> Any:
        return self.builder.shuffle_vector(vector, _ZEROS, _INTS([lane] * LANES))

    def spread(self, number: Any) -> Any:
        return self.repeat(self.builder.insert_element(_ZEROS, number, _INT(0)), 0)

    def shift(self, vector: Any, by: int, zeros: Any) -> Any:
        """Move every lane up, bringing in `zeros`."""
        sources = [LANES + lane - by for lane in range(LANES)]
        return self.builder.shuffle_vector(zeros, vector, _INTS(sources))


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
            weights = builder.fmul(weights, vectors.load(scale, loop.index))
            builder.store(builder.fadd(builder.load(total), weights), total)
            builder.store(builder.load(total), builder.gep(out, [loop.index]), align=1)

    return types.void(*arrays, types.float32, types.float32), emit


@intrinsic  # type: ignore[untyped-decorator]
def choose_column(_: Any, sums: Any, uniform: Any) -> Any:
    """Lay the columns end to end, and go `uniform` (below 1) of the way along them.

    Return the column reached, and how far into it.
    """
    result = types.Tuple((types.uint32, types.float32))

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        vectors = _Vectors(context, builder)
        first, height = vectors.view(sums, values[0])
        ends = vectors.load(first, builder.sub(height, _LONG(1)))
        # Given constant zeros, LLVM shifts with vexpandps, which stalls AMD processors.
        zeros = builder.fmul(ends, _ZEROS)
        for by in (1, 2, 4, 8):
            ends = builder.fadd(ends, vectors.shift(ends, by, zeros))
        target = builder.fmul(vectors.repeat(ends, LANES - 1), vectors.spread(values[1]))
        passed = builder.bitcast(builder.fcmp_ordered("<=", ends, target), ir.IntType(LANES))
        column = builder.ctpop(builder.zext(passed, _INT))
        depth = builder.extract_element(builder.fsub(target, vectors.shift(ends, 1, zeros)), column)
        return context.make_tuple(builder, result, (column, depth))

    return result(sums, types.float32), emit
