"""Texts to unit vectors."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from panout_scorer.embedding.files import TOKENIZER, ModelSpec
from panout_scorer.embedding.network import Batch, Floats, Network

MAX_TOKENS = 128
# Spaces, and characters that the vocabulary lacks, lie between one token and the next.
_MOST_SKIPPED = 12


class Encoder:
    def __init__(self, spec: ModelSpec, folder: Path, threads: int | None = None) -> None:
        self._network = Network(spec, folder, threads)
        self._folder = folder
        self._width = spec.width

    def encode(self, texts: Sequence[str]) -> Floats:
        """One unit vector for each text."""
        vectors = np.empty((len(texts), self._width), np.float32)
        for rows, batch in self.batches(texts):
            vectors[rows] = batch
        return vectors

    def batches(self, texts: Sequence[str]) -> Iterator[Batch]:
        """The texts' indexes and unit vectors, as they become ready."""
        ids = [token_ids(self._folder, text, MAX_TOKENS) for text in texts]
        for rows, pooled in self._network.batches(ids):
            yield rows, pooled / np.sqrt((pooled * pooled).sum(axis=1, keepdims=True))


def token_ids(folder: Path, text: str, most: int) -> list[int]:
    """Between the marks of a start and an end, which count toward `most`."""
    ids: list[int] = list(_tokenizer(folder).encode(text).ids)
    return ids if len(ids) <= most else [*ids[: most - 1], ids[-1]]


def token_spans(folder: Path, text: str, ids: Sequence[int]) -> Iterator[slice]:
    """Where each of a text's tokens stands in it. One that it does not spell out has no length."""
    end = 0
    for piece in map(_tokenizer(folder).id_to_token, ids):
        spelled = piece.lstrip("▁")
        start = text.find(spelled, end, end + len(spelled) + _MOST_SKIPPED)
        end = end if start < 0 else start + len(spelled)
        yield slice(end if start < 0 else start, end)


@lru_cache(maxsize=1)
def _tokenizer(folder: Path) -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(folder / TOKENIZER)).compile()
