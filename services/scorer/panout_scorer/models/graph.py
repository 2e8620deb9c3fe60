"""Turns a BERT-shaped model's weights into an ONNX graph, with no exporter and no PyTorch.

The graph takes token vectors, not ids: the vocabulary's table is nine tenths of the weights, and
stays in its file. It has no attention mask, because a batch holds texts of one length.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from panout_scorer.models.files import ModelSpec

INPUT = "tokens"
_RUNTIME = "com.microsoft"

Weights = Callable[[str], NDArray[np.float32]]


class _Builder:
    def __init__(self, spec: ModelSpec, weights: Weights) -> None:
        self.spec = spec
        self.weights = weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def weight(self, name: str) -> str:
        return self.constant(self.weights(name))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def reshape(self, value: str, *shape: int) -> str:
        return self.op("Reshape", value, self.constant(np.array(shape, np.int64)))

    def project(self, value: str, name: str) -> str:
        return self.op("MatMul", value, self.constant(self.weights(f"{name}.weight").T))

    def heads(self, value: str, order: list[int]) -> str:
        return self.op("Transpose", self.reshape(value, 0, 0, self.spec.heads, -1), perm=order)

    def query(self, tokens: str, name: str) -> str:
        return self.op("Add", self.project(tokens, name), self.weight(f"{name}.bias"))

    def shares(self, query: str, key: str, **attributes: Any) -> str:
        scale = (self.spec.width / self.spec.heads) ** -0.5
        scores = self.op("FusedMatMul", query, key, alpha=scale, domain=_RUNTIME, **attributes)
        return self.op("Softmax", scores, axis=-1)

    def attend(self, tokens: str, name: str) -> str:
        """The keys' bias moves every score alike, so it is left out. `layer` adds the values'."""
        query = self.heads(self.query(tokens, f"{name}.query"), [0, 2, 1, 3])
        key = self.heads(self.project(tokens, f"{name}.key"), [0, 2, 3, 1])
        value = self.heads(self.project(tokens, f"{name}.value"), [0, 2, 1, 3])
        mixed = self.op("MatMul", self.shares(query, key), value)
        return self.reshape(self.op("Transpose", mixed, perm=[0, 2, 1, 3]), 0, 0, -1)

    def attend_from(self, asking: str, tokens: str, name: str) -> str:
        """The same for a few tokens: weights meet their queries and results, not every token."""
        heads, width = self.spec.heads, self.spec.width
        keys, values = (
            self.weights(f"{name}.{part}.weight").reshape(heads, -1, width)
            for part in ("key", "value")
        )
        query = self.heads(self.query(asking, f"{name}.query"), [0, 2, 1, 3])
        probes = self.reshape(self.op("MatMul", query, self.constant(keys)), 0, -1, width)
        mixed = self.op("MatMul", self.shares(probes, tokens, transB=1), tokens)
        by_head = self.reshape(mixed, 0, heads, -1, width)
        mixed = self.op("MatMul", by_head, self.constant(values.transpose(0, 2, 1)))
        return self.reshape(self.op("Transpose", mixed, perm=[0, 2, 1, 3]), 0, 0, -1)

    def normalise(self, value: str, name: str) -> str:
        scale, shift = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.op("LayerNormalization", value, scale, shift, epsilon=self.spec.epsilon)

    def add_back(self, value: str, residual: str, name: str, bias: NDArray[np.float32]) -> str:
        dense = self.op("Add", self.project(value, f"{name}.dense"), self.constant(bias))
        return self.normalise(self.op("Add", dense, residual), f"{name}.LayerNorm")

    def layer(self, asking: str, tokens: str, name: str) -> str:
        own, output = f"{name}.attention.self", f"{name}.attention.output"
        attended = (
            self.attend(tokens, own) if asking == tokens else self.attend_from(asking, tokens, own)
        )
        carried = self.weights(f"{output}.dense.weight") * self.weights(f"{own}.value.bias")
        bias = self.weights(f"{output}.dense.bias") + carried.sum(axis=1)
        mixed = self.add_back(attended, asking, output, bias)
        wide = self.project(mixed, f"{name}.intermediate.dense")
        wide = self.op(
            "BiasGelu", wide, self.weight(f"{name}.intermediate.dense.bias"), domain=_RUNTIME
        )
        bias = self.weights(f"{name}.output.dense.bias")
        return self.add_back(wide, mixed, f"{name}.output", bias)


def build_graph(spec: ModelSpec, weights: Weights) -> bytes:
    """A graph from [texts, tokens, width] to the last layer's tokens, or only to its first."""
    builder = _Builder(spec, weights)
    tokens = builder.normalise(INPUT, "embeddings.LayerNorm")
    for index in range(spec.layers - 1):
        tokens = builder.layer(tokens, tokens, f"encoder.layer.{index}")
    asking = tokens
    if spec.is_first_token_only:
        # The last layer skips the other tokens. The first is taken twice because a one-row
        # product runs on another kernel, whose rounding differs from a batch's.
        asking = builder.op("Gather", tokens, builder.constant(np.zeros(2, np.int64)), axis=1)
    pooled = builder.layer(asking, tokens, f"encoder.layer.{spec.layers - 1}")
    graph = helper.make_graph(
        builder.nodes,
        spec.name,
        [helper.make_tensor_value_info(INPUT, TensorProto.FLOAT, ["texts", "length", spec.width])],
        [helper.make_tensor_value_info(pooled, TensorProto.FLOAT, ["texts", None, spec.width])],
        builder.constants,
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
    return bytes(model.SerializeToString())
