"""Runs a model on ONNX Runtime."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from panout_scorer.embedding.files import WEIGHTS, ModelSpec

_TOKENS_PER_BATCH = 768
_MOST_THREADS = 8
_ROWS_IN_MEMORY = 20_000
# XLM-RoBERTa numbers positions from just after its padding id.
_FIRST_POSITION = 2

Floats = NDArray[np.float32]
Batch = tuple[list[int], Floats]
Added = Callable[[int], Floats]
"""Gives what to add to each of a row's token vectors."""


class Network:
    """Gives a row of token ids the same vector, bit for bit, whatever shares its batch.

    Nothing is padded, and each batch runs on one thread; threads take whole batches.
    """

    def __init__(
        self,
        spec: ModelSpec,
        folder: Path,
        threads: int | None = None,
        changes: Mapping[str, Floats] | None = None,
    ) -> None:
        """`changes` are added to the weights of the same names."""
        # These take a second to import, which a run served from the cache never pays.
        import ml_dtypes  # noqa: F401  (teaches NumPy the weights' bfloat16)
        import onnxruntime
        from safetensors import safe_open

        from panout_scorer.embedding.graph import INPUT, build_graph

        file: Any = safe_open(folder / WEIGHTS, "numpy")

        def weights(name: str) -> Floats:
            stored = np.asarray(file.get_tensor(spec.prefix + name), np.float32)
            return stored + changes[name] if changes and name in changes else stored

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

    def batches(self, ids: Sequence[list[int]], added: Added | None = None) -> Iterator[Batch]:
        """The rows' indexes and pooled vectors, as they become ready."""
        by_length = defaultdict(list)
        for row, tokens in enumerate(ids):
            by_length[len(tokens)].append(row)
        groups = []
        for length, rows in by_length.items():
            count = -(-len(rows) * length // _TOKENS_PER_BATCH)
            groups += [rows[start::count] for start in range(count)]
        # The largest go first, so that the threads finish together.
        groups.sort(key=lambda rows: -len(rows) * len(ids[rows[0]]))
        return self._pool.map(lambda rows: (rows, self._run(ids, rows, added)), groups)

    def _run(self, ids: Sequence[list[int]], rows: list[int], added: Added | None) -> Floats:
        tokens = np.array([list(map(self._row, ids[row])) for row in rows])
        tokens += self._positions[: tokens.shape[1]]
        if added:
            tokens += np.array(list(map(added, rows)))
        return np.asarray(self._session.run(None, {self._input: tokens})[0].mean(axis=1))
