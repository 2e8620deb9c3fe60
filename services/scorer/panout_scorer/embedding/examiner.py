"""A cross-encoder, tuned to read a claim and a record together."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
from cachetools import FIFOCache
from safetensors.numpy import load

from panout_scorer.embedding.cache import DiskCache
from panout_scorer.embedding.encoder import token_ids, token_spans
from panout_scorer.embedding.files import MMARCO, model_folder
from panout_scorer.embedding.network import Network
from panout_scorer.embedding.settings import ModelSettings

ADAPTER = files("panout_scorer.embedding").joinpath("adapter.safetensors")

_CLAIM_TOKENS, _RECORD_TOKENS = 64, 96
MARKS = 8
_SEPARATOR = 2
_IN_MEMORY, _ON_DISK = 50_000, 500_000
# Log-odds are kept as whole hundredths.
_SCALE = 100


class Pair(NamedTuple):
    claim: str
    record: str
    claim_marks: bytes = b""
    """For each character, a number below `MARKS` that says how it stands to the other text."""
    record_marks: bytes = b""


class Opinion(NamedTuple):
    same: float
    """The log-odds that the record is about the predicted thing."""
    shown: float
    """If so, the log-odds that it shows that thing happening."""
    part: float
    """If not, the log-odds that it shows part of it."""
    undone: float
    """And that it shows it taken back."""


class Tokens(NamedTuple):
    ids: list[int]
    marks: list[int]
    """Rows of the adapter's table, which has the claim's marks and then the record's."""


def tokens_of(folder: Path, pair: Pair) -> Tokens:
    claim = _marked(folder, pair.claim, pair.claim_marks, _CLAIM_TOKENS)
    record = _marked(folder, pair.record, pair.record_marks, _RECORD_TOKENS)
    return Tokens(
        [*claim.ids, _SEPARATOR, *record.ids[1:]],
        [*claim.marks, *(MARKS + mark for mark in record.marks)],
    )


def _marked(folder: Path, text: str, marks: bytes, most: int) -> Tokens:
    ids = token_ids(folder, text, most)
    return Tokens(ids, [max(marks[span], default=0) for span in token_spans(folder, text, ids)])


class Examiner:
    """Loads the model only for a pair that is in neither cache. For one thread at a time."""

    def __init__(self, settings: ModelSettings, tokenizer_folder: Path) -> None:
        self._settings = settings
        self._tokenizer_folder = tokenizer_folder
        self._folder = model_folder(MMARCO, settings)
        adapter = ADAPTER.read_bytes()
        self.version = hashlib.sha256(MMARCO.name.encode() + adapter).hexdigest()
        self._adapter = {name: v.astype(np.float32) for name, v in load(adapter).items()}
        self._disk = DiskCache(settings.cache_dir / "opinions.sqlite", _ON_DISK)
        self._memory: FIFOCache[Pair, Opinion] = FIFOCache(_IN_MEMORY)

    def examine(self, pairs: Sequence[Pair]) -> dict[Pair, Opinion]:
        known = {pair: opinion for pair in pairs if (opinion := self._memory.get(pair))}
        if keys := {pair: self._key(pair) for pair in pairs if pair not in known}:
            stored = self._disk.load(list(keys.values()))
            if new := [pair for pair, key in keys.items() if key not in stored]:
                fresh = {keys[pair]: packed for pair, packed in self._run(new).items()}
                self._disk.save(fresh)
                stored |= fresh
            for pair, key in keys.items():
                log_odds = np.frombuffer(stored[key], "<i2") / _SCALE
                known[pair] = self._memory[pair] = Opinion(*log_odds.tolist())
        return known

    def _key(self, pair: Pair) -> bytes:
        return hashlib.sha256(repr((self.version, *pair)).encode()).digest()[:16]

    def _run(self, pairs: Sequence[Pair]) -> dict[Pair, bytes]:
        head, bias, found = self._adapter["head.weight"], self._adapter["head.bias"], {}
        ids, marks = zip(*(tokens_of(self._tokenizer_folder, pair) for pair in pairs), strict=True)
        table = self._adapter["marks"]
        for rows, pooled in self._network.batches(ids, lambda row: table[marks[row]]):
            for row, vector in zip(rows, pooled, strict=True):
                log_odds = (head * vector).sum(axis=1) + bias
                found[pairs[row]] = np.rint(log_odds * _SCALE).astype("<i2").tobytes()
        return found

    @cached_property
    def _network(self) -> Network:
        changes = {
            name.removesuffix("up") + "weight": np.einsum(
                "ij,jk->ik", up, self._adapter[name.removesuffix("up") + "down"]
            )
            for name, up in self._adapter.items()
            if name.endswith(".up")
        }
        return Network(MMARCO, self._folder, self._settings.threads, changes)
