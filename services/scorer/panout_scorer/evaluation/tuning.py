"""Tunes the examiner. `python -m panout_scorer.evaluation.tuning` rewrites its adapter.

It needs PyTorch, which nothing else in Panout does. The model's own weights stay as they are: each
matrix gets a low-rank addition (LoRA: Hu and others, 2021), each mark gets a vector, and a new
head reads the result.
"""

import argparse
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors import safe_open
from safetensors.torch import save
from torch.nn import functional

from panout.prediction import SignalType
from panout_scorer.embedding import GRANITE, ModelSettings
from panout_scorer.embedding.examiner import ADAPTER, MARKS, Opinion, tokens_of
from panout_scorer.embedding.files import MMARCO, WEIGHTS, model_folder
from panout_scorer.evaluation.cases import load_cases
from panout_scorer.evaluation.labelled import Labelled, pairs_among, written_pairs
from panout_scorer.judge.claims import claim_of
from panout_scorer.judge.documents import document_of
from panout_scorer.judge.exhibits import exhibit_of, pair_of

_HEADS = Opinion._fields
_RANK, _GAIN = 16, 2.0
# Going part of the way back to the model's own weights helps on wording unlike the pairs'
# (Wortsman and others, 2022).
_KEPT = 0.85
_EPOCHS, _BATCH, _WARM_UP = 4, 24, 60
_RATE, _HEAD_RATE = 1e-3, 5e-3
_PADDING = 1
_BARE_TOPIC_SHARE, _STRANGERS_SHARE, _SEQUELS_SHARE = 0.25, 0.06, 0.4
# A model's labels are sometimes wrong, so none is taken as certain.
_DOUBT = 0.02


class _Example(NamedTuple):
    ids: list[int]
    marks: list[int]
    truths: list[bool | None]


class _Model:
    def __init__(self, folder: Path, sample: Sequence[_Example], bfloat16: bool) -> None:
        self.precision = torch.autocast("cpu", torch.bfloat16, enabled=bfloat16)
        file: Any = safe_open(folder / WEIGHTS, "pt")
        names = file.keys()
        self.fixed = {name.removeprefix(MMARCO.prefix): file.get_tensor(name) for name in names}
        self.learned = {
            "head.weight": torch.zeros(len(_HEADS), MMARCO.width),
            "head.bias": torch.zeros(len(_HEADS)),
            "marks": torch.zeros(2 * MARKS, MMARCO.width),
        }
        for name, matrix in self.fixed.items():
            parts = name.split(".")
            if parts[0] == "encoder" and int(parts[2]) < MMARCO.layers and matrix.ndim == 2:
                (rows, columns), stem = matrix.shape, name.removesuffix("weight")
                self.learned[f"{stem}down"] = torch.randn(_RANK, columns) / math.sqrt(3 * columns)
                self.learned[f"{stem}up"] = torch.zeros(rows, _RANK)
                self.fixed[name] = matrix.bfloat16() if bfloat16 else matrix
        for tensor in self.learned.values():
            tensor.requires_grad_()
        # Pairs' vectors have much in common. Left in, that draws the training to a constant answer.
        with torch.no_grad():
            self.centre = self._pooled(sample).mean(0)

    def __call__(self, batch: Sequence[_Example]) -> torch.Tensor:
        centred = self._pooled(batch) - self.centre
        return functional.linear(centred, self.learned["head.weight"], self.learned["head.bias"])

    def adapter(self) -> dict[str, torch.Tensor]:
        found = {name: tensor.detach() for name, tensor in self.learned.items()}
        found["head.bias"] = found["head.bias"] - found["head.weight"] @ self.centre
        return {
            name: (t * _GAIN * _KEPT if name.endswith(".up") else t).half()
            for name, t in found.items()
        }

    def _pooled(self, batch: Sequence[_Example]) -> torch.Tensor:
        longest = max(len(example.ids) for example in batch)
        ids = torch.tensor([e.ids + [_PADDING] * (longest - len(e.ids)) for e in batch])
        marks = torch.tensor([e.marks + [0] * (longest - len(e.ids)) for e in batch])
        words, places, kinds = (
            self.fixed[f"embeddings.{table}_embeddings.weight"]
            for table in ("word", "position", "token_type")
        )
        tokens = words[ids] + places[_PADDING + 1 :][: ids.shape[1]] + kinds[0]
        tokens = tokens + functional.embedding(marks, self.learned["marks"])
        tokens, mask = self._normalise(tokens, "embeddings"), ids != _PADDING
        with self.precision:
            for index in range(MMARCO.layers):
                tokens = self._layer(tokens, mask, f"encoder.layer.{index}")
        return (tokens * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    def _layer(self, tokens: torch.Tensor, mask: torch.Tensor, name: str) -> torch.Tensor:
        query, key, value = (
            self._dense(tokens, f"{name}.attention.self.{part}")
            .unflatten(2, (MMARCO.heads, -1))
            .transpose(1, 2)
            for part in ("query", "key", "value")
        )
        # PyTorch's fused attention is several times slower than this to differentiate in bfloat16.
        scores = query @ key.mT / math.sqrt(key.shape[-1])
        attended = scores.masked_fill(~mask[:, None, None], -math.inf).softmax(-1) @ value
        mixed = self._dense(attended.transpose(1, 2).flatten(2), f"{name}.attention.output.dense")
        tokens = self._normalise(tokens + mixed, f"{name}.attention.output")
        wide = functional.gelu(self._dense(tokens, f"{name}.intermediate.dense"))
        return self._normalise(tokens + self._dense(wide, f"{name}.output.dense"), f"{name}.output")

    def _dense(self, values: torch.Tensor, name: str) -> torch.Tensor:
        narrow = _GAIN * functional.linear(values, self.learned[f"{name}.down"])
        plain = functional.linear(values, self.fixed[f"{name}.weight"], self.fixed[f"{name}.bias"])
        return plain + functional.linear(narrow, self.learned[f"{name}.up"])

    def _normalise(self, values: torch.Tensor, name: str) -> torch.Tensor:
        scale, shift = (self.fixed[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(values, (MMARCO.width,), scale, shift, MMARCO.epsilon)


def _example(labelled: Labelled, wording: str, folder: Path, chance: random.Random) -> _Example:
    claim = claim_of(wording, labelled.expects, False)
    # The judge asks about a bare topic too, but a label may rest on what that leaves out.
    is_bare = (
        not (claim.act or claim.bound or claim.negative) and chance.random() < _BARE_TOPIC_SHARE
    )
    documents = [document_of(record) for record in labelled.thread]
    said = [
        ("Revert " if document.reversal else "") + exhibit_of(document, document.statements[-1])
        for document in documents
    ]
    text = claim.topic.text if is_bare else claim.wording
    pair = pair_of(text, labelled.thread[0].source_type, *said)
    return _Example(*tokens_of(folder, pair), [labelled.truths[head] for head in _HEADS])


def _strangers(pairs: Sequence[Labelled], chance: random.Random) -> Iterator[Labelled]:
    """The written records of other things are near twins, but most real ones are just unrelated."""
    for _ in range(int(_STRANGERS_SHARE * len(pairs))):
        one, other = chance.sample(pairs, 2)
        if one.wordings != other.wordings:
            yield replace(one, thread=other.thread[-1:], mark="-")


def _sequels(pairs: Sequence[Labelled], chance: random.Random) -> Iterator[Labelled]:
    """A report followed by its own reversal, or by a message about something else."""
    messages = [
        pair for pair in pairs if pair.expects == SignalType.MESSAGE and not pair.thread[1:]
    ]
    reports = [pair for pair in messages if pair.mark == "+"]
    by_prediction = {report.wordings: report for report in chance.sample(reports, len(reports))}
    for reversal in messages:
        if reversal.mark == "!" and (report := by_prediction.get(reversal.wordings)):
            if chance.random() < _SEQUELS_SHARE:
                yield replace(reversal, thread=report.thread + reversal.thread)
            elif (other := chance.choice(reports)).wordings != reversal.wordings:
                yield replace(other, thread=other.thread + chance.choice([reversal, report]).thread)


def _batches(pairs: Sequence[Labelled], folder: Path, epochs: int) -> Iterator[list[_Example]]:
    """Each pair once an epoch, in its next wording, among others of about its length."""
    chance = random.Random(0)
    for epoch in range(epochs):
        examples = [
            _example(each, each.wordings[(n + epoch) % len(each.wordings)], folder, chance)
            for n, each in enumerate([*pairs, *_strangers(pairs, chance), *_sequels(pairs, chance)])
        ]
        examples.sort(key=lambda example: len(example.ids) + 4 * chance.random())
        batches = [examples[start : start + _BATCH] for start in range(0, len(examples), _BATCH)]
        yield from chance.sample(batches, len(batches))


def _loss(model: _Model, batch: Sequence[_Example]) -> torch.Tensor:
    truth = torch.tensor([[bool(value) for value in e.truths] for e in batch]).float()
    counted = torch.tensor([[value is not None for value in e.truths] for e in batch]).float()
    softened = truth.clamp(_DOUBT, 1 - _DOUBT)
    return functional.binary_cross_entropy_with_logits(model(batch), softened, counted)


def tune(
    pairs: Sequence[Labelled], settings: ModelSettings, epochs: int, bfloat16: bool
) -> dict[str, torch.Tensor]:
    torch.manual_seed(0)
    batches = list(_batches(pairs, model_folder(GRANITE, settings), epochs))
    model = _Model(model_folder(MMARCO, settings), [batch[0] for batch in batches[:100]], bfloat16)
    head = [model.learned["head.weight"], model.learned["head.bias"]]
    rest = [tensor for name, tensor in model.learned.items() if not name.startswith("head")]
    groups = [{"params": head, "lr": _HEAD_RATE}, {"params": rest, "lr": _RATE}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1 - step / len(batches))
    )
    recent = 0.0
    for step, batch in enumerate(batches, 1):
        optimiser.zero_grad()
        (loss := _loss(model, batch)).backward()
        torch.nn.utils.clip_grad_norm_(model.learned.values(), 1.0)
        optimiser.step()
        schedule.step()
        recent += loss.item() / 100
        if step % 100 == 0:
            print(f"Step {step} of {len(batches)}: loss {recent:.3f}", flush=True)
            recent = 0.0
    return model.adapter()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=_EPOCHS)
    parser.add_argument("--bfloat16", action="store_true", help="quicker on a CPU that has it")
    parser.add_argument("--output", type=Path, default=Path(str(ADAPTER)))
    arguments = parser.parse_args()
    pairs = [*written_pairs(held_back=False), *pairs_among(load_cases("regression"))]
    adapter = tune(pairs, ModelSettings.from_environment(), arguments.epochs, arguments.bfloat16)
    arguments.output.write_bytes(save(adapter))
    print(f"Tuned on {len(pairs)} pairs; wrote {arguments.output}. Now refit the ranker.")


if __name__ == "__main__":
    main()
