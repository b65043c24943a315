"""A BERT network as an ONNX graph at 8 bits, built straight from its published weights.

The graph reads the pieces' rows of the token table, which stays outside it, and gives the first
piece's final state, or the score of a classifier on that state. It has no padding mask: the
texts of one batch are equally long.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from yoten.meaning.catalogue import DIMENSIONS, Model
from yoten.meaning.rows import Vectors

_HEADS = 12
_FIRST_POSITION = 2  # RoBERTa numbers positions from after its padding's
_FUSED = "com.microsoft"
# Seven bits: without VNNI, x86 sums pairs of products in 16 bits, and eight would overflow.
_WEIGHT_LEVELS = 63


def build_graph(model: Model, weights: Mapping[str, Vectors]) -> bytes:
    graph = _Graph(weights, model.epsilon)
    state = graph.embeddings("pieces")
    for layer in range(model.layers):
        state = graph.layer(state, f"encoder.layer.{layer}", layer == model.layers - 1)
    if "classifier.dense.weight" in weights:
        hidden = graph.node("Tanh", graph.exact_dense(state, "classifier.dense"))
        state = graph.exact_dense(hidden, "classifier.out_proj")
    return graph.serialised("pieces", state)


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Mapping[str, Vectors], epsilon: float) -> None:
        self._weights = weights
        self._epsilon = epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def embeddings(self, pieces: str) -> str:
        positions = self._weights["embeddings.position_embeddings.weight"][_FIRST_POSITION:]
        positions = positions + self._weights["embeddings.token_type_embeddings.weight"][0]
        length = self.node("Shape", pieces, start=1, end=2)
        placed = self.node("Slice", positions, np.array([0]), length)
        return self._add_and_norm(pieces, placed, "embeddings")

    def layer(self, state: str, name: str, last: bool) -> str:
        key = self._dense(state, f"{name}.attention.self.key")
        value = self._dense(state, f"{name}.attention.self.value")
        if last:  # nothing reads the other pieces' final states
            state = self.node("Slice", state, np.array([0]), np.array([1]), np.array([1]))
        query = self._dense(state, f"{name}.attention.self.query")
        seen = self.node("MultiHeadAttention", query, key, value, domain=_FUSED, num_heads=_HEADS)
        output = f"{name}.attention.output"
        state = self._add_and_norm(self._dense(seen, f"{output}.dense"), state, output)
        wide = self.node("Gelu", self._dense(state, f"{name}.intermediate.dense"), domain=_FUSED)
        output = f"{name}.output"
        return self._add_and_norm(self._dense(wide, f"{output}.dense"), state, output)

    def exact_dense(self, state: str, name: str) -> str:
        product = self.node("MatMul", state, self._weights[f"{name}.weight"].T)
        return self.node("Add", product, self._weights[f"{name}.bias"])

    def node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def serialised(self, source: str, result: str) -> bytes:
        shape = ("texts", "length", DIMENSIONS)
        inputs = [helper.make_tensor_value_info(source, TensorProto.FLOAT, shape)]
        outputs = [helper.make_tensor_value_info(result, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "bert", inputs, outputs, self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        model = helper.make_model(graph, opset_imports=operators, ir_version=8)
        return bytes(model.SerializeToString())

    def _dense(self, state: str, name: str) -> str:
        matrix = self._weights[f"{name}.weight"].T
        scales = np.maximum(np.abs(matrix).max(axis=0), np.float32(1e-12)) / _WEIGHT_LEVELS
        rounded = np.rint(matrix / scales).astype(np.int8)
        bias = self._weights[f"{name}.bias"]
        return self.node("DynamicQuantizeMatMul", state, rounded, scales, "", bias, domain=_FUSED)

    def _add_and_norm(self, first: str, second: str, name: str) -> str:
        scale, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        total = self.node("Add", first, second)
        return self.node("LayerNormalization", total, scale, bias, epsilon=self._epsilon)

    def _constant(self, values: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(values, name))
        return name
