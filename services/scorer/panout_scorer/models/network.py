"""Runs a model on ONNX Runtime."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from panout_scorer.models.files import WEIGHTS, ModelSpec

_TOKENS_PER_BATCH = 768
_MOST_THREADS = 8
_ROWS_IN_MEMORY = 20_000
# XLM-RoBERTa numbers positions from just after its padding id.
_FIRST_POSITION = 2

Floats = NDArray[np.float32]
CODE = tuple(sorted(Path(__file__).parent.glob("*.py")))
"""What a model's outputs depend on, besides its adapter."""


class Network:
    """Gives a row of token ids the same vectors, bit for bit, whatever shares its batch.

    Nothing is padded, and each batch runs on one thread; threads take whole batches.
    """

    def __init__(self, spec: ModelSpec, folder: Path, threads: int | None = None) -> None:
        # These take a second to import, which a run served from the cache never pays.
        import ml_dtypes  # noqa: F401  (teaches NumPy the weights' bfloat16)
        import onnxruntime
        from safetensors import safe_open
        from safetensors.numpy import load_file

        from panout_scorer.models.graph import INPUT, build_graph

        file: Any = safe_open(folder / WEIGHTS, "numpy")
        tuned = load_file(spec.adapter) if spec.adapter else {}
        self.adapter = {name: each.astype(np.float32) for name, each in tuned.items()}

        def weights(name: str) -> Floats:
            stored = np.asarray(file.get_tensor(spec.prefix + name), np.float32)
            if (up := self.adapter.get(name.removesuffix("weight") + "up")) is None:
                return stored
            # Not `@`, whose rounding depends on how many threads BLAS has.
            change: Floats = np.einsum(
                "ij,jk->ik", up, self.adapter[name.removesuffix("weight") + "down"]
            )
            return stored + change

        # Only the rows in use are read from the vocabulary's table, which stays in its file.
        vocabulary = file.get_slice(f"{spec.prefix}embeddings.word_embeddings.weight")
        self._row = lru_cache(_ROWS_IN_MEMORY)(lambda token: vocabulary[token].astype(np.float32))
        self._positions = (
            weights("embeddings.position_embeddings.weight")[_FIRST_POSITION:]
            + weights("embeddings.token_type_embeddings.weight")[0]
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        graph = build_graph(spec, weights)
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._input = INPUT
        self._pool = ThreadPoolExecutor(threads or min(os.cpu_count() or 1, _MOST_THREADS), "model")

    def run(
        self, ids: Sequence[list[int]], marks: Sequence[list[int]] = ()
    ) -> Iterator[tuple[int, Floats]]:
        """Each row's index and its tokens' vectors, as they become ready."""
        by_length = defaultdict(list)
        for row, tokens in enumerate(ids):
            by_length[len(tokens)].append(row)
        groups = []
        for length, rows in by_length.items():
            count = -(-len(rows) * length // _TOKENS_PER_BATCH)
            groups += [rows[start::count] for start in range(count)]
        # The largest go first, so that the threads finish together.
        groups.sort(key=lambda rows: -len(rows) * len(ids[rows[0]]))
        batches = self._pool.map(lambda rows: self._run(ids, marks, rows), groups)
        for rows, batch in zip(groups, batches, strict=True):
            yield from zip(rows, batch, strict=True)

    def _run(self, ids: Sequence[list[int]], marks: Sequence[list[int]], rows: list[int]) -> Floats:
        tokens = np.array([list(map(self._row, ids[row])) for row in rows])
        tokens += self._positions[: tokens.shape[1]]
        if marks:
            tokens += self.adapter["marks.weight"][np.array([marks[row] for row in rows])]
        return np.asarray(self._session.run(None, {self._input: tokens})[0])
