"""The backends that can read: those built in, and those that the policy names."""

import os
from dataclasses import dataclass
from typing import Any, Self

from pydantic import ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from panout.errors import InvalidInput
from panout.fields import digest
from panout.policy import Policy
from panout.policy.backends import BUILT_IN_BACKENDS, BackendConfig, CascadeBackend, RemoteBackend
from panout.prediction import Prediction, SignalType
from panout_scorer.readers.remote.transport import missing_key

LOCAL, LLM, CASCADE = "local", "llm", "cascade"
SIMPLEST_FIRST = ("rules", "semantic", LOCAL, "calibrated", "cascade", "system_one", "openai")
FAMILIES = (*(each.value for each in SignalType), "custom")
QUESTIONS_VERSION = "2"
"""A backend that won a trial on other questions has not earned its place."""

UNNAMED_MODEL = "MODEL"
_KEY = "PANOUT_LLM_KEY"
_NOT_SET = "set PANOUT_LLM_URL and PANOUT_LLM_MODEL to use a language model"


class LlmSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PANOUT_LLM_", env_ignore_empty=True)

    url: str | None = None
    model: str | None = None
    timeout_seconds: float = 300
    max_state_chars: int = 50_000
    concurrency: int = 4
    extra_body: dict[str, Any] = {}


@dataclass(frozen=True, eq=False)
class Backend:
    name: str
    kind: str
    fingerprint: str
    config: BackendConfig | None = None
    stages: tuple[Self, ...] = ()
    """A cascade's first backend and its verifier."""
    unavailable: str | None = None
    """Why it cannot run, such as a missing key."""

    @property
    def is_mock(self) -> bool:
        return getattr(self.config, "mock", False) or any(each.is_mock for each in self.stages)

    @property
    def is_remote(self) -> bool:
        return isinstance(self.config, RemoteBackend) or any(each.is_remote for each in self.stages)


def family_of(prediction: Prediction) -> str:
    """Backends are promoted by family, since one that reads commits well may misread chat."""
    return (
        prediction.expected_signal_type if prediction.expected_signal_type in FAMILIES else "custom"
    )


def backend_named(policy: Policy, name: str) -> Backend:
    config, unavailable = policy.backends.get(name), None
    if config is None and name == LLM:
        config, unavailable = _from_environment()
    elif config is None and name == CASCADE:
        config = CascadeBackend(kind="cascade", verifier=LLM, budget=10**9)
    elif config is None:
        if name not in BUILT_IN_BACKENDS:
            known = ", ".join(dict.fromkeys((*BUILT_IN_BACKENDS, LLM, CASCADE, *policy.backends)))
            raise InvalidInput(f"there is no backend {name}; there are {known}")
        return Backend(name, name, digest(name, QUESTIONS_VERSION)[:10])
    names = (config.first, config.verifier) if isinstance(config, CascadeBackend) else ()
    stages = tuple(backend_named(policy, each) for each in names)
    # Only what can change an answer: a new price or budget needs no new trial.
    decisive = config.model_dump_json(
        include={"kind", "url", "model", "max_state_chars", "extra_body", "slope", "intercept"}
    )
    fingerprint = digest(decisive, QUESTIONS_VERSION, *(each.fingerprint for each in stages))[:10]
    faults = [
        unavailable,
        missing_key(config) if isinstance(config, RemoteBackend) else None,
        *(each.unavailable for each in stages),
    ]
    return Backend(name, config.kind, fingerprint, config, stages, next(filter(None, faults), None))


def is_current(policy: Policy, name: str, fingerprint: str) -> bool:
    """A backend whose settings have changed has not earned its place, and gives it back."""
    return is_known(policy, name) and backend_named(policy, name).fingerprint == fingerprint


def is_known(policy: Policy, name: str) -> bool:
    return name in (*policy.backends, *BUILT_IN_BACKENDS, LLM, CASCADE)


def _from_environment() -> tuple[RemoteBackend, str | None]:
    """Batch files need no address, so one that is not set is a reason, not an error."""
    try:
        settings = LlmSettings()
        given = {"url": "http://unset.invalid", "model": UNNAMED_MODEL} | settings.model_dump(
            exclude_none=True
        )
        config = RemoteBackend(
            kind="openai", key_env=_KEY if os.environ.get(_KEY, "").strip() else None, **given
        )
    except ValidationError as error:
        fault = error.errors()[0]
        raise InvalidInput(f"PANOUT_LLM_{str(fault['loc'][0]).upper()}: {fault['msg']}") from None
    except SettingsError:
        raise InvalidInput("PANOUT_LLM_EXTRA_BODY must be a JSON object") from None
    return config, None if settings.url and settings.model else _NOT_SET
