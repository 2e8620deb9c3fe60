"""Tunes the cross-encoder to give a passage's stance, and a claim's kind and tags."""

import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import torch
from transformers import get_linear_schedule_with_warmup

from panout_scorer.models.vocabulary import Vocabulary
from panout_scorer.readers.local.inputs import Tokens, tokens_of
from panout_scorer.readers.local.labels import HEADS, TAGS
from training import network
from training.examples import Example
from training.mixture import Mixture

_RATE, _WARM_UP_STEPS = 7e-4, 40
_BATCH, _BATCHES_SORTED_TOGETHER = 32, 25
_SIZES = [len(labels) for labels in HEADS.values()]
_SMOOTHING = 0.01
_SAVE_EVERY = 50


def tune(
    modules: Any, mixture: Mixture, vocabulary: Vocabulary, steps: int, seed: int, out: Path
) -> None:
    parameters = [each for each in modules.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(parameters, _RATE, weight_decay=0.01, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, _WARM_UP_STEPS, steps)
    total = 0.0
    for step, batch in enumerate(islice(_batches(mixture, vocabulary, Random(seed)), steps), 1):
        loss = _loss(modules, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        total += loss.item()
        if step % _SAVE_EVERY == 0:
            print(f"step {step} of {steps}: loss {total / _SAVE_EVERY:.3f}", file=sys.stderr)
            total = 0.0
            network.save(modules, out)
    network.save(modules, out)


def _batches(mixture: Mixture, vocabulary: Vocabulary, rng: Random) -> Iterator[tuple[Any, ...]]:
    """Examples of like length go together, so that little time is spent on padding."""
    while True:
        examples = [mixture.example(rng) for _ in range(_BATCH * _BATCHES_SORTED_TOGETHER)]
        rows = [(each, tokens_of(vocabulary, each.claim, each.passage)) for each in examples]
        rows.sort(key=lambda row: len(row[1].ids))
        starts = range(0, len(rows), _BATCH)
        for start in rng.sample(starts, len(starts)):
            yield _batch(vocabulary, rows[start : start + _BATCH])


def _batch(vocabulary: Vocabulary, rows: list[tuple[Example, Tokens]]) -> tuple[Any, ...]:
    ids, marks = zip(*(tokens for _, tokens in rows), strict=True)
    allowed = [
        [label in each.labels.get(head, label).split() for head in HEADS for label in HEADS[head]]
        for each, _ in rows
    ]
    tags = torch.ones(len(ids), max(map(len, ids)), len(TAGS), dtype=torch.bool)
    for row, (example, _) in enumerate(rows):
        if example.passage is None:
            tags[row, : len(ids[row])] = torch.tensor(_allowed_tags(vocabulary, example, ids[row]))
    return network.padded(ids), network.padded(marks, 0), torch.tensor(allowed), tags


def _allowed_tags(vocabulary: Vocabulary, example: Example, ids: list[int]) -> list[list[bool]]:
    rows = []
    for start, end in vocabulary.spans(example.claim, ids):
        own = [tag for tag, span in example.tags if span[0] < end and start < span[1]]
        allowed = own[:1] or example.other_tags.split()
        rows.append([tag in allowed or not allowed or start == end for tag in TAGS])
    return rows


def _loss(modules: Any, batch: tuple[Any, ...]) -> Any:
    ids, marks, allowed, tags = (each.to(network.DEVICE) for each in batch)
    scores, tag_scores = network.outputs(modules, ids, marks)
    heads = zip(scores.split(_SIZES, 1), allowed.split(_SIZES, 1), strict=True)
    return (sum(_surprise(*head) for head in heads) + _surprise(tag_scores, tags) / 4) / len(ids)


def _surprise(scores: Any, allowed: Any) -> Any:
    """Any allowed label is right, so an example that allows them all teaches nothing."""
    logs = scores.log_softmax(-1)
    is_known = ~allowed.all(-1)
    wrong = -logs.masked_fill(~allowed, -1e4).logsumexp(-1) - _SMOOTHING * logs.mean(-1)
    return (wrong * is_known).sum()
