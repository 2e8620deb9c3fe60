"""Settings, read from `PANOUT_*` environment variables."""

import tomllib
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from panout.errors import InvalidInput, describe
from panout.fields import M
from panout.policy import Policy


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PANOUT_", env_ignore_empty=True, frozen=True)

    database_url: SecretStr | None = None
    nats_url: SecretStr | None = None
    nats_stream: str = Field(default="PANOUT", pattern=r"^[\w-]+$")
    subject_prefix: str = Field(default="", pattern=r"^([\w-]+(\.[\w-]+)*\.?)?$")
    ack_wait_seconds: float = Field(default=30, ge=1)
    sweep_seconds: float = Field(default=60, gt=0)
    data_dir: Path = Field(default_factory=lambda: user_data_path("panout"))
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("panout"))
    postgres_bin: Path | None = None
    policy: Path | None = None
    time_zone: ZoneInfo | None = None
    sources: Path | None = None
    private_hosts: str = ""
    github_api_url: str = Field(default="https://api.github.com", pattern=r"^https?://\S+$")
    owner_token: SecretStr | None = None
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    public_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    url: str = "http://127.0.0.1:8400"
    token: SecretStr | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @property
    def private_host_names(self) -> frozenset[str]:
        """The hosts on a private network that a source added in the console may name."""
        return frozenset(self.private_hosts.lower().replace(",", " ").split())

    @property
    def console_url(self) -> str:
        """Where people reach the console, for links in messages."""
        return (self.public_url or self.url).rstrip("/")


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"PANOUT_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors())
        raise InvalidInput("; ".join(faults)) from None


def load_toml(path: Path, model: type[M]) -> M:
    try:
        return model.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except ValidationError as error:
        raise InvalidInput(f"{path}: {describe(error.errors())}") from None
    except (OSError, ValueError) as error:
        raise InvalidInput(f"cannot read {path} as UTF-8 TOML: {error}") from None


def load_policy(settings: Settings) -> Policy:
    policy = load_toml(settings.policy, Policy) if settings.policy else Policy()
    return policy.in_zone(settings.time_zone) if settings.time_zone else policy
