"""The cross-encoder in PyTorch: the published model, a low-rank adapter, and layers on top."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import load_file, save_file
from transformers import XLMRobertaConfig, XLMRobertaModel

from panout_scorer.models.files import MMARCO
from panout_scorer.readers.local.inputs import MARKS
from panout_scorer.readers.local.labels import HEADS, TAGS

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_PADDING = 1
_RANK = 32


def build(folder: Path) -> Any:
    shape = XLMRobertaConfig(
        vocab_size=250_002,
        hidden_size=MMARCO.width,
        intermediate_size=4 * MMARCO.width,
        num_hidden_layers=MMARCO.layers,
        num_attention_heads=MMARCO.heads,
        layer_norm_eps=MMARCO.epsilon,
        max_position_embeddings=514,
        type_vocab_size=MMARCO.token_types,
    )
    encoder = XLMRobertaModel.from_pretrained(
        folder, config=shape, add_pooling_layer=False, dtype=torch.float32
    )
    config = LoraConfig(
        r=_RANK, lora_alpha=_RANK, target_modules=["query", "key", "value", "dense"]
    )
    marks = torch.zeros(MARKS, MMARCO.width)
    modules = {
        "encoder": inject_adapter_in_model(config, encoder),
        "marks": torch.nn.Embedding.from_pretrained(marks, freeze=False),
        "heads": torch.nn.Linear(MMARCO.width, sum(map(len, HEADS.values()))),
        "tags": torch.nn.Linear(MMARCO.width, len(TAGS)),
    }
    # Dropout stays off: an example is seldom seen twice.
    return torch.nn.ModuleDict(modules).to(DEVICE).eval()


def padded(rows: Sequence[Sequence[int]], padding: int = _PADDING) -> Any:
    longest = max(map(len, rows))
    return torch.tensor([[*row, *[padding] * (longest - len(row))] for row in rows])


def outputs(modules: Any, ids: Any, marks: Any) -> tuple[Any, Any]:
    """The scores of every head, and of each token's tags."""
    encoder, mask = modules["encoder"], ids != _PADDING
    inputs = encoder.get_input_embeddings()(ids) + modules["marks"](marks)
    tokens = encoder(inputs_embeds=inputs, attention_mask=mask).last_hidden_state
    pooled = (tokens * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
    return modules["heads"](pooled), modules["tags"](tokens)


def save(modules: Any, path: Path) -> None:
    save_file({name: each.detach().half().cpu() for name, each in _tuned(modules).items()}, path)


def load(modules: Any, path: Path) -> None:
    saved = load_file(path)
    for name, each in _tuned(modules).items():
        each.data.copy_(saved[name])


def _tuned(modules: Any) -> dict[str, Any]:
    """Each changed weight as `NAME.up` and `NAME.down`, whose product is the change."""
    return {
        name.removeprefix("encoder.")
        .replace("lora_A.default.weight", "down")
        .replace("lora_B.default.weight", "up"): each
        for name, each in modules.named_parameters()
        if each.requires_grad
    }
