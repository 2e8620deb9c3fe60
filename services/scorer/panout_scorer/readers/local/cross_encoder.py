"""Runs the cross-encoder on a claim with a passage, or on a claim alone, through the cache."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from panout.judgement import Span
from panout_scorer.cache import Cache
from panout_scorer.models.files import ADAPTER, MMARCO, model_folder
from panout_scorer.models.network import CODE, Floats, Network
from panout_scorer.models.settings import ModelSettings
from panout_scorer.models.vocabulary import vocabulary_in
from panout_scorer.readers.local.inputs import tokens_of
from panout_scorer.readers.local.labels import HEADS, TAGS
from panout_scorer.version import version_of

_OWN_CODE = [
    Path(__file__).with_name(f"{name}.py")
    for name in ("cross_encoder", "inputs", "labels", "numbers")
]


class Output(NamedTuple):
    chances: dict[str, dict[str, float]]
    """For each head, the probability of each label."""
    tags: list[tuple[str, Span]]


class CrossEncoder:
    """Loads the model only when some input is not in the cache. For one thread at a time."""

    def __init__(self, settings: ModelSettings, vocabulary_folder: Path) -> None:
        self._threads = settings.threads
        self._vocabulary_folder = vocabulary_folder
        self._folder = model_folder(MMARCO, settings)
        version = version_of(*CODE, *_OWN_CODE, ADAPTER)
        self._cache = Cache(settings.cache_dir / "stances.sqlite", version)

    def read(
        self,
        inputs: Sequence[tuple[str, str | None]],
        progress: Callable[[int, int], None] | None = None,
    ) -> list[Output]:
        stored = self._cache.values([json.dumps(each) for each in inputs], self._compute, progress)
        return [_output(*json.loads(each)) for each in stored]

    def _compute(self, texts: list[str]) -> Iterator[tuple[int, bytes]]:
        vocabulary, inputs = vocabulary_in(self._vocabulary_folder), list(map(json.loads, texts))
        ids, marks = zip(*(tokens_of(vocabulary, *each) for each in inputs), strict=True)
        for row, tokens in self._network.run(ids, marks):
            claim, passage = inputs[row]
            scores = self._layer("heads", tokens.mean(axis=0, keepdims=True))[0].tolist()
            if passage is None:
                labels = self._layer("tags", tokens).argmax(axis=1).tolist()
                tags = list(_tagged(list(vocabulary.spans(claim, ids[row])), labels))
            else:
                scores, tags = scores[: len(HEADS["stance"])], []
            yield row, json.dumps([[round(each, 2) for each in scores], tags]).encode()

    def _layer(self, name: str, vectors: Floats) -> Floats:
        weight, bias = (self._network.adapter[f"{name}.{part}"] for part in ("weight", "bias"))
        return np.asarray(np.einsum("ij,kj->ik", vectors, weight) + bias)

    @cached_property
    def _network(self) -> Network:
        return Network(MMARCO, self._folder, self._threads)


def _tagged(spans: list[Span], labels: list[int]) -> Iterator[tuple[str, Span]]:
    spelled = (
        (label, span) for label, span in zip(labels, spans, strict=True) if span[0] < span[1]
    )
    for label, run in groupby(spelled, key=lambda token: token[0]):
        tokens = [span for _, span in run]
        if TAGS[label] != "none":
            yield TAGS[label], (tokens[0][0], tokens[-1][1])


def _output(scores: list[float], tags: list[tuple[str, list[int]]]) -> Output:
    chances, start = {}, 0
    for head, labels in HEADS.items():
        if own := [math.exp(each) for each in scores[start : start + len(labels)]]:
            chances[head] = {
                label: each / sum(own) for label, each in zip(labels, own, strict=True)
            }
        start += len(labels)
    return Output(chances, [(tag, (span[0], span[1])) for tag, span in tags])
