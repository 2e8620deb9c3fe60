"""Fetches each model once, and refuses files that are not the ones the judge was fitted on."""

import hashlib
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from panout.errors import Unavailable
from panout_scorer.models.settings import ModelSettings

WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"

ADAPTER = Path(__file__).with_name("data") / "cross_encoder.safetensors"
_HOW_TO_FETCH = (
    "On a host that reaches Hugging Face, run `panout model fetch --to FOLDER`; "
    "then copy the folder here and set PANOUT_MODEL_DIR to it."
)


@dataclass(frozen=True)
class ModelSpec:
    repository: str
    revision: str
    sha256: Mapping[str, str]
    layers: int
    heads: int
    width: int
    token_types: int
    adapter: Path | None = None
    """Panout's own tuning: small changes to the weights, and any layers on top."""
    epsilon: float = 1e-12
    is_first_token_only: bool = False
    prefix: str = ""
    """What the weights' names start with."""
    subfolder: str = ""
    """Where its files are, within the embedding model's folder."""

    @property
    def name(self) -> str:
        return f"{self.repository.rpartition('/')[2]}-{self.sha256[WEIGHTS][:8]}"


GRANITE = ModelSpec(
    repository="ibm-granite/granite-embedding-107m-multilingual",
    revision="d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
    sha256={
        WEIGHTS: "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283",
        TOKENIZER: "7fc9e475f2ac473f070052d92b0c46ec2b91d9cd672935feb6fd837a65d33f78",
    },
    layers=6,
    heads=12,
    width=384,
    token_types=2,
    is_first_token_only=True,
)
# Its vocabulary is Granite's, so one tokenizer serves both.
MMARCO = ModelSpec(
    repository="cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    revision="1427fd652930e4ba29e8149678df786c240d8825",
    sha256={WEIGHTS: "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4"},
    layers=8,
    heads=12,
    width=384,
    token_types=1,
    adapter=ADAPTER,
    epsilon=1e-5,
    prefix="roberta.",
    subfolder="examiner",
)
MODELS = (GRANITE, MMARCO)


def model_folder(spec: ModelSpec, settings: ModelSettings) -> Path:
    """A folder of checked files: the one that the settings name, or else the cache's."""
    if settings.model_dir is None:
        return fetch_model(spec, settings.cache_dir / "models" / GRANITE.name / spec.subfolder)
    folder = settings.model_dir / spec.subfolder
    if faults := _faults(spec, folder):
        raise Unavailable(
            f"PANOUT_MODEL_DIR does not hold {spec.repository}: "
            f"{'; '.join(faults.values())}. {_HOW_TO_FETCH}"
        )
    return folder


def fetch_model(spec: ModelSpec, folder: Path) -> Path:
    """Downloads whatever the folder lacks. Processes that call it at once download once."""
    try:
        if _faults(spec, folder):
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / ".lock"):
                for name in _faults(spec, folder):
                    _download(spec, name, folder)
                if faults := _faults(spec, folder):
                    raise Unavailable(
                        f"The download of {spec.repository} is damaged: "
                        f"{'; '.join(faults.values())}. {_HOW_TO_FETCH}"
                    )
    except OSError as error:
        raise Unavailable(
            f"Cannot keep the model in {folder}: {error.strerror}. "
            "Set PANOUT_CACHE_DIR to a folder that can be written."
        ) from error
    return folder


def _faults(spec: ModelSpec, folder: Path) -> dict[str, str]:
    faults = {}
    for name, expected in spec.sha256.items():
        path = folder / name
        if not path.is_file():
            faults[name] = f"{path} is missing"
            continue
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != expected:
                faults[name] = f"{path} does not have the SHA-256 hash {expected}"
    return faults


def _download(spec: ModelSpec, name: str, folder: Path) -> None:
    # Slow to import, and needed once in an installation's life.
    from huggingface_hub import hf_hub_download

    print(f"Fetching {name} of {spec.repository} into {folder}", file=sys.stderr)
    (folder / name).unlink(missing_ok=True)
    try:
        hf_hub_download(spec.repository, name, revision=spec.revision, local_dir=folder)
    # The hub's client raises its own, its HTTP library's and the system's errors.
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise Unavailable(
            f"The judge needs the model {spec.repository}, and the download failed: "
            f"{cause.rstrip('.')}. {_HOW_TO_FETCH}"
        ) from error
