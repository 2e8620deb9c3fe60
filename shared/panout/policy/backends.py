"""The policy file's `[reader]`, `[backends.NAME]` and `[lab]` sections."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from panout.fields import Id, Probability, Section

BUILT_IN_BACKENDS = ("semantic", "local")
FROM_ENVIRONMENT = ("llm", "cascade")
"""The model that `PANOUT_LLM_URL` names, alone or after the local reader. A policy may redefine them."""


class _Configured(Section):
    shadow: bool = False
    """The scorer records its readings of settled predictions, so it is sent their records."""


class RemoteBackend(_Configured):
    kind: Literal["system_one", "openai"]
    url: str = Field(pattern=r"^https?://\S+$")
    """There is no default, so nothing leaves the machine unless it is written here."""
    model: Id
    key_env: Id | None = None
    timeout_seconds: float = Field(default=120, gt=0, le=3_600)
    max_state_chars: int = Field(default=12_000, ge=100, le=2_000_000)
    """How much of the records one request may hold. A Chinese character counts two and a half."""
    concurrency: int = Field(default=4, ge=1, le=64)
    extra_body: dict[str, JsonValue] = Field(default_factory=dict)
    """Added to each request, for settings such as `temperature` that some models refuse."""
    input_price: float = Field(default=0, ge=0)
    """For a million tokens."""
    output_price: float = Field(default=0, ge=0)
    mock: bool = False
    """Marks a stand-in server, whose results are never pooled with live ones or promoted."""


class CascadeBackend(_Configured):
    kind: Literal["cascade"]
    first: Id = "local"
    verifier: Id
    budget: int = Field(default=200, ge=0)
    """Calls to the verifier: in a day by the scorer, or in one pass by the lab."""


class CalibratedBackend(_Configured):
    """The local judge with its log-odds rescaled, as `panout lab refit` prints it."""

    kind: Literal["calibrated"]
    slope: float = Field(gt=0, le=100)
    intercept: float = Field(ge=-100, le=100)


BackendConfig = Annotated[
    RemoteBackend | CascadeBackend | CalibratedBackend, Field(discriminator="kind")
]


class ReaderPolicy(Section):
    name: Id = "local"
    """`local`, `llm`, `cascade`, or one of the policy's backends. An owner's choice comes first."""
    daily_tokens: int = Field(default=2_000_000, ge=0)
    """What a backend may use in 24 hours, or in one run of `panout verify`."""


class LabPolicy(Section):
    """What a backend must reach, on held-out cases of one family, to be promoted."""

    min_cases: int = Field(default=50, ge=1)
    min_decided: Probability = 0.8
    max_error: Probability = 0.05
    max_false_hits: Probability = 0.05
    max_calibration_error: Probability = 0.1
    max_flip_rate: Probability = 0.02
    repeats: int = Field(default=3, ge=3, le=20)
